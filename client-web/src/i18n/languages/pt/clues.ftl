### Clues in Brazilian Portuguese. The messages and their variables are documented in ../en/clues.ftl.

## Small words.

article =
    { $gender ->
        [feminine] uma
       *[masculine] um
    }
mixed =
    .gender = masculine
couple = { $first } e { $second }
row = linha{"\u00A0"}{ $row }
column = coluna{"\u00A0"}{ $column }
lies =
    { $number ->
        [one] está
       *[other] estão
    }
is =
    { $number ->
        [one] é
       *[other] são
    }
neighbour =
    { $gender ->
        [feminine] vizinha
       *[masculine] vizinho
    }{ $number ->
        [one] {""}
       *[other] s
    }
# On its own, "vizinhas" could be taken to mean only the women.
neighbour-noun =
    { $gender ->
        [feminine] { $noun } { neighbour }
       *[masculine] { neighbour }
    }
a-neighbours =
    { $a-gender ->
        [feminine] { $a-noun-other } vizinhas
       *[masculine] vizinhos
    }
# The plural article, which is also the ending of "todos", "dos" and "ambos".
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
set-um =
    { $set-gender ->
        [feminine] uma
       *[masculine] um
    }
set-dois =
    { $set-gender ->
        [feminine] duas
       *[masculine] dois
    }
member-um =
    { $member-gender ->
        [feminine] uma
       *[masculine] um
    }
held-um =
    { $held-gender ->
        [feminine] uma
       *[masculine] um
    }

## Sets of squares.

set =
    .any = { $noun } { $where }
    .having = { $noun } { $state } { $where }
    .literally = { os } { $noun } { $where }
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
    .literally = { os } { $noun } que tocam { $name } por um lado ou na diagonal
set-adjacent =
    .where = que { set-adjacent.is }
    .is =
        { $number ->
            [one] compartilha
           *[other] compartilham
        } um lado com { $name }
    .literally = { os } { $noun } que tocam { $name } por um lado (não na diagonal)
set-row =
    .where = na { row }
    .is = { lies } na { row }
set-column =
    .where = na { column }
    .is = { lies } na { column }
set-corners =
    .where = nos cantos
    .is =
        { $number ->
            [one] está em um canto
           *[other] estão nos cantos
        }
    .literally = { os } { $noun } nos quatro cantos do tabuleiro
set-edge =
    .where = na borda
    .is = { lies } na borda
    .literally = { os } { $noun } na borda do tabuleiro (incluindo os cantos)
set-interior =
    .where = no interior
    .is = { lies } no interior
    .literally = { os } { $noun } que não estão na borda do tabuleiro
set-side =
    .where =
        { $direction ->
            [up] acima de { $name } na { column }
            [down] abaixo de { $name } na { column }
            [left] à esquerda de { $name } na { row }
           *[right] à direita de { $name } na { row }
        }
    .is = { lies } { set-side.where }
    .literally = { os } { $noun } { $where } (a qualquer distância)
set-between =
    .where = entre { $pair }
    .is = { lies } entre { $pair }
    .literally = { os } { $noun } em linha reta entre { $pair } (sem contar as pontas)
set-tag =
    .is =
        { $number ->
            [one] é { $article } { $noun }
           *[other] são { $noun }
        }
    .any = { $noun }
    .having = { $noun } { $state }
    .literally = { os } { $noun }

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
    } e outro com { $b-name }
overlap-neighbours-neighbours =
    { $number ->
        [one] { $set-noun-one } vizinh{ set-o }
       *[other] { $set-noun-other } vizinh{ set-os }
    } ao mesmo tempo de { $set-name } e de { $b-name }

## What counted squares are or do.

in-state =
    { $number ->
        [one] é { $set-state-one }
       *[other] são { $set-state-other }
    }
beside =
    { lies } imediatamente { $direction ->
        [up] abaixo
        [down] acima
        [left] à direita
       *[right] à esquerda
    } de { $b-article } { $b-noun-one } { $b-state-one }

## Amounts.

bound =
    { $amount ->
        [at_least] pelo menos { $n }
        [at_most] no máximo { $n }
       *[exactly] exatamente { $n }
    }
so-many =
    { $amount ->
        [none] nenh{ set-um } { $set-any-one } { $does-one }
        [all] tod{ set-os } { set-os } { $set-any-other } { $does-other }
        [odd] há um número ímpar de { $set-having-other }
        [even] há um número par de { $set-having-other }
       *[other]
            { bound } { $n ->
                [1] { $set-any-one } { $does-one }
               *[other] { $set-any-other } { $does-other }
            }
    }
total =
    { $amount ->
        [none] Não há nenh{ set-um }
        [all] São tod{ set-os }, sem exceção
        [odd] O total é ímpar: 1, 3, 5 e assim por diante
        [even] O total é par: 0, 2, 4 e assim por diante
        [at_least] O total é { $n } ou mais
        [at_most] O total é { $n } ou menos, e pode ser 0
       *[exactly] O total é { $n }, nem mais nem menos
    }

## Families.

family =
    .held = { $noun } { $state }
family-rows = linha
    .gender = feminine
    .literally = cada linha
family-columns = coluna
    .gender = feminine
    .literally = cada coluna
family-tags = tipo
    .gender = masculine
    .literally = cada tipo presente no tabuleiro
family-neighbourhoods = { $set-any-one }
    .literally = cada { $set-any-one } (estejam onde estiverem)
    .held = { neighbour-noun } { $state }

holding =
    { $n ->
        [0] não tem nenh{ held-um } { $held-one }
        [1] tem { bound } { $held-one }
       *[other] tem { bound } { $held-other }
    }
champion =
    { $kind ->
        [row] a linha{"\u00A0"}{ $set-row }
        [column] a coluna{"\u00A0"}{ $set-column }
        [tag] { set-os } { $set-noun-other }
       *[neighbours] { $set-name }
    }
survey = Conte { held-os } { $held-other } de { $member-literally }.

## Statements.

clue-count = { so-many }.
meaning-count = Considere { $set-literally } e conte { set-os } que são { $set-state-other }. { total }.
clue-count-square = { $a-name } é { $a-state }.
meaning-count-square = { $a-name } é { $a-state }. Isso não diz nada sobre as outras casas.

clue-overlap =
    { $amount ->
        [odd] Dentre { set-os } { $set-any-other }, há um número ímpar de { $set-state-other }
        [even] Dentre { set-os } { $set-any-other }, há um número par de { $set-state-other }
       *[other] { so-many }
    }.
meaning-overlap = Considere { $set-literally }. Fique só com { set-os } que também fazem parte d{ $b-literally } e conte { set-os } que são { $set-state-other }. { total }.

clue-beside = { so-many }.
meaning-beside = Considere { $set-literally }, sejam o que forem, e conte { set-os } que { $does-other }. { total }.

clue-share =
    Exatamente { $n } d{ set-os } { $m } { $set-having-other } { $n ->
        [1] { $b-is-one }
       *[other] { $b-is-other }
    }.
clue-share-all =
    { $m ->
        [1] { set-o } únic{ set-o } { $set-having-one } { $b-is-one }.
        [2] { set-os } { set-dois } únic{ set-os } { $set-having-other } { $b-is-other }.
       *[other] { set-os } { $m } únic{ set-os } { $set-having-other } { $b-is-other }.
    }
meaning-share = Considere { $set-literally } e conte { set-os } que são { $set-state-other }. O total é exatamente { $m }. Desse total, o número d{ set-os } que também fazem parte d{ $b-literally } é exatamente { $n }.

# "Ada é uma dos…" would set the name's gender against the noun's.
clue-one_of = { so-many }, incluindo { $a-name }.
meaning-one_of = { $a-name } é { $a-state }. Considere { $set-literally } e conte { set-os } que são { $set-state-other }, incluindo { $a-name }. { total }.

clue-compare =
    { $relation ->
        [more] Há mais { $a-having-other } do que { $b-having-other }.
       *[as_many] Há exatamente tant{ a-os } { $a-having-other } quanto { $b-having-other }.
    }
clue-compare-within =
    { $relation ->
        [more] Dentre { a-os } { $a-any-other }, há mais { $a-state-other } do que { $b-state-other }.
       *[as_many] Dentre { a-os } { $a-any-other }, há o mesmo número de { $a-state-other } e de { $b-state-other }.
    }
clue-compare-neighbours =
    { $relation ->
        [more] { $a-name } tem mais { a-neighbours } { $a-state-other } do que { $b-name }.
       *[as_many] { $a-name } e { $b-name } têm o mesmo número de { a-neighbours } { $a-state-other }.
    }
clue-compare-row =
    { $relation ->
        [more] A linha { $a-row } tem mais { $a-noun-other } { $a-state-other } do que a linha{"\u00A0"}{ $b-row }.
       *[as_many] As linhas { $a-row } e { $b-row } têm o mesmo número de { $a-noun-other } { $a-state-other }.
    }
clue-compare-column =
    { $relation ->
        [more] A coluna { $a-column } tem mais { $a-noun-other } { $a-state-other } do que a coluna{"\u00A0"}{ $b-column }.
       *[as_many] As colunas { $a-column } e { $b-column } têm o mesmo número de { $a-noun-other } { $a-state-other }.
    }
meaning-compare =
    Considere { $a-literally } e conte { a-os } que são { $a-state-other }. Depois considere { $b-literally } e conte { b-os } que são { $b-state-other }. { $relation ->
        [more] O primeiro total é maior que o segundo, que pode ser 0.
       *[as_many] Os dois totais são iguais, e podem ser 0.
    }

clue-implies = Se { $a-name } é { $a-state }, então { $b-name } é { $b-state }.
meaning-implies = Só uma coisa fica descartada: que { $a-name } seja { $a-state } sem que { $b-name } seja { $b-state }. Se { $a-name } não é { $a-state }, isso não diz nada sobre { $b-name }.

clue-exactly_one = Ou { $a-name } é { $a-state } ou { $b-name } é { $b-state }, mas não amb{ os }.
meaning-exactly_one = Há duas possibilidades: { $a-name } é { $a-state } e { $b-name } é { $not-b-state }, ou { $a-name } é { $not-a-state } e { $b-name } é { $b-state }.
clue-alike = { $pair } são amb{ os } { $both-0 } ou amb{ os } { $both-1 }.
meaning-alike = Há duas possibilidades: { $a-name } é { $a-state } e { $b-name } também, ou { $a-name } é { $not-a-state } e { $b-name } também.
# In "um é…, o outro é…", the gender would seem to say which of a mixed pair is which.
clue-different = { $pair } não são nem amb{ os } { $both-0 } nem amb{ os } { $both-1 }.
meaning-different = { meaning-exactly_one }

steps =
    { $n ->
        [1] 1 passo
       *[other] { $n } passos
    }
clue-nearest = Sem contar { $name }, { set-o } { $set-noun-one } { $set-state-one } mais próxim{ set-o } está a { steps } de { $name }.
meaning-nearest = Um passo vai para cima, para baixo, para a esquerda ou para a direita. Há pelo menos { set-um } { $set-noun-one } { $set-state-one } a exatamente { steps } de { $name }, e nenh{ set-um } mais perto. Isso não diz nada sobre { $name }.

clue-connected = { set-os } { $set-having-other } (1 ou mais) formam uma única sequência contínua.
clue-connected-board = { set-os } { $set-having-other } (1 ou mais) estão tod{ set-os } conectad{ set-os } pelos lados.
clue-connected-both = Exatamente 2 { $set-any-other } são { $set-state-other }, e { set-os } { set-dois } compartilham um lado.
meaning-connected = Considere { $set-literally }. Pelo menos { set-um } é { $set-state-one }. Se houver mais, formam um só grupo, unido pelos lados e sem lacunas.
meaning-connected-both = Considere { $set-literally }. Há { set-dois } { $set-state-other }, nem mais nem menos, e { set-os } { set-dois } se tocam por um lado.

clue-most = { champion } tem mais { $held-other } do que qualquer outr{ member-o } { $member }.
clue-most-tag = Há mais { $set-having-other } do que { $held-other } de cada um dos outros tipos.
meaning-most = { survey } O total para { champion } é o maior, sem empate.

clue-only = { champion } é { member-o } únic{ member-o } { $member } que { holding }.
clue-only-neighbours = Só { champion } { holding }.
clue-only-tag = { champion } são o único tipo que { holding }.
meaning-only = { survey } O total para { champion } é { $n }, e nenhum dos outros totais é { $n }.

clue-only_one = Há exatamente { member-um } { $member } que { holding }.
meaning-only_one = { survey } Um dos totais é { $n }, e nenhum outro. A pista não diz qual.

clue-each = Cada { $member } { holding }.
meaning-each = { survey } Cada um dos totais é { bound }.

## The glossary.

term-neighbours = Vizinhos
    .definition = As até oito casas ao redor de uma casa, incluindo as diagonais. Nenhuma casa é vizinha de si mesma.
term-adjacent = Compartilhar um lado
    .definition = Estar imediatamente acima, abaixo, à esquerda ou à direita. As diagonais não contam.
term-row = Linha
    .definition = Uma fileira horizontal de casas. As linhas são numeradas de cima para baixo.
term-column = Coluna
    .definition = Uma fileira vertical de casas. As colunas recebem letras da esquerda para a direita.
term-corners = Cantos
    .definition = As quatro casas dos cantos do tabuleiro.
term-edge = Borda
    .definition = As casas mais externas do tabuleiro, incluindo os cantos.
term-interior = Interior
    .definition = Todas as casas que não estão na borda.
term-side = Acima, abaixo, à esquerda, à direita
    .definition = Todas as casas daquele lado, do seu ponto de vista, na mesma coluna ou linha.
term-between = Entre
    .definition = As casas que separam duas outras de uma mesma linha ou coluna. Essas duas não contam.
term-tag = Tipo
    .definition = O que diz o rótulo de uma casa. Só contam os tipos presentes neste tabuleiro.
term-beside = Imediatamente
    .definition = Na casa seguinte naquela direção, do seu ponto de vista.
term-share = O único, os dois únicos, 2 dos 3
    .definition = Cada expressão também dá o total: “o único” é exatamente 1, “os dois” é exatamente 2 e “os 3” é exatamente 3.
term-one_of = Incluindo
    .definition = A casa citada tem essa qualidade e já está incluída no número.
term-implies = Se … então
    .definition = Não diz nada quando a primeira parte não vale, e não funciona no sentido inverso.
term-nearest = Passo
    .definition = Andar uma casa para cima, para baixo, para a esquerda ou para a direita; uma diagonal leva dois. Pode haver empate entre as casas mais próximas.
term-connected = Sequência contínua, conectados
    .definition = Unidos pelos lados, nunca na diagonal, sem lacunas. Uma casa sozinha também conta.
term-most = Mais do que qualquer outro
    .definition = Mais do que cada um dos outros, tomados um a um. Empate não vale.
term-more = Mais
    .definition = Estritamente mais. O número menor pode ser 0.
term-as_many = Tantos quanto, o mesmo número
    .definition = Exatamente igual. Os dois números podem ser 0.
term-at_most = No máximo
    .definition = Esse número ou menos, talvez nenhum.
term-at_least = Pelo menos
    .definition = Esse número ou mais.
term-all = Todos
    .definition = Todos, sem exceção, e há pelo menos um.
term-odd = Ímpar
    .definition = 1, 3, 5 e assim por diante; portanto, pelo menos um.
term-even = Par
    .definition = 0, 2, 4 e assim por diante. Zero é par.
