use isogloss::prelude::*;

use super::Inner;
use crate::{Capabilities, Capability, Extension, Extensions, Spirv};

/// A fixed number of elements: `!spirv.array<4 x f32, stride=4>`.
#[type_def(dialect = Spirv, name = "array", format = "`<` custom<Count>($count) custom<Inner>($element) `` custom<Stride>($stride) `>`")]
pub struct ArrayType {
    count: u32,
    element: Type,
    /// The bytes from one element to the next; 0 if it has no layout.
    stride: u32,
}

#[implement]
impl VerifyType for ArrayType {
    fn verify(&self, cx: &Context) -> Result<()> {
        ensure!(self.count(cx) > 0, "an array needs at least one element");
        Ok(())
    }
}

/// As many elements as its buffer has room for: `!spirv.rtarray<f32, stride=4>`.
#[type_def(dialect = Spirv, name = "rtarray", requires(Capabilities(&[Capability::Shader])),
           format = "`<` custom<Inner>($element) `` custom<Stride>($stride) `>`")]
pub struct RuntimeArrayType {
    element: Type,
    /// The bytes from one element to the next; 0 if it has no layout.
    stride: u32,
}

/// As many elements as a specialization constant says: `!spirv.spec_array<@size x f32>`.
#[type_def(dialect = Spirv, name = "spec_array",
           format = "`<` $count `x` custom<Inner>($element) `` custom<Stride>($stride) `>`")]
pub struct SpecArrayType {
    count: SymbolRefAttr,
    element: Type,
    /// The bytes from one element to the next; 0 if it has no layout.
    stride: u32,
}

/// `4 x`
pub(super) struct Count;

impl Count {
    pub fn parse(p: &mut Parser<'_>) -> Result<u32> {
        p.located(|p| match p.dimensions()?[..] {
            [count @ 1..=0xffff_ffff] => Ok(count as u32),
            _ => bail!("expected one size, from 1 to 2^32 - 1, and then 'x'"),
        })
    }

    pub fn print(p: &mut Printer<'_>, count: u32) {
        p.print((count, " x"));
    }
}

/// `, stride=4`, or nothing for 0.
struct Stride;

impl Stride {
    fn parse(p: &mut Parser<'_>) -> Result<u32> {
        if !p.eat(",") {
            return Ok(0);
        }
        p.expect("stride")?;
        p.expect("=")?;
        p.located(|p| match p.integer()? {
            0 => bail!("a stride cannot be 0"),
            stride => Ok(stride),
        })
    }

    fn print(p: &mut Printer<'_>, stride: u32) {
        if stride > 0 {
            p.print((", stride=", stride));
        }
    }
}

/// A tensor that a graph takes or gives: `!spirv.arm.tensor<2x3xf32>`.
#[type_def(dialect = Spirv, name = "arm.tensor",
           requires(Extensions(&[Extension::SPV_ARM_tensors]),
                    Capabilities(&[Capability::TensorsARM])))]
pub struct TensorArmType {
    /// Empty if even its rank is unknown. Either all sizes are known, or none.
    shape: Vec<i64>,
    element: Type,
}

#[implement]
impl VerifyType for TensorArmType {
    fn verify(&self, cx: &Context) -> Result<()> {
        let shape = self.shape(cx);
        ensure!(
            shape.iter().all(|size| *size > 0) || shape.iter().all(|size| *size == DYNAMIC),
            "the sizes of a tensor must all be positive, or all be '?'"
        );
        Ok(())
    }
}

#[implement]
impl ShapedType for TensorArmType {
    fn element_type(&self, cx: &Context) -> Type {
        self.element(cx)
    }

    fn dims<'a>(&self, cx: &'a Context) -> Option<&'a [i64]> {
        Some(self.shape(cx)).filter(|shape| !shape.is_empty())
    }

    fn rebuilt(&self, cx: &Context, dims: Option<&[i64]>, element: Type) -> Result<Type> {
        Self::try_get(cx, dims.unwrap_or(self.shape(cx)), element).map(Into::into)
    }
}

#[implement]
impl TypeSyntax for TensorArmType {
    fn parse(p: &mut Parser<'_>) -> Result<Type> {
        p.enclosed("<", ">", |p| {
            let shape = p.dimensions()?;
            if shape.is_empty() {
                p.expect("*")?;
                p.expect_times()?;
            }
            let element = Inner::parse(p)?;
            Self::try_get(p, &shape, element).map(Into::into)
        })
    }

    fn print(&self, p: &mut Printer<'_>) {
        let shape = self.shape(p.ir());
        p.print(if shape.is_empty() { "<*x" } else { "<" });
        p.dimensions(shape);
        p.print((self.element(p), ">"));
    }
}
