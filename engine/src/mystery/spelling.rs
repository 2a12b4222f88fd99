//! How far a misspelt name is from a real one.

/// The Damerau-Levenshtein distance (optimal string alignment): insertions, deletions, substitutions and
/// adjacent swaps.
fn edit_distance(one: &[u8], other: &[u8]) -> usize {
    let mut table: Vec<Vec<usize>> = (0..=one.len()).map(|row| (row..=row + other.len()).collect()).collect();
    for (i, j) in (0..one.len()).flat_map(|i| (0..other.len()).map(move |j| (i, j))) {
        let changed = table[i][j] + usize::from(one[i] != other[j]);
        let is_swap = i > 0 && j > 0 && one[i] == other[j - 1] && one[i - 1] == other[j];
        let swapped = if is_swap { table[i - 1][j - 1] + 1 } else { changed };
        table[i + 1][j + 1] = changed.min(swapped).min(table[i][j + 1] + 1).min(table[i + 1][j] + 1);
    }
    table[one.len()][other.len()]
}

/// A phonetic key: one letter for each group that people confuse, no silent "h", and no letter doubled.
fn sound(letters: &str) -> Vec<u8> {
    let letters = letters.replace("ph", "f").replace("qu", "k").replace('h', "");
    let letters = letters.replace("ce", "se").replace("ci", "si").replace("cy", "si");
    let plain = |letter| match letter {
        b'c' | b'q' => b'k',
        b'y' => b'i',
        b'z' => b's',
        b'v' => b'b',
        _ => letter,
    };
    let mut key: Vec<u8> = letters.bytes().map(plain).collect();
    key.dedup();
    key
}

/// How many edits a text is from a name: first by sound, and to break ties by letter.
pub(super) type Distance = (usize, usize);

/// The distance from `typed` to `name`, if it is at most one edit per four letters, and at most three.
pub(super) fn distance(typed: &str, name: &str) -> Option<Distance> {
    const MAX_EDITS: usize = 3;
    if typed.len().abs_diff(name.len()) > MAX_EDITS {
        return None;
    }
    let by_letter = edit_distance(typed.as_bytes(), name.as_bytes());
    let key = sound(typed);
    let by_sound = edit_distance(&key, &sound(name)).min(by_letter);
    // A short key is near to almost any other.
    let allowed = MAX_EDITS.min(typed.len() / 4).min(key.len() / 3);
    (by_sound <= allowed).then_some((by_sound, by_letter))
}
