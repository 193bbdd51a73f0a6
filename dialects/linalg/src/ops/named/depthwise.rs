//! Convolutions of each channel `c` by itself, with one filter or with `m` of them.

use crate::{Convolution, Linalg, named_ops};

named_ops! {
    dialect = Linalg;

    /// Convolves each channel in one dimension, with channels last.
    pub op DepthwiseConv1DNwcWcOp "depthwise_conv_1d_nwc_wc" (image, filter) -> (out: U)
        attrs(strides = [SW], dilations = [DW]) implements(Convolution)
    {
        out[n, w, c] += cast(U, image[n, w * SW + kw * DW, c]) * cast(U, filter[kw, c])
    }

    /// Convolves each channel in one dimension, with channels first.
    pub op DepthwiseConv1DNcwCwOp "depthwise_conv_1d_ncw_cw" (image, filter) -> (out: U)
        attrs(strides = [SW], dilations = [DW]) implements(Convolution)
        loops(n, w, c, kw)
    {
        out[n, c, w] += cast(U, image[n, c, w * SW + kw * DW]) * cast(U, filter[c, kw])
    }

    /// Convolves each channel with several filters, in one dimension.
    pub op DepthwiseConv1DNwcWcmOp "depthwise_conv_1d_nwc_wcm" (image, filter) -> (out: U)
        attrs(strides = [SW], dilations = [DW]) implements(Convolution)
    {
        out[n, w, c, m] += cast(U, image[n, w * SW + kw * DW, c]) * cast(U, filter[kw, c, m])
    }

    /// Convolves each channel in two dimensions, with channels last.
    pub op DepthwiseConv2DNhwcHwcOp "depthwise_conv_2d_nhwc_hwc" (image, filter) -> (out: U)
        attrs(strides = [SH, SW], dilations = [DH, DW]) implements(Convolution)
    {
        out[n, h, w, c] +=
            cast(U, image[n, h * SH + kh * DH, w * SW + kw * DW, c])
            * cast(U, filter[kh, kw, c])
    }

    /// [`DepthwiseConv2DNhwcHwcOp`] on quantized elements, each less its zero point.
    pub op DepthwiseConv2DNhwcHwcQOp "depthwise_conv_2d_nhwc_hwc_q" (image, filter, image_zero, filter_zero) -> (out: U)
        attrs(strides = [SH, SW], dilations = [DH, DW]) implements(Convolution)
    {
        out[n, h, w, c] +=
            (cast(U, image[n, h * SH + kh * DH, w * SW + kw * DW, c]) - cast(U, image_zero))
            * (cast(U, filter[kh, kw, c]) - cast(U, filter_zero))
    }

    /// Convolves each channel in two dimensions, with channels first.
    pub op DepthwiseConv2DNchwChwOp "depthwise_conv_2d_nchw_chw" (image, filter) -> (out: U)
        attrs(strides = [SH, SW], dilations = [DH, DW]) implements(Convolution)
        loops(n, h, w, c, kh, kw)
    {
        out[n, c, h, w] +=
            cast(U, image[n, c, h * SH + kh * DH, w * SW + kw * DW])
            * cast(U, filter[c, kh, kw])
    }

    /// Convolves each channel with several filters, in two dimensions.
    pub op DepthwiseConv2DNhwcHwcmOp "depthwise_conv_2d_nhwc_hwcm" (image, filter) -> (out: U)
        attrs(strides = [SH, SW], dilations = [DH, DW]) implements(Convolution)
    {
        out[n, h, w, c, m] +=
            cast(U, image[n, h * SH + kh * DH, w * SW + kw * DW, c])
            * cast(U, filter[kh, kw, c, m])
    }

    /// [`DepthwiseConv2DNhwcHwcmOp`] on quantized elements, each less its zero point.
    pub op DepthwiseConv2DNhwcHwcmQOp "depthwise_conv_2d_nhwc_hwcm_q" (image, filter, image_zero, filter_zero) -> (out: U)
        attrs(strides = [SH, SW], dilations = [DH, DW]) implements(Convolution)
    {
        out[n, h, w, c, m] +=
            (cast(U, image[n, h * SH + kh * DH, w * SW + kw * DW, c]) - cast(U, image_zero))
            * (cast(U, filter[kh, kw, c, m]) - cast(U, filter_zero))
    }

    /// Convolves each channel in three dimensions, with channels last.
    pub op DepthwiseConv3DNdhwcDhwcOp "depthwise_conv_3d_ndhwc_dhwc" (image, filter) -> (out: U)
        attrs(strides = [SD, SH, SW], dilations = [DD, DH, DW]) implements(Convolution)
        loops(n, d, h, w, kd, kh, kw, c)
    {
        out[n, d, h, w, c] +=
            cast(U, image[n, d * SD + kd * DD, h * SH + kh * DH, w * SW + kw * DW, c])
            * cast(U, filter[kd, kh, kw, c])
    }

    /// Convolves each channel in three dimensions, with channels first.
    pub op DepthwiseConv3DNcdhwCdhwOp "depthwise_conv_3d_ncdhw_cdhw" (image, filter) -> (out: U)
        attrs(strides = [SD, SH, SW], dilations = [DD, DH, DW]) implements(Convolution)
        loops(n, d, h, w, kd, kh, kw, c)
    {
        out[n, c, d, h, w] +=
            cast(U, image[n, c, d * SD + kd * DD, h * SH + kh * DH, w * SW + kw * DW])
            * cast(U, filter[c, kd, kh, kw])
    }

    /// Convolves each channel with several filters, in three dimensions.
    pub op DepthwiseConv3DNdhwcDhwcmOp "depthwise_conv_3d_ndhwc_dhwcm" (image, filter) -> (out: U)
        attrs(strides = [SD, SH, SW], dilations = [DD, DH, DW]) implements(Convolution)
        loops(n, d, h, w, m, kd, kh, kw, c)
    {
        out[n, d, h, w, c, m] +=
            cast(U, image[n, d * SD + kd * DD, h * SH + kh * DH, w * SW + kw * DW, c])
            * cast(U, filter[kd, kh, kw, c, m])
    }
}
