// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --verify-diagnostics

// A map has an operand for each input.
func.func @f(%i: index, %j: index) {
  // expected-error @below {{expected operands for 1 dimension and 1 symbol}}
  %0 = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%i, %j)
  return
}

// -----

// So it has in the generic form.
func.func @f(%i: index) {
  // expected-error @below {{'affine.max': it has 2 affine inputs, but 1 operand}}
  %0 = "affine.max"(%i) <{map = affine_map<(d0, d1) -> (d0, d1)>}> : (index) -> index
  return
}

// -----

// affine.apply has one result.
func.func @f(%i: index) {
  // expected-error @below {{'affine.apply': its map must have one result}}
  %0 = affine.apply affine_map<(d0) -> (d0, d0)>(%i)
  return
}

// -----

// A loop's counter is no symbol.
func.func @f() {
  affine.for %x = 0 to 4 {
    // expected-error @below {{'affine.apply': symbol 0 changes with an affine loop, so it must be a dimension}}
    %0 = affine.apply affine_map<()[s0] -> (s0)>()[%x]
  }
  return
}

// -----

// affine.min needs a result to choose.
func.func @f() {
  // expected-error @below {{'affine.min': its map must have a result}}
  %0 = affine.min affine_map<() -> ()>()
  return
}

// -----

// A bound of several results says how to choose.
func.func @f() {
  // expected-error @below {{a bound of several results needs 'min' first}}
  affine.for %x = 0 to affine_map<() -> (1, 2)>() {
  }
  return
}

// -----

// A step is not negative.
func.func @f() {
  // expected-error @below {{'affine.for': its step cannot be negative}}
  affine.for %x = 0 to 4 step -1 {
  }
  return
}

// -----

// A bare bound is a symbol.
func.func @f() {
  affine.for %x = 0 to 4 {
    // expected-error @below {{'affine.for': symbol 0 must be an index that is the same for all iterations}}
    affine.for %y = 0 to %x {
    }
  }
  return
}

// -----

// A loop yields what it carries.
func.func @f(%f: f32) {
  %0 = affine.for %x = 0 to 4 iter_args(%s = %f) -> f32 {
    // expected-error @below {{'affine.yield': it yields (index), but the op around it gives (f32)}}
    affine.yield %x : index
  }
  return
}

// -----

// affine.yield has its places.
func.func @f() {
  scf.execute_region {
    // expected-error @below {{'affine.yield': it must be directly inside 'affine.for' or 'affine.if' or 'affine.parallel'}}
    affine.yield
  }
  return
}

// -----

// A condition with results has both branches.
func.func @f(%f: f32) {
  // expected-error @below {{'affine.if': it has results, so it needs an else region}}
  %0 = affine.if affine_set<() : (1 >= 0)>() -> f32 {
    affine.yield %f : f32
  }
  return
}

// -----

// The counter of another loop is no dimension.
func.func @f(%i: index, %j: index, %k: index) {
  scf.for %x = %i to %j step %k {
    // expected-error @below {{'affine.if': dimension 0 must be a symbol, a counter of an affine loop, or affine in those}}
    affine.if affine_set<(d0) : (d0 >= 0)>(%x) {
    }
  }
  return
}

// -----

// A parallel loop has bounds for each counter.
func.func @f() {
  // expected-error @below {{'affine.parallel': the results of each map must be divided into 2 groups}}
  affine.parallel (%x, %y) = (0, 0) to (4) {
  }
  return
}

// -----

// A reduction has a known kind.
func.func @f(%f: f32) {
  // expected-error @below {{this is no kind of reduction}}
  %0 = affine.parallel (%x) = (0) to (4) reduce ("sum") -> f32 {
    affine.yield %f : f32
  }
  return
}

// -----

// A reduction fits its type.
func.func @f(%f: f32) {
  // expected-error @below {{'affine.parallel': 'addi' cannot combine values of type f32}}
  %0 = affine.parallel (%x) = (0) to (4) reduce ("addi") -> f32 {
    affine.yield %f : f32
  }
  return
}

// -----

// Each result has a reduction.
func.func @f(%f: f32) {
  // expected-error @below {{'affine.parallel': it needs one reduction for each result}}
  %0 = affine.parallel (%x) = (0) to (4) -> f32 {
    affine.yield %f : f32
  }
  return
}

// -----

// A load has a subscript for each dimension.
func.func @f(%m: memref<4x4xf32>, %i: index) {
  // expected-error @below {{'affine.load': memref<4x4xf32> needs 2 subscripts, but is given 1}}
  %0 = affine.load %m[%i] : memref<4x4xf32>
  return
}

// -----

// Subscripts are affine.
func.func @f(%m: memref<4xf32>, %i: index, %j: index) {
  // expected-error @below {{this is not affine: one side of '*' must use no dimension}}
  %0 = affine.load %m[%i * %j] : memref<4xf32>
  return
}

// -----

// Other arithmetic on a counter gives no dimension.
func.func @f(%m: memref<4xf32>, %f: f32) {
  affine.for %x = 0 to 2 {
    %0 = arith.muli %x, %x : index
    // expected-error @below {{'affine.store': dimension 0 must be a symbol, a counter of an affine loop, or affine in those}}
    affine.store %f, %m[%0] : memref<4xf32>
  }
  return
}

// -----

// A carried value is no dimension.
func.func @f(%m: memref<4xf32>, %i: index) {
  %0 = affine.for %x = 0 to 2 iter_args(%at = %i) -> index {
    // expected-error @below {{'affine.prefetch': dimension 0 must be a symbol, a counter of an affine loop, or affine in those}}
    affine.prefetch %m[%at], read, locality<0>, data : memref<4xf32>
    affine.yield %at : index
  }
  return
}

// -----

// A loaded vector has the buffer's elements.
func.func @f(%m: memref<4xf32>) {
  // expected-error @below {{'affine.vector_load': vector<2xi32> and memref<4xf32> must have one element type}}
  %0 = affine.vector_load %m[0] : memref<4xf32>, vector<2xi32>
  return
}

// -----

// A stored vector has a dimension.
func.func @f(%m: memref<4xf32>, %v: vector<f32>) {
  // expected-error @below {{'affine.vector_store': its vector needs a dimension}}
  affine.vector_store %v, %m[0] : memref<4xf32>, vector<f32>
  return
}

// -----

// The stride of a transfer is two indices.
func.func @f(%m: memref<f32>, %i: index, %j: index) {
  // expected-error @below {{'affine.dma_start': it must end with the number of elements, and a start perhaps with two more indices}}
  affine.dma_start %m[], %m[], %m[], %i, %j : memref<f32>, memref<f32>, memref<f32>
  return
}

// -----

// A tag is a memref.
func.func @f(%i: index) {
  // expected-error @below {{'affine.dma_wait': for 'tag_map' it needs a ranked memref, and then 0 operands}}
  "affine.dma_wait"(%i, %i) {tag_map = affine_map<() -> ()>} : (index, index) -> ()
  return
}

// -----

// There is a bound for each digit, or for all but the first.
func.func @f(%i: index) {
  // expected-error @below {{'affine.delinearize_index': it needs 3 bounds, but has 1}}
  %0:3 = affine.delinearize_index %i into (4) : index, index, index
  return
}

// -----

// Bounds are positive.
func.func @f(%i: index) {
  // expected-error @below {{'affine.delinearize_index': its bounds must be positive}}
  %0:2 = affine.delinearize_index %i into (0) : index, index
  return
}

// -----

// There are no more bounds than digits.
func.func @f(%i: index) {
  // expected-error @below {{'affine.linearize_index': it needs 1 bound, but has 2}}
  %0 = affine.linearize_index [%i] by (2, 3) : index
  return
}

// -----

// A broken op that comes later is no dimension.
func.func @f(%m: memref<4xf32>) {
  scf.execute_region {
    cf.br ^define
  ^use:
    // expected-error @below {{'affine.load': dimension 0 must be a symbol, a counter of an affine loop, or affine in those}}
    %0 = affine.load %m[%size] : memref<4xf32>
    scf.yield
  ^define:
    %size = "memref.dim"() : () -> index
    cf.br ^use
  }
  return
}
