// RUN: isogloss-opt %s --split-input-file --verify-diagnostics

func.func @f(%x: i32) {
  // expected-error @+1 {{it must change the width}}
  %0 = spirv.SConvert %x : i32 to si32
  return
}

// -----

func.func @f(%x: i32) {
  // expected-error @+1 {{differ in their number of bits}}
  %0 = spirv.Bitcast %x : i32 to f64
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  // expected-error @+1 {{has no member 2}}
  %0 = spirv.CompositeExtract %v[2 : i32] : vector<2xf32>
  return
}

// -----

func.func @f(%v: vector<2xf32>) {
  // expected-error @+1 {{it picks element 4 of only 4}}
  %0 = spirv.VectorShuffle [0 : i32, 4 : i32] %v, %v : vector<2xf32>, vector<2xf32> -> vector<2xf32>
  return
}

// -----

func.func @f(%p: !spirv.ptr<f32, Function>) {
  // expected-error @+1 {{its alignment must be a power of two}}
  %0 = spirv.Load "Function" %p ["Aligned", 3] : f32
  return
}

// -----

func.func @f(%p: !spirv.ptr<!spirv.struct<(f32)>, Function>, %i: i32) {
  // expected-error @+1 {{an index into a struct must be a spirv.Constant}}
  %0 = spirv.AccessChain %p[%i] : !spirv.ptr<!spirv.struct<(f32)>, Function>, i32 -> !spirv.ptr<f32, Function>
  return
}

// -----

func.func @f(%p: !spirv.ptr<!spirv.struct<(f32)>, StorageBuffer>) {
  // expected-error @+1 {{and a runtime array}}
  %0 = spirv.ArrayLength %p[0] : !spirv.ptr<!spirv.struct<(f32)>, StorageBuffer>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{it can have only one ordering}}
  spirv.MemoryBarrier <Device>, <Acquire|Release>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{ClusteredReduce needs a cluster size}}
  %0 = spirv.GroupNonUniformFAdd <Subgroup> <ClusteredReduce> %x : f32 -> f32
  return
}

// -----

func.func @f(%m: !spirv.matrix<2 x vector<3xf32>>) {
  // expected-error @+1 {{its matrix must be square}}
  %0 = spirv.GL.Determinant %m : !spirv.matrix<2 x vector<3xf32>> -> f32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{its block must end in a conditional branch or a switch}}
  %0 = spirv.mlir.header <None>
  return
}

// -----

func.func @f(%t: none) {
  // expected-error @+1 {{its operand must come from a spirv.mlir.header}}
  spirv.mlir.join %t
  return
}

// -----

func.func @f(%c: i1) {
  // expected-error @+1 {{only one spirv.mlir.join}}
  %0 = spirv.mlir.header <None>
  spirv.BranchConditional %c, ^yes, ^no
^yes:
  spirv.mlir.join %0
  return
^no:
  spirv.mlir.join %0
  return
}
