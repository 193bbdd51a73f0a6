//! The table that drives both directions: how each op that names an instruction lies in words. It
//! is worked out from the ops' declarations.

use std::sync::LazyLock;

use foldhash::HashMap;
use isogloss::def::{Arity, OpDef, Slot};
use isogloss::prelude::*;

use super::words::case_of;
use crate::constraints::{CooperativeMatrix, I32Array};
use crate::*;

/// A set of extended instructions.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Set {
    Glsl,
    OpenCl,
    DebugPrintf,
}

impl Set {
    pub const ALL: [Self; 3] = [Self::Glsl, Self::OpenCl, Self::DebugPrintf];

    pub fn name(self) -> &'static str {
        match self {
            Self::Glsl => "GLSL.std.450",
            Self::OpenCl => "OpenCL.std",
            Self::DebugPrintf => "NonSemantic.DebugPrintf",
        }
    }

    /// The name of one of its instructions, or else the number.
    pub fn spell(self, number: u32) -> String {
        let name = match self {
            Self::Glsl => Glsl::from_bits(number).map(|case| case.to_string()),
            Self::OpenCl => OpenCl::from_bits(number).map(|case| case.to_string()),
            Self::DebugPrintf => None,
        };
        name.unwrap_or_else(|| number.to_string())
    }
}

/// Which instruction an op stands for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Code {
    Core(Opcode),
    Extended(Set, u32),
}

impl Code {
    fn of(def: &OpDef) -> Option<Self> {
        (def.fact().map(|opcode| Self::Core(*opcode)))
            .or_else(|| Some(Self::Extended(Set::Glsl, def.fact::<Glsl>()?.to_bits())))
            .or_else(|| Some(Self::Extended(Set::OpenCl, def.fact::<OpenCl>()?.to_bits())))
            .or_else(|| Some(Self::Extended(Set::DebugPrintf, def.fact::<DebugPrintfCode>()?.0)))
    }
}

/// Converts between an enum's attribute and its number.
#[derive(Clone, Copy)]
pub struct Cases {
    pub to_bits: fn(Attribute) -> Option<u32>,
    pub to_attr: fn(u32) -> Result<Attribute>,
}

macro_rules! cases {
    ($enum:ty) => {
        Cases {
            to_bits: |attr| attr.cast().map(<$enum>::to_bits),
            to_attr: |bits| case_of::<$enum>(bits).map(Into::into),
        }
    };
}

/// How an attribute is written.
#[derive(Clone, Copy)]
pub enum Form {
    /// As its number.
    Literal(Cases),
    /// As the id of a constant that holds its number.
    Constant(Cases),
    Integer,
    /// As all the remaining words.
    Integers,
    Type,
    Symbol,
    /// As the id of an `OpString`.
    Text,
}

/// A part of an instruction, after its result.
#[derive(Clone, Copy)]
pub enum Field {
    Operands(Arity),
    Attr {
        name: &'static str,
        form: Form,
        is_required: bool,
    },
    /// A mask, and then what each of its bits takes, which is in the attributes of these names.
    Access {
        mask: &'static str,
        parameters: [(MemoryAccess, &'static str, Form); 3],
    },
    /// The storage class of the result, again.
    ResultStorage,
}

pub struct Layout {
    pub code: Code,
    pub op_name: String,
    pub fields: Vec<Field>,
    /// Whether the instruction has a type and an id. They are `void` if the op has no result.
    pub has_result: bool,
}

static LAYOUTS: LazyLock<HashMap<Code, Layout>> = LazyLock::new(|| {
    let layout = |def: &&OpDef| Code::of(def).map(|code| (code, Layout::new(code, def)));
    Dialect::of::<Spirv>().ops().iter().filter_map(layout).collect()
});

impl Layout {
    pub fn of_code(code: Code) -> Option<&'static Self> {
        LAYOUTS.get(&code)
    }

    pub fn of_op(op: Op, ir: &Ir) -> Option<&'static Self> {
        let def = op.def(ir).filter(|def| def.dialect() == Dialect::of::<Spirv>())?;
        Self::of_code(Code::of(def)?)
    }

    fn new(code: Code, def: &OpDef) -> Self {
        let (mut fields, mut slots) = (Vec::new(), def.slots().iter().peekable());
        for index in 0..=def.operands().len() {
            while let Some(slot) = slots.next_if(|slot| usize::from(slot.operands_before) == index)
            {
                if slot.is_attr::<MemoryAccess>() {
                    fields.push(access(slot, slots.next().expect("an alignment follows its mask")));
                } else if let Some(form) = form_of(slot) {
                    let (name, is_required) = (slot.name, slot.is_required());
                    fields.push(Field::Attr { name, form, is_required });
                }
            }
            fields.extend(def.operands().get(index).map(|field| Field::Operands(field.arity)));
        }
        if code == Code::Core(Opcode::OpGenericCastToPtrExplicit) {
            fields.push(Field::ResultStorage);
        }
        let has_result = !def.results().is_empty() || matches!(code, Code::Extended(..));
        Self { code, op_name: def.name(), fields, has_result }
    }

    /// The attributes that its fields hold. Any other is a decoration.
    pub fn attr_names(&self) -> Vec<&'static str> {
        let mut names = Vec::new();
        for field in &self.fields {
            match field {
                Field::Attr { name, .. } => names.push(*name),
                Field::Access { mask, parameters } => {
                    names.extend(parameters.map(|(_, name, _)| name).into_iter().chain([*mask]));
                }
                Field::Operands(_) | Field::ResultStorage => {}
            }
        }
        names
    }
}

fn access(mask: &Slot, alignment: &Slot) -> Field {
    let (available, visible) = match mask.name {
        "source_memory_access" => ("source_available_scope", "source_visible_scope"),
        _ => ("available_scope", "visible_scope"),
    };
    let parameters = [
        (MemoryAccess::Aligned, alignment.name, Form::Integer),
        (MemoryAccess::MakePointerAvailable, available, Form::Constant(cases!(Scope))),
        (MemoryAccess::MakePointerVisible, visible, Form::Constant(cases!(Scope))),
    ];
    Field::Access { mask: mask.name, parameters }
}

fn form_of(slot: &Slot) -> Option<Form> {
    macro_rules! first_of {
        ($($constraint:ty => $form:expr,)*) => {
            None$(.or(slot.is_attr::<$constraint>().then_some($form)))*
        };
    }
    first_of! {
        Scope => Form::Constant(cases!(Scope)),
        MemorySemantics => Form::Constant(cases!(MemorySemantics)),
        CooperativeMatrixLayout => Form::Constant(cases!(CooperativeMatrixLayout)),
        CooperativeMatrixOperands => Form::Literal(cases!(CooperativeMatrixOperands)),
        GroupOperation => Form::Literal(cases!(GroupOperation)),
        ImageOperands => Form::Literal(cases!(ImageOperands)),
        PackedVectorFormat => Form::Literal(cases!(PackedVectorFormat)),
        I32Attr => Form::Integer,
        I32Array => Form::Integers,
        TypeAttrOf<CooperativeMatrix> => Form::Type,
        FlatSymbolRefAttr => Form::Symbol,
        StringAttr => Form::Text,
    }
}
