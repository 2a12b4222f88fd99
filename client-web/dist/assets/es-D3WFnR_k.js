var e=`### The gallery in Latin American Spanish.

title = La galería
story = Se colaron falsificaciones en la galería. Descubre qué cuadros son originales auténticos y cuáles son copias falsas.
prompt = Lee las pistas y elige un cuadro que, según ellas, tenga que ser auténtico o falso.
solved = Se descubrieron todas las falsificaciones de la galería.

-whole-board = en toda la galería

square =
    { $number ->
        [one] cuadro
       *[other] cuadros
    }
    .gender = masculine

state-0 =
    { $gender ->
        [feminine] auténtica
       *[masculine] auténtico
    }{ $number ->
        [one] {""}
       *[other] s
    }
    .label = Auténtico
    .key = a
state-1 =
    { $gender ->
        [feminine] falsa
       *[masculine] falso
    }{ $number ->
        [one] {""}
       *[other] s
    }
    .label = Falso
    .key = f
state-0-noun =
    { $number ->
        [one] original
       *[other] originales
    }
    .gender = masculine
state-1-noun =
    { $number ->
        [one] copia
       *[other] copias
    }
    .gender = feminine

tag-0 = { square } de barco
    .gender = masculine
    .label = barco
tag-1 = { square } de gato
    .gender = masculine
    .label = gato
tag-2 = { square } de flor
    .gender = masculine
    .label = flor
tag-3 = { square } de ave
    .gender = masculine
    .label = ave
tag-4 = { square } de pera
    .gender = masculine
    .label = pera
tag-5 = { square } de torre
    .gender = masculine
    .label = torre
tag-6 = { square } de luna
    .gender = masculine
    .label = luna
tag-7 = { square } de árbol
    .gender = masculine
    .label = árbol
`;export{e as default};