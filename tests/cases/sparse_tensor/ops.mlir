// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --verify-roundtrip | FileCheck %s

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%p: !x.path) {
  %0 = sparse_tensor.new %p : !x.path to tensor<4x6xf64, #CSR>
  return
}
// CHECK: %0 = sparse_tensor.new %arg0 : !x.path to tensor<4x6xf64, #sparse>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%l0: tensor<5xindex>, %l1: tensor<3xindex>, %v: tensor<3xf64>) {
  %0 = sparse_tensor.assemble (%l0, %l1), %v : (tensor<5xindex>, tensor<3xindex>), tensor<3xf64> to tensor<4x6xf64, #CSR>
  return
}
// CHECK: %0 = sparse_tensor.assemble (%arg0, %arg1), %arg2 : (tensor<5xindex>, tensor<3xindex>), tensor<3xf64> to tensor<4x6xf64, #sparse>
// CHECK: }

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%l0: tensor<2xindex>, %l1: tensor<3x2xindex>, %v: tensor<3xf64>) {
  %0 = sparse_tensor.assemble (%l0, %l1), %v : (tensor<2xindex>, tensor<3x2xindex>), tensor<3xf64> to tensor<4x6xf64, #COO>
  return
}
// CHECK: %0 = sparse_tensor.assemble (%arg0, %arg1), %arg2 : (tensor<2xindex>, tensor<3x2xindex>), tensor<3xf64> to tensor<4x6xf64, #sparse>
// CHECK: }

// -----

#SOA = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton(soa))}>
func.func @f(%l0: tensor<2xindex>, %l1: tensor<3xindex>, %l2: tensor<3xindex>, %v: tensor<3xf64>) {
  %0 = sparse_tensor.assemble (%l0, %l1, %l2), %v : (tensor<2xindex>, tensor<3xindex>, tensor<3xindex>), tensor<3xf64> to tensor<4x6xf64, #SOA>
  return
}
// CHECK: %0 = sparse_tensor.assemble (%arg0, %arg1, %arg2), %arg3 : (tensor<2xindex>, tensor<3xindex>, tensor<3xindex>), tensor<3xf64> to tensor<4x6xf64, #sparse>
// CHECK: }

// -----

#NARROW = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed), posWidth = 16, crdWidth = 8}>
func.func @f(%l0: tensor<5xi16>, %l1: tensor<3xi8>, %v: tensor<3xf64>) {
  %0 = sparse_tensor.assemble (%l0, %l1), %v : (tensor<5xi16>, tensor<3xi8>), tensor<3xf64> to tensor<4x6xf64, #NARROW>
  return
}
// CHECK: %0 = sparse_tensor.assemble (%arg0, %arg1), %arg2 : (tensor<5xi16>, tensor<3xi8>), tensor<3xf64> to tensor<4x6xf64, #sparse>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%l0: tensor<?xindex>, %l1: tensor<2x?xindex>, %v: tensor<2x2xf64>) {
  %0 = sparse_tensor.assemble (%l0, %l1), %v : (tensor<?xindex>, tensor<2x?xindex>), tensor<2x2xf64> to tensor<4x6xf64, #CSR>
  return
}
// CHECK: %0 = sparse_tensor.assemble (%arg0, %arg1), %arg2 : (tensor<?xindex>, tensor<2x?xindex>), tensor<2x2xf64> to tensor<4x6xf64, #sparse>
// CHECK: }

// -----

#COOD = #sparse_tensor.encoding<{map = (i, j, k) -> (i : compressed(nonunique), j : singleton, k : dense)}>
func.func @f(%l0: tensor<2xindex>, %l1: tensor<3x3xindex>, %v: tensor<3xf64>) {
  %0 = sparse_tensor.assemble (%l0, %l1), %v : (tensor<2xindex>, tensor<3x3xindex>), tensor<3xf64> to tensor<2x2x2xf64, #COOD>
  return
}
// CHECK: %0 = sparse_tensor.assemble (%arg0, %arg1), %arg2 : (tensor<2xindex>, tensor<3x3xindex>), tensor<3xf64> to tensor<2x2x2xf64, #sparse>
// CHECK: }

// -----

#NM = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j floordiv 4 : dense, j mod 4 : structured[2, 4])}>
func.func @f(%l0: tensor<3xindex>, %v: tensor<3xf64>) {
  %0 = sparse_tensor.assemble (%l0), %v : (tensor<3xindex>), tensor<3xf64> to tensor<4x8xf64, #NM>
  return
}
// CHECK: %0 = sparse_tensor.assemble (%arg0), %arg1 : (tensor<3xindex>), tensor<3xf64> to tensor<4x8xf64, #sparse>
// CHECK: }

// -----

#LOOSE = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : loose_compressed)}>
func.func @f(%l0: tensor<8xindex>, %l1: tensor<3xindex>, %v: tensor<3xf64>) {
  %0 = sparse_tensor.assemble (%l0, %l1), %v : (tensor<8xindex>, tensor<3xindex>), tensor<3xf64> to tensor<4x6xf64, #LOOSE>
  return
}
// CHECK: %0 = sparse_tensor.assemble (%arg0, %arg1), %arg2 : (tensor<8xindex>, tensor<3xindex>), tensor<3xf64> to tensor<4x6xf64, #sparse>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%t: tensor<4x6xf64, #CSR>, %l0: tensor<5xindex>, %l1: tensor<3xindex>, %v: tensor<3xf64>) {
  %r:6 = sparse_tensor.disassemble %t : tensor<4x6xf64, #CSR> out_lvls(%l0, %l1 : tensor<5xindex>, tensor<3xindex>) out_vals(%v : tensor<3xf64>) -> (tensor<5xindex>, tensor<3xindex>), tensor<3xf64>, (index, tensor<i32>), index
  return
}
// CHECK: %ret_levels:2, %ret_values, %lvl_lens:2, %val_len = sparse_tensor.disassemble %arg0 : tensor<4x6xf64, #sparse> out_lvls(%arg1, %arg2 : tensor<5xindex>, tensor<3xindex>) out_vals(%arg3 : tensor<3xf64>) -> (tensor<5xindex>, tensor<3xindex>), tensor<3xf64>, (index, tensor<i32>), index
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%t: tensor<?x?xf64, #CSR>, %l0: tensor<5xindex>, %l1: tensor<3xindex>, %v: tensor<3xf64>) {
  %r:6 = sparse_tensor.disassemble %t : tensor<?x?xf64, #CSR> out_lvls(%l0, %l1 : tensor<5xindex>, tensor<3xindex>) out_vals(%v : tensor<3xf64>) -> (tensor<5xindex>, tensor<3xindex>), tensor<3xf64>, (index, index), tensor<index>
  return
}
// CHECK: %ret_levels:2, %ret_values, %lvl_lens:2, %val_len = sparse_tensor.disassemble %arg0 : tensor<?x?xf64, #sparse> out_lvls(%arg1, %arg2 : tensor<5xindex>, tensor<3xindex>) out_vals(%arg3 : tensor<3xf64>) -> (tensor<5xindex>, tensor<3xindex>), tensor<3xf64>, (index, index), tensor<index>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64>) {
  %0 = sparse_tensor.convert %a : tensor<4x6xf64> to tensor<4x6xf64, #CSR>
  return
}
// CHECK: %0 = sparse_tensor.convert %arg0 : tensor<4x6xf64> to tensor<4x6xf64, #sparse>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#CSC = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  %0 = sparse_tensor.convert %a : tensor<4x6xf64, #CSR> to tensor<?x6xf32, #CSC>
  return
}
// CHECK: %0 = sparse_tensor.convert %arg0 : tensor<4x6xf64, #sparse> to tensor<?x6xf32, #sparse1>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  %0 = sparse_tensor.positions %a {level = 1 : index} : tensor<4x6xf64, #CSR> to memref<?xindex>
  return
}
// CHECK: %0 = sparse_tensor.positions %arg0 {level = 1 : index} : tensor<4x6xf64, #sparse> to memref<?xindex>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  %0 = sparse_tensor.positions %a {level = 0 : index} : tensor<4x6xf64, #CSR> to memref<?xindex>
  return
}
// CHECK: %0 = sparse_tensor.positions %arg0 {level = 0 : index} : tensor<4x6xf64, #sparse> to memref<?xindex>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  %0 = sparse_tensor.coordinates %a {level = 1 : index} : tensor<4x6xf64, #CSR> to memref<?xindex>
  return
}
// CHECK: %0 = sparse_tensor.coordinates %arg0 {level = 1 : index} : tensor<4x6xf64, #sparse> to memref<?xindex>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  %0 = sparse_tensor.coordinates %a {level = 0 : index} : tensor<4x6xf64, #CSR> to memref<?xindex>
  return
}
// CHECK: %0 = sparse_tensor.coordinates %arg0 {level = 0 : index} : tensor<4x6xf64, #sparse> to memref<?xindex>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  %0 = sparse_tensor.values %a : tensor<4x6xf64, #CSR> to memref<?xf64>
  return
}
// CHECK: %0 = sparse_tensor.values %arg0 : tensor<4x6xf64, #sparse> to memref<?xf64>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  %0 = sparse_tensor.number_of_entries %a : tensor<4x6xf64, #CSR>
  return
}
// CHECK: %0 = sparse_tensor.number_of_entries %arg0 : tensor<4x6xf64, #sparse>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  sparse_tensor.print %a : tensor<4x6xf64, #CSR>
  return
}
// CHECK: sparse_tensor.print %arg0 : tensor<4x6xf64, #sparse>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  sparse_tensor.out %a, %a : tensor<4x6xf64, #CSR>, tensor<4x6xf64, #CSR>
  return
}
// CHECK: sparse_tensor.out %arg0, %arg0 : tensor<4x6xf64, #sparse>, tensor<4x6xf64, #sparse>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  %0 = sparse_tensor.load %a hasInserts : tensor<4x6xf64, #CSR>
  return
}
// CHECK: %0 = sparse_tensor.load %arg0 hasInserts : tensor<4x6xf64, #sparse>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  %0 = sparse_tensor.load %a : tensor<4x6xf64, #CSR>
  return
}
// CHECK: %0 = sparse_tensor.load %arg0 : tensor<4x6xf64, #sparse>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  %0 = sparse_tensor.has_runtime_library
  return
}
// CHECK: %0 = sparse_tensor.has_runtime_library
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  %0:4 = sparse_tensor.expand %a : tensor<4x6xf64, #CSR> to memref<?xf64>, memref<?xi1>, memref<?xindex>
  return
}
// CHECK: %values, %filled, %added, %count = sparse_tensor.expand %arg0 : tensor<4x6xf64, #sparse> to memref<?xf64>, memref<?xi1>, memref<?xindex>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#SLICE = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(1, 4, 1)>, j : #sparse_tensor<slice(?, 4, 2)>) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #SLICE>) {
  %0 = sparse_tensor.convert %a : tensor<4x6xf64, #SLICE> to tensor<4x6xf64, #CSR>
  return
}
// CHECK: %0 = sparse_tensor.convert %arg0 : tensor<4x6xf64, #sparse> to tensor<4x6xf64, #sparse1>
// CHECK: }

// -----

func.func @f(%a: tensor<4xf64>) {
  %0 = sparse_tensor.convert %a : tensor<4xf64> to tensor<4xf64>
  return
}
// CHECK: %0 = sparse_tensor.convert %arg0 : tensor<4xf64> to tensor<4xf64>
// CHECK: }

// -----

#BSR = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 3 : compressed, i mod 2 : dense, j mod 3 : dense)}>
#DSDD = #sparse_tensor.encoding<{map = (i, j, k, l) -> (i : dense, j : compressed, k : dense, l : dense)}>
func.func @f(%a: tensor<4x6xf64, #BSR>) {
  %0 = sparse_tensor.reinterpret_map %a : tensor<4x6xf64, #BSR> to tensor<2x2x2x3xf64, #DSDD>
  return
}
// CHECK: %0 = sparse_tensor.reinterpret_map %arg0 : tensor<4x6xf64, #sparse> to tensor<2x2x2x3xf64, #sparse1>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#CSC = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSC>) {
  %0 = sparse_tensor.reinterpret_map %a : tensor<4x6xf64, #CSC> to tensor<6x4xf64, #CSR>
  return
}
// CHECK: %0 = sparse_tensor.reinterpret_map %arg0 : tensor<4x6xf64, #sparse> to tensor<6x4xf64, #sparse1>
// CHECK: }

// -----

#BSR = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 3 : compressed, i mod 2 : dense, j mod 3 : dense)}>
#DSDD = #sparse_tensor.encoding<{map = (i, j, k, l) -> (i : dense, j : compressed, k : dense, l : dense)}>
func.func @f(%a: tensor<?x6xf64, #BSR>) {
  %0 = sparse_tensor.reinterpret_map %a : tensor<?x6xf64, #BSR> to tensor<?x2x2x3xf64, #DSDD>
  return
}
// CHECK: %0 = sparse_tensor.reinterpret_map %arg0 : tensor<?x6xf64, #sparse> to tensor<?x2x2x3xf64, #sparse1>
// CHECK: }

// -----

#BSR = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 3 : compressed, i mod 2 : dense, j mod 3 : dense)}>
#DSDD = #sparse_tensor.encoding<{map = (i, j, k, l) -> (i : dense, j : compressed, k : dense, l : dense)}>
func.func @f(%a: tensor<5x7xf64, #BSR>) {
  %0 = sparse_tensor.reinterpret_map %a : tensor<5x7xf64, #BSR> to tensor<3x3x1x1xf64, #DSDD>
  return
}
// CHECK: %0 = sparse_tensor.reinterpret_map %arg0 : tensor<5x7xf64, #sparse> to tensor<3x3x1x1xf64, #sparse1>
// CHECK: }

// -----

#NARROW = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed), posWidth = 16, crdWidth = 8}>
func.func @f(%a: tensor<4x6xf64, #NARROW>) {
  %0 = sparse_tensor.positions %a {level = 1 : index} : tensor<4x6xf64, #NARROW> to memref<?xi16>
  return
}
// CHECK: %0 = sparse_tensor.positions %arg0 {level = 1 : index} : tensor<4x6xf64, #sparse> to memref<?xi16>
// CHECK: }

// -----

#NARROW = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed), posWidth = 16, crdWidth = 8}>
func.func @f(%a: tensor<4x6xf64, #NARROW>) {
  %0 = sparse_tensor.coordinates %a {level = 1 : index} : tensor<4x6xf64, #NARROW> to memref<?xi8>
  return
}
// CHECK: %0 = sparse_tensor.coordinates %arg0 {level = 1 : index} : tensor<4x6xf64, #sparse> to memref<?xi8>
// CHECK: }

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%a: tensor<4x6xf64, #COO>) {
  %0 = sparse_tensor.positions %a {level = 0 : index} : tensor<4x6xf64, #COO> to memref<?xindex>
  return
}
// CHECK: %0 = sparse_tensor.positions %arg0 {level = 0 : index} : tensor<4x6xf64, #sparse> to memref<?xindex>
// CHECK: }

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%a: tensor<4x6xf64, #COO>) {
  %0 = sparse_tensor.coordinates %a {level = 1 : index} : tensor<4x6xf64, #COO> to memref<?xindex, strided<[?], offset: ?>>
  return
}
// CHECK: %0 = sparse_tensor.coordinates %arg0 {level = 1 : index} : tensor<4x6xf64, #sparse> to memref<?xindex, strided<[?], offset: ?>>
// CHECK: }

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%a: tensor<4x6xf64, #COO>) {
  %0 = sparse_tensor.coordinates %a {level = 0 : index} : tensor<4x6xf64, #COO> to memref<?xindex, strided<[?], offset: ?>>
  return
}
// CHECK: %0 = sparse_tensor.coordinates %arg0 {level = 0 : index} : tensor<4x6xf64, #sparse> to memref<?xindex, strided<[?], offset: ?>>
// CHECK: }

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%a: tensor<4x6xf64, #COO>) {
  %0 = sparse_tensor.coordinates_buffer %a : tensor<4x6xf64, #COO> to memref<?xindex>
  return
}
// CHECK: %0 = sparse_tensor.coordinates_buffer %arg0 : tensor<4x6xf64, #sparse> to memref<?xindex>
// CHECK: }

// -----

#SOA = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton(soa))}>
func.func @f(%a: tensor<4x6xf64, #SOA>) {
  %0 = sparse_tensor.positions %a {level = 1 : index} : tensor<4x6xf64, #SOA> to memref<?xindex>
  return
}
// CHECK: %0 = sparse_tensor.positions %arg0 {level = 1 : index} : tensor<4x6xf64, #sparse> to memref<?xindex>
// CHECK: }

// -----

#SOA = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton(soa))}>
func.func @f(%a: tensor<4x6xf64, #SOA>) {
  %0 = sparse_tensor.coordinates %a {level = 1 : index} : tensor<4x6xf64, #SOA> to memref<?xindex>
  return
}
// CHECK: %0 = sparse_tensor.coordinates %arg0 {level = 1 : index} : tensor<4x6xf64, #sparse> to memref<?xindex>
// CHECK: }

// -----

#BATCH = #sparse_tensor.encoding<{map = (b, i, j) -> (b : batch, i : dense, j : compressed)}>
func.func @f(%a: tensor<2x4x6xf64, #BATCH>) {
  %0 = sparse_tensor.positions %a {level = 2 : index} : tensor<2x4x6xf64, #BATCH> to memref<2x?xindex>
  return
}
// CHECK: %0 = sparse_tensor.positions %arg0 {level = 2 : index} : tensor<2x4x6xf64, #sparse> to memref<2x?xindex>
// CHECK: }

// -----

#BATCH = #sparse_tensor.encoding<{map = (b, i, j) -> (b : batch, i : dense, j : compressed)}>
func.func @f(%a: tensor<2x4x6xf64, #BATCH>) {
  %0 = sparse_tensor.coordinates %a {level = 2 : index} : tensor<2x4x6xf64, #BATCH> to memref<2x?xindex>
  return
}
// CHECK: %0 = sparse_tensor.coordinates %arg0 {level = 2 : index} : tensor<2x4x6xf64, #sparse> to memref<2x?xindex>
// CHECK: }

// -----

#COOD = #sparse_tensor.encoding<{map = (i, j, k) -> (i : compressed(nonunique), j : singleton, k : dense)}>
func.func @f(%a: tensor<2x2x2xf64, #COOD>) {
  %0 = sparse_tensor.positions %a {level = 1 : index} : tensor<2x2x2xf64, #COOD> to memref<?xindex>
  return
}
// CHECK: %0 = sparse_tensor.positions %arg0 {level = 1 : index} : tensor<2x2x2xf64, #sparse> to memref<?xindex>
// CHECK: }

// -----

#COOD = #sparse_tensor.encoding<{map = (i, j, k) -> (i : compressed(nonunique), j : singleton, k : dense)}>
func.func @f(%a: tensor<2x2x2xf64, #COOD>) {
  %0 = sparse_tensor.coordinates %a {level = 1 : index} : tensor<2x2x2xf64, #COOD> to memref<?xindex, strided<[?], offset: ?>>
  return
}
// CHECK: %0 = sparse_tensor.coordinates %arg0 {level = 1 : index} : tensor<2x2x2xf64, #sparse> to memref<?xindex, strided<[?], offset: ?>>
// CHECK: }

// -----

#COO32 = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton), crdWidth = 32}>
func.func @f(%a: tensor<4x6xf64, #COO32>) {
  %0 = sparse_tensor.coordinates_buffer %a : tensor<4x6xf64, #COO32> to memref<?xi32>
  return
}
// CHECK: %0 = sparse_tensor.coordinates_buffer %arg0 : tensor<4x6xf64, #sparse> to memref<?xi32>
// CHECK: }

// -----

#BATCH = #sparse_tensor.encoding<{map = (b, i, j) -> (b : batch, i : dense, j : compressed)}>
func.func @f(%a: tensor<?x4x6xf64, #BATCH>) {
  %0 = sparse_tensor.values %a : tensor<?x4x6xf64, #BATCH> to memref<?x?xf64>
  return
}
// CHECK: %0 = sparse_tensor.values %arg0 : tensor<?x4x6xf64, #sparse> to memref<?x?xf64>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a0: tensor<4x6xf64, #CSR>, %a1: tensor<3x6xf64>) {
  %0 = sparse_tensor.concatenate %a0, %a1 {dimension = 0 : index} : tensor<4x6xf64, #CSR>, tensor<3x6xf64> to tensor<7x6xf64, #CSR>
  return
}
// CHECK: %0 = sparse_tensor.concatenate %arg0, %arg1 {dimension = 0 : index} : tensor<4x6xf64, #sparse>, tensor<3x6xf64> to tensor<7x6xf64, #sparse>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a0: tensor<4x6xf64, #CSR>, %a1: tensor<4x6xf64, #CSR>) {
  %0 = sparse_tensor.concatenate %a0, %a1 {dimension = 1 : index} : tensor<4x6xf64, #CSR>, tensor<4x6xf64, #CSR> to tensor<4x?xf64>
  return
}
// CHECK: %0 = sparse_tensor.concatenate %arg0, %arg1 {dimension = 1 : index} : tensor<4x6xf64, #sparse>, tensor<4x6xf64, #sparse> to tensor<4x?xf64>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a0: tensor<4x6xf64, #CSR>, %a1: tensor<4x6xf64, #CSR>) {
  %0 = sparse_tensor.concatenate %a0, %a1 {dimension = 0 : index} : tensor<4x6xf64, #CSR>, tensor<4x6xf64, #CSR> to tensor<8x?xf32, #CSR>
  return
}
// CHECK: %0 = sparse_tensor.concatenate %arg0, %arg1 {dimension = 0 : index} : tensor<4x6xf64, #sparse>, tensor<4x6xf64, #sparse> to tensor<8x?xf32, #sparse>
// CHECK: }

// -----

#SLICE = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(1, 4, 1)>, j : #sparse_tensor<slice(?, 4, 2)>) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x4xf64, #SLICE>) {
  %0 = sparse_tensor.slice.offset %a at 1 : tensor<4x4xf64, #SLICE>
  return
}
// CHECK: %0 = sparse_tensor.slice.offset %arg0 at 1 : tensor<4x4xf64, #sparse>
// CHECK: }

// -----

#SLICE = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(1, 4, 1)>, j : #sparse_tensor<slice(?, 4, 2)>) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x4xf64, #SLICE>) {
  %0 = sparse_tensor.slice.stride %a at 1 : tensor<4x4xf64, #SLICE>
  return
}
// CHECK: %0 = sparse_tensor.slice.stride %arg0 at 1 : tensor<4x4xf64, #sparse>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#CSR>) {
  %0 = sparse_tensor.storage_specifier.init : !sparse_tensor.storage_specifier<#CSR>
  return
}
// CHECK: %0 = sparse_tensor.storage_specifier.init : !sparse_tensor.storage_specifier<#sparse>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#SLICE = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(1, 4, 1)>, j : #sparse_tensor<slice(?, 4, 2)>) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#CSR>) {
  %0 = sparse_tensor.storage_specifier.init with %s : from !sparse_tensor.storage_specifier<#CSR> to !sparse_tensor.storage_specifier<#SLICE>
  return
}
// CHECK: %0 = sparse_tensor.storage_specifier.init with %arg0 : from !sparse_tensor.storage_specifier<#sparse> to !sparse_tensor.storage_specifier<#sparse1>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#CSR>, %i: index) {
  %0 = sparse_tensor.storage_specifier.get %s lvl_sz at 1 : !sparse_tensor.storage_specifier<#CSR>
  return
}
// CHECK: %0 = sparse_tensor.storage_specifier.get %arg0  lvl_sz at 1 : !sparse_tensor.storage_specifier<#sparse>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#CSR>, %i: index) {
  %0 = sparse_tensor.storage_specifier.set %s lvl_sz at 1 with %i : !sparse_tensor.storage_specifier<#CSR>
  return
}
// CHECK: %0 = sparse_tensor.storage_specifier.set %arg0  lvl_sz at 1 with %arg1 : !sparse_tensor.storage_specifier<#sparse>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#CSR>, %i: index) {
  %0 = sparse_tensor.storage_specifier.get %s val_mem_sz : !sparse_tensor.storage_specifier<#CSR>
  return
}
// CHECK: %0 = sparse_tensor.storage_specifier.get %arg0  val_mem_sz : !sparse_tensor.storage_specifier<#sparse>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#CSR>, %i: index) {
  %0 = sparse_tensor.storage_specifier.set %s val_mem_sz with %i : !sparse_tensor.storage_specifier<#CSR>
  return
}
// CHECK: %0 = sparse_tensor.storage_specifier.set %arg0  val_mem_sz with %arg1 : !sparse_tensor.storage_specifier<#sparse>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#CSR>, %i: index) {
  %0 = sparse_tensor.storage_specifier.get %s pos_mem_sz at 0 : !sparse_tensor.storage_specifier<#CSR>
  return
}
// CHECK: %0 = sparse_tensor.storage_specifier.get %arg0  pos_mem_sz at 0 : !sparse_tensor.storage_specifier<#sparse>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#CSR>, %i: index) {
  %0 = sparse_tensor.storage_specifier.set %s pos_mem_sz at 0 with %i : !sparse_tensor.storage_specifier<#CSR>
  return
}
// CHECK: %0 = sparse_tensor.storage_specifier.set %arg0  pos_mem_sz at 0 with %arg1 : !sparse_tensor.storage_specifier<#sparse>
// CHECK: }

// -----

#SLICE = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(1, 4, 1)>, j : #sparse_tensor<slice(?, 4, 2)>) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#SLICE>, %i: index) {
  %0 = sparse_tensor.storage_specifier.get %s dim_stride at 0 : !sparse_tensor.storage_specifier<#SLICE>
  return
}
// CHECK: %0 = sparse_tensor.storage_specifier.get %arg0  dim_stride at 0 : !sparse_tensor.storage_specifier<#sparse>
// CHECK: }

// -----

#SLICE = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(1, 4, 1)>, j : #sparse_tensor<slice(?, 4, 2)>) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#SLICE>, %i: index) {
  %0 = sparse_tensor.storage_specifier.set %s dim_stride at 0 with %i : !sparse_tensor.storage_specifier<#SLICE>
  return
}
// CHECK: %0 = sparse_tensor.storage_specifier.set %arg0  dim_stride at 0 with %arg1 : !sparse_tensor.storage_specifier<#sparse>
// CHECK: }

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#COO>, %i: index) {
  %0 = sparse_tensor.storage_specifier.get %s crd_mem_sz at 1 : !sparse_tensor.storage_specifier<#COO>
  return
}
// CHECK: %0 = sparse_tensor.storage_specifier.get %arg0  crd_mem_sz at 1 : !sparse_tensor.storage_specifier<#sparse>
// CHECK: }

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#COO>, %i: index) {
  %0 = sparse_tensor.storage_specifier.set %s crd_mem_sz at 1 with %i : !sparse_tensor.storage_specifier<#COO>
  return
}
// CHECK: %0 = sparse_tensor.storage_specifier.set %arg0  crd_mem_sz at 1 with %arg1 : !sparse_tensor.storage_specifier<#sparse>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>, %i: index) {
  %0 = sparse_tensor.lvl %a, %i : tensor<4x6xf64, #CSR>
  return
}
// CHECK: %0 = sparse_tensor.lvl %arg0, %arg1 : tensor<4x6xf64, #sparse>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>, %i: index) {
  %c = arith.constant 1 : index
  %0 = sparse_tensor.lvl %a, %c : tensor<4x6xf64, #CSR>
  return
}
// CHECK: %c1 = arith.constant 1 : index
// CHECK: %0 = sparse_tensor.lvl %arg0, %c1 : tensor<4x6xf64, #sparse>
// CHECK: }

// -----

#BSR = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 3 : compressed, i mod 2 : dense, j mod 3 : dense)}>
func.func @f(%i: index) {
  %0:4 = sparse_tensor.crd_translate dim_to_lvl [%i, %i] as #BSR : index, index, index, index
  return
}
// CHECK: %0:4 = sparse_tensor.crd_translate  dim_to_lvl[%arg0, %arg0] as #sparse : index, index, index, index
// CHECK: }

// -----

#BSR = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 3 : compressed, i mod 2 : dense, j mod 3 : dense)}>
func.func @f(%i: index) {
  %0:2 = sparse_tensor.crd_translate lvl_to_dim [%i, %i, %i, %i] as #BSR : index, index
  return
}
// CHECK: %0:2 = sparse_tensor.crd_translate  lvl_to_dim[%arg0, %arg0, %arg0, %arg0] as #sparse : index, index
// CHECK: }

// -----

func.func @f(%n: index, %b: memref<?xf64>, %v: f64, %w: f32) {
  %0:2 = sparse_tensor.push_back %n, %b, %v : index, memref<?xf64>, f64
  return
}
// CHECK: %outBuffer, %newSize = sparse_tensor.push_back %arg0, %arg1, %arg2 : index, memref<?xf64>, f64
// CHECK: }

// -----

func.func @f(%n: index, %b: memref<?xf64>, %v: f64, %w: f32) {
  %0:2 = sparse_tensor.push_back inbounds %n, %b, %v, %n : index, memref<?xf64>, f64, index
  return
}
// CHECK: %outBuffer, %newSize = sparse_tensor.push_back inbounds %arg0, %arg1, %arg2, %arg0 : index, memref<?xf64>, f64, index
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%v: memref<?xf64>, %f: memref<?xi1>, %d: memref<?xindex>, %n: index, %t: tensor<4x6xf64, #CSR>) {
  %0 = sparse_tensor.compress %v, %f, %d, %n into %t[%n] : memref<?xf64>, memref<?xi1>, memref<?xindex>, tensor<4x6xf64, #CSR>
  return
}
// CHECK: %0 = sparse_tensor.compress %arg0, %arg1, %arg2, %arg3 into %arg4[%arg3] : memref<?xf64>, memref<?xi1>, memref<?xindex>, tensor<4x6xf64, #sparse>
// CHECK: }

// -----

func.func @f(%n: index, %x: memref<10xindex>, %y: memref<5xf32>, %z: memref<?xi8>) {
  sparse_tensor.sort hybrid_quick_sort %n, %x {perm_map = affine_map<(i, j) -> (j, i)>} : memref<10xindex>
  return
}
// CHECK: sparse_tensor.sort  hybrid_quick_sort %arg0, %arg1 {perm_map = #map} : memref<10xindex>
// CHECK: }

// -----

func.func @f(%n: index, %x: memref<10xindex>, %y: memref<5xf32>, %z: memref<?xi8>) {
  sparse_tensor.sort heap_sort %n, %x jointly %y, %z {perm_map = affine_map<(i, j) -> (j, i)>, ny = 1 : index} : memref<10xindex> jointly memref<5xf32>, memref<?xi8>
  return
}
// CHECK: sparse_tensor.sort  heap_sort %arg0, %arg1 jointly %arg2, %arg3 {ny = 1 : index, perm_map = #map} : memref<10xindex> jointly memref<5xf32>, memref<?xi8>
// CHECK: }

// -----

func.func @f(%n: index, %x: memref<10xindex>, %y: memref<5xf32>, %z: memref<?xi8>) {
  %c = arith.constant 5 : index
  sparse_tensor.sort insertion_sort_stable %c, %x jointly %y {perm_map = affine_map<(i, j) -> (j, i)>} : memref<10xindex> jointly memref<5xf32>
  return
}
// CHECK: %c5 = arith.constant 5 : index
// CHECK: sparse_tensor.sort  insertion_sort_stable %c5, %arg1 jointly %arg2 {perm_map = #map} : memref<10xindex> jointly memref<5xf32>
// CHECK: }

// -----

func.func @f(%n: index, %x: memref<10xindex>, %y: memref<5xf32>, %z: memref<?xi8>) {
  %c = arith.constant -1 : index
  sparse_tensor.sort insertion_sort_stable %c, %x jointly %y {perm_map = affine_map<(i, j) -> (j, i)>} : memref<10xindex> jointly memref<5xf32>
  return
}
// CHECK: %c-1 = arith.constant -1 : index
// CHECK: sparse_tensor.sort  insertion_sort_stable %c-1, %arg1 jointly %arg2 {perm_map = #map} : memref<10xindex> jointly memref<5xf32>
// CHECK: }

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
#UCOO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique, nonordered), j : singleton(nonordered))}>
func.func @f(%a: tensor<4x6xf64, #UCOO>) {
  %0 = sparse_tensor.reorder_coo quick_sort %a : tensor<4x6xf64, #UCOO> to tensor<4x6xf64, #COO>
  return
}
// CHECK: %0 = sparse_tensor.reorder_coo  quick_sort %arg0 : tensor<4x6xf64, #sparse> to tensor<4x6xf64, #sparse1>
// CHECK: }

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
#UCOO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique, nonordered), j : singleton(nonordered))}>
func.func @f(%a: tensor<4x6xf64, #UCOO>) {
  %0 = sparse_tensor.reorder_coo quick_sort %a : tensor<4x6xf64, #UCOO> to tensor<5x5xf64, #COO>
  return
}
// CHECK: %0 = sparse_tensor.reorder_coo  quick_sort %arg0 : tensor<4x6xf64, #sparse> to tensor<5x5xf64, #sparse1>
// CHECK: }

// -----

#SOA = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton(soa))}>
#UCOO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique, nonordered), j : singleton(nonordered))}>
func.func @f(%a: tensor<4x6xf64, #UCOO>) {
  %0 = sparse_tensor.reorder_coo quick_sort %a : tensor<4x6xf64, #UCOO> to tensor<4x6xf64, #SOA>
  return
}
// CHECK: %0 = sparse_tensor.reorder_coo  quick_sort %arg0 : tensor<4x6xf64, #sparse> to tensor<4x6xf64, #sparse1>
// CHECK: }

// -----

#SV = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>
func.func @f(%a: tensor<4xf64, #SV>) {
  %0 = sparse_tensor.reorder_coo quick_sort %a : tensor<4xf64, #SV> to tensor<4xf64, #SV>
  return
}
// CHECK: %0 = sparse_tensor.reorder_coo  quick_sort %arg0 : tensor<4xf64, #sparse> to tensor<4xf64, #sparse>
// CHECK: }

// -----

func.func @f(%x: f64, %y: f32) {
  %0 = sparse_tensor.binary %x, %y : f64, f32 to f64 overlap = {
  ^bb0(%p0: f64, %p1: f32):
    sparse_tensor.yield %p0 : f64
  } left = identity right = {}
  return
}
// CHECK: %0 = sparse_tensor.binary %arg0, %arg1 : f64, f32 to f64
// CHECK: overlap = {
// CHECK: ^bb0(%arg2: f64, %arg3: f32):
// CHECK: sparse_tensor.yield %arg2 : f64
// CHECK: }
// CHECK: left = identity
// CHECK: right = {
// CHECK: }
// CHECK: }

// -----

func.func @f(%x: f64, %y: f32) {
  %0 = sparse_tensor.binary %x, %y : f64, f32 to f64 overlap = {} left = {
  ^bb0(%p0: f64):
    sparse_tensor.yield %p0 : f64
  } right = {
  ^bb0(%p0: f32):
    sparse_tensor.yield %x : f64
  }
  return
}
// CHECK: %0 = sparse_tensor.binary %arg0, %arg1 : f64, f32 to f64
// CHECK: overlap = {
// CHECK: }
// CHECK: left = {
// CHECK: ^bb0(%arg2: f64):
// CHECK: sparse_tensor.yield %arg2 : f64
// CHECK: }
// CHECK: right = {
// CHECK: ^bb0(%arg2: f32):
// CHECK: sparse_tensor.yield %arg0 : f64
// CHECK: }
// CHECK: }

// -----

func.func @f(%x: f64, %y: f32) {
  %k = arith.constant 1.0 : f64
  %m = arith.negf %x : f64
  %0 = sparse_tensor.unary %x : f64 to f64 present = {
  ^bb0(%p0: f64):
    sparse_tensor.yield %p0 : f64
  } absent = {}
  return
}
// CHECK: %cst = arith.constant 1.000000e+00 : f64
// CHECK: %0 = arith.negf %arg0 : f64
// CHECK: %1 = sparse_tensor.unary %arg0 : f64 to f64
// CHECK: present = {
// CHECK: ^bb0(%arg2: f64):
// CHECK: sparse_tensor.yield %arg2 : f64
// CHECK: }
// CHECK: absent = {
// CHECK: }
// CHECK: }

// -----

func.func @f(%x: f64, %y: f32) {
  %k = arith.constant 1.0 : f64
  %m = arith.negf %x : f64
  %0 = sparse_tensor.unary %x : f64 to f64 present = {} absent = { sparse_tensor.yield %k : f64 }
  return
}
// CHECK: %cst = arith.constant 1.000000e+00 : f64
// CHECK: %0 = arith.negf %arg0 : f64
// CHECK: %1 = sparse_tensor.unary %arg0 : f64 to f64
// CHECK: present = {
// CHECK: }
// CHECK: absent = {
// CHECK: sparse_tensor.yield %cst : f64
// CHECK: }
// CHECK: }

// -----

func.func @f(%x: f64, %y: f32) {
  %k = arith.constant 1.0 : f64
  %m = arith.negf %x : f64
  %0 = sparse_tensor.unary %x : f64 to f64 present = {} absent = { %c = arith.constant 2.0 : f64
 sparse_tensor.yield %c : f64 }
  return
}
// CHECK: %cst = arith.constant 1.000000e+00 : f64
// CHECK: %0 = arith.negf %arg0 : f64
// CHECK: %1 = sparse_tensor.unary %arg0 : f64 to f64
// CHECK: present = {
// CHECK: }
// CHECK: absent = {
// CHECK: %cst_0 = arith.constant 2.000000e+00 : f64
// CHECK: sparse_tensor.yield %cst_0 : f64
// CHECK: }
// CHECK: }

// -----

func.func @f(%x: f64, %y: f32, %t: i1) {
  %0 = sparse_tensor.reduce %x, %x, %x : f64 {
  ^bb0(%p0: f64, %p1: f64):
    sparse_tensor.yield %p0 : f64
  }
  return
}
// CHECK: %0 = sparse_tensor.reduce %arg0, %arg0, %arg0 : f64 {
// CHECK: ^bb0(%arg3: f64, %arg4: f64):
// CHECK: sparse_tensor.yield %arg3 : f64
// CHECK: }
// CHECK: }

// -----

func.func @f(%x: f64, %y: f32, %t: i1) {
  %0 = sparse_tensor.select %x : f64 {
  ^bb0(%p0: f64):
    sparse_tensor.yield %t : i1
  }
  return
}
// CHECK: %0 = sparse_tensor.select %arg0 : f64 {
// CHECK: ^bb0(%arg3: f64):
// CHECK: sparse_tensor.yield %arg2 : i1
// CHECK: }
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>, %x: f32, %d: tensor<4x6xf64>) {
  sparse_tensor.foreach in %a : tensor<4x6xf64, #CSR> do {
  ^bb0(%p0: index, %p1: index, %p2: f64):
    
  }
  return
}
// CHECK: sparse_tensor.foreach in %arg0 : tensor<4x6xf64, #sparse> do {
// CHECK: ^bb0(%arg3: index, %arg4: index, %arg5: f64):
// CHECK: }
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>, %x: f32, %d: tensor<4x6xf64>) {
  sparse_tensor.foreach in %d {order = affine_map<(i, j) -> (j, i)>} : tensor<4x6xf64> do {
  ^bb0(%p0: index, %p1: index, %p2: f64):
    
  }
  return
}
// CHECK: sparse_tensor.foreach in %arg2 {order = #map} : tensor<4x6xf64> do {
// CHECK: ^bb0(%arg3: index, %arg4: index, %arg5: f64):
// CHECK: }
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>, %x: f32, %d: tensor<4x6xf64>) {
  %0 = sparse_tensor.foreach in %a init(%x) : tensor<4x6xf64, #CSR>, f32 -> f32 do {
  ^bb0(%p0: index, %p1: index, %p2: f64, %p3: f32):
    sparse_tensor.yield %p3 : f32
  }
  return
}
// CHECK: %0 = sparse_tensor.foreach in %arg0 init(%arg1) : tensor<4x6xf64, #sparse>, f32 -> f32 do {
// CHECK: ^bb0(%arg3: index, %arg4: index, %arg5: f64, %arg6: f32):
// CHECK: sparse_tensor.yield %arg6 : f32
// CHECK: }
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%a: tensor<4x6xf64, #COO>, %i: !sparse_tensor.iterator<#COO, lvls = 0>, %j: !sparse_tensor.iterator<#CSR, lvls = 0>, %k: !sparse_tensor.iterator<#COO, lvls = 1>, %w: !sparse_tensor.iterator<#COO, lvls = 0 to 2>) {
  %0 = sparse_tensor.extract_iteration_space %a  lvls = 0 : tensor<4x6xf64, #COO> -> !sparse_tensor.iter_space<#COO, lvls = 0>
  return
}
// CHECK: %0 = sparse_tensor.extract_iteration_space %arg0 lvls = 0 : tensor<4x6xf64, #sparse> -> !sparse_tensor.iter_space<#sparse, lvls = 0>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%a: tensor<4x6xf64, #COO>, %i: !sparse_tensor.iterator<#COO, lvls = 0>, %j: !sparse_tensor.iterator<#CSR, lvls = 0>, %k: !sparse_tensor.iterator<#COO, lvls = 1>, %w: !sparse_tensor.iterator<#COO, lvls = 0 to 2>) {
  %0 = sparse_tensor.extract_iteration_space %a  lvls = 0 to 2 : tensor<4x6xf64, #COO> -> !sparse_tensor.iter_space<#COO, lvls = 0 to 2>
  return
}
// CHECK: %0 = sparse_tensor.extract_iteration_space %arg0 lvls = 0 to 2 : tensor<4x6xf64, #sparse> -> !sparse_tensor.iter_space<#sparse, lvls = 0 to 2>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%a: tensor<4x6xf64, #COO>, %i: !sparse_tensor.iterator<#COO, lvls = 0>, %j: !sparse_tensor.iterator<#CSR, lvls = 0>, %k: !sparse_tensor.iterator<#COO, lvls = 1>, %w: !sparse_tensor.iterator<#COO, lvls = 0 to 2>) {
  %0 = sparse_tensor.extract_iteration_space %a  lvls = 0 to 3 : tensor<4x6xf64, #COO> -> !sparse_tensor.iter_space<#COO, lvls = 0 to 3>
  return
}
// CHECK: %0 = sparse_tensor.extract_iteration_space %arg0 lvls = 0 to 3 : tensor<4x6xf64, #sparse> -> !sparse_tensor.iter_space<#sparse, lvls = 0 to 3>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%a: tensor<4x6xf64, #COO>, %i: !sparse_tensor.iterator<#COO, lvls = 0>, %j: !sparse_tensor.iterator<#CSR, lvls = 0>, %k: !sparse_tensor.iterator<#COO, lvls = 1>, %w: !sparse_tensor.iterator<#COO, lvls = 0 to 2>) {
  %0 = sparse_tensor.extract_iteration_space %a at %i lvls = 1 : tensor<4x6xf64, #COO>, !sparse_tensor.iterator<#COO, lvls = 0> -> !sparse_tensor.iter_space<#COO, lvls = 1>
  return
}
// CHECK: %0 = sparse_tensor.extract_iteration_space %arg0 at %arg1 lvls = 1 : tensor<4x6xf64, #sparse>, !sparse_tensor.iterator<#sparse, lvls = 0> -> !sparse_tensor.iter_space<#sparse, lvls = 1>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%a: tensor<4x6xf64, #COO>, %i: !sparse_tensor.iterator<#COO, lvls = 0>, %j: !sparse_tensor.iterator<#CSR, lvls = 0>, %k: !sparse_tensor.iterator<#COO, lvls = 1>, %w: !sparse_tensor.iterator<#COO, lvls = 0 to 2>) {
  %0 = sparse_tensor.extract_value %a at %k : tensor<4x6xf64, #COO>, !sparse_tensor.iterator<#COO, lvls = 1>
  return
}
// CHECK: %0 = sparse_tensor.extract_value %arg0 at %arg3 : tensor<4x6xf64, #sparse>, !sparse_tensor.iterator<#sparse, lvls = 1>
// CHECK: }

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%a: tensor<4x6xf64, #COO>, %i: !sparse_tensor.iterator<#COO, lvls = 0>, %j: !sparse_tensor.iterator<#CSR, lvls = 0>, %k: !sparse_tensor.iterator<#COO, lvls = 1>, %w: !sparse_tensor.iterator<#COO, lvls = 0 to 2>) {
  %0 = sparse_tensor.extract_value %a at %w : tensor<4x6xf64, #COO>, !sparse_tensor.iterator<#COO, lvls = 0 to 2>
  return
}
// CHECK: %0 = sparse_tensor.extract_value %arg0 at %arg4 : tensor<4x6xf64, #sparse>, !sparse_tensor.iterator<#sparse, lvls = 0 to 2>
// CHECK: }

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.iter_space<#COO, lvls = 0>, %w: !sparse_tensor.iter_space<#COO, lvls = 0 to 2>, %x: f32, %n: index) {
  sparse_tensor.iterate %it in %s : !sparse_tensor.iter_space<#COO, lvls = 0> {
  }
  return
}
// CHECK: sparse_tensor.iterate %arg4 in %arg0 : !sparse_tensor.iter_space<#sparse, lvls = 0>  {
// CHECK: }
// CHECK: }

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.iter_space<#COO, lvls = 0>, %w: !sparse_tensor.iter_space<#COO, lvls = 0 to 2>, %x: f32, %n: index) {
  sparse_tensor.iterate %it in %w at(%c) : !sparse_tensor.iter_space<#COO, lvls = 0 to 2> {
  }
  return
}
// CHECK: sparse_tensor.iterate %arg5 in %arg1 at(%arg4, _) : !sparse_tensor.iter_space<#sparse, lvls = 0 to 2>  {
// CHECK: }
// CHECK: }

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.iter_space<#COO, lvls = 0>, %w: !sparse_tensor.iter_space<#COO, lvls = 0 to 2>, %x: f32, %n: index) {
  sparse_tensor.iterate %it in %w at(_, _) : !sparse_tensor.iter_space<#COO, lvls = 0 to 2> {
  }
  return
}
// CHECK: sparse_tensor.iterate %arg4 in %arg1 : !sparse_tensor.iter_space<#sparse, lvls = 0 to 2>  {
// CHECK: }
// CHECK: }

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.iter_space<#COO, lvls = 0>, %w: !sparse_tensor.iter_space<#COO, lvls = 0 to 2>, %x: f32, %n: index) {
  %0:2 = sparse_tensor.iterate %it in %s at(%c) iter_args(%p = %x, %q = %n) : !sparse_tensor.iter_space<#COO, lvls = 0> -> (f32, index) {
    sparse_tensor.yield %p, %c : f32, index
  }
  return
}
// CHECK: %0:2 = sparse_tensor.iterate %arg7 in %arg0 at(%arg6) iter_args(%arg4 = %arg2, %arg5 = %arg3) : !sparse_tensor.iter_space<#sparse, lvls = 0>  -> (f32, index) {
// CHECK: sparse_tensor.yield %arg4, %arg6 : f32, index
// CHECK: }
// CHECK: }

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.iter_space<#COO, lvls = 0>, %w: !sparse_tensor.iter_space<#COO, lvls = 0 to 2>, %x: f32, %n: index) {
  %0 = sparse_tensor.iterate %it in %s iter_args(%p = %x) : !sparse_tensor.iter_space<#COO, lvls = 0> -> f32 {
    sparse_tensor.yield %p : f32
  }
  return
}
// CHECK: %0 = sparse_tensor.iterate %arg5 in %arg0 iter_args(%arg4 = %arg2) : !sparse_tensor.iter_space<#sparse, lvls = 0>  -> f32 {
// CHECK: sparse_tensor.yield %arg4 : f32
// CHECK: }
// CHECK: }

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.iter_space<#COO, lvls = 0>, %w: !sparse_tensor.iter_space<#COO, lvls = 0 to 2>, %x: f32, %n: index) {
  sparse_tensor.coiterate (%s, %s) at(%c) : (!sparse_tensor.iter_space<#COO, lvls = 0>, !sparse_tensor.iter_space<#COO, lvls = 0>)
  case %a, _ {
  }
  case %a, %b {
  }
  return
}
// CHECK: sparse_tensor.coiterate (%arg0, %arg0) at(%arg4) : (!sparse_tensor.iter_space<#sparse, lvls = 0>, !sparse_tensor.iter_space<#sparse, lvls = 0>)
// CHECK: case %arg5, _ {
// CHECK: }
// CHECK: case %arg5, %arg6 {
// CHECK: }
// CHECK: }

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.iter_space<#COO, lvls = 0>, %w: !sparse_tensor.iter_space<#COO, lvls = 0 to 2>, %x: f32, %n: index) {
  sparse_tensor.coiterate (%s) : (!sparse_tensor.iter_space<#COO, lvls = 0>)
  return
}
// CHECK: sparse_tensor.coiterate (%arg0) : (!sparse_tensor.iter_space<#sparse, lvls = 0>)
// CHECK: }

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.iter_space<#COO, lvls = 0>, %w: !sparse_tensor.iter_space<#COO, lvls = 0 to 2>, %x: f32, %n: index) {
  %0 = sparse_tensor.coiterate (%s, %w) at(%c) iter_args(%p = %x) : (!sparse_tensor.iter_space<#COO, lvls = 0>, !sparse_tensor.iter_space<#COO, lvls = 0 to 2>) -> f32
  case _, %b {
    sparse_tensor.yield %p : f32
  }
  return
}
// CHECK: %0 = sparse_tensor.coiterate (%arg0, %arg1) at(%arg5) iter_args(%arg4 = %arg2) : (!sparse_tensor.iter_space<#sparse, lvls = 0>, !sparse_tensor.iter_space<#sparse, lvls = 0 to 2>) -> f32
// CHECK: case _, %arg6 {
// CHECK: sparse_tensor.yield %arg4 : f32
// CHECK: }
// CHECK: }

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.iter_space<#COO, lvls = 0>, %w: !sparse_tensor.iter_space<#COO, lvls = 0 to 2>, %x: f32, %n: index) {
  sparse_tensor.coiterate (%s, %s) : (!sparse_tensor.iter_space<#COO, lvls = 0>, !sparse_tensor.iter_space<#COO, lvls = 0>)
  case %a {
  }
  return
}
// CHECK: sparse_tensor.coiterate (%arg0, %arg0) : (!sparse_tensor.iter_space<#sparse, lvls = 0>, !sparse_tensor.iter_space<#sparse, lvls = 0>)
// CHECK: case %arg4, _ {
// CHECK: }
// CHECK: }

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.iter_space<#COO, lvls = 0>, %w: !sparse_tensor.iter_space<#COO, lvls = 0 to 2>, %x: f32, %n: index) {
  sparse_tensor.coiterate (%w, %s) at(_, %d) : (!sparse_tensor.iter_space<#COO, lvls = 0 to 2>, !sparse_tensor.iter_space<#COO, lvls = 0>) case %a, _ {
  }
  return
}
// CHECK: sparse_tensor.coiterate (%arg1, %arg0) at(_, %arg4) : (!sparse_tensor.iter_space<#sparse, lvls = 0 to 2>, !sparse_tensor.iter_space<#sparse, lvls = 0>)
// CHECK: case %arg5, _ {
// CHECK: }
// CHECK: }

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.iter_space<#COO, lvls = 0>, %w: !sparse_tensor.iter_space<#COO, lvls = 0 to 2>, %x: f32, %n: index) {
  sparse_tensor.coiterate (%w, %s) at(%d) : (!sparse_tensor.iter_space<#COO, lvls = 0 to 2>, !sparse_tensor.iter_space<#COO, lvls = 0>) case %a, _ {
  }
  return
}
// CHECK: sparse_tensor.coiterate (%arg1, %arg0) at(%arg4, _) : (!sparse_tensor.iter_space<#sparse, lvls = 0 to 2>, !sparse_tensor.iter_space<#sparse, lvls = 0>)
// CHECK: case %arg5, _ {
// CHECK: }
// CHECK: }
