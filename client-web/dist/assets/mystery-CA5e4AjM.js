var e=`### Mystery in Latin American Spanish: its screens, and what can be said of a flag.

mystery-loading = Buscando el misterio…
mystery-question = ¿De qué país es esta bandera?
mystery-hints = Pistas
mystery-guesses = Intentos
mystery-left =
    { $count ->
        [one] Queda 1 intento
       *[other] Quedan { $count } intentos
    }
mystery-flag = Bandera: { $country }
mystery-by = Intento de { $player }
mystery-wrong = No es { $country }.
    .by = { $player } probó con { $country }, y no es.
mystery-new-hint = Nueva pista: { $hint }
mystery-won = ¡Lo descubriste!
mystery-lost = Se acabaron los intentos
mystery-stopped = Esta vez no se pudo
mystery-answer-held = La respuesta se mostrará cuando termine la ronda.
mystery-enlarge = Ampliar la bandera
mystery-used = Intentos usados
    .count = { $used } de { $most }
mystery-seen = Pistas vistas
mystery-again = Jugar de nuevo
mystery-share = { product } · { mystery-title } { $used }/{ $most }
    .grid = Parecido de cada intento: { $scores }.
mystery-credits = Créditos de las banderas

## Naming a country

guess-field = País
guess-submit = Probar
guess-options = Países
guess-spent = ya se probó
guess-empty = Primero escribe el nombre de un país.
guess-unknown = Aquí ningún país se llama “{ $text }”. Prueba otro nombre. No gastaste un intento.
guess-not_in_game = “{ $text }” no está en este juego. Prueba con otro país. No gastaste un intento.
guess-near = ¿Quisiste decir { $country }? Elígelo en la lista para probarlo.
guess-several = “{ $text }” puede ser más de un país. Elige cuál.
guess-already_guessed = Ya se probó con { $country }. No gastaste un intento.
guess-checking = Comprobando { $country }…
guess-wait = Todavía se está comprobando el último intento. Envía { $country } cuando llegue la respuesta.
guess-unavailable = El servidor no pudo comprobar { $country }. No se contó nada. Vuelve a intentarlo en un momento.
guess-refused = El servidor no aceptó { $country }. No se contó nada. Puede que el juego acabe de terminar.

## A guess, set beside the hidden country

feedback-correct = ¡Correcto!
feedback-similarity = parecido
    .sentence = Parecido: { $similarity }%.
feedback-colors =
    .shared = Colores en común: { $colors }.
    .other = Colores que no coinciden: { $colors }.
feedback-pattern =
    .same = Mismo diseño: { $name }.
    .other = Diseño incorrecto: { $name }.
feedback-region =
    .same = Misma región: { $name }.
    .other = Región incorrecta: { $name }.
feedback-subregion =
    .same = Misma subregión: { $name }.
    .other = Subregión incorrecta: { $name }.

## How to play

mystery-rules = Cómo jugar Misterio
mystery-rule-guess = Empiezas con una pista sobre su bandera, y cada intento fallido trae otra. Las ocho juntas describen a un solo país.
    .title = Descubre el país en ocho intentos.
mystery-rule-feedback = Una marca de verificación señala cada color, diseño y lugar que tu intento comparte con el país oculto, y una X, lo que no comparte.
    .title = Aprende de cada intento.
mystery-rule-typing = Valen los nombres en español, inglés y portugués, y también los oficiales y los antiguos. Las flechas recorren la lista, y Enter envía el país marcado. Escribir mal o repetir no cuesta nada.
    .title = Escribe como quieras.
mystery-rule-flags = El asta está a la izquierda. Las pistas hablan de lo que se ve a simple vista, así que dejan fuera los detalles pequeños de un emblema y sus colores. Una línea fina entre dos franjas también es una franja. Las últimas pistas pueden decir dónde está el país.
    .title = Cómo leer una pista.
mystery-rule-similarity = De 100 puntos: hasta 40 por la proporción de colores en común, hasta 20 por la de rasgos, 20 por tener algún diseño en común, 10 por la región y 10 por la subregión. Solo el país correcto llega a 100.
    .title = Parecido.
mystery-rule-sources = Hay 205 países y territorios, en las regiones de las Naciones Unidas. Las descripciones de las banderas las hizo un modelo de IA y pueden tener errores.
    .title = Los datos.

## In a room. A message named mystery-ID takes the place of ID there.

mystery-race-rules = El mismo país para todos, y ocho intentos para cada quien. Gana quien acierte primero.
mystery-team-rules = El mismo país para todos los equipos, y ocho intentos por equipo. Gana el que acierte primero.
mystery-race-bars-only = Las pistas y los intentos quedan ocultos hasta que termine la carrera.
mystery-race-done = Los demás siguen intentando, así que guárdate la respuesta.
mystery-misses =
    { $count ->
        [one] 1 fallo
       *[other] { $count } fallos
    }
mystery-team-revealed = Intentos hechos: { $count }.
mystery-give-up =
    .about =
        { $mode ->
            [race] Tu juego termina y no sumas puntos.
           *[coop] Los demás siguen y tú no sumas puntos. Puedes seguir mirando.
        }
mystery-recap-solved = ¡El equipo lo descubrió!
mystery-recap-alone = Descubierto en { $time }
mystery-recap-unsolved = Nadie lo descubrió
mystery-recap-unfinished = sin acertar
mystery-recap-columns =
    .guesses = Intentos
mystery-ending-solved = Tomó { $time }.
mystery-ending-gave_up = Todos se rindieron o se quedaron sin intentos.
mystery-review = Pistas e intentos
    .whose = Intentos de quién
    .empty = No se hizo ningún intento.
    .refused = Ahora no se pueden mostrar estos intentos. Recarga la página para probar de nuevo.

## Problems

problem-mystery-not_found = Revisa la dirección o empieza otro desde la página principal.
    .title = Ese misterio no existe
problem-mystery-forbidden = Un misterio solo se abre para quien lo empezó. Para jugar juntos, abre una sala.
    .title = Este misterio es de otra persona

## Hints. Each says no more than its definition in engine/data/README.md. Colours are nouns, so nothing agrees.

flag-colors =
    { $count ->
        [one] Uno de sus colores principales es el { $colors }.
       *[other] Sus colores principales incluyen { $colors }.
    }
flag-colorCount =
    Tiene exactamente { $count } { $count ->
        [one] color principal
       *[other] colores principales
    }.
flag-dominant = El { $color } cubre más de la mitad.
flag-hoistColor = Todo el borde junto al asta es de color { $color }.
flag-outerBand = La franja superior es de color { $color }.
flag-bandOrder =
    .horizontal = Sus franjas, de arriba abajo: { $colors }.
    .vertical = Sus franjas, desde el asta: { $colors }.
flag-bandCount = Tiene { $count } franjas, contando hasta las más finas.
flag-starCount =
    { $count ->
        [one] Tiene una sola estrella.
       *[other] Tiene exactamente { $count } estrellas.
    }
flag-starColor = El color de cada estrella es el { $color }.
flag-proportion = Su alto es a su ancho como { $height } a { $width }.
flag-subregion = El país está en esta parte del mundo: { $subregion }.
flag-setting =
    .island = Es un país insular.
    .coastal = El país está en un continente y tiene costa.
    .landlocked = El país no tiene salida al mar.
flag-neighbor = El país tiene frontera terrestre con { $country }.
flag-shade =
    .light-blue = Tiene un tono azul claro.
    .dark-blue = Tiene un tono azul oscuro.
    .light-green = Tiene un tono verde claro.
    .dark-green = Tiene un tono verde oscuro.
    .dark-red = Tiene un tono rojo oscuro.
flag-absent =
    .stars = No tiene estrellas.
    .emblem = No tiene escudo de armas, sello ni otro emblema elaborado.
    .triangle = No tiene ningún triángulo.
    .crescent = No tiene media luna.
    .sun = No tiene sol.
    .text = No tiene nada escrito.
flag-has =
    .horizontalTricolor = Tiene tres franjas horizontales, de tres colores.
    .verticalTricolor = Tiene tres franjas verticales, de tres colores.
    .bicolorHorizontal = Tiene exactamente dos franjas horizontales.
    .bicolorVertical = Tiene exactamente dos franjas verticales.
    .stripes = Tiene cinco franjas o más, contando hasta las más finas.
    .noSymbols = No tiene símbolo, cruz ni recuadro en la esquina: solo áreas de color.
    .redDominant = El rojo cubre más de la mitad.
    .equalBands = Todas sus franjas tienen el mismo ancho.
    .unequalBands = No todas sus franjas tienen el mismo ancho.
    .hoistBand = Tiene una franja vertical junto al asta o cerca de ella, distinta del resto.
    .diagonal = La atraviesa una franja o división inclinada.
    .border = Un marco la rodea por completo.
    .edging = Hay líneas finas entre sus áreas de color.
    .mirrorLeftRight = Su mitad izquierda es el reflejo de la derecha.
    .mirrorTopBottom = Su mitad superior es el reflejo de la inferior.
    .canton = Tiene un recuadro en la esquina superior, junto al asta.
    .nordicCross = Una cruz va de borde a borde, desplazada hacia el asta.
    .cross = Tiene una cruz recta, que no es la nórdica.
    .saltire = Tiene una cruz diagonal, en X.
    .stars = Tiene una o más estrellas.
    .crescent = Tiene una media luna.
    .triangle = Tiene al menos un triángulo.
    .sun = Muestra un sol, con rayos o como un disco liso.
    .disc = Tiene un círculo, anillo u óvalo destacado.
    .unionJack = Lleva el diseño de la bandera británica.
    .emblem = Tiene un escudo de armas, un sello u otro emblema elaborado.
    .text = Tiene algo escrito.
    .map = Muestra un mapa del país.
    .eagles = Muestra un águila.
    .birds = Muestra un ave.
    .lions = Muestra un león, o la cabeza de uno.
    .animals = Muestra un animal, que puede ser un ave o un dragón.
    .weapons = Muestra un arma: blanca, de fuego, una lanza o un tridente.
    .shields = Muestra un escudo.
    .plants = Muestra un árbol, una rama, una hoja, una flor o un fruto.
    .buildings = Muestra un edificio.
    .crowns = Muestra una corona o una tiara.
    .tools = Muestra una herramienta de trabajo.
    .ships = Muestra un barco.
    .squareFlag = Es cuadrada.
    .ratio12 = Su ancho es el doble de su alto.
flag-color =
    .red = rojo
    .maroon = granate
    .orange = naranja
    .yellow = amarillo
    .green = verde
    .blue = azul
    .white = blanco
    .black = negro
flag-pattern =
    .horizontal = Franjas horizontales
    .vertical = Franjas verticales
    .cross = Cruz recta
    .saltire = Cruz diagonal
    .diagonal = Diagonal
    .triangle = Triángulo
    .canton = Recuadro en la esquina
    .quartered = Cuadrantes
    .field = Fondo único

## Regions and subregions, by their UN M49 codes

m49-002 = África
m49-011 = África occidental
m49-014 = África oriental
m49-015 = Norte de África
m49-017 = África central
m49-018 = África austral
m49-019 = América
m49-005 = América del Sur
m49-013 = Centroamérica y México
m49-021 = América al norte de México
m49-029 = Caribe
m49-142 = Asia
m49-030 = Asia oriental
m49-034 = Asia del Sur
m49-035 = Sudeste asiático
m49-143 = Asia central
m49-145 = Asia occidental
m49-150 = Europa
m49-039 = Europa del Sur
m49-151 = Europa oriental
m49-154 = Europa del Norte
m49-155 = Europa occidental
m49-009 = Oceanía
m49-053 = Australia y Nueva Zelanda
m49-054 = Melanesia
m49-057 = Islas de Micronesia
m49-061 = Polinesia
`;export{e as default};