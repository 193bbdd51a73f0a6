// RUN: isogloss-opt %s --canonicalize --split-input-file --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// A view of everything.
func.func @f(%m: memref<4xf32>, %n: memref<?xf32>, %bytes: memref<8xi8>, %i: index, %j: index) -> (memref<4xf32>, memref<4xf32, strided<[1]>>, memref<?xf32, strided<[1], offset: ?>>, memref<8xi8>) {
  %c0 = arith.constant 0 : index
  %0 = memref.subview %m[0] [4] [1] : memref<4xf32> to memref<4xf32>
  %1 = memref.subview %m[0] [4] [1] : memref<4xf32> to memref<4xf32, strided<[1]>>
  %s = memref.subview %n[%i] [%j] [1] : memref<?xf32> to memref<?xf32, strided<[1], offset: ?>>
  %2 = memref.subview %s[0] [%j] [1] : memref<?xf32, strided<[1], offset: ?>> to memref<?xf32, strided<[1], offset: ?>>
  %3 = memref.view %bytes[%c0][] : memref<8xi8> to memref<8xi8>
  return %0, %1, %2, %3 : memref<4xf32>, memref<4xf32, strided<[1]>>, memref<?xf32, strided<[1], offset: ?>>, memref<8xi8>
}
// CHECK:      func.func @f(%arg0: memref<4xf32>, %arg1: memref<?xf32>, %arg2: memref<8xi8>, %arg3: index, %arg4: index) -> (memref<4xf32>, memref<4xf32, strided<[1]>>, memref<?xf32, strided<[1], offset: ?>>, memref<8xi8>) {
// CHECK-NEXT:   %cast = memref.cast %arg0 : memref<4xf32> to memref<4xf32, strided<[1]>>
// CHECK-NEXT:   %subview = memref.subview %arg1[%arg3] [%arg4] [1] : memref<?xf32> to memref<?xf32, strided<[1], offset: ?>>
// CHECK-NEXT:   return %arg0, %cast, %subview, %arg2 : memref<4xf32>, memref<4xf32, strided<[1]>>, memref<?xf32, strided<[1], offset: ?>>, memref<8xi8>
// CHECK-NEXT: }

// -----

// Constants become static, and the same dimension is left out.
func.func @f(%m: memref<8x8x8xf32>) -> memref<?x4xf32, strided<[64, ?], offset: ?>> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = memref.subview %m[%c1, 0, 0] [%c1, 4, 1] [1, %c2, 1] : memref<8x8x8xf32> to memref<?x4xf32, strided<[64, ?], offset: ?>>
  return %0 : memref<?x4xf32, strided<[64, ?], offset: ?>>
}
// CHECK:      func.func @f(%arg0: memref<8x8x8xf32>) -> memref<?x4xf32, strided<[64, ?], offset: ?>> {
// CHECK-NEXT:   %subview = memref.subview %arg0[1, 0, 0] [1, 4, 1] [1, 2, 1] : memref<8x8x8xf32> to memref<1x4xf32, strided<[64, 16], offset: 64>>
// CHECK-NEXT:   %cast = memref.cast %subview : memref<1x4xf32, strided<[64, 16], offset: 64>> to memref<?x4xf32, strided<[64, ?], offset: ?>>
// CHECK-NEXT:   return %cast : memref<?x4xf32, strided<[64, ?], offset: ?>>
// CHECK-NEXT: }

// -----

// Constants that are out of bounds stay operands.
func.func @f(%m: memref<8xf32>) -> memref<1xf32, strided<[1], offset: ?>> {
  %c9 = arith.constant 9 : index
  %0 = memref.subview %m[%c9] [1] [1] : memref<8xf32> to memref<1xf32, strided<[1], offset: ?>>
  return %0 : memref<1xf32, strided<[1], offset: ?>>
}
// CHECK:      func.func @f(%arg0: memref<8xf32>) -> memref<1xf32, strided<[1], offset: ?>> {
// CHECK-NEXT:   %c9 = arith.constant 9 : index
// CHECK-NEXT:   %subview = memref.subview %arg0[%c9] [1] [1] : memref<8xf32> to memref<1xf32, strided<[1], offset: ?>>
// CHECK-NEXT:   return %subview : memref<1xf32, strided<[1], offset: ?>>
// CHECK-NEXT: }

// -----

// A subview absorbs a cast.
func.func @f(%m: memref<4x6xf32>, %i: index) -> memref<?xf32, strided<[?], offset: ?>> {
  %u = memref.cast %m : memref<4x6xf32> to memref<?x?xf32>
  %0 = memref.subview %u[1, 0] [%i, 1] [1, 1] : memref<?x?xf32> to memref<?xf32, strided<[?], offset: ?>>
  return %0 : memref<?xf32, strided<[?], offset: ?>>
}
// CHECK:      func.func @f(%arg0: memref<4x6xf32>, %arg1: index) -> memref<?xf32, strided<[?], offset: ?>> {
// CHECK-NEXT:   %subview = memref.subview %arg0[1, 0] [%arg1, 1] [1, 1] : memref<4x6xf32> to memref<?xf32, strided<[6], offset: 6>>
// CHECK-NEXT:   %cast = memref.cast %subview : memref<?xf32, strided<[6], offset: 6>> to memref<?xf32, strided<[?], offset: ?>>
// CHECK-NEXT:   return %cast : memref<?xf32, strided<[?], offset: ?>>
// CHECK-NEXT: }

// -----

// A view of bytes absorbs the cast of an allocation.
func.func @f(%i: index) -> memref<4xf32> {
  %m = memref.alloc() : memref<64xi8>
  %u = memref.cast %m : memref<64xi8> to memref<?xi8>
  %0 = memref.view %u[%i][] : memref<?xi8> to memref<4xf32>
  return %0 : memref<4xf32>
}
// CHECK:      func.func @f(%arg0: index) -> memref<4xf32> {
// CHECK-NEXT:   %alloc = memref.alloc() : memref<64xi8>
// CHECK-NEXT:   %view = memref.view %alloc[%arg0][] : memref<64xi8> to memref<4xf32>
// CHECK-NEXT:   return %view : memref<4xf32>
// CHECK-NEXT: }

// -----

// A reinterpretation looks through other views.
func.func @f(%m: memref<16xf32>, %i: index, %j: index) -> (memref<2x2xf32>, memref<16xf32>) {
  %a = memref.subview %m[0] [%i] [1] : memref<16xf32> to memref<?xf32>
  %b = memref.reinterpret_cast %a to offset: [0], sizes: [%j], strides: [1] : memref<?xf32> to memref<?xf32>
  %e = memref.cast %b : memref<?xf32> to memref<*xf32>
  %0 = memref.reinterpret_cast %e to offset: [0], sizes: [2, 2], strides: [2, 1] : memref<*xf32> to memref<2x2xf32>
  %1 = memref.reinterpret_cast %m to offset: [0], sizes: [16], strides: [1] : memref<16xf32> to memref<16xf32>
  return %0, %1 : memref<2x2xf32>, memref<16xf32>
}
// CHECK:      func.func @f(%arg0: memref<16xf32>, %arg1: index, %arg2: index) -> (memref<2x2xf32>, memref<16xf32>) {
// CHECK-NEXT:   %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [2, 2], strides: [2, 1] : memref<16xf32> to memref<2x2xf32>
// CHECK-NEXT:   return %reinterpret_cast, %arg0 : memref<2x2xf32>, memref<16xf32>
// CHECK-NEXT: }

// -----

// A buffer that is put together from its own parts.
func.func @f(%m: memref<?xf32, strided<[2], offset: ?>>) -> (memref<?xf32, strided<[?], offset: ?>>, memref<?xf32>) {
  %base, %offset, %size, %stride = memref.extract_strided_metadata %m : memref<?xf32, strided<[2], offset: ?>> -> memref<f32>, index, index, index
  %0 = memref.reinterpret_cast %base to offset: [%offset], sizes: [%size], strides: [%stride] : memref<f32> to memref<?xf32, strided<[?], offset: ?>>
  %1 = memref.reinterpret_cast %base to offset: [0], sizes: [%size], strides: [1] : memref<f32> to memref<?xf32>
  return %0, %1 : memref<?xf32, strided<[?], offset: ?>>, memref<?xf32>
}
// CHECK:      func.func @f(%arg0: memref<?xf32, strided<[2], offset: ?>>) -> (memref<?xf32, strided<[?], offset: ?>>, memref<?xf32>) {
// CHECK-NEXT:   %base_buffer, %offset, %sizes, %strides = memref.extract_strided_metadata %arg0 : memref<?xf32, strided<[2], offset: ?>> -> memref<f32>, index, index, index
// CHECK-NEXT:   %cast = memref.cast %arg0 : memref<?xf32, strided<[2], offset: ?>> to memref<?xf32, strided<[?], offset: ?>>
// CHECK-NEXT:   %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [0], sizes: [%sizes], strides: [1] : memref<?xf32, strided<[2], offset: ?>> to memref<?xf32>
// CHECK-NEXT:   return %cast, %reinterpret_cast : memref<?xf32, strided<[?], offset: ?>>, memref<?xf32>
// CHECK-NEXT: }

// -----

// A constant layout becomes static.
func.func @f(%m: memref<16xf32>, %i: index) -> memref<?x?xf32, strided<[?, 1], offset: ?>> {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %0 = memref.reinterpret_cast %m to offset: [%c1], sizes: [%c4, %i], strides: [%c2, 1] : memref<16xf32> to memref<?x?xf32, strided<[?, 1], offset: ?>>
  return %0 : memref<?x?xf32, strided<[?, 1], offset: ?>>
}
// CHECK:      func.func @f(%arg0: memref<16xf32>, %arg1: index) -> memref<?x?xf32, strided<[?, 1], offset: ?>> {
// CHECK-NEXT:   %reinterpret_cast = memref.reinterpret_cast %arg0 to offset: [1], sizes: [4, %arg1], strides: [2, 1] : memref<16xf32> to memref<4x?xf32, strided<[2, 1], offset: 1>>
// CHECK-NEXT:   %cast = memref.cast %reinterpret_cast : memref<4x?xf32, strided<[2, 1], offset: 1>> to memref<?x?xf32, strided<[?, 1], offset: ?>>
// CHECK-NEXT:   return %cast : memref<?x?xf32, strided<[?, 1], offset: ?>>
// CHECK-NEXT: }

// -----

// A constant stride stays an operand if MLIR would take another dimension for the one left out.
func.func @f(%m: memref<8x?x8xf32, strided<[2, ?, 1]>>) -> memref<1x3xf32, strided<[2, ?]>> {
  %c2 = arith.constant 2 : index
  %0 = memref.subview %m[0, 0, 0] [1, 3, 1] [1, 1, %c2] : memref<8x?x8xf32, strided<[2, ?, 1]>> to memref<1x3xf32, strided<[2, ?]>>
  return %0 : memref<1x3xf32, strided<[2, ?]>>
}
// CHECK:      func.func @f(%arg0: memref<8x?x8xf32, strided<[2, ?, 1]>>) -> memref<1x3xf32, strided<[2, ?]>> {
// CHECK-NEXT:   %c2 = arith.constant 2 : index
// CHECK-NEXT:   %subview = memref.subview %arg0[0, 0, 0] [1, 3, 1] [1, 1, %c2] : memref<8x?x8xf32, strided<[2, ?, 1]>> to memref<1x3xf32, strided<[2, ?]>>
// CHECK-NEXT:   return %subview : memref<1x3xf32, strided<[2, ?]>>
// CHECK-NEXT: }
