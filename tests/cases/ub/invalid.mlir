// RUN: isogloss-opt %s --split-input-file --verify-diagnostics

// The value of poison is a poison attribute.
func.func @f() {
  // expected-error @below {{TBD}}
  %0 = ub.poison <1> : i32
  return
}

// -----

// The value property is a poison attribute.
func.func @f() {
  // expected-error @below {{TBD}}
  %0 = "ub.poison"() <{value = "bad"}> : () -> i32
  return
}

// -----

// Poison has one result.
func.func @f() {
  // expected-error @below {{TBD}}
  "ub.poison"() : () -> ()
  return
}

// -----

// Poison has no operand.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = "ub.poison"(%i32) : (i32) -> i32
  return
}

// -----

// unreachable ends its block.
func.func @f() {
  // expected-error @below {{TBD}}
  ub.unreachable
  return
}

// -----

// unreachable has no operand.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  "ub.unreachable"(%i32) : (i32) -> ()
}

// -----

// unreachable has no successor.
func.func @f() {
  // expected-error @below {{TBD}}
  "ub.unreachable"()[^a] : () -> ()
^a:
  return
}
