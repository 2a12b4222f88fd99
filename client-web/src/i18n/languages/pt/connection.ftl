### Connection

connection-connecting = Conectando ao servidor…
connection-reconnecting = Reconectando… Seu jogo está salvo.
connection-stuck = O servidor pode estar cheio. Se o jogo estiver aberto em outras abas, feche-as.
connection-delayed = Servidor ocupado. Tentando de novo…
connection-signed-out = Sua sessão terminou.
connection-sign-in = Entrar
