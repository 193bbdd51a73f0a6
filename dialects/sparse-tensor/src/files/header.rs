//! What comes before the entries.

use std::io::BufRead;

use isogloss::prelude::*;

use super::lines::Lines;

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Number,
    /// Entries have no value, and stand for 1.
    Pattern,
}

pub struct Header {
    /// A size is [`DYNAMIC`] if only the entries tell.
    pub shape: Vec<i64>,
    pub count: Option<i64>,
    pub field: Field,
    pub is_symmetric: bool,
}

impl Header {
    /// Leaves `lines` before the first entry. `wanted` is the shape that the tensor must have.
    pub fn read(lines: &mut Lines<'_, impl BufRead>, wanted: &[i64]) -> Result<Self> {
        if !lines.advance()? {
            return Err(lines.error("the file is empty"));
        }
        let plain =
            Self { shape: wanted.into(), count: None, field: Field::Number, is_symmetric: false };
        let header = if lines.is_banner() {
            Self::matrix_market(lines)?
        } else {
            // An entry of a vector has two items too, but then so does the line after it.
            let has_header =
                lines.words().count() == 2 && (wanted.len() > 1 || lines.next_has_words(1)?);
            lines.put_back();
            if !has_header {
                return Ok(plain);
            }
            let counts = lines.numbers(2, "the line of the rank and the count")?;
            Self {
                shape: lines.numbers(counts[0] as usize, "the line of sizes")?,
                count: Some(counts[1]),
                ..plain
            }
        };
        let agree = |(found, wanted): (&i64, &i64)| found == wanted || *wanted == DYNAMIC;
        if header.shape.len() != wanted.len() || !header.shape.iter().zip(wanted).all(agree) {
            let [found, wanted] = [&header.shape[..], wanted].map(spelled);
            return Err(lines.error(format_args!(
                "the file has the shape {found}, but the tensor has {wanted}"
            )));
        }
        Ok(header)
    }

    fn matrix_market(lines: &mut Lines<'_, impl BufRead>) -> Result<Self> {
        const CHOICES: [&[&str]; 4] = [
            &["matrix"],
            &["coordinate"],
            &["pattern", "real", "integer"],
            &["symmetric", "general"],
        ];
        lines.expect_words(5, "the first line")?;
        let mut picks = Vec::new();
        for (word, choices) in lines.words().skip(1).zip(CHOICES) {
            let pick = choices.iter().position(|choice| word.eq_ignore_ascii_case(choice));
            let fault = || format!("cannot be read: this must be '{}'", choices.join("' or '"));
            picks.push(pick.ok_or_else(|| lines.word_error(word, &fault()))?);
        }
        let (field, is_symmetric) =
            (if picks[2] == 0 { Field::Pattern } else { Field::Number }, picks[3] == 0);
        let mut shape = lines.numbers(3, "the line of sizes")?;
        let count = shape.pop();
        if is_symmetric && shape[0] != shape[1] {
            return Err(lines.error("a symmetric matrix must be square"));
        }
        Ok(Self { shape, count, field, is_symmetric })
    }
}

fn spelled(shape: &[i64]) -> String {
    let size = |size: &i64| if *size == DYNAMIC { "?".into() } else { size.to_string() };
    Vec::from_iter(shape.iter().map(size)).join("x")
}
