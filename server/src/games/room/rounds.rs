//! Starting a round.

use hunchless_engine::PlayId;
use hunchless_engine::room::{Command, Mode, Plan, Plays};
use hunchless_schema::wire::Origin;

use super::messages::{Readiness, StartRound};
use super::state::RoomActor;
use crate::games::actor::{Handles, Priority};
use crate::games::boards::Generated;
use crate::games::play::StoredPlay;
use crate::runtime::Refused;
use crate::store::{Deal, ExtraWrite, IdempotencyKey, NewDeal, NewPlay, Parent};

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
        self.context.admission.switches.check_room(game)?;
        // The last round may have just ended, with its report still on the way here.
        self.sent_rosters.clear();
        self.reconcile().await?;
        let mode = request.mode.unwrap_or(self.room.setup().mode);
        let lineup = self.room.lineup(idempotency_key.seat, mode, &self.attendance)?;
        let Some(board) =
            request.board.filter(|board| mode != Mode::Split || board.hands.len() == lineup.len())
        else {
            return Ok(Readiness::NeedsBoard { game, mode, players: lineup.len() });
        };

        let starts = self.attendance.now().plus(mode.countdown_ms());
        let (size, level) = match &board.deal {
            Deal::Board(stored) => (stored.board.size(), stored.board.level),
            Deal::Riddle(_) => {
                (request.start.size.unwrap_or_default(), request.start.level.unwrap_or_default())
            }
        };
        let plan = Plan {
            plays: Plays::new(mode, lineup, || PlayId::draw(&mut rand::rng())),
            size,
            level,
            starts,
            deadline: request.start.time_limit.map(|limit| starts.plus(limit.milliseconds())),
            answer: if let Deal::Riddle(riddle) = &board.deal { Some(riddle.target) } else { None },
            source: board.source.clone(),
        };
        self.begin_round(idempotency_key, plan, board).await?;
        Ok(Readiness::Started)
    }
}

impl RoomActor {
    /// Commits the round with its plays and its board, and loads the plays.
    async fn begin_round(
        &mut self,
        key: IdempotencyKey,
        plan: Plan,
        board: Generated,
    ) -> Result<(), Refused> {
        let play_setup =
            board.setup(Origin::Room { code: self.code }, plan.play_options(&board.hands), plan.starts);
        let record = StoredPlay {
            parent: Parent::Room(self.code),
            setup: play_setup.clone(),
            deal: board.deal.clone(),
            guard: self.journal.guard.clone(),
            entries: Vec::new(),
        };
        let ids: Vec<_> = plan.plays.all().collect();
        // The plays share one board, which is stored with the first.
        let mut deal = Some(NewDeal { deal: board.deal, draw: board.draw });
        let new_play = |&id| NewPlay { id, setup: play_setup.clone(), deal: deal.take(), ranking: None };
        let rows = ids.iter().map(new_play).map(|play| ExtraWrite::play(self.code, play)).collect();
        let events = self.room.decide(key.seat, Command::StartRound(plan), &self.attendance)?;
        self.attendance.renew_grace(key.seat);
        self.commit(events, Some(key), rows).await?;
        // `reconcile` clears this. If that is not reached, the actor stops.
        self.schedule.unfinished = true;
        // All that was just stored is in memory, so the plays are loaded without a query.
        self.plays.load_together(ids.into_iter(), async |ids| Ok(vec![record; ids.len()])).await?;
        self.reconcile().await
    }
}
