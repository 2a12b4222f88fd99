### A room in Spanish: its lobby, members, host's tools and chat.

## The lobby

lobby-people = Personas y sala
lobby-qr = Código QR que abre esta sala
lobby-locked = La sala está cerrada: no entra nadie nuevo.
lobby-approval = Quien llega espera el permiso de quien organiza.
lobby-first = La primera ronda
lobby-next = La siguiente ronda
lobby-mode = Modo de juego
lobby-coop = Cooperativo
    .about = Un solo tablero, resuelto en grupo.
lobby-race = Carrera
    .about = El mismo tablero para cada quien. Gana quien termina antes, y fallar cuesta tiempo.
lobby-split = Pistas repartidas
    .about = Un solo tablero, pero cada pista le llega a una persona. Hay que hablar.
lobby-split-needs = Necesita de 2 a 8 jugadores, y la sala tiene { $count }.
lobby-limit = Límite de tiempo
lobby-no-limit = Ninguno
lobby-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }

## Members. A member's gender is not known, so no word may depend on it.

member-you = tú
member-host = organiza
member-stand-in = organiza por ahora
member-owner = organiza al volver
member-watching = mirando
member-here = presente
member-away = ausente
member-gone = sin conexión
member-left = salió
member-muted = sin voz
member-points =
    { $count ->
        [one] punto
       *[other] puntos
    }
member-spectators = { $count } mirando
member-audience = Espectadores
member-find = Buscar a alguien
member-none-found = Nadie aquí tiene ese nombre.
member-name = Nombre en esta sala
member-rename = Renombrar
member-muted-name = Mientras estés sin voz, no puedes cambiar tu nombre.

## One's own place

place-title = Tu lugar
place-playing = Tienes un lugar. Elige tu nombre en la lista para cambiarlo.
place-seat-kept = Tienes un lugar, pero esta página es solo para mirar.
place-watching = Estás mirando, y hay un lugar libre.
place-watching-full = Estás mirando. Por ahora, todos los lugares están ocupados.
place-watching-locked = Estás mirando. Mientras la sala esté cerrada, no puedes tomar un lugar.
place-watching-approval = Estás mirando. Para tomar un lugar, esperas en la puerta hasta que te dejen entrar.
place-hosting-full = Todos los lugares están ocupados, así que organizas sin jugar. Podrás tomar uno cuando se libere.
place-sit = Tomar un lugar
place-return = Ir a tu lugar
place-stand = Solo mirar
place-projector = Vista de proyector
place-ordinary = Vista normal
place-leave = Salir de la sala
    .question = ¿Salir de esta sala? Tus puntos se quedan, por si vuelves.
    .question-locked = ¿Salir de esta sala? Está cerrada, así que quizá no puedas volver.

## The host's tools

host-tools = Controles de la sala
host-tools-about = Elige un nombre en la lista para renombrar, silenciar o expulsar a alguien, o para cederle la sala.
host-locked = Cerrar la sala
    .about = No entra nadie nuevo, y quien vino a mirar no toma un lugar.
host-approval = Aprobar a quien llega
    .about = Cada persona espera hasta que la dejes entrar.
host-chat_off = Apagar el chat
    .about = Nadie puede escribir, ni siquiera tú.
host-pinned = Fijar quién organiza
    .about = Nadie te reemplaza si pierdes la conexión.
host-mute = Silenciar
host-unmute = Devolver la voz
host-hand-over = Ceder la sala
    .question = ¿Ceder la sala a { $name }? Perderás sus controles.
host-kick = Expulsar
    .question = ¿Expulsar a { $name }? No podrá volver a esta sala.
host-end-round = Terminar la ronda
    .question = ¿Terminar la ronda para todos? Se puntúa tal como está.
host-waiting = Esperando para entrar ({ $count })
host-knock =
    { $count ->
        [one] En la puerta: { $name }
       *[other] Hay { $count } personas en la puerta
    }
host-wants-to-watch = solo para mirar
host-approve = Admitir
host-approve-all = Admitir a todos
host-turn-away = Rechazar
    .question = ¿Rechazar a { $name }? No podrá pedirlo de nuevo.

## Chat

chat-title = Chat
chat-open =
    { $count ->
        [0] Chat
        [one] Chat, 1 sin leer
       *[other] Chat, { $count } sin leer
    }
chat-close = Cerrar el chat
chat-lines = Lo que se ha dicho
chat-empty = Nadie ha dicho nada todavía.
chat-field = Escribe a la sala
chat-send = Enviar
chat-spare =
    { $count ->
        [one] Queda 1 carácter
       *[other] Quedan { $count } caracteres
    }
chat-too-long = Te pasaste por { $count }. Caben { $most } caracteres por mensaje.
chat-too-fast = No se envió: demasiados mensajes seguidos. Envíalo de nuevo en un momento.
chat-refused = El mensaje no se envió. Revísalo e inténtalo de nuevo.
chat-muted = Quien organiza te silenció. Aún puedes leer y jugar.
chat-off = Quien organiza apagó el chat.

## Outside the room

outside-full = Todos los lugares están ocupados. Puedes mirar y tomar un lugar cuando se libere.
    .title = Esta sala está llena
outside-watch = Mirar
outside-locked = Pide a quien organiza que la abra e inténtalo de nuevo.
    .title = Esta sala está cerrada
outside-kicked = Ya no puedes entrar a esta sala. Puedes abrir la tuya desde la página de inicio.
    .title = Quien organiza te cerró esta sala
outside-closed = Quien administra este servidor la cerró para todos. Puedes abrir otra desde la página de inicio.
    .title = Se cerró esta sala
outside-left = Si vuelves a entrar, tus puntos seguirán ahí.
    .title = Saliste de la sala
outside-rejoin = Volver a entrar
outside-waiting = { $host } tiene que dejarte entrar. Deja esta página abierta y la sala aparecerá sola.
    .title = Esperando para entrar
outside-stop-waiting = Dejar de esperar

## Refusals

problem-round-not_two_to_eight = Pistas repartidas necesita de 2 a 8 jugadores. Cambia quién tiene lugar o elige otro modo.
    .title = La ronda no empezó
problem-round-no_players = Nadie ha tomado un lugar todavía. Espera a que alguien entre o toma uno tú.
    .title = La ronda no empezó
problem-not_host = Ahora otra persona organiza esta sala.
    .title = Solo quien organiza puede hacer eso
problem-muted = Pide a quien organiza que te devuelva la voz.
    .title = Estás sin voz
problem-order-forbidden = Puede que la sala haya cambiado mientras tanto. Revisa e inténtalo de nuevo.
    .title = Eso no se hizo
problem-order-not_found = Puede que la persona acabe de salir.
    .title = Eso no se hizo
