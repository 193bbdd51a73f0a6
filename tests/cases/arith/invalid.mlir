// RUN: isogloss-opt %s --split-input-file --verify-diagnostics

// Integer ops take no floats.
func.func @f(%f32: f32) {
  // expected-error @below {{TBD}}
  %0 = arith.addi %f32, %f32 : f32
  return
}

// -----

// Integer ops take only signless integers.
func.func @f(%ui8: ui8) {
  // expected-error @below {{TBD}}
  %0 = arith.andi %ui8, %ui8 : ui8
  return
}

// -----

// Integer ops take no memrefs.
func.func @f(%memref_i32: memref<4xi32>) {
  // expected-error @below {{TBD}}
  %0 = arith.divsi %memref_i32, %memref_i32 : memref<4xi32>
  return
}

// -----

// The elements of an integer op's vector are integers.
func.func @f(%vec_f32: vector<4xf32>) {
  // expected-error @below {{TBD}}
  %0 = arith.maxsi %vec_f32, %vec_f32 : vector<4xf32>
  return
}

// -----

// Binary float ops take no integers.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = arith.addf %i32, %i32 : i32
  return
}

// -----

// Negation takes no complex numbers.
func.func @f(%complex_f32: complex<f32>) {
  // expected-error @below {{TBD}}
  %0 = arith.negf %complex_f32 : complex<f32>
  return
}

// -----

// Both operands have one type.
func.func @f(%i32: i32, %i64: i64) {
  // expected-error @below {{TBD}}
  %0 = "arith.addi"(%i32, %i64) : (i32, i64) -> i32
  return
}

// -----

// The result has the operands' type.
func.func @f(%f32: f32) {
  // expected-error @below {{TBD}}
  %0 = "arith.mulf"(%f32, %f32) : (f32, f32) -> f64
  return
}

// -----

// Operands and result agree in shape.
func.func @f(%tensor_i32: tensor<4xi32>, %tensor8_i32: tensor<8xi32>) {
  // expected-error @below {{TBD}}
  %0 = "arith.addi"(%tensor_i32, %tensor8_i32) : (tensor<4xi32>, tensor<8xi32>) -> tensor<4xi32>
  return
}

// -----

// A binary op has two operands.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = "arith.subi"(%i32) : (i32) -> i32
  return
}

// -----

// A binary op has one result.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  "arith.subi"(%i32, %i32) : (i32, i32) -> ()
  return
}

// -----

// A binary op has no region.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = "arith.subi"(%i32, %i32) ({}) : (i32, i32) -> i32
  return
}

// -----

// A binary op has no successor.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = "arith.subi"(%i32, %i32)[^a] : (i32, i32) -> i32
^a:
  return
}

// -----

// A comma separates the operands.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = arith.addi %i32 %i32 : i32
  return
}

// -----

// Overflow flags are nsw, nuw or none.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = arith.addi %i32, %i32 overflow<wrap> : i32
  return
}

// -----

// The list of overflow flags is not empty.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = arith.addi %i32, %i32 overflow<> : i32
  return
}

// -----

// Only some ops take overflow flags.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = arith.andi %i32, %i32 overflow<nsw> : i32
  return
}

// -----

// The overflow property holds overflow flags.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = "arith.addi"(%i32, %i32) <{overflowFlags = 1 : i32}> : (i32, i32) -> i32
  return
}

// -----

// Fast-math flags come from a fixed list.
func.func @f(%f32: f32) {
  // expected-error @below {{TBD}}
  %0 = arith.addf %f32, %f32 fastmath<quick> : f32
  return
}

// -----

// Fast-math flags in the dictionary have the right kind.
func.func @f(%f32: f32) {
  // expected-error @below {{TBD}}
  %0 = arith.addf %f32, %f32 {fastmath = "fast"} : f32
  return
}

// -----

// The exact property is a unit.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = "arith.divsi"(%i32, %i32) <{isExact = true}> : (i32, i32) -> i32
  return
}

// -----

// The dialect's attributes have known names.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = arith.addi %i32, %i32 {note = #arith.saturate<on>} : i32
  return
}

// -----

// The carry is a boolean.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0:2 = arith.addui_extended %i32, %i32 : i32, i8
  return
}

// -----

// The carry has the shape of the sum.
func.func @f(%vec_i32: vector<4xi32>) {
  // expected-error @below {{TBD}}
  %0:2 = arith.addui_extended %vec_i32, %vec_i32 : vector<4xi32>, vector<8xi1>
  return
}

// -----

// The carry of vectors is not a scalar.
func.func @f(%vec_i32: vector<4xi32>) {
  // expected-error @below {{TBD}}
  %0:2 = arith.addui_extended %vec_i32, %vec_i32 : vector<4xi32>, i1
  return
}

// -----

// The carry of scalars is not a vector.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0:2 = arith.addui_extended %i32, %i32 : i32, vector<4xi1>
  return
}

// -----

// The sum has the operands' type.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0:2 = "arith.addui_extended"(%i32, %i32) : (i32, i32) -> (i64, i1)
  return
}

// -----

// Both halves of a signed product have the operands' type.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0:2 = "arith.mulsi_extended"(%i32, %i32) : (i32, i32) -> (i32, i64)
  return
}

// -----

// An unsigned product has two halves.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = "arith.mului_extended"(%i32, %i32) : (i32, i32) -> i32
  return
}

// -----

// A constant has a value.
func.func @f() {
  // expected-error @below {{TBD}}
  %0 = "arith.constant"() : () -> i32
  return
}

// -----

// A constant's value has a type.
func.func @f() {
  // expected-error @below {{TBD}}
  %0 = arith.constant [1, 2]
  return
}

// -----

// A constant has its value's type.
func.func @f() {
  // expected-error @below {{TBD}}
  %0 = "arith.constant"() <{value = 1 : i32}> : () -> i64
  return
}

// -----

// An integer constant is signless.
func.func @f() {
  // expected-error @below {{TBD}}
  %0 = arith.constant 1 : si32
  return
}

// -----

// A constant is a number or elements.
func.func @f() {
  // expected-error @below {{TBD}}
  %0 = arith.constant "one" : i32
  return
}

// -----

// A scalable constant is a splat.
func.func @f() {
  // expected-error @below {{TBD}}
  %0 = arith.constant dense<[1, 2]> : vector<[2]xi32>
  return
}

// -----

// Sign extension widens.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = arith.extsi %i32 : i32 to i32
  return
}

// -----

// Zero extension widens.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = arith.extui %i32 : i32 to i8
  return
}

// -----

// Extension takes no index.
func.func @f(%index: index) {
  // expected-error @below {{TBD}}
  %0 = arith.extsi %index : index to i128
  return
}

// -----

// Float extension widens.
func.func @f(%f16: f16) {
  // expected-error @below {{TBD}}
  %0 = arith.extf %f16 : f16 to bf16
  return
}

// -----

// Float extension takes floats.
func.func @f(%i16: i16) {
  // expected-error @below {{TBD}}
  %0 = arith.extf %i16 : i16 to f32
  return
}

// -----

// Integer truncation narrows.
func.func @f(%i8: i8) {
  // expected-error @below {{TBD}}
  %0 = arith.trunci %i8 : i8 to i8
  return
}

// -----

// Integer truncation gives a signless integer.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = arith.trunci %i32 : i32 to ui8
  return
}

// -----

// Float truncation narrows.
func.func @f(%f32: f32) {
  // expected-error @below {{TBD}}
  %0 = arith.truncf %f32 : f32 to f64
  return
}

// -----

// Rounding modes come from a fixed list.
func.func @f(%f32: f32) {
  // expected-error @below {{TBD}}
  %0 = arith.truncf %f32 sideways : f32 to f16
  return
}

// -----

// A rounding mode's number is in range.
func.func @f(%f32: f32) {
  // expected-error @below {{TBD}}
  %0 = "arith.truncf"(%f32) <{roundingmode = 5 : i32}> : (f32) -> f16
  return
}

// -----

// Scaling extension widens.
func.func @f(%f32: f32, %f8E8M0FNU: f8E8M0FNU) {
  // expected-error @below {{TBD}}
  %0 = arith.scaling_extf %f32, %f8E8M0FNU : f32, f8E8M0FNU to f16
  return
}

// -----

// Scaling truncation narrows.
func.func @f(%f16: f16, %f8E8M0FNU: f8E8M0FNU) {
  // expected-error @below {{TBD}}
  %0 = arith.scaling_truncf %f16, %f8E8M0FNU : f16, f8E8M0FNU to f32
  return
}

// -----

// A scale is a float.
func.func @f(%f16: f16, %i8: i8) {
  // expected-error @below {{TBD}}
  %0 = arith.scaling_extf %f16, %i8 : f16, i8 to f32
  return
}

// -----

// A scale has the input's shape.
func.func @f(%vec_f32: vector<4xf32>, %vec2_f8E8M0FNU: vector<2xf8E8M0FNU>) {
  // expected-error @below {{TBD}}
  %0 = arith.scaling_truncf %vec_f32, %vec2_f8E8M0FNU : vector<4xf32>, vector<2xf8E8M0FNU> to vector<4xf16>
  return
}

// -----

// A cast keeps the shape.
func.func @f(%vec_i8: vector<4xi8>) {
  // expected-error @below {{TBD}}
  %0 = arith.extsi %vec_i8 : vector<4xi8> to vector<8xi32>
  return
}

// -----

// A cast keeps a scalar a scalar.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = arith.sitofp %i32 : i32 to vector<4xf32>
  return
}

// -----

// A cast keeps the kind of container.
func.func @f(%vec_i8: vector<4xi8>) {
  // expected-error @below {{TBD}}
  %0 = arith.extui %vec_i8 : vector<4xi8> to tensor<4xi32>
  return
}

// -----

// A cast keeps dynamic dimensions dynamic.
func.func @f(%dyn_f16: tensor<?xf16>) {
  // expected-error @below {{TBD}}
  %0 = arith.extf %dyn_f16 : tensor<?xf16> to tensor<4xf32>
  return
}

// -----

// A cast keeps scalable dimensions scalable.
func.func @f(%scalable_i32: vector<[4]xi32>) {
  // expected-error @below {{TBD}}
  %0 = arith.trunci %scalable_i32 : vector<[4]xi32> to vector<4xi8>
  return
}

// -----

// sitofp takes an integer.
func.func @f(%f32: f32) {
  // expected-error @below {{TBD}}
  %0 = arith.sitofp %f32 : f32 to f64
  return
}

// -----

// uitofp gives a float.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = arith.uitofp %i32 : i32 to i64
  return
}

// -----

// fptosi takes a float.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = arith.fptosi %i32 : i32 to i64
  return
}

// -----

// fptoui gives no index.
func.func @f(%f32: f32) {
  // expected-error @below {{TBD}}
  %0 = arith.fptoui %f32 : f32 to index
  return
}

// -----

// One side of an index cast is an index.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = arith.index_cast %i32 : i32 to i64
  return
}

// -----

// Only one side of an index cast is an index.
func.func @f(%index: index) {
  // expected-error @below {{TBD}}
  %0 = arith.index_castui %index : index to index
  return
}

// -----

// An index cast takes no floats.
func.func @f(%f32: f32) {
  // expected-error @below {{TBD}}
  %0 = arith.index_cast %f32 : f32 to index
  return
}

// -----

// A bitcast keeps the width.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = arith.bitcast %i32 : i32 to f64
  return
}

// -----

// A bitcast takes no index.
func.func @f(%index: index) {
  // expected-error @below {{TBD}}
  %0 = arith.bitcast %index : index to i64
  return
}

// -----

// A bitcast of a memref keeps its shape.
func.func @f(%memref_i32: memref<4xi32>) {
  // expected-error @below {{TBD}}
  %0 = arith.bitcast %memref_i32 : memref<4xi32> to memref<8xf32>
  return
}

// -----

// cmpi has its own predicates.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = arith.cmpi oeq, %i32, %i32 : i32
  return
}

// -----

// cmpf has its own predicates.
func.func @f(%f32: f32) {
  // expected-error @below {{TBD}}
  %0 = arith.cmpf slt, %f32, %f32 : f32
  return
}

// -----

// A comparison has a predicate.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = "arith.cmpi"(%i32, %i32) : (i32, i32) -> i1
  return
}

// -----

// cmpi's predicate number is in range.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = "arith.cmpi"(%i32, %i32) <{predicate = 10}> : (i32, i32) -> i1
  return
}

// -----

// cmpf's predicate number is in range.
func.func @f(%f32: f32) {
  // expected-error @below {{TBD}}
  %0 = "arith.cmpf"(%f32, %f32) <{predicate = 16}> : (f32, f32) -> i1
  return
}

// -----

// A predicate number is an i64.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = "arith.cmpi"(%i32, %i32) <{predicate = 1 : i32}> : (i32, i32) -> i1
  return
}

// -----

// cmpi takes integers.
func.func @f(%f32: f32) {
  // expected-error @below {{TBD}}
  %0 = arith.cmpi eq, %f32, %f32 : f32
  return
}

// -----

// cmpf takes floats.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = arith.cmpf oeq, %i32, %i32 : i32
  return
}

// -----

// Compared values have one type.
func.func @f(%i32: i32, %i64: i64) {
  // expected-error @below {{TBD}}
  %0 = "arith.cmpi"(%i32, %i64) <{predicate = 0}> : (i32, i64) -> i1
  return
}

// -----

// A comparison gives booleans.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = "arith.cmpi"(%i32, %i32) <{predicate = 0}> : (i32, i32) -> i32
  return
}

// -----

// A comparison's result has the operands' shape.
func.func @f(%vec_f32: vector<4xf32>) {
  // expected-error @below {{TBD}}
  %0 = "arith.cmpf"(%vec_f32, %vec_f32) <{predicate = 1}> : (vector<4xf32>, vector<4xf32>) -> i1
  return
}

// -----

// A selection's condition is boolean.
func.func @f(%i8: i8, %i32: i32) {
  // expected-error @below {{TBD}}
  %0 = arith.select %i8, %i32, %i32 : i8, i32
  return
}

// -----

// Both choices have the result's type.
func.func @f(%cond: i1, %i32: i32, %i64: i64) {
  // expected-error @below {{TBD}}
  %0 = "arith.select"(%cond, %i32, %i64) : (i1, i32, i64) -> i32
  return
}

// -----

// A shaped condition has the result's shape.
func.func @f(%vec2_i1: vector<2xi1>, %vec_i32: vector<4xi32>) {
  // expected-error @below {{TBD}}
  %0 = arith.select %vec2_i1, %vec_i32, %vec_i32 : vector<2xi1>, vector<4xi32>
  return
}

// -----

// A shaped condition is the result's kind of container.
func.func @f(%tensor_i1: tensor<4xi1>, %vec_i32: vector<4xi32>) {
  // expected-error @below {{TBD}}
  %0 = arith.select %tensor_i1, %vec_i32, %vec_i32 : tensor<4xi1>, vector<4xi32>
  return
}

// -----

// A selection has three operands.
func.func @f(%cond: i1, %i32: i32) {
  // expected-error @below {{TBD}}
  %0 = arith.select %cond, %i32 : i32
  return
}
