//! The text of a check, with its regular expressions and variables.

use std::collections::HashMap;
use std::ops::Range;

use regex::Regex;

pub(super) type Variables = HashMap<String, String>;

fn variable_parts(inner: &str) -> Option<(&str, Option<&str>)> {
    let (name, regex) =
        inner.split_once(':').map_or((inner, None), |(name, regex)| (name, Some(regex)));
    let is_name = name.starts_with(|c: char| !c.is_ascii_digit())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    is_name.then_some((name, regex))
}

/// The text between an opening pair of brackets and the closing pair, and what follows.
fn bracketed<'a>(text: &'a str, open: &str, close: &str) -> Option<(&'a str, &'a str)> {
    let (inside, mut depth) = (text.strip_prefix(open)?, 0);
    let end = inside.char_indices().find(|(index, c)| {
        let is_end = depth == 0 && inside[*index..].starts_with(close);
        depth += i32::from(open == "[[") * (i32::from(*c == '[') - i32::from(*c == ']'));
        is_end
    });
    end.map(|(index, _)| (&inside[..index], &inside[index + close.len()..]))
}

fn to_regex(mut text: &str, variables: &Variables) -> Result<Regex, String> {
    let mut regex = String::from("(?m)");
    while let Some(first) = text.chars().next() {
        let variable = bracketed(text, "[[", "]]")
            .and_then(|(inner, rest)| Some((variable_parts(inner)?, rest)));
        let (part, rest) = match (bracketed(text, "{{", "}}"), variable) {
            (Some((inner, rest)), _) => (format!("(?:{inner})"), rest),
            (_, Some(((name, Some(inner)), rest))) => (format!("(?P<{name}>{inner})"), rest),
            (_, Some(((name, None), rest))) => (
                regex::escape(
                    variables
                        .get(name)
                        .ok_or_else(|| format!("no earlier line defines [[{name}]]"))?,
                ),
                rest,
            ),
            _ => (regex::escape(&text[..first.len_utf8()]), &text[first.len_utf8()..]),
        };
        regex += &part;
        text = rest;
    }
    Regex::new(&regex).map_err(|cause| cause.to_string())
}

/// The first match within `range` of the input. It defines the pattern's variables.
pub(super) fn find(
    text: &str,
    is_literal: bool,
    input: &str,
    range: Range<usize>,
    variables: &mut Variables,
) -> Result<Option<Range<usize>>, String> {
    if is_literal || !(text.contains("{{") || text.contains("[[")) {
        return Ok(input[range.clone()]
            .find(text)
            .map(|offset| range.start + offset..range.start + offset + text.len()));
    }
    let regex = to_regex(text, variables)?;
    let Some(found) = regex.captures_at(&input[..range.end], range.start) else { return Ok(None) };
    variables.extend(
        regex
            .capture_names()
            .flatten()
            .filter_map(|name| Some((name.into(), found.name(name)?.as_str().into()))),
    );
    Ok(Some(found.get_match().range()))
}
