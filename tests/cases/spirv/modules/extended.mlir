// RUN: isogloss-opt %s --split-input-file --verify-roundtrip

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @f(%arg0: vector<2xf32>) "None" {
    %0 = spirv.GL.Ceil %arg0 : vector<2xf32>
    %1 = spirv.GL.FAbs %arg0 : vector<2xf32>
    %2 = spirv.GL.FSign %arg0 : vector<2xf32>
    %3 = spirv.GL.Floor %arg0 : vector<2xf32>
    %4 = spirv.GL.Fract %arg0 : vector<2xf32>
    %5 = spirv.GL.InverseSqrt %arg0 : vector<2xf32>
    %6 = spirv.GL.Normalize %arg0 : vector<2xf32>
    %7 = spirv.GL.Round %arg0 : vector<2xf32>
    %8 = spirv.GL.RoundEven %arg0 : vector<2xf32>
    %9 = spirv.GL.Sqrt %arg0 : vector<2xf32>
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @f(%arg0: f32) "None" {
    %0 = spirv.GL.Acos %arg0 : f32
    %1 = spirv.GL.Acosh %arg0 : f32
    %2 = spirv.GL.Asin %arg0 : f32
    %3 = spirv.GL.Asinh %arg0 : f32
    %4 = spirv.GL.Atan %arg0 : f32
    %5 = spirv.GL.Atanh %arg0 : f32
    %6 = spirv.GL.Cos %arg0 : f32
    %7 = spirv.GL.Cosh %arg0 : f32
    %8 = spirv.GL.Exp %arg0 : f32
    %9 = spirv.GL.Exp2 %arg0 : f32
    %10 = spirv.GL.Log %arg0 : f32
    %11 = spirv.GL.Log2 %arg0 : f32
    %12 = spirv.GL.Sin %arg0 : f32
    %13 = spirv.GL.Sinh %arg0 : f32
    %14 = spirv.GL.Tan %arg0 : f32
    %15 = spirv.GL.Tanh %arg0 : f32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @f(%arg0: i32, %arg1: vector<2xi32>) "None" {
    %0 = spirv.GL.FindILsb %arg0 : i32
    %1 = spirv.GL.SAbs %arg0 : i32
    %2 = spirv.GL.SSign %arg0 : i32
    %3 = spirv.GL.FindSMsb %arg0 : i32
    %4 = spirv.GL.FindUMsb %arg0 : i32
    %5 = spirv.GL.SMax %arg1, %arg1 : vector<2xi32>
    %6 = spirv.GL.SMin %arg1, %arg1 : vector<2xi32>
    %7 = spirv.GL.UMax %arg1, %arg1 : vector<2xi32>
    %8 = spirv.GL.UMin %arg1, %arg1 : vector<2xi32>
    %9 = spirv.GL.SClamp %arg0, %arg0, %arg0 : i32
    %10 = spirv.GL.UClamp %arg0, %arg0, %arg0 : i32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @f(%arg0: vector<3xf32>, %arg1: f32) "None" {
    %0 = spirv.GL.Cross %arg0, %arg0 : vector<3xf32>
    %1 = spirv.GL.FMax %arg0, %arg0 : vector<3xf32>
    %2 = spirv.GL.FMin %arg0, %arg0 : vector<3xf32>
    %3 = spirv.GL.Reflect %arg0, %arg0 : vector<3xf32>
    %4 = spirv.GL.Pow %arg0, %arg0 : vector<3xf32>
    %5 = spirv.GL.FClamp %arg1, %arg1, %arg1 : f32
    %6 = spirv.GL.Fma %arg1, %arg1, %arg1 : f32
    %7 = spirv.GL.FMix %arg1 : f32, %arg1 : f32, %arg1 : f32 -> f32
    %8 = spirv.GL.Length %arg0 : vector<3xf32> -> f32
    %9 = spirv.GL.Distance %arg0, %arg0 : vector<3xf32>, vector<3xf32> -> f32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.func @f(%arg0: vector<2xf32>, %arg1: vector<2xi32>, %arg2: f32, %arg3: i32, %arg4: vector<4xf32>) "None" {
    %0 = spirv.GL.Ldexp %arg0 : vector<2xf32>, %arg1 : vector<2xi32> -> vector<2xf32>
    %1 = spirv.GL.FrexpStruct %arg2 : f32 -> !spirv.struct<(f32, i32)>
    %2 = spirv.GL.PackHalf2x16 %arg0 : vector<2xf32> -> i32
    %3 = spirv.GL.UnpackHalf2x16 %arg3 : i32 -> vector<2xf32>
    %4 = spirv.GL.PackSnorm4x8 %arg4 : vector<4xf32> -> i32
    %5 = spirv.GL.UnpackSnorm4x8 %arg3 : i32 -> vector<4xf32>
    spirv.Return
  }
}

// -----

spirv.module Physical64 OpenCL requires #spirv.vce<v1.3, [Kernel, Addresses, Linkage], []> {
  spirv.func @f(%arg0: f32) "None" {
    %0 = spirv.CL.acos %arg0 : f32
    %1 = spirv.CL.acosh %arg0 : f32
    %2 = spirv.CL.asin %arg0 : f32
    %3 = spirv.CL.asinh %arg0 : f32
    %4 = spirv.CL.atan %arg0 : f32
    %5 = spirv.CL.atanh %arg0 : f32
    %6 = spirv.CL.ceil %arg0 : f32
    %7 = spirv.CL.cos %arg0 : f32
    %8 = spirv.CL.cosh %arg0 : f32
    %9 = spirv.CL.erf %arg0 : f32
    %10 = spirv.CL.exp %arg0 : f32
    %11 = spirv.CL.fabs %arg0 : f32
    %12 = spirv.CL.floor %arg0 : f32
    %13 = spirv.CL.log %arg0 : f32
    %14 = spirv.CL.rint %arg0 : f32
    %15 = spirv.CL.round %arg0 : f32
    %16 = spirv.CL.rsqrt %arg0 : f32
    %17 = spirv.CL.sin %arg0 : f32
    %18 = spirv.CL.sinh %arg0 : f32
    %19 = spirv.CL.sqrt %arg0 : f32
    %20 = spirv.CL.tan %arg0 : f32
    %21 = spirv.CL.tanh %arg0 : f32
    spirv.Return
  }
}

// -----

spirv.module Physical64 OpenCL requires #spirv.vce<v1.3, [Kernel, Addresses, Linkage, Int8], []> {
  spirv.func @f(%arg0: vector<2xf32>, %arg1: f32, %arg2: i32, %arg3: !spirv.ptr<i8, UniformConstant>) "None" {
    %0 = spirv.CL.atan2 %arg0, %arg0 : vector<2xf32>
    %1 = spirv.CL.fmax %arg0, %arg0 : vector<2xf32>
    %2 = spirv.CL.fmin %arg0, %arg0 : vector<2xf32>
    %3 = spirv.CL.pow %arg0, %arg0 : vector<2xf32>
    %4 = spirv.CL.fma %arg1, %arg1, %arg1 : f32
    %5 = spirv.CL.mix %arg1, %arg1, %arg1 : f32
    %6 = spirv.CL.s_abs %arg2 : i32
    %7 = spirv.CL.s_max %arg2, %arg2 : i32
    %8 = spirv.CL.s_min %arg2, %arg2 : i32
    %9 = spirv.CL.u_max %arg2, %arg2 : i32
    %10 = spirv.CL.u_min %arg2, %arg2 : i32
    %11 = spirv.CL.printf %arg3 %arg2, %arg1 : !spirv.ptr<i8, UniformConstant>, i32, f32 -> i32
    %12 = spirv.CL.printf %arg3 : !spirv.ptr<i8, UniformConstant> -> i32
    spirv.Return
  }
}
