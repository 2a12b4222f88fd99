var e=`### Clues in Latin American Spanish. The messages and their variables are documented in ../en/clues.ftl.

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
row = la fila{"\\u00A0"}{ $row }
column = la columna{"\\u00A0"}{ $column }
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
# Masculine for everyone, since "vecinas" could be taken to mean only the women.
neighbour = vecino{ s }
    .gender = masculine
# Endings, as in "los", "todas" and "única".
s =
    { $number ->
        [one] {""}
       *[other] s
    }
o =
    { $gender ->
        [feminine] a
       *[masculine] o
    }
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
set-o =
    { $set-gender ->
        [feminine] a
       *[masculine] o
    }
having-o =
    { $set-having-gender ->
        [feminine] a
       *[masculine] o
    }
a-having-os =
    { $a-having-gender ->
        [feminine] as
       *[masculine] os
    }
neighbour-os =
    { $set-neighbour-gender ->
        [feminine] as
       *[masculine] os
    }
member-o =
    { $member-gender ->
        [feminine] a
       *[masculine] o
    }
having-el =
    { $set-having-gender ->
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
having-none =
    { $set-having-gender ->
        [feminine] ninguna
       *[masculine] ningún
    }

## One square.

person-third =
    .subject = { $name }
    .object = { $name }
    .is = { $name } es
person-first =
    .subject = yo
    .object = mí
    .is = soy
with =
    { $person ->
        [first] conmigo
       *[third] con { $name }
    }
b-with =
    { $b-person ->
        [first] conmigo
       *[third] con { $b-name }
    }
pair-have =
    { $pair } { $pair-person ->
        [first] tenemos
       *[third] tienen
    }

## Sets of squares.

set =
    .any = { $noun } { $where }
    .having = { $state-noun } { $where }
    .has = hay
    .lacks = no hay
    .held = { $state-noun } { $where }
    .literally = l{ os } { $noun } { $where }
set-board =
    .where = en total
    .is = { lies } { -whole-board }
    .any = { $noun }
    .literally = l{ os } { $noun } { -whole-board }
set-neighbours =
    .where =
        { $person ->
            [first] a mi alrededor
           *[third] alrededor de { $name }
        }
    .is =
        { $person ->
            [first] { is } mi{ s } vecin{ o }{ s }
           *[third] { is } vecin{ o }{ s } de { $name }
        }
    .has =
        { $person ->
            [first] tengo
           *[third] { $name } tiene
        }
    .lacks =
        { $person ->
            [first] no tengo
           *[third] { $name } no tiene
        }
    .held = { $neighbour } { $neighbour-state }
    .literally = l{ os } { $noun } que tocan a { $name } por un lado o en diagonal
set-adjacent =
    .where = que { set-adjacent.is }
    .is =
        { $number ->
            [one] comparte
           *[other] comparten
        } lado { with }
    .literally = l{ os } { $noun } que tocan a { $name } por un lado (no en diagonal)
set-row =
    .where = en { row }
    .is = { lies } en { row }
    .any = { $noun } de { row }
    .having = { $state-noun } de { row }
    .has = { row } tiene
    .lacks = { row } no tiene
    .held = { $state-noun }
set-column =
    .where = en { column }
    .is = { lies } en { column }
    .any = { $noun } de { column }
    .having = { $state-noun } de { column }
    .has = { column } tiene
    .lacks = { column } no tiene
    .held = { $state-noun }
set-corners =
    .where = en las esquinas
    .is =
        { $number ->
            [one] está en una esquina
           *[other] están en las esquinas
        }
    .literally = l{ os } { $noun } de las cuatro esquinas del tablero
    .any = { $noun } de las esquinas
set-edge =
    .where = en el borde
    .is = { lies } en el borde
    .literally = l{ os } { $noun } del borde del tablero (incluidas las esquinas)
    .any = { $noun } del borde
set-interior =
    .where = en el interior
    .is = { lies } en el interior
    .literally = l{ os } { $noun } que no están en el borde del tablero
    .any = { $noun } del interior
# “a mi izquierda” could be the speaker’s own left, which is the player’s right.
set-side =
    .where =
        { $direction ->
            [up] arriba de { $object }
            [down] debajo de { $object }
            [left]
                { $person ->
                    [first] a la izquierda de mi casilla
                   *[third] a la izquierda de { $name }
                }
           *[right]
                { $person ->
                    [first] a la derecha de mi casilla
                   *[third] a la derecha de { $name }
                }
        }
    .is = { lies } { set-side.where }
    .literally =
        l{ os } { $noun } { $where } en { $direction ->
            [up] { column }
            [down] { column }
           *[other] { row }
        } (a cualquier distancia)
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
    .held = { $noun } { $state }

## Amounts.

bound =
    { $amount ->
        [at_least] al menos { $n }
        [at_most] como máximo { $n }
       *[exactly] exactamente { $n }
    }
so-many =
    { $amount ->
        [odd] un número impar de
        [even] un número par de
       *[other] { bound }
    }
count =
    { $amount ->
        [none] { $set-lacks }
       *[other] { $set-has } { so-many }
    } { $set-held }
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
    .held = { $state-noun }
    .held-literally = { $noun } { $state }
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
    .held = { $neighbour } { $neighbour-state }
    .held-literally = { family-neighbourhoods.held }

holding =
    { $amount ->
        [none] no tiene
       *[other] tiene { so-many }
    } { $held }
champion =
    { $kind ->
        [row] la fila{"\\u00A0"}{ $set-row }
        [column] la columna{"\\u00A0"}{ $set-column }
        [tag] l{ set-os } { $set-noun-other }
       *[neighbours] { $set-name }
    }
survey = Mira el número de { $held-literally } de { $member-literally }.

## Statements.

all-neighbours =
    Tod{ neighbour-os } { $set-person ->
        [first] mis { $set-neighbour-other }
       *[third] l{ neighbour-os } { $set-neighbour-other } de { $set-name }
    }

clue-count = { count }.
clue-count-adjacent =
    { $amount ->
        [none] { having-none } { $set-state-noun-one } { $set-is-one }
        [odd] { so-many } { $set-state-noun } { $set-is-one }
        [even] { so-many } { $set-state-noun } { $set-is-one }
       *[other] { so-many } { $set-state-noun } { $set-is }
    }.
clue-count-all = Tod{ set-os } l{ set-os } { $set-any } son { $set-state }.
clue-count-all-neighbours = { all-neighbours } son { $set-neighbour-state }.
meaning-count = Considera { $set-literally } y cuenta l{ set-os } que son { $set-state-other }. { total }.
clue-count-square = { $a-name-is } { $a-state }.
meaning-count-square = { $a-name } es { $a-state }. Esto no dice nada de las demás casillas.

# "No hay… que" would need the subjunctive.
clue-overlap =
    { $amount ->
        [none] { set-none } { $set-any-one } que { $b-is-one } es { $set-state-one }
       *[other] { count } que { $b-is }
    }.
clue-overlap-tag =
    { $b-kind ->
        [adjacent] { clue-overlap }
       *[other] { count } { $b-where }.
    }
clue-overlap-neighbours = { clue-overlap-tag }
clue-overlap-row = { clue-overlap-tag }
clue-overlap-column = { clue-overlap-tag }
clue-overlap-neighbours-neighbours =
    { $amount ->
        [none]
            { $pair } no { $pair-person ->
                [first] tenemos
               *[third] tienen
            }
       *[other] { pair-have } { so-many }
    } { $set-held } en común.
clue-overlap-adjacent-adjacent =
    { $amount ->
        [none] { having-none } { $set-state-noun-one } { $set-is-one }
       *[other] { count }
    } y también { b-with }.
clue-overlap-all = Tod{ set-os } l{ set-os } { $set-any } que { $b-is } son { $set-state }.
clue-overlap-all-tag = Tod{ set-os } l{ set-os } { $set-any } { $b-where } son { $set-state }.
clue-overlap-all-neighbours = { all-neighbours } { $b-where } son { $set-neighbour-state }.
clue-overlap-all-neighbours-neighbours = { pair-have } en común solo { $set-held }.
clue-overlap-all-adjacent-adjacent = Tod{ set-os } l{ set-os } { $set-any } y también { b-with } son { $set-state }.
meaning-overlap = Considera { $set-literally }. Quédate solo con l{ set-os } que también forman parte de { $b-literally } y cuenta l{ set-os } que son { $set-state-other }. { total }.

beside =
    justo { $direction ->
        [up] debajo
        [down] arriba
        [left] a la derecha
       *[right] a la izquierda
    } de
clue-beside =
    { $amount ->
        [none] { set-none } { $set-any-one } está
       *[other] { so-many } { $set-any } { lies }
    } { beside } { $b-state-noun-article } { $b-state-noun-one }.
meaning-beside = Considera { $set-literally }, sean lo que sean, y cuenta l{ set-os } que están { beside } { $b-article } { $b-noun-one } { $b-state-one }. { total }.

clue-share = Solo { $n } de l{ having-o }s { $m } { $set-having-other } { $b-is }.
# "Es vecina de" agrees with the state's noun, and not with "vecinos".
clue-share-neighbours =
    { $b-kind ->
        [neighbours] { clue-share }
       *[other]
            Solo { $n } de { $set-person ->
                [first] mis { $m } { $set-held-other }
               *[third] l{ neighbour-os } { $m } { $set-held-other } de { $set-name }
            } { $b-is }.
    }
clue-share-all =
    { $m ->
        [1] { having-el } únic{ having-o }
       *[other] L{ having-o }s { $m } únic{ having-o }s
    } { $set-having } { $b-is }.
meaning-share = Considera { $set-literally } y cuenta l{ set-os } que son { $set-state-other }. El total es exactamente { $m }. De ese total, el número de l{ set-os } que también forman parte de { $b-literally } es exactamente { $n }.

# "Ada es una de los…" would set the name's gender against the noun's.
clue-one_of =
    { count }, { $a-person ->
        [first] incluyéndome
       *[third] incluyendo a { $a-name }
    }.
meaning-one_of = { $a-name } es { $a-state }. Considera { $set-literally } y cuenta l{ set-os } que son { $set-state-other }, incluyendo a { $a-name }. { total }.

more =
    { $relation ->
        [more] más
       *[as_many] tant{ a-having-os }
    }
than =
    { $relation ->
        [more] que
       *[as_many] como
    }
a-side =
    { $a-kind ->
        [tag]
            { $b-kind ->
                [tag] { $a-having-other }
               *[other] { $a-having-other } { set-board.where }
            }
       *[other] { $a-state-noun-other } { $a-where-other }
    }
b-side =
    { $b-kind ->
        [tag]
            { $a-kind ->
                [tag] { $b-having-other }
               *[other] { $b-having-other } { set-board.where }
            }
       *[other] { $b-state-noun-other } { $b-where-other }
    }
clue-compare = Hay { more } { a-side } { than } { b-side }.
clue-compare-places =
    { $b-kind ->
        [adjacent] { clue-compare }
       *[other] Hay { more } { a-side } { than } { $b-where-other }.
    }
clue-compare-within = Hay { more } { $a-state-noun-other } { than } { b-side }.
clue-compare-within-row = { $a-has-other } { more } { $a-held-other } { than } { $b-held-other }.
clue-compare-within-column = { clue-compare-within-row }
clue-compare-within-tag = Hay { more } { $a-having-other } { than } { $b-state-other }.
clue-compare-adjacent = Hay { more } { $a-having-other } { than } { b-with }.
clue-compare-neighbours =
    { $relation ->
        [more] { $a-has-other } más { $a-held-other } que { $b-name }.
       *[as_many] { pair-have } igual número de { $a-held-other }.
    }
clue-compare-row = { $a-has-other } { more } { $a-held-other } { than } la fila{"\\u00A0"}{ $b-row }.
clue-compare-column = { $a-has-other } { more } { $a-held-other } { than } la { $b-column }.
meaning-compare =
    Considera { $a-literally } y cuenta l{ a-os } que son { $a-state-other }. Luego considera { $b-literally } y cuenta l{ b-os } que son { $b-state-other }. { $relation ->
        [more] El primer total es mayor que el segundo, que puede ser 0.
       *[as_many] Los dos totales son iguales, y pueden ser 0.
    }

clue-implies = Si { $a-name-is } { $a-state }, entonces { $b-name-is } { $b-state }.
meaning-implies = Solo se descarta una cosa: que { $a-name } sea { $a-state } sin que { $b-name } sea { $b-state }. Si { $a-name } no es { $a-state }, esto no dice nada de { $b-name }.

clue-exactly_one =
    O bien { $a-name } es { $a-state } o lo { $b-person ->
        [first] soy
       *[third] es
    } { $b-name }, pero no amb{ os }.
meaning-exactly_one = Hay dos posibilidades: o bien { $a-name } es { $a-state } mientras que { $b-name } es { $not-b-state }, o bien { $a-name } es { $not-a-state } mientras que { $b-name } es { $b-state }.
clue-alike =
    { $pair } { $pair-person ->
        [first] somos
       *[third] son
    } amb{ os } { $both-0 } o amb{ os } { $both-1 }.
meaning-alike = Hay dos posibilidades: o bien { $a-name } es { $a-state } y también lo es { $b-name }, o bien { $a-name } es { $not-a-state } y también lo es { $b-name }.
# In "uno es…, el otro es…", the gender would seem to say which of a mixed pair is which.
clue-different =
    { $pair } { $pair-person ->
        [first] sumamos
       *[third] suman
    } 1 { $noun-0 } y 1 { $noun-1 }.
meaning-different = { meaning-exactly_one }

steps =
    { $n ->
        [1] 1 paso
       *[other] { $n } pasos
    }
clue-nearest =
    { $person ->
        [first] Sin contarme
       *[third] Sin contar a { $name }
    }, { having-el } { $set-state-noun-one } más cercan{ having-o } está a { steps } de { $object }.
meaning-nearest = Un paso va hacia arriba, abajo, la izquierda o la derecha. Hay al menos { $set-article } { $set-noun-one } { $set-state-one } a exactamente { steps } de { $name }, y ningun{ set-o } más cerca. Esto no dice nada de { $name }.

clue-connected = { $set-has-other } un{ having-o } o más { $set-held-other }, tod{ having-o }s unid{ having-o }s.
clue-connected-board = Hay un{ having-o } o más { $set-state-noun-other }, tod{ having-o }s unid{ having-o }s.
clue-connected-both = L{ having-o }s 2 únic{ having-o }s { $set-having-other } comparten lado.
meaning-connected = Considera { $set-literally }. Al menos un{ set-o } es { $set-state-one }. Si hay más, forman un solo grupo, unido por los lados y sin huecos.
meaning-connected-both = Considera { $set-literally }. Hay dos { $set-state-other }, ni más ni menos, y es{ set-os } dos se tocan por un lado.

clue-most = { $set-has-other } más { $held-other } que cualquier otr{ member-o }.
clue-most-neighbours = { $set-has-other } más { $held-other } que nadie.
clue-most-tag = { champion } incluyen más { $held-other } que cualquier otro tipo.
meaning-most = { survey } El total de { champion } es el mayor, sin empate.

clue-only = Solo { count }.
clue-only-neighbours =
    { $set-person ->
        [first] Solo yo { count }.
       *[third] { clue-only }
    }
clue-only-tag =
    { champion } son el único tipo { $amount ->
        [none] sin
       *[other] con { so-many }
    } { $held }.
meaning-only = { survey } El total de { champion } es { $n }, y ninguno de los demás totales es { $n }.

clue-only_one = Solo { member-un } { $member } { holding }.
meaning-only_one = { survey } Uno de los totales es { $n }, y ningún otro lo es. La pista no dice cuál.

clue-each = Cada { $member } { holding }.
meaning-each = { survey } Cada uno de los totales es { bound }.

## The glossary.

term-neighbours = Vecinos
    .definition = Las casillas que rodean a otra, hasta ocho, incluidas las diagonales. Ninguna casilla es vecina de sí misma. “Alrededor” significa lo mismo.
term-adjacent = Compartir lado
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
    .definition = Todas las casillas de ese lado, según ves el tablero, pero solo en la misma columna o fila.
term-between = Entre
    .definition = Las casillas que separan a otras dos de una misma fila o columna. Esas dos no cuentan.
term-tag = Tipo
    .definition = Lo que dice la etiqueta de una casilla. Solo cuentan los tipos presentes en este tablero.
term-beside = Justo
    .definition = En la casilla siguiente en esa dirección, según ves el tablero.
term-share = El único, los 2 únicos, 2 de los 3
    .definition = Cada expresión también da el total: “el único” es exactamente 1, “los 2” es exactamente 2 y “los 3” es exactamente 3. “Solo 2” es exactamente 2.
term-one_of = Incluyendo a
    .definition = La casilla nombrada tiene esa cualidad y ya está incluida en el número.
term-implies = Si … entonces
    .definition = No dice nada cuando la primera parte no se cumple, y no funciona al revés.
term-nearest = Paso
    .definition = Avanzar una casilla hacia arriba, abajo, la izquierda o la derecha; una diagonal lleva dos. Puede haber empate entre las casillas más cercanas.
term-connected = Unidos
    .definition = Conectados por los lados, nunca en diagonal, sin huecos. Una casilla sola también cuenta.
term-most = Más que cualquier otro
    .definition = Más que cada uno de los demás, tomados de uno en uno. Un empate no vale.
term-more = Más
    .definition = Estrictamente más. El número menor puede ser 0.
term-as_many = Tantos como, igual número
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

term-states = { $first-noun }, { $second-noun }
    .definition = En una pista, “{ $first-noun }” quiere decir { $squares } { $first }, y “{ $second-noun }”, { $squares } { $second }.
term-speaker = Yo, mí, mis
    .definition = La casilla que dio la pista.

## In place of a theme's, on a board whose maker has their own words for the states. $state agrees with $square.

own-noun = { $square } { $state }
own-prompt = Lee las pistas y elige una casilla que quede demostrada en un sentido o en el otro.
own-solved = Ya se sabe todo de todos.
`;export{e as default};