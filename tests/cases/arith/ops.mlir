// RUN: isogloss-opt %s --verify-roundtrip --split-input-file --allow-unregistered-dialect | FileCheck %s
// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --mlir-print-op-generic | isogloss-opt --split-input-file --allow-unregistered-dialect | FileCheck %s

// arith.addi.
func.func @f(%i32: i32, %i32_b: i32, %index: index, %index_b: index, %vec_i8: vector<4xi8>, %vec_i8_b: vector<4xi8>, %dyn_i64: tensor<?xi64>, %dyn_i64_b: tensor<?xi64>) {
  %0 = arith.addi %i32, %i32_b : i32
  %1 = arith.addi %index, %index_b : index
  %2 = arith.addi %vec_i8, %vec_i8_b : vector<4xi8>
  %3 = arith.addi %dyn_i64, %dyn_i64_b : tensor<?xi64>
  %4 = arith.addi %i32, %i32_b overflow<nsw> : i32
  %5 = arith.addi %i32, %i32_b overflow<nuw> : i32
  %6 = arith.addi %i32, %i32_b overflow<nuw, nsw> : i32
  %7 = arith.addi %i32, %i32_b overflow<none> : i32
  %8 = arith.addi %i32, %i32_b overflow<nsw> {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index, %arg4: vector<4xi8>, %arg5: vector<4xi8>, %arg6: tensor<?xi64>, %arg7: tensor<?xi64>) {
// CHECK-NEXT:   %0 = arith.addi %arg0, %arg1 : i32
// CHECK-NEXT:   %1 = arith.addi %arg2, %arg3 : index
// CHECK-NEXT:   %2 = arith.addi %arg4, %arg5 : vector<4xi8>
// CHECK-NEXT:   %3 = arith.addi %arg6, %arg7 : tensor<?xi64>
// CHECK-NEXT:   %4 = arith.addi %arg0, %arg1 overflow<nsw> : i32
// CHECK-NEXT:   %5 = arith.addi %arg0, %arg1 overflow<nuw> : i32
// CHECK-NEXT:   %6 = arith.addi %arg0, %arg1 overflow<nsw, nuw> : i32
// CHECK-NEXT:   %7 = arith.addi %arg0, %arg1 : i32
// CHECK-NEXT:   %8 = arith.addi %arg0, %arg1 overflow<nsw> {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.subi.
func.func @f(%i32: i32, %i32_b: i32, %index: index, %index_b: index, %vec_i8: vector<4xi8>, %vec_i8_b: vector<4xi8>, %dyn_i64: tensor<?xi64>, %dyn_i64_b: tensor<?xi64>) {
  %0 = arith.subi %i32, %i32_b : i32
  %1 = arith.subi %index, %index_b : index
  %2 = arith.subi %vec_i8, %vec_i8_b : vector<4xi8>
  %3 = arith.subi %dyn_i64, %dyn_i64_b : tensor<?xi64>
  %4 = arith.subi %i32, %i32_b overflow<nsw> : i32
  %5 = arith.subi %i32, %i32_b overflow<nuw> : i32
  %6 = arith.subi %i32, %i32_b overflow<nuw, nsw> : i32
  %7 = arith.subi %i32, %i32_b overflow<none> : i32
  %8 = arith.subi %i32, %i32_b overflow<nsw> {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index, %arg4: vector<4xi8>, %arg5: vector<4xi8>, %arg6: tensor<?xi64>, %arg7: tensor<?xi64>) {
// CHECK-NEXT:   %0 = arith.subi %arg0, %arg1 : i32
// CHECK-NEXT:   %1 = arith.subi %arg2, %arg3 : index
// CHECK-NEXT:   %2 = arith.subi %arg4, %arg5 : vector<4xi8>
// CHECK-NEXT:   %3 = arith.subi %arg6, %arg7 : tensor<?xi64>
// CHECK-NEXT:   %4 = arith.subi %arg0, %arg1 overflow<nsw> : i32
// CHECK-NEXT:   %5 = arith.subi %arg0, %arg1 overflow<nuw> : i32
// CHECK-NEXT:   %6 = arith.subi %arg0, %arg1 overflow<nsw, nuw> : i32
// CHECK-NEXT:   %7 = arith.subi %arg0, %arg1 : i32
// CHECK-NEXT:   %8 = arith.subi %arg0, %arg1 overflow<nsw> {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.muli.
func.func @f(%i32: i32, %i32_b: i32, %index: index, %index_b: index, %vec_i8: vector<4xi8>, %vec_i8_b: vector<4xi8>, %dyn_i64: tensor<?xi64>, %dyn_i64_b: tensor<?xi64>) {
  %0 = arith.muli %i32, %i32_b : i32
  %1 = arith.muli %index, %index_b : index
  %2 = arith.muli %vec_i8, %vec_i8_b : vector<4xi8>
  %3 = arith.muli %dyn_i64, %dyn_i64_b : tensor<?xi64>
  %4 = arith.muli %i32, %i32_b overflow<nsw> : i32
  %5 = arith.muli %i32, %i32_b overflow<nuw> : i32
  %6 = arith.muli %i32, %i32_b overflow<nuw, nsw> : i32
  %7 = arith.muli %i32, %i32_b overflow<none> : i32
  %8 = arith.muli %i32, %i32_b overflow<nsw> {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index, %arg4: vector<4xi8>, %arg5: vector<4xi8>, %arg6: tensor<?xi64>, %arg7: tensor<?xi64>) {
// CHECK-NEXT:   %0 = arith.muli %arg0, %arg1 : i32
// CHECK-NEXT:   %1 = arith.muli %arg2, %arg3 : index
// CHECK-NEXT:   %2 = arith.muli %arg4, %arg5 : vector<4xi8>
// CHECK-NEXT:   %3 = arith.muli %arg6, %arg7 : tensor<?xi64>
// CHECK-NEXT:   %4 = arith.muli %arg0, %arg1 overflow<nsw> : i32
// CHECK-NEXT:   %5 = arith.muli %arg0, %arg1 overflow<nuw> : i32
// CHECK-NEXT:   %6 = arith.muli %arg0, %arg1 overflow<nsw, nuw> : i32
// CHECK-NEXT:   %7 = arith.muli %arg0, %arg1 : i32
// CHECK-NEXT:   %8 = arith.muli %arg0, %arg1 overflow<nsw> {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.shli.
func.func @f(%i32: i32, %i32_b: i32, %index: index, %index_b: index, %vec_i8: vector<4xi8>, %vec_i8_b: vector<4xi8>, %dyn_i64: tensor<?xi64>, %dyn_i64_b: tensor<?xi64>) {
  %0 = arith.shli %i32, %i32_b : i32
  %1 = arith.shli %index, %index_b : index
  %2 = arith.shli %vec_i8, %vec_i8_b : vector<4xi8>
  %3 = arith.shli %dyn_i64, %dyn_i64_b : tensor<?xi64>
  %4 = arith.shli %i32, %i32_b overflow<nsw> : i32
  %5 = arith.shli %i32, %i32_b overflow<nuw> : i32
  %6 = arith.shli %i32, %i32_b overflow<nuw, nsw> : i32
  %7 = arith.shli %i32, %i32_b overflow<none> : i32
  %8 = arith.shli %i32, %i32_b overflow<nsw> {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index, %arg4: vector<4xi8>, %arg5: vector<4xi8>, %arg6: tensor<?xi64>, %arg7: tensor<?xi64>) {
// CHECK-NEXT:   %0 = arith.shli %arg0, %arg1 : i32
// CHECK-NEXT:   %1 = arith.shli %arg2, %arg3 : index
// CHECK-NEXT:   %2 = arith.shli %arg4, %arg5 : vector<4xi8>
// CHECK-NEXT:   %3 = arith.shli %arg6, %arg7 : tensor<?xi64>
// CHECK-NEXT:   %4 = arith.shli %arg0, %arg1 overflow<nsw> : i32
// CHECK-NEXT:   %5 = arith.shli %arg0, %arg1 overflow<nuw> : i32
// CHECK-NEXT:   %6 = arith.shli %arg0, %arg1 overflow<nsw, nuw> : i32
// CHECK-NEXT:   %7 = arith.shli %arg0, %arg1 : i32
// CHECK-NEXT:   %8 = arith.shli %arg0, %arg1 overflow<nsw> {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.divsi.
func.func @f(%i32: i32, %i32_b: i32, %index: index, %index_b: index, %vec_i8: vector<4xi8>, %vec_i8_b: vector<4xi8>, %dyn_i64: tensor<?xi64>, %dyn_i64_b: tensor<?xi64>) {
  %0 = arith.divsi %i32, %i32_b : i32
  %1 = arith.divsi %index, %index_b : index
  %2 = arith.divsi %vec_i8, %vec_i8_b : vector<4xi8>
  %3 = arith.divsi %dyn_i64, %dyn_i64_b : tensor<?xi64>
  %4 = arith.divsi %i32, %i32_b exact : i32
  %5 = arith.divsi %i32, %i32_b exact {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index, %arg4: vector<4xi8>, %arg5: vector<4xi8>, %arg6: tensor<?xi64>, %arg7: tensor<?xi64>) {
// CHECK-NEXT:   %0 = arith.divsi %arg0, %arg1 : i32
// CHECK-NEXT:   %1 = arith.divsi %arg2, %arg3 : index
// CHECK-NEXT:   %2 = arith.divsi %arg4, %arg5 : vector<4xi8>
// CHECK-NEXT:   %3 = arith.divsi %arg6, %arg7 : tensor<?xi64>
// CHECK-NEXT:   %4 = arith.divsi %arg0, %arg1 exact : i32
// CHECK-NEXT:   %5 = arith.divsi %arg0, %arg1 exact {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.divui.
func.func @f(%i32: i32, %i32_b: i32, %index: index, %index_b: index, %vec_i8: vector<4xi8>, %vec_i8_b: vector<4xi8>, %dyn_i64: tensor<?xi64>, %dyn_i64_b: tensor<?xi64>) {
  %0 = arith.divui %i32, %i32_b : i32
  %1 = arith.divui %index, %index_b : index
  %2 = arith.divui %vec_i8, %vec_i8_b : vector<4xi8>
  %3 = arith.divui %dyn_i64, %dyn_i64_b : tensor<?xi64>
  %4 = arith.divui %i32, %i32_b exact : i32
  %5 = arith.divui %i32, %i32_b exact {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index, %arg4: vector<4xi8>, %arg5: vector<4xi8>, %arg6: tensor<?xi64>, %arg7: tensor<?xi64>) {
// CHECK-NEXT:   %0 = arith.divui %arg0, %arg1 : i32
// CHECK-NEXT:   %1 = arith.divui %arg2, %arg3 : index
// CHECK-NEXT:   %2 = arith.divui %arg4, %arg5 : vector<4xi8>
// CHECK-NEXT:   %3 = arith.divui %arg6, %arg7 : tensor<?xi64>
// CHECK-NEXT:   %4 = arith.divui %arg0, %arg1 exact : i32
// CHECK-NEXT:   %5 = arith.divui %arg0, %arg1 exact {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.shrsi.
func.func @f(%i32: i32, %i32_b: i32, %index: index, %index_b: index, %vec_i8: vector<4xi8>, %vec_i8_b: vector<4xi8>, %dyn_i64: tensor<?xi64>, %dyn_i64_b: tensor<?xi64>) {
  %0 = arith.shrsi %i32, %i32_b : i32
  %1 = arith.shrsi %index, %index_b : index
  %2 = arith.shrsi %vec_i8, %vec_i8_b : vector<4xi8>
  %3 = arith.shrsi %dyn_i64, %dyn_i64_b : tensor<?xi64>
  %4 = arith.shrsi %i32, %i32_b exact : i32
  %5 = arith.shrsi %i32, %i32_b exact {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index, %arg4: vector<4xi8>, %arg5: vector<4xi8>, %arg6: tensor<?xi64>, %arg7: tensor<?xi64>) {
// CHECK-NEXT:   %0 = arith.shrsi %arg0, %arg1 : i32
// CHECK-NEXT:   %1 = arith.shrsi %arg2, %arg3 : index
// CHECK-NEXT:   %2 = arith.shrsi %arg4, %arg5 : vector<4xi8>
// CHECK-NEXT:   %3 = arith.shrsi %arg6, %arg7 : tensor<?xi64>
// CHECK-NEXT:   %4 = arith.shrsi %arg0, %arg1 exact : i32
// CHECK-NEXT:   %5 = arith.shrsi %arg0, %arg1 exact {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.shrui.
func.func @f(%i32: i32, %i32_b: i32, %index: index, %index_b: index, %vec_i8: vector<4xi8>, %vec_i8_b: vector<4xi8>, %dyn_i64: tensor<?xi64>, %dyn_i64_b: tensor<?xi64>) {
  %0 = arith.shrui %i32, %i32_b : i32
  %1 = arith.shrui %index, %index_b : index
  %2 = arith.shrui %vec_i8, %vec_i8_b : vector<4xi8>
  %3 = arith.shrui %dyn_i64, %dyn_i64_b : tensor<?xi64>
  %4 = arith.shrui %i32, %i32_b exact : i32
  %5 = arith.shrui %i32, %i32_b exact {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index, %arg4: vector<4xi8>, %arg5: vector<4xi8>, %arg6: tensor<?xi64>, %arg7: tensor<?xi64>) {
// CHECK-NEXT:   %0 = arith.shrui %arg0, %arg1 : i32
// CHECK-NEXT:   %1 = arith.shrui %arg2, %arg3 : index
// CHECK-NEXT:   %2 = arith.shrui %arg4, %arg5 : vector<4xi8>
// CHECK-NEXT:   %3 = arith.shrui %arg6, %arg7 : tensor<?xi64>
// CHECK-NEXT:   %4 = arith.shrui %arg0, %arg1 exact : i32
// CHECK-NEXT:   %5 = arith.shrui %arg0, %arg1 exact {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.andi.
func.func @f(%i32: i32, %i32_b: i32, %index: index, %index_b: index, %vec_i8: vector<4xi8>, %vec_i8_b: vector<4xi8>, %dyn_i64: tensor<?xi64>, %dyn_i64_b: tensor<?xi64>) {
  %0 = arith.andi %i32, %i32_b : i32
  %1 = arith.andi %index, %index_b : index
  %2 = arith.andi %vec_i8, %vec_i8_b : vector<4xi8>
  %3 = arith.andi %dyn_i64, %dyn_i64_b : tensor<?xi64>
  %4 = arith.andi %i32, %i32_b {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index, %arg4: vector<4xi8>, %arg5: vector<4xi8>, %arg6: tensor<?xi64>, %arg7: tensor<?xi64>) {
// CHECK-NEXT:   %0 = arith.andi %arg0, %arg1 : i32
// CHECK-NEXT:   %1 = arith.andi %arg2, %arg3 : index
// CHECK-NEXT:   %2 = arith.andi %arg4, %arg5 : vector<4xi8>
// CHECK-NEXT:   %3 = arith.andi %arg6, %arg7 : tensor<?xi64>
// CHECK-NEXT:   %4 = arith.andi %arg0, %arg1 {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.ori.
func.func @f(%i32: i32, %i32_b: i32, %index: index, %index_b: index, %vec_i8: vector<4xi8>, %vec_i8_b: vector<4xi8>, %dyn_i64: tensor<?xi64>, %dyn_i64_b: tensor<?xi64>) {
  %0 = arith.ori %i32, %i32_b : i32
  %1 = arith.ori %index, %index_b : index
  %2 = arith.ori %vec_i8, %vec_i8_b : vector<4xi8>
  %3 = arith.ori %dyn_i64, %dyn_i64_b : tensor<?xi64>
  %4 = arith.ori %i32, %i32_b {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index, %arg4: vector<4xi8>, %arg5: vector<4xi8>, %arg6: tensor<?xi64>, %arg7: tensor<?xi64>) {
// CHECK-NEXT:   %0 = arith.ori %arg0, %arg1 : i32
// CHECK-NEXT:   %1 = arith.ori %arg2, %arg3 : index
// CHECK-NEXT:   %2 = arith.ori %arg4, %arg5 : vector<4xi8>
// CHECK-NEXT:   %3 = arith.ori %arg6, %arg7 : tensor<?xi64>
// CHECK-NEXT:   %4 = arith.ori %arg0, %arg1 {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.xori.
func.func @f(%i32: i32, %i32_b: i32, %index: index, %index_b: index, %vec_i8: vector<4xi8>, %vec_i8_b: vector<4xi8>, %dyn_i64: tensor<?xi64>, %dyn_i64_b: tensor<?xi64>) {
  %0 = arith.xori %i32, %i32_b : i32
  %1 = arith.xori %index, %index_b : index
  %2 = arith.xori %vec_i8, %vec_i8_b : vector<4xi8>
  %3 = arith.xori %dyn_i64, %dyn_i64_b : tensor<?xi64>
  %4 = arith.xori %i32, %i32_b {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index, %arg4: vector<4xi8>, %arg5: vector<4xi8>, %arg6: tensor<?xi64>, %arg7: tensor<?xi64>) {
// CHECK-NEXT:   %0 = arith.xori %arg0, %arg1 : i32
// CHECK-NEXT:   %1 = arith.xori %arg2, %arg3 : index
// CHECK-NEXT:   %2 = arith.xori %arg4, %arg5 : vector<4xi8>
// CHECK-NEXT:   %3 = arith.xori %arg6, %arg7 : tensor<?xi64>
// CHECK-NEXT:   %4 = arith.xori %arg0, %arg1 {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.ceildivsi.
func.func @f(%i32: i32, %i32_b: i32, %index: index, %index_b: index, %vec_i8: vector<4xi8>, %vec_i8_b: vector<4xi8>, %dyn_i64: tensor<?xi64>, %dyn_i64_b: tensor<?xi64>) {
  %0 = arith.ceildivsi %i32, %i32_b : i32
  %1 = arith.ceildivsi %index, %index_b : index
  %2 = arith.ceildivsi %vec_i8, %vec_i8_b : vector<4xi8>
  %3 = arith.ceildivsi %dyn_i64, %dyn_i64_b : tensor<?xi64>
  %4 = arith.ceildivsi %i32, %i32_b {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index, %arg4: vector<4xi8>, %arg5: vector<4xi8>, %arg6: tensor<?xi64>, %arg7: tensor<?xi64>) {
// CHECK-NEXT:   %0 = arith.ceildivsi %arg0, %arg1 : i32
// CHECK-NEXT:   %1 = arith.ceildivsi %arg2, %arg3 : index
// CHECK-NEXT:   %2 = arith.ceildivsi %arg4, %arg5 : vector<4xi8>
// CHECK-NEXT:   %3 = arith.ceildivsi %arg6, %arg7 : tensor<?xi64>
// CHECK-NEXT:   %4 = arith.ceildivsi %arg0, %arg1 {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.ceildivui.
func.func @f(%i32: i32, %i32_b: i32, %index: index, %index_b: index, %vec_i8: vector<4xi8>, %vec_i8_b: vector<4xi8>, %dyn_i64: tensor<?xi64>, %dyn_i64_b: tensor<?xi64>) {
  %0 = arith.ceildivui %i32, %i32_b : i32
  %1 = arith.ceildivui %index, %index_b : index
  %2 = arith.ceildivui %vec_i8, %vec_i8_b : vector<4xi8>
  %3 = arith.ceildivui %dyn_i64, %dyn_i64_b : tensor<?xi64>
  %4 = arith.ceildivui %i32, %i32_b {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index, %arg4: vector<4xi8>, %arg5: vector<4xi8>, %arg6: tensor<?xi64>, %arg7: tensor<?xi64>) {
// CHECK-NEXT:   %0 = arith.ceildivui %arg0, %arg1 : i32
// CHECK-NEXT:   %1 = arith.ceildivui %arg2, %arg3 : index
// CHECK-NEXT:   %2 = arith.ceildivui %arg4, %arg5 : vector<4xi8>
// CHECK-NEXT:   %3 = arith.ceildivui %arg6, %arg7 : tensor<?xi64>
// CHECK-NEXT:   %4 = arith.ceildivui %arg0, %arg1 {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.floordivsi.
func.func @f(%i32: i32, %i32_b: i32, %index: index, %index_b: index, %vec_i8: vector<4xi8>, %vec_i8_b: vector<4xi8>, %dyn_i64: tensor<?xi64>, %dyn_i64_b: tensor<?xi64>) {
  %0 = arith.floordivsi %i32, %i32_b : i32
  %1 = arith.floordivsi %index, %index_b : index
  %2 = arith.floordivsi %vec_i8, %vec_i8_b : vector<4xi8>
  %3 = arith.floordivsi %dyn_i64, %dyn_i64_b : tensor<?xi64>
  %4 = arith.floordivsi %i32, %i32_b {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index, %arg4: vector<4xi8>, %arg5: vector<4xi8>, %arg6: tensor<?xi64>, %arg7: tensor<?xi64>) {
// CHECK-NEXT:   %0 = arith.floordivsi %arg0, %arg1 : i32
// CHECK-NEXT:   %1 = arith.floordivsi %arg2, %arg3 : index
// CHECK-NEXT:   %2 = arith.floordivsi %arg4, %arg5 : vector<4xi8>
// CHECK-NEXT:   %3 = arith.floordivsi %arg6, %arg7 : tensor<?xi64>
// CHECK-NEXT:   %4 = arith.floordivsi %arg0, %arg1 {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.remsi.
func.func @f(%i32: i32, %i32_b: i32, %index: index, %index_b: index, %vec_i8: vector<4xi8>, %vec_i8_b: vector<4xi8>, %dyn_i64: tensor<?xi64>, %dyn_i64_b: tensor<?xi64>) {
  %0 = arith.remsi %i32, %i32_b : i32
  %1 = arith.remsi %index, %index_b : index
  %2 = arith.remsi %vec_i8, %vec_i8_b : vector<4xi8>
  %3 = arith.remsi %dyn_i64, %dyn_i64_b : tensor<?xi64>
  %4 = arith.remsi %i32, %i32_b {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index, %arg4: vector<4xi8>, %arg5: vector<4xi8>, %arg6: tensor<?xi64>, %arg7: tensor<?xi64>) {
// CHECK-NEXT:   %0 = arith.remsi %arg0, %arg1 : i32
// CHECK-NEXT:   %1 = arith.remsi %arg2, %arg3 : index
// CHECK-NEXT:   %2 = arith.remsi %arg4, %arg5 : vector<4xi8>
// CHECK-NEXT:   %3 = arith.remsi %arg6, %arg7 : tensor<?xi64>
// CHECK-NEXT:   %4 = arith.remsi %arg0, %arg1 {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.remui.
func.func @f(%i32: i32, %i32_b: i32, %index: index, %index_b: index, %vec_i8: vector<4xi8>, %vec_i8_b: vector<4xi8>, %dyn_i64: tensor<?xi64>, %dyn_i64_b: tensor<?xi64>) {
  %0 = arith.remui %i32, %i32_b : i32
  %1 = arith.remui %index, %index_b : index
  %2 = arith.remui %vec_i8, %vec_i8_b : vector<4xi8>
  %3 = arith.remui %dyn_i64, %dyn_i64_b : tensor<?xi64>
  %4 = arith.remui %i32, %i32_b {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index, %arg4: vector<4xi8>, %arg5: vector<4xi8>, %arg6: tensor<?xi64>, %arg7: tensor<?xi64>) {
// CHECK-NEXT:   %0 = arith.remui %arg0, %arg1 : i32
// CHECK-NEXT:   %1 = arith.remui %arg2, %arg3 : index
// CHECK-NEXT:   %2 = arith.remui %arg4, %arg5 : vector<4xi8>
// CHECK-NEXT:   %3 = arith.remui %arg6, %arg7 : tensor<?xi64>
// CHECK-NEXT:   %4 = arith.remui %arg0, %arg1 {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.maxsi.
func.func @f(%i32: i32, %i32_b: i32, %index: index, %index_b: index, %vec_i8: vector<4xi8>, %vec_i8_b: vector<4xi8>, %dyn_i64: tensor<?xi64>, %dyn_i64_b: tensor<?xi64>) {
  %0 = arith.maxsi %i32, %i32_b : i32
  %1 = arith.maxsi %index, %index_b : index
  %2 = arith.maxsi %vec_i8, %vec_i8_b : vector<4xi8>
  %3 = arith.maxsi %dyn_i64, %dyn_i64_b : tensor<?xi64>
  %4 = arith.maxsi %i32, %i32_b {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index, %arg4: vector<4xi8>, %arg5: vector<4xi8>, %arg6: tensor<?xi64>, %arg7: tensor<?xi64>) {
// CHECK-NEXT:   %0 = arith.maxsi %arg0, %arg1 : i32
// CHECK-NEXT:   %1 = arith.maxsi %arg2, %arg3 : index
// CHECK-NEXT:   %2 = arith.maxsi %arg4, %arg5 : vector<4xi8>
// CHECK-NEXT:   %3 = arith.maxsi %arg6, %arg7 : tensor<?xi64>
// CHECK-NEXT:   %4 = arith.maxsi %arg0, %arg1 {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.maxui.
func.func @f(%i32: i32, %i32_b: i32, %index: index, %index_b: index, %vec_i8: vector<4xi8>, %vec_i8_b: vector<4xi8>, %dyn_i64: tensor<?xi64>, %dyn_i64_b: tensor<?xi64>) {
  %0 = arith.maxui %i32, %i32_b : i32
  %1 = arith.maxui %index, %index_b : index
  %2 = arith.maxui %vec_i8, %vec_i8_b : vector<4xi8>
  %3 = arith.maxui %dyn_i64, %dyn_i64_b : tensor<?xi64>
  %4 = arith.maxui %i32, %i32_b {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index, %arg4: vector<4xi8>, %arg5: vector<4xi8>, %arg6: tensor<?xi64>, %arg7: tensor<?xi64>) {
// CHECK-NEXT:   %0 = arith.maxui %arg0, %arg1 : i32
// CHECK-NEXT:   %1 = arith.maxui %arg2, %arg3 : index
// CHECK-NEXT:   %2 = arith.maxui %arg4, %arg5 : vector<4xi8>
// CHECK-NEXT:   %3 = arith.maxui %arg6, %arg7 : tensor<?xi64>
// CHECK-NEXT:   %4 = arith.maxui %arg0, %arg1 {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.minsi.
func.func @f(%i32: i32, %i32_b: i32, %index: index, %index_b: index, %vec_i8: vector<4xi8>, %vec_i8_b: vector<4xi8>, %dyn_i64: tensor<?xi64>, %dyn_i64_b: tensor<?xi64>) {
  %0 = arith.minsi %i32, %i32_b : i32
  %1 = arith.minsi %index, %index_b : index
  %2 = arith.minsi %vec_i8, %vec_i8_b : vector<4xi8>
  %3 = arith.minsi %dyn_i64, %dyn_i64_b : tensor<?xi64>
  %4 = arith.minsi %i32, %i32_b {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index, %arg4: vector<4xi8>, %arg5: vector<4xi8>, %arg6: tensor<?xi64>, %arg7: tensor<?xi64>) {
// CHECK-NEXT:   %0 = arith.minsi %arg0, %arg1 : i32
// CHECK-NEXT:   %1 = arith.minsi %arg2, %arg3 : index
// CHECK-NEXT:   %2 = arith.minsi %arg4, %arg5 : vector<4xi8>
// CHECK-NEXT:   %3 = arith.minsi %arg6, %arg7 : tensor<?xi64>
// CHECK-NEXT:   %4 = arith.minsi %arg0, %arg1 {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.minui.
func.func @f(%i32: i32, %i32_b: i32, %index: index, %index_b: index, %vec_i8: vector<4xi8>, %vec_i8_b: vector<4xi8>, %dyn_i64: tensor<?xi64>, %dyn_i64_b: tensor<?xi64>) {
  %0 = arith.minui %i32, %i32_b : i32
  %1 = arith.minui %index, %index_b : index
  %2 = arith.minui %vec_i8, %vec_i8_b : vector<4xi8>
  %3 = arith.minui %dyn_i64, %dyn_i64_b : tensor<?xi64>
  %4 = arith.minui %i32, %i32_b {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index, %arg4: vector<4xi8>, %arg5: vector<4xi8>, %arg6: tensor<?xi64>, %arg7: tensor<?xi64>) {
// CHECK-NEXT:   %0 = arith.minui %arg0, %arg1 : i32
// CHECK-NEXT:   %1 = arith.minui %arg2, %arg3 : index
// CHECK-NEXT:   %2 = arith.minui %arg4, %arg5 : vector<4xi8>
// CHECK-NEXT:   %3 = arith.minui %arg6, %arg7 : tensor<?xi64>
// CHECK-NEXT:   %4 = arith.minui %arg0, %arg1 {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.mulsi_extended.
func.func @f(%i32: i32, %i32_b: i32, %index: index, %index_b: index, %vec_i8: vector<4xi8>, %vec_i8_b: vector<4xi8>, %dyn_i64: tensor<?xi64>, %dyn_i64_b: tensor<?xi64>) {
  %0:2 = arith.mulsi_extended %i32, %i32_b : i32
  %1:2 = arith.mulsi_extended %index, %index_b : index
  %2:2 = arith.mulsi_extended %vec_i8, %vec_i8_b : vector<4xi8>
  %3:2 = arith.mulsi_extended %dyn_i64, %dyn_i64_b : tensor<?xi64>
  %4:2 = arith.mulsi_extended %i32, %i32_b {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index, %arg4: vector<4xi8>, %arg5: vector<4xi8>, %arg6: tensor<?xi64>, %arg7: tensor<?xi64>) {
// CHECK-NEXT:   %low, %high = arith.mulsi_extended %arg0, %arg1 : i32
// CHECK-NEXT:   %low_0, %high_1 = arith.mulsi_extended %arg2, %arg3 : index
// CHECK-NEXT:   %low_2, %high_3 = arith.mulsi_extended %arg4, %arg5 : vector<4xi8>
// CHECK-NEXT:   %low_4, %high_5 = arith.mulsi_extended %arg6, %arg7 : tensor<?xi64>
// CHECK-NEXT:   %low_6, %high_7 = arith.mulsi_extended %arg0, %arg1 {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.mului_extended.
func.func @f(%i32: i32, %i32_b: i32, %index: index, %index_b: index, %vec_i8: vector<4xi8>, %vec_i8_b: vector<4xi8>, %dyn_i64: tensor<?xi64>, %dyn_i64_b: tensor<?xi64>) {
  %0:2 = arith.mului_extended %i32, %i32_b : i32
  %1:2 = arith.mului_extended %index, %index_b : index
  %2:2 = arith.mului_extended %vec_i8, %vec_i8_b : vector<4xi8>
  %3:2 = arith.mului_extended %dyn_i64, %dyn_i64_b : tensor<?xi64>
  %4:2 = arith.mului_extended %i32, %i32_b {note = 1 : i8} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index, %arg4: vector<4xi8>, %arg5: vector<4xi8>, %arg6: tensor<?xi64>, %arg7: tensor<?xi64>) {
// CHECK-NEXT:   %low, %high = arith.mului_extended %arg0, %arg1 : i32
// CHECK-NEXT:   %low_0, %high_1 = arith.mului_extended %arg2, %arg3 : index
// CHECK-NEXT:   %low_2, %high_3 = arith.mului_extended %arg4, %arg5 : vector<4xi8>
// CHECK-NEXT:   %low_4, %high_5 = arith.mului_extended %arg6, %arg7 : tensor<?xi64>
// CHECK-NEXT:   %low_6, %high_7 = arith.mului_extended %arg0, %arg1 {note = 1 : i8} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.addui_extended.
func.func @f(%i32: i32, %i32_b: i32, %index: index, %index_b: index, %vec_i8: vector<4xi8>, %vec_i8_b: vector<4xi8>, %dyn_i64: tensor<?xi64>, %dyn_i64_b: tensor<?xi64>) {
  %0:2 = arith.addui_extended %i32, %i32_b : i32, i1
  %1:2 = arith.addui_extended %index, %index_b : index, i1
  %2:2 = arith.addui_extended %vec_i8, %vec_i8_b : vector<4xi8>, vector<4xi1>
  %3:2 = arith.addui_extended %dyn_i64, %dyn_i64_b : tensor<?xi64>, tensor<?xi1>
  %4:2 = arith.addui_extended %i32, %i32_b {note = 1 : i8} : i32, i1
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index, %arg4: vector<4xi8>, %arg5: vector<4xi8>, %arg6: tensor<?xi64>, %arg7: tensor<?xi64>) {
// CHECK-NEXT:   %sum, %overflow = arith.addui_extended %arg0, %arg1 : i32, i1
// CHECK-NEXT:   %sum_0, %overflow_1 = arith.addui_extended %arg2, %arg3 : index, i1
// CHECK-NEXT:   %sum_2, %overflow_3 = arith.addui_extended %arg4, %arg5 : vector<4xi8>, vector<4xi1>
// CHECK-NEXT:   %sum_4, %overflow_5 = arith.addui_extended %arg6, %arg7 : tensor<?xi64>, tensor<?xi1>
// CHECK-NEXT:   %sum_6, %overflow_7 = arith.addui_extended %arg0, %arg1 {note = 1 : i8} : i32, i1
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.addf.
func.func @f(%f32: f32, %f32_b: f32, %vec_f16: vector<4xf16>, %vec_f16_b: vector<4xf16>, %dyn_f64: tensor<?xf64>, %dyn_f64_b: tensor<?xf64>) {
  %0 = arith.addf %f32, %f32_b : f32
  %1 = arith.addf %vec_f16, %vec_f16_b : vector<4xf16>
  %2 = arith.addf %dyn_f64, %dyn_f64_b : tensor<?xf64>
  %3 = arith.addf %f32, %f32_b fastmath<nnan,ninf> : f32
  %4 = arith.addf %f32, %f32_b fastmath<none> : f32
  %5 = arith.addf %f32, %f32_b fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: f32, %arg2: vector<4xf16>, %arg3: vector<4xf16>, %arg4: tensor<?xf64>, %arg5: tensor<?xf64>) {
// CHECK-NEXT:   %0 = arith.addf %arg0, %arg1 : f32
// CHECK-NEXT:   %1 = arith.addf %arg2, %arg3 : vector<4xf16>
// CHECK-NEXT:   %2 = arith.addf %arg4, %arg5 : tensor<?xf64>
// CHECK-NEXT:   %3 = arith.addf %arg0, %arg1 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = arith.addf %arg0, %arg1 : f32
// CHECK-NEXT:   %5 = arith.addf %arg0, %arg1 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.subf.
func.func @f(%f32: f32, %f32_b: f32, %vec_f16: vector<4xf16>, %vec_f16_b: vector<4xf16>, %dyn_f64: tensor<?xf64>, %dyn_f64_b: tensor<?xf64>) {
  %0 = arith.subf %f32, %f32_b : f32
  %1 = arith.subf %vec_f16, %vec_f16_b : vector<4xf16>
  %2 = arith.subf %dyn_f64, %dyn_f64_b : tensor<?xf64>
  %3 = arith.subf %f32, %f32_b fastmath<nnan,ninf> : f32
  %4 = arith.subf %f32, %f32_b fastmath<none> : f32
  %5 = arith.subf %f32, %f32_b fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: f32, %arg2: vector<4xf16>, %arg3: vector<4xf16>, %arg4: tensor<?xf64>, %arg5: tensor<?xf64>) {
// CHECK-NEXT:   %0 = arith.subf %arg0, %arg1 : f32
// CHECK-NEXT:   %1 = arith.subf %arg2, %arg3 : vector<4xf16>
// CHECK-NEXT:   %2 = arith.subf %arg4, %arg5 : tensor<?xf64>
// CHECK-NEXT:   %3 = arith.subf %arg0, %arg1 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = arith.subf %arg0, %arg1 : f32
// CHECK-NEXT:   %5 = arith.subf %arg0, %arg1 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.mulf.
func.func @f(%f32: f32, %f32_b: f32, %vec_f16: vector<4xf16>, %vec_f16_b: vector<4xf16>, %dyn_f64: tensor<?xf64>, %dyn_f64_b: tensor<?xf64>) {
  %0 = arith.mulf %f32, %f32_b : f32
  %1 = arith.mulf %vec_f16, %vec_f16_b : vector<4xf16>
  %2 = arith.mulf %dyn_f64, %dyn_f64_b : tensor<?xf64>
  %3 = arith.mulf %f32, %f32_b fastmath<nnan,ninf> : f32
  %4 = arith.mulf %f32, %f32_b fastmath<none> : f32
  %5 = arith.mulf %f32, %f32_b fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: f32, %arg2: vector<4xf16>, %arg3: vector<4xf16>, %arg4: tensor<?xf64>, %arg5: tensor<?xf64>) {
// CHECK-NEXT:   %0 = arith.mulf %arg0, %arg1 : f32
// CHECK-NEXT:   %1 = arith.mulf %arg2, %arg3 : vector<4xf16>
// CHECK-NEXT:   %2 = arith.mulf %arg4, %arg5 : tensor<?xf64>
// CHECK-NEXT:   %3 = arith.mulf %arg0, %arg1 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = arith.mulf %arg0, %arg1 : f32
// CHECK-NEXT:   %5 = arith.mulf %arg0, %arg1 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.divf.
func.func @f(%f32: f32, %f32_b: f32, %vec_f16: vector<4xf16>, %vec_f16_b: vector<4xf16>, %dyn_f64: tensor<?xf64>, %dyn_f64_b: tensor<?xf64>) {
  %0 = arith.divf %f32, %f32_b : f32
  %1 = arith.divf %vec_f16, %vec_f16_b : vector<4xf16>
  %2 = arith.divf %dyn_f64, %dyn_f64_b : tensor<?xf64>
  %3 = arith.divf %f32, %f32_b fastmath<nnan,ninf> : f32
  %4 = arith.divf %f32, %f32_b fastmath<none> : f32
  %5 = arith.divf %f32, %f32_b fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: f32, %arg2: vector<4xf16>, %arg3: vector<4xf16>, %arg4: tensor<?xf64>, %arg5: tensor<?xf64>) {
// CHECK-NEXT:   %0 = arith.divf %arg0, %arg1 : f32
// CHECK-NEXT:   %1 = arith.divf %arg2, %arg3 : vector<4xf16>
// CHECK-NEXT:   %2 = arith.divf %arg4, %arg5 : tensor<?xf64>
// CHECK-NEXT:   %3 = arith.divf %arg0, %arg1 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = arith.divf %arg0, %arg1 : f32
// CHECK-NEXT:   %5 = arith.divf %arg0, %arg1 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.remf.
func.func @f(%f32: f32, %f32_b: f32, %vec_f16: vector<4xf16>, %vec_f16_b: vector<4xf16>, %dyn_f64: tensor<?xf64>, %dyn_f64_b: tensor<?xf64>) {
  %0 = arith.remf %f32, %f32_b : f32
  %1 = arith.remf %vec_f16, %vec_f16_b : vector<4xf16>
  %2 = arith.remf %dyn_f64, %dyn_f64_b : tensor<?xf64>
  %3 = arith.remf %f32, %f32_b fastmath<nnan,ninf> : f32
  %4 = arith.remf %f32, %f32_b fastmath<none> : f32
  %5 = arith.remf %f32, %f32_b fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: f32, %arg2: vector<4xf16>, %arg3: vector<4xf16>, %arg4: tensor<?xf64>, %arg5: tensor<?xf64>) {
// CHECK-NEXT:   %0 = arith.remf %arg0, %arg1 : f32
// CHECK-NEXT:   %1 = arith.remf %arg2, %arg3 : vector<4xf16>
// CHECK-NEXT:   %2 = arith.remf %arg4, %arg5 : tensor<?xf64>
// CHECK-NEXT:   %3 = arith.remf %arg0, %arg1 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = arith.remf %arg0, %arg1 : f32
// CHECK-NEXT:   %5 = arith.remf %arg0, %arg1 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.maximumf.
func.func @f(%f32: f32, %f32_b: f32, %vec_f16: vector<4xf16>, %vec_f16_b: vector<4xf16>, %dyn_f64: tensor<?xf64>, %dyn_f64_b: tensor<?xf64>) {
  %0 = arith.maximumf %f32, %f32_b : f32
  %1 = arith.maximumf %vec_f16, %vec_f16_b : vector<4xf16>
  %2 = arith.maximumf %dyn_f64, %dyn_f64_b : tensor<?xf64>
  %3 = arith.maximumf %f32, %f32_b fastmath<nnan,ninf> : f32
  %4 = arith.maximumf %f32, %f32_b fastmath<none> : f32
  %5 = arith.maximumf %f32, %f32_b fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: f32, %arg2: vector<4xf16>, %arg3: vector<4xf16>, %arg4: tensor<?xf64>, %arg5: tensor<?xf64>) {
// CHECK-NEXT:   %0 = arith.maximumf %arg0, %arg1 : f32
// CHECK-NEXT:   %1 = arith.maximumf %arg2, %arg3 : vector<4xf16>
// CHECK-NEXT:   %2 = arith.maximumf %arg4, %arg5 : tensor<?xf64>
// CHECK-NEXT:   %3 = arith.maximumf %arg0, %arg1 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = arith.maximumf %arg0, %arg1 : f32
// CHECK-NEXT:   %5 = arith.maximumf %arg0, %arg1 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.minimumf.
func.func @f(%f32: f32, %f32_b: f32, %vec_f16: vector<4xf16>, %vec_f16_b: vector<4xf16>, %dyn_f64: tensor<?xf64>, %dyn_f64_b: tensor<?xf64>) {
  %0 = arith.minimumf %f32, %f32_b : f32
  %1 = arith.minimumf %vec_f16, %vec_f16_b : vector<4xf16>
  %2 = arith.minimumf %dyn_f64, %dyn_f64_b : tensor<?xf64>
  %3 = arith.minimumf %f32, %f32_b fastmath<nnan,ninf> : f32
  %4 = arith.minimumf %f32, %f32_b fastmath<none> : f32
  %5 = arith.minimumf %f32, %f32_b fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: f32, %arg2: vector<4xf16>, %arg3: vector<4xf16>, %arg4: tensor<?xf64>, %arg5: tensor<?xf64>) {
// CHECK-NEXT:   %0 = arith.minimumf %arg0, %arg1 : f32
// CHECK-NEXT:   %1 = arith.minimumf %arg2, %arg3 : vector<4xf16>
// CHECK-NEXT:   %2 = arith.minimumf %arg4, %arg5 : tensor<?xf64>
// CHECK-NEXT:   %3 = arith.minimumf %arg0, %arg1 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = arith.minimumf %arg0, %arg1 : f32
// CHECK-NEXT:   %5 = arith.minimumf %arg0, %arg1 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.maxnumf.
func.func @f(%f32: f32, %f32_b: f32, %vec_f16: vector<4xf16>, %vec_f16_b: vector<4xf16>, %dyn_f64: tensor<?xf64>, %dyn_f64_b: tensor<?xf64>) {
  %0 = arith.maxnumf %f32, %f32_b : f32
  %1 = arith.maxnumf %vec_f16, %vec_f16_b : vector<4xf16>
  %2 = arith.maxnumf %dyn_f64, %dyn_f64_b : tensor<?xf64>
  %3 = arith.maxnumf %f32, %f32_b fastmath<nnan,ninf> : f32
  %4 = arith.maxnumf %f32, %f32_b fastmath<none> : f32
  %5 = arith.maxnumf %f32, %f32_b fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: f32, %arg2: vector<4xf16>, %arg3: vector<4xf16>, %arg4: tensor<?xf64>, %arg5: tensor<?xf64>) {
// CHECK-NEXT:   %0 = arith.maxnumf %arg0, %arg1 : f32
// CHECK-NEXT:   %1 = arith.maxnumf %arg2, %arg3 : vector<4xf16>
// CHECK-NEXT:   %2 = arith.maxnumf %arg4, %arg5 : tensor<?xf64>
// CHECK-NEXT:   %3 = arith.maxnumf %arg0, %arg1 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = arith.maxnumf %arg0, %arg1 : f32
// CHECK-NEXT:   %5 = arith.maxnumf %arg0, %arg1 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.minnumf.
func.func @f(%f32: f32, %f32_b: f32, %vec_f16: vector<4xf16>, %vec_f16_b: vector<4xf16>, %dyn_f64: tensor<?xf64>, %dyn_f64_b: tensor<?xf64>) {
  %0 = arith.minnumf %f32, %f32_b : f32
  %1 = arith.minnumf %vec_f16, %vec_f16_b : vector<4xf16>
  %2 = arith.minnumf %dyn_f64, %dyn_f64_b : tensor<?xf64>
  %3 = arith.minnumf %f32, %f32_b fastmath<nnan,ninf> : f32
  %4 = arith.minnumf %f32, %f32_b fastmath<none> : f32
  %5 = arith.minnumf %f32, %f32_b fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: f32, %arg2: vector<4xf16>, %arg3: vector<4xf16>, %arg4: tensor<?xf64>, %arg5: tensor<?xf64>) {
// CHECK-NEXT:   %0 = arith.minnumf %arg0, %arg1 : f32
// CHECK-NEXT:   %1 = arith.minnumf %arg2, %arg3 : vector<4xf16>
// CHECK-NEXT:   %2 = arith.minnumf %arg4, %arg5 : tensor<?xf64>
// CHECK-NEXT:   %3 = arith.minnumf %arg0, %arg1 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = arith.minnumf %arg0, %arg1 : f32
// CHECK-NEXT:   %5 = arith.minnumf %arg0, %arg1 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.negf.
func.func @f(%f32: f32, %vec_f16: vector<4xf16>, %dyn_f64: tensor<?xf64>) {
  %0 = arith.negf %f32 : f32
  %1 = arith.negf %vec_f16 : vector<4xf16>
  %2 = arith.negf %dyn_f64 : tensor<?xf64>
  %3 = arith.negf %f32 fastmath<nnan,ninf> : f32
  %4 = arith.negf %f32 fastmath<none> : f32
  %5 = arith.negf %f32 fastmath<nnan,ninf> {note = 1 : i8} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: vector<4xf16>, %arg2: tensor<?xf64>) {
// CHECK-NEXT:   %0 = arith.negf %arg0 : f32
// CHECK-NEXT:   %1 = arith.negf %arg1 : vector<4xf16>
// CHECK-NEXT:   %2 = arith.negf %arg2 : tensor<?xf64>
// CHECK-NEXT:   %3 = arith.negf %arg0 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %4 = arith.negf %arg0 : f32
// CHECK-NEXT:   %5 = arith.negf %arg0 fastmath<nnan,ninf> {note = 1 : i8} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Each fast-math flag; flags print in bit order, and all of them as `fast`.
func.func @f(%f32: f32, %f32_b: f32) {
  %0 = arith.addf %f32, %f32_b fastmath<reassoc> : f32
  %1 = arith.addf %f32, %f32_b fastmath<nnan> : f32
  %2 = arith.addf %f32, %f32_b fastmath<ninf> : f32
  %3 = arith.addf %f32, %f32_b fastmath<nsz> : f32
  %4 = arith.addf %f32, %f32_b fastmath<arcp> : f32
  %5 = arith.addf %f32, %f32_b fastmath<contract> : f32
  %6 = arith.addf %f32, %f32_b fastmath<afn> : f32
  %7 = arith.addf %f32, %f32_b fastmath<fast> : f32
  %8 = arith.addf %f32, %f32_b fastmath<afn,reassoc> : f32
  %9 = arith.addf %f32, %f32_b fastmath<nsz,nsz> : f32
  %10 = arith.addf %f32, %f32_b fastmath<none,arcp> : f32
  %11 = arith.addf %f32, %f32_b fastmath<fast,nnan> : f32
  %12 = arith.addf %f32, %f32_b fastmath<reassoc,nnan,ninf,nsz,arcp,contract,afn> : f32
  %13 = arith.addf %f32, %f32_b fastmath<reassoc,nnan,ninf,nsz,arcp,contract> : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: f32) {
// CHECK-NEXT:   %0 = arith.addf %arg0, %arg1 fastmath<reassoc> : f32
// CHECK-NEXT:   %1 = arith.addf %arg0, %arg1 fastmath<nnan> : f32
// CHECK-NEXT:   %2 = arith.addf %arg0, %arg1 fastmath<ninf> : f32
// CHECK-NEXT:   %3 = arith.addf %arg0, %arg1 fastmath<nsz> : f32
// CHECK-NEXT:   %4 = arith.addf %arg0, %arg1 fastmath<arcp> : f32
// CHECK-NEXT:   %5 = arith.addf %arg0, %arg1 fastmath<contract> : f32
// CHECK-NEXT:   %6 = arith.addf %arg0, %arg1 fastmath<afn> : f32
// CHECK-NEXT:   %7 = arith.addf %arg0, %arg1 fastmath<fast> : f32
// CHECK-NEXT:   %8 = arith.addf %arg0, %arg1 fastmath<reassoc,afn> : f32
// CHECK-NEXT:   %9 = arith.addf %arg0, %arg1 fastmath<nsz> : f32
// CHECK-NEXT:   %10 = arith.addf %arg0, %arg1 fastmath<arcp> : f32
// CHECK-NEXT:   %11 = arith.addf %arg0, %arg1 fastmath<fast> : f32
// CHECK-NEXT:   %12 = arith.addf %arg0, %arg1 fastmath<fast> : f32
// CHECK-NEXT:   %13 = arith.addf %arg0, %arg1 fastmath<reassoc,nnan,ninf,nsz,arcp,contract> : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.extsi.
func.func @f(%i8: i8, %i1: i1, %vec_i8: vector<4xi8>, %dyn_i32: tensor<?xi32>, %scalable_i1: vector<[4]xi1>) {
  %0 = arith.extsi %i8 : i8 to i32
  %1 = arith.extsi %i1 : i1 to i2
  %2 = arith.extsi %vec_i8 : vector<4xi8> to vector<4xi16>
  %3 = arith.extsi %dyn_i32 : tensor<?xi32> to tensor<?xi128>
  %4 = arith.extsi %scalable_i1 : vector<[4]xi1> to vector<[4]xi8>
  %5 = arith.extsi %i8 {note} : i8 to i32
  return
}
// CHECK:      func.func @f(%arg0: i8, %arg1: i1, %arg2: vector<4xi8>, %arg3: tensor<?xi32>, %arg4: vector<[4]xi1>) {
// CHECK-NEXT:   %0 = arith.extsi %arg0 : i8 to i32
// CHECK-NEXT:   %1 = arith.extsi %arg1 : i1 to i2
// CHECK-NEXT:   %2 = arith.extsi %arg2 : vector<4xi8> to vector<4xi16>
// CHECK-NEXT:   %3 = arith.extsi %arg3 : tensor<?xi32> to tensor<?xi128>
// CHECK-NEXT:   %4 = arith.extsi %arg4 : vector<[4]xi1> to vector<[4]xi8>
// CHECK-NEXT:   %5 = arith.extsi %arg0 {note} : i8 to i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.extui.
func.func @f(%i8: i8, %i1: i1, %vec_i8: vector<4xi8>, %dyn_i32: tensor<?xi32>, %scalable_i1: vector<[4]xi1>) {
  %0 = arith.extui %i8 : i8 to i32
  %1 = arith.extui %i1 : i1 to i2
  %2 = arith.extui %vec_i8 : vector<4xi8> to vector<4xi16>
  %3 = arith.extui %dyn_i32 : tensor<?xi32> to tensor<?xi128>
  %4 = arith.extui %scalable_i1 : vector<[4]xi1> to vector<[4]xi8>
  %5 = arith.extui %i8 {note} : i8 to i32
  return
}
// CHECK:      func.func @f(%arg0: i8, %arg1: i1, %arg2: vector<4xi8>, %arg3: tensor<?xi32>, %arg4: vector<[4]xi1>) {
// CHECK-NEXT:   %0 = arith.extui %arg0 : i8 to i32
// CHECK-NEXT:   %1 = arith.extui %arg1 : i1 to i2
// CHECK-NEXT:   %2 = arith.extui %arg2 : vector<4xi8> to vector<4xi16>
// CHECK-NEXT:   %3 = arith.extui %arg3 : tensor<?xi32> to tensor<?xi128>
// CHECK-NEXT:   %4 = arith.extui %arg4 : vector<[4]xi1> to vector<[4]xi8>
// CHECK-NEXT:   %5 = arith.extui %arg0 {note} : i8 to i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.trunci.
func.func @f(%i32: i32, %i2: i2, %vec_i16: vector<4xi16>, %dyn_i64: tensor<?xi64>) {
  %0 = arith.trunci %i32 : i32 to i8
  %1 = arith.trunci %i2 : i2 to i1
  %2 = arith.trunci %vec_i16 : vector<4xi16> to vector<4xi8>
  %3 = arith.trunci %dyn_i64 : tensor<?xi64> to tensor<?xi32>
  %4 = arith.trunci %i32 overflow<nsw> : i32 to i8
  %5 = arith.trunci %i32 overflow<nuw> : i32 to i8
  %6 = arith.trunci %i32 overflow<nuw, nsw> : i32 to i8
  %7 = arith.trunci %i32 overflow<none> : i32 to i8
  %8 = arith.trunci %i32 {note} : i32 to i8
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i2, %arg2: vector<4xi16>, %arg3: tensor<?xi64>) {
// CHECK-NEXT:   %0 = arith.trunci %arg0 : i32 to i8
// CHECK-NEXT:   %1 = arith.trunci %arg1 : i2 to i1
// CHECK-NEXT:   %2 = arith.trunci %arg2 : vector<4xi16> to vector<4xi8>
// CHECK-NEXT:   %3 = arith.trunci %arg3 : tensor<?xi64> to tensor<?xi32>
// CHECK-NEXT:   %4 = arith.trunci %arg0 overflow<nsw> : i32 to i8
// CHECK-NEXT:   %5 = arith.trunci %arg0 overflow<nuw> : i32 to i8
// CHECK-NEXT:   %6 = arith.trunci %arg0 overflow<nsw, nuw> : i32 to i8
// CHECK-NEXT:   %7 = arith.trunci %arg0 : i32 to i8
// CHECK-NEXT:   %8 = arith.trunci %arg0 {note} : i32 to i8
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.extf.
func.func @f(%f16: f16, %bf16: bf16, %vec_f32: vector<4xf32>, %dyn_f64: tensor<?xf64>) {
  %0 = arith.extf %f16 : f16 to f32
  %1 = arith.extf %bf16 : bf16 to f64
  %2 = arith.extf %vec_f32 : vector<4xf32> to vector<4xf80>
  %3 = arith.extf %dyn_f64 : tensor<?xf64> to tensor<?xf128>
  %4 = arith.extf %f16 fastmath<nnan,ninf> : f16 to f32
  %5 = arith.extf %f16 fastmath<none> : f16 to f32
  %6 = arith.extf %f16 {note} : f16 to f32
  return
}
// CHECK:      func.func @f(%arg0: f16, %arg1: bf16, %arg2: vector<4xf32>, %arg3: tensor<?xf64>) {
// CHECK-NEXT:   %0 = arith.extf %arg0 : f16 to f32
// CHECK-NEXT:   %1 = arith.extf %arg1 : bf16 to f64
// CHECK-NEXT:   %2 = arith.extf %arg2 : vector<4xf32> to vector<4xf80>
// CHECK-NEXT:   %3 = arith.extf %arg3 : tensor<?xf64> to tensor<?xf128>
// CHECK-NEXT:   %4 = arith.extf %arg0 fastmath<nnan,ninf> : f16 to f32
// CHECK-NEXT:   %5 = arith.extf %arg0 fastmath<none> : f16 to f32
// CHECK-NEXT:   %6 = arith.extf %arg0 {note} : f16 to f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.truncf.
func.func @f(%f32: f32, %f64: f64, %vec_f32: vector<4xf32>, %dyn_f64: tensor<?xf64>) {
  %0 = arith.truncf %f32 : f32 to f16
  %1 = arith.truncf %f64 : f64 to bf16
  %2 = arith.truncf %vec_f32 : vector<4xf32> to vector<4xf8E5M2>
  %3 = arith.truncf %dyn_f64 : tensor<?xf64> to tensor<?xf32>
  %4 = arith.truncf %f32 to_nearest_even : f32 to f16
  %5 = arith.truncf %f32 downward : f32 to f16
  %6 = arith.truncf %f32 upward : f32 to f16
  %7 = arith.truncf %f32 toward_zero : f32 to f16
  %8 = arith.truncf %f32 to_nearest_away : f32 to f16
  %9 = arith.truncf %f32 fastmath<nnan,ninf> : f32 to f16
  %10 = arith.truncf %f32 fastmath<none> : f32 to f16
  %11 = arith.truncf %f32 upward fastmath<fast> : f32 to f16
  %12 = arith.truncf %f32 {note} : f32 to f16
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: f64, %arg2: vector<4xf32>, %arg3: tensor<?xf64>) {
// CHECK-NEXT:   %0 = arith.truncf %arg0 : f32 to f16
// CHECK-NEXT:   %1 = arith.truncf %arg1 : f64 to bf16
// CHECK-NEXT:   %2 = arith.truncf %arg2 : vector<4xf32> to vector<4xf8E5M2>
// CHECK-NEXT:   %3 = arith.truncf %arg3 : tensor<?xf64> to tensor<?xf32>
// CHECK-NEXT:   %4 = arith.truncf %arg0 to_nearest_even : f32 to f16
// CHECK-NEXT:   %5 = arith.truncf %arg0 downward : f32 to f16
// CHECK-NEXT:   %6 = arith.truncf %arg0 upward : f32 to f16
// CHECK-NEXT:   %7 = arith.truncf %arg0 toward_zero : f32 to f16
// CHECK-NEXT:   %8 = arith.truncf %arg0 to_nearest_away : f32 to f16
// CHECK-NEXT:   %9 = arith.truncf %arg0 fastmath<nnan,ninf> : f32 to f16
// CHECK-NEXT:   %10 = arith.truncf %arg0 fastmath<none> : f32 to f16
// CHECK-NEXT:   %11 = arith.truncf %arg0 upward fastmath<fast> : f32 to f16
// CHECK-NEXT:   %12 = arith.truncf %arg0 {note} : f32 to f16
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.sitofp.
func.func @f(%i32: i32, %i1: i1, %vec_i64: vector<4xi64>, %dyn_i8: tensor<?xi8>) {
  %0 = arith.sitofp %i32 : i32 to f32
  %1 = arith.sitofp %i1 : i1 to f64
  %2 = arith.sitofp %vec_i64 : vector<4xi64> to vector<4xf16>
  %3 = arith.sitofp %dyn_i8 : tensor<?xi8> to tensor<?xbf16>
  %4 = arith.sitofp %i32 {note} : i32 to f32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i1, %arg2: vector<4xi64>, %arg3: tensor<?xi8>) {
// CHECK-NEXT:   %0 = arith.sitofp %arg0 : i32 to f32
// CHECK-NEXT:   %1 = arith.sitofp %arg1 : i1 to f64
// CHECK-NEXT:   %2 = arith.sitofp %arg2 : vector<4xi64> to vector<4xf16>
// CHECK-NEXT:   %3 = arith.sitofp %arg3 : tensor<?xi8> to tensor<?xbf16>
// CHECK-NEXT:   %4 = arith.sitofp %arg0 {note} : i32 to f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.uitofp.
func.func @f(%i32: i32, %i1: i1, %vec_i64: vector<4xi64>, %dyn_i8: tensor<?xi8>) {
  %0 = arith.uitofp %i32 : i32 to f32
  %1 = arith.uitofp %i1 : i1 to f64
  %2 = arith.uitofp %vec_i64 : vector<4xi64> to vector<4xf16>
  %3 = arith.uitofp %dyn_i8 : tensor<?xi8> to tensor<?xbf16>
  %4 = arith.uitofp %i32 {note} : i32 to f32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i1, %arg2: vector<4xi64>, %arg3: tensor<?xi8>) {
// CHECK-NEXT:   %0 = arith.uitofp %arg0 : i32 to f32
// CHECK-NEXT:   %1 = arith.uitofp %arg1 : i1 to f64
// CHECK-NEXT:   %2 = arith.uitofp %arg2 : vector<4xi64> to vector<4xf16>
// CHECK-NEXT:   %3 = arith.uitofp %arg3 : tensor<?xi8> to tensor<?xbf16>
// CHECK-NEXT:   %4 = arith.uitofp %arg0 {note} : i32 to f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.fptosi.
func.func @f(%f32: f32, %f64: f64, %vec_f16: vector<4xf16>, %dyn_bf16: tensor<?xbf16>) {
  %0 = arith.fptosi %f32 : f32 to i32
  %1 = arith.fptosi %f64 : f64 to i1
  %2 = arith.fptosi %vec_f16 : vector<4xf16> to vector<4xi64>
  %3 = arith.fptosi %dyn_bf16 : tensor<?xbf16> to tensor<?xi8>
  %4 = arith.fptosi %f32 {note} : f32 to i32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: f64, %arg2: vector<4xf16>, %arg3: tensor<?xbf16>) {
// CHECK-NEXT:   %0 = arith.fptosi %arg0 : f32 to i32
// CHECK-NEXT:   %1 = arith.fptosi %arg1 : f64 to i1
// CHECK-NEXT:   %2 = arith.fptosi %arg2 : vector<4xf16> to vector<4xi64>
// CHECK-NEXT:   %3 = arith.fptosi %arg3 : tensor<?xbf16> to tensor<?xi8>
// CHECK-NEXT:   %4 = arith.fptosi %arg0 {note} : f32 to i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.fptoui.
func.func @f(%f32: f32, %f64: f64, %vec_f16: vector<4xf16>, %dyn_bf16: tensor<?xbf16>) {
  %0 = arith.fptoui %f32 : f32 to i32
  %1 = arith.fptoui %f64 : f64 to i1
  %2 = arith.fptoui %vec_f16 : vector<4xf16> to vector<4xi64>
  %3 = arith.fptoui %dyn_bf16 : tensor<?xbf16> to tensor<?xi8>
  %4 = arith.fptoui %f32 {note} : f32 to i32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: f64, %arg2: vector<4xf16>, %arg3: tensor<?xbf16>) {
// CHECK-NEXT:   %0 = arith.fptoui %arg0 : f32 to i32
// CHECK-NEXT:   %1 = arith.fptoui %arg1 : f64 to i1
// CHECK-NEXT:   %2 = arith.fptoui %arg2 : vector<4xf16> to vector<4xi64>
// CHECK-NEXT:   %3 = arith.fptoui %arg3 : tensor<?xbf16> to tensor<?xi8>
// CHECK-NEXT:   %4 = arith.fptoui %arg0 {note} : f32 to i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.index_cast.
func.func @f(%i32: i32, %index: index, %vec_index: vector<4xindex>, %dyn_i8: tensor<?xi8>, %memref_i32: memref<4xi32>) {
  %0 = arith.index_cast %i32 : i32 to index
  %1 = arith.index_cast %index : index to i1
  %2 = arith.index_cast %vec_index : vector<4xindex> to vector<4xi64>
  %3 = arith.index_cast %dyn_i8 : tensor<?xi8> to tensor<?xindex>
  %4 = arith.index_cast %memref_i32 : memref<4xi32> to memref<4xindex>
  %5 = arith.index_cast %i32 {note} : i32 to index
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: index, %arg2: vector<4xindex>, %arg3: tensor<?xi8>, %arg4: memref<4xi32>) {
// CHECK-NEXT:   %0 = arith.index_cast %arg0 : i32 to index
// CHECK-NEXT:   %1 = arith.index_cast %arg1 : index to i1
// CHECK-NEXT:   %2 = arith.index_cast %arg2 : vector<4xindex> to vector<4xi64>
// CHECK-NEXT:   %3 = arith.index_cast %arg3 : tensor<?xi8> to tensor<?xindex>
// CHECK-NEXT:   %4 = arith.index_cast %arg4 : memref<4xi32> to memref<4xindex>
// CHECK-NEXT:   %5 = arith.index_cast %arg0 {note} : i32 to index
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.index_castui.
func.func @f(%i32: i32, %index: index, %vec_index: vector<4xindex>, %dyn_i8: tensor<?xi8>, %memref_i32: memref<4xi32>) {
  %0 = arith.index_castui %i32 : i32 to index
  %1 = arith.index_castui %index : index to i1
  %2 = arith.index_castui %vec_index : vector<4xindex> to vector<4xi64>
  %3 = arith.index_castui %dyn_i8 : tensor<?xi8> to tensor<?xindex>
  %4 = arith.index_castui %memref_i32 : memref<4xi32> to memref<4xindex>
  %5 = arith.index_castui %i32 {note} : i32 to index
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: index, %arg2: vector<4xindex>, %arg3: tensor<?xi8>, %arg4: memref<4xi32>) {
// CHECK-NEXT:   %0 = arith.index_castui %arg0 : i32 to index
// CHECK-NEXT:   %1 = arith.index_castui %arg1 : index to i1
// CHECK-NEXT:   %2 = arith.index_castui %arg2 : vector<4xindex> to vector<4xi64>
// CHECK-NEXT:   %3 = arith.index_castui %arg3 : tensor<?xi8> to tensor<?xindex>
// CHECK-NEXT:   %4 = arith.index_castui %arg4 : memref<4xi32> to memref<4xindex>
// CHECK-NEXT:   %5 = arith.index_castui %arg0 {note} : i32 to index
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.bitcast.
func.func @f(%i32: i32, %f16: f16, %i8: i8, %vec_f64: vector<4xf64>, %dyn_i16: tensor<?xi16>, %memref_i32: memref<4xi32>) {
  %0 = arith.bitcast %i32 : i32 to f32
  %1 = arith.bitcast %f16 : f16 to bf16
  %2 = arith.bitcast %i8 : i8 to i8
  %3 = arith.bitcast %vec_f64 : vector<4xf64> to vector<4xi64>
  %4 = arith.bitcast %dyn_i16 : tensor<?xi16> to tensor<?xf16>
  %5 = arith.bitcast %memref_i32 : memref<4xi32> to memref<4xf32>
  %6 = arith.bitcast %i32 {note} : i32 to f32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: f16, %arg2: i8, %arg3: vector<4xf64>, %arg4: tensor<?xi16>, %arg5: memref<4xi32>) {
// CHECK-NEXT:   %0 = arith.bitcast %arg0 : i32 to f32
// CHECK-NEXT:   %1 = arith.bitcast %arg1 : f16 to bf16
// CHECK-NEXT:   %2 = arith.bitcast %arg2 : i8 to i8
// CHECK-NEXT:   %3 = arith.bitcast %arg3 : vector<4xf64> to vector<4xi64>
// CHECK-NEXT:   %4 = arith.bitcast %arg4 : tensor<?xi16> to tensor<?xf16>
// CHECK-NEXT:   %5 = arith.bitcast %arg5 : memref<4xi32> to memref<4xf32>
// CHECK-NEXT:   %6 = arith.bitcast %arg0 {note} : i32 to f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.scaling_extf.
func.func @f(%f4E2M1FN: f4E2M1FN, %f8E8M0FNU: f8E8M0FNU, %vec_f4E2M1FN: vector<4xf4E2M1FN>, %vec_f8E8M0FNU: vector<4xf8E8M0FNU>, %tensor_f4E2M1FN: tensor<4xf4E2M1FN>, %tensor_f8E8M0FNU: tensor<4xf8E8M0FNU>) {
  %0 = arith.scaling_extf %f4E2M1FN, %f8E8M0FNU : f4E2M1FN, f8E8M0FNU to f32
  %1 = arith.scaling_extf %vec_f4E2M1FN, %vec_f8E8M0FNU : vector<4xf4E2M1FN>, vector<4xf8E8M0FNU> to vector<4xf32>
  %2 = arith.scaling_extf %tensor_f4E2M1FN, %tensor_f8E8M0FNU : tensor<4xf4E2M1FN>, tensor<4xf8E8M0FNU> to tensor<4xf32>
  %3 = arith.scaling_extf %f4E2M1FN, %f8E8M0FNU {note} : f4E2M1FN, f8E8M0FNU to f32
  %4 = arith.scaling_extf %f4E2M1FN, %f8E8M0FNU fastmath<nnan,ninf> : f4E2M1FN, f8E8M0FNU to f32
  %5 = arith.scaling_extf %f4E2M1FN, %f8E8M0FNU fastmath<none> : f4E2M1FN, f8E8M0FNU to f32
  return
}
// CHECK:      func.func @f(%arg0: f4E2M1FN, %arg1: f8E8M0FNU, %arg2: vector<4xf4E2M1FN>, %arg3: vector<4xf8E8M0FNU>, %arg4: tensor<4xf4E2M1FN>, %arg5: tensor<4xf8E8M0FNU>) {
// CHECK-NEXT:   %0 = arith.scaling_extf %arg0, %arg1 : f4E2M1FN, f8E8M0FNU to f32
// CHECK-NEXT:   %1 = arith.scaling_extf %arg2, %arg3 : vector<4xf4E2M1FN>, vector<4xf8E8M0FNU> to vector<4xf32>
// CHECK-NEXT:   %2 = arith.scaling_extf %arg4, %arg5 : tensor<4xf4E2M1FN>, tensor<4xf8E8M0FNU> to tensor<4xf32>
// CHECK-NEXT:   %3 = arith.scaling_extf %arg0, %arg1 {note} : f4E2M1FN, f8E8M0FNU to f32
// CHECK-NEXT:   %4 = arith.scaling_extf %arg0, %arg1 fastmath<nnan,ninf> : f4E2M1FN, f8E8M0FNU to f32
// CHECK-NEXT:   %5 = arith.scaling_extf %arg0, %arg1 fastmath<none> : f4E2M1FN, f8E8M0FNU to f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.scaling_truncf.
func.func @f(%f32: f32, %f8E8M0FNU: f8E8M0FNU, %vec_f32: vector<4xf32>, %vec_f8E8M0FNU: vector<4xf8E8M0FNU>, %tensor_f32: tensor<4xf32>, %tensor_f8E8M0FNU: tensor<4xf8E8M0FNU>) {
  %0 = arith.scaling_truncf %f32, %f8E8M0FNU : f32, f8E8M0FNU to f4E2M1FN
  %1 = arith.scaling_truncf %vec_f32, %vec_f8E8M0FNU : vector<4xf32>, vector<4xf8E8M0FNU> to vector<4xf4E2M1FN>
  %2 = arith.scaling_truncf %tensor_f32, %tensor_f8E8M0FNU : tensor<4xf32>, tensor<4xf8E8M0FNU> to tensor<4xf4E2M1FN>
  %3 = arith.scaling_truncf %f32, %f8E8M0FNU {note} : f32, f8E8M0FNU to f4E2M1FN
  %4 = arith.scaling_truncf %f32, %f8E8M0FNU to_nearest_even : f32, f8E8M0FNU to f4E2M1FN
  %5 = arith.scaling_truncf %f32, %f8E8M0FNU downward : f32, f8E8M0FNU to f4E2M1FN
  %6 = arith.scaling_truncf %f32, %f8E8M0FNU upward : f32, f8E8M0FNU to f4E2M1FN
  %7 = arith.scaling_truncf %f32, %f8E8M0FNU toward_zero : f32, f8E8M0FNU to f4E2M1FN
  %8 = arith.scaling_truncf %f32, %f8E8M0FNU to_nearest_away : f32, f8E8M0FNU to f4E2M1FN
  %9 = arith.scaling_truncf %f32, %f8E8M0FNU fastmath<nnan,ninf> : f32, f8E8M0FNU to f4E2M1FN
  %10 = arith.scaling_truncf %f32, %f8E8M0FNU fastmath<none> : f32, f8E8M0FNU to f4E2M1FN
  %11 = arith.scaling_truncf %f32, %f8E8M0FNU downward fastmath<afn> : f32, f8E8M0FNU to f4E2M1FN
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: f8E8M0FNU, %arg2: vector<4xf32>, %arg3: vector<4xf8E8M0FNU>, %arg4: tensor<4xf32>, %arg5: tensor<4xf8E8M0FNU>) {
// CHECK-NEXT:   %0 = arith.scaling_truncf %arg0, %arg1 : f32, f8E8M0FNU to f4E2M1FN
// CHECK-NEXT:   %1 = arith.scaling_truncf %arg2, %arg3 : vector<4xf32>, vector<4xf8E8M0FNU> to vector<4xf4E2M1FN>
// CHECK-NEXT:   %2 = arith.scaling_truncf %arg4, %arg5 : tensor<4xf32>, tensor<4xf8E8M0FNU> to tensor<4xf4E2M1FN>
// CHECK-NEXT:   %3 = arith.scaling_truncf %arg0, %arg1 {note} : f32, f8E8M0FNU to f4E2M1FN
// CHECK-NEXT:   %4 = arith.scaling_truncf %arg0, %arg1 to_nearest_even : f32, f8E8M0FNU to f4E2M1FN
// CHECK-NEXT:   %5 = arith.scaling_truncf %arg0, %arg1 downward : f32, f8E8M0FNU to f4E2M1FN
// CHECK-NEXT:   %6 = arith.scaling_truncf %arg0, %arg1 upward : f32, f8E8M0FNU to f4E2M1FN
// CHECK-NEXT:   %7 = arith.scaling_truncf %arg0, %arg1 toward_zero : f32, f8E8M0FNU to f4E2M1FN
// CHECK-NEXT:   %8 = arith.scaling_truncf %arg0, %arg1 to_nearest_away : f32, f8E8M0FNU to f4E2M1FN
// CHECK-NEXT:   %9 = arith.scaling_truncf %arg0, %arg1 fastmath<nnan,ninf> : f32, f8E8M0FNU to f4E2M1FN
// CHECK-NEXT:   %10 = arith.scaling_truncf %arg0, %arg1 fastmath<none> : f32, f8E8M0FNU to f4E2M1FN
// CHECK-NEXT:   %11 = arith.scaling_truncf %arg0, %arg1 downward fastmath<afn> : f32, f8E8M0FNU to f4E2M1FN
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Each predicate of arith.cmpi.
func.func @f(%i32: i32, %i32_b: i32) {
  %0 = arith.cmpi eq, %i32, %i32_b : i32
  %1 = arith.cmpi ne, %i32, %i32_b : i32
  %2 = arith.cmpi slt, %i32, %i32_b : i32
  %3 = arith.cmpi sle, %i32, %i32_b : i32
  %4 = arith.cmpi sgt, %i32, %i32_b : i32
  %5 = arith.cmpi sge, %i32, %i32_b : i32
  %6 = arith.cmpi ult, %i32, %i32_b : i32
  %7 = arith.cmpi ule, %i32, %i32_b : i32
  %8 = arith.cmpi ugt, %i32, %i32_b : i32
  %9 = arith.cmpi uge, %i32, %i32_b : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32) {
// CHECK-NEXT:   %0 = arith.cmpi eq, %arg0, %arg1 : i32
// CHECK-NEXT:   %1 = arith.cmpi ne, %arg0, %arg1 : i32
// CHECK-NEXT:   %2 = arith.cmpi slt, %arg0, %arg1 : i32
// CHECK-NEXT:   %3 = arith.cmpi sle, %arg0, %arg1 : i32
// CHECK-NEXT:   %4 = arith.cmpi sgt, %arg0, %arg1 : i32
// CHECK-NEXT:   %5 = arith.cmpi sge, %arg0, %arg1 : i32
// CHECK-NEXT:   %6 = arith.cmpi ult, %arg0, %arg1 : i32
// CHECK-NEXT:   %7 = arith.cmpi ule, %arg0, %arg1 : i32
// CHECK-NEXT:   %8 = arith.cmpi ugt, %arg0, %arg1 : i32
// CHECK-NEXT:   %9 = arith.cmpi uge, %arg0, %arg1 : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.cmpi infers booleans in the shape of its operands.
func.func @f(%i32: i32, %i32_b: i32, %index: index, %index_b: index, %vec_i8: vector<4xi8>, %vec_i8_b: vector<4xi8>, %dyn_i64: tensor<?xi64>, %dyn_i64_b: tensor<?xi64>, %scalable_i32: vector<[4]xi32>, %scalable_i32_b: vector<[4]xi32>, %unranked_i32: tensor<*xi32>, %unranked_i32_b: tensor<*xi32>) {
  %0 = arith.cmpi ult, %i32, %i32_b : i32
  "ext.use"(%0) : (i1) -> ()
  %1 = arith.cmpi ult, %index, %index_b : index
  "ext.use"(%1) : (i1) -> ()
  %2 = arith.cmpi ult, %vec_i8, %vec_i8_b : vector<4xi8>
  "ext.use"(%2) : (vector<4xi1>) -> ()
  %3 = arith.cmpi ult, %dyn_i64, %dyn_i64_b : tensor<?xi64>
  "ext.use"(%3) : (tensor<?xi1>) -> ()
  %4 = arith.cmpi ult, %scalable_i32, %scalable_i32_b : vector<[4]xi32>
  "ext.use"(%4) : (vector<[4]xi1>) -> ()
  %5 = arith.cmpi ult, %unranked_i32, %unranked_i32_b : tensor<*xi32>
  "ext.use"(%5) : (tensor<*xi1>) -> ()
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32, %arg2: index, %arg3: index, %arg4: vector<4xi8>, %arg5: vector<4xi8>, %arg6: tensor<?xi64>, %arg7: tensor<?xi64>, %arg8: vector<[4]xi32>, %arg9: vector<[4]xi32>, %arg10: tensor<*xi32>, %arg11: tensor<*xi32>) {
// CHECK-NEXT:   %0 = arith.cmpi ult, %arg0, %arg1 : i32
// CHECK-NEXT:   "ext.use"(%0) : (i1) -> ()
// CHECK-NEXT:   %1 = arith.cmpi ult, %arg2, %arg3 : index
// CHECK-NEXT:   "ext.use"(%1) : (i1) -> ()
// CHECK-NEXT:   %2 = arith.cmpi ult, %arg4, %arg5 : vector<4xi8>
// CHECK-NEXT:   "ext.use"(%2) : (vector<4xi1>) -> ()
// CHECK-NEXT:   %3 = arith.cmpi ult, %arg6, %arg7 : tensor<?xi64>
// CHECK-NEXT:   "ext.use"(%3) : (tensor<?xi1>) -> ()
// CHECK-NEXT:   %4 = arith.cmpi ult, %arg8, %arg9 : vector<[4]xi32>
// CHECK-NEXT:   "ext.use"(%4) : (vector<[4]xi1>) -> ()
// CHECK-NEXT:   %5 = arith.cmpi ult, %arg10, %arg11 : tensor<*xi32>
// CHECK-NEXT:   "ext.use"(%5) : (tensor<*xi1>) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Optional syntax of arith.cmpi; a quoted predicate prints bare.
func.func @f(%i32: i32, %i32_b: i32) {
  %0 = arith.cmpi "ugt", %i32, %i32_b {note} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: i32) {
// CHECK-NEXT:   %0 = arith.cmpi ugt, %arg0, %arg1 {note} : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Each predicate of arith.cmpf.
func.func @f(%f32: f32, %f32_b: f32) {
  %0 = arith.cmpf false, %f32, %f32_b : f32
  %1 = arith.cmpf oeq, %f32, %f32_b : f32
  %2 = arith.cmpf ogt, %f32, %f32_b : f32
  %3 = arith.cmpf oge, %f32, %f32_b : f32
  %4 = arith.cmpf olt, %f32, %f32_b : f32
  %5 = arith.cmpf ole, %f32, %f32_b : f32
  %6 = arith.cmpf one, %f32, %f32_b : f32
  %7 = arith.cmpf ord, %f32, %f32_b : f32
  %8 = arith.cmpf ueq, %f32, %f32_b : f32
  %9 = arith.cmpf ugt, %f32, %f32_b : f32
  %10 = arith.cmpf uge, %f32, %f32_b : f32
  %11 = arith.cmpf ult, %f32, %f32_b : f32
  %12 = arith.cmpf ule, %f32, %f32_b : f32
  %13 = arith.cmpf une, %f32, %f32_b : f32
  %14 = arith.cmpf uno, %f32, %f32_b : f32
  %15 = arith.cmpf true, %f32, %f32_b : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: f32) {
// CHECK-NEXT:   %0 = arith.cmpf false, %arg0, %arg1 : f32
// CHECK-NEXT:   %1 = arith.cmpf oeq, %arg0, %arg1 : f32
// CHECK-NEXT:   %2 = arith.cmpf ogt, %arg0, %arg1 : f32
// CHECK-NEXT:   %3 = arith.cmpf oge, %arg0, %arg1 : f32
// CHECK-NEXT:   %4 = arith.cmpf olt, %arg0, %arg1 : f32
// CHECK-NEXT:   %5 = arith.cmpf ole, %arg0, %arg1 : f32
// CHECK-NEXT:   %6 = arith.cmpf one, %arg0, %arg1 : f32
// CHECK-NEXT:   %7 = arith.cmpf ord, %arg0, %arg1 : f32
// CHECK-NEXT:   %8 = arith.cmpf ueq, %arg0, %arg1 : f32
// CHECK-NEXT:   %9 = arith.cmpf ugt, %arg0, %arg1 : f32
// CHECK-NEXT:   %10 = arith.cmpf uge, %arg0, %arg1 : f32
// CHECK-NEXT:   %11 = arith.cmpf ult, %arg0, %arg1 : f32
// CHECK-NEXT:   %12 = arith.cmpf ule, %arg0, %arg1 : f32
// CHECK-NEXT:   %13 = arith.cmpf une, %arg0, %arg1 : f32
// CHECK-NEXT:   %14 = arith.cmpf uno, %arg0, %arg1 : f32
// CHECK-NEXT:   %15 = arith.cmpf true, %arg0, %arg1 : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.cmpf infers booleans in the shape of its operands.
func.func @f(%f32: f32, %f32_b: f32, %vec_f16: vector<4xf16>, %vec_f16_b: vector<4xf16>, %dyn_f64: tensor<?xf64>, %dyn_f64_b: tensor<?xf64>, %scalable_f32: vector<[4]xf32>, %scalable_f32_b: vector<[4]xf32>, %unranked_f32: tensor<*xf32>, %unranked_f32_b: tensor<*xf32>) {
  %0 = arith.cmpf ult, %f32, %f32_b : f32
  "ext.use"(%0) : (i1) -> ()
  %1 = arith.cmpf ult, %vec_f16, %vec_f16_b : vector<4xf16>
  "ext.use"(%1) : (vector<4xi1>) -> ()
  %2 = arith.cmpf ult, %dyn_f64, %dyn_f64_b : tensor<?xf64>
  "ext.use"(%2) : (tensor<?xi1>) -> ()
  %3 = arith.cmpf ult, %scalable_f32, %scalable_f32_b : vector<[4]xf32>
  "ext.use"(%3) : (vector<[4]xi1>) -> ()
  %4 = arith.cmpf ult, %unranked_f32, %unranked_f32_b : tensor<*xf32>
  "ext.use"(%4) : (tensor<*xi1>) -> ()
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: f32, %arg2: vector<4xf16>, %arg3: vector<4xf16>, %arg4: tensor<?xf64>, %arg5: tensor<?xf64>, %arg6: vector<[4]xf32>, %arg7: vector<[4]xf32>, %arg8: tensor<*xf32>, %arg9: tensor<*xf32>) {
// CHECK-NEXT:   %0 = arith.cmpf ult, %arg0, %arg1 : f32
// CHECK-NEXT:   "ext.use"(%0) : (i1) -> ()
// CHECK-NEXT:   %1 = arith.cmpf ult, %arg2, %arg3 : vector<4xf16>
// CHECK-NEXT:   "ext.use"(%1) : (vector<4xi1>) -> ()
// CHECK-NEXT:   %2 = arith.cmpf ult, %arg4, %arg5 : tensor<?xf64>
// CHECK-NEXT:   "ext.use"(%2) : (tensor<?xi1>) -> ()
// CHECK-NEXT:   %3 = arith.cmpf ult, %arg6, %arg7 : vector<[4]xf32>
// CHECK-NEXT:   "ext.use"(%3) : (vector<[4]xi1>) -> ()
// CHECK-NEXT:   %4 = arith.cmpf ult, %arg8, %arg9 : tensor<*xf32>
// CHECK-NEXT:   "ext.use"(%4) : (tensor<*xi1>) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Optional syntax of arith.cmpf; a quoted predicate prints bare.
func.func @f(%f32: f32, %f32_b: f32) {
  %0 = arith.cmpf "ugt", %f32, %f32_b fastmath<nnan,ninf> : f32
  %1 = arith.cmpf "ugt", %f32, %f32_b fastmath<none> : f32
  %2 = arith.cmpf "ugt", %f32, %f32_b {note} : f32
  return
}
// CHECK:      func.func @f(%arg0: f32, %arg1: f32) {
// CHECK-NEXT:   %0 = arith.cmpf ugt, %arg0, %arg1 fastmath<nnan,ninf> : f32
// CHECK-NEXT:   %1 = arith.cmpf ugt, %arg0, %arg1 : f32
// CHECK-NEXT:   %2 = arith.cmpf ugt, %arg0, %arg1 {note} : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// arith.select names the condition's type only when it is shaped.
func.func @f(%cond: i1, %i32: i32, %i32_b: i32, %vec_f32: vector<4xf32>, %vec_f32_b: vector<4xf32>, %vec_i1: vector<4xi1>, %dyn_i1: tensor<?xi1>, %dyn_i8: tensor<?xi8>, %dyn_i8_b: tensor<?xi8>, %memref_f32: memref<4xf32>, %memref_f32_b: memref<4xf32>, %complex_f32: complex<f32>, %complex_f32_b: complex<f32>) {
  %0 = arith.select %cond, %i32, %i32_b : i32
  %1 = arith.select %cond, %vec_f32, %vec_f32_b : vector<4xf32>
  %2 = arith.select %vec_i1, %vec_f32, %vec_f32_b : vector<4xi1>, vector<4xf32>
  %3 = arith.select %dyn_i1, %dyn_i8, %dyn_i8_b {note} : tensor<?xi1>, tensor<?xi8>
  %4 = arith.select %cond, %memref_f32, %memref_f32_b : memref<4xf32>
  %5 = arith.select %cond, %complex_f32, %complex_f32_b : i1, complex<f32>
  return
}
// CHECK:      func.func @f(%arg0: i1, %arg1: i32, %arg2: i32, %arg3: vector<4xf32>, %arg4: vector<4xf32>, %arg5: vector<4xi1>, %arg6: tensor<?xi1>, %arg7: tensor<?xi8>, %arg8: tensor<?xi8>, %arg9: memref<4xf32>, %arg10: memref<4xf32>, %arg11: complex<f32>, %arg12: complex<f32>) {
// CHECK-NEXT:   %0 = arith.select %arg0, %arg1, %arg2 : i32
// CHECK-NEXT:   %1 = arith.select %arg0, %arg3, %arg4 : vector<4xf32>
// CHECK-NEXT:   %2 = arith.select %arg5, %arg3, %arg4 : vector<4xi1>, vector<4xf32>
// CHECK-NEXT:   %3 = arith.select %arg6, %arg7, %arg8 {note} : tensor<?xi1>, tensor<?xi8>
// CHECK-NEXT:   %4 = arith.select %arg0, %arg9, %arg10 : memref<4xf32>
// CHECK-NEXT:   %5 = arith.select %arg0, %arg11, %arg12 : complex<f32>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Integer constants are named for their value and type.
func.func @f() {
  %0 = arith.constant 0 : i32
  %1 = arith.constant -7 : i64
  %2 = arith.constant 255 : i8
  %3 = arith.constant 12 : index
  %4 = arith.constant -1 : index
  %5 = arith.constant 9
  %6 = arith.constant 0x10 : i7
  return
}
// CHECK:      func.func @f() {
// CHECK-NEXT:   %c0_i32 = arith.constant 0 : i32
// CHECK-NEXT:   %c-7_i64 = arith.constant -7 : i64
// CHECK-NEXT:   %c-1_i8 = arith.constant -1 : i8
// CHECK-NEXT:   %c12 = arith.constant 12 : index
// CHECK-NEXT:   %c-1 = arith.constant -1 : index
// CHECK-NEXT:   %c9_i64 = arith.constant 9 : i64
// CHECK-NEXT:   %c16_i7 = arith.constant 16 : i7
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Wide constants in names.
func.func @f() {
  %0 = arith.constant 5 : i128
  %1 = arith.constant -5 : i128
  %2 = arith.constant -9223372036854775808 : i64
  return
}
// CHECK:      func.func @f() {
// CHECK-NEXT:   %c5_i128 = arith.constant 5 : i128
// CHECK-NEXT:   %c-5_i128 = arith.constant -5 : i128
// CHECK-NEXT:   %c-9223372036854775808_i64 = arith.constant -9223372036854775808 : i64
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// A constant beyond 64 bits.
func.func @f() {
  %0 = arith.constant 18446744073709551619 : i128
  return
}
// CHECK:      func.func @f() {
// CHECK-NEXT:   %c18446744073709551619_i128 = arith.constant 18446744073709551619 : i128
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// A constant of no bits.
func.func @f() {
  %0 = arith.constant 0 : i0
  return
}
// CHECK:      func.func @f() {
// CHECK-NEXT:   %c0_i0 = arith.constant 0 : i0
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Boolean constants.
func.func @f() {
  %0 = arith.constant true
  %1 = arith.constant false
  %2 = arith.constant 1 : i1
  %3 = arith.constant 0 : i1
  %4 = arith.constant -1 : i1
  return
}
// CHECK:      func.func @f() {
// CHECK-NEXT:   %true = arith.constant true
// CHECK-NEXT:   %false = arith.constant false
// CHECK-NEXT:   %true_0 = arith.constant true
// CHECK-NEXT:   %false_1 = arith.constant false
// CHECK-NEXT:   %true_2 = arith.constant true
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Other constants are named `cst`.
func.func @f() {
  %0 = arith.constant 1.5 : f32
  %1 = arith.constant 2.0
  %2 = arith.constant 0x7C00 : f16
  %3 = arith.constant dense<[1, 2]> : vector<2xi32>
  %4 = arith.constant dense<0.5> : tensor<2x2xf64>
  %5 = arith.constant dense<true> : vector<[4]xi1>
  %6 = arith.constant sparse<[[1]], [3]> : tensor<4xi8>
  %7 = arith.constant dense<1> : tensor<2xui8>
  %8 = arith.constant dense<1> : memref<2xi8>
  return
}
// CHECK:      func.func @f() {
// CHECK-NEXT:   %cst = arith.constant 1.500000e+00 : f32
// CHECK-NEXT:   %cst_0 = arith.constant 2.000000e+00 : f64
// CHECK-NEXT:   %cst_1 = arith.constant 0x7C00 : f16
// CHECK-NEXT:   %cst_2 = arith.constant dense<[1, 2]> : vector<2xi32>
// CHECK-NEXT:   %cst_3 = arith.constant dense<5.000000e-01> : tensor<2x2xf64>
// CHECK-NEXT:   %cst_4 = arith.constant dense<true> : vector<[4]xi1>
// CHECK-NEXT:   %cst_5 = arith.constant sparse<1, 3> : tensor<4xi8>
// CHECK-NEXT:   %cst_6 = arith.constant dense<1> : tensor<2xui8>
// CHECK-NEXT:   %cst_7 = arith.constant dense<1> : memref<2xi8>
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// A constant's attributes come before its value.
func.func @f() {
  %0 = arith.constant {note = "x"} 3 : i16
  return
}
// CHECK:      func.func @f() {
// CHECK-NEXT:   %c3_i16 = arith.constant {note = "x"} 3 : i16
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Clashing names share one counter.
func.func @f() {
  %0 = arith.constant 1 : i32
  %1 = arith.constant 1 : i32
  %2 = arith.constant 1.0 : f32
  %3 = arith.constant 1.0 : f32
  %4 = arith.addi %0, %1 : i32
  %5 = arith.constant 1 : i32
  return
}
// CHECK:      func.func @f() {
// CHECK-NEXT:   %c1_i32 = arith.constant 1 : i32
// CHECK-NEXT:   %c1_i32_0 = arith.constant 1 : i32
// CHECK-NEXT:   %cst = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %cst_1 = arith.constant 1.000000e+00 : f32
// CHECK-NEXT:   %0 = arith.addi %c1_i32, %c1_i32_0 : i32
// CHECK-NEXT:   %c1_i32_2 = arith.constant 1 : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Unusual shapes and widths.
func.func @f(%a: vector<f32>, %b: tensor<*xi3>, %c: vector<2x[4]xi1>, %d: tensor<2xf32, "tag">) {
  %0 = arith.negf %a : vector<f32>
  %1 = arith.addi %b, %b : tensor<*xi3>
  %2 = arith.xori %c, %c : vector<2x[4]xi1>
  %3 = arith.cmpf oeq, %d, %d : tensor<2xf32, "tag">
  "ext.use"(%3) : (tensor<2xi1, "tag">) -> ()
  return
}
// CHECK:      func.func @f(%arg0: vector<f32>, %arg1: tensor<*xi3>, %arg2: vector<2x[4]xi1>, %arg3: tensor<2xf32, "tag">) {
// CHECK-NEXT:   %0 = arith.negf %arg0 : vector<f32>
// CHECK-NEXT:   %1 = arith.addi %arg1, %arg1 : tensor<*xi3>
// CHECK-NEXT:   %2 = arith.xori %arg2, %arg2 : vector<2x[4]xi1>
// CHECK-NEXT:   %3 = arith.cmpf oeq, %arg3, %arg3 : tensor<2xf32, "tag">
// CHECK-NEXT:   "ext.use"(%3) : (tensor<2xi1, "tag">) -> ()
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Flags may be given in the dictionary.
func.func @f(%i32: i32, %f32: f32) {
  %0 = arith.addi %i32, %i32 {overflowFlags = #arith.overflow<nsw>} : i32
  %1 = arith.mulf %f32, %f32 {fastmath = #arith.fastmath<fast>} : f32
  %2 = arith.divsi %i32, %i32 {isExact} : i32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: f32) {
// CHECK-NEXT:   %0 = arith.addi %arg0, %arg0 overflow<nsw> : i32
// CHECK-NEXT:   %1 = arith.mulf %arg1, %arg1 fastmath<fast> : f32
// CHECK-NEXT:   %2 = arith.divsi %arg0, %arg0 exact : i32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// Flags may be left out of the generic form.
func.func @f(%i32: i32, %f32: f32) {
  %0 = "arith.addi"(%i32, %i32) : (i32, i32) -> i32
  %1 = "arith.negf"(%f32) : (f32) -> f32
  return
}
// CHECK:      func.func @f(%arg0: i32, %arg1: f32) {
// CHECK-NEXT:   %0 = arith.addi %arg0, %arg0 : i32
// CHECK-NEXT:   %1 = arith.negf %arg1 : f32
// CHECK-NEXT:   return
// CHECK-NEXT: }

// -----

// The dialect's attributes on their own.
"ext.op"() {value = #arith.fastmath<none>} : () -> ()
"ext.op"() {value = #arith.fastmath<nsz, nnan>} : () -> ()
"ext.op"() {value = #arith.overflow<nuw,nsw>} : () -> ()
"ext.op"() {value = #arith.overflow<none>} : () -> ()
"ext.op"() {value = #arith<fastmath<fast>>} : () -> ()
// CHECK:      "ext.op"() {value = #arith.fastmath<none>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = #arith.fastmath<nnan,nsz>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = #arith.overflow<nsw, nuw>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = #arith.overflow<none>} : () -> ()
// CHECK-NEXT: "ext.op"() {value = #arith.fastmath<fast>} : () -> ()
