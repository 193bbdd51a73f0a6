//! Reading and writing text and bytecode.

use isogloss::bytecode::WriteOptions;
use isogloss::text::{Naming, PrintOptions};
use isogloss::{Context, Source};
use isogloss_c::__private::{block_text, op_text, value_text};
use isogloss_c::MlirValue;

use crate::bridge::prelude::*;

/// The fields of Python's `PrintFlags`.
#[derive(FromPyObject)]
pub struct Flags {
    large_elements_limit: Option<u64>,
    large_resource_limit: Option<u64>,
    enable_debug_info: bool,
    pretty_debug_info: bool,
    print_generic_op_form: bool,
    use_local_scope: bool,
    use_name_loc_as_prefix: bool,
    assume_verified: bool,
    skip_regions: bool,
}

impl Flags {
    pub fn options(&self) -> PrintOptions {
        PrintOptions::new()
            .elide_elements_over(self.large_elements_limit)
            .elide_resources_over(self.large_resource_limit)
            .locations(self.enable_debug_info)
            .pretty_locations(self.enable_debug_info && self.pretty_debug_info)
            .generic(self.print_generic_op_form)
            .local_scope(self.use_local_scope)
            .name_values_by_location(self.use_name_loc_as_prefix)
            .assume_valid(self.assume_verified)
            .skip_regions(self.skip_regions)
    }
}

/// The names of the values in one op, worked out once.
#[pyclass(frozen, module = "isogloss._native")]
struct Names(Naming);

/// An error is located in a file that is named for the text.
fn parse<T>(
    cx: &Context,
    text: &str,
    read: fn(&Context, &str) -> isogloss::Result<T>,
) -> Result<T> {
    read(cx, text).map_err(|error| {
        let (line, column) = error.position().map_or((1, 1), |at| (at.line, at.column));
        let moved = Diagnostic::error(error.message()).at(Location::file(cx, text, line, column));
        error.notes().iter().fold(moved, |moved, note| moved.note(note.message())).into()
    })
}

plain! {
    fn parse_op(py: Python<'_>, context: u64, name: &str, input: &[u8], is_module: bool) -> u64 {
        let context = MlirContext::from_bits(context);
        let read = |s: &mut Scope, ()| {
            let source = Source::new(name, input);
            let op = if is_module { *s.parse_module(source)? } else { s.parse_op(source)? };
            Ok(s.handle::<MlirOperation>(op).bits())
        };
        let summary = if is_module { "Cannot parse the module" } else { "Cannot parse the operation" };
        py.detach(|| context.with(read)).or_fail(context, summary)
    }

    fn names_in(op: u64, flags: Flags, is_outermost: bool) -> Names {
        let (op, options) = (MlirOperation::from_bits(op), flags.options());
        let name = |s: &mut Scope, op| {
            Ok(Names(Naming::new(s, if is_outermost { options.naming_scope(op, s) } else { op }, options)?))
        };
        op.with(name).or_fail(op, "Cannot print the operation")
    }
    fn value_name(value: u64, names: &Names) -> Vec<u8> {
        MlirValue::from_bits(value).with(|s, value| Ok(names.0.value(s, value))).or_raise()
    }
    fn op_text_with(op: u64, names: &Names) -> Vec<u8> {
        let (op, options) = (MlirOperation::from_bits(op), names.0.options());
        op.with(|s, op| Ok(if options.prints_as_file(op, s) { op_text(s, op, options)? } else { names.0.op(s, op) }))
            .or_fail(op, "Cannot print the operation")
    }
}

scoped! { s, "Cannot parse the type";
    fn parse_type(context: Cx, text: String) -> Type { parse(s, &text, Context::parse_type)? }
}

scoped! { s, "Cannot parse the attribute";
    fn parse_attr(context: Cx, text: String) -> Attribute { parse(s, &text, Context::parse_attribute)? }
}

scoped! { s, "Cannot print the operation";
    fn print_op(op: Op, flags: Flags) -> Bytes { Bytes(op_text(s, op, &flags.options())?) }
    fn print_block(block: Block) -> Bytes { Bytes(block_text(s, block)?) }
    fn print_value(value: Value) -> Bytes { Bytes(value_text(s, value)?) }
    fn write_bytecode(op: Op, version: Option<u64>) -> Bytes {
        let mut bytes = Vec::new();
        op.write_bytecode(s, &WriteOptions::new().version(version), &mut bytes).map_err(|error| Error::misuse(error.message()))?;
        Bytes(bytes)
    }
}
