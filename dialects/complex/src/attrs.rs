use isogloss::prelude::*;

use crate::Complex;

/// A complex number with its type: `#complex.number<:f32 1.0, 2.0> : complex<f32>`.
#[attr_def(dialect = Complex, name = "number")]
pub struct NumberAttr {
    /// The real part.
    real: ApFloat,
    /// The imaginary part, of the same format.
    imaginary: ApFloat,
}

#[implement]
impl VerifyAttr for NumberAttr {
    fn verify(&self, cx: &Context) -> Result<()> {
        ensure!(
            self.real(cx).format() == self.imaginary(cx).format(),
            "the two parts must have one type"
        );
        Ok(())
    }
}

#[implement]
impl TypedAttr for NumberAttr {
    fn value_type(&self, cx: &Context) -> Type {
        ComplexType::get(cx, FloatType::new(self.real(cx).format())).into()
    }
}

#[implement]
impl AttrSyntax for NumberAttr {
    fn parse(p: &mut Parser<'_>, ty: Option<Type>) -> Result<Attribute> {
        let number = p.enclosed("<", ">", |p| {
            p.expect(":")?;
            let format = p.parse::<FloatType>()?.format();
            let real = p.float(format)?;
            p.expect(",")?;
            p.float(format).map(|imaginary| Self::get(p, real, imaginary))
        })?;
        let own = number.value_type(p);
        ensure!(ty.is_none_or(|ty| ty == own), "this number has type {own}");
        Ok(number.into())
    }

    fn print(&self, p: &mut Printer<'_>) {
        p.print((
            "<:",
            self.real(p).format().name(),
            " ",
            self.real(p),
            ", ",
            self.imaginary(p),
            ">",
        ));
    }
}
