var e=`### The studio in English.

studio-heading = Make a board
    .edit = Edit your board
    .played = Once someone else has played this board, only its names and words can change.
names = Names
    .label = One on each line or with commas, up to 16 characters each
    .joined = Each line is one name
    .joined-about = Every line has two parts. Turn this off if they are two people.
    .count =
        { $count ->
            [0] With no names, the theme gives its own.
            [one] 1 name.
           *[other] { $count } names.
        }
    .left =
        { $count ->
            [one] The theme names the last square.
           *[other] The theme names the other { $count } squares.
        }
    .too-long = More than 16 characters: { $names }.
    .too-many = The board has { $squares } squares, so there is no room for { $names }. Choose a larger size, or take some names out.
look = Art, size and level
culprits = Culprits
    .chance = Leave it to chance
    .chosen = I choose
    .secret = Not even you will know. Tap a square to choose them yourself.
    .count = Marked as “{ $state }”: { $count }. Tap a square to mark it.
    .pictures = The pictures are dealt again with the clues.
words = Words
    .title = Title, up to 80 characters
    .story = Story, up to 600 characters
lines = A line and a gender for each square
    .about = A square says its line, of up to 200 characters, once it is revealed. Clues in Spanish and Portuguese agree with a name’s gender.
    .of = { $name } says
gender = Gender of { $name }
    .unset = –
    .feminine = She
    .masculine = He
states = Your own words for the two states
    .about = Two adjectives of up to 20 characters, as in “Ada is guilty”. Every player then gets the clues in { $language }.
    .word-0 = Everyone else is
    .word-1 = Each culprit is
    .example-0 = innocent
    .example-1 = guilty
    .feminine = Feminine
    .plural = Plural
    .feminine_plural = Feminine plural
make = Make the board
    .save = Save the changes
    .at-level = Make it at level { $level }
    .copy = Make it as a new board
draft-kept = Your draft is kept in this browser, so you can leave and come back.
draft-discard = Discard the draft
    .question = Discard all that you have typed here?
refused =
    .same_name = { $name } is on the board twice, at { $places }. Give each a name of their own, such as with an initial.
    .name_too_long = The name { $name } has more than 16 characters. Shorten it.
    .line_too_long = The line of { $name } has more than 200 characters. Shorten it.
    .title_too_long = The title has more than 80 characters. Shorten it.
    .story_too_long = The story has more than 600 characters. Shorten it.
    .state_too_long = A word for a state has more than 20 characters. Shorten it.
    .same_states = The two states each need a word of their own. Fill in both, or neither.
    .no_chain =
        { $nearest ->
            [0] At no level were clues found that prove these culprits. Mark more squares, or fewer.
           *[other] At that level, no clues were found that prove these culprits. The nearest that works is level { $nearest }.
        }
    .offensive =
        { $count ->
            [0] The title, the story or a state has a word that this server does not allow. Reword it.
           *[other] The name or the line at { $places } has a word that this server does not allow. Reword it.
        }
upload = Upload a puzzle file
    .about = A file from “hunchless generate”, of up to 256 KB. It gets the art chosen above, and you can add names afterwards.
    .file = Puzzle file
    .number = Which puzzle
    .send = Upload
    .too-large = That file is larger than 256 KB. Put fewer puzzles in it.
upload-refused =
    .bad_request = That is not a puzzle that can be played here.
    .several_puzzles = The file has several puzzles. Say which, and upload it again.
    .false_clue = One of its clues is false.
    .stuck_puzzle = It gets stuck: it cannot be finished without a guess.
    .unwordable_clue = One of its clues cannot be put into words.
    .clue_differs = One of its clues says something other than its constraints mean.
    .offensive = Its text has a word that this server does not allow.
`;export{e as default};