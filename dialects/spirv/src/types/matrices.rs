use isogloss::prelude::*;

use super::arrays::Count;
use super::{Inner, lanes};
use crate::*;

/// Two to four columns of floats: `!spirv.matrix<4 x vector<3xf32>>`.
#[type_def(dialect = Spirv, name = "matrix", requires(Capabilities(&[Capability::Matrix])),
           format = "`<` custom<Count>($columns) $column `>`")]
pub struct MatrixType {
    columns: u32,
    /// The type of each column.
    column: Type,
}

impl MatrixType {
    /// How many elements a column has.
    pub fn rows(self, cx: &Context) -> u32 {
        lanes(self.column(cx), cx) as u32
    }

    /// The type of each number.
    pub fn element(self, cx: &Context) -> Type {
        self.column(cx).element_or_self(cx)
    }
}

#[implement]
impl VerifyType for MatrixType {
    fn verify(&self, cx: &Context) -> Result<()> {
        ensure!(matches!(self.columns(cx), 2..=4), "a matrix has 2, 3 or 4 columns");
        let is_column = |vector: VectorType| {
            matches!(vector.shape(cx), [2..=4]) && vector.element(cx).is::<FloatType>()
        };
        let column = self.column(cx);
        ensure!(
            column.cast().is_some_and(is_column),
            "a column is a vector of 2, 3 or 4 floats, not {column}"
        );
        Ok(())
    }
}

/// A matrix that the invocations of a scope hold together:
/// `!spirv.coopmatrix<16x8xf16, Subgroup, MatrixA>`.
#[type_def(dialect = Spirv, name = "coopmatrix",
           requires(Extensions(&[Extension::SPV_KHR_cooperative_matrix]),
                    Capabilities(&[Capability::CooperativeMatrixKHR])),
           format = "`<` custom<Sizes>($shape) `` custom<Inner>($element) `,` $scope `,` $usage `>`")]
pub struct CooperativeMatrixType {
    /// Its rows, then its columns.
    shape: Vec<i64>,
    element: Type,
    scope: Scope,
    usage: CooperativeMatrixUse,
}

#[implement]
impl VerifyType for CooperativeMatrixType {
    fn verify(&self, cx: &Context) -> Result<()> {
        let is_sized = matches!(self.shape(cx), [0..=0xffff_ffff, 0..=0xffff_ffff]);
        ensure!(is_sized, "a cooperative matrix needs a number of rows and one of columns");
        Ok(())
    }
}

#[implement]
impl ShapedType for CooperativeMatrixType {
    fn element_type(&self, cx: &Context) -> Type {
        self.element(cx)
    }

    fn dims<'a>(&self, cx: &'a Context) -> Option<&'a [i64]> {
        Some(self.shape(cx))
    }

    fn rebuilt(&self, cx: &Context, dims: Option<&[i64]>, element: Type) -> Result<Type> {
        let shape = dims.unwrap_or(self.shape(cx));
        Self::try_get(cx, shape, element, self.scope(cx), self.usage(cx)).map(Into::into)
    }
}

/// `16x8x`
struct Sizes;

impl Sizes {
    fn parse(p: &mut Parser<'_>) -> Result<Vec<i64>> {
        p.dimensions()
    }

    fn print(p: &mut Printer<'_>, shape: &[i64]) {
        p.dimensions(shape);
    }
}
