// RUN: isogloss-opt %s --verify-roundtrip --split-input-file | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --mlir-print-op-generic | isogloss-opt --split-input-file | FileCheck %s

// math.absf.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.absf %f32 : f32
  %1 = math.absf %vec_f16 : vector<4xf16>
  %2 = math.absf %dyn_f64 : tensor<?xf64>
  %3 = math.absf %f32 fastmath<nnan,ninf> : f32
  %4 = math.absf %f32 fastmath<none> : f32
  %5 = math.absf %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.absf %arg0 : f32
// CHECK-NEXT:   %1 = math.absf %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.absf %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.absf %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.absf %arg0 : f32
// CHECK-NEXT:   %5 = math.absf %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.acos.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.acos %f32 : f32
  %1 = math.acos %vec_f16 : vector<4xf16>
  %2 = math.acos %dyn_f64 : tensor<?xf64>
  %3 = math.acos %f32 fastmath<nnan,ninf> : f32
  %4 = math.acos %f32 fastmath<none> : f32
  %5 = math.acos %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.acos %arg0 : f32
// CHECK-NEXT:   %1 = math.acos %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.acos %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.acos %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.acos %arg0 : f32
// CHECK-NEXT:   %5 = math.acos %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.acosh.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.acosh %f32 : f32
  %1 = math.acosh %vec_f16 : vector<4xf16>
  %2 = math.acosh %dyn_f64 : tensor<?xf64>
  %3 = math.acosh %f32 fastmath<nnan,ninf> : f32
  %4 = math.acosh %f32 fastmath<none> : f32
  %5 = math.acosh %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.acosh %arg0 : f32
// CHECK-NEXT:   %1 = math.acosh %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.acosh %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.acosh %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.acosh %arg0 : f32
// CHECK-NEXT:   %5 = math.acosh %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.asin.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.asin %f32 : f32
  %1 = math.asin %vec_f16 : vector<4xf16>
  %2 = math.asin %dyn_f64 : tensor<?xf64>
  %3 = math.asin %f32 fastmath<nnan,ninf> : f32
  %4 = math.asin %f32 fastmath<none> : f32
  %5 = math.asin %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.asin %arg0 : f32
// CHECK-NEXT:   %1 = math.asin %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.asin %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.asin %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.asin %arg0 : f32
// CHECK-NEXT:   %5 = math.asin %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.asinh.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.asinh %f32 : f32
  %1 = math.asinh %vec_f16 : vector<4xf16>
  %2 = math.asinh %dyn_f64 : tensor<?xf64>
  %3 = math.asinh %f32 fastmath<nnan,ninf> : f32
  %4 = math.asinh %f32 fastmath<none> : f32
  %5 = math.asinh %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.asinh %arg0 : f32
// CHECK-NEXT:   %1 = math.asinh %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.asinh %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.asinh %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.asinh %arg0 : f32
// CHECK-NEXT:   %5 = math.asinh %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.atan.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.atan %f32 : f32
  %1 = math.atan %vec_f16 : vector<4xf16>
  %2 = math.atan %dyn_f64 : tensor<?xf64>
  %3 = math.atan %f32 fastmath<nnan,ninf> : f32
  %4 = math.atan %f32 fastmath<none> : f32
  %5 = math.atan %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.atan %arg0 : f32
// CHECK-NEXT:   %1 = math.atan %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.atan %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.atan %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.atan %arg0 : f32
// CHECK-NEXT:   %5 = math.atan %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.atanh.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.atanh %f32 : f32
  %1 = math.atanh %vec_f16 : vector<4xf16>
  %2 = math.atanh %dyn_f64 : tensor<?xf64>
  %3 = math.atanh %f32 fastmath<nnan,ninf> : f32
  %4 = math.atanh %f32 fastmath<none> : f32
  %5 = math.atanh %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.atanh %arg0 : f32
// CHECK-NEXT:   %1 = math.atanh %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.atanh %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.atanh %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.atanh %arg0 : f32
// CHECK-NEXT:   %5 = math.atanh %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.cbrt.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.cbrt %f32 : f32
  %1 = math.cbrt %vec_f16 : vector<4xf16>
  %2 = math.cbrt %dyn_f64 : tensor<?xf64>
  %3 = math.cbrt %f32 fastmath<nnan,ninf> : f32
  %4 = math.cbrt %f32 fastmath<none> : f32
  %5 = math.cbrt %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.cbrt %arg0 : f32
// CHECK-NEXT:   %1 = math.cbrt %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.cbrt %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.cbrt %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.cbrt %arg0 : f32
// CHECK-NEXT:   %5 = math.cbrt %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.ceil.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.ceil %f32 : f32
  %1 = math.ceil %vec_f16 : vector<4xf16>
  %2 = math.ceil %dyn_f64 : tensor<?xf64>
  %3 = math.ceil %f32 fastmath<nnan,ninf> : f32
  %4 = math.ceil %f32 fastmath<none> : f32
  %5 = math.ceil %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.ceil %arg0 : f32
// CHECK-NEXT:   %1 = math.ceil %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.ceil %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.ceil %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.ceil %arg0 : f32
// CHECK-NEXT:   %5 = math.ceil %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.cos.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.cos %f32 : f32
  %1 = math.cos %vec_f16 : vector<4xf16>
  %2 = math.cos %dyn_f64 : tensor<?xf64>
  %3 = math.cos %f32 fastmath<nnan,ninf> : f32
  %4 = math.cos %f32 fastmath<none> : f32
  %5 = math.cos %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.cos %arg0 : f32
// CHECK-NEXT:   %1 = math.cos %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.cos %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.cos %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.cos %arg0 : f32
// CHECK-NEXT:   %5 = math.cos %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.cosh.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.cosh %f32 : f32
  %1 = math.cosh %vec_f16 : vector<4xf16>
  %2 = math.cosh %dyn_f64 : tensor<?xf64>
  %3 = math.cosh %f32 fastmath<nnan,ninf> : f32
  %4 = math.cosh %f32 fastmath<none> : f32
  %5 = math.cosh %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.cosh %arg0 : f32
// CHECK-NEXT:   %1 = math.cosh %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.cosh %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.cosh %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.cosh %arg0 : f32
// CHECK-NEXT:   %5 = math.cosh %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.erf.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.erf %f32 : f32
  %1 = math.erf %vec_f16 : vector<4xf16>
  %2 = math.erf %dyn_f64 : tensor<?xf64>
  %3 = math.erf %f32 fastmath<nnan,ninf> : f32
  %4 = math.erf %f32 fastmath<none> : f32
  %5 = math.erf %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.erf %arg0 : f32
// CHECK-NEXT:   %1 = math.erf %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.erf %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.erf %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.erf %arg0 : f32
// CHECK-NEXT:   %5 = math.erf %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.erfc.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.erfc %f32 : f32
  %1 = math.erfc %vec_f16 : vector<4xf16>
  %2 = math.erfc %dyn_f64 : tensor<?xf64>
  %3 = math.erfc %f32 fastmath<nnan,ninf> : f32
  %4 = math.erfc %f32 fastmath<none> : f32
  %5 = math.erfc %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.erfc %arg0 : f32
// CHECK-NEXT:   %1 = math.erfc %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.erfc %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.erfc %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.erfc %arg0 : f32
// CHECK-NEXT:   %5 = math.erfc %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.exp.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.exp %f32 : f32
  %1 = math.exp %vec_f16 : vector<4xf16>
  %2 = math.exp %dyn_f64 : tensor<?xf64>
  %3 = math.exp %f32 fastmath<nnan,ninf> : f32
  %4 = math.exp %f32 fastmath<none> : f32
  %5 = math.exp %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.exp %arg0 : f32
// CHECK-NEXT:   %1 = math.exp %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.exp %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.exp %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.exp %arg0 : f32
// CHECK-NEXT:   %5 = math.exp %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.exp2.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.exp2 %f32 : f32
  %1 = math.exp2 %vec_f16 : vector<4xf16>
  %2 = math.exp2 %dyn_f64 : tensor<?xf64>
  %3 = math.exp2 %f32 fastmath<nnan,ninf> : f32
  %4 = math.exp2 %f32 fastmath<none> : f32
  %5 = math.exp2 %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.exp2 %arg0 : f32
// CHECK-NEXT:   %1 = math.exp2 %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.exp2 %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.exp2 %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.exp2 %arg0 : f32
// CHECK-NEXT:   %5 = math.exp2 %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.expm1.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.expm1 %f32 : f32
  %1 = math.expm1 %vec_f16 : vector<4xf16>
  %2 = math.expm1 %dyn_f64 : tensor<?xf64>
  %3 = math.expm1 %f32 fastmath<nnan,ninf> : f32
  %4 = math.expm1 %f32 fastmath<none> : f32
  %5 = math.expm1 %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.expm1 %arg0 : f32
// CHECK-NEXT:   %1 = math.expm1 %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.expm1 %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.expm1 %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.expm1 %arg0 : f32
// CHECK-NEXT:   %5 = math.expm1 %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.floor.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.floor %f32 : f32
  %1 = math.floor %vec_f16 : vector<4xf16>
  %2 = math.floor %dyn_f64 : tensor<?xf64>
  %3 = math.floor %f32 fastmath<nnan,ninf> : f32
  %4 = math.floor %f32 fastmath<none> : f32
  %5 = math.floor %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.floor %arg0 : f32
// CHECK-NEXT:   %1 = math.floor %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.floor %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.floor %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.floor %arg0 : f32
// CHECK-NEXT:   %5 = math.floor %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.log.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.log %f32 : f32
  %1 = math.log %vec_f16 : vector<4xf16>
  %2 = math.log %dyn_f64 : tensor<?xf64>
  %3 = math.log %f32 fastmath<nnan,ninf> : f32
  %4 = math.log %f32 fastmath<none> : f32
  %5 = math.log %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.log %arg0 : f32
// CHECK-NEXT:   %1 = math.log %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.log %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.log %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.log %arg0 : f32
// CHECK-NEXT:   %5 = math.log %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.log10.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.log10 %f32 : f32
  %1 = math.log10 %vec_f16 : vector<4xf16>
  %2 = math.log10 %dyn_f64 : tensor<?xf64>
  %3 = math.log10 %f32 fastmath<nnan,ninf> : f32
  %4 = math.log10 %f32 fastmath<none> : f32
  %5 = math.log10 %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.log10 %arg0 : f32
// CHECK-NEXT:   %1 = math.log10 %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.log10 %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.log10 %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.log10 %arg0 : f32
// CHECK-NEXT:   %5 = math.log10 %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.log1p.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.log1p %f32 : f32
  %1 = math.log1p %vec_f16 : vector<4xf16>
  %2 = math.log1p %dyn_f64 : tensor<?xf64>
  %3 = math.log1p %f32 fastmath<nnan,ninf> : f32
  %4 = math.log1p %f32 fastmath<none> : f32
  %5 = math.log1p %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.log1p %arg0 : f32
// CHECK-NEXT:   %1 = math.log1p %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.log1p %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.log1p %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.log1p %arg0 : f32
// CHECK-NEXT:   %5 = math.log1p %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.log2.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.log2 %f32 : f32
  %1 = math.log2 %vec_f16 : vector<4xf16>
  %2 = math.log2 %dyn_f64 : tensor<?xf64>
  %3 = math.log2 %f32 fastmath<nnan,ninf> : f32
  %4 = math.log2 %f32 fastmath<none> : f32
  %5 = math.log2 %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.log2 %arg0 : f32
// CHECK-NEXT:   %1 = math.log2 %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.log2 %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.log2 %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.log2 %arg0 : f32
// CHECK-NEXT:   %5 = math.log2 %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.round.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.round %f32 : f32
  %1 = math.round %vec_f16 : vector<4xf16>
  %2 = math.round %dyn_f64 : tensor<?xf64>
  %3 = math.round %f32 fastmath<nnan,ninf> : f32
  %4 = math.round %f32 fastmath<none> : f32
  %5 = math.round %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.round %arg0 : f32
// CHECK-NEXT:   %1 = math.round %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.round %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.round %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.round %arg0 : f32
// CHECK-NEXT:   %5 = math.round %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.roundeven.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.roundeven %f32 : f32
  %1 = math.roundeven %vec_f16 : vector<4xf16>
  %2 = math.roundeven %dyn_f64 : tensor<?xf64>
  %3 = math.roundeven %f32 fastmath<nnan,ninf> : f32
  %4 = math.roundeven %f32 fastmath<none> : f32
  %5 = math.roundeven %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.roundeven %arg0 : f32
// CHECK-NEXT:   %1 = math.roundeven %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.roundeven %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.roundeven %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.roundeven %arg0 : f32
// CHECK-NEXT:   %5 = math.roundeven %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.rsqrt.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.rsqrt %f32 : f32
  %1 = math.rsqrt %vec_f16 : vector<4xf16>
  %2 = math.rsqrt %dyn_f64 : tensor<?xf64>
  %3 = math.rsqrt %f32 fastmath<nnan,ninf> : f32
  %4 = math.rsqrt %f32 fastmath<none> : f32
  %5 = math.rsqrt %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.rsqrt %arg0 : f32
// CHECK-NEXT:   %1 = math.rsqrt %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.rsqrt %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.rsqrt %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.rsqrt %arg0 : f32
// CHECK-NEXT:   %5 = math.rsqrt %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.sin.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.sin %f32 : f32
  %1 = math.sin %vec_f16 : vector<4xf16>
  %2 = math.sin %dyn_f64 : tensor<?xf64>
  %3 = math.sin %f32 fastmath<nnan,ninf> : f32
  %4 = math.sin %f32 fastmath<none> : f32
  %5 = math.sin %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.sin %arg0 : f32
// CHECK-NEXT:   %1 = math.sin %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.sin %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.sin %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.sin %arg0 : f32
// CHECK-NEXT:   %5 = math.sin %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.sinh.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.sinh %f32 : f32
  %1 = math.sinh %vec_f16 : vector<4xf16>
  %2 = math.sinh %dyn_f64 : tensor<?xf64>
  %3 = math.sinh %f32 fastmath<nnan,ninf> : f32
  %4 = math.sinh %f32 fastmath<none> : f32
  %5 = math.sinh %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.sinh %arg0 : f32
// CHECK-NEXT:   %1 = math.sinh %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.sinh %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.sinh %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.sinh %arg0 : f32
// CHECK-NEXT:   %5 = math.sinh %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.sqrt.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.sqrt %f32 : f32
  %1 = math.sqrt %vec_f16 : vector<4xf16>
  %2 = math.sqrt %dyn_f64 : tensor<?xf64>
  %3 = math.sqrt %f32 fastmath<nnan,ninf> : f32
  %4 = math.sqrt %f32 fastmath<none> : f32
  %5 = math.sqrt %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.sqrt %arg0 : f32
// CHECK-NEXT:   %1 = math.sqrt %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.sqrt %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.sqrt %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.sqrt %arg0 : f32
// CHECK-NEXT:   %5 = math.sqrt %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.tan.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.tan %f32 : f32
  %1 = math.tan %vec_f16 : vector<4xf16>
  %2 = math.tan %dyn_f64 : tensor<?xf64>
  %3 = math.tan %f32 fastmath<nnan,ninf> : f32
  %4 = math.tan %f32 fastmath<none> : f32
  %5 = math.tan %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.tan %arg0 : f32
// CHECK-NEXT:   %1 = math.tan %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.tan %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.tan %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.tan %arg0 : f32
// CHECK-NEXT:   %5 = math.tan %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.tanh.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.tanh %f32 : f32
  %1 = math.tanh %vec_f16 : vector<4xf16>
  %2 = math.tanh %dyn_f64 : tensor<?xf64>
  %3 = math.tanh %f32 fastmath<nnan,ninf> : f32
  %4 = math.tanh %f32 fastmath<none> : f32
  %5 = math.tanh %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.tanh %arg0 : f32
// CHECK-NEXT:   %1 = math.tanh %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.tanh %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.tanh %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.tanh %arg0 : f32
// CHECK-NEXT:   %5 = math.tanh %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.trunc.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.trunc %f32 : f32
  %1 = math.trunc %vec_f16 : vector<4xf16>
  %2 = math.trunc %dyn_f64 : tensor<?xf64>
  %3 = math.trunc %f32 fastmath<nnan,ninf> : f32
  %4 = math.trunc %f32 fastmath<none> : f32
  %5 = math.trunc %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.trunc %arg0 : f32
// CHECK-NEXT:   %1 = math.trunc %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.trunc %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.trunc %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.trunc %arg0 : f32
// CHECK-NEXT:   %5 = math.trunc %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.atan2.
func.func @f(%f32: f32, %f32_b: f32, %vec_f16: vector<4xf16>, %vec_f16_b: vector<4xf16>, %dyn_f64: tensor<?xf64>, %dyn_f64_b: tensor<?xf64>) {
  %0 = math.atan2 %f32, %f32_b : f32
  %1 = math.atan2 %vec_f16, %vec_f16_b : vector<4xf16>
  %2 = math.atan2 %dyn_f64, %dyn_f64_b : tensor<?xf64>
  %3 = math.atan2 %f32, %f32_b fastmath<nnan,ninf> : f32
  %4 = math.atan2 %f32, %f32_b fastmath<none> : f32
  %5 = math.atan2 %f32, %f32_b fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: f32, %arg2: vector<4xf16>, %arg3: vector<4xf16>, %arg4: tensor<?xf64>, %arg5: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.atan2 %arg0, %arg1 : f32
// CHECK-NEXT:   %1 = math.atan2 %arg2, %arg3 : vector<4xf16>
// CHECK-NEXT:   %2 = math.atan2 %arg4, %arg5 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.atan2 %arg0, %arg1 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.atan2 %arg0, %arg1 : f32
// CHECK-NEXT:   %5 = math.atan2 %arg0, %arg1 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.copysign.
func.func @f(%f32: f32, %f32_b: f32, %vec_f16: vector<4xf16>, %vec_f16_b: vector<4xf16>, %dyn_f64: tensor<?xf64>, %dyn_f64_b: tensor<?xf64>) {
  %0 = math.copysign %f32, %f32_b : f32
  %1 = math.copysign %vec_f16, %vec_f16_b : vector<4xf16>
  %2 = math.copysign %dyn_f64, %dyn_f64_b : tensor<?xf64>
  %3 = math.copysign %f32, %f32_b fastmath<nnan,ninf> : f32
  %4 = math.copysign %f32, %f32_b fastmath<none> : f32
  %5 = math.copysign %f32, %f32_b fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: f32, %arg2: vector<4xf16>, %arg3: vector<4xf16>, %arg4: tensor<?xf64>, %arg5: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.copysign %arg0, %arg1 : f32
// CHECK-NEXT:   %1 = math.copysign %arg2, %arg3 : vector<4xf16>
// CHECK-NEXT:   %2 = math.copysign %arg4, %arg5 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.copysign %arg0, %arg1 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.copysign %arg0, %arg1 : f32
// CHECK-NEXT:   %5 = math.copysign %arg0, %arg1 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.powf.
func.func @f(%f32: f32, %f32_b: f32, %vec_f16: vector<4xf16>, %vec_f16_b: vector<4xf16>, %dyn_f64: tensor<?xf64>, %dyn_f64_b: tensor<?xf64>) {
  %0 = math.powf %f32, %f32_b : f32
  %1 = math.powf %vec_f16, %vec_f16_b : vector<4xf16>
  %2 = math.powf %dyn_f64, %dyn_f64_b : tensor<?xf64>
  %3 = math.powf %f32, %f32_b fastmath<nnan,ninf> : f32
  %4 = math.powf %f32, %f32_b fastmath<none> : f32
  %5 = math.powf %f32, %f32_b fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: f32, %arg2: vector<4xf16>, %arg3: vector<4xf16>, %arg4: tensor<?xf64>, %arg5: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.powf %arg0, %arg1 : f32
// CHECK-NEXT:   %1 = math.powf %arg2, %arg3 : vector<4xf16>
// CHECK-NEXT:   %2 = math.powf %arg4, %arg5 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.powf %arg0, %arg1 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.powf %arg0, %arg1 : f32
// CHECK-NEXT:   %5 = math.powf %arg0, %arg1 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.fma.
func.func @f(%f32: f32, %f32_b: f32, %f32_c: f32, %vec_f16: vector<4xf16>, %vec_f16_b: vector<4xf16>, %vec_f16_c: vector<4xf16>, %dyn_f64: tensor<?xf64>, %dyn_f64_b: tensor<?xf64>, %dyn_f64_c: tensor<?xf64>) {
  %0 = math.fma %f32, %f32_b, %f32_c : f32
  %1 = math.fma %vec_f16, %vec_f16_b, %vec_f16_c : vector<4xf16>
  %2 = math.fma %dyn_f64, %dyn_f64_b, %dyn_f64_c : tensor<?xf64>
  %3 = math.fma %f32, %f32_b, %f32_c fastmath<nnan,ninf> : f32
  %4 = math.fma %f32, %f32_b, %f32_c fastmath<none> : f32
  %5 = math.fma %f32, %f32_b, %f32_c fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: f32, %arg2: f32, %arg3: vector<4xf16>, %arg4: vector<4xf16>, %arg5: vector<4xf16>, %arg6: tensor<?xf64>, %arg7: tensor<?xf64>, %arg8: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.fma %arg0, %arg1, %arg2 : f32
// CHECK-NEXT:   %1 = math.fma %arg3, %arg4, %arg5 : vector<4xf16>
// CHECK-NEXT:   %2 = math.fma %arg6, %arg7, %arg8 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.fma %arg0, %arg1, %arg2 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = math.fma %arg0, %arg1, %arg2 : f32
// CHECK-NEXT:   %5 = math.fma %arg0, %arg1, %arg2 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.sincos.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0:2 = math.sincos %f32 : f32
  %1:2 = math.sincos %vec_f16 : vector<4xf16>
  %2:2 = math.sincos %dyn_f64 : tensor<?xf64>
  %3:2 = math.sincos %f32 fastmath<nnan,ninf> : f32
  %4:2 = math.sincos %f32 fastmath<none> : f32
  %5:2 = math.sincos %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %sin, %cos = math.sincos %arg0 : f32
// CHECK-NEXT:   %sin_0, %cos_1 = math.sincos %arg1 : vector<4xf16>
// CHECK-NEXT:   %sin_2, %cos_3 = math.sincos %arg2 : tensor<?xf64>
// CHECK-NEXT:   %sin_4, %cos_5 = math.sincos %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %sin_6, %cos_7 = math.sincos %arg0 : f32
// CHECK-NEXT:   %sin_8, %cos_9 = math.sincos %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.absi.
func.func @f(%i32: i32, %index: index, %vec_i8: vector<4xi8>, %dyn_i64: tensor<?xi64>) {
  %0 = math.absi %i32 : i32
  %1 = math.absi %index : index
  %2 = math.absi %vec_i8 : vector<4xi8>
  %3 = math.absi %dyn_i64 : tensor<?xi64>
  %4 = math.absi %i32 {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: index, %arg2: vector<4xi8>, %arg3: tensor<?xi64>) {
// CHECK-NEXT:   %0 = math.absi %arg0 : i32
// CHECK-NEXT:   %1 = math.absi %arg1 : index
// CHECK-NEXT:   %2 = math.absi %arg2 : vector<4xi8>
// CHECK-NEXT:   %3 = math.absi %arg3 : tensor<?xi64>
// CHECK-NEXT:   %4 = math.absi %arg0 {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.ctlz.
func.func @f(%i32: i32, %index: index, %vec_i8: vector<4xi8>, %dyn_i64: tensor<?xi64>) {
  %0 = math.ctlz %i32 : i32
  %1 = math.ctlz %index : index
  %2 = math.ctlz %vec_i8 : vector<4xi8>
  %3 = math.ctlz %dyn_i64 : tensor<?xi64>
  %4 = math.ctlz %i32 {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: index, %arg2: vector<4xi8>, %arg3: tensor<?xi64>) {
// CHECK-NEXT:   %0 = math.ctlz %arg0 : i32
// CHECK-NEXT:   %1 = math.ctlz %arg1 : index
// CHECK-NEXT:   %2 = math.ctlz %arg2 : vector<4xi8>
// CHECK-NEXT:   %3 = math.ctlz %arg3 : tensor<?xi64>
// CHECK-NEXT:   %4 = math.ctlz %arg0 {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.ctpop.
func.func @f(%i32: i32, %index: index, %vec_i8: vector<4xi8>, %dyn_i64: tensor<?xi64>) {
  %0 = math.ctpop %i32 : i32
  %1 = math.ctpop %index : index
  %2 = math.ctpop %vec_i8 : vector<4xi8>
  %3 = math.ctpop %dyn_i64 : tensor<?xi64>
  %4 = math.ctpop %i32 {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: index, %arg2: vector<4xi8>, %arg3: tensor<?xi64>) {
// CHECK-NEXT:   %0 = math.ctpop %arg0 : i32
// CHECK-NEXT:   %1 = math.ctpop %arg1 : index
// CHECK-NEXT:   %2 = math.ctpop %arg2 : vector<4xi8>
// CHECK-NEXT:   %3 = math.ctpop %arg3 : tensor<?xi64>
// CHECK-NEXT:   %4 = math.ctpop %arg0 {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.cttz.
func.func @f(%i32: i32, %index: index, %vec_i8: vector<4xi8>, %dyn_i64: tensor<?xi64>) {
  %0 = math.cttz %i32 : i32
  %1 = math.cttz %index : index
  %2 = math.cttz %vec_i8 : vector<4xi8>
  %3 = math.cttz %dyn_i64 : tensor<?xi64>
  %4 = math.cttz %i32 {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: index, %arg2: vector<4xi8>, %arg3: tensor<?xi64>) {
// CHECK-NEXT:   %0 = math.cttz %arg0 : i32
// CHECK-NEXT:   %1 = math.cttz %arg1 : index
// CHECK-NEXT:   %2 = math.cttz %arg2 : vector<4xi8>
// CHECK-NEXT:   %3 = math.cttz %arg3 : tensor<?xi64>
// CHECK-NEXT:   %4 = math.cttz %arg0 {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.ipowi.
func.func @f(%i32: i32, %i32_b: i32, %index: index, %index_b: index, %vec_i8: vector<4xi8>, %vec_i8_b: vector<4xi8>, %dyn_i64: tensor<?xi64>, %dyn_i64_b: tensor<?xi64>) {
  %0 = math.ipowi %i32, %i32_b : i32
  %1 = math.ipowi %index, %index_b : index
  %2 = math.ipowi %vec_i8, %vec_i8_b : vector<4xi8>
  %3 = math.ipowi %dyn_i64, %dyn_i64_b : tensor<?xi64>
  %4 = math.ipowi %i32, %i32_b {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index, %arg4: vector<4xi8>, %arg5: vector<4xi8>, %arg6: tensor<?xi64>, %arg7: tensor<?xi64>) {
// CHECK-NEXT:   %0 = math.ipowi %arg0, %arg1 : i32
// CHECK-NEXT:   %1 = math.ipowi %arg2, %arg3 : index
// CHECK-NEXT:   %2 = math.ipowi %arg4, %arg5 : vector<4xi8>
// CHECK-NEXT:   %3 = math.ipowi %arg6, %arg7 : tensor<?xi64>
// CHECK-NEXT:   %4 = math.ipowi %arg0, %arg1 {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.isfinite.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.isfinite %f32 : f32
  %1 = math.isfinite %vec_f16 : vector<4xf16>
  %2 = math.isfinite %dyn_f64 : tensor<?xf64>
  %3 = math.isfinite %f32 {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.isfinite %arg0 : f32
// CHECK-NEXT:   %1 = math.isfinite %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.isfinite %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.isfinite %arg0 {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.isinf.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.isinf %f32 : f32
  %1 = math.isinf %vec_f16 : vector<4xf16>
  %2 = math.isinf %dyn_f64 : tensor<?xf64>
  %3 = math.isinf %f32 {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.isinf %arg0 : f32
// CHECK-NEXT:   %1 = math.isinf %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.isinf %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.isinf %arg0 {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.isnan.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.isnan %f32 : f32
  %1 = math.isnan %vec_f16 : vector<4xf16>
  %2 = math.isnan %dyn_f64 : tensor<?xf64>
  %3 = math.isnan %f32 {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.isnan %arg0 : f32
// CHECK-NEXT:   %1 = math.isnan %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.isnan %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.isnan %arg0 {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.isnormal.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.isnormal %f32 : f32
  %1 = math.isnormal %vec_f16 : vector<4xf16>
  %2 = math.isnormal %dyn_f64 : tensor<?xf64>
  %3 = math.isnormal %f32 {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.isnormal %arg0 : f32
// CHECK-NEXT:   %1 = math.isnormal %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = math.isnormal %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = math.isnormal %arg0 {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Classification keeps its flags in the dictionary.
func.func @f(%f32: f32) {
  %0 = math.isnan %f32 {fastmath = #arith.fastmath<nsz>} : f32
  %1 = math.isinf %f32 {fastmath = #arith.fastmath<none>} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32) {
// CHECK-NEXT:   %0 = math.isnan %arg0 {fastmath = #arith.fastmath<nsz>} : f32
// CHECK-NEXT:   %1 = math.isinf %arg0 : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Classification infers booleans in the operand's shape.
func.func @f(%scalable_f32: vector<[4]xf32>) {
  %0 = math.isfinite %scalable_f32 : vector<[4]xf32>
  %1 = arith.andi %0, %0 : vector<[4]xi1>
  return
}
// CHECK:      func.func @f(%arg0: vector<[4]xf32>) {
// CHECK-NEXT:   %0 = math.isfinite %arg0 : vector<[4]xf32>
// CHECK-NEXT:   %1 = arith.andi %0, %0 : vector<[4]xi1>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.clampf.
func.func @f(%f32: f32, %f32_b: f32, %f32_c: f32, %vec_f16: vector<4xf16>, %vec_f16_b: vector<4xf16>, %vec_f16_c: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = math.clampf %f32 to [%f32_b, %f32_c] : f32
  %1 = math.clampf %vec_f16 to [%vec_f16_b, %vec_f16_c] fastmath<fast> {note} : vector<4xf16>
  %2 = math.clampf %dyn_f64 to [%dyn_f64, %dyn_f64] : tensor<?xf64>
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: f32, %arg2: f32, %arg3: vector<4xf16>, %arg4: vector<4xf16>, %arg5: vector<4xf16>, %arg6: tensor<?xf64>) {
// CHECK-NEXT:   %0 = math.clampf %arg0 to [%arg1, %arg2] : f32
// CHECK-NEXT:   %1 = math.clampf %arg3 to [%arg4, %arg5] fastmath<fast> {note} : vector<4xf16>
// CHECK-NEXT:   %2 = math.clampf %arg6 to [%arg6, %arg6] : tensor<?xf64>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// math.fpowi.
func.func @f(%f32: f32, %i32: i32, %index: index, %vec_f16: vector<4xf16>, %vec_i8: vector<4xi8>, %dyn_f64: tensor<?xf64>, %tensor_i64: tensor<4xi64>) {
  %0 = math.fpowi %f32, %i32 : f32, i32
  %1 = math.fpowi %f32, %index fastmath<afn> {note} : f32, index
  %2 = math.fpowi %vec_f16, %vec_i8 : vector<4xf16>, vector<4xi8>
  %3 = math.fpowi %dyn_f64, %tensor_i64 : tensor<?xf64>, tensor<4xi64>
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: i32, %arg2: index, %arg3: vector<4xf16>, %arg4: vector<4xi8>, %arg5: tensor<?xf64>, %arg6: tensor<4xi64>) {
// CHECK-NEXT:   %0 = math.fpowi %arg0, %arg1 : f32, i32
// CHECK-NEXT:   %1 = math.fpowi %arg0, %arg2 fastmath<afn> {note} : f32, index
// CHECK-NEXT:   %2 = math.fpowi %arg3, %arg4 : vector<4xf16>, vector<4xi8>
// CHECK-NEXT:   %3 = math.fpowi %arg5, %arg6 : tensor<?xf64>, tensor<4xi64>
// CHECK-NEXT:   return
// CHECK-NEXT: }
