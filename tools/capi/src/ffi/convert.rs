//! Arguments and results, between C and Rust.

use isogloss::affine::AffineExpr;
use isogloss::def::Dialect;
use isogloss::{Block, Region, Use, Value};

use super::prelude::*;

/// The `count` items at `items`, which may be null if there are none.
///
/// # Safety
/// They must be there, and stay unchanged for `'a`.
pub unsafe fn slice<'a, T>(items: *const T, count: impl TryInto<usize>) -> Result<&'a [T]> {
    match count.try_into().map_err(|_| Error::misuse("a count is negative"))? {
        0 => Ok(&[]),
        _ if items.is_null() => Err(Error::misuse("an array is null")),
        // SAFETY: as the caller promises.
        count => Ok(unsafe { std::slice::from_raw_parts(items, count) }),
    }
}

/// Copies `items` to `place`.
///
/// # Safety
/// There must be room for them.
pub unsafe fn write<T: Copy>(place: *mut T, items: &[T]) -> Result<()> {
    if !items.is_empty() {
        require((!place.is_null()).then_some(()), "the place for the result is null")?;
        // SAFETY: as the caller promises.
        unsafe { place.copy_from(items.as_ptr(), items.len()) }
    }
    Ok(())
}

/// The item at a position that C gave.
pub fn nth<T>(items: impl IntoIterator<Item = T>, position: isize) -> Result<T> {
    let item = usize::try_from(position).ok().and_then(|position| items.into_iter().nth(position));
    item.ok_or_else(|| Error::misuse(format_args!("position {position} is out of range")))
}

/// What a function needs of its arguments.
pub fn require<T>(found: Option<T>, complaint: &str) -> Result<T> {
    found.ok_or_else(|| Error::misuse(complaint))
}

/// A type of parameter, and what a function's body usually wants of it.
pub trait Argument: Sized {
    type Resolved;

    /// The handle in it that leads to a context, or zero.
    fn handle_bits(&self) -> u64 {
        0
    }

    fn resolve(self, scope: &mut Scope) -> Result<Self::Resolved>;
}

impl<H: Handle> Argument for H {
    type Resolved = H::Target;

    fn handle_bits(&self) -> u64 {
        self.bits()
    }

    fn resolve(self, scope: &mut Scope) -> Result<H::Target> {
        scope.get(self)
    }
}

impl<H: Handle> Argument for &[H] {
    type Resolved = Vec<H::Target>;

    fn handle_bits(&self) -> u64 {
        self.first().map_or(0, |first| first.bits())
    }

    fn resolve(self, scope: &mut Scope) -> Result<Self::Resolved> {
        scope.get_all(self)
    }
}

impl Argument for MlirStringRef {
    type Resolved = &'static [u8];

    fn resolve(self, _: &mut Scope) -> Result<Self::Resolved> {
        self.bytes()
    }
}

impl Argument for &[MlirNamedAttribute] {
    type Resolved = Vec<NamedAttr>;

    fn resolve(self, scope: &mut Scope) -> Result<Self::Resolved> {
        let resolve = |each: &MlirNamedAttribute| {
            Ok(NamedAttr { name: scope.get(each.name)?, value: scope.get(each.attribute)? })
        };
        self.iter().map(resolve).collect()
    }
}

/// Makes types be arguments that a body gets as they are.
macro_rules! unchanged {
    ($($c:ty),* $(; $bits:ident)?) => { unchanged!(@each [$($c),*] [$($bits)?]); };
    (@each [$($c:ty),*] $bits:tt) => { $(unchanged!(@one $c, $bits);)* };
    (@one $c:ty, [$($bits:ident)?]) => {
        impl Argument for $c {
            type Resolved = Self;

            $(fn handle_bits(&self) -> u64 {
                self.$bits()
            })?

            fn resolve(self, _: &mut Scope) -> Result<Self> {
                Ok(self)
            }
        }
    };
}

unchanged!(bool, i8, u8, i32, u32, i64, u64, isize, usize, f32, f64);
unchanged!(&[bool], &[i8], &[u8], &[i16], &[u16], &[i32], &[u32], &[i64], &[u64], &[isize]);
unchanged!(&[f32], &[f64], &[MlirStringRef], MlirDialectHandle, MlirDialectRegistry, MlirTypeID);
unchanged!(super::printing::MlirOpPrintingFlags);
unchanged!(super::symbols::MlirSymbolTable; bits);

/// What a body may ask for in place of [`Argument::Resolved`].
pub trait FromC<C>: Sized {
    fn from_c(argument: C, scope: &mut Scope) -> Result<Self>;
}

impl<H: Handle<Target = T>, T> FromC<H> for Option<T> {
    fn from_c(handle: H, scope: &mut Scope) -> Result<Self> {
        scope.get_optional(handle)
    }
}

impl FromC<isize> for u32 {
    fn from_c(number: isize, _: &mut Scope) -> Result<Self> {
        number.try_into().map_err(|_| Error::misuse(format_args!("{number} is out of range")))
    }
}

/// What a body may give for a result of type `C`.
pub trait IntoC<C> {
    fn into_c(self, scope: &Scope) -> C;
}

impl<C> IntoC<C> for C {
    fn into_c(self, _: &Scope) -> C {
        self
    }
}

impl<H: Handle, T: IntoC<H>> IntoC<H> for Option<T> {
    fn into_c(self, scope: &Scope) -> H {
        self.map_or(H::NULL, |found| found.into_c(scope))
    }
}

impl IntoC<isize> for usize {
    fn into_c(self, _: &Scope) -> isize {
        self as isize
    }
}

impl IntoC<isize> for u32 {
    fn into_c(self, _: &Scope) -> isize {
        self as isize
    }
}

impl IntoC<MlirNamedAttribute> for NamedAttr {
    fn into_c(self, scope: &Scope) -> MlirNamedAttribute {
        MlirNamedAttribute { name: scope.handle(self.name), attribute: scope.handle(self.value) }
    }
}

macro_rules! results {
    ($($handle:ty: $($rust:ty),*;)*) => {$($(
        impl IntoC<$handle> for $rust {
            fn into_c(self, scope: &Scope) -> $handle {
                scope.handle(self.into())
            }
        }
    )*)*};
}

results! {
    MlirDialect: Dialect;
    MlirOperation: Op;
    MlirModule: ModuleOp;
    MlirBlock: Block;
    MlirRegion: Region;
    MlirValue: Value;
    MlirOpOperand: Use;
    MlirType: Type;
    MlirAttribute: Attribute, Location;
    MlirIdentifier: StringAttr;
    MlirLocation: Location, FileLoc, NameLoc, CallSiteLoc;
    MlirAffineExpr: AffineExpr;
    MlirAffineMap: AffineMapAttr;
    MlirIntegerSet: IntegerSetAttr;
}

/// Lets the handles of one kind be both asked for and given.
macro_rules! casts {
    ($handle:ty: $($kind:ty),*) => {
        results! { $handle: $($kind),*; }
        $(impl FromC<$handle> for $kind {
            fn from_c(handle: $handle, scope: &mut Scope) -> Result<Self> {
                Self::try_from(scope.get(handle)?).map_err(|error| Error::misuse(error.message()))
            }
        })*
    };
}

casts! {
    MlirType: IntegerType, FloatType, ComplexType, FunctionType, TupleType, OpaqueType, VectorType,
    RankedTensorType, UnrankedTensorType, MemRefType, UnrankedMemRefType
}
casts! {
    MlirAttribute: AffineMapAttr, ArrayAttr, DictionaryAttr, FloatAttr, IntegerAttr, IntegerSetAttr,
    OpaqueAttr, StringAttr, SymbolRefAttr, DistinctAttr, TypeAttr, DenseArrayAttr, DenseElementsAttr,
    DenseStringsAttr, DenseResourceAttr, SparseElementsAttr, StridedLayoutAttr
}

/// A type of result.
pub trait Returned: Sized {
    /// What stands for failure, if anything can.
    const FAILED: Option<Self> = None;
}

impl<H: Bits> Returned for H {
    const FAILED: Option<Self> = Some(H::NULL);
}

impl Returned for () {
    const FAILED: Option<Self> = Some(());
}

impl Returned for bool {
    const FAILED: Option<Self> = Some(false);
}

impl Returned for MlirLogicalResult {
    const FAILED: Option<Self> = Some(Self::of(false));
}

macro_rules! cannot_fail {
    ($($c:ty),*) => { $(impl Returned for $c {})* };
}

cannot_fail!(i8, u8, i16, u16, i32, u32, i64, u64, isize, f32, f64);
cannot_fail!(MlirStringRef, MlirNamedAttribute, *const c_void);
