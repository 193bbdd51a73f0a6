// RUN: isogloss-opt %s --canonicalize --split-input-file --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// Allocated tensors know their sizes.
func.func @f(%t: tensor<?xf32>, %i: index) -> (tensor<?x?xf32>, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %0 = bufferization.alloc_tensor(%c4, %i) : tensor<?x?xf32>
  %1 = tensor.dim %0, %c1 : tensor<?x?xf32>
  %copy = bufferization.alloc_tensor() copy(%t) : tensor<?xf32>
  %2 = tensor.dim %copy, %c0 : tensor<?xf32>
  return %0, %1, %2 : tensor<?x?xf32>, index, index
}
// CHECK:      func.func @f(%arg0: tensor<?xf32>, %arg1: index) -> (tensor<?x?xf32>, index, index) {
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %0 = bufferization.alloc_tensor(%arg1) : tensor<4x?xf32>
// CHECK-NEXT:   %cast = tensor.cast %0 : tensor<4x?xf32> to tensor<?x?xf32>
// CHECK-NEXT:   %1 = bufferization.alloc_tensor() copy(%arg0) : tensor<?xf32>
// CHECK-NEXT:   %dim = tensor.dim %arg0, %c0 : tensor<?xf32>
// CHECK-NEXT:   return %cast, %arg1, %dim : tensor<?x?xf32>, index, index
// CHECK-NEXT: }

// -----

// A tensor comes back from its buffer only if nothing can have written to that.
func.func @f(%t: tensor<4xf32>, %i: index, %f: f32) -> (tensor<4xf32>, tensor<4xf32>) {
  %m = bufferization.to_buffer %t : tensor<4xf32> to memref<4xf32>
  %0 = bufferization.to_tensor %m : memref<4xf32> to tensor<4xf32>
  memref.store %f, %m[%i] : memref<4xf32>
  %1 = bufferization.to_tensor %m : memref<4xf32> to tensor<4xf32>
  return %0, %1 : tensor<4xf32>, tensor<4xf32>
}
// CHECK:      func.func @f(%arg0: tensor<4xf32>, %arg1: index, %arg2: f32) -> (tensor<4xf32>, tensor<4xf32>) {
// CHECK-NEXT:   %0 = bufferization.to_buffer %arg0 : tensor<4xf32> to memref<4xf32>
// CHECK-NEXT:   memref.store %arg2, %0[%arg1] : memref<4xf32>
// CHECK-NEXT:   %1 = bufferization.to_tensor %0 : memref<4xf32> to tensor<4xf32>
// CHECK-NEXT:   return %arg0, %1 : tensor<4xf32>, tensor<4xf32>
// CHECK-NEXT: }

// -----

// A buffer comes back from its tensor: as it is, by a cast, or by a copy.
func.func @f(%m: memref<?xf32, strided<[1], offset: ?>>) -> (memref<?xf32, strided<[1], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>, memref<?xf32>) {
  %t = bufferization.to_tensor %m : memref<?xf32, strided<[1], offset: ?>> to tensor<?xf32>
  %0 = bufferization.to_buffer %t : tensor<?xf32> to memref<?xf32, strided<[1], offset: ?>>
  %1 = bufferization.to_buffer %t : tensor<?xf32> to memref<?xf32, strided<[?], offset: ?>>
  %2 = bufferization.to_buffer %t : tensor<?xf32> to memref<?xf32>
  return %0, %1, %2 : memref<?xf32, strided<[1], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>, memref<?xf32>
}
// CHECK:      func.func @f(%arg0: memref<?xf32, strided<[1], offset: ?>>) -> (memref<?xf32, strided<[1], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>, memref<?xf32>) {
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %cast = memref.cast %arg0 : memref<?xf32, strided<[1], offset: ?>> to memref<?xf32, strided<[?], offset: ?>>
// CHECK-NEXT:   %dim = memref.dim %arg0, %c0 : memref<?xf32, strided<[1], offset: ?>>
// CHECK-NEXT:   %alloc = memref.alloc(%dim) : memref<?xf32>
// CHECK-NEXT:   memref.copy %arg0, %alloc : memref<?xf32, strided<[1], offset: ?>> to memref<?xf32>
// CHECK-NEXT:   return %arg0, %cast, %alloc : memref<?xf32, strided<[1], offset: ?>>, memref<?xf32, strided<[?], offset: ?>>, memref<?xf32>
// CHECK-NEXT: }

// -----

// Sizes and elements are asked of the other side.
func.func @f(%m: memref<?xf32>, %t: tensor<?xf32>, %i: index) -> (index, index, f32) {
  %c0 = arith.constant 0 : index
  %u = bufferization.to_tensor %m : memref<?xf32> to tensor<?xf32>
  %n = bufferization.to_buffer %t : tensor<?xf32> to memref<?xf32>
  %0 = tensor.dim %u, %c0 : tensor<?xf32>
  %1 = memref.dim %n, %c0 : memref<?xf32>
  %2 = memref.load %n[%i] : memref<?xf32>
  return %0, %1, %2 : index, index, f32
}
// CHECK:      func.func @f(%arg0: memref<?xf32>, %arg1: tensor<?xf32>, %arg2: index) -> (index, index, f32) {
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %dim = memref.dim %arg0, %c0 : memref<?xf32>
// CHECK-NEXT:   %dim_0 = tensor.dim %arg1, %c0 : tensor<?xf32>
// CHECK-NEXT:   %extracted = tensor.extract %arg1[%arg2] : tensor<?xf32>
// CHECK-NEXT:   return %dim, %dim_0, %extracted : index, index, f32
// CHECK-NEXT: }

// -----

// A load from a buffer that is written stays.
func.func @f(%t: tensor<4xf32>, %i: index, %j: index, %f: f32) -> f32 {
  %m = bufferization.to_buffer %t : tensor<4xf32> to memref<4xf32>
  memref.store %f, %m[%i] : memref<4xf32>
  %0 = memref.load %m[%j] : memref<4xf32>
  return %0 : f32
}
// CHECK:      func.func @f(%arg0: tensor<4xf32>, %arg1: index, %arg2: index, %arg3: f32) -> f32 {
// CHECK-NEXT:   %0 = bufferization.to_buffer %arg0 : tensor<4xf32> to memref<4xf32>
// CHECK-NEXT:   memref.store %arg3, %0[%arg1] : memref<4xf32>
// CHECK-NEXT:   %1 = memref.load %0[%arg2] : memref<4xf32>
// CHECK-NEXT:   return %1 : f32
// CHECK-NEXT: }

// -----

// A cast moves to the buffer.
func.func @f(%t: tensor<4xf32>) -> memref<?xf32, strided<[?]>, 1> {
  %u = tensor.cast %t : tensor<4xf32> to tensor<?xf32>
  %0 = bufferization.to_buffer %u read_only : tensor<?xf32> to memref<?xf32, strided<[?]>, 1>
  return %0 : memref<?xf32, strided<[?]>, 1>
}
// CHECK:      func.func @f(%arg0: tensor<4xf32>) -> memref<?xf32, strided<[?]>, 1> {
// CHECK-NEXT:   %0 = bufferization.to_buffer %arg0 read_only : tensor<4xf32> to memref<4xf32, strided<[?]>, 1>
// CHECK-NEXT:   %cast = memref.cast %0 : memref<4xf32, strided<[?]>, 1> to memref<?xf32, strided<[?]>, 1>
// CHECK-NEXT:   return %cast : memref<?xf32, strided<[?]>, 1>
// CHECK-NEXT: }

// -----

// A clone of what is freed next is the original, and so is a clone that is freed itself.
func.func @f(%m: memref<4xf32>, %n: memref<4xf32>) -> memref<?xf32> {
  %u = memref.cast %m : memref<4xf32> to memref<?xf32>
  %0 = bufferization.clone %u : memref<?xf32> to memref<?xf32>
  memref.dealloc %m : memref<4xf32>
  %1 = bufferization.clone %n : memref<4xf32> to memref<4xf32>
  "ext.use"(%1) : (memref<4xf32>) -> ()
  memref.dealloc %1 : memref<4xf32>
  return %0 : memref<?xf32>
}
// CHECK:      func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>) -> memref<?xf32> {
// CHECK-NEXT:   %cast = memref.cast %arg0 : memref<4xf32> to memref<?xf32>
// CHECK-NEXT:   "ext.use"(%arg1) : (memref<4xf32>) -> ()
// CHECK-NEXT:   return %cast : memref<?xf32>
// CHECK-NEXT: }

// -----

// A clone stays if something that may be its original is freed first.
func.func @f(%m: memref<4xf32>, %n: memref<4xf32>) {
  %0 = bufferization.clone %m : memref<4xf32> to memref<4xf32>
  memref.dealloc %n : memref<4xf32>
  "ext.use"(%0) : (memref<4xf32>) -> ()
  memref.dealloc %0 : memref<4xf32>
  return
}
// CHECK:      func.func @f(%arg0: memref<4xf32>, %arg1: memref<4xf32>) {
// CHECK-NEXT:   %0 = bufferization.clone %arg0 : memref<4xf32> to memref<4xf32>
// CHECK-NEXT:   memref.dealloc %arg1 : memref<4xf32>
// CHECK-NEXT:   "ext.use"(%0) : (memref<4xf32>) -> ()
// CHECK-NEXT:   memref.dealloc %0 : memref<4xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Repeated buffers are listed once.
func.func @f(%m: memref<2xf32>, %n: memref<2xf32>, %c: i1, %d: i1) -> (i1, i1) {
  %0:2 = bufferization.dealloc (%m, %m, %m : memref<2xf32>, memref<2xf32>, memref<2xf32>) if (%c, %c, %d) retain (%n, %n : memref<2xf32>, memref<2xf32>)
  return %0#0, %0#1 : i1, i1
}
// CHECK:      func.func @f(%arg0: memref<2xf32>, %arg1: memref<2xf32>, %arg2: i1, %arg3: i1) -> (i1, i1) {
// CHECK-NEXT:   %0 = arith.ori %arg2, %arg3 : i1
// CHECK-NEXT:   %1 = bufferization.dealloc (%arg0 : memref<2xf32>) if (%0) retain (%arg1 : memref<2xf32>)
// CHECK-NEXT:   return %1, %1 : i1, i1
// CHECK-NEXT: }

// -----

// What is never freed is not listed.
func.func @f(%m: memref<2xf32>, %n: memref<2xf32>) -> i1 {
  %false = arith.constant false
  %0 = bufferization.dealloc (%m : memref<2xf32>) if (%false) retain (%n : memref<2xf32>)
  return %0 : i1
}
// CHECK:      func.func @f(%arg0: memref<2xf32>, %arg1: memref<2xf32>) -> i1 {
// CHECK-NEXT:   %false = arith.constant false
// CHECK-NEXT:   return %false : i1
// CHECK-NEXT: }

// -----

// An allocation is freed itself, or not made if that is all.
func.func @f(%c: i1, %d: i1) {
  %used = memref.alloc() : memref<f32>
  %unused = memref.alloc() : memref<i32>
  "ext.use"(%used) : (memref<f32>) -> ()
  %base, %offset = memref.extract_strided_metadata %used : memref<f32> -> memref<f32>, index
  bufferization.dealloc (%base, %unused : memref<f32>, memref<i32>) if (%c, %d)
  return
}
// CHECK:      func.func @f(%arg0: i1, %arg1: i1) {
// CHECK-NEXT:   %alloc = memref.alloc() : memref<f32>
// CHECK-NEXT:   "ext.use"(%alloc) : (memref<f32>) -> ()
// CHECK-NEXT:   bufferization.dealloc (%alloc : memref<f32>) if (%arg0)
// CHECK-NEXT:   return
// CHECK-NEXT: }
