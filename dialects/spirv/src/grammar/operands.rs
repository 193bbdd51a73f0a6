// Written by generate.py from the SPIR-V grammar, which is copyright The Khronos Group Inc.,
// under the MIT license. Do not edit.

use isogloss::prelude::*;

use crate::{Capabilities, Extensions, Implies, MaxVersion, MinVersion, Spirv};
use crate::{Capability as C, Extension as X, Version as V};

/// What pointers are.
#[enum_def(dialect = Spirv, name = "addressing_model", verbatim)]
#[non_exhaustive]
pub enum AddressingModel {
    Logical = 0, #[requires(Capabilities(&[C::Addresses]))] Physical32 = 1,
    #[requires(Capabilities(&[C::Addresses]))] Physical64 = 2,
    #[requires(Extensions(&[X::SPV_EXT_physical_storage_buffer, X::SPV_KHR_physical_storage_buffer]), Capabilities(&[C::PhysicalStorageBufferAddresses]))] PhysicalStorageBuffer64 = 5348,
}

/// A variable that the environment fills or reads.
#[enum_def(dialect = Spirv, name = "built_in", verbatim)]
#[non_exhaustive]
pub enum BuiltIn {
    #[requires(Capabilities(&[C::Shader]))] Position = 0, #[requires(Capabilities(&[C::Shader]))] PointSize = 1,
    #[requires(Capabilities(&[C::ClipDistance]))] ClipDistance = 3,
    #[requires(Capabilities(&[C::CullDistance]))] CullDistance = 4,
    #[requires(Capabilities(&[C::Shader]))] VertexId = 5, #[requires(Capabilities(&[C::Shader]))] InstanceId = 6,
    #[requires(Capabilities(&[C::Geometry, C::Tessellation, C::RayTracingNV, C::RayTracingKHR, C::MeshShadingNV, C::MeshShadingEXT]))] PrimitiveId = 7,
    #[requires(Capabilities(&[C::Geometry, C::Tessellation]))] InvocationId = 8,
    #[requires(Capabilities(&[C::Geometry, C::ShaderLayer, C::ShaderViewportIndexLayerEXT, C::MeshShadingNV, C::MeshShadingEXT]))] Layer = 9,
    #[requires(Capabilities(&[C::MultiViewport, C::ShaderViewportIndex, C::ShaderViewportIndexLayerEXT, C::MeshShadingNV, C::MeshShadingEXT]))] ViewportIndex = 10,
    #[requires(Capabilities(&[C::Tessellation]))] TessLevelOuter = 11,
    #[requires(Capabilities(&[C::Tessellation]))] TessLevelInner = 12,
    #[requires(Capabilities(&[C::Tessellation]))] TessCoord = 13,
    #[requires(Capabilities(&[C::Tessellation]))] PatchVertices = 14,
    #[requires(Capabilities(&[C::Shader]))] FragCoord = 15, #[requires(Capabilities(&[C::Shader]))] PointCoord = 16,
    #[requires(Capabilities(&[C::Shader]))] FrontFacing = 17,
    #[requires(Capabilities(&[C::SampleRateShading]))] SampleId = 18,
    #[requires(Capabilities(&[C::SampleRateShading]))] SamplePosition = 19,
    #[requires(Capabilities(&[C::Shader]))] SampleMask = 20, #[requires(Capabilities(&[C::Shader]))] FragDepth = 22,
    #[requires(Capabilities(&[C::Shader]))] HelperInvocation = 23, NumWorkgroups = 24, WorkgroupSize = 25,
    WorkgroupId = 26, LocalInvocationId = 27, GlobalInvocationId = 28, LocalInvocationIndex = 29,
    #[requires(Capabilities(&[C::Kernel]))] WorkDim = 30, #[requires(Capabilities(&[C::Kernel]))] GlobalSize = 31,
    #[requires(Capabilities(&[C::Kernel]))] EnqueuedWorkgroupSize = 32,
    #[requires(Capabilities(&[C::Kernel]))] GlobalOffset = 33,
    #[requires(Capabilities(&[C::Kernel]))] GlobalLinearId = 34,
    #[requires(Capabilities(&[C::Kernel, C::GroupNonUniform, C::SubgroupBallotKHR]))] SubgroupSize = 36,
    #[requires(Capabilities(&[C::Kernel]))] SubgroupMaxSize = 37,
    #[requires(Capabilities(&[C::Kernel, C::GroupNonUniform]))] NumSubgroups = 38,
    #[requires(Capabilities(&[C::Kernel]))] NumEnqueuedSubgroups = 39,
    #[requires(Capabilities(&[C::Kernel, C::GroupNonUniform]))] SubgroupId = 40,
    #[requires(Capabilities(&[C::Kernel, C::GroupNonUniform, C::SubgroupBallotKHR]))] SubgroupLocalInvocationId = 41,
    #[requires(Capabilities(&[C::Shader]))] VertexIndex = 42,
    #[requires(Capabilities(&[C::Shader]))] InstanceIndex = 43,
    #[requires(Capabilities(&[C::CoreBuiltinsARM]))] CoreIDARM = 4160,
    #[requires(Capabilities(&[C::CoreBuiltinsARM]))] CoreCountARM = 4161,
    #[requires(Capabilities(&[C::CoreBuiltinsARM]))] CoreMaxIDARM = 4162,
    #[requires(Capabilities(&[C::CoreBuiltinsARM]))] WarpIDARM = 4163,
    #[requires(Capabilities(&[C::CoreBuiltinsARM]))] WarpMaxIDARM = 4164,
    #[requires(Capabilities(&[C::SubgroupBallotKHR, C::GroupNonUniformBallot]))] SubgroupEqMask = 4416,
    #[requires(Capabilities(&[C::SubgroupBallotKHR, C::GroupNonUniformBallot]))] SubgroupGeMask = 4417,
    #[requires(Capabilities(&[C::SubgroupBallotKHR, C::GroupNonUniformBallot]))] SubgroupGtMask = 4418,
    #[requires(Capabilities(&[C::SubgroupBallotKHR, C::GroupNonUniformBallot]))] SubgroupLeMask = 4419,
    #[requires(Capabilities(&[C::SubgroupBallotKHR, C::GroupNonUniformBallot]))] SubgroupLtMask = 4420,
    #[requires(Extensions(&[X::SPV_KHR_shader_draw_parameters]), Capabilities(&[C::DrawParameters]))] BaseVertex = 4424,
    #[requires(Extensions(&[X::SPV_KHR_shader_draw_parameters]), Capabilities(&[C::DrawParameters]))] BaseInstance = 4425,
    #[requires(Extensions(&[X::SPV_KHR_shader_draw_parameters, X::SPV_NV_mesh_shader, X::SPV_EXT_mesh_shader]), Capabilities(&[C::DrawParameters, C::MeshShadingNV, C::MeshShadingEXT]))] DrawIndex = 4426,
    #[requires(Extensions(&[X::SPV_KHR_fragment_shading_rate]), Capabilities(&[C::FragmentShadingRateKHR]))] PrimitiveShadingRateKHR = 4432,
    #[requires(Extensions(&[X::SPV_KHR_device_group]), Capabilities(&[C::DeviceGroup]))] DeviceIndex = 4438,
    #[requires(Extensions(&[X::SPV_KHR_multiview]), Capabilities(&[C::MultiView]))] ViewIndex = 4440,
    #[requires(Extensions(&[X::SPV_KHR_fragment_shading_rate]), Capabilities(&[C::FragmentShadingRateKHR]))] ShadingRateKHR = 4444,
    #[requires(Capabilities(&[C::TileShadingQCOM]))] TileOffsetQCOM = 4492,
    #[requires(Capabilities(&[C::TileShadingQCOM]))] TileDimensionQCOM = 4493,
    #[requires(Capabilities(&[C::TileShadingQCOM]))] TileApronSizeQCOM = 4494,
    #[requires(Extensions(&[X::SPV_AMD_shader_explicit_vertex_parameter]))] BaryCoordNoPerspAMD = 4992,
    #[requires(Extensions(&[X::SPV_AMD_shader_explicit_vertex_parameter]))] BaryCoordNoPerspCentroidAMD = 4993,
    #[requires(Extensions(&[X::SPV_AMD_shader_explicit_vertex_parameter]))] BaryCoordNoPerspSampleAMD = 4994,
    #[requires(Extensions(&[X::SPV_AMD_shader_explicit_vertex_parameter]))] BaryCoordSmoothAMD = 4995,
    #[requires(Extensions(&[X::SPV_AMD_shader_explicit_vertex_parameter]))] BaryCoordSmoothCentroidAMD = 4996,
    #[requires(Extensions(&[X::SPV_AMD_shader_explicit_vertex_parameter]))] BaryCoordSmoothSampleAMD = 4997,
    #[requires(Extensions(&[X::SPV_AMD_shader_explicit_vertex_parameter]))] BaryCoordPullModelAMD = 4998,
    #[requires(Extensions(&[X::SPV_EXT_shader_stencil_export]), Capabilities(&[C::StencilExportEXT]))] FragStencilRefEXT = 5014,
    #[requires(Capabilities(&[C::ShaderEnqueueAMDX]))] RemainingRecursionLevelsAMDX = 5021,
    #[requires(Capabilities(&[C::ShaderEnqueueAMDX]))] ShaderIndexAMDX = 5073,
    #[requires(Capabilities(&[C::DescriptorHeapEXT]))] SamplerHeapEXT = 5122,
    #[requires(Capabilities(&[C::DescriptorHeapEXT]))] ResourceHeapEXT = 5123,
    #[requires(Extensions(&[X::SPV_NV_viewport_array2, X::SPV_NV_mesh_shader]), Capabilities(&[C::ShaderViewportMaskNV, C::MeshShadingNV]))] ViewportMaskNV = 5253,
    #[requires(Extensions(&[X::SPV_NV_stereo_view_rendering]), Capabilities(&[C::ShaderStereoViewNV]))] SecondaryPositionNV = 5257,
    #[requires(Extensions(&[X::SPV_NV_stereo_view_rendering]), Capabilities(&[C::ShaderStereoViewNV]))] SecondaryViewportMaskNV = 5258,
    #[requires(Extensions(&[X::SPV_NVX_multiview_per_view_attributes, X::SPV_NV_mesh_shader]), Capabilities(&[C::PerViewAttributesNV, C::MeshShadingNV]))] PositionPerViewNV = 5261,
    #[requires(Extensions(&[X::SPV_NVX_multiview_per_view_attributes, X::SPV_NV_mesh_shader]), Capabilities(&[C::PerViewAttributesNV, C::MeshShadingNV]))] ViewportMaskPerViewNV = 5262,
    #[requires(Extensions(&[X::SPV_EXT_fragment_fully_covered]), Capabilities(&[C::FragmentFullyCoveredEXT]))] FullyCoveredEXT = 5264,
    #[requires(Extensions(&[X::SPV_NV_mesh_shader]), Capabilities(&[C::MeshShadingNV]))] TaskCountNV = 5274,
    #[requires(Extensions(&[X::SPV_NV_mesh_shader]), Capabilities(&[C::MeshShadingNV]))] PrimitiveCountNV = 5275,
    #[requires(Extensions(&[X::SPV_NV_mesh_shader]), Capabilities(&[C::MeshShadingNV]))] PrimitiveIndicesNV = 5276,
    #[requires(Extensions(&[X::SPV_NV_mesh_shader]), Capabilities(&[C::MeshShadingNV]))] ClipDistancePerViewNV = 5277,
    #[requires(Extensions(&[X::SPV_NV_mesh_shader]), Capabilities(&[C::MeshShadingNV]))] CullDistancePerViewNV = 5278,
    #[requires(Extensions(&[X::SPV_NV_mesh_shader]), Capabilities(&[C::MeshShadingNV]))] LayerPerViewNV = 5279,
    #[requires(Extensions(&[X::SPV_NV_mesh_shader]), Capabilities(&[C::MeshShadingNV]))] MeshViewCountNV = 5280,
    #[requires(Extensions(&[X::SPV_NV_mesh_shader]), Capabilities(&[C::MeshShadingNV]))] MeshViewIndicesNV = 5281,
    #[requires(Extensions(&[X::SPV_NV_fragment_shader_barycentric, X::SPV_KHR_fragment_shader_barycentric]), Capabilities(&[C::FragmentBarycentricKHR]))] BaryCoordKHR = 5286,
    #[requires(Extensions(&[X::SPV_NV_fragment_shader_barycentric, X::SPV_KHR_fragment_shader_barycentric]), Capabilities(&[C::FragmentBarycentricKHR]))] BaryCoordNoPerspKHR = 5287,
    #[requires(Extensions(&[X::SPV_EXT_fragment_invocation_density, X::SPV_NV_shading_rate]), Capabilities(&[C::FragmentDensityEXT]))] FragSizeEXT = 5292,
    #[requires(Extensions(&[X::SPV_EXT_fragment_invocation_density, X::SPV_NV_shading_rate]), Capabilities(&[C::FragmentDensityEXT]))] FragInvocationCountEXT = 5293,
    #[requires(Extensions(&[X::SPV_EXT_mesh_shader]), Capabilities(&[C::MeshShadingEXT]))] PrimitivePointIndicesEXT = 5294,
    #[requires(Extensions(&[X::SPV_EXT_mesh_shader]), Capabilities(&[C::MeshShadingEXT]))] PrimitiveLineIndicesEXT = 5295,
    #[requires(Extensions(&[X::SPV_EXT_mesh_shader]), Capabilities(&[C::MeshShadingEXT]))] PrimitiveTriangleIndicesEXT = 5296,
    #[requires(Extensions(&[X::SPV_EXT_mesh_shader]), Capabilities(&[C::MeshShadingEXT]))] CullPrimitiveEXT = 5299,
    #[requires(Extensions(&[X::SPV_NV_ray_tracing, X::SPV_KHR_ray_tracing]), Capabilities(&[C::RayTracingNV, C::RayTracingKHR]))] LaunchIdKHR = 5319,
    #[requires(Extensions(&[X::SPV_NV_ray_tracing, X::SPV_KHR_ray_tracing]), Capabilities(&[C::RayTracingNV, C::RayTracingKHR]))] LaunchSizeKHR = 5320,
    #[requires(Extensions(&[X::SPV_NV_ray_tracing, X::SPV_KHR_ray_tracing]), Capabilities(&[C::RayTracingNV, C::RayTracingKHR]))] WorldRayOriginKHR = 5321,
    #[requires(Extensions(&[X::SPV_NV_ray_tracing, X::SPV_KHR_ray_tracing]), Capabilities(&[C::RayTracingNV, C::RayTracingKHR]))] WorldRayDirectionKHR = 5322,
    #[requires(Extensions(&[X::SPV_NV_ray_tracing, X::SPV_KHR_ray_tracing]), Capabilities(&[C::RayTracingNV, C::RayTracingKHR]))] ObjectRayOriginKHR = 5323,
    #[requires(Extensions(&[X::SPV_NV_ray_tracing, X::SPV_KHR_ray_tracing]), Capabilities(&[C::RayTracingNV, C::RayTracingKHR]))] ObjectRayDirectionKHR = 5324,
    #[requires(Extensions(&[X::SPV_NV_ray_tracing, X::SPV_KHR_ray_tracing]), Capabilities(&[C::RayTracingNV, C::RayTracingKHR]))] RayTminKHR = 5325,
    #[requires(Extensions(&[X::SPV_NV_ray_tracing, X::SPV_KHR_ray_tracing]), Capabilities(&[C::RayTracingNV, C::RayTracingKHR]))] RayTmaxKHR = 5326,
    #[requires(Extensions(&[X::SPV_NV_ray_tracing, X::SPV_KHR_ray_tracing]), Capabilities(&[C::RayTracingNV, C::RayTracingKHR]))] InstanceCustomIndexKHR = 5327,
    #[requires(Extensions(&[X::SPV_NV_ray_tracing, X::SPV_KHR_ray_tracing]), Capabilities(&[C::RayTracingNV, C::RayTracingKHR]))] ObjectToWorldKHR = 5330,
    #[requires(Extensions(&[X::SPV_NV_ray_tracing, X::SPV_KHR_ray_tracing]), Capabilities(&[C::RayTracingNV, C::RayTracingKHR]))] WorldToObjectKHR = 5331,
    #[requires(Extensions(&[X::SPV_NV_ray_tracing]), Capabilities(&[C::RayTracingNV]))] HitTNV = 5332,
    #[requires(Extensions(&[X::SPV_NV_ray_tracing, X::SPV_KHR_ray_tracing]), Capabilities(&[C::RayTracingNV, C::RayTracingKHR]))] HitKindKHR = 5333,
    #[requires(Extensions(&[X::SPV_NV_ray_tracing_motion_blur]), Capabilities(&[C::RayTracingMotionBlurNV]))] CurrentRayTimeNV = 5334,
    #[requires(Capabilities(&[C::RayTracingPositionFetchKHR]))] HitTriangleVertexPositionsKHR = 5335,
    #[requires(Capabilities(&[C::RayTracingDisplacementMicromapNV]))] HitMicroTriangleVertexPositionsNV = 5337,
    #[requires(Capabilities(&[C::RayTracingDisplacementMicromapNV]))] HitMicroTriangleVertexBarycentricsNV = 5344,
    #[requires(Extensions(&[X::SPV_NV_ray_tracing, X::SPV_KHR_ray_tracing]), Capabilities(&[C::RayTracingNV, C::RayTracingKHR]))] IncomingRayFlagsKHR = 5351,
    #[requires(Extensions(&[X::SPV_KHR_ray_tracing]), Capabilities(&[C::RayTracingKHR]))] RayGeometryIndexKHR = 5352,
    #[requires(Extensions(&[X::SPV_NV_linear_swept_spheres]), Capabilities(&[C::RayTracingSpheresGeometryNV]))] HitIsSphereNV = 5359,
    #[requires(Extensions(&[X::SPV_NV_linear_swept_spheres]), Capabilities(&[C::RayTracingLinearSweptSpheresGeometryNV]))] HitIsLSSNV = 5360,
    #[requires(Extensions(&[X::SPV_NV_linear_swept_spheres]), Capabilities(&[C::RayTracingSpheresGeometryNV]))] HitSpherePositionNV = 5361,
    #[requires(Extensions(&[X::SPV_NV_shader_sm_builtins]), Capabilities(&[C::ShaderSMBuiltinsNV]))] WarpsPerSMNV = 5374,
    #[requires(Extensions(&[X::SPV_NV_shader_sm_builtins]), Capabilities(&[C::ShaderSMBuiltinsNV]))] SMCountNV = 5375,
    #[requires(Extensions(&[X::SPV_NV_shader_sm_builtins]), Capabilities(&[C::ShaderSMBuiltinsNV]))] WarpIDNV = 5376,
    #[requires(Extensions(&[X::SPV_NV_shader_sm_builtins]), Capabilities(&[C::ShaderSMBuiltinsNV]))] SMIDNV = 5377,
    #[requires(Extensions(&[X::SPV_NV_linear_swept_spheres]), Capabilities(&[C::RayTracingLinearSweptSpheresGeometryNV]))] HitLSSPositionsNV = 5396,
    #[requires(Capabilities(&[C::RayTracingDisplacementMicromapNV]))] HitKindFrontFacingMicroTriangleNV = 5405,
    #[requires(Capabilities(&[C::RayTracingDisplacementMicromapNV]))] HitKindBackFacingMicroTriangleNV = 5406,
    #[requires(Extensions(&[X::SPV_NV_linear_swept_spheres]), Capabilities(&[C::RayTracingSpheresGeometryNV]))] HitSphereRadiusNV = 5420,
    #[requires(Extensions(&[X::SPV_NV_linear_swept_spheres]), Capabilities(&[C::RayTracingLinearSweptSpheresGeometryNV]))] HitLSSRadiiNV = 5421,
    #[requires(Extensions(&[X::SPV_NV_cluster_acceleration_structure]), Capabilities(&[C::RayTracingClusterAccelerationStructureNV]))] ClusterIDNV = 5436,
    #[requires(Extensions(&[X::SPV_KHR_ray_cull_mask]), Capabilities(&[C::RayCullMaskKHR]))] CullMaskKHR = 6021,
}

/// A feature that a module can declare.
#[enum_def(dialect = Spirv, name = "capability", verbatim)]
#[non_exhaustive]
pub enum Capability {
    Matrix = 0, #[requires(Implies(&[C::Matrix]))] Shader = 1, #[requires(Implies(&[C::Shader]))] Geometry = 2,
    #[requires(Implies(&[C::Shader]))] Tessellation = 3, Addresses = 4, Linkage = 5, Kernel = 6,
    #[requires(Implies(&[C::Kernel]))] Vector16 = 7, #[requires(Implies(&[C::Kernel]))] Float16Buffer = 8, Float16 = 9,
    Float64 = 10, Int64 = 11, #[requires(Implies(&[C::Int64]))] Int64Atomics = 12,
    #[requires(Implies(&[C::Kernel]))] ImageBasic = 13, #[requires(Implies(&[C::ImageBasic]))] ImageReadWrite = 14,
    #[requires(Implies(&[C::ImageBasic]))] ImageMipmap = 15, #[requires(Implies(&[C::Kernel]))] Pipes = 17, Groups = 18,
    #[requires(Implies(&[C::Kernel]))] DeviceEnqueue = 19, #[requires(Implies(&[C::Kernel]))] LiteralSampler = 20,
    #[requires(Implies(&[C::Shader]))] AtomicStorage = 21, Int16 = 22,
    #[requires(Implies(&[C::Tessellation]))] TessellationPointSize = 23,
    #[requires(Implies(&[C::Geometry]))] GeometryPointSize = 24,
    #[requires(Implies(&[C::Shader]))] ImageGatherExtended = 25,
    #[requires(Implies(&[C::Shader]))] StorageImageMultisample = 27,
    #[requires(Implies(&[C::Shader]))] UniformBufferArrayDynamicIndexing = 28,
    #[requires(Implies(&[C::Shader]))] SampledImageArrayDynamicIndexing = 29,
    #[requires(Implies(&[C::Shader]))] StorageBufferArrayDynamicIndexing = 30,
    #[requires(Implies(&[C::Shader]))] StorageImageArrayDynamicIndexing = 31,
    #[requires(Implies(&[C::Shader]))] ClipDistance = 32, #[requires(Implies(&[C::Shader]))] CullDistance = 33,
    #[requires(Implies(&[C::SampledCubeArray]))] ImageCubeArray = 34,
    #[requires(Implies(&[C::Shader]))] SampleRateShading = 35, #[requires(Implies(&[C::SampledRect]))] ImageRect = 36,
    #[requires(Implies(&[C::Shader]))] SampledRect = 37, #[requires(Implies(&[C::Addresses]))] GenericPointer = 38,
    Int8 = 39, #[requires(Implies(&[C::Shader]))] InputAttachment = 40,
    #[requires(Implies(&[C::Shader]))] SparseResidency = 41, #[requires(Implies(&[C::Shader]))] MinLod = 42,
    Sampled1D = 43, #[requires(Implies(&[C::Sampled1D]))] Image1D = 44,
    #[requires(Implies(&[C::Shader]))] SampledCubeArray = 45, SampledBuffer = 46,
    #[requires(Implies(&[C::SampledBuffer]))] ImageBuffer = 47, #[requires(Implies(&[C::Shader]))] ImageMSArray = 48,
    #[requires(Implies(&[C::Shader]))] StorageImageExtendedFormats = 49,
    #[requires(Implies(&[C::Shader]))] ImageQuery = 50, #[requires(Implies(&[C::Shader]))] DerivativeControl = 51,
    #[requires(Implies(&[C::Shader]))] InterpolationFunction = 52,
    #[requires(Implies(&[C::Shader]))] TransformFeedback = 53,
    #[requires(Implies(&[C::Geometry]))] GeometryStreams = 54,
    #[requires(Implies(&[C::Shader]))] StorageImageReadWithoutFormat = 55,
    #[requires(Implies(&[C::Shader]))] StorageImageWriteWithoutFormat = 56,
    #[requires(Implies(&[C::Geometry]))] MultiViewport = 57,
    #[requires(MinVersion(V::V1_1), Implies(&[C::DeviceEnqueue]))] SubgroupDispatch = 58,
    #[requires(MinVersion(V::V1_1), Implies(&[C::Kernel]))] NamedBarrier = 59,
    #[requires(MinVersion(V::V1_1), Implies(&[C::Pipes]))] PipeStorage = 60,
    #[requires(MinVersion(V::V1_3))] GroupNonUniform = 61,
    #[requires(MinVersion(V::V1_3), Implies(&[C::GroupNonUniform]))] GroupNonUniformVote = 62,
    #[requires(MinVersion(V::V1_3), Implies(&[C::GroupNonUniform]))] GroupNonUniformArithmetic = 63,
    #[requires(MinVersion(V::V1_3), Implies(&[C::GroupNonUniform]))] GroupNonUniformBallot = 64,
    #[requires(MinVersion(V::V1_3), Implies(&[C::GroupNonUniform]))] GroupNonUniformShuffle = 65,
    #[requires(MinVersion(V::V1_3), Implies(&[C::GroupNonUniform]))] GroupNonUniformShuffleRelative = 66,
    #[requires(MinVersion(V::V1_3), Implies(&[C::GroupNonUniform]))] GroupNonUniformClustered = 67,
    #[requires(MinVersion(V::V1_3), Implies(&[C::GroupNonUniform]))] GroupNonUniformQuad = 68,
    #[requires(MinVersion(V::V1_5))] ShaderLayer = 69, #[requires(MinVersion(V::V1_5))] ShaderViewportIndex = 70,
    #[requires(MinVersion(V::V1_6))] UniformDecoration = 71,
    #[requires(Extensions(&[X::SPV_ARM_core_builtins]))] CoreBuiltinsARM = 4165,
    #[requires(Extensions(&[X::SPV_EXT_shader_tile_image]))] TileImageColorReadAccessEXT = 4166,
    #[requires(Extensions(&[X::SPV_EXT_shader_tile_image]))] TileImageDepthReadAccessEXT = 4167,
    #[requires(Extensions(&[X::SPV_EXT_shader_tile_image]))] TileImageStencilReadAccessEXT = 4168,
    #[requires(Extensions(&[X::SPV_ARM_tensors]))] TensorsARM = 4174,
    #[requires(Extensions(&[X::SPV_ARM_tensors]))] StorageTensorArrayDynamicIndexingEXT = 4175,
    #[requires(Extensions(&[X::SPV_ARM_tensors]))] StorageTensorArrayNonUniformIndexingEXT = 4176,
    #[requires(Extensions(&[X::SPV_ARM_graph]))] GraphARM = 4191,
    #[requires(Extensions(&[X::SPV_ARM_cooperative_matrix_layouts]))] CooperativeMatrixLayoutsARM = 4201,
    #[requires(Extensions(&[X::SPV_EXT_float8]))] Float8EXT = 4212,
    #[requires(Extensions(&[X::SPV_EXT_float8]), Implies(&[C::Float8EXT, C::CooperativeMatrixKHR]))] Float8CooperativeMatrixEXT = 4213,
    #[requires(Extensions(&[X::SPV_KHR_fragment_shading_rate]), Implies(&[C::Shader]))] FragmentShadingRateKHR = 4422,
    #[requires(Extensions(&[X::SPV_KHR_shader_ballot]))] SubgroupBallotKHR = 4423,
    #[requires(Extensions(&[X::SPV_KHR_shader_draw_parameters]), Implies(&[C::Shader]))] DrawParameters = 4427,
    #[requires(Extensions(&[X::SPV_KHR_workgroup_memory_explicit_layout]), Implies(&[C::Shader]))] WorkgroupMemoryExplicitLayoutKHR = 4428,
    #[requires(Extensions(&[X::SPV_KHR_workgroup_memory_explicit_layout]), Implies(&[C::WorkgroupMemoryExplicitLayoutKHR]))] WorkgroupMemoryExplicitLayout8BitAccessKHR = 4429,
    #[requires(Extensions(&[X::SPV_KHR_workgroup_memory_explicit_layout]), Implies(&[C::WorkgroupMemoryExplicitLayoutKHR]))] WorkgroupMemoryExplicitLayout16BitAccessKHR = 4430,
    #[requires(Extensions(&[X::SPV_KHR_subgroup_vote]))] SubgroupVoteKHR = 4431,
    #[requires(Extensions(&[X::SPV_KHR_16bit_storage]))] StorageBuffer16BitAccess = 4433,
    #[requires(Extensions(&[X::SPV_KHR_16bit_storage]), Implies(&[C::StorageBuffer16BitAccess]))] StorageUniform16 = 4434,
    #[requires(Extensions(&[X::SPV_KHR_16bit_storage]))] StoragePushConstant16 = 4435,
    #[requires(Extensions(&[X::SPV_KHR_16bit_storage]))] StorageInputOutput16 = 4436,
    #[requires(Extensions(&[X::SPV_KHR_device_group]))] DeviceGroup = 4437,
    #[requires(Extensions(&[X::SPV_KHR_multiview]), Implies(&[C::Shader]))] MultiView = 4439,
    #[requires(Extensions(&[X::SPV_KHR_variable_pointers]), Implies(&[C::Shader]))] VariablePointersStorageBuffer = 4441,
    #[requires(Extensions(&[X::SPV_KHR_variable_pointers]), Implies(&[C::VariablePointersStorageBuffer]))] VariablePointers = 4442,
    #[requires(Extensions(&[X::SPV_KHR_shader_atomic_counter_ops]), Implies(&[C::AtomicStorage]))] AtomicStorageOps = 4445,
    #[requires(Extensions(&[X::SPV_KHR_post_depth_coverage]))] SampleMaskPostDepthCoverage = 4447,
    #[requires(Extensions(&[X::SPV_KHR_8bit_storage]))] StorageBuffer8BitAccess = 4448,
    #[requires(Extensions(&[X::SPV_KHR_8bit_storage]), Implies(&[C::StorageBuffer8BitAccess]))] UniformAndStorageBuffer8BitAccess = 4449,
    #[requires(Extensions(&[X::SPV_KHR_8bit_storage]))] StoragePushConstant8 = 4450,
    #[requires(Extensions(&[X::SPV_KHR_float_controls]))] DenormPreserve = 4464,
    #[requires(Extensions(&[X::SPV_KHR_float_controls]))] DenormFlushToZero = 4465,
    #[requires(Extensions(&[X::SPV_KHR_float_controls]))] SignedZeroInfNanPreserve = 4466,
    #[requires(Extensions(&[X::SPV_KHR_float_controls]))] RoundingModeRTE = 4467,
    #[requires(Extensions(&[X::SPV_KHR_float_controls]))] RoundingModeRTZ = 4468,
    #[requires(Extensions(&[X::SPV_KHR_ray_query]), Implies(&[C::Shader]))] RayQueryProvisionalKHR = 4471,
    #[requires(Extensions(&[X::SPV_KHR_ray_query]), Implies(&[C::Shader]))] RayQueryKHR = 4472,
    #[requires(Extensions(&[X::SPV_KHR_untyped_pointers]))] UntypedPointersKHR = 4473,
    #[requires(Extensions(&[X::SPV_KHR_ray_query, X::SPV_KHR_ray_tracing]), Implies(&[C::RayQueryKHR, C::RayTracingKHR]))] RayTraversalPrimitiveCullingKHR = 4478,
    #[requires(Extensions(&[X::SPV_KHR_ray_tracing]), Implies(&[C::Shader]))] RayTracingKHR = 4479,
    #[requires(Extensions(&[X::SPV_QCOM_image_processing]))] TextureSampleWeightedQCOM = 4484,
    #[requires(Extensions(&[X::SPV_QCOM_image_processing]))] TextureBoxFilterQCOM = 4485,
    #[requires(Extensions(&[X::SPV_QCOM_image_processing]))] TextureBlockMatchQCOM = 4486,
    #[requires(Extensions(&[X::SPV_QCOM_tile_shading]), Implies(&[C::Shader]))] TileShadingQCOM = 4495,
    #[requires(Extensions(&[X::SPV_QCOM_cooperative_matrix_conversion]), Implies(&[C::CooperativeMatrixKHR]))] CooperativeMatrixConversionQCOM = 4496,
    #[requires(Extensions(&[X::SPV_QCOM_image_processing2]))] TextureBlockMatch2QCOM = 4498,
    #[requires(Extensions(&[X::SPV_AMD_gpu_shader_half_float_fetch]), Implies(&[C::Shader]))] Float16ImageAMD = 5008,
    #[requires(Extensions(&[X::SPV_AMD_texture_gather_bias_lod]), Implies(&[C::Shader]))] ImageGatherBiasLodAMD = 5009,
    #[requires(Extensions(&[X::SPV_AMD_shader_fragment_mask]), Implies(&[C::Shader]))] FragmentMaskAMD = 5010,
    #[requires(Extensions(&[X::SPV_EXT_shader_stencil_export]), Implies(&[C::Shader]))] StencilExportEXT = 5013,
    #[requires(Extensions(&[X::SPV_AMD_shader_image_load_store_lod]), Implies(&[C::Shader]))] ImageReadWriteLodAMD = 5015,
    #[requires(Extensions(&[X::SPV_EXT_shader_image_int64]), Implies(&[C::Shader]))] Int64ImageEXT = 5016,
    #[requires(Extensions(&[X::SPV_KHR_shader_clock]))] ShaderClockKHR = 5055,
    #[requires(Extensions(&[X::SPV_AMDX_shader_enqueue]), Implies(&[C::Shader]))] ShaderEnqueueAMDX = 5067,
    #[requires(Extensions(&[X::SPV_KHR_quad_control]))] QuadControlKHR = 5087,
    #[requires(Extensions(&[X::SPV_INTEL_int4]))] Int4TypeINTEL = 5112,
    #[requires(Extensions(&[X::SPV_INTEL_int4]), Implies(&[C::Int4TypeINTEL, C::CooperativeMatrixKHR]))] Int4CooperativeMatrixINTEL = 5114,
    #[requires(Extensions(&[X::SPV_KHR_bfloat16]))] BFloat16TypeKHR = 5116,
    #[requires(Extensions(&[X::SPV_KHR_bfloat16]), Implies(&[C::BFloat16TypeKHR]))] BFloat16DotProductKHR = 5117,
    #[requires(Extensions(&[X::SPV_KHR_bfloat16]), Implies(&[C::BFloat16TypeKHR, C::CooperativeMatrixKHR]))] BFloat16CooperativeMatrixKHR = 5118,
    #[requires(Extensions(&[X::SPV_KHR_abort]))] AbortKHR = 5120,
    #[requires(Extensions(&[X::SPV_EXT_descriptor_heap]), Implies(&[C::UntypedPointersKHR]))] DescriptorHeapEXT = 5128,
    #[requires(Extensions(&[X::SPV_KHR_constant_data]))] ConstantDataKHR = 5146,
    #[requires(Extensions(&[X::SPV_KHR_poison_freeze]))] PoisonFreezeKHR = 5156,
    #[requires(Extensions(&[X::SPV_NV_sample_mask_override_coverage]), Implies(&[C::SampleRateShading]))] SampleMaskOverrideCoverageNV = 5249,
    #[requires(Extensions(&[X::SPV_NV_geometry_shader_passthrough]), Implies(&[C::Geometry]))] GeometryShaderPassthroughNV = 5251,
    #[requires(Extensions(&[X::SPV_EXT_shader_viewport_index_layer, X::SPV_NV_viewport_array2]), Implies(&[C::MultiViewport]))] ShaderViewportIndexLayerEXT = 5254,
    #[requires(Extensions(&[X::SPV_NV_viewport_array2]), Implies(&[C::ShaderViewportIndexLayerEXT]))] ShaderViewportMaskNV = 5255,
    #[requires(Extensions(&[X::SPV_NV_stereo_view_rendering]), Implies(&[C::ShaderViewportMaskNV]))] ShaderStereoViewNV = 5259,
    #[requires(Extensions(&[X::SPV_NVX_multiview_per_view_attributes]), Implies(&[C::MultiView]))] PerViewAttributesNV = 5260,
    #[requires(Extensions(&[X::SPV_EXT_fragment_fully_covered]), Implies(&[C::Shader]))] FragmentFullyCoveredEXT = 5265,
    #[requires(Extensions(&[X::SPV_NV_mesh_shader]), Implies(&[C::Shader]))] MeshShadingNV = 5266,
    #[requires(Extensions(&[X::SPV_NV_shader_image_footprint]))] ImageFootprintNV = 5282,
    #[requires(Extensions(&[X::SPV_EXT_mesh_shader]), Implies(&[C::Shader]))] MeshShadingEXT = 5283,
    #[requires(Extensions(&[X::SPV_NV_fragment_shader_barycentric, X::SPV_KHR_fragment_shader_barycentric]))] FragmentBarycentricKHR = 5284,
    #[requires(Extensions(&[X::SPV_NV_compute_shader_derivatives, X::SPV_KHR_compute_shader_derivatives]), Implies(&[C::Shader]))] ComputeDerivativeGroupQuadsNV = 5288,
    #[requires(Extensions(&[X::SPV_EXT_fragment_invocation_density, X::SPV_NV_shading_rate]), Implies(&[C::Shader]))] FragmentDensityEXT = 5291,
    #[requires(Extensions(&[X::SPV_NV_shader_subgroup_partitioned, X::SPV_EXT_shader_subgroup_partitioned]))] GroupNonUniformPartitionedNV = 5297,
    #[requires(Extensions(&[X::SPV_EXT_descriptor_indexing]), Implies(&[C::Shader]))] ShaderNonUniform = 5301,
    #[requires(Extensions(&[X::SPV_EXT_descriptor_indexing]), Implies(&[C::Shader]))] RuntimeDescriptorArray = 5302,
    #[requires(Extensions(&[X::SPV_EXT_descriptor_indexing]), Implies(&[C::InputAttachment]))] InputAttachmentArrayDynamicIndexing = 5303,
    #[requires(Extensions(&[X::SPV_EXT_descriptor_indexing]), Implies(&[C::SampledBuffer]))] UniformTexelBufferArrayDynamicIndexing = 5304,
    #[requires(Extensions(&[X::SPV_EXT_descriptor_indexing]), Implies(&[C::ImageBuffer]))] StorageTexelBufferArrayDynamicIndexing = 5305,
    #[requires(Extensions(&[X::SPV_EXT_descriptor_indexing]), Implies(&[C::ShaderNonUniform]))] UniformBufferArrayNonUniformIndexing = 5306,
    #[requires(Extensions(&[X::SPV_EXT_descriptor_indexing]), Implies(&[C::ShaderNonUniform]))] SampledImageArrayNonUniformIndexing = 5307,
    #[requires(Extensions(&[X::SPV_EXT_descriptor_indexing]), Implies(&[C::ShaderNonUniform]))] StorageBufferArrayNonUniformIndexing = 5308,
    #[requires(Extensions(&[X::SPV_EXT_descriptor_indexing]), Implies(&[C::ShaderNonUniform]))] StorageImageArrayNonUniformIndexing = 5309,
    #[requires(Extensions(&[X::SPV_EXT_descriptor_indexing]), Implies(&[C::InputAttachment, C::ShaderNonUniform]))] InputAttachmentArrayNonUniformIndexing = 5310,
    #[requires(Extensions(&[X::SPV_EXT_descriptor_indexing]), Implies(&[C::SampledBuffer, C::ShaderNonUniform]))] UniformTexelBufferArrayNonUniformIndexing = 5311,
    #[requires(Extensions(&[X::SPV_EXT_descriptor_indexing]), Implies(&[C::ImageBuffer, C::ShaderNonUniform]))] StorageTexelBufferArrayNonUniformIndexing = 5312,
    #[requires(Extensions(&[X::SPV_KHR_ray_tracing_position_fetch]), Implies(&[C::Shader]))] RayTracingPositionFetchKHR = 5336,
    #[requires(Extensions(&[X::SPV_NV_ray_tracing]), Implies(&[C::Shader]))] RayTracingNV = 5340,
    #[requires(Extensions(&[X::SPV_NV_ray_tracing_motion_blur]), Implies(&[C::Shader]))] RayTracingMotionBlurNV = 5341,
    #[requires(Extensions(&[X::SPV_KHR_vulkan_memory_model]))] VulkanMemoryModel = 5345,
    #[requires(Extensions(&[X::SPV_KHR_vulkan_memory_model]))] VulkanMemoryModelDeviceScope = 5346,
    #[requires(Extensions(&[X::SPV_EXT_physical_storage_buffer, X::SPV_KHR_physical_storage_buffer]), Implies(&[C::Shader]))] PhysicalStorageBufferAddresses = 5347,
    #[requires(Extensions(&[X::SPV_NV_compute_shader_derivatives, X::SPV_KHR_compute_shader_derivatives]), Implies(&[C::Shader]))] ComputeDerivativeGroupLinearNV = 5350,
    #[requires(Extensions(&[X::SPV_KHR_ray_tracing]), Implies(&[C::Shader]))] RayTracingProvisionalKHR = 5353,
    #[requires(Extensions(&[X::SPV_NV_cooperative_matrix]), Implies(&[C::Shader]))] CooperativeMatrixNV = 5357,
    #[requires(Extensions(&[X::SPV_EXT_fragment_shader_interlock]), Implies(&[C::Shader]))] FragmentShaderSampleInterlockEXT = 5363,
    #[requires(Extensions(&[X::SPV_EXT_fragment_shader_interlock]), Implies(&[C::Shader]))] FragmentShaderShadingRateInterlockEXT = 5372,
    #[requires(Extensions(&[X::SPV_NV_shader_sm_builtins]), Implies(&[C::Shader]))] ShaderSMBuiltinsNV = 5373,
    #[requires(Extensions(&[X::SPV_EXT_fragment_shader_interlock]), Implies(&[C::Shader]))] FragmentShaderPixelInterlockEXT = 5378,
    #[requires(Extensions(&[X::SPV_EXT_demote_to_helper_invocation]), Implies(&[C::Shader]))] DemoteToHelperInvocation = 5379,
    #[requires(Extensions(&[X::SPV_NV_displacement_micromap]), Implies(&[C::Shader]))] DisplacementMicromapNV = 5380,
    #[requires(Extensions(&[X::SPV_EXT_opacity_micromap]), Implies(&[C::Shader]))] RayTracingOpacityMicromapEXT = 5381,
    #[requires(Extensions(&[X::SPV_NV_shader_invocation_reorder]), Implies(&[C::RayTracingKHR]))] ShaderInvocationReorderNV = 5383,
    #[requires(Extensions(&[X::SPV_EXT_shader_invocation_reorder]), Implies(&[C::RayTracingKHR]))] ShaderInvocationReorderEXT = 5388,
    #[requires(Extensions(&[X::SPV_NV_bindless_texture]))] BindlessTextureNV = 5390,
    #[requires(Extensions(&[X::SPV_KHR_ray_tracing_position_fetch]), Implies(&[C::Shader]))] RayQueryPositionFetchKHR = 5391,
    #[requires(Extensions(&[X::SPV_NV_cooperative_vector]))] CooperativeVectorNV = 5394,
    #[requires(Extensions(&[X::SPV_NV_shader_atomic_fp16_vector]))] AtomicFloat16VectorNV = 5404,
    #[requires(Extensions(&[X::SPV_NV_displacement_micromap]), Implies(&[C::RayTracingKHR]))] RayTracingDisplacementMicromapNV = 5409,
    #[requires(Extensions(&[X::SPV_NV_raw_access_chains]))] RawAccessChainsNV = 5414,
    #[requires(Extensions(&[X::SPV_NV_linear_swept_spheres]))] RayTracingSpheresGeometryNV = 5418,
    #[requires(Extensions(&[X::SPV_NV_linear_swept_spheres]))] RayTracingLinearSweptSpheresGeometryNV = 5419,
    #[requires(Extensions(&[X::SPV_NV_push_constant_bank]), Implies(&[C::Shader]))] PushConstantBanksNV = 5423,
    #[requires(Extensions(&[X::SPV_EXT_long_vector]))] LongVectorEXT = 5425,
    #[requires(Extensions(&[X::SPV_EXT_shader_64bit_indexing]))] Shader64BitIndexingEXT = 5426,
    #[requires(Extensions(&[X::SPV_NV_cooperative_matrix2]))] CooperativeMatrixReductionsNV = 5430,
    #[requires(Extensions(&[X::SPV_NV_cooperative_matrix2]))] CooperativeMatrixConversionsNV = 5431,
    #[requires(Extensions(&[X::SPV_NV_cooperative_matrix2]))] CooperativeMatrixPerElementOperationsNV = 5432,
    #[requires(Extensions(&[X::SPV_NV_cooperative_matrix2]))] CooperativeMatrixTensorAddressingNV = 5433,
    #[requires(Extensions(&[X::SPV_NV_cooperative_matrix2]))] CooperativeMatrixBlockLoadsNV = 5434,
    #[requires(Extensions(&[X::SPV_NV_cooperative_vector]))] CooperativeVectorTrainingNV = 5435,
    #[requires(Extensions(&[X::SPV_NV_cluster_acceleration_structure]), Implies(&[C::RayTracingKHR]))] RayTracingClusterAccelerationStructureNV = 5437,
    #[requires(Extensions(&[X::SPV_NV_tensor_addressing]))] TensorAddressingNV = 5439,
    #[requires(Extensions(&[X::SPV_INTEL_subgroups]))] SubgroupShuffleINTEL = 5568,
    #[requires(Extensions(&[X::SPV_INTEL_subgroups]))] SubgroupBufferBlockIOINTEL = 5569,
    #[requires(Extensions(&[X::SPV_INTEL_subgroups]))] SubgroupImageBlockIOINTEL = 5570,
    #[requires(Extensions(&[X::SPV_INTEL_media_block_io]))] SubgroupImageMediaBlockIOINTEL = 5579,
    #[requires(Extensions(&[X::SPV_INTEL_float_controls2]))] RoundToInfinityINTEL = 5582,
    #[requires(Extensions(&[X::SPV_INTEL_float_controls2]))] FloatingPointModeINTEL = 5583,
    #[requires(Extensions(&[X::SPV_INTEL_shader_integer_functions2]))] IntegerFunctions2INTEL = 5584,
    #[requires(Extensions(&[X::SPV_INTEL_function_pointers]))] FunctionPointersINTEL = 5603,
    #[requires(Extensions(&[X::SPV_INTEL_function_pointers]))] IndirectReferencesINTEL = 5604,
    #[requires(Extensions(&[X::SPV_INTEL_inline_assembly]))] AsmINTEL = 5606,
    #[requires(Extensions(&[X::SPV_EXT_shader_atomic_float_min_max]))] AtomicFloat32MinMaxEXT = 5612,
    #[requires(Extensions(&[X::SPV_EXT_shader_atomic_float_min_max]))] AtomicFloat64MinMaxEXT = 5613,
    #[requires(Extensions(&[X::SPV_EXT_shader_atomic_float_min_max]))] AtomicFloat16MinMaxEXT = 5616,
    #[requires(Extensions(&[X::SPV_INTEL_vector_compute]), Implies(&[C::VectorAnyINTEL]))] VectorComputeINTEL = 5617,
    #[requires(Extensions(&[X::SPV_INTEL_vector_compute]))] VectorAnyINTEL = 5619,
    #[requires(Extensions(&[X::SPV_KHR_expect_assume]))] ExpectAssumeKHR = 5629,
    #[requires(Extensions(&[X::SPV_INTEL_device_side_avc_motion_estimation]))] SubgroupAvcMotionEstimationINTEL = 5696,
    #[requires(Extensions(&[X::SPV_INTEL_device_side_avc_motion_estimation]))] SubgroupAvcMotionEstimationIntraINTEL = 5697,
    #[requires(Extensions(&[X::SPV_INTEL_device_side_avc_motion_estimation]))] SubgroupAvcMotionEstimationChromaINTEL = 5698,
    #[requires(Extensions(&[X::SPV_INTEL_variable_length_array]))] VariableLengthArrayINTEL = 5817,
    #[requires(Extensions(&[X::SPV_INTEL_float_controls2]))] FunctionFloatControlINTEL = 5821,
    #[requires(Extensions(&[X::SPV_ALTERA_fpga_memory_attributes, X::SPV_INTEL_fpga_memory_attributes]))] FPGAMemoryAttributesINTEL = 5824,
    #[requires(Extensions(&[X::SPV_INTEL_fp_fast_math_mode]), Implies(&[C::Kernel]))] FPFastMathModeINTEL = 5837,
    #[requires(Extensions(&[X::SPV_ALTERA_arbitrary_precision_integers, X::SPV_INTEL_arbitrary_precision_integers]))] ArbitraryPrecisionIntegersINTEL = 5844,
    #[requires(Extensions(&[X::SPV_ALTERA_arbitrary_precision_floating_point, X::SPV_INTEL_arbitrary_precision_floating_point]))] ArbitraryPrecisionFloatingPointINTEL = 5845,
    #[requires(Extensions(&[X::SPV_INTEL_unstructured_loop_controls]))] UnstructuredLoopControlsINTEL = 5886,
    #[requires(Extensions(&[X::SPV_ALTERA_fpga_loop_controls, X::SPV_INTEL_fpga_loop_controls]))] FPGALoopControlsINTEL = 5888,
    #[requires(Extensions(&[X::SPV_INTEL_kernel_attributes]))] KernelAttributesINTEL = 5892,
    #[requires(Extensions(&[X::SPV_INTEL_kernel_attributes]))] FPGAKernelAttributesINTEL = 5897,
    #[requires(Extensions(&[X::SPV_ALTERA_fpga_memory_accesses, X::SPV_INTEL_fpga_memory_accesses]))] FPGAMemoryAccessesINTEL = 5898,
    #[requires(Extensions(&[X::SPV_ALTERA_fpga_cluster_attributes, X::SPV_INTEL_fpga_cluster_attributes]))] FPGAClusterAttributesINTEL = 5904,
    #[requires(Extensions(&[X::SPV_ALTERA_loop_fuse, X::SPV_INTEL_loop_fuse]))] LoopFuseINTEL = 5906,
    #[requires(Extensions(&[X::SPV_ALTERA_fpga_dsp_control, X::SPV_INTEL_fpga_dsp_control]))] FPGADSPControlINTEL = 5908,
    #[requires(Extensions(&[X::SPV_INTEL_memory_access_aliasing]))] MemoryAccessAliasingINTEL = 5910,
    #[requires(Extensions(&[X::SPV_ALTERA_fpga_invocation_pipelining_attributes, X::SPV_INTEL_fpga_invocation_pipelining_attributes]))] FPGAInvocationPipeliningAttributesINTEL = 5916,
    #[requires(Extensions(&[X::SPV_ALTERA_fpga_buffer_location, X::SPV_INTEL_fpga_buffer_location]))] FPGABufferLocationINTEL = 5920,
    #[requires(Extensions(&[X::SPV_ALTERA_arbitrary_precision_fixed_point, X::SPV_INTEL_arbitrary_precision_fixed_point]))] ArbitraryPrecisionFixedPointINTEL = 5922,
    #[requires(Extensions(&[X::SPV_ALTERA_usm_storage_classes, X::SPV_INTEL_usm_storage_classes]))] USMStorageClassesINTEL = 5935,
    #[requires(Extensions(&[X::SPV_ALTERA_runtime_aligned, X::SPV_INTEL_runtime_aligned]))] RuntimeAlignedAttributeINTEL = 5939,
    #[requires(Extensions(&[X::SPV_ALTERA_io_pipes, X::SPV_INTEL_io_pipes]))] IOPipesINTEL = 5943,
    #[requires(Extensions(&[X::SPV_ALTERA_blocking_pipes, X::SPV_INTEL_blocking_pipes]))] BlockingPipesALTERA = 5945,
    #[requires(Extensions(&[X::SPV_ALTERA_fpga_reg, X::SPV_INTEL_fpga_reg]))] FPGARegINTEL = 5948,
    #[requires(Extensions(&[X::SPV_KHR_integer_dot_product]))] DotProductInputAll = 6016,
    #[requires(Extensions(&[X::SPV_KHR_integer_dot_product]), Implies(&[C::Int8]))] DotProductInput4x8Bit = 6017,
    #[requires(Extensions(&[X::SPV_KHR_integer_dot_product]))] DotProductInput4x8BitPacked = 6018,
    #[requires(Extensions(&[X::SPV_KHR_integer_dot_product]))] DotProduct = 6019,
    #[requires(Extensions(&[X::SPV_KHR_ray_cull_mask]))] RayCullMaskKHR = 6020,
    #[requires(Extensions(&[X::SPV_KHR_cooperative_matrix]))] CooperativeMatrixKHR = 6022,
    #[requires(Extensions(&[X::SPV_EXT_replicated_composites]))] ReplicatedCompositesEXT = 6024,
    #[requires(Extensions(&[X::SPV_KHR_bit_instructions]))] BitInstructions = 6025,
    #[requires(Extensions(&[X::SPV_KHR_subgroup_rotate]), Implies(&[C::GroupNonUniform]))] GroupNonUniformRotateKHR = 6026,
    #[requires(Extensions(&[X::SPV_KHR_float_controls2]))] FloatControls2 = 6029,
    #[requires(Extensions(&[X::SPV_KHR_fma]))] FMAKHR = 6030,
    #[requires(Extensions(&[X::SPV_EXT_shader_atomic_float_add]))] AtomicFloat32AddEXT = 6033,
    #[requires(Extensions(&[X::SPV_EXT_shader_atomic_float_add]))] AtomicFloat64AddEXT = 6034,
    #[requires(Extensions(&[X::SPV_INTEL_long_composites]))] LongConstantCompositeINTEL = 6089,
    #[requires(Extensions(&[X::SPV_EXT_optnone, X::SPV_INTEL_optnone]))] OptNoneINTEL = 6094,
    #[requires(Extensions(&[X::SPV_EXT_shader_atomic_float16_add]))] AtomicFloat16AddEXT = 6095,
    #[requires(Extensions(&[X::SPV_INTEL_debug_module]))] DebugInfoModuleINTEL = 6114,
    #[requires(Extensions(&[X::SPV_INTEL_bfloat16_conversion]))] Bfloat16ConversionINTEL = 6115,
    #[requires(Extensions(&[X::SPV_INTEL_split_barrier]))] SplitBarrierINTEL = 6141,
    #[requires(Extensions(&[X::SPV_EXT_arithmetic_fence]))] ArithmeticFenceEXT = 6144,
    #[requires(Extensions(&[X::SPV_ALTERA_fpga_cluster_attributes, X::SPV_INTEL_fpga_cluster_attributes]), Implies(&[C::FPGAClusterAttributesINTEL]))] FPGAClusterAttributesV2INTEL = 6150,
    #[requires(Extensions(&[X::SPV_INTEL_kernel_attributes]), Implies(&[C::FPGAKernelAttributesINTEL]))] FPGAKernelAttributesv2INTEL = 6161,
    #[requires(Extensions(&[X::SPV_ALTERA_task_sequence, X::SPV_INTEL_task_sequence]))] TaskSequenceINTEL = 6162,
    #[requires(Extensions(&[X::SPV_INTEL_fp_max_error]))] FPMaxErrorINTEL = 6169,
    #[requires(Extensions(&[X::SPV_ALTERA_fpga_latency_control, X::SPV_INTEL_fpga_latency_control]))] FPGALatencyControlINTEL = 6171,
    #[requires(Extensions(&[X::SPV_ALTERA_fpga_argument_interfaces, X::SPV_INTEL_fpga_argument_interfaces]))] FPGAArgumentInterfacesINTEL = 6174,
    #[requires(Extensions(&[X::SPV_INTEL_global_variable_host_access]))] GlobalVariableHostAccessINTEL = 6187,
    #[requires(Extensions(&[X::SPV_ALTERA_global_variable_fpga_decorations, X::SPV_INTEL_global_variable_fpga_decorations]))] GlobalVariableFPGADecorationsINTEL = 6189,
    #[requires(Extensions(&[X::SPV_INTEL_subgroup_buffer_prefetch]))] SubgroupBufferPrefetchINTEL = 6220,
    #[requires(Extensions(&[X::SPV_INTEL_2d_block_io]))] Subgroup2DBlockIOINTEL = 6228,
    #[requires(Extensions(&[X::SPV_INTEL_2d_block_io]), Implies(&[C::Subgroup2DBlockIOINTEL]))] Subgroup2DBlockTransformINTEL = 6229,
    #[requires(Extensions(&[X::SPV_INTEL_2d_block_io]), Implies(&[C::Subgroup2DBlockIOINTEL]))] Subgroup2DBlockTransposeINTEL = 6230,
    #[requires(Extensions(&[X::SPV_INTEL_subgroup_matrix_multiply_accumulate]))] SubgroupMatrixMultiplyAccumulateINTEL = 6236,
    #[requires(Extensions(&[X::SPV_INTEL_ternary_bitwise_function]))] TernaryBitwiseFunctionINTEL = 6241,
    #[requires(Extensions(&[X::SPV_INTEL_variable_length_array]), Implies(&[C::VariableLengthArrayINTEL, C::UntypedPointersKHR]))] UntypedVariableLengthArrayINTEL = 6243,
    #[requires(Extensions(&[X::SPV_INTEL_function_variants]))] SpecConditionalINTEL = 6245,
    #[requires(Extensions(&[X::SPV_INTEL_function_variants]), Implies(&[C::SpecConditionalINTEL]))] FunctionVariantsINTEL = 6246,
    #[requires(Extensions(&[X::SPV_KHR_uniform_group_instructions]))] GroupUniformArithmeticKHR = 6400,
    #[requires(Extensions(&[X::SPV_INTEL_tensor_float32_conversion]))] TensorFloat32RoundingINTEL = 6425,
    #[requires(Extensions(&[X::SPV_INTEL_masked_gather_scatter]))] MaskedGatherScatterINTEL = 6427,
    #[requires(Extensions(&[X::SPV_INTEL_cache_controls]))] CacheControlsINTEL = 6441,
    #[requires(Extensions(&[X::SPV_INTEL_maximum_registers]))] RegisterLimitsINTEL = 6460,
    #[requires(Extensions(&[X::SPV_INTEL_bindless_images]))] BindlessImagesINTEL = 6528,
    #[requires(Extensions(&[X::SPV_VALVE_mixed_float_dot_product]), Implies(&[C::Float16]))] DotProductFloat16AccFloat32VALVE = 6912,
    #[requires(Extensions(&[X::SPV_VALVE_mixed_float_dot_product]), Implies(&[C::Float16]))] DotProductFloat16AccFloat16VALVE = 6913,
    #[requires(Extensions(&[X::SPV_VALVE_mixed_float_dot_product]), Implies(&[C::BFloat16TypeKHR]))] DotProductBFloat16AccVALVE = 6914,
    #[requires(Extensions(&[X::SPV_VALVE_mixed_float_dot_product]), Implies(&[C::Float8EXT]))] DotProductFloat8AccFloat32VALVE = 6915,
}

/// How a cooperative matrix lies in memory.
#[enum_def(dialect = Spirv, name = "coop_matrix_layout_khr", verbatim)]
#[non_exhaustive]
pub enum CooperativeMatrixLayout {
    RowMajor = 0, ColumnMajor = 1,
    #[requires(Capabilities(&[C::CooperativeMatrixLayoutsARM]))] RowBlockedInterleavedARM = 4202,
    #[requires(Capabilities(&[C::CooperativeMatrixLayoutsARM]))] ColumnBlockedInterleavedARM = 4203,
}

/// How a product treats integers.
#[bit_enum(dialect = Spirv, name = "cooperative_matrix_operands_khr", verbatim)]
pub enum CooperativeMatrixOperands {
    None = 0x0000, ASigned = 0x0001, BSigned = 0x0002, CSigned = 0x0004, ResultSigned = 0x0008, AccSat = 0x0010,
}

/// A cooperative matrix's place in a product.
#[enum_def(dialect = Spirv, name = "coop_matrix_use_khr", verbatim)]
#[non_exhaustive]
pub enum CooperativeMatrixUse {
    MatrixA = 0, MatrixB = 1, MatrixAcc = 2,
}

/// A note on a value, type or member.
#[enum_def(dialect = Spirv, name = "decoration", verbatim)]
#[non_exhaustive]
pub enum Decoration {
    #[requires(Capabilities(&[C::Shader]))] RelaxedPrecision = 0,
    #[requires(Capabilities(&[C::Shader, C::Kernel]))] SpecId = 1, #[requires(Capabilities(&[C::Shader]))] Block = 2,
    #[requires(MaxVersion(V::V1_3), Capabilities(&[C::Shader]))] BufferBlock = 3,
    #[requires(Capabilities(&[C::Matrix]))] RowMajor = 4, #[requires(Capabilities(&[C::Matrix]))] ColMajor = 5,
    #[requires(Capabilities(&[C::Shader]))] ArrayStride = 6, #[requires(Capabilities(&[C::Matrix]))] MatrixStride = 7,
    #[requires(Capabilities(&[C::Shader]))] GLSLShared = 8, #[requires(Capabilities(&[C::Shader]))] GLSLPacked = 9,
    #[requires(Capabilities(&[C::Kernel]))] CPacked = 10, BuiltIn = 11,
    #[requires(Capabilities(&[C::Shader]))] NoPerspective = 13, #[requires(Capabilities(&[C::Shader]))] Flat = 14,
    #[requires(Capabilities(&[C::Tessellation]))] Patch = 15, #[requires(Capabilities(&[C::Shader]))] Centroid = 16,
    #[requires(Capabilities(&[C::SampleRateShading]))] Sample = 17,
    #[requires(Capabilities(&[C::Shader]))] Invariant = 18, Restrict = 19, Aliased = 20, Volatile = 21,
    #[requires(Capabilities(&[C::Kernel]))] Constant = 22, Coherent = 23, NonWritable = 24, NonReadable = 25,
    #[requires(Capabilities(&[C::Shader, C::UniformDecoration]))] Uniform = 26,
    #[requires(MinVersion(V::V1_4), Capabilities(&[C::Shader, C::UniformDecoration]))] UniformId = 27,
    #[requires(Capabilities(&[C::Kernel]))] SaturatedConversion = 28,
    #[requires(Capabilities(&[C::GeometryStreams]))] Stream = 29, #[requires(Capabilities(&[C::Shader]))] Location = 30,
    #[requires(Capabilities(&[C::Shader]))] Component = 31, #[requires(Capabilities(&[C::Shader]))] Index = 32,
    #[requires(Capabilities(&[C::Shader]))] Binding = 33, #[requires(Capabilities(&[C::Shader]))] DescriptorSet = 34,
    #[requires(Capabilities(&[C::Shader]))] Offset = 35,
    #[requires(Capabilities(&[C::TransformFeedback]))] XfbBuffer = 36,
    #[requires(Capabilities(&[C::TransformFeedback]))] XfbStride = 37,
    #[requires(Capabilities(&[C::Kernel]))] FuncParamAttr = 38, FPRoundingMode = 39,
    #[requires(Capabilities(&[C::Kernel, C::FloatControls2]))] FPFastMathMode = 40,
    #[requires(Capabilities(&[C::Linkage]))] LinkageAttributes = 41,
    #[requires(Capabilities(&[C::Shader]))] NoContraction = 42,
    #[requires(Capabilities(&[C::InputAttachment]))] InputAttachmentIndex = 43,
    #[requires(Capabilities(&[C::Kernel]))] Alignment = 44,
    #[requires(MinVersion(V::V1_1), Capabilities(&[C::Addresses]))] MaxByteOffset = 45,
    #[requires(MinVersion(V::V1_2), Capabilities(&[C::Kernel]))] AlignmentId = 46,
    #[requires(MinVersion(V::V1_2), Capabilities(&[C::Addresses]))] MaxByteOffsetId = 47,
    #[requires(Capabilities(&[C::Float8EXT]))] SaturatedToLargestFloat8NormalConversionEXT = 4216,
    #[requires(Extensions(&[X::SPV_KHR_no_integer_wrap_decoration]))] NoSignedWrap = 4469,
    #[requires(Extensions(&[X::SPV_KHR_no_integer_wrap_decoration]))] NoUnsignedWrap = 4470,
    #[requires(Extensions(&[X::SPV_QCOM_image_processing]))] WeightTextureQCOM = 4487,
    #[requires(Extensions(&[X::SPV_QCOM_image_processing]))] BlockMatchTextureQCOM = 4488,
    #[requires(Extensions(&[X::SPV_QCOM_image_processing2]))] BlockMatchSamplerQCOM = 4499,
    #[requires(Extensions(&[X::SPV_AMD_shader_explicit_vertex_parameter]))] ExplicitInterpAMD = 4999,
    #[requires(Capabilities(&[C::ShaderEnqueueAMDX]))] NodeSharesPayloadLimitsWithAMDX = 5019,
    #[requires(Capabilities(&[C::ShaderEnqueueAMDX]))] NodeMaxPayloadsAMDX = 5020,
    #[requires(Capabilities(&[C::ShaderEnqueueAMDX]))] TrackFinishWritingAMDX = 5078,
    #[requires(Capabilities(&[C::ShaderEnqueueAMDX]))] PayloadNodeNameAMDX = 5091,
    #[requires(Capabilities(&[C::ShaderEnqueueAMDX]))] PayloadNodeBaseIndexAMDX = 5098,
    #[requires(Capabilities(&[C::ShaderEnqueueAMDX]))] PayloadNodeSparseArrayAMDX = 5099,
    #[requires(Capabilities(&[C::ShaderEnqueueAMDX]))] PayloadNodeArraySizeAMDX = 5100,
    #[requires(Capabilities(&[C::ShaderEnqueueAMDX]))] PayloadDispatchIndirectAMDX = 5105,
    #[requires(Capabilities(&[C::DescriptorHeapEXT]))] ArrayStrideIdEXT = 5124,
    #[requires(Capabilities(&[C::DescriptorHeapEXT]))] OffsetIdEXT = 5125,
    #[requires(Capabilities(&[C::ConstantDataKHR]))] UTFEncodedKHR = 5145,
    #[requires(Extensions(&[X::SPV_NV_sample_mask_override_coverage]), Capabilities(&[C::SampleMaskOverrideCoverageNV]))] OverrideCoverageNV = 5248,
    #[requires(Extensions(&[X::SPV_NV_geometry_shader_passthrough]), Capabilities(&[C::GeometryShaderPassthroughNV]))] PassthroughNV = 5250,
    #[requires(Capabilities(&[C::ShaderViewportMaskNV]))] ViewportRelativeNV = 5252,
    #[requires(Extensions(&[X::SPV_NV_stereo_view_rendering]), Capabilities(&[C::ShaderStereoViewNV]))] SecondaryViewportRelativeNV = 5256,
    #[requires(Extensions(&[X::SPV_NV_mesh_shader, X::SPV_EXT_mesh_shader]), Capabilities(&[C::MeshShadingNV, C::MeshShadingEXT]))] PerPrimitiveEXT = 5271,
    #[requires(Extensions(&[X::SPV_NV_mesh_shader]), Capabilities(&[C::MeshShadingNV]))] PerViewNV = 5272,
    #[requires(Extensions(&[X::SPV_NV_mesh_shader]), Capabilities(&[C::MeshShadingNV]))] PerTaskNV = 5273,
    #[requires(Extensions(&[X::SPV_NV_fragment_shader_barycentric, X::SPV_KHR_fragment_shader_barycentric]), Capabilities(&[C::FragmentBarycentricKHR]))] PerVertexKHR = 5285,
    #[requires(Extensions(&[X::SPV_EXT_descriptor_indexing]), Capabilities(&[C::ShaderNonUniform]))] NonUniform = 5300,
    #[requires(Extensions(&[X::SPV_EXT_physical_storage_buffer, X::SPV_KHR_physical_storage_buffer]), Capabilities(&[C::PhysicalStorageBufferAddresses]))] RestrictPointer = 5355,
    #[requires(Extensions(&[X::SPV_EXT_physical_storage_buffer, X::SPV_KHR_physical_storage_buffer]), Capabilities(&[C::PhysicalStorageBufferAddresses]))] AliasedPointer = 5356,
    #[requires(Capabilities(&[C::PushConstantBanksNV]))] MemberOffsetNV = 5358,
    #[requires(Capabilities(&[C::ShaderInvocationReorderNV]))] HitObjectShaderRecordBufferNV = 5386,
    #[requires(Capabilities(&[C::ShaderInvocationReorderEXT]))] HitObjectShaderRecordBufferEXT = 5389,
    #[requires(Capabilities(&[C::PushConstantBanksNV]))] BankNV = 5397,
    #[requires(Capabilities(&[C::BindlessTextureNV]))] BindlessSamplerNV = 5398,
    #[requires(Capabilities(&[C::BindlessTextureNV]))] BindlessImageNV = 5399,
    #[requires(Capabilities(&[C::BindlessTextureNV]))] BoundSamplerNV = 5400,
    #[requires(Capabilities(&[C::BindlessTextureNV]))] BoundImageNV = 5401,
    #[requires(Capabilities(&[C::VectorComputeINTEL]))] SIMTCallINTEL = 5599,
    #[requires(Extensions(&[X::SPV_INTEL_function_pointers]), Capabilities(&[C::IndirectReferencesINTEL]))] ReferencedIndirectlyINTEL = 5602,
    #[requires(Capabilities(&[C::AsmINTEL]))] ClobberINTEL = 5607,
    #[requires(Capabilities(&[C::AsmINTEL]))] SideEffectsINTEL = 5608,
    #[requires(Capabilities(&[C::VectorComputeINTEL]))] VectorComputeVariableINTEL = 5624,
    #[requires(Capabilities(&[C::VectorComputeINTEL]))] FuncParamIOKindINTEL = 5625,
    #[requires(Capabilities(&[C::VectorComputeINTEL]))] VectorComputeFunctionINTEL = 5626,
    #[requires(Capabilities(&[C::VectorComputeINTEL]))] StackCallINTEL = 5627,
    #[requires(Capabilities(&[C::VectorComputeINTEL]))] GlobalVariableOffsetINTEL = 5628,
    #[requires(Extensions(&[X::SPV_GOOGLE_hlsl_functionality1]))] CounterBuffer = 5634,
    #[requires(Extensions(&[X::SPV_GOOGLE_hlsl_functionality1]))] UserSemantic = 5635,
    #[requires(Extensions(&[X::SPV_GOOGLE_user_type]))] UserTypeGOOGLE = 5636,
    #[requires(Capabilities(&[C::FunctionFloatControlINTEL]))] FunctionRoundingModeINTEL = 5822,
    #[requires(Capabilities(&[C::FunctionFloatControlINTEL]))] FunctionDenormModeINTEL = 5823,
    #[requires(Capabilities(&[C::FPGAMemoryAttributesINTEL]))] RegisterINTEL = 5825,
    #[requires(Capabilities(&[C::FPGAMemoryAttributesINTEL]))] MemoryINTEL = 5826,
    #[requires(Capabilities(&[C::FPGAMemoryAttributesINTEL]))] NumbanksINTEL = 5827,
    #[requires(Capabilities(&[C::FPGAMemoryAttributesINTEL]))] BankwidthINTEL = 5828,
    #[requires(Capabilities(&[C::FPGAMemoryAttributesINTEL]))] MaxPrivateCopiesINTEL = 5829,
    #[requires(Capabilities(&[C::FPGAMemoryAttributesINTEL]))] SinglepumpINTEL = 5830,
    #[requires(Capabilities(&[C::FPGAMemoryAttributesINTEL]))] DoublepumpINTEL = 5831,
    #[requires(Capabilities(&[C::FPGAMemoryAttributesINTEL]))] MaxReplicatesINTEL = 5832,
    #[requires(Capabilities(&[C::FPGAMemoryAttributesINTEL]))] SimpleDualPortINTEL = 5833,
    #[requires(Capabilities(&[C::FPGAMemoryAttributesINTEL]))] MergeINTEL = 5834,
    #[requires(Capabilities(&[C::FPGAMemoryAttributesINTEL]))] BankBitsINTEL = 5835,
    #[requires(Capabilities(&[C::FPGAMemoryAttributesINTEL]))] ForcePow2DepthINTEL = 5836,
    #[requires(Capabilities(&[C::FPGAMemoryAttributesINTEL]))] StridesizeINTEL = 5883,
    #[requires(Capabilities(&[C::FPGAMemoryAttributesINTEL]))] WordsizeINTEL = 5884,
    #[requires(Capabilities(&[C::FPGAMemoryAttributesINTEL]))] TrueDualPortINTEL = 5885,
    #[requires(Capabilities(&[C::FPGAMemoryAccessesINTEL]))] BurstCoalesceINTEL = 5899,
    #[requires(Capabilities(&[C::FPGAMemoryAccessesINTEL]))] CacheSizeINTEL = 5900,
    #[requires(Capabilities(&[C::FPGAMemoryAccessesINTEL]))] DontStaticallyCoalesceINTEL = 5901,
    #[requires(Capabilities(&[C::FPGAMemoryAccessesINTEL]))] PrefetchINTEL = 5902,
    #[requires(Capabilities(&[C::FPGAClusterAttributesINTEL]))] StallEnableINTEL = 5905,
    #[requires(Capabilities(&[C::LoopFuseINTEL]))] FuseLoopsInFunctionINTEL = 5907,
    #[requires(Capabilities(&[C::FPGADSPControlINTEL]))] MathOpDSPModeINTEL = 5909,
    #[requires(Capabilities(&[C::MemoryAccessAliasingINTEL]))] AliasScopeINTEL = 5914,
    #[requires(Capabilities(&[C::MemoryAccessAliasingINTEL]))] NoAliasINTEL = 5915,
    #[requires(Capabilities(&[C::FPGAInvocationPipeliningAttributesINTEL]))] InitiationIntervalINTEL = 5917,
    #[requires(Capabilities(&[C::FPGAInvocationPipeliningAttributesINTEL]))] MaxConcurrencyINTEL = 5918,
    #[requires(Capabilities(&[C::FPGAInvocationPipeliningAttributesINTEL]))] PipelineEnableINTEL = 5919,
    #[requires(Capabilities(&[C::FPGABufferLocationINTEL]))] BufferLocationINTEL = 5921,
    #[requires(Capabilities(&[C::IOPipesINTEL]))] IOPipeStorageINTEL = 5944,
    #[requires(Capabilities(&[C::FunctionFloatControlINTEL]))] FunctionFloatingPointModeINTEL = 6080,
    #[requires(Capabilities(&[C::VectorComputeINTEL]))] SingleElementVectorINTEL = 6085,
    #[requires(Capabilities(&[C::VectorComputeINTEL]))] VectorComputeCallableFunctionINTEL = 6087,
    #[requires(Capabilities(&[C::VectorComputeINTEL]))] MediaBlockIOINTEL = 6140,
    #[requires(Capabilities(&[C::FPGAClusterAttributesV2INTEL]))] StallFreeINTEL = 6151,
    #[requires(Capabilities(&[C::FPMaxErrorINTEL]))] FPMaxErrorDecorationINTEL = 6170,
    #[requires(Capabilities(&[C::FPGALatencyControlINTEL]))] LatencyControlLabelINTEL = 6172,
    #[requires(Capabilities(&[C::FPGALatencyControlINTEL]))] LatencyControlConstraintINTEL = 6173,
    #[requires(Capabilities(&[C::FPGAArgumentInterfacesINTEL]))] ConduitKernelArgumentINTEL = 6175,
    #[requires(Capabilities(&[C::FPGAArgumentInterfacesINTEL]))] RegisterMapKernelArgumentINTEL = 6176,
    #[requires(Capabilities(&[C::FPGAArgumentInterfacesINTEL]))] MMHostInterfaceAddressWidthINTEL = 6177,
    #[requires(Capabilities(&[C::FPGAArgumentInterfacesINTEL]))] MMHostInterfaceDataWidthINTEL = 6178,
    #[requires(Capabilities(&[C::FPGAArgumentInterfacesINTEL]))] MMHostInterfaceLatencyINTEL = 6179,
    #[requires(Capabilities(&[C::FPGAArgumentInterfacesINTEL]))] MMHostInterfaceReadWriteModeINTEL = 6180,
    #[requires(Capabilities(&[C::FPGAArgumentInterfacesINTEL]))] MMHostInterfaceMaxBurstINTEL = 6181,
    #[requires(Capabilities(&[C::FPGAArgumentInterfacesINTEL]))] MMHostInterfaceWaitRequestINTEL = 6182,
    #[requires(Capabilities(&[C::FPGAArgumentInterfacesINTEL]))] StableKernelArgumentINTEL = 6183,
    #[requires(Capabilities(&[C::GlobalVariableHostAccessINTEL]))] HostAccessINTEL = 6188,
    #[requires(Capabilities(&[C::GlobalVariableFPGADecorationsINTEL]))] InitModeINTEL = 6190,
    #[requires(Capabilities(&[C::GlobalVariableFPGADecorationsINTEL]))] ImplementInRegisterMapINTEL = 6191,
    #[requires(Capabilities(&[C::SpecConditionalINTEL]))] ConditionalINTEL = 6247,
    #[requires(Capabilities(&[C::CacheControlsINTEL]))] CacheControlLoadINTEL = 6442,
    #[requires(Capabilities(&[C::CacheControlsINTEL]))] CacheControlStoreINTEL = 6443,
}

/// The form of an image.
#[enum_def(dialect = Spirv, name = "dim", verbatim)]
#[non_exhaustive]
pub enum Dim {
    #[requires(Capabilities(&[C::Sampled1D]))] Dim1D = 0, Dim2D = 1, Dim3D = 2,
    #[requires(Capabilities(&[C::Shader]))] Cube = 3, #[requires(Capabilities(&[C::SampledRect]))] Rect = 4,
    #[requires(Capabilities(&[C::SampledBuffer]))] Buffer = 5,
    #[requires(Capabilities(&[C::InputAttachment]))] SubpassData = 6,
    #[requires(Capabilities(&[C::TileImageColorReadAccessEXT]))] TileImageDataEXT = 4173,
}

/// A setting of an entry point.
#[enum_def(dialect = Spirv, name = "execution_mode", verbatim)]
#[non_exhaustive]
pub enum ExecutionMode {
    #[requires(Capabilities(&[C::Geometry]))] Invocations = 0,
    #[requires(Capabilities(&[C::Tessellation]))] SpacingEqual = 1,
    #[requires(Capabilities(&[C::Tessellation]))] SpacingFractionalEven = 2,
    #[requires(Capabilities(&[C::Tessellation]))] SpacingFractionalOdd = 3,
    #[requires(Capabilities(&[C::Tessellation]))] VertexOrderCw = 4,
    #[requires(Capabilities(&[C::Tessellation]))] VertexOrderCcw = 5,
    #[requires(Capabilities(&[C::Shader]))] PixelCenterInteger = 6,
    #[requires(Capabilities(&[C::Shader]))] OriginUpperLeft = 7,
    #[requires(Capabilities(&[C::Shader]))] OriginLowerLeft = 8,
    #[requires(Capabilities(&[C::Shader]))] EarlyFragmentTests = 9,
    #[requires(Capabilities(&[C::Tessellation]))] PointMode = 10,
    #[requires(Capabilities(&[C::TransformFeedback]))] Xfb = 11,
    #[requires(Capabilities(&[C::Shader]))] DepthReplacing = 12,
    #[requires(Capabilities(&[C::Shader]))] DepthGreater = 14, #[requires(Capabilities(&[C::Shader]))] DepthLess = 15,
    #[requires(Capabilities(&[C::Shader]))] DepthUnchanged = 16, LocalSize = 17,
    #[requires(Capabilities(&[C::Kernel]))] LocalSizeHint = 18,
    #[requires(Capabilities(&[C::Geometry]))] InputPoints = 19,
    #[requires(Capabilities(&[C::Geometry]))] InputLines = 20,
    #[requires(Capabilities(&[C::Geometry]))] InputLinesAdjacency = 21,
    #[requires(Capabilities(&[C::Geometry, C::Tessellation]))] Triangles = 22,
    #[requires(Capabilities(&[C::Geometry]))] InputTrianglesAdjacency = 23,
    #[requires(Capabilities(&[C::Tessellation]))] Quads = 24,
    #[requires(Capabilities(&[C::Tessellation]))] Isolines = 25,
    #[requires(Capabilities(&[C::Geometry, C::Tessellation, C::MeshShadingNV, C::MeshShadingEXT]))] OutputVertices = 26,
    #[requires(Capabilities(&[C::Geometry, C::MeshShadingNV, C::MeshShadingEXT]))] OutputPoints = 27,
    #[requires(Capabilities(&[C::Geometry]))] OutputLineStrip = 28,
    #[requires(Capabilities(&[C::Geometry]))] OutputTriangleStrip = 29,
    #[requires(Capabilities(&[C::Kernel]))] VecTypeHint = 30,
    #[requires(Capabilities(&[C::Kernel]))] ContractionOff = 31,
    #[requires(MinVersion(V::V1_1), Capabilities(&[C::Kernel]))] Initializer = 33,
    #[requires(MinVersion(V::V1_1), Capabilities(&[C::Kernel]))] Finalizer = 34,
    #[requires(MinVersion(V::V1_1), Capabilities(&[C::SubgroupDispatch]))] SubgroupSize = 35,
    #[requires(MinVersion(V::V1_1), Capabilities(&[C::SubgroupDispatch]))] SubgroupsPerWorkgroup = 36,
    #[requires(MinVersion(V::V1_2), Capabilities(&[C::SubgroupDispatch]))] SubgroupsPerWorkgroupId = 37,
    #[requires(MinVersion(V::V1_2))] LocalSizeId = 38,
    #[requires(MinVersion(V::V1_2), Capabilities(&[C::Kernel]))] LocalSizeHintId = 39,
    #[requires(Capabilities(&[C::TileImageColorReadAccessEXT]))] NonCoherentColorAttachmentReadEXT = 4169,
    #[requires(Capabilities(&[C::TileImageDepthReadAccessEXT]))] NonCoherentDepthAttachmentReadEXT = 4170,
    #[requires(Capabilities(&[C::TileImageStencilReadAccessEXT]))] NonCoherentStencilAttachmentReadEXT = 4171,
    #[requires(Extensions(&[X::SPV_KHR_subgroup_uniform_control_flow]), Capabilities(&[C::Shader]))] SubgroupUniformControlFlowKHR = 4421,
    #[requires(Extensions(&[X::SPV_KHR_post_depth_coverage]), Capabilities(&[C::SampleMaskPostDepthCoverage]))] PostDepthCoverage = 4446,
    #[requires(Extensions(&[X::SPV_KHR_float_controls]), Capabilities(&[C::DenormPreserve]))] DenormPreserve = 4459,
    #[requires(Extensions(&[X::SPV_KHR_float_controls]), Capabilities(&[C::DenormFlushToZero]))] DenormFlushToZero = 4460,
    #[requires(Extensions(&[X::SPV_KHR_float_controls]), Capabilities(&[C::SignedZeroInfNanPreserve]))] SignedZeroInfNanPreserve = 4461,
    #[requires(Extensions(&[X::SPV_KHR_float_controls]), Capabilities(&[C::RoundingModeRTE]))] RoundingModeRTE = 4462,
    #[requires(Extensions(&[X::SPV_KHR_float_controls]), Capabilities(&[C::RoundingModeRTZ]))] RoundingModeRTZ = 4463,
    #[requires(Capabilities(&[C::TileShadingQCOM]))] NonCoherentTileAttachmentReadQCOM = 4489,
    #[requires(Capabilities(&[C::TileShadingQCOM]))] TileShadingRateQCOM = 4490,
    #[requires(Extensions(&[X::SPV_AMD_shader_early_and_late_fragment_tests]), Capabilities(&[C::Shader]))] EarlyAndLateFragmentTestsAMD = 5017,
    #[requires(Extensions(&[X::SPV_EXT_shader_stencil_export]), Capabilities(&[C::StencilExportEXT]))] StencilRefReplacingEXT = 5027,
    #[requires(Capabilities(&[C::ShaderEnqueueAMDX]))] CoalescingAMDX = 5069,
    #[requires(Capabilities(&[C::ShaderEnqueueAMDX]))] IsApiEntryAMDX = 5070,
    #[requires(Capabilities(&[C::ShaderEnqueueAMDX]))] MaxNodeRecursionAMDX = 5071,
    #[requires(Capabilities(&[C::ShaderEnqueueAMDX]))] StaticNumWorkgroupsAMDX = 5072,
    #[requires(Capabilities(&[C::ShaderEnqueueAMDX]))] ShaderIndexAMDX = 5073,
    #[requires(Capabilities(&[C::ShaderEnqueueAMDX]))] MaxNumWorkgroupsAMDX = 5077,
    #[requires(Extensions(&[X::SPV_AMD_shader_early_and_late_fragment_tests, X::SPV_EXT_shader_stencil_export]), Capabilities(&[C::StencilExportEXT]))] StencilRefUnchangedFrontAMD = 5079,
    #[requires(Extensions(&[X::SPV_AMD_shader_early_and_late_fragment_tests, X::SPV_EXT_shader_stencil_export]), Capabilities(&[C::StencilExportEXT]))] StencilRefGreaterFrontAMD = 5080,
    #[requires(Extensions(&[X::SPV_AMD_shader_early_and_late_fragment_tests, X::SPV_EXT_shader_stencil_export]), Capabilities(&[C::StencilExportEXT]))] StencilRefLessFrontAMD = 5081,
    #[requires(Extensions(&[X::SPV_AMD_shader_early_and_late_fragment_tests, X::SPV_EXT_shader_stencil_export]), Capabilities(&[C::StencilExportEXT]))] StencilRefUnchangedBackAMD = 5082,
    #[requires(Extensions(&[X::SPV_AMD_shader_early_and_late_fragment_tests, X::SPV_EXT_shader_stencil_export]), Capabilities(&[C::StencilExportEXT]))] StencilRefGreaterBackAMD = 5083,
    #[requires(Extensions(&[X::SPV_AMD_shader_early_and_late_fragment_tests, X::SPV_EXT_shader_stencil_export]), Capabilities(&[C::StencilExportEXT]))] StencilRefLessBackAMD = 5084,
    #[requires(Capabilities(&[C::QuadControlKHR]))] QuadDerivativesKHR = 5088,
    #[requires(Capabilities(&[C::QuadControlKHR]))] RequireFullQuadsKHR = 5089,
    #[requires(Capabilities(&[C::ShaderEnqueueAMDX]))] SharesInputWithAMDX = 5102,
    #[requires(Capabilities(&[C::PoisonFreezeKHR]))] ArithmeticPoisonKHR = 5157,
    #[requires(Extensions(&[X::SPV_NV_mesh_shader, X::SPV_EXT_mesh_shader]), Capabilities(&[C::MeshShadingNV, C::MeshShadingEXT]))] OutputLinesEXT = 5269,
    #[requires(Extensions(&[X::SPV_NV_mesh_shader, X::SPV_EXT_mesh_shader]), Capabilities(&[C::MeshShadingNV, C::MeshShadingEXT]))] OutputPrimitivesEXT = 5270,
    #[requires(Extensions(&[X::SPV_NV_compute_shader_derivatives, X::SPV_KHR_compute_shader_derivatives]), Capabilities(&[C::ComputeDerivativeGroupQuadsNV]))] DerivativeGroupQuadsNV = 5289,
    #[requires(Extensions(&[X::SPV_NV_compute_shader_derivatives, X::SPV_KHR_compute_shader_derivatives]), Capabilities(&[C::ComputeDerivativeGroupLinearNV]))] DerivativeGroupLinearNV = 5290,
    #[requires(Extensions(&[X::SPV_NV_mesh_shader, X::SPV_EXT_mesh_shader]), Capabilities(&[C::MeshShadingNV, C::MeshShadingEXT]))] OutputTrianglesEXT = 5298,
    #[requires(Extensions(&[X::SPV_EXT_fragment_shader_interlock]), Capabilities(&[C::FragmentShaderPixelInterlockEXT]))] PixelInterlockOrderedEXT = 5366,
    #[requires(Extensions(&[X::SPV_EXT_fragment_shader_interlock]), Capabilities(&[C::FragmentShaderPixelInterlockEXT]))] PixelInterlockUnorderedEXT = 5367,
    #[requires(Extensions(&[X::SPV_EXT_fragment_shader_interlock]), Capabilities(&[C::FragmentShaderSampleInterlockEXT]))] SampleInterlockOrderedEXT = 5368,
    #[requires(Extensions(&[X::SPV_EXT_fragment_shader_interlock]), Capabilities(&[C::FragmentShaderSampleInterlockEXT]))] SampleInterlockUnorderedEXT = 5369,
    #[requires(Extensions(&[X::SPV_EXT_fragment_shader_interlock]), Capabilities(&[C::FragmentShaderShadingRateInterlockEXT]))] ShadingRateInterlockOrderedEXT = 5370,
    #[requires(Extensions(&[X::SPV_EXT_fragment_shader_interlock]), Capabilities(&[C::FragmentShaderShadingRateInterlockEXT]))] ShadingRateInterlockUnorderedEXT = 5371,
    #[requires(Capabilities(&[C::Shader64BitIndexingEXT]))] Shader64BitIndexingEXT = 5427,
    #[requires(Capabilities(&[C::VectorComputeINTEL]))] SharedLocalMemorySizeINTEL = 5618,
    #[requires(Capabilities(&[C::RoundToInfinityINTEL]))] RoundingModeRTPINTEL = 5620,
    #[requires(Capabilities(&[C::RoundToInfinityINTEL]))] RoundingModeRTNINTEL = 5621,
    #[requires(Capabilities(&[C::RoundToInfinityINTEL]))] FloatingPointModeALTINTEL = 5622,
    #[requires(Capabilities(&[C::RoundToInfinityINTEL]))] FloatingPointModeIEEEINTEL = 5623,
    #[requires(Extensions(&[X::SPV_INTEL_kernel_attributes]), Capabilities(&[C::KernelAttributesINTEL]))] MaxWorkgroupSizeINTEL = 5893,
    #[requires(Extensions(&[X::SPV_INTEL_kernel_attributes]), Capabilities(&[C::KernelAttributesINTEL]))] MaxWorkDimINTEL = 5894,
    #[requires(Extensions(&[X::SPV_INTEL_kernel_attributes]), Capabilities(&[C::KernelAttributesINTEL]))] NoGlobalOffsetINTEL = 5895,
    #[requires(Extensions(&[X::SPV_INTEL_kernel_attributes]), Capabilities(&[C::FPGAKernelAttributesINTEL]))] NumSIMDWorkitemsINTEL = 5896,
    #[requires(Capabilities(&[C::FPGAKernelAttributesINTEL]))] SchedulerTargetFmaxMhzINTEL = 5903,
    #[requires(Extensions(&[X::SPV_KHR_maximal_reconvergence]), Capabilities(&[C::Shader]))] MaximallyReconvergesKHR = 6023,
    #[requires(Capabilities(&[C::FloatControls2]))] FPFastMathDefault = 6028,
    #[requires(Capabilities(&[C::FPGAKernelAttributesINTEL]))] StreamingInterfaceINTEL = 6154,
    #[requires(Capabilities(&[C::FPGAKernelAttributesv2INTEL]))] RegisterMapInterfaceINTEL = 6160,
    #[requires(Capabilities(&[C::VectorComputeINTEL]))] NamedBarrierCountINTEL = 6417,
    #[requires(Capabilities(&[C::RegisterLimitsINTEL]))] MaximumRegistersINTEL = 6461,
    #[requires(Capabilities(&[C::RegisterLimitsINTEL]))] MaximumRegistersIdINTEL = 6462,
    #[requires(Capabilities(&[C::RegisterLimitsINTEL]))] NamedMaximumRegistersINTEL = 6463,
}

/// The stage that an entry point is for.
#[enum_def(dialect = Spirv, name = "execution_model", verbatim)]
#[non_exhaustive]
pub enum ExecutionModel {
    #[requires(Capabilities(&[C::Shader]))] Vertex = 0,
    #[requires(Capabilities(&[C::Tessellation]))] TessellationControl = 1,
    #[requires(Capabilities(&[C::Tessellation]))] TessellationEvaluation = 2,
    #[requires(Capabilities(&[C::Geometry]))] Geometry = 3, #[requires(Capabilities(&[C::Shader]))] Fragment = 4,
    #[requires(Capabilities(&[C::Shader]))] GLCompute = 5, #[requires(Capabilities(&[C::Kernel]))] Kernel = 6,
    #[requires(Capabilities(&[C::MeshShadingNV]))] TaskNV = 5267,
    #[requires(Capabilities(&[C::MeshShadingNV]))] MeshNV = 5268,
    #[requires(Capabilities(&[C::RayTracingNV, C::RayTracingKHR]))] RayGenerationKHR = 5313,
    #[requires(Capabilities(&[C::RayTracingNV, C::RayTracingKHR]))] IntersectionKHR = 5314,
    #[requires(Capabilities(&[C::RayTracingNV, C::RayTracingKHR]))] AnyHitKHR = 5315,
    #[requires(Capabilities(&[C::RayTracingNV, C::RayTracingKHR]))] ClosestHitKHR = 5316,
    #[requires(Capabilities(&[C::RayTracingNV, C::RayTracingKHR]))] MissKHR = 5317,
    #[requires(Capabilities(&[C::RayTracingNV, C::RayTracingKHR]))] CallableKHR = 5318,
    #[requires(Capabilities(&[C::MeshShadingEXT]))] TaskEXT = 5364,
    #[requires(Capabilities(&[C::MeshShadingEXT]))] MeshEXT = 5365,
}

/// A float format that is not IEEE's.
#[enum_def(dialect = Spirv, name = "f_p_encoding", verbatim)]
#[non_exhaustive]
pub enum FPEncoding {
    #[requires(Capabilities(&[C::BFloat16TypeKHR]))] BFloat16KHR = 0,
    #[requires(Capabilities(&[C::Float8EXT]))] Float8E4M3EXT = 4214,
    #[requires(Capabilities(&[C::Float8EXT]))] Float8E5M2EXT = 4215,
}

/// What a float operation may assume.
#[bit_enum(dialect = Spirv, name = "fastmath_mode", verbatim)]
pub enum FPFastMathMode {
    None = 0x0000, NotNaN = 0x0001, NotInf = 0x0002, NSZ = 0x0004, AllowRecip = 0x0008, Fast = 0x0010,
    #[requires(Capabilities(&[C::FloatControls2, C::FPFastMathModeINTEL]))] AllowContractFastINTEL = 0x10000,
    #[requires(Capabilities(&[C::FloatControls2, C::FPFastMathModeINTEL]))] AllowReassocINTEL = 0x20000,
    #[requires(Capabilities(&[C::FloatControls2]))] AllowTransform = 0x40000,
}

/// Which way a conversion rounds.
#[enum_def(dialect = Spirv, name = "fp_rounding_mode", verbatim)]
#[non_exhaustive]
pub enum FPRoundingMode {
    RTE = 0, RTZ = 1, RTP = 2, RTN = 3,
}

/// Hints about a function.
#[bit_enum(dialect = Spirv, name = "function_control", verbatim)]
pub enum FunctionControl {
    None = 0x0000, Inline = 0x0001, DontInline = 0x0002, Pure = 0x0004, Const = 0x0008,
    #[requires(Capabilities(&[C::OptNoneINTEL]))] OptNoneINTEL = 0x10000,
}

/// Which invocations' values are combined.
#[enum_def(dialect = Spirv, name = "group_operation", verbatim)]
#[non_exhaustive]
pub enum GroupOperation {
    #[requires(Capabilities(&[C::Kernel, C::GroupNonUniformArithmetic, C::GroupNonUniformBallot]))] Reduce = 0,
    #[requires(Capabilities(&[C::Kernel, C::GroupNonUniformArithmetic, C::GroupNonUniformBallot]))] InclusiveScan = 1,
    #[requires(Capabilities(&[C::Kernel, C::GroupNonUniformArithmetic, C::GroupNonUniformBallot]))] ExclusiveScan = 2,
    #[requires(MinVersion(V::V1_3), Capabilities(&[C::GroupNonUniformClustered]))] ClusteredReduce = 3,
    #[requires(Capabilities(&[C::GroupNonUniformPartitionedNV]))] PartitionedReduceNV = 6,
    #[requires(Capabilities(&[C::GroupNonUniformPartitionedNV]))] PartitionedInclusiveScanNV = 7,
    #[requires(Capabilities(&[C::GroupNonUniformPartitionedNV]))] PartitionedExclusiveScanNV = 8,
}

/// How an image stores a texel.
#[enum_def(dialect = Spirv, name = "image_format", verbatim)]
#[non_exhaustive]
pub enum ImageFormat {
    Unknown = 0, #[requires(Capabilities(&[C::Shader]))] Rgba32f = 1,
    #[requires(Capabilities(&[C::Shader]))] Rgba16f = 2, #[requires(Capabilities(&[C::Shader]))] R32f = 3,
    #[requires(Capabilities(&[C::Shader]))] Rgba8 = 4, #[requires(Capabilities(&[C::Shader]))] Rgba8Snorm = 5,
    #[requires(Capabilities(&[C::StorageImageExtendedFormats]))] Rg32f = 6,
    #[requires(Capabilities(&[C::StorageImageExtendedFormats]))] Rg16f = 7,
    #[requires(Capabilities(&[C::StorageImageExtendedFormats]))] R11fG11fB10f = 8,
    #[requires(Capabilities(&[C::StorageImageExtendedFormats]))] R16f = 9,
    #[requires(Capabilities(&[C::StorageImageExtendedFormats]))] Rgba16 = 10,
    #[requires(Capabilities(&[C::StorageImageExtendedFormats]))] Rgb10A2 = 11,
    #[requires(Capabilities(&[C::StorageImageExtendedFormats]))] Rg16 = 12,
    #[requires(Capabilities(&[C::StorageImageExtendedFormats]))] Rg8 = 13,
    #[requires(Capabilities(&[C::StorageImageExtendedFormats]))] R16 = 14,
    #[requires(Capabilities(&[C::StorageImageExtendedFormats]))] R8 = 15,
    #[requires(Capabilities(&[C::StorageImageExtendedFormats]))] Rgba16Snorm = 16,
    #[requires(Capabilities(&[C::StorageImageExtendedFormats]))] Rg16Snorm = 17,
    #[requires(Capabilities(&[C::StorageImageExtendedFormats]))] Rg8Snorm = 18,
    #[requires(Capabilities(&[C::StorageImageExtendedFormats]))] R16Snorm = 19,
    #[requires(Capabilities(&[C::StorageImageExtendedFormats]))] R8Snorm = 20,
    #[requires(Capabilities(&[C::Shader]))] Rgba32i = 21, #[requires(Capabilities(&[C::Shader]))] Rgba16i = 22,
    #[requires(Capabilities(&[C::Shader]))] Rgba8i = 23, #[requires(Capabilities(&[C::Shader]))] R32i = 24,
    #[requires(Capabilities(&[C::StorageImageExtendedFormats]))] Rg32i = 25,
    #[requires(Capabilities(&[C::StorageImageExtendedFormats]))] Rg16i = 26,
    #[requires(Capabilities(&[C::StorageImageExtendedFormats]))] Rg8i = 27,
    #[requires(Capabilities(&[C::StorageImageExtendedFormats]))] R16i = 28,
    #[requires(Capabilities(&[C::StorageImageExtendedFormats]))] R8i = 29,
    #[requires(Capabilities(&[C::Shader]))] Rgba32ui = 30, #[requires(Capabilities(&[C::Shader]))] Rgba16ui = 31,
    #[requires(Capabilities(&[C::Shader]))] Rgba8ui = 32, #[requires(Capabilities(&[C::Shader]))] R32ui = 33,
    #[requires(Capabilities(&[C::StorageImageExtendedFormats]))] Rgb10a2ui = 34,
    #[requires(Capabilities(&[C::StorageImageExtendedFormats]))] Rg32ui = 35,
    #[requires(Capabilities(&[C::StorageImageExtendedFormats]))] Rg16ui = 36,
    #[requires(Capabilities(&[C::StorageImageExtendedFormats]))] Rg8ui = 37,
    #[requires(Capabilities(&[C::StorageImageExtendedFormats]))] R16ui = 38,
    #[requires(Capabilities(&[C::StorageImageExtendedFormats]))] R8ui = 39,
    #[requires(Capabilities(&[C::Int64ImageEXT]))] R64ui = 40, #[requires(Capabilities(&[C::Int64ImageEXT]))] R64i = 41,
}

/// Which further operands an image op has.
#[bit_enum(dialect = Spirv, name = "image_operands", verbatim)]
pub enum ImageOperands {
    None = 0x0000, #[requires(Capabilities(&[C::Shader]))] Bias = 0x0001, Lod = 0x0002, Grad = 0x0004,
    ConstOffset = 0x0008, #[requires(Capabilities(&[C::ImageGatherExtended]))] Offset = 0x0010,
    #[requires(Capabilities(&[C::ImageGatherExtended]))] ConstOffsets = 0x0020, Sample = 0x0040,
    #[requires(Capabilities(&[C::MinLod]))] MinLod = 0x0080,
    #[requires(Extensions(&[X::SPV_KHR_vulkan_memory_model]), Capabilities(&[C::VulkanMemoryModel]))] MakeTexelAvailable = 0x0100,
    #[requires(Extensions(&[X::SPV_KHR_vulkan_memory_model]), Capabilities(&[C::VulkanMemoryModel]))] MakeTexelVisible = 0x0200,
    #[requires(Extensions(&[X::SPV_KHR_vulkan_memory_model]), Capabilities(&[C::VulkanMemoryModel]))] NonPrivateTexel = 0x0400,
    #[requires(Extensions(&[X::SPV_KHR_vulkan_memory_model]), Capabilities(&[C::VulkanMemoryModel]))] VolatileTexel = 0x0800,
    #[requires(MinVersion(V::V1_4))] SignExtend = 0x1000, Offsets = 0x10000,
    #[requires(MinVersion(V::V1_4))] ZeroExtend = 0x2000, #[requires(MinVersion(V::V1_6))] Nontemporal = 0x4000,
}

/// Whether a symbol is offered to other modules, or taken.
#[enum_def(dialect = Spirv, name = "linkage_type", verbatim)]
#[non_exhaustive]
pub enum LinkageType {
    #[requires(Capabilities(&[C::Linkage]))] Export = 0, #[requires(Capabilities(&[C::Linkage]))] Import = 1,
    #[requires(Extensions(&[X::SPV_KHR_linkonce_odr]), Capabilities(&[C::Linkage]))] LinkOnceODR = 2,
}

/// How a load uses a cache.
#[enum_def(dialect = Spirv, name = "load_cache_control", verbatim)]
#[non_exhaustive]
pub enum LoadCacheControl {
    #[requires(Capabilities(&[C::CacheControlsINTEL]))] Uncached = 0,
    #[requires(Capabilities(&[C::CacheControlsINTEL]))] Cached = 1,
    #[requires(Capabilities(&[C::CacheControlsINTEL]))] Streaming = 2,
    #[requires(Capabilities(&[C::CacheControlsINTEL]))] InvalidateAfterR = 3,
    #[requires(Capabilities(&[C::CacheControlsINTEL]))] ConstCached = 4,
}

/// Hints about a loop.
#[bit_enum(dialect = Spirv, name = "loop_control", verbatim)]
pub enum LoopControl {
    None = 0x0000, Unroll = 0x0001, DontUnroll = 0x0002, #[requires(MinVersion(V::V1_1))] DependencyInfinite = 0x0004,
    #[requires(MinVersion(V::V1_1))] DependencyLength = 0x0008, #[requires(MinVersion(V::V1_4))] MinIterations = 0x0010,
    #[requires(MinVersion(V::V1_4))] MaxIterations = 0x0020,
    #[requires(MinVersion(V::V1_4))] IterationMultiple = 0x0040, #[requires(MinVersion(V::V1_4))] PeelCount = 0x0080,
    #[requires(MinVersion(V::V1_4))] PartialCount = 0x0100,
    #[requires(Capabilities(&[C::FPGALoopControlsINTEL]))] InitiationIntervalINTEL = 0x10000,
    #[requires(Capabilities(&[C::FPGALoopControlsINTEL]))] LoopCountINTEL = 0x1000000,
    #[requires(Capabilities(&[C::FPGALoopControlsINTEL]))] MaxReinvocationDelayINTEL = 0x2000000,
    #[requires(Capabilities(&[C::FPGALoopControlsINTEL]))] LoopCoalesceINTEL = 0x100000,
    #[requires(Capabilities(&[C::FPGALoopControlsINTEL]))] MaxConcurrencyINTEL = 0x20000,
    #[requires(Capabilities(&[C::FPGALoopControlsINTEL]))] MaxInterleavingINTEL = 0x200000,
    #[requires(Capabilities(&[C::FPGALoopControlsINTEL]))] DependencyArrayINTEL = 0x40000,
    #[requires(Capabilities(&[C::FPGALoopControlsINTEL]))] SpeculatedIterationsINTEL = 0x400000,
    #[requires(Capabilities(&[C::FPGALoopControlsINTEL]))] PipelineEnableINTEL = 0x80000,
    #[requires(Capabilities(&[C::FPGALoopControlsINTEL]))] NoFusionINTEL = 0x800000,
}

/// How memory is read or written.
#[bit_enum(dialect = Spirv, name = "memory_access", verbatim)]
pub enum MemoryAccess {
    None = 0x0000, Volatile = 0x0001, Aligned = 0x0002, Nontemporal = 0x0004,
    #[requires(Extensions(&[X::SPV_KHR_vulkan_memory_model]), Capabilities(&[C::VulkanMemoryModel]))] MakePointerAvailable = 0x0008,
    #[requires(Extensions(&[X::SPV_KHR_vulkan_memory_model]), Capabilities(&[C::VulkanMemoryModel]))] MakePointerVisible = 0x0010,
    #[requires(Extensions(&[X::SPV_KHR_vulkan_memory_model]), Capabilities(&[C::VulkanMemoryModel]))] NonPrivatePointer = 0x0020,
    #[requires(Extensions(&[X::SPV_INTEL_memory_access_aliasing]), Capabilities(&[C::MemoryAccessAliasingINTEL]))] AliasScopeINTELMask = 0x10000,
    #[requires(Extensions(&[X::SPV_INTEL_memory_access_aliasing]), Capabilities(&[C::MemoryAccessAliasingINTEL]))] NoAliasINTELMask = 0x20000,
}

/// The rules for memory that a module follows.
#[enum_def(dialect = Spirv, name = "memory_model", verbatim)]
#[non_exhaustive]
pub enum MemoryModel {
    #[requires(Capabilities(&[C::Shader]))] Simple = 0, #[requires(Capabilities(&[C::Shader]))] GLSL450 = 1,
    #[requires(Capabilities(&[C::Kernel]))] OpenCL = 2,
    #[requires(Extensions(&[X::SPV_KHR_vulkan_memory_model]), Capabilities(&[C::VulkanMemoryModel]))] Vulkan = 3,
}

/// Which memory an op orders, and how.
#[bit_enum(dialect = Spirv, name = "memory_semantics", verbatim)]
pub enum MemorySemantics {
    None = 0x0000, Acquire = 0x0002, Release = 0x0004, AcquireRelease = 0x0008, SequentiallyConsistent = 0x0010,
    #[requires(Capabilities(&[C::Shader]))] UniformMemory = 0x0040, SubgroupMemory = 0x0080, WorkgroupMemory = 0x0100,
    CrossWorkgroupMemory = 0x0200, #[requires(Capabilities(&[C::AtomicStorage]))] AtomicCounterMemory = 0x0400,
    ImageMemory = 0x0800,
    #[requires(Extensions(&[X::SPV_KHR_vulkan_memory_model]), Capabilities(&[C::VulkanMemoryModel]))] OutputMemory = 0x1000,
    #[requires(Extensions(&[X::SPV_KHR_vulkan_memory_model]), Capabilities(&[C::VulkanMemoryModel]))] MakeAvailable = 0x2000,
    #[requires(Extensions(&[X::SPV_KHR_vulkan_memory_model]), Capabilities(&[C::VulkanMemoryModel]))] MakeVisible = 0x4000,
    #[requires(Extensions(&[X::SPV_KHR_vulkan_memory_model]), Capabilities(&[C::VulkanMemoryModel]))] Volatile = 0x8000,
}

/// How an integer holds a vector.
#[enum_def(dialect = Spirv, name = "packed_vector_format", verbatim)]
#[non_exhaustive]
pub enum PackedVectorFormat {
    #[requires(Extensions(&[X::SPV_KHR_integer_dot_product]))] PackedVectorFormat4x8Bit = 0,
}

/// A set of invocations.
#[enum_def(dialect = Spirv, name = "scope", verbatim)]
#[non_exhaustive]
pub enum Scope {
    CrossDevice = 0, Device = 1, Workgroup = 2, Subgroup = 3, Invocation = 4,
    #[requires(MinVersion(V::V1_5), Capabilities(&[C::VulkanMemoryModel]))] QueueFamily = 5,
    #[requires(Capabilities(&[C::RayTracingKHR]))] ShaderCallKHR = 6,
}

/// Hints about a selection.
#[bit_enum(dialect = Spirv, name = "selection_control", verbatim)]
pub enum SelectionControl {
    None = 0x0000, Flatten = 0x0001, DontFlatten = 0x0002,
}

/// The memory that a pointer is into.
#[enum_def(dialect = Spirv, name = "storage_class", verbatim)]
#[non_exhaustive]
pub enum StorageClass {
    UniformConstant = 0, Input = 1, #[requires(Capabilities(&[C::Shader]))] Uniform = 2,
    #[requires(Capabilities(&[C::Shader]))] Output = 3, Workgroup = 4, CrossWorkgroup = 5,
    #[requires(Capabilities(&[C::Shader, C::VectorComputeINTEL]))] Private = 6, Function = 7,
    #[requires(Capabilities(&[C::GenericPointer]))] Generic = 8,
    #[requires(Capabilities(&[C::Shader]))] PushConstant = 9,
    #[requires(Capabilities(&[C::AtomicStorage]))] AtomicCounter = 10, Image = 11,
    #[requires(Extensions(&[X::SPV_KHR_storage_buffer_storage_class, X::SPV_KHR_variable_pointers]), Capabilities(&[C::Shader]))] StorageBuffer = 12,
    #[requires(Capabilities(&[C::TileImageColorReadAccessEXT]))] TileImageEXT = 4172,
    #[requires(Capabilities(&[C::TileShadingQCOM]))] TileAttachmentQCOM = 4491,
    #[requires(Capabilities(&[C::ShaderEnqueueAMDX]))] NodePayloadAMDX = 5068,
    #[requires(Extensions(&[X::SPV_NV_ray_tracing, X::SPV_KHR_ray_tracing]), Capabilities(&[C::RayTracingNV, C::RayTracingKHR]))] CallableDataKHR = 5328,
    #[requires(Extensions(&[X::SPV_NV_ray_tracing, X::SPV_KHR_ray_tracing]), Capabilities(&[C::RayTracingNV, C::RayTracingKHR]))] IncomingCallableDataKHR = 5329,
    #[requires(Extensions(&[X::SPV_NV_ray_tracing, X::SPV_KHR_ray_tracing]), Capabilities(&[C::RayTracingNV, C::RayTracingKHR]))] RayPayloadKHR = 5338,
    #[requires(Extensions(&[X::SPV_NV_ray_tracing, X::SPV_KHR_ray_tracing]), Capabilities(&[C::RayTracingNV, C::RayTracingKHR]))] HitAttributeKHR = 5339,
    #[requires(Extensions(&[X::SPV_NV_ray_tracing, X::SPV_KHR_ray_tracing]), Capabilities(&[C::RayTracingNV, C::RayTracingKHR]))] IncomingRayPayloadKHR = 5342,
    #[requires(Extensions(&[X::SPV_NV_ray_tracing, X::SPV_KHR_ray_tracing]), Capabilities(&[C::RayTracingNV, C::RayTracingKHR]))] ShaderRecordBufferKHR = 5343,
    #[requires(Extensions(&[X::SPV_EXT_physical_storage_buffer, X::SPV_KHR_physical_storage_buffer]), Capabilities(&[C::PhysicalStorageBufferAddresses]))] PhysicalStorageBuffer = 5349,
    #[requires(Capabilities(&[C::ShaderInvocationReorderNV]))] HitObjectAttributeNV = 5385,
    #[requires(Capabilities(&[C::MeshShadingEXT]))] TaskPayloadWorkgroupEXT = 5402,
    #[requires(Capabilities(&[C::ShaderInvocationReorderEXT]))] HitObjectAttributeEXT = 5411,
    #[requires(Extensions(&[X::SPV_INTEL_function_pointers]), Capabilities(&[C::FunctionPointersINTEL]))] CodeSectionINTEL = 5605,
    #[requires(Capabilities(&[C::USMStorageClassesINTEL]))] DeviceOnlyINTEL = 5936,
    #[requires(Capabilities(&[C::USMStorageClassesINTEL]))] HostOnlyINTEL = 5937,
}

/// How a store uses a cache.
#[enum_def(dialect = Spirv, name = "store_cache_control", verbatim)]
#[non_exhaustive]
pub enum StoreCacheControl {
    #[requires(Capabilities(&[C::CacheControlsINTEL]))] Uncached = 0,
    #[requires(Capabilities(&[C::CacheControlsINTEL]))] WriteThrough = 1,
    #[requires(Capabilities(&[C::CacheControlsINTEL]))] WriteBack = 2,
    #[requires(Capabilities(&[C::CacheControlsINTEL]))] Streaming = 3,
}

/// An addition to SPIR-V that a module can declare.
#[enum_def(dialect = Spirv, name = "ext", verbatim)]
#[non_exhaustive]
pub enum Extension {
    SPV_ALTERA_arbitrary_precision_fixed_point, SPV_ALTERA_arbitrary_precision_floating_point,
    SPV_ALTERA_arbitrary_precision_integers, SPV_ALTERA_blocking_pipes, SPV_ALTERA_fpga_argument_interfaces,
    SPV_ALTERA_fpga_buffer_location, SPV_ALTERA_fpga_cluster_attributes, SPV_ALTERA_fpga_dsp_control,
    SPV_ALTERA_fpga_invocation_pipelining_attributes, SPV_ALTERA_fpga_latency_control, SPV_ALTERA_fpga_loop_controls,
    SPV_ALTERA_fpga_memory_accesses, SPV_ALTERA_fpga_memory_attributes, SPV_ALTERA_fpga_reg,
    SPV_ALTERA_global_variable_fpga_decorations, SPV_ALTERA_io_pipes, SPV_ALTERA_loop_fuse, SPV_ALTERA_runtime_aligned,
    SPV_ALTERA_task_sequence, SPV_ALTERA_usm_storage_classes, SPV_AMDX_shader_enqueue,
    SPV_AMD_gpu_shader_half_float_fetch, SPV_AMD_shader_ballot, SPV_AMD_shader_early_and_late_fragment_tests,
    SPV_AMD_shader_explicit_vertex_parameter, SPV_AMD_shader_fragment_mask, SPV_AMD_shader_image_load_store_lod,
    SPV_AMD_texture_gather_bias_lod, SPV_ARM_cooperative_matrix_layouts, SPV_ARM_core_builtins, SPV_ARM_graph,
    SPV_ARM_tensors, SPV_EXT_arithmetic_fence, SPV_EXT_demote_to_helper_invocation, SPV_EXT_descriptor_heap,
    SPV_EXT_descriptor_indexing, SPV_EXT_float8, SPV_EXT_fragment_fully_covered, SPV_EXT_fragment_invocation_density,
    SPV_EXT_fragment_shader_interlock, SPV_EXT_long_vector, SPV_EXT_mesh_shader, SPV_EXT_opacity_micromap,
    SPV_EXT_optnone, SPV_EXT_physical_storage_buffer, SPV_EXT_replicated_composites, SPV_EXT_shader_64bit_indexing,
    SPV_EXT_shader_atomic_float16_add, SPV_EXT_shader_atomic_float_add, SPV_EXT_shader_atomic_float_min_max,
    SPV_EXT_shader_image_int64, SPV_EXT_shader_invocation_reorder, SPV_EXT_shader_stencil_export,
    SPV_EXT_shader_subgroup_partitioned, SPV_EXT_shader_tile_image, SPV_EXT_shader_viewport_index_layer,
    SPV_GOOGLE_decorate_string, SPV_GOOGLE_hlsl_functionality1, SPV_GOOGLE_user_type, SPV_INTEL_2d_block_io,
    SPV_INTEL_arbitrary_precision_fixed_point, SPV_INTEL_arbitrary_precision_floating_point,
    SPV_INTEL_arbitrary_precision_integers, SPV_INTEL_bfloat16_conversion, SPV_INTEL_bindless_images,
    SPV_INTEL_blocking_pipes, SPV_INTEL_cache_controls, SPV_INTEL_debug_module,
    SPV_INTEL_device_side_avc_motion_estimation, SPV_INTEL_float_controls2, SPV_INTEL_fp_fast_math_mode,
    SPV_INTEL_fp_max_error, SPV_INTEL_fpga_argument_interfaces, SPV_INTEL_fpga_buffer_location,
    SPV_INTEL_fpga_cluster_attributes, SPV_INTEL_fpga_dsp_control, SPV_INTEL_fpga_invocation_pipelining_attributes,
    SPV_INTEL_fpga_latency_control, SPV_INTEL_fpga_loop_controls, SPV_INTEL_fpga_memory_accesses,
    SPV_INTEL_fpga_memory_attributes, SPV_INTEL_fpga_reg, SPV_INTEL_function_pointers, SPV_INTEL_function_variants,
    SPV_INTEL_global_variable_fpga_decorations, SPV_INTEL_global_variable_host_access, SPV_INTEL_inline_assembly,
    SPV_INTEL_int4, SPV_INTEL_io_pipes, SPV_INTEL_kernel_attributes, SPV_INTEL_long_composites,
    SPV_INTEL_long_constant_composite, SPV_INTEL_loop_fuse, SPV_INTEL_masked_gather_scatter,
    SPV_INTEL_maximum_registers, SPV_INTEL_media_block_io, SPV_INTEL_memory_access_aliasing, SPV_INTEL_optnone,
    SPV_INTEL_runtime_aligned, SPV_INTEL_shader_integer_functions2, SPV_INTEL_split_barrier,
    SPV_INTEL_subgroup_buffer_prefetch, SPV_INTEL_subgroup_matrix_multiply_accumulate, SPV_INTEL_subgroups,
    SPV_INTEL_task_sequence, SPV_INTEL_tensor_float32_conversion, SPV_INTEL_ternary_bitwise_function,
    SPV_INTEL_unstructured_loop_controls, SPV_INTEL_usm_storage_classes, SPV_INTEL_variable_length_array,
    SPV_INTEL_vector_compute, SPV_KHR_16bit_storage, SPV_KHR_8bit_storage, SPV_KHR_abort, SPV_KHR_bfloat16,
    SPV_KHR_bit_instructions, SPV_KHR_compute_shader_derivatives, SPV_KHR_constant_data, SPV_KHR_cooperative_matrix,
    SPV_KHR_device_group, SPV_KHR_expect_assume, SPV_KHR_float_controls, SPV_KHR_float_controls2, SPV_KHR_fma,
    SPV_KHR_fragment_shader_barycentric, SPV_KHR_fragment_shading_rate, SPV_KHR_integer_dot_product,
    SPV_KHR_linkonce_odr, SPV_KHR_maximal_reconvergence, SPV_KHR_multiview, SPV_KHR_no_integer_wrap_decoration,
    SPV_KHR_non_semantic_info, SPV_KHR_physical_storage_buffer, SPV_KHR_poison_freeze, SPV_KHR_post_depth_coverage,
    SPV_KHR_quad_control, SPV_KHR_ray_cull_mask, SPV_KHR_ray_query, SPV_KHR_ray_tracing,
    SPV_KHR_ray_tracing_position_fetch, SPV_KHR_relaxed_extended_instruction, SPV_KHR_shader_atomic_counter_ops,
    SPV_KHR_shader_ballot, SPV_KHR_shader_clock, SPV_KHR_shader_draw_parameters, SPV_KHR_storage_buffer_storage_class,
    SPV_KHR_subgroup_rotate, SPV_KHR_subgroup_uniform_control_flow, SPV_KHR_subgroup_vote, SPV_KHR_terminate_invocation,
    SPV_KHR_uniform_group_instructions, SPV_KHR_untyped_pointers, SPV_KHR_variable_pointers,
    SPV_KHR_vulkan_memory_model, SPV_KHR_workgroup_memory_explicit_layout, SPV_NVX_multiview_per_view_attributes,
    SPV_NV_bindless_texture, SPV_NV_cluster_acceleration_structure, SPV_NV_compute_shader_derivatives,
    SPV_NV_cooperative_matrix, SPV_NV_cooperative_matrix2, SPV_NV_cooperative_vector, SPV_NV_displacement_micromap,
    SPV_NV_fragment_shader_barycentric, SPV_NV_geometry_shader_passthrough, SPV_NV_linear_swept_spheres,
    SPV_NV_mesh_shader, SPV_NV_push_constant_bank, SPV_NV_raw_access_chains, SPV_NV_ray_tracing,
    SPV_NV_ray_tracing_motion_blur, SPV_NV_sample_mask_override_coverage, SPV_NV_shader_atomic_fp16_vector,
    SPV_NV_shader_image_footprint, SPV_NV_shader_invocation_reorder, SPV_NV_shader_sm_builtins,
    SPV_NV_shader_subgroup_partitioned, SPV_NV_shading_rate, SPV_NV_stereo_view_rendering, SPV_NV_tensor_addressing,
    SPV_NV_viewport_array2, SPV_QCOM_cooperative_matrix_conversion, SPV_QCOM_image_processing,
    SPV_QCOM_image_processing2, SPV_QCOM_tile_shading, SPV_VALVE_mixed_float_dot_product,
}

impl Extension {
    /// The version that absorbed it, if one has.
    pub fn core_since(self) -> Option<V> {
        match self {
            Self::SPV_KHR_16bit_storage | Self::SPV_KHR_device_group | Self::SPV_KHR_multiview
            | Self::SPV_KHR_shader_draw_parameters | Self::SPV_KHR_storage_buffer_storage_class
            | Self::SPV_KHR_variable_pointers => Some(V::V1_3),
            Self::SPV_GOOGLE_decorate_string | Self::SPV_GOOGLE_hlsl_functionality1 | Self::SPV_KHR_float_controls
            | Self::SPV_KHR_no_integer_wrap_decoration => Some(V::V1_4),
            Self::SPV_EXT_descriptor_indexing | Self::SPV_EXT_physical_storage_buffer
            | Self::SPV_EXT_shader_viewport_index_layer | Self::SPV_KHR_8bit_storage
            | Self::SPV_KHR_physical_storage_buffer | Self::SPV_KHR_vulkan_memory_model => Some(V::V1_5),
            Self::SPV_EXT_demote_to_helper_invocation | Self::SPV_KHR_integer_dot_product
            | Self::SPV_KHR_non_semantic_info | Self::SPV_KHR_terminate_invocation => Some(V::V1_6),
            _ => None,
        }
    }
}

impl Decoration {
    /// Whether it has operands.
    pub(crate) fn takes_value(self) -> bool {
        match self {
            Self::SpecId | Self::ArrayStride | Self::MatrixStride | Self::BuiltIn | Self::UniformId | Self::Stream
            | Self::Location | Self::Component | Self::Index | Self::Binding | Self::DescriptorSet | Self::Offset
            | Self::XfbBuffer | Self::XfbStride | Self::FuncParamAttr | Self::FPRoundingMode | Self::FPFastMathMode
            | Self::LinkageAttributes | Self::InputAttachmentIndex | Self::Alignment | Self::MaxByteOffset
            | Self::AlignmentId | Self::MaxByteOffsetId | Self::NodeSharesPayloadLimitsWithAMDX
            | Self::NodeMaxPayloadsAMDX | Self::PayloadNodeNameAMDX | Self::PayloadNodeBaseIndexAMDX
            | Self::PayloadNodeArraySizeAMDX | Self::ArrayStrideIdEXT | Self::OffsetIdEXT
            | Self::SecondaryViewportRelativeNV | Self::MemberOffsetNV | Self::BankNV | Self::SIMTCallINTEL
            | Self::ClobberINTEL | Self::FuncParamIOKindINTEL | Self::GlobalVariableOffsetINTEL | Self::CounterBuffer
            | Self::UserSemantic | Self::UserTypeGOOGLE | Self::FunctionRoundingModeINTEL
            | Self::FunctionDenormModeINTEL | Self::MemoryINTEL | Self::NumbanksINTEL | Self::BankwidthINTEL
            | Self::MaxPrivateCopiesINTEL | Self::MaxReplicatesINTEL | Self::MergeINTEL | Self::BankBitsINTEL
            | Self::ForcePow2DepthINTEL | Self::StridesizeINTEL | Self::WordsizeINTEL | Self::CacheSizeINTEL
            | Self::PrefetchINTEL | Self::MathOpDSPModeINTEL | Self::AliasScopeINTEL | Self::NoAliasINTEL
            | Self::InitiationIntervalINTEL | Self::MaxConcurrencyINTEL | Self::PipelineEnableINTEL
            | Self::BufferLocationINTEL | Self::IOPipeStorageINTEL | Self::FunctionFloatingPointModeINTEL
            | Self::FPMaxErrorDecorationINTEL | Self::LatencyControlLabelINTEL | Self::LatencyControlConstraintINTEL
            | Self::MMHostInterfaceAddressWidthINTEL | Self::MMHostInterfaceDataWidthINTEL
            | Self::MMHostInterfaceLatencyINTEL | Self::MMHostInterfaceReadWriteModeINTEL
            | Self::MMHostInterfaceMaxBurstINTEL | Self::MMHostInterfaceWaitRequestINTEL | Self::HostAccessINTEL
            | Self::InitModeINTEL | Self::ImplementInRegisterMapINTEL | Self::ConditionalINTEL
            | Self::CacheControlLoadINTEL | Self::CacheControlStoreINTEL => true,
            _ => false,
        }
    }
}
