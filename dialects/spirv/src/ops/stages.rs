use super::*;

#[op_family(dialect = Spirv, format = "attr-dict")]
struct Nullary {}

/// Adds the outputs as a vertex of the current primitive.
#[op(family = Nullary, name = "EmitVertex", facts(Opcode::OpEmitVertex),
     requires(Capabilities(&[Capability::Geometry])))]
pub struct EmitVertexOp;

/// Finishes the current primitive.
#[op(family = Nullary, name = "EndPrimitive", facts(Opcode::OpEndPrimitive),
     requires(Capabilities(&[Capability::Geometry])))]
pub struct EndPrimitiveOp;

/// Discards the fragment.
#[op(family = Nullary, name = "Kill", facts(Opcode::OpKill), requires(SHADER), traits(Terminator))]
pub struct KillOp;

/// Discards the fragment, and ends its invocation at once.
#[op(family = Nullary, name = "TerminateInvocation", facts(Opcode::OpTerminateInvocation),
     requires(Extensions(&[Extension::SPV_KHR_terminate_invocation]), SHADER), traits(Terminator))]
pub struct TerminateInvocationOp;

/// Discards the fragment, but goes on for the sake of its neighbors.
#[op(family = Nullary, name = "DemoteToHelperInvocation", facts(Opcode::OpDemoteToHelperInvocation),
     requires(Extensions(&[Extension::SPV_EXT_demote_to_helper_invocation]),
              Capabilities(&[Capability::DemoteToHelperInvocation])))]
pub struct DemoteToHelperInvocationOp;

/// Whether the fragment has been discarded, or was never covered.
#[op(family = Nullary, name = "EXT.IsHelperInvocation", facts(Opcode::OpIsHelperInvocationEXT),
     requires(Extensions(&[Extension::SPV_EXT_demote_to_helper_invocation]),
              Capabilities(&[Capability::DemoteToHelperInvocation])))]
pub struct ExtIsHelperInvocationOp {
    result: OpResult<I1>,
}

#[op_family(dialect = Spirv, format = "$stream attr-dict `:` type($stream)")]
struct Stream {
    stream: Operand<Integer>,
}

/// As `EmitVertex`, for one of several streams.
#[op(family = Stream, name = "EmitStreamVertex", facts(Opcode::OpEmitStreamVertex),
     requires(Capabilities(&[Capability::GeometryStreams])))]
pub struct EmitStreamVertexOp;

/// As `EndPrimitive`, for one of several streams.
#[op(family = Stream, name = "EndStreamPrimitive", facts(Opcode::OpEndStreamPrimitive),
     requires(Capabilities(&[Capability::GeometryStreams])))]
pub struct EndStreamPrimitiveOp;

#[op_family(dialect = Spirv, traits(NoMemoryEffect),
            format = "$operand `:` type($operand) attr-dict")]
struct Derivative {
    operand: Operand<OrVector<Float>>,
    #[ty(operand)]
    result: OpResult<OrVector<Float>>,
}

/// How a value changes across the screen.
#[op(family = Derivative, name = "DPdx", facts(Opcode::OpDPdx), requires(SHADER))]
pub struct DPdxOp;

/// How a value changes down the screen.
#[op(family = Derivative, name = "DPdy", facts(Opcode::OpDPdy), requires(SHADER))]
pub struct DPdyOp;

/// How much a value changes in both directions.
#[op(family = Derivative, name = "Fwidth", facts(Opcode::OpFwidth), requires(SHADER))]
pub struct FwidthOp;

/// How a value changes across the screen, from the nearest fragments.
#[op(family = Derivative, name = "DPdxFine", facts(Opcode::OpDPdxFine),
     requires(Capabilities(&[Capability::DerivativeControl])))]
pub struct DPdxFineOp;

/// How a value changes down the screen, from the nearest fragments.
#[op(family = Derivative, name = "DPdyFine", facts(Opcode::OpDPdyFine),
     requires(Capabilities(&[Capability::DerivativeControl])))]
pub struct DPdyFineOp;

/// How much a value changes in both directions, from the nearest fragments.
#[op(family = Derivative, name = "FwidthFine", facts(Opcode::OpFwidthFine),
     requires(Capabilities(&[Capability::DerivativeControl])))]
pub struct FwidthFineOp;

/// How a value changes across the screen, from any fragments nearby.
#[op(family = Derivative, name = "DPdxCoarse", facts(Opcode::OpDPdxCoarse),
     requires(Capabilities(&[Capability::DerivativeControl])))]
pub struct DPdxCoarseOp;

/// How a value changes down the screen, from any fragments nearby.
#[op(family = Derivative, name = "DPdyCoarse", facts(Opcode::OpDPdyCoarse),
     requires(Capabilities(&[Capability::DerivativeControl])))]
pub struct DPdyCoarseOp;

/// How much a value changes in both directions, from any fragments nearby.
#[op(family = Derivative, name = "FwidthCoarse", facts(Opcode::OpFwidthCoarse),
     requires(Capabilities(&[Capability::DerivativeControl])))]
pub struct FwidthCoarseOp;

/// Ends a task shader, and launches a grid of mesh workgroups.
#[op(dialect = Spirv, name = "EXT.EmitMeshTasks", facts(Opcode::OpEmitMeshTasksEXT),
     requires(Extensions(&[Extension::SPV_EXT_mesh_shader]),
              Capabilities(&[Capability::MeshShadingEXT])),
     traits(Terminator), format = "operands attr-dict `:` type(operands)")]
pub struct ExtEmitMeshTasksOp {
    group_count_x: Operand<UnsignedWord>,
    group_count_y: Operand<UnsignedWord>,
    group_count_z: Operand<UnsignedWord>,
    payload: Option<Operand<Pointer>>,
}

#[implement]
impl Verify for ExtEmitMeshTasksOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let storage = self.payload(ir).map(|payload| pointer_type(payload, ir).storage_class(ir));
        ensure!(
            matches!(storage, None | Some(StorageClass::TaskPayloadWorkgroupEXT)),
            "its payload must be in TaskPayloadWorkgroupEXT memory"
        );
        Ok(())
    }
}

/// Says how many vertices and primitives a mesh workgroup makes.
#[op(dialect = Spirv, name = "EXT.SetMeshOutputs", facts(Opcode::OpSetMeshOutputsEXT),
     requires(Extensions(&[Extension::SPV_EXT_mesh_shader]),
              Capabilities(&[Capability::MeshShadingEXT])),
     format = "operands attr-dict `:` type(operands)")]
pub struct ExtSetMeshOutputsOp {
    vertex_count: Operand<UnsignedWord>,
    primitive_count: Operand<UnsignedWord>,
}

/// A counter of time that the invocations of a scope share.
#[op(dialect = Spirv, name = "KHR.ReadClock", facts(Opcode::OpReadClockKHR),
     requires(Extensions(&[Extension::SPV_KHR_shader_clock]),
              Capabilities(&[Capability::ShaderClockKHR])),
     format = "$scope attr-dict `:` type($result)")]
pub struct KhrReadClockOp {
    scope: Attr<Scope>,
    result: OpResult<AnyOf<(I64, Vector<UnsignedWord, 2>)>>,
}

/// The number of an instruction in the set `NonSemantic.DebugPrintf`.
pub(crate) struct DebugPrintfCode(pub u32);

/// Has a validation layer write values as a format string says.
#[op(dialect = Spirv, name = "DebugPrintf", facts(DebugPrintfCode(1)),
     requires(Extensions(&[Extension::SPV_KHR_non_semantic_info])),
     format = "$format attr-dict (`,` $arguments^ `:` type($arguments))?")]
pub struct DebugPrintfOp {
    format: Attr<StringAttr>,
    arguments: Vec<Operand<SpirvType>>,
}
