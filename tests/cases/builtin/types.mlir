// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect | FileCheck %s

// Integers of every signedness.
"ext.op"() {type = i0} : () -> ()
"ext.op"() {type = i1} : () -> ()
"ext.op"() {type = i7} : () -> ()
"ext.op"() {type = i64} : () -> ()
"ext.op"() {type = i16777215} : () -> ()
"ext.op"() {type = si1} : () -> ()
"ext.op"() {type = si32} : () -> ()
"ext.op"() {type = ui0} : () -> ()
"ext.op"() {type = ui128} : () -> ()
"ext.op"() {type = i008} : () -> ()
// CHECK:      "ext.op"() {type = i0} : () -> ()
// CHECK-NEXT: "ext.op"() {type = i1} : () -> ()
// CHECK-NEXT: "ext.op"() {type = i7} : () -> ()
// CHECK-NEXT: "ext.op"() {type = i64} : () -> ()
// CHECK-NEXT: "ext.op"() {type = i16777215} : () -> ()
// CHECK-NEXT: "ext.op"() {type = si1} : () -> ()
// CHECK-NEXT: "ext.op"() {type = si32} : () -> ()
// CHECK-NEXT: "ext.op"() {type = ui0} : () -> ()
// CHECK-NEXT: "ext.op"() {type = ui128} : () -> ()
// CHECK-NEXT: "ext.op"() {type = i8} : () -> ()

// -----

// Floats.
"ext.op"() {type = f4E2M1FN} : () -> ()
"ext.op"() {type = f6E2M3FN} : () -> ()
"ext.op"() {type = f6E3M2FN} : () -> ()
"ext.op"() {type = f8E3M4} : () -> ()
"ext.op"() {type = f8E4M3} : () -> ()
"ext.op"() {type = f8E4M3FN} : () -> ()
"ext.op"() {type = f8E4M3FNUZ} : () -> ()
"ext.op"() {type = f8E4M3B11FNUZ} : () -> ()
"ext.op"() {type = f8E5M2} : () -> ()
"ext.op"() {type = f8E5M2FNUZ} : () -> ()
"ext.op"() {type = f8E8M0FNU} : () -> ()
"ext.op"() {type = bf16} : () -> ()
"ext.op"() {type = f16} : () -> ()
"ext.op"() {type = tf32} : () -> ()
"ext.op"() {type = f32} : () -> ()
"ext.op"() {type = f64} : () -> ()
"ext.op"() {type = f80} : () -> ()
"ext.op"() {type = f128} : () -> ()
// CHECK:      "ext.op"() {type = f4E2M1FN} : () -> ()
// CHECK-NEXT: "ext.op"() {type = f6E2M3FN} : () -> ()
// CHECK-NEXT: "ext.op"() {type = f6E3M2FN} : () -> ()
// CHECK-NEXT: "ext.op"() {type = f8E3M4} : () -> ()
// CHECK-NEXT: "ext.op"() {type = f8E4M3} : () -> ()
// CHECK-NEXT: "ext.op"() {type = f8E4M3FN} : () -> ()
// CHECK-NEXT: "ext.op"() {type = f8E4M3FNUZ} : () -> ()
// CHECK-NEXT: "ext.op"() {type = f8E4M3B11FNUZ} : () -> ()
// CHECK-NEXT: "ext.op"() {type = f8E5M2} : () -> ()
// CHECK-NEXT: "ext.op"() {type = f8E5M2FNUZ} : () -> ()
// CHECK-NEXT: "ext.op"() {type = f8E8M0FNU} : () -> ()
// CHECK-NEXT: "ext.op"() {type = bf16} : () -> ()
// CHECK-NEXT: "ext.op"() {type = f16} : () -> ()
// CHECK-NEXT: "ext.op"() {type = tf32} : () -> ()
// CHECK-NEXT: "ext.op"() {type = f32} : () -> ()
// CHECK-NEXT: "ext.op"() {type = f64} : () -> ()
// CHECK-NEXT: "ext.op"() {type = f80} : () -> ()
// CHECK-NEXT: "ext.op"() {type = f128} : () -> ()

// -----

// Index, none and complex.
"ext.op"() {type = index} : () -> ()
"ext.op"() {type = none} : () -> ()
"ext.op"() {type = complex<f32>} : () -> ()
"ext.op"() {type = complex<i1>} : () -> ()
"ext.op"() {type = complex< ui8 >} : () -> ()
// CHECK:      "ext.op"() {type = index} : () -> ()
// CHECK-NEXT: "ext.op"() {type = none} : () -> ()
// CHECK-NEXT: "ext.op"() {type = complex<f32>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = complex<i1>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = complex<ui8>} : () -> ()

// -----

// Tuples.
"ext.op"() {type = tuple<>} : () -> ()
"ext.op"() {type = tuple<i32>} : () -> ()
"ext.op"() {type = tuple<none, tuple<f32, tuple<>>, () -> ()>} : () -> ()
// CHECK:      "ext.op"() {type = tuple<>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = tuple<i32>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = tuple<none, tuple<f32, tuple<>>, () -> ()>} : () -> ()

// -----

// Functions.
"ext.op"() {type = () -> ()} : () -> ()
"ext.op"() {type = (i32) -> (i32)} : () -> ()
"ext.op"() {type = (i32, f32) -> (i1, i1)} : () -> ()
"ext.op"() {type = () -> (() -> ())} : () -> ()
"ext.op"() {type = ((i8) -> i8) -> tuple<>} : () -> ()
// CHECK:      "ext.op"() {type = () -> ()} : () -> ()
// CHECK-NEXT: "ext.op"() {type = (i32) -> i32} : () -> ()
// CHECK-NEXT: "ext.op"() {type = (i32, f32) -> (i1, i1)} : () -> ()
// CHECK-NEXT: "ext.op"() {type = () -> (() -> ())} : () -> ()
// CHECK-NEXT: "ext.op"() {type = ((i8) -> i8) -> tuple<>} : () -> ()

// -----

// Vectors.
"ext.op"() {type = vector<f32>} : () -> ()
"ext.op"() {type = vector<1xi1>} : () -> ()
"ext.op"() {type = vector<2x3x4xindex>} : () -> ()
"ext.op"() {type = vector<2 x 3 x si8>} : () -> ()
"ext.op"() {type = vector<4xf8E5M2>} : () -> ()
// CHECK:      "ext.op"() {type = vector<f32>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = vector<1xi1>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = vector<2x3x4xindex>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = vector<2x3xsi8>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = vector<4xf8E5M2>} : () -> ()

// -----

// Scalable vectors.
"ext.op"() {type = vector<[4]xf32>} : () -> ()
"ext.op"() {type = vector<2x[8]xi8>} : () -> ()
"ext.op"() {type = vector<[2]x3x[4]xi1>} : () -> ()
"ext.op"() {type = vector<[ 2 ] x f16>} : () -> ()
// CHECK:      "ext.op"() {type = vector<[4]xf32>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = vector<2x[8]xi8>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = vector<[2]x3x[4]xi1>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = vector<[2]xf16>} : () -> ()

// -----

// Tensors.
"ext.op"() {type = tensor<f32>} : () -> ()
"ext.op"() {type = tensor<?xf32>} : () -> ()
"ext.op"() {type = tensor<2x?x3xindex>} : () -> ()
"ext.op"() {type = tensor<*xi8>} : () -> ()
"ext.op"() {type = tensor< ? x 4 x i1 >} : () -> ()
"ext.op"() {type = tensor<9223372036854775807xi8>} : () -> ()
// CHECK:      "ext.op"() {type = tensor<f32>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = tensor<?xf32>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = tensor<2x?x3xindex>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = tensor<*xi8>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = tensor<?x4xi1>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = tensor<9223372036854775807xi8>} : () -> ()

// -----

// Dimensions that look like hex numbers.
"ext.op"() {type = tensor<0xf32>} : () -> ()
"ext.op"() {type = tensor<0x0xf16>} : () -> ()
"ext.op"() {type = tensor<0x1xbf16>} : () -> ()
"ext.op"() {type = tensor<2x0x4xi8>} : () -> ()
"ext.op"() {type = memref<0xf64>} : () -> ()
"ext.op"() {type = tensor<0xcomplex<f32>>} : () -> ()
"ext.op"() {type = tensor<007xi8>} : () -> ()
// CHECK:      "ext.op"() {type = tensor<0xf32>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = tensor<0x0xf16>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = tensor<0x1xbf16>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = tensor<2x0x4xi8>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = memref<0xf64>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = tensor<0xcomplex<f32>>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = tensor<7xi8>} : () -> ()

// -----

// Tensor elements.
"ext.op"() {type = tensor<2xcomplex<f64>>} : () -> ()
"ext.op"() {type = tensor<2xvector<4xf32>>} : () -> ()
"ext.op"() {type = tensor<2x!ext.thing>} : () -> ()
"ext.op"() {type = tensor<*x!ext.thing>} : () -> ()
// CHECK:      "ext.op"() {type = tensor<2xcomplex<f64>>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = tensor<2xvector<4xf32>>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = tensor<2x!ext.thing>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = tensor<*x!ext.thing>} : () -> ()

// -----

// Tensor encodings.
"ext.op"() {type = tensor<4xf32, "name">} : () -> ()
"ext.op"() {type = tensor<?xf32, 3>} : () -> ()
"ext.op"() {type = tensor<4xf32, 3 : i32>} : () -> ()
"ext.op"() {type = tensor<f32, {a = [1]}>} : () -> ()
"ext.op"() {type = tensor<4xf32, #ext.layout<a, b>>} : () -> ()
"ext.op"() {type = tensor<4xf32, unit>} : () -> ()
// CHECK:      "ext.op"() {type = tensor<4xf32, "name">} : () -> ()
// CHECK-NEXT: "ext.op"() {type = tensor<?xf32, 3 : i64>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = tensor<4xf32, 3 : i32>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = tensor<f32, {a = [1]}>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = tensor<4xf32, #ext.layout<a, b>>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = tensor<4xf32, unit>} : () -> ()

// -----

// Memrefs.
"ext.op"() {type = memref<f32>} : () -> ()
"ext.op"() {type = memref<4x?xi8>} : () -> ()
"ext.op"() {type = memref<*xf32>} : () -> ()
"ext.op"() {type = memref<2xvector<4xf32>>} : () -> ()
"ext.op"() {type = memref<2xcomplex<f32>>} : () -> ()
"ext.op"() {type = memref<2xmemref<?xindex>>} : () -> ()
"ext.op"() {type = memref<2xmemref<*xi8>>} : () -> ()
// CHECK:      "ext.op"() {type = memref<f32>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = memref<4x?xi8>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = memref<*xf32>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = memref<2xvector<4xf32>>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = memref<2xcomplex<f32>>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = memref<2xmemref<?xindex>>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = memref<2xmemref<*xi8>>} : () -> ()

// -----

// Memory spaces; zero is the default.
"ext.op"() {type = memref<4xf32, 0>} : () -> ()
"ext.op"() {type = memref<4xf32, 0 : i8>} : () -> ()
"ext.op"() {type = memref<4xf32, 3>} : () -> ()
"ext.op"() {type = memref<4xf32, 3 : i32>} : () -> ()
"ext.op"() {type = memref<4xf32, -1>} : () -> ()
"ext.op"() {type = memref<4xf32, 2 : index>} : () -> ()
"ext.op"() {type = memref<4xf32, true>} : () -> ()
"ext.op"() {type = memref<4xf32, false>} : () -> ()
"ext.op"() {type = memref<4xf32, "fast">} : () -> ()
"ext.op"() {type = memref<4xf32, {bank = 1}>} : () -> ()
"ext.op"() {type = memref<*xf32, 2>} : () -> ()
"ext.op"() {type = memref<*xf32, 0>} : () -> ()
// CHECK:      "ext.op"() {type = memref<4xf32>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = memref<4xf32>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = memref<4xf32, 3>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = memref<4xf32, 3 : i32>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = memref<4xf32, -1>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = memref<4xf32, 2 : index>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = memref<4xf32, true>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = memref<4xf32>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = memref<4xf32, "fast">} : () -> ()
// CHECK-NEXT: "ext.op"() {type = memref<4xf32, {bank = 1 : i64}>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = memref<*xf32, 2>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = memref<*xf32>} : () -> ()

// -----

// A dialect's attribute as a memory space.
"ext.op"() {type = memref<4xf32, #ub.poison>} : () -> ()
// CHECK:      "ext.op"() {type = memref<4xf32, #ub.poison>} : () -> ()

// -----

// Strided layouts.
"ext.op"() {type = memref<2x3xf32, strided<[3, 1]>>} : () -> ()
"ext.op"() {type = memref<2x3xf32, strided<[3, 1], offset: 0>>} : () -> ()
"ext.op"() {type = memref<?x?xf32, strided<[?, 1], offset: ?>>} : () -> ()
"ext.op"() {type = memref<4xf32, strided<[-1], offset: -3>, 1>} : () -> ()
"ext.op"() {type = memref<f32, strided<[], offset: 5>>} : () -> ()
"ext.op"() {type = memref<4xf32, strided<[0]>>} : () -> ()
// CHECK:      "ext.op"() {type = memref<2x3xf32, strided<[3, 1]>>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = memref<2x3xf32, strided<[3, 1]>>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = memref<?x?xf32, strided<[?, 1], offset: ?>>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = memref<4xf32, strided<[-1], offset: -3>, 1>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = memref<f32, strided<[], offset: 5>>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = memref<4xf32, strided<[0]>>} : () -> ()

// -----

// A strided layout on its own.
"ext.op"() {value = strided<[]>} : () -> ()
"ext.op"() {value = strided<[?, 0x10], offset: 2>} : () -> ()
// CHECK:      "ext.op"() {value = strided<[]>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = strided<[?, 16], offset: 2>} : () -> ()

// -----

// An identity layout is not printed.
"ext.op"() {type = memref<2x3xf32, affine_map<(i, j) -> (i, j)>>} : () -> ()
"ext.op"() {type = memref<2xf32, affine_map<(i) -> (i)>, 1>} : () -> ()
"ext.op"() {type = memref<f32, affine_map<() -> ()>>} : () -> ()
// CHECK:      "ext.op"() {type = memref<2x3xf32>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = memref<2xf32, 1>} : () -> ()
// CHECK-NEXT: "ext.op"() {type = memref<f32>} : () -> ()

// -----

// An identity layout with an unused symbol.
"ext.op"() {type = memref<2xf32, affine_map<(i)[s] -> (i)>>} : () -> ()
// CHECK:      "ext.op"() {type = memref<2xf32>} : () -> ()

// -----

// Affine layouts.
"ext.op"() {type = memref<2x3xf32, affine_map<(i, j) -> (j, i)>>} : () -> ()
"ext.op"() {type = memref<2x3xf32, affine_map<(i, j)[s] -> (i * 3 + j + s)>, "fast">} : () -> ()
// CHECK:      #map = affine_map<(d0, d1) -> (d1, d0)>
// CHECK-NEXT: #map1 = affine_map<(d0, d1)[s0] -> (d0 * 3 + d1 + s0)>
// CHECK-NEXT: module {
// CHECK-NEXT:   "ext.op"() {type = memref<2x3xf32, #map>} : () -> ()
// CHECK-NEXT:   "ext.op"() {type = memref<2x3xf32, #map1, "fast">} : () -> ()
// CHECK-NEXT: }
