// RUN: isogloss-opt %s --split-input-file --convert-arith-to-spirv --verify-diagnostics | FileCheck %s

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.4, [Shader, Int8, Int64, Float16], []>, #spirv.resource_limits<>>} {
  // CHECK-LABEL: @integers
  func.func @integers(%a: i32, %v: vector<4xi8>, %p: i1, %i: index) {
    // CHECK: spirv.IAdd %arg0, %arg0 {no_signed_wrap} : i32
    %0 = arith.addi %a, %a overflow<nsw> : i32
    // CHECK: spirv.GL.UMax
    %1 = arith.maxui %a, %0 : i32
    // CHECK: spirv.UConvert %arg1 : vector<4xi8> to vector<4xi64>
    %2 = arith.extui %v : vector<4xi8> to vector<4xi64>
    // CHECK: spirv.SLessThan
    %3 = arith.cmpi slt, %a, %1 : i32
    // CHECK: spirv.LogicalNotEqual
    %4 = arith.xori %p, %3 : i1
    // CHECK: spirv.IAddCarry
    %5:2 = arith.addui_extended %a, %0 : i32, i1
    // CHECK: spirv.SConvert %{{.*}} : i32 to i64
    %6 = arith.index_cast %i : index to i64
    return
  }

  // CHECK-LABEL: @floats
  func.func @floats(%x: f32, %y: f32) {
    // CHECK: spirv.FRem
    %0 = arith.remf %x, %y : f32
    // CHECK: spirv.FUnordLessThan
    %1 = arith.cmpf ult, %x, %y : f32
    // CHECK: spirv.FConvert %arg0 {fp_rounding_mode = #spirv.fp_rounding_mode<RTZ>} : f32 to f16
    %2 = arith.truncf %x toward_zero : f32 to f16
    // CHECK-NEXT: spirv.GL.FMax
    // CHECK-NEXT: spirv.GL.FMin
    %3 = arith.maximumf %x, %y fastmath<nnan,nsz> : f32
    // CHECK: spirv.IsNan
    %4 = arith.minnumf %x, %y : f32
    // CHECK: spirv.Constant dense<[1, 2, 3, 4]> : tensor<4xi32> : !spirv.array<4 x i32>
    %5 = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
    // CHECK: spirv.Constant 1.500000e+00 : f32
    %6 = arith.constant dense<1.5> : vector<1xf32>
    return
  }
}

// -----

// Held in an f32, an f16 is rounded after each op.
// CHECK-LABEL: @emulated
// CHECK: spirv.FMul %{{.*}} : f32
// CHECK: spirv.Constant -8192 : i32
// CHECK: spirv.Constant 6.552000e+04 : f32
// CHECK: spirv.CompositeConstruct %arg1, %arg1 : (i1, i1) -> vector<2xi1>
func.func @emulated(%x: f16, %p: i1, %v: vector<2xi32>, %w: vector<2xi32>) {
  %0 = arith.mulf %x, %x : f16
  %1 = arith.select %p, %v, %w : vector<2xi32>
  return
}

// -----

// Constants are folded first, so even this has a lowering.
// CHECK: spirv.Constant dense<5> : tensor<2xi32> : !spirv.array<2 x i32>
func.func @folded() {
  %0 = arith.constant dense<5> : tensor<2xi8>
  %1 = arith.extsi %0 : tensor<2xi8> to tensor<2xi32>
  return
}

// -----

// Each module has its own target.
// CHECK: spirv.CL.s_max
// CHECK: spirv.GL.SMax
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Kernel], []>, #spirv.resource_limits<>>} {
  func.func @kernel(%a: i32, %b: i32) {
    %0 = arith.maxsi %a, %b : i32
    return
  }
}
func.func @shader(%a: i32, %b: i32) {
  %0 = arith.maxsi %a, %b : i32
  return
}

// -----

func.func @wide(%a: i64) {
  // expected-error @below {{it cannot be lowered: for i64, it needs one of the capabilities (Int64}}
  %0 = arith.muli %a, %a : i64
  return
}

// -----

// expected-error @below {{does not fit in i32}}
%0 = arith.constant 4294967296 : index

// -----

func.func @bits(%x: f16) {
  // expected-error @below {{so it has other bits}}
  %0 = arith.bitcast %x : f16 to i16
  return
}

// -----

func.func @tensors(%x: tensor<4xf32>) {
  // expected-error @below {{SPIR-V cannot compute on tensor<4xf32>}}
  %0 = arith.addf %x, %x : tensor<4xf32>
  return
}
