// RUN: isogloss-opt %s --split-input-file --verify-diagnostics

// Loop bounds are integers or indices.
func.func @f(%f32: f32) {
  // expected-error @below {{'scf.for': operand 'lower_bound' must be a signless integer or an index type, but is f32}}
  scf.for %i = %f32 to %f32 step %f32 : f32 {
  }
  return
}

// -----

// Bounds and step have one type.
func.func @f(%lb: index, %ub: index, %i32: i32) {
  // expected-error @below {{'scf.for': given 'lower_bound', 'step' must be index, but is i32}}
  "scf.for"(%lb, %ub, %i32) ({
  ^bb0(%i: index):
    scf.yield
  }) : (index, index, i32) -> ()
  return
}

// -----

// The induction variable has the bounds' type.
func.func @f(%lb: index, %ub: index, %step: index) {
  // expected-error @below {{'scf.for': its body takes (i32), but its counter and initial values are (index)}}
  "scf.for"(%lb, %ub, %step) ({
  ^bb0(%i: i32):
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

// A loop has an induction variable.
func.func @f(%lb: index, %ub: index, %step: index) {
  // expected-error @below {{'scf.for': its body takes (), but its counter and initial values are (index)}}
  "scf.for"(%lb, %ub, %step) ({
    scf.yield
  }) : (index, index, index) -> ()
  return
}

// -----

// A loop has a step.
func.func @f(%lb: index, %ub: index) {
  // expected-error @below {{expected 'step', found '{'}}
  scf.for %i = %lb to %ub {
  }
  return
}

// -----

// A loop has a body.
func.func @f(%lb: index, %ub: index, %step: index) {
  // expected-error @below {{'scf.for': region 'body' needs 1 block}}
  "scf.for"(%lb, %ub, %step) ({}) : (index, index, index) -> ()
  return
}

// -----

// A loop's body is one block.
func.func @f(%lb: index, %ub: index, %step: index) {
  // expected-error @below {{'scf.for': region 'body' can have at most 1 block}}
  scf.for %i = %lb to %ub step %step {
    cf.br ^a
  ^a:
    scf.yield
  }
  return
}

// -----

// A loop's body ends with a yield.
func.func @f(%lb: index, %ub: index, %step: index) {
  // expected-error @below {{'scf.for': region 0 must end in 'scf.yield', not 'ub.unreachable'}}
  "scf.for"(%lb, %ub, %step) ({
  ^bb0(%i: index):
    ub.unreachable
  }) : (index, index, index) -> ()
  return
}

// -----

// There is a type for each carried value.
func.func @f(%lb: index, %ub: index, %step: index, %f32: f32) {
  // expected-error @below {{'scf.for': it has 1 operand, but 2 types for them}}
  %0:2 = scf.for %i = %lb to %ub step %step iter_args(%x = %f32) -> (f32, f32) {
    scf.yield %x, %x : f32, f32
  }
  return
}

// -----

// There is a result for each initial value.
func.func @f(%lb: index, %ub: index, %step: index, %f32: f32) {
  // expected-error @below {{'scf.for': its results are (), but its initial values are (f32)}}
  "scf.for"(%lb, %ub, %step, %f32) ({
  ^bb0(%i: index, %x: f32):
    scf.yield %x : f32
  }) : (index, index, index, f32) -> ()
  return
}

// -----

// There is a block argument for each carried value.
func.func @f(%lb: index, %ub: index, %step: index, %f32: f32) {
  // expected-error @below {{'scf.for': its body takes (index), but its counter and initial values are (index, f32)}}
  %0 = "scf.for"(%lb, %ub, %step, %f32) ({
  ^bb0(%i: index):
    scf.yield %f32 : f32
  }) : (index, index, index, f32) -> f32
  return
}

// -----

// Initial values have the result types.
func.func @f(%lb: index, %ub: index, %step: index, %i32: i32) {
  // expected-error @below {{'scf.for': its results are (f32), but its initial values are (i32)}}
  %0 = "scf.for"(%lb, %ub, %step, %i32) ({
  ^bb0(%i: index, %x: f32):
    scf.yield %x : f32
  }) : (index, index, index, i32) -> f32
  return
}

// -----

// Carried arguments have the result types.
func.func @f(%lb: index, %ub: index, %step: index, %f32: f32) {
  // expected-error @below {{'scf.for': its body takes (index, i32), but its counter and initial values are (index, f32)}}
  %0 = "scf.for"(%lb, %ub, %step, %f32) ({
  ^bb0(%i: index, %x: i32):
    scf.yield %f32 : f32
  }) : (index, index, index, f32) -> f32
  return
}

// -----

// A loop yields each carried value.
func.func @f(%lb: index, %ub: index, %step: index, %f32: f32) {
  // expected-error @below {{'scf.for': () flows from region 0 to region 0, where (f32) is needed}}
  %0 = scf.for %i = %lb to %ub step %step iter_args(%x = %f32) -> (f32) {
    scf.yield
  }
  return
}

// -----

// A loop yields the carried types.
func.func @f(%lb: index, %ub: index, %step: index, %f32: f32) {
  // expected-error @below {{'scf.for': (index) flows from region 0 to region 0, where (f32) is needed}}
  %0 = scf.for %i = %lb to %ub step %step iter_args(%x = %f32) -> (f32) {
    scf.yield %i : index
  }
  return
}

// -----

// The condition of scf.if is an i1.
func.func @f(%i32: i32) {
  // expected-error @below {{'scf.if': operand 'condition' must be i1, but is i32}}
  "scf.if"(%i32) ({
    scf.yield
  }, {}) : (i32) -> ()
  return
}

// -----

// scf.if with results has an else branch.
func.func @f(%cond: i1, %i32: i32) {
  // expected-error @below {{'scf.if': it has results, so it needs an else region}}
  %0 = scf.if %cond -> (i32) {
    scf.yield %i32 : i32
  }
  return
}

// -----

// scf.if has a then block.
func.func @f(%cond: i1) {
  // expected-error @below {{'scf.if': region 'then_region' needs 1 block}}
  "scf.if"(%cond) ({}, {}) : (i1) -> ()
  return
}

// -----

// scf.if has two regions.
func.func @f(%cond: i1) {
  // expected-error @below {{'scf.if': it needs 2 regions, but has 1}}
  "scf.if"(%cond) ({
    scf.yield
  }) : (i1) -> ()
  return
}

// -----

// Branches take no arguments.
func.func @f(%cond: i1) {
  // expected-error @below {{'scf.if': region 0 must have no arguments}}
  "scf.if"(%cond) ({
  ^bb0(%x: i32):
    scf.yield
  }, {}) : (i1) -> ()
  return
}

// -----

// The else branch is at most one block.
func.func @f(%cond: i1) {
  // expected-error @below {{'scf.if': region 'else_region' can have at most 1 block}}
  scf.if %cond {
  } else {
    cf.br ^a
  ^a:
    scf.yield
  }
  return
}

// -----

// A branch yields a value for each result.
func.func @f(%cond: i1, %i32: i32) {
  // expected-error @below {{'scf.if': (i32) flows from region 0 to its results, where () is needed}}
  scf.if %cond {
    scf.yield %i32 : i32
  }
  return
}

// -----

// A branch yields the result types.
func.func @f(%cond: i1, %i32: i32, %f32: f32) {
  // expected-error @below {{'scf.if': (f32) flows from region 1 to its results, where (i32) is needed}}
  %0 = scf.if %cond -> (i32) {
    scf.yield %i32 : i32
  } else {
    scf.yield %f32 : f32
  }
  return
}

// -----

// scf.execute_region has a block.
func.func @f() {
  // expected-error @below {{'scf.execute_region': region 'body' needs 1 block}}
  scf.execute_region {}
  return
}

// -----

// scf.execute_region takes no arguments.
func.func @f() {
  // expected-error @below {{'scf.execute_region': region 0 must have no arguments}}
  scf.execute_region {
  ^bb0(%x: i32):
    scf.yield
  }
  return
}

// -----

// scf.execute_region yields its result types.
func.func @f(%f32: f32) {
  // expected-error @below {{'scf.execute_region': (f32) flows from region 0 to its results, where (i32) is needed}}
  %0 = scf.execute_region -> i32 {
    scf.yield %f32 : f32
  }
  return
}

// -----

// scf.execute_region has no implied terminator.
func.func @f() {
  scf.execute_region {
    // expected-error @below {{'arith.constant': it ends its block, but is not a terminator}}
    %0 = arith.constant 1 : i32
  }
  return
}

// -----

// A yield is in an op that takes one.
func.func @f() {
  // expected-error @below {{'scf.yield': it must be directly inside 'scf.execute_region' or 'scf.for' or 'scf.if' or 'scf.index_switch' or 'scf.while'}}
  scf.yield
}

// -----

// A yield ends its block.
func.func @f() {
  scf.execute_region {
    // expected-error @below {{'scf.yield': it must be the last op of its block}}
    scf.yield
    scf.yield
  }
  return
}

// -----

// scf.while has a type for each operand.
func.func @f(%i32: i32, %cond: i1) {
  // expected-error @below {{'scf.while': it has 1 operand, but 0 types for them}}
  scf.while (%x = %i32) : () -> () {
    scf.condition(%cond)
  } do {
    scf.yield
  }
  return
}

// -----

// The type of scf.while is a function type.
func.func @f(%cond: i1) {
  // expected-error @below {{expected a function type, found i32}}
  scf.while : i32 {
    scf.condition(%cond)
  } do {
    scf.yield
  }
  return
}

// -----

// The first region ends with scf.condition.
func.func @f() {
  // expected-error @below {{'scf.while': region 0 must end in 'scf.condition'}}
  scf.while : () -> () {
    scf.yield
  } do {
    scf.yield
  }
  return
}

// -----

// The second region ends with a yield.
func.func @f(%cond: i1) {
  // expected-error @below {{'scf.while': region 1 must end in 'scf.yield'}}
  scf.while : () -> () {
    scf.condition(%cond)
  } do {
    ub.unreachable
  }
  return
}

// -----

// The second region has a block.
func.func @f(%cond: i1) {
  // expected-error @below {{'scf.while': region 'after' needs 1 block}}
  scf.while : () -> () {
    scf.condition(%cond)
  } do {}
  return
}

// -----

// Operands have the first region's argument types.
func.func @f(%i32: i32, %cond: i1, %f32: f32) {
  // expected-error @below {{'scf.while': (i32) flows from its operands to region 0, where (f32) is needed}}
  "scf.while"(%i32) ({
  ^bb0(%x: f32):
    scf.condition(%cond)
  }, {
    scf.yield %f32 : f32
  }) : (i32) -> ()
  return
}

// -----

// scf.condition passes the second region's arguments.
func.func @f(%cond: i1, %i32: i32) {
  // expected-error @below {{'scf.while': (i32) flows from region 0 to region 1, where () is needed}}
  %0 = scf.while : () -> i32 {
    scf.condition(%cond) %i32 : i32
  } do {
    scf.yield
  }
  return
}

// -----

// scf.condition passes the result types.
func.func @f(%cond: i1, %i32: i32) {
  // expected-error @below {{'scf.while': (i32) flows from region 0 to its results, where (f32) is needed}}
  %0 = scf.while : () -> f32 {
    scf.condition(%cond) %i32 : i32
  } do {
  ^bb0(%x: i32):
    scf.yield
  }
  return
}

// -----

// The second region yields the first one's arguments.
func.func @f(%i32: i32, %cond: i1, %f32: f32) {
  // expected-error @below {{'scf.while': (f32) flows from region 1 to region 0, where (i32) is needed}}
  scf.while (%x = %i32) : (i32) -> () {
    scf.condition(%cond)
  } do {
    scf.yield %f32 : f32
  }
  return
}

// -----

// scf.condition tests an i1.
func.func @f(%i32: i32) {
  scf.while : () -> () {
    // expected-error @below {{'scf.condition': operand 'condition' must be i1, but is i32}}
    "scf.condition"(%i32) : (i32) -> ()
  } do {
    scf.yield
  }
  return
}

// -----

// scf.condition is in scf.while.
func.func @f(%cond: i1) {
  // expected-error @below {{'scf.condition': it must be directly inside 'scf.while'}}
  scf.condition(%cond)
}

// -----

// scf.index_switch tests an index.
func.func @f(%i32: i32) {
  // expected-error @below {{'scf.index_switch': operand 'index' must be an index type, but is i32}}
  "scf.index_switch"(%i32) <{cases = array<i64>}> ({
    scf.yield
  }) : (i32) -> ()
  return
}

// -----

// Cases differ.
func.func @f(%index: index) {
  // expected-error @below {{'scf.index_switch': it has two cases for 1}}
  scf.index_switch %index
  case 1 {
    scf.yield
  }
  case 1 {
    scf.yield
  }
  default {
    scf.yield
  }
  return
}

// -----

// There is a region for each case.
func.func @f(%index: index) {
  // expected-error @below {{'scf.index_switch': it has 1 case value, but 0 case regions}}
  "scf.index_switch"(%index) <{cases = array<i64: 1>}> ({
    scf.yield
  }) : (index) -> ()
  return
}

// -----

// There is a default.
func.func @f(%index: index) {
  scf.index_switch %index case 1 {
    scf.yield
  // expected-error @below {{expected 'default', found 'return'}}
  }
  return
}

// -----

// A case has a block.
func.func @f(%index: index) {
  // expected-error @below {{'scf.index_switch': region 'case_regions' needs 1 block}}
  scf.index_switch %index
  case 1 {
  }
  default {
    scf.yield
  }
  return
}

// -----

// The default yields a value for each result.
func.func @f(%index: index) {
  // expected-error @below {{'scf.index_switch': () flows from region 0 to its results, where (i32) is needed}}
  %0 = scf.index_switch %index -> i32
  default {
    scf.yield
  }
  return
}

// -----

// A case yields the result types.
func.func @f(%index: index, %f32: f32, %i32: i32) {
  // expected-error @below {{'scf.index_switch': (f32) flows from region 1 to its results, where (i32) is needed}}
  %0 = scf.index_switch %index -> i32
  case 1 {
    scf.yield %f32 : f32
  }
  default {
    scf.yield %i32 : i32
  }
  return
}

// -----

// scf.parallel has a bound for each variable.
func.func @f(%lb: index, %ub: index, %step: index) {
  // expected-error @below {{'scf.parallel': its body takes (index, index), but its counters are (index)}}
  scf.parallel (%i, %j) = (%lb) to (%ub) step (%step) {
  }
  return
}

// -----

// scf.parallel has a dimension.
func.func @f() {
  // expected-error @below {{'scf.parallel': it needs at least one dimension}}
  scf.parallel () = () to () step () {
  }
  return
}

// -----

// A constant step of scf.parallel is positive.
func.func @f(%lb: index, %ub: index) {
  %0 = arith.constant 0 : index
  // expected-error @below {{'scf.parallel': its steps must be positive}}
  scf.parallel (%i) = (%lb) to (%ub) step (%0) {
  }
  return
}

// -----

// scf.parallel has an argument for each step.
func.func @f(%lb: index, %ub: index, %step: index) {
  // expected-error @below {{'scf.parallel': its body takes (index, index), but its counters are (index)}}
  "scf.parallel"(%lb, %ub, %step) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
  ^bb0(%i: index, %j: index):
    scf.reduce
  }) : (index, index, index) -> ()
  return
}

// -----

// The variables of scf.parallel are indices.
func.func @f(%lb: index, %ub: index, %step: index) {
  // expected-error @below {{'scf.parallel': its body takes (i32), but its counters are (index)}}
  "scf.parallel"(%lb, %ub, %step) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
  ^bb0(%i: i32):
    scf.reduce
  }) : (index, index, index) -> ()
  return
}

// -----

// The bounds of scf.parallel are indices.
func.func @f(%i32: i32, %ub: index, %step: index) {
  // expected-error @below {{'scf.parallel': operand 'lower_bounds' must be an index type, but is i32}}
  "scf.parallel"(%i32, %ub, %step) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
  ^bb0(%i: index):
    scf.reduce
  }) : (i32, index, index) -> ()
  return
}

// -----

// scf.parallel ends with scf.reduce.
func.func @f(%lb: index, %ub: index, %step: index) {
  // expected-error @below {{'scf.parallel': region 0 must end in 'scf.reduce'}}
  "scf.parallel"(%lb, %ub, %step) <{operandSegmentSizes = array<i32: 1, 1, 1, 0>}> ({
  ^bb0(%i: index):
    ub.unreachable
  }) : (index, index, index) -> ()
  return
}

// -----

// scf.parallel has a result for each initial value.
func.func @f(%lb: index, %ub: index, %step: index, %f32: f32) {
  // expected-error @below {{'scf.parallel': its results are (), but its initial values are (f32)}}
  "scf.parallel"(%lb, %ub, %step, %f32) <{operandSegmentSizes = array<i32: 1, 1, 1, 1>}> ({
  ^bb0(%i: index):
    scf.reduce
  }) : (index, index, index, f32) -> ()
  return
}

// -----

// There is a reduction for each result.
func.func @f(%lb: index, %ub: index, %step: index, %f32: f32) {
  // expected-error @below {{'scf.parallel': its results are (f32), but it reduces ()}}
  %0 = scf.parallel (%i) = (%lb) to (%ub) step (%step) init (%f32) -> f32 {
    scf.reduce
  }
  return
}

// -----

// Reduced values have the result types.
func.func @f(%lb: index, %ub: index, %step: index, %f32: f32) {
  // expected-error @below {{'scf.parallel': its results are (f32), but it reduces (index)}}
  %0 = scf.parallel (%i) = (%lb) to (%ub) step (%step) init (%f32) -> f32 {
    scf.reduce(%i : index) {
    ^bb0(%x: index, %y: index):
      scf.reduce.return %x : index
    }
  }
  return
}

// -----

// There is a region for each reduced value.
func.func @f(%lb: index, %ub: index, %step: index, %f32: f32) {
  // expected-error @below {{'scf.parallel': its results are (f32), but it reduces (f32, f32)}}
  %0 = scf.parallel (%i) = (%lb) to (%ub) step (%step) init (%f32) -> f32 {
    scf.reduce(%f32, %f32 : f32, f32) {
    ^bb0(%x: f32, %y: f32):
      scf.reduce.return %x : f32
    }
  }
  return
}

// -----

// A reduction has two arguments.
func.func @f(%lb: index, %ub: index, %step: index, %f32: f32) {
  %0 = scf.parallel (%i) = (%lb) to (%ub) step (%step) init (%f32) -> f32 {
    // expected-error @below {{'scf.reduce': a reduction takes (f32), but it must combine (f32, f32)}}
    scf.reduce(%f32 : f32) {
    ^bb0(%x: f32):
      scf.reduce.return %x : f32
    }
  }
  return
}

// -----

// A reduction's arguments have the reduced type.
func.func @f(%lb: index, %ub: index, %step: index, %f32: f32) {
  %0 = scf.parallel (%i) = (%lb) to (%ub) step (%step) init (%f32) -> f32 {
    // expected-error @below {{'scf.reduce': a reduction takes (f32, i32), but it must combine (f32, f32)}}
    scf.reduce(%f32 : f32) {
    ^bb0(%x: f32, %y: i32):
      scf.reduce.return %x : f32
    }
  }
  return
}

// -----

// A reduction ends with scf.reduce.return.
func.func @f(%lb: index, %ub: index, %step: index, %f32: f32) {
  %0 = scf.parallel (%i) = (%lb) to (%ub) step (%step) init (%f32) -> f32 {
    // expected-error @below {{'scf.reduce': region 0 must end in 'scf.reduce.return'}}
    scf.reduce(%f32 : f32) {
    ^bb0(%x: f32, %y: f32):
      ub.unreachable
    }
  }
  return
}

// -----

// A reduction returns the reduced type.
func.func @f(%lb: index, %ub: index, %step: index, %f32: f32) {
  %0 = scf.parallel (%i) = (%lb) to (%ub) step (%step) init (%f32) -> f32 {
    scf.reduce(%f32 : f32) {
    ^bb0(%x: f32, %y: f32):
      // expected-error @below {{'scf.reduce.return': it returns (index), but its reduction combines (f32)}}
      scf.reduce.return %i : index
    }
  }
  return
}

// -----

// A reduction is not empty.
func.func @f(%lb: index, %ub: index, %step: index, %f32: f32) {
  %0 = scf.parallel (%i) = (%lb) to (%ub) step (%step) init (%f32) -> f32 {
    // expected-error @below {{'scf.reduce': region 0 must end in 'scf.reduce.return'}}
    scf.reduce(%f32 : f32) {
    ^bb0(%x: f32, %y: f32):
    }
  }
  return
}

// -----

// scf.reduce is in scf.parallel.
func.func @f() {
  // expected-error @below {{'scf.reduce': it must be directly inside 'scf.parallel'}}
  scf.reduce
}

// -----

// scf.reduce.return is in scf.reduce.
func.func @f(%f32: f32) {
  // expected-error @below {{'scf.reduce.return': it must be directly inside 'scf.reduce'}}
  scf.reduce.return %f32 : f32
}

// -----

// scf.forall has a count for each variable.
func.func @f() {
  // expected-error @below {{'scf.forall': it needs 2 upper bounds, but has 1}}
  scf.forall (%i, %j) in (4) {
  }
  return
}

// -----

// scf.forall has a type for each shared output.
func.func @f(%tensor_f32: tensor<4xf32>) {
  // expected-error @below {{'scf.forall': it has 1 operand, but 0 types for them}}
  scf.forall (%i) in (4) shared_outs(%x = %tensor_f32) {
  }
  return
}

// -----

// Shared outputs are ranked tensors.
func.func @f(%memref_f32: memref<4xf32>) {
  // expected-error @below {{'scf.forall': operand 'outputs' must be a ranked tensor type, but is memref<4xf32>}}
  %0 = scf.forall (%i) in (4) shared_outs(%x = %memref_f32) -> (memref<4xf32>) {
  }
  return
}

// -----

// A mapping holds device mapping attributes.
func.func @f() {
  // expected-error @below {{'scf.forall': 1 : i64 is not a device mapping}}
  scf.forall (%i) in (4) {
  } {mapping = [1]}
  return
}

// -----

// scf.forall has an argument for each dimension.
func.func @f() {
  // expected-error @below {{'scf.forall': its body takes (index, index), but its counters and shared outputs are (index)}}
  "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
  ^bb0(%i: index, %j: index):
    scf.forall.in_parallel {}
  }) : () -> ()
  return
}

// -----

// The variables of scf.forall are indices.
func.func @f() {
  // expected-error @below {{'scf.forall': its body takes (i32), but its counters and shared outputs are (index)}}
  "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
  ^bb0(%i: i32):
    scf.forall.in_parallel {}
  }) : () -> ()
  return
}

// -----

// scf.forall has as many upper bounds as lower ones.
func.func @f() {
  // expected-error @below {{'scf.forall': it needs 1 upper bound, but has 2}}
  "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4, 4>}> ({
  ^bb0(%i: index):
    scf.forall.in_parallel {}
  }) : () -> ()
  return
}

// -----

// Each dynamic bound has an operand.
func.func @f() {
  // expected-error @below {{'scf.forall': it has 1 dynamic upper bound, but 0 operands for them}}
  "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: -9223372036854775808>}> ({
  ^bb0(%i: index):
    scf.forall.in_parallel {}
  }) : () -> ()
  return
}

// -----

// scf.forall ends with scf.forall.in_parallel.
func.func @f() {
  // expected-error @below {{'scf.forall': region 0 must end in 'scf.forall.in_parallel', not 'ub.unreachable'}}
  "scf.forall"() <{operandSegmentSizes = array<i32: 0, 0, 0, 0>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
  ^bb0(%i: index):
    ub.unreachable
  }) : () -> ()
  return
}

// -----

// scf.forall has a result for each output.
func.func @f(%tensor_f32: tensor<4xf32>) {
  // expected-error @below {{'scf.forall': its results are (), but its shared outputs are (tensor<4xf32>)}}
  "scf.forall"(%tensor_f32) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
  ^bb0(%i: index, %x: tensor<4xf32>):
    scf.forall.in_parallel {}
  }) : (tensor<4xf32>) -> ()
  return
}

// -----

// An output's argument has its type.
func.func @f(%tensor_f32: tensor<4xf32>) {
  // expected-error @below {{'scf.forall': its body takes (index, tensor<8xf32>), but its counters and shared outputs are (index, tensor<4xf32>)}}
  %0 = "scf.forall"(%tensor_f32) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
  ^bb0(%i: index, %x: tensor<8xf32>):
    scf.forall.in_parallel {}
  }) : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

// An output's result has its type.
func.func @f(%tensor_f32: tensor<4xf32>) {
  // expected-error @below {{'scf.forall': its results are (tensor<8xf32>), but its shared outputs are (tensor<4xf32>)}}
  %0 = "scf.forall"(%tensor_f32) <{operandSegmentSizes = array<i32: 0, 0, 0, 1>, staticLowerBound = array<i64: 0>, staticStep = array<i64: 1>, staticUpperBound = array<i64: 4>}> ({
  ^bb0(%i: index, %x: tensor<4xf32>):
    scf.forall.in_parallel {}
  }) : (tensor<4xf32>) -> tensor<8xf32>
  return
}

// -----

// scf.forall.in_parallel is in scf.forall.
func.func @f() {
  // expected-error @below {{'scf.forall.in_parallel': it must be directly inside 'scf.forall'}}
  scf.forall.in_parallel {}
}

// -----

// scf.forall.in_parallel holds only combining ops.
func.func @f() {
  scf.forall (%i) in (4) {
    // expected-error @below {{'scf.forall.in_parallel': 'arith.constant' is not an update of a shared tensor}}
    scf.forall.in_parallel {
      %0 = arith.constant 1 : i32
    }
  }
  return
}
