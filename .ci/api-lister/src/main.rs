//! Lists the public items in a file of rustdoc's JSON, one a line.
//!
//! It leaves out what may change without harm to a user: the modules that define the types in a
//! signature, which methods an `impl` replaces, and all that the macros hide.

use std::collections::HashSet;
use std::error::Error;
use std::io::{BufWriter, Write, stdout};

use public_api::tokens::Token;
use public_api::{Builder, PublicItem};
use serde_json::Value;

/// A path into any other crate keeps that crate's name, so that a dependency's type stands out.
const UNNAMED_CRATES: [&str; 4] = ["core", "alloc", "std", "isogloss"];
/// These have a `Result`, an `Error` and a `Write` each.
const NAMED_MODULES: [&str; 2] = ["fmt", "io"];

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().nth(1).ok_or("usage: api-lister CRATE.json")?;
    let api = Builder::from_rustdoc_json(&path).omit_blanket_impls(true).build()?;
    let json: Value = serde_json::from_slice(&std::fs::read(&path)?)?;
    let index = &json["index"];
    let own_crate = index[json["root"].to_string()]["name"].as_str().ok_or("it has no root")?;
    let (mut seen, mut out) = (HashSet::new(), BufWriter::new(stdout()));
    for item in api.items() {
        let inner = &index[item.id().0.to_string()]["inner"];
        let parent = item.parent_id().map_or(&Value::Null, |id| &index[id.0.to_string()]["inner"]);
        let is_member = !parent.is_null() && parent["module"].is_null();
        let mut line = shortened(item, own_crate, !is_member);
        if is_noise(&line, inner, parent) {
            continue;
        }
        if is_required(inner, parent) {
            line += " (required)";
        }
        if seen.insert(line.clone()) {
            writeln!(out, "{}{line}", if is_member { "    " } else { "" })?;
        }
    }
    Ok(out.flush()?)
}

fn is_noise(line: &str, inner: &Value, parent: &Value) -> bool {
    let block = &inner["impl"];
    if block.is_null() {
        let is_plain_type = !inner["assoc_type"].is_null() && !line.contains("__");
        return !parent["impl"]["trait"].is_null() && !is_plain_type;
    }
    let name = block["trait"]["path"].as_str().and_then(|path| path.rsplit("::").next());
    match name {
        None | Some("StructuralPartialEq") => true,
        Some("Send" | "Sync") => block["is_negative"] == false,
        _ => block["is_synthetic"] == true || line.contains("__"),
    }
}

/// Whether each `impl` of its trait must have it.
fn is_required(inner: &Value, parent: &Value) -> bool {
    !parent["trait"].is_null()
        && (inner["function"]["has_body"] == false
            || inner["assoc_const"].get("value").is_some_and(Value::is_null)
            || inner["assoc_type"].get("type").is_some_and(Value::is_null))
}

/// With `keeps_first`, the first path, which is the item's own, stays whole.
fn shortened(item: &PublicItem, own_crate: &str, mut keeps_first: bool) -> String {
    let tokens: Vec<_> = item.tokens().collect();
    let (mut line, mut rest) = (String::new(), &tokens[..]);
    while let [token, tail @ ..] = rest {
        let is_module =
            |pair: &&[&Token]| matches!(pair, [Token::Identifier(_), next] if next.text() == "::");
        let (modules, after) = rest.split_at(2 * rest.chunks(2).take_while(is_module).count());
        if modules.is_empty() {
            line += token.text();
            rest = tail;
            continue;
        }
        let is_hidden = modules.iter().any(|part| part.text().starts_with("__"));
        let kept = if std::mem::take(&mut keeps_first) || is_hidden {
            modules
        } else if modules.get(2).is_some_and(|module| NAMED_MODULES.contains(&module.text())) {
            &modules[2..4]
        } else if token.text() == own_crate || UNNAMED_CRATES.contains(&token.text()) {
            &[]
        } else {
            &modules[..2]
        };
        line.extend(kept.iter().map(|part| part.text()));
        rest = after;
    }
    line
}
