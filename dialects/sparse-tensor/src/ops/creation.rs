//! Ops that make sparse tensors, or take them apart.

use isogloss::prelude::*;
use isogloss::shape::size_sum;

use super::{element, encoding};
use crate::{AnySparseSlice, AnySparseTensor, SortAlgorithm, SparseTensor};

type Integers = RankedTensorOf<SignlessIntegerOrIndex>;
type Length = AnyOf<(SignlessIntegerOrIndex, AllOf<(Integers, Rank<0>)>)>;

/// Reads a tensor from outside the program.
#[op(dialect = SparseTensor, name = "new", traits(Pure),
     format = "$source attr-dict `:` type($source) `to` type($result)")]
pub struct NewOp {
    /// What stands for the file.
    source: Operand,
    result: OpResult<AnySparseTensor>,
}

/// Writes a tensor to outside the program.
#[op(dialect = SparseTensor, name = "out",
     format = "$tensor `,` $dest attr-dict `:` type($tensor) `,` type($dest)")]
pub struct OutOp {
    tensor: Operand<AnySparseTensor>,
    /// What stands for the file.
    dest: Operand,
}

/// Makes a tensor of the buffers that store it. Nothing checks what they hold.
#[op(dialect = SparseTensor, name = "assemble", traits(Pure),
     format = "` ` `(` $levels `)` `,` $values attr-dict `:` `(` type($levels) `)` `,` type($values) `to` type($result)")]
pub struct AssembleOp {
    /// The positions and then the coordinates of each level that has them.
    levels: Vec<Operand<Integers>>,
    values: Operand<RankedTensorType>,
    result: OpResult<AnySparseTensor>,
}

#[implement]
impl Verify for AssembleOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        ensure!(
            !self.result(ir).shape(ir).contains(&DYNAMIC),
            "its result must have a static shape"
        );
        verify_buffers(self.result(ir), self.levels(ir), self.values(ir), ir)
    }
}

/// Copies the buffers of a tensor into the fronts of others, and says how much each got.
#[op(dialect = SparseTensor, name = "disassemble", traits(Pure), equal_sizes(results),
     format = "$tensor attr-dict `:` type($tensor) `out_lvls` `(` $out_levels `:` type($out_levels) `)`
               `out_vals` `(` $out_values `:` type($out_values) `)` `->`
               `(` type($levels) `)` `,` type($values) `,` `(` type($level_lengths) `)` `,` type($value_count)")]
pub struct DisassembleOp {
    tensor: Operand<AnySparseTensor>,
    out_levels: Vec<Operand<Integers>>,
    out_values: Operand<RankedTensorType>,
    #[named("ret_levels")]
    levels: Vec<OpResult<Integers>>,
    #[named("ret_values")]
    values: OpResult<RankedTensorType>,
    #[named("lvl_lens")]
    level_lengths: Vec<OpResult<Length>>,
    #[named("val_len")]
    value_count: OpResult<Length>,
}

#[implement]
impl Verify for DisassembleOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        ensure!(
            self.levels(ir).types().eq(self.out_levels(ir).types())
                && self.values(ir).ty(ir) == self.out_values(ir).ty(ir),
            "the buffers that it gives must have the types of those that it takes"
        );
        verify_buffers(self.tensor(ir), self.levels(ir), self.values(ir), ir)
    }
}

fn verify_buffers(tensor: Value, mut buffers: Values<'_>, values: Value, ir: &Ir) -> Result<()> {
    let (encoding, mut wanted) = (encoding(tensor, ir), Vec::new());
    for level in encoding.levels(ir) {
        wanted.extend(level.has_positions().then(|| encoding.position_type(ir)));
        let has_own = level.has_coordinates() && (!level.is_singleton() || level.is_soa);
        wanted.extend(has_own.then(|| encoding.coordinate_type(ir)));
    }
    wanted.push(element(tensor, ir));
    let given = buffers.clone().chain([values]).map(|buffer| element(buffer, ir));
    ensure!(
        given.clone().eq(wanted.iter().copied()),
        "the buffers must hold {}, not {}",
        listed(&wanted),
        listed(given)
    );
    if let Some((first, last)) = encoding.first_interleaved(ir).zip(buffers.next_back()) {
        let count = encoding.levels(ir).len() - first;
        ensure!(
            last.shape(ir).get(1..) == Some(&[count as i64]),
            "the last buffer of coordinates must be a matrix with rows of {count}"
        );
    }
    Ok(())
}

/// Gives the same elements in another format. Of a dense tensor, zeros are left out.
#[op(dialect = SparseTensor, name = "convert", traits(Pure),
     format = "$source attr-dict `:` type($source) `to` type($result)")]
pub struct ConvertOp {
    source: Operand<RankedTensorType>,
    result: OpResult<RankedTensorType>,
}

#[implement]
impl Verify for ConvertOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (from, to) = (self.source(ir).shape(ir), self.result(ir).shape(ir));
        ensure!(
            from.len() == to.len() && from.iter().zip(to).all(|(a, b)| a == b || *b == DYNAMIC),
            "each size of its result must be that of its source, or dynamic"
        );
        ensure!(!AnySparseSlice::accepts(self.result(ir).ty(ir), ir), "it cannot make a slice");
        Ok(())
    }
}

/// Gives the same storage, with another map from dimensions to levels.
#[op(dialect = SparseTensor, name = "reinterpret_map", traits(NoMemoryEffect),
     format = "$source attr-dict `:` type($source) `to` type($result)")]
pub struct ReinterpretMapOp {
    source: Operand<AnySparseTensor>,
    result: OpResult<AnySparseTensor>,
}

#[implement]
impl Verify for ReinterpretMapOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let [from, to] = [self.source(ir), self.result(ir)].map(|tensor| {
            let encoding = encoding(tensor, ir);
            (encoding.levels(ir), encoding.level_shape(ir, tensor.shape(ir)))
        });
        ensure!(from == to, "it cannot change the types or sizes of the levels");
        verify_same_numbers(self.source(ir), self.result(ir), ir)
    }
}

fn verify_same_numbers(from: Value, to: Value, ir: &Ir) -> Result<()> {
    let [from, to] = [from, to].map(|tensor| {
        let encoding = encoding(tensor, ir);
        (encoding.position_width(ir), encoding.coordinate_width(ir), element(tensor, ir))
    });
    ensure!(from == to, "it cannot change the types of positions, coordinates or elements");
    Ok(())
}

/// Sorts a list of coordinates and values.
#[op(dialect = SparseTensor, name = "reorder_coo", traits(Pure),
     format = "$algorithm $source attr-dict `:` type($source) `to` type($result)")]
pub struct ReorderCooOp {
    source: Operand<AnySparseTensor>,
    algorithm: Attr<SortAlgorithm>,
    result: OpResult<AnySparseTensor>,
}

#[implement]
impl Verify for ReorderCooOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let [from, to] = [self.source(ir), self.result(ir)].map(|tensor| encoding(tensor, ir));
        for levels in [from.levels(ir), to.levels(ir)] {
            ensure!(
                levels[0].has_positions()
                    && levels[1..].iter().all(|level| level.is_singleton())
                    && levels.last().is_some_and(|last| !last.is_nonunique),
                "its tensors must have a compressed level, then only singletons, the last unique"
            );
        }
        ensure!(from.map(ir) == to.map(ir), "it cannot change the map from dimensions to levels");
        verify_same_numbers(self.source(ir), self.result(ir), ir)
    }
}

/// Joins tensors along one dimension.
#[op(dialect = SparseTensor, name = "concatenate", traits(Pure),
     format = "$inputs attr-dict `:` type($inputs) `to` type($result)")]
pub struct ConcatenateOp {
    inputs: Vec<Operand<AllOf<(RankedTensorType, StaticShape)>>>,
    dimension: Attr<IndexAttr>,
    result: OpResult<RankedTensorType>,
}

#[implement]
impl Verify for ConcatenateOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (shape, joined) = (self.result(ir).shape(ir), self.dimension(ir) as usize);
        let inputs: Vec<_> = self.inputs(ir).map(|input| input.shape(ir)).collect();
        ensure!(inputs.len() >= 2, "it needs at least two tensors");
        ensure!(joined < shape.len(), "its result has no dimension {}", self.dimension(ir));
        ensure!(inputs.iter().all(|it| it.len() == shape.len()), "its tensors must have one rank");
        for (dim, stated) in shape.iter().enumerate() {
            let mut sizes = inputs.iter().map(|input| input[dim]);
            let size = if dim == joined { size_sum(sizes.clone()) } else { inputs[0][dim] };
            ensure!(
                (dim == joined || sizes.all(|other| other == size))
                    && [size, DYNAMIC].contains(stated),
                "the sizes of dimension {dim} do not fit"
            );
        }
        Ok(())
    }
}
