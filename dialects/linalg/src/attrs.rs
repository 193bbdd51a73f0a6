//! The dialect's attributes, and constraints on builtin ones.

use isogloss::prelude::*;

use crate::Linalg;

/// How the iterations of one loop depend on each other.
#[enum_def(dialect = Linalg, name = "iterator_type", format = "`<` $value `>`")]
pub enum IteratorType {
    /// Each writes other elements.
    Parallel,
    /// They accumulate into the same elements.
    Reduction,
}

/// How a conversion reads and makes integers.
#[enum_def(dialect = Linalg, name = "type_fn", format = "`<` $value `>`")]
#[non_exhaustive]
pub enum TypeFn {
    /// As signed.
    CastSigned,
    /// As unsigned.
    CastUnsigned,
}

/// Declares an enum for the functions of each arity, and one for all.
macro_rules! functions {
    ($($(#[$doc:meta])* $group:ident $name:literal $arity:literal { $($(#[$about:meta])* $case:ident,)* })*) => {
        $(
            $(#[$doc])*
            #[enum_def(dialect = Linalg, name = $name, format = "`<` $value `>`")]
            #[non_exhaustive]
            pub enum $group { $($(#[$about])* $case,)* }

            impl From<$group> for ElementwiseKind {
                fn from(function: $group) -> Self {
                    match function { $($group::$case => Self::$case,)* }
                }
            }
        )*

        /// A function of scalars.
        #[enum_def(dialect = Linalg, name = "elementwise_kind", format = "`<` $value `>`")]
        #[non_exhaustive]
        pub enum ElementwiseKind { $($($(#[$about])* $case,)*)* }

        impl ElementwiseKind {
            /// The number of its arguments.
            pub fn arity(self) -> usize {
                match self { $($(Self::$case)|* => $arity,)* }
            }
        }
    };
}

functions! {
    /// A function of one scalar.
    UnaryFn "unary_fn" 1 {
        /// e to the power of a float.
        Exp,
        /// The natural logarithm of a float.
        Log,
        /// The magnitude of a float.
        Abs,
        /// A float rounded up.
        Ceil,
        /// A float rounded down.
        Floor,
        /// A float with the other sign.
        Negf,
        /// One divided by a float.
        Reciprocal,
        /// The whole number nearest to a float; halves go away from zero.
        Round,
        /// The square root of a float.
        Sqrt,
        /// One divided by the square root of a float.
        Rsqrt,
        /// A float times itself.
        Square,
        /// The hyperbolic tangent of a float.
        Tanh,
        /// The error function of a float.
        Erf,
    }
    /// A function of two scalars.
    BinaryFn "binary_fn" 2 {
        /// The sum; of `i1`, the disjunction.
        Add,
        /// The difference.
        Sub,
        /// The product; of `i1`, the conjunction.
        Mul,
        /// The quotient, with integers read as signed.
        Div,
        /// The quotient of unsigned integers.
        DivUnsigned,
        /// The greater, with integers read as signed. A NaN wins.
        MaxSigned,
        /// The lesser, with integers read as signed. A NaN wins.
        MinSigned,
        /// The greater of two unsigned integers.
        MaxUnsigned,
        /// The lesser of two unsigned integers.
        MinUnsigned,
        /// A float to the power of another.
        Powf,
    }
    /// A function of three scalars.
    TernaryFn "ternary_fn" 3 {
        /// The second argument if the first is true, and else the third.
        Select,
    }
}

/// An array of attributes that each meet `C`, whose accessors give a `Vec` of their values.
pub struct ListOf<C>(std::marker::PhantomData<C>);

/// An affine map for each operand, from the loops' counters to its subscripts.
pub type IndexingMaps = ListOf<AffineMapAttr>;

impl<C: AttrConstraint> AttrConstraint for ListOf<C> {
    type Value = Vec<C::Value>;

    fn accepts(attr: Attribute, cx: &Context) -> bool {
        ArrayOf::<C>::accepts(attr, cx)
    }

    fn describe() -> String {
        ArrayOf::<C>::describe()
    }

    fn read(attr: Attribute, cx: &Context) -> Option<Self::Value> {
        attr.cast::<ArrayAttr>()?.elements(cx).iter().map(|each| C::read(*each, cx)).collect()
    }

    fn make(values: Self::Value, cx: &Context) -> Attribute {
        ArrayAttr::get(cx, &Vec::from_iter(values.into_iter().map(|each| C::make(each, cx)))).into()
    }
}

/// `N` strides, dilations or the like: `dense<[2, 1]> : tensor<2xi64>`, or such a vector.
pub struct IndexVector<const N: usize>(());

pub(crate) fn read_vector(attr: Attribute, length: usize, cx: &Context) -> Option<Vec<i64>> {
    let dense = attr.cast::<DenseElementsAttr>()?;
    let ty = dense.ty(cx);
    let fits = ty.ranked_shape(cx)? == [length as i64] && ty.element_or_self(cx) == Type::I64;
    Some(dense.values(cx).filter(|_| fits)?.collect())
}

pub(crate) fn make_vector(values: &[i64], cx: &Context) -> Attribute {
    let ty = RankedTensorType::get(cx, &[values.len() as i64], Type::I64, None);
    DenseElementsAttr::from_values(cx, ty, values).expect("the type is made to fit").into()
}

impl<const N: usize> AttrConstraint for IndexVector<N> {
    type Value = Vec<i64>;

    fn accepts(attr: Attribute, cx: &Context) -> bool {
        Self::read(attr, cx).is_some()
    }

    fn describe() -> String {
        format!("dense elements of type tensor<{N}xi64> or vector<{N}xi64>")
    }

    fn read(attr: Attribute, cx: &Context) -> Option<Vec<i64>> {
        read_vector(attr, N, cx)
    }

    fn make(values: Vec<i64>, cx: &Context) -> Attribute {
        make_vector(&values, cx)
    }
}

/// The variant F(m, r) of Winograd's convolution, for tiles of `m` outputs and filters of size `r`.
#[enum_def]
#[non_exhaustive]
pub enum WinogradFmr {
    /// F(2, 3)
    #[case("F_2_3")]
    F2x3,
    /// F(4, 3)
    #[case("F_4_3")]
    F4x3,
    /// F(2, 5)
    #[case("F_2_5")]
    F2x5,
}

impl WinogradFmr {
    /// `m` and `r`.
    pub fn sizes(self) -> (i64, i64) {
        match self {
            Self::F2x3 => (2, 3),
            Self::F4x3 => (4, 3),
            Self::F2x5 => (2, 5),
        }
    }
}
