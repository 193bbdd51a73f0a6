// RUN: isogloss-opt %s --split-input-file --spirv-update-vce | FileCheck %s

// Only what is used, with what that implies.
// CHECK: requires #spirv.vce<v1.0, [Shader, Matrix], []>
spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.5, [Shader, Int64, Float16], [SPV_KHR_8bit_storage]>, #spirv.resource_limits<>>} {
  spirv.func @f(%x: i32) -> i32 "None" {
    %0 = spirv.IAdd %x, %x : i32
    spirv.ReturnValue %0 : i32
  }
}

// -----

// The target has Shader through Geometry, through GeometryPointSize; and Int64 through its atomics.
// CHECK: requires #spirv.vce<v1.0, [Int64, Shader, Matrix], []>
spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [GeometryPointSize, Int64Atomics], []>, #spirv.resource_limits<>>} {
  spirv.func @f(%x: i64) "None" {
    spirv.Return
  }
}

// -----

// The target has both extensions through its version. Stored alone, an i16 needs no Int16.
// CHECK: requires #spirv.vce<v1.0, [StorageBuffer16BitAccess, Shader, Matrix], [SPV_KHR_16bit_storage, SPV_KHR_storage_buffer_storage_class]>
spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, StorageUniform16], []>, #spirv.resource_limits<>>} {
  spirv.GlobalVariable @data : !spirv.ptr<!spirv.struct<(!spirv.rtarray<i16, stride=2> [0])>, StorageBuffer>
}

// -----

// An op has a least version, and its enum attribute takes the capability that the target has.
// CHECK: requires #spirv.vce<v1.3, [GroupNonUniformArithmetic, Shader, GroupNonUniform, Matrix], []>
spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.6, [Shader, GroupNonUniformArithmetic], []>, #spirv.resource_limits<>>} {
  spirv.func @f(%x: i32) -> i32 "None" {
    %0 = spirv.GroupNonUniformIAdd <Subgroup> <Reduce> %x : i32 -> i32
    spirv.ReturnValue %0 : i32
  }
}

// -----

// What an extension enables has no least version. The target may be further out.
// CHECK: requires #spirv.vce<v1.0, [SubgroupBallotKHR, Shader, Matrix], [SPV_KHR_shader_ballot]>
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader, SubgroupBallotKHR], [SPV_KHR_shader_ballot]>, #spirv.resource_limits<>>} {
  spirv.module Logical GLSL450 {
    spirv.func @f(%p: i1) "None" {
      %0 = spirv.KHR.SubgroupBallot %p : vector<4xi32>
      spirv.Return
    }
  }
}

// -----

// The module's own models count, and what it claimed before does not.
// CHECK: requires #spirv.vce<v1.5, [PhysicalStorageBufferAddresses, VulkanMemoryModel, Shader, Matrix], [SPV_EXT_physical_storage_buffer, SPV_KHR_vulkan_memory_model]>
spirv.module PhysicalStorageBuffer64 Vulkan requires #spirv.vce<v1.0, [Kernel], []>
    attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.5, [PhysicalStorageBufferAddresses, VulkanMemoryModel], []>, #spirv.resource_limits<>>} {
}

// -----

// CHECK: requires #spirv.vce<v1.0, [Float64, Vector16, Addresses, Kernel], []>
spirv.module Physical64 OpenCL attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.2, [Addresses, Vector16, Float64], []>, #spirv.resource_limits<>>} {
  spirv.func @f(%x: vector<8xf64>) "None" {
    %0 = spirv.FAdd %x, %x : vector<8xf64>
    spirv.Return
  }
}
