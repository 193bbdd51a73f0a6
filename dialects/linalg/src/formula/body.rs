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

    /// Whether the body of the valid `op` computes this. One with literals or counters is taken on
    /// trust, since folding gives it many forms.
    #[doc(hidden)]
    pub fn is_body_of(&self, op: Op, ir: &Ir) -> bool {
        let may_fold =
            |node: &Node| matches!(node, Node::Integer(..) | Node::Float(..) | Node::Index(_));
        if self.0.nodes.iter().any(may_fold) {
            return true;
        }
        let mut actual = ActualBody::of(op, ir);
        let arguments = actual.arguments().to_vec();
        let mut body = self.body(&arguments, &|name| op.inherent_attr(ir, name), ir);
        actual.only_computes()
            && self.0.yields.iter().enumerate().all(|(position, node)| {
                let value = body.value(&mut actual, *node);
                actual.yields(position, value)
            })
    }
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
                kind.unwrap_or(self.cast).convert(self.value(ops, node)?, ty, ops)?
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
