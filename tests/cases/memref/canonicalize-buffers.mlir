// RUN: isogloss-opt %s --canonicalize --split-input-file --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// Accesses do without casts. A stored buffer keeps its own.
func.func @f(%m: memref<4xf32>, %list: memref<memref<?xf32>>, %tag: memref<1xi32>, %i: index, %j: index, %k: index) {
  %u = memref.cast %m : memref<4xf32> to memref<?xf32>
  %t = memref.cast %tag : memref<1xi32> to memref<?xi32>
  %0 = memref.load %u[%i] : memref<?xf32>
  memref.store %0, %u[%j] : memref<?xf32>
  memref.store %u, %list[] : memref<memref<?xf32>>
  memref.prefetch %u[%i], read, locality<1>, data : memref<?xf32>
  %1 = memref.atomic_rmw addf %0, %u[%i] : (f32, memref<?xf32>) -> f32
  memref.dma_start %u[%i], %u[%j], %k, %t[%i] : memref<?xf32>, memref<?xf32>, memref<?xi32>
  memref.dma_wait %t[%i], %k : memref<?xi32>
  memref.dealloc %u : memref<?xf32>
  return
}
// CHECK:      func.func @f(%arg0: memref<4xf32>, %arg1: memref<memref<?xf32>>, %arg2: memref<1xi32>, %arg3: index, %arg4: index, %arg5: index) {
// CHECK-NEXT:   %cast = memref.cast %arg0 : memref<4xf32> to memref<?xf32>
// CHECK-NEXT:   %0 = memref.load %arg0[%arg3] : memref<4xf32>
// CHECK-NEXT:   memref.store %0, %arg0[%arg4] : memref<4xf32>
// CHECK-NEXT:   memref.store %cast, %arg1[] : memref<memref<?xf32>>
// CHECK-NEXT:   memref.prefetch %arg0[%arg3], read, locality<1>, data : memref<4xf32>
// CHECK-NEXT:   %1 = memref.atomic_rmw addf %0, %arg0[%arg3] : (f32, memref<4xf32>) -> f32
// CHECK-NEXT:   memref.dma_start %arg0[%arg3], %arg0[%arg4], %arg5, %arg2[%arg3] : memref<4xf32>, memref<4xf32>, memref<1xi32>
// CHECK-NEXT:   memref.dma_wait %arg2[%arg3], %arg5 : memref<1xi32>
// CHECK-NEXT:   memref.dealloc %arg0 : memref<4xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Two casts are one.
func.func @f(%m: memref<4xf32>) -> (memref<?xf32>, memref<4xf32, 2>, memref<4xf32>) {
  %a = memref.cast %m : memref<4xf32> to memref<*xf32>
  %0 = memref.cast %a : memref<*xf32> to memref<?xf32>
  %b = memref.memory_space_cast %m : memref<4xf32> to memref<4xf32, 1>
  %1 = memref.memory_space_cast %b : memref<4xf32, 1> to memref<4xf32, 2>
  %e = memref.assume_alignment %m, 8 : memref<4xf32>
  %2 = memref.assume_alignment %e, 8 : memref<4xf32>
  return %0, %1, %2 : memref<?xf32>, memref<4xf32, 2>, memref<4xf32>
}
// CHECK:      func.func @f(%arg0: memref<4xf32>) -> (memref<?xf32>, memref<4xf32, 2>, memref<4xf32>) {
// CHECK-NEXT:   %cast = memref.cast %arg0 : memref<4xf32> to memref<?xf32>
// CHECK-NEXT:   %memspacecast = memref.memory_space_cast %arg0 : memref<4xf32> to memref<4xf32, 2>
// CHECK-NEXT:   %assume_align = memref.assume_alignment %arg0, 8 : memref<4xf32>
// CHECK-NEXT:   return %cast, %memspacecast, %assume_align : memref<?xf32>, memref<4xf32, 2>, memref<4xf32>
// CHECK-NEXT: }

// -----

// A copy absorbs casts, and goes if it copies nothing.
func.func @f(%m: memref<4xf32>, %n: memref<?xf32>, %none: memref<0xf32>) {
  %u = memref.cast %m : memref<4xf32> to memref<?xf32, strided<[?], offset: ?>>
  memref.copy %u, %n : memref<?xf32, strided<[?], offset: ?>> to memref<?xf32>
  memref.copy %n, %n : memref<?xf32> to memref<?xf32>
  memref.copy %none, %n : memref<0xf32> to memref<?xf32>
  return
}
// CHECK:      func.func @f(%arg0: memref<4xf32>, %arg1: memref<?xf32>, %arg2: memref<0xf32>) {
// CHECK-NEXT:   memref.copy %arg0, %arg1 : memref<4xf32> to memref<?xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Constant sizes go into types.
func.func @f(%bytes: memref<64xi8>, %i: index) -> (memref<?x?xf32>, memref<?xf32>, memref<?xf32>) {
  %c4 = arith.constant 4 : index
  %0 = memref.alloc(%c4, %i) {alignment = 8} : memref<?x?xf32>
  %1 = memref.alloca(%c4) : memref<?xf32>
  %2 = memref.view %bytes[%i][%c4] : memref<64xi8> to memref<?xf32>
  return %0, %1, %2 : memref<?x?xf32>, memref<?xf32>, memref<?xf32>
}
// CHECK:      func.func @f(%arg0: memref<64xi8>, %arg1: index) -> (memref<?x?xf32>, memref<?xf32>, memref<?xf32>) {
// CHECK-NEXT:   %alloc = memref.alloc(%arg1) {alignment = 8 : i64} : memref<4x?xf32>
// CHECK-NEXT:   %cast = memref.cast %alloc : memref<4x?xf32> to memref<?x?xf32>
// CHECK-NEXT:   %alloca = memref.alloca() : memref<4xf32>
// CHECK-NEXT:   %cast_0 = memref.cast %alloca : memref<4xf32> to memref<?xf32>
// CHECK-NEXT:   %view = memref.view %arg0[%arg1][] : memref<64xi8> to memref<4xf32>
// CHECK-NEXT:   %cast_1 = memref.cast %view : memref<4xf32> to memref<?xf32>
// CHECK-NEXT:   return %cast, %cast_0, %cast_1 : memref<?x?xf32>, memref<?xf32>, memref<?xf32>
// CHECK-NEXT: }

// -----

// A buffer that is never read goes.
func.func @f(%f: f32) {
  %0 = memref.alloc() : memref<f32>
  memref.store %f, %0[] : memref<f32>
  memref.dealloc %0 : memref<f32>
  return
}
// CHECK:      func.func @f(%arg0: f32) {
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// A reallocation that is only freed still frees the old buffer.
func.func @f(%m: memref<2xf32>) {
  %0 = memref.realloc %m : memref<2xf32> to memref<4xf32>
  memref.dealloc %0 : memref<4xf32>
  return
}
// CHECK:      func.func @f(%arg0: memref<2xf32>) {
// CHECK-NEXT:   memref.dealloc %arg0 : memref<2xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// A scope goes if it holds nothing on the stack, or ends with the one around it.
func.func @f(%m: memref<f32>, %f: f32) {
  memref.alloca_scope {
    memref.store %f, %m[] : memref<f32>
  }
  memref.alloca_scope {
    %0 = memref.alloca() : memref<f32>
    "ext.use"(%0) : (memref<f32>) -> ()
  }
  memref.alloca_scope {
    %0 = memref.alloca() : memref<i32>
    "ext.use"(%0) : (memref<i32>) -> ()
  }
  return
}
// CHECK:      func.func @f(%arg0: memref<f32>, %arg1: f32) {
// CHECK-NEXT:   memref.store %arg1, %arg0[] : memref<f32>
// CHECK-NEXT:   memref.alloca_scope  {
// CHECK-NEXT:     %alloca_0 = memref.alloca() : memref<f32>
// CHECK-NEXT:     "ext.use"(%alloca_0) : (memref<f32>) -> ()
// CHECK-NEXT:   }
// CHECK-NEXT:   %alloca = memref.alloca() : memref<i32>
// CHECK-NEXT:   "ext.use"(%alloca) : (memref<i32>) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// An allocation moves out to a scope that ends at the same time.
func.func @f(%i: index, %c: i1) {
  scf.if %c {
    memref.alloca_scope {
      %0 = memref.alloca(%i) : memref<?xf32>
      "ext.use"(%0) : (memref<?xf32>) -> ()
    }
  }
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: i1) {
// CHECK-NEXT:   %alloca = memref.alloca(%arg0) : memref<?xf32>
// CHECK-NEXT:   scf.if %arg1 {
// CHECK-NEXT:     memref.alloca_scope  {
// CHECK-NEXT:       "ext.use"(%alloca) : (memref<?xf32>) -> ()
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Sizes that are known.
func.func @f(%m: memref<4x?xf32>, %bytes: memref<?xi8>, %i: index, %j: index, %k: index) -> (index, index, index, index, index) {
  %c0 = arith.constant 0 : index
  %c2 = arith.constant 2 : index
  %a = memref.alloc(%i, %j) : memref<?x2x?xf32>
  %s = memref.subview %m[0, 0] [1, %k] [1, 1] : memref<4x?xf32> to memref<?xf32, strided<[1]>>
  %v = memref.view %bytes[%j][%i] : memref<?xi8> to memref<?xf32>
  %u = memref.cast %m : memref<4x?xf32> to memref<?x?xf32>
  %0 = memref.dim %a, %c2 : memref<?x2x?xf32>
  %1 = memref.dim %s, %c0 : memref<?xf32, strided<[1]>>
  %2 = memref.dim %v, %c0 : memref<?xf32>
  %3 = memref.dim %u, %c0 : memref<?x?xf32>
  %4 = memref.rank %u : memref<?x?xf32>
  return %0, %1, %2, %3, %4 : index, index, index, index, index
}
// CHECK:      func.func @f(%arg0: memref<4x?xf32>, %arg1: memref<?xi8>, %arg2: index, %arg3: index, %arg4: index) -> (index, index, index, index, index) {
// CHECK-NEXT:   %c4 = arith.constant 4 : index
// CHECK-NEXT:   %c2 = arith.constant 2 : index
// CHECK-NEXT:   return %arg3, %arg4, %arg2, %c4, %c2 : index, index, index, index, index
// CHECK-NEXT: }

// -----

// The size of a reshape is read before its shape can change.
func.func @f(%m: memref<*xf32>, %s: memref<?xi32>, %x: i32, %i: index) -> index {
  %r = memref.reshape %m(%s) : (memref<*xf32>, memref<?xi32>) -> memref<*xf32>
  memref.store %x, %s[%i] : memref<?xi32>
  %0 = memref.dim %r, %i : memref<*xf32>
  return %0 : index
}
// CHECK:      func.func @f(%arg0: memref<*xf32>, %arg1: memref<?xi32>, %arg2: i32, %arg3: index) -> index {
// CHECK-NEXT:   %0 = memref.load %arg1[%arg3] : memref<?xi32>
// CHECK-NEXT:   %1 = arith.index_cast %0 : i32 to index
// CHECK-NEXT:   memref.store %arg2, %arg1[%arg3] : memref<?xi32>
// CHECK-NEXT:   return %1 : index
// CHECK-NEXT: }

// -----

// Metadata that a type states, even before a cast.
func.func @f(%m: memref<?x4xf32>) -> (index, index, index, index) {
  %u = memref.cast %m : memref<?x4xf32> to memref<?x?xf32, strided<[?, 1], offset: ?>>
  %0:6 = memref.extract_strided_metadata %u : memref<?x?xf32, strided<[?, 1], offset: ?>> -> memref<f32>, index, index, index, index, index
  return %0#1, %0#2, %0#3, %0#5 : index, index, index, index
}
// CHECK:      func.func @f(%arg0: memref<?x4xf32>) -> (index, index, index, index) {
// CHECK-NEXT:   %c1 = arith.constant 1 : index
// CHECK-NEXT:   %c0 = arith.constant 0 : index
// CHECK-NEXT:   %c4 = arith.constant 4 : index
// CHECK-NEXT:   %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<?x4xf32> -> memref<f32>, index, index, index, index, index
// CHECK-NEXT:   return %c0, %sizes#0, %c4, %c1 : index, index, index, index
// CHECK-NEXT: }
