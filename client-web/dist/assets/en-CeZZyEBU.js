var e=`### The workshop in English.

title = Robot workshop
story = Something went wrong on the production line. Work out which robots are sound and which are faulty, the keepers and the duds.
prompt = Read the clues, then choose a robot that they prove sound or faulty.
solved = Every faulty robot in the workshop has been found.

-whole-board = in the whole workshop

square =
    { $number ->
        [one] robot
       *[other] robots
    }

state-0 = sound
    .label = Sound
    .key = s
state-1 = faulty
    .label = Faulty
    .key = f
state-0-noun =
    { $number ->
        [one] keeper
       *[other] keepers
    }
state-1-noun =
    { $number ->
        [one] dud
       *[other] duds
    }

tag-0 =
    { $number ->
        [one] drone
       *[other] drones
    }
    .label = drone
tag-1 =
    { $number ->
        [one] rover
       *[other] rovers
    }
    .label = rover
tag-2 = dog { square }
    .label = dog
tag-3 = claw { square }
    .label = claw
tag-4 = drill { square }
    .label = drill
tag-5 = radio { square }
    .label = radio
tag-6 = paint { square }
    .label = paint
tag-7 = saw { square }
    .label = saw
`;export{e as default};