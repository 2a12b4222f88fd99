var e=`### The party in Brazilian Portuguese.

title = Festa à fantasia
story = Há penetras na festa à fantasia. Descubra quem tem convite e quem entrou de penetra.
prompt = Leia as pistas e escolha uma pessoa que elas provem ser convidada ou penetra.
solved = Todos os penetras da festa foram desmascarados.

-whole-board = na festa inteira

square =
    { $number ->
        [one] pessoa
       *[other] pessoas
    }
    .gender = feminine

state-0 =
    { $gender ->
        [feminine]
            { $number ->
                [one] convidada
               *[other] convidadas
            }
       *[masculine]
            { $number ->
                [one] convidado
               *[other] convidados
            }
    }
    .label = Convidado
    .key = c
state-1 =
    { $number ->
        [one] penetra
       *[other] penetras
    }
    .label = Penetra
    .key = p
state-0-noun =
    { $number ->
        [one] convidado
       *[other] convidados
    }
    .gender = masculine
state-1-noun =
    { $number ->
        [one] penetra
       *[other] penetras
    }
    .gender = masculine

## A guest goes by the costume, whose gender is that of the word and not of the wearer.

tag-0 =
    { $number ->
        [one] bruxa
       *[other] bruxas
    }
    .gender = feminine
    .label = bruxa
tag-1 =
    { $number ->
        [one] ninja
       *[other] ninjas
    }
    .gender = masculine
    .label = ninja
tag-2 =
    { $number ->
        [one] chef
       *[other] chefs
    }
    .gender = masculine
    .label = chef
tag-3 =
    { $number ->
        [one] múmia
       *[other] múmias
    }
    .gender = feminine
    .label = múmia
tag-4 =
    { $number ->
        [one] leão
       *[other] leões
    }
    .gender = masculine
    .label = leão
tag-5 =
    { $number ->
        [one] abelha
       *[other] abelhas
    }
    .gender = feminine
    .label = abelha
tag-6 =
    { $number ->
        [one] sapo
       *[other] sapos
    }
    .gender = masculine
    .label = sapo
tag-7 =
    { $number ->
        [one] coelho
       *[other] coelhos
    }
    .gender = masculine
    .label = coelho
`;export{e as default};