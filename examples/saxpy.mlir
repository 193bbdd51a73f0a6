// y = a * x + y, as a Vulkan compute shader. docs/spirv-lowering.md compiles it.
module attributes {
  spirv.target_env = #spirv.target_env<#spirv.vce<v1.3, [Shader], []>, #spirv.resource_limits<>>
} {
  spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>

  func.func private @invocation() -> index {
    %address = spirv.mlir.addressof @id : !spirv.ptr<vector<3xi32>, Input>
    %xyz = spirv.Load "Input" %address : vector<3xi32>
    %x = spirv.CompositeExtract %xyz[0 : i32] : vector<3xi32>
    %index = index.castu %x : i32 to index
    return %index : index
  }

  func.func @saxpy(
      %x: memref<?xf32> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>},
      %y: memref<?xf32> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1)>},
      %a: f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 2), StorageBuffer>},
      %count: index {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 3), StorageBuffer>})
      attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [64, 1, 1]>} {
    %i = call @invocation() : () -> index
    %is_inside = arith.cmpi ult, %i, %count : index
    scf.if %is_inside {
      %xi = memref.load %x[%i] : memref<?xf32>
      %yi = memref.load %y[%i] : memref<?xf32>
      %sum = math.fma %a, %xi, %yi : f32
      memref.store %sum, %y[%i] : memref<?xf32>
    }
    return
  }
}
