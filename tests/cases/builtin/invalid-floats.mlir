// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// A float has a float type.
// expected-error @below {{TBD}}
"ext.op"() {value = 1.5 : i32} : () -> ()

// -----

// A decimal float has a point.
// expected-error @below {{TBD}}
"ext.op"() {value = 1 : f32} : () -> ()

// -----

// An exponent follows a point.
// expected-error @below {{TBD}}
"ext.op"() {value = 1e3 : f32} : () -> ()

// -----

// A digit comes before the point.
// expected-error @below {{TBD}}
"ext.op"() {value = .5} : () -> ()

// -----

// A bit pattern has no sign.
// expected-error @below {{TBD}}
"ext.op"() {value = -0x3C00 : f16} : () -> ()

// -----

// A bit pattern fits its type.
// expected-error @below {{TBD}}
"ext.op"() {value = 0x10000 : f16} : () -> ()

// -----

// A bit pattern fits a type narrower than a byte.
// expected-error @below {{TBD}}
"ext.op"() {value = 0x10 : f4E2M1FN} : () -> ()

// -----

// Infinity has no name.
// expected-error @below {{TBD}}
"ext.op"() {value = inf : f32} : () -> ()
