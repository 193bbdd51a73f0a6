//! The shipped dialects. Naming each here is also what links it.

use isogloss::interfaces::FunctionLike;
use isogloss::number::ApFloat;
use isogloss_complex::NumberAttr;
use isogloss_to_spirv as _;

use super::prelude::*;

crate::dialect_handle!(mlirGetDialectHandle__affine__, isogloss_affine::Affine);
crate::dialect_handle!(mlirGetDialectHandle__arith__, isogloss_arith::Arith);
crate::dialect_handle!(
    mlirGetDialectHandle__bufferization__,
    isogloss_bufferization::Bufferization
);
crate::dialect_handle!(mlirGetDialectHandle__cf__, isogloss_cf::Cf);
crate::dialect_handle!(mlirGetDialectHandle__complex__, isogloss_complex::Complex);
crate::dialect_handle!(mlirGetDialectHandle__func__, isogloss_func::Func);
crate::dialect_handle!(mlirGetDialectHandle__index__, isogloss_index::IndexDialect);
crate::dialect_handle!(mlirGetDialectHandle__linalg__, isogloss_linalg::Linalg);
crate::dialect_handle!(mlirGetDialectHandle__math__, isogloss_math::Math);
crate::dialect_handle!(mlirGetDialectHandle__memref__, isogloss_memref::MemRef);
crate::dialect_handle!(mlirGetDialectHandle__scf__, isogloss_scf::Scf);
crate::dialect_handle!(mlirGetDialectHandle__sparse_tensor__, isogloss_sparse_tensor::SparseTensor);
crate::dialect_handle!(mlirGetDialectHandle__spirv__, isogloss_spirv::Spirv);
crate::dialect_handle!(mlirGetDialectHandle__tensor__, isogloss_tensor::Tensor);
crate::dialect_handle!(mlirGetDialectHandle__ub__, isogloss_ub::Ub);

/// Sets one attribute of a function's argument or result.
fn set_entry_attr(
    s: &mut Scope,
    op: Op,
    of_result: bool,
    position: isize,
    attr: NamedAttr,
) -> Result<()> {
    let function = require(s.cast::<dyn FunctionLike>(op), "the op is no function")?;
    let signature = function.signature(s);
    let mut entries: Vec<Vec<NamedAttr>> = match of_result {
        true => {
            (0..signature.results(s).len()).map(|at| function.result_attrs(s, at).into()).collect()
        }
        false => {
            (0..signature.inputs(s).len()).map(|at| function.argument_attrs(s, at).into()).collect()
        }
    };
    nth(&mut entries, position)?.push(attr);
    let entries = entries.into_iter().map(|entry| DictionaryAttr::get(s, entry).into());
    let list = ArrayAttr::get(s, &Vec::from_iter(entries));
    Ok(op.set_inherent_attr(s, if of_result { "res_attrs" } else { "arg_attrs" }, list)?)
}

fn complex(s: &Scope, ty: Type, parts: [f64; 2]) -> isogloss::Result<Attribute> {
    let format = FloatType::try_from(ComplexType::try_from(ty)?.element(s))?.format();
    let [real, imaginary] = parts.map(|part| ApFloat::from_f64(format, part));
    Ok(NumberAttr::get(s, real, imaginary).into())
}

scoped! { s;
    /// Sets an attribute of a function's argument.
    fn mlirFuncSetArgAttr(op: MlirOperation, position: isize, name: MlirStringRef, attr: MlirAttribute) {
        let attr = NamedAttr::new(s, name, attr);
        set_entry_attr(s, op, false, position, attr)?
    }
    /// Sets an attribute of a function's result.
    fn mlirFuncSetResultAttr(op: MlirOperation, position: isize, name: MlirStringRef, attr: MlirAttribute) {
        let attr = NamedAttr::new(s, name, attr);
        set_entry_attr(s, op, true, position, attr)?
    }

    /// Whether it is a complex number.
    fn mlirAttributeIsAComplex(attr: MlirAttribute) -> bool { attr.is::<NumberAttr>() }
    /// A number of a complex type.
    fn mlirComplexAttrDoubleGet(context: MlirContext, ty: MlirType, real: f64, imaginary: f64) -> MlirAttribute {
        complex(s, ty, [real, imaginary])?
    }
    /// The same, with any error at `location`.
    fn mlirComplexAttrDoubleGetChecked(location: MlirLocation, ty: MlirType, real: f64, imaginary: f64) -> MlirAttribute {
        complex(s, ty, [real, imaginary]).map_err(|error| error.at(location))?
    }
    /// Its real part.
    fn mlirComplexAttrGetRealDouble(attr: MlirAttribute) -> f64 { NumberAttr::try_from(attr)?.real(s).to_f64() }
    /// Its imaginary part.
    fn mlirComplexAttrGetImagDouble(attr: MlirAttribute) -> f64 { NumberAttr::try_from(attr)?.imaginary(s).to_f64() }
}

plain! {
    /// The id of complex numbers.
    fn mlirComplexAttrGetTypeID() -> MlirTypeID {
        let mut kinds = isogloss::def::Dialect::of::<isogloss_complex::Complex>().attributes();
        kinds.find(|def| def.mnemonic() == "number").map_or(MlirTypeID::NULL, MlirTypeID::of_kind)
    }
}
