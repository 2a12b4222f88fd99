var e=`### The workshop in Brazilian Portuguese.

title = Oficina de robôs
story = Algo deu errado na linha de montagem. Descubra quais robôs são confiáveis e quais são defeituosos.
prompt = Leia as pistas e escolha um robô que elas provem ser confiável ou defeituoso.
solved = Todos os robôs defeituosos da oficina foram encontrados.

-whole-board = na oficina inteira

square =
    { $number ->
        [one] robô
       *[other] robôs
    }
    .gender = masculine

state-0 =
    { $number ->
        [one] confiável
       *[other] confiáveis
    }
    .label = Confiável
    .key = c
state-1 =
    { $gender ->
        [feminine]
            { $number ->
                [one] defeituosa
               *[other] defeituosas
            }
       *[masculine]
            { $number ->
                [one] defeituoso
               *[other] defeituosos
            }
    }
    .label = Defeituoso
    .key = d
state-0-noun =
    { $number ->
        [one] confiável
       *[other] confiáveis
    }
    .gender = masculine
state-1-noun =
    { $number ->
        [one] defeituoso
       *[other] defeituosos
    }
    .gender = masculine

tag-0 =
    { $number ->
        [one] drone
       *[other] drones
    }
    .gender = masculine
    .label = drone
tag-1 =
    { $number ->
        [one] jipe
       *[other] jipes
    }
    .gender = masculine
    .label = jipe
tag-2 =
    { $number ->
        [one] cão-robô
       *[other] cães-robôs
    }
    .gender = masculine
    .label = cão
tag-3 =
    { $number ->
        [one] robô-garra
       *[other] robôs-garra
    }
    .gender = masculine
    .label = garra
tag-4 =
    { $number ->
        [one] robô-broca
       *[other] robôs-broca
    }
    .gender = masculine
    .label = broca
tag-5 =
    { $number ->
        [one] robô-rádio
       *[other] robôs-rádio
    }
    .gender = masculine
    .label = rádio
tag-6 =
    { $number ->
        [one] robô pintor
       *[other] robôs pintores
    }
    .gender = masculine
    .label = pintor
tag-7 =
    { $number ->
        [one] robô-serra
       *[other] robôs-serra
    }
    .gender = masculine
    .label = serra
`;export{e as default};