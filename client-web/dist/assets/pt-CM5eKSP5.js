var e=`### The star survey in Brazilian Portuguese.

title = A carta estelar
story = As sondas enviaram seus dados. Descubra quais planetas são oásis habitáveis e quais são desertos estéreis.
prompt = Leia as pistas e escolha um planeta que elas provem ser habitável ou estéril.
solved = Missão cumprida: todos os planetas habitáveis estão no mapa.

-whole-board = em todo o mapa

square =
    { $number ->
        [one] planeta
       *[other] planetas
    }
    .gender = masculine

## A key is not always its state's initial: the two must differ, and H, I, M and W are taken.

state-0 =
    { $number ->
        [one] habitável
       *[other] habitáveis
    }
    .label = Habitável
    .key = a
state-1 =
    { $number ->
        [one] estéril
       *[other] estéreis
    }
    .label = Estéril
    .key = e
state-0-noun = oásis
    .gender = masculine
state-1-noun =
    { $number ->
        [one] deserto
       *[other] desertos
    }
    .gender = masculine

## A label has six letters at most, to fit a tile of an 8 × 8 board on a phone.

tag-0 = { square } com anel
    .gender = masculine
    .label = anel
tag-1 = { square } de gelo
    .gender = masculine
    .label = gelo
tag-2 = { square } de gás
    .gender = masculine
    .label = gás
tag-3 = { square } de vento
    .gender = masculine
    .label = vento
tag-4 =
    { $number ->
        [one] planeta duplo
       *[other] planetas duplos
    }
    .gender = masculine
    .label = duplo
tag-5 = { square } de rocha
    .gender = masculine
    .label = rocha
tag-6 = { square } com cauda
    .gender = masculine
    .label = cauda
tag-7 = { square } de joias
    .gender = masculine
    .label = joias
`;export{e as default};