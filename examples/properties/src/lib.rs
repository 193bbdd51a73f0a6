//! Native properties, segment sizes and a derived attribute.
//!
//! ```mlir
//! %w = image.window %picture[%x, %y] pad %zero <rows = 3, columns = 5> wrap : tensor<?x?xf32>
//! ```

use isogloss::prelude::*;

/// Pictures, as tensors.
#[dialect(name = "image")]
pub struct Image;

/// What lies past the edge of a picture.
#[enum_def]
#[derive(Default)]
pub enum Edges {
    /// The nearest pixel.
    #[default]
    Clamp,
    /// The other side.
    Wrap,
}

/// The size of a window.
#[derive(Clone, Debug, PartialEq, Property)]
pub struct Extent {
    /// Its height.
    pub rows: u32,
    /// Its width.
    pub columns: u32,
}

/// Takes a part of a picture.
#[op(dialect = Image, name = "window", segments(operands), traits(Pure),
     format = "$source `[` $offsets `]` (`pad` $padding^)? $extent ($edges^)? attr-dict `:` type($source)")]
pub struct WindowOp {
    source: Operand<RankedTensorOf<F32>>,
    /// Two fields vary in size, so the op stores the sizes, and every edit keeps them right.
    offsets: Vec<Operand<Index>>,
    padding: Option<Operand<F32>>,
    /// A Rust value that lives in the op. It is never interned.
    #[prop]
    extent: Extent,
    #[prop(default)]
    edges: Edges,
    /// Computed by the method below, and never stored.
    pixels: Derived<u64>,
    #[ty(source)]
    window: OpResult<RankedTensorOf<F32>>,
}

impl WindowOp {
    /// How many pixels it takes.
    pub fn pixels(self, ir: &Ir) -> u64 {
        let extent = self.extent(ir);
        u64::from(extent.rows) * u64::from(extent.columns)
    }
}
