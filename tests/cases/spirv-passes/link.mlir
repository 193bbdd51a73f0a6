// RUN: isogloss-opt %s --split-input-file --spirv-link-modules --verify-diagnostics | FileCheck %s

// Equal buffers merge, then the functions that use them, and then their callers. Private
// variables never do, and a new name avoids those of later modules.
// CHECK: spirv.module @first Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Int8], []> {
// CHECK-NEXT: spirv.GlobalVariable @data bind(0, 0)
// CHECK-NEXT: spirv.GlobalVariable @own :
// CHECK-NEXT: spirv.func @touch()
// CHECK: spirv.func @outer()
// CHECK: {{^}}    }
// CHECK-NEXT: spirv.GlobalVariable @own_2 :
// CHECK-NEXT: spirv.func @own_1()
// CHECK-NEXT: addressof @own_2
// CHECK-NEXT: spirv.FunctionCall @outer()
// CHECK-NOT: spirv.module
!data = !spirv.ptr<!spirv.struct<(f32 [0])>, StorageBuffer>
spirv.module @first Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {
  spirv.GlobalVariable @data bind(0, 0) : !data
  spirv.GlobalVariable @own : !spirv.ptr<f32, Private>
  spirv.func @touch() "None" {
    %0 = spirv.mlir.addressof @data : !data
    spirv.Return
  }
  spirv.func @outer() "None" {
    spirv.FunctionCall @touch() : () -> ()
    spirv.Return
  }
}
spirv.module @second Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Int8], []> {
  spirv.GlobalVariable @buffer bind(0, 0) : !data
  spirv.GlobalVariable @own : !spirv.ptr<f32, Private>
  spirv.func @outer() "None" {
    %0 = spirv.mlir.addressof @buffer : !data
    spirv.Return
  }
  spirv.func @touch() "None" {
    spirv.FunctionCall @outer() : () -> ()
    spirv.Return
  }
  spirv.func @own_1() "None" {
    %0 = spirv.mlir.addressof @own : !spirv.ptr<f32, Private>
    spirv.FunctionCall @touch() : () -> ()
    spirv.Return
  }
}

// -----

// An entry point merges only with one of its own name and modes.
// CHECK-LABEL: spirv.module @entries
// CHECK: spirv.ExecutionMode @main "LocalSize", 1, 1, 1
// CHECK-NEXT: spirv.func @main_2()
// CHECK: spirv.EntryPoint "GLCompute" @main_2
// CHECK-NEXT: spirv.ExecutionMode @main_2 "LocalSize", 8, 1, 1
// CHECK-NEXT: }
spirv.module @entries Logical GLSL450 {
  spirv.func @main() "None" { spirv.Return }
  spirv.EntryPoint "GLCompute" @main
  spirv.ExecutionMode @main "LocalSize", 1, 1, 1
}
spirv.module Logical GLSL450 {
  spirv.func @main() "None" { spirv.Return }
  spirv.EntryPoint "GLCompute" @main
  spirv.ExecutionMode @main "LocalSize", 1, 1, 1
}
spirv.module Logical GLSL450 {
  spirv.func @main() "None" { spirv.Return }
  spirv.EntryPoint "GLCompute" @main
  spirv.ExecutionMode @main "LocalSize", 8, 1, 1
}

// -----

// An import finds its export, and a type follows the constant that sizes it.
// CHECK-LABEL: spirv.module @imports
// CHECK-NEXT: spirv.SpecConstant @size spec_id(0) = 4
// CHECK-NEXT: spirv.func @user()
// CHECK-NEXT: spirv.FunctionCall @provided()
// CHECK: spirv.SpecConstant @size_1 spec_id(1) = 4
// CHECK: spirv.Variable : !spirv.ptr<!spirv.spec_array<@size_1 x f32>, Function>
#import = #spirv.linkage_attributes<linkage_name = "work", linkage_type = <Import>>
#export = #spirv.linkage_attributes<linkage_name = "work", linkage_type = <Export>>
spirv.module @imports Logical GLSL450 {
  spirv.SpecConstant @size spec_id(0) = 4 : i32
  spirv.func @wanted() "None" attributes {linkage_attributes = #import}
  spirv.func @user() "None" {
    spirv.FunctionCall @wanted() : () -> ()
    spirv.Return
  }
}
spirv.module Logical GLSL450 {
  spirv.SpecConstant @size spec_id(1) = 4 : i32
  spirv.func @provided() "None" attributes {linkage_attributes = #export} {
    %0 = spirv.Variable : !spirv.ptr<!spirv.spec_array<@size x f32>, Function>
    spirv.Return
  }
}

// -----

#import = #spirv.linkage_attributes<linkage_name = "work", linkage_type = <Import>>
#export = #spirv.linkage_attributes<linkage_name = "work", linkage_type = <Export>>
spirv.module Logical GLSL450 {
  // expected-error @below {{what it imports is exported with another type}}
  spirv.func @f(i32) "None" attributes {linkage_attributes = #import}
}
spirv.module Logical GLSL450 {
  spirv.func @f() "None" attributes {linkage_attributes = #export} { spirv.Return }
}

// -----

spirv.module Logical GLSL450 {
}
// expected-error @below {{differs from the first module's}}
spirv.module Physical64 OpenCL {
}
