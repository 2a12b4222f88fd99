var e=`### The gallery in English. Nouns get $number ("one" or "other"); states get $number and $gender.
### A state is an adjective, and has a noun too. In a language with gender, each noun also has a .gender attribute.

title = The gallery
story = Forgeries have crept into the gallery. Work out which paintings are genuine originals and which are forged.
prompt = Read the clues, then choose a painting that they prove genuine or forged.
solved = Every forgery in the gallery has been found.

-whole-board = in the whole gallery

square =
    { $number ->
        [one] painting
       *[other] paintings
    }

state-0 = genuine
    .label = Genuine
    .key = g
state-1 = forged
    .label = Forged
    .key = f
state-0-noun =
    { $number ->
        [one] original
       *[other] originals
    }
state-1-noun =
    { $number ->
        [one] forgery
       *[other] forgeries
    }

## A label has five letters at most, to fit a tile of an 8 × 8 board on a phone.

tag-0 = ship { square }
    .label = ship
tag-1 = cat { square }
    .label = cat
tag-2 = tulip { square }
    .label = tulip
tag-3 = bird { square }
    .label = bird
tag-4 = pear { square }
    .label = pear
tag-5 = tower { square }
    .label = tower
tag-6 = moon { square }
    .label = moon
tag-7 = tree { square }
    .label = tree
`;export{e as default};