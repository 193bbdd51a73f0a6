// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --verify-diagnostics

// memref.alloc takes the dynamic sizes.
func.func @f() {
  // expected-error @below {{'memref.alloc': memref<?xf32> needs 1 dynamic size, but is given 0}}
  %0 = memref.alloc() : memref<?xf32>
  return
}

// -----

// memref.alloca takes the symbols of its layout.
func.func @f() {
  // expected-error @below {{'memref.alloca': its layout needs 1 symbol, but is given 0}}
  %0 = memref.alloca() : memref<4xf32, strided<[?]>>
  return
}

// -----

// An alignment is a power of two.
func.func @f() {
  // expected-error @below {{'memref.alloc': attribute 'alignment' must be a power of two, of type i64, but is 3 : i64}}
  %0 = memref.alloc() {alignment = 3} : memref<4xf32>
  return
}

// -----

// memref.alloca needs a scope.
// expected-error @below {{'memref.alloca': it must be inside an allocation scope, such as a function}}
%0 = memref.alloca() : memref<4xf32>

// -----

// memref.realloc is for rank 1.
func.func @f(%m: memref<2x2xf32>) {
  // expected-error @below {{'memref.realloc': operand 'source' must be a memref type and of rank 1, but is memref<2x2xf32>}}
  %0 = memref.realloc %m : memref<2x2xf32> to memref<4xf32>
  return
}

// -----

// memref.realloc is for plain layouts.
func.func @f(%m: memref<2xf32, strided<[2]>>) {
  // expected-error @below {{'memref.realloc': it only works on memrefs without a layout, unlike memref<2xf32, strided<[2]>>}}
  %0 = memref.realloc %m : memref<2xf32, strided<[2]>> to memref<4xf32>
  return
}

// -----

// memref.realloc takes the dynamic size.
func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{'memref.realloc': memref<?xf32> needs 1 dynamic size, but is given 0}}
  %0 = memref.realloc %m : memref<2xf32> to memref<?xf32>
  return
}

// -----

// memref.dealloc is for memrefs.
func.func @f(%t: tensor<2xf32>) {
  // expected-error @below {{'memref.dealloc': operand 'memref' must be a memref, but is tensor<2xf32>}}
  memref.dealloc %t : tensor<2xf32>
  return
}

// -----

// A scope returns its results.
func.func @f(%f: f32) {
  // expected-error @below {{'memref.alloca_scope': (f32) flows from region 0 to its results, where (index) is needed}}
  %0 = memref.alloca_scope -> index {
    memref.alloca_scope.return %f : f32
  }
  return
}

// -----

// memref.alloca_scope.return has its place.
func.func @f() {
  scf.execute_region {
    // expected-error @below {{'memref.alloca_scope.return': it must be directly inside 'memref.alloca_scope'}}
    memref.alloca_scope.return
  }
  return
}

// -----

// memref.load has a subscript for each dimension.
func.func @f(%m: memref<2x2xf32>, %i: index) {
  // expected-error @below {{'memref.load': memref<2x2xf32> needs 2 subscripts, but is given 1}}
  %0 = memref.load %m[%i] : memref<2x2xf32>
  return
}

// -----

// memref.store writes an element.
func.func @f(%m: memref<i32>, %f: f32) {
  // expected-error @below {{'memref.store': given 'memref', 'value' must be i32, but is f32}}
  "memref.store"(%f, %m) : (f32, memref<i32>) -> ()
  return
}

// -----

// A locality is at most 3.
func.func @f(%m: memref<f32>) {
  // expected-error @below {{'memref.prefetch': attribute 'localityHint' must be a number from 0 to 3, of type i32, but is 4 : i32}}
  memref.prefetch %m[], read, locality<4>, data : memref<f32>
  return
}

// -----

// A prefetch is for a read or a write.
func.func @f(%m: memref<f32>) {
  // expected-error @below {{expected 'write' or 'read', found 'peek'}}
  memref.prefetch %m[], peek, locality<1>, data : memref<f32>
  return
}

// -----

// memref.copy keeps the shape.
func.func @f(%m: memref<2xf32>, %n: memref<3xf32>) {
  // expected-error @below {{'memref.copy': its operands must have one shape}}
  memref.copy %m, %n : memref<2xf32> to memref<3xf32>
  return
}

// -----

// The kind of an atomic update fits its type.
func.func @f(%m: memref<f32>, %f: f32) {
  // expected-error @below {{'memref.atomic_rmw': 'addi' cannot combine values of type f32}}
  %0 = memref.atomic_rmw addi %f, %m[] : (f32, memref<f32>) -> f32
  return
}

// -----

// The body of an atomic update takes the element.
func.func @f(%m: memref<f32>, %f: f32) {
  // expected-error @below {{'memref.generic_atomic_rmw': its body must take (f32), not ()}}
  %0 = memref.generic_atomic_rmw %m[] : memref<f32> {
    memref.atomic_yield %f : f32
  }
  return
}

// -----

// The body of an atomic update has no effects.
func.func @f(%m: memref<f32>) {
  %0 = memref.generic_atomic_rmw %m[] : memref<f32> {
  ^bb0(%old: f32):
    // expected-error @below {{'memref.store': an atomic update can only hold ops without effects}}
    memref.store %old, %m[] : memref<f32>
    memref.atomic_yield %old : f32
  }
  return
}

// -----

// The body of an atomic update yields an element.
func.func @f(%m: memref<f32>, %i: index) {
  %0 = memref.generic_atomic_rmw %m[] : memref<f32> {
  ^bb0(%old: f32):
    // expected-error @below {{'memref.atomic_yield': it must yield f32, not index}}
    memref.atomic_yield %i : index
  }
  return
}

// -----

// A transfer has three buffers.
func.func @f(%m: memref<f32>, %i: index) {
  // expected-error @below {{'memref.dma_start': it needs a source, a target and a tag, each a ranked memref with its subscripts}}
  "memref.dma_start"(%m, %m, %i) : (memref<f32>, memref<f32>, index) -> ()
  return
}

// -----

// The stride of a transfer is two indices.
func.func @f(%m: memref<f32>, %i: index) {
  // expected-error @below {{'memref.dma_start': its subscripts, count and stride must all be there, as indices}}
  memref.dma_start %m[], %m[], %i, %m[], %i : memref<f32>, memref<f32>, memref<f32>
  return
}

// -----

// A tag has its subscripts.
func.func @f(%m: memref<1xi32>, %i: index) {
  // expected-error @below {{'memref.dma_wait': memref<1xi32> needs 1 subscript, but is given 0}}
  memref.dma_wait %m[], %i : memref<1xi32>
  return
}

// -----

// A global has a static shape.
// expected-error @below {{'memref.global': attribute 'type' must be a type that is a memref type and of a static shape, but is memref<?xf32>}}
memref.global @g : memref<?xf32>

// -----

// The elements of a global fill it.
// expected-error @below {{'memref.global': its initial value must be unit, or elements that fill memref<2xf32>}}
"memref.global"() <{sym_name = "g", type = memref<2xf32>, initial_value = dense<1.0> : tensor<3xf32>}> : () -> ()

// -----

// memref.get_global names a global.
func.func @f() {
  // expected-error @below {{'memref.get_global': there is no 'memref.global' named @f}}
  %0 = memref.get_global @f : memref<2xf32>
  return
}

// -----

// memref.get_global has the type of its global.
memref.global @g : memref<2xf32>
// expected-error @below {{'memref.get_global': @g has type memref<2xf32>, not memref<3xf32>}}
%0 = memref.get_global @g : memref<3xf32>

// -----

// A cast keeps the strides that both types state.
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.cast': it cannot cast memref<4xf32> to memref<4xf32, strided<[2]>>}}
  %0 = memref.cast %m : memref<4xf32> to memref<4xf32, strided<[2]>>
  return
}

// -----

// A cast has a rank on one side.
func.func @f(%m: memref<*xf32>) {
  // expected-error @below {{'memref.cast': it cannot cast memref<*xf32> to memref<*xf32>}}
  %0 = memref.cast %m : memref<*xf32> to memref<*xf32>
  return
}

// -----

// memref.memory_space_cast changes nothing else.
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.memory_space_cast': it cannot cast memref<4xf32> to memref<?xf32, 1>}}
  %0 = memref.memory_space_cast %m : memref<4xf32> to memref<?xf32, 1>
  return
}

// -----

// An assumed alignment is a power of two.
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.assume_alignment': its alignment must be a power of two, not 12}}
  %0 = memref.assume_alignment %m, 12 : memref<4xf32>
  return
}

// -----

// memref.distinct_objects needs a buffer.
func.func @f() {
  // expected-error @below {{'memref.distinct_objects': it needs at least one buffer}}
  "memref.distinct_objects"() : () -> ()
  return
}

// -----

// Rank 0 has no size.
func.func @f(%m: memref<f32>, %i: index) {
  // expected-error @below {{'memref.dim': memref<f32> has no dimension to measure}}
  %0 = memref.dim %m, %i : memref<f32>
  return
}

// -----

// memref.rank is for memrefs.
func.func @f(%t: tensor<f32>) {
  // expected-error @below {{'memref.rank': operand 'source' must be a memref, but is tensor<f32>}}
  %0 = memref.rank %t : tensor<f32>
  return
}

// -----

// An address is an index.
func.func @f(%m: memref<f32>) {
  // expected-error @below {{'memref.extract_aligned_pointer_as_index': result 'result' must be an index type, but is i64}}
  %0 = memref.extract_aligned_pointer_as_index %m : memref<f32> -> i64
  return
}

// -----

// There is a size and a stride for each dimension.
func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{'memref.extract_strided_metadata': its results must be (memref<f32>, index, index, index), not (memref<f32>, index)}}
  %0:2 = memref.extract_strided_metadata %m : memref<2xf32> -> memref<f32>, index
  return
}

// -----

// A subview has the offset of its slice.
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.subview': its result must be memref<2xf32, strided<[1], offset: 1>>, or that without some sizes of 1, not memref<2xf32>}}
  %0 = memref.subview %m[1] [2] [1] : memref<4xf32> to memref<2xf32>
  return
}

// -----

// A subview has the strides of the dimensions that it keeps.
func.func @f(%m: memref<4x4xf32>) {
  // expected-error @below {{'memref.subview': its result must be memref<2x1xf32, strided<[4, 1]>>, or that without some sizes of 1, not memref<2xf32>}}
  %0 = memref.subview %m[0, 0] [2, 1] [1, 1] : memref<4x4xf32> to memref<2xf32>
  return
}

// -----

// A subview stays in its memory space.
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.subview': memref<4xf32> and memref<2xf32, 1> must be in one memory space}}
  %0 = memref.subview %m[0] [2] [1] : memref<4xf32> to memref<2xf32, 1>
  return
}

// -----

// A subview stays inside its buffer.
func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @below {{'memref.subview': its slice goes past the end of dimension 0 of memref<4xf32>}}
  %0 = memref.subview %m[4] [%i] [1] : memref<4xf32> to memref<?xf32, strided<[1], offset: 4>>
  return
}

// -----

// A subview needs strides.
func.func @f(%m: memref<4xf32, affine_map<(d0) -> (d0 floordiv 2)>>) {
  // expected-error @below {{'memref.subview': operand 'source' must be a memref with strides, but is memref<4xf32, affine_map<(d0) -> (d0 floordiv 2)>>}}
  %0 = memref.subview %m[0] [2] [1] : memref<4xf32, affine_map<(d0) -> (d0 floordiv 2)>> to memref<2xf32>
  return
}

// -----

// memref.reinterpret_cast has the numbers of its type.
func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @below {{'memref.reinterpret_cast': it must have each stride that memref<2xf32> states}}
  %0 = memref.reinterpret_cast %m to offset: [0], sizes: [2], strides: [%i] : memref<4xf32> to memref<2xf32>
  return
}

// -----

// memref.reinterpret_cast has one offset.
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'memref.reinterpret_cast': it needs 1 offset, but has 2}}
  %0 = memref.reinterpret_cast %m to offset: [0, 0], sizes: [2, 2], strides: [2, 1] : memref<4xf32> to memref<2x2xf32>
  return
}

// -----

// memref.view is of bytes.
func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @below {{'memref.view': operand 'source' must be a memref type whose element is i8 and of rank 1, but is memref<4xf32>}}
  %0 = memref.view %m[%i][] : memref<4xf32> to memref<2xf32>
  return
}

// -----

// memref.view takes the dynamic sizes.
func.func @f(%m: memref<16xi8>, %i: index) {
  // expected-error @below {{'memref.view': memref<?xf32> needs 1 dynamic size, but is given 0}}
  %0 = memref.view %m[%i][] : memref<16xi8> to memref<?xf32>
  return
}

// -----

// Merged dimensions have no gaps.
func.func @f(%m: memref<2x2xf32, strided<[4, 1]>>) {
  // expected-error @below {{'memref.collapse_shape': it cannot merge dimensions 0 and 1 of memref<2x2xf32, strided<[4, 1]>>, which has gaps between them}}
  %0 = memref.collapse_shape %m [[0, 1]] : memref<2x2xf32, strided<[4, 1]>> into memref<4xf32, strided<[1]>>
  return
}

// -----

// Rank 0 stands for one element.
func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{'memref.collapse_shape': rank 0 stands only for sizes of 1}}
  %0 = memref.collapse_shape %m [] : memref<2xf32> into memref<f32>
  return
}

// -----

// Split dimensions have the strides that follow.
func.func @f(%m: memref<4xf32, strided<[2]>>) {
  // expected-error @below {{'memref.expand_shape': its result must be memref<2x2xf32, strided<[4, 2]>>, not memref<2x2xf32>}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2, 2] : memref<4xf32, strided<[2]>> into memref<2x2xf32>
  return
}

// -----

// memref.expand_shape gives the sizes of its type.
func.func @f(%m: memref<4xf32>, %i: index) {
  // expected-error @below {{'memref.expand_shape': its output shape must have each size that memref<2x2xf32> states}}
  %0 = memref.expand_shape %m [[0, 1]] output_shape [2, %i] : memref<4xf32> into memref<2x2xf32>
  return
}

// -----

// The shape of memref.reshape has a size for each dimension.
func.func @f(%m: memref<4xf32>, %s: memref<1xindex>) {
  // expected-error @below {{'memref.reshape': its result needs a shape of exactly 2 sizes}}
  %0 = memref.reshape %m(%s) : (memref<4xf32>, memref<1xindex>) -> memref<2x2xf32>
  return
}

// -----

// memref.transpose takes a permutation.
func.func @f(%m: memref<2x3xf32>) {
  // expected-error @below {{'memref.transpose': its map must be a permutation of 2 dimensions}}
  %0 = memref.transpose %m (i, j) -> (i, i) : memref<2x3xf32> to memref<2x2xf32>
  return
}

// -----

// memref.transpose permutes strides.
func.func @f(%m: memref<2x3xf32>) {
  // expected-error @below {{'memref.transpose': its result must be memref<3x2xf32, strided<[1, 3]>>, not memref<3x2xf32>}}
  %0 = memref.transpose %m (i, j) -> (j, i) : memref<2x3xf32> to memref<3x2xf32>
  return
}
