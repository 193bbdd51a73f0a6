// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// Allocation.
func.func @f(%i: index, %j: index) {
  %0 = memref.alloc(%i) {alignment = 64} : memref<?x4xf32, 1>
  %1 = memref.alloca()[%i, %j] : memref<4xf32, strided<[?], offset: ?>>
  %2 = memref.alloc()[%i] : memref<4xf32, affine_map<(d0)[s0] -> (d0 + s0)>>
  %3 = memref.alloc() : memref<4xf32>
  %4 = memref.realloc %3(%i) {alignment = 8} : memref<4xf32> to memref<?xf32>
  %5 = memref.realloc %4 : memref<?xf32> to memref<8xf32>
  memref.dealloc %5 : memref<8xf32>
  return
}
// CHECK:      func.func @f(%arg0: index, %arg1: index) {
// CHECK-NEXT:   %alloc = memref.alloc(%arg0) {alignment = 64 : i64} : memref<?x4xf32, 1>
// CHECK-NEXT:   %alloca = memref.alloca()[%arg0, %arg1] : memref<4xf32, strided<[?], offset: ?>>
// CHECK-NEXT:   %alloc_0 = memref.alloc()[%arg0] : memref<4xf32, affine_map<(d0)[s0] -> (d0 + s0)>>
// CHECK-NEXT:   %alloc_1 = memref.alloc() : memref<4xf32>
// CHECK-NEXT:   %0 = memref.realloc %alloc_1(%arg0) {alignment = 8 : i64} : memref<4xf32> to memref<?xf32>
// CHECK-NEXT:   %1 = memref.realloc %0 : memref<?xf32> to memref<8xf32>
// CHECK-NEXT:   memref.dealloc %1 : memref<8xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Allocation scopes.
func.func @f(%f: f32) {
  memref.alloca_scope {
  }
  %0 = memref.alloca_scope -> f32 {
    memref.alloca_scope.return %f : f32
  } {note}
  return
}
// CHECK:      func.func @f(%arg0: f32) {
// CHECK-NEXT:   memref.alloca_scope  {
// CHECK-NEXT:   }
// CHECK-NEXT:   %0 = memref.alloca_scope  -> (f32) {
// CHECK-NEXT:     memref.alloca_scope.return %arg0 : f32
// CHECK-NEXT:   } {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Accesses.
func.func @f(%m: memref<4x?xf32>, %n: memref<?x2xf32, strided<[?, 2]>>, %i: index, %j: index) {
  %0 = memref.load %m[%i, %j] {alignment = 4, nontemporal = true} : memref<4x?xf32>
  memref.store %0, %m[%j, %i] : memref<4x?xf32>
  memref.prefetch %m[%i, %j], read, locality<0>, data : memref<4x?xf32>
  memref.prefetch %m[%i, %j], write, locality<3>, instr : memref<4x?xf32>
  memref.copy %m, %n : memref<4x?xf32> to memref<?x2xf32, strided<[?, 2]>>
  return
}
// CHECK:      func.func @f(%arg0: memref<4x?xf32>, %arg1: memref<?x2xf32, strided<[?, 2]>>, %arg2: index, %arg3: index) {
// CHECK-NEXT:   %0 = memref.load %arg0[%arg2, %arg3] {alignment = 4 : i64, nontemporal = true} : memref<4x?xf32>
// CHECK-NEXT:   memref.store %0, %arg0[%arg3, %arg2] : memref<4x?xf32>
// CHECK-NEXT:   memref.prefetch %arg0[%arg2, %arg3], read, locality<0>, data : memref<4x?xf32>
// CHECK-NEXT:   memref.prefetch %arg0[%arg2, %arg3], write, locality<3>, instr : memref<4x?xf32>
// CHECK-NEXT:   memref.copy %arg0, %arg1 : memref<4x?xf32> to memref<?x2xf32, strided<[?, 2]>>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Atomic updates.
func.func @f(%m: memref<4xf32>, %n: memref<i32>, %x: i32, %i: index, %f: f32) {
  %0 = memref.atomic_rmw maximumf %f, %m[%i] : (f32, memref<4xf32>) -> f32
  %1 = memref.atomic_rmw xori %x, %n[] : (i32, memref<i32>) -> i32
  %2 = memref.generic_atomic_rmw %m[%i] : memref<4xf32> {
  ^bb0(%old: f32):
    %3 = arith.negf %old : f32
    memref.atomic_yield %3 : f32
  } {note}
  return
}
// CHECK:      func.func @f(%arg0: memref<4xf32>, %arg1: memref<i32>, %arg2: i32, %arg3: index, %arg4: f32) {
// CHECK-NEXT:   %0 = memref.atomic_rmw maximumf %arg4, %arg0[%arg3] : (f32, memref<4xf32>) -> f32
// CHECK-NEXT:   %1 = memref.atomic_rmw xori %arg2, %arg1[] : (i32, memref<i32>) -> i32
// CHECK-NEXT:   %2 = memref.generic_atomic_rmw %arg0[%arg3] : memref<4xf32> {
// CHECK-NEXT:   ^bb0(%arg5: f32):
// CHECK-NEXT:     %3 = arith.negf %arg5 : f32
// CHECK-NEXT:     memref.atomic_yield %3 : f32
// CHECK-NEXT:   } {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Copies in the background.
func.func @f(%m: memref<4x4xf32>, %n: memref<16xf32, 1>, %tag: memref<1xi32>, %i: index, %j: index, %k: index) {
  memref.dma_start %m[%i, %j], %n[%i], %k, %tag[%i] : memref<4x4xf32>, memref<16xf32, 1>, memref<1xi32>
  memref.dma_start %m[%i, %j], %n[%i], %k, %tag[%i], %i, %j : memref<4x4xf32>, memref<16xf32, 1>, memref<1xi32>
  memref.dma_wait %tag[%i], %k : memref<1xi32>
  return
}
// CHECK:      func.func @f(%arg0: memref<4x4xf32>, %arg1: memref<16xf32, 1>, %arg2: memref<1xi32>, %arg3: index, %arg4: index, %arg5: index) {
// CHECK-NEXT:   memref.dma_start %arg0[%arg3, %arg4], %arg1[%arg3], %arg5, %arg2[%arg3] : memref<4x4xf32>, memref<16xf32, 1>, memref<1xi32>
// CHECK-NEXT:   memref.dma_start %arg0[%arg3, %arg4], %arg1[%arg3], %arg5, %arg2[%arg3], %arg3, %arg4 : memref<4x4xf32>, memref<16xf32, 1>, memref<1xi32>
// CHECK-NEXT:   memref.dma_wait %arg2[%arg3], %arg5 : memref<1xi32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Globals.
memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 16}
memref.global @scratch : memref<8xf32, 3> = uninitialized
memref.global "nested" @elsewhere : memref<f32>
func.func @f() {
  %0 = memref.get_global @table : memref<2xi32> {note}
  return
}
// CHECK:      memref.global "private" constant @table : memref<2xi32> = dense<[1, 2]> {alignment = 16 : i64}
// CHECK-NEXT: memref.global @scratch : memref<8xf32, 3> = uninitialized
// CHECK-NEXT: memref.global "nested" @elsewhere : memref<f32>
// CHECK-NEXT: func.func @f() {
// CHECK-NEXT:   %0 = memref.get_global @table : memref<2xi32> {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Casts and promises.
func.func @f(%m: memref<4x?xf32>, %n: memref<i8>) {
  %0 = memref.cast %m : memref<4x?xf32> to memref<?x8xf32, strided<[8, ?], offset: ?>>
  %1 = memref.cast %m : memref<4x?xf32> to memref<*xf32>
  %2 = memref.memory_space_cast %1 : memref<*xf32> to memref<*xf32, 2>
  %3 = memref.assume_alignment %m, 16 : memref<4x?xf32>
  %4:2 = memref.distinct_objects %m, %n : memref<4x?xf32>, memref<i8>
  return
}
// CHECK:      func.func @f(%arg0: memref<4x?xf32>, %arg1: memref<i8>) {
// CHECK-NEXT:   %cast = memref.cast %arg0 : memref<4x?xf32> to memref<?x8xf32, strided<[8, ?], offset: ?>>
// CHECK-NEXT:   %cast_0 = memref.cast %arg0 : memref<4x?xf32> to memref<*xf32>
// CHECK-NEXT:   %memspacecast = memref.memory_space_cast %cast_0 : memref<*xf32> to memref<*xf32, 2>
// CHECK-NEXT:   %assume_align = memref.assume_alignment %arg0, 16 : memref<4x?xf32>
// CHECK-NEXT:   %0:2 = memref.distinct_objects %arg0, %arg1 : memref<4x?xf32>, memref<i8>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Metadata.
func.func @f(%m: memref<4x?xf32, 1>, %n: memref<f32>, %u: memref<*xf32>, %i: index) {
  %0 = memref.dim %m, %i : memref<4x?xf32, 1>
  %1 = memref.rank %u : memref<*xf32>
  %2 = memref.extract_aligned_pointer_as_index %u : memref<*xf32> -> index
  %3:6 = memref.extract_strided_metadata %m : memref<4x?xf32, 1> -> memref<f32, 1>, index, index, index, index, index
  %4:2 = memref.extract_strided_metadata %n : memref<f32> -> memref<f32>, index {note}
  return
}
// CHECK:      func.func @f(%arg0: memref<4x?xf32, 1>, %arg1: memref<f32>, %arg2: memref<*xf32>, %arg3: index) {
// CHECK-NEXT:   %dim = memref.dim %arg0, %arg3 : memref<4x?xf32, 1>
// CHECK-NEXT:   %0 = memref.rank %arg2 : memref<*xf32>
// CHECK-NEXT:   %intptr = memref.extract_aligned_pointer_as_index %arg2 : memref<*xf32> -> index
// CHECK-NEXT:   %base_buffer, %offset, %sizes:2, %strides:2 = memref.extract_strided_metadata %arg0 : memref<4x?xf32, 1> -> memref<f32, 1>, index, index, index, index, index
// CHECK-NEXT:   %base_buffer_0, %offset_1 = memref.extract_strided_metadata %arg1 : memref<f32> -> memref<f32>, index {note}
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Views of parts.
func.func @f(%m: memref<8x4xf32>, %bytes: memref<?xi8>, %i: index, %j: index, %k: index) {
  %0 = memref.subview %m[1, 2] [3, 1] [2, 1] : memref<8x4xf32> to memref<3xf32, strided<[8], offset: 6>>
  %1 = memref.subview %m[%i, 0] [%j, 4] [%k, 1] : memref<8x4xf32> to memref<?x4xf32, strided<[?, 1], offset: ?>>
  %2 = memref.subview %m[0, 1] [1, 1] [1, 1] : memref<8x4xf32> to memref<1xf32, affine_map<(d0) -> (d0 * 4 + 1)>>
  %3 = memref.reinterpret_cast %m to offset: [%i], sizes: [2, %j], strides: [%k, 1] : memref<8x4xf32> to memref<2x?xf32, strided<[?, 1], offset: ?>>
  %4 = memref.view %bytes[%i][%j] : memref<?xi8> to memref<?x4xf32>
  return
}
// CHECK:      func.func @f(%arg0: memref<8x4xf32>, %arg1: memref<?xi8>, %arg2: index, %arg3: index, %arg4: index) {
// CHECK-NEXT:   %subview = memref.subview %arg0[1, 2] [3, 1] [2, 1] : memref<8x4xf32> to memref<3xf32, strided<[8], offset: 6>>
// CHECK-NEXT:   %subview_0 = memref.subview %arg0[%arg2, 0] [%arg3, 4] [%arg4, 1] : memref<8x4xf32> to memref<?x4xf32, strided<[?, 1], offset: ?>>
// CHECK-NEXT:   %subview_1 = memref.subview %arg0[0, 1] [1, 1] [1, 1] : memref<8x4xf32> to memref<1xf32, affine_map<(d0) -> (d0 * 4 + 1)>>
// CHECK-NEXT:   %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [%arg2], sizes: [2, %arg3], strides: [%arg4, 1] : memref<8x4xf32> to memref<2x?xf32, strided<[?, 1], offset: ?>>
// CHECK-NEXT:   %view = memref.view %arg1[%arg2][%arg3] : memref<?xi8> to memref<?x4xf32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Reshapes.
func.func @f(%m: memref<2x1x?xf32, strided<[?, 7, 1], offset: 3>>, %n: memref<6xf32>, %s: memref<2xindex>, %i: index) {
  %0 = memref.collapse_shape %m [[0], [1, 2]] : memref<2x1x?xf32, strided<[?, 7, 1], offset: 3>> into memref<2x?xf32, strided<[?, ?], offset: 3>>
  %1 = memref.expand_shape %m [[0], [1], [2, 3]] output_shape [2, 1, %i, 4] : memref<2x1x?xf32, strided<[?, 7, 1], offset: 3>> into memref<2x1x?x4xf32, strided<[?, 7, 4, 1], offset: 3>>
  %2 = memref.reshape %n(%s) : (memref<6xf32>, memref<2xindex>) -> memref<2x3xf32>
  %3 = memref.transpose %2 (i, j) -> (j, i) {note} : memref<2x3xf32> to memref<3x2xf32, strided<[1, 3]>>
  return
}
// CHECK:      func.func @f(%arg0: memref<2x1x?xf32, strided<[?, 7, 1], offset: 3>>, %arg1: memref<6xf32>, %arg2: memref<2xindex>, %arg3: index) {
// CHECK-NEXT:   %collapse_shape = memref.collapse_shape %arg0 {{\[\[}}0], [1, 2]] : memref<2x1x?xf32, strided<[?, 7, 1], offset: 3>> into memref<2x?xf32, strided<[?, ?], offset: 3>>
// CHECK-NEXT:   %expand_shape = memref.expand_shape %arg0 {{\[\[}}0], [1], [2, 3]] output_shape [2, 1, %arg3, 4] : memref<2x1x?xf32, strided<[?, 7, 1], offset: 3>> into memref<2x1x?x4xf32, strided<[?, 7, 4, 1], offset: 3>>
// CHECK-NEXT:   %reshape = memref.reshape %arg1(%arg2) : (memref<6xf32>, memref<2xindex>) -> memref<2x3xf32>
// CHECK-NEXT:   %transpose = memref.transpose %reshape (d0, d1) -> (d1, d0) {note} : memref<2x3xf32> to memref<3x2xf32, strided<[1, 3]>>
// CHECK-NEXT:   return
// CHECK-NEXT: }
