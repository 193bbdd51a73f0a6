// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --canonicalize --mlir-print-local-scope | FileCheck %s

func.func @index_of_unit_loop(%o: memref<1x4xindex>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} outs(%o : memref<1x4xindex>) {
  ^bb0(%x: index):
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %s = arith.addi %i, %j : index
    linalg.yield %s : index
  }
  return
}
// CHECK-LABEL: @index_of_unit_loop(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} outs(%arg0 : memref<1x4xindex>) {
// CHECK-NEXT: ^bb0(%out: index):
// CHECK-NEXT: %0 = linalg.index 1 : index
// CHECK-NEXT: linalg.yield %0 : index
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

// A write to a buffer stays.
func.func @dead_on_tensors(%t: tensor<4xf32>, %m: memref<4xf32>) {
  %0 = linalg.exp ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %1 = linalg.softmax dimension(0) ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  linalg.exp ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)
  return
}
// CHECK-LABEL: @dead_on_tensors(
// CHECK-NEXT: linalg.exp ins(%arg1 : memref<4xf32>) outs(%arg1 : memref<4xf32>)
// CHECK-NEXT: return

// -----

func.func @keep_effects_in_body(%t: tensor<4xf32>) {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%t : tensor<4xf32>) {
  ^bb0(%x: f32):
    "ext.print"(%x) : (f32) -> ()
    linalg.yield %x : f32
  } -> tensor<4xf32>
  return
}
// CHECK-LABEL: @keep_effects_in_body(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0)>], iterator_types = ["parallel"]} outs(%arg0 : tensor<4xf32>) {
// CHECK-NEXT: ^bb0(%out: f32):
// CHECK-NEXT: "ext.print"(%out) : (f32) -> ()
// CHECK-NEXT: linalg.yield %out : f32
// CHECK-NEXT: } -> tensor<4xf32>
// CHECK-NEXT: return

// -----

func.func @empty_buffer(%a: memref<2x0xf32>, %b: memref<0x2xf32>, %c: memref<2x2xf32>) {
  linalg.matmul ins(%a, %b : memref<2x0xf32>, memref<0x2xf32>) outs(%c : memref<2x2xf32>)
  return
}
// CHECK-LABEL: @empty_buffer(
// CHECK-NEXT: return

// -----

func.func @self_copy(%t: tensor<4xf32>, %m: memref<4xf32>) -> (tensor<4xf32>) {
  linalg.copy ins(%m : memref<4xf32>) outs(%m : memref<4xf32>)
  %0 = linalg.copy ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}
// CHECK-LABEL: @self_copy(
// CHECK-NEXT: return %arg0 : tensor<4xf32>

// -----

func.func @identity_generic(%a: tensor<?x4xf32>, %o: tensor<?x?xf32>) -> (tensor<?x?xf32>) {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%a : tensor<?x4xf32>) outs(%o : tensor<?x?xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  } -> tensor<?x?xf32>
  return %0 : tensor<?x?xf32>
}
// CHECK-LABEL: @identity_generic(
// CHECK-NEXT: %cast = tensor.cast %arg0 : tensor<?x4xf32> to tensor<?x?xf32>
// CHECK-NEXT: return %cast : tensor<?x?xf32>

// -----

func.func @identity_on_one_buffer(%a: memref<2x4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%a : memref<2x4xf32>) outs(%a : memref<2x4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}
// CHECK-LABEL: @identity_on_one_buffer(
// CHECK-NEXT: return

// -----

func.func @keep_copy_between_buffers(%a: memref<2x4xf32>, %b: memref<2x4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]} ins(%a : memref<2x4xf32>) outs(%b : memref<2x4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}
// CHECK-LABEL: @keep_copy_between_buffers(
// CHECK-NEXT: linalg.generic {indexing_maps = [affine_map<(d0, d1) -> (d0, d1)>, affine_map<(d0, d1) -> (d0, d1)>], iterator_types = ["parallel", "parallel"]} ins(%arg0 : memref<2x4xf32>) outs(%arg1 : memref<2x4xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

// The other elements are those of the output.
func.func @keep_copy_of_diagonal(%a: tensor<4x4xf32>, %o: tensor<4x4xf32>) -> (tensor<4x4xf32>) {
  %0 = linalg.generic {indexing_maps = [affine_map<(i) -> (i, i)>, affine_map<(i) -> (i, i)>], iterator_types = ["parallel"]} ins(%a : tensor<4x4xf32>) outs(%o : tensor<4x4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  } -> tensor<4x4xf32>
  return %0 : tensor<4x4xf32>
}
// CHECK-LABEL: @keep_copy_of_diagonal(
// CHECK-NEXT: %0 = linalg.generic {indexing_maps = [affine_map<(d0) -> (d0, d0)>, affine_map<(d0) -> (d0, d0)>], iterator_types = ["parallel"]} ins(%arg0 : tensor<4x4xf32>) outs(%arg1 : tensor<4x4xf32>) {
// CHECK-NEXT: ^bb0(%in: f32, %out: f32):
// CHECK-NEXT: linalg.yield %in : f32
// CHECK-NEXT: } -> tensor<4x4xf32>
// CHECK-NEXT: return %0 : tensor<4x4xf32>

// -----

func.func @identity_broadcast(%a: tensor<4xf32>, %o: tensor<4xf32>) -> (tensor<4xf32>) {
  %0 = linalg.broadcast ins(%a : tensor<4xf32>) outs(%o : tensor<4xf32>) dimensions = []
  return %0 : tensor<4xf32>
}
// CHECK-LABEL: @identity_broadcast(
// CHECK-NEXT: return %arg0 : tensor<4xf32>

// -----

func.func @dim_of_result(%a: tensor<?xf32>, %o: tensor<?xf32>) -> (index) {
  %c = arith.constant 0 : index
  %0 = linalg.exp ins(%a : tensor<?xf32>) outs(%o : tensor<?xf32>) -> tensor<?xf32>
  %1 = tensor.dim %0, %c : tensor<?xf32>
  return %1 : index
}
// CHECK-LABEL: @dim_of_result(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %dim = tensor.dim %arg1, %c0 : tensor<?xf32>
// CHECK-NEXT: return %dim : index

// -----

// The operands of a map must keep one shape.
func.func @memref_casts(%a: memref<4xf32>, %o: memref<?xf32>) {
  %0 = memref.cast %a : memref<4xf32> to memref<?xf32>
  linalg.exp ins(%0 : memref<?xf32>) outs(%o : memref<?xf32>)
  linalg.softmax dimension(0) ins(%0 : memref<?xf32>) outs(%o : memref<?xf32>)
  linalg.map { math.exp } ins(%0 : memref<?xf32>) outs(%o : memref<?xf32>)
  return
}
// CHECK-LABEL: @memref_casts(
// CHECK-NEXT: %cast = memref.cast %arg0 : memref<4xf32> to memref<?xf32>
// CHECK-NEXT: linalg.exp ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<?xf32>)
// CHECK-NEXT: linalg.softmax dimension(0) ins(%arg0 : memref<4xf32>) outs(%arg1 : memref<?xf32>)
// CHECK-NEXT: linalg.map { math.exp } ins(%cast : memref<?xf32>) outs(%arg1 : memref<?xf32>)
// CHECK-NEXT: return

// -----

func.func @operand_casts(%a: tensor<2x3xf32>, %b: tensor<?x?xf32>, %c: tensor<?x?xf32>) -> (tensor<?x?xf32>) {
  %0 = tensor.cast %a : tensor<2x3xf32> to tensor<?x?xf32>
  %1 = linalg.matmul ins(%0, %b : tensor<?x?xf32>, tensor<?x?xf32>) outs(%c : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %1 : tensor<?x?xf32>
}
// CHECK-LABEL: @operand_casts(
// CHECK-NEXT: %cast = tensor.cast %arg1 : tensor<?x?xf32> to tensor<3x?xf32>
// CHECK-NEXT: %cast_0 = tensor.cast %arg2 : tensor<?x?xf32> to tensor<2x?xf32>
// CHECK-NEXT: %0 = linalg.matmul ins(%arg0, %cast : tensor<2x3xf32>, tensor<3x?xf32>) outs(%cast_0 : tensor<2x?xf32>) -> tensor<2x?xf32>
// CHECK-NEXT: %cast_1 = tensor.cast %0 : tensor<2x?xf32> to tensor<?x?xf32>
// CHECK-NEXT: return %cast_1 : tensor<?x?xf32>

// -----

func.func @operand_cast_of_transpose(%a: tensor<2x?xf32>, %o: tensor<?x?xf32>) -> (tensor<?x?xf32>) {
  %0 = tensor.cast %a : tensor<2x?xf32> to tensor<?x?xf32>
  %1 = linalg.transpose ins(%0 : tensor<?x?xf32>) outs(%o : tensor<?x?xf32>) permutation = [1, 0]
  return %1 : tensor<?x?xf32>
}
// CHECK-LABEL: @operand_cast_of_transpose(
// CHECK-NEXT: %cast = tensor.cast %arg1 : tensor<?x?xf32> to tensor<?x2xf32>
// CHECK-NEXT: %transposed = linalg.transpose ins(%arg0 : tensor<2x?xf32>) outs(%cast : tensor<?x2xf32>) permutation = [1, 0]
// CHECK-NEXT: %cast_0 = tensor.cast %transposed : tensor<?x2xf32> to tensor<?x?xf32>
// CHECK-NEXT: return %cast_0 : tensor<?x?xf32>

// -----

func.func @result_cast(%a: tensor<?xf32>, %o: tensor<?xf32>) -> (tensor<?xf32>, tensor<4xf32>) {
  %0 = linalg.exp ins(%a : tensor<?xf32>) outs(%o : tensor<?xf32>) -> tensor<?xf32>
  %1 = tensor.cast %0 : tensor<?xf32> to tensor<4xf32>
  return %0, %1 : tensor<?xf32>, tensor<4xf32>
}
// CHECK-LABEL: @result_cast(
// CHECK-NEXT: %cast = tensor.cast %arg1 : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT: %cast_0 = tensor.cast %arg0 : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT: %0 = linalg.exp ins(%cast_0 : tensor<4xf32>) outs(%cast : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT: %cast_1 = tensor.cast %0 : tensor<4xf32> to tensor<?xf32>
// CHECK-NEXT: return %cast_1, %0 : tensor<?xf32>, tensor<4xf32>

// -----

func.func @result_cast_of_map(%a: tensor<?xf32>, %o: tensor<?xf32>) -> (tensor<4xf32>) {
  %0 = linalg.map { math.exp } ins(%a : tensor<?xf32>) outs(%o : tensor<?xf32>)
  %1 = tensor.cast %0 : tensor<?xf32> to tensor<4xf32>
  return %1 : tensor<4xf32>
}
// CHECK-LABEL: @result_cast_of_map(
// CHECK-NEXT: %cast = tensor.cast %arg1 : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT: %cast_0 = tensor.cast %arg0 : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT: %mapped = linalg.map { math.exp } ins(%cast_0 : tensor<4xf32>) outs(%cast : tensor<4xf32>)
// CHECK-NEXT: return %mapped : tensor<4xf32>

// -----

func.func @keep_conditional_result_cast(%a: tensor<?xf32>, %o: tensor<?xf32>, %c: i1) {
  %0 = linalg.exp ins(%a : tensor<?xf32>) outs(%o : tensor<?xf32>) -> tensor<?xf32>
  scf.if %c {
    %1 = tensor.cast %0 : tensor<?xf32> to tensor<4xf32>
    "ext.use"(%1) : (tensor<4xf32>) -> ()
  }
  return
}
// CHECK-LABEL: @keep_conditional_result_cast(
// CHECK-NEXT: %0 = linalg.exp ins(%arg0 : tensor<?xf32>) outs(%arg1 : tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT: scf.if %arg2 {
// CHECK-NEXT: %cast = tensor.cast %0 : tensor<?xf32> to tensor<4xf32>
// CHECK-NEXT: "ext.use"(%cast) : (tensor<4xf32>) -> ()
// CHECK-NEXT: }
// CHECK-NEXT: return

// -----

func.func @reshape_of_fill(%v: f32, %t: tensor<2x6xf32>) -> (tensor<12xf32>, tensor<2x2x3xf32>) {
  %f = linalg.fill ins(%v : f32) outs(%t : tensor<2x6xf32>) -> tensor<2x6xf32>
  %0 = tensor.collapse_shape %f [[0, 1]] : tensor<2x6xf32> into tensor<12xf32>
  %1 = tensor.expand_shape %f [[0], [1, 2]] output_shape [2, 2, 3] : tensor<2x6xf32> into tensor<2x2x3xf32>
  return %0, %1 : tensor<12xf32>, tensor<2x2x3xf32>
}
// CHECK-LABEL: @reshape_of_fill(
// CHECK-NEXT{LITERAL}: %collapsed = tensor.collapse_shape %arg1 [[0, 1]] : tensor<2x6xf32> into tensor<12xf32>
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%collapsed : tensor<12xf32>) -> tensor<12xf32>
// CHECK-NEXT{LITERAL}: %expanded = tensor.expand_shape %arg1 [[0], [1, 2]] output_shape [2, 2, 3] : tensor<2x6xf32> into tensor<2x2x3xf32>
// CHECK-NEXT: %1 = linalg.fill ins(%arg0 : f32) outs(%expanded : tensor<2x2x3xf32>) -> tensor<2x2x3xf32>
// CHECK-NEXT: return %0, %1 : tensor<12xf32>, tensor<2x2x3xf32>

// -----

func.func @concat_of_fills(%v: f32, %w: f32, %t: tensor<2xf32>, %u: tensor<3xf32>) -> (tensor<5xf32>, tensor<5xf32>) {
  %f = linalg.fill ins(%v : f32) outs(%t : tensor<2xf32>) -> tensor<2xf32>
  %g = linalg.fill ins(%v : f32) outs(%u : tensor<3xf32>) -> tensor<3xf32>
  %h = linalg.fill ins(%w : f32) outs(%u : tensor<3xf32>) -> tensor<3xf32>
  %0 = tensor.concat dim(0) %f, %g : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
  %1 = tensor.concat dim(0) %f, %h : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
  return %0, %1 : tensor<5xf32>, tensor<5xf32>
}
// CHECK-LABEL: @concat_of_fills(
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<2xf32>) -> tensor<2xf32>
// CHECK-NEXT: %1 = linalg.fill ins(%arg1 : f32) outs(%arg3 : tensor<3xf32>) -> tensor<3xf32>
// CHECK-NEXT: %concat = tensor.concat dim(0) %arg2, %arg3 : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
// CHECK-NEXT: %2 = linalg.fill ins(%arg0 : f32) outs(%concat : tensor<5xf32>) -> tensor<5xf32>
// CHECK-NEXT: %concat_0 = tensor.concat dim(0) %0, %1 : (tensor<2xf32>, tensor<3xf32>) -> tensor<5xf32>
// CHECK-NEXT: return %2, %concat_0 : tensor<5xf32>, tensor<5xf32>

// -----

func.func @extract_of_fill(%v: f32, %t: tensor<4xf32>, %i: index) -> (f32) {
  %f = linalg.fill ins(%v : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %0 = tensor.extract %f[%i] : tensor<4xf32>
  return %0 : f32
}
// CHECK-LABEL: @extract_of_fill(
// CHECK-NEXT: return %arg0 : f32

// -----

func.func @transpose_of_fill(%v: f32, %t: tensor<2x3xf32>, %o: tensor<3x2xf32>) -> (tensor<3x2xf32>) {
  %f = linalg.fill ins(%v : f32) outs(%t : tensor<2x3xf32>) -> tensor<2x3xf32>
  %0 = linalg.transpose ins(%f : tensor<2x3xf32>) outs(%o : tensor<3x2xf32>) permutation = [1, 0]
  return %0 : tensor<3x2xf32>
}
// CHECK-LABEL: @transpose_of_fill(
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<3x2xf32>) -> tensor<3x2xf32>
// CHECK-NEXT: return %0 : tensor<3x2xf32>

// -----

func.func @copy_and_fill(%v: f32, %t: tensor<4xf32>, %o: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>) {
  %f = linalg.fill ins(%v : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %0 = linalg.copy ins(%f : tensor<4xf32>) outs(%o : tensor<4xf32>) -> tensor<4xf32>
  %1 = linalg.copy ins(%o : tensor<4xf32>) outs(%f : tensor<4xf32>) -> tensor<4xf32>
  return %0, %1 : tensor<4xf32>, tensor<4xf32>
}
// CHECK-LABEL: @copy_and_fill(
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT: %1 = linalg.copy ins(%arg2 : tensor<4xf32>) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT: return %0, %1 : tensor<4xf32>, tensor<4xf32>

// -----

func.func @keep_converting_copy_of_fill(%v: f32, %t: tensor<4xf32>, %o: tensor<4xi8>) -> (tensor<4xi8>) {
  %f = linalg.fill ins(%v : f32) outs(%t : tensor<4xf32>) -> tensor<4xf32>
  %0 = linalg.copy ins(%f : tensor<4xf32>) outs(%o : tensor<4xi8>) -> tensor<4xi8>
  return %0 : tensor<4xi8>
}
// CHECK-LABEL: @keep_converting_copy_of_fill(
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<4xf32>) -> tensor<4xf32>
// CHECK-NEXT: %1 = linalg.copy ins(%0 : tensor<4xf32>) outs(%arg2 : tensor<4xi8>) -> tensor<4xi8>
// CHECK-NEXT: return %1 : tensor<4xi8>

// -----

func.func @pack_of_fill(%v: f32, %t: tensor<7xf32>, %o: tensor<2x4xf32>) -> (tensor<2x4xf32>) {
  %f = linalg.fill ins(%v : f32) outs(%t : tensor<7xf32>) -> tensor<7xf32>
  %0 = linalg.pack %f padding_value(%v : f32) inner_dims_pos = [0] inner_tiles = [4] into %o : tensor<7xf32> -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}
// CHECK-LABEL: @pack_of_fill(
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<2x4xf32>) -> tensor<2x4xf32>
// CHECK-NEXT: return %0 : tensor<2x4xf32>

// -----

func.func @keep_pack_of_fill_with_other_padding(%v: f32, %w: f32, %t: tensor<7xf32>, %o: tensor<2x4xf32>) -> (tensor<2x4xf32>) {
  %f = linalg.fill ins(%v : f32) outs(%t : tensor<7xf32>) -> tensor<7xf32>
  %0 = linalg.pack %f padding_value(%w : f32) inner_dims_pos = [0] inner_tiles = [4] into %o : tensor<7xf32> -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}
// CHECK-LABEL: @keep_pack_of_fill_with_other_padding(
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg2 : tensor<7xf32>) -> tensor<7xf32>
// CHECK-NEXT: %pack = linalg.pack %0 padding_value(%arg1 : f32) inner_dims_pos = [0] inner_tiles = [4] into %arg3 : tensor<7xf32> -> tensor<2x4xf32>
// CHECK-NEXT: return %pack : tensor<2x4xf32>

// -----

func.func @pad_of_fill(%v: f32, %t: tensor<?xf32>) -> (tensor<?xf32>) {
  %f = linalg.fill ins(%v : f32) outs(%t : tensor<?xf32>) -> tensor<?xf32>
  %p = tensor.pad %f low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<?xf32> to tensor<?xf32>
  return %p : tensor<?xf32>
}
// CHECK-LABEL: @pad_of_fill(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %dim = tensor.dim %arg1, %c0 : tensor<?xf32>
// CHECK-NEXT: %0 = affine.apply affine_map<()[s0] -> (s0 + 3)>()[%dim]
// CHECK-NEXT: %1 = tensor.empty(%0) : tensor<?xf32>
// CHECK-NEXT: %2 = linalg.fill ins(%arg0 : f32) outs(%1 : tensor<?xf32>) -> tensor<?xf32>
// CHECK-NEXT: return %2 : tensor<?xf32>

// -----

func.func @insert_pad_into_fill(%v: f32, %t: tensor<16xf32>, %a: tensor<3xf32>) -> (tensor<16xf32>) {
  %f = linalg.fill ins(%v : f32) outs(%t : tensor<16xf32>) -> tensor<16xf32>
  %p = tensor.pad %a low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<3xf32> to tensor<6xf32>
  %0 = tensor.insert_slice %a into %f[0] [3] [1] : tensor<3xf32> into tensor<16xf32>
  %1 = tensor.insert_slice %p into %0[4] [6] [1] : tensor<6xf32> into tensor<16xf32>
  return %1 : tensor<16xf32>
}
// CHECK-LABEL: @insert_pad_into_fill(
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<16xf32>) -> tensor<16xf32>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %arg2 into %0[0] [3] [1] : tensor<3xf32> into tensor<16xf32>
// CHECK-NEXT: %inserted_slice_0 = tensor.insert_slice %arg2 into %inserted_slice[5] [3] [1] : tensor<3xf32> into tensor<16xf32>
// CHECK-NEXT: return %inserted_slice_0 : tensor<16xf32>

// -----

// The padding that is skipped takes a stride for each element.
func.func @insert_pad_with_stride(%v: f32, %t: tensor<16xf32>, %a: tensor<3xf32>) -> (tensor<16xf32>) {
  %f = linalg.fill ins(%v : f32) outs(%t : tensor<16xf32>) -> tensor<16xf32>
  %p = tensor.pad %a low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<3xf32> to tensor<6xf32>
  %1 = tensor.insert_slice %p into %f[4] [6] [2] : tensor<6xf32> into tensor<16xf32>
  return %1 : tensor<16xf32>
}
// CHECK-LABEL: @insert_pad_with_stride(
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<16xf32>) -> tensor<16xf32>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %arg2 into %0[6] [3] [2] : tensor<3xf32> into tensor<16xf32>
// CHECK-NEXT: return %inserted_slice : tensor<16xf32>

// -----

func.func @keep_insert_pad_over_data(%v: f32, %t: tensor<16xf32>, %a: tensor<3xf32>) -> (tensor<16xf32>) {
  %f = linalg.fill ins(%v : f32) outs(%t : tensor<16xf32>) -> tensor<16xf32>
  %p = tensor.pad %a low[1] high[2] {
  ^bb0(%i: index):
    tensor.yield %v : f32
  } : tensor<3xf32> to tensor<6xf32>
  %0 = tensor.insert_slice %a into %f[2] [3] [1] : tensor<3xf32> into tensor<16xf32>
  %1 = tensor.insert_slice %p into %0[4] [6] [1] : tensor<6xf32> into tensor<16xf32>
  return %1 : tensor<16xf32>
}
// CHECK-LABEL: @keep_insert_pad_over_data(
// CHECK-NEXT: %0 = linalg.fill ins(%arg0 : f32) outs(%arg1 : tensor<16xf32>) -> tensor<16xf32>
// CHECK-NEXT: %padded = tensor.pad %arg2 low[1] high[2] {
// CHECK-NEXT: ^bb0(%arg3: index):
// CHECK-NEXT: tensor.yield %arg0 : f32
// CHECK-NEXT: } : tensor<3xf32> to tensor<6xf32>
// CHECK-NEXT: %inserted_slice = tensor.insert_slice %arg2 into %0[2] [3] [1] : tensor<3xf32> into tensor<16xf32>
// CHECK-NEXT: %inserted_slice_0 = tensor.insert_slice %padded into %inserted_slice[4] [6] [1] : tensor<6xf32> into tensor<16xf32>
// CHECK-NEXT: return %inserted_slice_0 : tensor<16xf32>

// -----

func.func @identity_transpose(%a: tensor<2x3xf32>, %o: tensor<2x3xf32>, %m: memref<2xf32>, %n: memref<2xf32>) -> (tensor<2x3xf32>) {
  %0 = linalg.transpose ins(%a : tensor<2x3xf32>) outs(%o : tensor<2x3xf32>) permutation = [0, 1]
  linalg.transpose ins(%m : memref<2xf32>) outs(%n : memref<2xf32>) permutation = [0]
  return %0 : tensor<2x3xf32>
}
// CHECK-LABEL: @identity_transpose(
// CHECK-NEXT: linalg.transpose ins(%arg2 : memref<2xf32>) outs(%arg3 : memref<2xf32>) permutation = [0]
// CHECK-NEXT: return %arg0 : tensor<2x3xf32>

// -----

func.func @join_transposes(%a: tensor<2x3x4xf32>, %b: tensor<3x4x2xf32>, %c: tensor<4x3x2xf32>) -> (tensor<4x3x2xf32>) {
  %0 = linalg.transpose ins(%a : tensor<2x3x4xf32>) outs(%b : tensor<3x4x2xf32>) permutation = [1, 2, 0]
  %1 = linalg.transpose ins(%0 : tensor<3x4x2xf32>) outs(%c : tensor<4x3x2xf32>) permutation = [1, 0, 2]
  return %1 : tensor<4x3x2xf32>
}
// CHECK-LABEL: @join_transposes(
// CHECK-NEXT: %transposed = linalg.transpose ins(%arg0 : tensor<2x3x4xf32>) outs(%arg2 : tensor<4x3x2xf32>) permutation = [2, 1, 0]
// CHECK-NEXT: return %transposed : tensor<4x3x2xf32>

// -----

func.func @join_broadcasts(%a: tensor<2xf32>, %b: tensor<2x3xf32>, %c: tensor<4x2x3xf32>) -> (tensor<4x2x3xf32>) {
  %0 = linalg.broadcast ins(%a : tensor<2xf32>) outs(%b : tensor<2x3xf32>) dimensions = [1]
  %1 = linalg.broadcast ins(%0 : tensor<2x3xf32>) outs(%c : tensor<4x2x3xf32>) dimensions = [0]
  return %1 : tensor<4x2x3xf32>
}
// CHECK-LABEL: @join_broadcasts(
// CHECK-NEXT: %broadcasted = linalg.broadcast ins(%arg0 : tensor<2xf32>) outs(%arg2 : tensor<4x2x3xf32>) dimensions = [0, 2]
// CHECK-NEXT: return %broadcasted : tensor<4x2x3xf32>

// -----

func.func @transpose_before_broadcast(%a: tensor<?x4xf32>, %b: tensor<?x3x4x5xf32>, %c: tensor<5x4x?x3xf32>) -> (tensor<5x4x?x3xf32>) {
  %0 = linalg.broadcast ins(%a : tensor<?x4xf32>) outs(%b : tensor<?x3x4x5xf32>) dimensions = [1, 3]
  %1 = linalg.transpose ins(%0 : tensor<?x3x4x5xf32>) outs(%c : tensor<5x4x?x3xf32>) permutation = [3, 2, 0, 1]
  return %1 : tensor<5x4x?x3xf32>
}
// CHECK-LABEL: @transpose_before_broadcast(
// CHECK-NEXT: %c0 = arith.constant 0 : index
// CHECK-NEXT: %dim = tensor.dim %arg0, %c0 : tensor<?x4xf32>
// CHECK-NEXT: %0 = tensor.empty(%dim) : tensor<4x?xf32>
// CHECK-NEXT: %transposed = linalg.transpose ins(%arg0 : tensor<?x4xf32>) outs(%0 : tensor<4x?xf32>) permutation = [1, 0]
// CHECK-NEXT: %broadcasted = linalg.broadcast ins(%transposed : tensor<4x?xf32>) outs(%arg2 : tensor<5x4x?x3xf32>) dimensions = [3, 0]
// CHECK-NEXT: return %broadcasted : tensor<5x4x?x3xf32>

// -----

func.func @relayout_of_splat(%p: tensor<2x4xf32>, %u: tensor<8xf32>, %v: f32) -> (tensor<2x4xf32>, tensor<8xf32>) {
  %a = arith.constant dense<1.0> : tensor<8xf32>
  %b = arith.constant dense<2.0> : tensor<2x4xf32>
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [4] into %p : tensor<8xf32> -> tensor<2x4xf32>
  %1 = linalg.unpack %b inner_dims_pos = [0] inner_tiles = [4] into %u : tensor<2x4xf32> -> tensor<8xf32>
  return %0, %1 : tensor<2x4xf32>, tensor<8xf32>
}
// CHECK-LABEL: @relayout_of_splat(
// CHECK-NEXT: %cst = arith.constant dense<1.000000e+00> : tensor<2x4xf32>
// CHECK-NEXT: %cst_0 = arith.constant dense<2.000000e+00> : tensor<8xf32>
// CHECK-NEXT: return %cst, %cst_0 : tensor<2x4xf32>, tensor<8xf32>

// -----

func.func @keep_splat_with_unknown_padding(%p: tensor<2x4xf32>, %v: f32) -> (tensor<2x4xf32>) {
  %a = arith.constant dense<1.0> : tensor<7xf32>
  %0 = linalg.pack %a padding_value(%v : f32) inner_dims_pos = [0] inner_tiles = [4] into %p : tensor<7xf32> -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}
// CHECK-LABEL: @keep_splat_with_unknown_padding(
// CHECK-NEXT: %cst = arith.constant dense<1.000000e+00> : tensor<7xf32>
// CHECK-NEXT: %pack = linalg.pack %cst padding_value(%arg1 : f32) inner_dims_pos = [0] inner_tiles = [4] into %arg0 : tensor<7xf32> -> tensor<2x4xf32>
// CHECK-NEXT: return %pack : tensor<2x4xf32>

// -----

func.func @inverse_relayouts(%p: tensor<2x4xf32>, %q: tensor<2x4xf32>, %u: tensor<8xf32>, %w: tensor<8xf32>) -> (tensor<8xf32>, tensor<2x4xf32>) {
  %0 = linalg.pack %u inner_dims_pos = [0] inner_tiles = [4] into %p : tensor<8xf32> -> tensor<2x4xf32>
  %1 = linalg.unpack %0 inner_dims_pos = [0] inner_tiles = [4] into %w : tensor<2x4xf32> -> tensor<8xf32>
  %2 = linalg.unpack %q inner_dims_pos = [0] inner_tiles = [4] into %w : tensor<2x4xf32> -> tensor<8xf32>
  %3 = linalg.pack %2 inner_dims_pos = [0] inner_tiles = [4] into %p : tensor<8xf32> -> tensor<2x4xf32>
  return %1, %3 : tensor<8xf32>, tensor<2x4xf32>
}
// CHECK-LABEL: @inverse_relayouts(
// CHECK-NEXT: return %arg2, %arg1 : tensor<8xf32>, tensor<2x4xf32>

// -----

func.func @needless_padding(%p: tensor<2x4xf32>, %u: tensor<8xf32>, %v: f32) -> (tensor<2x4xf32>) {
  %0 = linalg.pack %u padding_value(%v : f32) inner_dims_pos = [0] inner_tiles = [4] into %p : tensor<8xf32> -> tensor<2x4xf32>
  return %0 : tensor<2x4xf32>
}
// CHECK-LABEL: @needless_padding(
// CHECK-NEXT: %pack = linalg.pack %arg1 inner_dims_pos = [0] inner_tiles = [4] into %arg0 : tensor<8xf32> -> tensor<2x4xf32>
// CHECK-NEXT: return %pack : tensor<2x4xf32>

// -----

func.func @unpack_over_update(%p: tensor<2x4xf32>, %t: tensor<8xf32>, %v: f32) -> (tensor<8xf32>) {
  %f = linalg.fill ins(%v : f32) outs(%t : tensor<8xf32>) -> tensor<8xf32>
  %0 = linalg.unpack %p inner_dims_pos = [0] inner_tiles = [4] into %f : tensor<2x4xf32> -> tensor<8xf32>
  return %0 : tensor<8xf32>
}
// CHECK-LABEL: @unpack_over_update(
// CHECK-NEXT: %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [4] into %arg1 : tensor<2x4xf32> -> tensor<8xf32>
// CHECK-NEXT: return %unpack : tensor<8xf32>

// -----

func.func @slice_of_unpack(%p: tensor<2x4xf32>, %t: tensor<8xf32>) -> (tensor<6xf32>) {
  %0 = linalg.unpack %p inner_dims_pos = [0] inner_tiles = [4] into %t : tensor<2x4xf32> -> tensor<8xf32>
  %1 = tensor.extract_slice %0[0] [6] [1] : tensor<8xf32> to tensor<6xf32>
  return %1 : tensor<6xf32>
}
// CHECK-LABEL: @slice_of_unpack(
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %arg1[0] [6] [1] : tensor<8xf32> to tensor<6xf32>
// CHECK-NEXT: %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [4] into %extracted_slice : tensor<2x4xf32> -> tensor<6xf32>
// CHECK-NEXT: return %unpack : tensor<6xf32>

// -----

func.func @keep_slice_that_drops_a_tile(%p: tensor<2x4xf32>, %t: tensor<8xf32>) -> (tensor<4xf32>) {
  %0 = linalg.unpack %p inner_dims_pos = [0] inner_tiles = [4] into %t : tensor<2x4xf32> -> tensor<8xf32>
  %1 = tensor.extract_slice %0[0] [4] [1] : tensor<8xf32> to tensor<4xf32>
  return %1 : tensor<4xf32>
}
// CHECK-LABEL: @keep_slice_that_drops_a_tile(
// CHECK-NEXT: %unpack = linalg.unpack %arg0 inner_dims_pos = [0] inner_tiles = [4] into %arg1 : tensor<2x4xf32> -> tensor<8xf32>
// CHECK-NEXT: %extracted_slice = tensor.extract_slice %unpack[0] [4] [1] : tensor<8xf32> to tensor<4xf32>
// CHECK-NEXT: return %extracted_slice : tensor<4xf32>

// -----

func.func @uncut_sizes(%u: tensor<8x5xf32>, %p: tensor<?x2x4xf32>, %w: tensor<8x?xf32>, %q: tensor<5x2x4xf32>) -> (tensor<?x2x4xf32>, tensor<8x?xf32>) {
  %0 = linalg.pack %u outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [4] into %p : tensor<8x5xf32> -> tensor<?x2x4xf32>
  %1 = linalg.unpack %q outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [4] into %w : tensor<5x2x4xf32> -> tensor<8x?xf32>
  return %0, %1 : tensor<?x2x4xf32>, tensor<8x?xf32>
}
// CHECK-LABEL: @uncut_sizes(
// CHECK-NEXT: %cast = tensor.cast %arg1 : tensor<?x2x4xf32> to tensor<5x2x4xf32>
// CHECK-NEXT: %pack = linalg.pack %arg0 outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [4] into %cast : tensor<8x5xf32> -> tensor<5x2x4xf32>
// CHECK-NEXT: %cast_0 = tensor.cast %pack : tensor<5x2x4xf32> to tensor<?x2x4xf32>
// CHECK-NEXT: %cast_1 = tensor.cast %arg2 : tensor<8x?xf32> to tensor<8x5xf32>
// CHECK-NEXT: %unpack = linalg.unpack %arg3 outer_dims_perm = [1, 0] inner_dims_pos = [0] inner_tiles = [4] into %cast_1 : tensor<5x2x4xf32> -> tensor<8x5xf32>
// CHECK-NEXT: %cast_2 = tensor.cast %unpack : tensor<8x5xf32> to tensor<8x?xf32>
// CHECK-NEXT: return %cast_0, %cast_2 : tensor<?x2x4xf32>, tensor<8x?xf32>

// -----

func.func @relayout_casts(%u: tensor<8xf32>, %p: tensor<2x4xf32>) -> (tensor<?x?xf32>, tensor<8xf32>) {
  %n = arith.constant 4 : index
  %c = tensor.cast %p : tensor<2x4xf32> to tensor<?x?xf32>
  %0 = linalg.pack %u inner_dims_pos = [0] inner_tiles = [%n] into %c : tensor<8xf32> -> tensor<?x?xf32>
  %1 = linalg.unpack %c inner_dims_pos = [0] inner_tiles = [%n] into %u : tensor<?x?xf32> -> tensor<8xf32>
  return %0, %1 : tensor<?x?xf32>, tensor<8xf32>
}
// CHECK-LABEL: @relayout_casts(
// CHECK-NEXT: %pack = linalg.pack %arg0 inner_dims_pos = [0] inner_tiles = [4] into %arg1 : tensor<8xf32> -> tensor<2x4xf32>
// CHECK-NEXT: %cast = tensor.cast %pack : tensor<2x4xf32> to tensor<?x?xf32>
// CHECK-NEXT: %unpack = linalg.unpack %arg1 inner_dims_pos = [0] inner_tiles = [4] into %arg0 : tensor<2x4xf32> -> tensor<8xf32>
// CHECK-NEXT: return %cast, %unpack : tensor<?x?xf32>, tensor<8xf32>
