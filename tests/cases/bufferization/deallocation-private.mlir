// RUN: isogloss-opt %s --buffer-deallocation-pipeline=private-function-dynamic-ownership | FileCheck %s

// CHECK: @same(%arg0: memref<4xf32>) -> (memref<4xf32>, i1)
// CHECK-NOT: memref.copy
// CHECK: return %arg0, %false
func.func private @same(%m: memref<4xf32>) -> memref<4xf32> {
  return %m : memref<4xf32>
}

// CHECK: %0:2 = call @same(%alloc)
// CHECK-NEXT: memref.load %0#0
// CHECK-DAG: memref.dealloc %alloc
// CHECK-DAG: scf.if %0#1
func.func @caller(%i: index) -> f32 {
  %a = memref.alloc() : memref<4xf32>
  %b = call @same(%a) : (memref<4xf32>) -> memref<4xf32>
  %x = memref.load %b[%i] : memref<4xf32>
  return %x : f32
}
