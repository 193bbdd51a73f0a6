//! Which values can be the dimensions and the symbols of a map.

use std::cell::OnceCell;
use std::collections::HashSet;

use isogloss::prelude::*;
use isogloss_memref::{CastOp, known_size};

use crate::ops::*;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Role {
    Dimension,
    Symbol,
}

/// The nearest region around an op whose own values count as symbols.
struct Scope<'a> {
    ir: &'a Ir,
    /// The op that it is around, if any.
    anchor: Option<Op>,
    /// Found only when needed, as the search passes every level of a nest.
    region: OnceCell<Option<Region>>,
    /// Whether an op of an unregistered dialect is taken to be a scope, and pure.
    trusts_unknown: bool,
    is_verifying: bool,
}

impl<'a> Scope<'a> {
    fn around(op: Op, ir: &'a Ir, trusts_unknown: bool) -> Self {
        let region = OnceCell::new();
        Self { ir, anchor: Some(op), region, trusts_unknown, is_verifying: trusts_unknown }
    }

    fn region(&self) -> Option<Region> {
        let outer = |region: &Region| region.parent(self.ir)?.parent_region(self.ir);
        *self.region.get_or_init(|| {
            let innermost = self.anchor?.parent_region(self.ir);
            std::iter::successors(innermost, outer).find(|it| self.is_one(*it))
        })
    }

    fn is_one(&self, region: Region) -> bool {
        region.parent(self.ir).is_some_and(|op| self.has::<AffineScope>(op))
    }

    fn has<T: OpTrait>(&self, op: Op) -> bool {
        op.has_trait::<T>(self.ir) || (self.trusts_unknown && op.def(self.ir).is_none())
    }

    fn is_fixed(&self, value: Value) -> bool {
        // A value that is in reach of the anchor is in a region around it.
        value.region(self.ir).filter(|_| self.anchor.is_some()).is_some_and(|home| {
            self.is_one(home) || self.region().is_some_and(|scope| home.contains(self.ir, scope))
        })
    }

    fn allows(&self, value: Value, role: Role) -> bool {
        let (mut pending, mut seen) = (Vec::new(), HashSet::new());
        let mut next = Some((value, role));
        while let Some((value, role)) = next {
            if value.ty(self.ir) != Type::INDEX
                || self.add_needs(value, role, &mut pending).is_none()
            {
                return false;
            }
            next = std::iter::from_fn(|| pending.pop()).find(|need| seen.insert(*need));
        }
        true
    }

    /// Adds what else must be valid for `value` to be, or fails if nothing would make it so.
    fn add_needs(&self, value: Value, role: Role, needs: &mut Vec<(Value, Role)>) -> Option<()> {
        let ir = self.ir;
        if (role == Role::Dimension && is_counter(value, ir)) || self.is_fixed(value) {
            return Some(());
        }
        let op = value.defining_op(ir)?;
        if let Some(dim) = ir.cast::<dyn DimLike>(op) {
            self.check(op)?;
            let is_outer = dim
                .measured(ir)
                .region(ir)
                .is_some_and(|home| self.anchor.is_some() && self.is_one(home));
            if !is_outer {
                needs.extend(self.allocated_size(dim)?.as_value().map(|size| (size, Role::Symbol)));
            }
            return Some(());
        }
        let is_affine = op.is::<ApplyOp>(ir)
            || op.is::<LinearizeIndexOp>(ir)
            || op.is::<DelinearizeIndexOp>(ir);
        let role = if is_affine { role } else { Role::Symbol };
        let is_harmless = || {
            op.has_trait::<NoMemoryEffect>(ir)
                && op.regions(ir).len() == 0
                && self.check(op).is_some()
                && op.is_speculatable(ir)
        };
        (self.has::<Pure>(op) || self.has::<ConstantLike>(op) || is_harmless())
            .then(|| needs.extend(op.operands(ir).map(|operand| (operand, role))))
    }

    /// The size that the measured buffer was made with.
    fn allocated_size(&self, dim: Dyn<dyn DimLike>) -> Option<Mixed> {
        let (ir, mut seen) = (self.ir, HashSet::new());
        let (mut memref, position) = (dim.measured(ir), dim.known_dimension(ir)?);
        while let Some(cast) = memref.defined_by::<CastOp>(ir) {
            memref = cast.operands(ir).next().filter(|source| seen.insert(*source))?;
        }
        self.check(memref.defining_op(ir).filter(|op| op.regions(ir).len() == 0)?)?;
        known_size(memref, position, ir)
    }

    /// While verifying, an op that comes later may be so broken that its accessors would panic.
    fn check(&self, op: Op) -> Option<()> {
        let is_affine = op.dialect(self.ir) == Some(Dialect::of::<crate::Affine>());
        (!self.is_verifying || is_affine || op.verify(self.ir).is_ok()).then_some(())
    }
}

fn is_counter(value: Value, ir: &Ir) -> bool {
    let Some(region) = value.region(ir).filter(|_| value.defining_op(ir).is_none()) else {
        return false;
    };
    region.parent(ir).is_some_and(|op| {
        op.is::<ParallelOp>(ir)
            || (op.is::<ForOp>(ir) && region.arguments(ir).next() == Some(value))
    })
}

fn is_valid_at_home(value: Value, role: Role, ir: &Ir) -> bool {
    let anchor = value.defining_op(ir).or_else(|| value.block(ir)?.first_op(ir));
    anchor.is_some_and(|op| Scope::around(op, ir, false).allows(value, role))
}

/// Whether a value can be a symbol: it does not change while the loops of its [`AffineScope`] run.
pub fn is_symbol(value: Value, ir: &Ir) -> bool {
    is_valid_at_home(value, Role::Symbol, ir)
}

/// Whether a value can be a dimension: it is a symbol, the counter of an affine loop, or an affine
/// function of such.
pub fn is_dimension(value: Value, ir: &Ir) -> bool {
    is_valid_at_home(value, Role::Dimension, ir)
}

pub(crate) fn verify_operand_count(needed: usize, operands: &Values<'_>) -> Result<()> {
    let given = operands.len();
    ensure!(
        needed == given,
        "it has {}, but {}",
        counted(needed, "affine input"),
        counted(given, "operand")
    );
    Ok(())
}

/// Fails unless `operands` are `dims` valid dimensions, and then `symbols` valid symbols.
pub(crate) fn verify_inputs(
    op: Op,
    ir: &Ir,
    (dims, symbols): (u32, u32),
    operands: Values<'_>,
) -> Result<()> {
    verify_operand_count(dims as usize + symbols as usize, &operands)?;
    let scope = Scope::around(op, ir, true);
    for (position, operand) in (0..).zip(operands) {
        if position < dims {
            ensure!(
                scope.allows(operand, Role::Dimension),
                "dimension {position} must be a symbol, a counter of an affine loop, or affine in those"
            );
        } else {
            ensure!(
                scope.allows(operand, Role::Symbol),
                "symbol {} must be an index that is the same for all iterations",
                position - dims
            );
        }
    }
    Ok(())
}

pub(crate) fn verify_map_inputs(
    op: Op,
    ir: &Ir,
    map: AffineMapAttr,
    operands: Values<'_>,
) -> Result<()> {
    verify_inputs(op, ir, (map.dims(ir), map.symbols(ir)), operands)
}

/// Fails if one of `symbols` follows an affine loop's counter. Any other index will do.
pub(crate) fn verify_no_dimension(op: Op, ir: &Ir, symbols: Values<'_>) -> Result<()> {
    let (strict, trusting) =
        (Scope { is_verifying: true, ..Scope::around(op, ir, false) }, Scope::around(op, ir, true));
    for (position, value) in symbols.enumerate() {
        ensure!(
            trusting.allows(value, Role::Symbol) || !strict.allows(value, Role::Dimension),
            "symbol {position} changes with an affine loop, so it must be a dimension"
        );
    }
    Ok(())
}

#[implement]
impl Inlining for crate::Affine {
    /// Inside a loop, what was at the top of the callee may no longer count as a symbol.
    fn can_inline_op(&self, op: Op, target: Region, ir: &Ir) -> bool {
        let is_scope = target.parent(ir).is_some_and(|owner| owner.has_trait::<AffineScope>(ir));
        let inputs = match op.cast::<ApplyOp>(ir) {
            Some(apply) => op.operands(ir).slice(apply.map(ir).dims(ir) as usize..),
            None if op.has_trait::<Pure>(ir) => Values::empty(ir),
            None => op.operands(ir),
        };
        let nowhere = Scope { anchor: None, ..Scope::around(op, ir, false) };
        let stays_valid = |value: Value| nowhere.allows(value, Role::Dimension);
        is_scope || inputs.filter(|value| value.ty(ir) == Type::INDEX).all(stays_valid)
    }
}
