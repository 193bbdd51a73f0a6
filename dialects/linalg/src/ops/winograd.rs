//! The three transforms around the batched product of Winograd's convolution. A size of 1 where a
//! transformed dimension would be says that this dimension is left as it is.

use std::ops::Range;

use isogloss::prelude::*;
use isogloss::shape::{size_product, sizes_agree};

use crate::{Linalg, WinogradFmr};

type Ranked<const RANK: usize> = AllOf<(RankedTensorType, Rank<RANK>)>;

#[op_family(dialect = Linalg, traits(NoMemoryEffect),
            format = "attr-dict `fmr` `(` $fmr `)` `ins` `(` $input `:` type($input) `)`
                      `outs` `(` $output `:` type($output) `)` `->` type($result)")]
struct Transform {
    fmr: Attr<WinogradFmr>,
}

/// Transforms a filter `[f, h, w, c]` into `[tile rows, tile columns, c, f]`.
#[op(family = Transform, name = "winograd_filter_transform")]
pub struct WinogradFilterTransformOp {
    input: Operand<Ranked<4>>,
    output: Operand<Ranked<4>>,
    result: OpResult<Ranked<4>>,
}

/// Cuts an image `[n, h, w, c]` into overlapping tiles, and transforms them into
/// `[tile rows, tile columns, tiles down, tiles across, n, c]`.
#[op(family = Transform, name = "winograd_input_transform")]
pub struct WinogradInputTransformOp {
    input: Operand<Ranked<4>>,
    output: Operand<Ranked<6>>,
    result: OpResult<Ranked<6>>,
}

/// Transforms `[tile rows, tile columns, tiles down, tiles across, n, f]` back into an image
/// `[n, h, w, f]`.
#[op(family = Transform, name = "winograd_output_transform")]
pub struct WinogradOutputTransformOp {
    input: Operand<Ranked<6>>,
    output: Operand<Ranked<4>>,
    result: OpResult<Ranked<4>>,
}

impl WinogradFilterTransformOp {
    fn output_shape(self, ir: &Ir) -> Result<Vec<i64>> {
        let ((m, r), shape) = (self.fmr(ir).sizes(), self.input(ir).shape(ir));
        let fits = [[r, r], [r, 1], [1, r]].contains(&[shape[1], shape[2]]);
        ensure!(fits, "its filter must be {r}x{r}, {r}x1 or 1x{r}");
        let tile = |dim: usize| if shape[dim] == r { m + r - 1 } else { 1 };
        Ok(vec![tile(1), tile(2), shape[3], shape[0]])
    }
}

impl WinogradInputTransformOp {
    fn output_shape(self, ir: &Ir) -> Result<Vec<i64>> {
        let ((m, r), shape) = (self.fmr(ir).sizes(), self.input(ir).shape(ir));
        let [down, across] = [0, 1].map(|dim| match shape[dim + 1] {
            DYNAMIC => (m + r - 1, DYNAMIC),
            size if self.output(ir).shape(ir)[dim] == 1 => (1, size),
            size => (m + r - 1, (size - (r - 1)) / m),
        });
        Ok(vec![down.0, across.0, down.1, across.1, shape[0], shape[3]])
    }
}

impl WinogradOutputTransformOp {
    fn output_shape(self, ir: &Ir) -> Result<Vec<i64>> {
        let ((m, r), shape) = (self.fmr(ir).sizes(), self.input(ir).shape(ir));
        let size = |dim: usize| match (shape[dim], shape[dim + 2]) {
            (DYNAMIC, _) | (_, DYNAMIC) => Ok(DYNAMIC),
            (1, tiles) => Ok(tiles),
            (tile, tiles) if tile == m + r - 1 => Ok(size_product([m, tiles])),
            _ => bail!("size {dim} of its input must be {} or 1", m + r - 1),
        };
        Ok(vec![shape[4], size(0)?, size(1)?, shape[5]])
    }
}

#[implement(WinogradFilterTransformOp, WinogradInputTransformOp, WinogradOutputTransformOp)]
impl Verify for _ {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (input, output) = (self.input(ir), self.output(ir));
        let element = input.ty(ir).element_or_self(ir);
        ensure!(output.ty(ir).element_or_self(ir) == element, "its output must hold {element}");
        for (dim, (wanted, found)) in
            self.output_shape(ir)?.iter().zip(output.shape(ir)).enumerate()
        {
            ensure!(sizes_agree(*wanted, *found), "size {dim} of its output must be {wanted}");
        }
        Ok(())
    }
}

#[implement(WinogradFilterTransformOp, WinogradInputTransformOp, WinogradOutputTransformOp)]
impl DestinationStyle for _ {
    fn destination_range(&self, _: &Ir) -> Range<usize> {
        1..2
    }
}
