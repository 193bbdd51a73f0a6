// RUN: isogloss-opt %s --split-input-file --spirv-update-vce --verify-diagnostics

// expected-error @below {{has a 'spirv.target_env'}}
spirv.module Logical GLSL450 {
}

// -----

spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} {
  spirv.func @f() "None" {
    // expected-error @below {{one of the capabilities (Int64}}
    %0 = spirv.Constant 1 : i64
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.2, [Shader], []>, #spirv.resource_limits<>>} {
  // expected-error @below {{one of the extensions (SPV_KHR_storage_buffer_storage_class}}
  spirv.GlobalVariable @data : !spirv.ptr<!spirv.struct<(f32 [0])>, StorageBuffer>
}

// -----

spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.2, [Shader, GroupNonUniform], []>, #spirv.resource_limits<>>} {
  spirv.func @f() "None" {
    // expected-error @below {{it needs SPIR-V v1.3 or later, but the target has v1.2}}
    %0 = spirv.GroupNonUniformElect <Subgroup> : i1
    spirv.Return
  }
}

// -----

spirv.module Physical64 OpenCL attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.4, [Kernel, Addresses], []>, #spirv.resource_limits<>>} {
  spirv.func @f(%p: !spirv.ptr<i32, Workgroup>, %x: i32) "None" {
    // expected-error @below {{it needs SPIR-V v1.3 or earlier, but its module needs v1.4}}
    %0 = spirv.AtomicCompareExchangeWeak <Workgroup> <None> <None> %p, %x, %x : !spirv.ptr<i32, Workgroup>
    %1 = spirv.PtrEqual %p, %p : !spirv.ptr<i32, Workgroup>
    spirv.Return
  }
}
