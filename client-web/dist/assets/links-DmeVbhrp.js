var e=`### Boards that have a link, in Latin American Spanish: sending one, its page, its ghosts, its results, and playing it in a room.

link-making = Creando el enlace…
link-field = Enlace a este tablero
link-share = Enviar el enlace
link-challenge = Quien lo abra juega este mismo tablero y compite contra tu tiempo. No revela ninguna respuesta.
link-makers = Este es el enlace de quien creó el tablero. Quien lo juegue entra en su tabla de resultados.
link-sign = Tu nombre, para que sepan quién lo envía
link-named = Los demás te verán como { $name }.
link-open = Abrir la página del tablero
link-from = { $name } te envió un tablero
    .someone = Un tablero para ti
    .you = Tu tablero
link-players =
    { $count ->
        [0] Aún sin jugadores
        [one] 1 persona
       *[other] { $count } personas
    }
link-language = Pistas en { $language }
link-notice = Cuenta tu primer intento. Quien lo envió y quienes terminen verán tu nombre, tiempo, errores, ayudas y jugadas. Quien juegue después podrá competir contra tu ritmo.
    .earlier = Ya habías empezado este tablero, y ese es el intento que cuenta.
    .daily = Es el tablero diario de hoy, así que también te cuenta como tal.
    .weekly = Es uno de los tableros de esta semana, así que también cuenta para tu semana.
    .seen = Ya habías visto este tablero, y tu fila lo indicará.
link-closes = El último día para empezar es el { DATETIME($day, month: "long", day: "numeric") }.
link-closed = Este tablero cerró el { DATETIME($day, month: "long", day: "numeric") } y ya no admite a nadie más. Quien lo envió puede abrirlo de nuevo.
link-name = Tu nombre para la tabla (opcional)
link-play = Jugar
    .own = Jugar mi tablero
    .continue = Continuar
    .enter = Agregar mi resultado
    .see = Mi tablero
link-together = Jugarlo en una sala
link-edit = Editar
link-redraw = Otras pistas
    .done = El tablero tiene pistas nuevas y el mismo enlace.
closing = Último día para empezar
    .save = Fijar
    .none = Sin fecha, queda abierto.
    .set = Nadie más puede empezar después del { DATETIME($day, month: "long", day: "numeric", year: "numeric") }. Quien termine después figura como fuera de plazo.
    .clear = Quitar la fecha
withdraw = Retirar el enlace
    .shared = El enlace dejará de funcionar y se borrará su tabla de resultados. No se puede deshacer.
    .made = El enlace dejará de funcionar, y se borrarán su tabla de resultados y todo lo que escribiste. No se puede deshacer.

## Ghosts

ghosts = Cuánto había avanzado cada quien a esta altura
    .you = Tú
    .sharer = Lo envió
    .guest = Visitante
    .none = Aún no hay rivales. Tú marcas el ritmo.
    .withdrawn = Se retiró el enlace. Aún puedes terminar.
    .hidden = Los fantasmas están ocultos.
    .hide = Ocultar los fantasmas
    .show = Mostrar los fantasmas
    .again = Cargar los fantasmas

## Results

results = Resultados
    .none = Nadie ha jugado todavía. Envía el enlace, y cada persona aparecerá aquí al empezar.
    .order = Primero el mejor puntaje: cuentan el tiempo, los errores y las ayudas. Elige un nombre para ver su repetición.
    .csv = Descargar como CSV
results-title = Resultados · { $title }
results-back = Resultados
results-to-board = El tablero
results-locked = Termina este tablero para ver sus resultados. Ábrelo arriba, en “{ results-to-board }”.
results-column =
    .player = Nombre
    .time = Tiempo
    .mistakes = Errores
    .hints = Ayudas
results-progress = { $done } de { $squares }
results-remark =
    .sharer = lo envió
    .in_room = en una sala
    .seen_before = ya lo había visto
    .late = fuera de plazo
results-replay = Repetición: { $name }
results-name = Pon tu nombre en tu fila
    .save = Guardar
results-remove = Quitar una fila
    .done = Listo
    .one = Quitar
    .named = Quitar a { $name }
    .question = ¿Quitar a { $name } de la tabla para siempre?
stuck = Donde más se atascaron
    .step =
        El paso { $step } de { $steps }, que resuelve a { $names } con { $clues ->
            [one] una sola pista
           *[other] { $clues } pistas a la vez
        }.
    .players =
        { $of ->
            [one] Ahí se quedó o pensó más tiempo la única persona que ha jugado.
           *[other]
                { $players ->
                    [one] Ahí se quedó o pensó más tiempo 1 de { $of } personas.
                   *[other] Ahí se quedaron o pensaron más tiempo { $players } de { $of } personas.
                }
        }
    .spoiler = Mostrarlo, aunque no he jugado
spoiler = No jugaste esta ronda. Su repetición revela todo el tablero.
    .daily = Esta ronda se jugó en el tablero diario. Si la ves antes de resolverlo por tu cuenta, no podrás clasificar con él.
    .weekly = Esta ronda se jugó en un tablero de esta semana. Si la ves antes de resolverlo por tu cuenta, no te contará en la clasificación semanal.
    .own = Una repetición revela todo el tablero. Si lo juegas después, tu fila indicará que ya lo habías visto.
    .show = Ver la repetición

## My boards

boards-none = Aún no tienes tableros. Crea uno, o resuelve cualquiera y elige “{ send-board }”.
boards-draft = Continuar tu borrador
boards-new = Envía un tablero nuevo
    .about = Un tablero que tú tampoco has visto: para competir o para dejar de tarea.
    .make = Crear el enlace
boards-made = Creado el { DATETIME($day, month: "short", day: "numeric") }
boards-shared = Compartido el { DATETIME($day, month: "short", day: "numeric") }
boards-closed = Cerrado
boards-kept = { $count } de un máximo de { $limit }. Se guardan mientras exista tu cuenta.
    .guest = Como visitante, solo puedes administrarlos desde este navegador.

## In a room

source = Tablero
    .new = Nuevo
    .daily = Diario
    .own = Mío
    .link = Enlace
source-day = Día
source-today = El tablero de hoy solo se puede jugar en modo cooperativo. Resolverlo mantiene la racha de quienes juegan. Quien lo vea aquí ya no podrá clasificar con él.
source-week = Es uno de los tableros de esta semana. A quien lo vea aquí antes de resolverlo por su cuenta ya no le contará en la clasificación semanal.
source-own = Uno de tus tableros
source-none = Aún no tienes tableros. Crea uno desde la página de inicio o pega un enlace.
source-link = Pega el enlace de un tablero
seen-by =
    { $count ->
        [one] { $players } ya había visto este tablero.
       *[other] { $players } ya habían visto este tablero.
    }
    .nobody = Nadie aquí ha visto este tablero.

## Problems

problem-board-not_found = Puede que hayan retirado el enlace o que esté incompleto. Pregunta a quien lo envió.
    .title = Este tablero no existe
problem-board-forbidden = Solo quien lo creó o lo compartió puede hacer eso, desde el navegador o la cuenta que usó.
    .title = Este tablero es de otra persona
problem-link_closed = Pide a quien lo envió que lo abra de nuevo.
    .title = Este tablero ya cerró
problem-table_full = En su tabla de resultados no cabe nadie más. Pide uno nuevo a quien lo envió.
    .title = Este tablero está lleno
problem-too_many_boards = Retira uno en “{ my-boards }” e inténtalo de nuevo.
    .title = Llegaste al límite de tableros por persona
problem-already_played = Aún puedes cambiar sus textos. Para tener otras pistas o imágenes, crea un tablero nuevo.
    .title = Otras personas ya jugaron este tablero
problem-no_chain = Inténtalo de nuevo, o edita el tablero y elige otro nivel.
    .title = No se encontraron pistas para resolverlo sin adivinar
problem-coop_only = Elige “Cooperativo” o un día anterior.
    .title = El tablero de hoy es solo para el modo cooperativo
`;export{e as default};