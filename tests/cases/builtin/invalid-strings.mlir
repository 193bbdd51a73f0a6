// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// A string ends on its line.
// expected-error @below {{TBD}}
"ext.op"() {value = "open} : () -> ()

// -----

// Escapes come from a fixed list.
// expected-error @below {{TBD}}
"ext.op"() {value = "\r"} : () -> ()

// -----

// A hex escape has two digits.
// expected-error @below {{TBD}}
"ext.op"() {value = "\4"} : () -> ()

// -----

// Quotes are double.
// expected-error @below {{TBD}}
"ext.op"() {value = 'a'} : () -> ()
