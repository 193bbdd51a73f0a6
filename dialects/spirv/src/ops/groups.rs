use super::*;

#[op_family(dialect = Spirv, traits(Pure, InGroup),
            format = "$execution_scope operands attr-dict `:` type($value) `,` type($lane)")]
struct Shuffle {
    execution_scope: Attr<Scope>,
    value: Operand<OrVector<Scalar>>,
    lane: Operand<Unsigned>,
    #[ty(value)]
    result: OpResult<OrVector<Scalar>>,
}

/// The value of the invocation numbered `lane`.
#[op(family = Shuffle, name = "GroupNonUniformShuffle", facts(Opcode::OpGroupNonUniformShuffle),
     requires(MinVersion(V1_3), Capabilities(&[Capability::GroupNonUniformShuffle])))]
pub struct GroupNonUniformShuffleOp;

/// The value of the invocation `lane` places higher.
#[op(family = Shuffle, name = "GroupNonUniformShuffleDown",
     facts(Opcode::OpGroupNonUniformShuffleDown),
     requires(MinVersion(V1_3), Capabilities(&[Capability::GroupNonUniformShuffleRelative])))]
pub struct GroupNonUniformShuffleDownOp;

/// The value of the invocation `lane` places lower.
#[op(family = Shuffle, name = "GroupNonUniformShuffleUp", facts(Opcode::OpGroupNonUniformShuffleUp),
     requires(MinVersion(V1_3), Capabilities(&[Capability::GroupNonUniformShuffleRelative])))]
pub struct GroupNonUniformShuffleUpOp;

/// The value of the invocation whose number differs in the bits of `lane`.
#[op(family = Shuffle, name = "GroupNonUniformShuffleXor",
     facts(Opcode::OpGroupNonUniformShuffleXor),
     requires(MinVersion(V1_3), Capabilities(&[Capability::GroupNonUniformShuffle])))]
pub struct GroupNonUniformShuffleXorOp;

#[op_family(dialect = Spirv, traits(Pure, InGroup),
            format = "$execution_scope operands attr-dict `:` type($value) `,` type($lane)")]
struct Broadcast {
    execution_scope: Attr<Scope>,
    value: Operand<SpirvType>,
    lane: Operand<Integer>,
    #[ty(value)]
    result: OpResult<SpirvType>,
}

/// Gives all active invocations the value of one.
#[op(family = Broadcast, name = "GroupNonUniformBroadcast",
     facts(Opcode::OpGroupNonUniformBroadcast),
     requires(MinVersion(V1_3), Capabilities(&[Capability::GroupNonUniformBallot])))]
pub struct GroupNonUniformBroadcastOp;

/// Gives each four invocations the value of one of them.
#[op(family = Broadcast, name = "GroupNonUniformQuadBroadcast",
     facts(Opcode::OpGroupNonUniformQuadBroadcast),
     requires(MinVersion(V1_3), Capabilities(&[Capability::GroupNonUniformQuad])))]
pub struct GroupNonUniformQuadBroadcastOp;

#[implement]
impl Verify for GroupNonUniformBroadcastOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let version = self.enclosing::<SpirvModuleOp>(ir).map(|module| {
            let targeted = TargetEnvAttr::lookup(*module, ir).map(|target| target.vce(ir));
            targeted.into_iter().chain(module.vce_triple(ir)).map(|vce| vce.version(ir)).max()
        });
        let lane = self.lane(ir).defining_op(ir);
        let is_constant =
            lane.is_some_and(|op| op.is::<ConstantOp>(ir) || op.is::<ReferenceOfOp>(ir));
        ensure!(
            is_constant || version.flatten() >= Some(V1_5),
            "before SPIR-V 1.5, its lane must be a constant"
        );
        Ok(())
    }
}

/// Gives a whole group the value of one invocation.
#[op(dialect = Spirv, name = "GroupBroadcast", facts(Opcode::OpGroupBroadcast),
     requires(Capabilities(&[Capability::Groups])), traits(Pure, InGroup),
     format = "$execution_scope operands attr-dict `:` type($value) `,` type($local_id)")]
pub struct GroupBroadcastOp {
    execution_scope: Attr<Scope>,
    value: Operand<SpirvType>,
    local_id: Operand<AnyOf<(Integer, Vector<Integer, 2>, Vector<Integer, 3>)>>,
    #[ty(value)]
    result: OpResult,
}

/// Gives all active invocations the value of the first.
#[op(dialect = Spirv, name = "GroupNonUniformBroadcastFirst",
     facts(Opcode::OpGroupNonUniformBroadcastFirst),
     requires(MinVersion(V1_3), Capabilities(&[Capability::GroupNonUniformBallot])),
     traits(InGroup), format = "$execution_scope $value attr-dict `:` type($value)")]
pub struct GroupNonUniformBroadcastFirstOp {
    execution_scope: Attr<Scope>,
    value: Operand<OrVector<Scalar>>,
    #[ty(value)]
    result: OpResult,
}

/// The value of a neighbor among four invocations.
#[op(dialect = Spirv, name = "GroupNonUniformQuadSwap", facts(Opcode::OpGroupNonUniformQuadSwap),
     requires(MinVersion(V1_3), Capabilities(&[Capability::GroupNonUniformQuad])),
     traits(InSubgroup),
     format = "$execution_scope $value $direction attr-dict `:` type($value) `,` type($direction)")]
pub struct GroupNonUniformQuadSwapOp {
    execution_scope: Attr<Scope>,
    value: Operand<OrVector<Shared>>,
    direction: Operand<Unsigned>,
    #[ty(value)]
    result: OpResult,
}

/// The value of the invocation `delta` places higher, wrapping around.
#[op(dialect = Spirv, name = "GroupNonUniformRotateKHR", facts(Opcode::OpGroupNonUniformRotateKHR),
     requires(MinVersion(V1_3), Capabilities(&[Capability::GroupNonUniformRotateKHR])),
     traits(Pure, InGroup),
     format = "$execution_scope $value `,` $delta (`,` `cluster_size` `(` $cluster_size^ `)`)? attr-dict
               `:` type($value) `,` type($delta) (`,` type($cluster_size)^)? `->` type($result)")]
pub struct GroupNonUniformRotateKhrOp {
    execution_scope: Attr<Scope>,
    value: Operand<OrVector<Shared>>,
    delta: Operand<Unsigned>,
    cluster_size: Option<Operand<Unsigned>>,
    #[ty(value)]
    result: OpResult,
}

#[implement]
impl Verify for GroupNonUniformRotateKhrOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        check_cluster_size(self.cluster_size(ir), ir)
    }
}

/// Whether this is the first active invocation.
#[op(dialect = Spirv, name = "GroupNonUniformElect", facts(Opcode::OpGroupNonUniformElect),
     requires(MinVersion(V1_3), Capabilities(&[Capability::GroupNonUniform])), traits(InGroup),
     format = "$execution_scope attr-dict `:` type($result)")]
pub struct GroupNonUniformElectOp {
    execution_scope: Attr<Scope>,
    result: OpResult<I1>,
}

#[op_family(dialect = Spirv,
            format = "$execution_scope $predicate attr-dict `:` type($result)")]
struct Vote {
    execution_scope: Attr<Scope>,
    predicate: Operand<I1>,
}

/// Whether a condition holds in a whole group.
#[op(family = Vote, name = "GroupAll", facts(Opcode::OpGroupAll),
     requires(Capabilities(&[Capability::Groups])), traits(InGroup))]
pub struct GroupAllOp {
    result: OpResult<I1>,
}

/// Whether a condition holds anywhere in a group.
#[op(family = Vote, name = "GroupAny", facts(Opcode::OpGroupAny),
     requires(Capabilities(&[Capability::Groups])), traits(InGroup))]
pub struct GroupAnyOp {
    result: OpResult<I1>,
}

/// Whether a condition holds in all active invocations.
#[op(family = Vote, name = "GroupNonUniformAll", facts(Opcode::OpGroupNonUniformAll),
     requires(MinVersion(V1_3), Capabilities(&[Capability::GroupNonUniformVote])),
     traits(InSubgroup))]
pub struct GroupNonUniformAllOp {
    result: OpResult<I1>,
}

/// Whether a condition holds in some active invocation.
#[op(family = Vote, name = "GroupNonUniformAny", facts(Opcode::OpGroupNonUniformAny),
     requires(MinVersion(V1_3), Capabilities(&[Capability::GroupNonUniformVote])),
     traits(InSubgroup))]
pub struct GroupNonUniformAnyOp {
    result: OpResult<I1>,
}

/// A bit for each invocation, set where a condition holds.
#[op(family = Vote, name = "GroupNonUniformBallot", facts(Opcode::OpGroupNonUniformBallot),
     requires(MinVersion(V1_3), Capabilities(&[Capability::GroupNonUniformBallot])),
     traits(InGroup))]
pub struct GroupNonUniformBallotOp {
    result: OpResult<Ballot>,
}

type Ballot = Vector<Unsigned, 4>;

#[op_family(dialect = Spirv,
            format = "$execution_scope $value attr-dict `:` type($value) `,` type($result)")]
struct Query {
    execution_scope: Attr<Scope>,
}

/// Whether all active invocations have the same value.
#[op(family = Query, name = "GroupNonUniformAllEqual", facts(Opcode::OpGroupNonUniformAllEqual),
     requires(MinVersion(V1_3), Capabilities(&[Capability::GroupNonUniformVote])),
     traits(InSubgroup))]
pub struct GroupNonUniformAllEqualOp {
    value: Operand<OrVector<Shared>>,
    result: OpResult<I1>,
}

/// The first invocation in a ballot.
#[op(family = Query, name = "GroupNonUniformBallotFindLSB",
     facts(Opcode::OpGroupNonUniformBallotFindLSB),
     requires(MinVersion(V1_3), Capabilities(&[Capability::GroupNonUniformBallot])),
     traits(InGroup))]
pub struct GroupNonUniformBallotFindLSBOp {
    value: Operand<Ballot>,
    result: OpResult<Unsigned>,
}

/// The last invocation in a ballot.
#[op(family = Query, name = "GroupNonUniformBallotFindMSB",
     facts(Opcode::OpGroupNonUniformBallotFindMSB),
     requires(MinVersion(V1_3), Capabilities(&[Capability::GroupNonUniformBallot])),
     traits(InGroup))]
pub struct GroupNonUniformBallotFindMSBOp {
    value: Operand<Ballot>,
    result: OpResult<Unsigned>,
}

/// Whether this invocation is in a ballot.
#[op(family = Query, name = "GroupNonUniformInverseBallot",
     facts(Opcode::OpGroupNonUniformInverseBallot),
     requires(MinVersion(V1_3), Capabilities(&[Capability::GroupNonUniformBallot])),
     traits(InGroup))]
pub struct GroupNonUniformInverseBallotOp {
    value: Operand<Ballot>,
    result: OpResult<I1>,
}

/// Whether a given invocation is in a ballot.
#[op(family = Query, name = "GroupNonUniformBallotBitExtract",
     facts(Opcode::OpGroupNonUniformBallotBitExtract),
     requires(MinVersion(V1_3), Capabilities(&[Capability::GroupNonUniformBallot])),
     traits(InGroup),
     format = "$execution_scope operands attr-dict `:` type($value) `,` type($lane) `,` type($result)")]
pub struct GroupNonUniformBallotBitExtractOp {
    value: Operand<Ballot>,
    lane: Operand<Integer>,
    result: OpResult<I1>,
}

/// Counts the invocations in a ballot.
#[op(dialect = Spirv, name = "GroupNonUniformBallotBitCount",
     facts(Opcode::OpGroupNonUniformBallotBitCount),
     requires(MinVersion(V1_3), Capabilities(&[Capability::GroupNonUniformBallot])),
     traits(InSubgroup),
     format = "$execution_scope $group_operation $value attr-dict `:` type($value) `->` type($result)")]
pub struct GroupNonUniformBallotBitCountOp {
    execution_scope: Attr<Scope>,
    group_operation: Attr<GroupOperation>,
    value: Operand<Vector<UnsignedWord, 4>>,
    result: OpResult<Unsigned>,
}

/// A bit for each invocation of the subgroup, set where a condition holds.
#[op(dialect = Spirv, name = "KHR.SubgroupBallot", facts(Opcode::OpSubgroupBallotKHR),
     requires(Extensions(&[Extension::SPV_KHR_shader_ballot]),
              Capabilities(&[Capability::SubgroupBallotKHR])),
     format = "$predicate attr-dict `:` type($result)")]
pub struct KhrSubgroupBallotOp {
    predicate: Operand<I1>,
    result: OpResult<Vector<Word, 4>>,
}

#[op_family(dialect = Spirv, format = "$predicate attr-dict")]
struct SubgroupVote {
    predicate: Operand<I1>,
    result: OpResult<I1>,
}

/// Whether a condition holds in the whole subgroup.
#[op(family = SubgroupVote, name = "KHR.SubgroupAll", facts(Opcode::OpSubgroupAllKHR),
     requires(Extensions(&[Extension::SPV_KHR_subgroup_vote]),
              Capabilities(&[Capability::SubgroupVoteKHR])))]
pub struct KhrSubgroupAllOp;

/// Whether a condition holds anywhere in the subgroup.
#[op(family = SubgroupVote, name = "KHR.SubgroupAny", facts(Opcode::OpSubgroupAnyKHR),
     requires(Extensions(&[Extension::SPV_KHR_subgroup_vote]),
              Capabilities(&[Capability::SubgroupVoteKHR])))]
pub struct KhrSubgroupAnyOp;

/// Whether a condition is the same in the whole subgroup.
#[op(family = SubgroupVote, name = "KHR.SubgroupAllEqual", facts(Opcode::OpSubgroupAllEqualKHR),
     requires(Extensions(&[Extension::SPV_KHR_subgroup_vote]),
              Capabilities(&[Capability::SubgroupVoteKHR])))]
pub struct KhrSubgroupAllEqualOp;

/// Whether a condition holds in all the active invocations of a quad.
#[op(family = SubgroupVote, name = "KHR.GroupNonUniformQuadAll",
     facts(Opcode::OpGroupNonUniformQuadAllKHR),
     requires(Extensions(&[Extension::SPV_KHR_quad_control]),
              Capabilities(&[Capability::QuadControlKHR])))]
pub struct KhrGroupNonUniformQuadAllOp;

/// Whether a condition holds in some active invocation of a quad.
#[op(family = SubgroupVote, name = "KHR.GroupNonUniformQuadAny",
     facts(Opcode::OpGroupNonUniformQuadAnyKHR),
     requires(Extensions(&[Extension::SPV_KHR_quad_control]),
              Capabilities(&[Capability::QuadControlKHR])))]
pub struct KhrGroupNonUniformQuadAnyOp;

#[op_family(dialect = Spirv, format = "operands attr-dict `:` type(operands)")]
struct SubgroupRead {
    value: Operand<OrVector<Scalar>>,
    #[ty(value)]
    result: OpResult,
}

/// The value of the subgroup's first active invocation.
#[op(family = SubgroupRead, name = "KHR.SubgroupFirstInvocation",
     facts(Opcode::OpSubgroupFirstInvocationKHR),
     requires(Extensions(&[Extension::SPV_KHR_shader_ballot]),
              Capabilities(&[Capability::SubgroupBallotKHR])))]
pub struct KhrSubgroupFirstInvocationOp;

/// The value of one invocation of the subgroup.
#[op(family = SubgroupRead, name = "KHR.SubgroupReadInvocation",
     facts(Opcode::OpSubgroupReadInvocationKHR),
     requires(Extensions(&[Extension::SPV_KHR_shader_ballot]),
              Capabilities(&[Capability::SubgroupBallotKHR])))]
pub struct KhrSubgroupReadInvocationOp {
    lane: Operand<Integer>,
}

/// Reads consecutive elements, one for each invocation.
#[op(dialect = Spirv, name = "INTEL.SubgroupBlockRead", facts(Opcode::OpSubgroupBlockReadINTEL),
     requires(Extensions(&[Extension::SPV_INTEL_subgroups]),
              Capabilities(&[Capability::SubgroupBufferBlockIOINTEL])),
     format = "$pointer attr-dict `:` type($pointer) `->` type($value)")]
pub struct IntelSubgroupBlockReadOp {
    pointer: Operand<Pointer>,
    value: OpResult<SpirvType>,
}

/// Writes consecutive elements, one for each invocation.
#[op(dialect = Spirv, name = "INTEL.SubgroupBlockWrite", facts(Opcode::OpSubgroupBlockWriteINTEL),
     requires(Extensions(&[Extension::SPV_INTEL_subgroups]),
              Capabilities(&[Capability::SubgroupBufferBlockIOINTEL])))]
pub struct IntelSubgroupBlockWriteOp {
    pointer: Operand<Pointer>,
    value: Operand<SpirvType>,
}

#[implement(IntelSubgroupBlockReadOp, IntelSubgroupBlockWriteOp)]
impl Verify for _ {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let element = vector_element(self.value(ir).ty(ir), ir);
        check_type("what it points to", pointer_type(self.pointer(ir), ir).pointee(ir), element)
    }
}

fn vector_element(ty: Type, cx: &Context) -> Type {
    ty.cast().map_or(ty, |vector: VectorType| vector.element(cx))
}

#[implement]
impl OpSyntax for IntelSubgroupBlockWriteOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        // MLIR writes no storage class, and cannot read that back. We take it from the pointer.
        let storage = p.at("\"").then(|| Quoted::<StorageClass>::parse(p)).transpose()?;
        let pointer = p.operand()?;
        p.expect(",")?;
        let (value, attrs, ty) = (p.operand()?, p.attr_dict()?, parse_colon_type(p)?);
        let pointer_type = match storage {
            Some(storage) => *PointerType::get(p, vector_element(ty, p), storage),
            None => p
                .type_of(pointer)
                .ok_or_else(|| p.error("its pointer must be defined before it"))?,
        };
        let (pointer, value) = (p.resolve(pointer, pointer_type)?, p.resolve(value, ty)?);
        Self::build(pointer, value).into_state(p).with_attrs(p, attrs)
    }

    fn print(&self, p: &mut Printer<'_>) {
        p.print((" ", self.operands(p.ir())));
        p.attr_dict(**self, &[]);
        p.print((" : ", self.value(p).ty(p)));
    }
}

rules! {
    pub(super) fn InGroup(op, ir) {
        let scope = attr_of::<Scope>(op, "execution_scope", ir);
        ensure!(matches!(scope, Some(Scope::Workgroup | Scope::Subgroup)), "its scope must be Workgroup or Subgroup");
    }

    fn InSubgroup(op, ir) {
        ensure!(attr_of::<Scope>(op, "execution_scope", ir) == Some(Scope::Subgroup), "its scope must be Subgroup");
    }
}
