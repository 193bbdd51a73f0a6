// RUN: isogloss-opt %s --split-input-file --verify-diagnostics

// An op's dialect is registered.
// expected-error @below {{TBD}}
"ext.op"() : () -> ()

// -----

// A type's dialect is registered.
// expected-error @below {{TBD}}
func.func private @f(!ext.thing)

// -----

// An attribute's dialect is registered.
// expected-error @below {{TBD}}
func.func private @f() attributes {a = #ext.thing}
