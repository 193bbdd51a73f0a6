// RUN: isogloss-opt %s --split-input-file --verify-roundtrip

spirv.module Physical64 OpenCL requires #spirv.vce<v1.3, [Kernel, Addresses, Linkage, Groups, GroupUniformArithmeticKHR], [SPV_KHR_uniform_group_instructions]> {
  spirv.func @f(%arg0: f32, %arg1: i32, %arg2: vector<2xi32>) "None" {
    %0 = spirv.GroupFAdd <Workgroup> <Reduce> %arg0 : f32
    %1 = spirv.GroupFMax <Workgroup> <Reduce> %arg0 : f32
    %2 = spirv.GroupFMin <Workgroup> <Reduce> %arg0 : f32
    %3 = spirv.KHR.GroupFMul <Workgroup> <Reduce> %arg0 : f32
    %4 = spirv.GroupIAdd <Subgroup> <InclusiveScan> %arg1 : i32
    %5 = spirv.GroupSMax <Subgroup> <InclusiveScan> %arg1 : i32
    %6 = spirv.GroupSMin <Subgroup> <InclusiveScan> %arg1 : i32
    %7 = spirv.GroupUMax <Subgroup> <InclusiveScan> %arg1 : i32
    %8 = spirv.GroupUMin <Subgroup> <InclusiveScan> %arg1 : i32
    %9 = spirv.KHR.GroupIMul <Subgroup> <InclusiveScan> %arg1 : i32
    %10 = spirv.GroupBroadcast <Workgroup> %arg0, %arg2 : f32, vector<2xi32>
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage, GroupNonUniformArithmetic, GroupNonUniformClustered], []> {
  spirv.func @f(%arg0: f32, %arg1: vector<2xi32>, %arg2: i1) "None" {
    %0 = spirv.GroupNonUniformFAdd <Subgroup> <Reduce> %arg0 : f32 -> f32
    %1 = spirv.GroupNonUniformFMul <Subgroup> <Reduce> %arg0 : f32 -> f32
    %2 = spirv.GroupNonUniformFMax <Subgroup> <Reduce> %arg0 : f32 -> f32
    %3 = spirv.GroupNonUniformFMin <Subgroup> <Reduce> %arg0 : f32 -> f32
    %4 = spirv.GroupNonUniformIAdd <Subgroup> <ExclusiveScan> %arg1 : vector<2xi32> -> vector<2xi32>
    %5 = spirv.GroupNonUniformIMul <Subgroup> <ExclusiveScan> %arg1 : vector<2xi32> -> vector<2xi32>
    %6 = spirv.GroupNonUniformSMax <Subgroup> <ExclusiveScan> %arg1 : vector<2xi32> -> vector<2xi32>
    %7 = spirv.GroupNonUniformSMin <Subgroup> <ExclusiveScan> %arg1 : vector<2xi32> -> vector<2xi32>
    %8 = spirv.GroupNonUniformUMax <Subgroup> <ExclusiveScan> %arg1 : vector<2xi32> -> vector<2xi32>
    %9 = spirv.GroupNonUniformUMin <Subgroup> <ExclusiveScan> %arg1 : vector<2xi32> -> vector<2xi32>
    %10 = spirv.GroupNonUniformBitwiseAnd <Subgroup> <ExclusiveScan> %arg1 : vector<2xi32> -> vector<2xi32>
    %11 = spirv.GroupNonUniformBitwiseOr <Subgroup> <ExclusiveScan> %arg1 : vector<2xi32> -> vector<2xi32>
    %12 = spirv.GroupNonUniformBitwiseXor <Subgroup> <ExclusiveScan> %arg1 : vector<2xi32> -> vector<2xi32>
    %13 = spirv.GroupNonUniformLogicalAnd <Subgroup> <Reduce> %arg2 : i1 -> i1
    %14 = spirv.GroupNonUniformLogicalOr <Subgroup> <Reduce> %arg2 : i1 -> i1
    %15 = spirv.GroupNonUniformLogicalXor <Subgroup> <Reduce> %arg2 : i1 -> i1
    %cst4_i32 = spirv.Constant 4 : i32
    %16 = spirv.GroupNonUniformFAdd <Subgroup> <ClusteredReduce> %arg0 cluster_size(%cst4_i32) : f32, i32 -> f32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage, GroupNonUniformShuffle, GroupNonUniformShuffleRelative, GroupNonUniformBallot, GroupNonUniformQuad, GroupNonUniformRotateKHR], [SPV_KHR_subgroup_rotate]> {
  spirv.func @f(%arg0: vector<2xf32>, %arg1: i32, %arg2: f32) "None" {
    %0 = spirv.GroupNonUniformShuffle <Subgroup> %arg0, %arg1 : vector<2xf32>, i32
    %1 = spirv.GroupNonUniformShuffleDown <Subgroup> %arg0, %arg1 : vector<2xf32>, i32
    %2 = spirv.GroupNonUniformShuffleUp <Subgroup> %arg0, %arg1 : vector<2xf32>, i32
    %3 = spirv.GroupNonUniformShuffleXor <Subgroup> %arg0, %arg1 : vector<2xf32>, i32
    %cst1_i32 = spirv.Constant 1 : i32
    %4 = spirv.GroupNonUniformBroadcast <Subgroup> %arg2, %cst1_i32 : f32, i32
    %cst2_i32 = spirv.Constant 2 : i32
    %5 = spirv.GroupNonUniformQuadSwap <Subgroup> %arg2 %cst2_i32 : f32, i32
    %6 = spirv.GroupNonUniformRotateKHR <Subgroup> %arg2, %arg1 : f32, i32 -> f32
    %cst4_i32 = spirv.Constant 4 : i32
    %7 = spirv.GroupNonUniformRotateKHR <Subgroup> %arg2, %arg1, cluster_size(%cst4_i32) : f32, i32, i32 -> f32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage, GroupNonUniformVote, GroupNonUniformBallot, SubgroupBallotKHR], [SPV_KHR_shader_ballot]> {
  spirv.func @f(%arg0: i1, %arg1: vector<2xf32>, %arg2: vector<4xi32>) "None" {
    %0 = spirv.GroupNonUniformElect <Subgroup> : i1
    %1 = spirv.GroupNonUniformAll <Subgroup> %arg0 : i1
    %2 = spirv.GroupNonUniformAny <Subgroup> %arg0 : i1
    %3 = spirv.GroupNonUniformAllEqual <Subgroup> %arg1 : vector<2xf32>, i1
    %4 = spirv.GroupNonUniformBallot <Subgroup> %arg0 : vector<4xi32>
    %5 = spirv.GroupNonUniformBallotFindLSB <Subgroup> %arg2 : vector<4xi32>, i32
    %6 = spirv.GroupNonUniformBallotFindMSB <Subgroup> %arg2 : vector<4xi32>, i32
    %7 = spirv.GroupNonUniformBallotBitCount <Subgroup> <Reduce> %arg2 : vector<4xi32> -> i32
    %8 = spirv.KHR.SubgroupBallot %arg0 : vector<4xi32>
    spirv.Return
  }
}

// -----

spirv.module Physical64 OpenCL requires #spirv.vce<v1.3, [Kernel, Addresses, Linkage, SubgroupBufferBlockIOINTEL], [SPV_INTEL_subgroups]> {
  spirv.func @f(%arg0: !spirv.ptr<i32, CrossWorkgroup>, %arg1: vector<2xi32>) "None" {
    %0 = spirv.INTEL.SubgroupBlockRead %arg0 : !spirv.ptr<i32, CrossWorkgroup> -> vector<2xi32>
    spirv.INTEL.SubgroupBlockWrite %arg0, %arg1 : vector<2xi32>
    spirv.Return
  }
}
