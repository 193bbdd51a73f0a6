//! The classes of bytes that words are made of.

const WORD_START: u8 = 1;
const WORD: u8 = 2;
const SUFFIX: u8 = 4;

static CLASSES: [u8; 256] = {
    let (mut classes, mut byte) = ([0; 256], 0);
    while byte < 256 {
        classes[byte] = match byte as u8 {
            b'a'..=b'z' | b'A'..=b'Z' | b'_' => WORD_START | WORD | SUFFIX,
            b'0'..=b'9' | b'$' | b'.' => WORD | SUFFIX,
            b'-' => SUFFIX,
            _ => 0,
        };
        byte += 1;
    }
    classes
};

/// Whether a keyword or bare name can begin with it.
#[inline]
pub(super) fn starts_word(byte: u8) -> bool {
    CLASSES[usize::from(byte)] & WORD_START != 0
}

#[inline]
pub(super) fn continues_word(byte: u8) -> bool {
    CLASSES[usize::from(byte)] & WORD != 0
}

/// Whether it can be in the name after `%`, `^`, `#` or `!`.
#[inline]
pub(super) fn is_in_suffix(byte: u8) -> bool {
    CLASSES[usize::from(byte)] & SUFFIX != 0
}

pub(super) fn is_word(text: &[u8]) -> bool {
    text.first().is_some_and(|first| starts_word(*first))
        && text.iter().all(|byte| continues_word(*byte))
}

/// Appends `name` as it may follow `%`, `#` or `!`, with `_` and `punctuation` kept.
pub(super) fn push_sanitized(out: &mut Vec<u8>, name: &[u8], punctuation: &[u8]) {
    let start = out.len();
    for byte in name {
        match byte {
            b' ' | b'_' => out.push(b'_'),
            _ if byte.is_ascii_alphanumeric() || punctuation.contains(byte) => out.push(*byte),
            _ => out.extend(format!("{byte:X}").bytes()),
        }
    }
    // After a first digit, even one of an escape, the parser takes only more digits.
    if out.get(start).is_some_and(u8::is_ascii_digit) {
        out.insert(start, b'_');
    }
}
