var e=`### The forest in English.

title = Mushroom forest
story = In this make-believe forest, looks tell you nothing. Work out which mushrooms are edible and which are poisonous toadstools.
prompt = Read the clues, then choose a mushroom that they prove edible or poisonous.
solved = Every poisonous mushroom in the forest has been found.

-whole-board = in the whole forest

square =
    { $number ->
        [one] mushroom
       *[other] mushrooms
    }

state-0 = edible
    .label = Edible
    .key = e
state-1 = poisonous
    .label = Poisonous
    .key = p
state-0-noun =
    { $number ->
        [one] edible
       *[other] edibles
    }
state-1-noun =
    { $number ->
        [one] toadstool
       *[other] toadstools
    }

tag-0 = dome { square }
    .label = dome
tag-1 = cone { square }
    .label = cone
tag-2 = cup { square }
    .label = cup
tag-3 = ball { square }
    .label = ball
tag-4 = coral { square }
    .label = coral
tag-5 = veil { square }
    .label = veil
tag-6 = ear { square }
    .label = ear
tag-7 = disc { square }
    .label = disc
`;export{e as default};