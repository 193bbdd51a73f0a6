//! The casts that join converted and unconverted ops while a conversion runs.

use super::{TypeConverter, TypeScope};
use crate::builtin::UnrealizedConversionCastOp as Cast;
use crate::rewrite::{Folded, Rewriter};
use crate::util::{HashMap, HashSet};
use crate::{Block, Builder, Definition, InsertPoint, Ir, Op, Type, Value};

#[derive(Default)]
pub(crate) struct Bridges {
    in_order: Vec<Cast>,
    members: HashSet<Op>,
    /// The cast that gives each value its converted types, once a pattern has asked for them.
    conversions: HashMap<Value, Cast>,
}

impl Bridges {
    pub fn contains(&self, op: Op) -> bool {
        self.members.contains(&op)
    }

    fn convert(&mut self, value: Value, types: &[Type], ir: &mut Ir) -> Vec<Value> {
        if let Some(cast) = self.conversions.get(&value).filter(|cast| cast.is_valid(ir)) {
            return cast.outputs(ir).to_vec();
        }
        let known = self.in_order.len();
        let converted = self.join(&[value], types, after_definition(value, ir), value, ir);
        self.conversions.extend(self.in_order.get(known).map(|cast| (value, *cast)));
        converted
    }

    /// Values of `types` that stand for `inputs`: those, what they were cast from, or a new cast.
    fn join(
        &mut self,
        inputs: &[Value],
        types: &[Type],
        point: InsertPoint,
        like: Value,
        ir: &mut Ir,
    ) -> Vec<Value> {
        let fits = |values: &[Value]| values.iter().map(|v| v.ty(ir)).eq(types.iter().copied());
        let earlier = inputs.first().and_then(|input| input.defined_by::<Cast>(ir));
        let earlier = earlier
            .filter(|cast| self.contains(**cast) && cast.outputs(ir).eq(inputs.iter().copied()));
        let mut sources =
            [inputs.to_vec()].into_iter().chain(earlier.map(|cast| cast.inputs(ir).to_vec()));
        if let Some(values) =
            sources.find(|values| fits(values)).or(types.is_empty().then(Vec::new))
        {
            return values;
        }
        let location = like.location(ir);
        let mut b = Builder::at(point, ir);
        b.set_location(location);
        let cast = Cast::build().inputs(inputs.to_vec()).outputs(types.to_vec()).insert(&mut b);
        self.in_order.push(cast);
        self.members.insert(*cast);
        cast.outputs(ir).to_vec()
    }

    /// Removes the casts that cancel or are unused, materializes the others, and returns the rest.
    pub fn finish(self, converter: &TypeConverter, ir: &mut Ir) -> Vec<Cast> {
        let mut casts = self.in_order;
        loop {
            let count = casts.len();
            casts.retain(|cast| cast.is_valid(ir) && !remove_if_needless(*cast, ir));
            if casts.len() == count {
                break;
            }
        }
        casts.retain(|cast| {
            let (inputs, types) =
                (cast.inputs(ir).to_vec(), Vec::from_iter(cast.outputs(ir).types()));
            let mut r = Rewriter::at(**cast, ir);
            let values = converter.build_values(&inputs, &types, &mut r);
            values.map(|values| r.replace(*cast, values)).is_none()
        });
        casts
    }
}

fn remove_if_needless(cast: Cast, ir: &mut Ir) -> bool {
    if let Some(folded) = cast.try_fold(ir) {
        for (index, folded) in folded.results().iter().enumerate() {
            if let Folded::Value(value) = folded {
                cast.result(ir, index).replace_uses(ir, *value);
            }
        }
    }
    let is_unused = !cast.is_used(ir);
    if is_unused {
        cast.erase(ir);
    }
    is_unused
}

fn after_definition(value: Value, ir: &Ir) -> InsertPoint {
    match value.definition(ir) {
        Definition::Result(op, _) => InsertPoint::After(op),
        Definition::Argument(block, _) => InsertPoint::Start(block),
    }
}

/// What a pattern asks during a conversion. Outside one, no type changes.
impl Rewriter<'_> {
    /// The conversion's types: `r.types().convert(ty)`.
    pub fn types(&self) -> TypeScope<'_> {
        self.types.scope(self)
    }

    /// `value` in its converted type, if that is one type.
    pub fn converted(&mut self, value: Value) -> Option<Value> {
        self.types().convert(value.ty(self))?;
        self.converted_all([value])?.pop()
    }

    /// What each of `values` becomes, in one list. `None` if the type of one is refused.
    pub fn converted_all(&mut self, values: impl IntoIterator<Item = Value>) -> Option<Vec<Value>> {
        let mut converted = Vec::new();
        for value in values {
            let types = self.types().convert_all([value.ty(self)])?;
            converted.extend(match &mut self.bridges {
                Some(bridges) => bridges.convert(value, &types, &mut self.builder),
                None => vec![value],
            });
        }
        Some(converted)
    }

    /// Gives the arguments of `block` their converted types. If one is refused, nothing changes.
    pub fn convert_arguments(&mut self, block: Block) -> Option<()> {
        let old = block.arguments(self).to_vec();
        let new: Option<Vec<_>> =
            old.iter().map(|v| self.types().convert_all([v.ty(self)])).collect();
        for (index, (old, types)) in old.into_iter().zip(new?).enumerate().rev() {
            if types != [old.ty(self)] {
                let (location, places) = (old.location(self), (index + 1..).zip(types));
                let new: Vec<_> = places
                    .map(|(place, ty)| block.insert_argument(self, place, ty, location))
                    .collect();
                self.stand_in(old, &new, InsertPoint::Start(block));
                block.erase_argument(self, index);
            }
        }
        Some(())
    }

    /// Gives the uses of `old` to `new`, through a cast at `point` if a conversion needs one.
    #[track_caller]
    pub(crate) fn stand_in(&mut self, old: Value, new: &[Value], point: InsertPoint) {
        if old.is_used(self) {
            let ty = old.ty(self);
            let joined = match &mut self.bridges {
                Some(bridges) => bridges.join(new, &[ty], point, old, &mut self.builder),
                None => new.to_vec(),
            };
            assert_eq!(joined.len(), 1, "only a conversion can replace a value with several");
            old.replace_uses(self, joined[0]);
        }
    }
}
