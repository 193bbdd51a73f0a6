//! The names of ops.

use std::fmt;

use crate::Context;
use crate::builtin::StringAttr;
use crate::def::{DefinedOp, Dialect, OpDef};

/// The name of an op, registered or not. It stays the same when its dialect loads.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct OpName(pub(crate) StringAttr);

impl OpName {
    /// The name with this text, such as `arith.addi`.
    pub fn get(cx: &Context, name: impl AsRef<[u8]>) -> Self {
        Self(StringAttr::get(cx, name))
    }

    /// The name of the declared op `T`.
    pub fn of<T: DefinedOp>(cx: &Context) -> Self {
        Self(cx.op_constants(T::def()).name)
    }

    /// The name as an attribute.
    pub fn attr(self) -> StringAttr {
        self.0
    }

    /// What comes before the first dot.
    pub fn dialect_name(self, cx: &Context) -> &[u8] {
        split(self.0.bytes(cx)).0
    }

    /// Its dialect, which this loads, if the context can see one of that name.
    pub fn dialect(self, cx: &Context) -> Option<Dialect> {
        cx.load_dialect(self.dialect_name(cx))
    }

    /// Its descriptor, if the op is registered.
    pub fn def(self, cx: &Context) -> Option<&'static OpDef> {
        self.dialect(cx)?.op(split(self.0.bytes(cx)).1)
    }
}

fn split(name: &[u8]) -> (&[u8], &[u8]) {
    name.iter()
        .position(|byte| *byte == b'.')
        .map_or((name, &[]), |dot| (&name[..dot], &name[dot + 1..]))
}

impl From<StringAttr> for OpName {
    fn from(name: StringAttr) -> Self {
        Self(name)
    }
}

impl fmt::Display for OpName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.0.raw().with_context(|cx| self.0.text(cx).into_owned());
        f.write_str(text.as_deref().unwrap_or(crate::text::DROPPED))
    }
}

impl fmt::Debug for OpName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
