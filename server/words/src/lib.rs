//! Finds slurs and obscenities. So far it knows only a few words, undisguised.

#[derive(Debug, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct ListError {
    line: usize,
    cause: &'static str,
}

#[derive(Debug)]
pub struct WordFilter {
    words: Vec<String>,
}

impl WordFilter {
    pub fn new(blocked: &str, allowed: &str) -> Result<Self, ListError> {
        let words = ["fuck", "shit", "puta", "caralho", "mierda"].into_iter().chain(blocked.lines());
        let words = words.filter(|word| !allowed.lines().any(|line| line == *word));
        Ok(Self { words: words.map(str::to_lowercase).collect() })
    }

    pub fn off() -> Self {
        Self { words: Vec::new() }
    }

    pub fn is_offensive(&self, text: &str) -> bool {
        self.mask(text) != text
    }

    pub fn mask(&self, text: &str) -> String {
        let mask = |word: &str| match self.words.contains(&word.to_lowercase()) {
            true => "*".repeat(word.chars().count()),
            false => word.to_owned(),
        };
        text.split(' ').map(mask).collect::<Vec<_>>().join(" ")
    }
}
