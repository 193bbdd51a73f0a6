//! Locations: where ops and block arguments came from.

use super::{Builtin, StringAttr};
use crate::context::{Raw, kinds};
use crate::def::{AttrConstraint, Element, Handle};
use crate::text::{Parser, Printer, Syntax};
use crate::util::HashSet;
use crate::{Attribute, Context, FilePosition, Result, attr_def};

/// Where something came from. It is an attribute of one of six kinds, and dereferences to that.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Location(pub(crate) Attribute);

crate::__wrapper!(Location, Attribute);
crate::__narrowed!(Location, Attribute, |attr| Location::from_attr_kind(attr), "a location");

impl Location {
    /// `loc(unknown)`
    pub const UNKNOWN: Self = Self(Attribute(Raw::inline(kinds::UNKNOWN_LOC, 0)));

    /// A point in a file.
    pub fn file(cx: &Context, file: impl AsRef<[u8]>, line: u32, column: u32) -> Self {
        FileLoc::point(cx, StringAttr::get(cx, file), line, column).into()
    }

    /// Several locations as one, with `metadata` about how they were merged.
    ///
    /// Unknown and repeated ones are dropped, and fused ones with the same metadata are taken apart.
    pub fn fused(
        cx: &Context,
        locations: impl IntoIterator<Item = Location>,
        metadata: Option<Attribute>,
    ) -> Self {
        let (mut parts, mut seen) = (Vec::new(), HashSet::default());
        for location in locations.into_iter().filter(|location| *location != Self::UNKNOWN) {
            let nested = location.cast::<FusedLoc>().filter(|fused| fused.metadata(cx) == metadata);
            let own = [location];
            parts.extend(
                nested
                    .map_or(&own[..], |fused| fused.locations(cx))
                    .iter()
                    .filter(|part| seen.insert(**part)),
            );
        }
        match (&parts[..], metadata) {
            ([], None) => Self::UNKNOWN,
            ([only], None) => *only,
            ([], Some(_)) => FusedLoc::get(cx, metadata, &[Self::UNKNOWN]).into(),
            _ => FusedLoc::get(cx, metadata, &parts).into(),
        }
    }

    #[inline]
    pub(crate) fn from_attr_kind(attr: Attribute) -> Option<Self> {
        matches!(attr.0.kind(), kinds::UNKNOWN_LOC..=kinds::OPAQUE_LOC).then_some(Self(attr))
    }

    /// The first place in a file that it names.
    pub fn file_position(self, cx: &Context) -> Option<FilePosition> {
        let mut found = None;
        Element::from(self.0).walk(cx, |element| {
            let Element::Attribute(attr) = element else { return false };
            found = found.or(attr.cast::<FileLoc>());
            found.is_none() && Self::from_attr_kind(attr).is_some()
        });
        let range = found?.range(cx);
        Some(FilePosition {
            file: range.file.text(cx).into(),
            line: range.line,
            column: range.column,
        })
    }
}

impl Syntax for Location {
    fn is_next(p: &Parser<'_>) -> bool {
        p.at("loc") || p.at("#")
    }

    fn parse(p: &mut Parser<'_>) -> Result<Self> {
        p.located(|p| p.parse::<Attribute>()?.try_into())
    }

    fn print(&self, p: &mut Printer<'_>) {
        p.print(self.0);
    }
}

impl AttrConstraint for Location {
    type Value = Self;

    fn accepts(attr: Attribute, _: &Context) -> bool {
        Self::from_attr_kind(attr).is_some()
    }

    fn describe() -> String {
        "a location".into()
    }

    fn read(attr: Attribute, _: &Context) -> Option<Self> {
        Self::from_attr_kind(attr)
    }

    fn make(value: Self, _: &Context) -> Attribute {
        value.0
    }
}

inline_kind! {
    /// No place in particular: `loc(unknown)`, which is [`Location::UNKNOWN`].
    UnknownLoc: Attribute, "unknown_location", UNKNOWN_LOC
}

inline_kind! {
    /// A point or a range in a file: `loc("a.c":3:8 to 5:1)`.
    FileLoc: Attribute, "file_location", FILE_LOC
}

/// What a [`FileLoc`] holds. For a point, the end is the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FileRange {
    /// The file's name.
    pub file: StringAttr,
    /// The first line.
    pub line: u32,
    /// The column on the first line.
    pub column: u32,
    /// The last line.
    pub end_line: u32,
    /// The column on the last line.
    pub end_column: u32,
}

impl FileLoc {
    /// A point in a file. Most need no interning.
    #[inline]
    pub fn point(cx: &Context, file: StringAttr, line: u32, column: u32) -> Self {
        Self::get(cx, FileRange { file, line, column, end_line: line, end_column: column })
    }

    /// A range in a file.
    #[inline]
    pub fn get(cx: &Context, range: FileRange) -> Self {
        let is_point = (range.line, range.column) == (range.end_line, range.end_column);
        let packed =
            Raw::pack_file_loc(range.file.raw(), range.line, range.column).filter(|_| is_point);
        Self(Attribute(packed.unwrap_or_else(|| {
            cx.intern(kinds::FILE_LOC, range, |known| *known == range, || range)
        })))
    }

    /// Its file, start and end.
    #[inline]
    pub fn range(self, cx: &Context) -> FileRange {
        match self.raw().unpack_file_loc() {
            Some((file, line, column)) => FileRange {
                file: StringAttr::wrap(Attribute(file)),
                line,
                column,
                end_line: line,
                end_column: column,
            },
            None => *cx.entry(self.raw()),
        }
    }
}

/// A location with a name: `loc("x"("a.c":3:8))`.
#[attr_def(dialect = Builtin, name = "name_location", __kind = kinds::NAME_LOC)]
pub struct NameLoc {
    /// The name.
    name: StringAttr,
    /// What it names, which may be unknown.
    child: Location,
}

/// A place reached through a call: `loc(callsite("f" at "g"))`.
#[attr_def(dialect = Builtin, name = "call_site_location", __kind = kinds::CALL_SITE_LOC)]
pub struct CallSiteLoc {
    /// The place in the function that was called.
    callee: Location,
    /// The call.
    caller: Location,
}

/// Several locations: `loc(fused["a", "b"])`. [`Location::fused`] makes tidy ones.
#[attr_def(dialect = Builtin, name = "fused_location", __kind = kinds::FUSED_LOC)]
pub struct FusedLoc {
    /// Says how they were merged.
    metadata: Option<Attribute>,
    /// The locations.
    locations: Vec<Location>,
}

/// A place in a front end's own data. Text shows only its fallback.
#[attr_def(dialect = Builtin, name = "opaque_location", __kind = kinds::OPAQUE_LOC)]
pub struct OpaqueLoc {
    /// Names the front end, so that it can tell its locations from others'.
    owner: StringAttr,
    /// Whatever number the front end finds the place by.
    key: u64,
    /// What everyone else sees.
    fallback: Location,
}

macro_rules! into_location {
    ($($name:ident),*) => {$(
        impl From<$name> for Location {
            #[inline]
            fn from(location: $name) -> Self {
                Self(location.into())
            }
        }
    )*};
}

into_location!(UnknownLoc, FileLoc, NameLoc, CallSiteLoc, FusedLoc, OpaqueLoc);
