//! A dialect of structured ops, each declared by its formula. Passes for `linalg` apply to them.

use isogloss::prelude::*;
use isogloss_linalg::{Contraction, Convolution, Linalg, named_ops};

/// Operations on images.
#[dialect(name = "image", depends(Linalg))]
pub struct Image;

named_ops! {
    dialect = Image;

    /// Mixes the channels of each pixel, whose values are unsigned.
    pub op MixOp "mix" (pixels, weights: T) -> (mixed: T) implements(Contraction) {
        mixed[y, x, f] += cast_unsigned(T, pixels[y, x, c]) * weights[c, f]
    }

    /// Lowers each pixel to the least in its neighbourhood, less the heights of `element`.
    pub op ErodeOp "erode" (image: T, element: T) -> (eroded: T)
        attrs(strides = [SY, SX]) implements(Convolution)
    {
        eroded[y, x] min= image[y * SY + dy, x * SX + dx] - element[dy, dx]
    }

    /// Brightens an image from left to right, up to white.
    pub op RampOp "ramp" (image: T, slope: f32) -> (out: T) {
        let gain = slope * cast(f32, index(x)) + 1f32;
        out[y, x] = min(image[y, x] * cast(T, gain), cast(T, 255))
    }

    /// Finds the darkest and the brightest pixel.
    pub op RangeOp "range" (image: T) -> (darkest: T, brightest: T) {
        darkest[] min= image[y, x];
        brightest[] max= image[y, x];
    }
}
