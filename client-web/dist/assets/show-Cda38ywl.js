var e=`### The projector, the overview of a class and a room's past rounds, in Spanish.

## The overview of a class. A pupil's gender is not known, so no word may depend on it.

overview = Quién se atascó y dónde
    .racing = Tú también compites, así que no puedes ver el avance de los demás. Para verlo, deja tu asiento antes de la próxima ronda.
    .waiting = Esperando las primeras jugadas…
    .moving = Nadie lleva { $seconds } segundos sin avanzar.
    .stuck = Sin avanzar por { $seconds } segundos o más: { $stuck } de { $playing }.
    .at =
        { $count } se detuvieron con { $squares ->
            [one] 1 casilla a la vista
           *[other] { $squares } casillas a la vista
        }.
    .most-missed = Casilla más fallada: { $square } ({ $count } de { $playing }).
    .missed = Falló { $squares }
    .counts =
        { $mistakes ->
            [one] 1 error
           *[other] { $mistakes } errores
        } · { $hints ->
            [one] 1 ayuda
           *[other] { $hints } ayudas
        }
    .squares = { $count } de { $total } casillas a la vista
    .thinking = pensando
    .standing = sin avanzar
    .solved = resuelto
    .stopped = se detuvo

## Past rounds

past-rounds = Rondas anteriores ({ $count })
    .download = Descargar todo en CSV
    .more = Estas son las últimas { $count } rondas.
past-round = Ronda { $number }
    .match = Torneo { $number }
    .won = Victoria de { $winners }
    .solved = Resuelta
    .unsolved = Sin resolver
past-columns =
    .player = Nombre
    .time = Tiempo
    .mistakes = Errores
    .points = Puntos

## The projector

projector-join = Escanea el código o entra a
    .late = Entra a
projector-empty = Los nombres aparecen aquí a medida que entra la gente.
stage-choose = Elegir ronda
stage-show =
    .players = Ver la sala
    .result = Ver el resultado
stage-teams = Equipos
stage-playlist = Rondas del torneo
stage-round-of = Ronda { $number } de { $count }
stage-rules =
    .deduction =
        { $mode ->
            [split] Cada quien tiene pistas distintas: ¡hablen! Gana el primer equipo en terminar.
            [coop] Un tablero por equipo. Gana el primer equipo en terminar.
           *[race] El mismo tablero para todos. Gana quien termine antes, y los errores cuestan tiempo.
        }
    .mystery =
        { $mode ->
            [coop] Adivinen en equipo. Gana el primero en nombrar el país.
           *[race] ¿De qué país es la bandera? Gana quien lo nombre primero.
        }
    .hints = Cada ayuda suma { $seconds } s.
stage-left = restante
stage-finished =
    .deduction = en la meta
    .mystery = con acierto
stage-others = y { $count } más
    .racers = y { $count } más en la carrera
    .teams =
        { $count ->
            [one] y 1 equipo más
           *[other] y { $count } equipos más
        }
stage-together = Entre todos: { $percent } %
stage-tie = ¡{ $count } empatan en el primer lugar!
stage-match-over = Fin del torneo
stage-squares =
    { $count ->
        [one] { $count } casilla
       *[other] { $count } casillas
    }
stage-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
stage-table = Puntos acumulados
    .match = Así va el torneo
stage-awards = Premios
stage-solution = La solución
    .skip = Saltar a la solución completa
`;export{e as default};