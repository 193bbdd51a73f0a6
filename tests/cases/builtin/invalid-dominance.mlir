// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// A definition comes before its use.
func.func @f() {
  // expected-error @below {{'arith.addi': operand 0 is not always defined before this op runs}}
  %0 = arith.addi %1, %1 : i32
  %1 = arith.constant 1 : i32
  return
}

// -----

// An op does not use its own result.
func.func @f() {
  // expected-error @below {{'arith.addi': operand 0 is not always defined before this op runs}}
  %0 = arith.addi %0, %0 : i32
  return
}

// -----

// An op's region does not use its result.
func.func @f() {
  %0 = scf.execute_region -> i32 {
    // expected-error @below {{'scf.yield': operand 0 is not always defined before this op runs}}
    scf.yield %0 : i32
  }
  return
}

// -----

// A region does not use a later value.
func.func @f() {
  "ext.region"() ({
    // expected-error @below {{'ext.use': operand 0 is not always defined before this op runs}}
    "ext.use"(%0) : (i32) -> ()
  }) : () -> ()
  %0 = arith.constant 1 : i32
  return
}

// -----

// A value is defined on every path to its use.
func.func @f(%cond: i1) {
  cf.cond_br %cond, ^a, ^join
^a:
  %0 = arith.constant 1 : i32
  cf.br ^join
^join:
  // expected-error @below {{'arith.addi': operand 0 is not always defined before this op runs}}
  %1 = arith.addi %0, %0 : i32
  return
}

// -----

// A block argument is defined on every path to its use.
func.func @f(%cond: i1, %i32: i32) {
  cf.cond_br %cond, ^a(%i32 : i32), ^join
^a(%x: i32):
  cf.br ^join
^join:
  // expected-error @below {{'arith.addi': operand 0 is not always defined before this op runs}}
  %1 = arith.addi %x, %x : i32
  return
}

// -----

// A reachable block uses nothing from an unreachable one.
func.func @f() {
  // expected-error @below {{'arith.addi': operand 0 is not always defined before this op runs}}
  %1 = arith.addi %0, %0 : i32
  return
^dead:
  %0 = arith.constant 1 : i32
  return
}

// -----

// A value in a region is not used before the region.
// expected-error @below {{'ext.use': operand 0 is defined in a region that is not around this op}}
"ext.use"(%x) : (i32) -> ()
"ext.region"() ({
  %x = "ext.op"() : () -> i32
}) : () -> ()

// -----

// An unregistered op's region of several blocks is no graph.
"ext.region"() ({
  // expected-error @below {{'ext.use': operand 0 is not always defined before this op runs}}
  "ext.use"(%x) : (i32) -> ()
  %x = "ext.op"() : () -> i32
  "ext.br"()[^a] : () -> ()
^a:
  "ext.end"() : () -> ()
}) : () -> ()
