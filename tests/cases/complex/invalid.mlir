// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// Arithmetic takes complex numbers.
func.func @f(%f32: f32) {
  // expected-error @below {{'complex.add': operand 'lhs' must be a complex number whose part is a float type, but is f32}}
  %0 = "complex.add"(%f32, %f32) : (f32, f32) -> f32
  return
}

// -----

// The type in the custom form is complex.
func.func @f(%f32: f32) {
  // expected-error @below {{'complex.neg': operand 'complex' must be a complex number whose part is a float type, but is f32}}
  %0 = complex.neg %f32 : f32
  return
}

// -----

// Arithmetic takes complex floats.
func.func @f(%complex_i32: complex<i32>) {
  // expected-error @below {{'complex.mul': operand 'lhs' must be a complex number whose part is a float type, but is complex<i32>}}
  %0 = complex.mul %complex_i32, %complex_i32 : complex<i32>
  return
}

// -----

// Both operands have one type.
func.func @f(%complex_f32: complex<f32>, %complex_f64: complex<f64>) {
  // expected-error @below {{'complex.sub': its operands and results must have one type, but it has complex<f32> and complex<f64>}}
  %0 = "complex.sub"(%complex_f32, %complex_f64) : (complex<f32>, complex<f64>) -> complex<f32>
  return
}

// -----

// A unary op keeps the type.
func.func @f(%complex_f32: complex<f32>) {
  // expected-error @below {{'complex.exp': its operands and results must have one type, but it has complex<f64> and complex<f32>}}
  %0 = "complex.exp"(%complex_f32) : (complex<f32>) -> complex<f64>
  return
}

// -----

// abs gives the element type.
func.func @f(%complex_f32: complex<f32>) {
  // expected-error @below {{'complex.abs': given 'complex', 'result' must be f32, but is f64}}
  %0 = "complex.abs"(%complex_f32) : (complex<f32>) -> f64
  return
}

// -----

// angle gives the element type.
func.func @f(%complex_f32: complex<f32>) {
  // expected-error @below {{'complex.angle': given 'complex', 'result' must be f32, but is f64}}
  %0 = "complex.angle"(%complex_f32) : (complex<f32>) -> f64
  return
}

// -----

// re gives the element type.
func.func @f(%complex_f32: complex<f32>) {
  // expected-error @below {{'complex.re': given 'complex', 'result' must be f32, but is f64}}
  %0 = "complex.re"(%complex_f32) : (complex<f32>) -> f64
  return
}

// -----

// im gives the element type.
func.func @f(%complex_f32: complex<f32>) {
  // expected-error @below {{'complex.im': given 'complex', 'result' must be f32, but is f64}}
  %0 = "complex.im"(%complex_f32) : (complex<f32>) -> f64
  return
}

// -----

// Both parts have one type.
func.func @f(%f32: f32, %f64: f64) {
  // expected-error @below {{'complex.create': given 'complex', 'imaginary' must be f32, but is f64}}
  %0 = "complex.create"(%f32, %f64) : (f32, f64) -> complex<f32>
  return
}

// -----

// The parts have the element type.
func.func @f(%f32: f32) {
  // expected-error @below {{'complex.create': given 'complex', 'real' must be f64, but is f32}}
  %0 = "complex.create"(%f32, %f32) : (f32, f32) -> complex<f64>
  return
}

// -----

// The parts are floats.
func.func @f(%i32: i32) {
  // expected-error @below {{'complex.create': operand 'real' must be a float type, but is i32}}
  %0 = complex.create %i32, %i32 : complex<i32>
  return
}

// -----

// Compared values have one type.
func.func @f(%complex_f32: complex<f32>, %complex_f64: complex<f64>) {
  // expected-error @below {{'complex.eq': its operands must have one type, but it has complex<f32> and complex<f64>}}
  %0 = "complex.eq"(%complex_f32, %complex_f64) : (complex<f32>, complex<f64>) -> i1
  return
}

// -----

// A comparison gives i1.
func.func @f(%complex_f32: complex<f32>) {
  // expected-error @below {{'complex.neq': result 'result' must be i1, but is i8}}
  %0 = "complex.neq"(%complex_f32, %complex_f32) : (complex<f32>, complex<f32>) -> i8
  return
}

// -----

// The power of powi is a signless integer.
func.func @f(%complex_f32: complex<f32>, %index: index) {
  // expected-error @below {{'complex.powi': operand 'rhs' must be a signless integer, but is index}}
  %0 = complex.powi %complex_f32, %index : complex<f32>, index
  return
}

// -----

// The result of powi has the base's type.
func.func @f(%complex_f32: complex<f32>, %i32: i32) {
  // expected-error @below {{'complex.powi': given 'lhs', 'result' must be complex<f32>, but is complex<f64>}}
  %0 = "complex.powi"(%complex_f32, %i32) : (complex<f32>, i32) -> complex<f64>
  return
}

// -----

// A constant has two parts.
func.func @f() {
  // expected-error @below {{'complex.constant': its value must be the two parts of a complex<f64>, but is [1.000000e+00]}}
  %0 = complex.constant [1.0] : complex<f64>
  return
}

// -----

// A constant's parts are numbers.
func.func @f() {
  // expected-error @below {{'complex.constant': its value must be the two parts of a complex<f64>, but is ["a", "b"]}}
  %0 = complex.constant ["a", "b"] : complex<f64>
  return
}

// -----

// A constant's parts have the element type.
func.func @f() {
  // expected-error @below {{'complex.constant': its value must be the two parts of a complex<f32>, but is [1.000000e+00 : f32, 1.000000e+00]}}
  %0 = complex.constant [1.0 : f32, 1.0] : complex<f32>
  return
}

// -----

// A constant's value is an array.
func.func @f() {
  // expected-error @below {{'complex.constant': attribute 'value' must be an array attribute, but is 1.000000e+00 : f64}}
  %0 = "complex.constant"() <{value = 1.0}> : () -> complex<f64>
  return
}

// -----

// A constant is complex.
func.func @f() {
  // expected-error @below {{'complex.constant': result 'complex' must be a complex type, but is f64}}
  %0 = "complex.constant"() <{value = [1.0, 2.0]}> : () -> f64
  return
}

// -----

// A bitcast keeps the width.
func.func @f(%complex_f32: complex<f32>) {
  // expected-error @below {{'complex.bitcast': it cannot cast complex<f32> to i32}}
  %0 = complex.bitcast %complex_f32 : complex<f32> to i32
  return
}

// -----

// One side of a bitcast is complex.
func.func @f(%i64: i64) {
  // expected-error @below {{'complex.bitcast': it cannot cast i64 to f64}}
  %0 = complex.bitcast %i64 : i64 to f64
  return
}

// -----

// Only one side of a bitcast is complex.
func.func @f(%complex_f32: complex<f32>) {
  // expected-error @below {{'complex.bitcast': it cannot cast complex<f32> to complex<i32>}}
  %0 = complex.bitcast %complex_f32 : complex<f32> to complex<i32>
  return
}

// -----

// A bitcast takes a number.
func.func @f(%vec2_f32: vector<2xf32>) {
  // expected-error @below {{'complex.bitcast': it cannot cast vector<2xf32> to complex<f32>}}
  %0 = complex.bitcast %vec2_f32 : vector<2xf32> to complex<f32>
  return
}

// -----

// A bitcast gives a number of fixed width.
func.func @f(%complex_f32: complex<f32>) {
  // expected-error @below {{'complex.bitcast': it cannot cast complex<f32> to index}}
  %0 = complex.bitcast %complex_f32 : complex<f32> to index
  return
}

// -----

// A number attribute has two parts.
// expected-error @below {{expected ',', found '>'}}
module attributes {ext.a = #complex.number<:f32 1.0>} {}

// -----

// A number attribute's parts are floats.
// expected-error @below {{a number of type f32 needs a decimal point}}
module attributes {ext.a = #complex.number<:f32 1, 2>} {}
