//! Starting a round.

use std::num::NonZeroU32;

use hunchless_engine::play::{Hand, Terms};
use hunchless_engine::room::{COUNTDOWN_MS, Command, Game, Mode, Plan, Plays};
use hunchless_engine::{PlayId, Seat};
use hunchless_schema::wire::{CommandId, Origin, Start, StartMode};

use super::join::ask_by_code;
use super::state::RoomActor;
use crate::admission::RateLimit;
use crate::app::App;
use crate::games::actor::{Handles, Priority};
use crate::games::boards::Generated;
use crate::games::caller::Caller;
use crate::games::play::StoredPlay;
use crate::runtime::Refused;
use crate::store::{Deal, NewPlay, Parent};

/// Asks the room first, makes the board while the room carries on, and then asks again with it.
pub async fn start_round(
    app: &'static App,
    caller: &Caller,
    id: &CommandId,
    typed: &str,
    start: &Start,
) -> Result<(), Refused> {
    let mode = match start.mode {
        None => None,
        Some(StartMode::Coop) => Some(Mode::Coop),
        Some(StartMode::Race) => Some(Mode::Race),
        Some(StartMode::Split) => Some(Mode::Split),
        Some(_) => return Err(Refused::bad_request("a room's mode is coop, race or split")),
    };
    let request = |mode, board| StartRound {
        caller: caller.clone(),
        command: id.clone(),
        mode,
        start: start.clone(),
        board,
    };
    if let (code, Readiness::NeedsBoard { game, mode, players }) =
        ask_by_code(app, caller, typed, request(mode, None)).await?
    {
        app.overload.admit()?;
        let racers = NonZeroU32::new(players as u32).filter(|_| mode == Mode::Race);
        app.limits.spend_many(RateLimit::NewPlay, caller.charged_to(), racers.unwrap_or(NonZeroU32::MIN))?;
        let board = match game {
            Game::Deduction => {
                app.boards
                    .generated(app, caller.charged_to(), start, (mode == Mode::Split).then_some(players))
                    .await?
            }
            Game::Mystery => Generated::riddle(app, Parent::Room(code)).await?,
        };
        if let Readiness::NeedsBoard { .. } =
            app.rooms.ask(app, code, request(Some(mode), Some(board))).await?
        {
            return Err(Refused::unavailable("the players changed while the clues were dealt; try again"));
        }
    }
    Ok(())
}

struct StartRound {
    caller: Caller,
    command: CommandId,
    mode: Option<Mode>,
    start: Start,
    board: Option<Generated>,
}

enum Readiness {
    NeedsBoard { game: Game, mode: Mode, players: usize },
    Started,
}

impl Handles<StartRound> for RoomActor {
    type Reply = Readiness;

    fn priority(request: &StartRound) -> Priority {
        Priority::Of(request.caller.account)
    }

    async fn handle(&mut self, request: StartRound) -> Result<Readiness, Refused> {
        let idempotency_key = self.idempotency_key(&request.caller, request.command);
        if self.journal.answered(&idempotency_key).is_some() {
            return Ok(Readiness::Started);
        }
        self.room.check_host(idempotency_key.seat)?;
        let game = self.room.setup().game;
        self.app.switches.check_room(game)?;
        // The last round may have just ended, with the news still on its way here.
        self.sent_rosters.clear();
        self.reconcile().await?;
        let mode = request.mode.unwrap_or(self.room.setup().mode);
        let lineup = self.room.lineup(idempotency_key.seat, mode, &self.attendance)?;
        let Some(board) =
            request.board.filter(|board| mode != Mode::Split || board.hands.len() == lineup.len())
        else {
            return Ok(Readiness::NeedsBoard { game, mode, players: lineup.len() });
        };

        let starts = self.attendance.now().plus(if mode == Mode::Race { COUNTDOWN_MS } else { 0 });
        let deadline = request.start.time_limit.map(|limit| starts.plus(limit.milliseconds()));
        let hands = board.hands.iter().zip(&lineup).map(|(&cells, &holder)| Hand { cells, holder }).collect();
        let (terms, plays) = (Terms { race: mode == Mode::Race, deadline, hands }, plays(mode, lineup));
        let setup = board.setup(Origin::Room { code: self.code }, terms, starts);
        let answer = if let Deal::Riddle(riddle) = &board.deal { Some(riddle.target) } else { None };
        let record = StoredPlay {
            parent: Parent::Room(self.code),
            setup: setup.clone(),
            deal: board.deal.clone(),
            guard: self.journal.guard.clone(),
            entries: Vec::new(),
        };
        let ids: Vec<_> = plays.all().collect();
        let mut deal = Some((board.deal, board.draw));
        let row = |id| NewPlay { id, setup: setup.clone(), deal: deal.take(), ranking: None };
        let rows = plays.all().map(row).map(|play| play.in_room(self.code)).collect();
        let (size, level) = (request.start.size.unwrap_or_default(), request.start.level.unwrap_or_default());
        let start = Command::StartRound(Plan { plays, size, level, starts, deadline, answer });
        self.commit(
            self.room.decide(idempotency_key.seat, start, &self.attendance)?,
            Some(idempotency_key),
            rows,
        )
        .await?;
        // Left set unless the review follows, so that the actor stops.
        self.schedule.unfinished = true;
        // All that was just stored is at hand, so the plays are loaded without a query.
        self.app
            .plays
            .load_together(self.app, ids.into_iter(), async |ids| Ok(vec![record; ids.len()]))
            .await?;
        self.reconcile().await?;
        Ok(Readiness::Started)
    }
}

fn plays(mode: Mode, lineup: Vec<Seat>) -> Plays {
    let play = || PlayId::draw(&mut rand::rng());
    match mode {
        Mode::Coop => Plays::Coop { play: play() },
        Mode::Race => Plays::Race { racers: lineup.into_iter().map(|seat| (seat, play())).collect() },
        Mode::Split => Plays::Split { play: play(), holders: lineup },
    }
}
