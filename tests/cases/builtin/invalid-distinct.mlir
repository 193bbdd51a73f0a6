// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// The identifier is a number.
// expected-error @below {{TBD}}
"ext.op"() {value = distinct[a]<1>} : () -> ()

// -----

// The identifier fits in 64 bits.
// expected-error @below {{TBD}}
"ext.op"() {value = distinct[18446744073709551616]<1>} : () -> ()

// -----

// There is a payload.
// expected-error @below {{TBD}}
"ext.op"() {value = distinct[0]} : () -> ()

// -----

// One identifier has one payload.
// expected-error @below {{TBD}}
"ext.op"() {value = [distinct[0]<1>, distinct[0]<2>]} : () -> ()
