// RUN: isogloss-opt %s --one-shot-bufferize=bufferize-function-boundaries --split-input-file | FileCheck %s

// The old tensor is read first, so the write is in place.
// CHECK-LABEL: @read_then_write
// CHECK-NEXT: memref.load %arg0
// CHECK-NEXT: memref.store %arg1, %arg0
// CHECK-NEXT: return %arg0,
func.func @read_then_write(%t: tensor<4xf32>, %x: f32, %i: index) -> (tensor<4xf32>, f32) {
  %old = tensor.extract %t[%i] : tensor<4xf32>
  %u = tensor.insert %x into %t[%i] : tensor<4xf32>
  return %u, %old : tensor<4xf32>, f32
}

// -----

// CHECK-LABEL: @write_then_read
// CHECK-NEXT: %alloc = memref.alloc() {alignment = 64 : i64} : memref<4xf32>
// CHECK-NEXT: memref.copy %arg0, %alloc
// CHECK-NEXT: memref.store %arg1, %alloc
// CHECK-NEXT: memref.load %arg0
func.func @write_then_read(%t: tensor<4xf32>, %x: f32, %i: index) -> (tensor<4xf32>, f32) {
  %u = tensor.insert %x into %t[%i] : tensor<4xf32>
  %old = tensor.extract %t[%i] : tensor<4xf32>
  return %u, %old : tensor<4xf32>, f32
}

// -----

// Asking for a size reads no element.
// CHECK-LABEL: @write_then_measure
// CHECK-NEXT: memref.store %arg1, %arg0
// CHECK-NEXT: memref.dim %arg0
func.func @write_then_measure(%t: tensor<?xf32>, %x: f32, %i: index) -> (tensor<?xf32>, index) {
  %u = tensor.insert %x into %t[%i] : tensor<?xf32>
  %n = tensor.dim %t, %i : tensor<?xf32>
  return %u, %n : tensor<?xf32>, index
}

// -----

// What is overwritten whole needs a buffer, but no copy.
// CHECK-LABEL: @one_empty_twice
// CHECK-NEXT: %[[A:.*]] = memref.alloc
// CHECK-NEXT: linalg.fill ins(%arg0 : f32) outs(%[[A]] :
// CHECK-NEXT: %[[B:.*]] = memref.alloc
// CHECK-NEXT: linalg.fill ins(%arg1 : f32) outs(%[[B]] :
// CHECK-NEXT: return %[[A]], %[[B]]
func.func @one_empty_twice(%x: f32, %y: f32) -> (tensor<4xf32>, tensor<4xf32>) {
  %unused = tensor.empty() : tensor<4xf32>
  %e = tensor.empty() : tensor<4xf32>
  %a = linalg.fill ins(%x : f32) outs(%e : tensor<4xf32>) -> tensor<4xf32>
  %b = linalg.fill ins(%y : f32) outs(%e : tensor<4xf32>) -> tensor<4xf32>
  return %a, %b : tensor<4xf32>, tensor<4xf32>
}

// -----

// CHECK: memref.global "private" constant @__constant_2xi32 : memref<2xi32> = dense<[1, 2]>
// CHECK-NOT: memref.global
// CHECK-LABEL: @constant
// CHECK-NEXT: %0 = memref.get_global @__constant_2xi32
// CHECK-NEXT: %1 = memref.get_global @__constant_2xi32
// CHECK-NEXT: memref.alloc
// CHECK-NEXT: memref.copy %0, %alloc
// CHECK-NEXT: memref.store %arg0, %alloc
func.func @constant(%x: i32, %i: index) -> (tensor<2xi32>, tensor<2xi32>) {
  %c = arith.constant dense<[1, 2]> : tensor<2xi32>
  %d = arith.constant dense<[1, 2]> : tensor<2xi32>
  %u = tensor.insert %x into %c[%i] : tensor<2xi32>
  return %u, %d : tensor<2xi32>, tensor<2xi32>
}

// -----

// CHECK-LABEL: @not_writable
// CHECK: memref.copy %arg0, %alloc
// CHECK-NEXT: memref.store %arg1, %alloc
func.func @not_writable(%t: tensor<4xf32> {bufferization.writable = false}, %x: f32, %i: index) -> tensor<4xf32> {
  %u = tensor.insert %x into %t[%i] : tensor<4xf32>
  return %u : tensor<4xf32>
}

// -----

// An input may be the output only if each element is read before it is written.
// CHECK-LABEL: @input_is_output
// CHECK-NEXT: linalg.add ins(%arg0, %arg0 : {{.*}}) outs(%arg0 :
// CHECK-NEXT: memref.alloc
// CHECK-NEXT: linalg.transpose ins(%arg0 : {{.*}}) outs(%alloc :
func.func @input_is_output(%t: tensor<2x2xf32>) -> tensor<2x2xf32> {
  %a = linalg.add ins(%t, %t : tensor<2x2xf32>, tensor<2x2xf32>) outs(%t : tensor<2x2xf32>) -> tensor<2x2xf32>
  %b = linalg.transpose ins(%a : tensor<2x2xf32>) outs(%a : tensor<2x2xf32>) permutation = [1, 0]
  return %b : tensor<2x2xf32>
}

// -----

// The body ignores the output, but the elements off the diagonal stay.
// CHECK-LABEL: @diagonal
// CHECK: memref.copy %arg0, %alloc
// CHECK-NEXT: linalg.generic
func.func @diagonal(%t: tensor<2x2xf32>, %x: f32) -> (tensor<2x2xf32>, tensor<2x2xf32>) {
  %d = linalg.generic {indexing_maps = [affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]} outs(%t : tensor<2x2xf32>) {
  ^bb0(%old: f32):
    linalg.yield %x : f32
  } -> tensor<2x2xf32>
  return %d, %t : tensor<2x2xf32>, tensor<2x2xf32>
}

// -----

// A slice that goes back where it came from is never moved.
// CHECK-LABEL: @tile
// CHECK-NEXT: memref.subview %arg0[%arg2] [2] [1]
// CHECK-NEXT: linalg.fill ins(%arg1 : f32) outs(%subview :
// CHECK-NEXT: return %arg0
func.func @tile(%t: tensor<8xf32>, %x: f32, %i: index) -> tensor<8xf32> {
  %s = tensor.extract_slice %t[%i] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %f = linalg.fill ins(%x : f32) outs(%s : tensor<2xf32>) -> tensor<2xf32>
  %u = tensor.insert_slice %f into %t[%i] [2] [1] : tensor<2xf32> into tensor<8xf32>
  return %u : tensor<8xf32>
}

// -----

// CHECK-LABEL: @tile_goes_elsewhere
// CHECK: linalg.fill ins(%arg1 : f32) outs(%alloc : memref<2xf32>)
// CHECK-NEXT: %[[TO:.*]] = memref.subview %arg0[%arg3]
// CHECK-NEXT: memref.copy %alloc, %[[TO]]
func.func @tile_goes_elsewhere(%t: tensor<8xf32>, %x: f32, %i: index, %j: index) -> tensor<8xf32> {
  %s = tensor.extract_slice %t[%i] [2] [1] : tensor<8xf32> to tensor<2xf32>
  %f = linalg.fill ins(%x : f32) outs(%s : tensor<2xf32>) -> tensor<2xf32>
  %u = tensor.insert_slice %f into %t[%j] [2] [1] : tensor<2xf32> into tensor<8xf32>
  return %u : tensor<8xf32>
}

// -----

// Slices that are apart are copied directly, and those that overlap by way of a new buffer.
// CHECK-LABEL: @shift
// CHECK-NOT: memref.alloc
// CHECK: memref.copy %subview, %subview_0
// CHECK: %alloc = memref.alloc() {{.*}} : memref<4xf32>
// CHECK-NEXT: memref.copy %subview_1, %alloc
// CHECK: memref.copy %alloc, %subview_2
// CHECK-NEXT: return %arg0
func.func @shift(%t: tensor<8xf32>) -> tensor<8xf32> {
  %a = tensor.extract_slice %t[0] [4] [1] : tensor<8xf32> to tensor<4xf32>
  %u = tensor.insert_slice %a into %t[4] [4] [1] : tensor<4xf32> into tensor<8xf32>
  %b = tensor.extract_slice %u[0] [4] [1] : tensor<8xf32> to tensor<4xf32>
  %v = tensor.insert_slice %b into %u[1] [4] [1] : tensor<4xf32> into tensor<8xf32>
  return %v : tensor<8xf32>
}

// -----

// Rows are copied, and not the matrix.
// CHECK-LABEL: @swap_rows
// CHECK-NOT: memref<8x8xf32>
// CHECK: memref.alloc() {{.*}} : memref<8xf32>
// CHECK-NOT: memref<8x8xf32>
// CHECK: return %arg0
func.func @swap_rows(%t: tensor<8x8xf32>, %i: index, %j: index) -> tensor<8x8xf32> {
  %a = tensor.extract_slice %t[%i, 0] [1, 8] [1, 1] : tensor<8x8xf32> to tensor<8xf32>
  %b = tensor.extract_slice %t[%j, 0] [1, 8] [1, 1] : tensor<8x8xf32> to tensor<8xf32>
  %u = tensor.insert_slice %a into %t[%j, 0] [1, 8] [1, 1] : tensor<8xf32> into tensor<8x8xf32>
  %v = tensor.insert_slice %b into %u[%i, 0] [1, 8] [1, 1] : tensor<8xf32> into tensor<8x8xf32>
  return %v : tensor<8x8xf32>
}

// -----

// The choice may be either buffer.
// CHECK-LABEL: @select
// CHECK-NEXT: %0 = arith.select %arg2, %arg0, %arg1
// CHECK: memref.copy %0, %alloc
func.func @select(%a: tensor<4xf32>, %b: tensor<4xf32>, %c: i1, %x: f32, %i: index) -> (tensor<4xf32>, tensor<4xf32>) {
  %s = arith.select %c, %a, %b : tensor<4xf32>
  %u = tensor.insert %x into %s[%i] : tensor<4xf32>
  return %u, %b : tensor<4xf32>, tensor<4xf32>
}

// -----

// A buffer with gaps cannot be collapsed.
// CHECK-LABEL: @collapse
// CHECK: memref.copy %arg0, %alloc
// CHECK-NEXT: memref.collapse_shape %alloc
// CHECK-NEXT: memref.expand_shape
// CHECK-NEXT: memref.collapse_shape %expand_shape
func.func @collapse(%t: tensor<2x3xf32>) -> tensor<6xf32> {
  %a = tensor.collapse_shape %t [[0, 1]] : tensor<2x3xf32> into tensor<6xf32>
  %b = tensor.expand_shape %a [[0, 1]] output_shape [3, 2] : tensor<6xf32> into tensor<3x2xf32>
  %c = tensor.collapse_shape %b [[0, 1]] : tensor<3x2xf32> into tensor<6xf32>
  return %c : tensor<6xf32>
}

// -----

// CHECK-LABEL: @seams
// CHECK-NEXT: memref.store %arg2, %arg0
// CHECK-NEXT: memref.alloc
// CHECK-NEXT: memref.copy %arg1, %alloc
// CHECK-NEXT: memref.copy %alloc, %arg0
// CHECK-NEXT: return
func.func @seams(%m: memref<4xf32>, %shared: memref<4xf32>, %x: f32, %i: index) {
  %t = bufferization.to_tensor %m restrict writable : memref<4xf32> to tensor<4xf32>
  %u = tensor.insert %x into %t[%i] : tensor<4xf32>
  bufferization.materialize_in_destination %u in writable %m : (tensor<4xf32>, memref<4xf32>) -> ()
  %s = bufferization.to_tensor %shared : memref<4xf32> to tensor<4xf32>
  %v = bufferization.materialize_in_destination %s in %u : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

// A slice that is all of a tensor is that tensor.
// CHECK-LABEL: @whole_slice
// CHECK-NOT: memref.alloc
// CHECK: memref.store %arg1, %arg0
// CHECK-NEXT: return %arg0
func.func @whole_slice(%t: tensor<?xf32>, %x: f32) -> tensor<?xf32> {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %t, %c0 : tensor<?xf32>
  %u = tensor.insert %x into %t[%c0] : tensor<?xf32>
  %v = tensor.insert_slice %u into %t[0] [%n] [1] : tensor<?xf32> into tensor<?xf32>
  return %v : tensor<?xf32>
}
