// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// Elements are integers or floats.
// expected-error @below {{an array holds i1, or integers or floats of whole bytes, not complex<f32>}}
"ext.op"() {value = array<complex<f32>>} : () -> ()

// -----

// Elements fill whole bytes.
// expected-error @below {{an array holds i1, or integers or floats of whole bytes, not i4}}
"ext.op"() {value = array<i4: 1>} : () -> ()

// -----

// A colon follows the type.
// expected-error @below {{expected '>', found '1'}}
"ext.op"() {value = array<i32 1>} : () -> ()

// -----

// Elements follow the colon.
// expected-error @below {{expected a number, found '>'}}
"ext.op"() {value = array<i32:>} : () -> ()

// -----

// Elements fit their width.
// expected-error @below {{this integer is out of range for i8}}
"ext.op"() {value = array<i8: 256>} : () -> ()

// -----

// Integer elements are not floats.
// expected-error @below {{a float cannot have type i32}}
"ext.op"() {value = array<i32: 1.0>} : () -> ()

// -----

// Float elements are not decimal integers.
// expected-error @below {{a number of type f32 needs a decimal point}}
"ext.op"() {value = array<f32: 1>} : () -> ()

// -----

// Booleans are for i1.
// expected-error @below {{expected a number, found 'true'}}
"ext.op"() {value = array<i8: true>} : () -> ()

// -----

// An i1 is written as a boolean.
// expected-error @below {{expected 'true' or 'false', found '1'}}
"ext.op"() {value = array<i1: 1>} : () -> ()
