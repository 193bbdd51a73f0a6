//! What wires carry.

use isogloss::prelude::*;

use crate::Circuit;

/// A type whose values travel on a fixed number of wires.
#[interface(Type)]
pub trait Data {
    /// That number.
    fn wires(&self, cx: &Context) -> u32;
}

#[implement(IntegerType, FloatType)]
impl Data for _ {
    fn wires(&self, _: &Context) -> u32 {
        self.width()
    }
}

/// The wires that a value of this type takes, if it is [`Data`].
pub fn wires(ty: Type, cx: &Context) -> Option<u32> {
    Some(cx.cast::<dyn Data>(ty)?.wires(cx))
}

/// The integer with a bit for each wire, if there is one so wide.
pub(crate) fn integer_of(wires: u64) -> Result<Type> {
    ensure!(wires <= IntegerType::MAX_WIDTH.into(), "{wires} wires are too many");
    Ok(IntegerType::signless(wires as u32).into())
}

/// Tells registers when to sample. It is not data, so no gate takes it.
#[type_def(dialect = Circuit, name = "clock", bytecode = 0)]
pub struct ClockType;

/// Several values of one type, side by side: `!circuit.bus<4 * i8>`.
#[type_def(dialect = Circuit, name = "bus", bytecode = 1, format = "`<` $lanes `*` $lane `>`")]
pub struct BusType {
    /// How many there are.
    lanes: u32,
    /// The type of each.
    lane: Type,
}

#[implement]
impl VerifyType for BusType {
    fn verify(&self, cx: &Context) -> Result<()> {
        let (lanes, lane) = (self.lanes(cx), self.lane(cx));
        ensure!(lanes > 0, "a bus needs at least one lane");
        let Some(wires @ 1..) = wires(lane, cx) else { bail!("a bus cannot carry {lane}") };
        integer_of(u64::from(lanes) * u64::from(wires)).map(drop)
    }
}

#[implement]
impl Data for BusType {
    fn wires(&self, cx: &Context) -> u32 {
        // Input can nest buses deeper than the plain stack allows.
        let each = isogloss::with_stack(|| wires(self.lane(cx), cx));
        self.lanes(cx) * each.expect("the verifier allows only data")
    }
}
