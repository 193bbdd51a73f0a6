//! What rustdoc shows of an op, after its own doc comment.

use std::fmt::Write;

use super::declaration::Declaration;
use crate::support::{name_of, pretty};

pub fn summary(op: &Declaration) -> String {
    let mut text = format!("\n\nIts name in its dialect is `{}`.\n", op.mnemonic);
    if !op.fields.is_empty() {
        text.push_str("\n| Field | Declared as | |\n|---|---|---|\n");
    }
    for field in &op.fields {
        let doc = field.doc.replace('\n', " ").replace('|', "\\|");
        let _ = writeln!(
            text,
            "| `{}` | `{}` | {doc} |",
            name_of(&field.ident),
            pretty(&field.declared)
        );
    }
    if !op.traits.is_empty() {
        let traits: Vec<_> = op.traits.iter().map(pretty).collect();
        let _ = writeln!(text, "\nTraits: `{}`.", traits.join("`, `"));
    }
    if let Some(format) = &op.format {
        let source = format.value().replace("`\n`", "`\\n`");
        let _ = writeln!(
            text,
            "\nSyntax:\n~~~text\n{}\n~~~",
            source.lines().map(str::trim).collect::<Vec<_>>().join("\n")
        );
    }
    text
}
