// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// An op's name is not empty.
// expected-error @below {{TBD}}
""() : () -> ()

// -----

// An op's name holds no null byte.
// expected-error @below {{TBD}}
"ext.a\00b"() : () -> ()

// -----

// An operand list follows the name.
// expected-error @below {{TBD}}
"ext.op" : () -> ()

// -----

// An op's type is a function type.
// expected-error @below {{TBD}}
"ext.op"() : i32

// -----

// A colon comes before the type.
// expected-error @below {{TBD}}
"ext.op"() {a} () -> ()

// -----

// There is a type for each operand.
// expected-error @below {{TBD}}
"ext.op"() : (i32) -> ()

// -----

// A successor list is not empty.
"ext.region"() ({
  // expected-error @below {{TBD}}
  "ext.br"()[] : () -> ()
}) : () -> ()

// -----

// A region list is not empty.
// expected-error @below {{TBD}}
"ext.op"() () : () -> ()

// -----

// Regions come before attributes.
// expected-error @below {{TBD}}
"ext.op"() {a} ({}) : () -> ()

// -----

// A registered op's properties are a dictionary.
// expected-error @below {{TBD}}
%0 = "arith.constant"() <[1]> : () -> i64

// -----

// An op without properties takes none.
func.func @f() {
  // expected-error @below {{TBD}}
  %0 = "index.sizeof"() <{a = 1}> : () -> index
  return
}

// -----

// Properties are closed.
// expected-error @below {{TBD}}
"ext.op"() <{a} : () -> ()

// -----

// Stray characters are refused.
// expected-error @below {{TBD}}
"ext.op"() : () -> () ~
