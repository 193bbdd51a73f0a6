// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --verify-diagnostics

func.func @f(%p: !x.path) {
  // expected-error @below {{'sparse_tensor.new': result 'result' must be a sparse tensor, but is tensor<4xf64>}}
  %0 = sparse_tensor.new %p : !x.path to tensor<4xf64>
  return
}

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%l0: tensor<2xindex>, %l1: tensor<3x3xindex>, %v: tensor<3xf64>) {
  // expected-error @below {{'sparse_tensor.assemble': the last buffer of coordinates must be a matrix with rows of 2}}
  %0 = sparse_tensor.assemble (%l0, %l1), %v : (tensor<2xindex>, tensor<3x3xindex>), tensor<3xf64> to tensor<4x6xf64, #COO>
  return
}

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%l0: tensor<2xindex>, %l1: tensor<6xindex>, %v: tensor<3xf64>) {
  // expected-error @below {{'sparse_tensor.assemble': the last buffer of coordinates must be a matrix with rows of 2}}
  %0 = sparse_tensor.assemble (%l0, %l1), %v : (tensor<2xindex>, tensor<6xindex>), tensor<3xf64> to tensor<4x6xf64, #COO>
  return
}

// -----

#SOA = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton(soa))}>
func.func @f(%l0: tensor<2xindex>, %l1: tensor<3x2xindex>, %v: tensor<3xf64>) {
  // expected-error @below {{'sparse_tensor.assemble': the buffers must hold (index, index, index, f64), not (index, index, f64)}}
  %0 = sparse_tensor.assemble (%l0, %l1), %v : (tensor<2xindex>, tensor<3x2xindex>), tensor<3xf64> to tensor<4x6xf64, #SOA>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%l0: tensor<5xindex>, %v: tensor<3xf64>) {
  // expected-error @below {{'sparse_tensor.assemble': the buffers must hold (index, index, f64), not (index, f64)}}
  %0 = sparse_tensor.assemble (%l0), %v : (tensor<5xindex>), tensor<3xf64> to tensor<4x6xf64, #CSR>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%l0: tensor<5xindex>, %l1: tensor<3xindex>, %v: tensor<3xf32>) {
  // expected-error @below {{'sparse_tensor.assemble': the buffers must hold (index, index, f64), not (index, index, f32)}}
  %0 = sparse_tensor.assemble (%l0, %l1), %v : (tensor<5xindex>, tensor<3xindex>), tensor<3xf32> to tensor<4x6xf64, #CSR>
  return
}

// -----

#NARROW = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed), posWidth = 16, crdWidth = 8}>
func.func @f(%l0: tensor<5xindex>, %l1: tensor<3xindex>, %v: tensor<3xf64>) {
  // expected-error @below {{'sparse_tensor.assemble': the buffers must hold (i16, i8, f64), not (index, index, f64)}}
  %0 = sparse_tensor.assemble (%l0, %l1), %v : (tensor<5xindex>, tensor<3xindex>), tensor<3xf64> to tensor<4x6xf64, #NARROW>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%l0: tensor<5xindex>, %l1: tensor<3xindex>, %v: tensor<3xf64>) {
  // expected-error @below {{'sparse_tensor.assemble': its result must have a static shape}}
  %0 = sparse_tensor.assemble (%l0, %l1), %v : (tensor<5xindex>, tensor<3xindex>), tensor<3xf64> to tensor<?x6xf64, #CSR>
  return
}

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%l0: tensor<2xindex>, %l1: tensor<3x?xindex>, %v: tensor<3xf64>) {
  // expected-error @below {{'sparse_tensor.assemble': the last buffer of coordinates must be a matrix with rows of 2}}
  %0 = sparse_tensor.assemble (%l0, %l1), %v : (tensor<2xindex>, tensor<3x?xindex>), tensor<3xf64> to tensor<4x6xf64, #COO>
  return
}

// -----

#COOD = #sparse_tensor.encoding<{map = (i, j, k) -> (i : compressed(nonunique), j : singleton, k : dense)}>
func.func @f(%l0: tensor<2xindex>, %l1: tensor<3xindex>, %l2: tensor<3xindex>, %v: tensor<3xf64>) {
  // expected-error @below {{'sparse_tensor.assemble': the buffers must hold (index, index, f64), not (index, index, index, f64)}}
  %0 = sparse_tensor.assemble (%l0, %l1, %l2), %v : (tensor<2xindex>, tensor<3xindex>, tensor<3xindex>), tensor<3xf64> to tensor<2x2x2xf64, #COOD>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%t: tensor<4x6xf64, #CSR>, %l0: tensor<5xindex>, %l1: tensor<3xindex>, %v: tensor<3xf64>) {
  // expected-error @below {{'sparse_tensor.disassemble': the buffers that it gives must have the types of those that it takes}}
  %r:6 = sparse_tensor.disassemble %t : tensor<4x6xf64, #CSR> out_lvls(%l0, %l1 : tensor<5xindex>, tensor<3xindex>) out_vals(%v : tensor<3xf64>) -> (tensor<5xindex>, tensor<4xindex>), tensor<3xf64>, (index, index), index
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%t: tensor<4x6xf64, #CSR>, %l0: tensor<5xindex>, %l1: tensor<3xindex>, %v: tensor<3xf64>) {
  // expected-error @below {{'sparse_tensor.disassemble': the buffers that it gives must have the types of those that it takes}}
  %r:6 = sparse_tensor.disassemble %t : tensor<4x6xf64, #CSR> out_lvls(%l0, %l1 : tensor<5xindex>, tensor<3xindex>) out_vals(%v : tensor<3xf64>) -> (tensor<5xindex>, tensor<3xindex>), tensor<4xf64>, (index, index), index
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%t: tensor<4x6xf64, #CSR>, %l0: tensor<5xindex>, %l1: tensor<3xindex>, %v: tensor<3xf64>) {
  // expected-error @below {{'sparse_tensor.disassemble': result 'level_lengths' must be a signless integer or an index type or a ranked tensor type whose element is a signless integer or an index type and of rank 0, but is f32}}
  %r:6 = sparse_tensor.disassemble %t : tensor<4x6xf64, #CSR> out_lvls(%l0, %l1 : tensor<5xindex>, tensor<3xindex>) out_vals(%v : tensor<3xf64>) -> (tensor<5xindex>, tensor<3xindex>), tensor<3xf64>, (index, f32), index
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%t: tensor<4x6xf64, #CSR>, %l0: tensor<5xindex>, %v: tensor<3xf64>) {
  // expected-error @below {{'sparse_tensor.disassemble': the buffers must hold (index, index, f64), not (index, f64)}}
  %r:4 = sparse_tensor.disassemble %t : tensor<4x6xf64, #CSR> out_lvls(%l0 : tensor<5xindex>) out_vals(%v : tensor<3xf64>) -> (tensor<5xindex>), tensor<3xf64>, (index), index
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%t: tensor<4x6xf64, #CSR>, %l0: tensor<5xindex>, %l1: tensor<3xindex>, %v: tensor<3xf64>) {
  // expected-error @below {{'sparse_tensor.disassemble': its groups of values must be of one size}}
  %r:5 = sparse_tensor.disassemble %t : tensor<4x6xf64, #CSR> out_lvls(%l0, %l1 : tensor<5xindex>, tensor<3xindex>) out_vals(%v : tensor<3xf64>) -> (tensor<5xindex>, tensor<3xindex>), tensor<3xf64>, (index), index
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<?x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.convert': each size of its result must be that of its source, or dynamic}}
  %0 = sparse_tensor.convert %a : tensor<?x6xf64, #CSR> to tensor<4x6xf64, #CSR>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.convert': each size of its result must be that of its source, or dynamic}}
  %0 = sparse_tensor.convert %a : tensor<4x6xf64, #CSR> to tensor<4x7xf64, #CSR>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.convert': each size of its result must be that of its source, or dynamic}}
  %0 = sparse_tensor.convert %a : tensor<4x6xf64, #CSR> to tensor<4xf64>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#SLICE = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(1, 4, 1)>, j : #sparse_tensor<slice(?, 4, 2)>) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.convert': it cannot make a slice}}
  %0 = sparse_tensor.convert %a : tensor<4x6xf64, #CSR> to tensor<4x6xf64, #SLICE>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<*xf64>) {
  // expected-error @below {{'sparse_tensor.convert': operand 'source' must be a ranked tensor type, but is tensor<*xf64>}}
  %0 = sparse_tensor.convert %a : tensor<*xf64> to tensor<4x6xf64, #CSR>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#CSC = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSC>) {
  // expected-error @below {{'sparse_tensor.reinterpret_map': it cannot change the types or sizes of the levels}}
  %0 = sparse_tensor.reinterpret_map %a : tensor<4x6xf64, #CSC> to tensor<4x6xf64, #CSR>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#DCSR = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.reinterpret_map': it cannot change the types or sizes of the levels}}
  %0 = sparse_tensor.reinterpret_map %a : tensor<4x6xf64, #CSR> to tensor<4x6xf64, #DCSR>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#NARROW = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed), posWidth = 16, crdWidth = 8}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.reinterpret_map': it cannot change the types of positions, coordinates or elements}}
  %0 = sparse_tensor.reinterpret_map %a : tensor<4x6xf64, #CSR> to tensor<4x6xf64, #NARROW>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.reinterpret_map': it cannot change the types of positions, coordinates or elements}}
  %0 = sparse_tensor.reinterpret_map %a : tensor<4x6xf64, #CSR> to tensor<4x6xf32, #CSR>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#BSR = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 3 : compressed, i mod 2 : dense, j mod 3 : dense)}>
func.func @f(%a: tensor<4x6xf64, #BSR>) {
  // expected-error @below {{'sparse_tensor.reinterpret_map': it cannot change the types or sizes of the levels}}
  %0 = sparse_tensor.reinterpret_map %a : tensor<4x6xf64, #BSR> to tensor<4x6xf64, #CSR>
  return
}

// -----

#BSR = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 3 : compressed, i mod 2 : dense, j mod 3 : dense)}>
#DSDD = #sparse_tensor.encoding<{map = (i, j, k, l) -> (i : dense, j : compressed, k : dense, l : dense)}>
func.func @f(%a: tensor<?x?xf64, #BSR>) {
  // expected-error @below {{'sparse_tensor.reinterpret_map': it cannot change the types or sizes of the levels}}
  %0 = sparse_tensor.reinterpret_map %a : tensor<?x?xf64, #BSR> to tensor<?x?x?x?xf64, #DSDD>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.reinterpret_map': it cannot change the types or sizes of the levels}}
  %0 = sparse_tensor.reinterpret_map %a : tensor<4x6xf64, #CSR> to tensor<?x6xf64, #CSR>
  return
}

// -----

#BSR = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 3 : compressed, i mod 2 : dense, j mod 3 : dense)}>
#DSDD = #sparse_tensor.encoding<{map = (i, j, k, l) -> (i : dense, j : compressed, k : dense, l : dense)}>
func.func @f(%a: tensor<5x7xf64, #BSR>) {
  // expected-error @below {{'sparse_tensor.reinterpret_map': it cannot change the types or sizes of the levels}}
  %0 = sparse_tensor.reinterpret_map %a : tensor<5x7xf64, #BSR> to tensor<3x3x2x3xf64, #DSDD>
  return
}

// -----

#BSR = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 3 : compressed, i mod 2 : dense, j mod 3 : dense)}>
#DSDD = #sparse_tensor.encoding<{map = (i, j, k, l) -> (i : dense, j : compressed, k : dense, l : dense)}>
func.func @f(%a: tensor<5x7xf64, #BSR>) {
  // expected-error @below {{'sparse_tensor.reinterpret_map': it cannot change the types or sizes of the levels}}
  %0 = sparse_tensor.reinterpret_map %a : tensor<5x7xf64, #BSR> to tensor<2x2x2x3xf64, #DSDD>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.positions': there is no level 2 among 2}}
  %0 = sparse_tensor.positions %a {level = 2 : index} : tensor<4x6xf64, #CSR> to memref<?xindex>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.positions': there is no level -1 among 2}}
  %0 = sparse_tensor.positions %a {level = -1 : index} : tensor<4x6xf64, #CSR> to memref<?xindex>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.positions': its results must be (memref<?xindex>), not (memref<4xindex>)}}
  %0 = sparse_tensor.positions %a {level = 1 : index} : tensor<4x6xf64, #CSR> to memref<4xindex>
  return
}

// -----

#NARROW = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed), posWidth = 16, crdWidth = 8}>
func.func @f(%a: tensor<4x6xf64, #NARROW>) {
  // expected-error @below {{'sparse_tensor.positions': its results must be (memref<?xi16>), not (memref<?xi8>)}}
  %0 = sparse_tensor.positions %a {level = 1 : index} : tensor<4x6xf64, #NARROW> to memref<?xi8>
  return
}

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%a: tensor<4x6xf64, #COO>) {
  // expected-error @below {{'sparse_tensor.positions': its results must be (memref<?xindex>), not (memref<?xindex, strided<[?], offset: ?>>)}}
  %0 = sparse_tensor.positions %a {level = 1 : index} : tensor<4x6xf64, #COO> to memref<?xindex, strided<[?], offset: ?>>
  return
}

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%a: tensor<4x6xf64, #COO>) {
  // expected-error @below {{'sparse_tensor.positions': its results must be (memref<?xindex>), not (memref<?xindex, strided<[?], offset: ?>>)}}
  %0 = sparse_tensor.positions %a {level = 0 : index} : tensor<4x6xf64, #COO> to memref<?xindex, strided<[?], offset: ?>>
  return
}

// -----

#BATCH = #sparse_tensor.encoding<{map = (b, i, j) -> (b : batch, i : dense, j : compressed)}>
func.func @f(%a: tensor<2x4x6xf64, #BATCH>) {
  // expected-error @below {{'sparse_tensor.positions': its results must be (memref<2x?xindex>), not (memref<?xindex>)}}
  %0 = sparse_tensor.positions %a {level = 2 : index} : tensor<2x4x6xf64, #BATCH> to memref<?xindex>
  return
}

// -----

#COOD = #sparse_tensor.encoding<{map = (i, j, k) -> (i : compressed(nonunique), j : singleton, k : dense)}>
func.func @f(%a: tensor<2x2x2xf64, #COOD>) {
  // expected-error @below {{'sparse_tensor.positions': its results must be (memref<?xindex>), not (memref<?xindex, strided<[?], offset: ?>>)}}
  %0 = sparse_tensor.positions %a {level = 1 : index} : tensor<2x2x2xf64, #COOD> to memref<?xindex, strided<[?], offset: ?>>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.coordinates': there is no level 2 among 2}}
  %0 = sparse_tensor.coordinates %a {level = 2 : index} : tensor<4x6xf64, #CSR> to memref<?xindex>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.coordinates': there is no level -1 among 2}}
  %0 = sparse_tensor.coordinates %a {level = -1 : index} : tensor<4x6xf64, #CSR> to memref<?xindex>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.coordinates': its results must be (memref<?xindex>), not (memref<4xindex>)}}
  %0 = sparse_tensor.coordinates %a {level = 1 : index} : tensor<4x6xf64, #CSR> to memref<4xindex>
  return
}

// -----

#NARROW = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed), posWidth = 16, crdWidth = 8}>
func.func @f(%a: tensor<4x6xf64, #NARROW>) {
  // expected-error @below {{'sparse_tensor.coordinates': its results must be (memref<?xi8>), not (memref<?xi16>)}}
  %0 = sparse_tensor.coordinates %a {level = 1 : index} : tensor<4x6xf64, #NARROW> to memref<?xi16>
  return
}

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%a: tensor<4x6xf64, #COO>) {
  // expected-error @below {{'sparse_tensor.coordinates': its results must be (memref<?xindex, strided<[?], offset: ?>>), not (memref<?xindex>)}}
  %0 = sparse_tensor.coordinates %a {level = 0 : index} : tensor<4x6xf64, #COO> to memref<?xindex>
  return
}

// -----

#BATCH = #sparse_tensor.encoding<{map = (b, i, j) -> (b : batch, i : dense, j : compressed)}>
func.func @f(%a: tensor<2x4x6xf64, #BATCH>) {
  // expected-error @below {{'sparse_tensor.coordinates': its results must be (memref<2x?xindex>), not (memref<?xindex>)}}
  %0 = sparse_tensor.coordinates %a {level = 2 : index} : tensor<2x4x6xf64, #BATCH> to memref<?xindex>
  return
}

// -----

#COOD = #sparse_tensor.encoding<{map = (i, j, k) -> (i : compressed(nonunique), j : singleton, k : dense)}>
func.func @f(%a: tensor<2x2x2xf64, #COOD>) {
  // expected-error @below {{'sparse_tensor.coordinates': its results must be (memref<?xindex, strided<[?], offset: ?>>), not (memref<?xindex>)}}
  %0 = sparse_tensor.coordinates %a {level = 1 : index} : tensor<2x2x2xf64, #COOD> to memref<?xindex>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.coordinates_buffer': no levels of this tensor share a buffer}}
  %0 = sparse_tensor.coordinates_buffer %a : tensor<4x6xf64, #CSR> to memref<?xindex>
  return
}

// -----

#SOA = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton(soa))}>
func.func @f(%a: tensor<4x6xf64, #SOA>) {
  // expected-error @below {{'sparse_tensor.coordinates_buffer': no levels of this tensor share a buffer}}
  %0 = sparse_tensor.coordinates_buffer %a : tensor<4x6xf64, #SOA> to memref<?xindex>
  return
}

// -----

#COO32 = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton), crdWidth = 32}>
func.func @f(%a: tensor<4x6xf64, #COO32>) {
  // expected-error @below {{'sparse_tensor.coordinates_buffer': its results must be (memref<?xi32>), not (memref<?xindex>)}}
  %0 = sparse_tensor.coordinates_buffer %a : tensor<4x6xf64, #COO32> to memref<?xindex>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.values': its results must be (memref<?xf64>), not (memref<?xf32>)}}
  %0 = sparse_tensor.values %a : tensor<4x6xf64, #CSR> to memref<?xf32>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.values': its results must be (memref<?xf64>), not (memref<24xf64>)}}
  %0 = sparse_tensor.values %a : tensor<4x6xf64, #CSR> to memref<24xf64>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.expand': result 'values' must be a memref with strides and of rank 1, but is memref<?xf64, affine_map<(d0) -> (d0 mod 2)>>}}
  %0:4 = sparse_tensor.expand %a : tensor<4x6xf64, #CSR> to memref<?xf64, affine_map<(i) -> (i mod 2)>>, memref<?xi1>, memref<?xindex>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.slice.offset': operand 'slice' must be a slice of a sparse tensor, but is tensor<4x6xf64,}}
  %0 = sparse_tensor.slice.offset %a at 0 : tensor<4x6xf64, #CSR>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a0: tensor<4x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.concatenate': it needs at least two tensors}}
  %0 = sparse_tensor.concatenate %a0 {dimension = 0 : index} : tensor<4x6xf64, #CSR> to tensor<4x6xf64, #CSR>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a0: tensor<4x6xf64, #CSR>, %a1: tensor<4x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.concatenate': its result has no dimension 2}}
  %0 = sparse_tensor.concatenate %a0, %a1 {dimension = 2 : index} : tensor<4x6xf64, #CSR>, tensor<4x6xf64, #CSR> to tensor<4x6xf64, #CSR>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a0: tensor<4x6xf64, #CSR>, %a1: tensor<4x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.concatenate': the sizes of dimension 0 do not fit}}
  %0 = sparse_tensor.concatenate %a0, %a1 {dimension = 0 : index} : tensor<4x6xf64, #CSR>, tensor<4x6xf64, #CSR> to tensor<4x6xf64, #CSR>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a0: tensor<4x6xf64, #CSR>, %a1: tensor<?x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.concatenate': operand 'inputs' must be a ranked tensor type and of a static shape, but is tensor<?x6xf64,}}
  %0 = sparse_tensor.concatenate %a0, %a1 {dimension = 0 : index} : tensor<4x6xf64, #CSR>, tensor<?x6xf64, #CSR> to tensor<?x6xf64, #CSR>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a0: tensor<4x6xf64, #CSR>, %a1: tensor<4x5xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.concatenate': the sizes of dimension 1 do not fit}}
  %0 = sparse_tensor.concatenate %a0, %a1 {dimension = 0 : index} : tensor<4x6xf64, #CSR>, tensor<4x5xf64, #CSR> to tensor<8x?xf64, #CSR>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a0: tensor<4x6xf64, #CSR>, %a1: tensor<4x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.concatenate': the sizes of dimension 1 do not fit}}
  %0 = sparse_tensor.concatenate %a0, %a1 {dimension = 0 : index} : tensor<4x6xf64, #CSR>, tensor<4x6xf64, #CSR> to tensor<8x5xf64, #CSR>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a0: tensor<4x6xf64, #CSR>, %a1: tensor<4xf64>) {
  // expected-error @below {{'sparse_tensor.concatenate': its tensors must have one rank}}
  %0 = sparse_tensor.concatenate %a0, %a1 {dimension = 0 : index} : tensor<4x6xf64, #CSR>, tensor<4xf64> to tensor<4x6xf64, #CSR>
  return
}

// -----

#SLICE = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(1, 4, 1)>, j : #sparse_tensor<slice(?, 4, 2)>) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x4xf64, #SLICE>) {
  // expected-error @below {{'sparse_tensor.slice.offset': the slice has no dimension 2}}
  %0 = sparse_tensor.slice.offset %a at 2 : tensor<4x4xf64, #SLICE>
  return
}

// -----

#SLICE = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(1, 4, 1)>, j : #sparse_tensor<slice(?, 4, 2)>) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x4xf64, #SLICE>) {
  // expected-error @below {{'sparse_tensor.slice.offset': the slice has no dimension -1}}
  %0 = sparse_tensor.slice.offset %a at -1 : tensor<4x4xf64, #SLICE>
  return
}

// -----

#SLICE = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(1, 4, 1)>, j : #sparse_tensor<slice(?, 4, 2)>) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x4xf64, #SLICE>) {
  // expected-error @below {{'sparse_tensor.slice.stride': the slice has no dimension 2}}
  %0 = sparse_tensor.slice.stride %a at 2 : tensor<4x4xf64, #SLICE>
  return
}

// -----

#SLICE = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(1, 4, 1)>, j : #sparse_tensor<slice(?, 4, 2)>) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x4xf64, #SLICE>) {
  // expected-error @below {{'sparse_tensor.slice.stride': the slice has no dimension -1}}
  %0 = sparse_tensor.slice.stride %a at -1 : tensor<4x4xf64, #SLICE>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#CSR>, %i: index) {
  // expected-error @below {{'sparse_tensor.storage_specifier.get': there is no level 2 among 2}}
  %0 = sparse_tensor.storage_specifier.get %s lvl_sz at 2 : !sparse_tensor.storage_specifier<#CSR>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#CSR>, %i: index) {
  // expected-error @below {{'sparse_tensor.storage_specifier.set': there is no level 2 among 2}}
  %0 = sparse_tensor.storage_specifier.set %s lvl_sz at 2 with %i : !sparse_tensor.storage_specifier<#CSR>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#CSR>, %i: index) {
  // expected-error @below {{'sparse_tensor.storage_specifier.get': it must name a level, unless it is about the values}}
  %0 = sparse_tensor.storage_specifier.get %s lvl_sz : !sparse_tensor.storage_specifier<#CSR>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#CSR>, %i: index) {
  // expected-error @below {{'sparse_tensor.storage_specifier.set': it must name a level, unless it is about the values}}
  %0 = sparse_tensor.storage_specifier.set %s lvl_sz with %i : !sparse_tensor.storage_specifier<#CSR>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#CSR>, %i: index) {
  // expected-error @below {{'sparse_tensor.storage_specifier.get': it must name a level, unless it is about the values}}
  %0 = sparse_tensor.storage_specifier.get %s val_mem_sz at 0 : !sparse_tensor.storage_specifier<#CSR>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#CSR>, %i: index) {
  // expected-error @below {{'sparse_tensor.storage_specifier.set': it must name a level, unless it is about the values}}
  %0 = sparse_tensor.storage_specifier.set %s val_mem_sz at 0 with %i : !sparse_tensor.storage_specifier<#CSR>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#CSR>, %i: index) {
  // expected-error @below {{'sparse_tensor.storage_specifier.get': only a slice has a 'dim_offset'}}
  %0 = sparse_tensor.storage_specifier.get %s dim_offset at 0 : !sparse_tensor.storage_specifier<#CSR>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#CSR>, %i: index) {
  // expected-error @below {{'sparse_tensor.storage_specifier.set': only a slice has a 'dim_offset'}}
  %0 = sparse_tensor.storage_specifier.set %s dim_offset at 0 with %i : !sparse_tensor.storage_specifier<#CSR>
  return
}

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#COO>, %i: index) {
  // expected-error @below {{'sparse_tensor.storage_specifier.get': a singleton level has no positions}}
  %0 = sparse_tensor.storage_specifier.get %s pos_mem_sz at 1 : !sparse_tensor.storage_specifier<#COO>
  return
}

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.storage_specifier<#COO>, %i: index) {
  // expected-error @below {{'sparse_tensor.storage_specifier.set': a singleton level has no positions}}
  %0 = sparse_tensor.storage_specifier.set %s pos_mem_sz at 1 with %i : !sparse_tensor.storage_specifier<#COO>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>, %i: index) {
  %c = arith.constant 2 : index
  // expected-error @below {{'sparse_tensor.lvl': there is no level 2 among 2}}
  %0 = sparse_tensor.lvl %a, %c : tensor<4x6xf64, #CSR>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>, %i: index) {
  %c = arith.constant -1 : index
  // expected-error @below {{'sparse_tensor.lvl': there is no level -1 among 2}}
  %0 = sparse_tensor.lvl %a, %c : tensor<4x6xf64, #CSR>
  return
}

// -----

#BSR = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 3 : compressed, i mod 2 : dense, j mod 3 : dense)}>
func.func @f(%i: index) {
  // expected-error @below {{'sparse_tensor.crd_translate': it must take 2 coordinates, and give 4}}
  %0:2 = sparse_tensor.crd_translate dim_to_lvl [%i, %i] as #BSR : index, index
  return
}

// -----

func.func @f(%n: index, %b: memref<?xf64>, %v: f64, %w: f32) {
  // expected-error @below {{'sparse_tensor.push_back': given 'buffer', 'value' must be f64, but is f32}}
  %0:2 = sparse_tensor.push_back %n, %b, %w : index, memref<?xf64>, f32
  return
}

// -----

func.func @f(%n: index, %b: memref<?xf64>, %v: f64, %w: f32) {
  %c = arith.constant 0 : index
  // expected-error @below {{'sparse_tensor.push_back': it cannot append a value 0 times}}
  %0:2 = sparse_tensor.push_back %n, %b, %v, %c : index, memref<?xf64>, f64, index
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%v: memref<?xf64>, %f: memref<?xi1>, %d: memref<?xindex>, %n: index, %t: tensor<4x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.compress': it needs 1 coordinate}}
  %0 = sparse_tensor.compress %v, %f, %d, %n into %t[] : memref<?xf64>, memref<?xi1>, memref<?xindex>, tensor<4x6xf64, #CSR>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%v: memref<?xf64>, %f: memref<?xi1>, %d: memref<?xindex>, %n: index, %t: tensor<4x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.compress': it needs 1 coordinate}}
  %0 = sparse_tensor.compress %v, %f, %d, %n into %t[%n, %n] : memref<?xf64>, memref<?xi1>, memref<?xindex>, tensor<4x6xf64, #CSR>
  return
}

// -----

func.func @f(%n: index, %x: memref<10xindex>, %y: memref<5xf32>, %z: memref<?xi8>) {
  // expected-error @below {{'sparse_tensor.sort': 'perm_map' must be a permutation of at least one key}}
  sparse_tensor.sort quick_sort %n, %x {perm_map = affine_map<(i, j) -> (i, i)>} : memref<10xindex>
  return
}

// -----

func.func @f(%n: index, %x: memref<10xindex>, %y: memref<5xf32>, %z: memref<?xi8>) {
  // expected-error @below {{'sparse_tensor.sort': 'perm_map' must be a permutation of at least one key}}
  sparse_tensor.sort quick_sort %n, %x {perm_map = affine_map<() -> ()>} : memref<10xindex>
  return
}

// -----

func.func @f(%n: index, %x: memref<10xindex>, %y: memref<5xf32>, %z: memref<?xi8>) {
  // expected-error @below {{'sparse_tensor.sort': operand 'rows' must be a memref type whose element is an integer type or an index type and of rank 1, but is memref<5xf32>}}
  sparse_tensor.sort quick_sort %n, %y {perm_map = affine_map<(i, j) -> (j, i)>} : memref<5xf32>
  return
}

// -----

func.func @f(%n: index, %x: memref<10xindex>, %y: memref<5xf32>, %z: memref<?xi8>) {
  %c = arith.constant 6 : index
  // expected-error @below {{'sparse_tensor.sort': memref<10xindex> is too short for 12 items}}
  sparse_tensor.sort insertion_sort_stable %c, %x jointly %y {perm_map = affine_map<(i, j) -> (j, i)>} : memref<10xindex> jointly memref<5xf32>
  return
}

// -----

func.func @f(%n: index, %x: memref<10xindex>, %y: memref<5xf32>, %z: memref<?xi8>) {
  %c = arith.constant 4 : index
  // expected-error @below {{'sparse_tensor.sort': memref<10xindex> is too short for 12 items}}
  sparse_tensor.sort insertion_sort_stable %c, %x jointly %y {perm_map = affine_map<(i, j) -> (j, i)>, ny = 1 : index} : memref<10xindex> jointly memref<5xf32>
  return
}

// -----

func.func @f(%n: index, %x: memref<10xindex>, %y: memref<5xf32>, %z: memref<?xi8>) {
  %c = arith.constant 6 : index
  // expected-error @below {{'sparse_tensor.sort': memref<5xf32> is too short for 6 items}}
  sparse_tensor.sort insertion_sort_stable %c, %x jointly %y {perm_map = affine_map<(i) -> (i)>} : memref<10xindex> jointly memref<5xf32>
  return
}

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
#UCOOT = #sparse_tensor.encoding<{map = (i, j) -> (j : compressed(nonunique, nonordered), i : singleton(nonordered))}>
func.func @f(%a: tensor<4x6xf64, #UCOOT>) {
  // expected-error @below {{'sparse_tensor.reorder_coo': it cannot change the map from dimensions to levels}}
  %0 = sparse_tensor.reorder_coo quick_sort %a : tensor<4x6xf64, #UCOOT> to tensor<4x6xf64, #COO>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%a: tensor<4x6xf64, #CSR>) {
  // expected-error @below {{'sparse_tensor.reorder_coo': its tensors must have a compressed level, then only singletons, the last unique}}
  %0 = sparse_tensor.reorder_coo quick_sort %a : tensor<4x6xf64, #CSR> to tensor<4x6xf64, #COO>
  return
}

// -----

#UCOO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique, nonordered), j : singleton(nonordered))}>
#COO32 = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton), crdWidth = 32}>
func.func @f(%a: tensor<4x6xf64, #UCOO>) {
  // expected-error @below {{'sparse_tensor.reorder_coo': it cannot change the types of positions, coordinates or elements}}
  %0 = sparse_tensor.reorder_coo quick_sort %a : tensor<4x6xf64, #UCOO> to tensor<4x6xf64, #COO32>
  return
}

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
#UCOO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique, nonordered), j : singleton(nonordered))}>
func.func @f(%a: tensor<4x6xf64, #UCOO>) {
  // expected-error @below {{'sparse_tensor.reorder_coo': it cannot change the types of positions, coordinates or elements}}
  %0 = sparse_tensor.reorder_coo quick_sort %a : tensor<4x6xf64, #UCOO> to tensor<4x6xf32, #COO>
  return
}

// -----

func.func @f(%x: f64, %y: f32) {
  // expected-error @below {{'sparse_tensor.binary': 'identity' gives f32, not f64}}
  %0 = sparse_tensor.binary %x, %y : f64, f32 to f64 overlap = {} left = {} right = identity
  return
}

// -----

func.func @f(%x: f64, %y: f32) {
  // expected-error @below {{'sparse_tensor.binary': region 0 must take (f64, f32), not (f64)}}
  %0 = sparse_tensor.binary %x, %y : f64, f32 to f64 overlap = {
  ^bb0(%p0: f64):
    sparse_tensor.yield %p0 : f64
  } left = {} right = {}
  return
}

// -----

func.func @f(%x: f64, %y: f32) {
  // expected-error @below {{'sparse_tensor.binary': region 0 must take (f64, f32), not (f64, f64)}}
  %0 = sparse_tensor.binary %x, %y : f64, f32 to f64 overlap = {
  ^bb0(%p0: f64, %p1: f64):
    sparse_tensor.yield %p0 : f64
  } left = {} right = {}
  return
}

// -----

func.func @f(%x: f64, %y: f32) {
  // expected-error @below {{'sparse_tensor.binary': region 1 must yield (f64), not (f32)}}
  %0 = sparse_tensor.binary %x, %y : f64, f32 to f64 overlap = {} left = {
  ^bb0(%p0: f64):
    sparse_tensor.yield %y : f32
  } right = {}
  return
}

// -----

func.func @f(%x: f64, %y: f32) {
  %0 = sparse_tensor.binary %x, %y : f64, f32 to f64 overlap = {} left = {
  ^bb0(%p0: f64):
    // expected-error @below {{expected ':', found '}'}}
    sparse_tensor.yield
  } right = {}
  return
}

// -----

func.func @f(%x: f64, %y: f32) {
  // expected-error @below {{'sparse_tensor.binary': region 1 must end in 'sparse_tensor.yield'}}
  %0 = sparse_tensor.binary %x, %y : f64, f32 to f64 overlap = {} left = {
  ^bb0(%p0: f64):
    "t.end"() : () -> ()
  } right = {}
  return
}

// -----

func.func @f(%x: f64, %y: f32) {
  %k = arith.constant 1.0 : f64
  %m = arith.negf %x : f64
  // expected-error @below {{'sparse_tensor.unary': 'absent' must yield a constant, or a value from further out}}
  %0 = sparse_tensor.unary %x : f64 to f64 present = {} absent = { sparse_tensor.yield %x : f64 }
  return
}

// -----

func.func @f(%x: f64, %y: f32) {
  %k = arith.constant 1.0 : f64
  %m = arith.negf %x : f64
  // expected-error @below {{'sparse_tensor.unary': 'absent' must yield a constant, or a value from further out}}
  %0 = sparse_tensor.unary %x : f64 to f64 present = {} absent = { sparse_tensor.yield %m : f64 }
  return
}

// -----

func.func @f(%x: f64, %y: f32) {
  %k = arith.constant 1.0 : f64
  %m = arith.negf %x : f64
  // expected-error @below {{'sparse_tensor.unary': 'absent' must yield a constant, or a value from further out}}
  %0 = sparse_tensor.unary %x : f64 to f64 present = {} absent = { %c = arith.negf %k : f64
 sparse_tensor.yield %c : f64 }
  return
}

// -----

func.func @f(%x: f64, %y: f32) {
  %k = arith.constant 1.0 : f64
  %m = arith.negf %x : f64
  // expected-error @below {{'sparse_tensor.unary': region 1 must take (), not (f64)}}
  %0 = sparse_tensor.unary %x : f64 to f64 present = {} absent = {
  ^bb0(%p0: f64):
    sparse_tensor.yield %p0 : f64
  }
  return
}

// -----

func.func @f(%x: f64, %y: f32) {
  %k = arith.constant 1.0 : f64
  %m = arith.negf %x : f64
  // expected-error @below {{'sparse_tensor.unary': region 0 must take (f64), not (f32)}}
  %0 = sparse_tensor.unary %x : f64 to f64 present = {
  ^bb0(%p0: f32):
    sparse_tensor.yield %x : f64
  } absent = {}
  return
}

// -----

func.func @f(%x: f64, %y: f32, %t: i1) {
  // expected-error @below {{'sparse_tensor.reduce': region 0 must take (f64, f64), not (f64)}}
  %0 = sparse_tensor.reduce %x, %x, %x : f64 {
  ^bb0(%p0: f64):
    sparse_tensor.yield %p0 : f64
  }
  return
}

// -----

func.func @f(%x: f64, %y: f32, %t: i1) {
  // expected-error @below {{'sparse_tensor.reduce': region 0 must yield (f64), not (f32)}}
  %0 = sparse_tensor.reduce %x, %x, %x : f64 {
  ^bb0(%p0: f64, %p1: f64):
    sparse_tensor.yield %y : f32
  }
  return
}

// -----

func.func @f(%x: f64, %y: f32, %t: i1) {
  // expected-error @below {{'sparse_tensor.select': region 0 must yield (i1), not (f64)}}
  %0 = sparse_tensor.select %x : f64 {
  ^bb0(%p0: f64):
    sparse_tensor.yield %p0 : f64
  }
  return
}

// -----

func.func @f(%x: f64, %y: f32, %t: i1) {
  // expected-error @below {{'sparse_tensor.yield': it must be the last op of its block}}
  sparse_tensor.yield %x : f64
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>, %x: f32, %d: tensor<4x6xf64>) {
  // expected-error @below {{'sparse_tensor.foreach': its order must be of 2 levels}}
  sparse_tensor.foreach in %a {order = affine_map<(i) -> (i)>} : tensor<4x6xf64, #CSR> do {
  ^bb0(%p0: index, %p1: index, %p2: f64):
    
  }
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>, %x: f32, %d: tensor<4x6xf64>) {
  // expected-error @below {{'sparse_tensor.foreach': its results must have the types of its initial values, (f32)}}
  %0 = sparse_tensor.foreach in %a init(%x) : tensor<4x6xf64, #CSR>, f32 -> f64 do {
  ^bb0(%p0: index, %p1: index, %p2: f64, %p3: f32):
    sparse_tensor.yield %p2 : f64
  }
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>, %x: f32, %d: tensor<4x6xf64>) {
  // expected-error @below {{'sparse_tensor.foreach': region 0 must yield (f32), not ()}}
  %0 = sparse_tensor.foreach in %a init(%x) : tensor<4x6xf64, #CSR>, f32 -> f32 do {
  ^bb0(%p0: index, %p1: index, %p2: f64, %p3: f32):
    
  }
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>, %x: f32, %d: tensor<4x6xf64>) {
  // expected-error @below {{'sparse_tensor.foreach': region 0 must take (index, index, f64), not (index, f64)}}
  sparse_tensor.foreach in %a : tensor<4x6xf64, #CSR> do {
  ^bb0(%p0: index, %p1: f64):
    
  }
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>, %x: f32, %d: tensor<4x6xf64>) {
  // expected-error @below {{'sparse_tensor.foreach': region 0 must take (index, index, f64), not (i32, index, f64)}}
  sparse_tensor.foreach in %a : tensor<4x6xf64, #CSR> do {
  ^bb0(%p0: i32, %p1: index, %p2: f64):
    
  }
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
func.func @f(%a: tensor<4x6xf64, #CSR>, %x: f32, %d: tensor<4x6xf64>) {
  // expected-error @below {{'sparse_tensor.foreach': region 0 must take (index, index, f64), not (index, index, f32)}}
  sparse_tensor.foreach in %a : tensor<4x6xf64, #CSR> do {
  ^bb0(%p0: index, %p1: index, %p2: f32):
    
  }
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%a: tensor<4x6xf64, #COO>, %i: !sparse_tensor.iterator<#COO, lvls = 0>, %j: !sparse_tensor.iterator<#CSR, lvls = 0>, %k: !sparse_tensor.iterator<#COO, lvls = 1>, %w: !sparse_tensor.iterator<#COO, lvls = 0 to 2>) {
  // expected-error @below {{'sparse_tensor.extract_iteration_space': it needs an entry of the level before}}
  %0 = sparse_tensor.extract_iteration_space %a  lvls = 1 : tensor<4x6xf64, #COO> -> !sparse_tensor.iter_space<#COO, lvls = 1>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%a: tensor<4x6xf64, #COO>, %i: !sparse_tensor.iterator<#COO, lvls = 0>, %j: !sparse_tensor.iterator<#CSR, lvls = 0>, %k: !sparse_tensor.iterator<#COO, lvls = 1>, %w: !sparse_tensor.iterator<#COO, lvls = 0 to 2>) {
  // expected-error @below {{'sparse_tensor.extract_iteration_space': its iterator is for another encoding than its tensor's}}
  %0 = sparse_tensor.extract_iteration_space %a at %j lvls = 1 : tensor<4x6xf64, #COO>, !sparse_tensor.iterator<#CSR, lvls = 0> -> !sparse_tensor.iter_space<#COO, lvls = 1>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%a: tensor<4x6xf64, #COO>, %i: !sparse_tensor.iterator<#COO, lvls = 0>, %j: !sparse_tensor.iterator<#CSR, lvls = 0>, %k: !sparse_tensor.iterator<#COO, lvls = 1>, %w: !sparse_tensor.iterator<#COO, lvls = 0 to 2>) {
  // expected-error @below {{'sparse_tensor.extract_iteration_space': its iterator's levels must end at 1}}
  %0 = sparse_tensor.extract_iteration_space %a at %k lvls = 1 : tensor<4x6xf64, #COO>, !sparse_tensor.iterator<#COO, lvls = 1> -> !sparse_tensor.iter_space<#COO, lvls = 1>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%a: tensor<4x6xf64, #COO>, %i: !sparse_tensor.iterator<#COO, lvls = 0>, %j: !sparse_tensor.iterator<#CSR, lvls = 0>, %k: !sparse_tensor.iterator<#COO, lvls = 1>, %w: !sparse_tensor.iterator<#COO, lvls = 0 to 2>) {
  // expected-error @below {{'sparse_tensor.extract_iteration_space': its iterator's levels must end at 0}}
  %0 = sparse_tensor.extract_iteration_space %a at %i lvls = 0 : tensor<4x6xf64, #COO>, !sparse_tensor.iterator<#COO, lvls = 0> -> !sparse_tensor.iter_space<#COO, lvls = 0>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%a: tensor<4x6xf64, #COO>, %i: !sparse_tensor.iterator<#COO, lvls = 0>, %j: !sparse_tensor.iterator<#CSR, lvls = 0>, %k: !sparse_tensor.iterator<#COO, lvls = 1>, %w: !sparse_tensor.iterator<#COO, lvls = 0 to 2>) {
  // expected-error @below {{'sparse_tensor.extract_iteration_space': its result must have type !sparse_tensor.iter_space<<}}
  %0 = sparse_tensor.extract_iteration_space %a  lvls = 0 : tensor<4x6xf64, #COO> -> !sparse_tensor.iter_space<#CSR, lvls = 0>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%a: tensor<4x6xf64, #COO>, %i: !sparse_tensor.iterator<#COO, lvls = 0>, %j: !sparse_tensor.iterator<#CSR, lvls = 0>, %k: !sparse_tensor.iterator<#COO, lvls = 1>, %w: !sparse_tensor.iterator<#COO, lvls = 0 to 2>) {
  // expected-error @below {{'sparse_tensor.extract_iteration_space': its result must have type !sparse_tensor.iter_space<<}}
  %0 = sparse_tensor.extract_iteration_space %a  lvls = 0 : tensor<4x6xf64, #COO> -> !sparse_tensor.iter_space<#COO, lvls = 1>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%a: tensor<4x6xf64, #COO>, %i: !sparse_tensor.iterator<#COO, lvls = 0>, %j: !sparse_tensor.iterator<#CSR, lvls = 0>, %k: !sparse_tensor.iterator<#COO, lvls = 1>, %w: !sparse_tensor.iterator<#COO, lvls = 0 to 2>) {
  // expected-error @below {{'sparse_tensor.extract_value': its iterator's levels must end at 2}}
  %0 = sparse_tensor.extract_value %a at %i : tensor<4x6xf64, #COO>, !sparse_tensor.iterator<#COO, lvls = 0>
  return
}

// -----

#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%a: tensor<4x6xf64, #COO>, %i: !sparse_tensor.iterator<#COO, lvls = 0>, %j: !sparse_tensor.iterator<#CSR, lvls = 0>, %k: !sparse_tensor.iterator<#COO, lvls = 1>, %w: !sparse_tensor.iterator<#COO, lvls = 0 to 2>) {
  // expected-error @below {{'sparse_tensor.extract_value': its iterator is for another encoding than its tensor's}}
  %0 = sparse_tensor.extract_value %a at %j : tensor<4x6xf64, #COO>, !sparse_tensor.iterator<#CSR, lvls = 0>
  return
}

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.iter_space<#COO, lvls = 0>, %w: !sparse_tensor.iter_space<#COO, lvls = 0 to 2>, %x: f32, %n: index) {
  // expected-error @below {{'sparse_tensor.iterate': it takes a coordinate that its space lacks}}
  sparse_tensor.iterate %it in %s at(%c, %d) : !sparse_tensor.iter_space<#COO, lvls = 0> {
  }
  return
}

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.iter_space<#COO, lvls = 0>, %w: !sparse_tensor.iter_space<#COO, lvls = 0 to 2>, %x: f32, %n: index) {
  // expected-error @below {{'sparse_tensor.iterate': it has 2 operands, but 1 type for them}}
  %0:2 = sparse_tensor.iterate %it in %s at(%c) iter_args(%p = %x, %q = %n) : !sparse_tensor.iter_space<#COO, lvls = 0> -> f32, index {
    sparse_tensor.yield %p, %c : f32, index
  }
  return
}

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.iter_space<#COO, lvls = 0>, %w: !sparse_tensor.iter_space<#COO, lvls = 0 to 2>, %x: f32, %n: index) {
  // expected-error @below {{'sparse_tensor.iterate': region 0 must yield (f32), not ()}}
  %0 = sparse_tensor.iterate %it in %s iter_args(%p = %x) : !sparse_tensor.iter_space<#COO, lvls = 0> -> f32 {
  }
  return
}

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.iter_space<#COO, lvls = 0>, %w: !sparse_tensor.iter_space<#COO, lvls = 0 to 2>, %x: f32, %n: index) {
  // expected-error @below {{'sparse_tensor.iterate': region 0 must yield (f32), not (index)}}
  %0 = sparse_tensor.iterate %it in %s iter_args(%p = %x) : !sparse_tensor.iter_space<#COO, lvls = 0> -> f32 {
 sparse_tensor.yield %n : index
  }
  return
}

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.iter_space<#COO, lvls = 0>, %w: !sparse_tensor.iter_space<#COO, lvls = 0 to 2>, %x: f32, %n: index) {
  // expected-error @below {{'sparse_tensor.iterate': it can only iterate over spaces}}
  sparse_tensor.iterate %it in %x : f32 {
  }
  return
}

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.iter_space<#COO, lvls = 0>, %w: !sparse_tensor.iter_space<#COO, lvls = 0 to 2>, %x: f32, %n: index) {
  // expected-error @below {{expected 'in', found ','}}
  sparse_tensor.iterate %it, %jt in %s, %s : !sparse_tensor.iter_space<#COO, lvls = 0>, !sparse_tensor.iter_space<#COO, lvls = 0> {
  }
  return
}

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.iter_space<#COO, lvls = 0>, %w: !sparse_tensor.iter_space<#COO, lvls = 0 to 2>, %x: f32, %n: index) {
  // expected-error @below {{expected '(', found '!sparse_tensor.iter_space'}}
  sparse_tensor.coiterate (%s) : !sparse_tensor.iter_space<#COO, lvls = 0> case %a {
  }
  return
}

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.iter_space<#COO, lvls = 0>, %w: !sparse_tensor.iter_space<#COO, lvls = 0 to 2>, %x: f32, %n: index) {
  // expected-error @below {{'sparse_tensor.coiterate': two of its regions are for one case}}
  sparse_tensor.coiterate (%s, %s) : (!sparse_tensor.iter_space<#COO, lvls = 0>, !sparse_tensor.iter_space<#COO, lvls = 0>)
  case %a, _ {
  }
  case %a, _ {
  }
  return
}

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.iter_space<#COO, lvls = 0>, %w: !sparse_tensor.iter_space<#COO, lvls = 0 to 2>, %x: f32, %n: index) {
  // expected-error @below {{'sparse_tensor.coiterate': region 0 must yield (f32), not ()}}
  %0 = sparse_tensor.coiterate (%s) iter_args(%p = %x) : (!sparse_tensor.iter_space<#COO, lvls = 0>) -> f32
  case %a {
  }
  return
}

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.iter_space<#COO, lvls = 0>, %w: !sparse_tensor.iter_space<#COO, lvls = 0 to 2>, %x: f32, %n: index) {
  // expected-error @below {{'sparse_tensor.coiterate': it takes a coordinate that its spaces lack}}
  sparse_tensor.coiterate (%s) at(%c, %d) : (!sparse_tensor.iter_space<#COO, lvls = 0>) case %a {
  }
  return
}

// -----

#COO = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed(nonunique), j : singleton)}>
func.func @f(%s: !sparse_tensor.iter_space<#COO, lvls = 0>, %w: !sparse_tensor.iter_space<#COO, lvls = 0 to 2>, %x: f32, %n: index) {
  // expected-error @below {{expected a type, found ')'}}
  sparse_tensor.coiterate () : () case {
}
  return
}
