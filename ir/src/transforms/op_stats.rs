//! Counting ops.

use std::fmt::Write;

use crate::pass::{Pass, PassContext};
use crate::util::HashMap;
use crate::{Ir, Op, OpName, Result, pass};

/// Reports how many ops there are of each name.
#[pass]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PrintOpStats {
    /// Whether to write JSON, not a table.
    pub json: bool,
}

impl Pass for PrintOpStats {
    fn run(&self, op: Op, cx: &mut PassContext<'_>) -> Result<()> {
        let counts = count_ops(op, cx)?;
        let counts: Vec<_> =
            counts.iter().map(|(name, count)| (name.to_string(), *count)).collect();
        cx.print(if self.json { json(&counts) } else { table(&counts) })
    }
}

/// The names of `root` and the ops inside it, sorted, each with how many have it.
pub fn count_ops(root: Op, ir: &mut Ir) -> Result<Vec<(OpName, usize)>> {
    root.load_and_verify(ir)?;
    let mut counts = HashMap::default();
    root.walk(ir).for_each(|op| *counts.entry(op.name(ir)).or_insert(0) += 1);
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_unstable_by_key(|(name, _)| name.attr().bytes(ir));
    Ok(counts)
}

/// Names are lined up at their first dot.
fn table(counts: &[(String, usize)]) -> String {
    let split = |(name, count): &(String, usize)| {
        let name = name.escape_debug().to_string();
        let (dialect, rest) = name.split_at(name.find('.').map_or(0, |dot| dot + 1));
        (dialect.to_owned(), rest.to_owned(), *count)
    };
    let rows: Vec<_> = counts.iter().map(split).collect();
    let left = rows.iter().map(|row| row.0.len()).fold(0, usize::max) + 2;
    let right = rows.iter().map(|row| row.1.len()).fold(0, usize::max);
    let mut text = String::from("Operations encountered:\n-----------------------\n");
    for (dialect, rest, count) in rows {
        let (before, after) = (" ".repeat(left - dialect.len()), " ".repeat(right - rest.len()));
        let _ = writeln!(text, "{before}{dialect}{rest}{after} , {count}");
    }
    text
}

fn json(counts: &[(String, usize)]) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_control() => format!("\\u{:04x}", u32::from(c)),
        _ => c.into(),
    };
    let entry = |(name, count): &(String, usize)| {
        format!("  \"{}\" : {count}", name.chars().map(escape).collect::<String>())
    };
    format!("{{\n{}\n}}\n", counts.iter().map(entry).collect::<Vec<_>>().join(",\n"))
}
