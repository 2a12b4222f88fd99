var e=`### The gallery in English. Nouns get $number ("one" or "other"); states get $number and $gender.
### In a language with gender, each noun also has a .gender attribute.

story = Forgeries have crept into the gallery. Work out which paintings are genuine and which are forged.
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

## Each painting goes by its painter's name. There is one attribute for each grammatical gender,
## and at least 64 names in all, of five letters at most.

names =
    .neuter =
        Ada Alma Anton Arlo Basil Bea Boris Bruno Carla Cleo Colin Cyrus Dara Diego Dora Dylan
        Edith Eli Elsa Enzo Faye Felix Flora Fritz Gil Gina Greta Gus Hana Hazel Henri Hugo
        Ida Igor Ines Ivan Jade Joan Jonas Juno Kai Kira Klaus Kofi Lars Leo Lila Lucy
        Mae Mika Milo Mona Nadia Nell Nico Nora Olga Omar Opal Otto Pablo Pearl Petra Pia
        Quin Rafa Remy Rita Rosa Sana Saul Sofia Sven Tara Tess Theo Tomas Ugo Uma Uri
        Vera Vito Viv Walt Wes Willa Xavi Xena Yara Yuki Yves Zara Zeke Zoe
`;export{e as default};