// RUN: isogloss-opt %s --split-input-file --verify-roundtrip

spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader], []> {
  spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.GlobalVariable @data bind(0, 1) {restrict} : !spirv.ptr<!spirv.struct<Data, (!spirv.matrix<2 x vector<2xf32>> [0, ColMajor, MatrixStride=8], !spirv.rtarray<f32, stride=4> [16, NonWritable]), Block>, StorageBuffer>
  spirv.GlobalVariable @old bind(0, 2) : !spirv.ptr<!spirv.struct<(!spirv.array<4 x i32, stride=4> [0]), BufferBlock>, Uniform>
  spirv.func @first(%arg0: vector<3xi32>) -> i32 "Inline|Pure" {
    %0 = spirv.CompositeExtract %arg0[0 : i32] : vector<3xi32>
    spirv.ReturnValue %0 : i32
  }
  spirv.func @main() "None" {
    %id_addr = spirv.mlir.addressof @id : !spirv.ptr<vector<3xi32>, Input>
    %0 = spirv.Load "Input" %id_addr : vector<3xi32>
    %1 = spirv.FunctionCall @first(%0) : (vector<3xi32>) -> i32
    spirv.FunctionCall @later() : () -> ()
    spirv.Return
  }
  spirv.func @later() "DontInline" {
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main, @id
  spirv.ExecutionMode @main "LocalSize", 64, 1, 1
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.GlobalVariable @shared {linkage_attributes = #spirv.linkage_attributes<linkage_name = "counter", linkage_type = <Export>>} : !spirv.ptr<i32, Private>
  spirv.GlobalVariable @color {flat, location = 2 : i32} : !spirv.ptr<vector<4xf32>, Input>
  spirv.func @outside(i32) -> f32 "None" attributes {linkage_attributes = #spirv.linkage_attributes<linkage_name = "outside", linkage_type = <Import>>}
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage, Int8, Int16, Int64, Float16, Float64], []> {
  spirv.func @constants() "None" {
    %true = spirv.Constant true
    %0 = spirv.Variable init(%true) : !spirv.ptr<i1, Function>
    %cst-3_si8 = spirv.Constant -3 : si8
    %1 = spirv.Variable init(%cst-3_si8) : !spirv.ptr<si8, Function>
    %cst-2_i16 = spirv.Constant -2 : i16
    %2 = spirv.Variable init(%cst-2_i16) : !spirv.ptr<i16, Function>
    %cst81985529216486895_i64 = spirv.Constant 81985529216486895 : i64
    %3 = spirv.Variable init(%cst81985529216486895_i64) : !spirv.ptr<i64, Function>
    %cst_f16 = spirv.Constant 1.500000e+00 : f16
    %4 = spirv.Variable init(%cst_f16) : !spirv.ptr<f16, Function>
    %cst_f64 = spirv.Constant -1.000000e-01 : f64
    %5 = spirv.Variable init(%cst_f64) : !spirv.ptr<f64, Function>
    %cst_vec_2xf32 = spirv.Constant dense<[1.000000e+00, 2.000000e+00]> : vector<2xf32>
    %6 = spirv.Variable init(%cst_vec_2xf32) : !spirv.ptr<vector<2xf32>, Function>
    %cst = spirv.Constant [dense<[true, false]> : vector<2xi1>, dense<true> : vector<2xi1>] : !spirv.array<2 x vector<2xi1>>
    %7 = spirv.Variable init(%cst) : !spirv.ptr<!spirv.array<2 x vector<2xi1>>, Function>
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.6, [Shader, Linkage, ReplicatedCompositesEXT], [SPV_EXT_replicated_composites]> {
  spirv.SpecConstant @one = 1 : i32
  spirv.EXT.SpecConstantCompositeReplicate @ones (@one) : vector<3xi32>
  spirv.func @replicated() -> !spirv.array<4 x vector<2xi32>> "None" {
    %0 = spirv.EXT.ConstantCompositeReplicate [dense<[1, 2]> : vector<2xi32>] : !spirv.array<4 x vector<2xi32>>
    spirv.ReturnValue %0 : !spirv.array<4 x vector<2xi32>>
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.SpecConstant @flag spec_id(1) = true
  spirv.SpecConstant @size spec_id(2) = 4 : i32
  spirv.SpecConstant @gain = 5.000000e-01 : f32
  spirv.SpecConstantComposite @sizes (@size, @size) : vector<2xi32>
  spirv.GlobalVariable @total initializer(@gain) : !spirv.ptr<f32, Private>
  spirv.func @specialized() -> i32 "None" {
    %0 = spirv.mlir.referenceof @sizes : vector<2xi32>
    %1 = spirv.SpecConstantOperation wraps "spirv.CompositeExtract"(%0) <{indices = [1 : i32]}> : (vector<2xi32>) -> i32
    %cst3_i32 = spirv.Constant 3 : i32
    %2 = spirv.SpecConstantOperation wraps "spirv.IMul"(%1, %cst3_i32) : (i32, i32) -> i32
    spirv.ReturnValue %2 : i32
  }
}

// -----

spirv.module PhysicalStorageBuffer64 GLSL450 requires #spirv.vce<v1.5, [Shader, Linkage, PhysicalStorageBufferAddresses], []> {
  spirv.func @follow(%arg0: !spirv.ptr<!spirv.struct<Node, (!spirv.ptr<!spirv.struct<Node>, PhysicalStorageBuffer> [0], f32 [8]), Block>, PhysicalStorageBuffer> {spirv.decoration = #spirv.decoration<Restrict>}) "None" {
    %0 = spirv.Variable {aliased_pointer} : !spirv.ptr<!spirv.ptr<f32, PhysicalStorageBuffer>, Function>
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.func @choose(%arg0: i1, %arg1: f32, %arg2: f32) -> f32 "None" {
    %0 = spirv.mlir.selection control(Flatten) -> f32 {
      spirv.BranchConditional %arg0 [5, 10], ^bb1, ^bb2
    ^bb1:  // pred: ^bb0
      %1 = spirv.FNegate %arg1 : f32
      spirv.Branch ^bb3(%1 : f32)
    ^bb2:  // pred: ^bb0
      spirv.Branch ^bb3(%arg2 : f32)
    ^bb3(%2: f32):  // 2 preds: ^bb1, ^bb2
      spirv.mlir.merge %2 : f32
    }
    spirv.ReturnValue %0 : f32
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.func @count(%arg0: i32, %arg1: i32) -> i32 "None" {
    %0 = spirv.mlir.loop control(Unroll) -> i32 {
      spirv.Branch ^bb1(%arg0 : i32)
    ^bb1(%1: i32):  // 2 preds: ^bb0, ^bb3
      %2 = spirv.SLessThan %1, %arg1 : i32
      spirv.BranchConditional %2, ^bb2, ^bb4
    ^bb2:  // pred: ^bb1
      %3 = spirv.IEqual %1, %arg0 : i32
      spirv.mlir.selection {
        spirv.BranchConditional %3, ^bb1, ^bb2
      ^bb1:  // pred: ^bb0
        spirv.ReturnValue %arg1 : i32
      ^bb2:  // pred: ^bb0
        spirv.mlir.merge
      }
      spirv.Branch ^bb3
    ^bb3:  // pred: ^bb2
      %4 = spirv.IAdd %1, %1 : i32
      spirv.Branch ^bb1(%4 : i32)
    ^bb4:  // pred: ^bb1
      spirv.mlir.merge %1 : i32
    }
    spirv.ReturnValue %0 : i32
  }
}

// -----

spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
  spirv.func @pick(%arg0: i32, %arg1: f32) -> f32 "None" {
    %0 = spirv.mlir.selection -> f32 {
      spirv.Switch %arg0 : i32, [
        default: ^bb3(%arg1 : f32),
        1: ^bb1,
        7: ^bb2
      ]
    ^bb1:  // pred: ^bb0
      %1 = spirv.FNegate %arg1 : f32
      spirv.Branch ^bb3(%1 : f32)
    ^bb2:  // pred: ^bb0
      spirv.Unreachable
    ^bb3(%2: f32):  // 2 preds: ^bb0, ^bb1
      spirv.mlir.merge %2 : f32
    }
    spirv.ReturnValue %0 : f32
  }
}

// -----

spirv.module Logical Vulkan requires #spirv.vce<v1.6, [Shader, VulkanMemoryModel, Int8, TensorsARM, GraphARM], [SPV_ARM_tensors, SPV_ARM_graph]> {
  spirv.GlobalVariable @in bind(0, 0) : !spirv.ptr<!spirv.arm.tensor<2x3xi8>, UniformConstant>
  spirv.GlobalVariable @out bind(0, 1) : !spirv.ptr<!spirv.arm.tensor<2x3xi8>, UniformConstant>
  spirv.ARM.Graph @copy(%arg0: !spirv.arm.tensor<2x3xi8>) -> !spirv.arm.tensor<2x3xi8> attributes {entry_point = true} {
    %0 = spirv.ARM.GraphConstant {graph_constant_id = 4 : i32} : !spirv.arm.tensor<4xi8>
    spirv.ARM.GraphOutputs %arg0 : !spirv.arm.tensor<2x3xi8>
  }
  spirv.ARM.GraphEntryPoint @copy, @in, @out
}

// -----

spirv.module Physical64 OpenCL requires #spirv.vce<v1.4, [Kernel, Addresses, Linkage, CacheControlsINTEL], [SPV_INTEL_cache_controls]> {
  spirv.func @decorated(%arg0: f32, %arg1: i32) "None" {
    %0 = spirv.Variable {cache_control_load_intel = [#spirv.cache_control_load_intel<cache_level = 0, load_cache_control = Cached>], cache_control_store_intel = [#spirv.cache_control_store_intel<cache_level = 1, store_cache_control = WriteBack>]} : !spirv.ptr<f32, Function>
    %1 = spirv.FAdd %arg0, %arg0 {fp_fast_math_mode = #spirv.fastmath_mode<NotNaN|NSZ>} : f32
    %2 = spirv.IAdd %arg1, %arg1 {no_signed_wrap} : i32
    %3 = spirv.ConvertSToF %arg1 {fp_rounding_mode = #spirv.fp_rounding_mode<RTZ>} : i32 to f32
    spirv.Return
  }
}

// -----

spirv.module Logical Vulkan requires #spirv.vce<v1.6, [Shader, Linkage, VulkanMemoryModel, TensorsARM], [SPV_ARM_tensors]> {
  spirv.func @mixed() -> !spirv.arm.tensor<2x2xi32> "None" {
    %0 = spirv.Constant dense<[[1, 2], [3, 3]]> : !spirv.arm.tensor<2x2xi32>
    spirv.ReturnValue %0 : !spirv.arm.tensor<2x2xi32>
  }
  spirv.func @zeros() -> !spirv.arm.tensor<9x9xf32> "None" {
    %0 = spirv.Constant dense<0.0> : !spirv.arm.tensor<9x9xf32>
    spirv.ReturnValue %0 : !spirv.arm.tensor<9x9xf32>
  }
}
