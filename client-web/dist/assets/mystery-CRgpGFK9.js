var e=`### Mystery in English: its screens, and what can be said of a flag.

mystery-loading = Fetching the mystery…
mystery-question = Which country has this flag?
mystery-hints = Hints
mystery-guesses = Guesses
mystery-left =
    { $count ->
        [one] 1 guess left
       *[other] { $count } guesses left
    }
mystery-flag = Flag: { $country }
mystery-by = Guessed by { $player }
mystery-wrong = It is not { $country }.
    .by = { $player } guessed { $country }, which is wrong.
mystery-new-hint = New hint: { $hint }
mystery-won = You found it!
mystery-lost = Out of guesses
mystery-stopped = Not found this time
mystery-answer-held = The answer is shown when the round ends.
mystery-enlarge = Enlarge the flag
mystery-used = Guesses used
    .count = { $used } of { $most }
mystery-seen = Hints seen
mystery-again = Play again
mystery-share = { product } · { mystery-title } { $used }/{ $most }
    .grid = Similarity of each guess: { $scores }.
mystery-credits = Credits for the flags

## Naming a country

guess-field = Country
guess-submit = Guess
guess-options = Countries
guess-spent = already guessed
guess-empty = Type the name of a country first.
guess-unknown = No country here is called “{ $text }”. Try another name. That cost no guess.
guess-not_in_game = “{ $text }” is not in this game. Try another country. That cost no guess.
guess-near = Did you mean { $country }? Choose it to make it your guess.
guess-several = “{ $text }” could be more than one country. Choose the one you mean.
guess-already_guessed = { $country } has been guessed already. That cost no guess.
guess-checking = Checking { $country }…
guess-wait = The last guess is still being checked. Send { $country } once it is answered.
guess-unavailable = The server could not check { $country }. Nothing was counted. Try again shortly.
guess-refused = The server did not take { $country }. Nothing was counted. The game may have just ended.

## A guess, set beside the hidden country

feedback-correct = Right!
feedback-similarity = alike
    .sentence = Similarity: { $similarity }%.
feedback-colors =
    .shared = Colours in common: { $colors }.
    .other = Not in common: { $colors }.
feedback-pattern =
    .same = Same pattern: { $name }.
    .other = Wrong pattern: { $name }.
feedback-region =
    .same = Same region: { $name }.
    .other = Wrong region: { $name }.
feedback-subregion =
    .same = Same subregion: { $name }.
    .other = Wrong subregion: { $name }.

## How to play

mystery-rules = How to play Mystery
mystery-rule-guess = You start with one hint about its flag, and each wrong guess brings another. All eight together fit only one country.
    .title = Name the country in eight guesses.
mystery-rule-feedback = A tick marks each colour, pattern and place that your guess shares with the hidden country, and a cross each that it does not.
    .title = Learn from each guess.
mystery-rule-typing = English, Portuguese and Spanish names work, and so do official and old ones. The arrow keys move through the list, and Enter guesses the marked country. A typo or a repeat costs nothing.
    .title = Type as you like.
mystery-rule-flags = The pole is on the left. Hints keep to what you can see at a glance, so they leave out the small details of an emblem, and its colours. A thin line between two bands is a band too. The last hints may say where the country is.
    .title = Reading a hint.
mystery-rule-similarity = Out of 100: up to 40 for the share of colours in common, up to 20 for the share of features, 20 for any pattern in common, 10 for the region and 10 for the subregion. Only the right country reaches 100.
    .title = Similarity.
mystery-rule-sources = There are 205 countries and territories, in the regions of the United Nations. The descriptions of their flags are model-labelled, and may have errors.
    .title = The data.

## In a room. A message named mystery-ID takes the place of ID there.

mystery-race-rules = The same country for everyone, and eight guesses each. The first to name it wins.
mystery-team-rules = Every team has the same country, and eight guesses between them. The first team to name it wins.
mystery-race-bars-only = The hints and guesses stay hidden until the race is over.
mystery-race-done = The others are still guessing, so keep the answer to yourself.
mystery-misses = { $count } wrong
mystery-team-revealed = Guesses made: { $count }.
mystery-give-up =
    .about =
        { $mode ->
            [race] Your game ends, and you get no points.
           *[coop] The others play on, and you get no points. You can still watch.
        }
mystery-recap-solved = The team found it!
mystery-recap-alone = Found in { $time }
mystery-recap-unsolved = Nobody found it
mystery-recap-unfinished = not found
mystery-recap-columns =
    .guesses = Guesses
mystery-ending-solved = It took { $time }.
mystery-ending-gave_up = Everyone gave up or ran out of guesses.
mystery-review = Hints and guesses
    .whose = Whose guesses
    .empty = No guess was made.
    .refused = These guesses cannot be shown now. Reload the page to try again.

## Problems

problem-mystery-not_found = Check the address, or start a new one from the front page.
    .title = There is no such mystery
problem-mystery-forbidden = A mystery opens only for the player who started it. To play together, open a room.
    .title = This mystery is someone else’s

## Hints. Each says no more than its definition in engine/data/README.md.

flag-colors =
    { $count ->
        [one] One of its main colours is { $colors }.
       *[other] Its main colours include { $colors }.
    }
flag-colorCount =
    It has exactly { $count } main { $count ->
        [one] colour
       *[other] colours
    }.
flag-dominant = More than half of it is { $color }.
flag-hoistColor = The whole edge by the pole is { $color }.
flag-outerBand = Its top band is { $color }.
flag-bandOrder =
    .horizontal = From the top, its bands are { $colors }.
    .vertical = From the pole, its bands are { $colors }.
flag-bandCount = It has { $count } bands, counting even the thinnest.
flag-starCount =
    { $count ->
        [one] It has exactly one star.
       *[other] It has exactly { $count } stars.
    }
flag-starColor = Every star on it is { $color }.
flag-proportion = Its height is to its width as { $height } to { $width }.
flag-subregion = The country is in this part of the world: { $subregion }.
flag-setting =
    .island = It is an island country.
    .coastal = The country is on the mainland, and has a coast.
    .landlocked = The country is landlocked.
flag-neighbor = The country has a land border with { $country }.
flag-shade =
    .light-blue = It has a light blue.
    .dark-blue = It has a dark blue.
    .light-green = It has a light green.
    .dark-green = It has a dark green.
    .dark-red = It has a dark red.
flag-absent =
    .stars = It has no stars.
    .emblem = It has no coat of arms, seal or other elaborate emblem.
    .triangle = It has no triangle.
    .crescent = It has no crescent.
    .sun = It has no sun.
    .text = It has no writing.
flag-has =
    .horizontalTricolor = It has three horizontal bands, in three colours.
    .verticalTricolor = It has three vertical bands, in three colours.
    .bicolorHorizontal = It has exactly two horizontal bands.
    .bicolorVertical = It has exactly two vertical bands.
    .stripes = It has five or more stripes, counting even the thinnest.
    .noSymbols = It has no symbol, cross or corner panel: only areas of colour.
    .redDominant = More than half of it is red.
    .equalBands = Its bands are all the same width.
    .unequalBands = Its bands are not all the same width.
    .hoistBand = It has a vertical band at or near the pole, set apart from the rest.
    .diagonal = A slanting band or division runs across it.
    .border = A border runs all the way round it.
    .edging = Thin lines run between its areas of colour.
    .mirrorLeftRight = Its left half mirrors its right half.
    .mirrorTopBottom = Its top half mirrors its bottom half.
    .canton = It has a panel in the top corner by the pole.
    .nordicCross = A cross runs from edge to edge, set towards the pole.
    .cross = It has an upright cross, other than a Nordic one.
    .saltire = It has a diagonal cross.
    .stars = It has one star or more.
    .crescent = It has a crescent.
    .triangle = It has at least one triangle.
    .sun = It shows a sun, with rays or as a plain disc.
    .disc = It has a prominent circle, ring or oval.
    .unionJack = It has the Union Jack on it.
    .emblem = It has a coat of arms, a seal or another elaborate emblem.
    .text = It has writing on it.
    .map = It shows a map of the country.
    .eagles = It shows an eagle.
    .birds = It shows a bird.
    .lions = It shows a lion, or a lion’s head.
    .animals = It shows an animal, which may be a bird or a dragon.
    .weapons = It shows a weapon: a blade, spear, trident or gun.
    .shields = It shows a shield.
    .plants = It shows a tree, branch, leaf, flower or fruit.
    .buildings = It shows a building.
    .crowns = It shows a crown or a tiara.
    .tools = It shows a working tool.
    .ships = It shows a ship.
    .squareFlag = It is square.
    .ratio12 = It is twice as wide as it is high.
flag-color =
    .red = red
    .maroon = maroon
    .orange = orange
    .yellow = yellow
    .green = green
    .blue = blue
    .white = white
    .black = black
flag-pattern =
    .horizontal = Horizontal bands
    .vertical = Vertical bands
    .cross = Upright cross
    .saltire = Diagonal cross
    .diagonal = Diagonal
    .triangle = Triangle
    .canton = Corner panel
    .quartered = Quarters
    .field = Single field

## Regions and subregions, by their UN M49 codes

m49-002 = Africa
m49-011 = Western Africa
m49-014 = Eastern Africa
m49-015 = Northern Africa
m49-017 = Middle Africa
m49-018 = Southern Africa
m49-019 = Americas
m49-005 = South America
m49-013 = Central America and Mexico
m49-021 = Northern America
m49-029 = Caribbean
m49-142 = Asia
m49-030 = Eastern Asia
m49-034 = Southern Asia
m49-035 = Southeast Asia
m49-143 = Central Asia
m49-145 = Western Asia
m49-150 = Europe
m49-039 = Southern Europe
m49-151 = Eastern Europe
m49-154 = Northern Europe
m49-155 = Western Europe
m49-009 = Oceania
m49-053 = Australia and New Zealand
m49-054 = Melanesia
m49-057 = Micronesian islands
m49-061 = Polynesia
`;export{e as default};