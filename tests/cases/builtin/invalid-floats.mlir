// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// A float has a float type.
// expected-error @below {{a float cannot have type i32}}
"ext.op"() {value = 1.5 : i32} : () -> ()

// -----

// A decimal float has a point.
// expected-error @below {{a number of type f32 needs a decimal point}}
"ext.op"() {value = 1 : f32} : () -> ()

// -----

// An exponent follows a point.
// expected-error @below {{expected ',' or '}', found 'e3'}}
"ext.op"() {value = 1e3 : f32} : () -> ()

// -----

// A digit comes before the point.
// expected-error @below {{expected an attribute, found '.5'}}
"ext.op"() {value = .5} : () -> ()

// -----

// A bit pattern has no sign.
// expected-error @below {{a float's bits in hex include its sign, so they take no '-'}}
"ext.op"() {value = -0x3C00 : f16} : () -> ()

// -----

// A bit pattern fits its type.
// expected-error @below {{these are more bits than f16 has}}
"ext.op"() {value = 0x10000 : f16} : () -> ()

// -----

// A bit pattern fits a type narrower than a byte.
// expected-error @below {{these are more bits than f4E2M1FN has}}
"ext.op"() {value = 0x10 : f4E2M1FN} : () -> ()

// -----

// Infinity has no name.
// expected-error @below {{expected an attribute, found 'inf'}}
"ext.op"() {value = inf : f32} : () -> ()
