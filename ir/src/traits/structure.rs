//! Traits about regions, blocks and an op's place in them.

use std::marker::PhantomData;

use crate::def::{DefinedOp, Needs, OpDef, OpTrait, TraitDef};
use crate::{Ir, Op, Result, ensure};

const HAS_REGIONS: Needs = Needs::NOTHING.regions(1, Needs::MANY);

op_traits! {
    reads_only_signature = false;

    /// The op ends its block.
    Terminator {
        fn verify(op: Op, ir: &Ir) -> Result<()> {
            ensure!(op.next(ir).is_none(), "it must be the last op of its block");
            Ok(())
        }
    };

    /// A [`Terminator`] that hands its operands to the op around it.
    ReturnLike {
        const IMPLIES: &'static [TraitDef] = &[TraitDef::of::<Terminator>()];
        const NEEDS: Needs = Needs::NOTHING.results(0, 0);
    };

    /// The op's regions use no value from outside.
    IsolatedFromAbove { const NEEDS: Needs = HAS_REGIONS; };

    /// A region of one block needs no terminator.
    NoTerminator {
        const NEEDS: Needs = HAS_REGIONS;
        const CONFLICTS: &'static [&'static str] = &["SingleBlockImplicitTerminator"];
    };

    /// Each region has at most one block.
    SingleBlock {
        const NEEDS: Needs = HAS_REGIONS;

        fn verify(op: Op, ir: &Ir) -> Result<()> {
            at_most_one_block(op, ir)
        }
    };

    /// Each region has at most one block, whose ops may use each other in any order.
    GraphRegions {
        const NEEDS: Needs = HAS_REGIONS;

        fn verify(op: Op, ir: &Ir) -> Result<()> {
            at_most_one_block(op, ir)
        }
    };

    /// The places of the blocks in its regions mean something, so those that control cannot reach
    /// stay too.
    KeepsUnreachableBlocks { const NEEDS: Needs = HAS_REGIONS; };

    /// No region has arguments.
    NoRegionArguments {
        const NEEDS: Needs = HAS_REGIONS;

        fn verify(op: Op, ir: &Ir) -> Result<()> {
            for (index, region) in op.regions(ir).enumerate() {
                ensure!(region.arguments(ir).is_empty(), "region {index} must have no arguments");
            }
            Ok(())
        }
    };

    /// The ops in its one block have distinct symbol names, by which ops inside refer to them.
    HasSymbolTable {
        const NEEDS: Needs = Needs::NOTHING.regions(1, 1);

        fn verify(op: Op, ir: &Ir) -> Result<()> {
            let has_one_block = op.regions(ir).len() == 1 && op.region(ir, 0).single_block(ir).is_some();
            ensure!(has_one_block, "as a symbol table, it must have one region of one block");
            Ok(())
        }
    };
}

fn at_most_one_block(op: Op, ir: &Ir) -> Result<()> {
    for (index, region) in op.regions(ir).enumerate() {
        ensure!(region.blocks(ir).nth(1).is_none(), "region {index} must have at most one block");
    }
    Ok(())
}

/// [`SingleBlock`], and each block ends in a `T`, which a format leaves out when it is bare.
pub struct SingleBlockImplicitTerminator<T>(PhantomData<T>);

impl<T: DefinedOp> OpTrait for SingleBlockImplicitTerminator<T> {
    const NAME: &'static str = "SingleBlockImplicitTerminator";
    const IMPLIES: &'static [TraitDef] = &[TraitDef::of::<SingleBlock>()];
    const IMPLICIT_TERMINATOR: Option<fn() -> &'static OpDef> = Some(T::def);

    fn verify_regions(op: Op, ir: &Ir) -> Result<()> {
        for (index, region) in op.regions(ir).enumerate() {
            let last = region.entry(ir).and_then(|block| block.last_op(ir));
            if let Some(last) = last.filter(|last| !last.is::<T>(ir)) {
                crate::bail!(
                    "region {index} must end in '{}', not '{}'",
                    T::def().name(),
                    last.name(ir)
                );
            }
        }
        Ok(())
    }
}

/// One op, or a tuple of them.
#[diagnostic::on_unimplemented(message = "`{Self}` is not an op or a tuple of ops")]
pub trait OpSet: 'static {
    #[doc(hidden)]
    const DEFS: &'static [fn() -> &'static OpDef];
}

impl<T: DefinedOp> OpSet for T {
    const DEFS: &'static [fn() -> &'static OpDef] = &[T::def];
}

macro_rules! op_tuples {
    ($(($($member:ident)*))*) => {$(
        impl<$($member: DefinedOp),*> OpSet for ($($member,)*) {
            const DEFS: &'static [fn() -> &'static OpDef] = &[$($member::def),*];
        }
    )*};
}

op_tuples!((A B) (A B C) (A B C D) (A B C D E) (A B C D E F) (A B C D E F G) (A B C D E F G H));

/// The op is directly inside a `P`, or one of a tuple of ops.
pub struct HasParent<P>(PhantomData<P>);

impl<P: OpSet> OpTrait for HasParent<P> {
    const NAME: &'static str = "HasParent";

    fn verify(op: Op, ir: &Ir) -> Result<()> {
        let parent = op.parent(ir).and_then(|parent| parent.def(ir));
        let names = || P::DEFS.iter().map(|def| format!("'{}'", def().name())).collect::<Vec<_>>();
        ensure!(
            P::DEFS.iter().any(|def| Some(def()) == parent),
            "it must be directly inside {}",
            names().join(" or ")
        );
        Ok(())
    }
}
