// RUN: isogloss-opt %s --split-input-file --spirv-lower-abi-attrs --verify-diagnostics | FileCheck %s

// CHECK: GlobalVariable @k_arg_0 bind(0, 1) : !spirv.ptr<!spirv.struct<(f32 [0])>, StorageBuffer>
// CHECK: GlobalVariable @k_arg_1 bind(2, 3) : !spirv.ptr<!spirv.struct<(!spirv.array<3 x f32, stride=4> [0], !spirv.rtarray<vector<3xf32>, stride=16> [16])>, StorageBuffer>
// CHECK: spirv.func @k() "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<subgroup_size = 64>}
// CHECK: %[[X:.*]] = spirv.Load "StorageBuffer"
// CHECK: spirv.AccessChain %k_arg_1_addr{{.*}} -> !spirv.ptr<!spirv.array<3 x f32, stride=4>, StorageBuffer>
// CHECK: spirv.Store "StorageBuffer" %{{.*}}, %[[X]]
// CHECK: spirv.EntryPoint "GLCompute" @k, @id{{$}}
// CHECK-NEXT: spirv.ExecutionMode @k "LocalSize", 32, 2, 1
!data = !spirv.ptr<!spirv.struct<(!spirv.array<3 x f32>, !spirv.rtarray<vector<3xf32>>)>, StorageBuffer>
!row = !spirv.ptr<!spirv.array<3 x f32>, StorageBuffer>
spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.func @helper() "None" {
    %0 = spirv.mlir.addressof @id : !spirv.ptr<vector<3xi32>, Input>
    spirv.Return
  }
  spirv.func @k(%x: f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1), StorageBuffer>},
                %data: !data {spirv.interface_var_abi = #spirv.interface_var_abi<(2, 3)>}) "None"
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [32, 2, 1], subgroup_size = 64>} {
    spirv.FunctionCall @helper() : () -> ()
    %zero = spirv.Constant 0 : i32
    %row = spirv.AccessChain %data[%zero] : !data, i32 -> !row
    %first = spirv.AccessChain %row[%zero] : !row, i32 -> !spirv.ptr<f32, StorageBuffer>
    spirv.Store "StorageBuffer" %first, %x : f32
    spirv.Return
  }
}

// -----

// From 1.4, an entry point lists every variable.
// CHECK: spirv.EntryPoint "GLCompute" @k, @k_arg_0
spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.4, [Shader], []>, #spirv.resource_limits<>>} {
  spirv.func @k(%x: i32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0), Uniform>}) "None"
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [1, 1, 1]>} {
    spirv.Return
  }
}

// -----

// CHECK: spirv.func @k(%arg0: !spirv.ptr<f32, CrossWorkgroup>) "None" {
// CHECK: spirv.EntryPoint "Kernel" @k
// CHECK-NEXT: spirv.ExecutionMode @k "SubgroupSize", 8
spirv.module Physical64 OpenCL attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.1, [Kernel, Addresses, SubgroupDispatch], []>, #spirv.resource_limits<>>} {
  spirv.func @k(%p: !spirv.ptr<f32, CrossWorkgroup>) "None"
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<subgroup_size = 8>} {
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  // expected-error @below {{argument 0 needs a 'spirv.interface_var_abi'}}
  spirv.func @k(%x: i32) "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<>} {
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  // expected-error @below {{argument 0: i1 has no layout in a buffer}}
  spirv.func @k(%x: i1 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0), StorageBuffer>}) "None"
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<>} {
    spirv.Return
  }
}
