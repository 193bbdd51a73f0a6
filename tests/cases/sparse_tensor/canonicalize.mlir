// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --canonicalize | FileCheck %s

// Changes of format that change nothing.
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
#BSR = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 3 : compressed, i mod 2 : dense, j mod 3 : dense)}>
#DSDD = #sparse_tensor.encoding<{map = (i, j, k, l) -> (i : dense, j : compressed, k : dense, l : dense)}>
func.func @f(%a: tensor<4x6xf64, #COO>, %b: tensor<4x6xf64, #BSR>) -> (tensor<4x6xf64, #COO>, tensor<4x6xf64, #BSR>) {
  %0 = sparse_tensor.convert %a : tensor<4x6xf64, #COO> to tensor<4x6xf64, #COO>
  %1 = sparse_tensor.reorder_coo heap_sort %0 : tensor<4x6xf64, #COO> to tensor<4x6xf64, #COO>
  %2 = sparse_tensor.reinterpret_map %b : tensor<4x6xf64, #BSR> to tensor<2x2x2x3xf64, #DSDD>
  %3 = sparse_tensor.reinterpret_map %2 : tensor<2x2x2x3xf64, #DSDD> to tensor<4x6xf64, #BSR>
  return %1, %3 : tensor<4x6xf64, #COO>, tensor<4x6xf64, #BSR>
}
// CHECK: return %arg0, %arg1 : tensor<4x6xf64, #sparse>, tensor<4x6xf64, #sparse1>
// CHECK: }

// -----

// The sizes of levels, where the type states them.
#BSR = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 3 : compressed, i mod 2 : dense, j mod 3 : dense)}>
func.func @f(%b: tensor<?x6xf64, #BSR>) -> (index, index, index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %0 = sparse_tensor.lvl %b, %c0 : tensor<?x6xf64, #BSR>
  %1 = sparse_tensor.lvl %b, %c1 : tensor<?x6xf64, #BSR>
  %2 = sparse_tensor.lvl %b, %c2 : tensor<?x6xf64, #BSR>
  return %0, %1, %2 : index, index, index
}
// CHECK: %c2 = arith.constant 2 : index
// CHECK: %c0 = arith.constant 0 : index
// CHECK: %0 = sparse_tensor.lvl %arg0, %c0 : tensor<?x6xf64, #sparse>
// CHECK: return %0, %c2, %c2 : index, index, index
// CHECK: }

// -----

// Translations that permute, or undo each other.
#CSC = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
#BSR = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 3 : compressed, i mod 2 : dense, j mod 3 : dense)}>
func.func @f(%i: index, %j: index) -> (index, index, index, index) {
  %0:2 = sparse_tensor.crd_translate dim_to_lvl [%i, %j] as #CSC : index, index
  %1:4 = sparse_tensor.crd_translate dim_to_lvl [%i, %j] as #BSR : index, index, index, index
  %2:2 = sparse_tensor.crd_translate lvl_to_dim [%1#0, %1#1, %1#2, %1#3] as #BSR : index, index
  return %0#0, %0#1, %2#0, %2#1 : index, index, index, index
}
// CHECK: return %arg1, %arg0, %arg0, %arg1 : index, index, index, index
// CHECK: }

// -----

// A number that was set, past another.
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#CSR>, %i: index, %j: index) -> (index) {
  %0 = sparse_tensor.storage_specifier.set %s lvl_sz at 0 with %i : !sparse_tensor.storage_specifier<#CSR>
  %1 = sparse_tensor.storage_specifier.set %0 lvl_sz at 1 with %j : !sparse_tensor.storage_specifier<#CSR>
  %2 = sparse_tensor.storage_specifier.get %1 lvl_sz at 0 : !sparse_tensor.storage_specifier<#CSR>
  return %2 : index
}
// CHECK: return %arg1 : index
// CHECK: }

// -----

// A coordinate that the body does not use.
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.iter_space<#COO, lvls = 0 to 2>) -> () {
  sparse_tensor.iterate %it in %s at(%i, %j) : !sparse_tensor.iter_space<#COO, lvls = 0 to 2> {
    "t.use"(%j) : (index) -> ()
  }
  return
}
// CHECK: sparse_tensor.iterate %arg2 in %arg0 at(_, %arg1) : !sparse_tensor.iter_space<#sparse, lvls = 0 to 2>  {
// CHECK: "t.use"(%arg1) : (index) -> ()
// CHECK: }
// CHECK: return
// CHECK: }
