//! Short names for types and attributes, found by printing everything once with the text thrown away.

use super::attrs::TypeElision;
use super::{Plan, Printer};
use crate::builtin::{DistinctAttr, TupleType};
use crate::context::{Raw, kinds};
use crate::def::{Dyn, Element};
use crate::interfaces::Aliases;
use crate::text::lexical::push_sanitized;
use crate::util::{HashMap, HashSet};
use crate::{Attribute, Context, Ir, Location, Op};

/// A tuple of more types than this gets an alias.
const MOST_INLINE_TUPLE_ELEMENTS: usize = 16;

/// In a displayed type or attribute, a part with longer text is shown only once.
const LONGEST_REPEAT: usize = 1 << 14;

struct Visited {
    element: Element,
    alias: Option<Box<[u8]>>,
    /// Greater than that of every aliased element inside it, so that sorting puts those first.
    depth: u32,
    /// Whether only ops' trailing locations need it, so that it can be defined after the ops.
    is_deferred: bool,
    children: Vec<u32>,
}

pub(super) struct Collector {
    hooks: Vec<Dyn<dyn Aliases>>,
    visited: Vec<Visited>,
    index: HashMap<Element, u32>,
    /// Elements that were never visited, but hold nothing that still needs an alias.
    harmless: HashSet<Element>,
    /// The element whose body is being printed.
    current: Option<u32>,
    defers: bool,
}

impl Collector {
    /// Whether a handle that holds its whole value could still have an alias.
    #[inline]
    fn ignores(&self, raw: Raw) -> bool {
        let could_have_alias = raw.kind() == kinds::UNKNOWN_LOC
            || (raw.kind() >= kinds::FIRST_FREE && !self.hooks.is_empty());
        raw.is_inline() && !could_have_alias
    }

    /// Whether meeting it again would change nothing.
    #[inline]
    fn is_settled(&self, element: Element) -> bool {
        self.ignores(element.raw())
            || self.index.get(&element).is_some_and(|at| !self.visited[*at as usize].is_deferred)
    }

    /// As [`Self::is_settled`], but it also looks inside what printers take apart or leave out.
    #[inline]
    fn needs_no_visit(&mut self, element: Element, cx: &Context) -> bool {
        self.is_settled(element)
            || self.harmless.contains(&element)
            || self.find_harmless(element, cx)
    }

    fn find_harmless(&mut self, element: Element, cx: &Context) -> bool {
        let mut is_harmless = true;
        element.walk(cx, |part| {
            let is_open = is_harmless && !self.is_settled(part) && !self.harmless.contains(&part);
            // A dialect's own syntax may print what is not among its parameters.
            is_harmless &= !is_open
                || (part.raw().kind() < kinds::FIRST_FREE && self.alias_for(part, cx).is_none());
            is_open && is_harmless
        });
        self.harmless.extend(is_harmless.then_some(element));
        is_harmless
    }

    fn alias_for(&self, element: Element, cx: &Context) -> Option<Box<[u8]>> {
        let custom = self.hooks.iter().find_map(|hook| match element {
            Element::Type(ty) => hook.type_alias(ty, cx),
            Element::Attribute(attr) => hook.attr_alias(attr, cx),
        });
        let mut alias = Vec::new();
        push_sanitized(
            &mut alias,
            custom.as_deref().or_else(|| builtin_alias(element, cx))?.as_bytes(),
            b"$-",
        );
        // A number may be added, and must not run into the name.
        if alias.last()?.is_ascii_digit() {
            alias.push(b'_');
        }
        Some(alias.into())
    }

    fn undefer(&mut self, at: u32) {
        let mut pending = vec![at];
        while let Some(next) = pending.pop() {
            let visited = &mut self.visited[next as usize];
            if std::mem::take(&mut visited.is_deferred) {
                pending.append(&mut visited.children);
            }
        }
    }

    fn add_to_current(&mut self, child: u32) {
        let depth = self.visited[child as usize].depth;
        if let Some(parent) = self.current.map(|at| &mut self.visited[at as usize]) {
            parent.depth = parent.depth.max(if depth > 0 { depth + 1 } else { 0 });
            parent.children.extend(parent.is_deferred.then_some(child));
        }
    }
}

fn builtin_alias(element: Element, cx: &Context) -> Option<&'static str> {
    match (element, element.raw().kind()) {
        (_, kinds::AFFINE_MAP) => Some("map"),
        (_, kinds::INTEGER_SET) => Some("set"),
        (_, kinds::UNKNOWN_LOC..=kinds::OPAQUE_LOC) => Some("loc"),
        (Element::Type(ty), _) => (ty.cast::<TupleType>()?.elements(cx).len()
            > MOST_INLINE_TUPLE_ELEMENTS)
            .then_some("tuple"),
        (Element::Attribute(attr), _) => {
            (attr.cast::<DistinctAttr>()?.referenced(cx) != Attribute::UNIT).then_some("distinct")
        }
    }
}

struct Alias {
    element: Element,
    /// With its sigil and number.
    name: Box<[u8]>,
    is_deferred: bool,
}

#[derive(Default)]
pub(super) struct AliasTable {
    /// In the order of their definitions.
    aliases: Vec<Alias>,
    index: HashMap<Element, u32>,
}

impl AliasTable {
    pub fn collect(ir: &Ir, root: Op, plan: Plan<'_>) -> Self {
        let hooks = ir.loaded_dialects().filter_map(|dialect| ir.cast(dialect)).collect();
        let mut printer = Printer::new(ir, plan);
        printer.collector = Some(Collector {
            hooks,
            visited: Vec::new(),
            index: HashMap::default(),
            harmless: HashSet::default(),
            current: None,
            defers: false,
        });
        printer.operation(root);
        let mut named = printer.collector.map_or(Vec::new(), |collector| collector.visited);
        named.retain(|visited| visited.alias.is_some());
        let is_attribute = |visited: &Visited| matches!(visited.element, Element::Attribute(_));
        named.sort_by(|a, b| {
            (a.depth, is_attribute(a), &a.alias).cmp(&(b.depth, is_attribute(b), &b.alias))
        });
        let (mut table, mut counts) = (Self::default(), HashMap::<&[u8], u32>::default());
        for visited in &named {
            let alias = visited.alias.as_deref().unwrap_or_default();
            let (count, mut digits) = (counts.entry(alias).or_default(), itoa::Buffer::new());
            let number = if *count > 0 { digits.format(*count) } else { "" };
            let name = [if is_attribute(visited) { b"#" } else { b"!" }, alias, number.as_bytes()]
                .concat()
                .into();
            *count += 1;
            table.index.insert(visited.element, table.aliases.len() as u32);
            table.aliases.push(Alias {
                element: visited.element,
                name,
                is_deferred: visited.is_deferred,
            });
        }
        table
    }
}

impl Printer<'_> {
    /// Writes the element's alias, or else calls `print`.
    #[inline]
    pub(super) fn alias_or(&mut self, element: Element, print: impl FnOnce(&mut Self)) {
        let Some(collector) = &mut self.collector else {
            let table = self.plan.aliases;
            let alias = table.index.get(&element).map(|at| &table.aliases[*at as usize]);
            // Inside a recursive body, the alias may be the very one that is being defined.
            let is_usable = |alias: &&Alias| {
                self.cycles.is_empty() && (self.sees_deferred_aliases || !alias.is_deferred)
            };
            return match alias.filter(is_usable) {
                Some(alias) => self.bytes(&alias.name),
                None if self.long_texts.is_some() => self.unless_long_repeat(element, print),
                None => print(self),
            };
        };
        if collector.ignores(element.raw()) {
            return print(self);
        }
        if let Some(at) = collector.index.get(&element).copied() {
            if !collector.defers && collector.visited[at as usize].is_deferred {
                collector.undefer(at);
            }
            collector.add_to_current(at);
            return self.print("?");
        }
        let (at, alias) = (collector.visited.len() as u32, collector.alias_for(element, self.ir));
        collector.index.insert(element, at);
        collector.visited.push(Visited {
            element,
            depth: alias.is_some().into(),
            alias,
            is_deferred: collector.defers,
            children: Vec::new(),
        });
        let outer = collector.current.replace(at);
        print(self);
        if let Some(collector) = &mut self.collector {
            collector.current = outer;
            collector.add_to_current(at);
        }
    }

    /// Parts that share parts can have exponentially long text, which no message has room for.
    #[cold]
    fn unless_long_repeat(&mut self, element: Element, print: impl FnOnce(&mut Self)) {
        if self.long_texts.as_ref().is_some_and(|long| long.contains(&element)) {
            return self.print("...");
        }
        let start = self.out.len();
        print(self);
        let is_data = matches!(
            element.raw().kind(),
            kinds::STRING | kinds::OPAQUE | kinds::DENSE_ARRAY..=kinds::SPARSE_ELEMENTS
        );
        if !is_data && self.out.len() - start > LONGEST_REPEAT {
            self.long_texts.get_or_insert_default().insert(element);
        }
    }

    /// The first run's visit to an op. Its order decides how aliases are numbered.
    pub(super) fn collect_from(&mut self, op: Op) {
        let ir = self.ir;
        if self.plan.options.prints_locations {
            self.collect_deferred(op.location(ir));
        }
        let is_done = match op.regions(ir).len() {
            0 => self.has_nothing_new(op),
            _ => {
                op.flags(ir).isolated
                    && !self.plan.options.prints_locations
                    && self.has_nothing_new_inside(op)
            }
        };
        if is_done {
            return;
        }
        if !self.custom_form(op) {
            op.regions(ir).for_each(|region| self.region(region, super::RegionStyle::FULL));
            op.operands(ir).types().chain(op.results(ir).types()).for_each(|ty| self.print(ty));
            let attrs =
                if op.def(ir).is_some() { op.attrs(ir) } else { op.discardable_attrs(ir).to_vec() };
            attrs.into_iter().for_each(|attr| self.print(attr.value));
        }
    }

    fn collect_deferred(&mut self, location: Location) {
        self.collector.iter_mut().for_each(|collector| collector.defers = true);
        self.location(location);
        self.collector.iter_mut().for_each(|collector| collector.defers = false);
    }

    /// It gives up at an isolated op inside, so that no op is looked at more than twice.
    fn has_nothing_new_inside(&mut self, root: Op) -> bool {
        let ir = self.ir;
        let is_quiet = |op: Op| {
            let mut arguments = op
                .regions(ir)
                .flat_map(|region| region.blocks(ir))
                .flat_map(|block| block.arguments(ir).types());
            (op == root || !op.flags(ir).isolated)
                && self.has_nothing_new(op)
                && arguments.all(|ty| {
                    self.collector.as_mut().is_none_or(|it| it.needs_no_visit(ty.into(), ir))
                })
        };
        root.walk(ir).all(is_quiet)
    }

    #[inline]
    fn has_nothing_new(&mut self, op: Op) -> bool {
        let (ir, Some(collector)) = (self.ir, &mut self.collector) else { return true };
        let slots = op.def(ir).map_or(&[][..], |def| def.slots);
        let mut is_quiet = |element: Element| collector.needs_no_visit(element, ir);
        op.results(ir).types().all(|ty| is_quiet(ty.into()))
            && op.operands(ir).types().all(|ty| is_quiet(ty.into()))
            && slots.iter().enumerate().all(|(index, slot)| {
                !slot.is_native()
                    && op.slot_attr(ir, index).is_none_or(|attr| is_quiet(attr.into()))
            })
            && op.discardable_attrs(ir).iter().all(|attr| is_quiet(attr.value.into()))
    }

    pub(super) fn alias_definitions(&mut self, deferred: bool) {
        self.sees_deferred_aliases = deferred;
        for alias in self.plan.aliases.aliases.iter().filter(|alias| alias.is_deferred == deferred)
        {
            self.bytes(&alias.name);
            self.print(" = ");
            match alias.element {
                Element::Type(ty) => self.type_body(ty),
                Element::Attribute(attr) => self.attribute_body(attr, TypeElision::Never),
            }
            self.print("\n");
            self.flush_if_full();
        }
    }
}
