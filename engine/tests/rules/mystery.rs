//! Mystery's hints, draws and plays.

use std::collections::{BTreeMap, BTreeSet};

use hunchless_engine::generator::Seed;
use hunchless_engine::mystery::{Color, Country, Feedback, FlagHint, Mystery, Recent, Riddle};
use hunchless_engine::play::{Command, PlayOptions, Refusal, Rules};
use hunchless_engine::solver::Budget;
use hunchless_engine::{Millis, Seat};

fn country(code: &str) -> Country {
    code.parse().unwrap()
}

fn riddle(code: &str) -> Riddle {
    Riddle::about(country(code), &mut Seed::from(1).rng())
}

#[test]
fn every_flag_has_eight_true_hints_from_broad_to_specific_that_fit_it_alone() {
    assert_eq!(Country::all().count(), 205);
    for (target, seed) in Country::all().flat_map(|target| (0..5).map(move |seed| (target, seed))) {
        let riddle = Riddle::about(target, &mut Seed::from(seed).rng());
        let distinct: BTreeSet<_> = riddle.hints.iter().map(|hint| format!("{hint:?}")).collect();
        assert_eq!((riddle.hints.len(), distinct.len()), (8, 8), "{target}");
        assert!(riddle.hints.is_sorted_by_key(FlagHint::tier) && riddle.hints[0].tier() == 0, "{target}");
        // They fit it alone even for a player who gives every other flag the benefit of the doubt.
        for countries in [FlagHint::fits, FlagHint::leaves] {
            let field = riddle.hints.iter().map(countries).reduce(|field, left| &field & &left);
            assert_eq!(field, Some([target].into()));
        }
        assert_eq!(serde_json::from_str::<Riddle>(&serde_json::to_string(&riddle).unwrap()).unwrap(), riddle);
    }
}

#[test]
fn every_order_of_a_tier_is_equally_likely() {
    // The values of chi-square that chance exceeds once in a thousand, for 1, 5 and 23 degrees of freedom.
    for (size, orders, bound) in [(2, 2, 10.83), (3, 6, 20.52), (4, 24, 49.73)] {
        let of_size = |target: Country| {
            let hints = riddle(target.code()).hints;
            Some((
                target,
                hints.chunk_by(|a, b| a.tier() == b.tier()).find(|tier| tier.len() == size)?[0].tier(),
            ))
        };
        let (target, tier) = Country::all().find_map(of_size).unwrap();
        let mut seen = BTreeMap::<String, f64>::new();
        let expected = 100.0;
        for seed in 0..100 * orders {
            let mut hints = Riddle::about(target, &mut Seed::from(seed).rng()).hints;
            hints.retain(|hint| hint.tier() == tier);
            *seen.entry(format!("{hints:?}")).or_default() += 1.0;
        }
        let chi_square: f64 = seen.values().map(|count| (count - expected).powi(2) / expected).sum();
        assert!(
            seen.len() as u64 == orders && chi_square < bound,
            "{size}: {} orders, {chi_square}",
            seen.len()
        );
    }
}

#[test]
fn no_country_comes_twice_within_fifty_games_and_all_come_equally_often() {
    let mut recent = Recent::default();
    let mut rng = Seed::from(1).rng();
    let drawn: Vec<Country> = (0..205 * 100).map(|_| recent.draw(&mut rng)).collect();
    assert!(drawn.windows(51).all(|games| !games[1..].contains(&games[0])));
    assert!(drawn.windows(52).any(|games| games[51] == games[0]), "no more than fifty are held back");
    let times = |country| drawn.iter().filter(|&&other| other == country).count() as f64;
    let chi_square: f64 = Country::all().map(|country| (times(country) - 100.0).powi(2) / 100.0).sum();
    assert!(chi_square < 272.2, "{chi_square}");
}

#[test]
fn feedback_says_where_a_guess_agrees() {
    let feedback = Feedback::on(country("IT"), country("FR"));
    assert_eq!(
        (feedback.shared_colors, feedback.other_colors),
        (vec![Color::Red, Color::White], vec![Color::Green])
    );
    assert_eq!((feedback.same_pattern, feedback.same_region, feedback.same_subregion), (true, true, false));
    // Two colours of four, every feature, the pattern and the region.
    assert_eq!(feedback.similarity, 20 + 20 + 20 + 10);
    for (guess, target) in Country::all().flat_map(|guess| Country::all().map(move |target| (guess, target)))
    {
        assert_eq!(Feedback::on(guess, target).similarity == 100, guess == target);
    }
}

fn guess(play: &mut Mystery, country: Country) -> Result<(), Refusal> {
    let events = play.decide(Seat(0), Command::Guess(country), Millis(5), Budget::TAP)?;
    events.iter().for_each(|event| play.apply(event));
    Ok(())
}

#[test]
fn each_wrong_guess_brings_a_hint_until_the_right_one_or_the_eighth() {
    for wrong in 0..=8 {
        let mut play = Mystery::with_options(PlayOptions::default(), riddle("ZW").into(), Millis(0));
        for (earlier, other) in Country::all().take(wrong).enumerate() {
            assert_eq!((play.hints().len(), play.outcome()), (earlier + 1, None));
            assert_eq!(
                [guess(&mut play, other), guess(&mut play, other)],
                [Ok(()), Err(Refusal::AlreadyGuessed)]
            );
            assert_eq!(play.hint_after(other), riddle("ZW").hints.get(earlier + 1));
        }
        assert_eq!(guess(&mut play, country("ZW")), if wrong < 8 { Ok(()) } else { Err(Refusal::Over) });
        let outcome = play.outcome().unwrap();
        assert_eq!(
            (outcome.solved, outcome.mistakes as usize, outcome.hints_used as usize),
            (wrong < 8, wrong, 8.min(wrong + 1))
        );
        assert_eq!(play.hint_after(country("ZW")), None);
    }
}

#[test]
fn the_answer_is_told_at_the_end_except_to_a_racer_who_has_not_found_it() {
    let target = country("ZW");
    let wrong: Vec<Country> = Country::all().take(8).collect();
    for race in [false, true] {
        let after = |guesses: &[Country]| {
            let options = PlayOptions { race, ..PlayOptions::default() };
            let mut play = Mystery::with_options(options, riddle("ZW").into(), Millis(0));
            for &country in guesses {
                guess(&mut play, country).unwrap();
            }
            play
        };
        assert_eq!(after(&[target]).answer(), Some(target));
        assert_eq!(after(&wrong).answer(), (!race).then_some(target));
        let mut stopped = after(&wrong[..7]);
        assert_eq!(stopped.answer(), None);
        stopped.apply(&stopped.close(Millis(9)).unwrap());
        assert_eq!(stopped.answer(), (!race).then_some(target));
    }
}
