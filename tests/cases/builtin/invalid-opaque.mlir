// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// Brackets in a body match.
// expected-error @below {{TBD}}
"ext.op"() {value = #ext.name<(]>} : () -> ()

// -----

// Strings in a body are closed.
// expected-error @below {{TBD}}
"ext.op"() {type = !ext.name<"open>} : () -> ()

// -----

// A dialect's name is an identifier.
// expected-error @below {{TBD}}
"ext.op"() {type = !a-b.name} : () -> ()

// -----

// A registered dialect has only its own ops.
// expected-error @below {{TBD}}
"arith.missing"() : () -> ()

// -----

// A registered dialect has only its own types.
// expected-error @below {{TBD}}
"ext.op"() {type = !arith.missing} : () -> ()

// -----

// An unregistered op has no custom form.
// expected-error @below {{TBD}}
ext.op
