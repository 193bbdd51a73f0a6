// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// An op's name is not empty.
// expected-error @below {{an op's name cannot be empty, or hold a zero byte}}
""() : () -> ()

// -----

// An op's name holds no null byte.
// expected-error @below {{an op's name cannot be empty, or hold a zero byte}}
"ext.a\00b"() : () -> ()

// -----

// An operand list follows the name.
// expected-error @below {{expected '(', found ':'}}
"ext.op" : () -> ()

// -----

// An op's type is a function type.
// expected-error @below {{expected a function type, found i32}}
"ext.op"() : i32

// -----

// A colon comes before the type.
// expected-error @below {{expected ':', found '('}}
"ext.op"() {a} () -> ()

// -----

// There is a type for each operand.
// expected-error @below {{'ext.op': it has 0 operands, but 1 type for them}}
"ext.op"() : (i32) -> ()

// -----

// A successor list is not empty.
"ext.region"() ({
  // expected-error @below {{expected a block such as '^bb1', found ']'}}
  "ext.br"()[] : () -> ()
}) : () -> ()

// -----

// A region list is not empty.
// expected-error @below {{expected '{', found ')'}}
"ext.op"() () : () -> ()

// -----

// Regions come before attributes.
// expected-error @below {{expected ':', found '('}}
"ext.op"() {a} ({}) : () -> ()

// -----

// A registered op's properties are a dictionary.
// expected-error @below {{'arith.constant': its properties must be a dictionary, found [1]}}
%0 = "arith.constant"() <[1]> : () -> i64

// -----

// An op without properties takes none.
func.func @f() {
  // expected-error @below {{'index.sizeof': it has no properties, but was given {a = 1 : i64}}}
  %0 = "index.sizeof"() <{a = 1}> : () -> index
  return
}

// -----

// Properties are closed.
// expected-error @below {{expected '>', found ':'}}
"ext.op"() <{a} : () -> ()

// -----

// Stray characters are refused.
// expected-error @below {{expected an op, found '~'}}
"ext.op"() : () -> () ~
