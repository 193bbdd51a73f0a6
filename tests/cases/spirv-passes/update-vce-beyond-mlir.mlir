// RUN: isogloss-opt %s --split-input-file --spirv-update-vce | FileCheck %s

// Only from 1.4 can an entry point list a buffer.
// CHECK: requires #spirv.vce<v1.4,
spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.5, [Shader], []>, #spirv.resource_limits<>>} {
  spirv.GlobalVariable @shared : !spirv.ptr<f32, Workgroup>
  spirv.func @f() "None" {
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @f, @shared
}

// -----

// CHECK: requires #spirv.vce<v1.4, [Shader, Matrix], [SPV_KHR_no_integer_wrap_decoration]>
spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.4, [Shader], []>, #spirv.resource_limits<>>} {
  spirv.func @f(%p: i1, %x: vector<2xi32>) "None" {
    %0 = spirv.Select %p, %x, %x : i1, vector<2xi32>
    %1 = spirv.IAdd %x, %x {no_signed_wrap} : vector<2xi32>
    spirv.Return
  }
}

// -----

// CHECK: requires #spirv.vce<v1.3, [GroupNonUniform, Int64Atomics, Int64, AtomicFloat32AddEXT, Shader, Matrix]
spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, GroupNonUniform, Int64Atomics, AtomicFloat16AddEXT, AtomicFloat32AddEXT], [SPV_EXT_shader_atomic_float_add]>, #spirv.resource_limits<>>} {
  spirv.GlobalVariable @size built_in("SubgroupSize") : !spirv.ptr<i32, Input>
  spirv.func @f(%n: !spirv.ptr<i64, Workgroup>, %p: !spirv.ptr<f32, Workgroup>, %x: f32) "None" {
    %0 = spirv.AtomicIIncrement <Workgroup> <None> %n : !spirv.ptr<i64, Workgroup>
    %1 = spirv.EXT.AtomicFAdd <Workgroup> <None> %p, %x : !spirv.ptr<f32, Workgroup>
    spirv.Return
  }
}

// -----

// CHECK: requires #spirv.vce<v1.0, [VulkanMemoryModel], [SPV_KHR_vulkan_memory_model]>
spirv.module Logical Vulkan attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [VulkanMemoryModel], [SPV_KHR_vulkan_memory_model]>, #spirv.resource_limits<>>} {
}
