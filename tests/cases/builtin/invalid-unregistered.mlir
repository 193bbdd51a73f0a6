// RUN: isogloss-opt %s --split-input-file --verify-diagnostics

// An op's dialect is registered.
// expected-error @below {{the dialect 'ext' is not registered}}
"ext.op"() : () -> ()

// -----

// A type's dialect is registered.
// expected-error @below {{the dialect 'ext' is not registered}}
func.func private @f(!ext.thing)

// -----

// An attribute's dialect is registered.
// expected-error @below {{the dialect 'ext' is not registered}}
func.func private @f() attributes {a = #ext.thing}
