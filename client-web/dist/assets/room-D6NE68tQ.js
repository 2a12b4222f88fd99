var e=`### A room in Spanish: its lobby, members, host's tools and chat.

## The lobby

lobby-people = Personas y sala
lobby-qr = Código QR que abre esta sala
lobby-locked = La sala está cerrada: no entra nadie nuevo.
lobby-approval = Quien llega espera el permiso de quien organiza.
lobby-class-about = Cada estudiante escanea esto o escribe el código en la página principal.
lobby-project = Abrir el proyector en otra ventana
lobby-first = Qué jugar
lobby-next = Qué sigue
lobby-length = Cuánto jugar
    .round = Una ronda
    .match = Un torneo
lobby-players =
    { $count ->
        [0] aún sin jugadores
        [one] 1 jugador
       *[other] { $count } jugadores
    }
lobby-options = Opciones
lobby-columns = Columnas
lobby-rows = Filas
lobby-source =
    .daily = Un tablero diario
    .own = Un tablero tuyo
    .link = El tablero de un enlace
lobby-choose-board = elige un tablero en las opciones
lobby-mode = Modo de juego
lobby-limit = Límite de tiempo
lobby-no-limit = Ninguno
    .summary = Sin límite de tiempo
lobby-minutes = { $count } min

## The cards of the ways to play. Their titles are in round.ftl.

card-split-teams = Los equipos compiten en el mismo tablero, y cada quien tiene pistas que su equipo necesita.
    .pitch = Cada quien tiene una pista. Hablen para ganar.
card-coop-teams = Cada equipo resuelve en grupo su copia del tablero. Gana el más rápido.
card-race = El mismo tablero para cada quien. Gana quien termina antes, y fallar cuesta tiempo.
card-coop = Un solo tablero, resuelto en grupo.
card-split = Un solo tablero, pero cada pista le llega a una persona. Hay que hablar.
card-mystery-teams = Cada equipo tiene ocho intentos para descubrir un país por su bandera. Gana el que acierte primero.
card-mystery-race = Descubre un país con pistas sobre su bandera y tus propios intentos. Gana quien acierte primero.
card-mystery-coop = Descubran un país con pistas sobre su bandera y ocho intentos para todo el grupo.
card-needs =
    .more = Necesita { $count } jugadores
    .fewer = Para { $count } como máximo

## The playlists of a match

playlist = Lista de rondas
    .rounds =
        { $count ->
            [0] agrega una ronda
            [one] 1 ronda
           *[other] { $count } rondas
        }
    .length = { $count } rondas, { $minutes } min como máximo.
    .fitted = Cada ronda se ajusta a quienes estén. Con menos de cuatro jugadores, cada quien compite por su cuenta y no por equipos.
playlist-quick = Mezcla rápida
    .about = Una carrera, una bandera y pistas repartidas por equipos.
playlist-teams = Noche de equipos
    .about = Tableros y banderas, todo por equipos.
playlist-lesson = Lección en clase
    .about = Un calentamiento individual, y luego equipos que deben hablar.
playlist-flags = Solo banderas
    .about = Carreras para descubrir el país.
playlist-own = A tu medida
    .about = Elige las rondas y su orden.
    .add = Toca una tarjeta para agregar una ronda
    .full = Un torneo tiene { $count } rondas como máximo
    .rounds = Rondas del torneo
playlist-round =
    .add = Agregar: { $title }
    .up = Subir la ronda { $number }: { $title }
    .down = Bajar la ronda { $number }: { $title }
    .remove = Quitar la ronda { $number }: { $title }
playlist-start = Empezar el torneo
    .round = Empezar la ronda { $number }
playlist-coming = Ronda { $number } de { $count }: { $title }
    .alone = Con menos de cuatro jugadores, cada quien compite por su cuenta.
    .fitted = Pistas repartidas es para 2 a 8: una sola persona juega en cooperativo, y más de ocho, por equipos.

## Teams between rounds

teams-heading = Equipos
    .move = Toca a alguien para cambiarle el equipo.
    .choose = Puedes elegir tu equipo.
teams-count = Número de equipos
    .fewer = Menos equipos
    .more = Más equipos
teams-sizes =
    .bare = { $teams } equipos
    .even = { $teams } equipos de { $least }
    .uneven = { $teams } equipos de { $least } o { $most }
    .kept = tus { $teams } equipos
    .anew = { $sizes }, formados de nuevo
teams-deal = Formar { $teams } equipos
    .again = Mezclar
teams-clear = Deshacer los equipos
teams-own = Tu equipo
teams-empty = Nadie todavía
teams-none = Aún sin equipo
teams-join = Unirme
    .named = Unirme: { $team }
teams-move = Mover a { $name } a

## A public room

public-heading = Carrera pública
    .about = Las carreras empiezan solas, una tras otra. Los carriles vacíos los ocupan fantasmas de partidas anteriores o una liebre.
public-next = Próxima carrera en
    .starting = Empezando
    .empty = La próxima carrera empieza cuando alguien tome un lugar.
    .closed = Esta sala ya tuvo su última carrera. Sal y elige “{ public-play }” para ir a otra.
public-leave = Salir
public-watching = Estás mirando. Dos carreras sin jugar liberan tu lugar.

## One's own name and picture

own-card = Tú en esta sala
    .name = Juegas como
    .pupil = En esta clase eres
    .pupil-about = Busca este nombre en la pantalla grande. Solo quien abrió la clase ve el tuyo.
    .team = Estás en el { $team }
own-picture = Cambiar imagen
own-name = Cambiar nombre
avatar =
    .owl = Búho
    .ninja = Ninja
    .duck = Pato
    .cat = Gato negro
    .drone = Robot volador
    .frog = Rana
    .planet = Planeta
    .lion = León
    .horse = Caballo
    .toadstool = Hongo
    .bee = Abeja
    .radio = Robot radio
    .rabbit = Conejo
    .comet = Cometa
    .chef = Chef
    .robin = Petirrojo
    .dog = Perro robot
    .potion = Poción
    .mummy = Momia
    .ship = Velero
    .rover = Robot explorador
    .snowflake = Copo de nieve
    .swan = Cisne
    .bunny = Disfraz de conejo
    .moon = Luna
    .saw = Robot sierra
    .gem = Gema
    .pear = Pera
    .castle = Castillo
    .honey = Tarro de miel
    .lighthouse = Faro
    .tulip = Tulipán
    .sheep = Oveja
    .witch = Bruja
    .goat = Cabra
    .cow = Vaca
    .pig = Cerdo
    .kitten = Gato dormido
    .painter = Robot pintor
    .shell = Concha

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
place-playing = Tienes un lugar.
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
host-reactions_off = Apagar las reacciones
    .about = Nadie puede enviar aplausos ni risas.
host-race_hints = Ayudas en las carreras
    .about = Desde la próxima ronda. Cada paso de una ayuda suma 10 segundos.
host-top_five = Solo los cinco primeros
    .about = El proyector no muestra a nadie por debajo del quinto puesto.
host-choose_teams = Dejar que elijan
    .about = Cada quien puede cambiarse de equipo.
host-handicap = Hándicap
    .about = A quien gana una carrera se le suma tiempo en la siguiente, para que no gane siempre la misma persona.
host-end-match = Terminar el torneo antes
    .question = ¿Terminar el torneo ahora? Lo deciden las rondas ya jugadas.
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

problem-round-not_two_to_eight = Pistas repartidas necesita de 2 a 8 jugadores, en cada equipo si hay equipos. Espera a más gente o elige otro modo.
    .title = La ronda no empezó
problem-too_few_for_teams = Hay más equipos que jugadores. Espera a más gente o elige otro modo.
    .title = La ronda no empezó
problem-names_fixed = En una clase, pídeselo a quien organiza. En una carrera pública, el nombre solo se cambia una vez.
    .title = Aquí no puedes cambiar tu nombre
problem-reactions_off = Puedes seguir jugando.
    .title = Quien organiza apagó las reacciones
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
`;export{e as default};