//! Locations.

use super::prelude::*;

fn kind<T: isogloss::def::Handle<Subject = Attribute>>(location: Location) -> Result<T> {
    require(location.cast(), "the location is of another kind")
}

pub(super) fn file_name(given: &[u8]) -> &[u8] {
    if given.is_empty() { b"-" } else { given }
}

/// One number of a file location, or -1 for another kind.
fn place(s: &Scope, location: Location, pick: fn(FileRange) -> u32) -> c_int {
    location.cast::<FileLoc>().map_or(-1, |file| pick(file.range(s)) as c_int)
}

identities! { MlirLocation: mlirLocationEqual mlirLocationGetContext; }

printers! { _s;
    mlirLocationPrint(MlirLocation, "<<NULL ATTRIBUTE>>") |location| location.to_string();
}

kinds! { MlirLocation, false;
    FileLoc: mlirLocationIsAFileLineColRange, id mlirLocationFileLineColRangeGetTypeID "file_location";
    CallSiteLoc: mlirLocationIsACallSite, id mlirLocationCallSiteGetTypeID "call_site_location";
    FusedLoc: mlirLocationIsAFused, id mlirLocationFusedGetTypeID "fused_location";
    NameLoc: mlirLocationIsAName, id mlirLocationNameGetTypeID "name_location";
}

scoped! { s;
    /// The same, as an attribute.
    fn mlirLocationGetAttribute(location: MlirLocation) -> MlirAttribute { location }
    /// The same, as a location. Null if it is none.
    fn mlirLocationFromAttribute(attr: MlirAttribute) -> MlirLocation { Location::try_from(attr).ok() }
    /// Whether it is a location.
    fn mlirAttributeIsALocation(attr: MlirAttribute) -> bool { Location::try_from(attr).is_ok() }
    /// No place in particular.
    fn mlirLocationUnknownGet(context: MlirContext) -> MlirLocation { Location::UNKNOWN }

    /// A point in a file. A file with no name is called `-`.
    fn mlirLocationFileLineColGet(
        context: MlirContext, file: MlirStringRef, line: c_uint, column: c_uint,
    ) -> MlirLocation {
        Location::file(s, file_name(file), line, column)
    }
    /// A range in a file.
    fn mlirLocationFileLineColRangeGet(
        context: MlirContext, file: MlirStringRef,
        line: c_uint, column: c_uint, end_line: c_uint, end_column: c_uint,
    ) -> MlirLocation {
        let file = StringAttr::get(s, file_name(file));
        FileLoc::get(s, FileRange { file, line, column, end_line, end_column })
    }
    /// The file's name.
    fn mlirLocationFileLineColRangeGetFilename(location: MlirLocation) -> MlirIdentifier {
        kind::<FileLoc>(location)?.range(s).file
    }
    /// The first line, or -1 if it is not in a file.
    fn mlirLocationFileLineColRangeGetStartLine(location: MlirLocation) -> c_int {
        place(s, location, |range| range.line)
    }
    /// The first column, or -1.
    fn mlirLocationFileLineColRangeGetStartColumn(location: MlirLocation) -> c_int {
        place(s, location, |range| range.column)
    }
    /// The last line, or -1.
    fn mlirLocationFileLineColRangeGetEndLine(location: MlirLocation) -> c_int {
        place(s, location, |range| range.end_line)
    }
    /// The last column, or -1.
    fn mlirLocationFileLineColRangeGetEndColumn(location: MlirLocation) -> c_int {
        place(s, location, |range| range.end_column)
    }

    /// A place reached through a call.
    fn mlirLocationCallSiteGet(callee: MlirLocation, caller: MlirLocation) -> MlirLocation {
        CallSiteLoc::get(s, callee, caller)
    }
    /// The place in what was called.
    fn mlirLocationCallSiteGetCallee(location: MlirLocation) -> MlirLocation {
        kind::<CallSiteLoc>(location)?.callee(s)
    }
    /// The call.
    fn mlirLocationCallSiteGetCaller(location: MlirLocation) -> MlirLocation {
        kind::<CallSiteLoc>(location)?.caller(s)
    }

    /// Several locations as one, without unknown or repeated ones. `metadata` may be null.
    fn mlirLocationFusedGet(
        context: MlirContext, count: isize, locations: *const MlirLocation [count],
        metadata: MlirAttribute as Option<Attribute>,
    ) -> MlirLocation {
        Location::fused(s, locations, metadata)
    }
    /// How many it fuses; zero for another kind.
    fn mlirLocationFusedGetNumLocations(location: MlirLocation) -> c_uint {
        location.cast::<FusedLoc>().map_or(0, |fused| fused.locations(s).len() as c_uint)
    }
    /// Its metadata, or null.
    fn mlirLocationFusedGetMetadata(location: MlirLocation) -> MlirAttribute {
        kind::<FusedLoc>(location)?.metadata(s)
    }

    /// A location with a name. `child` may be null.
    fn mlirLocationNameGet(
        context: MlirContext, name: MlirStringRef, child: MlirLocation as Option<Location>,
    ) -> MlirLocation {
        NameLoc::get(s, StringAttr::get(s, name), child.unwrap_or(Location::UNKNOWN))
    }
    /// The name.
    fn mlirLocationNameGetName(location: MlirLocation) -> MlirIdentifier { kind::<NameLoc>(location)?.name(s) }
    /// What it names.
    fn mlirLocationNameGetChildLoc(location: MlirLocation) -> MlirLocation {
        kind::<NameLoc>(location)?.child(s)
    }
}

plain! {
    /// Writes those that it fuses to `parts`.
    fn mlirLocationFusedGetLocations(location: MlirLocation, parts: *mut MlirLocation) {
        let found: Vec<MlirLocation> = location.with(|s, location| {
            let found = location.cast::<FusedLoc>().map_or(&[][..], |fused| fused.locations(s));
            Ok(found.iter().map(|part| s.handle(*part)).collect())
        })?;
        // SAFETY: the caller has made room for as many as it fuses.
        unsafe { super::convert::write(parts, &found) }?
    }
}
