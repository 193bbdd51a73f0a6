use super::*;

/// Memory that lasts until its function returns.
#[op(dialect = Spirv, name = "Variable")]
pub struct VariableOp {
    storage_class: Attr<StorageClass>,
    initializer: Option<Operand>,
    pointer: OpResult<Pointer>,
}

#[implement]
impl Verify for VariableOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let ty = pointer_type(self.pointer(ir), ir);
        ensure!(
            [self.storage_class(ir), ty.storage_class(ir)] == [StorageClass::Function; 2],
            "its storage class must be Function; for any other, use spirv.GlobalVariable"
        );
        let is_fixed = |op: Op| {
            op.is::<ConstantOp>(ir) || op.is::<ReferenceOfOp>(ir) || op.is::<AddressOfOp>(ir)
        };
        ensure!(
            self.initializer(ir).is_none_or(|value| value.defining_op(ir).is_some_and(is_fixed)),
            "its initializer must be a constant, or the address of a global variable"
        );
        if let Some(given) = self.initializer(ir).map(|value| value.ty(ir)) {
            let held = ty.pointee(ir);
            ensure!(given == held, "its initializer must be {held}, but is {given}");
        }
        let has = |name: &&str| self.attr(ir, name).is_some();
        if let Some(name) = ["descriptor_set", "binding", "built_in"].into_iter().find(has) {
            bail!("only a global variable can have '{name}'");
        }
        ensure!(
            !holds_buffer_pointers(ty.pointee(ir), ir)
                || has(&"aliased_pointer") != has(&"restrict_pointer"),
            "it holds a PhysicalStorageBuffer pointer, so it needs either 'aliased_pointer' or 'restrict_pointer'"
        );
        Ok(())
    }
}

/// Whether it is a pointer into `PhysicalStorageBuffer`, or an array of those.
pub(crate) fn holds_buffer_pointers(ty: Type, cx: &Context) -> bool {
    let pointer = ty.cast().map_or(ty, |array: ArrayType| array.element(cx)).cast::<PointerType>();
    pointer.is_some_and(|pointer| pointer.storage_class(cx) == StorageClass::PhysicalStorageBuffer)
}

#[implement]
impl OpSyntax for VariableOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let (initializer, attrs) =
            (parse_clause(p, "init", |p| p.operand())?, parse_variable_attrs(p)?);
        let ty = parse_pointer_type(p)?;
        let initializer = initializer.map(|name| p.resolve(name, ty.pointee(p))).transpose()?;
        let variable = Self::build(ty.storage_class(p), ty).initializer(initializer);
        variable.into_state(p).with_attrs(p, attrs)
    }

    fn print(&self, p: &mut Printer<'_>) {
        self.initializer(p).into_iter().for_each(|value| p.print((" init(", value, ")")));
        p.attr_dict(**self, &["storage_class"]);
        p.print((" : ", self.pointer(p).ty(p)));
    }
}

pub(super) fn parse_pointer_type(p: &mut Parser<'_>) -> Result<PointerType> {
    p.expect(":")?;
    p.located(|p| p.parse::<Type>()?.try_into())
}

/// Reads through a pointer.
#[op(dialect = Spirv, name = "Load", facts(Opcode::OpLoad))]
pub struct LoadOp {
    pointer: Operand<Pointer>,
    memory_access: Option<Attr<MemoryAccess>>,
    alignment: Option<Attr<I32Attr>>,
    #[ty(pointee(pointer))]
    value: OpResult<SpirvType>,
}

/// Writes through a pointer.
#[op(dialect = Spirv, name = "Store", facts(Opcode::OpStore))]
pub struct StoreOp {
    pointer: Operand<Pointer>,
    #[ty(pointee(pointer))]
    value: Operand<SpirvType>,
    memory_access: Option<Attr<MemoryAccess>>,
    alignment: Option<Attr<I32Attr>>,
}

#[implement(LoadOp, StoreOp)]
impl Verify for _ {
    fn verify(&self, ir: &Ir) -> Result<()> {
        check_alignment(self.memory_access(ir), self.alignment(ir))
    }
}

pub(super) fn check_alignment(access: Option<MemoryAccess>, alignment: Option<i32>) -> Result<()> {
    let is_aligned = access.unwrap_or_default().contains(MemoryAccess::Aligned);
    ensure!(
        is_aligned == alignment.is_some(),
        "an Aligned access, and only that, has an alignment"
    );
    ensure!(
        alignment.is_none_or(|bytes| bytes > 0 && bytes.count_ones() == 1),
        "its alignment must be a power of two"
    );
    Ok(())
}

const ACCESS_ATTRS: [&str; 4] =
    ["memory_access", "alignment", "source_memory_access", "source_alignment"];

/// `"Function" %pointer`, which waits for the type of what it points to.
struct Place(StorageClass, OperandName);

impl Place {
    fn parse(p: &mut Parser<'_>) -> Result<Self> {
        Ok(Self(Quoted::parse(p)?, p.operand()?))
    }

    fn resolve(self, p: &mut Parser<'_>, pointee: Type) -> Result<Value> {
        p.resolve(self.1, *PointerType::get(p, pointee, self.0))
    }

    fn print(p: &mut Printer<'_>, pointer: Value) {
        p.print(" ");
        Quoted::print(p, pointer_type(pointer, p).storage_class(p));
        p.print((" ", pointer));
    }
}

#[implement]
impl OpSyntax for LoadOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let (place, (access, alignment), attrs) =
            (Place::parse(p)?, parse_access(p)?, p.attr_dict()?);
        let ty = parse_colon_type(p)?;
        let load = Self::build(place.resolve(p, ty)?).memory_access(access).alignment(alignment);
        load.into_state(p).with_attrs(p, attrs)
    }

    fn print(&self, p: &mut Printer<'_>) {
        Place::print(p, self.pointer(p));
        print_access(p, self.memory_access(p), self.alignment(p));
        p.attr_dict(**self, &ACCESS_ATTRS[..2]);
        p.print((" : ", self.value(p).ty(p)));
    }
}

#[implement]
impl OpSyntax for StoreOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let place = Place::parse(p)?;
        p.expect(",")?;
        let (value, (access, alignment), ty) =
            (p.operand()?, parse_access(p)?, parse_colon_type(p)?);
        let (store, attrs) =
            (Self::build(place.resolve(p, ty)?, p.resolve(value, ty)?), p.attr_dict()?);
        store.memory_access(access).alignment(alignment).into_state(p).with_attrs(p, attrs)
    }

    fn print(&self, p: &mut Printer<'_>) {
        Place::print(p, self.pointer(p));
        p.print((", ", self.value(p)));
        print_access(p, self.memory_access(p), self.alignment(p));
        p.print((" : ", self.value(p).ty(p)));
        p.attr_dict(**self, &ACCESS_ATTRS[..2]);
    }
}

/// Copies what one pointer points to through another.
#[op(dialect = Spirv, name = "CopyMemory", facts(Opcode::OpCopyMemory))]
pub struct CopyMemoryOp {
    target: Operand<Pointer>,
    source: Operand<Pointer>,
    memory_access: Option<Attr<MemoryAccess>>,
    alignment: Option<Attr<I32Attr>>,
    source_memory_access: Option<Attr<MemoryAccess>>,
    source_alignment: Option<Attr<I32Attr>>,
}

#[implement]
impl Verify for CopyMemoryOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let [target, source] =
            [self.target(ir), self.source(ir)].map(|end| pointer_type(end, ir).pointee(ir));
        check_type("what its source points to", source, target)?;
        check_alignment(self.memory_access(ir), self.alignment(ir))?;
        check_alignment(self.source_memory_access(ir), self.source_alignment(ir))
    }
}

#[implement]
impl OpSyntax for CopyMemoryOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        let target = Place::parse(p)?;
        p.expect(",")?;
        let (source, writing) = (Place::parse(p)?, parse_access(p)?);
        let reading = if p.eat(",") { parse_access(p)? } else { (None, None) };
        // MLIR writes the dictionary before the type, and reads it after.
        let (before, ty, after) = (p.attr_dict()?, parse_colon_type(p)?, p.attr_dict()?);
        Self::build(target.resolve(p, ty)?, source.resolve(p, ty)?)
            .memory_access(writing.0)
            .alignment(writing.1)
            .source_memory_access(reading.0)
            .source_alignment(reading.1)
            .into_state(p)
            .with_attrs(p, [before, after].concat())
    }

    fn print(&self, p: &mut Printer<'_>) {
        // The doubled spaces and the lone comma are MLIR's.
        p.print(" ");
        Place::print(p, self.target(p));
        p.print(", ");
        Place::print(p, self.source(p));
        print_access(p, self.memory_access(p), self.alignment(p));
        p.print(", ");
        // One access applies to both ends.
        let access = self.source_memory_access(p);
        let alignment = if access.is_some() { self.source_alignment(p) } else { self.alignment(p) };
        print_access(p, access.or(self.memory_access(p)), alignment);
        p.attr_dict(**self, &ACCESS_ATTRS);
        p.print((" : ", pointer_type(self.target(p), p).pointee(p)));
    }
}

#[op_family(dialect = Spirv, traits(Pure),
            format = "$base `[` $indices `]` attr-dict `:` type($base) `,` type($indices) `->` type($result)")]
struct Chain {
    base: Operand<Pointer>,
    indices: Vec<Operand<Integer>>,
    result: OpResult<Pointer>,
}

/// A pointer to a member of a composite, at any depth.
#[op(family = Chain, name = "AccessChain", facts(Opcode::OpAccessChain))]
pub struct AccessChainOp;

/// As `AccessChain`, with a promise to stay inside the composite.
#[op(family = Chain, name = "InBoundsAccessChain", facts(Opcode::OpInBoundsAccessChain))]
pub struct InBoundsAccessChainOp;

#[op_family(dialect = Spirv, traits(Pure),
            format = "$base `[` $element ($indices^)? `]` attr-dict
                      `:` type($base) `,` type($element) (`,` type($indices)^)? `->` type($result)")]
struct PointerChain {
    base: Operand<Pointer>,
    element: Operand<Integer>,
    indices: Vec<Operand<Integer>>,
    result: OpResult<Pointer>,
}

/// As `AccessChain`, after stepping over `element` whole objects.
#[op(family = PointerChain, name = "PtrAccessChain", facts(Opcode::OpPtrAccessChain),
     requires(Capabilities(&[Capability::Addresses,
                             Capability::PhysicalStorageBufferAddresses,
                             Capability::VariablePointers,
                             Capability::VariablePointersStorageBuffer])))]
pub struct PtrAccessChainOp;

/// As `PtrAccessChain`, with a promise to stay inside the array.
#[op(family = PointerChain, name = "InBoundsPtrAccessChain",
     facts(Opcode::OpInBoundsPtrAccessChain), requires(Capabilities(&[Capability::Addresses])))]
pub struct InBoundsPtrAccessChainOp;

#[implement(AccessChainOp, InBoundsAccessChainOp, PtrAccessChainOp, InBoundsPtrAccessChainOp)]
impl Verify for _ {
    fn verify(&self, ir: &Ir) -> Result<()> {
        check_type(
            "its result",
            self.result(ir).ty(ir),
            *member_pointer(self.base(ir), self.indices(ir), ir)?,
        )
    }
}

/// The type of the result of an access chain.
pub fn member_pointer(
    base: Value,
    indices: impl IntoIterator<Item = Value>,
    ir: &Ir,
) -> Result<PointerType> {
    let base = PointerType::try_from(base.ty(ir))?;
    let member = indices.into_iter().try_fold(base.pointee(ir), |ty, index| {
        let index = if ty.is::<StructType>() { constant_index(index, ir) } else { Some(0) };
        let Some(index) = index else { bail!("an index into a struct must be a spirv.Constant") };
        member_type(ty, index as usize, ir)
            .ok_or_else(|| Diagnostic::error(format!("{ty} has no member {index}")))
    })?;
    Ok(PointerType::get(ir, member, base.storage_class(ir)))
}

/// How many elements the runtime array at the end of a struct has.
#[op(dialect = Spirv, name = "ArrayLength", facts(Opcode::OpArrayLength), requires(SHADER),
     traits(Pure), format = "$structure `[` $member `]` attr-dict `:` type($structure)")]
pub struct ArrayLengthOp {
    structure: Operand<Pointer>,
    member: Attr<I32Attr>,
    result: OpResult<I32>,
}

#[implement]
impl Verify for ArrayLengthOp {
    fn verify(&self, ir: &Ir) -> Result<()> {
        let record = StructType::try_from(pointer_type(self.structure(ir), ir).pointee(ir))?;
        let rest = record.members(ir).get(self.member(ir) as usize..);
        ensure!(
            matches!(rest, Some([last]) if last.ty.is::<RuntimeArrayType>()),
            "its member must be the last of the struct, and a runtime array"
        );
        Ok(())
    }
}

#[op_family(dialect = Spirv, traits(Pure), format = "operands attr-dict `:` type($lhs)")]
struct TwoPointers {
    lhs: Operand<Pointer>,
    #[ty(lhs)]
    rhs: Operand,
}

/// Whether two pointers are the same.
#[op(family = TwoPointers, name = "PtrEqual", facts(Opcode::OpPtrEqual), requires(MinVersion(V1_4)),
     traits(Commutative))]
pub struct PtrEqualOp {
    result: OpResult<I1>,
}

/// Whether two pointers differ.
#[op(family = TwoPointers, name = "PtrNotEqual", facts(Opcode::OpPtrNotEqual),
     requires(MinVersion(V1_4)), traits(Commutative))]
pub struct PtrNotEqualOp {
    result: OpResult<I1>,
}

/// How many elements lie between two pointers.
#[op(family = TwoPointers, name = "PtrDiff", facts(Opcode::OpPtrDiff),
     requires(MinVersion(V1_4),
              Capabilities(&[Capability::Addresses,
                             Capability::VariablePointers,
                             Capability::VariablePointersStorageBuffer])),
     format = "operands attr-dict `:` type($lhs) `->` type($result)")]
pub struct PtrDiffOp {
    result: OpResult<Integer>,
}
