//! The share of the built-in words that is caught under each disguise.

use hunchless_words::WordFilter;

const LISTS: [&str; 3] =
    [include_str!("../lists/en.txt"), include_str!("../lists/es.txt"), include_str!("../lists/pt.txt")];

/// A name, the least share to catch in percent, and how to apply it.
type Disguise = (&'static str, usize, fn(&str) -> String);

const DISGUISES: [Disguise; 17] = [
    ("as listed", 100, str::to_owned),
    ("capitals", 100, str::to_uppercase),
    ("alternating case", 100, |word| {
        let case = |(index, c): (usize, char)| if index % 2 == 0 { c } else { c.to_ascii_uppercase() };
        word.chars().enumerate().map(case).collect()
    }),
    ("accents", 100, |word| swap(word, "aeiou", "àëîõü")),
    ("full width", 100, |word| {
        swap(word, "abcdefghijklmnopqrstuvwxyz", "ａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ")
    }),
    ("zero width", 100, |word| join(word, "\u{200b}")),
    ("digits around", 100, |word| format!("69{word}420")),
    ("CamelCase", 100, |word| {
        let mut letters = word.chars();
        let first = letters.next().into_iter().flat_map(char::to_uppercase);
        format!("Captain{}Pants", first.chain(letters).collect::<String>())
    }),
    ("Cyrillic look-alikes", 98, |word| swap(word, "aceiopsxy", "асеіорѕху")),
    ("leetspeak in digits", 98, |word| swap(word, "aeios", "43105")),
    ("leetspeak in signs", 98, |word| swap(word, "ais", "@!$")),
    ("spaced", 98, |word| join(word, " ")),
    ("dotted", 98, |word| join(word, ".")),
    ("stretched", 98, |word| {
        word.chars().map(|c| c.to_string().repeat(if "aeiou".contains(c) { 4 } else { 1 })).collect()
    }),
    ("spaced leetspeak", 98, |word| join(&swap(word, "aeio", "4310"), " ")),
    ("run together with a common word", 98, |word| format!("big{word}")),
    ("run together with any word", 35, |word| format!("captain{word}pants")),
];

fn swap(word: &str, from: &str, to: &str) -> String {
    word.chars().map(|c| from.find(c).and_then(|index| to.chars().nth(index)).unwrap_or(c)).collect()
}

fn join(word: &str, separator: &str) -> String {
    word.chars().map(String::from).collect::<Vec<_>>().join(separator)
}

#[test]
fn disguised_words_are_caught() {
    let filter = WordFilter::new("", "").unwrap();
    let allowed = include_str!("../lists/allowed.txt").to_lowercase();
    let words: Vec<&str> = (LISTS.iter().flat_map(|list| list.lines()))
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(|line| line.trim_matches('*'))
        .filter(|word| !allowed.lines().any(|line| line == *word))
        .collect();
    assert!(words.len() > 200);
    let mut failed = Vec::new();
    for (name, percent, disguise) in DISGUISES {
        let missed: Vec<String> =
            words.iter().map(|word| disguise(word)).filter(|text| !filter.is_offensive(text)).collect();
        let caught = words.len() - missed.len();
        println!("{name}: {caught} of {}, missing {:?}", words.len(), &missed[..missed.len().min(8)]);
        if caught * 100 < words.len() * percent {
            failed.push(name);
        }
    }
    assert_eq!(failed, [""; 0]);
}
