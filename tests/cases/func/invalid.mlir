// RUN: isogloss-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// A function's name starts with an at sign.
// expected-error @below {{expected a symbol name such as '@main', found 'f'}}
func.func private f()

// -----

// A declaration is not public.
// expected-error @below {{'func.func': a declaration cannot be public}}
func.func @f()

// -----

// A written body is not empty.
// expected-error @below {{a function's body cannot be empty; a declaration has no braces}}
func.func @f() {}

// -----

// Arguments after a named one are named.
// expected-error @below {{either all arguments have names, or none}}
func.func private @f(%x: i32, f32)

// -----

// Arguments after an unnamed one are unnamed.
// expected-error @below {{either all arguments have names, or none}}
func.func private @f(i32, %y: f32)

// -----

// Arguments have different names.
// expected-error @below {{'%x' is defined twice}}
func.func @f(%x: i32, %x: i32) {
  return
}

// -----

// With named arguments, the entry block has no label.
func.func @f(%x: i32) {
// expected-error @below {{the op has named this block's arguments, so it cannot have a label}}
^entry:
  return
}

// -----

// A function is not variadic.
// expected-error @below {{expected a type, found '...'}}
func.func private @f(i32, ...)

// -----

// The entry block has an argument for each input.
// expected-error @below {{'func.func': its signature takes (i32), but its body takes ()}}
func.func @f(i32) {
  return
}

// -----

// The entry block's arguments have the input types.
// expected-error @below {{'func.func': its signature takes (i32), but its body takes (f32)}}
func.func @f(i32) {
^entry(%x: f32):
  return
}

// -----

// The name is not repeated in the dictionary.
// expected-error @below {{"sym_name" is part of the syntax, and cannot be listed here}}
func.func private @f() attributes {sym_name = "g"}

// -----

// The type is not repeated in the dictionary.
// expected-error @below {{"function_type" is part of the syntax, and cannot be listed here}}
func.func private @f() attributes {function_type = () -> ()}

// -----

// The visibility is not given in the dictionary.
// expected-error @below {{"sym_visibility" is part of the syntax, and cannot be listed here}}
func.func @f() attributes {sym_visibility = "private"}

// -----

// Argument attributes have a dialect prefix.
// expected-error @below {{'func.func': the attribute "plain" of argument 0 needs a dialect prefix}}
func.func private @f(i32 {plain})

// -----

// Result attributes have a dialect prefix.
// expected-error @below {{'func.func': the attribute "plain" of result 0 needs a dialect prefix}}
func.func private @f() -> (i32 {plain})

// -----

// A function has a name.
// expected-error @below {{'func.func': it needs the attribute 'sym_name'}}
"func.func"() <{function_type = (i32) -> i32, sym_visibility = "private"}> ({}) : () -> ()

// -----

// A function has a type.
// expected-error @below {{'func.func': it needs the attribute 'function_type'}}
"func.func"() <{sym_name = "f", sym_visibility = "private"}> ({}) : () -> ()

// -----

// A function's type is a function type.
// expected-error @below {{'func.func': attribute 'function_type' must be a type that is a function type, but is i32}}
"func.func"() <{sym_name = "f", function_type = i32, sym_visibility = "private"}> ({}) : () -> ()

// -----

// A function's name is a string.
// expected-error @below {{'func.func': attribute 'sym_name' must be a string, but is @f}}
"func.func"() <{sym_name = @f, function_type = (i32) -> i32, sym_visibility = "private"}> ({}) : () -> ()

// -----

// Visibility is public, private or nested.
// expected-error @below {{'func.func': its visibility must be "public", "private" or "nested", not "hidden"}}
"func.func"() <{sym_name = "f", function_type = (i32) -> i32, sym_visibility = "hidden"}> ({}) : () -> ()

// -----

// There is one dictionary for each argument.
// expected-error @below {{'func.func': 'arg_attrs' must hold one dictionary for each of its 1 argument}}
"func.func"() <{sym_name = "f", function_type = (i32) -> i32, sym_visibility = "private", arg_attrs = [{}, {}]}> ({}) : () -> ()

// -----

// There is one dictionary for each result.
// expected-error @below {{'func.func': 'res_attrs' must hold one dictionary for each of its 1 result}}
"func.func"() <{sym_name = "f", function_type = (i32) -> i32, sym_visibility = "private", res_attrs = []}> ({}) : () -> ()

// -----

// Argument attributes are dictionaries.
// expected-error @below {{'func.func': attribute 'arg_attrs' must be an array whose every element is a dictionary attribute, but is [1]}}
"func.func"() <{sym_name = "f", function_type = (i32) -> i32, sym_visibility = "private", arg_attrs = [1]}> ({}) : () -> ()

// -----

// A function has one region.
// expected-error @below {{'func.func': it needs 1 region, but has 0}}
"func.func"() <{sym_name = "f", function_type = () -> (), sym_visibility = "private"}> : () -> ()

// -----

// A function uses no value from outside.
%0 = arith.constant 1 : i32
"func.func"() <{sym_name = "f", function_type = () -> i32}> ({
  // expected-error @below {{'func.return': operand 0 comes from outside the 'func.func' around it, which is isolated}}
  "func.return"(%0) : (i32) -> ()
}) : () -> ()

// -----

// A function's parent is a symbol table.
func.func @f() {
  // expected-error @below {{'func.func': as a symbol, it must be directly inside a symbol table, such as a module}}
  func.func private @g()
  return
}

// -----

// A body ends with a terminator.
func.func @f() {
  // expected-error @below {{'arith.constant': it ends its block, but is not a terminator}}
  %0 = arith.constant 1 : i32
}

// -----

// return has a value for each result.
func.func @f() -> i32 {
  // expected-error @below {{'func.return': it returns (), but its function returns (i32)}}
  return
}

// -----

// Returned values have the result types.
func.func @f(%x: f32) -> i32 {
  // expected-error @below {{'func.return': it returns (f32), but its function returns (i32)}}
  return %x : f32
}

// -----

// return lists a type for each value.
func.func @f(%i32: i32) {
  // expected-error @below {{'func.return': it has 2 operands, but 1 type for them}}
  return %i32, %i32 : i32
}

// -----

// return is directly in a function.
func.func @f() {
  scf.execute_region {
    // expected-error @below {{'func.return': it must be directly inside 'func.func'}}
    func.return
  }
  return
}

// -----

// return ends its block.
func.func @f() {
  // expected-error @below {{'func.return': it must be the last op of its block}}
  return
  return
}

// -----

// The callee exists.
func.func @f() {
  // expected-error @below {{'func.call': there is no 'func.func' named @missing}}
  call @missing() : () -> ()
  return
}

// -----

// The callee is a function.
module @m {}
// expected-error @below {{'func.call': there is no 'func.func' named @m}}
func.call @m() : () -> ()

// -----

// An unregistered op with one region hides outer symbols.
func.func @f() {
  "ext.region"() ({
    // expected-error @below {{'func.call': there is no 'func.func' named @f}}
    func.call @f() : () -> ()
  }) : () -> ()
  return
}

// -----

// The callee is in the nearest table.
func.func private @f()
module {
  // expected-error @below {{'func.call': there is no 'func.func' named @f}}
  func.call @f() : () -> ()
}

// -----

// The callee's name is not nested.
func.func @f() {
  // expected-error @below {{'func.call': attribute 'callee' must be a symbol reference of one name, but is @m::@f}}
  call @m::@f() : () -> ()
  return
}

// -----

// A call names a callee.
func.func @f() {
  // expected-error @below {{'func.call': it needs the attribute 'callee'}}
  "func.call"() : () -> ()
  return
}

// -----

// A call has an operand for each input.
func.func @f(%x: i32) {
  // expected-error @below {{'func.call': it passes (), but the function takes (i32)}}
  call @f() : () -> ()
  return
}

// -----

// A call's operands have the input types.
func.func private @g(i32)
func.func @f(%x: f32) {
  // expected-error @below {{'func.call': it passes (f32), but the function takes (i32)}}
  call @g(%x) : (f32) -> ()
  return
}

// -----

// A call has the callee's number of results.
func.func @f() {
  // expected-error @below {{'func.call': it gives (i32), but the function returns ()}}
  %0 = call @f() : () -> i32
  return
}

// -----

// A call's results have the callee's types.
func.func private @g() -> i32
// expected-error @below {{'func.call': it gives (f32), but the function returns (i32)}}
%0 = func.call @g() : () -> f32

// -----

// A call's argument attributes are dictionaries.
func.func @f() {
  // expected-error @below {{'func.call': attribute 'arg_attrs' must be an array whose every element is a dictionary attribute, but is [1]}}
  call @f() {arg_attrs = [1]} : () -> ()
  return
}

// -----

// The prefix is needed in regions of other ops.
func.func @f() {
  scf.execute_region {
    // expected-error @below {{there is no op 'call' here}}
    call @f() : () -> ()
    scf.yield
  }
  return
}

// -----

// An indirect callee is a function.
func.func @f(%i32: i32) {
  // expected-error @below {{'func.call_indirect': operand 'callee' must be a function type, but is i32}}
  "func.call_indirect"(%i32) : (i32) -> ()
  return
}

// -----

// An indirect call has a callee.
func.func @f() {
  // expected-error @below {{'func.call_indirect': it needs at least 1 operand, but has 0}}
  "func.call_indirect"() : () -> ()
  return
}

// -----

// An indirect call's operands have the input types.
func.func @f(%callee: (i32) -> f32, %i64: i64) {
  // expected-error @below {{'func.call_indirect': given 'callee', 'arguments' must be (i32), but is (i64)}}
  %0 = "func.call_indirect"(%callee, %i64) : ((i32) -> f32, i64) -> f32
  return
}

// -----

// An indirect call's results have the callee's types.
func.func @f(%callee: (i32) -> f32, %i32: i32) {
  // expected-error @below {{'func.call_indirect': given 'callee', 'results' must be (f32), but is (f64)}}
  %0 = "func.call_indirect"(%callee, %i32) : ((i32) -> f32, i32) -> f64
  return
}

// -----

// An indirect call has an operand for each input.
func.func @f(%callee: (i32) -> f32) {
  // expected-error @below {{'func.call_indirect': it has 0 operands, but 1 type for them}}
  %0 = call_indirect %callee() : (i32) -> f32
  return
}

// -----

// A constant names a function that exists.
func.func @f() {
  // expected-error @below {{'func.constant': there is no 'func.func' named @missing}}
  %0 = constant @missing : () -> ()
  return
}

// -----

// A constant has its function's type.
func.func @f() {
  // expected-error @below {{'func.constant': its type is (i32) -> (), but that of the function is () -> ()}}
  %0 = constant @f : (i32) -> ()
  return
}
