//! Between a room and its plays: who may move, who may look, and how far each play has come.

use std::collections::BTreeMap;

use futures_util::future::try_join_all;
use hunchless_engine::room::{Placing, Plays, Refusal, Round};
use hunchless_engine::{PlayId, RoomCode, Seat, Seq};

use super::state::{RoomActor, fold, insider, open_room};
use crate::app::App;
use crate::games::actor::{Follower, Handles, Priority, Scope, Stage};
use crate::games::play::{PlayStatus, Roster, SetRoster, StoredPlay, Subscribe, Unsubscribe};
use crate::outbox::{Outbox, Topic};
use crate::runtime::Refused;
use crate::store::AccountId;

/// The roster of one play of `round`, from that of the whole round.
fn narrowed(whole: &Roster, round: &Round, play: PlayId) -> Roster {
    let Some(&(racer, _)) = round.plan.plays.racers().iter().find(|(_, own)| *own == play) else {
        return whole.clone();
    };
    let movers = whole.movers.iter().copied().filter(|&seat| seat == racer).collect();
    Roster { movers, close: round.gave_up.contains(&racer), ..whole.clone() }
}

impl RoomActor {
    /// What the plays of the round in progress have in common. Without a round, it suits a play that is over.
    fn whole_roster(&self, round: Option<&Round>) -> Roster {
        let has_played = |seat| self.room.member(seat).is_some_and(|member| member.has_played);
        let players = self.members.iter().filter(|member| has_played(member.seat));
        // Only racers follow a race's plays, so those need not hear of onlookers.
        let is_race = round.is_some_and(|round| matches!(round.plan.plays, Plays::Race { .. }));
        let is_barred = |&seat: &Seat| !self.room.role(seat).is_inside() && (!is_race || has_played(seat));
        Roster {
            seats: players.filter_map(|member| Some((member.account?, member.seat))).collect(),
            movers: self.room.movers().collect(),
            barred: self.members.iter().map(|member| member.seat).filter(is_barred).collect(),
            holders: round.map_or(Vec::new(), |round| round.plan.plays.holders().into()),
            close: false,
        }
    }

    fn roster(&self, play: PlayId) -> Roster {
        match self.room.playing().filter(|round| round.plan.plays.contains(play)) {
            Some(round) => narrowed(&self.whole_roster(Some(round)), round, play),
            None => self.whole_roster(None),
        }
    }

    fn rosters(&self) -> Vec<(PlayId, Roster)> {
        let Some(round) = self.room.playing() else { return Vec::new() };
        let whole = self.whole_roster(Some(round));
        round.plan.plays.all().map(|play| (play, narrowed(&whole, round, play))).collect()
    }

    fn note(&mut self, play: PlayId, PlayStatus { seq, progress, clock }: PlayStatus) {
        let is_current = self.room.round().is_some_and(|round| round.plan.plays.contains(play));
        if is_current && self.reported.get(&play).is_none_or(|&latest| latest <= seq) {
            self.journal.clock.catch_up(clock);
            self.reported.insert(play, seq);
            self.progress.insert(play, progress);
        }
    }

    /// Loads plays of one round. However many they are, it takes the queries of one.
    async fn load_plays(&self, plays: Vec<PlayId>) -> Result<(), Refused> {
        let app = self.app;
        if plays.len() < 2 {
            return Ok(());
        }
        app.plays
            .load_together(app, plays.into_iter(), async |ids| StoredPlay::read_round(app, ids).await)
            .await
    }

    /// Sends each of some plays of one round its roster.
    async fn send_rosters(&mut self, rosters: Vec<(PlayId, Roster)>) -> Result<(), Refused> {
        self.load_plays(rosters.iter().map(|&(play, _)| play).collect()).await?;
        let clock = self.journal.clock.anchor();
        let asked = rosters.iter().map(|(play, roster)| {
            self.app.plays.ask(self.app, *play, SetRoster { roster: roster.clone(), clock })
        });
        for (status, (play, roster)) in try_join_all(asked).await?.into_iter().zip(rosters) {
            self.note(play, status);
            self.sent_rosters.insert(play, roster);
        }
        Ok(())
    }

    /// Stops an onlooker who has left from following the one play that onlookers can.
    pub(super) async fn unsubscribe_unless_inside(&self, seat: Seat) -> Result<(), Refused> {
        match self.room.playing().and_then(|round| round.plan.plays.shared()) {
            Some(play) if !self.room.role(seat).is_inside() => {
                self.app.plays.ask(self.app, play, Unsubscribe(seat)).await
            }
            _ => Ok(()),
        }
    }

    /// Tells each play of the round whatever has changed for it, and hears how far it has come.
    pub(super) async fn send_changed_rosters(&mut self) -> Result<(), Refused> {
        let mut rosters = self.rosters();
        rosters.retain(|(play, roster)| self.sent_rosters.get(play) != Some(roster));
        self.send_rosters(rosters).await
    }

    /// Ends every play of the round, and returns the placings that they come to.
    pub(super) async fn close_plays(&mut self) -> Result<Vec<Placing>, Refused> {
        self.send_rosters(
            self.rosters()
                .into_iter()
                .map(|(play, roster)| (play, Roster { close: true, ..roster }))
                .collect(),
        )
        .await?;
        Ok(self.room.placings(&self.progress, &self.attendance))
    }

    /// Gives each follower who lacks it the snapshot of the play that is theirs to see.
    pub(super) async fn show_plays(&self, scope: Scope) -> Result<(), Refused> {
        let Some(round) = self.room.round().filter(|round| !round.counting_down) else { return Ok(()) };
        // A socket that only watches may be on a wall for all to see, so it is never shown a racer's board.
        let due = |follower: &Follower| {
            let play = if follower.watching {
                round.plan.plays.shared()
            } else {
                round.plan.plays.of(follower.seat)
            };
            let wants_it =
                self.room.role(follower.seat).is_inside() && (round.placings.is_none() || follower.recap);
            play.filter(|&play| wants_it && follower.stage != Stage::Following(play))
        };
        let mut lacking = BTreeMap::<PlayId, Vec<Follower>>::new();
        self.audience.for_each(scope, |follower| {
            if let Some(play) = due(follower) {
                lacking.entry(play).or_default().push(follower.clone());
            }
        });
        if lacking.is_empty() {
            return Ok(());
        }
        self.load_plays(lacking.keys().copied().collect()).await?;
        self.journal.guard.confirm(self.app).await?;
        let admit =
            |(play, followers)| self.app.plays.ask(self.app, play, Subscribe { followers, after: None });
        try_join_all(lacking.into_iter().map(admit)).await?;
        self.audience.for_each(scope, |follower| {
            follower.stage = due(follower).map_or(follower.stage, Stage::Following)
        });
        Ok(())
    }
}

/// A play says how far it has come. If this is lost, the room still asks when it loads or is to start a round.
pub fn report(app: &'static App, code: RoomCode, play: PlayId, status: PlayStatus) {
    actix::spawn(async move { drop(app.rooms.ask(app, code, PlayProgressed(play, status)).await) });
}

struct PlayProgressed(PlayId, PlayStatus);

impl Handles<PlayProgressed> for RoomActor {
    type Reply = ();

    async fn handle(&mut self, PlayProgressed(play, status): PlayProgressed) -> Result<(), Refused> {
        let may_end_round = status.progress.outcome.is_some() && self.room.playing().is_some();
        self.note(play, status);
        self.pulse_soon();
        if may_end_round { self.reconcile().await } else { Ok(()) }
    }
}

/// A play has just been loaded, and does not know who is who.
pub struct RequestRoster(pub PlayId);

impl Handles<RequestRoster> for RoomActor {
    type Reply = ();

    async fn handle(&mut self, RequestRoster(play): RequestRoster) -> Result<(), Refused> {
        self.send_rosters(vec![(play, self.roster(play))]).await
    }
}

/// Someone asks to follow a play of this room, from a snapshot or from after a `seq`.
pub struct FollowPlay {
    pub account: AccountId,
    pub outbox: Outbox,
    pub play: PlayId,
    pub after: Option<Seq>,
}

impl Handles<FollowPlay> for RoomActor {
    type Reply = ();

    fn priority(watch: &FollowPlay) -> Priority {
        Priority::Of(watch.account)
    }

    async fn handle(
        &mut self,
        FollowPlay { account, outbox, play, after }: FollowPlay,
    ) -> Result<(), Refused> {
        let seat = self.insider(account)?;
        let joined = self.audience.find(seat, &outbox);
        let mut follower = joined.clone().unwrap_or_else(|| Follower::new(outbox, seat, false));
        if let Some(round) = self.room.playing() {
            let own = round.plan.plays.of(seat).filter(|&own| own != play);
            if let Some(own) = own {
                self.send_rosters(vec![(own, self.roster(own))]).await?;
            }
            let has_solved =
                own.and_then(|own| self.progress.get(&own)?.outcome).is_some_and(|outcome| outcome.solved);
            self.room.playing().map_or(Ok(()), |round| round.check_view(seat, play, has_solved))?;
        }
        // First, so that a play just loaded has its hands right before it shows any. One that has been briefed
        // has stored them.
        if !self.is_one_of_a_crowd(seat) || !self.sent_rosters.contains_key(&play) {
            self.send_rosters(vec![(play, self.roster(play))]).await?;
        }
        self.journal.guard.confirm(self.app).await?;
        self.app.plays.ask(self.app, play, Subscribe { followers: vec![follower.clone()], after }).await?;
        // Whoever follows a round is in the room for the next, whether or not this socket has joined.
        let is_rivals = |round: &Round| {
            round.plan.plays.racers().iter().any(|&(racer, own)| own == play && racer != seat)
        };
        if joined.is_none() && !self.room.round().is_some_and(is_rivals) {
            follower.stage = Stage::Following(play);
            follower.seen = self.updates.latest;
            self.audience.add(follower, Topic::Room(self.code));
            self.reconcile_seat(seat).await?;
        }
        Ok(())
    }
}

/// Refuses anyone who may not see all of a play of this room, hidden squares and hands included.
/// It reads the room's log, so any node can tell.
pub async fn check_replay(
    app: &App,
    code: RoomCode,
    account: AccountId,
    play: PlayId,
) -> Result<(), Refused> {
    let stored = open_room(app, code).await?.ok_or_else(|| Refused::not_found("room"))?;
    let (room, members) =
        (fold(stored.setup, &app.store.log(&code.to_string()).await?), app.store.members(code).await?);
    insider(&room, &members, account)?;
    let is_current = room.playing().is_some_and(|round| round.plan.plays.contains(play));
    if is_current { Err(Refusal::RoundInProgress.into()) } else { Ok(()) }
}
