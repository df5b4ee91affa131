### La lista de torneos y clases de un dispositivo.

clubs-title = Clubes y clases
clubs-new = Nuevo torneo
clubs-new-help = Un solo código para toda la sala. Empareja cada ronda y lleva la clasificación, con teléfonos o con fichas reales.
clubs-class = Empezar una clase
clubs-class-help = Para docentes: sumas con dados y fichas, en grupos pequeños.
clubs-join = Usar código
clubs-join-help = Si el anfitrión es otra persona.
clubs-tournaments = Tus torneos
clubs-classes = Tus clases
clubs-class-name = Clase { $code }
clubs-none = Aquí aparecerá lo que organices o en lo que participes.
clubs-host = eres el anfitrión
clubs-teacher = la das tú
