// RUN: isogloss-opt %s --split-input-file --verify-roundtrip

// Modules that come back from a binary in another form than they went in. The suite holds each
// against the `COMES BACK` lines above it, in order.

// Variables go to the first block. One that was elsewhere is still set each time.
// COMES BACK: spirv.func @hoisted
// COMES BACK: %0 = spirv.Variable : !spirv.ptr<i32, Function>
// COMES BACK: spirv.mlir.selection control(DontFlatten)
// COMES BACK: spirv.Store "Function" %0, %cst4_i32
spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.func @hoisted(%c: i1) "None" {
    spirv.mlir.selection control(DontFlatten) {
      spirv.BranchConditional %c, ^then, ^end
    ^then:
      %four = spirv.Constant 4 : i32
      %slot = spirv.Variable init(%four) : !spirv.ptr<i32, Function>
      spirv.Branch ^end
    ^end:
      spirv.mlir.merge
    }
    spirv.Return
  }
}

// -----

// Two edges to one block with different values need a block between.
// COMES BACK: spirv.BranchConditional %arg0, ^bb2(%arg1 : i32), ^bb1
// COMES BACK: spirv.Branch ^bb2(%arg2 : i32)
spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.func @twice(%c: i1, %x: ui32, %y: ui32) -> ui32 "None" {
    %0 = spirv.mlir.selection -> ui32 {
      spirv.BranchConditional %c, ^end(%x : ui32), ^end(%y : ui32)
    ^end(%z: ui32):
      spirv.mlir.merge %z : ui32
    }
    spirv.ReturnValue %0 : ui32
  }
}

// -----

// A block comes after those that dominate it.
// COMES BACK: spirv.SNegate
// COMES BACK: spirv.ReturnValue
spirv.module Physical64 OpenCL requires #spirv.vce<v1.0, [Kernel, Addresses, Linkage], []> {
  spirv.func @backwards(%x: i32) -> i32 "None" {
    spirv.Branch ^first
  ^second:
    spirv.ReturnValue %0 : i32
  ^first:
    %0 = spirv.SNegate %x : i32
    spirv.Branch ^second
  }
}

// -----

// A buffer's struct is a block, and dense elements are lists.
// COMES BACK: spirv.GlobalVariable @data bind(0, 0) : !spirv.ptr<!spirv.struct<(i32 [0]), Block>, StorageBuffer>
// COMES BACK: spirv.Constant [[1 : i32, 2 : i32], [3 : i32, 4 : i32]]
spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader, Linkage], []> {
  spirv.GlobalVariable @data bind(0, 0) : !spirv.ptr<!spirv.struct<(i32 [0])>, StorageBuffer>
  spirv.func @table() -> !spirv.array<2 x !spirv.array<2 x i32>> "None" {
    %0 = spirv.Constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32> : !spirv.array<2 x !spirv.array<2 x i32>>
    spirv.ReturnValue %0 : !spirv.array<2 x !spirv.array<2 x i32>>
  }
}

// -----

// A loop's header cannot also head a selection.
// COMES BACK: spirv.mlir.loop -> i32 {
// COMES BACK: ^bb1(%1: i32):
// COMES BACK: spirv.mlir.selection -> i1 {
// COMES BACK: spirv.mlir.merge %1 : i32
spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.func @short_circuit(%c: i1, %n: i32) -> i32 "None" {
    %0 = spirv.mlir.loop -> i32 {
      spirv.Branch ^header(%n : i32)
    ^header(%i: i32):
      %more = spirv.mlir.selection -> i1 {
        spirv.BranchConditional %c, ^test, ^end(%c : i1)
      ^test:
        %less = spirv.SLessThan %i, %n : i32
        spirv.Branch ^end(%less : i1)
      ^end(%both: i1):
        spirv.mlir.merge %both : i1
      }
      spirv.BranchConditional %more, ^latch, ^exit
    ^latch:
      %next = spirv.IAdd %i, %n : i32
      spirv.Branch ^header(%next : i32)
    ^exit:
      spirv.mlir.merge %i : i32
    }
    spirv.ReturnValue %0 : i32
  }
}
