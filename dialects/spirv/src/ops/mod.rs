//! The ops. One that stands for an instruction names it in `facts(..)`, and declares its operands and
//! attributes in the instruction's order. That is all that the binary form needs.

/// Declares traits that are a check and no more, for what several ops must meet.
macro_rules! rules {
    ($($(#[$doc:meta])* $vis:vis fn $name:ident($op:ident, $ir:ident) $check:block)*) => {$(
        $(#[$doc])*
        $vis struct $name(());

        impl OpTrait for $name {
            const NAME: &str = stringify!($name);

            fn verify($op: Op, $ir: &Ir) -> Result<()> {
                $check
                Ok(())
            }
        }
    )*};
}

mod arithmetic;
mod atomics;
mod bits;
mod branches;
mod casts;
mod composites;
mod constants;
mod constructs;
mod functions;
mod glsl;
mod graphs;
mod groups;
mod image_rules;
mod images;
mod logic;
mod matrices;
mod memory;
mod module;
mod opencl;
mod reductions;
mod specialization;
mod stages;

use isogloss::prelude::*;

pub use self::{
    arithmetic::*, atomics::*, bits::*, branches::*, casts::*, composites::*, constants::*,
    constructs::*, functions::*, glsl::*, graphs::*, groups::*, images::*, logic::*, matrices::*,
    memory::*, module::*, opencl::*, reductions::*, specialization::*, stages::*,
};
use crate::Version::*;
use crate::constraints::*;
use crate::syntax::*;
use crate::*;

const SHADER: Capabilities = Capabilities(&[Capability::Shader]);
const KERNEL: Capabilities = Capabilities(&[Capability::Kernel]);

rules! {
    /// The op is inside a function, with no symbol table between.
    fn InFunction(op, ir) {
        let mut around = op.ancestors(ir).take_while(|outer| !outer.has_trait::<HasSymbolTable>(ir));
        ensure!(around.any(|outer| ir.cast::<dyn FunctionLike>(outer).is_some()), "it must be inside a function");
    }

    /// The op is directly inside a symbol table.
    fn InModule(op, ir) {
        let is_at_top = op.parent(ir).is_some_and(|parent| parent.has_trait::<HasSymbolTable>(ir));
        ensure!(is_at_top, "it must be directly inside a module");
    }
}

/// The op can compute a specialization constant.
pub(crate) struct InSpecConstant(());

impl OpTrait for InSpecConstant {
    const NAME: &str = "InSpecConstant";
}

/// The types of the first operand and the first result.
fn from_and_to(op: Op, ir: &Ir) -> (Type, Type) {
    (op.operand(ir, 0).ty(ir), op.result(ir, 0).ty(ir))
}

/// An attribute that all the members of a family have.
fn attr_of<C: AttrConstraint>(op: Op, name: &str, ir: &Ir) -> Option<C::Value> {
    C::read(op.inherent_attr(ir, name)?, ir)
}

fn check_type(what: &str, found: Type, expected: Type) -> Result<()> {
    ensure!(found == expected, "{what} must be {expected}, but is {found}");
    Ok(())
}

/// The type of a value that its constraint makes a pointer.
fn pointer_type(value: Value, ir: &Ir) -> PointerType {
    value.ty(ir).cast().expect("the value is constrained to pointers")
}

/// The bits of a scalar, a whole vector or a pointer.
fn total_width(ty: Type, cx: &Context) -> u64 {
    lanes(ty, cx) * u64::from(ty.element_or_self(cx).bit_width().unwrap_or(64))
}

fn first_member(ty: Type, cx: &Context) -> Option<Type> {
    member_type(ty, 0, cx)
}

/// The two members of the struct that an op gives.
fn result_pair(op: Op, ir: &Ir) -> Result<(Type, Type)> {
    let ty = op.result(ir, 0).ty(ir);
    match ty.cast::<StructType>().map(|pair| pair.members(ir)) {
        Some([first, second]) => Ok((first.ty, second.ty)),
        _ => bail!("its result must be a struct of two members, but is {ty}"),
    }
}
