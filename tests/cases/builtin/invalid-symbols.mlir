// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// A table's symbols differ.
func.func private @f()
// expected-error @below {{'func.func': the symbol @f is defined twice}}
func.func private @f(i32)

// -----

// Modules and functions share one table.
module @a {}
// expected-error @below {{'func.func': the symbol @a is defined twice}}
func.func private @a()

// -----

// Unregistered ops with a name are symbols too.
"ext.op"() {sym_name = "a"} : () -> ()
// expected-error @below {{'ext.op': the symbol @a is defined twice}}
"ext.op"() {sym_name = "a"} : () -> ()

// -----

// A bare name starts with a letter or underscore.
// expected-error @below {{expected a symbol name such as '@main', found '@1'}}
"ext.op"() {value = @1} : () -> ()

// -----

// Each part of a reference has an at sign.
// expected-error @below {{expected a symbol name such as '@main', found 'b'}}
"ext.op"() {value = @a::b} : () -> ()
