var e=`### The farm in Brazilian Portuguese.

title = A fazenda
story = Alguém atacou a torta que esfriava na janela. Descubra quais animais são inocentes e quais são culpados.
prompt = Leia as pistas e escolha um animal que elas provem ser inocente ou culpado.
solved = Todos os ladrões de torta da fazenda foram pegos.

-whole-board = em toda a fazenda

square =
    { $number ->
        [one] animal
       *[other] animais
    }
    .gender = masculine

## A key is not always its state's initial: the two must differ, and H, I, M and W are taken.

state-0 =
    { $number ->
        [one] inocente
       *[other] inocentes
    }
    .label = Inocente
    .key = n
state-1 =
    { $gender ->
        [feminine]
            { $number ->
                [one] culpada
               *[other] culpadas
            }
       *[masculine]
            { $number ->
                [one] culpado
               *[other] culpados
            }
    }
    .label = Culpado
    .key = c
state-0-noun =
    { $number ->
        [one] inocente
       *[other] inocentes
    }
    .gender = masculine
state-1-noun =
    { $number ->
        [one] culpado
       *[other] culpados
    }
    .gender = masculine

## A label has six letters at most, to fit a tile of an 8 × 8 board on a phone.

tag-0 =
    { $number ->
        [one] porco
       *[other] porcos
    }
    .gender = masculine
    .label = porco
tag-1 =
    { $number ->
        [one] vaca
       *[other] vacas
    }
    .gender = feminine
    .label = vaca
tag-2 =
    { $number ->
        [one] ovelha
       *[other] ovelhas
    }
    .gender = feminine
    .label = ovelha
tag-3 =
    { $number ->
        [one] pato
       *[other] patos
    }
    .gender = masculine
    .label = pato
tag-4 =
    { $number ->
        [one] cabra
       *[other] cabras
    }
    .gender = feminine
    .label = cabra
tag-5 =
    { $number ->
        [one] pônei
       *[other] pôneis
    }
    .gender = masculine
    .label = pônei
tag-6 =
    { $number ->
        [one] coelho
       *[other] coelhos
    }
    .gender = masculine
    .label = coelho
tag-7 =
    { $number ->
        [one] coruja
       *[other] corujas
    }
    .gender = feminine
    .label = coruja
`;export{e as default};