// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// Keys differ.
// expected-error @below {{TBD}}
"ext.op"() {value = {a = 1, "a" = 2}} : () -> ()

// -----

// A key is not empty.
// expected-error @below {{TBD}}
"ext.op"() {value = {"" = 1}} : () -> ()

// -----

// A key is a name or a string.
// expected-error @below {{TBD}}
"ext.op"() {value = {1 = 1}} : () -> ()

// -----

// A value follows the equals sign.
// expected-error @below {{TBD}}
"ext.op"() {value = {a = }} : () -> ()

// -----

// A dictionary has no trailing comma.
// expected-error @below {{TBD}}
"ext.op"() {value = {a,}} : () -> ()

// -----

// Commas separate an array's elements.
// expected-error @below {{TBD}}
"ext.op"() {value = [1 2]} : () -> ()

// -----

// An array has no trailing comma.
// expected-error @below {{TBD}}
"ext.op"() {value = [1,]} : () -> ()
