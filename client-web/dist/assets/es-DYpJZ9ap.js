var e=`### The star survey in Latin American Spanish.

title = La carta estelar
story = Las sondas enviaron sus datos. Descubre qué planetas son oasis habitables y cuáles son desiertos estériles.
prompt = Lee las pistas y elige un planeta que, según ellas, tenga que ser habitable o estéril.
solved = Misión cumplida: todos los planetas habitables están en el mapa.

-whole-board = en todo el mapa

square =
    { $number ->
        [one] planeta
       *[other] planetas
    }
    .gender = masculine

## A key is not always its state's initial: the two must differ, and H, I, M and W are taken.

state-0 =
    { $number ->
        [one] habitable
       *[other] habitables
    }
    .label = Habitable
    .key = a
state-1 =
    { $number ->
        [one] estéril
       *[other] estériles
    }
    .label = Estéril
    .key = e
state-0-noun = oasis
    .gender = masculine
state-1-noun =
    { $number ->
        [one] desierto
       *[other] desiertos
    }
    .gender = masculine

## A label has six letters at most, to fit a tile of an 8 × 8 board on a phone.

tag-0 = { square } con anillo
    .gender = masculine
    .label = anillo
tag-1 = { square } de hielo
    .gender = masculine
    .label = hielo
tag-2 = { square } de gas
    .gender = masculine
    .label = gas
tag-3 = { square } de viento
    .gender = masculine
    .label = viento
tag-4 =
    { $number ->
        [one] planeta doble
       *[other] planetas dobles
    }
    .gender = masculine
    .label = doble
tag-5 = { square } de roca
    .gender = masculine
    .label = roca
tag-6 = { square } con cola
    .gender = masculine
    .label = cola
tag-7 = { square } de gemas
    .gender = masculine
    .label = gemas
`;export{e as default};