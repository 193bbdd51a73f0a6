//! Matches output against a file's `CHECK` lines.

use std::ops::Range;

use super::pattern::{Variables, find};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Plain,
    Next,
    Same,
    Empty,
    Not,
    Dag,
    Label,
}

const SUFFIXES: [(&str, Kind); 7] = [
    ("", Kind::Plain),
    ("-NEXT", Kind::Next),
    ("-SAME", Kind::Same),
    ("-EMPTY", Kind::Empty),
    ("-NOT", Kind::Not),
    ("-DAG", Kind::Dag),
    ("-LABEL", Kind::Label),
];

struct Check {
    line: usize,
    kind: Kind,
    text: String,
    is_literal: bool,
}

fn squeeze_spaces(text: &str) -> String {
    let mut squeezed: Vec<char> = text.replace("\r\n", "\n").replace('\t', " ").chars().collect();
    squeezed.dedup_by(|a, b| (*a, *b) == (' ', ' '));
    squeezed.into_iter().collect()
}

fn read_checks(text: &str, prefixes: &[&str]) -> Result<Vec<Check>, String> {
    let mut checks = Vec::new();
    for (line, content) in (1..).zip(text.lines()) {
        let Some((head, text)) =
            content.split_once("//").and_then(|(_, comment)| comment.trim_start().split_once(':'))
        else {
            continue;
        };
        let (head, is_literal) =
            head.strip_suffix("{LITERAL}").map_or((head, false), |head| (head, true));
        let mut suffixes = prefixes.iter().filter_map(|prefix| head.strip_prefix(prefix));
        match suffixes
            .clone()
            .find_map(|suffix| SUFFIXES.iter().find(|(known, _)| *known == suffix))
        {
            Some((_, kind)) if text.trim().is_empty() != (*kind == Kind::Empty) => {
                return Err(format!("line {line}: only -EMPTY goes without text"));
            }
            Some((_, kind)) => {
                checks.push(Check { line, kind: *kind, text: text.trim().into(), is_literal })
            }
            None if suffixes.any(|suffix| suffix.starts_with("-COUNT")) => {
                return Err(format!("line {line}: -COUNT is not supported"));
            }
            None => {}
        }
    }
    if checks.is_empty() {
        Err(format!("there is no {} line", prefixes.join(" or ")))
    } else {
        Ok(checks)
    }
}

struct Matcher<'a> {
    file: &'a str,
    input: &'a str,
    variables: Variables,
}

impl Matcher<'_> {
    fn report(&self, check: &Check, fault: &str, at: usize) -> String {
        let start = self.input[..at].rfind('\n').map_or(0, |newline| newline + 1);
        let context: Vec<_> = self.input[start..].lines().take(4).collect();
        format!(
            "{}:{}: {fault}: {}\nthe output there:\n{}\n",
            self.file,
            check.line,
            check.text,
            context.join("\n")
        )
    }

    fn search(
        &mut self,
        check: &Check,
        range: Range<usize>,
    ) -> Result<Option<Range<usize>>, String> {
        find(&check.text, check.is_literal, self.input, range.clone(), &mut self.variables)
            .map_err(|cause| self.report(check, &cause, range.start))
    }

    fn require(&mut self, check: &Check, range: Range<usize>) -> Result<Range<usize>, String> {
        self.search(check, range.clone())?
            .ok_or_else(|| self.report(check, "not found", range.start))
    }

    fn forbid(&mut self, checks: &mut Vec<&Check>, range: Range<usize>) -> Result<(), String> {
        for check in checks.drain(..) {
            if let Some(found) = self.search(check, range.clone())? {
                return Err(self.report(check, "found, but must not be", found.start));
            }
        }
        Ok(())
    }

    /// Matches in any order, without overlap. Returns the range that all of them span.
    fn unordered(&mut self, checks: &[Check], range: Range<usize>) -> Result<Range<usize>, String> {
        let mut taken: Vec<Range<usize>> = Vec::new();
        for check in checks {
            let mut found = self.require(check, range.clone())?;
            while let Some(other) =
                taken.iter().find(|other| other.start < found.end && found.start < other.end)
            {
                found = self.require(check, other.end..range.end)?;
            }
            taken.push(found);
        }
        Ok(taken.into_iter().reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(range))
    }

    fn ordered(&mut self, check: &Check, range: Range<usize>) -> Result<Range<usize>, String> {
        if check.kind == Kind::Empty {
            let next = self.input[range.start..].find('\n').map(|offset| range.start + offset + 1);
            let empty = next.filter(|start| {
                self.input[*start..].starts_with('\n') || *start == self.input.len()
            });
            return empty
                .map(|start| start..start)
                .ok_or_else(|| self.report(check, "the next line is not empty", range.start));
        }
        let found = self.require(check, range.clone())?;
        match (check.kind, self.input[range.start..found.start].matches('\n').count()) {
            (Kind::Next, 0 | 2..) => Err(self.report(check, "not on the next line", range.start)),
            (Kind::Same, 1..) => Err(self.report(check, "not on the same line", range.start)),
            _ => Ok(found),
        }
    }

    /// Matches the checks between two labels against the output between them.
    fn block(&mut self, checks: &[Check], mut range: Range<usize>) -> Result<(), String> {
        let mut forbidden = Vec::new();
        for run in checks.chunk_by(|a, b| a.kind == Kind::Dag && b.kind == Kind::Dag) {
            let found = match run[0].kind {
                Kind::Not => {
                    forbidden.push(&run[0]);
                    continue;
                }
                Kind::Dag => self.unordered(run, range.clone())?,
                _ => self.ordered(&run[0], range.clone())?,
            };
            self.forbid(&mut forbidden, range.start..found.start)?;
            range.start = found.end.min(range.end);
        }
        self.forbid(&mut forbidden, range)
    }
}

/// Checks `output` against `text`, the contents of `file`.
pub(super) fn run(args: &[String], file: &str, text: &str, output: &str) -> Result<(), String> {
    let (mut prefixes, mut is_strict) = (Vec::new(), false);
    for arg in args.iter().filter(|arg| *arg != file) {
        match arg.trim_start_matches('-').split_once('=') {
            Some(("check-prefix" | "check-prefixes", names)) => prefixes.extend(names.split(',')),
            None if arg.trim_start_matches('-') == "strict-whitespace" => is_strict = true,
            _ => return Err(format!("FileCheck does not take '{arg}'")),
        }
    }
    let prepare = |text: &str| if is_strict { text.into() } else { squeeze_spaces(text) };
    let (checks, input) = (
        read_checks(&prepare(text), if prefixes.is_empty() { &["CHECK"] } else { &prefixes })?,
        prepare(output),
    );
    let (mut matcher, mut start) =
        (Matcher { file, input: &input, variables: Variables::new() }, 0);
    for block in checks.split_inclusive(|check| check.kind == Kind::Label) {
        let (end, next, inner) = match block {
            [inner @ .., label] if label.kind == Kind::Label => matcher
                .require(label, start..input.len())
                .map(|found| (found.start, found.end, inner))?,
            _ => (input.len(), input.len(), block),
        };
        matcher.block(inner, start..end)?;
        start = next;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    const OUTPUT: &str =
        "func @a {\n  %0 = one\n  %1 = two  %0\n\n}\nfunc @b {\n  three [[1]]\n}\n";

    fn passes(checks: &str) -> bool {
        let text: String = checks.split(';').map(|check| format!("// CHECK{check}\n")).collect();
        super::run(&[], "file", &text, OUTPUT).is_ok()
    }

    #[test]
    fn accepts_what_is_there() {
        assert!(passes(": [[X:%[0-9]+]] = one;-NEXT: two [[X]];-EMPTY:;-NEXT: }"));
        assert!(passes("-LABEL: @a;-DAG: two;-DAG: one;-NOT: three;-LABEL: @b;{LITERAL}: [[1]]"));
        assert!(passes(": %1;-SAME: t{{w|x}}o"));
    }

    #[test]
    fn refuses_what_is_not() {
        for checks in [
            ": two;: one",
            ": @a;-NEXT: two",
            ": one;-SAME: two",
            ": one;-EMPTY:",
            ": one;-NOT: two;: three",
            "-DAG: one;-DAG: one",
            "-LABEL: @a;: three;-LABEL: @b",
            ": [[X:%[0-9]+]] = two;-SAME: [[X]]",
            ": [[UNDEFINED]]",
            "-OTHER: no check at all",
        ] {
            assert!(!passes(checks), "{checks}");
        }
    }
}
