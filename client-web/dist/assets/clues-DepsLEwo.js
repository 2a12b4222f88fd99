var e=`### Clues in Brazilian Portuguese. The messages and their variables are documented in ../en/clues.ftl.

## Small words.

article =
    { $gender ->
        [feminine] uma
       *[masculine] um
    }
mixed =
    .gender = masculine
couple = { $first } e { $second }
    .object =
        { $person ->
            [first] mim e { $first }
           *[third] { couple }
        }
row = linha{"\\u00A0"}{ $row }
column = coluna{"\\u00A0"}{ $column }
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
# Masculine for everyone, since "vizinhas" could be taken to mean only the women.
neighbour = vizinho{ s }
    .gender = masculine
# Articles, which are also the endings of "todos", "das" and "única".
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
set-um =
    { $set-gender ->
        [feminine] uma
       *[masculine] um
    }
having-um =
    { $set-having-gender ->
        [feminine] uma
       *[masculine] um
    }
member-um =
    { $member-gender ->
        [feminine] uma
       *[masculine] um
    }
set-dois =
    { $set-gender ->
        [feminine] duas
       *[masculine] dois
    }
my =
    { $gender ->
        [feminine] minha
       *[masculine] meu
    }

## One square.

person-third =
    .subject = { $name }
    .object = { $name }
    .is = { $name } é
person-first =
    .subject = eu
    .object = mim
    .is = eu sou
with =
    { $person ->
        [first] comigo
       *[third] com { $name }
    }
b-with =
    { $b-person ->
        [first] comigo
       *[third] com { $b-name }
    }
have =
    { $pair-person ->
        [first] temos
       *[third] têm
    }

## Sets of squares.

set =
    .any = { $noun } { $where }
    .having = { $state-noun } { $where }
    .has = há
    .lacks = não há
    .held = { $state-noun } { $where }
    .literally = { os } { $noun } { $where }
set-board =
    .where = no total
    .is = { lies } { -whole-board }
    .any = { $noun }
    .literally = { os } { $noun } { -whole-board }
set-neighbours =
    .where =
        { $person ->
            [first] ao meu redor
           *[third] ao redor de { $name }
        }
    .is =
        { $person ->
            [first] { is } { my }{ s } vizinh{ o }{ s }
           *[third] { is } vizinh{ o }{ s } de { $name }
        }
    .has =
        { $person ->
            [first] eu tenho
           *[third] { $name } tem
        }
    .lacks =
        { $person ->
            [first] eu não tenho
           *[third] { $name } não tem
        }
    .held = { $neighbour } { $neighbour-state }
    .literally = { os } { $noun } que tocam { $name } por um lado ou na diagonal
set-adjacent =
    .where = que { set-adjacent.is }
    .is =
        { $number ->
            [one] divide
           *[other] dividem
        } um lado { with }
    .literally = { os } { $noun } que tocam { $name } por um lado (não na diagonal)
set-row =
    .where = na { row }
    .is = { lies } na { row }
    .any = { $noun } da { row }
    .having = { $state-noun } da { row }
    .has = a { row } tem
    .lacks = a { row } não tem
    .held = { $state-noun }
set-column =
    .where = na { column }
    .is = { lies } na { column }
    .any = { $noun } da { column }
    .having = { $state-noun } da { column }
    .has = a { column } tem
    .lacks = a { column } não tem
    .held = { $state-noun }
set-corners =
    .where = nos cantos
    .is =
        { $number ->
            [one] está em um canto
           *[other] estão nos cantos
        }
    .literally = { os } { $noun } nos quatro cantos do tabuleiro
    .any = { $noun } dos cantos
set-edge =
    .where = na borda
    .is = { lies } na borda
    .literally = { os } { $noun } na borda do tabuleiro (incluindo os cantos)
    .any = { $noun } da borda
set-interior =
    .where = no interior
    .is = { lies } no interior
    .literally = { os } { $noun } que não estão na borda do tabuleiro
    .any = { $noun } do interior
# “à minha esquerda” could be the speaker’s own left, which is the player’s right.
set-side =
    .where =
        { $direction ->
            [up] acima de { $object }
            [down] abaixo de { $object }
            [left]
                { $person ->
                    [first] à esquerda da minha casa
                   *[third] à esquerda de { $name }
                }
           *[right]
                { $person ->
                    [first] à direita da minha casa
                   *[third] à direita de { $name }
                }
        }
    .is = { lies } { set-side.where }
    .literally =
        { os } { $noun } { $where } na { $direction ->
            [up] { column }
            [down] { column }
           *[other] { row }
        } (a qualquer distância)
set-between =
    .where = entre { $pair-object }
    .is = { lies } entre { $pair-object }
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
    .held = { $noun } { $state }

## Amounts.

bound =
    { $amount ->
        [at_least] pelo menos { $n }
        [at_most] no máximo { $n }
       *[exactly] exatamente { $n }
    }
so-many =
    { $amount ->
        [odd] um número ímpar de
        [even] um número par de
       *[other] { bound }
    }
count =
    { $amount ->
        [none] { $set-lacks }
       *[other] { $set-has } { so-many }
    } { $set-held }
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
    .held = { $state-noun }
    .held-literally = { $noun } { $state }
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
    .held = { $neighbour } { $neighbour-state }
    .held-literally = { family-neighbourhoods.held }

holding =
    { $amount ->
        [none] não tem
       *[other] tem { so-many }
    } { $held }
champion =
    { $kind ->
        [row] a linha{"\\u00A0"}{ $set-row }
        [column] a coluna{"\\u00A0"}{ $set-column }
        [tag] { set-os } { $set-noun-other }
       *[neighbours] { $set-name }
    }
survey = Veja o número de { $held-literally } de { $member-literally }.

## Statements.

set-my =
    { $set-neighbour-gender ->
        [feminine] minhas
       *[masculine] meus
    }
all-neighbours =
    Tod{ neighbour-os } { neighbour-os } { $set-person ->
        [first] { set-my } { $set-neighbour-other }
       *[third] { $set-neighbour-other } de { $set-name }
    }

clue-count = { count }.
clue-count-adjacent =
    { $amount ->
        [none] Nenh{ having-um } { $set-state-noun-one } { $set-is-one }
        [odd] { so-many } { $set-state-noun } { $set-is-one }
        [even] { so-many } { $set-state-noun } { $set-is-one }
       *[other] { so-many } { $set-state-noun } { $set-is }
    }.
clue-count-all = Tod{ set-os } { set-os } { $set-any } são { $set-state }.
clue-count-all-neighbours = { all-neighbours } são { $set-neighbour-state }.
meaning-count = Considere { $set-literally } e conte { set-os } que são { $set-state-other }. { total }.
clue-count-square = { $a-name-is } { $a-state }.
meaning-count-square = { $a-name } é { $a-state }. Isso não diz nada sobre as outras casas.

# "Não há… que" would need the subjunctive.
clue-overlap =
    { $amount ->
        [none] Nenh{ set-um } { $set-any-one } que { $b-is-one } é { $set-state-one }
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
    { $pair } { $amount ->
        [none] não { have }
       *[other] { have } { so-many }
    } { $set-held } em comum.
clue-overlap-adjacent-adjacent =
    { $amount ->
        [none] Nenh{ having-um } { $set-state-noun-one } { $set-is-one }
       *[other] { count }
    } e outro { b-with }.
clue-overlap-all = Tod{ set-os } { set-os } { $set-any } que { $b-is } são { $set-state }.
clue-overlap-all-tag = Tod{ set-os } { set-os } { $set-any } { $b-where } são { $set-state }.
clue-overlap-all-neighbours = { all-neighbours } { $b-where } são { $set-neighbour-state }.
clue-overlap-all-neighbours-neighbours = { $pair } só { have } em comum { $set-held }.
clue-overlap-all-adjacent-adjacent = Tod{ set-os } { set-os } { $set-any } e outro { b-with } são { $set-state }.
meaning-overlap = Considere { $set-literally }. Fique só com { set-os } que também fazem parte d{ $b-literally } e conte { set-os } que são { $set-state-other }. { total }.

beside =
    logo { $direction ->
        [up] abaixo
        [down] acima
        [left] à direita
       *[right] à esquerda
    } de
clue-beside =
    { $amount ->
        [none] Nenh{ set-um } { $set-any-one } está
       *[other] { so-many } { $set-any } { lies }
    } { beside } { $b-state-noun-article } { $b-state-noun-one }.
meaning-beside = Considere { $set-literally }, sejam o que forem, e conte { set-os } que estão { beside } { $b-article } { $b-noun-one } { $b-state-one }. { total }.

clue-share = Só { $n } d{ having-o }s { $m } { $set-having-other } { $b-is }.
# "É vizinha de" agrees with the state's noun, and not with "vizinhos".
clue-share-neighbours =
    { $b-kind ->
        [neighbours] { clue-share }
       *[other]
            Só { $n } d{ neighbour-os } { $set-person ->
                [first] { set-my } { $m } { $set-held-other }
               *[third] { $m } { $set-held-other } de { $set-name }
            } { $b-is }.
    }
clue-share-all =
    { $m ->
        [1] { having-o } únic{ having-o }
       *[other] { having-o }s { $m } únic{ having-o }s
    } { $set-having } { $b-is }.
meaning-share = Considere { $set-literally } e conte { set-os } que são { $set-state-other }. O total é exatamente { $m }. Desse total, o número d{ set-os } que também fazem parte d{ $b-literally } é exatamente { $n }.

# "Ada é uma dos…" would set the name's gender against the noun's.
clue-one_of =
    { count }, { $a-person ->
        [first] inclusive eu
       *[third] incluindo { $a-name }
    }.
meaning-one_of = { $a-name } é { $a-state }. Considere { $set-literally } e conte { set-os } que são { $set-state-other }, incluindo { $a-name }. { total }.

more =
    { $relation ->
        [more] mais
       *[as_many] tant{ a-having-os }
    }
than =
    { $relation ->
        [more] que
       *[as_many] quanto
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
clue-compare = Há { more } { a-side } { than } { b-side }.
clue-compare-places =
    { $b-kind ->
        [adjacent] { clue-compare }
       *[other] Há { more } { a-side } { than } { $b-where-other }.
    }
clue-compare-within = Há { more } { $a-state-noun-other } { than } { b-side }.
clue-compare-within-row = { $a-has-other } { more } { $a-held-other } { than } { $b-held-other }.
clue-compare-within-column = { clue-compare-within-row }
clue-compare-within-tag = Há { more } { $a-having-other } { than } { $b-state-other }.
clue-compare-adjacent = Há { more } { $a-having-other } { than } { b-with }.
clue-compare-neighbours =
    { $relation ->
        [more] { $a-has-other } mais { $a-held-other } que { $b-name }.
       *[as_many] { $pair } { have } o mesmo número de { $a-held-other }.
    }
clue-compare-row = { $a-has-other } { more } { $a-held-other } { than } a linha{"\\u00A0"}{ $b-row }.
clue-compare-column = { $a-has-other } { more } { $a-held-other } { than } a coluna{"\\u00A0"}{ $b-column }.
meaning-compare =
    Considere { $a-literally } e conte { a-os } que são { $a-state-other }. Depois considere { $b-literally } e conte { b-os } que são { $b-state-other }. { $relation ->
        [more] O primeiro total é maior que o segundo, que pode ser 0.
       *[as_many] Os dois totais são iguais, e podem ser 0.
    }

clue-implies = Se { $a-name-is } { $a-state }, então { $b-name-is } { $b-state }.
meaning-implies = Só uma coisa fica descartada: que { $a-name } seja { $a-state } sem que { $b-name } seja { $b-state }. Se { $a-name } não é { $a-state }, isso não diz nada sobre { $b-name }.

clue-exactly_one = Ou { $a-name-is } { $a-state } ou { $b-name-is }, mas não amb{ os }.
meaning-exactly_one = Há duas possibilidades: { $a-name } é { $a-state } e { $b-name } é { $not-b-state }, ou { $a-name } é { $not-a-state } e { $b-name } é { $b-state }.
clue-alike =
    { $pair } { $pair-person ->
        [first] somos
       *[third] são
    } amb{ os } { $both-0 } ou amb{ os } { $both-1 }.
meaning-alike = Há duas possibilidades: { $a-name } é { $a-state } e { $b-name } também, ou { $a-name } é { $not-a-state } e { $b-name } também.
# In "um é…, o outro é…", the gender would seem to say which of a mixed pair is which.
clue-different =
    { $pair } { $pair-person ->
        [first] somamos
       *[third] somam
    } 1 { $noun-0 } e 1 { $noun-1 }.
meaning-different = { meaning-exactly_one }

steps =
    { $n ->
        [1] 1 passo
       *[other] { $n } passos
    }
clue-nearest =
    { $person ->
        [first] Sem me contar
       *[third] Sem contar { $name }
    }, { having-o } { $set-state-noun-one } mais próxim{ having-o } está a { steps } de { $object }.
meaning-nearest = Um passo vai para cima, para baixo, para a esquerda ou para a direita. Há pelo menos { set-um } { $set-noun-one } { $set-state-one } a exatamente { steps } de { $name }, e nenh{ set-um } mais perto. Isso não diz nada sobre { $name }.

clue-connected = { $set-has-other } { having-um } ou mais { $set-held-other }, tod{ having-o }s unid{ having-o }s.
clue-connected-board = Há { having-um } ou mais { $set-state-noun-other }, tod{ having-o }s unid{ having-o }s.
clue-connected-both = { having-o }s 2 únic{ having-o }s { $set-having-other } dividem um lado.
meaning-connected = Considere { $set-literally }. Pelo menos { set-um } é { $set-state-one }. Se houver mais, formam um só grupo, unido pelos lados e sem lacunas.
meaning-connected-both = Considere { $set-literally }. Há { set-dois } { $set-state-other }, nem mais nem menos, e { set-os } { set-dois } se tocam por um lado.

clue-most = { $set-has-other } mais { $held-other } que qualquer outr{ member-o }.
clue-most-neighbours = { $set-has-other } mais { $held-other } do que ninguém.
clue-most-tag = { champion } incluem mais { $held-other } que qualquer outro tipo.
meaning-most = { survey } O total para { champion } é o maior, sem empate.

clue-only = Só { count }.
clue-only-tag =
    { champion } são o único tipo { $amount ->
        [none] sem
       *[other] com { so-many }
    } { $held }.
meaning-only = { survey } O total para { champion } é { $n }, e nenhum dos outros totais é { $n }.

clue-only_one = Só { member-um } { $member } { holding }.
meaning-only_one = { survey } Um dos totais é { $n }, e nenhum outro. A pista não diz qual.

clue-each = Cada { $member } { holding }.
meaning-each = { survey } Cada um dos totais é { bound }.

## The glossary.

term-neighbours = Vizinhos
    .definition = As até oito casas ao redor de uma casa, incluindo as diagonais. Nenhuma casa é vizinha de si mesma. “Ao redor” quer dizer o mesmo.
term-adjacent = Dividir um lado
    .definition = Estar logo acima, abaixo, à esquerda ou à direita. As diagonais não contam.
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
    .definition = Todas as casas daquele lado, do seu ponto de vista, mas só na mesma coluna ou linha.
term-between = Entre
    .definition = As casas que separam duas outras de uma mesma linha ou coluna. Essas duas não contam.
term-tag = Tipo
    .definition = O que diz o rótulo de uma casa. Só contam os tipos presentes neste tabuleiro.
term-beside = Logo
    .definition = Na casa seguinte naquela direção, do seu ponto de vista.
term-share = O único, os 2 únicos, 2 dos 3
    .definition = Cada expressão também dá o total: “o único” é exatamente 1, “os 2” é exatamente 2 e “os 3” é exatamente 3. “Só 2” é exatamente 2.
term-one_of = Incluindo, inclusive
    .definition = A casa citada tem essa qualidade e já está incluída no número.
term-implies = Se … então
    .definition = Não diz nada quando a primeira parte não vale, e não funciona no sentido inverso.
term-nearest = Passo
    .definition = Andar uma casa para cima, para baixo, para a esquerda ou para a direita; uma diagonal leva dois. Pode haver empate entre as casas mais próximas.
term-connected = Unidos
    .definition = Conectados pelos lados, nunca na diagonal, sem lacunas. Uma casa sozinha também conta.
term-most = Mais que qualquer outro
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

term-states = { $first-noun }, { $second-noun }
    .definition = Em uma pista, “{ $first-noun }” quer dizer { $squares } { $first }, e “{ $second-noun }”, { $squares } { $second }.
term-speaker = Eu, mim, meus
    .definition = A casa que deu a pista.

## In place of a theme's, on a board whose maker has their own words for the states. $state agrees with $square.

own-noun = { $square } { $state }
own-prompt = Leia as pistas e escolha uma casa que elas provem de um jeito ou de outro.
own-solved = Tudo foi esclarecido.
`;export{e as default};