// RUN: isogloss-opt %s --inline --split-input-file --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// A callee's arguments are symbols, so its affine ops only move to the top of another function.
func.func private @get(%m: memref<?xf32>, %i: index) -> f32 {
  %0 = affine.load %m[%i] : memref<?xf32>
  return %0 : f32
}
func.func @f(%m: memref<?xf32>, %n: index) -> f32 {
  %0 = call @get(%m, %n) : (memref<?xf32>, index) -> f32
  scf.forall (%i) in (%n) {
    %1 = func.call @get(%m, %i) : (memref<?xf32>, index) -> f32
    memref.store %1, %m[%n] : memref<?xf32>
  }
  return %0 : f32
}
// CHECK:      func.func private @get(%arg0: memref<?xf32>, %arg1: index) -> f32 {
// CHECK-NEXT:   %0 = affine.load %arg0[symbol(%arg1)] : memref<?xf32>
// CHECK-NEXT:   return %0 : f32
// CHECK-NEXT: }
// CHECK-NEXT: func.func @f(%arg0: memref<?xf32>, %arg1: index) -> f32 {
// CHECK-NEXT:   %0 = affine.load %arg0[symbol(%arg1)] : memref<?xf32>
// CHECK-NEXT:   scf.forall (%arg2) in (%arg1) {
// CHECK-NEXT:     %1 = func.call @get(%arg0, %arg2) : (memref<?xf32>, index) -> f32
// CHECK-NEXT:     memref.store %1, %arg0[%arg1] : memref<?xf32>
// CHECK-NEXT:   }
// CHECK-NEXT:   return %0 : f32
// CHECK-NEXT: }
