//! Reductions over a sliding window: convolutions and pooling.

use isogloss::prelude::*;

use super::{Structured, StructuredOp};
use crate::IteratorType::{Parallel, Reduction};

/// An op that always has [`StructuredOp::convolution_loops`].
#[interface(Op, verify_regions = |op: Dyn<dyn Convolution>, ir| verify(*op, ir))]
pub trait Convolution: Structured {}

fn verify(op: Op, ir: &Ir) -> Result<()> {
    StructuredOp::of(op, ir).map_or(Ok(()), |op| op.convolution_loops(ir).map(drop))
}

/// The positions of a convolution's loops, by their roles.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ConvolutionLoops {
    /// Those that index the image and the output, but not the filter.
    pub batch: Vec<usize>,
    /// Those that move the window over the image.
    pub output_image: Vec<usize>,
    /// Those that index the filter and the output, but not the image.
    pub output_channel: Vec<usize>,
    /// The reductions that move within the window.
    pub window: Vec<usize>,
    /// The reductions that index the image and the filter.
    pub input_channel: Vec<usize>,
    /// Those that index all three: groups, or the channels of a depthwise convolution.
    pub depth: Vec<usize>,
    /// For each of `output_image`, how far one step moves in the image.
    pub strides: Vec<i64>,
    /// The same for each of `window`.
    pub dilations: Vec<i64>,
}

/// How a loop indexes the image.
#[derive(Clone, Copy)]
enum InImage {
    Absent,
    Alone,
    /// It is a term of a sum, with this factor.
    Sliding(i64),
}

impl StructuredOp {
    /// The roles of its loops if it slides its second input over its first, as a `linalg.generic`
    /// may; or else why it does not. The body can be anything.
    pub fn convolution_loops(self, ir: &Ir) -> Result<ConvolutionLoops> {
        let fits = self.inputs(ir).len() >= 2 && self.outputs(ir).len() == 1;
        ensure!(fits, "a convolution has an image, a filter and one output");
        let (maps, kinds) = (self.indexing_maps(ir), self.iterator_types(ir));
        let Some(image) = image_roles(maps[0], ir) else {
            bail!("each subscript of a convolution's image must be a loop, or a sum of two")
        };
        let (Some(filter), Some(output)) =
            (maps[1].as_projection(ir), maps[maps.len() - 1].as_projection(ir))
        else {
            bail!("the subscripts of a convolution's filter and output must be distinct loops")
        };
        let mut loops = ConvolutionLoops::default();
        for (at, kind) in kinds.into_iter().enumerate() {
            match (kind, image[at], filter.contains(&at), output.contains(&at)) {
                (Parallel, InImage::Alone, false, true) => loops.batch.push(at),
                (Parallel, InImage::Absent, true, true) => loops.output_channel.push(at),
                (Parallel, InImage::Alone, true, true) => loops.depth.push(at),
                (Reduction, InImage::Alone, true, false) => loops.input_channel.push(at),
                (Parallel, InImage::Sliding(stride), false, true) => {
                    loops.output_image.push(at);
                    loops.strides.push(stride);
                }
                (Reduction, InImage::Sliding(dilation), true, false) => {
                    loops.window.push(at);
                    loops.dilations.push(dilation);
                }
                _ => bail!("loop {at} has no role in a convolution"),
            }
        }
        ensure!(!loops.window.is_empty(), "a convolution needs a window that slides");
        Ok(loops)
    }
}

fn image_roles(map: AffineMapAttr, cx: &Context) -> Option<Vec<InImage>> {
    let mut roles = vec![InImage::Absent; map.dims(cx) as usize];
    for result in map.results(cx) {
        let found = match result.linear_terms(cx)? {
            (terms, 0) => match terms[..] {
                [(only, 1)] => vec![(only, InImage::Alone)],
                [(a, x), (b, y)] => vec![(a, InImage::Sliding(x)), (b, InImage::Sliding(y))],
                _ => return None,
            },
            _ => return None,
        };
        for (counter, role) in found {
            let earlier = std::mem::replace(&mut roles[counter.as_dim(cx)?], role);
            matches!(earlier, InImage::Absent).then_some(())?;
        }
    }
    Some(roles)
}
