//! The formula macros of `isogloss-linalg`, which re-exports and documents them.
//!
//! A formula is parsed, checked, and expanded to constant data. The engine in `isogloss-linalg`
//! does the rest.

mod check;
mod expand;
mod parse;
mod subscript;

use proc_macro::TokenStream;

/// This macro comes from `isogloss-linalg-macros`.
#[proc_macro]
pub fn named_ops(input: TokenStream) -> TokenStream {
    expand::named_ops(&syn::parse_macro_input!(input)).into()
}

/// This macro comes from `isogloss-linalg-macros`.
#[proc_macro]
pub fn formula(input: TokenStream) -> TokenStream {
    expand::formula(&syn::parse_macro_input!(input)).into()
}

/// Returns an error about these tokens.
macro_rules! refuse {
    ($at:expr, $($message:tt)*) => {
        return Err(syn::Error::new_spanned($at, format!($($message)*)))
    };
}
use refuse;
