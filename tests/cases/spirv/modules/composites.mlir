// RUN: isogloss-opt %s --split-input-file --verify-roundtrip

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @f(%arg0: vector<2xf32>, %arg1: f32, %arg2: i32, %arg3: vector<3xf32>, %arg4: !spirv.array<2 x vector<2xf32>>, %arg5: !spirv.struct<(f32, i32)>) "None" {
    %0 = spirv.CompositeConstruct %arg0, %arg1 : (vector<2xf32>, f32) -> vector<3xf32>
    %1 = spirv.CompositeConstruct %arg1, %arg2 : (f32, i32) -> !spirv.struct<(f32, i32)>
    %2 = spirv.CompositeConstruct %arg3, %arg3 : (vector<3xf32>, vector<3xf32>) -> !spirv.matrix<2 x vector<3xf32>>
    %3 = spirv.CompositeExtract %arg4[1 : i32, 0 : i32] : !spirv.array<2 x vector<2xf32>>
    %4 = spirv.CompositeInsert %arg2, %arg5[1 : i32] : i32 into !spirv.struct<(f32, i32)>
    %5 = spirv.Undef : !spirv.struct<(f32, i32)>
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @f(%arg0: vector<3xf32>, %arg1: i32, %arg2: f32, %arg3: vector<2xf32>) "None" {
    %0 = spirv.VectorExtractDynamic %arg0[%arg1] : vector<3xf32>, i32
    %1 = spirv.VectorInsertDynamic %arg2, %arg0[%arg1] : vector<3xf32>, i32
    %2 = spirv.VectorShuffle [4 : i32, -1 : i32, 0 : i32] %arg3, %arg0 : vector<2xf32>, vector<3xf32> -> vector<3xf32>
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @f(%arg0: !spirv.matrix<2 x vector<3xf32>>, %arg1: !spirv.matrix<3 x vector<2xf32>>, %arg2: vector<2xf32>, %arg3: vector<3xf32>, %arg4: f32) "None" {
    %0 = spirv.MatrixTimesMatrix %arg0, %arg1 : !spirv.matrix<2 x vector<3xf32>>, !spirv.matrix<3 x vector<2xf32>> -> !spirv.matrix<3 x vector<3xf32>>
    %1 = spirv.MatrixTimesVector %arg0, %arg2 : !spirv.matrix<2 x vector<3xf32>>, vector<2xf32> -> vector<3xf32>
    %2 = spirv.VectorTimesMatrix %arg3, %arg0 : vector<3xf32>, !spirv.matrix<2 x vector<3xf32>> -> vector<2xf32>
    %3 = spirv.MatrixTimesScalar %arg0, %arg4 : !spirv.matrix<2 x vector<3xf32>>, f32
    %4 = spirv.Transpose %arg0 : !spirv.matrix<2 x vector<3xf32>> -> !spirv.matrix<3 x vector<2xf32>>
    spirv.Return
  }
}

// -----

spirv.module Logical Vulkan requires #spirv.vce<v1.6, [Shader, Linkage, Float16, Int8, CooperativeMatrixKHR, VulkanMemoryModel, VariablePointers, StorageBuffer16BitAccess], [SPV_KHR_cooperative_matrix]> {
  spirv.func @f(%arg0: !spirv.ptr<f16, StorageBuffer>, %arg1: i32, %arg2: !spirv.coopmatrix<16x16xf16, Subgroup, MatrixAcc>, %arg3: !spirv.coopmatrix<16x16xf16, Subgroup, MatrixA>, %arg4: !spirv.coopmatrix<16x16xf16, Subgroup, MatrixB>, %arg5: !spirv.coopmatrix<16x16xf32, Subgroup, MatrixAcc>, %arg6: !spirv.coopmatrix<16x16xi8, Subgroup, MatrixA>, %arg7: !spirv.coopmatrix<16x16xi8, Subgroup, MatrixB>, %arg8: !spirv.coopmatrix<16x16xi32, Subgroup, MatrixAcc>) "None" {
    %0 = spirv.KHR.CooperativeMatrixLength : !spirv.coopmatrix<16x16xf16, Subgroup, MatrixA>
    %1 = spirv.KHR.CooperativeMatrixLoad %arg0, %arg1, <RowMajor> : !spirv.ptr<f16, StorageBuffer>, i32 -> !spirv.coopmatrix<16x16xf16, Subgroup, MatrixA>
    %2 = spirv.KHR.CooperativeMatrixLoad %arg0, %arg1, <ColumnMajor>, <Volatile> : !spirv.ptr<f16, StorageBuffer>, i32 -> !spirv.coopmatrix<16x16xf16, Subgroup, MatrixB>
    spirv.KHR.CooperativeMatrixStore %arg0, %arg2, %arg1, <RowMajor>, <Aligned>, 16 : !spirv.ptr<f16, StorageBuffer>, !spirv.coopmatrix<16x16xf16, Subgroup, MatrixAcc>, i32
    %3 = spirv.KHR.CooperativeMatrixMulAdd %arg3, %arg4, %arg5 : !spirv.coopmatrix<16x16xf16, Subgroup, MatrixA>, !spirv.coopmatrix<16x16xf16, Subgroup, MatrixB> -> !spirv.coopmatrix<16x16xf32, Subgroup, MatrixAcc>
    %4 = spirv.KHR.CooperativeMatrixMulAdd %arg6, %arg7, %arg8, <ASigned|AccSat> : !spirv.coopmatrix<16x16xi8, Subgroup, MatrixA>, !spirv.coopmatrix<16x16xi8, Subgroup, MatrixB> -> !spirv.coopmatrix<16x16xi32, Subgroup, MatrixAcc>
    spirv.Return
  }
}

// -----

spirv.module Logical Vulkan requires #spirv.vce<v1.6, [Shader, Linkage, Float16, CooperativeMatrixKHR, VulkanMemoryModel], [SPV_KHR_cooperative_matrix]> {
  spirv.func @f(%arg0: !spirv.coopmatrix<16x16xf32, Subgroup, MatrixAcc>, %arg1: !spirv.coopmatrix<16x16xi32, Subgroup, MatrixAcc>, %arg2: f32) "None" {
    %0 = spirv.FAdd %arg0, %arg0 : !spirv.coopmatrix<16x16xf32, Subgroup, MatrixAcc>
    %1 = spirv.FSub %arg0, %arg0 : !spirv.coopmatrix<16x16xf32, Subgroup, MatrixAcc>
    %2 = spirv.FMul %arg0, %arg0 : !spirv.coopmatrix<16x16xf32, Subgroup, MatrixAcc>
    %3 = spirv.FDiv %arg0, %arg0 : !spirv.coopmatrix<16x16xf32, Subgroup, MatrixAcc>
    %4 = spirv.IAdd %arg1, %arg1 : !spirv.coopmatrix<16x16xi32, Subgroup, MatrixAcc>
    %5 = spirv.SDiv %arg1, %arg1 : !spirv.coopmatrix<16x16xi32, Subgroup, MatrixAcc>
    %6 = spirv.FNegate %arg0 : !spirv.coopmatrix<16x16xf32, Subgroup, MatrixAcc>
    %7 = spirv.MatrixTimesScalar %arg0, %arg2 : !spirv.coopmatrix<16x16xf32, Subgroup, MatrixAcc>, f32
    %8 = spirv.FConvert %arg0 : !spirv.coopmatrix<16x16xf32, Subgroup, MatrixAcc> to !spirv.coopmatrix<16x16xf16, Subgroup, MatrixAcc>
    %9 = spirv.ConvertFToS %arg0 : !spirv.coopmatrix<16x16xf32, Subgroup, MatrixAcc> to !spirv.coopmatrix<16x16xi32, Subgroup, MatrixAcc>
    %10 = spirv.CompositeConstruct %arg2 : (f32) -> !spirv.coopmatrix<16x16xf32, Subgroup, MatrixAcc>
    %11 = spirv.CompositeExtract %arg0[3 : i32] : !spirv.coopmatrix<16x16xf32, Subgroup, MatrixAcc>
    spirv.Return
  }
}
