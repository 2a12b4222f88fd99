//! Two seats that turn out to be one person's.

use hunchless_engine::Seat;
use hunchless_engine::room::{Command, Event, Mode, Role};

use super::{Evening, GRACE};

fn kept(evening: &mut Evening, seats: [u16; 2]) -> u16 {
    let event = evening.room.merge_seats(seats.map(Seat), &evening.progress, &evening.attendance);
    evening.room.apply(&event, evening.now);
    let Event::Merged { into, .. } = event else { panic!("{event:?}") };
    into.0
}

#[test]
fn the_seat_that_is_in_use_is_kept_and_otherwise_the_later() {
    let mut evening = Evening::new(8, 7);
    evening.disconnect(2);
    evening.wait(GRACE);
    evening.run(4, Command::Leave).unwrap();
    assert_eq!([[1, 2], [3, 4], [6, 5]].map(|seats| kept(&mut evening, seats)), [1, 3, 6]);
}

#[test]
fn signing_in_undoes_no_removal_and_no_muting_but_cannot_lock_the_owner_out() {
    let mut evening = Evening::new(8, 6);
    for command in [Command::Kick(Seat(1)), Command::Mute(Seat(3), true), Command::Kick(Seat(5))] {
        evening.run(0, command).unwrap();
    }
    assert_eq!([[1, 2], [3, 4], [0, 5]].map(|seats| kept(&mut evening, seats)), [1, 4, 0]);
    assert_eq!([1, 2].map(|seat| evening.room.role(Seat(seat))), [Role::Kicked, Role::Left]);
    assert!(evening.room.member(Seat(4)).unwrap().muted);
}

#[test]
fn a_racer_who_has_solved_the_board_keeps_that_seat_and_is_placed_once() {
    let mut evening = Evening::new(8, 3);
    evening.start(Mode::Race, None).unwrap();
    evening.reach(1, 18, 0, Some(80));
    evening.disconnect(1);
    evening.wait(GRACE);
    assert_eq!(kept(&mut evening, [1, 2]), 1);
    assert_eq!(evening.end(), [(1, 1, 10), (0, 2, 0)]);
}
