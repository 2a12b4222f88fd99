var e=`### Results in Latin American Spanish: a solved board, and the ways to the pages about a player.

sections = Tus resultados y tu cuenta
    .title = ¿Cómo vas?
    .about = Mantén tu racha, mira en qué puesto estás y crea una liga con amigos.
section-rankings = Clasificación
section-leagues = Ligas
section-history = Historial
section-account = Cuenta
list-loading = Cargando la lista…
list-more = Mostrar más
number = { $number }
score = Puntos
points =
    { $count ->
        [one] 1 punto
       *[other] { $count } puntos
    }
own-mark = (tú)
streak = Racha diaria
    .current = Racha actual
    .longest = Mejor racha
    .about = Resuelve el tablero diario en su propio día para mantener la racha.
    .days =
        { $count ->
            [one] 1 día
           *[other] { $count } días
        }

## A solved board

result-place = { $place }.º
    .daily = Puesto
    .weekly = En la semana
    .would-be = Quedarías
result-unranked = Esta partida no clasifica: solo cuenta el primer intento, terminado a tiempo.
result-superseded = Ya habías abierto ese tablero, en otro dispositivo o con esta cuenta, y solo clasifica el primer intento.
result-seen = Viste este tablero antes en una sala, así que esta partida no clasifica.
result-ranking = Ver la clasificación
result-again = Cargar mi puesto y mi racha
nudge-sign-in = Los visitantes no aparecen aquí.
    .link = Inicia sesión para ocupar tu puesto
nudge-name = Apareces como “{ $name }”.
    .link = Elige un nombre
send-board = Retar a alguien
see-results = Resultados
review = Análisis
    .to-replay = Volver a la repetición
share = Compartir
    .copy = Copiar resultado
    .copied = Copiado. No revela ninguna respuesta.
    .by-hand = Este navegador no copió el texto. Está seleccionado, así que cópialo desde ahí.
    .loading = Dibujando tu cuadrícula…
    .again = Cargar mi cuadrícula
    .line = { level } · { $time } · { points }
    .legend = { $clean } a la primera · { $hinted } ayuda · { $mistaken } error
    .grid = Tus casillas. A la primera: { $clean }. Con ayuda: { $hinted }. Con error: { $mistaken }.
own-place = Tu puesto
    .would-be = Quedarías
    .of = { $place }.º de { $total }
    .alone = Por ahora no hay nadie más en esta clasificación.
    .percentile = Igualaste o superaste al { $percentile }% de quienes jugaron.
`;export{e as default};