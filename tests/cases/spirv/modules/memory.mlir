// RUN: isogloss-opt %s --split-input-file --verify-roundtrip

spirv.module Logical GLSL450 requires #spirv.vce<v1.4, [Shader, Linkage], []> {
  spirv.func @f(%arg0: f32) "None" {
    %0 = spirv.Variable : !spirv.ptr<f32, Function>
    %1 = spirv.Variable : !spirv.ptr<f32, Function>
    %2 = spirv.Load "Function" %0 : f32
    %3 = spirv.Load "Function" %0 ["Volatile|Aligned", 4] : f32
    spirv.Store "Function" %0, %arg0 : f32
    spirv.Store "Function" %0, %arg0 ["Volatile"] : f32
    spirv.CopyMemory  "Function" %0,  "Function" %1,  : f32
    spirv.CopyMemory  "Function" %0,  "Function" %1 ["Aligned", 8],  ["Volatile"] : f32
    spirv.Return
  }
}

// -----

spirv.module Physical64 OpenCL requires #spirv.vce<v1.3, [Kernel, Addresses, Linkage], []> {
  spirv.func @f(%arg0: !spirv.ptr<!spirv.array<4 x !spirv.struct<(f32, i32)>>, Workgroup>, %arg1: i32, %arg2: !spirv.ptr<f32, Workgroup>) "None" {
    %cst1_i32 = spirv.Constant 1 : i32
    %0 = spirv.AccessChain %arg0[%arg1, %cst1_i32] : !spirv.ptr<!spirv.array<4 x !spirv.struct<(f32, i32)>>, Workgroup>, i32, i32 -> !spirv.ptr<i32, Workgroup>
    %cst0_i32 = spirv.Constant 0 : i32
    %1 = spirv.PtrAccessChain %arg0[%arg1 %arg1, %cst0_i32] : !spirv.ptr<!spirv.array<4 x !spirv.struct<(f32, i32)>>, Workgroup>, i32, i32, i32 -> !spirv.ptr<f32, Workgroup>
    %2 = spirv.InBoundsPtrAccessChain %arg2[%arg1] : !spirv.ptr<f32, Workgroup>, i32 -> !spirv.ptr<f32, Workgroup>
    spirv.Return
  }
}

// -----

spirv.module Physical64 OpenCL requires #spirv.vce<v1.3, [Kernel, Addresses, Linkage], []> {
  spirv.func @f(%arg0: !spirv.ptr<i32, Workgroup>, %arg1: i32) "None" {
    %0 = spirv.AtomicIAdd <Workgroup> <AcquireRelease|WorkgroupMemory> %arg0, %arg1 : !spirv.ptr<i32, Workgroup>
    %1 = spirv.AtomicISub <Workgroup> <AcquireRelease|WorkgroupMemory> %arg0, %arg1 : !spirv.ptr<i32, Workgroup>
    %2 = spirv.AtomicAnd <Workgroup> <AcquireRelease|WorkgroupMemory> %arg0, %arg1 : !spirv.ptr<i32, Workgroup>
    %3 = spirv.AtomicOr <Workgroup> <AcquireRelease|WorkgroupMemory> %arg0, %arg1 : !spirv.ptr<i32, Workgroup>
    %4 = spirv.AtomicXor <Workgroup> <AcquireRelease|WorkgroupMemory> %arg0, %arg1 : !spirv.ptr<i32, Workgroup>
    %5 = spirv.AtomicSMax <Workgroup> <AcquireRelease|WorkgroupMemory> %arg0, %arg1 : !spirv.ptr<i32, Workgroup>
    %6 = spirv.AtomicSMin <Workgroup> <AcquireRelease|WorkgroupMemory> %arg0, %arg1 : !spirv.ptr<i32, Workgroup>
    %7 = spirv.AtomicUMax <Workgroup> <AcquireRelease|WorkgroupMemory> %arg0, %arg1 : !spirv.ptr<i32, Workgroup>
    %8 = spirv.AtomicUMin <Workgroup> <AcquireRelease|WorkgroupMemory> %arg0, %arg1 : !spirv.ptr<i32, Workgroup>
    %9 = spirv.AtomicExchange <Workgroup> <AcquireRelease|WorkgroupMemory> %arg0, %arg1 : !spirv.ptr<i32, Workgroup>
    %10 = spirv.AtomicIIncrement <Device> <None> %arg0 : !spirv.ptr<i32, Workgroup>
    %11 = spirv.AtomicIDecrement <Device> <None> %arg0 : !spirv.ptr<i32, Workgroup>
    %12 = spirv.AtomicCompareExchange <Workgroup> <Acquire> <None> %arg0, %arg1, %arg1 : !spirv.ptr<i32, Workgroup>
    %13 = spirv.AtomicCompareExchangeWeak <Workgroup> <Acquire> <None> %arg0, %arg1, %arg1 : !spirv.ptr<i32, Workgroup>
    spirv.Return
  }
}

// -----

spirv.module Physical64 OpenCL requires #spirv.vce<v1.3, [Kernel, Addresses, Linkage, AtomicFloat32AddEXT, SplitBarrierINTEL], [SPV_EXT_shader_atomic_float_add, SPV_INTEL_split_barrier]> {
  spirv.func @f(%arg0: !spirv.ptr<f32, Workgroup>, %arg1: f32) "None" {
    %0 = spirv.EXT.AtomicFAdd <Device> <None> %arg0, %arg1 : !spirv.ptr<f32, Workgroup>
    spirv.ControlBarrier <Workgroup>, <Workgroup>, <AcquireRelease|WorkgroupMemory>
    spirv.MemoryBarrier <Device>, <Release|CrossWorkgroupMemory>
    spirv.INTEL.ControlBarrierArrive <Workgroup> <Workgroup> <None>
    spirv.INTEL.ControlBarrierWait <Workgroup> <Workgroup> <None>
    spirv.Return
  }
}
