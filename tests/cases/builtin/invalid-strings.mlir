// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// A string ends on its line.
// expected-error @below {{this string has no closing quote on its line}}
"ext.op"() {value = "open} : () -> ()

// -----

// Escapes come from a fixed list.
// expected-error @below {{a string's escapes are \", \\, \n, \t and two hex digits}}
"ext.op"() {value = "\r"} : () -> ()

// -----

// A hex escape has two digits.
// expected-error @below {{a string's escapes are \", \\, \n, \t and two hex digits}}
"ext.op"() {value = "\4"} : () -> ()

// -----

// Quotes are double.
// expected-error @below {{expected an attribute, found '\''}}
"ext.op"() {value = 'a'} : () -> ()
