//! The handles of things that a context owns.
//!
//! The top 16 bits number the context, and the rest is a serial number that is never used again.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use isogloss::affine::AffineExpr;
use isogloss::builtin::{AffineMapAttr, IntegerSetAttr, ModuleOp, StringAttr};
use isogloss::def::Dialect;
use isogloss::{Attribute, Block, Ir, Location, Op, Region, Type, Use, Value};

use crate::{Error, Result, Scope, owner};
pub(crate) use sealed::{Entity, Named, Sealed};

const OWNER_SHIFT: u32 = 48;

pub(crate) fn new_bits(owner: u16) -> u64 {
    static SERIAL: AtomicU64 = AtomicU64::new(1);
    u64::from(owner) << OWNER_SHIFT | SERIAL.fetch_add(1, Relaxed)
}

pub(crate) fn owner_of(bits: u64) -> u16 {
    (bits >> OWNER_SHIFT) as u16
}

/// The eight bytes that C holds, in a struct of one pointer.
pub trait Bits: Sealed + Copy + Eq + Send + Sync + 'static {
    /// The handle that names nothing.
    const NULL: Self;
    /// What messages call the thing that it names.
    const NOUN: &'static str;

    /// Its pointer, as a number.
    fn bits(self) -> u64;

    /// The handle with this pointer. It is checked when it is used.
    fn from_bits(bits: u64) -> Self;

    /// Whether it is [`Self::NULL`].
    fn is_null(self) -> bool {
        self == Self::NULL
    }
}

/// The error for a handle that names nothing.
pub(crate) fn dangling<H: Bits>(handle: H) -> Error {
    match handle.is_null() {
        true => Error::misuse(format_args!("the {} is null", H::NOUN)),
        false => Error::Stale(H::NOUN),
    }
}

/// Names a part of a context.
pub trait Handle: Bits {
    /// What it names, as `isogloss` has it.
    type Target: Named;

    /// Locks its context, and calls `work` with that and with what it names.
    fn with<R>(self, work: impl FnOnce(&mut Scope, Self::Target) -> Result<R>) -> Result<R> {
        owner::find(&[self.bits()]).ok_or(Error::Stale(Self::NOUN))?.enter(|scope| {
            let target = scope.get(self)?;
            work(scope, target)
        })
    }

    /// Whether it names something.
    fn is_live(self) -> bool {
        self.with(|_, _| Ok(())).is_ok()
    }

    /// Its context, which is null for a region or block that has none yet.
    fn context(self) -> Result<MlirContext> {
        self.with(|scope, _| Ok(scope.context_handle()))
    }
}

mod sealed {
    use super::*;

    #[derive(Clone, Copy, PartialEq, Eq, Hash)]
    pub enum Entity {
        Context(()),
        Dialect(Dialect),
        Op(Op),
        Block(Block),
        Region(Region),
        Value(Value),
        Use(Use),
        Type(Type),
        Attribute(Attribute),
        AffineExpr(AffineExpr),
    }

    pub trait Sealed {}

    pub trait Named: Copy {
        fn into_entity(self) -> Entity;
        fn from_entity(entity: Entity, ir: &Ir) -> Option<Self>;
    }
}

impl Entity {
    pub(crate) fn is_live(self, ir: &Ir) -> bool {
        match self {
            Self::Op(op) => op.is_valid(ir),
            Self::Block(block) => block.is_valid(ir),
            Self::Region(region) => region.is_valid(ir),
            Self::Value(value) => value.is_valid(ir),
            Self::Use(Use { op, index, .. }) => op.is_valid(ir) && index < op.operands(ir).len(),
            _ => true,
        }
    }
}

macro_rules! named {
    ($($target:ty: $variant:ident, |$whole:ident, $ir:pat_param| $narrow:expr, |$this:ident| $widen:expr;)*) => {$(
        impl Named for $target {
            fn into_entity(self) -> Entity {
                let $this = self;
                Entity::$variant($widen)
            }

            fn from_entity(entity: Entity, $ir: &Ir) -> Option<Self> {
                let Entity::$variant($whole) = entity else { return None };
                $narrow
            }
        }
    )*};
    (whole $($target:ty: $variant:ident),*) => {
        named! { $($target: $variant, |whole, _| Some(whole), |this| this;)* }
    };
}

named! {
    ModuleOp: Op, |op, ir| op.cast(ir), |module| *module;
    Location: Attribute, |attr, _| attr.try_into().ok(), |this| this.into();
    StringAttr: Attribute, |attr, _| attr.cast(), |this| this.into();
    AffineMapAttr: Attribute, |attr, _| attr.cast(), |this| this.into();
    IntegerSetAttr: Attribute, |attr, _| attr.cast(), |this| this.into();
}
named!(whole (): Context, Dialect: Dialect, Op: Op, Block: Block, Region: Region, Value: Value);
named!(whole Use: Use, Type: Type, Attribute: Attribute, AffineExpr: AffineExpr);

/// Declares a struct of one pointer, which is only ever a number.
macro_rules! c_struct {
    ($(#[$doc:meta])* $name:ident, *$mutability:tt, $noun:literal) => {
        $(#[$doc])*
        #[repr(C)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name {
            ptr: *$mutability std::ffi::c_void,
        }

        // SAFETY: the pointer is never followed.
        #[allow(unsafe_code)]
        unsafe impl Send for $name {}
        // SAFETY: as above.
        #[allow(unsafe_code)]
        unsafe impl Sync for $name {}

        impl $crate::handles::Sealed for $name {}

        impl $crate::Bits for $name {
            const NULL: Self = Self { ptr: std::ptr::null_mut() };
            const NOUN: &'static str = $noun;

            fn bits(self) -> u64 {
                self.ptr.addr() as u64
            }

            fn from_bits(bits: u64) -> Self {
                Self { ptr: std::ptr::without_provenance_mut(bits as usize) }
            }
        }
    };
}
pub(crate) use c_struct;

macro_rules! handles {
    ($($(#[$doc:meta])* $name:ident, *$mutability:tt, $noun:literal, $target:ty;)*) => {$(
        c_struct!($(#[$doc])* $name, *$mutability, $noun);

        impl Handle for $name {
            type Target = $target;
        }
    )*};
}

handles! {
    /// Owns dialects, types, attributes and IR.
    MlirContext, *mut, "context", ();
    /// A dialect in one context.
    MlirDialect, *mut, "dialect", Dialect;
    /// An op.
    MlirOperation, *mut, "op", Op;
    /// A `builtin.module`. It has the same bits as the handle of its op.
    MlirModule, *const, "module", ModuleOp;
    /// A block.
    MlirBlock, *mut, "block", Block;
    /// A region.
    MlirRegion, *mut, "region", Region;
    /// An op's result or a block's argument.
    MlirValue, *const, "value", Value;
    /// One operand of one op.
    MlirOpOperand, *mut, "operand", Use;
    /// A type.
    MlirType, *const, "type", Type;
    /// An attribute.
    MlirAttribute, *const, "attribute", Attribute;
    /// The name of an op or of an attribute.
    MlirIdentifier, *const, "identifier", StringAttr;
    /// Where something came from.
    MlirLocation, *const, "location", Location;
    /// An expression over dimensions and symbols.
    MlirAffineExpr, *const, "affine expression", AffineExpr;
    /// A function from dimensions and symbols to a list of values.
    MlirAffineMap, *const, "affine map", AffineMapAttr;
    /// The points that meet some affine conditions.
    MlirIntegerSet, *const, "integer set", IntegerSetAttr;
}
