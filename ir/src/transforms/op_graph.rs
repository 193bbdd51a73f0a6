//! Drawing IR with Graphviz.

use std::fmt::{Display, Write};

use crate::pass::{Pass, PassContext};
use crate::util::{HashMap, with_stack};
use crate::{Block, Ir, Op, Result, Value, pass};

/// Reports the IR as a graph in Graphviz's language, DOT.
#[pass]
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ViewOpGraph {
    /// How many characters of an attribute or type to show.
    #[option(default = 20)]
    pub max_label_len: usize,
    /// Whether to show attributes.
    #[option(default = true)]
    pub print_attrs: bool,
    /// Whether to draw a dashed arrow from each op to the next, and from each branch to its blocks.
    pub print_control_flow_edges: bool,
    /// Whether to draw an arrow from each value to its users.
    #[option(default = true)]
    pub print_data_flow_edges: bool,
    /// Whether to show the types of results and arguments.
    #[option(default = true)]
    pub print_result_types: bool,
}

impl Pass for ViewOpGraph {
    fn run(&self, op: Op, cx: &mut PassContext<'_>) -> Result<()> {
        let graph = self.to_dot(op, cx)?;
        cx.print(graph)
    }
}

impl ViewOpGraph {
    /// The graph of `root`. An op is a box, and one with regions also has a frame around those.
    pub fn to_dot(&self, root: Op, ir: &mut Ir) -> Result<String> {
        root.load_and_verify(ir)?;
        let (ops, arguments) = Default::default();
        let mut graph = Graph { options: self, ir, dot: String::new(), ops, arguments, count: 0 };
        graph.line("digraph {\ngraph [fontname=Helvetica, style=rounded, color=gray60];");
        graph.line("node [fontname=Helvetica, fontsize=11, shape=box, style=filled];");
        graph.line("edge [fontname=Helvetica, fontsize=9];");
        graph.op(root);
        root.walk(ir).for_each(|op| graph.edges(op));
        graph.line("}");
        Ok(graph.dot)
    }
}

struct Graph<'a> {
    options: &'a ViewOpGraph,
    ir: &'a Ir,
    dot: String,
    /// The numbers of nodes.
    ops: HashMap<Op, usize>,
    arguments: HashMap<Value, usize>,
    count: usize,
}

impl Graph<'_> {
    fn line(&mut self, line: impl Display) {
        let _ = writeln!(self.dot, "{line}");
    }

    fn number(&mut self) -> usize {
        self.count += 1;
        self.count
    }

    fn node(&mut self, lines: &[String], style: &str) -> usize {
        let (number, lines) = (self.number(), lines.iter().map(|line| escaped(line)));
        let label = lines.collect::<Vec<_>>().join("\\n");
        self.line(format_args!("n{number} [label=\"{label}\", {style}];"));
        number
    }

    fn short(&self, item: impl Display) -> String {
        let text = item.to_string();
        match text.char_indices().nth(self.options.max_label_len) {
            Some((end, _)) => format!("{}...", &text[..end]),
            None => text,
        }
    }

    fn type_lines(&self, values: impl Iterator<Item = Value>) -> Vec<String> {
        let shown = values.filter(|_| self.options.print_result_types);
        shown.map(|value| format!(": {}", self.short(value.ty(self.ir)))).collect()
    }

    fn op(&mut self, op: Op) {
        let (ir, has_regions) = (self.ir, op.regions(self.ir).len() > 0);
        let attrs = op.attrs(ir).into_iter().filter(|_| self.options.print_attrs);
        let attrs =
            attrs.map(|attr| format!("{} = {}", attr.name.text(ir), self.short(attr.value)));
        let mut lines: Vec<_> = std::iter::once(op.name(ir).to_string()).chain(attrs).collect();
        lines.extend(self.type_lines(op.results(ir)));
        if has_regions {
            self.open_frame("solid");
        }
        let style = if has_regions { "fillcolor=wheat" } else { "fillcolor=aliceblue" };
        let number = self.node(&lines, style);
        self.ops.insert(op, number);
        let blocks: Vec<_> = op.regions(ir).flat_map(|region| region.blocks(ir)).collect();
        for block in &blocks {
            with_stack(|| self.block(*block, blocks.len() > 1));
        }
        if has_regions {
            self.line("}");
        }
    }

    fn open_frame(&mut self, style: &str) {
        let number = self.number();
        self.line(format_args!("subgraph cluster_{number} {{\nstyle=\"rounded,{style}\";"));
    }

    fn block(&mut self, block: Block, has_frame: bool) {
        if has_frame {
            self.open_frame("dashed");
        }
        for (index, argument) in block.arguments(self.ir).enumerate() {
            let mut lines = self.type_lines(std::iter::once(argument));
            lines.insert(0, format!("argument {index}"));
            let number = self.node(&lines, "shape=ellipse, fillcolor=white");
            self.arguments.insert(argument, number);
        }
        block.ops(self.ir).for_each(|op| self.op(op));
        if has_frame {
            self.line("}");
        }
    }

    fn edges(&mut self, op: Op) {
        let (ir, own) = (self.ir, self.ops[&op]);
        let operands = op.operands(ir).filter(|_| self.options.print_data_flow_edges);
        for (index, value) in operands.collect::<Vec<_>>().into_iter().enumerate() {
            let source = value.defining_op(ir).and_then(|op| self.ops.get(&op));
            if let Some(source) = source.or(self.arguments.get(&value)).copied() {
                let label = if op.operands(ir).len() > 1 { index.to_string() } else { "".into() };
                self.line(format_args!("n{source} -> n{own} [label=\"{label}\"];"));
            }
        }
        let entered = op.regions(ir).filter_map(|region| region.entry(ir)).chain(op.successors(ir));
        let following =
            op.next(ir).into_iter().chain(entered.filter_map(|block| block.first_op(ir)));
        for next in following.filter(|_| self.options.print_control_flow_edges) {
            if let Some(next) = self.ops.get(&next).copied() {
                self.line(format_args!("n{own} -> n{next} [style=dashed];"));
            }
        }
    }
}

/// Text for between quotes. Graphviz reads escapes such as `\N` there, and HTML's entities.
fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        '&' => "&amp;".into(),
        _ if c.is_control() => format!("\\{}", c.escape_debug()),
        _ => c.into(),
    };
    text.chars().map(escape).collect()
}
