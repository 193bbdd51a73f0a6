//! Locations. Each reader gives nothing for a location of another kind.

use crate::bridge::prelude::*;

scoped! { s, "Invalid location";
    fn unknown_location(context: Cx) -> Location { Location::UNKNOWN }
    fn is_location(attr: Attribute) -> bool { Location::try_from(attr).is_ok() }
    fn emit_error(location: Location, message: String) -> () { s.emit(Diagnostic::error(message).at(location)) }

    fn file_location(context: Cx, file: Bytes, start: (u32, u32), end: Option<(u32, u32)>) -> Location {
        let (line, column) = start;
        match end {
            Some((end_line, end_column)) => {
                FileLoc::get(s, FileRange { file: StringAttr::get(s, file.0), line, column, end_line, end_column }).into()
            }
            None => Location::file(s, file.0, line, column),
        }
    }
    fn file_location_parts(location: Location) -> Option<(Bytes, Vec<u32>)> {
        let range = location.cast::<FileLoc>().map(|file| file.range(s));
        range.map(|at| (at.file.bytes(s).into(), vec![at.line, at.column, at.end_line, at.end_column]))
    }
    fn call_site_location(callee: Location, caller: Location) -> Location { CallSiteLoc::get(s, callee, caller).into() }
    fn call_site_location_parts(location: Location) -> Option<(Location, Location)> {
        location.cast::<CallSiteLoc>().map(|call| (call.callee(s), call.caller(s)))
    }
    fn fused_location(context: Cx, parts: Vec<Location>, metadata: Option<Attribute>) -> Location {
        Location::fused(s, parts, metadata)
    }
    fn fused_location_parts(location: Location) -> Option<(Vec<Location>, Option<Attribute>)> {
        location.cast::<FusedLoc>().map(|fused| (fused.locations(s).into(), fused.metadata(s)))
    }
    fn name_location(child: Location, name: Bytes) -> Location { NameLoc::get(s, StringAttr::get(s, name.0), child).into() }
    fn name_location_parts(location: Location) -> Option<(Bytes, Location)> {
        location.cast::<NameLoc>().map(|named| (named.name(s).bytes(s).into(), named.child(s)))
    }
}
