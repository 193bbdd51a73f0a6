// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// Keys differ.
// expected-error @below {{the name "a" is in this dictionary twice}}
"ext.op"() {value = {a = 1, "a" = 2}} : () -> ()

// -----

// A key is not empty.
// expected-error @below {{the name "" cannot be empty}}
"ext.op"() {value = {"" = 1}} : () -> ()

// -----

// A key is a name or a string.
// expected-error @below {{expected a name or a string, found '1'}}
"ext.op"() {value = {1 = 1}} : () -> ()

// -----

// A value follows the equals sign.
// expected-error @below {{expected an attribute, found '}'}}
"ext.op"() {value = {a = }} : () -> ()

// -----

// A dictionary has no trailing comma.
// expected-error @below {{expected a name or a string, found '}'}}
"ext.op"() {value = {a,}} : () -> ()

// -----

// Commas separate an array's elements.
// expected-error @below {{expected ',' or ']', found '2'}}
"ext.op"() {value = [1 2]} : () -> ()

// -----

// An array has no trailing comma.
// expected-error @below {{expected an attribute, found ']'}}
"ext.op"() {value = [1,]} : () -> ()
