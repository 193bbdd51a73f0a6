// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// A function's name starts with an at sign.
// expected-error @below {{TBD}}
func.func private f()

// -----

// A declaration is not public.
// expected-error @below {{TBD}}
func.func @f()

// -----

// A written body is not empty.
// expected-error @below {{TBD}}
func.func @f() {}

// -----

// Arguments after a named one are named.
// expected-error @below {{TBD}}
func.func private @f(%x: i32, f32)

// -----

// Arguments after an unnamed one are unnamed.
// expected-error @below {{TBD}}
func.func private @f(i32, %y: f32)

// -----

// Arguments have different names.
// expected-error @below {{TBD}}
func.func @f(%x: i32, %x: i32) {
  return
}

// -----

// With named arguments, the entry block has no label.
func.func @f(%x: i32) {
// expected-error @below {{TBD}}
^entry:
  return
}

// -----

// A function is not variadic.
// expected-error @below {{TBD}}
func.func private @f(i32, ...)

// -----

// The entry block has an argument for each input.
// expected-error @below {{TBD}}
func.func @f(i32) {
  return
}

// -----

// The entry block's arguments have the input types.
// expected-error @below {{TBD}}
func.func @f(i32) {
^entry(%x: f32):
  return
}

// -----

// The name is not repeated in the dictionary.
// expected-error @below {{TBD}}
func.func private @f() attributes {sym_name = "g"}

// -----

// The type is not repeated in the dictionary.
// expected-error @below {{TBD}}
func.func private @f() attributes {function_type = () -> ()}

// -----

// The visibility is not given in the dictionary.
// expected-error @below {{TBD}}
func.func @f() attributes {sym_visibility = "private"}

// -----

// Argument attributes have a dialect prefix.
// expected-error @below {{TBD}}
func.func private @f(i32 {plain})

// -----

// Result attributes have a dialect prefix.
// expected-error @below {{TBD}}
func.func private @f() -> (i32 {plain})

// -----

// A function has a name.
// expected-error @below {{TBD}}
"func.func"() <{function_type = (i32) -> i32, sym_visibility = "private"}> ({}) : () -> ()

// -----

// A function has a type.
// expected-error @below {{TBD}}
"func.func"() <{sym_name = "f", sym_visibility = "private"}> ({}) : () -> ()

// -----

// A function's type is a function type.
// expected-error @below {{TBD}}
"func.func"() <{sym_name = "f", function_type = i32, sym_visibility = "private"}> ({}) : () -> ()

// -----

// A function's name is a string.
// expected-error @below {{TBD}}
"func.func"() <{sym_name = @f, function_type = (i32) -> i32, sym_visibility = "private"}> ({}) : () -> ()

// -----

// Visibility is public, private or nested.
// expected-error @below {{TBD}}
"func.func"() <{sym_name = "f", function_type = (i32) -> i32, sym_visibility = "hidden"}> ({}) : () -> ()

// -----

// There is one dictionary for each argument.
// expected-error @below {{TBD}}
"func.func"() <{sym_name = "f", function_type = (i32) -> i32, sym_visibility = "private", arg_attrs = [{}, {}]}> ({}) : () -> ()

// -----

// There is one dictionary for each result.
// expected-error @below {{TBD}}
"func.func"() <{sym_name = "f", function_type = (i32) -> i32, sym_visibility = "private", res_attrs = []}> ({}) : () -> ()

// -----

// Argument attributes are dictionaries.
// expected-error @below {{TBD}}
"func.func"() <{sym_name = "f", function_type = (i32) -> i32, sym_visibility = "private", arg_attrs = [1]}> ({}) : () -> ()

// -----

// A function has one region.
// expected-error @below {{TBD}}
"func.func"() <{sym_name = "f", function_type = () -> (), sym_visibility = "private"}> : () -> ()

// -----

// A function uses no value from outside.
%0 = arith.constant 1 : i32
"func.func"() <{sym_name = "f", function_type = () -> i32}> ({
  // expected-error @below {{TBD}}
  "func.return"(%0) : (i32) -> ()
}) : () -> ()

// -----

// A function's parent is a symbol table.
func.func @f() {
  // expected-error @below {{TBD}}
  func.func private @g()
  return
}

// -----

// A body ends with a terminator.
func.func @f() {
  // expected-error @below {{TBD}}
  %0 = arith.constant 1 : i32
}

// -----

// return has a value for each result.
func.func @f() -> i32 {
  // expected-error @below {{TBD}}
  return
}

// -----

// Returned values have the result types.
func.func @f(%x: f32) -> i32 {
  // expected-error @below {{TBD}}
  return %x : f32
}

// -----

// return lists a type for each value.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  return %i32, %i32 : i32
}

// -----

// return is directly in a function.
func.func @f() {
  scf.execute_region {
    // expected-error @below {{TBD}}
    func.return
  }
  return
}

// -----

// return ends its block.
func.func @f() {
  // expected-error @below {{TBD}}
  return
  return
}

// -----

// The callee exists.
func.func @f() {
  // expected-error @below {{TBD}}
  call @missing() : () -> ()
  return
}

// -----

// The callee is a function.
module @m {}
// expected-error @below {{TBD}}
func.call @m() : () -> ()

// -----

// An unregistered op with one region hides outer symbols.
func.func @f() {
  "ext.region"() ({
    // expected-error @below {{TBD}}
    func.call @f() : () -> ()
  }) : () -> ()
  return
}

// -----

// The callee is in the nearest table.
func.func private @f()
module {
  // expected-error @below {{TBD}}
  func.call @f() : () -> ()
}

// -----

// The callee's name is not nested.
func.func @f() {
  // expected-error @below {{TBD}}
  call @m::@f() : () -> ()
  return
}

// -----

// A call names a callee.
func.func @f() {
  // expected-error @below {{TBD}}
  "func.call"() : () -> ()
  return
}

// -----

// A call has an operand for each input.
func.func @f(%x: i32) {
  // expected-error @below {{TBD}}
  call @f() : () -> ()
  return
}

// -----

// A call's operands have the input types.
func.func private @g(i32)
func.func @f(%x: f32) {
  // expected-error @below {{TBD}}
  call @g(%x) : (f32) -> ()
  return
}

// -----

// A call has the callee's number of results.
func.func @f() {
  // expected-error @below {{TBD}}
  %0 = call @f() : () -> i32
  return
}

// -----

// A call's results have the callee's types.
func.func private @g() -> i32
// expected-error @below {{TBD}}
%0 = func.call @g() : () -> f32

// -----

// A call's argument attributes are dictionaries.
func.func @f() {
  // expected-error @below {{TBD}}
  call @f() {arg_attrs = [1]} : () -> ()
  return
}

// -----

// The prefix is needed in regions of other ops.
func.func @f() {
  scf.execute_region {
    // expected-error @below {{TBD}}
    call @f() : () -> ()
    scf.yield
  }
  return
}

// -----

// An indirect callee is a function.
func.func @f(%i32: i32) {
  // expected-error @below {{TBD}}
  "func.call_indirect"(%i32) : (i32) -> ()
  return
}

// -----

// An indirect call has a callee.
func.func @f() {
  // expected-error @below {{TBD}}
  "func.call_indirect"() : () -> ()
  return
}

// -----

// An indirect call's operands have the input types.
func.func @f(%callee: (i32) -> f32, %i64: i64) {
  // expected-error @below {{TBD}}
  %0 = "func.call_indirect"(%callee, %i64) : ((i32) -> f32, i64) -> f32
  return
}

// -----

// An indirect call's results have the callee's types.
func.func @f(%callee: (i32) -> f32, %i32: i32) {
  // expected-error @below {{TBD}}
  %0 = "func.call_indirect"(%callee, %i32) : ((i32) -> f32, i32) -> f64
  return
}

// -----

// An indirect call has an operand for each input.
func.func @f(%callee: (i32) -> f32) {
  // expected-error @below {{TBD}}
  %0 = call_indirect %callee() : (i32) -> f32
  return
}

// -----

// A constant names a function that exists.
func.func @f() {
  // expected-error @below {{TBD}}
  %0 = constant @missing : () -> ()
  return
}

// -----

// A constant has its function's type.
func.func @f() {
  // expected-error @below {{TBD}}
  %0 = constant @f : (i32) -> ()
  return
}
