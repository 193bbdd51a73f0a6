// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// A signless value fits its width.
// expected-error @below {{this integer is out of range for i8}}
"ext.op"() {value = 256 : i8} : () -> ()

// -----

// A negative value fits its width.
// expected-error @below {{this integer is out of range for i8}}
"ext.op"() {value = -129 : i8} : () -> ()

// -----

// A signed value fits its width.
// expected-error @below {{this integer is out of range for si8}}
"ext.op"() {value = 128 : si8} : () -> ()

// -----

// An unsigned value fits its width.
// expected-error @below {{this integer is out of range for ui8}}
"ext.op"() {value = 256 : ui8} : () -> ()

// -----

// An unsigned value is not negative.
// expected-error @below {{this integer is out of range for ui8}}
"ext.op"() {value = -1 : ui8} : () -> ()

// -----

// An untyped value fits in 64 bits.
// expected-error @below {{this integer is out of range for i64}}
"ext.op"() {value = 18446744073709551616} : () -> ()

// -----

// An index fits in 63 bits and a sign.
// expected-error @below {{this integer is out of range for index}}
"ext.op"() {value = 9223372036854775808 : index} : () -> ()

// -----

// An i1 is zero or one.
// expected-error @below {{this integer is out of range for i1}}
"ext.op"() {value = 2 : i1} : () -> ()

// -----

// An i0 is zero.
// expected-error @below {{this integer is out of range for i0}}
"ext.op"() {value = 1 : i0} : () -> ()

// -----

// Zero has no sign.
// expected-error @below {{this integer is out of range for i32}}
"ext.op"() {value = -0 : i32} : () -> ()

// -----

// An integer has an integer type.
// expected-error @below {{an integer cannot have type tensor<i32>}}
"ext.op"() {value = 1 : tensor<i32>} : () -> ()

// -----

// A number follows a minus sign.
// expected-error @below {{expected a number, found 'true'}}
"ext.op"() {value = -true} : () -> ()

// -----

// A boolean takes no type.
// expected-error @below {{expected ',' or '}', found ':'}}
"ext.op"() {value = true : i1} : () -> ()

// -----

// There is no plus sign.
// expected-error @below {{expected an attribute, found '+'}}
"ext.op"() {value = +1} : () -> ()
