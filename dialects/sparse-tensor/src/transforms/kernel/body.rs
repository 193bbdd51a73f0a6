//! The body of a kernel: where it matters, and its code for one point.

use std::collections::HashMap;

use isogloss::prelude::*;
use isogloss_linalg::{IndexOp, StructuredOp};

use super::lattice::Lattice;
use super::rules::{self, is_semiring_op, is_zero};
use crate::transforms::emit::{Emit, is_number};
use crate::{BinaryOp, ReduceOp, SelectOp, UnaryOp};

/// A scalar, which is zero unless it is stored.
#[derive(Clone, Copy)]
pub struct Element {
    pub value: Value,
    pub is_stored: Value,
}

pub struct Body {
    arguments: Vec<Value>,
    /// Each op but the last, with its [terms](rules::terms).
    ops: Vec<(Op, Vec<Vec<Value>>)>,
    yielded: Value,
    /// Where what it yields may not be zero.
    pub support: Lattice,
    /// Where that may differ from the output's old element.
    pub changes: Lattice,
}

impl Body {
    /// Takes, for each operand, where its elements may not be zero.
    pub fn of(op: StructuredOp, operands: Vec<Lattice>, ir: &Ir) -> Result<Self> {
        let (block, everywhere) = (op.body(ir), Lattice::everywhere());
        let arguments = block.arguments(ir).to_vec();
        let mut supports: HashMap<_, _> = arguments.iter().copied().zip(operands).collect();
        let mut changes = HashMap::from([(arguments[arguments.len() - 1], Lattice::nowhere())]);
        let support = |supports: &HashMap<Value, Lattice>, value: Value| match supports.get(&value)
        {
            _ if is_zero(value, ir) => Lattice::nowhere(),
            known => known.unwrap_or(&everywhere).clone(),
        };
        let mut ops = Vec::new();
        for inner in block.ops(ir).filter(|inner| inner.next(ir).is_some()) {
            check(inner, ir)?;
            let all_of = |term: &Vec<Value>| {
                term.iter()
                    .fold(everywhere.clone(), |all, it| all.intersection(&support(&supports, *it)))
            };
            let terms = rules::terms(inner, |value| support(&supports, value) == everywhere, ir);
            let own = terms.iter().fold(Lattice::nowhere(), |any, term| any.union(&all_of(term)));
            let mut increments = rules::increments(inner, ir).into_iter();
            if let Some(where_) =
                increments.find_map(|(base, term)| Some(changes.get(&base)?.union(&all_of(&term))))
            {
                changes.insert(inner.result(ir, 0), where_);
            }
            supports.extend(inner.results(ir).map(|result| (result, own.clone())));
            ops.push((inner, terms));
        }
        let yielded = op.terminator(ir).operand(ir, 0);
        let (support, changes) = (support(&supports, yielded), changes.remove(&yielded));
        Ok(Self { arguments, ops, yielded, support, changes: changes.unwrap_or(everywhere) })
    }

    /// Whether what is stored depends on values, and not only on what else is.
    pub fn selects(&self, ir: &Ir) -> bool {
        self.ops.iter().any(|(op, _)| op.is::<SelectOp>(ir))
    }

    /// Emits it for one point. An operand that it does not read needs no element.
    pub fn run(&self, e: &Emit<'_>, elements: &[Option<Element>], counters: &[Value]) -> Element {
        let mut run = Run { e, mapping: Mapping::new(), flags: HashMap::new() };
        for (argument, element) in self.arguments.iter().zip(elements) {
            element.iter().for_each(|element| run.define(*argument, *element));
        }
        for (op, terms) in &self.ops {
            let is_stored = terms.iter().fold(e.flag(false), |any, term| {
                e.or(
                    any,
                    term.iter()
                        .fold(e.flag(true), |all, it| e.and(all, run.element(*it).is_stored)),
                )
            });
            let results = e.with(|b| op.results(b).to_vec());
            if let Some(dim) = e.with(|b| op.cast::<IndexOp>(b).map(|index| index.dim(b))) {
                run.define(results[0], Element { value: counters[dim as usize], is_stored });
            } else if e.with(|b| is_semiring_op(*op, b)) {
                let element = run.semiring_op(*op, is_stored);
                run.define(results[0], element);
            } else {
                e.with(|b| b.clone_op(*op, &mut run.mapping));
                run.flags.extend(results.into_iter().map(|result| (result, is_stored)));
            }
        }
        run.element(self.yielded)
    }
}

fn check(op: Op, ir: &Ir) -> Result<()> {
    let name = op.name(ir);
    ensure!(
        op.memory_effects(ir).is_some_and(|all| all.iter().all(|it| it.kind == EffectKind::Read)),
        "its body has a '{name}', whose effects would be lost where nothing is stored"
    );
    if is_semiring_op(op, ir) {
        let ty = op.result(ir, 0).ty(ir);
        ensure!(is_number(ty, ir), "its '{name}' must give a number, not {ty}");
        let is_plain = |region: Region| region.blocks(ir).count() <= 1;
        ensure!(op.regions(ir).all(is_plain), "a region of its '{name}' has several blocks");
    }
    Ok(())
}

struct Run<'e, 'a> {
    e: &'e Emit<'a>,
    mapping: Mapping,
    flags: HashMap<Value, Value>,
}

impl Run<'_, '_> {
    fn define(&mut self, original: Value, element: Element) {
        self.mapping.map_value(original, element.value);
        self.flags.insert(original, element.is_stored);
    }

    fn element(&self, original: Value) -> Element {
        let is_zero = self.e.with(|b| is_zero(original, b));
        let known = self.flags.get(&original).copied().filter(|_| !is_zero);
        Element {
            value: self.mapping.value(original),
            is_stored: known.unwrap_or_else(|| self.e.flag(!is_zero)),
        }
    }

    /// Emits a copy of a region, and gives what it yields, unless it is empty.
    fn inline(&self, op: Op, region: usize, arguments: &[Value]) -> Option<Value> {
        self.e.with(|b| {
            let (block, mut mapping) = (op.region(b, region).entry(b)?, self.mapping.clone());
            block
                .arguments(b)
                .zip(arguments)
                .for_each(|(own, given)| mapping.map_value(own, *given));
            let mut ops: Vec<_> = block.ops(b).collect();
            let yielded = ops.pop()?.operand(b, 0);
            ops.into_iter().for_each(|inner| _ = b.clone_op(inner, &mut mapping));
            Some(mapping.value(yielded))
        })
    }

    /// `may_be_stored` is what its terms say.
    fn semiring_op(&self, op: Op, may_be_stored: Value) -> Element {
        let e = self.e;
        let (operands, ty) = e.with(|b| (op.operands(b).to_vec(), op.result(b, 0).ty(b)));
        let operands: Vec<_> = operands.into_iter().map(|operand| self.element(operand)).collect();
        let (x, zero) = (operands[0], e.zero(ty));
        let outcome = |value: Option<Value>| vec![value.unwrap_or(zero), e.flag(value.is_some())];
        let region = |number, arguments: &[Value]| self.inline(op, number, arguments);
        let identities = e
            .with(|b| op.cast::<BinaryOp>(b).map(|op| [op.left_identity(b), op.right_identity(b)]));
        let pair = if let Some([left, right]) = identities {
            let y = operands[1];
            let alone = |number, only: Element, is_identity: bool| {
                outcome(is_identity.then_some(only.value).or_else(|| region(number, &[only.value])))
            };
            e.if_else(
                x.is_stored,
                || {
                    e.if_else(
                        y.is_stored,
                        || outcome(region(0, &[x.value, y.value])),
                        || alone(1, x, left),
                    )
                },
                || e.if_else(y.is_stored, || alone(2, y, right), || outcome(None)),
            )
        } else if e.with(|b| op.is::<UnaryOp>(b)) {
            e.if_else(x.is_stored, || outcome(region(0, &[x.value])), || outcome(region(1, &[])))
        } else if e.with(|b| op.is::<ReduceOp>(b)) {
            let given =
                [x, operands[1]].map(|it| e.select(it.is_stored, it.value, operands[2].value));
            e.if_else(may_be_stored, || outcome(region(0, &given)), || outcome(None))
        } else {
            let test = || region(0, &[x.value]).expect("its body has a block");
            let is_kept = e.guarded(x.is_stored, e.flag(false), test);
            vec![e.select(is_kept, x.value, zero), is_kept]
        };
        Element { value: pair[0], is_stored: pair[1] }
    }
}
