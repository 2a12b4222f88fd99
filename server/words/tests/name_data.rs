//! False refusals on public lists of names and words, in the folder that `NAME_DATA` names.

use std::path::Path;

use hunchless_words::WordFilter;

/// Fewer than one name in this many may be refused.
const NAMES_PER_REFUSAL: usize = 2_000;
/// Dictionaries hold the obscenities themselves, so more of their words are rightly refused.
const WORDS_PER_REFUSAL: usize = 300;
const FULL_NAMES: usize = 50_000;

fn read(list: &str) -> Vec<String> {
    let folder = std::env::var("NAME_DATA").expect("NAME_DATA names a folder");
    let text = std::fs::read_to_string(Path::new(&folder).join(format!("{list}.txt"))).expect(list);
    let lines: Vec<String> = text.lines().map(str::to_owned).collect();
    assert!(lines.len() > 500, "{list} is too short to measure on");
    lines
}

/// Refusals on even lines are counted but not shown, so that those lines stay held out from tuning.
fn measure(list: &str, lines: &[String], lines_per_refusal: usize) -> bool {
    let filter = WordFilter::new("", "").expect("empty lists are valid");
    let (tuned, held_out): (Vec<_>, Vec<_>) = (lines.iter().enumerate())
        .filter(|(_, line)| filter.is_offensive(line))
        .partition(|(index, _)| index % 2 == 0);
    let shown: Vec<_> = tuned.iter().map(|(_, line)| line).collect();
    println!(
        "{list}: of {}, refused {} odd and {} even: {shown:?}",
        lines.len(),
        tuned.len(),
        held_out.len()
    );
    (tuned.len() + held_out.len()) * lines_per_refusal < lines.len()
        && held_out.len() * lines_per_refusal < lines.len() / 2
}

#[test]
#[ignore = "needs NAME_DATA"]
fn real_names_pass() {
    let mut failed = vec!["us-first", "us-last", "br-first", "faker-es", "faker-pt", "faker-world"];
    failed.retain(|list| !measure(list, &read(list), NAMES_PER_REFUSAL));
    assert_eq!(failed, [""; 0]);
}

#[test]
#[ignore = "needs NAME_DATA"]
fn full_names_pass() {
    let mut failed = vec![("us-first", "us-last"), ("br-first", "faker-pt"), ("faker-es", "faker-es")];
    failed.retain(|(first_list, last_list)| {
        let (first, last) = (read(first_list), read(last_list));
        // Prime strides, so that the pairs are spread over both lists.
        let pair = |n: usize| {
            format!(
                "{} {}",
                first[n * 7_919 % first.len()],
                last[(n * 104_729 + n / first.len()) % last.len()]
            )
        };
        let names: Vec<String> = (0..FULL_NAMES).map(pair).collect();
        !measure(&format!("{first_list} + {last_list}"), &names, NAMES_PER_REFUSAL)
    });
    assert_eq!(failed, []);
}

#[test]
#[ignore = "needs NAME_DATA"]
fn ordinary_words_pass() {
    let mut failed = vec!["words-en", "words-es", "words-pt"];
    failed.retain(|list| !measure(list, &read(list), WORDS_PER_REFUSAL));
    assert_eq!(failed, [""; 0]);
}
