// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// A used value is defined.
// expected-error @below {{'%missing' is not defined}}
"ext.use"(%missing) : (i32) -> ()

// -----

// A name is defined once.
%x = "ext.op"() : () -> i32
// expected-error @below {{'%x' is defined twice}}
%x = "ext.op"() : () -> i32

// -----

// A region does not hide an outer name.
%x = "ext.op"() : () -> i32
"ext.region"() ({
  // expected-error @below {{'%x' is defined twice}}
  %x = "ext.op"() : () -> i32
}) : () -> ()

// -----

// A name ends with its region.
"ext.region"() ({
  %x = "ext.op"() : () -> i32
}) : () -> ()
// expected-error @below {{'%x' is not defined}}
"ext.use"(%x) : (i32) -> ()

// -----

// A use has the definition's type.
%x = "ext.op"() : () -> i32
// expected-error @below {{'%x' has type i32, but is used here as f32}}
"ext.use"(%x) : (f32) -> ()

// -----

// A definition has the type of earlier uses.
"ext.use"(%x) : (f32) -> ()
// expected-error @below {{'%x' has type i32, but was used before as f32}}
%x = "ext.op"() : () -> i32

// -----

// Forward uses agree on the type.
// expected-error @below {{'%x' has type f32, but is used here as i32}}
"ext.use"(%x, %x) : (f32, i32) -> ()
%x = "ext.op"() : () -> f32

// -----

// A result number is within its group.
%x:2 = "ext.op"() : () -> (i32, i32)
// expected-error @below {{'%x#2' does not exist: the name has 2 results}}
"ext.use"(%x#2) : (i32) -> ()

// -----

// A result number is a number.
// expected-error @below {{expected ',' or ')', found '#a'}}
"ext.use"(%x#a) : (i32) -> ()

// -----

// Names cover all results.
// expected-error @below {{'ext.op' has 2 results, but 1 named}}
%x = "ext.op"() : () -> (i32, i32)

// -----

// An op without results takes no name.
// expected-error @below {{'ext.op' has 0 results, but 1 named}}
%x = "ext.op"() : () -> ()

// -----

// A group is not empty.
// expected-error @below {{a name must stand for at least one result}}
%x:0 = "ext.op"() : () -> ()

// -----

// A name that starts with a digit is all digits.
// expected-error @below {{expected '=', found 'a'}}
%1a = "ext.op"() : () -> i32

// -----

// A name is not empty.
// expected-error @below {{expected a name right after '%'}}
% = "ext.op"() : () -> i32

// -----

// A function's body uses no name from outside.
%x = "ext.op"() : () -> i32
func.func @f() -> i32 {
  // expected-error @below {{'func.return': operand 0 comes from outside the 'func.func' around it, which is isolated}}
  return %x : i32
}
