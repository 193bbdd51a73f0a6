// RUN: isogloss-translate %s --serialize-spirv --no-implicit-module --split-input-file --verify-diagnostics

// expected-error @+1 {{a binary needs its version, capabilities and extensions}}
spirv.module Logical GLSL450 {}

// -----

// expected-error @+1 {{a binary holds one spirv.module, but it has 0}}
module {}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.func @f(%x: f32) "None" {
    // expected-error @+1 {{its attribute 'colour', which is no decoration}}
    %0 = spirv.FAdd %x, %x {colour} : f32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.func @f(%x: f32) "None" {
    // expected-error @+1 {{the decoration NoContraction: it takes no value}}
    %0 = spirv.FAdd %x, %x {no_contraction = 1} : f32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.func @f(%p: !spirv.ptr<f32, Function>) "None" {
    // expected-error @+1 {{both MakePointerVisible and 'visible_scope', or neither}}
    %0 = spirv.Load "Function" %p ["MakePointerVisible"] : f32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.func @f() "None" {
    // expected-error @+1 {{a list of 1 does not fill}}
    %0 = spirv.Constant [1 : i32] : !spirv.array<2 x i32>
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.func @f() "None" {
    // expected-error @+1 {{has too many members for one constant}}
    %0 = spirv.Constant dense<1> : tensor<4000000000xi32> : !spirv.array<4000000000 x i32>
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  // expected-error @+1 {{index is no type of SPIR-V}}
  spirv.GlobalVariable @v : !spirv.ptr<!spirv.struct<(index)>, Private>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  // expected-error @+1 {{the struct 'Endless' holds itself}}
  spirv.GlobalVariable @v : !spirv.ptr<!spirv.struct<Endless, (!spirv.struct<Endless>)>, Private>
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  // expected-error @+1 {{its definition depends on itself}}
  spirv.SpecConstantExpression @n = <OpSNegate>(@n) : i32
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  // expected-error @+1 {{cannot hold a zero byte}}
  spirv.SpecConstant @"a\00b" = 1 : i32
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  // expected-error @+1 {{there is no symbol @absent}}
  spirv.ExecutionMode @absent "LocalSize", 1, 1, 1
}
