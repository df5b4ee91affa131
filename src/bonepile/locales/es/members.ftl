### A server for members: the page that asks for the invitation link, and its refusals.

members-title = Solo para miembros
members-how = Pide el enlace de invitación al anfitrión o a un miembro. Ábrelo en este navegador o pégalo aquí abajo.
members-then = Después seguirás a la página que buscabas.
members-link = Enlace de invitación
members-enter = Entrar
members-again = ¿Ya habías entrado? Quizás el anfitrión cambió el enlace. Cada navegador lo necesita una vez, y la aplicación de tu pantalla de inicio también puede pedirlo.
members-pad = El anotador no necesita invitación
members-welcome = ¡Adelante! Este navegador ya no necesitará el enlace.
error-members_only = este servidor es para miembros: abre primero su enlace de invitación
error-members_only-wrong = ese enlace de invitación no sirve aquí
error-members_only-wrong-advice = Puede estar incompleto, o quizás el anfitrión lo cambió.
error-members_only-other-link = ese enlace no es una invitación a este servidor
error-members_only-other-link-advice = El que necesitas contiene /#/members/.
error-members_only-cookies = el enlace es correcto, pero este navegador rechaza la cookie que lo recuerda
error-members_only-cookies-advice = Permite las cookies de este sitio y vuelve a intentarlo.
