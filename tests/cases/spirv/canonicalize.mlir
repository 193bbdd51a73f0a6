// RUN: isogloss-opt %s --split-input-file --canonicalize | FileCheck %s

// CHECK-LABEL: @neutral
// CHECK-NEXT: return %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0, %arg0 :
func.func @neutral(%x: i32) -> (i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32) {
  %zero = spirv.Constant 0 : i32
  %one = spirv.Constant 1 : i32
  %all = spirv.Constant -1 : i32
  %0 = spirv.IAdd %zero, %x : i32
  %1 = spirv.IMul %x, %one : i32
  %2 = spirv.SDiv %x, %one : i32
  %3 = spirv.UDiv %x, %one : i32
  %4 = spirv.BitwiseAnd %x, %all : i32
  %5 = spirv.BitwiseOr %x, %x : i32
  %6 = spirv.BitwiseXor %x, %zero : i32
  %7 = spirv.ShiftLeftLogical %x, %zero : i32, i32
  %8 = spirv.ShiftRightLogical %x, %zero : i32, i32
  %9 = spirv.ShiftRightArithmetic %x, %zero : i32, i32
  %flipped = spirv.Not %x : i32
  %10 = spirv.Not %flipped : i32
  %negated = spirv.SNegate %x : i32
  %11 = spirv.SNegate %negated : i32
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11 : i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, i32
}

// -----

// CHECK-LABEL: @computed
// CHECK: return %cst-4_i8, %cst-10_i8, %cst-21_i8, %cst-2_i8, %cst83_i8, %cst-1_i8, %cst2_i8, %cst0_i8, %cst-56_i8, %cst31_i8, %true, %false :
func.func @computed() -> (i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i1, i1) {
  %a = spirv.Constant -7 : i8
  %b = spirv.Constant 3 : i8
  %0 = spirv.IAdd %a, %b : i8
  %1 = spirv.ISub %a, %b : i8
  %2 = spirv.IMul %a, %b : i8
  %3 = spirv.SDiv %a, %b : i8
  %4 = spirv.UDiv %a, %b : i8
  %5 = spirv.SRem %a, %b : i8
  %6 = spirv.SMod %a, %b : i8
  %7 = spirv.UMod %a, %b : i8
  %8 = spirv.ShiftLeftLogical %a, %b : i8, i8
  %9 = spirv.ShiftRightLogical %a, %b : i8, i8
  %10 = spirv.SLessThan %a, %b : i8
  %11 = spirv.ULessThanEqual %a, %b : i8
  return %0, %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11 : i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i1, i1
}

// -----

// CHECK-LABEL: @undefined_stays
// CHECK: spirv.UDiv
// CHECK: spirv.SDiv
// CHECK: spirv.ShiftLeftLogical
func.func @undefined_stays() -> (i8, i8, i8, i8) {
  %least = spirv.Constant -128 : i8
  %zero = spirv.Constant 0 : i8
  %all = spirv.Constant -1 : i8
  %0 = spirv.UDiv %least, %zero : i8
  %1 = spirv.SDiv %least, %all : i8
  %2 = spirv.ShiftLeftLogical %all, %least : i8, i8
  %3 = spirv.Not %zero : i8
  return %0, %1, %2, %3 : i8, i8, i8, i8
}

// -----

// CHECK-LABEL: @logic
// CHECK: %[[CHOSEN:.*]] = spirv.Constant dense<[1, 4]>
// CHECK: %[[DIFFER:.*]] = spirv.INotEqual %arg1, %arg2
// CHECK: return %arg0, %true, %[[DIFFER]], %arg1, %[[CHOSEN]], %false :
func.func @logic(%p: i1, %x: i32, %y: i32) -> (i1, i1, i1, i32, vector<2xi32>, i1) {
  %true = spirv.Constant true
  %0 = spirv.LogicalAnd %p, %true : i1
  %1 = spirv.LogicalOr %p, %true : i1
  %same = spirv.IEqual %x, %y : i32
  %2 = spirv.LogicalNot %same : i1
  %3 = spirv.Select %true, %x, %y : i1, i32
  %mask = spirv.Constant dense<[true, false]> : vector<2xi1>
  %a = spirv.Constant dense<[1, 2]> : vector<2xi32>
  %b = spirv.Constant dense<[3, 4]> : vector<2xi32>
  %4 = spirv.Select %mask, %a, %b : vector<2xi1>, vector<2xi32>
  %5 = spirv.SGreaterThan %x, %x : i32
  return %0, %1, %2, %3, %4, %5 : i1, i1, i1, i32, vector<2xi32>, i1
}

// -----

// CHECK-LABEL: @members
// CHECK: return %arg1, %arg2, %cst6_i32 :
func.func @members(%v: vector<2xi32>, %x: i32, %y: i32) -> (i32, i32, i32) {
  %first = spirv.CompositeInsert %x, %v[0 : i32] : i32 into vector<2xi32>
  %both = spirv.CompositeInsert %y, %first[1 : i32] : i32 into vector<2xi32>
  %0 = spirv.CompositeExtract %both[0 : i32] : vector<2xi32>
  %made = spirv.CompositeConstruct %x, %y : (i32, i32) -> vector<2xi32>
  %1 = spirv.CompositeExtract %made[1 : i32] : vector<2xi32>
  %table = spirv.Constant [dense<[3, 4]> : vector<2xi32>, dense<[5, 6]> : vector<2xi32>] : !spirv.array<2 x vector<2xi32>>
  %2 = spirv.CompositeExtract %table[1 : i32, 1 : i32] : !spirv.array<2 x vector<2xi32>>
  return %0, %1, %2 : i32, i32, i32
}

// -----

// CHECK-LABEL: @chains
// CHECK: spirv.AccessChain %arg0[%arg1, %arg1]
// CHECK-NEXT: spirv.Bitcast %arg1 : i32 to vector<2xi16>
// CHECK-NEXT: spirv.UMod %arg1, %cst4_i32
// CHECK-NEXT: %[[WIDE:.*]] = spirv.UConvert
// CHECK-NEXT: return {{.*}}, %arg1, {{.*}}, %[[WIDE]] :
func.func @chains(%p: !spirv.ptr<!spirv.array<2 x vector<2xf32>>, Function>, %i: i32, %byte: i8)
    -> (!spirv.ptr<f32, Function>, vector<2xi16>, i32, i32, i32) {
  %row = spirv.AccessChain %p[%i] : !spirv.ptr<!spirv.array<2 x vector<2xf32>>, Function>, i32 -> !spirv.ptr<vector<2xf32>, Function>
  %0 = spirv.AccessChain %row[%i] : !spirv.ptr<vector<2xf32>, Function>, i32 -> !spirv.ptr<f32, Function>
  %float = spirv.Bitcast %i : i32 to f32
  %1 = spirv.Bitcast %float : f32 to vector<2xi16>
  %2 = spirv.Bitcast %float : f32 to i32
  %twelve = spirv.Constant 12 : i32
  %four = spirv.Constant 4 : i32
  %rest = spirv.UMod %i, %twelve : i32
  %3 = spirv.UMod %rest, %four : i32
  %wide = spirv.UConvert %byte : i8 to i32
  %mask = spirv.Constant 255 : i32
  %4 = spirv.BitwiseAnd %wide, %mask : i32
  return %0, %1, %2, %3, %4 : !spirv.ptr<f32, Function>, vector<2xi16>, i32, i32, i32
}

// -----

// CHECK-LABEL: @halves
// CHECK: spirv.CompositeInsert %cst-2_i8
// CHECK: spirv.CompositeInsert %cst1_i8
// CHECK: spirv.CompositeConstruct %arg0, %cst0_i8
func.func @halves(%x: i8) -> (!spirv.struct<(i8, i8)>, !spirv.struct<(i8, i8)>) {
  %all = spirv.Constant -1 : i8
  %one = spirv.Constant 1 : i8
  %0 = spirv.IAddCarry %all, %all : !spirv.struct<(i8, i8)>
  %1 = spirv.UMulExtended %x, %one : !spirv.struct<(i8, i8)>
  return %0, %1 : !spirv.struct<(i8, i8)>, !spirv.struct<(i8, i8)>
}

// -----

// The sum comes first. MLIR swaps the two.
// CHECK-LABEL: @no_carry
// CHECK: spirv.CompositeConstruct %arg0, %cst0_i8
func.func @no_carry(%x: i8) -> !spirv.struct<(i8, i8)> {
  %zero = spirv.Constant 0 : i8
  %0 = spirv.IAddCarry %x, %zero : !spirv.struct<(i8, i8)>
  return %0 : !spirv.struct<(i8, i8)>
}

// -----

// CHECK-LABEL: @either_store
// CHECK-NEXT: %[[VALUE:.*]] = spirv.Select %arg0, %arg2, %arg3
// CHECK-NEXT: spirv.Store "Function" %arg1, %[[VALUE]]
// CHECK-NEXT: spirv.Return
spirv.func @either_store(%c: i1, %p: !spirv.ptr<f32, Function>, %x: f32, %y: f32) "None" {
  spirv.mlir.selection {
    spirv.BranchConditional %c, ^yes, ^no
  ^yes:
    spirv.Store "Function" %p, %x : f32
    spirv.Branch ^end
  ^no:
    spirv.Store "Function" %p, %y : f32
    spirv.Branch ^end
  ^end:
    spirv.mlir.merge
  }
  spirv.Return
}
