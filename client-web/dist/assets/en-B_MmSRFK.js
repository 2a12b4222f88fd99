var e=`### The party in English.

title = Costume party
story = Gatecrashers have slipped into the costume party. Work out which guests are invited and which are gatecrashing.
prompt = Read the clues, then choose a guest whom they prove invited or gatecrashing.
solved = Every gatecrasher at the party has been unmasked.

-whole-board = at the whole party

square =
    { $number ->
        [one] guest
       *[other] guests
    }

state-0 = invited
    .label = Invited
    .key = v
state-1 = gatecrashing
    .label = Gatecrasher
    .key = g
state-0-noun =
    { $number ->
        [one] invitee
       *[other] invitees
    }
state-1-noun =
    { $number ->
        [one] gatecrasher
       *[other] gatecrashers
    }

tag-0 =
    { $number ->
        [one] witch
       *[other] witches
    }
    .label = witch
tag-1 =
    { $number ->
        [one] ninja
       *[other] ninjas
    }
    .label = ninja
tag-2 =
    { $number ->
        [one] chef
       *[other] chefs
    }
    .label = chef
tag-3 =
    { $number ->
        [one] mummy
       *[other] mummies
    }
    .label = mummy
tag-4 =
    { $number ->
        [one] lion
       *[other] lions
    }
    .label = lion
tag-5 =
    { $number ->
        [one] bee
       *[other] bees
    }
    .label = bee
tag-6 =
    { $number ->
        [one] frog
       *[other] frogs
    }
    .label = frog
tag-7 =
    { $number ->
        [one] bunny
       *[other] bunnies
    }
    .label = bunny
`;export{e as default};