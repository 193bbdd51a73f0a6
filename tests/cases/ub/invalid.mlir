// RUN: isogloss-opt %s --split-input-file --verify-diagnostics

// The value of poison is a poison attribute.
func.func @f() {
  // expected-error @below {{'ub.poison': attribute 'value' must be an attribute that implements Poison, but is 1 : i64}}
  %0 = ub.poison <1> : i32
  return
}

// -----

// The value property is a poison attribute.
func.func @f() {
  // expected-error @below {{'ub.poison': attribute 'value' must be an attribute that implements Poison, but is "bad"}}
  %0 = "ub.poison"() <{value = "bad"}> : () -> i32
  return
}

// -----

// Poison has one result.
func.func @f() {
  // expected-error @below {{'ub.poison': it needs 1 result, but has 0}}
  "ub.poison"() : () -> ()
  return
}

// -----

// Poison has no operand.
func.func @f(%i32: i32) {
  // expected-error @below {{'ub.poison': it needs 0 operands, but has 1}}
  %0 = "ub.poison"(%i32) : (i32) -> i32
  return
}

// -----

// unreachable ends its block.
func.func @f() {
  // expected-error @below {{'ub.unreachable': it must be the last op of its block}}
  ub.unreachable
  return
}

// -----

// unreachable has no operand.
func.func @f(%i32: i32) {
  // expected-error @below {{'ub.unreachable': it needs 0 operands, but has 1}}
  "ub.unreachable"(%i32) : (i32) -> ()
}

// -----

// unreachable has no successor.
func.func @f() {
  // expected-error @below {{'ub.unreachable': it needs 0 successors, but has 1}}
  "ub.unreachable"()[^a] : () -> ()
^a:
  return
}
