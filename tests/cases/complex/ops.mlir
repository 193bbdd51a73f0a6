// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect | FileCheck %s

// complex.add.
func.func @f(%complex_f32: complex<f32>, %complex_f32_b: complex<f32>, %complex_f64: complex<f64>, %complex_f64_b: complex<f64>) {
  %0 = complex.add %complex_f32, %complex_f32_b : complex<f32>
  %1 = complex.add %complex_f64, %complex_f64_b : complex<f64>
  %2 = complex.add %complex_f32, %complex_f32_b fastmath<nnan,ninf> : complex<f32>
  %3 = complex.add %complex_f32, %complex_f32_b fastmath<none> : complex<f32>
  %4 = complex.add %complex_f32, %complex_f32_b fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: complex<f64>, %arg3: complex<f64>) {
// CHECK-NEXT:   %0 = complex.add %arg0, %arg1 : complex<f32>
// CHECK-NEXT:   %1 = complex.add %arg2, %arg3 : complex<f64>
// CHECK-NEXT:   %2 = complex.add %arg0, %arg1 fastmath<nnan,ninf> : complex<f32>
// CHECK-NEXT:   %3 = complex.add %arg0, %arg1 : complex<f32>
// CHECK-NEXT:   %4 = complex.add %arg0, %arg1 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.sub.
func.func @f(%complex_f32: complex<f32>, %complex_f32_b: complex<f32>, %complex_f64: complex<f64>, %complex_f64_b: complex<f64>) {
  %0 = complex.sub %complex_f32, %complex_f32_b : complex<f32>
  %1 = complex.sub %complex_f64, %complex_f64_b : complex<f64>
  %2 = complex.sub %complex_f32, %complex_f32_b fastmath<nnan,ninf> : complex<f32>
  %3 = complex.sub %complex_f32, %complex_f32_b fastmath<none> : complex<f32>
  %4 = complex.sub %complex_f32, %complex_f32_b fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: complex<f64>, %arg3: complex<f64>) {
// CHECK-NEXT:   %0 = complex.sub %arg0, %arg1 : complex<f32>
// CHECK-NEXT:   %1 = complex.sub %arg2, %arg3 : complex<f64>
// CHECK-NEXT:   %2 = complex.sub %arg0, %arg1 fastmath<nnan,ninf> : complex<f32>
// CHECK-NEXT:   %3 = complex.sub %arg0, %arg1 : complex<f32>
// CHECK-NEXT:   %4 = complex.sub %arg0, %arg1 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.mul.
func.func @f(%complex_f32: complex<f32>, %complex_f32_b: complex<f32>, %complex_f64: complex<f64>, %complex_f64_b: complex<f64>) {
  %0 = complex.mul %complex_f32, %complex_f32_b : complex<f32>
  %1 = complex.mul %complex_f64, %complex_f64_b : complex<f64>
  %2 = complex.mul %complex_f32, %complex_f32_b fastmath<nnan,ninf> : complex<f32>
  %3 = complex.mul %complex_f32, %complex_f32_b fastmath<none> : complex<f32>
  %4 = complex.mul %complex_f32, %complex_f32_b fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: complex<f64>, %arg3: complex<f64>) {
// CHECK-NEXT:   %0 = complex.mul %arg0, %arg1 : complex<f32>
// CHECK-NEXT:   %1 = complex.mul %arg2, %arg3 : complex<f64>
// CHECK-NEXT:   %2 = complex.mul %arg0, %arg1 fastmath<nnan,ninf> : complex<f32>
// CHECK-NEXT:   %3 = complex.mul %arg0, %arg1 : complex<f32>
// CHECK-NEXT:   %4 = complex.mul %arg0, %arg1 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.div.
func.func @f(%complex_f32: complex<f32>, %complex_f32_b: complex<f32>, %complex_f64: complex<f64>, %complex_f64_b: complex<f64>) {
  %0 = complex.div %complex_f32, %complex_f32_b : complex<f32>
  %1 = complex.div %complex_f64, %complex_f64_b : complex<f64>
  %2 = complex.div %complex_f32, %complex_f32_b fastmath<nnan,ninf> : complex<f32>
  %3 = complex.div %complex_f32, %complex_f32_b fastmath<none> : complex<f32>
  %4 = complex.div %complex_f32, %complex_f32_b fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: complex<f64>, %arg3: complex<f64>) {
// CHECK-NEXT:   %0 = complex.div %arg0, %arg1 : complex<f32>
// CHECK-NEXT:   %1 = complex.div %arg2, %arg3 : complex<f64>
// CHECK-NEXT:   %2 = complex.div %arg0, %arg1 fastmath<nnan,ninf> : complex<f32>
// CHECK-NEXT:   %3 = complex.div %arg0, %arg1 : complex<f32>
// CHECK-NEXT:   %4 = complex.div %arg0, %arg1 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.pow.
func.func @f(%complex_f32: complex<f32>, %complex_f32_b: complex<f32>, %complex_f64: complex<f64>, %complex_f64_b: complex<f64>) {
  %0 = complex.pow %complex_f32, %complex_f32_b : complex<f32>
  %1 = complex.pow %complex_f64, %complex_f64_b : complex<f64>
  %2 = complex.pow %complex_f32, %complex_f32_b fastmath<nnan,ninf> : complex<f32>
  %3 = complex.pow %complex_f32, %complex_f32_b fastmath<none> : complex<f32>
  %4 = complex.pow %complex_f32, %complex_f32_b fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: complex<f64>, %arg3: complex<f64>) {
// CHECK-NEXT:   %0 = complex.pow %arg0, %arg1 : complex<f32>
// CHECK-NEXT:   %1 = complex.pow %arg2, %arg3 : complex<f64>
// CHECK-NEXT:   %2 = complex.pow %arg0, %arg1 fastmath<nnan,ninf> : complex<f32>
// CHECK-NEXT:   %3 = complex.pow %arg0, %arg1 : complex<f32>
// CHECK-NEXT:   %4 = complex.pow %arg0, %arg1 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.atan2.
func.func @f(%complex_f32: complex<f32>, %complex_f32_b: complex<f32>, %complex_f64: complex<f64>, %complex_f64_b: complex<f64>) {
  %0 = complex.atan2 %complex_f32, %complex_f32_b : complex<f32>
  %1 = complex.atan2 %complex_f64, %complex_f64_b : complex<f64>
  %2 = complex.atan2 %complex_f32, %complex_f32_b fastmath<nnan,ninf> : complex<f32>
  %3 = complex.atan2 %complex_f32, %complex_f32_b fastmath<none> : complex<f32>
  %4 = complex.atan2 %complex_f32, %complex_f32_b fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: complex<f64>, %arg3: complex<f64>) {
// CHECK-NEXT:   %0 = complex.atan2 %arg0, %arg1 : complex<f32>
// CHECK-NEXT:   %1 = complex.atan2 %arg2, %arg3 : complex<f64>
// CHECK-NEXT:   %2 = complex.atan2 %arg0, %arg1 fastmath<nnan,ninf> : complex<f32>
// CHECK-NEXT:   %3 = complex.atan2 %arg0, %arg1 : complex<f32>
// CHECK-NEXT:   %4 = complex.atan2 %arg0, %arg1 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.abs.
func.func @f(%complex_f32: complex<f32>, %complex_f64: complex<f64>) {
  %0 = complex.abs %complex_f32 : complex<f32>
  %1 = complex.abs %complex_f64 : complex<f64>
  %2 = complex.abs %complex_f32 fastmath<nnan,ninf> : complex<f32>
  %3 = complex.abs %complex_f32 fastmath<none> : complex<f32>
  %4 = complex.abs %complex_f32 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: complex<f64>) {
// CHECK-NEXT:   %0 = complex.abs %arg0 : complex<f32>
// CHECK-NEXT:   %1 = complex.abs %arg1 : complex<f64>
// CHECK-NEXT:   %2 = complex.abs %arg0 fastmath<nnan,ninf> : complex<f32>
// CHECK-NEXT:   %3 = complex.abs %arg0 : complex<f32>
// CHECK-NEXT:   %4 = complex.abs %arg0 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.angle.
func.func @f(%complex_f32: complex<f32>, %complex_f64: complex<f64>) {
  %0 = complex.angle %complex_f32 : complex<f32>
  %1 = complex.angle %complex_f64 : complex<f64>
  %2 = complex.angle %complex_f32 fastmath<nnan,ninf> : complex<f32>
  %3 = complex.angle %complex_f32 fastmath<none> : complex<f32>
  %4 = complex.angle %complex_f32 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: complex<f64>) {
// CHECK-NEXT:   %0 = complex.angle %arg0 : complex<f32>
// CHECK-NEXT:   %1 = complex.angle %arg1 : complex<f64>
// CHECK-NEXT:   %2 = complex.angle %arg0 fastmath<nnan,ninf> : complex<f32>
// CHECK-NEXT:   %3 = complex.angle %arg0 : complex<f32>
// CHECK-NEXT:   %4 = complex.angle %arg0 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.re.
func.func @f(%complex_f32: complex<f32>, %complex_f64: complex<f64>) {
  %0 = complex.re %complex_f32 : complex<f32>
  %1 = complex.re %complex_f64 : complex<f64>
  %2 = complex.re %complex_f32 fastmath<nnan,ninf> : complex<f32>
  %3 = complex.re %complex_f32 fastmath<none> : complex<f32>
  %4 = complex.re %complex_f32 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: complex<f64>) {
// CHECK-NEXT:   %0 = complex.re %arg0 : complex<f32>
// CHECK-NEXT:   %1 = complex.re %arg1 : complex<f64>
// CHECK-NEXT:   %2 = complex.re %arg0 fastmath<nnan,ninf> : complex<f32>
// CHECK-NEXT:   %3 = complex.re %arg0 : complex<f32>
// CHECK-NEXT:   %4 = complex.re %arg0 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.im.
func.func @f(%complex_f32: complex<f32>, %complex_f64: complex<f64>) {
  %0 = complex.im %complex_f32 : complex<f32>
  %1 = complex.im %complex_f64 : complex<f64>
  %2 = complex.im %complex_f32 fastmath<nnan,ninf> : complex<f32>
  %3 = complex.im %complex_f32 fastmath<none> : complex<f32>
  %4 = complex.im %complex_f32 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: complex<f64>) {
// CHECK-NEXT:   %0 = complex.im %arg0 : complex<f32>
// CHECK-NEXT:   %1 = complex.im %arg1 : complex<f64>
// CHECK-NEXT:   %2 = complex.im %arg0 fastmath<nnan,ninf> : complex<f32>
// CHECK-NEXT:   %3 = complex.im %arg0 : complex<f32>
// CHECK-NEXT:   %4 = complex.im %arg0 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.conj.
func.func @f(%complex_f32: complex<f32>, %complex_f64: complex<f64>) {
  %0 = complex.conj %complex_f32 : complex<f32>
  %1 = complex.conj %complex_f64 : complex<f64>
  %2 = complex.conj %complex_f32 fastmath<nnan,ninf> : complex<f32>
  %3 = complex.conj %complex_f32 fastmath<none> : complex<f32>
  %4 = complex.conj %complex_f32 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: complex<f64>) {
// CHECK-NEXT:   %0 = complex.conj %arg0 : complex<f32>
// CHECK-NEXT:   %1 = complex.conj %arg1 : complex<f64>
// CHECK-NEXT:   %2 = complex.conj %arg0 fastmath<nnan,ninf> : complex<f32>
// CHECK-NEXT:   %3 = complex.conj %arg0 : complex<f32>
// CHECK-NEXT:   %4 = complex.conj %arg0 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.cos.
func.func @f(%complex_f32: complex<f32>, %complex_f64: complex<f64>) {
  %0 = complex.cos %complex_f32 : complex<f32>
  %1 = complex.cos %complex_f64 : complex<f64>
  %2 = complex.cos %complex_f32 fastmath<nnan,ninf> : complex<f32>
  %3 = complex.cos %complex_f32 fastmath<none> : complex<f32>
  %4 = complex.cos %complex_f32 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: complex<f64>) {
// CHECK-NEXT:   %0 = complex.cos %arg0 : complex<f32>
// CHECK-NEXT:   %1 = complex.cos %arg1 : complex<f64>
// CHECK-NEXT:   %2 = complex.cos %arg0 fastmath<nnan,ninf> : complex<f32>
// CHECK-NEXT:   %3 = complex.cos %arg0 : complex<f32>
// CHECK-NEXT:   %4 = complex.cos %arg0 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.exp.
func.func @f(%complex_f32: complex<f32>, %complex_f64: complex<f64>) {
  %0 = complex.exp %complex_f32 : complex<f32>
  %1 = complex.exp %complex_f64 : complex<f64>
  %2 = complex.exp %complex_f32 fastmath<nnan,ninf> : complex<f32>
  %3 = complex.exp %complex_f32 fastmath<none> : complex<f32>
  %4 = complex.exp %complex_f32 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: complex<f64>) {
// CHECK-NEXT:   %0 = complex.exp %arg0 : complex<f32>
// CHECK-NEXT:   %1 = complex.exp %arg1 : complex<f64>
// CHECK-NEXT:   %2 = complex.exp %arg0 fastmath<nnan,ninf> : complex<f32>
// CHECK-NEXT:   %3 = complex.exp %arg0 : complex<f32>
// CHECK-NEXT:   %4 = complex.exp %arg0 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.expm1.
func.func @f(%complex_f32: complex<f32>, %complex_f64: complex<f64>) {
  %0 = complex.expm1 %complex_f32 : complex<f32>
  %1 = complex.expm1 %complex_f64 : complex<f64>
  %2 = complex.expm1 %complex_f32 fastmath<nnan,ninf> : complex<f32>
  %3 = complex.expm1 %complex_f32 fastmath<none> : complex<f32>
  %4 = complex.expm1 %complex_f32 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: complex<f64>) {
// CHECK-NEXT:   %0 = complex.expm1 %arg0 : complex<f32>
// CHECK-NEXT:   %1 = complex.expm1 %arg1 : complex<f64>
// CHECK-NEXT:   %2 = complex.expm1 %arg0 fastmath<nnan,ninf> : complex<f32>
// CHECK-NEXT:   %3 = complex.expm1 %arg0 : complex<f32>
// CHECK-NEXT:   %4 = complex.expm1 %arg0 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.log.
func.func @f(%complex_f32: complex<f32>, %complex_f64: complex<f64>) {
  %0 = complex.log %complex_f32 : complex<f32>
  %1 = complex.log %complex_f64 : complex<f64>
  %2 = complex.log %complex_f32 fastmath<nnan,ninf> : complex<f32>
  %3 = complex.log %complex_f32 fastmath<none> : complex<f32>
  %4 = complex.log %complex_f32 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: complex<f64>) {
// CHECK-NEXT:   %0 = complex.log %arg0 : complex<f32>
// CHECK-NEXT:   %1 = complex.log %arg1 : complex<f64>
// CHECK-NEXT:   %2 = complex.log %arg0 fastmath<nnan,ninf> : complex<f32>
// CHECK-NEXT:   %3 = complex.log %arg0 : complex<f32>
// CHECK-NEXT:   %4 = complex.log %arg0 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.log1p.
func.func @f(%complex_f32: complex<f32>, %complex_f64: complex<f64>) {
  %0 = complex.log1p %complex_f32 : complex<f32>
  %1 = complex.log1p %complex_f64 : complex<f64>
  %2 = complex.log1p %complex_f32 fastmath<nnan,ninf> : complex<f32>
  %3 = complex.log1p %complex_f32 fastmath<none> : complex<f32>
  %4 = complex.log1p %complex_f32 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: complex<f64>) {
// CHECK-NEXT:   %0 = complex.log1p %arg0 : complex<f32>
// CHECK-NEXT:   %1 = complex.log1p %arg1 : complex<f64>
// CHECK-NEXT:   %2 = complex.log1p %arg0 fastmath<nnan,ninf> : complex<f32>
// CHECK-NEXT:   %3 = complex.log1p %arg0 : complex<f32>
// CHECK-NEXT:   %4 = complex.log1p %arg0 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.neg.
func.func @f(%complex_f32: complex<f32>, %complex_f64: complex<f64>) {
  %0 = complex.neg %complex_f32 : complex<f32>
  %1 = complex.neg %complex_f64 : complex<f64>
  %2 = complex.neg %complex_f32 fastmath<nnan,ninf> : complex<f32>
  %3 = complex.neg %complex_f32 fastmath<none> : complex<f32>
  %4 = complex.neg %complex_f32 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: complex<f64>) {
// CHECK-NEXT:   %0 = complex.neg %arg0 : complex<f32>
// CHECK-NEXT:   %1 = complex.neg %arg1 : complex<f64>
// CHECK-NEXT:   %2 = complex.neg %arg0 fastmath<nnan,ninf> : complex<f32>
// CHECK-NEXT:   %3 = complex.neg %arg0 : complex<f32>
// CHECK-NEXT:   %4 = complex.neg %arg0 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.rsqrt.
func.func @f(%complex_f32: complex<f32>, %complex_f64: complex<f64>) {
  %0 = complex.rsqrt %complex_f32 : complex<f32>
  %1 = complex.rsqrt %complex_f64 : complex<f64>
  %2 = complex.rsqrt %complex_f32 fastmath<nnan,ninf> : complex<f32>
  %3 = complex.rsqrt %complex_f32 fastmath<none> : complex<f32>
  %4 = complex.rsqrt %complex_f32 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: complex<f64>) {
// CHECK-NEXT:   %0 = complex.rsqrt %arg0 : complex<f32>
// CHECK-NEXT:   %1 = complex.rsqrt %arg1 : complex<f64>
// CHECK-NEXT:   %2 = complex.rsqrt %arg0 fastmath<nnan,ninf> : complex<f32>
// CHECK-NEXT:   %3 = complex.rsqrt %arg0 : complex<f32>
// CHECK-NEXT:   %4 = complex.rsqrt %arg0 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.sign.
func.func @f(%complex_f32: complex<f32>, %complex_f64: complex<f64>) {
  %0 = complex.sign %complex_f32 : complex<f32>
  %1 = complex.sign %complex_f64 : complex<f64>
  %2 = complex.sign %complex_f32 fastmath<nnan,ninf> : complex<f32>
  %3 = complex.sign %complex_f32 fastmath<none> : complex<f32>
  %4 = complex.sign %complex_f32 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: complex<f64>) {
// CHECK-NEXT:   %0 = complex.sign %arg0 : complex<f32>
// CHECK-NEXT:   %1 = complex.sign %arg1 : complex<f64>
// CHECK-NEXT:   %2 = complex.sign %arg0 fastmath<nnan,ninf> : complex<f32>
// CHECK-NEXT:   %3 = complex.sign %arg0 : complex<f32>
// CHECK-NEXT:   %4 = complex.sign %arg0 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.sin.
func.func @f(%complex_f32: complex<f32>, %complex_f64: complex<f64>) {
  %0 = complex.sin %complex_f32 : complex<f32>
  %1 = complex.sin %complex_f64 : complex<f64>
  %2 = complex.sin %complex_f32 fastmath<nnan,ninf> : complex<f32>
  %3 = complex.sin %complex_f32 fastmath<none> : complex<f32>
  %4 = complex.sin %complex_f32 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: complex<f64>) {
// CHECK-NEXT:   %0 = complex.sin %arg0 : complex<f32>
// CHECK-NEXT:   %1 = complex.sin %arg1 : complex<f64>
// CHECK-NEXT:   %2 = complex.sin %arg0 fastmath<nnan,ninf> : complex<f32>
// CHECK-NEXT:   %3 = complex.sin %arg0 : complex<f32>
// CHECK-NEXT:   %4 = complex.sin %arg0 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.sqrt.
func.func @f(%complex_f32: complex<f32>, %complex_f64: complex<f64>) {
  %0 = complex.sqrt %complex_f32 : complex<f32>
  %1 = complex.sqrt %complex_f64 : complex<f64>
  %2 = complex.sqrt %complex_f32 fastmath<nnan,ninf> : complex<f32>
  %3 = complex.sqrt %complex_f32 fastmath<none> : complex<f32>
  %4 = complex.sqrt %complex_f32 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: complex<f64>) {
// CHECK-NEXT:   %0 = complex.sqrt %arg0 : complex<f32>
// CHECK-NEXT:   %1 = complex.sqrt %arg1 : complex<f64>
// CHECK-NEXT:   %2 = complex.sqrt %arg0 fastmath<nnan,ninf> : complex<f32>
// CHECK-NEXT:   %3 = complex.sqrt %arg0 : complex<f32>
// CHECK-NEXT:   %4 = complex.sqrt %arg0 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.tan.
func.func @f(%complex_f32: complex<f32>, %complex_f64: complex<f64>) {
  %0 = complex.tan %complex_f32 : complex<f32>
  %1 = complex.tan %complex_f64 : complex<f64>
  %2 = complex.tan %complex_f32 fastmath<nnan,ninf> : complex<f32>
  %3 = complex.tan %complex_f32 fastmath<none> : complex<f32>
  %4 = complex.tan %complex_f32 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: complex<f64>) {
// CHECK-NEXT:   %0 = complex.tan %arg0 : complex<f32>
// CHECK-NEXT:   %1 = complex.tan %arg1 : complex<f64>
// CHECK-NEXT:   %2 = complex.tan %arg0 fastmath<nnan,ninf> : complex<f32>
// CHECK-NEXT:   %3 = complex.tan %arg0 : complex<f32>
// CHECK-NEXT:   %4 = complex.tan %arg0 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.tanh.
func.func @f(%complex_f32: complex<f32>, %complex_f64: complex<f64>) {
  %0 = complex.tanh %complex_f32 : complex<f32>
  %1 = complex.tanh %complex_f64 : complex<f64>
  %2 = complex.tanh %complex_f32 fastmath<nnan,ninf> : complex<f32>
  %3 = complex.tanh %complex_f32 fastmath<none> : complex<f32>
  %4 = complex.tanh %complex_f32 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: complex<f64>) {
// CHECK-NEXT:   %0 = complex.tanh %arg0 : complex<f32>
// CHECK-NEXT:   %1 = complex.tanh %arg1 : complex<f64>
// CHECK-NEXT:   %2 = complex.tanh %arg0 fastmath<nnan,ninf> : complex<f32>
// CHECK-NEXT:   %3 = complex.tanh %arg0 : complex<f32>
// CHECK-NEXT:   %4 = complex.tanh %arg0 fastmath<nnan,ninf> {note = 1 : i8} : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.eq.
func.func @f(%complex_f32: complex<f32>, %complex_f32_b: complex<f32>, %complex_f64: complex<f64>, %complex_f64_b: complex<f64>) {
  %0 = complex.eq %complex_f32, %complex_f32_b : complex<f32>
  %1 = complex.eq %complex_f64, %complex_f64_b : complex<f64>
  %2 = complex.eq %complex_f32, %complex_f32_b {note = 1 : i8} : complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: complex<f64>, %arg3: complex<f64>) {
// CHECK-NEXT:   %0 = complex.eq %arg0, %arg1 : complex<f32>
// CHECK-NEXT:   %1 = complex.eq %arg2, %arg3 : complex<f64>
// CHECK-NEXT:   %2 = complex.eq %arg0, %arg1 {note = 1 : i8} : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.neq.
func.func @f(%complex_f32: complex<f32>, %complex_f32_b: complex<f32>, %complex_f64: complex<f64>, %complex_f64_b: complex<f64>) {
  %0 = complex.neq %complex_f32, %complex_f32_b : complex<f32>
  %1 = complex.neq %complex_f64, %complex_f64_b : complex<f64>
  %2 = complex.neq %complex_f32, %complex_f32_b {note = 1 : i8} : complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: complex<f32>, %arg2: complex<f64>, %arg3: complex<f64>) {
// CHECK-NEXT:   %0 = complex.neq %arg0, %arg1 : complex<f32>
// CHECK-NEXT:   %1 = complex.neq %arg2, %arg3 : complex<f64>
// CHECK-NEXT:   %2 = complex.neq %arg0, %arg1 {note = 1 : i8} : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.create.
func.func @f(%f32: f32, %f32_b: f32, %bf16: bf16, %bf16_b: bf16) {
  %0 = complex.create %f32, %f32_b : complex<f32>
  %1 = complex.create %bf16, %bf16_b : complex<bf16>
  %2 = complex.create %f32, %f32_b {note = 1 : i8} : complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: f32, %arg2: bf16, %arg3: bf16) {
// CHECK-NEXT:   %0 = complex.create %arg0, %arg1 : complex<f32>
// CHECK-NEXT:   %1 = complex.create %arg2, %arg3 : complex<bf16>
// CHECK-NEXT:   %2 = complex.create %arg0, %arg1 {note = 1 : i8} : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.bitcast.
func.func @f(%complex_f32: complex<f32>, %i64: i64, %complex_f16: complex<f16>, %f64: f64, %i32: i32) {
  %0 = complex.bitcast %complex_f32 : complex<f32> to i64
  %1 = complex.bitcast %i64 : i64 to complex<f32>
  %2 = complex.bitcast %complex_f16 : complex<f16> to f32
  %3 = complex.bitcast %f64 : f64 to complex<i32>
  %4 = complex.bitcast %complex_f32 : complex<f32> to complex<f32>
  %5 = complex.bitcast %i32 : i32 to i32
  %6 = complex.bitcast %complex_f32 {note} : complex<f32> to i64
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: i64, %arg2: complex<f16>, %arg3: f64, %arg4: i32) {
// CHECK-NEXT:   %0 = complex.bitcast %arg0 : complex<f32> to i64
// CHECK-NEXT:   %1 = complex.bitcast %arg1 : i64 to complex<f32>
// CHECK-NEXT:   %2 = complex.bitcast %arg2 : complex<f16> to f32
// CHECK-NEXT:   %3 = complex.bitcast %arg3 : f64 to complex<i32>
// CHECK-NEXT:   %4 = complex.bitcast %arg0 : complex<f32> to complex<f32>
// CHECK-NEXT:   %5 = complex.bitcast %arg4 : i32 to i32
// CHECK-NEXT:   %6 = complex.bitcast %arg0 {note} : complex<f32> to i64
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.powi.
func.func @f(%complex_f32: complex<f32>, %i32: i32, %complex_f64: complex<f64>, %i8: i8) {
  %0 = complex.powi %complex_f32, %i32 : complex<f32>, i32
  %1 = complex.powi %complex_f64, %i8 fastmath<fast> {note} : complex<f64>, i8
  %2 = complex.powi %complex_f32, %i32 fastmath<none> : complex<f32>, i32
  return
}
// CHECK:      func.func @f(%arg0: complex<f32>, %arg1: i32, %arg2: complex<f64>, %arg3: i8) {
// CHECK-NEXT:   %0 = complex.powi %arg0, %arg1 : complex<f32>, i32
// CHECK-NEXT:   %1 = complex.powi %arg2, %arg3 fastmath<fast> {note} : complex<f64>, i8
// CHECK-NEXT:   %2 = complex.powi %arg0, %arg1 fastmath<none> : complex<f32>, i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// complex.constant.
func.func @f() {
  %0 = complex.constant [1.5 : f32, -2.0 : f32] : complex<f32>
  %1 = complex.constant [0.1, 0.0] {note} : complex<f64>
  %2 = complex.constant [1 : i16, -1 : i16] : complex<i16>
  return
}
// CHECK:      func.func @f() {
// CHECK-NEXT:   %cst = complex.constant [1.500000e+00 : f32, -2.000000e+00 : f32] : complex<f32>
// CHECK-NEXT:   %cst_0 = complex.constant [1.000000e-01, 0.000000e+00] {note} : complex<f64>
// CHECK-NEXT:   %cst_1 = complex.constant [1 : i16, -1 : i16] : complex<i16>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Parts have the element type.
func.func @f(%complex_f16: complex<f16>) {
  %0 = complex.re %complex_f16 : complex<f16>
  %1 = complex.abs %complex_f16 : complex<f16>
  %2 = arith.addf %0, %1 : f16
  return
}
// CHECK:      func.func @f(%arg0: complex<f16>) {
// CHECK-NEXT:   %0 = complex.re %arg0 : complex<f16>
// CHECK-NEXT:   %1 = complex.abs %arg0 : complex<f16>
// CHECK-NEXT:   %2 = arith.addf %0, %1 : f16
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// The number attribute.
"ext.op"() {value = #complex.number<:f64 1.0, -2.5>} : () -> ()
"ext.op"() {value = #complex.number<:f32 0.1, 0.0>} : () -> ()
"ext.op"() {value = #complex.number<:f16 3.0, 4.0> : complex<f16>} : () -> ()
// CHECK:      "ext.op"() {value = #complex.number<:f64 1.000000e+00, -2.500000e+00> : complex<f64>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = #complex.number<:f32 1.000000e-01, 0.000000e+00> : complex<f32>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = #complex.number<:f16 3.000000e+00, 4.000000e+00> : complex<f16>} : () -> ()
