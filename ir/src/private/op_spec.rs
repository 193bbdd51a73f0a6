//! What `#[op]` says of an op, and how that becomes its descriptor.

use std::sync::OnceLock;

use crate::builtin::Builtin;
use crate::def::check::check_op;
use crate::def::format::Format;
use crate::def::infer::{Signature, TypeRule};
use crate::def::{
    DefinedDialect, DerivedField, DialectDef, Digest, KindCell, OpDef, RegionField, Site, Sizing,
    Slot, SuccessorField, TraitDef, ValueField,
};

/// Even an empty list takes time to compile, so an op takes all that it can from [`PLAIN_OP`].
pub struct OpSpec {
    pub dialect: &'static DialectDef,
    pub mnemonic: &'static str,
    pub rust_name: &'static str,
    pub doc: &'static str,
    pub operands: &'static [ValueField],
    pub results: &'static [ValueField],
    pub rules: &'static [TypeRule],
    pub traits: &'static [&'static TraitDef],
    pub sizing: [Sizing; 2],
    pub slots: &'static [Slot],
    pub regions: &'static [RegionField],
    pub successors: &'static [SuccessorField],
    pub derived: &'static [DerivedField],
    pub format: Option<Format>,
    pub built_types: u64,
    pub default_dialect: &'static str,
    pub facts: &'static [&'static (dyn std::any::Any + Sync)],
    pub file: &'static str,
    pub line: u32,
    /// Whether it implements `InferTypes`, and `OpSyntax`. Each is asked only where it matters.
    pub infers_types: bool,
    pub has_own_syntax: bool,
    /// Whether the macro has reported a mistake, which the checks would only repeat.
    pub is_mistaken: bool,
}

pub const PLAIN_OP: OpSpec = OpSpec {
    dialect: Builtin::DEF,
    mnemonic: "",
    rust_name: "",
    doc: "",
    operands: &[],
    results: &[],
    rules: &[],
    traits: &[],
    sizing: [Sizing::Equal; 2],
    slots: &[],
    regions: &[],
    successors: &[],
    derived: &[],
    format: None,
    built_types: 0,
    default_dialect: "",
    facts: &[],
    file: "",
    line: 0,
    infers_types: false,
    has_own_syntax: false,
    is_mistaken: false,
};

/// All of a descriptor that changes. Kept apart and small, it leaves a process few pages to copy as
/// it starts.
pub struct OpCells {
    pub kind: KindCell,
    digest: OnceLock<Box<Digest>>,
}

impl OpCells {
    pub const fn blank() -> Self {
        Self { kind: KindCell::new(0), digest: OnceLock::new() }
    }
}

#[track_caller]
pub const fn define_op(spec: OpSpec, cells: &'static OpCells) -> OpDef {
    let OpSpec { operands, results, rules, traits, .. } = spec;
    let def = OpDef {
        dialect: spec.dialect,
        mnemonic: spec.mnemonic,
        rust_name: spec.rust_name,
        doc: spec.doc,
        signature: Signature { operands, results, rules, traits },
        sizing: spec.sizing,
        slots: spec.slots,
        regions: spec.regions,
        successors: spec.successors,
        derived: spec.derived,
        format: spec.format,
        built_types: spec.built_types,
        default_dialect: spec.default_dialect,
        facts: spec.facts,
        site: Site::new(spec.file, spec.line),
        kind: &cells.kind,
        digest: &cells.digest,
    };
    if !spec.is_mistaken {
        check_op(&def, spec.infers_types, spec.has_own_syntax);
    }
    def
}
