// RUN: isogloss-opt %s --split-input-file --verify-diagnostics

// An assertion tests an i1.
func.func @f(%i32: i32) {
  // expected-error @below {{'cf.assert': operand 'condition' must be i1, but is i32}}
  "cf.assert"(%i32) <{msg = "m"}> : (i32) -> ()
  return
}

// -----

// An assertion has a message.
func.func @f(%cond: i1) {
  // expected-error @below {{'cf.assert': it needs the attribute 'msg'}}
  "cf.assert"(%cond) : (i1) -> ()
  return
}

// -----

// An assertion's message is a string.
func.func @f(%cond: i1) {
  // expected-error @below {{an integer cannot have type none}}
  cf.assert %cond, 3
  return
}

// -----

// A branch has a value for each argument.
func.func @f() {
  // expected-error @below {{'cf.br': it passes () to successor 0, which takes (i32)}}
  cf.br ^a
^a(%x: i32):
  return
}

// -----

// A branch's values have the arguments' types.
func.func @f(%f32: f32) {
  // expected-error @below {{'cf.br': it passes (f32) to successor 0, which takes (i32)}}
  cf.br ^a(%f32 : f32)
^a(%x: i32):
  return
}

// -----

// A branch has one successor.
func.func @f() {
  // expected-error @below {{'cf.br': it needs 1 successor, but has 0}}
  "cf.br"() : () -> ()
}

// -----

// A branch ends its block.
func.func @f() {
  // expected-error @below {{'cf.br': it has successors, so it must be the last op of its block}}
  cf.br ^a
  return
^a:
  return
}

// -----

// A condition is an i1.
func.func @f(%i32: i32) {
  // expected-error @below {{'cf.cond_br': operand 'condition' must be i1, but is i32}}
  "cf.cond_br"(%i32)[^a, ^a] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^a:
  return
}

// -----

// A conditional branch has two successors.
func.func @f(%cond: i1) {
  // expected-error @below {{'cf.cond_br': it needs 2 successors, but has 1}}
  "cf.cond_br"(%cond)[^a] <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
^a:
  return
}

// -----

// There are three segments.
func.func @f(%cond: i1) {
  // expected-error @below {{'cf.cond_br': segment sizes must be an array<i32> of 3 numbers, found array<i32: 1, 0>}}
  "cf.cond_br"(%cond)[^a, ^a] <{operandSegmentSizes = array<i32: 1, 0>}> : (i1) -> ()
^a:
  return
}

// -----

// Segments add up to the operands.
func.func @f(%cond: i1) {
  // expected-error @below {{'cf.cond_br': its segment sizes add up to 2, but it has 1 operand}}
  "cf.cond_br"(%cond)[^a, ^a] <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1) -> ()
^a:
  return
}

// -----

// Segments are not negative.
func.func @f(%cond: i1) {
  // expected-error @below {{'cf.cond_br': a segment of operands cannot have a negative size}}
  "cf.cond_br"(%cond)[^a, ^a] <{operandSegmentSizes = array<i32: 1, 1, -1>}> : (i1) -> ()
^a:
  return
}

// -----

// Segment sizes are i32.
func.func @f(%cond: i1) {
  // expected-error @below {{'cf.cond_br': segment sizes must be an array<i32> of 3 numbers, found array<i64: 1, 0, 0>}}
  "cf.cond_br"(%cond)[^a, ^a] <{operandSegmentSizes = array<i64: 1, 0, 0>}> : (i1) -> ()
^a:
  return
}

// -----

// Segment sizes are given.
func.func @f(%cond: i1) {
  // expected-error @below {{'cf.cond_br': its segment sizes add up to 0, but it has 1 operand}}
  "cf.cond_br"(%cond)[^a, ^a] : (i1) -> ()
^a:
  return
}

// -----

// The true side has a value for each argument.
func.func @f(%cond: i1, %i32: i32) {
  // expected-error @below {{'cf.cond_br': it passes (i32) to successor 0, which takes ()}}
  cf.cond_br %cond, ^a(%i32 : i32), ^a
^a:
  return
}

// -----

// The false side's values have the arguments' types.
func.func @f(%cond: i1, %i32: i32, %f32: f32) {
  // expected-error @below {{'cf.cond_br': it passes (f32) to successor 1, which takes (i32)}}
  cf.cond_br %cond, ^a(%i32 : i32), ^a(%f32 : f32)
^a(%x: i32):
  return
}

// -----

// There is a weight for each successor.
func.func @f(%cond: i1) {
  // expected-error @below {{'cf.cond_br': it needs one weight for each of its 2 successors, but has 3}}
  cf.cond_br %cond weights([1, 2, 3]), ^a, ^a
^a:
  return
}

// -----

// Weights are not all zero.
func.func @f(%cond: i1) {
  // expected-error @below {{'cf.cond_br': its weights cannot both be zero}}
  cf.cond_br %cond weights([0, 0]), ^a, ^a
^a:
  return
}

// -----

// A switch tests an integer.
func.func @f(%index: index) {
  // expected-error @below {{'cf.switch': expected an integer type, found index}}
  cf.switch %index : index, [default: ^a]
^a:
  return
}

// -----

// A switch starts with its default.
func.func @f(%i32: i32) {
  // expected-error @below {{expected 'default', found '1'}}
  cf.switch %i32 : i32, [1: ^a]
^a:
  return
}

// -----

// A case is an integer.
func.func @f(%i32: i32) {
  // expected-error @below {{a float cannot have type i32}}
  cf.switch %i32 : i32, [default: ^a, 1.5: ^a]
^a:
  return
}

// -----

// The default has a value for each argument.
func.func @f(%i32: i32) {
  // expected-error @below {{'cf.switch': it passes () to successor 0, which takes (i32)}}
  cf.switch %i32 : i32, [default: ^a]
^a(%x: i32):
  return
}

// -----

// A case's values have the arguments' types.
func.func @f(%i32: i32, %f32: f32) {
  // expected-error @below {{'cf.switch': it passes (f32) to successor 1, which takes (i32)}}
  cf.switch %i32 : i32, [default: ^a(%i32 : i32), 1: ^a(%f32 : f32)]
^a(%x: i32):
  return
}

// -----

// Case values have the tested type.
func.func @f(%i32: i32) {
  // expected-error @below {{'cf.switch': its flag is i32, but its case values are i8}}
  "cf.switch"(%i32)[^a, ^a] <{case_values = dense<1> : vector<1xi8>, case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^a:
  return
}

// -----

// There is a successor for each case value.
func.func @f(%i32: i32) {
  // expected-error @below {{'cf.switch': it has 2 case values, but 1 case successor}}
  "cf.switch"(%i32)[^a, ^a] <{case_values = dense<[1, 2]> : vector<2xi32>, case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^a:
  return
}

// -----

// Case values are integers.
func.func @f(%i32: i32) {
  // expected-error @below {{'cf.switch': attribute 'case_values' must be dense elements, each an integer type, but is dense<1.000000e+00> : vector<1xf32>}}
  "cf.switch"(%i32)[^a, ^a] <{case_values = dense<1.0> : vector<1xf32>, case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^a:
  return
}

// -----

// Case segments add up to the case operands.
func.func @f(%i32: i32) {
  // expected-error @below {{'cf.switch': 'case_operand_segments' must divide up the 0 operands of 'case_operands'}}
  "cf.switch"(%i32)[^a, ^a] <{case_values = dense<1> : vector<1xi32>, case_operand_segments = array<i32: 1>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^a:
  return
}

// -----

// Case segments are given.
func.func @f(%i32: i32) {
  // expected-error @below {{'cf.switch': it needs the attribute 'case_operand_segments'}}
  "cf.switch"(%i32)[^a, ^a] <{case_values = dense<1> : vector<1xi32>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^a:
  return
}
