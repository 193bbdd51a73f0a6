// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// A used value is defined.
// expected-error @below {{TBD}}
"ext.use"(%missing) : (i32) -> ()

// -----

// A name is defined once.
%x = "ext.op"() : () -> i32
// expected-error @below {{TBD}}
%x = "ext.op"() : () -> i32

// -----

// A region does not hide an outer name.
%x = "ext.op"() : () -> i32
"ext.region"() ({
  // expected-error @below {{TBD}}
  %x = "ext.op"() : () -> i32
}) : () -> ()

// -----

// A name ends with its region.
"ext.region"() ({
  %x = "ext.op"() : () -> i32
}) : () -> ()
// expected-error @below {{TBD}}
"ext.use"(%x) : (i32) -> ()

// -----

// A use has the definition's type.
%x = "ext.op"() : () -> i32
// expected-error @below {{TBD}}
"ext.use"(%x) : (f32) -> ()

// -----

// A definition has the type of earlier uses.
"ext.use"(%x) : (f32) -> ()
// expected-error @below {{TBD}}
%x = "ext.op"() : () -> i32

// -----

// Forward uses agree on the type.
// expected-error @below {{TBD}}
"ext.use"(%x, %x) : (f32, i32) -> ()
%x = "ext.op"() : () -> f32

// -----

// A result number is within its group.
%x:2 = "ext.op"() : () -> (i32, i32)
// expected-error @below {{TBD}}
"ext.use"(%x#2) : (i32) -> ()

// -----

// A result number is a number.
// expected-error @below {{TBD}}
"ext.use"(%x#a) : (i32) -> ()

// -----

// Names cover all results.
// expected-error @below {{TBD}}
%x = "ext.op"() : () -> (i32, i32)

// -----

// An op without results takes no name.
// expected-error @below {{TBD}}
%x = "ext.op"() : () -> ()

// -----

// A group is not empty.
// expected-error @below {{TBD}}
%x:0 = "ext.op"() : () -> ()

// -----

// A name that starts with a digit is all digits.
// expected-error @below {{TBD}}
%1a = "ext.op"() : () -> i32

// -----

// A name is not empty.
// expected-error @below {{TBD}}
% = "ext.op"() : () -> i32

// -----

// A function's body uses no name from outside.
%x = "ext.op"() : () -> i32
func.func @f() -> i32 {
  // expected-error @below {{TBD}}
  return %x : i32
}
