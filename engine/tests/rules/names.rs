//! Countries as people type them.

use hunchless_engine::mystery::{Country, Resolution, resolve, suggest};

fn countries(codes: &str) -> Vec<Country> {
    codes.split_terminator(',').map(|code| code.parse().unwrap()).collect()
}

#[test]
fn every_code_and_name_means_its_country_in_any_case() {
    for country in Country::all() {
        let usual = Country::languages().iter().map(|language| country.name(language));
        for name in usual.chain([country.code()]) {
            for typed in [
                name.to_owned(),
                format!(" {}.\r\n", name.to_uppercase()),
                name.to_lowercase().replace(' ', ""),
            ] {
                assert_eq!(resolve(&typed), Resolution::Match(country), "{typed:?}");
            }
            assert!(suggest(name, "en").contains(&country), "{name}");
        }
        for alias in country.names() {
            let is_meant = |all: &Vec<Country>| {
                all.contains(&country) && all.iter().all(|other| other.names().any(|name| name == alias))
            };
            match resolve(alias) {
                Resolution::Ambiguous(all) => assert!(is_meant(&all), "{alias} {all:?}"),
                other => assert_eq!(other, Resolution::Match(country), "{alias}"),
            }
        }
    }
}

#[test]
fn only_a_whole_name_spends_a_guess() {
    let long = format!("France{}", "!".repeat(100));
    for (typed, expected) in [
        ("Niger", Resolution::Match(countries("NE")[0])),
        ("Dominica", Resolution::Match(countries("DM")[0])),
        ("Sudan, South", Resolution::Match(countries("SS")[0])),
        ("N. Macedonia", Resolution::Match(countries("MK")[0])),
        ("🇵🇹", Resolution::Match(countries("PT")[0])),
        ("Congo", Resolution::Ambiguous(countries("CD,CG"))),
        ("Nig", Resolution::Ambiguous(countries("NE,NG"))),
        ("Portu", Resolution::Unknown(countries("PT"))),
        ("Frnace", Resolution::Unknown(countries("FR"))),
        ("Phillipines", Resolution::Unknown(countries("PH"))),
        ("Rep. Checa", Resolution::Match(countries("CZ")[0])),
        ("Republic of Gabon (Africa)", Resolution::Unknown(countries("GA"))),
        ("Atlantis", Resolution::Unknown(Vec::new())),
        ("hhhh", Resolution::Unknown(Vec::new())),
        (" ?! ", Resolution::Unknown(Vec::new())),
        (&long, Resolution::Unknown(Vec::new())),
    ] {
        assert_eq!(resolve(typed), expected, "{typed}");
    }
}

#[test]
fn an_official_name_is_a_guess_in_each_language() {
    let mut missed = Vec::new();
    for (typed, code) in [
        ("Socialist Republic of Vietnam", "VN"),
        ("Principality of Liechtenstein", "LI"),
        ("Gran Ducado de Luxemburgo", "LU"),
        ("Grão-Ducado do Luxemburgo", "LU"),
        ("Republic of Angola", "AO"),
        ("the Co-operative Republic of Guyana", "GY"),
        ("República Islâmica do Paquistão", "PK"),
        ("República Islâmica do Afeganistão", "AF"),
        ("Republic of China (Taiwan)", "TW"),
        ("Ivory Coast (Côte d'Ivoire)", "CI"),
        ("Holland / Netherlands", "NL"),
    ] {
        if resolve(typed) != Resolution::Match(countries(code)[0]) {
            missed.push((typed, resolve(typed)));
        }
    }
    assert_eq!(missed, []);
    assert_eq!(resolve("China (Taiwan)"), Resolution::Ambiguous(countries("CN,TW")));
}

#[test]
fn a_place_that_is_not_in_the_game_is_named_as_such_with_no_suggestion() {
    for typed in [
        "French Guiana",
        "Western Sahara",
        "Guayana Francesa",
        "saara ocidental",
        "French Guyana",
        "Western Sah",
        "American Samoa",
        "Guadeloupe (France)",
        "Somaliland",
        "Yugoslavia",
        "Gibralter",
        "Guam",
        "N. Cyprus",
        "🇲🇴",
    ] {
        let expected = serde_json::json!({ "match": null, "candidates": [], "not_in_game": true });
        assert_eq!((serde_json::json!(resolve(typed)), suggest(typed, "en")), (expected, vec![]), "{typed}");
    }
}

#[test]
fn no_start_of_a_countrys_name_is_taken_for_another_place() {
    for name in Country::all().flat_map(|country| ["en", "es", "pt"].map(|language| country.name(language))) {
        for (end, _) in name.char_indices() {
            assert_ne!(resolve(&name[..end]), Resolution::NotInGame, "{}", &name[..end]);
        }
    }
}

#[test]
fn a_common_misspelling_suggests_its_country_alone() {
    let mut missed = Vec::new();
    for (typed, code) in [
        ("morroco", "MA"),
        ("Marroco", "MA"),
        ("Lybia", "LY"),
        ("Filippines", "PH"),
        ("Khazakstan", "KZ"),
        ("Kirgistan", "KG"),
        ("Lichtenstein", "LI"),
        ("Columbia", "CO"),
        ("Isreal", "IL"),
        ("Quatar", "QA"),
        ("Siprus", "CY"),
        ("Seyshels", "SC"),
        ("Benesuela", "VE"),
        ("Onduras", "HN"),
        ("Suissa", "CH"),
        ("Republic of Angolla", "AO"),
    ] {
        if resolve(typed) != Resolution::Unknown(countries(code)) {
            missed.push((typed, resolve(typed)));
        }
    }
    assert_eq!(missed, []);
}

#[test]
fn suggestions_begin_with_the_names_of_the_players_language() {
    assert_eq!(suggest("ale", "pt")[0], countries("DE")[0]);
    assert_eq!(suggest("ge", "en")[..2], countries("GE,DE"));
    assert_eq!(suggest("niger", "en"), countries("NE,NG"));
}

#[test]
#[ignore = "needs FLAG_DATA"]
fn the_typed_names_of_flag_data_resolve() {
    let table = crate::outside_data("FLAG_DATA", "typed_names.tsv");
    assert!(table.lines().count() > 100);
    for (typed, expected) in table.lines().map(|line| line.split_once('\t').unwrap()) {
        match (resolve(typed), expected.strip_prefix("AMBIGUOUS:")) {
            (found, Some(all)) => assert_eq!(found, Resolution::Ambiguous(countries(all)), "{typed}"),
            (Resolution::Match(found), None) => assert_eq!([found], countries(expected)[..], "{typed}"),
            // The table's one misspelling.
            (found, None) => {
                assert_eq!((typed, found), ("Kyrgystan", Resolution::Unknown(countries(expected))))
            }
        }
    }
}
