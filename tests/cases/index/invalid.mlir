// RUN: isogloss-opt %s --split-input-file --verify-diagnostics

// Operands are indices.
func.func @f(%i64: i64, %index: index) {
  // expected-error @below {{TBD}}
  %0 = "index.add"(%i64, %index) : (i64, index) -> index
  return
}

// -----

// Operands are not vectors.
func.func @f(%vec_index: vector<4xindex>) {
  // expected-error @below {{TBD}}
  %0 = "index.mul"(%vec_index, %vec_index) : (vector<4xindex>, vector<4xindex>) -> index
  return
}

// -----

// The result is an index.
func.func @f(%index: index) {
  // expected-error @below {{TBD}}
  %0 = "index.sub"(%index, %index) : (index, index) -> i64
  return
}

// -----

// A binary op has two operands.
func.func @f(%index: index) {
  // expected-error @below {{TBD}}
  %0 = "index.shl"(%index) : (index) -> index
  return
}

// -----

// One side of a cast is an index.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = index.casts %i32 : i32 to i64
  return
}

// -----

// Only one side of a cast is an index.
func.func @f(%index: index) {
  // expected-error @below {{TBD}}
  %0 = index.castu %index : index to index
  return
}

// -----

// A cast takes no float.
func.func @f(%f32: f32) {
  // expected-error @below {{TBD}}
  %0 = index.casts %f32 : f32 to index
  return
}

// -----

// A cast gives no vector.
func.func @f(%index: index) {
  // expected-error @below {{TBD}}
  %0 = index.castu %index : index to vector<1xi32>
  return
}

// -----

// Predicates come from a fixed list.
func.func @f(%index: index) {
  // expected-error @below {{TBD}}
  %0 = index.cmp lt(%index, %index)
  return
}

// -----

// A comparison has a predicate.
func.func @f(%index: index) {
  // expected-error @below {{TBD}}
  %0 = "index.cmp"(%index, %index) : (index, index) -> i1
  return
}

// -----

// The predicate is not a number.
func.func @f(%index: index) {
  // expected-error @below {{TBD}}
  %0 = "index.cmp"(%index, %index) <{pred = 0 : i32}> : (index, index) -> i1
  return
}

// -----

// A comparison gives i1.
func.func @f(%index: index) {
  // expected-error @below {{TBD}}
  %0 = "index.cmp"(%index, %index) <{pred = #index<cmp_predicate eq>}> : (index, index) -> index
  return
}

// -----

// A constant is an integer.
func.func @f() {
  // expected-error @below {{TBD}}
  %0 = index.constant 1.5 : f32
  return
}

// -----

// A constant's value is an index.
func.func @f() {
  // expected-error @below {{TBD}}
  %0 = "index.constant"() <{value = 1 : i64}> : () -> index
  return
}

// -----

// A constant has a value.
func.func @f() {
  // expected-error @below {{TBD}}
  %0 = "index.constant"() : () -> index
  return
}

// -----

// A boolean constant is true or false.
func.func @f() {
  // expected-error @below {{TBD}}
  %0 = "index.bool.constant"() <{value = 1 : i8}> : () -> i1
  return
}

// -----

// A boolean constant gives i1.
func.func @f() {
  // expected-error @below {{TBD}}
  %0 = "index.bool.constant"() <{value = true}> : () -> index
  return
}

// -----

// sizeof has no operand.
func.func @f(%index: index) {
  // expected-error @below {{TBD}}
  %0 = "index.sizeof"(%index) : (index) -> index
  return
}

// -----

// sizeof gives an index.
func.func @f() {
  // expected-error @below {{TBD}}
  %0 = "index.sizeof"() : () -> i32
  return
}
