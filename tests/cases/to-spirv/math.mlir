// RUN: isogloss-opt %s --split-input-file --convert-math-to-spirv | FileCheck %s

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader, Float64], []>, #spirv.resource_limits<>>} {
  // CHECK-LABEL: @shader
  func.func @shader(%x: f32, %v: vector<3xf32>, %d: f64, %n: i8) {
    // CHECK: spirv.GL.InverseSqrt %arg1 : vector<3xf32>
    %0 = math.rsqrt %v : vector<3xf32>
    // CHECK-NEXT: spirv.GL.Exp
    // CHECK-NEXT: spirv.Constant 1.0
    // CHECK-NEXT: spirv.FSub
    %1 = math.expm1 %x fastmath<afn> : f32
    // GLSL has neither, and nothing is left of the attempt.
    // CHECK-NEXT: math.erf
    // CHECK-NEXT: math.log1p
    %2 = math.erf %x : f32
    %3 = math.log1p %d : f64
    // CHECK: spirv.GL.Log
    // CHECK: spirv.Constant 5.000000e-01
    // CHECK-NEXT: spirv.FOrdLessThan
    // CHECK-NEXT: spirv.Select
    %4 = math.log1p %x : f32
    // CHECK: spirv.Constant 255 : i32
    // CHECK: spirv.Constant 7 : i32
    // CHECK-NEXT: spirv.GL.FindUMsb
    %5 = math.ctlz %n : i8
    // CHECK: spirv.GL.Pow
    %6 = math.powf %x, %4 : f32
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Kernel, Float64], []>, #spirv.resource_limits<>>} {
  // CHECK-LABEL: @kernel
  // CHECK-NEXT: spirv.CL.erf
  // CHECK-NEXT: spirv.CL.pow
  // CHECK-NEXT: spirv.CL.round
  func.func @kernel(%d: f64) {
    %0 = math.erf %d : f64
    %1 = math.powf %d, %0 : f64
    %2 = math.round %1 : f64
    return
  }
}
