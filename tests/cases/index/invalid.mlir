// RUN: isogloss-opt %s --split-input-file --verify-diagnostics

// Operands are indices.
func.func @f(%i64: i64, %index: index) {
  // expected-error @below {{'index.add': operand 'lhs' must be an index type, but is i64}}
  %0 = "index.add"(%i64, %index) : (i64, index) -> index
  return
}

// -----

// Operands are not vectors.
func.func @f(%vec_index: vector<4xindex>) {
  // expected-error @below {{'index.mul': operand 'lhs' must be an index type, but is vector<4xindex>}}
  %0 = "index.mul"(%vec_index, %vec_index) : (vector<4xindex>, vector<4xindex>) -> index
  return
}

// -----

// The result is an index.
func.func @f(%index: index) {
  // expected-error @below {{'index.sub': result 'result' must be an index type, but is i64}}
  %0 = "index.sub"(%index, %index) : (index, index) -> i64
  return
}

// -----

// A binary op has two operands.
func.func @f(%index: index) {
  // expected-error @below {{'index.shl': it needs 2 operands, but has 1}}
  %0 = "index.shl"(%index) : (index) -> index
  return
}

// -----

// One side of a cast is an index.
func.func @f(%i32: i32) {
  // expected-error @below {{'index.casts': it cannot cast i32 to i64}}
  %0 = index.casts %i32 : i32 to i64
  return
}

// -----

// Only one side of a cast is an index.
func.func @f(%index: index) {
  // expected-error @below {{'index.castu': it cannot cast index to index}}
  %0 = index.castu %index : index to index
  return
}

// -----

// A cast takes no float.
func.func @f(%f32: f32) {
  // expected-error @below {{'index.casts': operand 'input' must be an integer type or an index type, but is f32}}
  %0 = index.casts %f32 : f32 to index
  return
}

// -----

// A cast gives no vector.
func.func @f(%index: index) {
  // expected-error @below {{'index.castu': result 'output' must be an integer type or an index type, but is vector<1xi32>}}
  %0 = index.castu %index : index to vector<1xi32>
  return
}

// -----

// Predicates come from a fixed list.
func.func @f(%index: index) {
  // expected-error @below {{expected one of eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge, found 'lt'}}
  %0 = index.cmp lt(%index, %index)
  return
}

// -----

// A comparison has a predicate.
func.func @f(%index: index) {
  // expected-error @below {{'index.cmp': it needs the attribute 'pred'}}
  %0 = "index.cmp"(%index, %index) : (index, index) -> i1
  return
}

// -----

// The predicate is not a number.
func.func @f(%index: index) {
  // expected-error @below {{'index.cmp': attribute 'pred' must be a #index.cmp_predicate, but is 0 : i32}}
  %0 = "index.cmp"(%index, %index) <{pred = 0 : i32}> : (index, index) -> i1
  return
}

// -----

// A comparison gives i1.
func.func @f(%index: index) {
  // expected-error @below {{'index.cmp': result 'result' must be i1, but is index}}
  %0 = "index.cmp"(%index, %index) <{pred = #index<cmp_predicate eq>}> : (index, index) -> index
  return
}

// -----

// A constant is an integer.
func.func @f() {
  // expected-error @below {{a float cannot have type index}}
  %0 = index.constant 1.5 : f32
  return
}

// -----

// A constant's value is an index.
func.func @f() {
  // expected-error @below {{'index.constant': attribute 'value' must be a number of type index, but is 1 : i64}}
  %0 = "index.constant"() <{value = 1 : i64}> : () -> index
  return
}

// -----

// A constant has a value.
func.func @f() {
  // expected-error @below {{'index.constant': it needs the attribute 'value'}}
  %0 = "index.constant"() : () -> index
  return
}

// -----

// A boolean constant is true or false.
func.func @f() {
  // expected-error @below {{'index.bool.constant': attribute 'value' must be a number of type i1, but is 1 : i8}}
  %0 = "index.bool.constant"() <{value = 1 : i8}> : () -> i1
  return
}

// -----

// A boolean constant gives i1.
func.func @f() {
  // expected-error @below {{'index.bool.constant': result 'result' must be i1, but is index}}
  %0 = "index.bool.constant"() <{value = true}> : () -> index
  return
}

// -----

// sizeof has no operand.
func.func @f(%index: index) {
  // expected-error @below {{'index.sizeof': it needs 0 operands, but has 1}}
  %0 = "index.sizeof"(%index) : (index) -> index
  return
}

// -----

// sizeof gives an index.
func.func @f() {
  // expected-error @below {{'index.sizeof': result 'result' must be an index type, but is i32}}
  %0 = "index.sizeof"() : () -> i32
  return
}
