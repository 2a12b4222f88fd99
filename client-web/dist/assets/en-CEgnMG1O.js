var e=`### The apothecary in English.

title = The apothecary
story = A curse has seeped into the apothecary’s stock. Work out which potions are harmless remedies and which are cursed.
prompt = Read the clues, then choose a potion that they prove harmless or cursed.
solved = Every cursed potion in the shop has been found.

-whole-board = in the whole shop

square =
    { $number ->
        [one] potion
       *[other] potions
    }

## A key is not always its state's initial: the two must differ, and H, I, M and W are taken.

state-0 = harmless
    .label = Harmless
    .key = a
state-1 = cursed
    .label = Cursed
    .key = c
state-0-noun =
    { $number ->
        [one] remedy
       *[other] remedies
    }
state-1-noun =
    { $number ->
        [one] curse
       *[other] curses
    }

## A label has five letters at most, to fit a tile of an 8 × 8 board on a phone.

tag-0 = moon { square }
    .label = moon
tag-1 = fire { square }
    .label = fire
tag-2 = honey { square }
    .label = honey
tag-3 = mint { square }
    .label = mint
tag-4 = rose { square }
    .label = rose
tag-5 = rain { square }
    .label = rain
tag-6 = snow { square }
    .label = snow
tag-7 = pearl { square }
    .label = pearl
`;export{e as default};