var e=`### The party in Latin American Spanish.

title = Fiesta de disfraces
story = Hay colados en la fiesta de disfraces. Descubre quién tiene invitación y quién se coló.
prompt = Lee las pistas y elige a una persona que, según ellas, tenga que ser invitada o colada.
solved = Todos los colados de la fiesta quedaron al descubierto.

-whole-board = en toda la fiesta

square =
    { $number ->
        [one] persona
       *[other] personas
    }
    .gender = feminine

state-0 =
    { $gender ->
        [feminine]
            { $number ->
                [one] invitada
               *[other] invitadas
            }
       *[masculine]
            { $number ->
                [one] invitado
               *[other] invitados
            }
    }
    .label = Invitado
    .key = v
state-1 =
    { $gender ->
        [feminine]
            { $number ->
                [one] colada
               *[other] coladas
            }
       *[masculine]
            { $number ->
                [one] colado
               *[other] colados
            }
    }
    .label = Colado
    .key = c
state-0-noun =
    { $number ->
        [one] invitado
       *[other] invitados
    }
    .gender = masculine
state-1-noun =
    { $number ->
        [one] colado
       *[other] colados
    }
    .gender = masculine

## A guest goes by the costume, whose gender is that of the word and not of the wearer.

tag-0 =
    { $number ->
        [one] bruja
       *[other] brujas
    }
    .gender = feminine
    .label = bruja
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
        [one] momia
       *[other] momias
    }
    .gender = feminine
    .label = momia
tag-4 =
    { $number ->
        [one] león
       *[other] leones
    }
    .gender = masculine
    .label = león
tag-5 =
    { $number ->
        [one] abeja
       *[other] abejas
    }
    .gender = feminine
    .label = abeja
tag-6 =
    { $number ->
        [one] rana
       *[other] ranas
    }
    .gender = feminine
    .label = rana
tag-7 =
    { $number ->
        [one] conejo
       *[other] conejos
    }
    .gender = masculine
    .label = conejo
`;export{e as default};