//! Reductions over a sliding window. Of the operand `window`, only the shape matters.

use crate::{Convolution, Linalg, named_ops};

named_ops! {
    dialect = Linalg;

    /// The sum of each window in one dimension, with channels last.
    pub op PoolingNwcSumOp "pooling_nwc_sum" (image, window) -> (out: U)
        attrs(strides = [SW], dilations = [DW]) implements(Convolution)
    {
        shape window[kw];
        out[n, w, c] += cast(U, image[n, w * SW + kw * DW, c])
    }

    /// The greatest element of each window in one dimension, with channels last.
    pub op PoolingNwcMaxOp "pooling_nwc_max" (image, window) -> (out: U)
        attrs(strides = [SW], dilations = [DW]) implements(Convolution)
    {
        shape window[kw];
        out[n, w, c] max= cast(U, image[n, w * SW + kw * DW, c])
    }

    /// The greatest unsigned element of each window in one dimension, with channels last.
    pub op PoolingNwcMaxUnsignedOp "pooling_nwc_max_unsigned" (image, window) -> (out: U)
        attrs(strides = [SW], dilations = [DW]) implements(Convolution)
    {
        shape window[kw];
        out[n, w, c] max_unsigned= cast_unsigned(U, image[n, w * SW + kw * DW, c])
    }

    /// The least element of each window in one dimension, with channels last.
    pub op PoolingNwcMinOp "pooling_nwc_min" (image, window) -> (out: U)
        attrs(strides = [SW], dilations = [DW]) implements(Convolution)
    {
        shape window[kw];
        out[n, w, c] min= cast(U, image[n, w * SW + kw * DW, c])
    }

    /// The least unsigned element of each window in one dimension, with channels last.
    pub op PoolingNwcMinUnsignedOp "pooling_nwc_min_unsigned" (image, window) -> (out: U)
        attrs(strides = [SW], dilations = [DW]) implements(Convolution)
    {
        shape window[kw];
        out[n, w, c] min_unsigned= cast_unsigned(U, image[n, w * SW + kw * DW, c])
    }

    /// The sum of each window in one dimension, with channels first.
    pub op PoolingNcwSumOp "pooling_ncw_sum" (image, window) -> (out: U)
        attrs(strides = [SW], dilations = [DW]) implements(Convolution)
    {
        shape window[kw];
        out[n, c, w] += cast(U, image[n, c, w * SW + kw * DW])
    }

    /// The greatest element of each window in one dimension, with channels first.
    pub op PoolingNcwMaxOp "pooling_ncw_max" (image, window) -> (out: U)
        attrs(strides = [SW], dilations = [DW]) implements(Convolution)
    {
        shape window[kw];
        out[n, c, w] max= cast(U, image[n, c, w * SW + kw * DW])
    }

    /// The sum of each window in two dimensions, with channels last.
    pub op PoolingNhwcSumOp "pooling_nhwc_sum" (image, window) -> (out: U)
        attrs(strides = [SH, SW], dilations = [DH, DW]) implements(Convolution)
    {
        shape window[kh, kw];
        out[n, h, w, c] += cast(U, image[n, h * SH + kh * DH, w * SW + kw * DW, c])
    }

    /// The greatest element of each window in two dimensions, with channels last.
    pub op PoolingNhwcMaxOp "pooling_nhwc_max" (image, window) -> (out: U)
        attrs(strides = [SH, SW], dilations = [DH, DW]) implements(Convolution)
    {
        shape window[kh, kw];
        out[n, h, w, c] max= cast(U, image[n, h * SH + kh * DH, w * SW + kw * DW, c])
    }

    /// The greatest unsigned element of each window in two dimensions, with channels last.
    pub op PoolingNhwcMaxUnsignedOp "pooling_nhwc_max_unsigned" (image, window) -> (out: U)
        attrs(strides = [SH, SW], dilations = [DH, DW]) implements(Convolution)
    {
        shape window[kh, kw];
        out[n, h, w, c] max_unsigned=
            cast_unsigned(U, image[n, h * SH + kh * DH, w * SW + kw * DW, c])
    }

    /// The least element of each window in two dimensions, with channels last.
    pub op PoolingNhwcMinOp "pooling_nhwc_min" (image, window) -> (out: U)
        attrs(strides = [SH, SW], dilations = [DH, DW]) implements(Convolution)
    {
        shape window[kh, kw];
        out[n, h, w, c] min= cast(U, image[n, h * SH + kh * DH, w * SW + kw * DW, c])
    }

    /// The least unsigned element of each window in two dimensions, with channels last.
    pub op PoolingNhwcMinUnsignedOp "pooling_nhwc_min_unsigned" (image, window) -> (out: U)
        attrs(strides = [SH, SW], dilations = [DH, DW]) implements(Convolution)
    {
        shape window[kh, kw];
        out[n, h, w, c] min_unsigned=
            cast_unsigned(U, image[n, h * SH + kh * DH, w * SW + kw * DW, c])
    }

    /// The sum of each window in two dimensions, with channels first.
    pub op PoolingNchwSumOp "pooling_nchw_sum" (image, window) -> (out: U)
        attrs(strides = [SH, SW], dilations = [DH, DW]) implements(Convolution)
    {
        shape window[kh, kw];
        out[n, c, h, w] += cast(U, image[n, c, h * SH + kh * DH, w * SW + kw * DW])
    }

    /// The greatest element of each window in two dimensions, with channels first.
    pub op PoolingNchwMaxOp "pooling_nchw_max" (image, window) -> (out: U)
        attrs(strides = [SH, SW], dilations = [DH, DW]) implements(Convolution)
    {
        shape window[kh, kw];
        out[n, c, h, w] max= cast(U, image[n, c, h * SH + kh * DH, w * SW + kw * DW])
    }

    /// The sum of each window in three dimensions, with channels last.
    pub op PoolingNdhwcSumOp "pooling_ndhwc_sum" (image, window) -> (out: U)
        attrs(strides = [SD, SH, SW], dilations = [DD, DH, DW]) implements(Convolution)
    {
        shape window[kd, kh, kw];
        out[n, d, h, w, c] +=
            cast(U, image[n, d * SD + kd * DD, h * SH + kh * DH, w * SW + kw * DW, c])
    }

    /// The greatest element of each window in three dimensions, with channels last.
    pub op PoolingNdhwcMaxOp "pooling_ndhwc_max" (image, window) -> (out: U)
        attrs(strides = [SD, SH, SW], dilations = [DD, DH, DW]) implements(Convolution)
    {
        shape window[kd, kh, kw];
        out[n, d, h, w, c] max=
            cast(U, image[n, d * SD + kd * DD, h * SH + kh * DH, w * SW + kw * DW, c])
    }

    /// The least element of each window in three dimensions, with channels last.
    pub op PoolingNdhwcMinOp "pooling_ndhwc_min" (image, window) -> (out: U)
        attrs(strides = [SD, SH, SW], dilations = [DD, DH, DW]) implements(Convolution)
    {
        shape window[kd, kh, kw];
        out[n, d, h, w, c] min=
            cast(U, image[n, d * SD + kd * DD, h * SH + kh * DH, w * SW + kw * DW, c])
    }
}
