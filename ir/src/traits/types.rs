//! Traits that relate the types of an op's operands and results.

use crate::builtin::{DYNAMIC, RankedTensorType, ShapedType, VectorType};
use crate::def::{EqualTypes, Needs};
use crate::{Context, Ir, Op, Result, Type, bail, ensure};

const HAS_OPERANDS: Needs = Needs::NOTHING.operands(1, Needs::MANY);
const HAS_BOTH: Needs = HAS_OPERANDS.results(1, Needs::MANY);

op_traits! {
    reads_only_signature = true;

    /// All operands have one type.
    SameTypeOperands {
        const EQUAL_TYPES: EqualTypes = EqualTypes::Operands;

        fn verify(op: Op, ir: &Ir) -> Result<()> {
            agree(op.operands(ir).types(), "its operands must have one type", |a, b| a == b)
        }
    };

    /// All operands and results have one type, though operands after the first may know more or
    /// less of its shape.
    SameOperandsAndResultType {
        const NEEDS: Needs = HAS_BOTH;
        const EQUAL_TYPES: EqualTypes = EqualTypes::OperandsAndResults;

        fn verify(op: Op, ir: &Ir) -> Result<()> {
            let encoding = |ty: Type| ty.cast::<RankedTensorType>().map(|tensor| tensor.encoding(ir));
            let rule = "its operands and results must have one type";
            agree(op.results(ir).types().chain(op.operands(ir).types().take(1)), rule, |_, _| false)?;
            agree(op.operands(ir).types(), rule, |a, b| {
                a.element_or_self(ir) == b.element_or_self(ir)
                    && have_compatible_shapes([a, b], ir)
                    && encoding(a).zip(encoding(b)).is_none_or(|(a, b)| a == b)
            })
        }
    };

    /// All operands have compatible shapes.
    SameOperandsShape {
        const NEEDS: Needs = HAS_OPERANDS;

        fn verify(op: Op, ir: &Ir) -> Result<()> {
            ensure!(have_compatible_shapes(op.operands(ir).types(), ir), "its operands must have one shape");
            Ok(())
        }
    };

    /// All operands and results have compatible shapes.
    SameOperandsAndResultShape {
        const NEEDS: Needs = HAS_BOTH;

        fn verify(op: Op, ir: &Ir) -> Result<()> {
            ensure!(have_compatible_shapes(all_types(op, ir), ir), "its operands and results must have one shape");
            Ok(())
        }
    };

    /// All operands have one element type.
    SameOperandsElementType {
        const NEEDS: Needs = HAS_OPERANDS;

        fn verify(op: Op, ir: &Ir) -> Result<()> {
            let rule = "its operands must have one element type";
            agree(op.operands(ir).types(), rule, |a, b| a.element_or_self(ir) == b.element_or_self(ir))
        }
    };

    /// All operands and results have one element type.
    SameOperandsAndResultElementType {
        const NEEDS: Needs = HAS_BOTH;

        fn verify(op: Op, ir: &Ir) -> Result<()> {
            let rule = "its operands and results must have one element type";
            agree(all_types(op, ir), rule, |a, b| a.element_or_self(ir) == b.element_or_self(ir))
        }
    };

    /// On vectors and tensors, the op works on each element alone. A scalar operand goes with each.
    Elementwise {
        fn verify(op: Op, ir: &Ir) -> Result<()> {
            let is_mappable = |ty: &Type| ty.is::<VectorType>() || ty.is_tensor();
            let mut mapped = all_types(op, ir).filter(is_mappable);
            let Some(first) = mapped.clone().next() else { return Ok(()) };
            let maps_operand = op.operands(ir).types().any(|ty| is_mappable(&ty));
            ensure!(maps_operand, "it can only give a vector or tensor if it takes one");
            let maps_results = !op.results(ir).is_empty() && op.results(ir).types().all(|ty| is_mappable(&ty));
            ensure!(maps_results, "it takes a vector or tensor, so every result must be one");
            let agree = have_compatible_shapes(mapped.clone(), ir) && mapped.all(|ty| ty.def() == first.def());
            ensure!(agree, "its vectors or tensors must be of one kind and shape");
            Ok(())
        }
    };
}

#[inline]
fn all_types(op: Op, ir: &Ir) -> impl Iterator<Item = Type> + Clone {
    op.results(ir).types().chain(op.operands(ir).types())
}

#[inline]
fn agree(
    mut types: impl Iterator<Item = Type>,
    rule: &str,
    matches: impl Fn(Type, Type) -> bool,
) -> Result<()> {
    let Some(first) = types.next() else { return Ok(()) };
    match types.find(|ty| *ty != first && !matches(first, *ty)) {
        Some(other) => bail!("{rule}, but it has {first} and {other}"),
        None => Ok(()),
    }
}

/// Whether the types could have one shape at run time. Types that are not shaped only go together.
pub fn have_compatible_shapes(types: impl IntoIterator<Item = Type>, cx: &Context) -> bool {
    let (mut shaped_so_far, mut scalable_so_far, mut merged) = (None, None, None::<Vec<i64>>);
    for ty in types {
        let shaped = if ty.is_scalar() { None } else { cx.cast::<dyn ShapedType>(ty) };
        let scalable =
            ty.cast::<VectorType>().is_some_and(|vector| vector.scalable(cx).contains(&true));
        if *shaped_so_far.get_or_insert(shaped.is_some()) != shaped.is_some()
            || *scalable_so_far.get_or_insert(scalable) != scalable
        {
            return false;
        }
        let Some(dims) = shaped.and_then(|shaped| shaped.dims(cx)) else { continue };
        let merged = merged.get_or_insert_with(|| dims.to_vec());
        let merge = |(known, size): (&mut i64, &i64)| {
            *known = if *known == DYNAMIC { *size } else { *known };
            *size == DYNAMIC || size == known
        };
        if merged.len() != dims.len() || !merged.iter_mut().zip(dims).all(merge) {
            return false;
        }
    }
    true
}
