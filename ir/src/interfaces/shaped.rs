//! Ops on tensors and buffers.

use std::ops::Range;

use crate::builtin::{DYNAMIC, DenseI64ArrayAttr};
use crate::def::Dyn;
use crate::shape::{Mixed, MixedList, Slice};
use crate::{Builder, Definition, Ir, Op, Result, Value, Values, bail, counted, ensure, interface};

/// An op on a slice of a tensor or buffer: `%whole[offsets] [sizes] [strides]`.
///
/// By default, those lists are the operand fields `offsets`, `sizes` and `strides`, with the attributes
/// `static_offsets`, `static_sizes` and `static_strides`; see [`MixedList`]. An op that has other
/// fields replaces [`Self::slice_lists`] and [`Self::set_slice`], which would panic.
#[interface(Op, verify = verify_slice)]
pub trait SliceLike {
    /// What the slice is a part of. It has a rank.
    fn whole(&self, ir: &Ir) -> Value;

    /// The slice as a value, whose type may leave out sizes of 1.
    fn part(&self, ir: &Ir) -> Value;

    /// The offsets, the sizes and the strides.
    fn slice_lists<'a>(&self, ir: &'a Ir) -> [MixedList<'a>; 3] {
        let op = self.subject();
        slice_fields(op, ir).map(|(field, slot)| {
            let numbers = op.slot_value::<DenseI64ArrayAttr>(ir, slot);
            MixedList::new(numbers.values(ir), op.field_values(ir, 0, field))
        })
    }

    /// Changes those lists. Types stay as they are.
    fn set_slice(&self, ir: &mut Ir, slice: &Slice) {
        let op = self.subject();
        for ((field, slot), (numbers, values)) in
            slice_fields(op, ir).into_iter().zip(slice.split(ir))
        {
            op.set_slot_attr(ir, slot, Some(numbers.into()));
            op.set_operand_field(ir, field, &values);
        }
    }

    /// A copy of those lists.
    fn slice(&self, ir: &Ir) -> Slice {
        let [offsets, sizes, strides] = self.slice_lists(ir).map(Iterator::collect);
        Slice { offsets, sizes, strides }
    }

    /// For each dimension of the whole, whether the type of the part leaves it out.
    fn dropped_dims(&self, ir: &Ir) -> Vec<bool> {
        let [_, sizes, _] = self.slice_lists(ir);
        crate::shape::dropped_dims(sizes.numbers(), self.part(ir).shape(ir))
            .unwrap_or_else(|| vec![false; sizes.len()])
    }

    /// The size of each dimension of the part.
    fn part_sizes(&self, ir: &Ir) -> Vec<Mixed> {
        let [_, sizes, _] = self.slice_lists(ir);
        sizes
            .zip(self.dropped_dims(ir))
            .filter(|(_, dropped)| !dropped)
            .map(|pair| pair.0)
            .collect()
    }
}

/// For each list of a slice, its operand field and the slot of its numbers.
fn slice_fields(op: Op, ir: &Ir) -> [(usize, usize); 3] {
    let def = op.registered(ir);
    ["static_offsets", "static_sizes", "static_strides"].map(|numbers| {
        let values = &numbers["static_".len()..];
        let field = def.operands().iter().position(|field| field.name == values);
        let slot = def.slots().iter().position(|slot| slot.name == numbers);
        field.zip(slot).unwrap_or_else(|| {
            panic!("'{}' needs the fields `{values}` and `{numbers}`, or its own `slice_lists` and `set_slice`", def.name())
        })
    })
}

fn verify_slice(op: Dyn<dyn SliceLike>, ir: &Ir) -> Result<()> {
    let whole = op.whole(ir);
    for (list, noun) in op.slice_lists(ir).iter().zip(["offset", "size", "stride"]) {
        list.verify(noun, whole.shape(ir).len())?;
        let is_negative = list.numbers().iter().any(|number| *number < 0 && *number != DYNAMIC);
        ensure!(noun == "stride" || !is_negative, "its {noun}s cannot be negative");
    }
    match op.slice(ir).dim_out_of_bounds(whole.shape(ir)) {
        Some(dim) => bail!("its slice goes past the end of dimension {dim} of {}", whole.ty(ir)),
        None => Ok(()),
    }
}

/// An op whose first result is another way to see the memory of an operand.
#[interface(Op)]
pub trait ViewLike {
    /// The buffer that is seen. By default, the first operand.
    fn view_source(&self, ir: &Ir) -> Value {
        self.subject().operand(ir, 0)
    }
}

/// An op that gives the size of one dimension of a tensor or buffer.
#[interface(Op, verify = verify_dim)]
pub trait DimLike {
    /// The tensor or buffer.
    fn measured(&self, ir: &Ir) -> Value;

    /// Which dimension.
    fn dimension(&self, ir: &Ir) -> Mixed;

    /// Which dimension, if that is a constant and the type is known to have it.
    fn known_dimension(&self, ir: &Ir) -> Option<usize> {
        let dim = usize::try_from(self.dimension(ir).constant(ir)?).ok()?;
        (dim < self.measured(ir).shape(ir).len()).then_some(dim)
    }
}

fn verify_dim(op: Dyn<dyn DimLike>, ir: &Ir) -> Result<()> {
    let ty = op.measured(ir).ty(ir);
    ensure!(ty.ranked_shape(ir) != Some(&[]), "{ty} has no dimension to measure");
    Ok(())
}

/// An op that is given what it writes to. It updates a buffer in place, and for each tensor, in
/// order, it has a result of the same type that is the updated tensor.
#[interface(Op, verify = verify_destinations)]
pub trait DestinationStyle {
    /// Which operands are the destinations. All others are inputs.
    fn destination_range(&self, ir: &Ir) -> Range<usize>;

    /// The destinations.
    fn destinations<'a>(&self, ir: &'a Ir) -> Values<'a> {
        self.subject().operands(ir).slice(self.destination_range(ir))
    }

    /// Whether it stays valid, as it does by default, if a tensor operand gets a type that states
    /// more sizes, and a destination's result does too. Casts are then folded into it.
    fn absorbs_casts(&self, _ir: &Ir) -> bool {
        true
    }

    /// The position of the operand that the result at `result` is the update of.
    fn tied_operand(&self, ir: &Ir, result: usize) -> Option<usize> {
        let is_tensor = |operand: &usize| self.subject().operand(ir, *operand).ty(ir).is_tensor();
        self.destination_range(ir).filter(is_tensor).nth(result)
    }

    /// The update of the operand at `operand`, if that is a destination and a tensor.
    fn tied_result(&self, ir: &Ir, operand: usize) -> Option<Value> {
        let mut results = self.subject().results(ir).enumerate();
        results.find(|(index, _)| self.tied_operand(ir, *index) == Some(operand)).map(|pair| pair.1)
    }
}

fn verify_destinations(op: Dyn<dyn DestinationStyle>, ir: &Ir) -> Result<()> {
    let types = op.destinations(ir).types();
    if let Some(other) = types.clone().find(|ty| !ty.is_tensor() && !ty.is_memref()) {
        bail!("a destination must be a tensor or a memref, not {other}");
    }
    let (tensors, results) = (types.filter(|ty| ty.is_tensor()), op.results(ir).types());
    let (wanted, found) = (tensors.clone().count(), results.clone().filter(|ty| ty.is_tensor()));
    ensure!(
        wanted == found.clone().count(),
        "it writes to {}, so it must give as many, not {}",
        counted(wanted, "tensor"),
        found.count()
    );
    match tensors.zip(results).enumerate().find(|(_, (tensor, result))| tensor != result) {
        Some((index, (tensor, result))) => {
            bail!("result {index} must have the type of its destination, {tensor}, not {result}")
        }
        None => Ok(()),
    }
}

/// An op that can say how large its results are without running, in terms of its operands.
#[interface(Op)]
pub trait ResultSizes {
    /// The size of dimension `dim` of the result at `result`, whose type has that dimension and does
    /// not state its size. Ops that compute it are inserted at `b`, where the op's operands are in
    /// scope. With `None`, nothing was inserted.
    ///
    /// Callers use [`Value::reified_size`], which sees to those conditions.
    fn result_size(&self, result: usize, dim: usize, b: &mut Builder<'_>) -> Option<Mixed>;
}

impl Value {
    /// The size of one dimension, without using this value: from its type, or else from the
    /// [`ResultSizes`] of the op that defines it, which may insert ops at `b`.
    pub fn reified_size(self, dim: usize, b: &mut Builder<'_>) -> Option<Mixed> {
        match (*self.shape(b).get(dim)?, self.definition(b)) {
            (DYNAMIC, Definition::Result(op, index)) => {
                b.cast::<dyn ResultSizes>(op)?.result_size(index, dim, b)
            }
            (DYNAMIC, _) => None,
            (size, _) => Some(Mixed::Constant(size)),
        }
    }

    /// The destination that it is the update of, if a [`DestinationStyle`] op defines it.
    pub fn tied_destination(self, ir: &Ir) -> Option<Value> {
        let Definition::Result(op, index) = self.definition(ir) else { return None };
        Some(op.operand(ir, ir.cast::<dyn DestinationStyle>(op)?.tied_operand(ir, index)?))
    }
}
