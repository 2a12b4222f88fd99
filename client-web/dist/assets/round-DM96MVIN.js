var e=`### The three ways to play a room's round, its recap and its replay, in Latin American Spanish.

round-heading = Ronda { $number } · { $format }
    .match = Ronda { $number } de { $count } · { $format }
time-left = Quedan { $time }
time-hurry = El tiempo casi se acaba.
barred-watching = Estás mirando esta ronda.
barred-gave-up = Te rendiste. Puedes volver en la próxima ronda.
give-up = Rendirse
    .title = ¿Te rindes en esta ronda?
    .about =
        { $mode ->
            [race] Tu tablero se cierra, y tu puesto depende de las casillas que ya revelaste.
            [split] Tus pistas pasan a otra persona, y no sumas puntos. Puedes seguir mirando.
           *[coop] Los demás siguen, y no sumas puntos. Puedes seguir mirando.
        }
    .cancel = Seguir jugando
    .confirm = Sí, me rindo
    .refused = El servidor no lo aceptó. Quizá la ronda ya terminó.
team = Equipo
team-revealed = Casillas reveladas: { $count }.
team-holds = Pistas en mano: { $count }.
standing-away = ausente
standing-gone = se fue
standing-gave-up = se rindió
standing-handless = sin pistas

## Looking and pointing

square-watched = { $player } está mirando aquí.
square-called = { $player } está señalando aquí.
talk-point = Señalar
    .square = Señalar a { $name }
    .clue = Señalar la pista de { $name }
    .choose = Elige una casilla para señalarla
news-pointed = { $player } señala a { $name } ({ $coordinate }).
news-pointed-clue = { $player } señala la pista de { $name } ({ $coordinate }).
unsaid-point = Quizá los demás no lo vieron. Revisa tu conexión y señala de nuevo.
unsaid-share = Esa pista no se contó. Quizá ya la tenga otra persona.
unsaid-rate_limited = Demasiado rápido. Espera un momento y reintenta.
unsaid-muted = El anfitrión te silenció.

## Split clues. A message that ends in -split takes the place of the one without.

briefing-holder = Nadie termina sin ayuda: hablen, cuenta las tuyas y pide las de los demás.
    .title = Recibes pistas que nadie más ve.
briefing-empty = Pide las pistas de los demás y responde como siempre. El anfitrión puede darte una mano.
    .title = No tienes pistas en mano.
briefing-watcher = Ves una pista cuando quien la tiene la cuenta.
    .title = Cada pista va a una sola persona.
briefing-read = Entendido
tile-own = Tú
square-own = Solo tú ves esta pista.
square-held = Su pista la tiene { $player }.
clue-own = Solo en tu mano
clue-shared = La contó { $player }
clue-asked = { $player } pide esta pista
held-by = Esta pista la tiene { $player }.
talk-ask = Pedir
    .label = Pedir a { $player } la pista de { $name }
talk-share = Contar
    .label = Contar a todos la pista de { $name }
news-asked = { $player } pide a { $holder } la pista de { $name } ({ $coordinate }).
news-asked-you = { $player } pide tu pista de { $name } ({ $coordinate }).
news-shared = { $player } cuenta la pista de { $name } ({ $coordinate }).
tap-checking-split = Comprobando { $name } con las pistas de todos…
tap-not_forced-split = Ni las pistas de todos juntas demuestran que { $name } sea { $state }. Un error.
counter-example-split = Solo con tus pistas, { $name } podría ser { $state }, como aquí. Otras manos pueden descartar este tablero.
inspect-square-split = Pistas tuyas que tocan a { $name }: { $count }. Las de otras manos también podrían.
hint-held =
    { $player } tiene { $count ->
        [one] la pista
       *[other] las pistas
    } de { $names }.
hint-together = Háblenlo para entender por qué.
hand-to-you = La mano de { $from } pasó a ti.
hand-from-you = Tu mano pasó a { $to }.
hand-passed = La mano de { $from } pasó a { $to }.
hand-left-to-you = La mano de alguien que se fue pasó a ti.
hand-left-passed = La mano de alguien que se fue pasó a { $to }.
deal = Repartir
    .title = Repartir una mano de nuevo
    .about = Una mano es una parte de las pistas, incluidas las que faltan. Pasa una si quien la tiene no responde, o para sumar a quien llegó tarde.
    .from = Quitar una mano a
    .to = Dársela a
    .choice =
        { $player } ({ $count ->
            [0] ninguna mano
            [one] 1 mano
           *[other] { $count } manos
        })
    .nobody = No hay nadie más aquí para recibirla.
    .cancel = Cancelar
    .confirm = Pasar la mano
    .refused = La mano quedó donde estaba. Solo puede ir a alguien que esté aquí jugando.

## Race

race-rules = El mismo tablero para todos. Cada error te bloquea por más tiempo.
race-bars = Avance
race-all = Ver { $count }
race-bars-only = Los tableros quedan ocultos hasta que acabe la carrera.
race-locked = Bloqueo por { $seconds } s más
race-solved = Los demás siguen en carrera. Elige a alguien para ver su tablero.
race-gave-up = Tu tablero se cerró. El resultado llega cuando terminen los demás.
race-watch = Mirar a { $player }
race-rival = Tablero de { $player }
race-rival-out = { $player } ya no juega, y el tablero quedó sin resolver.
race-watching = Estás mirando a { $player }, en vivo.
race-back = Volver a las posiciones
race-unwatchable = No se puede mostrar ese tablero ahora.

## Recap

recap-won =
    ¡{ $count ->
        [one] Ganó
       *[other] Ganaron
    } { $players }!
recap-unsolved =
    { $mode ->
        [race] Nadie terminó
       *[other] Esta vez quedó sin resolver
    }
recap-podium = Podio
recap-unfinished = no terminó
recap-late-move = Tu última jugada llegó al servidor cuando la ronda ya había terminado, así que no contó.
recap-columns =
    .player = Nombre
    .squares = Casillas
    .mistakes = Errores
    .wins = Victorias
    .points = Puntos
ending-solved = El equipo lo resolvió en { $time }.
ending-finished = Ya nadie sigue en carrera.
ending-gave_up = Todos se rindieron.
ending-absent = Quienes seguían aquí ya habían terminado o se habían rendido. Los demás se fueron o perdieron la conexión.
ending-time_up = Se acabó el tiempo.
ending-host = El anfitrión terminó la ronda.

## Replay

replay = Repetición
replay-whose = Tablero de quién
replay-loading = Cargando la repetición…
replay-failed = La repetición no cargó. Revisa tu conexión.
replay-play = Reproducir
replay-pause = Pausar
replay-previous = Momento anterior
replay-next = Momento siguiente
replay-moment = Momento
replay-position = { $count } de { $last }
moment-start = El tablero al empezar.
moment-solution = La solución, con todas las pistas.
moment-someone = Alguien
moment-revealed = { $player } demostró que { $name } es { $state }.
moment-mistake = { $player } se equivocó con { $name }.
moment-hint = { $player } pidió una ayuda.

## A race, for a screen reader

announce-leader = { $player } va adelante.
announce-own-lead = Vas adelante.
announce-finisher = { $player } terminó, en el puesto { $place }.

## Teams, formats and lanes. The teams' names follow the colours in teams.ts.

team-name =
    Equipo { $team ->
        [1] Rubí
        [2] Zafiro
        [3] Esmeralda
        [4] Amatista
        [5] Cobre
        [6] Turquesa
        [7] Fucsia
        [8] Oro
        [9] Pizarra
        [10] Índigo
        [11] Oliva
        [12] Cacao
        [13] Ciruela
        [14] Ónix
        [15] Océano
       *[16] Pino
    }
format =
    { $game ->
        [mystery] Misterio · { format-mode }
       *[deduction] { format-mode }
    }
format-mode =
    { $mode ->
        [race] Carrera
        [split] Pistas repartidas
       *[coop] Cooperativo
    }
format-in-teams =
    { $game ->
        [mystery] Misterio por equipos
       *[deduction] { format-teams }
    }
format-teams =
    { $mode ->
        [split] Pistas repartidas por equipos
       *[coop] Carrera por equipos
    }
pacer-ghost = Fantasma de una partida anterior
    .short = Fantasma
pacer-par = Liebre: ritmo del par
    .short = Liebre

## A match. A winner's gender is not known, so no word may depend on it.

match-won =
    { $count ->
        [one] ¡{ $players } gana el torneo!
       *[other] ¡{ $players } ganan el torneo!
    }
match-shared = ¡{ $count } personas comparten la victoria!
match-drawn = El torneo acaba en empate
match-no-winner = El torneo acaba sin que gane nadie
award-fastest = Relámpago
    .detail = Un tablero en { $time }
award-most_squares = Olfato de sabueso
    .detail =
        { $count ->
            [one] 1 casilla revelada
           *[other] { $count } casillas reveladas
        }
award-flawless = Impecable
    .detail =
        { $count ->
            [one] 1 casilla, y ningún error
           *[other] { $count } casillas, y ningún error
        }
award-most_countries = Trotamundos
    .detail =
        { $count ->
            [one] 1 país acertado
           *[other] { $count } países acertados
        }
award-most_shared = Espíritu de equipo
    .detail =
        { $count ->
            [one] 1 pista compartida
           *[other] { $count } pistas compartidas
        }
award-comeback = Remontada
    .detail =
        { $count ->
            [one] Sube 1 puesto desde la primera ronda
           *[other] Sube { $count } puestos desde la primera ronda
        }

## Quick reactions

reactions = Reacciones
reaction-cheer = Hurra
reaction-clap = Aplausos
reaction-laugh = Risa
reaction-wow = Asombro
reaction-think = Pensando
reaction-heart = Corazón
reaction-sent = { $player } reacciona: { $reaction }

## A team race

team-rules =
    { $mode ->
        [split] Cada quien tiene pistas que nadie más ve, así que hablen. Un error bloquea a todo el equipo.
       *[coop] Todos los equipos tienen el mismo tablero. Un error bloquea a todo el equipo.
    }
standing-out = se detuvo
team-yours = Estás en el { $team }
team-mates = Tu equipo
    .more = y { $count } más
team-locked = Tu equipo está bloqueado por { $seconds } s
    .own = Tu jugada bloqueó al equipo por { $seconds } s
    .by = La jugada de { $player } bloqueó al equipo por { $seconds } s
standings = Posiciones
    .open =
        { $place ->
            [0] Posiciones. Estás en el { $team }.
           *[other] Posiciones. El { $team } va en el puesto { $place } de { $count }.
        }
    .place = { $place }/{ $count }
    .close = Volver al juego
team-chat = Chat del { $team }
    .empty = Solo tu equipo lee lo que escribes aquí.
    .field = Escribe al { $team }
    .widen = Escribir a todos, rivales incluidos
    .only = Solo { $team }
    .everyone = Todos
ending-teams-finished = Ya ningún equipo sigue en carrera.

## Time that is added in a race

hint-cost = Cada paso de una ayuda suma { $seconds } s a tu tiempo.
hint-cost-team = Cada paso de una ayuda suma { $seconds } s al tiempo de tu equipo.
penalty-brief = +{ $seconds }\xA0s
penalty-hints = +{ $seconds }\xA0s por ayudas
penalty-included = con { $seconds }\xA0s de recargo
handicap = hándicap +{ $percent }%
handicap-brief = +{ $percent }%
handicap-warning = Hándicap: una victoria anterior suma tiempo al tuyo en esta carrera.
recap-penalised = { $time }, con { $seconds }\xA0s de recargo

## Public races

race-no-lane = Esta carrera empezó sin ti. Entras en la próxima.
last-call = ¡Última llamada! Alguien ya terminó: quedan { $seconds } s.
recap-alone = Resuelto en { $time }
versus-faster = Tardaste { $time } menos
versus-slower = Tardaste { $time } más
versus-level = Igualaste su tiempo
versus-unfinished = No terminaste

## One's own place, and a match's table and finale

recap-place = Tu puesto: { $place } de { $count }
    .team = Puesto de tu equipo: { $place } de { $count }
    .match = Tu puesto en el torneo: { $place } de { $count }
match-table = El torneo tras la ronda { $played } de { $count }
    .final = La tabla final
match-over =
    { $count ->
        [one] Fin del torneo, tras 1 ronda
       *[other] Fin del torneo, tras { $count } rondas
    }
match-players = { $count } personas
match-points =
    { $count ->
        [one] 1 punto
       *[other] { $count } puntos
    }
match-awards = Premios
`;export{e as default};