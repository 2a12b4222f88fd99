var e=`### The three ways to play a room's round, its recap and its replay, in English.

round-heading = Round { $number } · { $format }
    .match = Round { $number } of { $count } · { $format }
time-left = { $time } left
time-hurry = Time is nearly up.
barred-watching = You are watching this round.
barred-gave-up = You gave up. You can play again next round.
give-up = Give up
    .title = Give up this round?
    .about =
        { $mode ->
            [race] Your board closes, and you are placed by the squares you have revealed.
            [split] Your clues pass to another player, and you get no points. You can still watch.
           *[coop] The others play on, and you get no points. You can still watch.
        }
    .cancel = Keep playing
    .confirm = Yes, give up
    .refused = The server did not take that. The round may have ended already.
team = Team
team-revealed = Squares revealed: { $count }.
team-holds = Clues held: { $count }.
standing-away = away
standing-gone = gone
standing-gave-up = gave up
standing-handless = no hand

## Looking and pointing

square-watched = { $player } is looking here.
square-called = { $player } is pointing here.
talk-point = Point
    .square = Point at { $name }
    .clue = Point at the clue from { $name }
    .choose = Choose a square to point at
news-pointed = { $player } points at { $name } ({ $coordinate }).
news-pointed-clue = { $player } points at the clue from { $name } ({ $coordinate }).
unsaid-point = The others may not have seen that. Check your connection, then point again.
unsaid-share = That clue was not shared. Its hand may have passed on.
unsaid-rate_limited = That was too fast. Wait a moment, then try again.
unsaid-muted = The host has muted you.

## Split clues. A message that ends in -split takes the place of the one without.

briefing-holder = Nobody can finish alone, so talk: share yours and ask for theirs.
    .title = You get clues that nobody else sees.
briefing-empty = Ask the others for their clues, and answer as usual. The host can deal you a hand.
    .title = You hold no hand.
briefing-watcher = You see a clue once its holder shares it.
    .title = Each clue is dealt to one player.
briefing-read = Got it
tile-own = You
square-own = Only you see this clue.
square-held = { $player } holds its clue.
clue-own = Dealt only to you
clue-shared = Shared by { $player }
clue-asked = { $player } asks for this
held-by = { $player } holds this clue.
talk-ask = Ask
    .label = Ask { $player } for the clue from { $name }
talk-share = Share
    .label = Share the clue from { $name } with everyone
news-asked = { $player } asks { $holder } for the clue from { $name } ({ $coordinate }).
news-asked-you = { $player } asks for your clue from { $name } ({ $coordinate }).
news-shared = { $player } shares the clue from { $name } ({ $coordinate }).
tap-checking-split = Checking { $name } against everyone’s clues…
tap-not_forced-split = All your team’s clues together don’t prove that { $name } is { $state }. One mistake.
counter-example-split = By your own clues alone, { $name } could be { $state }, as here. Other hands may rule this board out.
inspect-square-split = Clues of yours that touch { $name }: { $count }. Those in other hands may too.
hint-held =
    { $player } holds the { $count ->
        [one] clue
       *[other] clues
    } from { $names }.
hint-together = Talk it through together to see why.
hand-to-you = { $from }’s hand has passed to you.
hand-from-you = Your hand has passed to { $to }.
hand-passed = { $from }’s hand has passed to { $to }.
hand-left-to-you = The hand of a player who left has passed to you.
hand-left-passed = The hand of a player who left has passed to { $to }.
deal = Deal
    .title = Deal a hand again
    .about = A hand is one share of the clues, with those still to come. Move one if its holder has gone quiet, or to bring in a latecomer.
    .from = Take a hand from
    .to = Give it to
    .choice =
        { $player } ({ $count ->
            [0] no hand
            [one] 1 hand
           *[other] { $count } hands
        })
    .nobody = No other player is here to take it.
    .cancel = Cancel
    .confirm = Pass the hand
    .refused = The hand stayed where it was. It can only go to a player who is here.

## Race

race-rules = The same board for everyone. Each mistake locks you out for longer.
race-bars = Progress
race-all = All { $count }
race-bars-only = The boards stay hidden until the race is over.
race-locked = Locked out for { $seconds } s
race-solved = The others are still racing. Pick one to watch their board.
race-gave-up = Your board is closed. The result comes when the others are done.
race-watch = Watch { $player }
race-rival = { $player }’s board
race-rival-out = { $player } has stopped, with the board unsolved.
race-watching = You are watching { $player }, live.
race-back = Back to the standings
race-unwatchable = That board cannot be shown now.

## Recap

recap-won =
    { $players } { $count ->
        [one] wins
       *[other] win
    }!
recap-unsolved =
    { $mode ->
        [race] Nobody finished
       *[other] Not solved this time
    }
recap-podium = Podium
recap-unfinished = unfinished
recap-late-move = Your last move reached the server after the round had ended, so it did not count.
recap-columns =
    .player = Player
    .squares = Squares
    .mistakes = Mistakes
    .wins = Wins
    .points = Points
ending-solved = The team solved it in { $time }.
ending-finished = Every racer is done.
ending-gave_up = Everyone gave up.
ending-absent = Those who were still here had finished or given up. The others had left or lost their connection.
ending-time_up = Time ran out.
ending-host = The host ended the round.

## Replay

replay = Replay
replay-whose = Whose board
replay-loading = Fetching the replay…
replay-failed = The replay did not load. Check your connection.
replay-play = Play the replay
replay-pause = Pause
replay-previous = Previous moment
replay-next = Next moment
replay-moment = Moment
replay-position = { $count } of { $last }
moment-start = The board as it began.
moment-solution = The solution, with every clue.
moment-someone = Someone
moment-revealed = { $player } proved that { $name } is { $state }.
moment-mistake = { $player } made a mistake on { $name }.
moment-hint = { $player } asked for a hint.

## A race, for a screen reader

announce-leader = { $player } is in the lead.
announce-own-lead = You are in the lead.
announce-finisher = { $player } has finished, in place { $place }.

## Teams, formats and lanes. The teams' names follow the colours in teams.ts.

team-name =
    Team { $team ->
        [1] Ruby
        [2] Sapphire
        [3] Emerald
        [4] Amethyst
        [5] Copper
        [6] Turquoise
        [7] Fuchsia
        [8] Gold
        [9] Slate
        [10] Indigo
        [11] Olive
        [12] Cocoa
        [13] Plum
        [14] Onyx
        [15] Ocean
       *[16] Pine
    }
format =
    { $game ->
        [mystery] Mystery · { format-mode }
       *[deduction] { format-mode }
    }
format-mode =
    { $mode ->
        [race] Race
        [split] Split clues
       *[coop] Co-op
    }
format-in-teams =
    { $game ->
        [mystery] Mystery in teams
       *[deduction] { format-teams }
    }
format-teams =
    { $mode ->
        [split] Split clues in teams
       *[coop] Team race
    }
pacer-ghost = Ghost of an earlier play
    .short = Ghost
pacer-par = Pacer: par
    .short = Pacer

## A match. A winner's gender is not known, so no word may depend on it.

match-won =
    { $count ->
        [one] { $players } wins the match!
       *[other] { $players } win the match!
    }
match-shared = { $count } players share the win!
match-drawn = The match is a draw
match-no-winner = The match ends with no winner
award-fastest = Lightning
    .detail = A board in { $time }
award-most_squares = Bloodhound
    .detail =
        { $count ->
            [one] 1 square revealed
           *[other] { $count } squares revealed
        }
award-flawless = Flawless
    .detail =
        { $count ->
            [one] 1 square, and no mistake
           *[other] { $count } squares, and no mistake
        }
award-most_countries = Globetrotter
    .detail =
        { $count ->
            [one] 1 country named
           *[other] { $count } countries named
        }
award-most_shared = Team spirit
    .detail =
        { $count ->
            [one] 1 clue shared
           *[other] { $count } clues shared
        }
award-comeback = Comeback
    .detail =
        { $count ->
            [one] Up 1 place since the first round
           *[other] Up { $count } places since the first round
        }

## Quick reactions

reactions = Reactions
reaction-cheer = Hooray
reaction-clap = Applause
reaction-laugh = Laughter
reaction-wow = Wow
reaction-think = Thinking
reaction-heart = Heart
reaction-sent = { $player } reacts: { $reaction }

## A team race

team-rules =
    { $mode ->
        [split] Each of you holds clues that nobody else sees, so talk. One mistake locks the whole team out.
       *[coop] Every team has the same board. One mistake locks the whole team out.
    }
standing-out = stopped
team-yours = You are in { $team }
team-mates = Your team-mates
    .more = and { $count } more
team-locked = Your team is locked out for { $seconds } s
    .own = Your tap locked the team out for { $seconds } s
    .by = { $player }’s tap locked the team out for { $seconds } s
standings = Standings
    .open =
        { $place ->
            [0] Standings. You are in { $team }.
           *[other] Standings. { $team } is in place { $place } of { $count }.
        }
    .place = { $place }/{ $count }
    .close = Back to the game
team-chat = { $team }’s chat
    .empty = Only your team reads what you write here.
    .field = Write to { $team }
    .widen = Write to everyone, rivals too
    .only = { $team } only
    .everyone = Everyone
ending-teams-finished = Every team is done.

## Time that is added in a race

hint-cost = Each step of a hint adds { $seconds } s to your time.
hint-cost-team = Each step of a hint adds { $seconds } s to your team’s time.
penalty-brief = +{ $seconds }\xA0s
penalty-hints = +{ $seconds }\xA0s for hints
penalty-included = with { $seconds }\xA0s added
handicap = handicap +{ $percent }%
handicap-brief = +{ $percent }%
handicap-warning = Handicap: an earlier win adds to your time in this race.
recap-penalised = { $time }, with { $seconds }\xA0s added

## Public races

race-no-lane = This race began without you. You are in the next one.
last-call = Last call! Someone has finished: { $seconds } s left.
recap-alone = Solved in { $time }
versus-faster = You were { $time } faster
versus-slower = You were { $time } slower
versus-level = You matched it
versus-unfinished = You did not finish

## One's own place, and a match's table and finale

recap-place = Your place: { $place } of { $count }
    .team = Your team’s place: { $place } of { $count }
    .match = Your place in the match: { $place } of { $count }
match-table = The match after round { $played } of { $count }
    .final = The final table
match-over =
    { $count ->
        [one] The match is over, after 1 round
       *[other] The match is over, after { $count } rounds
    }
match-players = { $count } players
match-points =
    { $count ->
        [one] 1 point
       *[other] { $count } points
    }
match-awards = Awards
`;export{e as default};