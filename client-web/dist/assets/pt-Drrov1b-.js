var e=`### The forest in Brazilian Portuguese.

title = Bosque dos cogumelos
story = Neste bosque de faz de conta, a aparência não diz nada. Descubra quais cogumelos são comestíveis e quais são venenosos.
prompt = Leia as pistas e escolha um cogumelo que elas provem ser comestível ou venenoso.
solved = Todos os cogumelos venenosos do bosque foram encontrados.

-whole-board = no bosque inteiro

square =
    { $number ->
        [one] cogumelo
       *[other] cogumelos
    }
    .gender = masculine

state-0 =
    { $number ->
        [one] comestível
       *[other] comestíveis
    }
    .label = Comestível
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
        [one] comestível
       *[other] comestíveis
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
        [one] cogumelo-domo
       *[other] cogumelos-domo
    }
    .gender = masculine
    .label = domo
tag-1 =
    { $number ->
        [one] cogumelo-cone
       *[other] cogumelos-cone
    }
    .gender = masculine
    .label = cone
tag-2 =
    { $number ->
        [one] cogumelo-taça
       *[other] cogumelos-taça
    }
    .gender = masculine
    .label = taça
tag-3 =
    { $number ->
        [one] cogumelo-bola
       *[other] cogumelos-bola
    }
    .gender = masculine
    .label = bola
tag-4 =
    { $number ->
        [one] cogumelo-coral
       *[other] cogumelos-coral
    }
    .gender = masculine
    .label = coral
tag-5 =
    { $number ->
        [one] cogumelo-véu
       *[other] cogumelos-véu
    }
    .gender = masculine
    .label = véu
tag-6 =
    { $number ->
        [one] cogumelo-orelha
       *[other] cogumelos-orelha
    }
    .gender = masculine
    .label = orelha
tag-7 =
    { $number ->
        [one] cogumelo-disco
       *[other] cogumelos-disco
    }
    .gender = masculine
    .label = disco
`;export{e as default};