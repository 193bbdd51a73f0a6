// RUN: isogloss-opt %s --split-input-file --verify-diagnostics

// Unary float ops take floats.
func.func @f(%i32: i32) {
  // expected-error @below {{'math.sqrt': operand 'operand' must be a float type, or a vector or tensor of that, but is i32}}
  %0 = math.sqrt %i32 : i32
  return
}

// -----

// Float ops take no complex numbers.
func.func @f(%complex_f32: complex<f32>) {
  // expected-error @below {{'math.exp': operand 'operand' must be a float type, or a vector or tensor of that, but is complex<f32>}}
  %0 = math.exp %complex_f32 : complex<f32>
  return
}

// -----

// Float ops take no memrefs.
func.func @f(%memref_f32: memref<4xf32>) {
  // expected-error @below {{'math.absf': operand 'operand' must be a float type, or a vector or tensor of that, but is memref<4xf32>}}
  %0 = math.absf %memref_f32 : memref<4xf32>
  return
}

// -----

// Binary float ops take floats.
func.func @f(%vec_i32: vector<4xi32>) {
  // expected-error @below {{'math.powf': operand 'lhs' must be a float type, or a vector or tensor of that, but is vector<4xi32>}}
  %0 = math.powf %vec_i32, %vec_i32 : vector<4xi32>
  return
}

// -----

// Unary integer ops take integers.
func.func @f(%f32: f32) {
  // expected-error @below {{'math.ctlz': operand 'operand' must be a signless integer or an index type, or a vector or tensor of that, but is f32}}
  %0 = math.ctlz %f32 : f32
  return
}

// -----

// Integer ops take signless integers.
func.func @f(%si32: si32) {
  // expected-error @below {{'math.ipowi': operand 'lhs' must be a signless integer or an index type, or a vector or tensor of that, but is si32}}
  %0 = math.ipowi %si32, %si32 : si32
  return
}

// -----

// Integer ops take no fast-math flags.
func.func @f(%i32: i32) {
  // expected-error @below {{expected ':', found 'fastmath'}}
  %0 = math.absi %i32 fastmath<fast> : i32
  return
}

// -----

// The result has the operand's type.
func.func @f(%f32: f32) {
  // expected-error @below {{'math.sin': its operands and results must have one type, but it has f64 and f32}}
  %0 = "math.sin"(%f32) : (f32) -> f64
  return
}

// -----

// Both operands have one type.
func.func @f(%f32: f32, %f64: f64) {
  // expected-error @below {{'math.atan2': its operands and results must have one type, but it has f32 and f64}}
  %0 = "math.atan2"(%f32, %f64) : (f32, f64) -> f32
  return
}

// -----

// fma has three operands.
func.func @f(%f32: f32) {
  // expected-error @below {{'math.fma': it needs 3 operands, but has 2}}
  %0 = "math.fma"(%f32, %f32) : (f32, f32) -> f32
  return
}

// -----

// The bounds of clampf are in brackets.
func.func @f(%f32: f32) {
  // expected-error @below {{expected '[', found '%f32'}}
  %0 = math.clampf %f32 to %f32, %f32 : f32
  return
}

// -----

// The bounds of clampf have the value's type.
func.func @f(%f32: f32, %f16: f16) {
  // expected-error @below {{'math.clampf': its operands and results must have one type, but it has f32 and f16}}
  %0 = "math.clampf"(%f32, %f32, %f16) : (f32, f32, f16) -> f32
  return
}

// -----

// The base of fpowi is a float.
func.func @f(%i32: i32) {
  // expected-error @below {{'math.fpowi': operand 'lhs' must be a float type, or a vector or tensor of that, but is i32}}
  %0 = math.fpowi %i32, %i32 : i32, i32
  return
}

// -----

// The power of fpowi is an integer.
func.func @f(%f32: f32) {
  // expected-error @below {{'math.fpowi': operand 'rhs' must be a signless integer or an index type, or a vector or tensor of that, but is f32}}
  %0 = math.fpowi %f32, %f32 : f32, f32
  return
}

// -----

// The power of fpowi has the base's shape.
func.func @f(%vec_f32: vector<4xf32>, %i32: i32) {
  // expected-error @below {{'math.fpowi': its operands and results must have one shape}}
  %0 = math.fpowi %vec_f32, %i32 : vector<4xf32>, i32
  return
}

// -----

// The result of fpowi has the base's type.
func.func @f(%f32: f32, %i32: i32) {
  // expected-error @below {{'math.fpowi': given 'lhs', 'result' must be f32, but is f64}}
  %0 = "math.fpowi"(%f32, %i32) : (f32, i32) -> f64
  return
}

// -----

// Only floats are classified.
func.func @f(%i32: i32) {
  // expected-error @below {{'math.isnan': operand 'operand' must be a float type, or a vector or tensor of that, but is i32}}
  %0 = math.isnan %i32 : i32
  return
}

// -----

// Classification gives booleans.
func.func @f(%f32: f32) {
  // expected-error @below {{'math.isinf': result 'result' must be i1, or a vector or tensor of that, but is i8}}
  %0 = "math.isinf"(%f32) : (f32) -> i8
  return
}

// -----

// Classification keeps the shape.
func.func @f(%vec_f32: vector<4xf32>) {
  // expected-error @below {{'math.isfinite': given 'operand', 'result' must be vector<4xi1>, but is vector<2xi1>}}
  %0 = "math.isfinite"(%vec_f32) : (vector<4xf32>) -> vector<2xi1>
  return
}

// -----

// Classification has no keyword for flags.
func.func @f(%f32: f32) {
  // expected-error @below {{expected ':', found 'fastmath'}}
  %0 = math.isnormal %f32 fastmath<fast> : f32
  return
}

// -----

// sincos has two results.
func.func @f(%f32: f32) {
  // expected-error @below {{'math.sincos': it needs 2 results, but has 1}}
  %0 = "math.sincos"(%f32) : (f32) -> f32
  return
}

// -----

// Both results of sincos have the operand's type.
func.func @f(%f32: f32) {
  // expected-error @below {{'math.sincos': given 'operand', 'cos' must be f32, but is f64}}
  %0:2 = "math.sincos"(%f32) : (f32) -> (f32, f64)
  return
}

// -----

// The flags property holds fast-math flags.
func.func @f(%f32: f32) {
  // expected-error @below {{'math.cos': attribute 'fastmath' must be a #arith.fastmath, but is #arith.overflow<nsw>}}
  %0 = "math.cos"(%f32) <{fastmath = #arith.overflow<nsw>}> : (f32) -> f32
  return
}
