use std::path::Path;

use hunchless_words::{Cause, List, ListError, WordFilter};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn filter(blocked: &str, allowed: &str) -> WordFilter {
    WordFilter::new(blocked, allowed).expect("the lists are valid")
}

/// `texts` are separated by commas.
#[track_caller]
fn assert_all(filter: &WordFilter, is_offensive: bool, texts: &str) {
    let texts = texts.split(',').map(str::trim);
    let wrong: Vec<&str> = texts.filter(|text| filter.is_offensive(text) != is_offensive).collect();
    assert_eq!(wrong, [""; 0]);
}

#[track_caller]
fn assert_refused(texts: &str) {
    assert_all(&filter("", ""), true, texts);
}

#[track_caller]
fn assert_passed(texts: &str) {
    assert_all(&filter("", ""), false, texts);
}

#[test]
fn disguises_are_seen_through() {
    assert_refused(
        "FUCK, fück, fvck, f*ck, sh#t, sh1t, $h!t, 5h17, sh1t!, sh1t123, a$$, @ss, a55hole, s1ut, sIut, d1ck,
        ｆｕｃｋ, 𝐟𝐮𝐜𝐤, ⓕⓤⓒⓚ, ꜰᴜᴄᴋ, 🅵🆄🅲🅺, fuсk, f u c k, f.u.c.k, fu ck, s-h-i-t, you are a s h i t, fuuuuck, shiit,
        fu\u{200d}ck, sh\u{ad}it, sh\u{2060}it, sh\u{feff}it, s\u{336}h\u{336}i\u{336}t\u{336}, shit's, this shit too,
        p u t a, put4, pvta, m13rd4, c0ñ0, con\u{303}o, CABRON, c4r4lh0, p0rr4, cú, v1ado, 🖕🏽",
    );
}

#[test]
fn compounds_and_inflections_are_refused() {
    assert_refused(
        "motherfucker, MrShitPants, SHITPants, xXshitXx, bigass, asslicker, bigdick, BigDick, dickhead, suckmydick,
        shit_lord, oh\u{3164}shit, shit99, shit4Brains, hijodeputa, granputa, putamadre, filhodaputa, vaitomarnocu, seuviado,
        bitches, sluts, kikes, putas, maricones, pendejas, cabronas, cuzões, vadias, Dick is a twat",
    );
}

#[test]
fn real_names_pass() {
    assert_passed(
        "Scunthorpe, Dickens, Hancock, Cassandra, Assunção, Penistone, Nazir, Nigel, Dick Van Dyke, DickVanDyke,
        Fanny, Gaylord, Cummings, Phuc, Phúc, Shital, Yamashita, Concha, Pinto, Kike, Assis, Cockburn, Porras, Edildo, Jeremy Dickson, Fukuda,
        Josh It, Sam Erda, Wan K., Chin K, Ana L, Mari Carmen, Alan Igger, Анастасия, Си, 山下, محمد",
    );
}

#[test]
fn ordinary_words_pass() {
    assert_passed(
        "classic, assassin, cocktail, grape, spices, analysis, assess, therapist, whittler, mofo, a porta foi arrombada, sniggering, Shiite, cum laude, it's hit, who're you,
        computadora, disputa, reputación, cuidado, negro, preto, cono, cálculo, vergüenza, enviado, bicho, cuscuz,
        is she male, Mari con Pedro, killer, murder, guilty, suspect, stupid, asesinato, assassino, culpado, put a clue, as s, c u later, kkkk,
        cl4ssic, ass4ssin, 🇨🇺, 🇳🇪 🇳🇬",
    );
}

#[test]
fn numbers_and_ids_pass() {
    assert_passed("Guest 69, Player 5, bot-455, a455, 3fa55c, b00b5, 80085, A5 5, put 4 there, 7175");
    let filter = filter("", "");
    for number in 0..=0xffff {
        assert!(!filter.is_offensive(&format!("Guest {number:x}")), "{number:x}");
    }
}

fn text_files(folder: &Path) -> Vec<String> {
    let mut texts = Vec::new();
    for entry in folder.read_dir().expect("the folder exists") {
        let path = entry.expect("the folder is readable").path();
        if path.is_dir() {
            texts.extend(text_files(&path));
        } else if path.extension().is_some_and(|kind| kind == "tsv" || kind == "ftl" || kind == "json") {
            texts.push(std::fs::read_to_string(path).expect("the file is text"));
        }
    }
    texts
}

#[test]
fn the_countries_and_the_themes_pass() {
    let filter = filter("", "");
    for folder in ["../../engine/data", "../../client-web/src/themes"] {
        let texts = text_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder));
        assert!(texts.len() >= 5, "{folder}");
        // A table's row starts with a country's code, and Cuba's is a word in Portuguese.
        let lines = texts.iter().flat_map(|text| text.lines()).map(|line| line.trim_start_matches("CU\t"));
        let refused: Vec<&str> = lines.filter(|line| filter.is_offensive(line)).collect();
        assert_eq!(refused, [""; 0]);
    }
}

#[test]
fn masking_changes_only_the_offending_characters() {
    let filter = filter("", "");
    for (text, masked) in [
        ("Olá João 👨‍👩‍👧, que MERDA é essa?", "Olá João 👨‍👩‍👧, que ***** é essa?"),
        ("this shit too", "this **** too"),
        ("an ass sat", "an *** sat"),
        ("sh1t! Scunthorpe", "****! Scunthorpe"),
        ("f u c k off", "* * * * off"),
        ("cabro\u{301}n, ｐｕｔａ", "******, ****"),
        ("f👍🏽u👍🏽c👍🏽k it", "******* it"),
        ("chef fuck kit", "chef **** kit"),
    ] {
        assert_eq!(filter.mask(text), masked);
    }
}

#[test]
fn an_operator_adds_words_and_they_are_found_in_disguise() {
    let filter =
        filter("\u{feff}# Ours\r\n  Turnip  # a root\r\n\r\nold boot\r*swede*\nдурак\n1488\nkike", "");
    assert_all(
        &filter,
        true,
        "turnip, TURN1PS, t u r n i p, Old  Boot, oldboot, aswedeb, ДУРАК, x1488, Kike, shit",
    );
    assert_all(&filter, false, "turnipseed, old, boot, ours, root, 214880");
}

#[test]
fn an_operator_allows_words_only_as_written() {
    let filter = filter("turnip", "Bastard\nfuckleberr*\nturnip soup");
    assert_all(&filter, false, "BASTARD, bástard 7, fuckleberries, Turnip soup");
    assert_all(&filter, true, "b4stard, bastard shit, fuck, turnip");
}

#[test]
fn a_filter_that_is_off_finds_nothing() {
    assert!(!WordFilter::off().is_offensive("shit"));
    assert_eq!(WordFilter::off().mask("shit"), "shit");
}

#[test]
fn an_error_names_the_list_the_line_and_the_cause() {
    let error = |blocked: &str, allowed: &str| WordFilter::new(blocked, allowed).err().unwrap();
    let blocked = |line, cause| ListError { list: List::Blocked, line, cause };
    assert_eq!(error("one\r\n\r\ntwo, three", ""), blocked(3, Cause::Character(',')));
    assert_eq!(error(&"a".repeat(65), ""), blocked(1, Cause::TooLong));
    assert_eq!(error(&"word\n".repeat(10_001), ""), blocked(10_001, Cause::TooMany));
    assert_eq!(
        error("", "# All\n*").to_string(),
        "allowed words, line 2: an entry needs a letter or a digit"
    );
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn masking_agrees_with_refusing_and_never_lengthens(text in "(shit|ass|fuck|cú|[as51!*' .A\u{301}\u{200b}ﬁ㎒]|\\PC){0,12}") {
        let filter = filter("", "");
        let masked = filter.mask(&text);
        prop_assert_eq!(masked != text, filter.is_offensive(&text));
        prop_assert!(masked.len() <= text.len() && masked.chars().count() <= text.chars().count());
    }

    #[test]
    fn any_entry_that_is_accepted_is_found(entry in "([ab1' *ñ]|\\PC){1,4}") {
        let word = entry.trim().trim_matches('*');
        if let Ok(filter) = WordFilter::new(&entry, "") && !word.is_empty() && !word.contains('#') {
            prop_assert!(filter.is_offensive(word));
        }
    }
}
