// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect | FileCheck %s

// The default type is f64.
"ext.op"() {value = 1.0} : () -> ()
"ext.op"() {value = 1.} : () -> ()
"ext.op"() {value = -0.0} : () -> ()
"ext.op"() {value = 0.0} : () -> ()
"ext.op"() {value = 2.5e3} : () -> ()
"ext.op"() {value = 2.5E-3} : () -> ()
"ext.op"() {value = 1.e+2} : () -> ()
"ext.op"() {value = 00.5} : () -> ()
// CHECK:      "ext.op"() {value = 1.000000e+00 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.000000e+00 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -0.000000e+00 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0.000000e+00 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 2.500000e+03 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 2.500000e-03 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.000000e+02 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 5.000000e-01 : f64} : () -> ()

// -----

// Six digits when they are enough.
"ext.op"() {value = 0.1} : () -> ()
"ext.op"() {value = 0.1 : f32} : () -> ()
"ext.op"() {value = 0.1 : f16} : () -> ()
"ext.op"() {value = 0.1 : bf16} : () -> ()
"ext.op"() {value = 123456.0} : () -> ()
"ext.op"() {value = 1.0e100} : () -> ()
"ext.op"() {value = 1.0e-100} : () -> ()
"ext.op"() {value = 999999.0 : f32} : () -> ()
// CHECK:      "ext.op"() {value = 1.000000e-01 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.000000e-01 : f32} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 9.997550e-02 : f16} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.000980e-01 : bf16} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.234560e+05 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.000000e+100 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.000000e-100 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 9.999990e+05 : f32} : () -> ()

// -----

// More digits when they are needed.
"ext.op"() {value = 3.141592653589793} : () -> ()
"ext.op"() {value = 3.141592653589793 : f32} : () -> ()
"ext.op"() {value = 0.30000000000000004} : () -> ()
"ext.op"() {value = 1234567.5} : () -> ()
"ext.op"() {value = 1.2345678e-5} : () -> ()
"ext.op"() {value = 0.0012345678} : () -> ()
"ext.op"() {value = 0.00012345678} : () -> ()
"ext.op"() {value = 1.2345678e20} : () -> ()
"ext.op"() {value = 1.2345678e20 : f32} : () -> ()
"ext.op"() {value = 1.234567} : () -> ()
"ext.op"() {value = 1.0000001 : f32} : () -> ()
// CHECK:      "ext.op"() {value = 3.1415926535897931 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 3.14159274 : f32} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0.30000000000000004 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1234567.5 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.2345677999999999E-5 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0.0012345678000000001 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.2345678000000001E-4 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.2345678E+20 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.23456781E+20 : f32} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.234567 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.00000012 : f32} : () -> ()

// -----

// Whole numbers that need more digits.
"ext.op"() {value = 1234567.0} : () -> ()
"ext.op"() {value = 16777216.0 : f32} : () -> ()
"ext.op"() {value = 123456789.0} : () -> ()
"ext.op"() {value = 9007199254740992.0} : () -> ()
"ext.op"() {value = 12345678000.0} : () -> ()
"ext.op"() {value = 123456780000.0} : () -> ()
// CHECK:      "ext.op"() {value = 0x4132D68700000000 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x4B800000 : f32} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x419D6F3454000000 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x4340000000000000 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x4206FEE0C5800000 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.2345678E+11 : f64} : () -> ()

// -----

// Rounding goes to the nearest, ties to even.
"ext.op"() {value = 2049.0 : f16} : () -> ()
"ext.op"() {value = 2051.0 : f16} : () -> ()
"ext.op"() {value = 257.0 : bf16} : () -> ()
"ext.op"() {value = 259.0 : bf16} : () -> ()
"ext.op"() {value = 16777217.0 : f32} : () -> ()
"ext.op"() {value = 9007199254740993.0} : () -> ()
"ext.op"() {value = 2.5 : f4E2M1FN} : () -> ()
"ext.op"() {value = 0.25 : f4E2M1FN} : () -> ()
"ext.op"() {value = 0.75 : f4E2M1FN} : () -> ()
// CHECK:      "ext.op"() {value = 2.048000e+03 : f16} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 2.052000e+03 : f16} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 2.560000e+02 : bf16} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 2.600000e+02 : bf16} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x4B800000 : f32} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x4340000000000000 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 2.000000e+00 : f4E2M1FN} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0.000000e+00 : f4E2M1FN} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.000000e+00 : f4E2M1FN} : () -> ()

// -----

// Decimals are read as f64 first.
"ext.op"() {value = 1.00000005960464477539062500001 : f32} : () -> ()
"ext.op"() {value = 0.1 : f80} : () -> ()
"ext.op"() {value = 0.1 : f128} : () -> ()
// CHECK:      "ext.op"() {value = 1.000000e+00 : f32} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0.100000000000000005551 : f80} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0.100000000000000005551115123125782702 : f128} : () -> ()

// -----

// Overflow.
"ext.op"() {value = 1.0e400} : () -> ()
"ext.op"() {value = -1.0e400} : () -> ()
"ext.op"() {value = 1.0e39 : f32} : () -> ()
"ext.op"() {value = 65519.0 : f16} : () -> ()
"ext.op"() {value = 65520.0 : f16} : () -> ()
"ext.op"() {value = 1000.0 : f8E4M3FN} : () -> ()
"ext.op"() {value = 1000.0 : f8E4M3FNUZ} : () -> ()
"ext.op"() {value = 1.0e6 : f8E5M2} : () -> ()
"ext.op"() {value = 100.0 : f4E2M1FN} : () -> ()
"ext.op"() {value = 100.0 : f6E2M3FN} : () -> ()
// CHECK:      "ext.op"() {value = 0x7FF0000000000000 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0xFFF0000000000000 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x7F800000 : f32} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 6.550400e+04 : f16} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x7C00 : f16} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x7F : f8E4M3FN} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x80 : f8E4M3FNUZ} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x7C : f8E5M2} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 6.000000e+00 : f4E2M1FN} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 7.500000e+00 : f6E2M3FN} : () -> ()

// -----

// Underflow.
"ext.op"() {value = 1.0e-400} : () -> ()
"ext.op"() {value = 4.9e-324} : () -> ()
"ext.op"() {value = 1.0e-46 : f32} : () -> ()
"ext.op"() {value = -1.0e-46 : f32} : () -> ()
"ext.op"() {value = 1.0e-45 : f32} : () -> ()
"ext.op"() {value = 6.0e-8 : f16} : () -> ()
"ext.op"() {value = -1.0e-9 : f8E5M2FNUZ} : () -> ()
"ext.op"() {value = -0.0 : f8E4M3FNUZ} : () -> ()
// CHECK:      "ext.op"() {value = 0.000000e+00 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 4.940660e-324 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0.000000e+00 : f32} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -0.000000e+00 : f32} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.401300e-45 : f32} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 5.960460e-08 : f16} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0.000000e+00 : f8E5M2FNUZ} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0.000000e+00 : f8E4M3FNUZ} : () -> ()

// -----

// Bit patterns of f4E2M1FN.
"ext.op"() {value = 0x0 : f4E2M1FN} : () -> ()
"ext.op"() {value = 0x1 : f4E2M1FN} : () -> ()
"ext.op"() {value = 0x7 : f4E2M1FN} : () -> ()
"ext.op"() {value = 0x8 : f4E2M1FN} : () -> ()
"ext.op"() {value = 0xF : f4E2M1FN} : () -> ()
"ext.op"() {value = 1.0 : f4E2M1FN} : () -> ()
// CHECK:      "ext.op"() {value = 0.000000e+00 : f4E2M1FN} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 5.000000e-01 : f4E2M1FN} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 6.000000e+00 : f4E2M1FN} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -0.000000e+00 : f4E2M1FN} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -6.000000e+00 : f4E2M1FN} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.000000e+00 : f4E2M1FN} : () -> ()

// -----

// Bit patterns of f6E2M3FN.
"ext.op"() {value = 0x0 : f6E2M3FN} : () -> ()
"ext.op"() {value = 0x1 : f6E2M3FN} : () -> ()
"ext.op"() {value = 0x1F : f6E2M3FN} : () -> ()
"ext.op"() {value = 0x20 : f6E2M3FN} : () -> ()
"ext.op"() {value = 0x3F : f6E2M3FN} : () -> ()
"ext.op"() {value = 1.0 : f6E2M3FN} : () -> ()
// CHECK:      "ext.op"() {value = 0.000000e+00 : f6E2M3FN} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.250000e-01 : f6E2M3FN} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 7.500000e+00 : f6E2M3FN} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -0.000000e+00 : f6E2M3FN} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -7.500000e+00 : f6E2M3FN} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.000000e+00 : f6E2M3FN} : () -> ()

// -----

// Bit patterns of f6E3M2FN.
"ext.op"() {value = 0x0 : f6E3M2FN} : () -> ()
"ext.op"() {value = 0x1 : f6E3M2FN} : () -> ()
"ext.op"() {value = 0x1F : f6E3M2FN} : () -> ()
"ext.op"() {value = 0x20 : f6E3M2FN} : () -> ()
"ext.op"() {value = 0x3F : f6E3M2FN} : () -> ()
"ext.op"() {value = 1.0 : f6E3M2FN} : () -> ()
// CHECK:      "ext.op"() {value = 0.000000e+00 : f6E3M2FN} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 6.250000e-02 : f6E3M2FN} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 2.800000e+01 : f6E3M2FN} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -0.000000e+00 : f6E3M2FN} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -2.800000e+01 : f6E3M2FN} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.000000e+00 : f6E3M2FN} : () -> ()

// -----

// Bit patterns of f8E3M4.
"ext.op"() {value = 0x0 : f8E3M4} : () -> ()
"ext.op"() {value = 0x1 : f8E3M4} : () -> ()
"ext.op"() {value = 0x6F : f8E3M4} : () -> ()
"ext.op"() {value = 0x70 : f8E3M4} : () -> ()
"ext.op"() {value = 0x78 : f8E3M4} : () -> ()
"ext.op"() {value = 0x80 : f8E3M4} : () -> ()
"ext.op"() {value = 0xF0 : f8E3M4} : () -> ()
"ext.op"() {value = 1.0 : f8E3M4} : () -> ()
// CHECK:      "ext.op"() {value = 0.000000e+00 : f8E3M4} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.562500e-02 : f8E3M4} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.550000e+01 : f8E3M4} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x70 : f8E3M4} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x78 : f8E3M4} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -0.000000e+00 : f8E3M4} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0xF0 : f8E3M4} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.000000e+00 : f8E3M4} : () -> ()

// -----

// Bit patterns of f8E4M3.
"ext.op"() {value = 0x0 : f8E4M3} : () -> ()
"ext.op"() {value = 0x1 : f8E4M3} : () -> ()
"ext.op"() {value = 0x77 : f8E4M3} : () -> ()
"ext.op"() {value = 0x78 : f8E4M3} : () -> ()
"ext.op"() {value = 0x7C : f8E4M3} : () -> ()
"ext.op"() {value = 0x80 : f8E4M3} : () -> ()
"ext.op"() {value = 0xF8 : f8E4M3} : () -> ()
"ext.op"() {value = 1.0 : f8E4M3} : () -> ()
// CHECK:      "ext.op"() {value = 0.000000e+00 : f8E4M3} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.953130e-03 : f8E4M3} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 2.400000e+02 : f8E4M3} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x78 : f8E4M3} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x7C : f8E4M3} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -0.000000e+00 : f8E4M3} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0xF8 : f8E4M3} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.000000e+00 : f8E4M3} : () -> ()

// -----

// Bit patterns of f8E4M3FN.
"ext.op"() {value = 0x0 : f8E4M3FN} : () -> ()
"ext.op"() {value = 0x1 : f8E4M3FN} : () -> ()
"ext.op"() {value = 0x78 : f8E4M3FN} : () -> ()
"ext.op"() {value = 0x7E : f8E4M3FN} : () -> ()
"ext.op"() {value = 0x7F : f8E4M3FN} : () -> ()
"ext.op"() {value = 0x80 : f8E4M3FN} : () -> ()
"ext.op"() {value = 0xFF : f8E4M3FN} : () -> ()
"ext.op"() {value = 1.0 : f8E4M3FN} : () -> ()
// CHECK:      "ext.op"() {value = 0.000000e+00 : f8E4M3FN} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.953130e-03 : f8E4M3FN} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 2.560000e+02 : f8E4M3FN} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 4.480000e+02 : f8E4M3FN} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x7F : f8E4M3FN} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -0.000000e+00 : f8E4M3FN} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0xFF : f8E4M3FN} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.000000e+00 : f8E4M3FN} : () -> ()

// -----

// Bit patterns of f8E4M3FNUZ.
"ext.op"() {value = 0x0 : f8E4M3FNUZ} : () -> ()
"ext.op"() {value = 0x1 : f8E4M3FNUZ} : () -> ()
"ext.op"() {value = 0x7F : f8E4M3FNUZ} : () -> ()
"ext.op"() {value = 0x80 : f8E4M3FNUZ} : () -> ()
"ext.op"() {value = 0xFF : f8E4M3FNUZ} : () -> ()
"ext.op"() {value = 1.0 : f8E4M3FNUZ} : () -> ()
// CHECK:      "ext.op"() {value = 0.000000e+00 : f8E4M3FNUZ} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 9.765620e-04 : f8E4M3FNUZ} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 2.400000e+02 : f8E4M3FNUZ} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x80 : f8E4M3FNUZ} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -2.400000e+02 : f8E4M3FNUZ} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.000000e+00 : f8E4M3FNUZ} : () -> ()

// -----

// Bit patterns of f8E4M3B11FNUZ.
"ext.op"() {value = 0x0 : f8E4M3B11FNUZ} : () -> ()
"ext.op"() {value = 0x1 : f8E4M3B11FNUZ} : () -> ()
"ext.op"() {value = 0x7F : f8E4M3B11FNUZ} : () -> ()
"ext.op"() {value = 0x80 : f8E4M3B11FNUZ} : () -> ()
"ext.op"() {value = 0xFF : f8E4M3B11FNUZ} : () -> ()
"ext.op"() {value = 1.0 : f8E4M3B11FNUZ} : () -> ()
// CHECK:      "ext.op"() {value = 0.000000e+00 : f8E4M3B11FNUZ} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.220700e-04 : f8E4M3B11FNUZ} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 3.000000e+01 : f8E4M3B11FNUZ} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x80 : f8E4M3B11FNUZ} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -3.000000e+01 : f8E4M3B11FNUZ} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.000000e+00 : f8E4M3B11FNUZ} : () -> ()

// -----

// Bit patterns of f8E5M2.
"ext.op"() {value = 0x0 : f8E5M2} : () -> ()
"ext.op"() {value = 0x1 : f8E5M2} : () -> ()
"ext.op"() {value = 0x7B : f8E5M2} : () -> ()
"ext.op"() {value = 0x7C : f8E5M2} : () -> ()
"ext.op"() {value = 0x7D : f8E5M2} : () -> ()
"ext.op"() {value = 0x80 : f8E5M2} : () -> ()
"ext.op"() {value = 0xFC : f8E5M2} : () -> ()
"ext.op"() {value = 1.0 : f8E5M2} : () -> ()
// CHECK:      "ext.op"() {value = 0.000000e+00 : f8E5M2} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.525880e-05 : f8E5M2} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 5.734400e+04 : f8E5M2} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x7C : f8E5M2} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x7D : f8E5M2} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -0.000000e+00 : f8E5M2} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0xFC : f8E5M2} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.000000e+00 : f8E5M2} : () -> ()

// -----

// Bit patterns of f8E5M2FNUZ.
"ext.op"() {value = 0x0 : f8E5M2FNUZ} : () -> ()
"ext.op"() {value = 0x1 : f8E5M2FNUZ} : () -> ()
"ext.op"() {value = 0x7C : f8E5M2FNUZ} : () -> ()
"ext.op"() {value = 0x7F : f8E5M2FNUZ} : () -> ()
"ext.op"() {value = 0x80 : f8E5M2FNUZ} : () -> ()
"ext.op"() {value = 0xFF : f8E5M2FNUZ} : () -> ()
"ext.op"() {value = 1.0 : f8E5M2FNUZ} : () -> ()
// CHECK:      "ext.op"() {value = 0.000000e+00 : f8E5M2FNUZ} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 7.629390e-06 : f8E5M2FNUZ} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 3.276800e+04 : f8E5M2FNUZ} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 5.734400e+04 : f8E5M2FNUZ} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x80 : f8E5M2FNUZ} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -5.734400e+04 : f8E5M2FNUZ} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.000000e+00 : f8E5M2FNUZ} : () -> ()

// -----

// Bit patterns of f8E8M0FNU.
"ext.op"() {value = 0x0 : f8E8M0FNU} : () -> ()
"ext.op"() {value = 0x1 : f8E8M0FNU} : () -> ()
"ext.op"() {value = 0x80 : f8E8M0FNU} : () -> ()
"ext.op"() {value = 0xFE : f8E8M0FNU} : () -> ()
"ext.op"() {value = 0xFF : f8E8M0FNU} : () -> ()
"ext.op"() {value = 1.0 : f8E8M0FNU} : () -> ()
// CHECK:      "ext.op"() {value = 5.877470e-39 : f8E8M0FNU} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.175490e-38 : f8E8M0FNU} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 2.000000e+00 : f8E8M0FNU} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.701410e+38 : f8E8M0FNU} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0xFF : f8E8M0FNU} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.000000e+00 : f8E8M0FNU} : () -> ()

// -----

// Bit patterns of bf16.
"ext.op"() {value = 0x1 : bf16} : () -> ()
"ext.op"() {value = 0x7F7F : bf16} : () -> ()
"ext.op"() {value = 0x7F80 : bf16} : () -> ()
"ext.op"() {value = 0x7FC0 : bf16} : () -> ()
"ext.op"() {value = 0x8000 : bf16} : () -> ()
"ext.op"() {value = 0xFF80 : bf16} : () -> ()
"ext.op"() {value = 1.0 : bf16} : () -> ()
// CHECK:      "ext.op"() {value = 9.183550e-41 : bf16} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 3.389530e+38 : bf16} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x7F80 : bf16} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x7FC0 : bf16} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -0.000000e+00 : bf16} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0xFF80 : bf16} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.000000e+00 : bf16} : () -> ()

// -----

// Bit patterns of f16.
"ext.op"() {value = 0x1 : f16} : () -> ()
"ext.op"() {value = 0x3FF : f16} : () -> ()
"ext.op"() {value = 0x400 : f16} : () -> ()
"ext.op"() {value = 0x7BFF : f16} : () -> ()
"ext.op"() {value = 0x7C00 : f16} : () -> ()
"ext.op"() {value = 0x7c01 : f16} : () -> ()
"ext.op"() {value = 0x7E00 : f16} : () -> ()
"ext.op"() {value = 0x8000 : f16} : () -> ()
"ext.op"() {value = 0xFC00 : f16} : () -> ()
"ext.op"() {value = 1.0 : f16} : () -> ()
// CHECK:      "ext.op"() {value = 5.960460e-08 : f16} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 6.097560e-05 : f16} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 6.103520e-05 : f16} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 6.550400e+04 : f16} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x7C00 : f16} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x7C01 : f16} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x7E00 : f16} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -0.000000e+00 : f16} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0xFC00 : f16} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.000000e+00 : f16} : () -> ()

// -----

// Bit patterns of tf32.
"ext.op"() {value = 0x1 : tf32} : () -> ()
"ext.op"() {value = 0x3FBFF : tf32} : () -> ()
"ext.op"() {value = 0x3FC00 : tf32} : () -> ()
"ext.op"() {value = 0x3FE00 : tf32} : () -> ()
"ext.op"() {value = 0x40000 : tf32} : () -> ()
"ext.op"() {value = 1.0 : tf32} : () -> ()
// CHECK:      "ext.op"() {value = 1.147940e-41 : tf32} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 3.401160e+38 : tf32} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x3FC00 : tf32} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x3FE00 : tf32} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -0.000000e+00 : tf32} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.000000e+00 : tf32} : () -> ()

// -----

// Bit patterns of f32.
"ext.op"() {value = 0x1 : f32} : () -> ()
"ext.op"() {value = 0x7FFFFF : f32} : () -> ()
"ext.op"() {value = 0x800000 : f32} : () -> ()
"ext.op"() {value = 0x7F7FFFFF : f32} : () -> ()
"ext.op"() {value = 0x7F800000 : f32} : () -> ()
"ext.op"() {value = 0x7F800001 : f32} : () -> ()
"ext.op"() {value = 0x7FC00000 : f32} : () -> ()
"ext.op"() {value = 0x80000000 : f32} : () -> ()
"ext.op"() {value = 0xFFFFFFFF : f32} : () -> ()
"ext.op"() {value = 1.0 : f32} : () -> ()
// CHECK:      "ext.op"() {value = 1.401300e-45 : f32} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.17549421E-38 : f32} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.17549435E-38 : f32} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 3.40282347E+38 : f32} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x7F800000 : f32} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x7F800001 : f32} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x7FC00000 : f32} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -0.000000e+00 : f32} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0xFFFFFFFF : f32} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.000000e+00 : f32} : () -> ()

// -----

// Bit patterns of f64.
"ext.op"() {value = 0x1 : f64} : () -> ()
"ext.op"() {value = 0x10000000000000 : f64} : () -> ()
"ext.op"() {value = 0x7FEFFFFFFFFFFFFF : f64} : () -> ()
"ext.op"() {value = 0x7FF0000000000000 : f64} : () -> ()
"ext.op"() {value = 0x7FF8000000000001 : f64} : () -> ()
"ext.op"() {value = 0x8000000000000000 : f64} : () -> ()
"ext.op"() {value = 1.0 : f64} : () -> ()
// CHECK:      "ext.op"() {value = 4.940660e-324 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 2.2250738585072014E-308 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.7976931348623157E+308 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x7FF0000000000000 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x7FF8000000000001 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -0.000000e+00 : f64} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.000000e+00 : f64} : () -> ()

// -----

// Bit patterns of f80.
"ext.op"() {value = 0x0 : f80} : () -> ()
"ext.op"() {value = 0xC000C000000000000000 : f80} : () -> ()
"ext.op"() {value = 0x7FFF8000000000000000 : f80} : () -> ()
"ext.op"() {value = 0x7FFFC000000000000000 : f80} : () -> ()
"ext.op"() {value = 1.0 : f80} : () -> ()
// CHECK:      "ext.op"() {value = 0.000000e+00 : f80} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -3.000000e+00 : f80} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x7FFF8000000000000000 : f80} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x7FFFC000000000000000 : f80} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.000000e+00 : f80} : () -> ()

// -----

// Bit patterns of f128.
"ext.op"() {value = 0x0 : f128} : () -> ()
"ext.op"() {value = 0xC0008000000000000000000000000000 : f128} : () -> ()
"ext.op"() {value = 0x7FFF0000000000000000000000000000 : f128} : () -> ()
"ext.op"() {value = 0x7FFF8000000000000000000000000000 : f128} : () -> ()
"ext.op"() {value = 1.0 : f128} : () -> ()
// CHECK:      "ext.op"() {value = 0.000000e+00 : f128} : () -> ()
// CHECK-NEXT: "ext.op"() {value = -3.000000e+00 : f128} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x7FFF0000000000000000000000000000 : f128} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0x7FFF8000000000000000000000000000 : f128} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 1.000000e+00 : f128} : () -> ()

// -----

// f8E8M0FNU holds only powers of two.
"ext.op"() {value = 0.5 : f8E8M0FNU} : () -> ()
"ext.op"() {value = 3.0 : f8E8M0FNU} : () -> ()
"ext.op"() {value = 5.0 : f8E8M0FNU} : () -> ()
"ext.op"() {value = 0.0 : f8E8M0FNU} : () -> ()
"ext.op"() {value = 1.0e60 : f8E8M0FNU} : () -> ()
// CHECK:      "ext.op"() {value = 5.000000e-01 : f8E8M0FNU} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 4.000000e+00 : f8E8M0FNU} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 4.000000e+00 : f8E8M0FNU} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 5.877470e-39 : f8E8M0FNU} : () -> ()
// CHECK-NEXT: "ext.op"() {value = 0xFF : f8E8M0FNU} : () -> ()

// -----

// An f64 in an array keeps its type when it prints as hex.
"ext.op"() {value = [0x7FF0000000000000 : f64, 0x3FF0000000000000 : f64]} : () -> ()
"ext.op"() {value = [123456789.0]} : () -> ()
// CHECK:      "ext.op"() {value = [0x7FF0000000000000 : f64, 1.000000e+00]} : () -> ()
// CHECK-NEXT: "ext.op"() {value = [0x419D6F3454000000 : f64]} : () -> ()
