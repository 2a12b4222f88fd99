var e=`### The forest in Latin American Spanish.

title = Bosque de hongos
story = En este bosque de fantasía, el aspecto no dice nada. Descubre qué hongos son comestibles y cuáles son venenosos.
prompt = Lee las pistas y elige un hongo que, según ellas, tenga que ser comestible o venenoso.
solved = Ya se encontraron todos los hongos venenosos del bosque.

-whole-board = en todo el bosque

square =
    { $number ->
        [one] hongo
       *[other] hongos
    }
    .gender = masculine

state-0 =
    { $number ->
        [one] comestible
       *[other] comestibles
    }
    .label = Comestible
    .key = c
state-1 =
    { $gender ->
        [feminine]
            { $number ->
                [one] venenosa
               *[other] venenosas
            }
       *[masculine]
            { $number ->
                [one] venenoso
               *[other] venenosos
            }
    }
    .label = Venenoso
    .key = v
state-0-noun =
    { $number ->
        [one] comestible
       *[other] comestibles
    }
    .gender = masculine
state-1-noun =
    { $number ->
        [one] venenoso
       *[other] venenosos
    }
    .gender = masculine

tag-0 =
    { $number ->
        [one] hongo domo
       *[other] hongos domo
    }
    .gender = masculine
    .label = domo
tag-1 =
    { $number ->
        [one] hongo cono
       *[other] hongos cono
    }
    .gender = masculine
    .label = cono
tag-2 =
    { $number ->
        [one] hongo copa
       *[other] hongos copa
    }
    .gender = masculine
    .label = copa
tag-3 =
    { $number ->
        [one] hongo bola
       *[other] hongos bola
    }
    .gender = masculine
    .label = bola
tag-4 =
    { $number ->
        [one] hongo coral
       *[other] hongos coral
    }
    .gender = masculine
    .label = coral
tag-5 =
    { $number ->
        [one] hongo velo
       *[other] hongos velo
    }
    .gender = masculine
    .label = velo
tag-6 =
    { $number ->
        [one] hongo oreja
       *[other] hongos oreja
    }
    .gender = masculine
    .label = oreja
tag-7 =
    { $number ->
        [one] hongo disco
       *[other] hongos disco
    }
    .gender = masculine
    .label = disco
`;export{e as default};