### Connection

connection-connecting = Conectando con el servidor…
connection-reconnecting = Reconectando… Tu partida está a salvo.
connection-stuck = Puede que el servidor esté lleno. Si tienes el juego abierto en otras pestañas, ciérralas.
connection-delayed = Servidor ocupado. Reintentando…
connection-signed-out = Tu sesión terminó.
connection-sign-in = Iniciar sesión
