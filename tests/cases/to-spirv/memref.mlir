// RUN: isogloss-opt %s --split-input-file --map-memref-spirv-storage-class --convert-to-spirv --verify-diagnostics | FileCheck %s

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  // CHECK: spirv.GlobalVariable @__workgroup_mem__0 : !spirv.ptr<!spirv.struct<(!spirv.array<4 x i32>)>, Workgroup>
  // CHECK-LABEL: @strided
  // CHECK-SAME: !spirv.array<35 x vector<3xf32>, stride=16>
  // CHECK: %[[ROW:.*]] = spirv.IMul %arg1, %cst8_i32
  // CHECK: %[[START:.*]] = spirv.IAdd %[[ROW]], %cst3_i32
  // CHECK: spirv.IAdd %arg2, %[[START]]
  // CHECK: spirv.Load "StorageBuffer" %{{.*}} ["Nontemporal"] : vector<3xf32>
  func.func @strided(%m: memref<4x2xvector<3xf32>, strided<[8, 1], offset: 3>>, %i: index, %j: index) {
    %0 = memref.load %m[%i, %j] {nontemporal = true} : memref<4x2xvector<3xf32>, strided<[8, 1], offset: 3>>
    return
  }

  // Five bytes take two words, and a store leaves the neighbours to others.
  // CHECK-LABEL: @packed
  // CHECK-SAME: !spirv.array<2 x i32, stride=4>
  // CHECK: spirv.ShiftRightLogical
  // CHECK: spirv.INotEqual
  // CHECK: spirv.AtomicAnd <Device>
  // CHECK-NEXT: spirv.AtomicOr <Device>
  func.func @packed(%bytes: memref<5xi8>, %flags: memref<?xi1>, %i: index) {
    %flag = memref.load %flags[%i] : memref<?xi1>
    %byte = arith.extui %flag : i1 to i8
    memref.store %byte, %bytes[%i] : memref<5xi8>
    return
  }

  // CHECK-LABEL: @shared
  // CHECK: spirv.AtomicSMax <Workgroup> <AcquireRelease|WorkgroupMemory>
  // CHECK-NEXT: spirv.Variable : !spirv.ptr<!spirv.struct<(!spirv.array<1 x f32>)>, Function>
  // CHECK-NEXT: spirv.Return
  func.func @shared(%x: i32, %i: index) {
    %m = memref.alloc() : memref<4xi32, 3>
    %old = memref.atomic_rmw maxs %x, %m[%i] : (i32, memref<4xi32, 3>) -> i32
    %own = memref.alloca() : memref<f32, 6>
    memref.dealloc %m : memref<4xi32, 3>
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Kernel, Addresses, GenericPointer], []>, #spirv.resource_limits<>>} {
  // CHECK-LABEL: @kernel(%arg0: !spirv.ptr<f32, CrossWorkgroup>
  // CHECK: spirv.PtrCastToGeneric
  // CHECK: spirv.PtrAccessChain
  func.func @kernel(%m: memref<?xf32>, %i: index) {
    %any = memref.memory_space_cast %m : memref<?xf32> to memref<?xf32, 1>
    %0 = memref.load %any[%i] : memref<?xf32, 1>
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Float16], []>, #spirv.resource_limits<>>} {
  // expected-error @below {{for f16, it needs one of the capabilities (StorageBuffer16BitAccess}}
  func.func @halves(%m: memref<4xf16>) {
    return
  }
}

// -----

module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>} {
  func.func @matrix(%m: memref<?x?xf32>, %i: index) {
    // expected-error @below {{must be static}}
    %0 = memref.load %m[%i, %i] : memref<?x?xf32>
    return
  }
}

// -----

func.func @size() {
  // expected-error @below {{its storage class must be Workgroup}}
  %0 = memref.alloc() : memref<4xf32, 5>
  return
}
