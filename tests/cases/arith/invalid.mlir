// RUN: isogloss-opt %s --split-input-file --verify-diagnostics

// Integer ops take no floats.
func.func @f(%f32: f32) {
  // expected-error @below {{'arith.addi': operand 'lhs' must be a signless integer or an index type, or a vector or tensor of that, but is f32}}
  %0 = arith.addi %f32, %f32 : f32
  return
}

// -----

// Integer ops take only signless integers.
func.func @f(%ui8: ui8) {
  // expected-error @below {{'arith.andi': operand 'lhs' must be a signless integer or an index type, or a vector or tensor of that, but is ui8}}
  %0 = arith.andi %ui8, %ui8 : ui8
  return
}

// -----

// Integer ops take no memrefs.
func.func @f(%memref_i32: memref<4xi32>) {
  // expected-error @below {{'arith.divsi': operand 'lhs' must be a signless integer or an index type, or a vector or tensor of that, but is memref<4xi32>}}
  %0 = arith.divsi %memref_i32, %memref_i32 : memref<4xi32>
  return
}

// -----

// The elements of an integer op's vector are integers.
func.func @f(%vec_f32: vector<4xf32>) {
  // expected-error @below {{'arith.maxsi': operand 'lhs' must be a signless integer or an index type, or a vector or tensor of that, but is vector<4xf32>}}
  %0 = arith.maxsi %vec_f32, %vec_f32 : vector<4xf32>
  return
}

// -----

// Binary float ops take no integers.
func.func @f(%i32: i32) {
  // expected-error @below {{'arith.addf': operand 'lhs' must be a float type, or a vector or tensor of that, but is i32}}
  %0 = arith.addf %i32, %i32 : i32
  return
}

// -----

// Negation takes no complex numbers.
func.func @f(%complex_f32: complex<f32>) {
  // expected-error @below {{'arith.negf': operand 'operand' must be a float type, or a vector or tensor of that, but is complex<f32>}}
  %0 = arith.negf %complex_f32 : complex<f32>
  return
}

// -----

// Both operands have one type.
func.func @f(%i32: i32, %i64: i64) {
  // expected-error @below {{'arith.addi': its operands and results must have one type, but it has i32 and i64}}
  %0 = "arith.addi"(%i32, %i64) : (i32, i64) -> i32
  return
}

// -----

// The result has the operands' type.
func.func @f(%f32: f32) {
  // expected-error @below {{'arith.mulf': its operands and results must have one type, but it has f64 and f32}}
  %0 = "arith.mulf"(%f32, %f32) : (f32, f32) -> f64
  return
}

// -----

// Operands and result agree in shape.
func.func @f(%tensor_i32: tensor<4xi32>, %tensor8_i32: tensor<8xi32>) {
  // expected-error @below {{'arith.addi': its vectors or tensors must be of one kind and shape}}
  %0 = "arith.addi"(%tensor_i32, %tensor8_i32) : (tensor<4xi32>, tensor<8xi32>) -> tensor<4xi32>
  return
}

// -----

// A binary op has two operands.
func.func @f(%i32: i32) {
  // expected-error @below {{'arith.subi': it needs 2 operands, but has 1}}
  %0 = "arith.subi"(%i32) : (i32) -> i32
  return
}

// -----

// A binary op has one result.
func.func @f(%i32: i32) {
  // expected-error @below {{'arith.subi': it needs 1 result, but has 0}}
  "arith.subi"(%i32, %i32) : (i32, i32) -> ()
  return
}

// -----

// A binary op has no region.
func.func @f(%i32: i32) {
  // expected-error @below {{'arith.subi': it needs 0 regions, but has 1}}
  %0 = "arith.subi"(%i32, %i32) ({}) : (i32, i32) -> i32
  return
}

// -----

// A binary op has no successor.
func.func @f(%i32: i32) {
  // expected-error @below {{'arith.subi': it needs 0 successors, but has 1}}
  %0 = "arith.subi"(%i32, %i32)[^a] : (i32, i32) -> i32
^a:
  return
}

// -----

// A comma separates the operands.
func.func @f(%i32: i32) {
  // expected-error @below {{expected ',', found '%i32'}}
  %0 = arith.addi %i32 %i32 : i32
  return
}

// -----

// Overflow flags are nsw, nuw or none.
func.func @f(%i32: i32) {
  // expected-error @below {{expected some of none, nsw, nuw, found 'wrap'}}
  %0 = arith.addi %i32, %i32 overflow<wrap> : i32
  return
}

// -----

// The list of overflow flags is not empty.
func.func @f(%i32: i32) {
  // expected-error @below {{expected some of none, nsw, nuw, found '>'}}
  %0 = arith.addi %i32, %i32 overflow<> : i32
  return
}

// -----

// Only some ops take overflow flags.
func.func @f(%i32: i32) {
  // expected-error @below {{expected ':', found 'overflow'}}
  %0 = arith.andi %i32, %i32 overflow<nsw> : i32
  return
}

// -----

// The overflow property holds overflow flags.
func.func @f(%i32: i32) {
  // expected-error @below {{'arith.addi': attribute 'overflowFlags' must be a #arith.overflow, but is 1 : i32}}
  %0 = "arith.addi"(%i32, %i32) <{overflowFlags = 1 : i32}> : (i32, i32) -> i32
  return
}

// -----

// Fast-math flags come from a fixed list.
func.func @f(%f32: f32) {
  // expected-error @below {{expected some of none, reassoc, nnan, ninf, nsz, arcp, contract, afn, fast, found 'quick'}}
  %0 = arith.addf %f32, %f32 fastmath<quick> : f32
  return
}

// -----

// Fast-math flags in the dictionary have the right kind.
func.func @f(%f32: f32) {
  // expected-error @below {{'arith.addf': attribute 'fastmath' must be a #arith.fastmath, but is "fast"}}
  %0 = arith.addf %f32, %f32 {fastmath = "fast"} : f32
  return
}

// -----

// The exact property is a unit.
func.func @f(%i32: i32) {
  // expected-error @below {{'arith.divsi': attribute 'isExact' must be a unit attribute, but is true}}
  %0 = "arith.divsi"(%i32, %i32) <{isExact = true}> : (i32, i32) -> i32
  return
}

// -----

// The dialect's attributes have known names.
func.func @f(%i32: i32) {
  // expected-error @below {{the dialect 'arith' has no attribute 'saturate'}}
  %0 = arith.addi %i32, %i32 {note = #arith.saturate<on>} : i32
  return
}

// -----

// The carry is a boolean.
func.func @f(%i32: i32) {
  // expected-error @below {{'arith.addui_extended': result 'overflow' must be i1, or a vector or tensor of that, but is i8}}
  %0:2 = arith.addui_extended %i32, %i32 : i32, i8
  return
}

// -----

// The carry has the shape of the sum.
func.func @f(%vec_i32: vector<4xi32>) {
  // expected-error @below {{'arith.addui_extended': its vectors or tensors must be of one kind and shape}}
  %0:2 = arith.addui_extended %vec_i32, %vec_i32 : vector<4xi32>, vector<8xi1>
  return
}

// -----

// The carry of vectors is not a scalar.
func.func @f(%vec_i32: vector<4xi32>) {
  // expected-error @below {{'arith.addui_extended': it takes a vector or tensor, so every result must be one}}
  %0:2 = arith.addui_extended %vec_i32, %vec_i32 : vector<4xi32>, i1
  return
}

// -----

// The carry of scalars is not a vector.
func.func @f(%i32: i32) {
  // expected-error @below {{'arith.addui_extended': it can only give a vector or tensor if it takes one}}
  %0:2 = arith.addui_extended %i32, %i32 : i32, vector<4xi1>
  return
}

// -----

// The sum has the operands' type.
func.func @f(%i32: i32) {
  // expected-error @below {{'arith.addui_extended': given 'lhs', 'sum' must be i32, but is i64}}
  %0:2 = "arith.addui_extended"(%i32, %i32) : (i32, i32) -> (i64, i1)
  return
}

// -----

// Both halves of a signed product have the operands' type.
func.func @f(%i32: i32) {
  // expected-error @below {{'arith.mulsi_extended': given 'lhs', 'high' must be i32, but is i64}}
  %0:2 = "arith.mulsi_extended"(%i32, %i32) : (i32, i32) -> (i32, i64)
  return
}

// -----

// An unsigned product has two halves.
func.func @f(%i32: i32) {
  // expected-error @below {{'arith.mului_extended': it needs 2 results, but has 1}}
  %0 = "arith.mului_extended"(%i32, %i32) : (i32, i32) -> i32
  return
}

// -----

// A constant has a value.
func.func @f() {
  // expected-error @below {{'arith.constant': it needs the attribute 'value'}}
  %0 = "arith.constant"() : () -> i32
  return
}

// -----

// A constant's value has a type.
func.func @f() {
  // expected-error @below {{'arith.constant': 'value' must have a type}}
  %0 = arith.constant [1, 2]
  return
}

// -----

// A constant has its value's type.
func.func @f() {
  // expected-error @below {{'arith.constant': given 'value', 'result' must be i32, but is i64}}
  %0 = "arith.constant"() <{value = 1 : i32}> : () -> i64
  return
}

// -----

// An integer constant is signless.
func.func @f() {
  // expected-error @below {{'arith.constant': its integers must be signless, not si32}}
  %0 = arith.constant 1 : si32
  return
}

// -----

// A constant is a number or elements.
func.func @f() {
  // expected-error @below {{'arith.constant': its value must be a number, or elements}}
  %0 = arith.constant "one" : i32
  return
}

// -----

// A scalable constant is a splat.
func.func @f() {
  // expected-error @below {{'arith.constant': a scalable vector has no fixed size, so it can only hold a splat}}
  %0 = arith.constant dense<[1, 2]> : vector<[2]xi32>
  return
}

// -----

// Sign extension widens.
func.func @f(%i32: i32) {
  // expected-error @below {{'arith.extsi': it cannot cast i32 to i32}}
  %0 = arith.extsi %i32 : i32 to i32
  return
}

// -----

// Zero extension widens.
func.func @f(%i32: i32) {
  // expected-error @below {{'arith.extui': it cannot cast i32 to i8}}
  %0 = arith.extui %i32 : i32 to i8
  return
}

// -----

// Extension takes no index.
func.func @f(%index: index) {
  // expected-error @below {{'arith.extsi': operand 'input' must be a signless integer, or a vector or tensor of that, but is index}}
  %0 = arith.extsi %index : index to i128
  return
}

// -----

// Float extension widens.
func.func @f(%f16: f16) {
  // expected-error @below {{'arith.extf': it cannot cast f16 to bf16}}
  %0 = arith.extf %f16 : f16 to bf16
  return
}

// -----

// Float extension takes floats.
func.func @f(%i16: i16) {
  // expected-error @below {{'arith.extf': operand 'input' must be a float type, or a vector or tensor of that, but is i16}}
  %0 = arith.extf %i16 : i16 to f32
  return
}

// -----

// Integer truncation narrows.
func.func @f(%i8: i8) {
  // expected-error @below {{'arith.trunci': it cannot cast i8 to i8}}
  %0 = arith.trunci %i8 : i8 to i8
  return
}

// -----

// Integer truncation gives a signless integer.
func.func @f(%i32: i32) {
  // expected-error @below {{'arith.trunci': result 'output' must be a signless integer, or a vector or tensor of that, but is ui8}}
  %0 = arith.trunci %i32 : i32 to ui8
  return
}

// -----

// Float truncation narrows.
func.func @f(%f32: f32) {
  // expected-error @below {{'arith.truncf': it cannot cast f32 to f64}}
  %0 = arith.truncf %f32 : f32 to f64
  return
}

// -----

// Rounding modes come from a fixed list.
func.func @f(%f32: f32) {
  // expected-error @below {{expected ':', found 'sideways'}}
  %0 = arith.truncf %f32 sideways : f32 to f16
  return
}

// -----

// A rounding mode's number is in range.
func.func @f(%f32: f32) {
  // expected-error @below {{'arith.truncf': attribute 'roundingmode' must be an i32 that stands for one of to_nearest_even, downward, upward, toward_zero, to_nearest_away, but is 5 : i32}}
  %0 = "arith.truncf"(%f32) <{roundingmode = 5 : i32}> : (f32) -> f16
  return
}

// -----

// Scaling extension widens.
func.func @f(%f32: f32, %f8E8M0FNU: f8E8M0FNU) {
  // expected-error @below {{'arith.scaling_extf': it cannot cast f32 to f16}}
  %0 = arith.scaling_extf %f32, %f8E8M0FNU : f32, f8E8M0FNU to f16
  return
}

// -----

// Scaling truncation narrows.
func.func @f(%f16: f16, %f8E8M0FNU: f8E8M0FNU) {
  // expected-error @below {{'arith.scaling_truncf': it cannot cast f16 to f32}}
  %0 = arith.scaling_truncf %f16, %f8E8M0FNU : f16, f8E8M0FNU to f32
  return
}

// -----

// A scale is a float.
func.func @f(%f16: f16, %i8: i8) {
  // expected-error @below {{'arith.scaling_extf': operand 'scale' must be a float type, or a vector or tensor of that, but is i8}}
  %0 = arith.scaling_extf %f16, %i8 : f16, i8 to f32
  return
}

// -----

// A scale has the input's shape.
func.func @f(%vec_f32: vector<4xf32>, %vec2_f8E8M0FNU: vector<2xf8E8M0FNU>) {
  // expected-error @below {{'arith.scaling_truncf': its vectors or tensors must be of one kind and shape}}
  %0 = arith.scaling_truncf %vec_f32, %vec2_f8E8M0FNU : vector<4xf32>, vector<2xf8E8M0FNU> to vector<4xf16>
  return
}

// -----

// A cast keeps the shape.
func.func @f(%vec_i8: vector<4xi8>) {
  // expected-error @below {{'arith.extsi': its vectors or tensors must be of one kind and shape}}
  %0 = arith.extsi %vec_i8 : vector<4xi8> to vector<8xi32>
  return
}

// -----

// A cast keeps a scalar a scalar.
func.func @f(%i32: i32) {
  // expected-error @below {{'arith.sitofp': it can only give a vector or tensor if it takes one}}
  %0 = arith.sitofp %i32 : i32 to vector<4xf32>
  return
}

// -----

// A cast keeps the kind of container.
func.func @f(%vec_i8: vector<4xi8>) {
  // expected-error @below {{'arith.extui': its vectors or tensors must be of one kind and shape}}
  %0 = arith.extui %vec_i8 : vector<4xi8> to tensor<4xi32>
  return
}

// -----

// A cast keeps dynamic dimensions dynamic.
func.func @f(%dyn_f16: tensor<?xf16>) {
  // expected-error @below {{'arith.extf': it cannot change the shape or encoding of tensor<?xf16> to that of tensor<4xf32>}}
  %0 = arith.extf %dyn_f16 : tensor<?xf16> to tensor<4xf32>
  return
}

// -----

// A cast keeps scalable dimensions scalable.
func.func @f(%scalable_i32: vector<[4]xi32>) {
  // expected-error @below {{'arith.trunci': its vectors or tensors must be of one kind and shape}}
  %0 = arith.trunci %scalable_i32 : vector<[4]xi32> to vector<4xi8>
  return
}

// -----

// sitofp takes an integer.
func.func @f(%f32: f32) {
  // expected-error @below {{'arith.sitofp': operand 'input' must be a signless integer, or a vector or tensor of that, but is f32}}
  %0 = arith.sitofp %f32 : f32 to f64
  return
}

// -----

// uitofp gives a float.
func.func @f(%i32: i32) {
  // expected-error @below {{'arith.uitofp': result 'output' must be a float type, or a vector or tensor of that, but is i64}}
  %0 = arith.uitofp %i32 : i32 to i64
  return
}

// -----

// fptosi takes a float.
func.func @f(%i32: i32) {
  // expected-error @below {{'arith.fptosi': operand 'input' must be a float type, or a vector or tensor of that, but is i32}}
  %0 = arith.fptosi %i32 : i32 to i64
  return
}

// -----

// fptoui gives no index.
func.func @f(%f32: f32) {
  // expected-error @below {{'arith.fptoui': result 'output' must be a signless integer, or a vector or tensor of that, but is index}}
  %0 = arith.fptoui %f32 : f32 to index
  return
}

// -----

// One side of an index cast is an index.
func.func @f(%i32: i32) {
  // expected-error @below {{'arith.index_cast': it cannot cast i32 to i64}}
  %0 = arith.index_cast %i32 : i32 to i64
  return
}

// -----

// Only one side of an index cast is an index.
func.func @f(%index: index) {
  // expected-error @below {{'arith.index_castui': it cannot cast index to index}}
  %0 = arith.index_castui %index : index to index
  return
}

// -----

// An index cast takes no floats.
func.func @f(%f32: f32) {
  // expected-error @below {{'arith.index_cast': operand 'input' must be a signless integer or an index type, or a vector or tensor of that or a memref type whose element is a signless integer or an index type, but is f32}}
  %0 = arith.index_cast %f32 : f32 to index
  return
}

// -----

// A bitcast keeps the width.
func.func @f(%i32: i32) {
  // expected-error @below {{'arith.bitcast': it cannot cast i32 to f64}}
  %0 = arith.bitcast %i32 : i32 to f64
  return
}

// -----

// A bitcast takes no index.
func.func @f(%index: index) {
  // expected-error @below {{'arith.bitcast': operand 'input' must be a signless integer or a float type, or a vector or tensor of that or a memref type whose element is a signless integer or a float type, but is index}}
  %0 = arith.bitcast %index : index to i64
  return
}

// -----

// A bitcast of a memref keeps its shape.
func.func @f(%memref_i32: memref<4xi32>) {
  // expected-error @below {{'arith.bitcast': its operands and results must have one shape}}
  %0 = arith.bitcast %memref_i32 : memref<4xi32> to memref<8xf32>
  return
}

// -----

// cmpi has its own predicates.
func.func @f(%i32: i32) {
  // expected-error @below {{expected one of eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge, found 'oeq'}}
  %0 = arith.cmpi oeq, %i32, %i32 : i32
  return
}

// -----

// cmpf has its own predicates.
func.func @f(%f32: f32) {
  // expected-error @below {{expected one of false, oeq, ogt, oge, olt, ole, one, ord, ueq, ugt, uge, ult, ule, une, uno, true, found 'slt'}}
  %0 = arith.cmpf slt, %f32, %f32 : f32
  return
}

// -----

// A comparison has a predicate.
func.func @f(%i32: i32) {
  // expected-error @below {{'arith.cmpi': it needs the attribute 'predicate'}}
  %0 = "arith.cmpi"(%i32, %i32) : (i32, i32) -> i1
  return
}

// -----

// cmpi's predicate number is in range.
func.func @f(%i32: i32) {
  // expected-error @below {{'arith.cmpi': attribute 'predicate' must be an i64 that stands for one of eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge, but is 10 : i64}}
  %0 = "arith.cmpi"(%i32, %i32) <{predicate = 10}> : (i32, i32) -> i1
  return
}

// -----

// cmpf's predicate number is in range.
func.func @f(%f32: f32) {
  // expected-error @below {{'arith.cmpf': attribute 'predicate' must be an i64 that stands for one of false, oeq, ogt, oge, olt, ole, one, ord, ueq, ugt, uge, ult, ule, une, uno, true, but is 16 : i64}}
  %0 = "arith.cmpf"(%f32, %f32) <{predicate = 16}> : (f32, f32) -> i1
  return
}

// -----

// A predicate number is an i64.
func.func @f(%i32: i32) {
  // expected-error @below {{'arith.cmpi': attribute 'predicate' must be an i64 that stands for one of eq, ne, slt, sle, sgt, sge, ult, ule, ugt, uge, but is 1 : i32}}
  %0 = "arith.cmpi"(%i32, %i32) <{predicate = 1 : i32}> : (i32, i32) -> i1
  return
}

// -----

// cmpi takes integers.
func.func @f(%f32: f32) {
  // expected-error @below {{'arith.cmpi': operand 'lhs' must be a signless integer or an index type, or a vector or tensor of that, but is f32}}
  %0 = arith.cmpi eq, %f32, %f32 : f32
  return
}

// -----

// cmpf takes floats.
func.func @f(%i32: i32) {
  // expected-error @below {{'arith.cmpf': operand 'lhs' must be a float type, or a vector or tensor of that, but is i32}}
  %0 = arith.cmpf oeq, %i32, %i32 : i32
  return
}

// -----

// Compared values have one type.
func.func @f(%i32: i32, %i64: i64) {
  // expected-error @below {{'arith.cmpi': its operands must have one type, but it has i32 and i64}}
  %0 = "arith.cmpi"(%i32, %i64) <{predicate = 0}> : (i32, i64) -> i1
  return
}

// -----

// A comparison gives booleans.
func.func @f(%i32: i32) {
  // expected-error @below {{'arith.cmpi': result 'result' must be i1, or a vector or tensor of that, but is i32}}
  %0 = "arith.cmpi"(%i32, %i32) <{predicate = 0}> : (i32, i32) -> i32
  return
}

// -----

// A comparison's result has the operands' shape.
func.func @f(%vec_f32: vector<4xf32>) {
  // expected-error @below {{'arith.cmpf': given 'lhs', 'result' must be vector<4xi1>, but is i1}}
  %0 = "arith.cmpf"(%vec_f32, %vec_f32) <{predicate = 1}> : (vector<4xf32>, vector<4xf32>) -> i1
  return
}

// -----

// A selection's condition is boolean.
func.func @f(%i8: i8, %i32: i32) {
  // expected-error @below {{'arith.select': operand 'condition' must be i1, or a vector or tensor of that, but is i8}}
  %0 = arith.select %i8, %i32, %i32 : i8, i32
  return
}

// -----

// Both choices have the result's type.
func.func @f(%cond: i1, %i32: i32, %i64: i64) {
  // expected-error @below {{'arith.select': given 'result', 'false_value' must be i32, but is i64}}
  %0 = "arith.select"(%cond, %i32, %i64) : (i1, i32, i64) -> i32
  return
}

// -----

// A shaped condition has the result's shape.
func.func @f(%vec2_i1: vector<2xi1>, %vec_i32: vector<4xi32>) {
  // expected-error @below {{'arith.select': its vectors or tensors must be of one kind and shape}}
  %0 = arith.select %vec2_i1, %vec_i32, %vec_i32 : vector<2xi1>, vector<4xi32>
  return
}

// -----

// A shaped condition is the result's kind of container.
func.func @f(%tensor_i1: tensor<4xi1>, %vec_i32: vector<4xi32>) {
  // expected-error @below {{'arith.select': its vectors or tensors must be of one kind and shape}}
  %0 = arith.select %tensor_i1, %vec_i32, %vec_i32 : tensor<4xi1>, vector<4xi32>
  return
}

// -----

// A selection has three operands.
func.func @f(%cond: i1, %i32: i32) {
  // expected-error @below {{expected ',', found ':'}}
  %0 = arith.select %cond, %i32 : i32
  return
}

// -----

// A result cannot know more of its shape than the first operand does.
func.func @f(%x: tensor<?xf32>) {
  // expected-error @below {{must have one type, but it has tensor<4xf32> and tensor<?xf32>}}
  %0 = "arith.negf"(%x) : (tensor<?xf32>) -> tensor<4xf32>
  return
}

// -----

// Scales do not make a vector of a scalar.
func.func @f(%x: f16, %scale: vector<4xf8E8M0FNU>) {
  // expected-error @below {{it cannot change the shape}}
  %0 = arith.scaling_extf %x, %scale : f16, vector<4xf8E8M0FNU> to vector<4xf32>
  return
}
