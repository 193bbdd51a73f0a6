// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect | FileCheck %s

// Coordinates and values.
"ext.op"() {value = sparse<[[0, 1], [2, 3]], [5, -6]> : tensor<3x4xi32>} : () -> ()
"ext.op"() {value = sparse<[[1], [3]], [1.5, 2.5]> : vector<4xf32>} : () -> ()
"ext.op"() {value = sparse<[[0], [1]], [true, false]> : tensor<2xi1>} : () -> ()
// CHECK{LITERAL}: "ext.op"() {value = sparse<[[0, 1], [2, 3]], [5, -6]> : tensor<3x4xi32>} : () -> ()
// CHECK-NEXT{LITERAL}: "ext.op"() {value = sparse<[[1], [3]], [1.500000e+00, 2.500000e+00]> : vector<4xf32>} : () -> ()
// CHECK-NEXT{LITERAL}: "ext.op"() {value = sparse<[[0], [1]], [true, false]> : tensor<2xi1>} : () -> ()

// -----

// A flat list of indices for rank one.
"ext.op"() {value = sparse<[0, 2], [7, 8]> : tensor<4xi8>} : () -> ()
// CHECK:      "ext.op"() {value = sparse<[0, 2], [7, 8]> : tensor<4xi8>} : () -> ()

// -----

// Splat values and indices.
"ext.op"() {value = sparse<[[0, 1], [1, 0]], 9> : tensor<2x2xi8>} : () -> ()
"ext.op"() {value = sparse<[[1, 1]], [9]> : tensor<2x2xi8>} : () -> ()
"ext.op"() {value = sparse<0, 4> : tensor<2x2x2xi8>} : () -> ()
"ext.op"() {value = sparse<[[0, 1]], [3]> : tensor<2x2xi8>} : () -> ()
// CHECK{LITERAL}: "ext.op"() {value = sparse<[[0, 1], [1, 0]], 9> : tensor<2x2xi8>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = sparse<1, 9> : tensor<2x2xi8>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = sparse<0, 4> : tensor<2x2x2xi8>} : () -> ()
// CHECK-NEXT{LITERAL}: "ext.op"() {value = sparse<[[0, 1]], 3> : tensor<2x2xi8>} : () -> ()

// -----

// No values.
"ext.op"() {value = sparse<> : tensor<3x4xf32>} : () -> ()
"ext.op"() {value = sparse<> : tensor<0xi8>} : () -> ()
"ext.op"() {value = sparse<> : tensor<i8>} : () -> ()
// CHECK:      "ext.op"() {value = sparse<> : tensor<3x4xf32>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = sparse<> : tensor<0xi8>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = sparse<> : tensor<i8>} : () -> ()

// -----

// Order and repeats are kept.
"ext.op"() {value = sparse<[[2], [0], [2]], [1, 2, 3]> : tensor<3xi8>} : () -> ()
// CHECK{LITERAL}: "ext.op"() {value = sparse<[[2], [0], [2]], [1, 2, 3]> : tensor<3xi8>} : () -> ()

// -----

// Strings, complex numbers and hex values.
"ext.op"() {value = sparse<[[0], [2]], ["a", "b"]> : tensor<3x!ext.text>} : () -> ()
"ext.op"() {value = sparse<[[0], [2]], [(1.0, 2.0), (3.0, 4.0)]> : tensor<3xcomplex<f32>>} : () -> ()
"ext.op"() {value = sparse<[[0], [2]], "0x0102"> : tensor<3xi8>} : () -> ()
// CHECK{LITERAL}: "ext.op"() {value = sparse<[[0], [2]], ["a", "b"]> : tensor<3x!ext.text>} : () -> ()
// CHECK-NEXT{LITERAL}: "ext.op"() {value = sparse<[[0], [2]], [(1.000000e+00,2.000000e+00), (3.000000e+00,4.000000e+00)]> : tensor<3xcomplex<f32>>} : () -> ()
// CHECK-NEXT{LITERAL}: "ext.op"() {value = sparse<[[0], [2]], [1, 2]> : tensor<3xi8>} : () -> ()

// -----

// Many values print as hex, but never their indices.
"ext.op"() {value = sparse<[[0], [1], [2], [3], [4], [5], [6], [7], [8], [9], [10], [11], [12], [13], [14], [15], [16], [17], [18], [19], [20], [21], [22], [23], [24], [25], [26], [27], [28], [29], [30], [31], [32], [33], [34], [35], [36], [37], [38], [39], [40], [41], [42], [43], [44], [45], [46], [47], [48], [49], [50], [51], [52], [53], [54], [55], [56], [57], [58], [59], [60], [61], [62], [63], [64], [65], [66], [67], [68], [69], [70], [71], [72], [73], [74], [75], [76], [77], [78], [79], [80], [81], [82], [83], [84], [85], [86], [87], [88], [89], [90], [91], [92], [93], [94], [95], [96], [97], [98], [99], [100]], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100]> : tensor<200xi8>} : () -> ()
// CHECK{LITERAL}: "ext.op"() {value = sparse<[[0], [1], [2], [3], [4], [5], [6], [7], [8], [9], [10], [11], [12], [13], [14], [15], [16], [17], [18], [19], [20], [21], [22], [23], [24], [25], [26], [27], [28], [29], [30], [31], [32], [33], [34], [35], [36], [37], [38], [39], [40], [41], [42], [43], [44], [45], [46], [47], [48], [49], [50], [51], [52], [53], [54], [55], [56], [57], [58], [59], [60], [61], [62], [63], [64], [65], [66], [67], [68], [69], [70], [71], [72], [73], [74], [75], [76], [77], [78], [79], [80], [81], [82], [83], [84], [85], [86], [87], [88], [89], [90], [91], [92], [93], [94], [95], [96], [97], [98], [99], [100]], "0x000102030405060708090A0B0C0D0E0F101112131415161718191A1B1C1D1E1F202122232425262728292A2B2C2D2E2F303132333435363738393A3B3C3D3E3F404142434445464748494A4B4C4D4E4F505152535455565758595A5B5C5D5E5F6061626364"> : tensor<200xi8>} : () -> ()
