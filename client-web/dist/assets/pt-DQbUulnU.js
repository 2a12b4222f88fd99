var e=`### The gallery in Brazilian Portuguese.

title = A galeria
story = Há falsificações infiltradas na galeria. Descubra quais quadros são originais autênticos e quais são cópias falsas.
prompt = Leia as pistas e escolha um quadro que elas provem ser autêntico ou falso.
solved = Todas as falsificações da galeria foram descobertas.

-whole-board = na galeria inteira

square =
    { $number ->
        [one] quadro
       *[other] quadros
    }
    .gender = masculine

state-0 =
    { $gender ->
        [feminine] autêntica
       *[masculine] autêntico
    }{ $number ->
        [one] {""}
       *[other] s
    }
    .label = Autêntico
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
       *[other] originais
    }
    .gender = masculine
state-1-noun =
    { $number ->
        [one] cópia
       *[other] cópias
    }
    .gender = feminine

tag-0 = { square } de navio
    .gender = masculine
    .label = navio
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
tag-6 = { square } de lua
    .gender = masculine
    .label = lua
tag-7 = { square } de mata
    .gender = masculine
    .label = mata
`;export{e as default};