### Lo que un torneo y una clase muestran a la sala.

countdown-left = para el final de la ronda
countdown-up = Se acabó el tiempo
countdown-finish = Las mesas terminan la mano en juego.
poster-scan = Escanea el cuadro, o abre
poster-type = y en «{ $button }» escribe
paged-list-page = Página { $page } de { $pages }
room-reconnecting = Reconectando…
