//! Convolutions. A name spells the layouts of the image and the filter: `n` is the batch, `d`, `h`
//! and `w` are in space, `c` and `f` are the channels in and out, and `g` is the group.

use crate::{Convolution, Linalg, named_ops};

named_ops! {
    dialect = Linalg;

    /// Convolves a vector with a filter.
    pub op Conv1DOp "conv_1d" (image, filter) -> (out: U) implements(Convolution) {
        out[w] += cast(U, image[w + kw]) * cast(U, filter[kw])
    }

    /// Convolves a matrix with a filter.
    pub op Conv2DOp "conv_2d" (image, filter) -> (out: U) implements(Convolution) {
        out[h, w] += cast(U, image[h + kh, w + kw]) * cast(U, filter[kh, kw])
    }

    /// Convolves a volume with a filter.
    pub op Conv3DOp "conv_3d" (image, filter) -> (out: U) implements(Convolution) {
        out[d, h, w] += cast(U, image[d + kd, h + kh, w + kw]) * cast(U, filter[kd, kh, kw])
    }

    /// A convolution in one dimension, with channels last.
    pub op Conv1DNwcWcfOp "conv_1d_nwc_wcf" (image, filter) -> (out: U)
        attrs(strides = [SW], dilations = [DW]) implements(Convolution)
    {
        out[n, w, f] += cast(U, image[n, w * SW + kw * DW, c]) * cast(U, filter[kw, c, f])
    }

    /// A convolution in one dimension, with channels first.
    pub op Conv1DNcwFcwOp "conv_1d_ncw_fcw" (image, filter) -> (out: U)
        attrs(strides = [SW], dilations = [DW]) implements(Convolution)
    {
        out[n, f, w] += cast(U, image[n, c, w * SW + kw * DW]) * cast(U, filter[f, c, kw])
    }

    /// A convolution in two dimensions, with channels last.
    pub op Conv2DNhwcHwcfOp "conv_2d_nhwc_hwcf" (image, filter) -> (out: U)
        attrs(strides = [SH, SW], dilations = [DH, DW]) implements(Convolution)
    {
        out[n, h, w, f] +=
            cast(U, image[n, h * SH + kh * DH, w * SW + kw * DW, c])
            * cast(U, filter[kh, kw, c, f])
    }

    /// [`Conv2DNhwcHwcfOp`] on quantized elements, each less its zero point.
    pub op Conv2DNhwcHwcfQOp "conv_2d_nhwc_hwcf_q" (image, filter, image_zero, filter_zero) -> (out: U)
        attrs(strides = [SH, SW], dilations = [DH, DW]) implements(Convolution)
    {
        out[n, h, w, f] +=
            (cast(U, image[n, h * SH + kh * DH, w * SW + kw * DW, c]) - cast(U, image_zero))
            * (cast(U, filter[kh, kw, c, f]) - cast(U, filter_zero))
    }

    /// A convolution in two dimensions, with channels last and whole filters in turn.
    pub op Conv2DNhwcFhwcOp "conv_2d_nhwc_fhwc" (image, filter) -> (out: U)
        attrs(strides = [SH, SW], dilations = [DH, DW]) implements(Convolution)
    {
        out[n, h, w, f] +=
            cast(U, image[n, h * SH + kh * DH, w * SW + kw * DW, c])
            * cast(U, filter[f, kh, kw, c])
    }

    /// [`Conv2DNhwcFhwcOp`] on quantized elements, each less its zero point.
    pub op Conv2DNhwcFhwcQOp "conv_2d_nhwc_fhwc_q" (image, filter, image_zero, filter_zero) -> (out: U)
        attrs(strides = [SH, SW], dilations = [DH, DW]) implements(Convolution)
    {
        out[n, h, w, f] +=
            (cast(U, image[n, h * SH + kh * DH, w * SW + kw * DW, c]) - cast(U, image_zero))
            * (cast(U, filter[f, kh, kw, c]) - cast(U, filter_zero))
    }

    /// A convolution in two dimensions, with channels first.
    pub op Conv2DNchwFchwOp "conv_2d_nchw_fchw" (image, filter) -> (out: U)
        attrs(strides = [SH, SW], dilations = [DH, DW]) implements(Convolution)
    {
        out[n, f, h, w] +=
            cast(U, image[n, c, h * SH + kh * DH, w * SW + kw * DW])
            * cast(U, filter[f, c, kh, kw])
    }

    /// [`Conv2DNchwFchwOp`] on quantized elements, each less its zero point.
    pub op Conv2DNchwFchwQOp "conv_2d_nchw_fchw_q" (image, filter, image_zero, filter_zero) -> (out: U)
        attrs(strides = [SH, SW], dilations = [DH, DW]) implements(Convolution)
    {
        out[n, f, h, w] +=
            (cast(U, image[n, c, h * SH + kh * DH, w * SW + kw * DW]) - cast(U, image_zero))
            * (cast(U, filter[f, c, kh, kw]) - cast(U, filter_zero))
    }

    /// A grouped convolution with channels first, whose filter has the group second.
    pub op Conv2DNgchwFgchwOp "conv_2d_ngchw_fgchw" (image, filter) -> (out: U)
        attrs(strides = [SH, SW], dilations = [DH, DW]) implements(Convolution)
    {
        out[n, g, f, h, w] +=
            cast(U, image[n, g, c, h * SH + kh * DH, w * SW + kw * DW])
            * cast(U, filter[f, g, c, kh, kw])
    }

    /// A grouped convolution with channels first, whose filter has the group first.
    pub op Conv2DNgchwGfchwOp "conv_2d_ngchw_gfchw" (image, filter) -> (out: U)
        attrs(strides = [SH, SW], dilations = [DH, DW]) implements(Convolution)
    {
        out[n, g, f, h, w] +=
            cast(U, image[n, g, c, h * SH + kh * DH, w * SW + kw * DW])
            * cast(U, filter[g, f, c, kh, kw])
    }

    /// [`Conv2DNgchwGfchwOp`] on quantized elements, each less its zero point.
    pub op Conv2DNgchwGfchwQOp "conv_2d_ngchw_gfchw_q" (image, filter, image_zero, filter_zero) -> (out: U)
        attrs(strides = [SH, SW], dilations = [DH, DW]) implements(Convolution)
    {
        out[n, g, f, h, w] +=
            (cast(U, image[n, g, c, h * SH + kh * DH, w * SW + kw * DW]) - cast(U, image_zero))
            * (cast(U, filter[g, f, c, kh, kw]) - cast(U, filter_zero))
    }

    /// A grouped convolution with channels last.
    pub op Conv2DNhwgcGfhwcOp "conv_2d_nhwgc_gfhwc" (image, filter) -> (out: U)
        attrs(strides = [SH, SW], dilations = [DH, DW]) implements(Convolution)
    {
        out[n, h, w, g, f] +=
            cast(U, image[n, h * SH + kh * DH, w * SW + kw * DW, g, c])
            * cast(U, filter[g, f, kh, kw, c])
    }

    /// [`Conv2DNhwgcGfhwcOp`] on quantized elements, each less its zero point.
    pub op Conv2DNhwgcGfhwcQOp "conv_2d_nhwgc_gfhwc_q" (image, filter, image_zero, filter_zero) -> (out: U)
        attrs(strides = [SH, SW], dilations = [DH, DW]) implements(Convolution)
    {
        out[n, h, w, g, f] +=
            (cast(U, image[n, h * SH + kh * DH, w * SW + kw * DW, g, c]) - cast(U, image_zero))
            * (cast(U, filter[g, f, kh, kw, c]) - cast(U, filter_zero))
    }

    /// A convolution in three dimensions, with channels last.
    pub op Conv3DNdhwcDhwcfOp "conv_3d_ndhwc_dhwcf" (image, filter) -> (out: U)
        attrs(strides = [SD, SH, SW], dilations = [DD, DH, DW]) implements(Convolution)
    {
        out[n, d, h, w, f] +=
            cast(U, image[n, d * SD + kd * DD, h * SH + kh * DH, w * SW + kw * DW, c])
            * cast(U, filter[kd, kh, kw, c, f])
    }

    /// [`Conv3DNdhwcDhwcfOp`] on quantized elements, each less its zero point.
    pub op Conv3DNdhwcDhwcfQOp "conv_3d_ndhwc_dhwcf_q" (image, filter, image_zero, filter_zero) -> (out: U)
        attrs(strides = [SD, SH, SW], dilations = [DD, DH, DW]) implements(Convolution)
    {
        out[n, d, h, w, f] +=
            (cast(U, image[n, d * SD + kd * DD, h * SH + kh * DH, w * SW + kw * DW, c]) - cast(U, image_zero))
            * (cast(U, filter[kd, kh, kw, c, f]) - cast(U, filter_zero))
    }

    /// A convolution in three dimensions, with channels first.
    pub op Conv3DNcdhwFcdhwOp "conv_3d_ncdhw_fcdhw" (image, filter) -> (out: U)
        attrs(strides = [SD, SH, SW], dilations = [DD, DH, DW]) implements(Convolution)
    {
        out[n, f, d, h, w] +=
            cast(U, image[n, c, d * SD + kd * DD, h * SH + kh * DH, w * SW + kw * DW])
            * cast(U, filter[f, c, kd, kh, kw])
    }
}
