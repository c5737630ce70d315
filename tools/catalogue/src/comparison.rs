//! The judges' rules for comparing output. Under each of them, CRLF is the same as LF.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    /// Every character counts.
    Exact,
    /// Blanks at the ends of lines and of the file do not count.
    Trimmed,
    /// The same, but the blanks are those of Luogu's checker: space, CR and NUL, and not a tab.
    Luogu,
    /// Only the words count, and not the blanks or line breaks between them.
    Tokens,
}

impl Comparison {
    pub fn accepts(self, expected: &str, actual: &str) -> bool {
        self.first_difference(expected, actual).is_none()
    }

    /// The index of the first of the [pieces](Self::pieces) that differs.
    pub fn first_difference(self, expected: &str, actual: &str) -> Option<usize> {
        if expected == actual {
            return None;
        }
        let mut wanted = self.pieces(expected).map(|piece| self.essence(piece));
        let mut found = self.pieces(actual).map(|piece| self.essence(piece));
        let mut index = 0;
        loop {
            match (wanted.next(), found.next()) {
                (None, None) => return None,
                (left, right) if left != right => return Some(index),
                _ => index += 1,
            }
        }
    }

    /// What is compared one by one: words, or else lines with their line breaks.
    pub fn pieces(self, text: &str) -> Box<dyn Iterator<Item = &str> + '_> {
        match self {
            Self::Exact => Box::new(text.split_inclusive('\n')),
            Self::Trimmed | Self::Luogu => Box::new(self.trim(text).split_inclusive('\n')),
            Self::Tokens => Box::new(text.split_ascii_whitespace()),
        }
    }

    /// The text of a piece that counts, and whether a line break must follow it.
    fn essence(self, piece: &str) -> (&str, bool) {
        match (self, piece.strip_suffix('\n')) {
            (Self::Exact, Some(line)) => (line.strip_suffix('\r').unwrap_or(line), true),
            (Self::Exact, None) | (Self::Tokens, _) => (piece, false),
            (Self::Trimmed | Self::Luogu, _) => (self.trim(piece), false),
        }
    }

    fn trim(self, text: &str) -> &str {
        match self {
            Self::Luogu => text.trim_end_matches([' ', '\r', '\0', '\n']),
            _ => text.trim_ascii_end(),
        }
    }
}
