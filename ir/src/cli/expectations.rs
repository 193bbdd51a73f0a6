//! `--verify-diagnostics`: comments such as `// expected-error @below {{text}}`.

use std::sync::LazyLock;

use regex::Regex;

use crate::{Context, Diagnostic, Location, Severity, Source};

static COMMENT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"expected-(error|warning|remark|note)(-re)? *(?:@([+-][0-9]+|above|below|unknown))? *\{\{(.*)\}\}").expect("a valid pattern")
});

struct Expectation {
    severity: String,
    /// The line that the diagnostic must point at; `None` for one with no place.
    line: Option<u32>,
    text: String,
    pattern: Regex,
    written_at: Location,
    is_met: bool,
}

/// With `-re`, what is between `{{` and `}}` in the text is a regular expression.
fn pattern_for(text: &str, has_regexes: bool) -> Result<Regex, regex::Error> {
    let (mut pattern, mut rest) = (String::new(), text);
    while let Some((plain, (inner, after))) = rest
        .split_once("{{")
        .filter(|_| has_regexes)
        .and_then(|(plain, tail)| Some((plain, tail.split_once("}}")?)))
    {
        pattern += &format!("{}(?:{inner})", regex::escape(plain));
        rest = after;
    }
    Regex::new(&(pattern + &regex::escape(rest)))
}

fn read_expectations(
    source: Source<'_>,
    cx: &Context,
    faults: &mut Vec<Diagnostic>,
) -> Vec<Expectation> {
    let text = String::from_utf8_lossy(source.bytes);
    let comments: Vec<_> = text.lines().map(|line| COMMENT.captures(line)).collect();
    let is_code = |index: &usize| comments[*index].is_none();
    let mut expectations = Vec::new();
    for (index, comment) in
        comments.iter().enumerate().filter_map(|(index, comment)| Some((index, comment.as_ref()?)))
    {
        let written_at = Location::file(
            cx,
            source.name,
            source.first_line + index as u32,
            comment.get_match().start() as u32 + 1,
        );
        let target =
            match comment.get(3).map(|target| target.as_str()) {
                Some("unknown") => None,
                Some("above") => Some((0..index).rev().find(is_code).unwrap_or(index)),
                Some("below") => Some((index..comments.len()).find(is_code).unwrap_or(index)),
                offset => Some(index.saturating_add_signed(
                    offset.and_then(|offset| offset.parse().ok()).unwrap_or(0),
                )),
            };
        let line = target.map(|index| source.first_line.saturating_add(index as u32));
        match pattern_for(&comment[4], comment.get(2).is_some()) {
            Ok(pattern) => expectations.push(Expectation {
                severity: comment[1].into(),
                line,
                text: comment[4].into(),
                pattern,
                written_at,
                is_met: false,
            }),
            Err(cause) => faults.push(Diagnostic::error(cause).at(written_at)),
        }
    }
    expectations
}

/// An error for each diagnostic that `source` does not announce, and for each announced one that
/// did not come. Notes need not be announced.
pub(super) fn mismatches(
    source: Source<'_>,
    diagnostics: Vec<Diagnostic>,
    cx: &Context,
) -> Vec<Diagnostic> {
    let mut faults = Vec::new();
    let mut expectations = read_expectations(source, cx, &mut faults);
    for diagnostic in diagnostics
        .iter()
        .flat_map(|diagnostic| std::iter::once(diagnostic).chain(diagnostic.notes()))
    {
        let (severity, line) = (
            diagnostic.severity().to_string(),
            diagnostic.position().map(|position| position.line),
        );
        let matches = |each: &&mut Expectation| {
            (&each.severity, each.line) == (&severity, line)
                && each.pattern.is_match(diagnostic.message())
        };
        match expectations.iter_mut().filter(matches).min_by_key(|each| each.is_met) {
            Some(expectation) => expectation.is_met = true,
            None if diagnostic.severity() == Severity::Note => {}
            None => {
                let fault =
                    Diagnostic::error(format!("unexpected {severity}: {}", diagnostic.message()));
                faults.push(diagnostic.location().into_iter().fold(fault, Diagnostic::at));
            }
        }
    }
    let unmet = expectations.into_iter().filter(|each| !each.is_met);
    faults.extend(unmet.map(|each| {
        Diagnostic::error(format!("the expected {} \"{}\" did not come", each.severity, each.text))
            .at(each.written_at)
    }));
    faults
}
