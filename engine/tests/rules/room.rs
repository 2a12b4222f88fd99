//! The rules of a room.

use hunchless_engine::room::{Command, Event, Refusal, Room, Round, Setup};
use hunchless_engine::{PlayId, Seat};

fn run(room: &mut Room, command: Command) -> Result<Event, Refusal> {
    room.decide(command).inspect(|event| room.apply(event))
}

fn play(number: u8) -> PlayId {
    format!("{number:016x}").parse().unwrap()
}

#[test]
fn the_creator_holds_one_of_the_seats() {
    let mut room = Room::new(Setup { seats: 2.try_into().unwrap(), ..Setup::default() });
    assert_eq!(run(&mut room, Command::Join), Ok(Event::Joined { seat: Seat(1) }));
    assert_eq!(run(&mut room, Command::Join), Err(Refusal::Full));
}

#[test]
fn only_the_host_starts_a_round_and_only_once_the_last_is_over() {
    let mut room = Room::new(Setup::default());
    let start = |by, number| Command::StartRound { by, play: play(number) };
    assert_eq!(run(&mut room, start(Seat(1), 1)), Err(Refusal::NotHost));
    run(&mut room, start(Room::HOST, 1)).unwrap();
    assert_eq!(run(&mut room, start(Room::HOST, 2)), Err(Refusal::RoundInProgress));
    assert_eq!(run(&mut room, Command::EndRound { play: play(2) }), Err(Refusal::NoSuchRound));
    run(&mut room, Command::EndRound { play: play(1) }).unwrap();
    run(&mut room, start(Room::HOST, 2)).unwrap();
    assert_eq!(room.round(), Some(Round { number: 2, play: play(2), over: false }));
}
