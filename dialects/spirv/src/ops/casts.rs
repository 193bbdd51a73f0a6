use super::*;

#[op_family(dialect = Spirv, format = "$operand attr-dict `:` type($operand) `to` type($result)")]
struct Cast {}

/// A float as a signed integer, rounded towards zero.
#[op(family = Cast, name = "ConvertFToS", facts(Opcode::OpConvertFToS),
     traits(Pure, SameOperandsAndResultShape))]
pub struct ConvertFToSOp {
    operand: Operand<OrMatrix<AnyFloat>>,
    result: OpResult<OrMatrix<Integer>>,
}

/// A float as an unsigned integer, rounded towards zero.
#[op(family = Cast, name = "ConvertFToU", facts(Opcode::OpConvertFToU),
     traits(Pure, SameOperandsAndResultShape))]
pub struct ConvertFToUOp {
    operand: Operand<OrMatrix<AnyFloat>>,
    result: OpResult<OrMatrix<Integer>>,
}

/// A signed integer as a float.
#[op(family = Cast, name = "ConvertSToF", facts(Opcode::OpConvertSToF),
     traits(Pure, SameOperandsAndResultShape))]
pub struct ConvertSToFOp {
    operand: Operand<OrMatrix<Integer>>,
    result: OpResult<OrMatrix<AnyFloat>>,
}

/// An unsigned integer as a float.
#[op(family = Cast, name = "ConvertUToF", facts(Opcode::OpConvertUToF),
     traits(Pure, SameOperandsAndResultShape))]
pub struct ConvertUToFOp {
    operand: Operand<OrMatrix<Integer>>,
    result: OpResult<OrMatrix<AnyFloat>>,
}

/// A float in another width.
#[op(family = Cast, name = "FConvert", facts(Opcode::OpFConvert),
     traits(Pure, InSpecConstant, SameOperandsAndResultShape, ChangesWidth))]
pub struct FConvertOp {
    operand: Operand<OrMatrix<AnyFloat>>,
    result: OpResult<OrMatrix<AnyFloat>>,
}

/// A signed integer in another width.
#[op(family = Cast, name = "SConvert", facts(Opcode::OpSConvert),
     traits(Pure, InSpecConstant, SameOperandsAndResultShape, ChangesWidth))]
pub struct SConvertOp {
    operand: Operand<OrMatrix<Integer>>,
    result: OpResult<OrMatrix<Integer>>,
}

/// An unsigned integer in another width.
#[op(family = Cast, name = "UConvert", facts(Opcode::OpUConvert),
     traits(Pure, InSpecConstant, SameOperandsAndResultShape, ChangesWidth))]
pub struct UConvertOp {
    operand: Operand<OrMatrix<Integer>>,
    result: OpResult<OrMatrix<Integer>>,
}

/// The float for the bits of a `bf16`.
#[op(family = Cast, name = "INTEL.ConvertBF16ToF", facts(Opcode::OpConvertBF16ToFINTEL),
     requires(Extensions(&[Extension::SPV_INTEL_bfloat16_conversion]),
              Capabilities(&[Capability::Bfloat16ConversionINTEL])),
     traits(SameOperandsAndResultShape))]
pub struct IntelConvertBF16ToFOp {
    operand: Operand<OrVector<I16>>,
    result: OpResult<OrVector<F32>>,
}

/// The bits of the `bf16` nearest to a float.
#[op(family = Cast, name = "INTEL.ConvertFToBF16", facts(Opcode::OpConvertFToBF16INTEL),
     requires(Extensions(&[Extension::SPV_INTEL_bfloat16_conversion]),
              Capabilities(&[Capability::Bfloat16ConversionINTEL])),
     traits(SameOperandsAndResultShape))]
pub struct IntelConvertFToBF16Op {
    operand: Operand<OrVector<F32>>,
    result: OpResult<OrVector<I16>>,
}

/// Rounds a float to the precision of `tf32`.
#[op(family = Cast, name = "INTEL.RoundFToTF32", facts(Opcode::OpRoundFToTF32INTEL),
     requires(Extensions(&[Extension::SPV_INTEL_tensor_float32_conversion]),
              Capabilities(&[Capability::TensorFloat32RoundingINTEL])),
     traits(SameOperandsAndResultShape))]
pub struct IntelRoundFToTF32Op {
    operand: Operand<OrVector<F32>>,
    result: OpResult<OrVector<F32>>,
}

/// The address that a pointer holds.
#[op(family = Cast, name = "ConvertPtrToU", facts(Opcode::OpConvertPtrToU),
     requires(Capabilities(&[Capability::Addresses, Capability::PhysicalStorageBufferAddresses])),
     traits(UsesAddress))]
pub struct ConvertPtrToUOp {
    operand: Operand<Pointer>,
    result: OpResult<AllOf<(Integer, SignlessInteger)>>,
}

/// The pointer to an address.
#[op(family = Cast, name = "ConvertUToPtr", facts(Opcode::OpConvertUToPtr),
     requires(Capabilities(&[Capability::Addresses, Capability::PhysicalStorageBufferAddresses])),
     traits(UsesAddress))]
pub struct ConvertUToPtrOp {
    operand: Operand<AllOf<(Integer, SignlessInteger)>>,
    result: OpResult<Pointer>,
}

/// Forgets which memory a pointer is into.
#[op(family = Cast, name = "PtrCastToGeneric", facts(Opcode::OpPtrCastToGeneric), requires(KERNEL),
     traits(Pure))]
pub struct PtrCastToGenericOp {
    operand: Operand<Pointer>,
    result: OpResult<Pointer>,
}

/// Says which memory a generic pointer is into.
#[op(family = Cast, name = "GenericCastToPtr", facts(Opcode::OpGenericCastToPtr), requires(KERNEL),
     traits(Pure))]
pub struct GenericCastToPtrOp {
    operand: Operand<Pointer>,
    result: OpResult<Pointer>,
}

/// As `GenericCastToPtr`, but gives null if that is wrong.
#[op(family = Cast, name = "GenericCastToPtrExplicit", facts(Opcode::OpGenericCastToPtrExplicit),
     requires(KERNEL), traits(Pure))]
pub struct GenericCastToPtrExplicitOp {
    operand: Operand<Pointer>,
    result: OpResult<Pointer>,
}

/// The same bits as another type.
#[op(family = Cast, name = "Bitcast", facts(Opcode::OpBitcast), traits(Pure))]
pub struct BitcastOp {
    operand: Operand<AnyOf<(OrVector<Scalar>, Pointer)>>,
    result: OpResult<AnyOf<(OrVector<Scalar>, Pointer)>>,
}

#[implement]
impl Verify for BitcastOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let (from, to) = from_and_to(**self, ir);
        ensure!(from != to, "it must change the type, but keeps {from}");
        if let [Some(pointer), None] | [None, Some(pointer)] =
            [from, to].map(Type::cast::<PointerType>)
        {
            let has_address = pointer.storage_class(ir) == StorageClass::PhysicalStorageBuffer;
            ensure!(has_address, "it cannot cast between {pointer} and what is no pointer");
        }
        ensure!(
            total_width(from, ir) == total_width(to, ir),
            "{from} and {to} differ in their number of bits"
        );
        Ok(())
    }
}

#[implement]
impl Verify for PtrCastToGenericOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        check_generic_cast(self.operand(ir), self.result(ir), ir)
    }
}

#[implement(GenericCastToPtrOp, GenericCastToPtrExplicitOp)]
impl Verify for _ {
    fn verify(&self, ir: &Ir) -> Result<()> {
        check_generic_cast(self.result(ir), self.operand(ir), ir)
    }
}

fn check_generic_cast(specific: Value, generic: Value, ir: &Ir) -> Result<()> {
    use StorageClass::*;
    let specific = pointer_type(specific, ir);
    ensure!(
        matches!(specific.storage_class(ir), Workgroup | CrossWorkgroup | Function),
        "{specific} must be into Workgroup, CrossWorkgroup or Function memory"
    );
    check_type(
        "the generic pointer",
        generic.ty(ir),
        *PointerType::get(ir, specific.pointee(ir), Generic),
    )
}

/// Rounds a float to one that an `f16` can hold.
#[op(dialect = Spirv, name = "QuantizeToF16", facts(Opcode::OpQuantizeToF16), requires(SHADER),
     traits(Pure, InSpecConstant), format = "$operand attr-dict `:` type($operand)")]
pub struct QuantizeToF16Op {
    operand: Operand<OrVector<F32>>,
    #[ty(operand)]
    result: OpResult<OrVector<F32>>,
}

rules! {
    fn ChangesWidth(op, ir) {
        let (from, to) = from_and_to(op, ir);
        ensure!(from.is::<VectorType>() == to.is::<VectorType>(), "it cannot convert {from} to {to}");
        let width = |ty: Type| ty.element_or_self(ir).bit_width();
        ensure!(width(from) != width(to), "it must change the width, but {from} and {to} have the same");
    }

    /// The module's addressing model gives the op's pointer an address.
    fn UsesAddress(op, ir) {
        let (from, to) = from_and_to(op, ir);
        let storage = from.cast().or(to.cast()).map(|pointer: PointerType| pointer.storage_class(ir));
        let has_address = match op.enclosing::<SpirvModuleOp>(ir).map(|module| module.addressing_model(ir)) {
            Some(AddressingModel::Logical) => false,
            Some(AddressingModel::PhysicalStorageBuffer64) => storage == Some(StorageClass::PhysicalStorageBuffer),
            _ => true,
        };
        ensure!(has_address, "its pointer has no address in this module's addressing model");
    }
}
