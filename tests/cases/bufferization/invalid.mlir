// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --verify-diagnostics

// bufferization.alloc_tensor takes the dynamic sizes.
func.func @f() {
  // expected-error @below {{'bufferization.alloc_tensor': tensor<?xf32> needs 1 dynamic size, but is given 0}}
  %0 = bufferization.alloc_tensor() : tensor<?xf32>
  return
}

// -----

// A copy takes no sizes.
func.func @f(%t: tensor<?xf32>, %i: index) {
  // expected-error @below {{'bufferization.alloc_tensor': a copy has the sizes of its original, so it takes none}}
  %0 = bufferization.alloc_tensor(%i) copy(%t) : tensor<?xf32>
  return
}

// -----

// bufferization.dealloc_tensor is for tensors.
func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{'bufferization.dealloc_tensor': operand 'tensor' must be a tensor, but is memref<2xf32>}}
  bufferization.dealloc_tensor %m : memref<2xf32>
  return
}

// -----

// bufferization.to_tensor keeps the shape.
func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{'bufferization.to_tensor': tensor<?xf32> and memref<2xf32> must have one shape and element type}}
  %0 = bufferization.to_tensor %m : memref<2xf32> to tensor<?xf32>
  return
}

// -----

// bufferization.to_buffer keeps the element type.
func.func @f(%t: tensor<2xf32>) {
  // expected-error @below {{'bufferization.to_buffer': tensor<2xf32> and memref<2xi32> must have one shape and element type}}
  %0 = bufferization.to_buffer %t : tensor<2xf32> to memref<2xi32>
  return
}

// -----

// A buffer that is written to is writable.
func.func @f(%t: tensor<2xf32>, %m: memref<2xf32>) {
  // expected-error @below {{'bufferization.materialize_in_destination': it must say 'writable' of a buffer, and not of a tensor}}
  bufferization.materialize_in_destination %t in %m : (tensor<2xf32>, memref<2xf32>) -> ()
  return
}

// -----

// Only a buffer is restricted.
func.func @f(%t: tensor<2xf32>) {
  // expected-error @below {{'bufferization.materialize_in_destination': it can only say 'restrict' of a buffer}}
  %0 = bufferization.materialize_in_destination %t in restrict %t : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

// A tensor that is written to is given back.
func.func @f(%t: tensor<2xf32>) {
  // expected-error @below {{'bufferization.materialize_in_destination': it writes to 1 tensor, so it must give as many, not 0}}
  bufferization.materialize_in_destination %t in %t : (tensor<2xf32>, tensor<2xf32>) -> ()
  return
}

// -----

// A destination has the shape of what it gets.
func.func @f(%t: tensor<2xf32>, %u: tensor<3xf32>) {
  // expected-error @below {{'bufferization.materialize_in_destination': tensor<2xf32> and tensor<3xf32> must have one shape}}
  %0 = bufferization.materialize_in_destination %t in %u : (tensor<2xf32>, tensor<3xf32>) -> tensor<3xf32>
  return
}

// -----

// bufferization.clone is for memrefs.
func.func @f(%t: tensor<2xf32>) {
  // expected-error @below {{'bufferization.clone': operand 'source' must be a memref, but is tensor<2xf32>}}
  %0 = bufferization.clone %t : tensor<2xf32> to memref<2xf32>
  return
}

// -----

// Each freed buffer has a condition.
func.func @f(%m: memref<2xf32>, %c: i1, %d: i1) {
  // expected-error @below {{'bufferization.dealloc': it needs one condition for each buffer}}
  bufferization.dealloc (%m : memref<2xf32>) if (%c, %d)
  return
}

// -----

// Each retained buffer has a result.
func.func @f(%m: memref<2xf32>) {
  // expected-error @below {{'bufferization.dealloc': its results must be (i1), not ()}}
  "bufferization.dealloc"(%m) <{operandSegmentSizes = array<i32: 0, 0, 1>}> : (memref<2xf32>) -> ()
  return
}

// -----

// Only what allocates or frees is left to the user.
func.func @f(%m: memref<f32>) {
  // expected-error @below {{'memref.load': 'bufferization.manual_deallocation' is only for ops that allocate or free}}
  %0 = memref.load %m[] {bufferization.manual_deallocation} : memref<f32>
  return
}

// -----

// Ops have no other attribute of the dialect.
func.func @f() {
  // expected-error @below {{'memref.alloc': an op cannot have the attribute 'bufferization.escapes'}}
  %0 = memref.alloc() {bufferization.escapes} : memref<f32>
  return
}

// -----

// An access is one of four words.
// expected-error @below {{'func.func': 'bufferization.access' must be "none", "read", "write" or "read-write"}}
func.func @f(%t: tensor<2xf32> {bufferization.access = "all"}) {
  return
}

// -----

// Being writable is true or false.
// expected-error @below {{'func.func': 'bufferization.writable' must be true or false}}
func.func @f(%t: tensor<2xf32> {bufferization.writable = 1}) {
  return
}

// -----

// A buffer's layout is a layout.
// expected-error @below {{'func.func': 'bufferization.buffer_layout' must be a memref layout}}
func.func @f(%t: tensor<2xf32> {bufferization.buffer_layout = 1}) {
  return
}

// -----

// The op's own faults come before those of its attributes.
func.func @f(%m: memref<f32>) {
  // expected-error @below {{'bufferization.clone': it needs 1 result}}
  "bufferization.clone"(%m) {bufferization.manual_deallocation} : (memref<f32>) -> ()
  return
}
