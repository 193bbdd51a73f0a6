// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// Brackets in a body match.
// expected-error @below {{expected ')', found ']'}}
"ext.op"() {value = #ext.name<(]>} : () -> ()

// -----

// Strings in a body are closed.
// expected-error @below {{this string has no closing quote on its line}}
"ext.op"() {type = !ext.name<"open>} : () -> ()

// -----

// A dialect's name is an identifier.
// expected-error @below {{'a-b' cannot be the name of a dialect}}
"ext.op"() {type = !a-b.name} : () -> ()

// -----

// A registered dialect has only its own ops.
// expected-error @below {{the dialect 'arith' has no op 'missing'}}
"arith.missing"() : () -> ()

// -----

// A registered dialect has only its own types.
// expected-error @below {{the dialect 'arith' has no type 'missing'}}
"ext.op"() {type = !arith.missing} : () -> ()

// -----

// An unregistered op has no custom form.
// expected-error @below {{the dialect 'ext' is not registered, so its ops need the generic form: "ext.op"(..)}}
ext.op
