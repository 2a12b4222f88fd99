//! What holds of a room whenever it has done all that is due.

use std::collections::BTreeSet;

use hunchless_engine::Seat;
use hunchless_engine::room::{Event, Mode, Participation, Plan, Presence, Role, Round};

use super::Driver;
use crate::room::play;

pub fn of_a_start(plan: &Plan) {
    let format = plan.plays.format();
    for team in plan.plays.teams().iter().filter(|_| format.is_race()) {
        assert!(!team.members.is_empty(), "a team begins empty");
        if format.mode == Mode::Split {
            assert!((2..=8).contains(&team.members.len()));
            assert!(
                team.members.iter().all(|seat| team.holders.contains(seat)),
                "a player begins with no hand"
            );
            assert_eq!(Some(team.holders.len()), plan.plays.hands());
        }
    }
}

pub fn nothing_is_due(Driver { room, progress, attendance, .. }: &Driver) {
    assert_eq!(room.tick(progress, attendance, play(0)), None, "the room slept through an event");
    assert_eq!(room.due_ending(progress, attendance), None, "the room slept through an ending");
    assert_eq!(room.due_lineup(attendance), None, "the room slept through a start");
}

pub fn check(driver: &mut Driver) {
    for (seat, play) in driver.room.round().into_iter().flat_map(|round| round.plan.plays.racers()) {
        assert_eq!(*driver.given.entry(seat).or_insert(play), play, "a player has seen two teams' boards");
    }
    assert!(driver.room.next_tick(&driver.attendance).is_none_or(|due| due > driver.now), "the timer spins");
    of_members(driver);
    of_points(driver);
    if let Some(round) = driver.room.playing() {
        of_secrets(driver, round);
        of_hands(driver, round);
    }
}

fn is_playing(driver: &Driver, seat: Seat) -> bool {
    driver.attendance.presence(seat, Participation::Playing) == Presence::Here
}

fn of_members(driver: &Driver) {
    let room = &driver.room;
    let players = room.members().filter(|(_, member)| member.role == Role::Player).count();
    assert!(
        players as u64 <= serde_json::json!(driver.setup.seats).as_u64().unwrap(),
        "more players than seats"
    );
    assert_eq!(room.host().is_none(), room.is_public());
    let team_race = room.playing().filter(|round| round.plan.plays.format().teams.is_some());
    for (seat, member) in room.members() {
        let Some(team) = member.team else {
            let needs_one = member.role == Role::Player && room.teams().is_some() && is_playing(driver, seat);
            assert!(!needs_one || team_race.is_some(), "a player is left without a team");
            continue;
        };
        assert!(member.role == Role::Player && room.teams().is_some_and(|count| count.has(team)));
        assert!(team_race.is_none_or(|round| round.plan.plays.team_number(seat) == Some(team)));
    }
}

fn of_secrets(driver: &Driver, round: &Round) {
    let plays = &round.plan.plays;
    for (seat, _) in driver.room.members().filter(|_| plays.format().is_race()) {
        assert_eq!(round.play_shown_to(seat, Participation::Connected), None);
        for team in plays.teams() {
            let is_theirs = team.members.contains(&seat) && !round.counting_down;
            assert_eq!(round.check_view(seat, team.play, false).is_ok(), is_theirs);
            assert_eq!(round.play_shown_to(seat, Participation::Playing) == Some(team.play), is_theirs);
            assert!(driver.room.check_replay(seat, team.play).is_err());
        }
    }
}

fn of_hands(driver: &Driver, round: &Round) {
    for team in round.plan.plays.teams() {
        assert!(
            team.holders.iter().all(|&seat| round.plan.plays.of(seat) == Some(team.play)),
            "a hand changed team"
        );
        let movers = driver.room.movers_of(team);
        let has_heir = movers.iter().any(|&seat| is_playing(driver, seat) && !driver.hidden.contains(&seat));
        assert!(
            !has_heir || team.holders.iter().all(|seat| movers.contains(seat)),
            "a hand is held by nobody"
        );
    }
}

fn of_points(Driver { room, log, .. }: &Driver) {
    let endings = log.iter().filter_map(|(event, _)| match event {
        Event::RoundEnded { placings, .. } => Some(placings),
        _ => None,
    });
    let points =
        |placings: &Vec<hunchless_engine::room::Placing>| placings.iter().map(|row| row.points).sum::<u32>();
    let scores: u32 = room.members().map(|(_, member)| member.score).sum();
    assert_eq!(scores, endings.clone().map(points).sum::<u32>(), "points were made or lost");

    let standings = room.standings();
    assert_eq!(BTreeSet::from_iter(standings.iter().map(|row| row.seat)).len(), standings.len());
    assert!(standings.first().is_none_or(|best| best.place == 1));
    for (one, next) in standings.iter().zip(standings.iter().skip(1)) {
        assert!(
            one.place <= next.place
                && one.solved_ms.unwrap_or(u64::MAX) <= next.solved_ms.unwrap_or(u64::MAX)
        );
        assert!(one.team.is_none() || one.team != next.team || one.place == next.place, "team-mates differ");
    }

    let Some(held) = room.latest_match() else { return };
    let table = room.match_table();
    assert_eq!(room.match_seats(), table.iter().map(|row| row.seat).collect());
    assert!(held.played() < held.playlist.rounds().len() || held.is_over);
    assert!(table.first().is_none_or(|best| best.place == 1) && table.is_sorted_by_key(|row| row.place));
    let in_match: u32 = endings.rev().take(held.played()).map(points).sum();
    let listed: u32 = table.iter().map(|row| row.points).sum();
    let has_removed = room.members().any(|(_, member)| member.role == Role::Kicked || member.is_merged);
    assert!(
        listed == in_match || has_removed && listed < in_match,
        "a match's table differs from its rounds"
    );
}
