var e=`### Hints, inspecting, pencil marks and counter-examples in Latin American Spanish. The English file has the notes.

tool-what-if = ¿Y si…?
tool-discard = Descartar
tool-undo = Deshacer
tool-mark = Marcar
tool-inspect = Examinar
tool-hint =
    { $step ->
        [0] Ayuda
        [1] ¿Dónde?
       *[other] ¿Por qué?
    }
finish-hints = Ayudas
announce-hinted = { $player } pidió una ayuda.
ask-hint = Cada paso de una ayuda cuenta en el resultado.
    .title = ¿Usar el paso { $step } de 3 de la ayuda?
    .cancel = Seguir pensando
    .confirm = Mostrar

## Inspecting, supposing and marking

clue-dim = Atenuar esta pista
clue-hinted = Parte de la ayuda:
inspect-choose = Elige una pista para ver qué significa, o cualquier { $square } para ver las pistas que le afectan.
inspect-square =
    { $count ->
        [0] Ninguna pista afecta a { $name } todavía.
        [one] 1 pista afecta a { $name }. Elígela para ver qué significa.
       *[other] { $count } pistas afectan a { $name }. Elige una para ver qué significa.
    }
inspect-spent = Esta pista ya no tiene nada más que decir.
inspect-what-if =
    Con tus suposiciones: { $found } { $things }, { $open ->
        [0] sin casillas por decidir
       *[other] { $open } por decidir
    }.
what-if-begin = Toca una casilla oculta para suponer su estado, y otra vez para el contrario. Nada se comprueba ni cuenta.
what-if-count = Casillas supuestas: { $count }.
what-if-supposed = Suposición: { $name } es { $state }.
pencils = Marcas de lápiz
pencils-choose = Elige una casilla oculta para marcarla.
pencils-erase = Borrar las marcas
pencil-1 = Círculo amarillo
pencil-2 = Triángulo azul
pencil-3 = Cuadrado rosa
pencil-4 = Rombo blanco
square-marked = Marca: { $mark }.
square-supposed = Suposición: { $state }.
square-imagined = En este supuesto: { $state }.
square-pointed = Casilla señalada.
square-lit =
    { $lit ->
        [second] En el segundo grupo resaltado.
        [both] En los dos grupos resaltados.
       *[first] Casilla resaltada.
    }

## Counter-examples

counter-example-open = ¿Por qué?
counter-example-close = Volver
counter-example = No es el tablero real, pero cumple todas las pistas a la vista. Aquí { $name } es { $state }.

## Hints

hint-awaited = Pidiendo una ayuda al servidor. Aparecerá en cuanto quede contada.
hint-refused = El servidor no pudo dar una ayuda. No se contó nada. Inténtalo de nuevo en un momento.
hint-step = Ayuda { $step }/3
hint-clues =
    { $count ->
        [one] Esta pista basta para demostrar algo.
       *[other] Juntas, estas { $count } pistas demuestran algo.
    }
hint-square =
    { $count ->
        [one] ¿Qué te dice esta pista sobre { $name }?
       *[other] ¿Qué te dicen estas { $count } pistas sobre { $name }?
    }
hint-state = { $name } es { $state }.

## The reasons for a hint

why = Por qué
why-previous = Paso anterior
why-next = Paso siguiente
# Not shown: the locale whose rules join a list of names.
list-locale = es
why-many = esas { $count } casillas ocultas
where-board = en todo el tablero
where-corners = en las esquinas
where-edge = en el borde
where-interior = en el interior
where-row = en la fila { $row }
where-column = en la columna { $column }
where-neighbours = alrededor de { $name }
where-tag = del tipo “{ $tag }”
where-lit = en las { $count } casillas resaltadas
where-hidden = en { why-many }
# “Entre Ada y Bea” would mean the squares between them.
where-named =
    { $count ->
        [one] en la casilla de { $names }
       *[other] en las casillas de { $names }
    }
why-verdict =
    { $count ->
        [one] { $names } es { $state }
       *[other] { $names } son { $state }
    }
why-tally =
    { $op ->
        [none] no hay
        [odd] hay un número impar de
        [even] hay un número par de
        [ge] hay al menos { $n }
        [le] hay como máximo { $n }
       *[eq] hay exactamente { $n }
    } { $things } { $where }
why-needs =
    { $op ->
        [none] No puede haber
        [odd] Debe haber un número impar de
        [even] Debe haber un número par de
        [ge] Debe haber al menos { $n }
        [le] Puede haber como máximo { $n }
       *[eq] Debe haber exactamente { $n }
    } { $things } { $where }, y la cuenta { $open ->
        [0] terminó
       *[other] va
    } en { $found }.
why-open = Sin resolver: { $names }.
why-count =
    { $found ->
        [0] No hay
       *[other] Hay { $found }
    } { $things } { $where }{ $open ->
        [0] , y eso ya no cambia
       *[other] {" "}por ahora; con { $names }, la cuenta puede llegar a { $most }
    }.
why-known = Sabemos que { $outcome }.
why-known-many = Ya conocemos { $count } { $things } { $where }.
why-leaves = Eso significa que { $outcome }.
why-cancels =
    { $count ->
        [one] { $names } está en las dos cuentas, así que no influye.
       *[other] { $names } están en las dos cuentas, así que no influyen.
    }
why-no-others = Ninguna otra cuenta puede terminar en { $n }.
why-recall = Por el punto { $step }, { $outcome }.
why-recall-turned = El punto { $step } implica que { $outcome }.
why-again = Por esta pista, como antes, { $outcome }.
why-ends-at = Con eso, la cuenta { $where } termina en { $n }.
why-overlap = Los dos grupos solo se diferencian por { $names }.
why-trial = Si { $cause } fuera { $supposed }, por esta pista { $name } sería { $state }, y eso no encaja. Por lo tanto, { $outcome }.
why-beside =
    Mira justo { $direction ->
        [up] arriba
        [down] debajo
        [left] a la izquierda
       *[right] a la derecha
    } de cada { $square } que nombra la pista.
why-outright = La pista dice directamente que { $outcome }.
why-pair = { $name } es { $state }, así que { $outcome }.
why-backwards = Si { $cause } fuera { $supposed }, { $name } sería { $entailed }. Pero { $name } es { $state }, así que { $outcome }.
why-so = Por lo tanto, { $outcome }.
why-full = La cuenta ya llegó al límite, así que { $outcome }.
why-short =
    { $count ->
        [one] Todavía falta 1, así que { $outcome }.
       *[other] Todavía faltan { $count }, así que { $outcome }.
    }
why-parity-odd = Hay que sumar 1 para que la cuenta cuadre, así que { $outcome }.
why-parity-even = Sumar 1 arruinaría la cuenta, así que { $outcome }.
why-difference = Resta el grupo menor del mayor: el resultado es { $outer } − { $inner } = { $left } { $things } para { $names }. Por lo tanto, { $outcome }.
why-only-if =
    { $demand ->
        [more] La primera cuenta puede terminar siendo mayor
        [equal] Las dos cuentas pueden terminar iguales
        [so-many-connected] La cuenta cuadra con el grupo todo unido
        [connected] El grupo puede quedar todo unido
        [only] Las demás cuentas pueden evitar el { $n }
        [only_one] Exactamente una cuenta debe terminar en { $n }, y eso ocurre
       *[other] Todo eso puede cumplirse
    } solo si { $outcome }.
why-breaks =
    { $demand ->
        [more] La primera cuenta ya no puede ser mayor
        [equal] Las dos cuentas ya no pueden ser iguales
        [so-many-connected] La cuenta ya no puede cuadrar con el grupo todo unido
        [connected] El grupo ya no puede quedar todo unido
        [only] Otra cuenta terminaría en { $n }
        [only_one] No hay forma de que exactamente una cuenta termine en { $n }
       *[other] Eso es imposible
    }, así que esta pista no se cumpliría.
why-suppose = Supón que { $name } es { $state } y mira qué pasaría.
why-exhausts = Entonces, se complete como se complete el resto, alguna de estas pistas no se cumpliría.
why-therefore = Pero todas las pistas dicen la verdad, así que { $name } no puede ser { $wrong }. { $name } es { $state }.

## The tutorial

tutorial-title = Tutorial
tutorial-done = Ese es todo el juego: siempre hay algo que puedes demostrar, y una ayuda te enseña cómo.
lesson-step = { $step }/{ $steps }
lesson-true = Todas las pistas dicen la verdad. Lee abajo la pista de { $A1 }. Luego elige a { $B1 } en el tablero y responde “{ $answer }”.
lesson-count = Una pista nueva, cierta venga de quien venga. Las cuentas incluyen lo ya revelado. Entonces, ¿qué tiene que ser { $C1 }?
lesson-neighbours = Los vecinos incluyen las diagonales. { $C1 } habla de los suyos: elige su pista para verlos resaltados. Su cuenta ya está completa: ¿qué pasa con { $B2 }? ¿Y con { $C2 }?
lesson-guess = Las pistas aún no deciden nada sobre { $A2 }. Solo por esta vez, adivina: elige a { $A2 } y da cualquier respuesta.
lesson-refused = Solo vale una respuesta que las pistas demuestren. Hasta un acierto por suerte se rechaza. Presiona “{ counter-example-open }” para entenderlo.
lesson-counter-example = Aquí se cumplen todas las pistas, pero tu respuesta es incorrecta. Es decir, no estaba demostrada. Presiona “{ counter-example-close }” para seguir.
lesson-combine = Ahora junta dos pistas. Alrededor de { $B2 } hay 3 { $things }: { $B1 }, { $C1 } y 1 más en la columna A. ¿Qué queda para { $B3 }? ¿Y para { $C3 }?
lesson-last = Faltan solo 2. ¿No avanzas? “Ayuda” muestra las pistas, luego la casilla y luego el porqué. “{ tool-inspect }” lista las pistas que afectan a la casilla elegida.
`;export{e as default};