// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// The identifier is a number.
// expected-error @below {{expected a number, found 'a'}}
"ext.op"() {value = distinct[a]<1>} : () -> ()

// -----

// The identifier fits in 64 bits.
// expected-error @below {{this integer is out of range}}
"ext.op"() {value = distinct[18446744073709551616]<1>} : () -> ()

// -----

// There is a payload.
// expected-error @below {{expected '<', found '}'}}
"ext.op"() {value = distinct[0]} : () -> ()

// -----

// One identifier has one payload.
// expected-error @below {{distinct[0] held 1 : i64 before, so it cannot hold 2 : i64}}
"ext.op"() {value = [distinct[0]<1>, distinct[0]<2>]} : () -> ()
