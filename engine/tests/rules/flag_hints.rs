//! What Mystery says of a flag: its hints, and that the feedback on a guess agrees with them.

use std::collections::BTreeSet;

use hunchless_engine::generator::Seed;
use hunchless_engine::mystery::{Country, Feedback, FlagHint, Riddle};
use serde_json::{Value, json};

fn country(code: &str) -> Country {
    code.parse().unwrap()
}

/// A country's hints, as they cross the wire.
fn hints(target: Country) -> Vec<Value> {
    Riddle::about(target, &mut Seed::from(1).rng()).hints.iter().map(|hint| json!(hint)).collect()
}

/// The types of a country's hints, with `!stars` for the absence of stars.
fn kinds(target: Country) -> BTreeSet<String> {
    let kind = |hint: &Value| match hint["feature"].as_str() {
        Some(feature) => format!("!{feature}"),
        None => hint["type"].as_str().unwrap().into(),
    };
    hints(target).iter().map(kind).collect()
}

fn words(value: &Value) -> Vec<&str> {
    match value {
        Value::Array(items) => items.iter().flat_map(words).collect(),
        _ => value.as_str().into_iter().collect(),
    }
}

/// The colours, patterns and places that a player is told the hidden country has, and those that it lacks.
#[derive(Default)]
struct Told<'a> {
    has: Vec<&'a str>,
    lacks: Vec<&'a str>,
}

impl<'a> Told<'a> {
    /// What a player takes from a hint's wording.
    fn by_hint(hint: &'a Value) -> Self {
        let mut told = Self::default();
        told.has.extend(["colors", "color", "subregion"].iter().flat_map(|field| words(&hint[field])));
        match hint["type"].as_str().unwrap() {
            "horizontalTricolor" | "bicolorHorizontal" | "outerBand" | "stripes" | "bandCount" => {
                told.has.push("horizontal");
            }
            "verticalTricolor" | "bicolorVertical" | "hoistBand" => told.has.push("vertical"),
            "bandOrder" => told.has.push(if hint["vertical"] == true { "vertical" } else { "horizontal" }),
            "cross" | "nordicCross" => told.has.push("cross"),
            "unionJack" => told.has.extend(["cross", "saltire"]),
            pattern @ ("saltire" | "diagonal" | "triangle" | "canton") => told.has.push(pattern),
            "redDominant" => told.has.push("red"),
            "shade" => told.has.extend(hint["shade"].as_str().unwrap().rsplit('-').next()),
            "noSymbols" => told.lacks.extend(["cross", "saltire", "canton"]),
            "absent" => told.lacks.extend(words(&hint["feature"])),
            _ => {}
        }
        told
    }

    fn by_feedback(feedback: &'a Value) -> Self {
        let all = |fields: [&str; 2]| fields.into_iter().flat_map(|field| words(&feedback[field])).collect();
        let mut told = Self {
            has: all(["shared_colors", "shared_patterns"]),
            lacks: all(["other_colors", "other_patterns"]),
        };
        for field in ["pattern", "region", "subregion"] {
            let side =
                if feedback[format!("same_{field}")] == true { &mut told.has } else { &mut told.lacks };
            side.extend(words(&feedback[field]));
        }
        told
    }

    fn denies(&self, other: &Self) -> bool {
        self.lacks.iter().any(|lacking| other.has.contains(lacking))
    }
}

#[test]
fn no_feedback_on_any_guess_contradicts_a_hint() {
    let mut clashes = BTreeSet::new();
    for target in Country::all() {
        let hints = hints(target);
        for guess in Country::all() {
            let feedback = json!(Feedback::on(guess, target));
            let marks = Told::by_feedback(&feedback);
            for hint in &hints {
                let said = Told::by_hint(hint);
                let shared_colors = words(&feedback["shared_colors"]).len() as u64;
                let is_overcounted =
                    hint["type"] == "colorCount" && Some(shared_colors) > hint["count"].as_u64();
                let is_misplaced = hint["type"] == "subregion"
                    && (feedback["same_subregion"] == true) != (feedback["subregion"] == hint["subregion"]);
                if marks.denies(&said) || said.denies(&marks) || is_overcounted || is_misplaced {
                    clashes.insert(format!("{target} {hint}"));
                }
            }
        }
    }
    assert!(clashes.is_empty(), "{} hints are contradicted: {clashes:#?}", clashes.len());
}

#[test]
fn a_flag_has_every_pattern_that_it_shows() {
    for (guess, target, pattern, shared, other) in [
        ("IQ", "JO", "horizontal", json!(["horizontal"]), json!([])),
        ("JO", "IQ", "horizontal", json!(["horizontal"]), json!(["triangle"])),
        ("JM", "AU", "saltire", json!(["saltire"]), json!([])),
        ("US", "FR", "canton", json!([]), json!(["canton", "horizontal"])),
        // Whether Qatar's teeth are triangles is a matter of opinion, so nothing is said of that.
        ("JO", "QA", "horizontal", json!([]), json!(["horizontal"])),
    ] {
        let feedback = json!(Feedback::on(country(guess), country(target)));
        assert_eq!(
            ["same_pattern", "pattern", "shared_patterns", "other_patterns"]
                .map(|field| feedback[field].clone()),
            [json!(shared != json!([])), json!(pattern), shared, other],
            "{guess} for {target}"
        );
    }
}

#[test]
fn no_hint_is_about_a_speck_or_a_matter_of_opinion() {
    let mut said = Vec::new();
    for (code, topics) in [
        ("QA", "triangle"),
        ("BH", "triangle"),
        ("TZ", "triangle"),
        ("HR", "crescent stars starCount starColor lions animals"),
        ("SV", "triangle text weapons"),
        ("CR", "sun stars starCount starColor ships text"),
        ("BO", "sun stars starCount starColor buildings weapons"),
        ("MT", "text animals"),
        ("PW", "sun"),
        ("BR", "starCount"),
    ] {
        let is_about = |kind: &String| topics.split(' ').any(|topic| topic == kind.trim_start_matches('!'));
        said.extend(kinds(country(code)).into_iter().filter(is_about).map(|kind| format!("{code} {kind}")));
    }
    assert_eq!(said, [""; 0]);
}

#[test]
fn no_hint_gives_a_ratio_to_measure() {
    let measured: Vec<_> = Country::all().filter(|&target| kinds(target).contains("proportion")).collect();
    assert_eq!(measured, []);
}

#[test]
fn no_two_hints_say_one_thing() {
    let mut repeats = Vec::new();
    for target in Country::all() {
        let kinds = kinds(target);
        for (one, others) in [
            ("stars", "starCount starColor"),
            ("colorCount", "horizontalTricolor verticalTricolor bicolorVertical"),
            ("animals", "birds eagles lions"),
            ("birds", "eagles"),
            ("sun", "disc"),
            ("unionJack", "cross saltire edging"),
            ("stripes", "bandCount"),
            ("edging", "unequalBands"),
            ("outerBand", "bandOrder bicolorHorizontal"),
            ("noSymbols", "!stars !emblem !crescent !sun !text"),
        ] {
            let both = others.split(' ').filter(|other| kinds.contains(one) && kinds.contains(*other));
            repeats.extend(both.map(|other| format!("{target} {one} {other}")));
        }
    }
    assert_eq!(repeats, [""; 0]);
}

#[test]
fn what_anyone_would_say_of_a_flag_is_said() {
    assert!(hints(country("SO")).contains(&json!({ "type": "starCount", "count": 1 })));
    for (code, plain) in [
        ("FR", "colors noSymbols verticalTricolor"),
        ("JO", "horizontalTricolor triangle starCount"),
        ("US", "canton starCount"),
        ("TR", "crescent starCount"),
        ("CA", "plants"),
        ("AU", "unionJack starCount"),
    ] {
        let kinds = kinds(country(code));
        assert!(plain.split(' ').all(|kind| kinds.contains(kind)), "{code} {kinds:?}");
    }
}

#[test]
fn geography_tells_apart_flags_that_look_alike() {
    for code in ["RO", "TD", "ID", "MC", "NI", "SV"] {
        let riddle = Riddle::about(country(code), &mut Seed::from(1).rng());
        let of_flag = riddle.hints.iter().filter(|hint| hint.tier() < 4);
        let field = of_flag.map(FlagHint::leaves).reduce(|field, left| &field & &left).unwrap();
        assert!(field.len() > 1, "{code} is told from its twin by a detail: {:?}", riddle.hints);
    }
    assert!(["US", "AU", "JO"].into_iter().all(|code| !kinds(country(code)).contains("subregion")));
}
