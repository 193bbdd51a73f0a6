// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect | FileCheck %s

// Lists of each rank.
"ext.op"() {value = dense<7> : tensor<i32>} : () -> ()
"ext.op"() {value = dense<[1, -2, 3]> : tensor<3xi32>} : () -> ()
"ext.op"() {value = dense<[[1, 2], [3, 4]]> : tensor<2x2xi64>} : () -> ()
"ext.op"() {value = dense<[[[1], [2]], [[3], [4]]]> : tensor<2x2x1xindex>} : () -> ()
// CHECK:      "ext.op"() {value = dense<7> : tensor<i32>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<[1, -2, 3]> : tensor<3xi32>} : () -> ()
// CHECK-NEXT{LITERAL}: "ext.op"() {value = dense<[[1, 2], [3, 4]]> : tensor<2x2xi64>} : () -> ()
// CHECK-NEXT{LITERAL}: "ext.op"() {value = dense<[[[1], [2]], [[3], [4]]]> : tensor<2x2x1xindex>} : () -> ()

// -----

// Vectors and memrefs.
"ext.op"() {value = dense<[1, 2]> : vector<2xi8>} : () -> ()
"ext.op"() {value = dense<1.0> : vector<f32>} : () -> ()
"ext.op"() {value = dense<3> : vector<[4]xi8>} : () -> ()
"ext.op"() {value = dense<[1, 2]> : memref<2xi8>} : () -> ()
"ext.op"() {value = dense<[1, 2]> : tensor<2xi8, "tag">} : () -> ()
// CHECK:      "ext.op"() {value = dense<[1, 2]> : vector<2xi8>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<1.000000e+00> : vector<f32>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<3> : vector<[4]xi8>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<[1, 2]> : memref<2xi8>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<[1, 2]> : tensor<2xi8, "tag">} : () -> ()

// -----

// Equal elements print as a splat.
"ext.op"() {value = dense<[5, 5, 5]> : tensor<3xi32>} : () -> ()
"ext.op"() {value = dense<[[2.0]]> : tensor<1x1xf32>} : () -> ()
"ext.op"() {value = dense<[0.0, -0.0]> : tensor<2xf32>} : () -> ()
"ext.op"() {value = dense<[255, -1]> : tensor<2xi8>} : () -> ()
"ext.op"() {value = dense<1> : tensor<100000x100000xi8>} : () -> ()
// CHECK:      "ext.op"() {value = dense<5> : tensor<3xi32>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<2.000000e+00> : tensor<1x1xf32>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<[0.000000e+00, -0.000000e+00]> : tensor<2xf32>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<-1> : tensor<2xi8>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<1> : tensor<100000x100000xi8>} : () -> ()

// -----

// Signedness.
"ext.op"() {value = dense<[255, 128]> : tensor<2xi8>} : () -> ()
"ext.op"() {value = dense<[255, 128]> : tensor<2xui8>} : () -> ()
"ext.op"() {value = dense<[-128, 127]> : tensor<2xsi8>} : () -> ()
"ext.op"() {value = dense<[0x10, -0x10]> : tensor<2xi16>} : () -> ()
// CHECK:      "ext.op"() {value = dense<[-1, -128]> : tensor<2xi8>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<[255, 128]> : tensor<2xui8>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<[-128, 127]> : tensor<2xsi8>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<[16, -16]> : tensor<2xi16>} : () -> ()

// -----

// Odd and wide integers.
"ext.op"() {value = dense<[1, 7, -4]> : tensor<3xi3>} : () -> ()
"ext.op"() {value = dense<[1, -1]> : tensor<2xi17>} : () -> ()
"ext.op"() {value = dense<[1267650600228229401496703205376, -1]> : tensor<2xi128>} : () -> ()
"ext.op"() {value = dense<[18446744073709551616, 1]> : tensor<2xui65>} : () -> ()
// CHECK:      "ext.op"() {value = dense<[1, -1, -4]> : tensor<3xi3>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<[1, -1]> : tensor<2xi17>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<[1267650600228229401496703205376, -1]> : tensor<2xi128>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<[18446744073709551616, 1]> : tensor<2xui65>} : () -> ()

// -----

// Booleans.
"ext.op"() {value = dense<[true, false, true]> : tensor<3xi1>} : () -> ()
"ext.op"() {value = dense<[1, 0]> : tensor<2xi1>} : () -> ()
"ext.op"() {value = dense<[true, true, true, true, true, true, true, true, true]> : tensor<9xi1>} : () -> ()
"ext.op"() {value = dense<false> : vector<16xi1>} : () -> ()
"ext.op"() {value = dense<[1, 0]> : tensor<2xui1>} : () -> ()
"ext.op"() {value = dense<[-1, 0]> : tensor<2xsi1>} : () -> ()
// CHECK:      "ext.op"() {value = dense<[true, false, true]> : tensor<3xi1>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<[true, false]> : tensor<2xi1>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<true> : tensor<9xi1>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<false> : vector<16xi1>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<[true, false]> : tensor<2xui1>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<[true, false]> : tensor<2xsi1>} : () -> ()

// -----

// Floats.
"ext.op"() {value = dense<[1.5, -0.1]> : tensor<2xf16>} : () -> ()
"ext.op"() {value = dense<[0x7F800000, 0x7FC00000, 1.0]> : tensor<3xf32>} : () -> ()
"ext.op"() {value = dense<[3.141592653589793, 123456789.0]> : tensor<2xf64>} : () -> ()
"ext.op"() {value = dense<[0.5, 6.0]> : tensor<2xf4E2M1FN>} : () -> ()
"ext.op"() {value = dense<[1.0, 2.0]> : tensor<2xtf32>} : () -> ()
"ext.op"() {value = dense<[1.0, 0.1]> : tensor<2xf80>} : () -> ()
"ext.op"() {value = dense<[1.0, 0.1]> : tensor<2xf128>} : () -> ()
// CHECK:      "ext.op"() {value = dense<[1.500000e+00, -9.997550e-02]> : tensor<2xf16>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<[0x7F800000, 0x7FC00000, 1.000000e+00]> : tensor<3xf32>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<[3.1415926535897931, 0x419D6F3454000000]> : tensor<2xf64>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<[5.000000e-01, 6.000000e+00]> : tensor<2xf4E2M1FN>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<[1.000000e+00, 2.000000e+00]> : tensor<2xtf32>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<[1.000000e+00, 0.100000000000000005551]> : tensor<2xf80>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<[1.000000e+00, 0.100000000000000005551115123125782702]> : tensor<2xf128>} : () -> ()

// -----

// Complex numbers.
"ext.op"() {value = dense<(1.0, -2.0)> : tensor<3xcomplex<f32>>} : () -> ()
"ext.op"() {value = dense<[(1, 2), (3, -4)]> : tensor<2xcomplex<i8>>} : () -> ()
"ext.op"() {value = dense<[(1, 2), (1, 2)]> : tensor<2xcomplex<i32>>} : () -> ()
"ext.op"() {value = dense<[[(0.0, 1.0)], [(0x7C00, 2.0)]]> : tensor<2x1xcomplex<f16>>} : () -> ()
"ext.op"() {value = dense<(255, 1)> : tensor<complex<ui8>>} : () -> ()
// CHECK:      "ext.op"() {value = dense<(1.000000e+00,-2.000000e+00)> : tensor<3xcomplex<f32>>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<[(1,2), (3,-4)]> : tensor<2xcomplex<i8>>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<(1,2)> : tensor<2xcomplex<i32>>} : () -> ()
// CHECK-NEXT{LITERAL}: "ext.op"() {value = dense<[[(0.000000e+00,1.000000e+00)], [(0x7C00,2.000000e+00)]]> : tensor<2x1xcomplex<f16>>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<(255,1)> : tensor<complex<ui8>>} : () -> ()

// -----

// No elements.
"ext.op"() {value = dense<> : tensor<0xi32>} : () -> ()
"ext.op"() {value = dense<[]> : tensor<0xf32>} : () -> ()
"ext.op"() {value = dense<[[], []]> : tensor<2x0xi8>} : () -> ()
"ext.op"() {value = dense<> : tensor<0x3xi1>} : () -> ()
"ext.op"() {value = dense<> : tensor<0xcomplex<f32>>} : () -> ()
"ext.op"() {value = dense<> : tensor<0x!ext.text>} : () -> ()
// CHECK:      "ext.op"() {value = dense<> : tensor<0xi32>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<> : tensor<0xf32>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<> : tensor<2x0xi8>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<> : tensor<0x3xi1>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<> : tensor<0xcomplex<f32>>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<> : tensor<0x!ext.text>} : () -> ()

// -----

// A splat of no elements.
"ext.op"() {value = dense<1> : tensor<0xi32>} : () -> ()
// CHECK:      "ext.op"() {value = dense<1> : tensor<0xi32>} : () -> ()

// -----

// Hex data is little-endian.
"ext.op"() {value = dense<"0x0100FFFF"> : tensor<2xi16>} : () -> ()
"ext.op"() {value = dense<"0x0000803f000000C0"> : tensor<2xf32>} : () -> ()
"ext.op"() {value = dense<"0x01020304"> : tensor<2xcomplex<i8>>} : () -> ()
"ext.op"() {value = dense<"0x0100000000000000FFFFFFFFFFFFFFFF"> : tensor<2xindex>} : () -> ()
"ext.op"() {value = dense<"0x010000FFFF01"> : tensor<2xi17>} : () -> ()
"ext.op"() {value = dense<"0x"> : tensor<0xi8>} : () -> ()
// CHECK:      "ext.op"() {value = dense<[1, -1]> : tensor<2xi16>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<[1.000000e+00, -2.000000e+00]> : tensor<2xf32>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<[(1,2), (3,4)]> : tensor<2xcomplex<i8>>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<[1, -1]> : tensor<2xindex>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<[1, -1]> : tensor<2xi17>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<> : tensor<0xi8>} : () -> ()

// -----

// Hex data of one element is a splat.
"ext.op"() {value = dense<"0x2A000000"> : tensor<5xi32>} : () -> ()
"ext.op"() {value = dense<"0x0707"> : tensor<2xi8>} : () -> ()
// CHECK:      "ext.op"() {value = dense<42> : tensor<5xi32>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<7> : tensor<2xi8>} : () -> ()

// -----

// Hex booleans are packed.
"ext.op"() {value = dense<"0x05"> : tensor<3xi1>} : () -> ()
"ext.op"() {value = dense<"0x8101"> : tensor<9xi1>} : () -> ()
"ext.op"() {value = dense<"0xFF"> : tensor<20xi1>} : () -> ()
"ext.op"() {value = dense<"0x00"> : tensor<20xi1>} : () -> ()
"ext.op"() {value = dense<"0x07"> : tensor<3xi1>} : () -> ()
// CHECK:      "ext.op"() {value = dense<[true, false, true]> : tensor<3xi1>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<[true, false, false, false, false, false, false, true, true]> : tensor<9xi1>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<true> : tensor<20xi1>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<false> : tensor<20xi1>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<true> : tensor<3xi1>} : () -> ()

// -----

// 100 elements print as a list.
"ext.op"() {value = dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]> : tensor<100xi8>} : () -> ()
// CHECK:      "ext.op"() {value = dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99]> : tensor<100xi8>} : () -> ()

// -----

// 101 elements print as hex.
"ext.op"() {value = dense<[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100]> : tensor<101xi8>} : () -> ()
// CHECK:      "ext.op"() {value = dense<"0x000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F404142434445464748494A4B4C4D4E4F505152535455565758595A5B5C5D5E5F6061626364"> : tensor<101xi8>} : () -> ()

// -----

// Many booleans print packed.
"ext.op"() {value = dense<[1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0]> : tensor<101xi1>} : () -> ()
// CHECK:      "ext.op"() {value = dense<"0x49922449922449922449922409"> : tensor<101xi1>} : () -> ()

// -----

// Many narrow integers take a byte each.
"ext.op"() {value = dense<[-4, -3, -2, -1, 0, 1, 2, 3, -4, -3, -2, -1, 0, 1, 2, 3, -4, -3, -2, -1, 0, 1, 2, 3, -4, -3, -2, -1, 0, 1, 2, 3, -4, -3, -2, -1, 0, 1, 2, 3, -4, -3, -2, -1, 0, 1, 2, 3, -4, -3, -2, -1, 0, 1, 2, 3, -4, -3, -2, -1, 0, 1, 2, 3, -4, -3, -2, -1, 0, 1, 2, 3, -4, -3, -2, -1, 0, 1, 2, 3, -4, -3, -2, -1, 0, 1, 2, 3, -4, -3, -2, -1, 0, 1, 2, 3, -4, -3, -2, -1, 0]> : tensor<101xi4>} : () -> ()
// CHECK:      "ext.op"() {value = dense<"0x0C0D0E0F000102030C0D0E0F000102030C0D0E0F000102030C0D0E0F000102030C0D0E0F000102030C0D0E0F000102030C0D0E0F000102030C0D0E0F000102030C0D0E0F000102030C0D0E0F000102030C0D0E0F000102030C0D0E0F000102030C0D0E0F00"> : tensor<101xi4>} : () -> ()

// -----

// Many floats print as hex.
"ext.op"() {value = dense<[0.0, 1.0, 2.0, 3.0, 0.0, 1.0, 2.0, 3.0, 0.0, 1.0, 2.0, 3.0, 0.0, 1.0, 2.0, 3.0, 0.0, 1.0, 2.0, 3.0, 0.0, 1.0, 2.0, 3.0, 0.0, 1.0, 2.0, 3.0, 0.0, 1.0, 2.0, 3.0, 0.0, 1.0, 2.0, 3.0, 0.0, 1.0, 2.0, 3.0, 0.0, 1.0, 2.0, 3.0, 0.0, 1.0, 2.0, 3.0, 0.0, 1.0, 2.0, 3.0, 0.0, 1.0, 2.0, 3.0, 0.0, 1.0, 2.0, 3.0, 0.0, 1.0, 2.0, 3.0, 0.0, 1.0, 2.0, 3.0, 0.0, 1.0, 2.0, 3.0, 0.0, 1.0, 2.0, 3.0, 0.0, 1.0, 2.0, 3.0, 0.0, 1.0, 2.0, 3.0, 0.0, 1.0, 2.0, 3.0, 0.0, 1.0, 2.0, 3.0, 0.0, 1.0, 2.0, 3.0, 0.0, 1.0, 2.0, 3.0, 0.0]> : tensor<101xf16>} : () -> ()
// CHECK:      "ext.op"() {value = dense<"0x0000003C004000420000003C004000420000003C004000420000003C004000420000003C004000420000003C004000420000003C004000420000003C004000420000003C004000420000003C004000420000003C004000420000003C004000420000003C004000420000003C004000420000003C004000420000003C004000420000003C004000420000003C004000420000003C004000420000003C004000420000003C004000420000003C004000420000003C004000420000003C004000420000003C004000420000"> : tensor<101xf16>} : () -> ()

// -----

// Many tf32 elements.
"ext.op"() {value = dense<[0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0, 1.0, 0.0]> : tensor<101xtf32>} : () -> ()
// CHECK:      "ext.op"() {value = dense<"0x00000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC0100000000FC01000000"> : tensor<101xtf32>} : () -> ()

// -----

// A complex number counts as one element.
"ext.op"() {value = dense<[(0, 1), (1, 1), (0, 1), (1, 1), (0, 1), (1, 1), (0, 1), (1, 1), (0, 1), (1, 1), (0, 1), (1, 1), (0, 1), (1, 1), (0, 1), (1, 1), (0, 1), (1, 1), (0, 1), (1, 1), (0, 1), (1, 1), (0, 1), (1, 1), (0, 1), (1, 1), (0, 1), (1, 1), (0, 1), (1, 1), (0, 1), (1, 1), (0, 1), (1, 1), (0, 1), (1, 1), (0, 1), (1, 1), (0, 1), (1, 1), (0, 1), (1, 1), (0, 1), (1, 1), (0, 1), (1, 1), (0, 1), (1, 1), (0, 1), (1, 1), (0, 1)]> : tensor<51xcomplex<i8>>} : () -> ()
// CHECK:      "ext.op"() {value = dense<[(0,1), (1,1), (0,1), (1,1), (0,1), (1,1), (0,1), (1,1), (0,1), (1,1), (0,1), (1,1), (0,1), (1,1), (0,1), (1,1), (0,1), (1,1), (0,1), (1,1), (0,1), (1,1), (0,1), (1,1), (0,1), (1,1), (0,1), (1,1), (0,1), (1,1), (0,1), (1,1), (0,1), (1,1), (0,1), (1,1), (0,1), (1,1), (0,1), (1,1), (0,1), (1,1), (0,1), (1,1), (0,1), (1,1), (0,1), (1,1), (0,1), (1,1), (0,1)]> : tensor<51xcomplex<i8>>} : () -> ()

// -----

// Strings.
"ext.op"() {value = dense<["a", "b\n\FF", ""]> : tensor<3x!ext.text>} : () -> ()
"ext.op"() {value = dense<"same"> : tensor<2x2x!ext.text>} : () -> ()
"ext.op"() {value = dense<["x", "x"]> : tensor<2x!ext.text>} : () -> ()
"ext.op"() {value = dense<[["a"], ["b"]]> : tensor<2x1x!ext.text>} : () -> ()
"ext.op"() {value = dense<"0x00"> : tensor<2x!ext.text>} : () -> ()
// CHECK:      "ext.op"() {value = dense<["a", "b\0A\FF", ""]> : tensor<3x!ext.text>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<"same"> : tensor<2x2x!ext.text>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<"x"> : tensor<2x!ext.text>} : () -> ()
// CHECK-NEXT{LITERAL}: "ext.op"() {value = dense<[["a"], ["b"]]> : tensor<2x1x!ext.text>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = dense<"0x00"> : tensor<2x!ext.text>} : () -> ()

// -----

// Many strings stay a list.
"ext.op"() {value = dense<["a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a"]> : tensor<101x!ext.text>} : () -> ()
// CHECK:      "ext.op"() {value = dense<["a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a", "b", "a"]> : tensor<101x!ext.text>} : () -> ()
