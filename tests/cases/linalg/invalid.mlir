// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --verify-diagnostics

func.func @tensors_and_buffers(%a: tensor<4xf32>, %o: memref<4xf32>) {
  // expected-error @below {{'linalg.generic': it must work either on tensors or on memrefs}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : tensor<4xf32>) outs(%o : memref<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @too_few_maps(%a: memref<4xf32>, %o: memref<4xf32>) {
  // expected-error @below {{'linalg.generic': it needs 2 indexing maps, one for each operand, but has 1}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : memref<4xf32>) outs(%o : memref<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @map_of_other_loops(%a: memref<4xf32>, %o: memref<4xf32>) {
  // expected-error @below {{'linalg.generic': the map of operand 0 must take 1 dimension and no symbol}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : memref<4xf32>) outs(%o : memref<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @map_of_other_rank(%a: memref<4xf32>, %o: memref<4xf32>) {
  // expected-error @below {{'linalg.generic': operand 0 has rank 1, but its map gives 2 subscripts}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i, i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : memref<4xf32>) outs(%o : memref<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @loop_without_size(%a: memref<4xf32>, %o: memref<4xf32>) {
  // expected-error @below {{'linalg.generic': nothing gives the size of loop 1: d1 must be a whole result of some map}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i + j)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]} ins(%a : memref<4xf32>) outs(%o : memref<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @past_the_end(%a: memref<4xf32>, %o: memref<4xf32>) {
  // expected-error @below {{'linalg.generic': subscript 0 of operand 0 goes from 1 to 4, but the size is 4}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i + 1)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : memref<4xf32>) outs(%o : memref<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @before_the_start(%a: memref<4xf32>, %o: memref<4xf32>) {
  // expected-error @below {{'linalg.generic': subscript 0 of operand 0 goes from -1 to 2, but the size is 4}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i - 1)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : memref<4xf32>) outs(%o : memref<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @body_arguments(%a: memref<4xf32>, %o: memref<4xf32>) {
  // expected-error @below {{'linalg.generic': its body must take an element of each operand, (f32, f32), not (f32)}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : memref<4xf32>) outs(%o : memref<4xf32>) {
  ^bb0(%x: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @yield_type(%a: memref<4xf32>, %o: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : memref<4xf32>) outs(%o : memref<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    %c = arith.constant 0 : i32
    // expected-error @below {{'linalg.yield': it must yield an element of each output, (f32), not (i32)}}
    linalg.yield %c : i32
  }
  return
}

// -----

func.func @missing_result(%a: tensor<4xf32>, %o: tensor<4xf32>) {
  // expected-error @below {{'linalg.generic': it writes to 1 tensor, so it must give as many, not 0}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : tensor<4xf32>) outs(%o : tensor<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @index_of_no_loop(%a: memref<4xf32>, %o: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : memref<4xf32>) outs(%o : memref<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    // expected-error @below {{'linalg.index': the op around it has no loop 1}}
    %i = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @index_outside() {
  // expected-error @below {{'linalg.index': it must be directly inside a structured op}}
  %i = linalg.index 0 : index
  return
}

// -----

func.func @yield_outside() {
  "ext.op"() ({
    // expected-error @below {{'linalg.yield': it must be directly inside a structured op}}
    linalg.yield
  }) : () -> ()
  return
}

// -----

func.func @no_loop_kinds(%a: memref<4xf32>, %o: memref<4xf32>) {
  // expected-error @below {{it needs a dictionary with an array of 'iterator_types'}}
  linalg.generic {indexing_maps = []} outs(%o : memref<4xf32>) {}
  return
}

// -----

func.func @dialect_attribute() {
  // expected-error @below {{'ext.op': "linalg.unknown" is no attribute of the linalg dialect}}
  "ext.op"() {linalg.unknown} : () -> ()
  return
}

// -----

func.func @operand_count(%a: memref<4xf32>, %o: memref<4xf32>) {
  // expected-error @below {{'linalg.add': it needs 2 inputs and 1 output, but has 1 and 1}}
  linalg.add ins(%a : memref<4xf32>) outs(%o : memref<4xf32>)
  return
}

// -----

func.func @type_variable(%a: memref<4xf16>, %o: memref<4xf32>) {
  // expected-error @below {{'linalg.add': the element type of 'rhs' must be that of 'lhs', f32, not f16}}
  linalg.add ins(%o, %a : memref<4xf32>, memref<4xf16>) outs(%o : memref<4xf32>)
  return
}

// -----

func.func @fixed_type(%a: memref<4xf32>, %o: memref<4xf32>) {
  // expected-error @below {{'linalg.select': the element type of 'condition' must be i1, not f32}}
  linalg.select ins(%a, %a, %a : memref<4xf32>, memref<4xf32>, memref<4xf32>) outs(%o : memref<4xf32>)
  return
}

// -----

func.func @function_of_other_type(%a: memref<4xi32>) {
  // expected-error @below {{'linalg.exp': exp cannot take (i32)}}
  linalg.exp ins(%a : memref<4xi32>) outs(%a : memref<4xi32>)
  return
}

// -----

func.func @impossible_cast(%a: memref<4xcomplex<f32>>, %o: memref<4xf32>) {
  // expected-error @below {{'linalg.copy': complex<f32> cannot be cast to f32}}
  linalg.copy ins(%a : memref<4xcomplex<f32>>) outs(%o : memref<4xf32>)
  return
}

// -----

func.func @strides_of_other_length(%i: memref<1x4x2xf32>, %k: memref<1xf32>) {
  // expected-error @below {{'linalg.pooling_nwc_max': attribute 'strides' must be dense elements of type tensor<1xi64> or vector<1xi64>, but is dense<1> : vector<2xi64>}}
  linalg.pooling_nwc_max {strides = dense<1> : vector<2xi64>} ins(%i, %k : memref<1x4x2xf32>, memref<1xf32>) outs(%i : memref<1x4x2xf32>)
  return
}

// -----

func.func @window_that_does_not_slide(%i: memref<1x4x2xf32>, %k: memref<1xf32>) {
  // expected-error @below {{'linalg.pooling_nwc_max': loop 3 has no role in a convolution}}
  linalg.pooling_nwc_max {dilations = dense<0> : vector<1xi64>} ins(%i, %k : memref<1x4x2xf32>, memref<1xf32>) outs(%i : memref<1x4x2xf32>)
  return
}

// -----

func.func @matmul_foreign_loop(%a: memref<4x4xf32>, %v: memref<4xf32>, %b: memref<4x4x4xf32>) {
  // expected-error @below {{'linalg.matmul': the map of 'A' can only reorder or drop the results of affine_map<(d0, d1, d2) -> (d0, d2)>}}
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (n, k)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%a, %a : memref<4x4xf32>, memref<4x4xf32>) outs(%a : memref<4x4xf32>)
  return
}

// -----

func.func @matmul_broadcast(%a: memref<4x4xf32>, %v: memref<4xf32>, %b: memref<4x4x4xf32>) {
  // expected-error @below {{'linalg.matmul': operand 0 cannot be transposed or broadcast by affine_map<(d0, d1, d2) -> (d0)>}}
  linalg.matmul indexing_maps = [affine_map<(m, n, k) -> (m)>, affine_map<(m, n, k) -> (k, n)>, affine_map<(m, n, k) -> (m, n)>] ins(%v, %a : memref<4xf32>, memref<4x4xf32>) outs(%a : memref<4x4xf32>)
  return
}

// -----

func.func @batch_matmul_output(%a: memref<4x4xf32>, %v: memref<4xf32>, %b: memref<4x4x4xf32>) {
  // expected-error @below {{'linalg.batch_matmul': operand 2 cannot be transposed or broadcast by affine_map<(d0, d1, d2, d3) -> (d0, d2, d1)>}}
  linalg.batch_matmul indexing_maps = [affine_map<(b, m, n, k) -> (b, m, k)>, affine_map<(b, m, n, k) -> (b, k, n)>, affine_map<(b, m, n, k) -> (b, n, m)>] ins(%b, %b : memref<4x4x4xf32>, memref<4x4x4xf32>) outs(%b : memref<4x4x4xf32>)
  return
}

// -----

func.func @contract_sum_of_one_input(%a: memref<4x4xf32>, %v: memref<4xf32>, %b: memref<4x4x4xf32>) {
  // expected-error @below {{'linalg.contract': loop 1 must index the output, or both inputs}}
  linalg.contract indexing_maps = [affine_map<(m, k) -> (m, k)>, affine_map<(m, k) -> (m)>, affine_map<(m, k) -> (m)>] ins(%a, %v : memref<4x4xf32>, memref<4xf32>) outs(%v : memref<4xf32>)
  return
}

// -----

func.func @contract_without_sum(%a: memref<4x4xf32>, %v: memref<4xf32>, %b: memref<4x4x4xf32>) {
  // expected-error @below {{'linalg.contract': a contraction needs a reduction loop}}
  linalg.contract indexing_maps = [affine_map<(m) -> (m)>, affine_map<(m) -> (m)>, affine_map<(m) -> (m)>] ins(%v, %v : memref<4xf32>, memref<4xf32>) outs(%v : memref<4xf32>)
  return
}

// -----

func.func @contraction_body(%v: memref<4xf32>, %s: memref<f32>) {
  // expected-error @below {{'linalg.dot': the body of a contraction must add the inputs' product to the output}}
  "linalg.dot"(%v, %v, %s) <{operandSegmentSizes = array<i32: 2, 1>}> ({
  ^bb0(%x: f32, %y: f32, %z: f32):
    linalg.yield %x : f32
  }) : (memref<4xf32>, memref<4xf32>, memref<f32>) -> ()
  return
}

// -----

func.func @elementwise_arity(%a: memref<4xf32>, %o: memref<4xf32>) {
  // expected-error @below {{'linalg.elementwise': add needs 2 inputs and 1 output}}
  linalg.elementwise kind=#linalg.elementwise_kind<add> ins(%a : memref<4xf32>) outs(%o : memref<4xf32>)
  return
}

// -----

func.func @map_shapes(%a: memref<?xf32>, %o: memref<4xf32>) {
  // expected-error @below {{'linalg.map': memref<?xf32> and memref<4xf32> must have one shape}}
  linalg.map { math.exp } ins(%a : memref<?xf32>) outs(%o : memref<4xf32>)
  return
}

// -----

func.func @reduce_order(%a: memref<2x3xf32>, %o: memref<f32>) {
  // expected-error @below {{'linalg.reduce': [1, 0] must be dimensions of memref<2x3xf32>, in increasing order}}
  linalg.reduce { arith.addf } ins(%a : memref<2x3xf32>) outs(%o : memref<f32>) dimensions = [1, 0]
  return
}

// -----

func.func @reduce_shapes(%a: memref<2x3xf32>, %o: memref<2xf32>) {
  // expected-error @below {{'linalg.reduce': memref<2xf32> must have the sizes [1] of memref<2x3xf32>}}
  linalg.reduce { arith.addf } ins(%a : memref<2x3xf32>) outs(%o : memref<2xf32>) dimensions = [0]
  return
}

// -----

func.func @transpose_permutation(%a: memref<2x2xf32>) {
  // expected-error @below {{'linalg.transpose': [1, 1] must have each dimension of memref<2x2xf32> once}}
  linalg.transpose ins(%a : memref<2x2xf32>) outs(%a : memref<2x2xf32>) permutation = [1, 1]
  return
}

// -----

func.func @transpose_shapes(%a: memref<2x3xf32>) {
  // expected-error @below {{'linalg.transpose': memref<2x3xf32> must have the sizes [1, 0] of memref<2x3xf32>}}
  linalg.transpose ins(%a : memref<2x3xf32>) outs(%a : memref<2x3xf32>) permutation = [1, 0]
  return
}

// -----

func.func @broadcast_dimension(%a: memref<2xf32>, %o: memref<2x3xf32>) {
  // expected-error @below {{'linalg.broadcast': [2] must be distinct dimensions of memref<2x3xf32>}}
  linalg.broadcast ins(%a : memref<2xf32>) outs(%o : memref<2x3xf32>) dimensions = [2]
  return
}

// -----

func.func @broadcast_shapes(%a: memref<2xf32>, %o: memref<2x3xf32>) {
  // expected-error @below {{'linalg.broadcast': memref<2xf32> must have the sizes [1] of memref<2x3xf32>}}
  linalg.broadcast ins(%a : memref<2xf32>) outs(%o : memref<2x3xf32>) dimensions = [0]
  return
}

// -----

func.func @softmax_dimension(%a: memref<4xf32>, %o: memref<4xf32>) {
  // expected-error @below {{'linalg.softmax': memref<4xf32> has no dimension 1}}
  linalg.softmax dimension(1) ins(%a : memref<4xf32>) outs(%o : memref<4xf32>)
  return
}

// -----

func.func @softmax_shapes(%a: memref<2xf32>, %o: memref<3xf32>) {
  // expected-error @below {{'linalg.softmax': memref<2xf32> and memref<3xf32> must have one shape and element type}}
  linalg.softmax dimension(0) ins(%a : memref<2xf32>) outs(%o : memref<3xf32>)
  return
}

// -----

func.func @pack_position(%a: tensor<8x8xf32>, %o: tensor<2x8x4xf32>, %n: index, %i: i32) {
  // expected-error @below {{'linalg.pack': 'inner_dims_pos' must be distinct dimensions of tensor<8x8xf32>}}
  %0 = linalg.pack %a inner_dims_pos = [2] inner_tiles = [4] into %o : tensor<8x8xf32> -> tensor<2x8x4xf32>
  return
}

// -----

func.func @pack_permutation(%a: tensor<8x8xf32>, %o: tensor<2x8x4xf32>, %n: index, %i: i32) {
  // expected-error @below {{'linalg.pack': 'outer_dims_perm' must have each dimension of tensor<8x8xf32> once}}
  %0 = linalg.pack %a outer_dims_perm = [0] inner_dims_pos = [0] inner_tiles = [4] into %o : tensor<8x8xf32> -> tensor<2x8x4xf32>
  return
}

// -----

func.func @pack_tile_count(%a: tensor<8x8xf32>, %o: tensor<2x8x4xf32>, %n: index, %i: i32) {
  // expected-error @below {{'linalg.pack': it needs 1 tile size, but has 2}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [4, 1] into %o : tensor<8x8xf32> -> tensor<2x8x4xf32>
  return
}

// -----

func.func @pack_empty_tile(%a: tensor<8x8xf32>, %o: tensor<2x8x4xf32>, %n: index, %i: i32) {
  // expected-error @below {{'linalg.pack': its tile sizes must be positive}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [0] into %o : tensor<8x8xf32> -> tensor<2x8x4xf32>
  return
}

// -----

func.func @pack_dynamic_tile(%a: tensor<8x8xf32>, %o: tensor<2x8x4xf32>, %n: index, %i: i32) {
  // expected-error @below {{'linalg.pack': tensor<2x8x4xf32> must have a dynamic size in dimension 2}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [%n] into %o : tensor<8x8xf32> -> tensor<2x8x4xf32>
  return
}

// -----

func.func @pack_uneven(%a: tensor<8x8xf32>, %o: tensor<3x8x3xf32>, %n: index, %i: i32) {
  // expected-error @below {{'linalg.pack': its tiles do not divide tensor<8x8xf32> evenly, so it needs a padding value}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [3] into %o : tensor<8x8xf32> -> tensor<3x8x3xf32>
  return
}

// -----

func.func @pack_padding_type(%a: tensor<8x8xf32>, %o: tensor<2x8x4xf32>, %n: index, %i: i32) {
  // expected-error @below {{'linalg.pack': its padding must be an f32}}
  %0 = linalg.pack %a padding_value(%i : i32) inner_dims_pos = [0] inner_tiles = [4] into %o : tensor<8x8xf32> -> tensor<2x8x4xf32>
  return
}

// -----

func.func @unpack_shapes(%a: tensor<3x4xf32>, %o: tensor<8xf32>) {
  // expected-error @below {{'linalg.unpack': tensor<3x4xf32> must have size 2 in dimension 0}}
  %0 = linalg.unpack %a inner_dims_pos = [0] inner_tiles = [4] into %o : tensor<3x4xf32> -> tensor<8xf32>
  return
}

// -----

func.func @winograd_filter(%a: tensor<2x4x3x5xf32>, %o: tensor<6x6x5x2xf32>) {
  // expected-error @below {{'linalg.winograd_filter_transform': its filter must be 3x3, 3x1 or 1x3}}
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%a : tensor<2x4x3x5xf32>) outs(%o : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}

// -----

func.func @winograd_input(%a: tensor<2x10x10x5xf32>, %o: tensor<4x4x4x5x2x5xf32>) {
  // expected-error @below {{'linalg.winograd_input_transform': size 3 of its output must be 4}}
  %0 = linalg.winograd_input_transform fmr(F_2_3) ins(%a : tensor<2x10x10x5xf32>) outs(%o : tensor<4x4x4x5x2x5xf32>) -> tensor<4x4x4x5x2x5xf32>
  return
}

// -----

func.func @winograd_output(%a: tensor<5x1x3x4x2x5xf32>, %o: tensor<2x6x4x5xf32>) {
  // expected-error @below {{'linalg.winograd_output_transform': size 0 of its input must be 6 or 1}}
  %0 = linalg.winograd_output_transform fmr(F_2_5) ins(%a : tensor<5x1x3x4x2x5xf32>) outs(%o : tensor<2x6x4x5xf32>) -> tensor<2x6x4x5xf32>
  return
}

// -----

func.func @copy(%x: memref<2x3xf16>, %out: memref<6x3xf32>) {
  // expected-error @below {{'linalg.copy': size 0 of operand 1 must be 2, not 6}}
  linalg.copy ins(%x : memref<2x3xf16>) outs(%out : memref<6x3xf32>)
  return
}

// -----

func.func @fill(%value: f64, %out: memref<2x3xf32>) {
  // expected-error @below {{'linalg.fill': the element type of 'out' must be that of 'value', f64, not f32}}
  linalg.fill ins(%value : f64) outs(%out : memref<2x3xf32>)
  return
}

// -----

func.func @fill_rng_2d(%min: f64, %max: f64, %seed: i32, %out: memref<2x3x2xf32>) {
  // expected-error @below {{'linalg.fill_rng_2d': operand 3 has rank 3, but its map gives 2 subscripts}}
  linalg.fill_rng_2d ins(%min, %max, %seed : f64, f64, i32) outs(%out : memref<2x3x2xf32>)
  return
}

// -----

func.func @exp(%x: memref<2x3xf32>, %out: memref<2x7xf32>) {
  // expected-error @below {{'linalg.exp': size 1 of operand 1 must be 3, not 7}}
  linalg.exp ins(%x : memref<2x3xf32>) outs(%out : memref<2x7xf32>)
  return
}

// -----

func.func @log(%x: memref<2x3xf32>, %out: memref<6x3xf32>) {
  // expected-error @below {{'linalg.log': size 0 of operand 1 must be 2, not 6}}
  linalg.log ins(%x : memref<2x3xf32>) outs(%out : memref<6x3xf32>)
  return
}

// -----

func.func @abs(%x: memref<2x3xf32>, %out: memref<2x7xf32>) {
  // expected-error @below {{'linalg.abs': size 1 of operand 1 must be 3, not 7}}
  linalg.abs ins(%x : memref<2x3xf32>) outs(%out : memref<2x7xf32>)
  return
}

// -----

func.func @ceil(%x: memref<2x3xf32>, %out: memref<6x3xf32>) {
  // expected-error @below {{'linalg.ceil': size 0 of operand 1 must be 2, not 6}}
  linalg.ceil ins(%x : memref<2x3xf32>) outs(%out : memref<6x3xf32>)
  return
}

// -----

func.func @floor(%x: memref<2x3xf32>, %out: memref<2x7xf32>) {
  // expected-error @below {{'linalg.floor': size 1 of operand 1 must be 3, not 7}}
  linalg.floor ins(%x : memref<2x3xf32>) outs(%out : memref<2x7xf32>)
  return
}

// -----

func.func @negf(%x: memref<2x3xf32>, %out: memref<6x3xf32>) {
  // expected-error @below {{'linalg.negf': size 0 of operand 1 must be 2, not 6}}
  linalg.negf ins(%x : memref<2x3xf32>) outs(%out : memref<6x3xf32>)
  return
}

// -----

func.func @reciprocal(%x: memref<2x3xf32>, %out: memref<2x7xf32>) {
  // expected-error @below {{'linalg.reciprocal': size 1 of operand 1 must be 3, not 7}}
  linalg.reciprocal ins(%x : memref<2x3xf32>) outs(%out : memref<2x7xf32>)
  return
}

// -----

func.func @round(%x: memref<2x3xf32>, %out: memref<6x3xf32>) {
  // expected-error @below {{'linalg.round': size 0 of operand 1 must be 2, not 6}}
  linalg.round ins(%x : memref<2x3xf32>) outs(%out : memref<6x3xf32>)
  return
}

// -----

func.func @sqrt(%x: memref<2x3xf32>, %out: memref<2x7xf32>) {
  // expected-error @below {{'linalg.sqrt': size 1 of operand 1 must be 3, not 7}}
  linalg.sqrt ins(%x : memref<2x3xf32>) outs(%out : memref<2x7xf32>)
  return
}

// -----

func.func @rsqrt(%x: memref<2x3xf32>, %out: memref<6x3xf32>) {
  // expected-error @below {{'linalg.rsqrt': size 0 of operand 1 must be 2, not 6}}
  linalg.rsqrt ins(%x : memref<2x3xf32>) outs(%out : memref<6x3xf32>)
  return
}

// -----

func.func @square(%x: memref<2x3xf32>, %out: memref<2x7xf32>) {
  // expected-error @below {{'linalg.square': size 1 of operand 1 must be 3, not 7}}
  linalg.square ins(%x : memref<2x3xf32>) outs(%out : memref<2x7xf32>)
  return
}

// -----

func.func @tanh(%x: memref<2x3xf32>, %out: memref<6x3xf32>) {
  // expected-error @below {{'linalg.tanh': size 0 of operand 1 must be 2, not 6}}
  linalg.tanh ins(%x : memref<2x3xf32>) outs(%out : memref<6x3xf32>)
  return
}

// -----

func.func @erf(%x: memref<2x3xf32>, %out: memref<2x7xf32>) {
  // expected-error @below {{'linalg.erf': size 1 of operand 1 must be 3, not 7}}
  linalg.erf ins(%x : memref<2x3xf32>) outs(%out : memref<2x7xf32>)
  return
}

// -----

func.func @add(%lhs: memref<2x3xf32>, %rhs: memref<2x3xf32>, %out: memref<6x3xf32>) {
  // expected-error @below {{'linalg.add': size 0 of operand 2 must be 2, not 6}}
  linalg.add ins(%lhs, %rhs : memref<2x3xf32>, memref<2x3xf32>) outs(%out : memref<6x3xf32>)
  return
}

// -----

func.func @sub(%lhs: memref<2x3xf32>, %rhs: memref<2x3xf32>, %out: memref<2x7xf32>) {
  // expected-error @below {{'linalg.sub': size 1 of operand 2 must be 3, not 7}}
  linalg.sub ins(%lhs, %rhs : memref<2x3xf32>, memref<2x3xf32>) outs(%out : memref<2x7xf32>)
  return
}

// -----

func.func @mul(%lhs: memref<2x3xf32>, %rhs: memref<2x3xf32>, %out: memref<6x3xf32>) {
  // expected-error @below {{'linalg.mul': size 0 of operand 2 must be 2, not 6}}
  linalg.mul ins(%lhs, %rhs : memref<2x3xf32>, memref<2x3xf32>) outs(%out : memref<6x3xf32>)
  return
}

// -----

func.func @div(%lhs: memref<2x3xf32>, %rhs: memref<2x3xf32>, %out: memref<2x7xf32>) {
  // expected-error @below {{'linalg.div': size 1 of operand 2 must be 3, not 7}}
  linalg.div ins(%lhs, %rhs : memref<2x3xf32>, memref<2x3xf32>) outs(%out : memref<2x7xf32>)
  return
}

// -----

func.func @div_unsigned(%lhs: memref<2x3xi32>, %rhs: memref<2x3xi32>, %out: memref<6x3xi32>) {
  // expected-error @below {{'linalg.div_unsigned': size 0 of operand 2 must be 2, not 6}}
  linalg.div_unsigned ins(%lhs, %rhs : memref<2x3xi32>, memref<2x3xi32>) outs(%out : memref<6x3xi32>)
  return
}

// -----

func.func @max(%lhs: memref<2x3xf32>, %rhs: memref<2x3xf32>, %out: memref<2x7xf32>) {
  // expected-error @below {{'linalg.max': size 1 of operand 2 must be 3, not 7}}
  linalg.max ins(%lhs, %rhs : memref<2x3xf32>, memref<2x3xf32>) outs(%out : memref<2x7xf32>)
  return
}

// -----

func.func @min(%lhs: memref<2x3xf32>, %rhs: memref<2x3xf32>, %out: memref<6x3xf32>) {
  // expected-error @below {{'linalg.min': size 0 of operand 2 must be 2, not 6}}
  linalg.min ins(%lhs, %rhs : memref<2x3xf32>, memref<2x3xf32>) outs(%out : memref<6x3xf32>)
  return
}

// -----

func.func @powf(%lhs: memref<2x3xf32>, %rhs: memref<2x3xf32>, %out: memref<2x7xf32>) {
  // expected-error @below {{'linalg.powf': size 1 of operand 2 must be 3, not 7}}
  linalg.powf ins(%lhs, %rhs : memref<2x3xf32>, memref<2x3xf32>) outs(%out : memref<2x7xf32>)
  return
}

// -----

func.func @select(%condition: memref<2x3xi1>, %lhs: memref<2x3xf32>, %rhs: memref<2x3xf32>, %out: memref<6x3xf32>) {
  // expected-error @below {{'linalg.select': size 0 of operand 3 must be 2, not 6}}
  linalg.select ins(%condition, %lhs, %rhs : memref<2x3xi1>, memref<2x3xf32>, memref<2x3xf32>) outs(%out : memref<6x3xf32>)
  return
}

// -----

func.func @dot(%x: memref<5xf16>, %y: memref<5xf32>, %out: memref<2xf32>) {
  // expected-error @below {{'linalg.dot': operand 2 has rank 1, but its map gives 0 subscripts}}
  linalg.dot ins(%x, %y : memref<5xf16>, memref<5xf32>) outs(%out : memref<2xf32>)
  return
}

// -----

func.func @matvec(%a: memref<6x5xf16>, %x: memref<5xf32>, %out: memref<10xf32>) {
  // expected-error @below {{'linalg.matvec': size 0 of operand 2 must be 6, not 10}}
  linalg.matvec ins(%a, %x : memref<6x5xf16>, memref<5xf32>) outs(%out : memref<10xf32>)
  return
}

// -----

func.func @vecmat(%x: memref<5xf16>, %a: memref<5x2xf32>, %out: memref<6xf32>) {
  // expected-error @below {{'linalg.vecmat': size 0 of operand 2 must be 2, not 6}}
  linalg.vecmat ins(%x, %a : memref<5xf16>, memref<5x2xf32>) outs(%out : memref<6xf32>)
  return
}

// -----

func.func @matmul(%a: memref<6x5xf16>, %b: memref<5x2xf32>, %c: memref<6x6xf32>) {
  // expected-error @below {{'linalg.matmul': size 1 of operand 2 must be 2, not 6}}
  linalg.matmul ins(%a, %b : memref<6x5xf16>, memref<5x2xf32>) outs(%c : memref<6x6xf32>)
  return
}

// -----

func.func @batch_matvec(%a: memref<7x6x5xf16>, %x: memref<7x5xf32>, %out: memref<11x6xf32>) {
  // expected-error @below {{'linalg.batch_matvec': size 0 of operand 2 must be 7, not 11}}
  linalg.batch_matvec ins(%a, %x : memref<7x6x5xf16>, memref<7x5xf32>) outs(%out : memref<11x6xf32>)
  return
}

// -----

func.func @batch_vecmat(%x: memref<7x5xf16>, %a: memref<7x5x2xf32>, %out: memref<7x6xf32>) {
  // expected-error @below {{'linalg.batch_vecmat': size 1 of operand 2 must be 2, not 6}}
  linalg.batch_vecmat ins(%x, %a : memref<7x5xf16>, memref<7x5x2xf32>) outs(%out : memref<7x6xf32>)
  return
}

// -----

func.func @batch_matmul(%a: memref<7x6x5xf16>, %b: memref<7x5x2xf32>, %c: memref<11x6x2xf32>) {
  // expected-error @below {{'linalg.batch_matmul': size 0 of operand 2 must be 7, not 11}}
  linalg.batch_matmul ins(%a, %b : memref<7x6x5xf16>, memref<7x5x2xf32>) outs(%c : memref<11x6x2xf32>)
  return
}

// -----

func.func @batch_reduce_matmul(%a: memref<7x6x5xf16>, %b: memref<7x5x2xf32>, %c: memref<6x6xf32>) {
  // expected-error @below {{'linalg.batch_reduce_matmul': size 1 of operand 2 must be 2, not 6}}
  linalg.batch_reduce_matmul ins(%a, %b : memref<7x6x5xf16>, memref<7x5x2xf32>) outs(%c : memref<6x6xf32>)
  return
}

// -----

func.func @mmt4d(%a: memref<6x5x2x4xf16>, %b: memref<2x5x3x4xf32>, %c: memref<10x2x2x3xf32>) {
  // expected-error @below {{'linalg.mmt4d': size 0 of operand 2 must be 6, not 10}}
  linalg.mmt4d ins(%a, %b : memref<6x5x2x4xf16>, memref<2x5x3x4xf32>) outs(%c : memref<10x2x2x3xf32>)
  return
}

// -----

func.func @batch_mmt4d(%a: memref<7x6x5x2x4xf16>, %b: memref<7x2x5x3x4xf32>, %c: memref<7x6x2x2x7xf32>) {
  // expected-error @below {{'linalg.batch_mmt4d': size 4 of operand 2 must be 3, not 7}}
  linalg.batch_mmt4d ins(%a, %b : memref<7x6x5x2x4xf16>, memref<7x2x5x3x4xf32>) outs(%c : memref<7x6x2x2x7xf32>)
  return
}

// -----

func.func @quantized_matmul(%a: memref<6x5xi8>, %b: memref<5x2xi8>, %a_zero: i32, %b_zero: i32, %c: memref<10x2xi32>) {
  // expected-error @below {{'linalg.quantized_matmul': size 0 of operand 4 must be 6, not 10}}
  linalg.quantized_matmul ins(%a, %b, %a_zero, %b_zero : memref<6x5xi8>, memref<5x2xi8>, i32, i32) outs(%c : memref<10x2xi32>)
  return
}

// -----

func.func @quantized_batch_matmul(%a: memref<7x6x5xi8>, %b: memref<7x5x2xi8>, %a_zero: i32, %b_zero: i32, %c: memref<7x6x6xi32>) {
  // expected-error @below {{'linalg.quantized_batch_matmul': size 2 of operand 4 must be 2, not 6}}
  linalg.quantized_batch_matmul ins(%a, %b, %a_zero, %b_zero : memref<7x6x5xi8>, memref<7x5x2xi8>, i32, i32) outs(%c : memref<7x6x6xi32>)
  return
}

// -----

func.func @conv_1d(%image: memref<5xf16>, %filter: memref<2xf32>, %out: memref<8xf32>) {
  // expected-error @below {{'linalg.conv_1d': subscript 0 of operand 0 goes from 0 to 8, but the size is 5}}
  linalg.conv_1d ins(%image, %filter : memref<5xf16>, memref<2xf32>) outs(%out : memref<8xf32>)
  return
}

// -----

func.func @conv_2d(%image: memref<5x5xf16>, %filter: memref<3x2xf32>, %out: memref<3x8xf32>) {
  // expected-error @below {{'linalg.conv_2d': subscript 1 of operand 0 goes from 0 to 8, but the size is 5}}
  linalg.conv_2d ins(%image, %filter : memref<5x5xf16>, memref<3x2xf32>) outs(%out : memref<3x8xf32>)
  return
}

// -----

func.func @conv_3d(%image: memref<3x5x5xf16>, %filter: memref<2x3x2xf32>, %out: memref<2x3x8xf32>) {
  // expected-error @below {{'linalg.conv_3d': subscript 2 of operand 0 goes from 0 to 8, but the size is 5}}
  linalg.conv_3d ins(%image, %filter : memref<3x5x5xf16>, memref<2x3x2xf32>) outs(%out : memref<2x3x8xf32>)
  return
}

// -----

func.func @conv_1d_nwc_wcf(%image: memref<2x12x3xf16>, %filter: memref<2x3x4xf32>, %out: memref<6x4x4xf32>) {
  // expected-error @below {{'linalg.conv_1d_nwc_wcf': size 0 of operand 2 must be 2, not 6}}
  linalg.conv_1d_nwc_wcf {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %filter : memref<2x12x3xf16>, memref<2x3x4xf32>) outs(%out : memref<6x4x4xf32>)
  return
}

// -----

func.func @conv_1d_ncw_fcw(%image: memref<2x3x12xf16>, %filter: memref<4x3x2xf32>, %out: memref<2x8x4xf32>) {
  // expected-error @below {{'linalg.conv_1d_ncw_fcw': size 1 of operand 2 must be 4, not 8}}
  linalg.conv_1d_ncw_fcw {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %filter : memref<2x3x12xf16>, memref<4x3x2xf32>) outs(%out : memref<2x8x4xf32>)
  return
}

// -----

func.func @conv_2d_nhwc_hwcf(%image: memref<2x7x12x3xf16>, %filter: memref<3x2x3x4xf32>, %out: memref<2x7x4x4xf32>) {
  // expected-error @below {{'linalg.conv_2d_nhwc_hwcf': subscript 1 of operand 0 goes from 0 to 14, but the size is 7}}
  linalg.conv_2d_nhwc_hwcf {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : memref<2x7x12x3xf16>, memref<3x2x3x4xf32>) outs(%out : memref<2x7x4x4xf32>)
  return
}

// -----

func.func @conv_2d_nhwc_hwcf_q(%image: memref<2x7x12x3xi8>, %filter: memref<3x2x3x4xi8>, %image_zero: i32, %filter_zero: i32, %out: memref<2x3x8x4xi32>) {
  // expected-error @below {{'linalg.conv_2d_nhwc_hwcf_q': subscript 2 of operand 0 goes from 0 to 23, but the size is 12}}
  linalg.conv_2d_nhwc_hwcf_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter, %image_zero, %filter_zero : memref<2x7x12x3xi8>, memref<3x2x3x4xi8>, i32, i32) outs(%out : memref<2x3x8x4xi32>)
  return
}

// -----

func.func @conv_2d_nhwc_fhwc(%image: memref<2x7x12x3xf16>, %filter: memref<4x3x2x3xf32>, %out: memref<2x3x4x8xf32>) {
  // expected-error @below {{'linalg.conv_2d_nhwc_fhwc': size 3 of operand 2 must be 4, not 8}}
  linalg.conv_2d_nhwc_fhwc {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : memref<2x7x12x3xf16>, memref<4x3x2x3xf32>) outs(%out : memref<2x3x4x8xf32>)
  return
}

// -----

func.func @conv_2d_nhwc_fhwc_q(%image: memref<2x7x12x3xi8>, %filter: memref<4x3x2x3xi8>, %image_zero: i32, %filter_zero: i32, %out: memref<6x3x4x4xi32>) {
  // expected-error @below {{'linalg.conv_2d_nhwc_fhwc_q': size 0 of operand 4 must be 2, not 6}}
  linalg.conv_2d_nhwc_fhwc_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter, %image_zero, %filter_zero : memref<2x7x12x3xi8>, memref<4x3x2x3xi8>, i32, i32) outs(%out : memref<6x3x4x4xi32>)
  return
}

// -----

func.func @conv_2d_nchw_fchw(%image: memref<2x3x7x12xf16>, %filter: memref<4x3x3x2xf32>, %out: memref<2x8x3x4xf32>) {
  // expected-error @below {{'linalg.conv_2d_nchw_fchw': size 1 of operand 2 must be 4, not 8}}
  linalg.conv_2d_nchw_fchw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : memref<2x3x7x12xf16>, memref<4x3x3x2xf32>) outs(%out : memref<2x8x3x4xf32>)
  return
}

// -----

func.func @conv_2d_nchw_fchw_q(%image: memref<2x3x7x12xi8>, %filter: memref<4x3x3x2xi8>, %image_zero: i32, %filter_zero: i32, %out: memref<2x4x7x4xi32>) {
  // expected-error @below {{'linalg.conv_2d_nchw_fchw_q': subscript 2 of operand 0 goes from 0 to 14, but the size is 7}}
  linalg.conv_2d_nchw_fchw_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter, %image_zero, %filter_zero : memref<2x3x7x12xi8>, memref<4x3x3x2xi8>, i32, i32) outs(%out : memref<2x4x7x4xi32>)
  return
}

// -----

func.func @conv_2d_ngchw_fgchw(%image: memref<2x5x3x7x12xf16>, %filter: memref<4x5x3x3x2xf32>, %out: memref<2x9x4x3x4xf32>) {
  // expected-error @below {{'linalg.conv_2d_ngchw_fgchw': size 1 of operand 2 must be 5, not 9}}
  linalg.conv_2d_ngchw_fgchw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : memref<2x5x3x7x12xf16>, memref<4x5x3x3x2xf32>) outs(%out : memref<2x9x4x3x4xf32>)
  return
}

// -----

func.func @conv_2d_ngchw_gfchw(%image: memref<2x5x3x7x12xf16>, %filter: memref<5x4x3x3x2xf32>, %out: memref<2x5x8x3x4xf32>) {
  // expected-error @below {{'linalg.conv_2d_ngchw_gfchw': size 2 of operand 2 must be 4, not 8}}
  linalg.conv_2d_ngchw_gfchw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : memref<2x5x3x7x12xf16>, memref<5x4x3x3x2xf32>) outs(%out : memref<2x5x8x3x4xf32>)
  return
}

// -----

func.func @conv_2d_ngchw_gfchw_q(%image: memref<2x5x3x7x12xi8>, %filter: memref<5x4x3x3x2xi8>, %image_zero: i32, %filter_zero: i32, %out: memref<2x5x4x7x4xi32>) {
  // expected-error @below {{'linalg.conv_2d_ngchw_gfchw_q': subscript 3 of operand 0 goes from 0 to 14, but the size is 7}}
  linalg.conv_2d_ngchw_gfchw_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter, %image_zero, %filter_zero : memref<2x5x3x7x12xi8>, memref<5x4x3x3x2xi8>, i32, i32) outs(%out : memref<2x5x4x7x4xi32>)
  return
}

// -----

func.func @conv_2d_nhwgc_gfhwc(%image: memref<2x7x12x5x3xf16>, %filter: memref<5x4x3x2x3xf32>, %out: memref<2x3x4x5x8xf32>) {
  // expected-error @below {{'linalg.conv_2d_nhwgc_gfhwc': size 4 of operand 2 must be 4, not 8}}
  linalg.conv_2d_nhwgc_gfhwc {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : memref<2x7x12x5x3xf16>, memref<5x4x3x2x3xf32>) outs(%out : memref<2x3x4x5x8xf32>)
  return
}

// -----

func.func @conv_2d_nhwgc_gfhwc_q(%image: memref<2x7x12x5x3xi8>, %filter: memref<5x4x3x2x3xi8>, %image_zero: i32, %filter_zero: i32, %out: memref<6x3x4x5x4xi32>) {
  // expected-error @below {{'linalg.conv_2d_nhwgc_gfhwc_q': size 0 of operand 4 must be 2, not 6}}
  linalg.conv_2d_nhwgc_gfhwc_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter, %image_zero, %filter_zero : memref<2x7x12x5x3xi8>, memref<5x4x3x2x3xi8>, i32, i32) outs(%out : memref<6x3x4x5x4xi32>)
  return
}

// -----

func.func @conv_3d_ndhwc_dhwcf(%image: memref<2x5x7x12x3xf16>, %filter: memref<2x3x2x3x4xf32>, %out: memref<2x6x3x4x4xf32>) {
  // expected-error @below {{'linalg.conv_3d_ndhwc_dhwcf': subscript 1 of operand 0 goes from 0 to 8, but the size is 5}}
  linalg.conv_3d_ndhwc_dhwcf {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %filter : memref<2x5x7x12x3xf16>, memref<2x3x2x3x4xf32>) outs(%out : memref<2x6x3x4x4xf32>)
  return
}

// -----

func.func @conv_3d_ndhwc_dhwcf_q(%image: memref<2x5x7x12x3xi8>, %filter: memref<2x3x2x3x4xi8>, %image_zero: i32, %filter_zero: i32, %out: memref<2x2x7x4x4xi32>) {
  // expected-error @below {{'linalg.conv_3d_ndhwc_dhwcf_q': subscript 2 of operand 0 goes from 0 to 14, but the size is 7}}
  linalg.conv_3d_ndhwc_dhwcf_q {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %filter, %image_zero, %filter_zero : memref<2x5x7x12x3xi8>, memref<2x3x2x3x4xi8>, i32, i32) outs(%out : memref<2x2x7x4x4xi32>)
  return
}

// -----

func.func @conv_3d_ncdhw_fcdhw(%image: memref<2x3x5x7x12xf16>, %filter: memref<4x3x2x3x2xf32>, %out: memref<2x4x2x7x4xf32>) {
  // expected-error @below {{'linalg.conv_3d_ncdhw_fcdhw': subscript 3 of operand 0 goes from 0 to 14, but the size is 7}}
  linalg.conv_3d_ncdhw_fcdhw {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %filter : memref<2x3x5x7x12xf16>, memref<4x3x2x3x2xf32>) outs(%out : memref<2x4x2x7x4xf32>)
  return
}

// -----

func.func @depthwise_conv_1d_nwc_wc(%image: memref<2x12x3xf16>, %filter: memref<2x3xf32>, %out: memref<6x4x3xf32>) {
  // expected-error @below {{'linalg.depthwise_conv_1d_nwc_wc': size 0 of operand 2 must be 2, not 6}}
  linalg.depthwise_conv_1d_nwc_wc {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %filter : memref<2x12x3xf16>, memref<2x3xf32>) outs(%out : memref<6x4x3xf32>)
  return
}

// -----

func.func @depthwise_conv_1d_ncw_cw(%image: memref<2x3x12xf16>, %filter: memref<3x2xf32>, %out: memref<2x7x4xf32>) {
  // expected-error @below {{'linalg.depthwise_conv_1d_ncw_cw': size 1 of operand 2 must be 3, not 7}}
  linalg.depthwise_conv_1d_ncw_cw {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %filter : memref<2x3x12xf16>, memref<3x2xf32>) outs(%out : memref<2x7x4xf32>)
  return
}

// -----

func.func @depthwise_conv_1d_nwc_wcm(%image: memref<2x12x3xf16>, %filter: memref<2x3x6xf32>, %out: memref<2x4x7x6xf32>) {
  // expected-error @below {{'linalg.depthwise_conv_1d_nwc_wcm': size 2 of operand 2 must be 3, not 7}}
  linalg.depthwise_conv_1d_nwc_wcm {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %filter : memref<2x12x3xf16>, memref<2x3x6xf32>) outs(%out : memref<2x4x7x6xf32>)
  return
}

// -----

func.func @depthwise_conv_2d_nhwc_hwc(%image: memref<2x7x12x3xf16>, %filter: memref<3x2x3xf32>, %out: memref<2x3x4x7xf32>) {
  // expected-error @below {{'linalg.depthwise_conv_2d_nhwc_hwc': size 3 of operand 2 must be 3, not 7}}
  linalg.depthwise_conv_2d_nhwc_hwc {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : memref<2x7x12x3xf16>, memref<3x2x3xf32>) outs(%out : memref<2x3x4x7xf32>)
  return
}

// -----

func.func @depthwise_conv_2d_nhwc_hwc_q(%image: memref<2x7x12x3xi8>, %filter: memref<3x2x3xi8>, %image_zero: i32, %filter_zero: i32, %out: memref<6x3x4x3xi32>) {
  // expected-error @below {{'linalg.depthwise_conv_2d_nhwc_hwc_q': size 0 of operand 4 must be 2, not 6}}
  linalg.depthwise_conv_2d_nhwc_hwc_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter, %image_zero, %filter_zero : memref<2x7x12x3xi8>, memref<3x2x3xi8>, i32, i32) outs(%out : memref<6x3x4x3xi32>)
  return
}

// -----

func.func @depthwise_conv_2d_nchw_chw(%image: memref<2x3x7x12xf16>, %filter: memref<3x3x2xf32>, %out: memref<2x7x3x4xf32>) {
  // expected-error @below {{'linalg.depthwise_conv_2d_nchw_chw': size 1 of operand 2 must be 3, not 7}}
  linalg.depthwise_conv_2d_nchw_chw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : memref<2x3x7x12xf16>, memref<3x3x2xf32>) outs(%out : memref<2x7x3x4xf32>)
  return
}

// -----

func.func @depthwise_conv_2d_nhwc_hwcm(%image: memref<2x7x12x3xf16>, %filter: memref<3x2x3x6xf32>, %out: memref<2x7x4x3x6xf32>) {
  // expected-error @below {{'linalg.depthwise_conv_2d_nhwc_hwcm': subscript 1 of operand 0 goes from 0 to 14, but the size is 7}}
  linalg.depthwise_conv_2d_nhwc_hwcm {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter : memref<2x7x12x3xf16>, memref<3x2x3x6xf32>) outs(%out : memref<2x7x4x3x6xf32>)
  return
}

// -----

func.func @depthwise_conv_2d_nhwc_hwcm_q(%image: memref<2x7x12x3xi8>, %filter: memref<3x2x3x6xi8>, %image_zero: i32, %filter_zero: i32, %out: memref<2x3x8x3x6xi32>) {
  // expected-error @below {{'linalg.depthwise_conv_2d_nhwc_hwcm_q': subscript 2 of operand 0 goes from 0 to 23, but the size is 12}}
  linalg.depthwise_conv_2d_nhwc_hwcm_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %filter, %image_zero, %filter_zero : memref<2x7x12x3xi8>, memref<3x2x3x6xi8>, i32, i32) outs(%out : memref<2x3x8x3x6xi32>)
  return
}

// -----

func.func @depthwise_conv_3d_ndhwc_dhwc(%image: memref<2x5x7x12x3xf16>, %filter: memref<2x3x2x3xf32>, %out: memref<2x2x3x8x3xf32>) {
  // expected-error @below {{'linalg.depthwise_conv_3d_ndhwc_dhwc': subscript 3 of operand 0 goes from 0 to 23, but the size is 12}}
  linalg.depthwise_conv_3d_ndhwc_dhwc {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %filter : memref<2x5x7x12x3xf16>, memref<2x3x2x3xf32>) outs(%out : memref<2x2x3x8x3xf32>)
  return
}

// -----

func.func @depthwise_conv_3d_ncdhw_cdhw(%image: memref<2x3x5x7x12xf16>, %filter: memref<3x2x3x2xf32>, %out: memref<2x3x2x3x8xf32>) {
  // expected-error @below {{'linalg.depthwise_conv_3d_ncdhw_cdhw': subscript 4 of operand 0 goes from 0 to 23, but the size is 12}}
  linalg.depthwise_conv_3d_ncdhw_cdhw {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %filter : memref<2x3x5x7x12xf16>, memref<3x2x3x2xf32>) outs(%out : memref<2x3x2x3x8xf32>)
  return
}

// -----

func.func @depthwise_conv_3d_ndhwc_dhwcm(%image: memref<2x5x7x12x3xf16>, %filter: memref<2x3x2x3x6xf32>, %out: memref<2x2x3x4x7x6xf32>) {
  // expected-error @below {{'linalg.depthwise_conv_3d_ndhwc_dhwcm': size 4 of operand 2 must be 3, not 7}}
  linalg.depthwise_conv_3d_ndhwc_dhwcm {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %filter : memref<2x5x7x12x3xf16>, memref<2x3x2x3x6xf32>) outs(%out : memref<2x2x3x4x7x6xf32>)
  return
}

// -----

func.func @pooling_nwc_sum(%image: memref<2x12x3xf16>, %window: memref<2xf32>, %out: memref<6x4x3xf32>) {
  // expected-error @below {{'linalg.pooling_nwc_sum': size 0 of operand 2 must be 2, not 6}}
  linalg.pooling_nwc_sum {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %window : memref<2x12x3xf16>, memref<2xf32>) outs(%out : memref<6x4x3xf32>)
  return
}

// -----

func.func @pooling_nwc_max(%image: memref<2x12x3xf16>, %window: memref<2xf32>, %out: memref<2x8x3xf32>) {
  // expected-error @below {{'linalg.pooling_nwc_max': subscript 1 of operand 0 goes from 0 to 23, but the size is 12}}
  linalg.pooling_nwc_max {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %window : memref<2x12x3xf16>, memref<2xf32>) outs(%out : memref<2x8x3xf32>)
  return
}

// -----

func.func @pooling_nwc_max_unsigned(%image: memref<2x12x3xi8>, %window: memref<2xi8>, %out: memref<2x4x7xi32>) {
  // expected-error @below {{'linalg.pooling_nwc_max_unsigned': size 2 of operand 2 must be 3, not 7}}
  linalg.pooling_nwc_max_unsigned {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %window : memref<2x12x3xi8>, memref<2xi8>) outs(%out : memref<2x4x7xi32>)
  return
}

// -----

func.func @pooling_nwc_min(%image: memref<2x12x3xf16>, %window: memref<2xf32>, %out: memref<6x4x3xf32>) {
  // expected-error @below {{'linalg.pooling_nwc_min': size 0 of operand 2 must be 2, not 6}}
  linalg.pooling_nwc_min {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %window : memref<2x12x3xf16>, memref<2xf32>) outs(%out : memref<6x4x3xf32>)
  return
}

// -----

func.func @pooling_nwc_min_unsigned(%image: memref<2x12x3xi8>, %window: memref<2xi8>, %out: memref<2x8x3xi32>) {
  // expected-error @below {{'linalg.pooling_nwc_min_unsigned': subscript 1 of operand 0 goes from 0 to 23, but the size is 12}}
  linalg.pooling_nwc_min_unsigned {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %window : memref<2x12x3xi8>, memref<2xi8>) outs(%out : memref<2x8x3xi32>)
  return
}

// -----

func.func @pooling_ncw_sum(%image: memref<2x3x12xf16>, %window: memref<2xf32>, %out: memref<2x3x8xf32>) {
  // expected-error @below {{'linalg.pooling_ncw_sum': subscript 2 of operand 0 goes from 0 to 23, but the size is 12}}
  linalg.pooling_ncw_sum {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %window : memref<2x3x12xf16>, memref<2xf32>) outs(%out : memref<2x3x8xf32>)
  return
}

// -----

func.func @pooling_ncw_max(%image: memref<2x3x12xf16>, %window: memref<2xf32>, %out: memref<6x3x4xf32>) {
  // expected-error @below {{'linalg.pooling_ncw_max': size 0 of operand 2 must be 2, not 6}}
  linalg.pooling_ncw_max {strides = dense<[3]> : tensor<1xi64>, dilations = dense<[2]> : tensor<1xi64>} ins(%image, %window : memref<2x3x12xf16>, memref<2xf32>) outs(%out : memref<6x3x4xf32>)
  return
}

// -----

func.func @pooling_nhwc_sum(%image: memref<2x7x12x3xf16>, %window: memref<3x2xf32>, %out: memref<2x3x4x7xf32>) {
  // expected-error @below {{'linalg.pooling_nhwc_sum': size 3 of operand 2 must be 3, not 7}}
  linalg.pooling_nhwc_sum {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %window : memref<2x7x12x3xf16>, memref<3x2xf32>) outs(%out : memref<2x3x4x7xf32>)
  return
}

// -----

func.func @pooling_nhwc_max(%image: memref<2x7x12x3xf16>, %window: memref<3x2xf32>, %out: memref<6x3x4x3xf32>) {
  // expected-error @below {{'linalg.pooling_nhwc_max': size 0 of operand 2 must be 2, not 6}}
  linalg.pooling_nhwc_max {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %window : memref<2x7x12x3xf16>, memref<3x2xf32>) outs(%out : memref<6x3x4x3xf32>)
  return
}

// -----

func.func @pooling_nhwc_max_unsigned(%image: memref<2x7x12x3xi8>, %window: memref<3x2xi8>, %out: memref<2x7x4x3xi32>) {
  // expected-error @below {{'linalg.pooling_nhwc_max_unsigned': subscript 1 of operand 0 goes from 0 to 14, but the size is 7}}
  linalg.pooling_nhwc_max_unsigned {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %window : memref<2x7x12x3xi8>, memref<3x2xi8>) outs(%out : memref<2x7x4x3xi32>)
  return
}

// -----

func.func @pooling_nhwc_min(%image: memref<2x7x12x3xf16>, %window: memref<3x2xf32>, %out: memref<2x3x8x3xf32>) {
  // expected-error @below {{'linalg.pooling_nhwc_min': subscript 2 of operand 0 goes from 0 to 23, but the size is 12}}
  linalg.pooling_nhwc_min {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %window : memref<2x7x12x3xf16>, memref<3x2xf32>) outs(%out : memref<2x3x8x3xf32>)
  return
}

// -----

func.func @pooling_nhwc_min_unsigned(%image: memref<2x7x12x3xi8>, %window: memref<3x2xi8>, %out: memref<2x3x4x7xi32>) {
  // expected-error @below {{'linalg.pooling_nhwc_min_unsigned': size 3 of operand 2 must be 3, not 7}}
  linalg.pooling_nhwc_min_unsigned {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %window : memref<2x7x12x3xi8>, memref<3x2xi8>) outs(%out : memref<2x3x4x7xi32>)
  return
}

// -----

func.func @pooling_nchw_sum(%image: memref<2x3x7x12xf16>, %window: memref<3x2xf32>, %out: memref<6x3x3x4xf32>) {
  // expected-error @below {{'linalg.pooling_nchw_sum': size 0 of operand 2 must be 2, not 6}}
  linalg.pooling_nchw_sum {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %window : memref<2x3x7x12xf16>, memref<3x2xf32>) outs(%out : memref<6x3x3x4xf32>)
  return
}

// -----

func.func @pooling_nchw_max(%image: memref<2x3x7x12xf16>, %window: memref<3x2xf32>, %out: memref<2x7x3x4xf32>) {
  // expected-error @below {{'linalg.pooling_nchw_max': size 1 of operand 2 must be 3, not 7}}
  linalg.pooling_nchw_max {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[1, 2]> : tensor<2xi64>} ins(%image, %window : memref<2x3x7x12xf16>, memref<3x2xf32>) outs(%out : memref<2x7x3x4xf32>)
  return
}

// -----

func.func @pooling_ndhwc_sum(%image: memref<2x5x7x12x3xf16>, %window: memref<2x3x2xf32>, %out: memref<2x2x3x4x7xf32>) {
  // expected-error @below {{'linalg.pooling_ndhwc_sum': size 4 of operand 2 must be 3, not 7}}
  linalg.pooling_ndhwc_sum {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %window : memref<2x5x7x12x3xf16>, memref<2x3x2xf32>) outs(%out : memref<2x2x3x4x7xf32>)
  return
}

// -----

func.func @pooling_ndhwc_max(%image: memref<2x5x7x12x3xf16>, %window: memref<2x3x2xf32>, %out: memref<6x2x3x4x3xf32>) {
  // expected-error @below {{'linalg.pooling_ndhwc_max': size 0 of operand 2 must be 2, not 6}}
  linalg.pooling_ndhwc_max {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %window : memref<2x5x7x12x3xf16>, memref<2x3x2xf32>) outs(%out : memref<6x2x3x4x3xf32>)
  return
}

// -----

func.func @pooling_ndhwc_min(%image: memref<2x5x7x12x3xf16>, %window: memref<2x3x2xf32>, %out: memref<2x6x3x4x3xf32>) {
  // expected-error @below {{'linalg.pooling_ndhwc_min': subscript 1 of operand 0 goes from 0 to 8, but the size is 5}}
  linalg.pooling_ndhwc_min {strides = dense<[1, 2, 3]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>} ins(%image, %window : memref<2x5x7x12x3xf16>, memref<2x3x2xf32>) outs(%out : memref<2x6x3x4x3xf32>)
  return
}

// -----

func.func @segment_sizes_as_attribute(%a: memref<4xf32>) {
  // expected-error @below {{'linalg.exp': it is given "operandSegmentSizes" twice}}
  linalg.exp {operandSegmentSizes = array<i32: 1, 1>} ins(%a : memref<4xf32>) outs(%a : memref<4xf32>)
  return
}
