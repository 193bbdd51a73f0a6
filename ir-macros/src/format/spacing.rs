//! Where a format puts spaces. It is decided once, along the format, whatever is present at run time.

pub struct Spacing {
    wants_space: bool,
    is_after_punctuation: bool,
}

impl Spacing {
    pub fn new() -> Self {
        Self { wants_space: true, is_after_punctuation: false }
    }

    /// A literal's text, with the space before it if it gets one.
    pub fn literal(&mut self, token: &str) -> String {
        let is_among = |symbols: &str| token.len() == 1 && symbols.contains(token);
        let clings = is_among(if self.is_after_punctuation { ">)}]," } else { "<>(){}[]," });
        let text = if self.wants_space && !clings { format!(" {token}") } else { token.into() };
        self.wants_space = !is_among("<({[");
        self.is_after_punctuation =
            !token.starts_with(|c: char| c == '_' || c.is_ascii_alphabetic());
        text
    }

    /// After `` ` ` `` or the empty literal.
    pub fn explicit(&mut self, is_space: bool) {
        *self = Self { wants_space: false, is_after_punctuation: !is_space };
    }

    /// Whether a space goes before a variable or directive.
    pub fn value(&mut self) -> bool {
        let before = std::mem::replace(self, Self::new());
        before.wants_space || !before.is_after_punctuation
    }

    /// After a dictionary, which writes its own space.
    pub fn dictionary(&mut self) {
        self.is_after_punctuation = false;
    }
}
