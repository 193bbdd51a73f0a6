//! The region that a formula implies.

use isogloss::prelude::*;

use super::data::{ElementType, Node};
use super::{Attrs, Formula};
use crate::implied_body::ActualBody;
use crate::scalar::{Scalars, float};
use crate::{TypeFn, fill_body};

struct Body<'a> {
    nodes: &'a [Node],
    arguments: &'a [Value],
    cast: TypeFn,
    /// A node is built where it is first needed.
    built: Vec<Option<Value>>,
}

impl Formula {
    fn body<'a>(&'a self, arguments: &'a [Value], attrs: Attrs<'_>, cx: &Context) -> Body<'a> {
        let cast = attrs("cast").filter(|_| self.0.has_cast).and_then(|it| TypeFn::read(it, cx));
        let (nodes, cast) = (self.0.nodes, cast.unwrap_or(TypeFn::CastSigned));
        Body { nodes, arguments, cast, built: vec![None; nodes.len()] }
    }

    /// Fills the empty `region`, for operands that have been checked.
    pub(crate) fn fill_body(
        &self,
        b: &mut Builder<'_>,
        region: Region,
        operands: &[Value],
        attrs: Attrs<'_>,
    ) -> Result<()> {
        fill_body(b, region, operands, |b, arguments| {
            let mut body = self.body(arguments, attrs, b);
            self.0.yields.iter().map(|node| body.value(b, *node)).collect()
        })
    }

    /// Whether the body of the valid `op` computes this.
    #[doc(hidden)]
    pub fn is_body_of(&self, op: Op, ir: &Ir) -> bool {
        let Some(mut actual) = ActualBody::of(op, ir) else { return false };
        let arguments = actual.arguments();
        let mut body = self.body(&arguments, &|name| op.inherent_attr(ir, name), ir);
        self.0.yields.iter().enumerate().all(|(position, node)| {
            body.value(&mut actual, *node).is_ok_and(|value| actual.yields(position, value))
        })
    }
}

/// What a literal is in the type `to`, where that is the same for either kind of cast.
fn cast_literal(node: &Node, to: Type, cx: &Context) -> Option<Attribute> {
    let (number, whole) = match *node {
        Node::Integer(whole @ 0..=0x7FFF_FFFF, Type::I32 | Type::I64) => {
            (whole as f64, Some(whole))
        }
        Node::Float(number, Type::F64) => (number, None),
        _ => return None,
    };
    if let Some(float) = to.cast::<FloatType>() {
        return Some(FloatAttr::get(cx, ApFloat::from_f64(float.format(), number)).into());
    }
    let is_whole = to == Type::INDEX || to.signedness() == Some(Signedness::Signless);
    whole.filter(|_| is_whole).map(|whole| IntegerAttr::get(cx, to, whole).into())
}

impl Body<'_> {
    fn value(&mut self, ops: &mut dyn Scalars, node: usize) -> Result<Value> {
        if let Some(value) = self.built[node] {
            return Ok(value);
        }
        let value = match self.nodes[node] {
            Node::Argument(operand) => self.arguments[operand],
            Node::Integer(value, ty) => {
                ops.constant(IntegerAttr::get(ops.ir(), ty, value).into())?
            }
            Node::Float(value, ty) => float(value, ty, ops)?,
            Node::Index(position) => ops.index(position)?,
            Node::Cast(kind, ty, node) => {
                let ty = match ty {
                    ElementType::Of(operand) => self.arguments[operand].ty(ops.ir()),
                    ElementType::Fixed(ty) => ty,
                };
                let cast = kind.unwrap_or(self.cast);
                match self.value(ops, node).and_then(|value| cast.convert(value, ty, ops)) {
                    Ok(value) => value,
                    Err(error) => cast_literal(&self.nodes[node], ty, ops.ir())
                        .and_then(|value| ops.folded(value))
                        .ok_or(error)?,
                }
            }
            Node::Apply(function, nodes) => {
                let arguments: Result<Vec<_>> =
                    nodes.iter().map(|it| self.value(ops, *it)).collect();
                function.compute(&arguments?, ops)?
            }
        };
        self.built[node] = Some(value);
        Ok(value)
    }
}
