var e=`### The apothecary in Latin American Spanish.

title = La botica
story = Un maleficio se extendió por los estantes de la botica. Descubre qué pociones son remedios inofensivos y cuáles son maléficas.
prompt = Lee las pistas y elige una poción que, según ellas, tenga que ser inofensiva o maléfica.
solved = Ya aparecieron todas las pociones maléficas de la botica.

-whole-board = en toda la botica

square =
    { $number ->
        [one] poción
       *[other] pociones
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
                [one] maléfica
               *[other] maléficas
            }
       *[masculine]
            { $number ->
                [one] maléfico
               *[other] maléficos
            }
    }
    .label = Maléfica
    .key = a
state-0-noun =
    { $number ->
        [one] remedio
       *[other] remedios
    }
    .gender = masculine
state-1-noun =
    { $number ->
        [one] maleficio
       *[other] maleficios
    }
    .gender = masculine

# Every potion is feminine.
neighbour =
    { $number ->
        [one] vecina
       *[other] vecinas
    }
    .gender = feminine

## A label has six letters at most, to fit a tile of an 8 × 8 board on a phone.

tag-0 = { square } de luna
    .gender = feminine
    .label = luna
tag-1 = { square } de fuego
    .gender = feminine
    .label = fuego
tag-2 = { square } de miel
    .gender = feminine
    .label = miel
tag-3 = { square } de menta
    .gender = feminine
    .label = menta
tag-4 = { square } de rosa
    .gender = feminine
    .label = rosa
tag-5 = { square } de lluvia
    .gender = feminine
    .label = lluvia
tag-6 = { square } de nieve
    .gender = feminine
    .label = nieve
tag-7 = { square } de perla
    .gender = feminine
    .label = perla
`;export{e as default};