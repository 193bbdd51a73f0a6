//! The enums that Khronos's grammar leaves as plain numbers, or does not have.

use isogloss::prelude::*;

use crate::Spirv;

/// A release of SPIR-V.
#[enum_def(dialect = Spirv, name = "version")]
#[derive(PartialOrd, Ord)]
#[non_exhaustive]
pub enum Version {
    #[case("v1.0")]
    V1_0,
    #[case("v1.1")]
    V1_1,
    #[case("v1.2")]
    V1_2,
    #[case("v1.3")]
    V1_3,
    #[case("v1.4")]
    V1_4,
    #[case("v1.5")]
    V1_5,
    #[case("v1.6")]
    V1_6,
}

/// Whether an image holds depths.
#[enum_def(dialect = Spirv, name = "image_depth_info", verbatim)]
#[non_exhaustive]
pub enum ImageDepthInfo {
    NoDepth,
    IsDepth,
    DepthUnknown,
}

/// Whether an image has layers.
#[enum_def(dialect = Spirv, name = "image_arrayed_info", verbatim)]
#[non_exhaustive]
pub enum ImageArrayedInfo {
    NonArrayed,
    Arrayed,
}

/// Whether a texel has several samples.
#[enum_def(dialect = Spirv, name = "image_sampling_info", verbatim)]
#[non_exhaustive]
pub enum ImageSamplingInfo {
    SingleSampled,
    MultiSampled,
}

/// Whether an image is read through a sampler.
#[enum_def(dialect = Spirv, name = "image_sampler_use_info", verbatim)]
#[non_exhaustive]
pub enum ImageSamplerUseInfo {
    SamplerUnknown,
    NeedSampler,
    NoSampler,
}

/// How a matrix lies in memory.
#[enum_def(dialect = Spirv, name = "matrixLayout", verbatim)]
#[non_exhaustive]
pub enum MatrixLayout {
    ColumnMajor,
    RowMajor,
    PackedA,
    PackedB,
}

/// What runs a module.
#[enum_def(dialect = Spirv, name = "client_api", verbatim)]
#[non_exhaustive]
pub enum ClientApi {
    Metal,
    OpenCL,
    Vulkan,
    WebGPU,
    Unknown = 0xffff_ffff,
}

/// Who made a device.
#[enum_def(dialect = Spirv, name = "vendor", verbatim)]
#[non_exhaustive]
pub enum Vendor {
    AMD,
    Apple,
    ARM,
    Broadcom,
    Imagination,
    Intel,
    NVIDIA,
    Qualcomm,
    SwiftShader,
    Unknown = 0xffff_ffff,
}

/// What sort of processor a device is.
#[enum_def(dialect = Spirv, name = "device_type", verbatim)]
#[non_exhaustive]
pub enum DeviceType {
    CPU,
    DiscreteGPU,
    IntegratedGPU,
    Other,
    Unknown = 0xffff_ffff,
}
