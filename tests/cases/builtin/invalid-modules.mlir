// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// A module's attributes have a dialect prefix.
// expected-error @below {{TBD}}
module attributes {plain} {}

// -----

// A module has a block.
// expected-error @below {{TBD}}
"builtin.module"() ({}) : () -> ()

// -----

// A module has only one block.
// expected-error @below {{TBD}}
module {
  "ext.op"() : () -> ()
^second:
  "ext.op"() : () -> ()
}

// -----

// A module's block has no arguments.
// expected-error @below {{TBD}}
module {
^bb0(%x: i32):
}

// -----

// A module has no results.
// expected-error @below {{TBD}}
%0 = "builtin.module"() ({
^bb0:
}) : () -> i32

// -----

// A module uses no value from outside.
%0 = "ext.op"() : () -> i32
"builtin.module"() ({
  // expected-error @below {{TBD}}
  "ext.use"(%0) : (i32) -> ()
}) : () -> ()

// -----

// A named module's visibility is a known one.
// expected-error @below {{TBD}}
module @m attributes {sym_visibility = "hidden"} {}

// -----

// A cast has a result.
// expected-error @below {{TBD}}
"builtin.unrealized_conversion_cast"() : () -> ()

// -----

// A cast lists a type for each operand.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  %0 = builtin.unrealized_conversion_cast %i32, %i32 : i32 to f32
  return
}
