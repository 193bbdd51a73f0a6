// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// An attribute alias is defined before its use.
// expected-error @below {{TBD}}
"ext.op"() {value = #late} : () -> ()
#late = 1

// -----

// A type alias is defined.
// expected-error @below {{TBD}}
"ext.op"() {type = !missing} : () -> ()

// -----

// An attribute alias is defined once.
#a = 1
// expected-error @below {{TBD}}
#a = 1

// -----

// A type alias is defined once.
!a = i32
// expected-error @below {{TBD}}
!a = i32

// -----

// An attribute alias has no dot.
// expected-error @below {{TBD}}
#a.b = 1

// -----

// A type alias has no dot.
// expected-error @below {{TBD}}
!a.b = i32

// -----

// An alias does not use itself.
// expected-error @below {{TBD}}
#a = [#a]

// -----

// An equals sign follows the name.
// expected-error @below {{TBD}}
#a 1

// -----

// A type alias names a type.
// expected-error @below {{TBD}}
!a = 1

// -----

// Aliases are defined at the top level.
// expected-error @below {{TBD}}
module { #a = 1 }
