// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --verify-diagnostics

// A cast keeps the sizes that both types state.
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'tensor.cast': it cannot cast tensor<4xf32> to tensor<5xf32>}}
  %0 = tensor.cast %t : tensor<4xf32> to tensor<5xf32>
  return
}

// -----

// A cast keeps the element type.
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'tensor.cast': it cannot cast tensor<4xf32> to tensor<4xi32>}}
  %0 = tensor.cast %t : tensor<4xf32> to tensor<4xi32>
  return
}

// -----

// A bitcast keeps the width.
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'tensor.bitcast': it cannot cast tensor<4xf32> to tensor<4xi16>}}
  %0 = tensor.bitcast %t : tensor<4xf32> to tensor<4xi16>
  return
}

// -----

// Rank 0 has no size.
func.func @f(%t: tensor<f32>, %i: index) {
  // expected-error @below {{'tensor.dim': tensor<f32> has no dimension to measure}}
  %0 = tensor.dim %t, %i : tensor<f32>
  return
}

// -----

// tensor.rank is for tensors.
func.func @f(%m: memref<f32>) {
  // expected-error @below {{'tensor.rank': operand 'source' must be a tensor, but is memref<f32>}}
  %0 = tensor.rank %m : memref<f32>
  return
}

// -----

// tensor.empty takes the dynamic sizes.
func.func @f(%i: index) {
  // expected-error @below {{'tensor.empty': tensor<?x?xf32> needs 2 dynamic sizes, but is given 1}}
  %0 = tensor.empty(%i) : tensor<?x?xf32>
  return
}

// -----

// tensor.splat takes the dynamic sizes.
func.func @f(%f: f32) {
  // expected-error @below {{'tensor.splat': tensor<?xf32> needs 1 dynamic size, but is given 0}}
  %0 = tensor.splat %f : tensor<?xf32>
  return
}

// -----

// tensor.from_elements fills its result.
func.func @f(%f: f32) {
  // expected-error @below {{'tensor.from_elements': tensor<2xf32> cannot be made of 1 element}}
  %0 = tensor.from_elements %f : tensor<2xf32>
  return
}

// -----

// tensor.from_elements has a static shape.
func.func @f(%f: f32) {
  // expected-error @below {{'tensor.from_elements': result 'result' must be a ranked tensor type and of a static shape, but is tensor<?xf32>}}
  %0 = tensor.from_elements %f : tensor<?xf32>
  return
}

// -----

// The body of tensor.generate takes a subscript for each dimension.
func.func @f(%f: f32) {
  // expected-error @below {{'tensor.generate': its body must take 2 subscripts, of type index}}
  %0 = tensor.generate {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<2x2xf32>
  return
}

// -----

// The body of tensor.generate yields an element.
func.func @f() {
  // expected-error @below {{'tensor.generate': its body must yield f32}}
  %0 = tensor.generate {
  ^bb0(%x: index):
    tensor.yield %x : index
  } : tensor<2xf32>
  return
}

// -----

// tensor.yield has its places.
func.func @f(%f: f32) {
  scf.execute_region {
    // expected-error @below {{'tensor.yield': it must be directly inside 'tensor.generate' or 'tensor.pad'}}
    tensor.yield %f : f32
  }
  return
}

// -----

// tensor.concat joins along a dimension that there is.
func.func @f(%t: tensor<2xf32>) {
  // expected-error @below {{'tensor.concat': tensor<2xf32> has no dimension 1}}
  %0 = tensor.concat dim(1) %t : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

// tensor.concat needs an input.
func.func @f() {
  // expected-error @below {{'tensor.concat': it needs an input}}
  %0 = tensor.concat dim(0) : () -> tensor<2xf32>
  return
}

// -----

// The inputs of tensor.concat have one rank.
func.func @f(%t: tensor<2xf32>, %u: tensor<2x1xf32>) {
  // expected-error @below {{'tensor.concat': each input must have the rank of its result, 1}}
  %0 = tensor.concat dim(0) %t, %u : (tensor<2xf32>, tensor<2x1xf32>) -> tensor<4xf32>
  return
}

// -----

// The inputs of tensor.concat agree in the other dimensions.
func.func @f(%t: tensor<2x2xf32>, %u: tensor<2x1xf32>) {
  // expected-error @below {{'tensor.concat': its inputs must have one size in dimension 1}}
  %0 = tensor.concat dim(0) %t, %u : (tensor<2x2xf32>, tensor<2x1xf32>) -> tensor<4x?xf32>
  return
}

// -----

// tensor.concat adds sizes up.
func.func @f(%t: tensor<2xf32>) {
  // expected-error @below {{'tensor.concat': size 0 of its result must be 4}}
  %0 = tensor.concat dim(0) %t, %t : (tensor<2xf32>, tensor<2xf32>) -> tensor<5xf32>
  return
}

// -----

// tensor.extract has a subscript for each dimension.
func.func @f(%t: tensor<2x2xf32>, %i: index) {
  // expected-error @below {{'tensor.extract': tensor<2x2xf32> needs 2 subscripts, but is given 1}}
  %0 = tensor.extract %t[%i] : tensor<2x2xf32>
  return
}

// -----

// tensor.insert has a subscript for each dimension.
func.func @f(%t: tensor<f32>, %i: index, %f: f32) {
  // expected-error @below {{'tensor.insert': tensor<f32> needs 0 subscripts, but is given 1}}
  %0 = tensor.insert %f into %t[%i] : tensor<f32>
  return
}

// -----

// A slice has an offset for each dimension.
func.func @f(%t: tensor<4x4xf32>) {
  // expected-error @below {{'tensor.extract_slice': it needs 2 offsets, but has 1}}
  %0 = tensor.extract_slice %t[0] [1] [1] : tensor<4x4xf32> to tensor<1xf32>
  return
}

// -----

// A slice has an operand for each dynamic number.
func.func @f(%t: tensor<4xf32>, %i: index) {
  // expected-error @below {{'tensor.extract_slice': it has 0 dynamic offsets, but 1 operand for them}}
  %0 = "tensor.extract_slice"(%t, %i) <{operandSegmentSizes = array<i32: 1, 1, 0, 0>, static_offsets = array<i64: 0>, static_sizes = array<i64: 1>, static_strides = array<i64: 1>}> : (tensor<4xf32>, index) -> tensor<1xf32>
  return
}

// -----

// A slice has no negative size.
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'tensor.extract_slice': its sizes cannot be negative}}
  %0 = tensor.extract_slice %t[0] [-1] [1] : tensor<4xf32> to tensor<?xf32>
  return
}

// -----

// A slice stays inside its tensor.
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'tensor.extract_slice': its slice goes past the end of dimension 0 of tensor<4xf32>}}
  %0 = tensor.extract_slice %t[0] [3] [2] : tensor<4xf32> to tensor<3xf32>
  return
}

// -----

// The type of a slice has its sizes.
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'tensor.extract_slice': its slice must be tensor<2xf32>, or that without some sizes of 1, not tensor<?xf32>}}
  %0 = tensor.extract_slice %t[0] [2] [1] : tensor<4xf32> to tensor<?xf32>
  return
}

// -----

// An inserted slice has the element type of its destination.
func.func @f(%t: tensor<4xf32>, %s: tensor<2xi32>) {
  // expected-error @below {{'tensor.insert_slice': tensor<4xf32> and tensor<2xi32> must have one element type}}
  %0 = tensor.insert_slice %s into %t[0] [2] [1] : tensor<2xi32> into tensor<4xf32>
  return
}

// -----

// tensor.parallel_insert_slice has its place.
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{'tensor.parallel_insert_slice': it must be directly inside 'scf.forall.in_parallel'}}
  tensor.parallel_insert_slice %t into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
  return
}

// -----

// tensor.parallel_insert_slice writes to a shared output.
func.func @f(%t: tensor<4xf32>) {
  %0 = scf.forall (%x) in (1) shared_outs(%o = %t) -> tensor<4xf32> {
    scf.forall.in_parallel {
      // expected-error @below {{'tensor.parallel_insert_slice': it can only update the shared outputs of its loop}}
      tensor.parallel_insert_slice %t into %t[0] [4] [1] : tensor<4xf32> into tensor<4xf32>
    }
  }
  return
}

// -----

// Groups are of neighbours, in order.
func.func @f(%t: tensor<2x3xf32>) {
  // expected-error @below {{'tensor.collapse_shape': attribute 'reassociation' must be groups of dimensions that count up from 0, such as [[0, 1], [2]], but is [[1, 0]]}}
  %0 = tensor.collapse_shape %t [[1, 0]] : tensor<2x3xf32> into tensor<6xf32>
  return
}

// -----

// There is a group for each collapsed dimension.
func.func @f(%t: tensor<2x3xf32>) {
  // expected-error @below {{'tensor.collapse_shape': it has 2 groups of dimensions, but the collapsed type has rank 1}}
  %0 = tensor.collapse_shape %t [[0], [1]] : tensor<2x3xf32> into tensor<6xf32>
  return
}

// -----

// Each expanded dimension is in a group.
func.func @f(%t: tensor<2x3x1xf32>) {
  // expected-error @below {{'tensor.collapse_shape': it groups 2 dimensions, but the expanded type has rank 3}}
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<2x3x1xf32> into tensor<6xf32>
  return
}

// -----

// A group with a dynamic size is dynamic.
func.func @f(%t: tensor<6xf32>, %i: index) {
  // expected-error @below {{'tensor.expand_shape': size 0 of the collapsed type must be dynamic}}
  %0 = tensor.expand_shape %t [[0, 1]] output_shape [%i, 3] : tensor<6xf32> into tensor<?x3xf32>
  return
}

// -----

// tensor.expand_shape gives every size.
func.func @f(%t: tensor<6xf32>) {
  // expected-error @below {{'tensor.expand_shape': it needs 2 output sizes, but has 1}}
  %0 = tensor.expand_shape %t [[0, 1]] output_shape [2] : tensor<6xf32> into tensor<2x3xf32>
  return
}

// -----

// tensor.reshape keeps the number of elements.
func.func @f(%t: tensor<6xf32>, %s: tensor<1xindex>) {
  // expected-error @below {{'tensor.reshape': its source and result must have one number of elements}}
  %0 = tensor.reshape %t(%s) : (tensor<6xf32>, tensor<1xindex>) -> tensor<5xf32>
  return
}

// -----

// The shape of tensor.reshape has a size for each dimension.
func.func @f(%t: tensor<6xf32>, %s: tensor<?xindex>) {
  // expected-error @below {{'tensor.reshape': its result needs a shape of exactly 1 size}}
  %0 = tensor.reshape %t(%s) : (tensor<6xf32>, tensor<?xindex>) -> tensor<6xf32>
  return
}

// -----

// The type of tensor.pad has the padded sizes.
func.func @f(%t: tensor<6xf32>, %f: f32) {
  // expected-error @below {{'tensor.pad': tensor<7xf32> must state each size that follows from its source and padding}}
  %0 = tensor.pad %t low[1] high[1] {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<6xf32> to tensor<7xf32>
  return
}

// -----

// tensor.pad pads each dimension.
func.func @f(%t: tensor<6xf32>, %f: f32) {
  // expected-error @below {{'tensor.pad': it needs 1 low padding, but has 0}}
  %0 = tensor.pad %t low[] high[1] {
  ^bb0(%x: index):
    tensor.yield %f : f32
  } : tensor<6xf32> to tensor<7xf32>
  return
}

// -----

// Gathered dimensions rise.
func.func @f(%t: tensor<4x5xf32>, %at: tensor<7x2xindex>) {
  // expected-error @below {{'tensor.gather': it must list some dimensions of tensor<4x5xf32>, in rising order}}
  %0 = tensor.gather %t[%at] gather_dims([1, 0]) : (tensor<4x5xf32>, tensor<7x2xindex>) -> tensor<7xf32>
  return
}

// -----

// There is a coordinate for each gathered dimension.
func.func @f(%t: tensor<4x5xf32>, %at: tensor<7x2xindex>) {
  // expected-error @below {{'tensor.gather': the last size of its indices must be 1}}
  %0 = tensor.gather %t[%at] gather_dims([0]) : (tensor<4x5xf32>, tensor<7x2xindex>) -> tensor<7x5xf32>
  return
}

// -----

// Scattered slices have the other dimensions.
func.func @f(%t: tensor<4x5xf32>, %at: tensor<7x1xindex>, %s: tensor<7x4xf32>) {
  // expected-error @below {{'tensor.scatter': tensor<7x4xf32> is not the shape of those slices}}
  %0 = tensor.scatter %s into %t[%at] scatter_dims([0]) unique : (tensor<7x4xf32>, tensor<4x5xf32>, tensor<7x1xindex>) -> tensor<4x5xf32>
  return
}

// -----

// tensor.scatter needs unique coordinates.
func.func @f(%t: tensor<4x5xf32>, %at: tensor<7x1xindex>, %s: tensor<7x5xf32>) {
  // expected-error @below {{'tensor.scatter': it must promise that its coordinates are 'unique'}}
  %0 = tensor.scatter %s into %t[%at] scatter_dims([0]) : (tensor<7x5xf32>, tensor<4x5xf32>, tensor<7x1xindex>) -> tensor<4x5xf32>
  return
}
