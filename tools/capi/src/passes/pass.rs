//! Single passes, before a manager owns them.

use std::sync::Arc;

use isogloss::def::Dialect;
use isogloss::pass::{ConfiguredPass, Pipeline, Step};

use crate::objects::{self, object};
use crate::{MlirContext, MlirOperation, Result};

/// A pass that works through handles. It runs on one op at a time, with no lock held.
pub trait ExternalPass: Send + Sync {
    /// What reports call it.
    fn name(&self) -> &str;

    /// What the text of a pipeline calls it, if anything.
    fn argument(&self) -> &str {
        ""
    }

    /// The name of the ops that it runs on, unless it is for any.
    fn anchor(&self) -> Option<&str> {
        None
    }

    /// The dialects to load before it runs.
    fn dialects(&self) -> &[Dialect] {
        &[]
    }

    /// Is called before the first run of a pipeline that has changed.
    fn initialize(&self, _context: MlirContext) -> Result<()> {
        Ok(())
    }

    /// Edits `op`. An error ends the run, and is its result.
    fn run(&self, op: MlirOperation) -> Result<()>;
}

#[derive(Clone)]
pub enum AnyPass {
    Native(ConfiguredPass),
    External(Arc<dyn ExternalPass>),
}

impl AnyPass {
    pub(super) fn anchor(&self) -> Option<String> {
        match self {
            Self::Native(pass) => pass.def().anchor().map(|def| def.name()),
            Self::External(pass) => pass.anchor().map(String::from),
        }
    }

    pub(super) fn name(&self) -> &str {
        match self {
            Self::Native(pass) => {
                super::builtin::class_of(pass.def().name).unwrap_or(pass.def().name)
            }
            Self::External(pass) => pass.name(),
        }
    }

    pub(super) fn argument(&self) -> &str {
        match self {
            Self::Native(pass) => pass.def().name,
            Self::External(pass) => pass.argument(),
        }
    }

    /// As it is in the text of a pipeline, with all its options.
    pub(super) fn text(&self) -> String {
        match self {
            Self::Native(pass) => format!("{:#}", Step::Pass(pass.clone())),
            Self::External(pass) if pass.argument().is_empty() => {
                format!("unknown<{}>", pass.name())
            }
            Self::External(pass) => pass.argument().into(),
        }
    }
}

pub enum Unowned {
    External(Arc<dyn ExternalPass>),
    /// One pass, or those of a named pipeline.
    Native(Pipeline),
}

object! {
    /// A pass that no manager owns yet.
    MlirPass, "pass", Unowned
}

impl MlirPass {
    /// The linked pass or pipeline of this name, with its default options.
    pub fn named(name: &str) -> Result<Self> {
        Ok(objects::create(Unowned::Native(Pipeline::new().then_named(name, "")?)))
    }

    /// A pass of the caller's own. It is dropped with the manager that it is added to.
    pub fn external(pass: impl ExternalPass + 'static) -> Self {
        objects::create(Unowned::External(Arc::new(pass)))
    }
}

/// Exports a C function that returns an [`MlirPass`](crate::MlirPass) with its default options.
///
/// ```
/// use isogloss::prelude::*;
///
/// /// Does nothing.
/// #[pass]
/// fn idle(_: Op, _: &mut Ir) {}
///
/// isogloss_c::pass_constructor!(mlirCreateToyIdle, Idle);
/// ```
#[macro_export]
macro_rules! pass_constructor {
    ($function:ident, $pass:ty) => {
        /// Makes the pass that it is named for.
        #[allow(unsafe_code, non_snake_case)]
        #[unsafe(no_mangle)]
        pub extern "C" fn $function() -> $crate::MlirPass {
            let name = <$pass as $crate::__private::DefinedPass>::DEF.name;
            $crate::__private::or_stop(stringify!($function), $crate::MlirPass::named(name))
        }
    };
}
