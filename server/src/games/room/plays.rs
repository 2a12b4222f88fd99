//! Between a room and its plays: who may move, who may look, and how far each play has come.

use std::collections::BTreeMap;
use std::sync::Arc;

use futures_util::future::try_join_all;
use hunchless_engine::play::Progress;
use hunchless_engine::room::{Placing, Round, Team};
use hunchless_engine::{PlayId, Seat};

use super::messages::{FollowPlay, PlayProgressed, RequestRoster};
use super::state::{Report, RoomActor};
use crate::games::actor::{Follower, Handles, Priority, Scope, Stage};
use crate::games::play::{
    PlayStatus, ProgressCallback, Roster, SetRoster, StoredPlay, Subscribe, Unsubscribe,
};
use crate::outbox::Topic;
use crate::runtime::Refused;

impl RoomActor {
    /// What the plays of the round in progress have in common. Without a round, it suits a play that is over.
    fn whole_roster(&self, round: Option<&Round>) -> Roster {
        let has_played = |seat| self.room.member(seat).is_some_and(|member| member.has_played);
        let players = self.members.iter().filter(|member| has_played(member.seat));
        // Only racers follow a race's plays, so those need not hear of onlookers.
        let is_race = round.is_some_and(|round| round.plan.plays.format().is_race());
        let is_barred = |&seat: &Seat| !self.room.role(seat).is_inside() && (!is_race || has_played(seat));
        Roster {
            seats: players.filter_map(|member| Some((member.account?, member.seat))).collect(),
            movers: self.room.movers().collect(),
            barred: self.members.iter().map(|member| member.seat).filter(is_barred).collect(),
            holders: Vec::new(),
            paused_ms: round.map_or(0, |round| round.paused_ms),
            close: false,
        }
    }

    /// The roster of one team's play, from that of its whole round.
    fn narrowed(&self, whole: &Roster, round: &Round, team: &Team) -> Roster {
        let movers = self.room.movers_of(team);
        Roster { movers, holders: team.holders.clone(), close: round.is_forfeited(team), ..whole.clone() }
    }

    fn roster(&self, play: PlayId) -> Roster {
        match self.room.playing().and_then(|round| Some((round, round.plan.plays.on(play)?))) {
            Some((round, team)) => self.narrowed(&self.whole_roster(Some(round)), round, team),
            None => self.whole_roster(None),
        }
    }

    fn rosters(&self) -> Vec<(PlayId, Roster)> {
        let Some(round) = self.room.playing() else { return Vec::new() };
        let whole = self.whole_roster(Some(round));
        round.plan.plays.teams().iter().map(|team| (team.play, self.narrowed(&whole, round, team))).collect()
    }

    fn note_progress(&mut self, play: PlayId, PlayStatus { seq, progress, advanced_at, clock }: PlayStatus) {
        let is_current = self.room.round().is_some_and(|round| round.plan.plays.contains(play));
        if is_current && self.reports.get(&play).is_none_or(|latest| latest.seq <= seq) {
            self.journal.clock.catch_up(clock);
            self.reports.insert(play, Report { seq, advanced_at });
            self.progress.insert(play, progress);
        }
    }

    /// Loads plays of one round. However many they are, it takes the queries of one.
    async fn load_plays(&self, plays: Vec<PlayId>) -> Result<(), Refused> {
        if plays.len() < 2 {
            return Ok(());
        }
        let read = async |ids| StoredPlay::read_round(self.context, ids).await;
        self.plays.load_together(plays.into_iter(), read).await
    }

    /// The callback by which `play` reports to this room, or to whichever actor has replaced it.
    fn progress_callback(&self, play: PlayId) -> ProgressCallback {
        let Self { rooms, code, context, .. } = *self;
        Arc::new(move |status| {
            actix::spawn(async move {
                if status.progress.outcome.is_some() {
                    context.admission.overload.postpone_if_congested().await;
                }
                drop(rooms.ask(code, PlayProgressed(play, status)).await);
            });
        })
    }

    /// Sends each of some plays of one round its roster. If that fails, none of them may go on with its old one.
    async fn send_rosters(&mut self, rosters: Vec<(PlayId, Roster)>) -> Result<(), Refused> {
        let statuses = self.deliver(&rosters).await.inspect_err(|_| {
            for retained in rosters.iter().filter_map(|&(play, _)| self.plays.retained(play)) {
                retained.forget_roster();
            }
        })?;
        for (status, (play, roster)) in statuses.into_iter().zip(rosters) {
            self.note_progress(play, status);
            self.sent_rosters.insert(play, roster);
        }
        Ok(())
    }

    async fn deliver(&self, rosters: &[(PlayId, Roster)]) -> Result<Vec<PlayStatus>, Refused> {
        self.load_plays(rosters.iter().map(|&(play, _)| play).collect()).await?;
        let clock = self.journal.clock.anchor();
        let is_timed = self.room.playing().is_some_and(Round::is_timed);
        let timed_as_of = is_timed.then_some(self.schedule.timed_as_of);
        let asked = rosters.iter().map(|(play, roster)| {
            let on_progress = self.progress_callback(*play);
            self.plays.ask(*play, SetRoster { roster: roster.clone(), timed_as_of, on_progress, clock })
        });
        try_join_all(asked).await
    }

    /// Stops an onlooker who has left from following the one play that onlookers can.
    pub(super) async fn unsubscribe_unless_inside(&self, seat: Seat) -> Result<(), Refused> {
        match self.room.playing().and_then(|round| round.plan.plays.shared()) {
            Some(play) if !self.room.role(seat).is_inside() => self.plays.ask(play, Unsubscribe(seat)).await,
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
        let closing =
            self.rosters().into_iter().map(|(play, roster)| (play, Roster { close: true, ..roster }));
        self.send_rosters(closing.collect()).await?;
        Ok(self.room.placings(&self.progress, &self.attendance))
    }

    /// Whether `follower` is sent a play of `round` without asking for it. A stored board can still be played
    /// elsewhere, so once its round is over it is not spoiled for those who were not in it.
    pub(super) fn wants_play(&self, round: &Round, follower: &Follower) -> bool {
        let wants_recap = |placings: &Vec<Placing>| {
            follower.recap
                && (round.plan.source.is_none()
                    || placings.iter().any(|placing| placing.seat == follower.seat))
        };
        self.room.role(follower.seat).is_inside() && round.placings.as_ref().is_none_or(wants_recap)
    }

    /// The play that is `follower`'s to see, if they have yet to be given its snapshot.
    pub(super) fn play_due_to(&self, follower: &Follower) -> Option<PlayId> {
        let round = self.room.round().filter(|round| !round.counting_down)?;
        let play = round.play_shown_to(follower.seat, follower.participation())?;
        (follower.stage != Stage::Following(play) && self.wants_play(round, follower)).then_some(play)
    }

    /// Gives each follower who lacks it the snapshot of the play that is theirs to see.
    pub(super) async fn show_plays(&self, scope: Scope) -> Result<(), Refused> {
        let mut lacking = BTreeMap::<PlayId, Vec<Follower>>::new();
        self.audience.for_each(scope, |follower| {
            if let Some(play) = self.play_due_to(follower) {
                lacking.entry(play).or_default().push(follower.clone());
            }
        });
        if lacking.is_empty() {
            return Ok(());
        }
        self.load_plays(lacking.keys().copied().collect()).await?;
        self.journal.guard.confirm().await?;
        let subscribe = |(play, followers)| self.plays.ask(play, Subscribe { followers, after: None });
        try_join_all(lacking.into_iter().map(subscribe)).await?;
        self.audience.for_each(scope, |follower| {
            follower.stage = self.play_due_to(follower).map_or(follower.stage, Stage::Following)
        });
        Ok(())
    }
}

impl Handles<PlayProgressed> for RoomActor {
    type Reply = ();

    async fn handle(&mut self, PlayProgressed(play, status): PlayProgressed) -> Result<(), Refused> {
        let may_end_round = status.progress.outcome.is_some() && self.room.playing().is_some();
        self.note_progress(play, status);
        if may_end_round {
            return self.reconcile().await;
        }
        self.pulse_soon();
        Ok(())
    }
}

impl Handles<RequestRoster> for RoomActor {
    type Reply = ();

    async fn handle(&mut self, RequestRoster(play): RequestRoster) -> Result<(), Refused> {
        if self.context.uptime.was_away_since(self.schedule.timed_as_of) {
            self.reconcile().await?;
        }
        self.send_rosters(vec![(play, self.roster(play))]).await
    }
}

impl Handles<FollowPlay> for RoomActor {
    type Reply = ();

    fn priority(message: &FollowPlay) -> Priority {
        Priority::Of(message.account)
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
            let has_solved = own.and_then(|own| self.progress.get(&own)).is_some_and(Progress::is_solved);
            self.room.playing().map_or(Ok(()), |round| round.check_view(seat, play, has_solved))?;
        }
        // The roster goes first, so that a play just loaded has its hands right before it shows any. One that has
        // had its roster has stored them.
        if !self.is_one_of_a_crowd(seat) || !self.sent_rosters.contains_key(&play) {
            self.send_rosters(vec![(play, self.roster(play))]).await?;
        }
        self.note_asker(seat, play).await?;
        self.journal.guard.confirm().await?;
        self.plays.ask(play, Subscribe { followers: vec![follower.clone()], after }).await?;
        // Whoever follows a round is in the room for the next, whether or not this socket has joined.
        let is_rivals = |round: &Round| round.plan.plays.is_rivals(seat, play);
        if joined.is_none() && !self.room.round().is_some_and(is_rivals) {
            follower.stage = Stage::Following(play);
            follower.seen = self.updates.latest;
            self.audience.add(follower, Topic::Room(self.code));
            self.reconcile_seat(seat).await?;
        }
        Ok(())
    }
}
