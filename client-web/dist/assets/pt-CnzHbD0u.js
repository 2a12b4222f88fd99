var e=`### The apothecary in Brazilian Portuguese.

title = A botica
story = Uma maldição se espalhou pelas prateleiras da botica. Descubra quais poções são remédios inofensivos e quais são malditas.
prompt = Leia as pistas e escolha uma poção que elas provem ser inofensiva ou maldita.
solved = Todas as poções malditas da botica foram encontradas.

-whole-board = em toda a botica

square =
    { $number ->
        [one] poção
       *[other] poções
    }
    .gender = feminine

## A key is not always its state's initial: the two must differ, and H, I, M and W are taken.

state-0 =
    { $gender ->
        [feminine]
            { $number ->
                [one] inofensiva
               *[other] inofensivas
            }
       *[masculine]
            { $number ->
                [one] inofensivo
               *[other] inofensivos
            }
    }
    .label = Inofensiva
    .key = n
state-1 =
    { $gender ->
        [feminine]
            { $number ->
                [one] maldita
               *[other] malditas
            }
       *[masculine]
            { $number ->
                [one] maldito
               *[other] malditos
            }
    }
    .label = Maldita
    .key = a
state-0-noun =
    { $number ->
        [one] remédio
       *[other] remédios
    }
    .gender = masculine
state-1-noun =
    { $number ->
        [one] maldição
       *[other] maldições
    }
    .gender = feminine

# Every potion is feminine.
neighbour =
    { $number ->
        [one] vizinha
       *[other] vizinhas
    }
    .gender = feminine

## A label has six letters at most, to fit a tile of an 8 × 8 board on a phone.

tag-0 = { square } de lua
    .gender = feminine
    .label = lua
tag-1 = { square } de fogo
    .gender = feminine
    .label = fogo
tag-2 = { square } de mel
    .gender = feminine
    .label = mel
tag-3 = { square } de menta
    .gender = feminine
    .label = menta
tag-4 = { square } de rosa
    .gender = feminine
    .label = rosa
tag-5 = { square } de chuva
    .gender = feminine
    .label = chuva
tag-6 = { square } de neve
    .gender = feminine
    .label = neve
tag-7 = { square } de pérola
    .gender = feminine
    .label = pérola
`;export{e as default};