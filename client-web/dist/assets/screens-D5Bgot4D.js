var e=`### Every screen in Latin American Spanish, apart from clues and what a theme says.

product = Hunchless
window-title = { $title } · { product }
to-front = Ir a la página de inicio
try-again = Reintentar
try-again-in = Inténtalo de nuevo { $when }.
reload = Recargar
dismiss = Cerrar
cancel = Cancelar
settings-title = Ajustes
menu = Menú
page-loading = Cargando la página…
theme-loading = Cargando las imágenes…

## Front page

front-title = Sin corazonadas. Solo pruebas.
front-pitch = Todas las pistas son ciertas y nunca necesitas adivinar.
front-daily = Jugar el tablero de hoy
front-today =
    { $progress ->
        [started] Continuar el tablero de hoy
        [finished] Ver el tablero de hoy
       *[open] { front-daily }
    }
front-tutorial = ¿Primera vez? Aprende en dos minutos
front-daily-note = El mismo tablero para todos. Sin registrarte.
front-daily-seen = Ya viste el tablero de hoy en una sala. Puedes jugarlo por tu cuenta, pero no clasifica.
friends-title = Juega con amigos
friends-about = Comparte un enlace y jueguen en vivo: juntos, en carrera o equipo contra equipo. Una clase usa nombres inventados y no tiene chat.
friends-open = Abrir una sala
friends-class = Abrir una clase
friends-code = O escribe el código de una sala
friends-join = Entrar
public-title = Compite con quien esté
public-about = Una carrera pública y corta, que empieza sola en segundos.
public-game = Juego
    .deduction = Deducción
    .mystery = Misterio
public-playing =
    { $count ->
        [0] Nadie juega esto ahora. Correrías contra fantasmas o una liebre.
        [one] 1 persona está jugando ahora.
       *[other] { $count } personas están jugando ahora.
    }
public-play = Jugar ahora
my-rooms = Mis salas
    .own =
        { $kind ->
            [class] Tu clase
           *[room] Tu sala
        }
    .joined =
        { $kind ->
            [class] Clase de { $name }
           *[room] Sala de { $name }
        }
    .seen = { DATETIME($day, month: "short", day: "numeric") }
    .all = Mostrar las { $count }
    .fewer = Mostrar menos
mystery-title = Misterio
mystery-about = Descubre el país oculto con pistas sobre su bandera. Cada intento fallido trae otra pista.
mystery-play = Jugar Misterio
studio-title = Tus propios tableros
studio-about = Pon a tus amigos o a tu clase en un tablero y envíales el enlace.
studio-open = Crear tablero
my-boards = Mis tableros
free-title = Juego libre
free-about = Un tablero nuevo, tan difícil y tan grande como quieras.
free-start = Empezar un tablero
choose-level = Nivel
choose-size = Tamaño
size-columns = { $width } columnas
choose-theme = Tema
theme-any = Cualquier tema
level-choice = { $level } · { level-name }
level-named = Nivel { $level } · { level-name }
level-name =
    { $level ->
        [1] Suave
        [2] Fácil
        [3] Medio
        [4] Exigente
        [5] Difícil
        [6] Arduo
       *[7] Diabólico
    }
making-board = Creando el tablero…

## Editions. $when is a phrase such as "dentro de 5 horas".

calendar-loading = Cargando el calendario…
progress-locked = Bloqueado
progress-open = Sin empezar
progress-started = En curso
progress-finished = Resuelto
progress-finished-in = Resuelto en { $time }
week-title = Esta semana
week-about = Siete tableros de un mismo tema. Se abre uno cada día, de un lunes suave a un domingo diabólico.
week-open = Ver la edición semanal
week-day = { DATETIME($day, weekday: "long") }
week-unlocks = Se abre { $when }
week-finished = Has resuelto { $count } de 7.
week-next-edition = Una nueva semana empieza { $when }.
archive-title = Archivo
archive-about = ¿Te perdiste un día? Todos los tableros diarios quedan aquí, para jugarlos cuando quieras.
archive-since = Uno por cada día desde el { DATETIME($day, day: "numeric", month: "long", year: "numeric") }, más difíciles a medida que avanza la semana.
archive-young = Este servidor es nuevo, así que su archivo todavía es corto. Suma un tablero cada día.
    .link = En el juego libre, en la página de inicio, hay todos los que quieras.
archive-open = Explorar el archivo
archive-months = Meses
archive-earlier = Mes anterior
archive-later = Mes siguiente
archive-month = { DATETIME($month, month: "long", year: "numeric") }
archive-day = { DATETIME($day, weekday: "long", month: "long", day: "numeric") }. Nivel { $level }. { $status }.
archive-finished =
    { $open ->
        [0] No hay tableros en este mes.
       *[other] Has resuelto { $count } de { $open } en este mes.
    }
heading-daily = Diario · { DATETIME($day, month: "short", day: "numeric") }
heading-weekly = Semanal · { DATETIME($day, weekday: "short") }
heading-archive = Archivo · { DATETIME($day, month: "short", day: "numeric") }
heading-shared = Tablero compartido
new-day = El reloj de un tablero nuevo solo arranca cuando lo abres.
    .title = Empezó un nuevo día
    .unfinished = El tablero que no terminaste sigue tal como lo dejaste.
continue-yesterday = Continuar el tablero de ayer
continue-earlier = Continuar el del { DATETIME($day, month: "long", day: "numeric") }
finish-daily-in = El próximo tablero diario llega { $when }.
finish-weekly-in = Estás al día. El próximo tablero se abre { $when }.
finish-next-weekly = Jugar el del { DATETIME($day, weekday: "long") }
finish-next-archive = Jugar el del { DATETIME($day, month: "long", day: "numeric") }

## Play

play-loading = Cargando el tablero…
play-held-up = Esta página sigue intentándolo, y el tablero se abrirá solo.
level = Nivel { $level }
mistakes =
    { $count ->
        [one] 1 error
       *[other] { $count } errores
    }
board = Tablero
    .what-if = Tablero, con suposiciones
    .counter-example = Otro tablero que cumple las pistas
board-row = Fila
square = { $name }, { $coordinate }, { $tag }, { $state }.
square-hidden = aún no se sabe
square-checking = en comprobación
square-by = Casilla revelada por { $player }.
square-clue = Pista: { $clue }
square-remark = Sin pista. Dice: { $line }
square-line = Dice: { $line }
clues = Pistas
clues-folded = Pistas usadas ({ $count })
clue-opening = Inicial
answers = ¿Qué demuestran las pistas sobre { $name } ({ $coordinate }, { $tag })?
    .close = Ocultar las respuestas
tap-checking = Consultando al servidor sobre { $name }. Podrás seguir en cuanto responda.
tap-not_forced = Las pistas no demuestran que { $name } sea { $state }. Un error. Elige de nuevo.
tap-earlier = Responder que { $name } es { $state } fue un error.
tap-already_revealed = La casilla de { $name } ya estaba revelada. No cuenta como error.
tap-unavailable = El servidor no pudo comprobar la casilla de { $name }. No se contó nada. Reintenta en un momento.
tap-refused = El servidor no aceptó esa respuesta. No se contó nada. Recarga la página.
announce-revealed = { $name } es { $state }.
announce-clue = Nueva pista: { $clue }
announce-mistake = { $player } se equivocó con { $name }.
finish-title =
    { $mistakes ->
        [0] ¡Resuelto sin un solo error!
       *[other] ¡Resuelto!
    }
finish-time = Tiempo
finish-mistakes = Errores
finish-another = Jugar otro tablero

## Rooms

name-room = Estás entrando a la sala { $code }.
name-title = ¿Cómo te llamamos?
name-why = Las demás personas de la sala verán este nombre. En una clase, solo quien la abrió. Solo lo preguntamos una vez.
name-label = Tu nombre
name-submit = Entrar a la sala
room-opening = Abriendo una sala…
room-joining = Entrando a la sala…
room-title = Sala { $code }
room-code = Código de la sala
room-about = Envía el enlace a tus amigos o diles el código. También pueden entrar durante una ronda.
room-players = Jugadores ({ $count } de { $seats })
roster = Jugadores
invite-link = Enlace a esta sala
invite-copy = Copiar
invite-copied = Copiado. Envíaselo a tus amigos.
invite-by-hand = Este navegador no copió el enlace. Está seleccionado, así que cópialo desde ahí.
round-first = Empezar la ronda
round-next = Empezar la siguiente ronda
round-waiting-first = Esperando a que { $host } empiece la ronda.
round-waiting-next = Esperando a que { $host } empiece la siguiente ronda.

## Problems: problem-SUBJECT-CAUSE, or else problem-CAUSE, or else problem.

problem = Recarga la página e inténtalo de nuevo.
    .title = Algo salió mal
problem-unreachable = Revisa tu conexión e inténtalo de nuevo.
    .title = El servidor no respondió
why-start-rate_limited = Este servidor limita cuántos visitantes, salas y partidas puede crear cada persona o red en poco tiempo.
why-start-unavailable = No puede empezar nada nuevo en este momento.
why-name-rate_limited = Este servidor limita cuántos jugadores y nombres nuevos pueden llegar de una misma red.
problem-unavailable = Espera un momento e inténtalo de nuevo.
    .title = El servidor está ocupado
problem-rate_limited = Espera un minuto e inténtalo de nuevo.
    .title = Demasiadas solicitudes
why-start-too_many_open = Llegaste al límite de pestañas, salas o partidas abiertas por persona.
problem-too_many_open = Cierra algunas pestañas o espera medio minuto e inténtalo de nuevo.
    .title = Tienes demasiadas cosas abiertas
why-start-address_full = Las personas de tu red llegaron al límite de pestañas, salas o partidas abiertas por red.
problem-address_full = Inténtalo de nuevo cuando se cierren algunas, o usa otra red.
    .title = Tu red tiene demasiadas cosas abiertas
why-start-too_many_stored = Este servidor no guarda más partidas sin terminar ni salas para una misma persona.
problem-too_many_stored = Sigue con una que ya empezaste o espera a que venzan algunas.
    .title = Tienes demasiadas partidas o salas guardadas
why-start-server_full = No tiene espacio para empezar nada nuevo en este momento.
problem-server_full = Espera un poco e inténtalo de nuevo. Lo que ya empezaste está a salvo.
    .title = El servidor está lleno o demasiado ocupado
problem-unauthorized = Recarga la página para seguir como visitante. Este sitio necesita cookies.
    .title = Tu sesión terminó
problem-banned = Si parece un error, habla con quien administra el servidor.
    .title = Este perfil está bloqueado
problem-page-not_found = Revisa la dirección o empieza desde la página de inicio.
    .title = Esta página no existe
problem-play-not_found = Revisa la dirección o empieza un tablero nuevo desde la página de inicio.
    .title = Este tablero no existe
problem-play-forbidden = Esta dirección solo se abre para quien empezó el tablero. Cuando termine, podrá enviarte el enlace.
    .title = Este tablero es de otra persona
problem-day-forbidden = Cada tablero se abre en su propio día. Vuelve entonces o juega uno anterior.
    .title = Ese día aún no ha llegado
problem-day-not_found = Los tableros de este servidor empiezan después de esa fecha. Todos están en el archivo.
    .title = Ese día no hubo tablero
problem-day-bad_request = Revisa la dirección o elige un día del archivo.
    .title = Ese día no existe
problem-room-not_found = Revisa el código o pide que te envíen el enlace otra vez.
    .title = Esta sala no existe
problem-room-forbidden = Habla con quien la organiza o abre tu propia sala desde la página de inicio.
    .title = No puedes entrar a esta sala
problem-part-unreachable = Revisa tu conexión y recarga la página. Tu juego está a salvo.
    .title = Una parte de esta página no cargó
problem-theme-unreachable = Revisa tu conexión e inténtalo de nuevo. Tu partida está a salvo.
    .title = No se cargaron las imágenes
problem-name-bad_request = Usa de 1 a 30 caracteres.
    .title = Ese nombre no sirve
problem-offensive = Tiene una palabra que este servidor no permite. Elige otro.
    .title = Ese nombre no sirve
problem-board-offensive = Su texto tiene una palabra que este servidor no permite. Cámbiala e inténtalo de nuevo.
    .title = Ese tablero fue rechazado
problem-round-forbidden = Solo quien organiza la sala puede empezar una, cuando haya terminado la anterior.
    .title = La ronda no empezó

## How to play. $gender is that of $square, and $first and $second agree with it.

a-square =
    { $gender ->
        [feminine] una
       *[masculine] un
    } { $square }
the-squares =
    { $gender ->
        [feminine] Las
       *[masculine] Los
    } { $squares }

rules-title = Cómo jugar
rules-read = Todas las pistas son ciertas, incluso la que viene de { a-square } { $second }.
    .title = Lee las pistas.
rules-answer = Elige { a-square } y di si es “{ $first }” o “{ $second }”. Puede darte una nueva pista. Revela todo el tablero para terminar.
    .title = Responde lo que puedas demostrar.
rules-prove = Una respuesta solo vale si las pistas no dejan otra posibilidad. Cualquier otra es un error, aunque aciertes por suerte. Siempre hay al menos una respuesta que puedes demostrar.
    .title = Nunca adivines.
rules-suppose = Con “{ tool-what-if }” puedes anotar un estado y luego todo lo que se deduce de él. Si eso contradice una pista, ese estado era falso. No comprueba nada y no cuesta nada.
    .title = ¿No avanzas? Supón.
rules-tutorial = Haz el tutorial de dos minutos
tutorial-again = Repetir el tutorial
rules-terms = Qué significan las palabras
rules-keys = Las flechas recorren el tablero. { $firstKey } responde “{ $first }” y { $secondKey } responde “{ $second }”. Enter lleva a los dos botones y Esc regresa. W empieza a suponer y Supr descarta lo supuesto. H pide ayuda, I inspecciona, y del 1 al 4 se pone una marca, que 0 borra.
    .title = Con el teclado
term-neighbours = { the-squares } que rodean una casilla, incluidas las diagonales: ocho como máximo. “Alrededor” significa lo mismo.
    .title = Vecinos
term-between = { the-squares } que separan dos casillas de una misma fila o columna, sin contar esas dos.
    .title = Entre
term-row = Las filas son horizontales y se numeran de arriba abajo, desde el 1.
    .title = Fila
term-column = Las columnas son verticales y llevan letras de izquierda a derecha, desde la A.
    .title = Columna
term-edge = { the-squares } del contorno del tablero, incluidas las esquinas.
    .title = Borde
term-corners = { the-squares } de las cuatro esquinas del tablero.
    .title = Esquina
term-interior = { the-squares } que no están en el borde.
    .title = Interior
term-adjacent = Justo arriba, abajo, a la izquierda o a la derecha. Las diagonales no cuentan.
    .title = Compartir lado
term-connected = Casillas conectadas por los lados, sin huecos y nunca en diagonal. Una sola también vale.
    .title = Unidos
term-steps = Un paso va hacia arriba, hacia abajo o hacia un lado, así que una diagonal son dos. El dibujo marca las casillas a 2 pasos.
    .title = Pasos
term-tag = Cada { $square } tiene un tipo, escrito junto a su nombre. Cuando una pista habla de { $tagged }, son todas las casillas marcadas con “{ $tag }”.
    .title = Tipos
term-amounts = Los conteos incluyen las casillas ya reveladas. “Al menos 2” admite más; “como máximo 2” admite 1 o cero.
    .title = Exactamente, al menos, como máximo
term-more = Estrictamente más, nunca un empate. La cantidad menor puede ser cero.
    .title = Más
term-most = Más que cada uno de los demás, comparados uno por uno. Un empate no vale.
    .title = Más que cualquier otro
term-parity = Impar es 1, 3, 5, etcétera. Par es 0, 2, 4, etcétera: el cero es par.
    .title = Impar, par
term-both = También dan el total: “el único” significa exactamente 1, “los 2 únicos” exactamente 2 y “los 3” exactamente 3.
    .title = El único, los 2 únicos, los 3
term-as-many = Los dos conteos son iguales. Ambos pueden ser cero.
    .title = Tantos como, igual número
`;export{e as default};