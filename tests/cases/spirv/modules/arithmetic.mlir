// RUN: isogloss-opt %s --split-input-file --verify-roundtrip

spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader, Linkage], []> {
  spirv.func @f(%arg0: i32, %arg1: vector<2xi32>, %arg2: si32) "None" {
    %0 = spirv.IAdd %arg0, %arg0 : i32
    %1 = spirv.ISub %arg0, %arg0 : i32
    %2 = spirv.IMul %arg0, %arg0 : i32
    %3 = spirv.SDiv %arg0, %arg0 : i32
    %4 = spirv.UDiv %arg0, %arg0 : i32
    %5 = spirv.SMod %arg0, %arg0 : i32
    %6 = spirv.SRem %arg0, %arg0 : i32
    %7 = spirv.UMod %arg0, %arg0 : i32
    %8 = spirv.SNegate %arg1 : vector<2xi32>
    %9 = spirv.IAdd %arg2, %arg2 {no_signed_wrap} : si32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @f(%arg0: vector<2xf32>, %arg1: f32, %arg2: vector<3xf32>) "None" {
    %0 = spirv.FAdd %arg0, %arg0 : vector<2xf32>
    %1 = spirv.FSub %arg0, %arg0 : vector<2xf32>
    %2 = spirv.FMul %arg0, %arg0 : vector<2xf32>
    %3 = spirv.FDiv %arg0, %arg0 : vector<2xf32>
    %4 = spirv.FMod %arg0, %arg0 : vector<2xf32>
    %5 = spirv.FRem %arg0, %arg0 : vector<2xf32>
    %6 = spirv.FNegate %arg1 {no_contraction, relaxed_precision} : f32
    %7 = spirv.VectorTimesScalar %arg2, %arg1 : (vector<3xf32>, f32) -> vector<3xf32>
    %8 = spirv.Dot %arg2, %arg2 : vector<3xf32> -> f32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @f(%arg0: i32) "None" {
    %0 = spirv.IAddCarry %arg0, %arg0 : !spirv.struct<(i32, i32)>
    %1 = spirv.ISubBorrow %arg0, %arg0 : !spirv.struct<(i32, i32)>
    %2 = spirv.SMulExtended %arg0, %arg0 : !spirv.struct<(i32, i32)>
    %3 = spirv.UMulExtended %arg0, %arg0 : !spirv.struct<(i32, i32)>
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.6, [Shader, Linkage, Int8, DotProduct, DotProductInput4x8Bit, DotProductInput4x8BitPacked], []> {
  spirv.func @f(%arg0: vector<4xi8>, %arg1: i32) "None" {
    %0 = spirv.SDot %arg0, %arg0 : vector<4xi8> -> i32
    %1 = spirv.UDot %arg0, %arg0 : vector<4xi8> -> i32
    %2 = spirv.SUDot %arg0, %arg0 : vector<4xi8> -> i32
    %3 = spirv.SDotAccSat %arg1, %arg1, %arg1, <PackedVectorFormat4x8Bit> : i32 -> i32
    %4 = spirv.UDotAccSat %arg1, %arg1, %arg1, <PackedVectorFormat4x8Bit> : i32 -> i32
    %5 = spirv.SUDotAccSat %arg1, %arg1, %arg1, <PackedVectorFormat4x8Bit> : i32 -> i32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage, Int64], []> {
  spirv.func @f(%arg0: vector<2xi32>, %arg1: i32, %arg2: i64) "None" {
    %0 = spirv.BitwiseAnd %arg0, %arg0 : vector<2xi32>
    %1 = spirv.BitwiseOr %arg0, %arg0 : vector<2xi32>
    %2 = spirv.BitwiseXor %arg0, %arg0 : vector<2xi32>
    %3 = spirv.Not %arg1 : i32
    %4 = spirv.BitCount %arg1 : i32
    %5 = spirv.BitReverse %arg1 : i32
    %6 = spirv.ShiftLeftLogical %arg2, %arg1 : i64, i32
    %7 = spirv.ShiftRightLogical %arg2, %arg1 : i64, i32
    %8 = spirv.ShiftRightArithmetic %arg2, %arg1 : i64, i32
    %9 = spirv.BitFieldSExtract %arg0, %arg1, %arg1 : vector<2xi32>, i32, i32
    %10 = spirv.BitFieldUExtract %arg0, %arg1, %arg1 : vector<2xi32>, i32, i32
    %11 = spirv.BitFieldInsert %arg0, %arg0, %arg1, %arg1 : vector<2xi32>, i32, i32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @f(%arg0: vector<2xi32>) "None" {
    %0 = spirv.IEqual %arg0, %arg0 : vector<2xi32>
    %1 = spirv.INotEqual %arg0, %arg0 : vector<2xi32>
    %2 = spirv.SLessThan %arg0, %arg0 : vector<2xi32>
    %3 = spirv.SLessThanEqual %arg0, %arg0 : vector<2xi32>
    %4 = spirv.SGreaterThan %arg0, %arg0 : vector<2xi32>
    %5 = spirv.SGreaterThanEqual %arg0, %arg0 : vector<2xi32>
    %6 = spirv.ULessThan %arg0, %arg0 : vector<2xi32>
    %7 = spirv.ULessThanEqual %arg0, %arg0 : vector<2xi32>
    %8 = spirv.UGreaterThan %arg0, %arg0 : vector<2xi32>
    %9 = spirv.UGreaterThanEqual %arg0, %arg0 : vector<2xi32>
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @f(%arg0: f32, %arg1: vector<2xf32>) "None" {
    %0 = spirv.FOrdEqual %arg0, %arg0 : f32
    %1 = spirv.FOrdNotEqual %arg0, %arg0 : f32
    %2 = spirv.FOrdLessThan %arg0, %arg0 : f32
    %3 = spirv.FOrdLessThanEqual %arg0, %arg0 : f32
    %4 = spirv.FOrdGreaterThan %arg0, %arg0 : f32
    %5 = spirv.FOrdGreaterThanEqual %arg0, %arg0 : f32
    %6 = spirv.FUnordEqual %arg0, %arg0 : f32
    %7 = spirv.FUnordNotEqual %arg0, %arg0 : f32
    %8 = spirv.FUnordLessThan %arg0, %arg0 : f32
    %9 = spirv.FUnordLessThanEqual %arg0, %arg0 : f32
    %10 = spirv.FUnordGreaterThan %arg0, %arg0 : f32
    %11 = spirv.FUnordGreaterThanEqual %arg0, %arg0 : f32
    %12 = spirv.IsInf %arg1 : vector<2xf32>
    %13 = spirv.IsNan %arg1 : vector<2xf32>
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @f(%arg0: i1, %arg1: vector<2xi1>, %arg2: vector<2xf32>, %arg3: i32) "None" {
    %0 = spirv.LogicalAnd %arg0, %arg0 : i1
    %1 = spirv.LogicalOr %arg0, %arg0 : i1
    %2 = spirv.LogicalEqual %arg0, %arg0 : i1
    %3 = spirv.LogicalNotEqual %arg0, %arg0 : i1
    %4 = spirv.LogicalNot %arg1 : vector<2xi1>
    %5 = spirv.Select %arg1, %arg2, %arg2 : vector<2xi1>, vector<2xf32>
    %6 = spirv.Select %arg0, %arg3, %arg3 : i1, i32
    spirv.Return
  }
}

// -----

spirv.module Physical64 OpenCL requires #spirv.vce<v1.3, [Kernel, Addresses, Linkage, ExpectAssumeKHR], [SPV_KHR_expect_assume]> {
  spirv.func @f(%arg0: f32, %arg1: i1) "None" {
    %0 = spirv.Ordered %arg0, %arg0 : f32
    %1 = spirv.Unordered %arg0, %arg0 : f32
    %2 = spirv.IsFinite %arg0 : f32
    spirv.KHR.AssumeTrue %arg1
    %3 = spirv.FAdd %arg0, %arg0 {fp_fast_math_mode = #spirv.fastmath_mode<NotNaN|NSZ>} : f32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage, Int64, Float64], []> {
  spirv.func @f(%arg0: vector<2xf32>, %arg1: i32, %arg2: f32, %arg3: i64) "None" {
    %0 = spirv.ConvertFToS %arg0 : vector<2xf32> to vector<2xi32>
    %1 = spirv.ConvertFToU %arg0 : vector<2xf32> to vector<2xi32>
    %2 = spirv.ConvertSToF %arg1 : i32 to f64
    %3 = spirv.ConvertUToF %arg1 : i32 to f64
    %4 = spirv.FConvert %arg2 : f32 to f64
    %5 = spirv.SConvert %arg1 : i32 to i64
    %6 = spirv.UConvert %arg3 : i64 to i32
    %7 = spirv.Bitcast %arg0 : vector<2xf32> to i64
    spirv.Return
  }
}

// -----

spirv.module Physical64 OpenCL requires #spirv.vce<v1.3, [Kernel, Addresses, Linkage, Int16, Bfloat16ConversionINTEL, TensorFloat32RoundingINTEL], [SPV_INTEL_bfloat16_conversion, SPV_INTEL_tensor_float32_conversion]> {
  spirv.func @f(%arg0: i16, %arg1: f32, %arg2: vector<2xf32>) "None" {
    %0 = spirv.INTEL.ConvertBF16ToF %arg0 : i16 to f32
    %1 = spirv.INTEL.ConvertFToBF16 %arg1 : f32 to i16
    %2 = spirv.INTEL.RoundFToTF32 %arg2 : vector<2xf32> to vector<2xf32>
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage, BFloat16TypeKHR, BFloat16DotProductKHR], [SPV_KHR_bfloat16]> {
  spirv.func @f(%arg0: vector<2xbf16>, %arg1: bf16) "None" {
    %0 = spirv.Dot %arg0, %arg0 : vector<2xbf16> -> bf16
    %1 = spirv.FConvert %arg1 : bf16 to f32
    spirv.Return
  }
}

// -----

spirv.module Physical64 OpenCL requires #spirv.vce<v1.3, [Kernel, Addresses, Linkage, Int64, GenericPointer], []> {
  spirv.func @f(%arg0: !spirv.ptr<f32, Workgroup>, %arg1: i64, %arg2: !spirv.ptr<f32, Generic>) "None" {
    %0 = spirv.ConvertPtrToU %arg0 : !spirv.ptr<f32, Workgroup> to i64
    %1 = spirv.ConvertUToPtr %arg1 : i64 to !spirv.ptr<f32, Workgroup>
    %2 = spirv.PtrCastToGeneric %arg0 : !spirv.ptr<f32, Workgroup> to !spirv.ptr<f32, Generic>
    %3 = spirv.GenericCastToPtr %arg2 : !spirv.ptr<f32, Generic> to !spirv.ptr<f32, Workgroup>
    %4 = spirv.GenericCastToPtrExplicit %arg2 : !spirv.ptr<f32, Generic> to !spirv.ptr<f32, Workgroup>
    %5 = spirv.Bitcast %arg0 : !spirv.ptr<f32, Workgroup> to !spirv.ptr<i32, Workgroup>
    spirv.Return
  }
}
