//! Pipelines as text: `builtin.module(func.func(cse,canonicalize{max-iterations=3}))`.

use std::any::Any;
use std::fmt;
use std::str::FromStr;

use super::def::unknown;
use super::pipeline::Step;
use super::{PassDef, Pipeline};
use crate::{Diagnostic, Result, bail, ensure};

const ANY_OP: &str = "any";
/// Of brackets. It bounds the recursion in parsing, printing and dropping a pipeline.
const MAX_DEPTH: usize = 100;

/// Splits at the separators that are outside all brackets and quotes.
pub(super) fn split_outside_brackets(
    text: &str,
    is_separator: impl Fn(char) -> bool,
) -> Result<Vec<&str>> {
    let (mut parts, mut start, mut closers) = (Vec::new(), 0, Vec::new());
    for (at, c) in text.char_indices() {
        match (c, closers.last()) {
            (_, Some(closer)) if c == *closer => _ = closers.pop(),
            (_, Some('"' | '\'')) => {}
            ('"' | '\'', _) => closers.push(c),
            ('(', _) => closers.push(')'),
            ('{', _) => closers.push('}'),
            ('[', _) => closers.push(']'),
            (')' | '}' | ']', _) => bail!("nothing opens the '{c}' that ends '{}'", &text[..=at]),
            (_, None) if is_separator(c) => {
                parts.push(&text[start..at]);
                start = at + c.len_utf8();
            }
            _ => {}
        }
        ensure!(closers.len() <= MAX_DEPTH, "brackets are nested more than {MAX_DEPTH} deep");
    }
    if let Some(closer) = closers.last() {
        bail!("a closing {closer} is missing in '{text}'");
    }
    parts.push(&text[start..]);
    Ok(parts)
}

/// What is between `open` and `close`, if those two are one pair around all of `text`.
fn enclosed(text: &str, open: char, close: char) -> Option<&str> {
    let inner = text.strip_prefix(open)?.strip_suffix(close)?;
    let is_one_pair = match open == close {
        true => !inner.contains(close),
        false => split_outside_brackets(inner, |_| false).is_ok(),
    };
    is_one_pair.then_some(inner)
}

const QUOTES: [(char, char); 3] = [('{', '}'), ('"', '"'), ('\'', '\'')];

/// A value without the one pair of quotes or braces around it.
pub(super) fn unquoted(text: &str) -> &str {
    let text = text.trim();
    QUOTES.iter().find_map(|(open, close)| enclosed(text, *open, *close)).unwrap_or(text)
}

/// What [`unquoted`] turns into `value`, and no separator splits.
pub(super) fn quoted(value: String) -> String {
    let is_plain = |c: char| !c.is_whitespace() && !",{}()[]\"'".contains(c);
    if !value.is_empty() && value.chars().all(is_plain) {
        return value;
    }
    let wrap = |(open, close): &(char, char)| format!("{open}{value}{close}");
    let fitting = QUOTES.iter().find(|pair| enclosed(&wrap(pair), pair.0, pair.1).is_some());
    wrap(fitting.unwrap_or(&QUOTES[0]))
}

fn parse_options(def: &PassDef, text: &str) -> Result<Box<dyn Any + Send + Sync>> {
    let (mut options, mut given) = ((def.defaults)(), Vec::new());
    let entries = split_outside_brackets(text, char::is_whitespace)?;
    for entry in entries.into_iter().filter(|entry| !entry.is_empty()) {
        let (name, value) = entry.split_once('=').unwrap_or((entry, ""));
        let Some(option) = def.options.iter().find(|option| option.name == name) else {
            let known = def.options.iter().map(|option| option.name);
            return Err(unknown("it has no option", name, known));
        };
        (option.parse)(&mut *options, unquoted(value), given.contains(&name))
            .map_err(|error| error.about(format_args!("option '{name}'")))?;
        given.push(name);
    }
    Ok(options)
}

impl Pipeline {
    /// Appends the pass or pipeline of this name, as [`Pipeline::then`] does. `options` is what
    /// goes between braces in a pipeline's text.
    pub fn then_named(self, name: &str, options: &str) -> Result<Self> {
        let def = PassDef::named(name)?;
        let options = parse_options(def, options)
            .map_err(|error| error.about(format_args!("the pass '{name}'")))?;
        Ok(self.then_configured(def, options.into()))
    }

    /// Reads steps, separated by commas. One that is alone and nested is the pipeline itself.
    pub(super) fn parse_list(text: &str) -> Result<Self> {
        match split_outside_brackets(text, |c| c == ',')?[..] {
            [only] if only.trim_end().ends_with(')') => only.parse(),
            _ => Self::new().parse_steps(text),
        }
    }

    fn parse_steps(self, text: &str) -> Result<Self> {
        if text.trim().is_empty() {
            return Ok(self);
        }
        let steps = split_outside_brackets(text, |c| c == ',')?;
        steps.into_iter().try_fold(self, |pipeline, step| pipeline.parse_step(step.trim()))
    }

    fn parse_step(self, text: &str) -> Result<Self> {
        let (name, rest) = split_name(text);
        ensure!(!name.is_empty(), "expected the name of a pass or an op, found '{text}'");
        if rest.starts_with('(') {
            return Ok(self.nest(text.parse()?));
        }
        let Some(options) = enclosed(rest, '{', '}').or(rest.is_empty().then_some("")) else {
            bail!("expected options in braces, or a comma, after '{name}', found '{rest}'");
        };
        if let (Some(needed), Some(anchor)) = (PassDef::named(name)?.anchor(), &self.anchor)
            && needed.name() != *anchor
        {
            let needed = needed.name();
            let error = format!("the pass '{name}' runs on '{needed}', not on '{anchor}'");
            return Err(Diagnostic::error(error).note(format!("nest it: '{needed}({text})'")));
        }
        self.then_named(name, options)
    }

    /// What [`Pipeline::parse_list`] reads.
    pub(super) fn list_text(&self) -> String {
        match (&self.anchor, &self.steps[..]) {
            (Some(_), _) | (_, [Step::Nested(_)]) => self.to_string(),
            _ => self.steps_text(),
        }
    }

    fn steps_text(&self) -> String {
        self.steps.iter().map(Step::to_string).collect::<Vec<_>>().join(",")
    }
}

fn split_name(text: &str) -> (&str, &str) {
    let end = text.find(|c: char| c.is_whitespace() || "({".contains(c)).unwrap_or(text.len());
    (&text[..end], text[end..].trim())
}

impl FromStr for Pipeline {
    type Err = Diagnostic;

    fn from_str(text: &str) -> Result<Self> {
        split_outside_brackets(text, |_| false)?;
        let (name, rest) = split_name(text.trim());
        let Some(steps) = enclosed(rest, '(', ')').filter(|_| !name.is_empty()) else {
            bail!(
                "expected an op's name around a list of passes, as in 'builtin.module(cse)', \
                 found '{text}'"
            );
        };
        if name == ANY_OP { Self::new() } else { Self::on_name(name) }.parse_steps(steps)
    }
}

impl fmt::Display for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({})", self.anchor.as_deref().unwrap_or(ANY_OP), self.steps_text())
    }
}

impl fmt::Debug for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pass = match self {
            Self::Pass(pass) => pass,
            Self::Nested(pipeline) => return pipeline.fmt(f),
        };
        let mut options: Vec<_> = pass.def.default_options().collect();
        if f.alternate() {
            options.sort_by_key(|(option, _)| option.name);
        }
        let shown = options.into_iter().filter_map(|(option, default)| {
            let value = (option.print)(&*pass.options)?;
            match Some(&value) == default.as_ref() {
                true if !f.alternate() => None,
                // MLIR leaves a gap for an empty list.
                true if value.is_empty() => Some(value),
                _ => Some(format!("{}={}", option.name, quoted(value))),
            }
        });
        match shown.collect::<Vec<_>>().join(" ") {
            options if options.is_empty() => f.write_str(pass.def.name),
            options => write!(f, "{}{{{options}}}", pass.def.name),
        }
    }
}
