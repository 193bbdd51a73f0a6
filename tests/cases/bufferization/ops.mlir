// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// Tensors with buffers of their own.
func.func @f(%t: tensor<?xf32>, %i: index, %j: index) {
  %0 = bufferization.alloc_tensor(%i) {memory_space = 1} : tensor<?xf32>
  %1 = bufferization.alloc_tensor() copy(%t) size_hint = %j : tensor<?xf32>
  bufferization.dealloc_tensor %1 : tensor<?xf32>
  return
}
// CHECK:      func.func @f(%arg0: tensor<?xf32>, %arg1: index, %arg2: index) {
// CHECK-NEXT:   %0 = bufferization.alloc_tensor(%arg1) {memory_space = 1 : i64} : tensor<?xf32>
// CHECK-NEXT:   %1 = bufferization.alloc_tensor() copy(%arg0) size_hint=%arg2 : tensor<?xf32>
// CHECK-NEXT:   bufferization.dealloc_tensor %1 : tensor<?xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Between tensors and buffers.
func.func @f(%m: memref<?xf32, strided<[2]>>, %u: tensor<*xf32>) {
  %0 = bufferization.to_tensor %m restrict writable : memref<?xf32, strided<[2]>> to tensor<?xf32>
  %1 = bufferization.to_buffer %0 read_only : tensor<?xf32> to memref<?xf32, 1>
  %2 = bufferization.to_buffer %u : tensor<*xf32> to memref<*xf32>
  %3 = bufferization.materialize_in_destination %0 in %0 : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
  bufferization.materialize_in_destination %0 in restrict writable %1 : (tensor<?xf32>, memref<?xf32, 1>) -> ()
  return
}
// CHECK:      func.func @f(%arg0: memref<?xf32, strided<[2]>>, %arg1: tensor<*xf32>) {
// CHECK-NEXT:   %0 = bufferization.to_tensor %arg0 restrict writable : memref<?xf32, strided<[2]>> to tensor<?xf32>
// CHECK-NEXT:   %1 = bufferization.to_buffer %0 read_only : tensor<?xf32> to memref<?xf32, 1>
// CHECK-NEXT:   %2 = bufferization.to_buffer %arg1 : tensor<*xf32> to memref<*xf32>
// CHECK-NEXT:   %3 = bufferization.materialize_in_destination %0 in %0 : (tensor<?xf32>, tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT:   bufferization.materialize_in_destination %0 in restrict writable %1 : (tensor<?xf32>, memref<?xf32, 1>) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Cloning and freeing.
func.func @f(%m: memref<2xf32>, %n: memref<*xi8>, %c: i1, %d: i1) {
  %0 = bufferization.clone %m {bufferization.manual_deallocation} : memref<2xf32> to memref<?xf32>
  %1:2 = bufferization.dealloc (%m, %n : memref<2xf32>, memref<*xi8>) if (%c, %d) retain (%0, %m : memref<?xf32>, memref<2xf32>)
  %2 = bufferization.dealloc retain (%m : memref<2xf32>) {note}
  bufferization.dealloc (%m : memref<2xf32>) if (%c)
  bufferization.dealloc
  return
}
// CHECK:      func.func @f(%arg0: memref<2xf32>, %arg1: memref<*xi8>, %arg2: i1, %arg3: i1) {
// CHECK-NEXT:   %0 = bufferization.clone %arg0 {bufferization.manual_deallocation} : memref<2xf32> to memref<?xf32>
// CHECK-NEXT:   %1:2 = bufferization.dealloc (%arg0, %arg1 : memref<2xf32>, memref<*xi8>) if (%arg2, %arg3) retain (%0, %arg0 : memref<?xf32>, memref<2xf32>)
// CHECK-NEXT:   %2 = bufferization.dealloc retain (%arg0 : memref<2xf32>) {note}
// CHECK-NEXT:   bufferization.dealloc (%arg0 : memref<2xf32>) if (%arg2)
// CHECK-NEXT:   bufferization.dealloc
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Attributes of arguments.
func.func @f(%t: tensor<2xf32> {bufferization.access = "read-write", bufferization.buffer_layout = strided<[?]>, bufferization.writable = true}) {
  return
}
// CHECK:      func.func @f(%arg0: tensor<2xf32> {bufferization.access = "read-write", bufferization.buffer_layout = strided<[?]>, bufferization.writable = true}) {
// CHECK-NEXT:   return
// CHECK-NEXT: }
