// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// An attribute alias is defined before its use.
// expected-error @below {{the alias '#late' is not defined}}
"ext.op"() {value = #late} : () -> ()
#late = 1

// -----

// A type alias is defined.
// expected-error @below {{the alias '!missing' is not defined}}
"ext.op"() {type = !missing} : () -> ()

// -----

// An attribute alias is defined once.
#a = 1
// expected-error @below {{the alias '#a' is defined twice}}
#a = 1

// -----

// A type alias is defined once.
!a = i32
// expected-error @below {{the alias '!a' is defined twice}}
!a = i32

// -----

// An attribute alias has no dot.
// expected-error @below {{'#a.b' cannot be an alias: a dot marks a dialect's name}}
#a.b = 1

// -----

// A type alias has no dot.
// expected-error @below {{'!a.b' cannot be an alias: a dot marks a dialect's name}}
!a.b = i32

// -----

// An alias does not use itself.
// expected-error @below {{the alias '#a' is not defined}}
#a = [#a]

// -----

// An equals sign follows the name.
// expected-error @below {{expected '=', found '1'}}
#a 1

// -----

// A type alias names a type.
// expected-error @below {{expected a type, found '1'}}
!a = 1

// -----

// Aliases are defined at the top level.
// expected-error @below {{expected an op, found '#a'}}
module { #a = 1 }
