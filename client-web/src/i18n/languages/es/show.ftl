### The projector, the overview of a class and a room's past rounds, in Spanish.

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
    .most-missed = La casilla con más errores es { $square } ({ $count }).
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
    .race = Carrera
    .coop =
        { $teams ->
            [true] Carrera por equipos
           *[false] Cooperativo
        }
    .split =
        { $teams ->
            [true] Pistas repartidas por equipos
           *[false] Pistas repartidas
        }
    .mystery = Misterio
    .won = Victoria de { $winners }
    .solved = Resuelta
    .unsolved = Sin resolver
past-columns =
    .player = Nombre
    .time = Tiempo
    .mistakes = Errores
    .points = Puntos
