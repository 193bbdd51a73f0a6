// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --verify-roundtrip --mlir-print-local-scope | FileCheck %s

"t.x"() {a = #sparse_tensor.encoding<{map = (i) -> (i : compressed)}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0) -> (d0 : compressed) }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = (i) -> (i : compressed),}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0) -> (d0 : compressed) }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{posWidth = 8, map = (i) -> (i : compressed), crdWidth = 16 : i8, posWidth = 32}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0) -> (d0 : compressed), posWidth = 32, crdWidth = 16 }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = (i) -> (i : compressed), posWidth = 0, crdWidth = 64}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0) -> (d0 : compressed), crdWidth = 64 }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = (i) -> (i : compressed), explicitVal = 1 : i32, implicitVal = 0 : i32}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0) -> (d0 : compressed), explicitVal = 1 : i32, implicitVal = 0 : i32 }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = (i) -> (i : compressed), explicitVal = 1.0, implicitVal = 3.0}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0) -> (d0 : compressed), explicitVal = 1.000000e+00 : f64, implicitVal = 3.000000e+00 : f64 }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = (i) -> (i : compressed), explicitVal = #complex.number<:f32 1.0, 0.0>}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0) -> (d0 : compressed), explicitVal = #complex.number<:f32 1.000000e+00, 0.000000e+00> : complex<f32> }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = (i) -> (i : compressed), explicitVal = true}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0) -> (d0 : compressed), explicitVal = true }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : batch, j : compressed)}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : batch, d1 : compressed) }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : batch, j : batch)}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : batch, d1 : batch) }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : compressed, j : singleton)}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : compressed, d1 : singleton) }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : loose_compressed(nonunique), j : singleton(soa, nonordered, nonunique))}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : loose_compressed(nonunique), d1 : singleton(nonunique, nonordered, soa)) }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed(nonunique, nonunique))}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed(nonunique)) }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = (i, j, k) -> (i : compressed(nonunique), j : singleton, k : dense)}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0, d1, d2) -> (d0 : compressed(nonunique), d1 : singleton, d2 : dense) }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = (i, j, k) -> (i : compressed(nonunique), j : singleton, k : compressed)}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0, d1, d2) -> (d0 : compressed(nonunique), d1 : singleton, d2 : compressed) }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = (i, j, k, l) -> (i : compressed(nonunique), j : singleton, k : compressed(nonunique), l : singleton(soa))}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0, d1, d2, d3) -> (d0 : compressed(nonunique), d1 : singleton, d2 : compressed(nonunique), d3 : singleton(soa)) }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i floordiv 2 : dense, j floordiv 3 : compressed, i mod 2 : dense, j mod 3 : dense)}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 floordiv 3 : compressed, d0 mod 2 : dense, d1 mod 3 : dense) }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j floordiv 4 : dense, j mod 4 : structured[2, 4])}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 floordiv 4 : dense, d1 mod 4 : structured[2, 4]) }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : structured[2, 4])}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : structured[2, 4]) }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : structured[0, 0])}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : structured[0, 0]) }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = {a, b, c, d} (i = a * 2 + c, j = b * 3 + d) -> (a = i floordiv 2 : dense, b = j floordiv 3 : compressed, c = i mod 2 : dense, d = j mod 3 : dense)}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 floordiv 3 : compressed, d0 mod 2 : dense, d1 mod 3 : dense) }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = {a, b} (i = a, j = b) -> (a = i : dense, b = j : compressed)}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = {} (i, j) -> (i : dense, j : compressed)}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed) }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = [c](i, j) -> (c * 3 * i : dense, i : dense, j : compressed)}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = [s0](d0, d1) -> (d0 * (s0 * 3) : dense, d0 : dense, d1 : compressed) }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = [c](i, j) -> (i : dense, j : compressed)}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = [s0](d0, d1) -> (d0 : dense, d1 : compressed) }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = [c, d](i, j) -> (i + d : dense, j : compressed)}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = [s0, s1](d0, d1) -> (d0 + s1 : dense, d1 : compressed) }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = [](i, j) -> (j : dense, i : compressed)}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0, d1) -> (d1 : dense, d0 : compressed) }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(0, 4, 1)>, j : #sparse_tensor<slice(?, 8, ?)>) -> (i : dense, j : compressed)}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0 : #sparse_tensor<slice(0, 4, 1)>, d1 : #sparse_tensor<slice(?, 8, ?)>) -> (d0 : dense, d1 : compressed) }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(0, 4, 1)>, j) -> (i : dense, j : compressed)}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0 : #sparse_tensor<slice(0, 4, 1)>, d1 : #sparse_tensor<slice(0, ?, 1)>) -> (d0 : dense, d1 : compressed) }>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(?, ?, ?)>) -> (i : dense)}>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor.encoding<{ map = (d0 : #sparse_tensor<slice(?, ?, ?)>) -> (d0 : dense) }>} : () -> ()

// -----

"t.x"() {a = tensor<2xf32, #sparse_tensor.encoding<{map=(i)->(i:dense), implicitVal = -0.0 : f32}>>} : () -> ()
// CHECK: "t.x"() {a = tensor<2xf32, #sparse_tensor.encoding<{ map = (d0) -> (d0 : dense), implicitVal = -0.000000e+00 : f32 }>>} : () -> ()

// -----

"t.x"() {a = tensor<2xcomplex<f32>, #sparse_tensor.encoding<{map=(i)->(i:dense), implicitVal = #complex.number<:f32 0.0, 0.0>}>>} : () -> ()
// CHECK: "t.x"() {a = tensor<2xcomplex<f32>, #sparse_tensor.encoding<{ map = (d0) -> (d0 : dense), implicitVal = #complex.number<:f32 0.000000e+00, 0.000000e+00> : complex<f32> }>>} : () -> ()

// -----

"t.x"() {a = tensor<3xi32, #sparse_tensor.encoding<{map=(i)->(i floordiv 2:dense, i mod 2 : dense)}>>} : () -> ()
// CHECK: "t.x"() {a = tensor<3xi32, #sparse_tensor.encoding<{ map = (d0) -> (d0 floordiv 2 : dense, d0 mod 2 : dense) }>>} : () -> ()

// -----

"t.x"() {a = !sparse_tensor.storage_specifier<#sparse_tensor.encoding<{map=(i,j)->(j:compressed(nonunique,nonordered), i: singleton(soa)), posWidth = 8, explicitVal = 1}>>} : () -> ()
// CHECK: "t.x"() {a = !sparse_tensor.storage_specifier<#sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : compressed, d1 : singleton(soa)) }>>} : () -> ()

// -----

"t.x"() {a = !sparse_tensor.storage_specifier<#sparse_tensor.encoding<{map=(i : #sparse_tensor<slice(0, 4, 1)>)->(i:loose_compressed)}>>} : () -> ()
// CHECK: "t.x"() {a = !sparse_tensor.storage_specifier<#sparse_tensor.encoding<{ map = (d0 : #sparse_tensor<slice(0, 4, 1)>) -> (d0 : loose_compressed) }>>} : () -> ()

// -----

"t.x"() {a = !sparse_tensor.storage_specifier<#sparse_tensor.encoding<{map=(i, j) -> (i : batch, j floordiv 4 : dense, j mod 4 : compressed)}>>} : () -> ()
// CHECK: "t.x"() {a = !sparse_tensor.storage_specifier<#sparse_tensor.encoding<{ map = (d0, d1, d2) -> (d0 : batch, d1 : dense, d2 : compressed) }>>} : () -> ()

// -----

"t.x"() {a = !sparse_tensor.storage_specifier<#sparse_tensor.encoding<{map=(i, j) -> (i : dense, j floordiv 4 : dense, j mod 4 : structured[2, 4])}>>} : () -> ()
// CHECK: "t.x"() {a = !sparse_tensor.storage_specifier<#sparse_tensor.encoding<{ map = (d0, d1, d2) -> (d0 : dense, d1 : dense, d2 : structured[2, 4]) }>>} : () -> ()

// -----

"t.x"() {a = !sparse_tensor.storage_specifier<<{map=(i)->(i:dense)}>>} : () -> ()
// CHECK: "t.x"() {a = !sparse_tensor.storage_specifier<#sparse_tensor.encoding<{ map = (d0) -> (d0 : dense) }>>} : () -> ()

// -----

"t.x"() {a = !sparse_tensor.iter_space<#sparse_tensor.encoding<{map=(i)->(i:dense)}>, lvls = 0>} : () -> ()
// CHECK: "t.x"() {a = !sparse_tensor.iter_space<<{ map = (d0) -> (d0 : dense) }>, lvls = 0>} : () -> ()

// -----

"t.x"() {a = !sparse_tensor.iter_space<<{map=(i)->(i:dense)}>, lvls = 0 to 1>} : () -> ()
// CHECK: "t.x"() {a = !sparse_tensor.iter_space<<{ map = (d0) -> (d0 : dense) }>, lvls = 0>} : () -> ()

// -----

"t.x"() {a = !sparse_tensor.iterator<#sparse_tensor.encoding<{map=(i)->(i:dense)}>, lvls = 3 to 7>} : () -> ()
// CHECK: "t.x"() {a = !sparse_tensor.iterator<<{ map = (d0) -> (d0 : dense) }>, lvls = 3 to 7>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor<kind lvl_sz>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor<kind lvl_sz>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor<SparseTensorSortAlgorithm quick_sort>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor<SparseTensorSortAlgorithm quick_sort>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor<CrdTransDirection dim_to_lvl>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor<CrdTransDirection dim_to_lvl>} : () -> ()

// -----

"t.x"() {a = #sparse_tensor<slice(1, ?, 2)>} : () -> ()
// CHECK: "t.x"() {a = #sparse_tensor<slice(1, ?, 2)>} : () -> ()
