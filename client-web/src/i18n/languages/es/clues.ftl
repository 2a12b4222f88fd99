### Clues in Latin American Spanish. The messages and their variables are documented in ../en/clues.ftl.

## Small words.

article =
    { $gender ->
        [feminine] una
       *[masculine] un
    }
mixed =
    .gender = masculine
# "Y" becomes "e" before the sound of "i". Other messages keep "y" and "o" away from names.
couple =
    { $first } { $initial ->
        [I] e
       *[other]
            { $opening ->
                [Hi] e
                [Hy] e
                [Ym] e
                [Yv] e
               *[other] y
            }
    } { $second }
row = la fila{"\u00A0"}{ $row }
column = la columna{"\u00A0"}{ $column }
lies =
    { $number ->
        [one] está
       *[other] están
    }
is =
    { $number ->
        [one] es
       *[other] son
    }
neighbour =
    { $gender ->
        [feminine] vecina
       *[masculine] vecino
    }{ $number ->
        [one] {""}
       *[other] s
    }
# On its own, "vecinas" could be taken to mean only the women.
neighbour-noun =
    { $gender ->
        [feminine] { $noun } { neighbour }
       *[masculine] { neighbour }
    }
a-neighbours =
    { $a-gender ->
        [feminine] { $a-noun-other } vecinas
       *[masculine] vecinos
    }
# The plural ending, as in "los", "todos" and "ambos".
os =
    { $gender ->
        [feminine] as
       *[masculine] os
    }
set-os =
    { $set-gender ->
        [feminine] as
       *[masculine] os
    }
a-os =
    { $a-gender ->
        [feminine] as
       *[masculine] os
    }
b-os =
    { $b-gender ->
        [feminine] as
       *[masculine] os
    }
held-os =
    { $held-gender ->
        [feminine] as
       *[masculine] os
    }
set-o =
    { $set-gender ->
        [feminine] a
       *[masculine] o
    }
member-o =
    { $member-gender ->
        [feminine] a
       *[masculine] o
    }
set-el =
    { $set-gender ->
        [feminine] la
       *[masculine] el
    }
member-un =
    { $member-gender ->
        [feminine] una
       *[masculine] un
    }
set-none =
    { $set-gender ->
        [feminine] ninguna
       *[masculine] ningún
    }
held-none =
    { $held-gender ->
        [feminine] ninguna
       *[masculine] ningún
    }

## Sets of squares.

set =
    .any = { $noun } { $where }
    .having = { $noun } { $state } { $where }
    .literally = l{ os } { $noun } { $where }
set-board =
    .where = { -whole-board }
set-neighbours =
    .where = { neighbour } de { $name }
    .is = { is } { neighbour } de { $name }
    .any = { neighbour-noun } de { $name }
    .having =
        { $gender ->
            [feminine] { $noun } { $state } { neighbour }
           *[masculine] { neighbour } { $state }
        } de { $name }
    .literally = l{ os } { $noun } que tocan a { $name } por un lado o en diagonal
set-adjacent =
    .where = que { set-adjacent.is }
    .is =
        { $number ->
            [one] comparte
           *[other] comparten
        } un lado con { $name }
    .literally = l{ os } { $noun } que tocan a { $name } por un lado (no en diagonal)
set-row =
    .where = en { row }
    .is = { lies } en { row }
set-column =
    .where = en { column }
    .is = { lies } en { column }
set-corners =
    .where = en las esquinas
    .is =
        { $number ->
            [one] está en una esquina
           *[other] están en las esquinas
        }
    .literally = l{ os } { $noun } de las cuatro esquinas del tablero
set-edge =
    .where = en el borde
    .is = { lies } en el borde
    .literally = l{ os } { $noun } del borde del tablero (incluidas las esquinas)
set-interior =
    .where = en el interior
    .is = { lies } en el interior
    .literally = l{ os } { $noun } que no están en el borde del tablero
set-side =
    .where =
        { $direction ->
            [up] arriba de { $name } en { column }
            [down] debajo de { $name } en { column }
            [left] a la izquierda de { $name } en { row }
           *[right] a la derecha de { $name } en { row }
        }
    .is = { lies } { set-side.where }
    .literally = l{ os } { $noun } { $where } (a cualquier distancia)
set-between =
    .where = entre { $pair }
    .is = { lies } entre { $pair }
    .literally = l{ os } { $noun } en línea recta entre { $pair } (sin contar los extremos)
set-tag =
    .is =
        { $number ->
            [one] es { $article } { $noun }
           *[other] son { $noun }
        }
    .any = { $noun }
    .having = { $noun } { $state }
    .literally = l{ os } { $noun }

overlap =
    { $number ->
        [one] { $set-any-one } que { $b-is-one }
       *[other] { $set-any-other } que { $b-is-other }
    }
overlap-tag =
    { $number ->
        [one] { $set-any-one } { $b-where-one }
       *[other] { $set-any-other } { $b-where-other }
    }
overlap-adjacent-adjacent =
    { $number ->
        [one] { $set-any-one }
       *[other] { $set-any-other }
    } y otro con { $b-name }
overlap-neighbours-neighbours =
    { $number ->
        [one] { $set-noun-one } vecin{ set-o }
       *[other] { $set-noun-other } vecin{ set-os }
    } a la vez de { $set-name } y de { $b-name }

## What counted squares are or do.

in-state =
    { $number ->
        [one] es { $set-state-one }
       *[other] son { $set-state-other }
    }
beside =
    { lies } justo { $direction ->
        [up] debajo
        [down] arriba
        [left] a la derecha
       *[right] a la izquierda
    } de { $b-article } { $b-noun-one } { $b-state-one }

## Amounts.

bound =
    { $amount ->
        [at_least] al menos { $n }
        [at_most] como máximo { $n }
       *[exactly] exactamente { $n }
    }
so-many =
    { $amount ->
        [none] { set-none } { $set-any-one } { $does-one }
        [all] tod{ set-os } l{ set-os } { $set-any-other } { $does-other }
        [odd] hay un número impar de { $set-having-other }
        [even] hay un número par de { $set-having-other }
       *[other]
            { bound } { $n ->
                [1] { $set-any-one } { $does-one }
               *[other] { $set-any-other } { $does-other }
            }
    }
total =
    { $amount ->
        [none] No hay ningun{ set-o }
        [all] Son tod{ set-os }, sin excepción
        [odd] El total es impar: 1, 3, 5, etcétera
        [even] El total es par: 0, 2, 4, etcétera
        [at_least] El total es { $n } o más
        [at_most] El total es { $n } o menos, y puede ser 0
       *[exactly] El total es { $n }, ni más ni menos
    }

## Families.

family =
    .held = { $noun } { $state }
family-rows = fila
    .gender = feminine
    .literally = cada fila
family-columns = columna
    .gender = feminine
    .literally = cada columna
family-tags = tipo
    .gender = masculine
    .literally = cada tipo presente en el tablero
family-neighbourhoods = { $set-any-one }
    .literally = cada { $set-any-one } (estén donde estén)
    .held = { neighbour-noun } { $state }

holding =
    { $n ->
        [0] no tiene { held-none } { $held-one }
        [1] tiene { bound } { $held-one }
       *[other] tiene { bound } { $held-other }
    }
champion =
    { $kind ->
        [row] la fila{"\u00A0"}{ $set-row }
        [column] la columna{"\u00A0"}{ $set-column }
        [tag] l{ set-os } { $set-noun-other }
       *[neighbours] { $set-name }
    }
survey = Cuenta l{ held-os } { $held-other } de { $member-literally }.

## Statements.

clue-count = { so-many }.
meaning-count = Considera { $set-literally } y cuenta l{ set-os } que son { $set-state-other }. { total }.
clue-count-square = { $a-name } es { $a-state }.
meaning-count-square = { $a-name } es { $a-state }. Esto no dice nada de las demás casillas.

clue-overlap =
    { $amount ->
        [odd] De l{ set-os } { $set-any-other }, hay un número impar de { $set-state-other }
        [even] De l{ set-os } { $set-any-other }, hay un número par de { $set-state-other }
       *[other] { so-many }
    }.
meaning-overlap = Considera { $set-literally }. Quédate solo con l{ set-os } que también forman parte de { $b-literally } y cuenta l{ set-os } que son { $set-state-other }. { total }.

clue-beside = { so-many }.
meaning-beside = Considera { $set-literally }, sean lo que sean, y cuenta l{ set-os } que { $does-other }. { total }.

clue-share =
    Exactamente { $n } de l{ set-os } { $m } { $set-having-other } { $n ->
        [1] { $b-is-one }
       *[other] { $b-is-other }
    }.
clue-share-all =
    { $m ->
        [1] { set-el } únic{ set-o } { $set-having-one } { $b-is-one }.
       *[other] L{ set-os } { $m } únic{ set-os } { $set-having-other } { $b-is-other }.
    }
meaning-share = Considera { $set-literally } y cuenta l{ set-os } que son { $set-state-other }. El total es exactamente { $m }. De ese total, el número de l{ set-os } que también forman parte de { $b-literally } es exactamente { $n }.

# "Ada es una de los…" would set the name's gender against the noun's.
clue-one_of = { so-many }, incluyendo a { $a-name }.
meaning-one_of = { $a-name } es { $a-state }. Considera { $set-literally } y cuenta l{ set-os } que son { $set-state-other }, incluyendo a { $a-name }. { total }.

clue-compare =
    { $relation ->
        [more] Hay más { $a-having-other } que { $b-having-other }.
       *[as_many] Hay exactamente tant{ a-os } { $a-having-other } como { $b-having-other }.
    }
clue-compare-within =
    { $relation ->
        [more] De l{ a-os } { $a-any-other }, hay más { $a-state-other } que { $b-state-other }.
       *[as_many] De l{ a-os } { $a-any-other }, hay exactamente tant{ a-os } { $a-state-other } como { $b-state-other }.
    }
clue-compare-neighbours =
    { $relation ->
        [more] { $a-name } tiene más { a-neighbours } { $a-state-other } que { $b-name }.
       *[as_many] { $a-name } tiene el mismo número de { a-neighbours } { $a-state-other } que { $b-name }.
    }
clue-compare-row =
    { $relation ->
        [more] La fila { $a-row } tiene más { $a-noun-other } { $a-state-other } que la fila{"\u00A0"}{ $b-row }.
       *[as_many] Las filas { $a-row } y { $b-row } tienen el mismo número de { $a-noun-other } { $a-state-other }.
    }
clue-compare-column =
    { $relation ->
        [more] La columna { $a-column } tiene más { $a-noun-other } { $a-state-other } que la columna{"\u00A0"}{ $b-column }.
       *[as_many] Las columnas { $a-column } y { $b-column } tienen el mismo número de { $a-noun-other } { $a-state-other }.
    }
meaning-compare =
    Considera { $a-literally } y cuenta l{ a-os } que son { $a-state-other }. Luego considera { $b-literally } y cuenta l{ b-os } que son { $b-state-other }. { $relation ->
        [more] El primer total es mayor que el segundo, que puede ser 0.
       *[as_many] Los dos totales son iguales, y pueden ser 0.
    }

clue-implies = Si { $a-name } es { $a-state }, entonces { $b-name } es { $b-state }.
meaning-implies = Solo se descarta una cosa: que { $a-name } sea { $a-state } sin que { $b-name } sea { $b-state }. Si { $a-name } no es { $a-state }, esto no dice nada de { $b-name }.

clue-exactly_one = O bien { $a-name } es { $a-state }, o bien { $b-name } es { $b-state }, pero no amb{ os }.
meaning-exactly_one = Hay dos posibilidades: o bien { $a-name } es { $a-state } mientras que { $b-name } es { $not-b-state }, o bien { $a-name } es { $not-a-state } mientras que { $b-name } es { $b-state }.
clue-alike = { $pair } son amb{ os } { $both-0 } o amb{ os } { $both-1 }.
meaning-alike = Hay dos posibilidades: o bien { $a-name } es { $a-state } y también lo es { $b-name }, o bien { $a-name } es { $not-a-state } y también lo es { $b-name }.
# In "uno es…, el otro es…", the gender would seem to say which of a mixed pair is which.
clue-different = { $pair } no son ni amb{ os } { $both-0 } ni amb{ os } { $both-1 }.
meaning-different = { meaning-exactly_one }

steps =
    { $n ->
        [1] 1 paso
       *[other] { $n } pasos
    }
clue-nearest = Sin contar a { $name }, { set-el } { $set-noun-one } { $set-state-one } más cercan{ set-o } está a { steps } de { $name }.
meaning-nearest = Un paso va hacia arriba, abajo, la izquierda o la derecha. Hay al menos { $set-article } { $set-noun-one } { $set-state-one } a exactamente { steps } de { $name }, y ningun{ set-o } más cerca. Esto no dice nada de { $name }.

clue-connected = L{ set-os } { $set-having-other } (1 o más) forman una sola línea continua.
clue-connected-board = L{ set-os } { $set-having-other } (1 o más) están tod{ set-os } conectad{ set-os } por los lados.
clue-connected-both = Exactamente 2 { $set-any-other } son { $set-state-other }, y l{ set-os } dos comparten un lado.
meaning-connected = Considera { $set-literally }. Al menos un{ set-o } es { $set-state-one }. Si hay más, forman un solo grupo, unido por los lados y sin huecos.
meaning-connected-both = Considera { $set-literally }. Hay dos { $set-state-other }, ni más ni menos, y es{ set-os } dos se tocan por un lado.

clue-most = { champion } tiene más { $held-other } que cualquier otr{ member-o } { $member }.
clue-most-tag = Hay más { $set-having-other } que { $held-other } de cada uno de los demás tipos.
meaning-most = { survey } El total de { champion } es el mayor, sin empate.

clue-only = { champion } es la única { $member } que { holding }.
clue-only-neighbours = Solo { champion } { holding }.
clue-only-tag = { champion } son el único tipo que { holding }.
meaning-only = { survey } El total de { champion } es { $n }, y ninguno de los demás totales es { $n }.

clue-only_one = Hay exactamente { member-un } { $member } que { holding }.
meaning-only_one = { survey } Uno de los totales es { $n }, y ningún otro lo es. La pista no dice cuál.

clue-each = Cada { $member } { holding }.
meaning-each = { survey } Cada uno de los totales es { bound }.

## The glossary.

term-neighbours = Vecinos
    .definition = Las casillas que rodean a otra, hasta ocho, incluidas las diagonales. Ninguna casilla es vecina de sí misma.
term-adjacent = Compartir un lado
    .definition = Estar justo arriba, debajo, a la izquierda o a la derecha. Las diagonales no cuentan.
term-row = Fila
    .definition = Una línea horizontal de casillas. Las filas se numeran de arriba abajo.
term-column = Columna
    .definition = Una línea vertical de casillas. Las columnas llevan letras de izquierda a derecha.
term-corners = Esquinas
    .definition = Las cuatro casillas de las esquinas del tablero.
term-edge = Borde
    .definition = Las casillas exteriores del tablero, incluidas las esquinas.
term-interior = Interior
    .definition = Todas las casillas que no están en el borde.
term-side = Arriba, debajo, a la izquierda, a la derecha
    .definition = Todas las casillas de ese lado, según ves el tablero, en la misma columna o fila.
term-between = Entre
    .definition = Las casillas que separan a otras dos de una misma fila o columna. Esas dos no cuentan.
term-tag = Tipo
    .definition = Lo que dice la etiqueta de una casilla. Solo cuentan los tipos presentes en este tablero.
term-beside = Justo
    .definition = En la casilla siguiente en esa dirección, según ves el tablero.
term-share = El único, los 2 únicos, 2 de los 3
    .definition = Cada expresión también da el total: “el único” es exactamente 1, “los 2” es exactamente 2 y “los 3” es exactamente 3.
term-one_of = Incluyendo a
    .definition = La casilla nombrada tiene esa cualidad y ya está incluida en el número.
term-implies = Si … entonces
    .definition = No dice nada cuando la primera parte no se cumple, y no funciona al revés.
term-nearest = Paso
    .definition = Avanzar una casilla hacia arriba, abajo, la izquierda o la derecha; una diagonal lleva dos. Puede haber empate entre las casillas más cercanas.
term-connected = Línea continua, conectados
    .definition = Unidos por los lados, nunca en diagonal, sin huecos. Una casilla sola también cuenta.
term-most = Más que cualquier otro
    .definition = Más que cada uno de los demás, tomados de uno en uno. Un empate no vale.
term-more = Más
    .definition = Estrictamente más. El número menor puede ser 0.
term-as_many = Tantos como, el mismo número
    .definition = Exactamente igual. Los dos números pueden ser 0.
term-at_most = Como máximo
    .definition = Ese número o menos, quizá ninguno.
term-at_least = Al menos
    .definition = Ese número o más.
term-all = Todos
    .definition = Todos, sin excepción, y hay al menos uno.
term-odd = Impar
    .definition = 1, 3, 5, etcétera; por lo tanto, al menos uno.
term-even = Par
    .definition = 0, 2, 4, etcétera. El cero es par.
