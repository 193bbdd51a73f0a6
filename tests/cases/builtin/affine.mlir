// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-local-scope --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect --mlir-print-local-scope | FileCheck %s

// Constants fold.
"ext.op"() {value = affine_map<(i, j)[n, m] -> (2 + 3 * 4)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (7 - 9)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (-(-3))>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (0x10)>} : () -> ()
// CHECK:      "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (14)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (-2)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (3)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (16)>} : () -> ()

// -----

// Division of constants rounds as named.
"ext.op"() {value = affine_map<(i, j)[n, m] -> (7 floordiv 2)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (-7 floordiv 2)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (7 ceildiv 2)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (-7 ceildiv 2)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (7 floordiv -2)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (7 ceildiv -2)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (-7 mod 3)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (7 mod -3)>} : () -> ()
// CHECK:      "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (3)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (-4)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (4)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (-3)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (-4)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (-3)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (2)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (7 mod -3)>} : () -> ()

// -----

// Division by zero is left alone.
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i floordiv 0)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i ceildiv 0)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i mod 0)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (4 floordiv 0)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (4 mod 0)>} : () -> ()
// CHECK:      "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 floordiv 0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 ceildiv 0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 mod 0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (4 floordiv 0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (4 mod 0)>} : () -> ()

// -----

// Overflowing constants are left alone.
"ext.op"() {value = affine_map<(i, j)[n, m] -> (9223372036854775807 + 1)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (9223372036854775807 * 2)>} : () -> ()
// CHECK:      "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (9223372036854775807 + 1)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (9223372036854775807 * 2)>} : () -> ()

// -----

// Identities.
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i + 0)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i * 1)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i * 0)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i floordiv 1)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i ceildiv 1)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i mod 1)>} : () -> ()
// CHECK:      "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (0)>} : () -> ()

// -----

// Constants and symbols move to the right.
"ext.op"() {value = affine_map<(i, j)[n, m] -> (3 + i)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (3 * i)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (n + i)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (n * i)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (2 * n)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i + 2 + j)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i * 2 * n)>} : () -> ()
// CHECK:      "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 + 3)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 * 3)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 + s0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 * s0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (s0 * 2)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 + d1 + 2)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> ((d0 * s0) * 2)>} : () -> ()

// -----

// Operands of one kind.
"ext.op"() {value = affine_map<(i, j)[n, m] -> (j + i)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (m + n)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (m * n)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (j + n + i)>} : () -> ()
// CHECK:      "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 + d1)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (s0 + s1)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (s0 * s1)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d1 + s0 + d0)>} : () -> ()

// -----

// Constants gather.
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i + 1 + 2)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i * 2 * 3)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i + 3 - 3)>} : () -> ()
// CHECK:      "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 + 3)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 * 6)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0)>} : () -> ()

// -----

// Like terms gather.
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i + i)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i - i)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i * 2 + i * 3)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i * 2 - i)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i + j - i)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i + j + j)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> ((i + j) - (i + j))>} : () -> ()
// CHECK:      "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 * 2)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 * 5)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 + d1 - d0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 + d1 + d1)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (0)>} : () -> ()

// -----

// Negative terms.
"ext.op"() {value = affine_map<(i, j)[n, m] -> (-i)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i - j)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i - 3)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (-i - j)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i + j * -3)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i * -2 + j)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (3 - i)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i - (j + n))>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (-(i + j))>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i - (j + 1) * 2)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i - j floordiv 2)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (-i floordiv 2)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i - j * n)>} : () -> ()
// CHECK:      "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (-d0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 - d1)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 - 3)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (-d0 - d1)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 - d1 * 3)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 * -2 + d1)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (-d0 + 3)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 - (d1 + s0))>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (-(d0 + d1))>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 - (d1 + 1) * 2)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 - d1 floordiv 2)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> ((-d0) floordiv 2)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 - d1 * s0)>} : () -> ()

// -----

// Parentheses.
"ext.op"() {value = affine_map<(i, j)[n, m] -> (((i)))>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> ((i + j) * 2)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i + (j + n))>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> ((i + j) floordiv 2)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> ((i floordiv 2) * 3)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> ((i * 3) mod 2)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i floordiv (n + 1))>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i mod (n * 2))>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> ((i mod 4) floordiv 2)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i * (n + m))>} : () -> ()
// CHECK:      "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> ((d0 + d1) * 2)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 + d1 + s0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> ((d0 + d1) floordiv 2)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> ((d0 floordiv 2) * 3)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> ((d0 * 3) mod 2)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 floordiv (s0 + 1))>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 mod (s0 * 2))>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> ((d0 mod 4) floordiv 2)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 * (s0 + s1))>} : () -> ()

// -----

// floordiv of multiples.
"ext.op"() {value = affine_map<(i, j)[n, m] -> ((i * 6) floordiv 3)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> ((i * 6) floordiv 4)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> ((i * 4 + j) floordiv 4)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> ((i + 8) floordiv 4)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> ((i floordiv 2) floordiv 3)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> ((i * 6) floordiv -3)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i floordiv -1)>} : () -> ()
// CHECK:      "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 * 2)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> ((d0 * 6) floordiv 4)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 + d1 floordiv 4)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 floordiv 4 + 2)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> ((d0 floordiv 2) floordiv 3)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 * -2)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 floordiv -1)>} : () -> ()

// -----

// ceildiv of multiples.
"ext.op"() {value = affine_map<(i, j)[n, m] -> ((i * 6) ceildiv 3)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> ((i * 6) ceildiv 4)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> ((i * 4 + j) ceildiv 4)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i ceildiv -2)>} : () -> ()
// CHECK:      "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 * 2)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> ((d0 * 6) ceildiv 4)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> ((d0 * 4 + d1) ceildiv 4)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 ceildiv -2)>} : () -> ()

// -----

// mod of multiples.
"ext.op"() {value = affine_map<(i, j)[n, m] -> ((i * 6) mod 3)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> ((i * 4 + j) mod 2)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> ((i + j * 4) mod 4)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> ((i + 8) mod 4)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> ((i + 9) mod 4)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> ((i mod 8) mod 4)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> ((i mod 4) mod 8)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i mod -2)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> ((i * 4 + j * 6) mod 2)>} : () -> ()
// CHECK:      "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d1 mod 2)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 mod 4)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 mod 4)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> ((d0 + 9) mod 4)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 mod 4)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> ((d0 mod 4) mod 8)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 mod -2)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (0)>} : () -> ()

// -----

// A remainder written out becomes mod.
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i - (i floordiv 4) * 4)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i - (i floordiv n) * n)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i - (i floordiv 4) * 3)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> ((i floordiv 4) * 4 + i mod 4)>} : () -> ()
// CHECK:      "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 mod 4)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 mod s0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 - (d0 floordiv 4) * 3)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> ((d0 floordiv 4) * 4 + d0 mod 4)>} : () -> ()

// -----

// Symbolic divisors.
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i floordiv n)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i ceildiv n)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (i mod n)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (n mod n)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (n floordiv n)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> ((i * n) floordiv n)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> ((i * n) mod n)>} : () -> ()
"ext.op"() {value = affine_map<(i, j)[n, m] -> (4 floordiv n)>} : () -> ()
// CHECK:      "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 floordiv s0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 ceildiv s0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d0 mod s0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (s0 mod s0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (s0 floordiv s0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> ((d0 * s0) floordiv s0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> ((d0 * s0) mod s0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (4 floordiv s0)>} : () -> ()

// -----

// Empty lists.
"ext.op"() {value = affine_map<() -> ()>} : () -> ()
"ext.op"() {value = affine_map<(i) -> ()>} : () -> ()
"ext.op"() {value = affine_map<()[] -> (1)>} : () -> ()
"ext.op"() {value = affine_map<()[n] -> (n, n)>} : () -> ()
// CHECK:      "ext.op"() {value = affine_map<() -> ()>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0) -> ()>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<() -> (1)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<()[s0] -> (s0, s0)>} : () -> ()

// -----

// Names are replaced by positions.
"ext.op"() {value = affine_map<(d1, d0)[s1, s0] -> (d0, d1, s0, s1)>} : () -> ()
"ext.op"() {value = affine_map<(s0)[d0] -> (s0 + d0)>} : () -> ()
"ext.op"() {value = affine_map<(a.b, _c$) -> (_c$, a.b)>} : () -> ()
// CHECK:      "ext.op"() {value = affine_map<(d0, d1)[s0, s1] -> (d1, d0, s1, s0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0)[s0] -> (d0 + s0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1) -> (d1, d0)>} : () -> ()

// -----

// Keywords as names.
"ext.op"() {value = affine_map<(i32, mod) -> (i32 + mod)>} : () -> ()
"ext.op"() {value = affine_map<(loc, step) -> (step, loc)>} : () -> ()
// CHECK:      "ext.op"() {value = affine_map<(d0, d1) -> (d0 + d1)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1) -> (d1, d0)>} : () -> ()

// -----

// A minus sign without spaces.
"ext.op"() {value = affine_map<(i, j) -> (i-1, i -j, i--1)>} : () -> ()
// CHECK:      "ext.op"() {value = affine_map<(d0, d1) -> (d0 - 1, d0 - d1, d0 + 1)>} : () -> ()

// -----

// Sets compare with zero.
"ext.op"() {value = affine_set<(i) : (i >= 0)>} : () -> ()
"ext.op"() {value = affine_set<(i) : (i == 0)>} : () -> ()
"ext.op"() {value = affine_set<(i) : (i <= 0)>} : () -> ()
"ext.op"() {value = affine_set<(i)[n] : (i >= 2, i <= n, i == n)>} : () -> ()
"ext.op"() {value = affine_set<(i, j) : (i + 1 <= j * 2, 3 >= i mod 4)>} : () -> ()
// CHECK:      "ext.op"() {value = affine_set<(d0) : (d0 >= 0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_set<(d0) : (d0 == 0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_set<(d0) : (-d0 >= 0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_set<(d0)[s0] : (d0 - 2 >= 0, -d0 + s0 >= 0, d0 - s0 == 0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_set<(d0, d1) : (d1 * 2 - (d0 + 1) >= 0, -(d0 mod 4) + 3 >= 0)>} : () -> ()

// -----

// Trivial sets.
"ext.op"() {value = affine_set<(i) : ()>} : () -> ()
"ext.op"() {value = affine_set<() : (1 == 0)>} : () -> ()
"ext.op"() {value = affine_set<()[n] : (0 >= 0, n >= n)>} : () -> ()
// CHECK:      "ext.op"() {value = affine_set<(d0) : (0 == 0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_set<() : (1 == 0)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_set<()[s0] : (0 >= 0, 0 >= 0)>} : () -> ()

// -----

// A multiple of a quotient simplifies with the last term of a sum.
"ext.op"() {value = affine_map<(i)[n] -> (i + n - (n floordiv 4) * 4)>} : () -> ()
"ext.op"() {value = affine_map<(i, j) -> (i + j floordiv 2 + (j floordiv 2) * 3)>} : () -> ()
// CHECK:      "ext.op"() {value = affine_map<(d0)[s0] -> (d0 + s0 mod 4)>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = affine_map<(d0, d1) -> (d0 + (d1 floordiv 2) * 4)>} : () -> ()
