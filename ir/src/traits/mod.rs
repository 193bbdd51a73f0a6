//! The standard traits, for `#[op(traits(..))]`.

/// Declares traits that are unit structs, with the items of their `OpTrait` beside the name.
macro_rules! op_traits {
    (reads_only_signature = $is_local:literal; $($(#[$doc:meta])* $name:ident $({ $($items:tt)* })?;)*) => {$(
        $(#[$doc])*
        pub struct $name(());

        impl crate::def::OpTrait for $name {
            const NAME: &'static str = stringify!($name);
            const READS_ONLY_SIGNATURE: bool = $is_local;
            $($($items)*)?
        }
    )*};
}

mod semantics;
mod structure;
mod types;

pub use semantics::*;
pub use structure::*;
pub use types::*;
