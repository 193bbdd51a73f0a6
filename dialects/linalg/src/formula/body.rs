//! The region that a formula implies.

use isogloss::prelude::*;

use super::data::{ElementType, Node};
use super::{Attrs, Formula};
use crate::{IndexOp, TypeFn, fill_body, scalar};

struct Body<'a> {
    nodes: &'a [Node],
    arguments: &'a [Value],
    cast: TypeFn,
    /// A node is built where it is first needed.
    built: Vec<Option<Value>>,
}

impl Formula {
    /// Fills the empty `region`, for operands that have been checked.
    pub(crate) fn fill_body(
        &self,
        b: &mut Builder<'_>,
        region: Region,
        operands: &[Value],
        attrs: Attrs<'_>,
    ) -> Result<()> {
        let cast = attrs("cast").filter(|_| self.0.has_cast).and_then(|it| TypeFn::read(it, b));
        fill_body(b, region, operands, |b, arguments| {
            let (nodes, cast) = (self.0.nodes, cast.unwrap_or(TypeFn::CastSigned));
            let mut body = Body { nodes, arguments, cast, built: vec![None; nodes.len()] };
            self.0.yields.iter().map(|node| body.value(b, *node)).collect()
        })
    }
}

impl Body<'_> {
    fn value(&mut self, b: &mut Builder<'_>, node: usize) -> Result<Value> {
        if let Some(value) = self.built[node] {
            return Ok(value);
        }
        let value = match self.nodes[node] {
            Node::Argument(operand) => self.arguments[operand],
            Node::Integer(value, ty) => scalar::integer(b, value, ty),
            Node::Float(value, ty) => scalar::float(b, value, ty),
            Node::Index(position) => IndexOp::build(position as i64).insert(b).result(b),
            Node::Cast(kind, ty, node) => {
                let ty = match ty {
                    ElementType::Of(operand) => self.arguments[operand].ty(b),
                    ElementType::Fixed(ty) => ty,
                };
                let value = self.value(b, node)?;
                kind.unwrap_or(self.cast).build(value, ty, b)?
            }
            Node::Apply(function, nodes) => {
                let arguments: Result<Vec<_>> = nodes.iter().map(|it| self.value(b, *it)).collect();
                function.build(&arguments?, b)?
            }
        };
        self.built[node] = Some(value);
        Ok(value)
    }
}
