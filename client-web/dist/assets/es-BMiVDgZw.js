var e=`### The farm in Latin American Spanish.

title = La granja
story = Alguien se comió el pastel que se enfriaba en la ventana. Descubre qué animales son inocentes y cuáles son culpables.
prompt = Lee las pistas y elige un animal que, según ellas, tenga que ser inocente o culpable.
solved = Todos los ladrones de pastel de la granja quedaron al descubierto.

-whole-board = en toda la granja

square =
    { $number ->
        [one] animal
       *[other] animales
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
    { $number ->
        [one] culpable
       *[other] culpables
    }
    .label = Culpable
    .key = c
state-0-noun =
    { $number ->
        [one] inocente
       *[other] inocentes
    }
    .gender = masculine
state-1-noun =
    { $number ->
        [one] culpable
       *[other] culpables
    }
    .gender = masculine

## A label has six letters at most, to fit a tile of an 8 × 8 board on a phone.

tag-0 =
    { $number ->
        [one] cerdo
       *[other] cerdos
    }
    .gender = masculine
    .label = cerdo
tag-1 =
    { $number ->
        [one] vaca
       *[other] vacas
    }
    .gender = feminine
    .label = vaca
tag-2 =
    { $number ->
        [one] oveja
       *[other] ovejas
    }
    .gender = feminine
    .label = oveja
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
        [one] poni
       *[other] ponis
    }
    .gender = masculine
    .label = poni
tag-6 =
    { $number ->
        [one] conejo
       *[other] conejos
    }
    .gender = masculine
    .label = conejo
tag-7 =
    { $number ->
        [one] búho
       *[other] búhos
    }
    .gender = masculine
    .label = búho
`;export{e as default};