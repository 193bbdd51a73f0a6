// RUN: isogloss-opt %s --split-input-file --allow-unregistered-dialect --verify-roundtrip | FileCheck %s

// CHECK: !spirv.array<4 x bf16, stride=2>, !spirv.rtarray<vector<3xf32>>, !spirv.matrix<2 x vector<3xf32>>
"ext.types"() : () -> (!spirv.array<4xbf16, stride = 2>, !spirv.rtarray<vector<3xf32>>, !spirv.matrix<2xvector<3xf32>>)
// CHECK: !spirv.arm.tensor<*xi8>, !spirv.arm.tensor<?x?xf32>, !spirv.struct<()>
"ext.types"() : () -> (!spirv.arm.tensor<*xi8>, !spirv.arm.tensor<?x?xf32>, !spirv.struct<()>)
// The decorations of a struct without a name are sorted.
// CHECK: !spirv.struct<(f32 [0, ColMajor, NonWritable], i32 [4, RelaxedPrecision, MatrixStride=16]), Block, CPacked>
"ext.types"() : () -> !spirv.struct<(f32 [0, NonWritable, ColMajor], i32 [4, MatrixStride=16, RelaxedPrecision]), CPacked, Block>
// CHECK: !spirv.struct<A, (!spirv.ptr<!spirv.struct<B, (!spirv.ptr<!spirv.struct<A>, Uniform>)>, Uniform>)>
"ext.types"() : () -> !spirv.struct<A, (!spirv.ptr<!spirv.struct<B, (!spirv.ptr<!spirv.struct<A>, Uniform>)>, Uniform>)>

// -----

// CHECK: #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8], [SPV_KHR_8bit_storage]>, api=Vulkan, AMD:DiscreteGPU:100, #spirv.resource_limits<min_subgroup_size = 4>>
"ext.attrs"() {spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader, Int8], [SPV_KHR_8bit_storage]>, api=Vulkan, AMD:DiscreteGPU:100, #spirv.resource_limits<subgroup_size = 32, min_subgroup_size = 4>>} : () -> ()
// CHECK: #spirv.entry_point_abi<workgroup_size = [32, 1, 1], subgroup_size = 8>
"ext.attrs"() {spirv.entry_point_abi = #spirv.entry_point_abi<subgroup_size = 8, workgroup_size = [32, 1, 1]>} : () -> ()
// CHECK: acc_sat = false, scope = <Subgroup>>
"ext.attrs"() {a = #spirv.coop_matrix_props_khr<m_size = 8, n_size = 8, k_size = 32, a_type = i8, b_type = i8, c_type = i32, result_type = i32, acc_sat = false, scope = #spirv.scope<Subgroup>>} : () -> ()
// CHECK: [#spirv.memory_access<Volatile|Aligned>, #spirv.image_operands<Offsets|ZeroExtend>, #spirv.version<v1.0>, #spirv.cache_control_load_intel<cache_level = 1, load_cache_control = Cached>]
"ext.attrs"() {a = [#spirv.memory_access<Aligned|Volatile>, #spirv.image_operands<ZeroExtend|Offsets>, #spirv.version<"v1.0">, #spirv.cache_control_load_intel<cache_level = 1, load_cache_control = Cached>]} : () -> ()
// CHECK: #spirv.interface_var_abi<(0, 1), Uniform>
func.func private @bound(f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1), Uniform>})

// -----

// CHECK: %cst-1_si8 = spirv.Constant -1 : si8
%0 = spirv.Constant -1 : si8
// CHECK: %cst255_ui8 = spirv.Constant 255 : ui8
%1 = spirv.Constant 255 : ui8
// CHECK: %cst = spirv.Constant dense<1> : tensor<2x3xi32> : !spirv.array<2 x !spirv.array<3 x i32>>
%2 = spirv.Constant dense<1> : tensor<2x3xi32> : !spirv.array<2 x !spirv.array<3 x i32>>
// CHECK: spirv.Constant dense<1> : !spirv.coopmatrix<2x2xi32, Subgroup, MatrixA>
%3 = spirv.Constant dense<1> : !spirv.coopmatrix<2x2xi32, Subgroup, MatrixA>

// -----

func.func @block_write(%p: !spirv.ptr<i32, StorageBuffer>, %v: vector<2xi32>) {
  return
// MLIR cannot read this op as it prints it, so it is where passes remove it.
^unreached:
  // CHECK: spirv.INTEL.SubgroupBlockWrite %arg0, %arg1 : vector<2xi32>
  spirv.INTEL.SubgroupBlockWrite "StorageBuffer" %p, %v : vector<2xi32>
  // CHECK: spirv.INTEL.SubgroupBlockRead %arg0
  %0 = spirv.INTEL.SubgroupBlockRead %p : !spirv.ptr<i32, StorageBuffer> -> i32
  return
}

// -----

func.func @unusual(%p: !spirv.ptr<i32, Function>, %x: f32, %y: f16) {
  // CHECK: spirv.CopyMemory "Function" %arg0, "Function" %arg0 ["Volatile"], ["Volatile"] : i32
  spirv.CopyMemory "Function" %p, "Function" %p ["Volatile"] : i32
  // CHECK: spirv.GL.FClamp(%arg1, %arg1, %arg2) : (f32, f32, f16) -> f32
  %0 = "spirv.GL.FClamp"(%x, %x, %y) : (f32, f32, f16) -> f32
  // CHECK: spirv.mlir.loop {
  spirv.mlir.loop control(None) {}
  return
}

// -----

// CHECK: spirv.module @named Physical32 OpenCL attributes {note} {
spirv.module @named Physical32 OpenCL attributes {note} {}

// -----

func.func @reserved(%x: i32) {
  // CHECK: spirv.GL.IMix %arg0, %arg0, %arg0 : i32
  %0 = spirv.GL.IMix %x, %x, %x : i32
  return
}
