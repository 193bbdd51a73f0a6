// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --sparse-to-loops --verify-diagnostics

// Two results.
#SV = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
func.func @f(%a: tensor<8xf64, #SV>, %o: tensor<8xf64>) -> (tensor<8xf64>) {
  // expected-error @below {{'linalg.generic': a sparse kernel must have one result, not 2}}
  %r:2 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<8xf64, #SV>) outs(%o, %o : tensor<8xf64>, tensor<8xf64>) {
  ^bb0(%e0: f64, %e1: f64, %e2: f64):
    linalg.yield %e0, %e0 : f64, f64
  } -> (tensor<8xf64>, tensor<8xf64>)
  return %r#0 : tensor<8xf64>
}

// -----

// Effects in the body.
#SV = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
func.func @f(%a: tensor<8xf64, #SV>, %o: tensor<8xf64>) -> (tensor<8xf64>) {
  // expected-error @below {{'linalg.generic': its body has a 't.log', whose effects would be lost where nothing is stored}}
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<8xf64, #SV>) outs(%o : tensor<8xf64>) {
  ^bb0(%e0: f64, %e1: f64):
    "t.log"(%e0) : (f64) -> ()
    linalg.yield %e0 : f64
  } -> (tensor<8xf64>)
  return %r : tensor<8xf64>
}

// -----

// A sparse result whose subscripts are not loops.
#SV = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<8xf64, #SV>, %o: tensor<8x8xf64, #CSR>) -> (tensor<8x8xf64, #CSR>) {
  // expected-error @below {{'linalg.generic': each subscript of a sparse result must be a loop of its own}}
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]}
      ins(%a : tensor<8xf64, #SV>) outs(%o : tensor<8x8xf64, #CSR>) {
  ^bb0(%e0: f64, %e1: f64):
    linalg.yield %e0 : f64
  } -> (tensor<8x8xf64, #CSR>)
  return %r : tensor<8x8xf64, #CSR>
}

// -----

// Structured levels.
#NM = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j floordiv 4 : dense, j mod 4 : structured[2, 4])}>
// expected-error @below {{'func.func': structured levels cannot be compiled}}
func.func @f(%a: tensor<4x8xf64, #NM>) -> () {
  return
}

// -----

// Insertion.
#SV = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
func.func @f(%a: tensor<8xf64, #SV>, %x: f64, %i: index) -> (tensor<8xf64, #SV>) {
  // expected-error @below {{'tensor.insert': a sparse tensor cannot be changed a piece at a time: make it with a linalg op, or convert it}}
  %0 = tensor.insert %x into %a[%i] : tensor<8xf64, #SV>
  return %0 : tensor<8xf64, #SV>
}

// -----

// Padding that is not zero.
#SV = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
func.func @f(%a: tensor<8xf64, #SV>, %x: f64) -> (tensor<9xf64, #SV>) {
  // expected-error @below {{'tensor.pad': a sparse tensor can only be padded with zeros}}
  %0 = tensor.pad %a low[0] high[1] {
  ^bb0(%i: index):
    tensor.yield %x : f64
  } : tensor<8xf64, #SV> to tensor<9xf64, #SV>
  return %0 : tensor<9xf64, #SV>
}

// -----

// A file that has no number.
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%p: !x.path) -> (tensor<4x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.new': its operand must be the number of a file, or come from a call of '@getTensorFilename'}}
  %0 = sparse_tensor.new %p : !x.path to tensor<4x6xf64, #CSR>
  return %0 : tensor<4x6xf64, #CSR>
}

// -----

// A level without positions.
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) -> (memref<?xindex>) {
  // expected-error @below {{'sparse_tensor.positions': that level has no such buffer}}
  %0 = sparse_tensor.positions %a {level = 0 : index} : tensor<4x6xf64, #CSR> to memref<?xindex>
  return %0 : memref<?xindex>
}

// -----

// An op that is not known.
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) -> () {
  // expected-error @below {{'t.use': 'sparse-to-loops' cannot compile this op}}
  "t.use"(%a) : (tensor<4x6xf64, #CSR>) -> ()
  "t.other"() : () -> ()
  return
}

// -----

// A sparse type inside another.
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
// expected-error @below {{'func.func': a sparse type cannot be compiled where it has one}}
func.func @f(%a: tensor<4x6xf64, #CSR>, %t: tuple<tensor<4x6xf64, #CSR>>) -> () {
  return
}

// -----

// A semiring op outside a kernel.
func.func @f(%x: f64) -> (f64) {
  // expected-error @below {{'sparse_tensor.unary': it can only be compiled directly in the body of a linalg op}}
  %0 = sparse_tensor.unary %x : f64 to f64 present = {} absent = {}
  return %0 : f64
}
