// RUN: isogloss-opt %s --split-input-file --spirv-wrap-module --verify-diagnostics | FileCheck %s

// CHECK: spirv.module Logical GLSL450 {
// CHECK-NEXT: spirv.func @f
spirv.func @f() "None" {
  spirv.Return
}

// -----

spirv.func @f(%x: i32) "None" {
  %i = builtin.unrealized_conversion_cast %x : i32 to index
  // expected-error @below {{it has not been lowered to SPIR-V}}
  %0 = index.add %i, %i
  spirv.Return
}
