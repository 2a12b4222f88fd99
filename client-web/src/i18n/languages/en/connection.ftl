### Connection

connection-connecting = Contacting the server…
connection-reconnecting = Reconnecting… Your game is safe.
connection-stuck = The server may be full. If the game is open in other tabs, close them.
connection-delayed = The server is busy. Trying again…
connection-signed-out = Your session has ended.
connection-sign-in = Sign in
