// RUN: isogloss-opt ../examples/saxpy.mlir --map-memref-spirv-storage-class --convert-to-spirv --spirv-wrap-module --spirv-lower-abi-attrs --spirv-update-vce | FileCheck %s
// RUN: isogloss-opt ../examples/saxpy.mlir --map-memref-spirv-storage-class --convert-to-spirv --spirv-wrap-module --spirv-lower-abi-attrs --spirv-update-vce | isogloss-translate --serialize-spirv | isogloss-translate --deserialize-spirv | FileCheck %s

// CHECK: spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Matrix], [SPV_KHR_storage_buffer_storage_class]>
// CHECK: bind(0, 1) : !spirv.ptr<!spirv.struct<(!spirv.rtarray<f32, stride=4> [0])
// CHECK: spirv.ULessThan
// CHECK: spirv.GL.Fma
// CHECK: spirv.EntryPoint "GLCompute" @saxpy, @id
// CHECK: spirv.ExecutionMode @saxpy "LocalSize", 64, 1, 1
