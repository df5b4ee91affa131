"""The HTTP routes and the socket. `static/` is the browser client."""
