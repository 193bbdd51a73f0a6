//! A dialect's reference manual, in Markdown.

use crate::Context;
use crate::builtin::Builtin;
use crate::def::{Arity, BlockCount, Dialect, KindDef, OpDef, Slot, ValueField};

impl Dialect {
    /// Describes its ops, types and attributes in Markdown, from their descriptors.
    ///
    /// Doc comments are Markdown already. Names, formats and constraints are escaped.
    pub fn reference(self, cx: &Context) -> String {
        let mut page = Page::default();
        page.block(format!("# The {} dialect", code(self.name())));
        page.block(self.doc());
        if self.is_open() {
            page.block("It is open: it also accepts ops that are not listed here.");
        }
        page.names("Depends on", self.dependencies().map(Dialect::name));
        if !self.ops().is_empty() {
            page.block("## Ops");
        }
        self.ops().iter().for_each(|def| page.op(def, cx));
        page.kinds("## Types", self.types().collect());
        page.kinds("## Attributes", self.attributes().collect());
        page.blocks.join("\n\n") + "\n"
    }
}

#[derive(Default)]
struct Page {
    blocks: Vec<String>,
}

impl Page {
    fn block(&mut self, markdown: impl AsRef<str>) {
        let markdown = markdown.as_ref().trim();
        self.blocks.extend((!markdown.is_empty()).then(|| markdown.into()));
    }

    fn names<'a>(&mut self, label: &str, names: impl Iterator<Item = &'a str>) {
        let names: Vec<_> = names.map(code).collect();
        if !names.is_empty() {
            self.block(format!("{label}: {}.", names.join(", ")));
        }
    }

    fn list(&mut self, label: &str, items: impl Iterator<Item = String>) {
        let items: Vec<_> = items.collect();
        if !items.is_empty() {
            self.block(format!("{label}:\n\n{}", items.join("\n")));
        }
    }

    fn syntax(&mut self, name: &str, format: Option<&str>) {
        let Some(format) = format else { return };
        let format = format.replace("`\n`", "`\\n`");
        let lines: Vec<_> = format.lines().map(str::trim).collect();
        let text = format!("`{name}` {}", lines.join("\n    "));
        let fence = fence(&text, 3);
        self.block(format!("{fence}text\n{text}\n{fence}"));
    }

    fn op(&mut self, def: &OpDef, cx: &Context) {
        self.block(format!("### {}", code(&def.name())));
        self.block(def.doc());
        self.syntax(&def.name(), def.format());
        let value = |field: &ValueField| {
            item(field.name, arity(field.arity), &text(&field.constraint()), field.doc)
        };
        self.list("Operands", def.operands().iter().map(value));
        self.list("Results", def.results().iter().map(value));
        for (label, is_native) in [("Attributes", false), ("Properties", true)] {
            let slots = def.slots().iter().filter(|slot| slot.is_native() == is_native);
            self.list(label, slots.map(|slot| slot_item(slot, cx)));
        }
        let derived = def.derived().iter().map(|field| item(field.name, "", "", field.doc));
        self.list("Derived attributes", derived);
        let regions = def.regions().iter().map(|field| {
            item(field.name, arity(field.arity), &block_count(field.blocks), field.doc)
        });
        self.list("Regions", regions);
        let successors = def
            .successors()
            .iter()
            .map(|field| item(field.name, arity(field.arity), "", field.doc));
        self.list("Successors", successors);
        self.names("Traits", def.traits().iter().map(|def| def.name()));
        self.names("Interfaces", def.interfaces());
    }

    fn kinds(&mut self, heading: &str, mut defs: Vec<&KindDef>) {
        if !defs.is_empty() {
            self.block(heading);
        }
        defs.sort_by_key(|def| def.mnemonic());
        for def in defs {
            // Builtin's kinds have keywords of their own.
            let name = match def.dialect() == Dialect::of::<Builtin>() {
                true => def.mnemonic().into(),
                false => format!("{}{}.{}", def.category.sigil(), def.dialect.name, def.mnemonic),
            };
            self.block(format!("### {}", code(&name)));
            self.block(def.doc());
            self.syntax(&name, def.format());
            let params = def.params().iter();
            self.list("Parameters", params.map(|p| item(p.name, "", &code(p.rust_type), p.doc)));
            self.names("Interfaces", def.interfaces());
        }
    }
}

/// A list item, which unlike a table's cell can hold any doc comment. All but `name` is Markdown.
fn item(name: &str, remark: &str, kind: &str, doc: &str) -> String {
    let mut item = format!("- {}", code(name));
    if !remark.is_empty() {
        item += &format!(" ({remark})");
    }
    if !kind.is_empty() {
        item += &format!(": {kind}");
    }
    item.push('.');
    for line in doc.trim().lines() {
        item += format!("\n  {line}").trim_end_matches(' ');
    }
    item
}

fn slot_item(slot: &Slot, cx: &Context) -> String {
    let remark = match slot.default(cx) {
        Some(default) => format!("by default {}", code(&default.to_string())),
        None if slot.is_required() => String::new(),
        None => "optional".into(),
    };
    let constraint = slot.constraint();
    let kind = if slot.is_native() { code(&without_paths(&constraint)) } else { text(&constraint) };
    item(slot.name, &remark, &kind, slot.doc)
}

/// `Vec<Tile>` for `alloc::vec::Vec<toy::Tile>`.
fn without_paths(rust_type: &str) -> String {
    let parts = rust_type.split_inclusive(['<', '(', '[', ' ']);
    parts.map(|part| part.rsplit("::").next().unwrap_or(part)).collect()
}

fn arity(arity: Arity) -> &'static str {
    match arity {
        Arity::Single => "",
        Arity::Optional => "optional",
        Arity::Variadic => "any number",
        Arity::Nested => "any number of lists",
    }
}

fn block_count(BlockCount { min, max }: BlockCount) -> String {
    let blocks = |count: u32| crate::counted(count as usize, "block").to_string();
    match (min, max) {
        (0, u32::MAX) => String::new(),
        (_, u32::MAX) => format!("at least {}", blocks(min)),
        _ if min == max => blocks(max),
        (0, _) => format!("at most {}", blocks(max)),
        _ => format!("{min} to {}", blocks(max)),
    }
}

/// More backticks than `content` has in a row, and no fewer than `least`.
fn fence(content: &str, least: usize) -> String {
    let longest = content.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    "`".repeat(least.max(longest + 1))
}

fn code(content: &str) -> String {
    let (fence, padding) = (fence(content, 1), if content.contains('`') { " " } else { "" });
    format!("{fence}{padding}{}{padding}{fence}", content.replace(['\n', '\r'], " "))
}

/// Text for the middle of a line.
fn text(content: &str) -> String {
    let mut escaped = String::new();
    for c in content.replace(['\n', '\r'], " ").chars() {
        escaped.extend("\\`*_[]<>|&~$".contains(c).then_some('\\'));
        escaped.push(c);
    }
    escaped
}
