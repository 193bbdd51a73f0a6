//! Functions.

use super::{Symbol, VerifyDialectAttrs};
use crate::builtin::{ArrayAttr, DictionaryAttr, FunctionType, NamedAttr, TypeAttr};
use crate::def::Dyn;
use crate::{Attribute, Ir, Op, Region, Result, bail, counted, ensure, interface, listed};

/// A symbol with a signature and one region, which is empty in a declaration.
///
/// Attributes of its arguments and results are in `arg_attrs` and `res_attrs`: arrays of
/// dictionaries. [`FunctionSyntax`](crate::text::FunctionSyntax) reads and writes the usual form.
#[interface(Op, verify = verify_function)]
pub trait FunctionLike: Symbol {
    /// The types of its arguments and results. By default, the attribute `function_type`.
    ///
    /// # Panics
    /// By default, unless the op declares that as an `Attr<TypeAttrOf<FunctionType>>`.
    fn signature(&self, ir: &Ir) -> FunctionType {
        let attr = self.subject().inherent_attr(ir, "function_type");
        let ty = attr.and_then(|attr| attr.cast::<TypeAttr>()?.value(ir).cast());
        ty.expect("a function needs the attribute `function_type`, or its own `signature`")
    }

    /// Its body.
    fn function_body(&self, ir: &Ir) -> Region {
        self.subject().region(ir, 0)
    }

    /// The attributes of one argument.
    fn argument_attrs<'a>(&self, ir: &'a Ir, index: usize) -> &'a [NamedAttr] {
        entry_attrs(self.subject(), ir, "arg_attrs", index)
    }

    /// The attributes of one result.
    fn result_attrs<'a>(&self, ir: &'a Ir, index: usize) -> &'a [NamedAttr] {
        entry_attrs(self.subject(), ir, "res_attrs", index)
    }
}

fn entry_attrs<'a>(op: Op, ir: &'a Ir, list: &str, index: usize) -> &'a [NamedAttr] {
    let dict = op.attr(ir, list).and_then(|attr| {
        attr.cast::<ArrayAttr>()?.elements(ir).get(index)?.cast::<DictionaryAttr>()
    });
    dict.map_or(&[], |dict| dict.entries(ir))
}

fn verify_function(op: Dyn<dyn FunctionLike>, ir: &Ir) -> Result<()> {
    ensure!(op.regions(ir).len() == 1, "as a function, it needs exactly one region");
    let (signature, body) = (op.signature(ir), op.function_body(ir));
    verify_entry_attrs(
        *op,
        ir,
        "arg_attrs",
        "argument",
        signature.inputs(ir).len(),
        |hooks, index, attr| hooks.verify_argument_attr(*op, index, attr, ir),
    )?;
    verify_entry_attrs(
        *op,
        ir,
        "res_attrs",
        "result",
        signature.results(ir).len(),
        |hooks, index, attr| hooks.verify_result_attr(*op, index, attr, ir),
    )?;
    let (declared, taken) = (signature.inputs(ir).iter().copied(), body.arguments(ir).types());
    ensure!(
        body.is_empty(ir) || declared.clone().eq(taken.clone()),
        "its signature takes {}, but its body takes {}",
        listed(declared),
        listed(taken)
    );
    Ok(())
}

fn verify_entry_attrs(
    op: Op,
    ir: &Ir,
    list: &str,
    noun: &str,
    count: usize,
    ask_dialect: impl Fn(Dyn<dyn VerifyDialectAttrs>, usize, NamedAttr) -> Result<()>,
) -> Result<()> {
    let Some(attr) = op.attr(ir, list) else { return Ok(()) };
    let dicts = attr
        .cast::<ArrayAttr>()
        .map(|array| array.elements(ir).iter().copied().map(Attribute::cast::<DictionaryAttr>));
    let Some(dicts) =
        dicts.and_then(Iterator::collect::<Option<Vec<_>>>).filter(|dicts| dicts.len() == count)
    else {
        bail!("'{list}' must hold one dictionary for each of its {}", counted(count, noun));
    };
    for (index, dict) in dicts.into_iter().enumerate() {
        for attr in dict.entries(ir) {
            let Some(prefix) = attr.dialect_name(ir) else {
                bail!("the attribute {} of {noun} {index} needs a dialect prefix", attr.name);
            };
            if let Some(hooks) = ir
                .load_dialect(prefix)
                .and_then(|dialect| ir.cast::<dyn VerifyDialectAttrs>(dialect))
            {
                ask_dialect(hooks, index, *attr)?;
            }
        }
    }
    Ok(())
}
