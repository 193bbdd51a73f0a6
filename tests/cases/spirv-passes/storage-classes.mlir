// RUN: isogloss-opt %s --split-input-file --map-memref-spirv-storage-class --verify-diagnostics | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --map-memref-spirv-storage-class=client-api=opencl --verify-diagnostics | FileCheck %s --check-prefix=CL

// CHECK: @f(%arg0: memref<4xf32, #spirv.storage_class<StorageBuffer>>, %arg1: memref<*xf32, #spirv.storage_class<Uniform>>)
// CHECK: memref.alloc() : memref<2xi32, #spirv.storage_class<Workgroup>>
// CL: @f(%arg0: memref<4xf32, #spirv.storage_class<CrossWorkgroup>>, %arg1: memref<*xf32, #spirv.storage_class<UniformConstant>>)
func.func @f(%a: memref<4xf32>, %b: memref<*xf32, 4>) {
  %0 = memref.alloc() : memref<2xi32, 3>
  return
}

// -----

func.func @f() {
  // expected-error @below {{no storage class stands for the memory space of memref<f32, 2>}}
  %0 = memref.alloc() : memref<f32, 2>
  return
}
