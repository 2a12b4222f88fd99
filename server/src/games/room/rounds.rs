//! Starting a round.

use std::collections::HashMap;

use hunchless_engine::room::{Command, Event, Format, Plan, Plays, RoundSpec, Team};
use hunchless_engine::{PlayId, Seat};
use hunchless_schema::wire::{Origin, Start};
use rand::RngExt;

use super::messages::{BoardOrder, Readiness, StartRound};
use super::state::RoomActor;
use crate::games::actor::{Handles, Priority};
use crate::games::boards::{Generated, new_play_id};
use crate::games::play::StoredPlay;
use crate::runtime::{Refused, test_hooks};
use crate::store::{Deal, ExtraWrite, IdempotencyKey, NewDeal, NewPlay, Parent};

impl Handles<StartRound> for RoomActor {
    type Reply = Readiness;

    fn priority(request: &StartRound) -> Priority {
        Priority::Of(request.caller.account)
    }

    async fn handle(&mut self, request: StartRound) -> Result<Readiness, Refused> {
        let key = self.idempotency_key(&request.caller, request.command);
        if self.journal.answered(&key).is_some() {
            return Ok(Readiness::Started);
        }
        self.room.check_host(key.seat)?;
        if self.room.playing().is_some() || request.board.is_some() {
            // The last round may have just ended, with its report still on the way here.
            self.sent_rosters.clear();
            self.reconcile().await?;
        } else {
            self.update_attendance();
        }
        let Start { game, teams, level, size, time_limit, .. } = request.start;
        let planned = self.room.next_spec(game);
        let spec = RoundSpec {
            level: level.or(planned.level),
            size: size.or(planned.size),
            time_limit: time_limit.or(planned.time_limit),
            ..planned
        };
        self.context.admission.switches.check_room(spec.game)?;
        let lineup = self.room.lineup(key.seat, &self.attendance)?;
        let format = self.room.next_format(&spec, request.mode, teams, lineup.len())?;
        let plays = self.new_plays(format, lineup);
        let hands = plays.hands();
        let board = match request.board {
            Some(board) if board.deal.game() == spec.game && board.hands.len() == hands.unwrap_or(0) => board,
            _ => {
                return Ok(Readiness::NeedsBoard(BoardOrder {
                    spec,
                    format,
                    hands,
                    plays: plays.teams().len(),
                }));
            }
        };
        let plan = self.plan(plays, &spec, &board);
        let events = self.room.decide(key.seat, Command::StartRound(plan.clone()), &self.attendance)?;
        self.attendance.renew_grace(key.seat);
        self.begin_round(events, Some(key), &plan, board).await?;
        Ok(Readiness::Started)
    }
}

impl RoomActor {
    pub(super) fn new_plays(&self, format: Format, lineup: Vec<Seat>) -> Plays {
        let teams = self.room.arrange(format, lineup, test_hooks::rng().random());
        Plays::new(format, teams, new_play_id)
    }

    pub(super) fn plan(&self, plays: Plays, spec: &RoundSpec, board: &Generated) -> Plan {
        let is_race = plays.format().is_race();
        let mut plan = Plan::new(spec.game, plays, self.attendance.now());
        plan.deadline = spec.time_limit.map(|limit| plan.starts.plus(limit.milliseconds()));
        plan.source.clone_from(&board.source);
        match &board.deal {
            Deal::Board(stored) => {
                plan.size = stored.board.size();
                plan.level = stored.board.level;
                plan.theme = Some(stored.theme.clone());
                plan.hint_cost_ms = self.room.settings().hint_cost_ms().filter(|_| is_race);
            }
            Deal::Riddle(riddle) => {
                plan.size = spec.size.unwrap_or_default();
                plan.level = spec.level.unwrap_or_default();
                plan.answer = Some(riddle.target);
            }
        }
        plan
    }

    /// Commits the `events` that begin a round with its plays and its board, and loads the plays.
    pub(super) async fn begin_round(
        &mut self,
        events: Vec<Event>,
        key: Option<IdempotencyKey>,
        plan: &Plan,
        board: Generated,
    ) -> Result<(), Refused> {
        let setup = |team: &Team| {
            let options = plan.play_options(team, &board.hands, board.head_start);
            (team.play, board.setup(Origin::Room { code: self.code }, options, plan.starts))
        };
        let setups: Vec<_> = plan.plays.teams().iter().map(setup).collect();
        let played = board.deal.clone().with_head_start(board.head_start);
        // The plays share one board, which is stored with the first.
        let mut deal = Some(NewDeal { deal: board.deal, draw: board.draw });
        let new_play = |(id, setup)| NewPlay { id, setup, deal: deal.take(), ranking: None };
        let rows =
            setups.iter().cloned().map(new_play).map(|play| ExtraWrite::play(self.code, play)).collect();
        self.commit(events, key, rows).await?;
        // `reconcile` clears this. If that is not reached, the actor stops.
        self.schedule.unfinished = true;
        // All that was just stored is in memory, so the plays are loaded without a query.
        let setups = HashMap::<_, _>::from_iter(setups);
        let record = |id: PlayId| StoredPlay {
            parent: Parent::Room(self.code),
            setup: setups[&id].clone(),
            deal: played.clone(),
            guard: self.journal.guard.clone(),
            entries: Vec::new(),
        };
        self.plays
            .load_together(plan.plays.all(), async |ids| Ok(ids.into_iter().map(record).collect()))
            .await?;
        self.reconcile().await
    }
}
