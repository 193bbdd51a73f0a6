// RUN: isogloss-opt %s --split-input-file --verify-roundtrip

spirv.module Logical GLSL450 requires #spirv.vce<v1.5, [Shader, Linkage, ShaderNonUniform], []> {
  spirv.func @f(%arg0: vector<2xi1>, %arg1: f32, %arg2: vector<3xf32>, %arg3: vector<2xf32>, %arg4: !spirv.array<2 x vector<2xf32>>, %arg5: i1, %arg6: !spirv.struct<(f32, i32)>) "None" {
    %0 = spirv.Any %arg0 : vector<2xi1>
    %1 = spirv.All %arg0 : vector<2xi1>
    %2 = spirv.QuantizeToF16 %arg1 : f32
    %3 = spirv.OuterProduct %arg2, %arg3 : vector<3xf32>, vector<2xf32> -> !spirv.matrix<2 x vector<3xf32>>
    %4 = spirv.CopyObject %arg1 {non_uniform} : f32
    %5 = spirv.CopyLogical %arg4 : !spirv.array<2 x vector<2xf32>> to !spirv.array<2 x vector<2xf32>, stride=8>
    %6 = spirv.Select %arg5, %arg6, %arg6 : i1, !spirv.struct<(f32, i32)>
    spirv.Return
  }
}

// -----

spirv.module Physical64 OpenCL requires #spirv.vce<v1.4, [Kernel, Addresses, Linkage, Groups, AtomicFloat32MinMaxEXT], [SPV_EXT_shader_atomic_float_min_max]> {
  spirv.func @f(%arg0: !spirv.ptr<!spirv.array<4 x !spirv.struct<(f32, i32)>>, Workgroup>, %arg1: i32, %arg2: !spirv.ptr<i32, Workgroup>, %arg3: !spirv.ptr<f32, Workgroup>, %arg4: f32, %arg5: i1) "None" {
    %cst1_i32 = spirv.Constant 1 : i32
    %0 = spirv.InBoundsAccessChain %arg0[%arg1, %cst1_i32] : !spirv.ptr<!spirv.array<4 x !spirv.struct<(f32, i32)>>, Workgroup>, i32, i32 -> !spirv.ptr<i32, Workgroup>
    %1 = spirv.PtrEqual %arg2, %arg2 : !spirv.ptr<i32, Workgroup>
    %2 = spirv.PtrNotEqual %arg2, %arg2 : !spirv.ptr<i32, Workgroup>
    %3 = spirv.PtrDiff %arg2, %arg2 : !spirv.ptr<i32, Workgroup> -> i32
    %4 = spirv.AtomicLoad <Device> <None> %arg2 : !spirv.ptr<i32, Workgroup>
    spirv.AtomicStore <Device> <None> %arg2, %arg1 : !spirv.ptr<i32, Workgroup>
    %5 = spirv.EXT.AtomicFMin <Device> <None> %arg3, %arg4 : !spirv.ptr<f32, Workgroup>
    %6 = spirv.EXT.AtomicFMax <Device> <None> %arg3, %arg4 : !spirv.ptr<f32, Workgroup>
    %7 = spirv.GroupAll <Workgroup> %arg5 : i1
    %8 = spirv.GroupAny <Workgroup> %arg5 : i1
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage, Float64], []> {
  spirv.func @f(%arg0: f32, %arg1: vector<3xf32>, %arg2: !spirv.ptr<i32, Function>, %arg3: !spirv.ptr<f32, Function>, %arg4: !spirv.matrix<3 x vector<3xf32>>, %arg5: vector<2xi32>, %arg6: f64, %arg7: vector<2xf32>, %arg8: i32, %arg9: vector<4xf32>) "None" {
    %0 = spirv.GL.Trunc %arg0 : f32
    %1 = spirv.GL.Degrees %arg0 : f32
    %2 = spirv.GL.Radians %arg0 : f32
    %3 = spirv.GL.NMax %arg0, %arg0 : f32
    %4 = spirv.GL.NMin %arg0, %arg0 : f32
    %5 = spirv.GL.Step %arg0, %arg0 : f32
    %6 = spirv.GL.Atan2 %arg0, %arg0 : f32
    %7 = spirv.GL.FaceForward %arg1, %arg1, %arg1 : vector<3xf32>
    %8 = spirv.GL.NClamp %arg1, %arg1, %arg1 : vector<3xf32>
    %9 = spirv.GL.SmoothStep %arg1, %arg1, %arg1 : vector<3xf32>
    %10 = spirv.GL.Refract %arg1, %arg1, %arg0 : vector<3xf32>, f32
    %11 = spirv.GL.Frexp %arg0, %arg2 : f32, !spirv.ptr<i32, Function>
    %12 = spirv.GL.Modf %arg0, %arg3 : f32, !spirv.ptr<f32, Function>
    %13 = spirv.GL.ModfStruct %arg0 : f32 -> !spirv.struct<(f32, f32)>
    %14 = spirv.GL.Determinant %arg4 : !spirv.matrix<3 x vector<3xf32>> -> f32
    %15 = spirv.GL.MatrixInverse %arg4 : !spirv.matrix<3 x vector<3xf32>> -> !spirv.matrix<3 x vector<3xf32>>
    %16 = spirv.GL.PackDouble2x32 %arg5 : vector<2xi32> -> f64
    %17 = spirv.GL.UnpackDouble2x32 %arg6 : f64 -> vector<2xi32>
    %18 = spirv.GL.PackSnorm2x16 %arg7 : vector<2xf32> -> i32
    %19 = spirv.GL.PackUnorm2x16 %arg7 : vector<2xf32> -> i32
    %20 = spirv.GL.UnpackSnorm2x16 %arg8 : i32 -> vector<2xf32>
    %21 = spirv.GL.UnpackUnorm2x16 %arg8 : i32 -> vector<2xf32>
    %22 = spirv.GL.PackUnorm4x8 %arg9 : vector<4xf32> -> i32
    %23 = spirv.GL.UnpackUnorm4x8 %arg8 : i32 -> vector<4xf32>
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.6, [Shader, Linkage, InterpolationFunction, DerivativeControl, DemoteToHelperInvocation], [SPV_EXT_demote_to_helper_invocation]> {
  spirv.func @f(%arg0: !spirv.ptr<f32, Input>, %arg1: i32, %arg2: vector<2xf32>, %arg3: f32) "None" {
    %0 = spirv.GL.InterpolateAtCentroid %arg0 : !spirv.ptr<f32, Input>
    %1 = spirv.GL.InterpolateAtSample %arg0, %arg1 : !spirv.ptr<f32, Input>, i32
    %2 = spirv.GL.InterpolateAtOffset %arg0, %arg2 : !spirv.ptr<f32, Input>, vector<2xf32>
    %3 = spirv.DPdx %arg3 : f32
    %4 = spirv.DPdy %arg3 : f32
    %5 = spirv.Fwidth %arg3 : f32
    %6 = spirv.DPdxFine %arg3 : f32
    %7 = spirv.DPdyFine %arg3 : f32
    %8 = spirv.FwidthFine %arg3 : f32
    %9 = spirv.DPdxCoarse %arg3 : f32
    %10 = spirv.DPdyCoarse %arg3 : f32
    %11 = spirv.FwidthCoarse %arg3 : f32
    spirv.DemoteToHelperInvocation
    %12 = spirv.EXT.IsHelperInvocation
    spirv.TerminateInvocation
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage, GeometryStreams], []> {
  spirv.func @f() "None" {
    %cst0_i32 = spirv.Constant 0 : i32
    spirv.EmitStreamVertex %cst0_i32 : i32
    %cst1_i32 = spirv.Constant 1 : i32
    spirv.EndStreamPrimitive %cst1_i32 : i32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.5, [Shader, Linkage, GroupNonUniformBallot, GroupNonUniformQuad, SubgroupBallotKHR, SubgroupVoteKHR, ShaderClockKHR], [SPV_KHR_shader_ballot, SPV_KHR_subgroup_vote, SPV_KHR_shader_clock]> {
  spirv.func @f(%arg0: f32, %arg1: i32, %arg2: vector<4xi32>, %arg3: i1) "None" {
    %0 = spirv.GroupNonUniformBroadcastFirst <Subgroup> %arg0 : f32
    %1 = spirv.GroupNonUniformQuadBroadcast <Subgroup> %arg0, %arg1 : f32, i32
    %2 = spirv.GroupNonUniformInverseBallot <Subgroup> %arg2 : vector<4xi32>, i1
    %3 = spirv.GroupNonUniformBallotBitExtract <Subgroup> %arg2, %arg1 : vector<4xi32>, i32, i1
    %4 = spirv.KHR.SubgroupAll %arg3
    %5 = spirv.KHR.SubgroupAny %arg3
    %6 = spirv.KHR.SubgroupAllEqual %arg3
    %7 = spirv.KHR.SubgroupFirstInvocation %arg0 : f32
    %8 = spirv.KHR.SubgroupReadInvocation %arg0, %arg1 : f32, i32
    %9 = spirv.KHR.ReadClock <Subgroup> : vector<2xi32>
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage, ImageQuery, ImageGatherExtended], []> {
  spirv.func @f(%arg0: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %arg1: !spirv.sampler, %arg2: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %arg3: vector<3xf32>, %arg4: f32, %arg5: vector<2xf32>, %arg6: i32, %arg7: vector<2xi32>, %arg8: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NeedSampler, Unknown>, %arg9: !spirv.ptr<!spirv.image<i32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, R32ui>, UniformConstant>) "None" {
    %0 = spirv.SampledImage %arg0, %arg1 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
    %1 = spirv.ImageSampleProjImplicitLod %arg2, %arg3  : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32> -> vector<4xf32>
    %2 = spirv.ImageSampleProjExplicitLod %arg2, %arg3 ["Lod"], %arg4 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, f32 -> vector<4xf32>
    %3 = spirv.ImageSampleDrefImplicitLod %arg2, %arg5, %arg4  : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32 -> f32
    %4 = spirv.ImageSampleDrefExplicitLod %arg2, %arg5, %arg4 ["Lod"], %arg4 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32, f32 -> f32
    %5 = spirv.ImageSampleProjDrefExplicitLod %arg2, %arg3, %arg4 ["Lod"], %arg4 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<3xf32>, f32, f32 -> f32
    %6 = spirv.ImageGather %arg2, %arg5, %arg6 ["Offset"], %arg7 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, i32, vector<2xi32> -> vector<4xf32>
    %7 = spirv.ImageFetch %arg0, %arg7 ["Lod"], %arg6 : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, vector<2xi32>, i32 -> vector<4xf32>
    %8 = spirv.ImageQuerySizeLod %arg0, %arg6 : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, i32 -> vector<2xi32>
    %9 = spirv.ImageQueryLevels %arg0 : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown> -> i32
    %10 = spirv.ImageQuerySamples %arg8 : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NeedSampler, Unknown> -> i32
    %11 = spirv.ImageQueryLod %arg2, %arg5 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32> -> vector<2xf32>
    %cst0_i32 = spirv.Constant 0 : i32
    %12 = spirv.ImageTexelPointer %arg9, %arg7, %cst0_i32 : !spirv.ptr<!spirv.image<i32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, R32ui>, UniformConstant>, vector<2xi32>, i32 -> !spirv.ptr<i32, Image>
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage, SparseResidency], []> {
  spirv.func @f(%arg0: !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, %arg1: vector<2xf32>, %arg2: f32, %arg3: i32, %arg4: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, %arg5: vector<2xi32>, %arg6: !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>) "None" {
    %0 = spirv.ImageSparseSampleImplicitLod %arg0, %arg1  : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32> -> !spirv.struct<(i32, vector<4xf32>)>
    %1 = spirv.ImageSparseSampleExplicitLod %arg0, %arg1 ["Lod"], %arg2 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32 -> !spirv.struct<(i32, vector<4xf32>)>
    %2 = spirv.ImageSparseSampleDrefImplicitLod %arg0, %arg1, %arg2  : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32 -> !spirv.struct<(i32, f32)>
    %3 = spirv.ImageSparseSampleDrefExplicitLod %arg0, %arg1, %arg2 ["Lod"], %arg2 : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32, f32 -> !spirv.struct<(i32, f32)>
    %4 = spirv.ImageSparseGather %arg0, %arg1, %arg3  : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, i32 -> !spirv.struct<(i32, vector<4xf32>)>
    %5 = spirv.ImageSparseDrefGather %arg0, %arg1, %arg2  : !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>, vector<2xf32>, f32 -> !spirv.struct<(i32, vector<4xf32>)>
    %6 = spirv.ImageSparseFetch %arg4, %arg5  : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, vector<2xi32> -> !spirv.struct<(i32, vector<4xf32>)>
    %7 = spirv.ImageSparseRead %arg6, %arg5  : !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Rgba8>, vector<2xi32> -> !spirv.struct<(i32, vector<4xf32>)>
    %8 = spirv.ImageSparseTexelsResident %arg3 : i32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.6, [Shader], []> {
  spirv.SpecConstant @width spec_id(0) = 8 : i32
  spirv.GlobalConstant @one = 1 : i32
  spirv.SpecConstantExpression @padded = <OpIAdd>(@width, @one) : i32
  spirv.GlobalConstant @origin = [1.500000e+00 : f32, unit] : !spirv.struct<(f32, !spirv.array<4 x i32>)>
  spirv.GlobalVariable @tile : !spirv.ptr<!spirv.spec_array<@padded x f32>, Workgroup>
  spirv.GlobalVariable @start initializer(@origin) : !spirv.ptr<!spirv.struct<(f32, !spirv.array<4 x i32>)>, Private>
  spirv.GlobalVariable @data bind(0, 0) : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0]), Block>, StorageBuffer>
  spirv.func @main() "None" {
    %data_addr = spirv.mlir.addressof @data : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0]), Block>, StorageBuffer>
    %0 = spirv.ArrayLength %data_addr[0] : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0]), Block>, StorageBuffer>
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main, @data
  spirv.ExecutionModeId @main "LocalSizeId" @width, @one, @one
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader, Linkage, Int64], []> {
  spirv.func @leaves_early(%arg0: i32, %arg1: i1, %arg2: si64) -> i32 "None" {
    %0 = spirv.mlir.loop control(PeelCount) -> i32 attributes {loop_parameters = [2 : i32]} {
      spirv.Branch ^bb1(%arg0 : i32)
    ^bb1(%1: i32):
      spirv.Branch ^bb2
    ^bb2:
      %2 = spirv.mlir.header <Flatten>
      spirv.BranchConditional %arg1, ^bb3, ^bb4
    ^bb3:
      %3 = spirv.Not %1 : i32
      spirv.Branch ^bb8(%3 : i32)
    ^bb4:
      spirv.mlir.join %2
      %4 = spirv.mlir.header <None>
      spirv.Switch %arg2 : si64, [
        default: ^bb6,
        -5000000000: ^bb5
      ]
    ^bb5:
      spirv.Branch ^bb7(%1 : i32)
    ^bb6:
      spirv.mlir.join %4
      %5 = spirv.IAdd %1, %1 : i32
      spirv.Branch ^bb7(%5 : i32)
    ^bb7(%6: i32):
      spirv.Branch ^bb1(%6 : i32)
    ^bb8(%7: i32):
      spirv.mlir.merge %7 : i32
    }
    spirv.ReturnValue %0 : i32
  }
}

// -----

spirv.module Logical Vulkan requires #spirv.vce<v1.6, [Shader, VulkanMemoryModel], []> {
  spirv.GlobalConstant @size = dense<[8, 8, 1]> : vector<3xi32> {built_in = "WorkgroupSize"}
  spirv.GlobalVariable @total {user_semantic = "sum"} : !spirv.ptr<f32, Workgroup>
  spirv.func @body() "None" {
    %total_addr = spirv.mlir.addressof @total : !spirv.ptr<f32, Workgroup>
    %0 = spirv.Load "Workgroup" %total_addr ["Aligned|MakePointerVisible|NonPrivatePointer", 4] {visible_scope = #spirv.scope<Workgroup>} : f32
    %1 = spirv.FMul %0, %0 {no_contraction, relaxed_precision} : f32
    spirv.DebugPrintf "%f squared is %f", %0, %1 : f32, f32
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @body, @total {entry_name = "main"}
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader, Linkage, GroupNonUniform, ExpectAssumeKHR, QuadControlKHR], [SPV_KHR_expect_assume, SPV_KHR_quad_control]> {
  spirv.GlobalConstant @subgroup = 3 : i32
  spirv.func @hinted(%arg0: i1) "None" {
    %0 = spirv.KHR.GroupNonUniformQuadAll %arg0
    %1 = spirv.KHR.GroupNonUniformQuadAny %arg0
    %2 = spirv.KHR.Expect %0, %1 {uniform_id = @subgroup} : i1
    spirv.Return
  }
}
