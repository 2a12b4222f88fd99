var e=`### The pages of the history, the rankings and leagues, in Latin American Spanish.

## History

history-empty = Aún no hay nada. Cada partida individual aparecerá aquí, con tus tiempos y tu racha.
history-elsewhere = ¿Jugaste en otro dispositivo? Trae tu historial
history-plays = Tus partidas
history-started = { DATETIME($day, dateStyle: "medium") }
history-mystery = Misterio · { $heading }
history-misses =
    { $count ->
        [one] 1 intento fallido
       *[other] { $count } intentos fallidos
    }
history-hints =
    { $count ->
        [one] 1 ayuda
       *[other] { $count } ayudas
    }
history-ranked = Clasifica
history-expired = Jugadas ya borradas
history-continue = Continuar
history-unsolved = Sin resolver
levels = Por nivel
    .about = Todos los tableros que resolviste en solitario. Los limpios no tuvieron errores ni ayudas.
    .loading = Sumando tus tableros…
    .size = Tableros de { $size }
    .level = Nivel
    .solved = Total
    .clean = Limpios
    .best = Mejor
    .median = Mediana
chart = Tus tiempos
    .empty = Resuelve un tablero y su tiempo aparecerá aquí.
    .label = Gráfico de barras de tus tiempos, del más antiguo al más reciente. La lista de partidas de abajo da cada uno.
    .summary =
        { $count ->
            [one] Un tablero hasta ahora, en { $fastest }.
           *[other] Tus últimos { $count } tableros, desde el más antiguo. Más rápido: { $fastest }. Mediana: { $median }. Más lento: { $slowest }.
        }
    .clean = Sin errores ni ayudas
    .helped = Con errores o ayudas

## Rankings

ranking-period = Día o semana
ranking-dates = Fechas
ranking-daily = Día
    .span = { DATETIME($first, weekday: "long", month: "long", day: "numeric") }
    .earlier = Día anterior
    .later = Día siguiente
    .about = Cuenta tu primer intento en el tablero diario. La rapidez sube el puntaje; los errores y las ayudas lo bajan.
ranking-weekly = Semana
    .span = { DATETIME($first, month: "short", day: "numeric") } – { DATETIME($last, month: "short", day: "numeric") }
    .earlier = Semana anterior
    .later = Semana siguiente
    .about = La edición semanal, ordenada por tableros resueltos y luego por puntaje total.
ranking-among = Clasificación entre
    .everyone = Todos
    .league = Una liga
ranking-column =
    .place = Puesto
    .player = Nombre
    .days = Días
ranking-empty = Todavía no hay nadie en esta clasificación.
    .past = No hay nadie en esta clasificación. Prueba otra fecha.
ranking-total =
    { $count ->
        [one] 1 persona en la clasificación.
       *[other] { $count } personas en la clasificación.
    }
    .without = No tienes resultado aquí.

## Leagues

leagues-about = Una liga es una clasificación privada de los tableros diarios y semanales, para quienes invites.
leagues-empty = Aún no estás en ninguna. Crea una o abre el enlace que te enviaron.
league-new = Crea una liga
    .name = Nombre de la liga
    .submit = Crear la liga
league-join = Te invitaron a una liga
    .about =
        { $count ->
            [one] Su único miembro verá
           *[other] Sus { $count } miembros verán
        } tu nombre y tus resultados diarios y semanales. Puedes salir cuando quieras.
    .joined = Ya estás en esta liga
    .open = Ir a mis ligas
    .submit = Unirme a la liga
league-ranking = Ver su clasificación
league-link = Enlace de invitación
league-members = Miembros ({ $count })
league-runs = organiza la liga
league-remove = Quitar
    .named = Quitar a { $name }
    .sure = ¿Quitar a { $name }? Podrá volver con el enlace, salvo que lo renueves.
league-renew = Renovar el enlace
    .sure = El enlace anterior dejará de funcionar. Los miembros se quedan.
league-leave = Salir
    .sure = ¿Salir de esta liga? Necesitarás su enlace para volver.
    .runs = ¿Salir de esta liga? La organizará el siguiente miembro de la lista.
    .last = Solo quedas tú, así que al salir se termina esta liga.

## Problems

problem-ranking-not_found = Quizá saliste de esa liga, o ya terminó. Elige “Todos”.
    .title = Esa clasificación no existe
problem-ranking-forbidden = La clasificación de una liga es solo para sus miembros. Elige “Todos”.
    .title = No tienes acceso a esa clasificación
problem-ranking-unauthorized = Inicia sesión como uno de sus miembros o elige “Todos”.
    .title = Esa clasificación es de una liga
problem-ranking-bad_request = Revisa la dirección o abre la clasificación desde la página de inicio.
    .title = Esa clasificación no existe
problem-invite-not_found = El enlace puede estar cortado o renovado, o la liga terminó. Pide a un miembro que lo envíe otra vez.
    .title = Esa invitación no funciona
problem-league-not_found = Recarga la página para verla como está ahora.
    .title = La liga cambió
problem-league-forbidden = Recarga la página para ver quién la organiza ahora.
    .title = Solo quien organiza la liga puede hacer eso
problem-league_full = Pide a quien la organiza que haga lugar, o crea la tuya.
    .title = Esa liga está llena
problem-too_many_leagues = Sal de una en la página de ligas e inténtalo de nuevo.
    .title = Estás en demasiadas ligas
`;export{e as default};