//! The string in which `#[op]` hands over a format's elements. As Rust expressions, they took longer
//! to compile than any other part of an op.
//!
//! | Code | Element |
//! |---|---|
//! | `` `text` ``, a space, a line break | `Literal`, `Space`, `Newline` |
//! | `$` var, `q` slot, `i` slot | `Var`, `Qualified`, `Implied` |
//! | `t` var, `T` var, `f` var var | `Types`, qualified `Types`, `FunctionalType` |
//! | `a`, `A`, `p` | `AttrDict`, `AttrDict` with its keyword, `PropDict` |
//! | `(` anchors `^` then `:` otherwise `)` | `Optional` |
//! | `[` groups `]` | `OiList` |
//! | `c` | The next custom directive |
//!
//! A var is `o`, `r`, `s`, `g` or `b` (operands, results, slot, regions, successors) and a number, or
//! a capital for all of that sort. A number is one character, counted from `0`.

use super::format::{CustomDirective, Format, FormatElement, Var};

struct Reader {
    code: std::str::Chars<'static>,
    directives: std::slice::Iter<'static, CustomDirective>,
}

impl Format {
    /// The result lives as long as the descriptor, which keeps it.
    pub(super) fn decode(&self) -> &'static [FormatElement] {
        Reader { code: self.code.chars(), directives: self.directives.iter() }.elements()
    }
}

impl Reader {
    fn elements(&mut self) -> &'static [FormatElement] {
        Vec::from_iter(std::iter::from_fn(|| self.element())).leak()
    }

    /// `None` at the end of a sequence.
    fn element(&mut self) -> Option<FormatElement> {
        Some(match self.code.next()? {
            '`' => {
                let (text, rest) = self.code.as_str().split_once('`')?;
                self.code = rest.chars();
                FormatElement::Literal { token: text.trim_start(), text }
            }
            ' ' => FormatElement::Space,
            '\n' => FormatElement::Newline,
            '$' => FormatElement::Var(self.var()?),
            'q' => FormatElement::Qualified(self.number()?),
            'i' => FormatElement::Implied(self.number()?),
            code @ ('t' | 'T') => FormatElement::Types { of: self.var()?, qualified: code == 'T' },
            'f' => FormatElement::FunctionalType(self.var()?, self.var()?),
            code @ ('a' | 'A') => FormatElement::AttrDict { keyword: code == 'A' },
            'p' => FormatElement::PropDict,
            '(' => FormatElement::Optional {
                anchors: Vec::from_iter(std::iter::from_fn(|| self.var())).leak(),
                then: self.elements(),
                otherwise: self.elements(),
            },
            '[' => FormatElement::OiList(self.elements()),
            'c' => {
                let &CustomDirective { parse, print } = self.directives.next()?;
                FormatElement::Custom { parse, print }
            }
            ':' | ')' | ']' => return None,
            code => unreachable!("no element has the code {code:?}"),
        })
    }

    /// `None` at the end of a group's anchors.
    fn var(&mut self) -> Option<Var> {
        Some(match self.code.next()? {
            'o' => Var::Operands(self.number()?),
            'O' => Var::AllOperands,
            'r' => Var::Results(self.number()?),
            'R' => Var::AllResults,
            's' => Var::Slot(self.number()?),
            'g' => Var::Regions(self.number()?),
            'G' => Var::AllRegions,
            'b' => Var::Successors(self.number()?),
            'B' => Var::AllSuccessors,
            '^' => return None,
            code => unreachable!("no variable has the code {code:?}"),
        })
    }

    fn number(&mut self) -> Option<u8> {
        self.code.next().map(|code| code as u8 - b'0')
    }
}
