// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// A module's attributes have a dialect prefix.
// expected-error @below {{'builtin.module': the attribute "plain" needs a dialect prefix}}
module attributes {plain} {}

// -----

// A module has a block.
// expected-error @below {{'builtin.module': region 'body' needs 1 block}}
"builtin.module"() ({}) : () -> ()

// -----

// A module has only one block.
// expected-error @below {{'builtin.module': region 'body' can have at most 1 block}}
module {
  "ext.op"() : () -> ()
^second:
  "ext.op"() : () -> ()
}

// -----

// A module's block has no arguments.
// expected-error @below {{'builtin.module': region 0 must have no arguments}}
module {
^bb0(%x: i32):
}

// -----

// A module has no results.
// expected-error @below {{'builtin.module': it needs 0 results, but has 1}}
%0 = "builtin.module"() ({
^bb0:
}) : () -> i32

// -----

// A module uses no value from outside.
%0 = "ext.op"() : () -> i32
"builtin.module"() ({
  // expected-error @below {{'ext.use': operand 0 comes from outside the 'builtin.module' around it, which is isolated}}
  "ext.use"(%0) : (i32) -> ()
}) : () -> ()

// -----

// A named module's visibility is a known one.
// expected-error @below {{'builtin.module': its visibility must be "public", "private" or "nested", not "hidden"}}
module @m attributes {sym_visibility = "hidden"} {}

// -----

// A cast has a result.
// expected-error @below {{'builtin.unrealized_conversion_cast': it needs at least one result}}
"builtin.unrealized_conversion_cast"() : () -> ()

// -----

// A cast lists a type for each operand.
func.func @f(%i32: i32) {
  // expected-error @below {{'builtin.unrealized_conversion_cast': it has 2 operands, but 1 type for them}}
  %0 = builtin.unrealized_conversion_cast %i32, %i32 : i32 to f32
  return
}
