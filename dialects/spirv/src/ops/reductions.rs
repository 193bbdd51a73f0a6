use super::*;

const REDUCTIONS: Capabilities = Capabilities(&[
    Capability::GroupNonUniformArithmetic,
    Capability::GroupNonUniformClustered,
    Capability::GroupNonUniformPartitionedNV,
]);

#[op_family(dialect = Spirv, traits(Pure, InGroup),
            format = "$execution_scope $group_operation $value attr-dict `:` type($value)")]
struct UniformFloat {
    execution_scope: Attr<Scope>,
    group_operation: Attr<GroupOperation>,
    value: Operand<OrVector<Float>>,
    #[ty(value)]
    result: OpResult<OrVector<Float>>,
}

/// The float sum over a whole group.
#[op(family = UniformFloat, name = "GroupFAdd", facts(Opcode::OpGroupFAdd),
     requires(Capabilities(&[Capability::Groups])))]
pub struct GroupFAddOp;

/// The float product over a whole group.
#[op(family = UniformFloat, name = "KHR.GroupFMul", facts(Opcode::OpGroupFMulKHR),
     requires(Capabilities(&[Capability::GroupUniformArithmeticKHR])))]
pub struct KhrGroupFMulOp;

/// The float maximum over a whole group.
#[op(family = UniformFloat, name = "GroupFMax", facts(Opcode::OpGroupFMax),
     requires(Capabilities(&[Capability::Groups])))]
pub struct GroupFMaxOp;

/// The float minimum over a whole group.
#[op(family = UniformFloat, name = "GroupFMin", facts(Opcode::OpGroupFMin),
     requires(Capabilities(&[Capability::Groups])))]
pub struct GroupFMinOp;

#[op_family(dialect = Spirv, traits(Pure, InGroup),
            format = "$execution_scope $group_operation $value attr-dict `:` type($value)")]
struct UniformInteger {
    execution_scope: Attr<Scope>,
    group_operation: Attr<GroupOperation>,
    value: Operand<OrVector<Integer>>,
    #[ty(value)]
    result: OpResult<OrVector<Integer>>,
}

/// The integer sum over a whole group.
#[op(family = UniformInteger, name = "GroupIAdd", facts(Opcode::OpGroupIAdd),
     requires(Capabilities(&[Capability::Groups])))]
pub struct GroupIAddOp;

/// The integer product over a whole group.
#[op(family = UniformInteger, name = "KHR.GroupIMul", facts(Opcode::OpGroupIMulKHR),
     requires(Capabilities(&[Capability::GroupUniformArithmeticKHR])))]
pub struct KhrGroupIMulOp;

/// The signed maximum over a whole group.
#[op(family = UniformInteger, name = "GroupSMax", facts(Opcode::OpGroupSMax),
     requires(Capabilities(&[Capability::Groups])))]
pub struct GroupSMaxOp;

/// The signed minimum over a whole group.
#[op(family = UniformInteger, name = "GroupSMin", facts(Opcode::OpGroupSMin),
     requires(Capabilities(&[Capability::Groups])))]
pub struct GroupSMinOp;

/// The unsigned maximum over a whole group.
#[op(family = UniformInteger, name = "GroupUMax", facts(Opcode::OpGroupUMax),
     requires(Capabilities(&[Capability::Groups])))]
pub struct GroupUMaxOp;

/// The unsigned minimum over a whole group.
#[op(family = UniformInteger, name = "GroupUMin", facts(Opcode::OpGroupUMin),
     requires(Capabilities(&[Capability::Groups])))]
pub struct GroupUMinOp;

#[op_family(dialect = Spirv, traits(InGroup, Clustered), requires(MinVersion(V1_3), REDUCTIONS),
            format = "$execution_scope $group_operation $value (`cluster_size` `` `(` $cluster_size^ `)`)?
                      attr-dict `:` type($value) (`,` type($cluster_size)^)? `->` type($result)")]
struct NonUniformFloat {
    execution_scope: Attr<Scope>,
    group_operation: Attr<GroupOperation>,
    value: Operand<OrVector<Float>>,
    cluster_size: Option<Operand<Integer>>,
    result: OpResult<OrVector<Float>>,
}

/// The float sum over the active invocations.
#[op(family = NonUniformFloat, name = "GroupNonUniformFAdd", facts(Opcode::OpGroupNonUniformFAdd))]
pub struct GroupNonUniformFAddOp;

/// The float product over the active invocations.
#[op(family = NonUniformFloat, name = "GroupNonUniformFMul", facts(Opcode::OpGroupNonUniformFMul))]
pub struct GroupNonUniformFMulOp;

/// The float maximum over the active invocations.
#[op(family = NonUniformFloat, name = "GroupNonUniformFMax", facts(Opcode::OpGroupNonUniformFMax))]
pub struct GroupNonUniformFMaxOp;

/// The float minimum over the active invocations.
#[op(family = NonUniformFloat, name = "GroupNonUniformFMin", facts(Opcode::OpGroupNonUniformFMin))]
pub struct GroupNonUniformFMinOp;

#[op_family(dialect = Spirv, traits(InGroup, Clustered), requires(MinVersion(V1_3), REDUCTIONS),
            format = "$execution_scope $group_operation $value (`cluster_size` `` `(` $cluster_size^ `)`)?
                      attr-dict `:` type($value) (`,` type($cluster_size)^)? `->` type($result)")]
struct NonUniformInteger {
    execution_scope: Attr<Scope>,
    group_operation: Attr<GroupOperation>,
    value: Operand<OrVector<Integer>>,
    cluster_size: Option<Operand<Integer>>,
    result: OpResult<OrVector<Integer>>,
}

/// The integer sum over the active invocations.
#[op(family = NonUniformInteger, name = "GroupNonUniformIAdd",
     facts(Opcode::OpGroupNonUniformIAdd))]
pub struct GroupNonUniformIAddOp;

/// The integer product over the active invocations.
#[op(family = NonUniformInteger, name = "GroupNonUniformIMul",
     facts(Opcode::OpGroupNonUniformIMul))]
pub struct GroupNonUniformIMulOp;

/// The signed maximum over the active invocations.
#[op(family = NonUniformInteger, name = "GroupNonUniformSMax",
     facts(Opcode::OpGroupNonUniformSMax))]
pub struct GroupNonUniformSMaxOp;

/// The signed minimum over the active invocations.
#[op(family = NonUniformInteger, name = "GroupNonUniformSMin",
     facts(Opcode::OpGroupNonUniformSMin))]
pub struct GroupNonUniformSMinOp;

/// The unsigned maximum over the active invocations.
#[op(family = NonUniformInteger, name = "GroupNonUniformUMax",
     facts(Opcode::OpGroupNonUniformUMax))]
pub struct GroupNonUniformUMaxOp;

/// The unsigned minimum over the active invocations.
#[op(family = NonUniformInteger, name = "GroupNonUniformUMin",
     facts(Opcode::OpGroupNonUniformUMin))]
pub struct GroupNonUniformUMinOp;

/// The bitwise `and` over the active invocations.
#[op(family = NonUniformInteger, name = "GroupNonUniformBitwiseAnd",
     facts(Opcode::OpGroupNonUniformBitwiseAnd))]
pub struct GroupNonUniformBitwiseAndOp;

/// The bitwise `or` over the active invocations.
#[op(family = NonUniformInteger, name = "GroupNonUniformBitwiseOr",
     facts(Opcode::OpGroupNonUniformBitwiseOr))]
pub struct GroupNonUniformBitwiseOrOp;

/// The bitwise `xor` over the active invocations.
#[op(family = NonUniformInteger, name = "GroupNonUniformBitwiseXor",
     facts(Opcode::OpGroupNonUniformBitwiseXor))]
pub struct GroupNonUniformBitwiseXorOp;

#[op_family(dialect = Spirv, traits(InGroup, Clustered), requires(MinVersion(V1_3), REDUCTIONS),
            format = "$execution_scope $group_operation $value (`cluster_size` `` `(` $cluster_size^ `)`)?
                      attr-dict `:` type($value) (`,` type($cluster_size)^)? `->` type($result)")]
struct NonUniformLogical {
    execution_scope: Attr<Scope>,
    group_operation: Attr<GroupOperation>,
    value: Operand<OrVector<I1>>,
    cluster_size: Option<Operand<Integer>>,
    result: OpResult<OrVector<I1>>,
}

/// The logical `and` over the active invocations.
#[op(family = NonUniformLogical, name = "GroupNonUniformLogicalAnd",
     facts(Opcode::OpGroupNonUniformLogicalAnd))]
pub struct GroupNonUniformLogicalAndOp;

/// The logical `or` over the active invocations.
#[op(family = NonUniformLogical, name = "GroupNonUniformLogicalOr",
     facts(Opcode::OpGroupNonUniformLogicalOr))]
pub struct GroupNonUniformLogicalOrOp;

/// The logical `xor` over the active invocations.
#[op(family = NonUniformLogical, name = "GroupNonUniformLogicalXor",
     facts(Opcode::OpGroupNonUniformLogicalXor))]
pub struct GroupNonUniformLogicalXorOp;

rules! {
    fn Clustered(op, ir) {
        let (size, operation) = (op.operands(ir).get(1), attr_of::<GroupOperation>(op, "group_operation", ir));
        ensure!(size.is_some() || operation != Some(GroupOperation::ClusteredReduce), "ClusteredReduce needs a cluster size");
        check_cluster_size(size, ir)?;
    }
}

pub(super) fn check_cluster_size(size: Option<Value>, ir: &Ir) -> Result<()> {
    let is_power =
        |size| constant_index(size, ir).is_some_and(|size| (size as u32).is_power_of_two());
    ensure!(size.is_none_or(is_power), "its cluster size must be a constant power of two");
    Ok(())
}
