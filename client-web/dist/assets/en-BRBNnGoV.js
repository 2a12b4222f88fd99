var e=`### The farm in English.

title = The farmyard
story = Culprits unknown have raided the pie on the windowsill. Work out which animals are innocent and which are guilty.
prompt = Read the clues, then choose an animal that they prove innocent or guilty.
solved = Every pie thief on the farm has been caught.

-whole-board = on the whole farm

square =
    { $number ->
        [one] animal
       *[other] animals
    }

## A key is not always its state's initial: the two must differ, and H, I, M and W are taken.

state-0 = innocent
    .label = Innocent
    .key = n
state-1 = guilty
    .label = Guilty
    .key = g
state-0-noun =
    { $number ->
        [one] innocent
       *[other] innocents
    }
state-1-noun =
    { $number ->
        [one] culprit
       *[other] culprits
    }

## A label has five letters at most, to fit a tile of an 8 × 8 board on a phone.

tag-0 =
    { $number ->
        [one] pig
       *[other] pigs
    }
    .label = pig
tag-1 =
    { $number ->
        [one] cow
       *[other] cows
    }
    .label = cow
tag-2 = sheep
    .label = sheep
tag-3 =
    { $number ->
        [one] duck
       *[other] ducks
    }
    .label = duck
tag-4 =
    { $number ->
        [one] goat
       *[other] goats
    }
    .label = goat
tag-5 =
    { $number ->
        [one] pony
       *[other] ponies
    }
    .label = pony
tag-6 =
    { $number ->
        [one] bunny
       *[other] bunnies
    }
    .label = bunny
tag-7 =
    { $number ->
        [one] owl
       *[other] owls
    }
    .label = owl
`;export{e as default};