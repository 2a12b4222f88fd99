var e=`### The workshop in Latin American Spanish.

title = Taller de robots
story = Algo salió mal en la línea de montaje. Descubre qué robots son confiables y cuáles son defectuosos.
prompt = Lee las pistas y elige un robot que, según ellas, tenga que ser confiable o defectuoso.
solved = Ya se encontraron todos los robots defectuosos del taller.

-whole-board = en todo el taller

square =
    { $number ->
        [one] robot
       *[other] robots
    }
    .gender = masculine

state-0 =
    { $number ->
        [one] confiable
       *[other] confiables
    }
    .label = Confiable
    .key = c
state-1 =
    { $gender ->
        [feminine]
            { $number ->
                [one] defectuosa
               *[other] defectuosas
            }
       *[masculine]
            { $number ->
                [one] defectuoso
               *[other] defectuosos
            }
    }
    .label = Defectuoso
    .key = d
state-0-noun =
    { $number ->
        [one] confiable
       *[other] confiables
    }
    .gender = masculine
state-1-noun =
    { $number ->
        [one] defectuoso
       *[other] defectuosos
    }
    .gender = masculine

tag-0 =
    { $number ->
        [one] dron
       *[other] drones
    }
    .gender = masculine
    .label = dron
tag-1 =
    { $number ->
        [one] róver
       *[other] róveres
    }
    .gender = masculine
    .label = róver
tag-2 =
    { $number ->
        [one] perro robot
       *[other] perros robot
    }
    .gender = masculine
    .label = perro
tag-3 =
    { $number ->
        [one] robot garra
       *[other] robots garra
    }
    .gender = masculine
    .label = garra
tag-4 =
    { $number ->
        [one] robot broca
       *[other] robots broca
    }
    .gender = masculine
    .label = broca
tag-5 =
    { $number ->
        [one] robot radio
       *[other] robots radio
    }
    .gender = masculine
    .label = radio
tag-6 =
    { $number ->
        [one] robot pintor
       *[other] robots pintores
    }
    .gender = masculine
    .label = pintor
tag-7 =
    { $number ->
        [one] robot sierra
       *[other] robots sierra
    }
    .gender = masculine
    .label = sierra
`;export{e as default};