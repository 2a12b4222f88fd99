var e=`### The star survey in English.

title = The star survey
story = The probes have reported back. Work out which planets are habitable havens and which are barren wastelands.
prompt = Read the clues, then choose a planet that they prove habitable or barren.
solved = The survey is complete: every habitable planet is on the chart.

-whole-board = on the whole chart

square =
    { $number ->
        [one] planet
       *[other] planets
    }

## A key is not always its state's initial: the two must differ, and H, I, M and W are taken.

state-0 = habitable
    .label = Habitable
    .key = a
state-1 = barren
    .label = Barren
    .key = b
state-0-noun =
    { $number ->
        [one] haven
       *[other] havens
    }
state-1-noun =
    { $number ->
        [one] wasteland
       *[other] wastelands
    }

## A label has five letters at most, to fit a tile of an 8 × 8 board on a phone.

tag-0 = ringed { square }
    .label = ring
tag-1 = icy { square }
    .label = icy
tag-2 = gas { square }
    .label = gas
tag-3 = windy { square }
    .label = windy
tag-4 = twin { square }
    .label = twin
tag-5 = rocky { square }
    .label = rocky
tag-6 = tailed { square }
    .label = tail
tag-7 = gem { square }
    .label = gem
`;export{e as default};