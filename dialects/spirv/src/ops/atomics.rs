use super::*;

#[op_family(dialect = Spirv,
            format = "$memory_scope $semantics operands attr-dict `:` type($pointer)")]
struct Atomic {
    pointer: Operand<Pointer>,
    memory_scope: Attr<Scope>,
    semantics: Attr<MemorySemantics>,
}

/// Reads a number atomically.
#[op(family = Atomic, name = "AtomicLoad", facts(Opcode::OpAtomicLoad))]
pub struct AtomicLoadOp {
    #[ty(pointee(pointer))]
    result: OpResult<Number>,
}

/// Writes a number atomically.
#[op(family = Atomic, name = "AtomicStore", facts(Opcode::OpAtomicStore))]
pub struct AtomicStoreOp {
    #[ty(pointee(pointer))]
    value: Operand<Number>,
}

/// Writes a number atomically, and gives the old one.
#[op(family = Atomic, name = "AtomicExchange", facts(Opcode::OpAtomicExchange))]
pub struct AtomicExchangeOp {
    #[ty(pointee(pointer))]
    value: Operand<Number>,
    #[ty(pointee(pointer))]
    result: OpResult<Number>,
}

#[op_family(dialect = Spirv, traits(OneOrdering),
            format = "$memory_scope $semantics operands attr-dict `:` type($pointer)")]
struct Step {
    pointer: Operand<Pointer>,
    memory_scope: Attr<Scope>,
    semantics: Attr<MemorySemantics>,
    #[ty(pointee(pointer))]
    result: OpResult<Integer>,
}

/// Adds 1 atomically, and gives the old integer.
#[op(family = Step, name = "AtomicIIncrement", facts(Opcode::OpAtomicIIncrement))]
pub struct AtomicIIncrementOp;

/// Subtracts 1 atomically, and gives the old integer.
#[op(family = Step, name = "AtomicIDecrement", facts(Opcode::OpAtomicIDecrement))]
pub struct AtomicIDecrementOp;

#[op_family(dialect = Spirv, traits(OneOrdering),
            format = "$memory_scope $semantics operands attr-dict `:` type($pointer)")]
struct IntegerUpdate {
    pointer: Operand<Pointer>,
    memory_scope: Attr<Scope>,
    semantics: Attr<MemorySemantics>,
    #[ty(pointee(pointer))]
    value: Operand<Integer>,
    #[ty(pointee(pointer))]
    result: OpResult<Integer>,
}

/// Adds atomically, and gives the old integer.
#[op(family = IntegerUpdate, name = "AtomicIAdd", facts(Opcode::OpAtomicIAdd))]
pub struct AtomicIAddOp;

/// Subtracts atomically, and gives the old integer.
#[op(family = IntegerUpdate, name = "AtomicISub", facts(Opcode::OpAtomicISub))]
pub struct AtomicISubOp;

/// Clears bits atomically, and gives the old integer.
#[op(family = IntegerUpdate, name = "AtomicAnd", facts(Opcode::OpAtomicAnd))]
pub struct AtomicAndOp;

/// Sets bits atomically, and gives the old integer.
#[op(family = IntegerUpdate, name = "AtomicOr", facts(Opcode::OpAtomicOr))]
pub struct AtomicOrOp;

/// Flips bits atomically, and gives the old integer.
#[op(family = IntegerUpdate, name = "AtomicXor", facts(Opcode::OpAtomicXor))]
pub struct AtomicXorOp;

/// Keeps the signed maximum atomically, and gives the old integer.
#[op(family = IntegerUpdate, name = "AtomicSMax", facts(Opcode::OpAtomicSMax))]
pub struct AtomicSMaxOp;

/// Keeps the signed minimum atomically, and gives the old integer.
#[op(family = IntegerUpdate, name = "AtomicSMin", facts(Opcode::OpAtomicSMin))]
pub struct AtomicSMinOp;

/// Keeps the unsigned maximum atomically, and gives the old integer.
#[op(family = IntegerUpdate, name = "AtomicUMax", facts(Opcode::OpAtomicUMax))]
pub struct AtomicUMaxOp;

/// Keeps the unsigned minimum atomically, and gives the old integer.
#[op(family = IntegerUpdate, name = "AtomicUMin", facts(Opcode::OpAtomicUMin))]
pub struct AtomicUMinOp;

#[op_family(dialect = Spirv, traits(OneOrdering),
            format = "$memory_scope $semantics operands attr-dict `:` type($pointer)")]
struct FloatUpdate {
    pointer: Operand<Pointer>,
    memory_scope: Attr<Scope>,
    semantics: Attr<MemorySemantics>,
    #[ty(pointee(pointer))]
    value: Operand<Float>,
    #[ty(pointee(pointer))]
    result: OpResult<Float>,
}

/// Adds atomically, and gives the old float.
#[op(family = FloatUpdate, name = "EXT.AtomicFAdd", facts(Opcode::OpAtomicFAddEXT))]
pub struct ExtAtomicFAddOp;

/// Keeps the maximum atomically, and gives the old float.
#[op(family = FloatUpdate, name = "EXT.AtomicFMax", facts(Opcode::OpAtomicFMaxEXT))]
pub struct ExtAtomicFMaxOp;

/// Keeps the minimum atomically, and gives the old float.
#[op(family = FloatUpdate, name = "EXT.AtomicFMin", facts(Opcode::OpAtomicFMinEXT))]
pub struct ExtAtomicFMinOp;

#[implement(ExtAtomicFAddOp, ExtAtomicFMaxOp, ExtAtomicFMinOp)]
impl OpAvailability for _ {
    fn require(&self, ir: &Ir, all: &mut Requirements) {
        use Capability::*;
        let adds = self.is::<ExtAtomicFAddOp>(ir);
        all.add(Extensions(match adds {
            true => &[Extension::SPV_EXT_shader_atomic_float_add],
            false => &[Extension::SPV_EXT_shader_atomic_float_min_max],
        }));
        all.add(Capabilities(match (adds, self.value(ir).ty(ir)) {
            (true, Type::F16) => &[AtomicFloat16AddEXT],
            (true, Type::F32) => &[AtomicFloat32AddEXT],
            (true, _) => &[AtomicFloat64AddEXT],
            (false, Type::F16) => &[AtomicFloat16MinMaxEXT],
            (false, Type::F32) => &[AtomicFloat32MinMaxEXT],
            (false, _) => &[AtomicFloat64MinMaxEXT],
        }));
    }
}

#[op_family(dialect = Spirv,
            format = "$memory_scope $equal_semantics $unequal_semantics operands attr-dict
                      `:` type($pointer)")]
struct CompareExchange {
    pointer: Operand<Pointer>,
    memory_scope: Attr<Scope>,
    equal_semantics: Attr<MemorySemantics>,
    unequal_semantics: Attr<MemorySemantics>,
    #[ty(pointee(pointer))]
    value: Operand<Integer>,
    #[ty(pointee(pointer))]
    comparator: Operand<Integer>,
    #[ty(pointee(pointer))]
    result: OpResult<Integer>,
}

/// Writes `value` if memory holds `comparator`, and gives the old integer.
#[op(family = CompareExchange, name = "AtomicCompareExchange",
     facts(Opcode::OpAtomicCompareExchange))]
pub struct AtomicCompareExchangeOp;

/// An older name for `AtomicCompareExchange`.
#[op(family = CompareExchange, name = "AtomicCompareExchangeWeak",
     facts(Opcode::OpAtomicCompareExchangeWeak), requires(MaxVersion(V1_3), KERNEL))]
pub struct AtomicCompareExchangeWeakOp;

#[op_family(dialect = Spirv,
            format = "$execution_scope $memory_scope $memory_semantics attr-dict")]
struct Barrier {
    execution_scope: Attr<Scope>,
    memory_scope: Attr<Scope>,
    memory_semantics: Attr<MemorySemantics>,
}

/// Waits for the invocations of a scope, and orders memory.
#[op(family = Barrier, name = "ControlBarrier", facts(Opcode::OpControlBarrier),
     traits(OneOrdering),
     format = "$execution_scope `,` $memory_scope `,` $memory_semantics attr-dict")]
pub struct ControlBarrierOp;

/// Reaches a barrier without waiting.
#[op(family = Barrier, name = "INTEL.ControlBarrierArrive",
     facts(Opcode::OpControlBarrierArriveINTEL),
     requires(Extensions(&[Extension::SPV_INTEL_split_barrier]),
              Capabilities(&[Capability::SplitBarrierINTEL])))]
pub struct IntelControlBarrierArriveOp;

/// Waits for all to have reached a barrier.
#[op(family = Barrier, name = "INTEL.ControlBarrierWait", facts(Opcode::OpControlBarrierWaitINTEL),
     requires(Extensions(&[Extension::SPV_INTEL_split_barrier]),
              Capabilities(&[Capability::SplitBarrierINTEL])))]
pub struct IntelControlBarrierWaitOp;

/// Orders this invocation's use of memory.
#[op(dialect = Spirv, name = "MemoryBarrier", facts(Opcode::OpMemoryBarrier), traits(OneOrdering),
     format = "$memory_scope `,` $memory_semantics attr-dict")]
pub struct MemoryBarrierOp {
    memory_scope: Attr<Scope>,
    memory_semantics: Attr<MemorySemantics>,
}

rules! {
    fn OneOrdering(op, ir) {
        type Is = MemorySemantics;
        let given = ["semantics", "memory_semantics"].into_iter().find_map(|name| attr_of::<Is>(op, name, ir));
        let orderings = given.unwrap_or_default() & (Is::Acquire | Is::Release | Is::AcquireRelease | Is::SequentiallyConsistent);
        ensure!(orderings.to_bits().count_ones() <= 1, "it can have only one ordering, but has {orderings}");
    }
}
