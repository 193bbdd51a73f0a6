//! Traits of ops.

use std::any::TypeId;

use super::OpDef;
use crate::{Ir, Op, Result};

/// A fact about an op, listed in `#[op(traits(..))]`. It may come with a check.
///
/// [`traits`](crate::traits) has the standard ones.
///
/// ```
/// # use isogloss::prelude::*;
/// # use isogloss::def::Needs;
/// struct UsedOnce;
///
/// impl OpTrait for UsedOnce {
///     const NAME: &str = "UsedOnce";
///     const NEEDS: Needs = Needs::NOTHING.results(1, 1);
///
///     fn verify(op: Op, ir: &Ir) -> Result<()> {
///         ensure!(op.result(ir, 0).uses(ir).count() == 1, "its result must have exactly one use");
///         Ok(())
///     }
/// }
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an op trait",
    note = "name one from `isogloss::traits`, or implement `OpTrait`; an interface is not listed here, but implemented under `#[implement]`"
)]
pub trait OpTrait: 'static {
    /// Its name in messages and docs.
    const NAME: &'static str;

    /// The traits that an op with this one has too. They are verified first.
    const IMPLIES: &'static [TraitDef] = &[];

    /// The names of traits that an op with this one must not have. The compiler checks it.
    const CONFLICTS: &'static [&'static str] = &[];

    /// What the op must have. The compiler checks the fields, and the verifier the op.
    const NEEDS: Needs = Needs::NOTHING;

    /// The types that [`Self::verify`] requires to be equal. Formats and builders infer from it.
    const EQUAL_TYPES: EqualTypes = EqualTypes::None;

    /// Whether [`Self::verify`] reads only the op's own types and inherent attributes. The verifier
    /// then skips it for an op that repeats those of another.
    const READS_ONLY_SIGNATURE: bool = false;

    #[doc(hidden)]
    const IMPLICIT_TERMINATOR: Option<fn() -> &'static OpDef> = None;

    /// Checks an op whose fields meet their constraints, before the ops inside it.
    fn verify(_op: Op, _ir: &Ir) -> Result<()> {
        Ok(())
    }

    /// Checks an op after the ops inside it.
    fn verify_regions(_op: Op, _ir: &Ir) -> Result<()> {
        Ok(())
    }
}

/// Which of an op's types a trait makes equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EqualTypes {
    /// None.
    None,
    /// Those of all operands.
    Operands,
    /// Those of all operands and results.
    OperandsAndResults,
}

/// The least and the most operands, results and regions that a trait can work with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Needs {
    pub(crate) operands: (u32, u32),
    pub(crate) results: (u32, u32),
    pub(crate) regions: (u32, u32),
}

impl Needs {
    /// No upper limit.
    pub const MANY: u32 = u32::MAX;

    /// Any op will do.
    pub const NOTHING: Self =
        Self { operands: (0, Self::MANY), results: (0, Self::MANY), regions: (0, Self::MANY) };

    /// Limits the operands.
    pub const fn operands(self, least: u32, most: u32) -> Self {
        Self { operands: (least, most), ..self }
    }

    /// Limits the results.
    pub const fn results(self, least: u32, most: u32) -> Self {
        Self { results: (least, most), ..self }
    }

    /// Limits the regions.
    pub const fn regions(self, least: u32, most: u32) -> Self {
        Self { regions: (least, most), ..self }
    }

    const fn and(self, other: Self) -> Self {
        const fn both(a: (u32, u32), b: (u32, u32)) -> (u32, u32) {
            (if a.0 > b.0 { a.0 } else { b.0 }, if a.1 < b.1 { a.1 } else { b.1 })
        }
        Self {
            operands: both(self.operands, other.operands),
            results: both(self.results, other.results),
            regions: both(self.regions, other.regions),
        }
    }
}

/// An [`OpTrait`] as data.
#[derive(Clone, Copy)]
pub struct TraitDef {
    pub(crate) id: TypeId,
    pub(crate) name: &'static str,
    pub(crate) implies: &'static [TraitDef],
    pub(crate) conflicts: &'static [&'static str],
    pub(crate) needs: Needs,
    pub(crate) reads_only_signature: bool,
    /// The most that it, or a trait that it implies, makes equal.
    pub(crate) equal_types: EqualTypes,
    /// What it and the traits that it implies need together.
    pub(crate) all_needs: Needs,
    /// The [`name_bit`]s of it and the traits that it implies, and of all that they conflict with.
    pub(crate) name_bits: u128,
    pub(crate) conflict_bits: u128,
    pub(crate) implicit_terminator: Option<fn() -> &'static OpDef>,
    pub(crate) verify: fn(Op, &Ir) -> Result<()>,
    pub(crate) verify_regions: fn(Op, &Ir) -> Result<()>,
}

crate::util::debug_fields!(TraitDef: name);

/// A hash that spares the compiler from comparing names for each op.
const fn name_bit(name: &str) -> u128 {
    let (mut hash, mut rest) = (0, name.as_bytes());
    while let [byte, later @ ..] = rest {
        hash = (hash * 31 + *byte as u32) % 127;
        rest = later;
    }
    1 << hash
}

impl TraitDef {
    /// Describes `T`.
    pub const fn of<T: OpTrait>() -> Self {
        let (mut equal_types, mut all_needs) = (T::EQUAL_TYPES, T::NEEDS);
        let (mut name_bits, mut conflict_bits, mut rivals) = (name_bit(T::NAME), 0, T::CONFLICTS);
        while let [rival, later @ ..] = rivals {
            conflict_bits |= name_bit(rival);
            rivals = later;
        }
        let mut rest = T::IMPLIES;
        while let [implied, later @ ..] = rest {
            if implied.equal_types as u8 > equal_types as u8 {
                equal_types = implied.equal_types;
            }
            all_needs = all_needs.and(implied.all_needs);
            name_bits |= implied.name_bits;
            conflict_bits |= implied.conflict_bits;
            rest = later;
        }
        Self {
            id: TypeId::of::<T>(),
            name: T::NAME,
            implies: T::IMPLIES,
            conflicts: T::CONFLICTS,
            needs: T::NEEDS,
            reads_only_signature: T::READS_ONLY_SIGNATURE,
            equal_types,
            all_needs,
            name_bits,
            conflict_bits,
            implicit_terminator: T::IMPLICIT_TERMINATOR,
            verify: T::verify,
            verify_regions: T::verify_regions,
        }
    }

    /// The trait's name.
    pub fn name(&self) -> &'static str {
        self.name
    }
}
