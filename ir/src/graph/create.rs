//! Making ops from their descriptions.

use smallvec::SmallVec;

use super::data::{OpData, OpExtra, UNREGISTERED, ValueData};
use super::state::StateName;
use super::{Ir, NONE, Op, OpState};
use crate::builtin::DictionaryAttr;
use crate::def::infer::{Source, TypeRule};
use crate::def::{OpDef, SlotKind};
use crate::interfaces::InferTypes;
use crate::{Context, Diagnostic, Location, Result, Type};

impl Ir {
    /// Creates an op that is in no block. Regions that it declares and was not given start empty.
    ///
    /// # Panics
    /// If result types that are to be inferred cannot be; see [`Ir::try_create_op`].
    #[track_caller]
    pub fn create_op(&mut self, state: OpState, location: Location) -> Op {
        match self.try_create_op(state, location) {
            Ok(op) => op,
            Err(error) => panic!("{error}"),
        }
    }

    /// Creates an op, or says why its result types cannot be inferred.
    #[track_caller]
    pub fn try_create_op(&mut self, mut state: OpState, location: Location) -> Result<Op> {
        self.check_links(&state);
        self.complete(&mut state).map_err(|error| error.at(location))?;
        Ok(self.assemble(&mut state, location))
    }

    /// Creates an op that has only the regions that `state` lists, even if it declares more.
    ///
    /// # Panics
    /// If its result types are yet to be inferred.
    #[track_caller]
    pub fn create_op_verbatim(&mut self, mut state: OpState, location: Location) -> Op {
        assert!(!state.infers_results, "the op's result types are yet to be inferred");
        self.check_links(&state);
        self.assemble(&mut state, location)
    }

    /// A stale handle must panic before any use is linked to an op that will never exist.
    #[inline]
    #[track_caller]
    fn check_links(&self, state: &OpState) {
        for value in &state.operands {
            value.checked(self);
        }
        for block in &state.successors {
            block.checked(self);
        }
    }

    /// Adds the regions and result types that a builder left out.
    #[inline]
    pub(crate) fn complete(&mut self, state: &mut OpState) -> Result<()> {
        let Some(def) = state.def() else { return Ok(()) };
        for region in state.regions.iter_mut().filter(|region| **region == super::Region::DANGLING)
        {
            *region = self.create_region();
        }
        while def.regions.get(state.regions.len()).is_some_and(|field| field.arity.is_single()) {
            state.regions.push(self.create_region());
        }
        if std::mem::take(&mut state.infers_results) {
            self.infer_results(def, state)
                .map_err(|error| error.about(format_args!("'{}'", def.name())))?;
        }
        Ok(())
    }

    fn infer_results(&self, def: &'static OpDef, state: &mut OpState) -> Result<()> {
        let (plan, operand_fields) = (&def.digest().build_plan, def.operands().len());
        if !plan.is_complete {
            return self.infer_by_interface(def, state);
        }
        // Until it is inferred, a field of any arity holds one placeholder.
        let mut fields: SmallVec<[SmallVec<[Type; 1]>; 2]> = SmallVec::new();
        let mut given = state.results.iter().copied();
        for (index, _) in def.results().iter().enumerate() {
            let is_given = def.built_types >> (operand_fields + index) & 1 == 1;
            let count = if is_given { state.field_range(def, 1, index).len() } else { 1 };
            fields.push(given.by_ref().take(count).collect());
        }
        for step in &plan.steps {
            let first_type = |field: usize| match field.checked_sub(operand_fields) {
                Some(result) => fields[result][0],
                None => state.operands[state.field_range(def, 0, field).start].ty(self),
            };
            let types = step.source.evaluate(def, state, first_type, self)?;
            fields[usize::from(step.field) - operand_fields] = types;
        }
        state.results.clear();
        fields.iter().enumerate().for_each(|(field, types)| state.append_results(field, types));
        Ok(())
    }

    pub(crate) fn infer_by_interface(&self, def: &OpDef, state: &mut OpState) -> Result<()> {
        let infer = self.statics_of_kind::<dyn InferTypes>(def.kind.get());
        let infer =
            infer.ok_or_else(|| Diagnostic::error("its result types cannot be inferred"))?;
        state.results = infer.infer_types(state, self)?.into();
        Ok(())
    }

    /// Creates exactly the op described, which is left without its native properties.
    #[inline]
    #[track_caller]
    pub(crate) fn assemble(&mut self, state: &mut OpState, location: Location) -> Op {
        self.check_owns(location.raw());
        let op = self.ops.allocate(1);
        let first_operand = self.uses.allocate(state.operands.len());
        for (slot, value) in (first_operand..).zip(state.operands.iter()) {
            self.link_use(slot, value.checked(self), op);
        }
        let first_result = self.values.allocate(state.results.len());
        for (slot, ty) in (first_result..).zip(state.results.iter()) {
            self.check_owns(ty.0);
            self.values[slot] = ValueData { ty: *ty, first_use: NONE, owner: op };
        }
        let has_extra = !state.regions.is_empty() || !state.successors.is_empty();
        self.ops[op] = OpData {
            location,
            name: match state.name {
                StateName::Registered(def) => def.kind.get().into(),
                StateName::Unregistered(name) => name.raw().payload() | UNREGISTERED,
            },
            attrs: match state.discardable.is_empty() {
                true => NONE,
                false => DictionaryAttr::get(self, state.discardable.drain(..)).raw().payload(),
            },
            first_result,
            result_count: state.results.len() as u32,
            first_operand,
            operand_count: state.operands.len() as u32,
            words: if state.words.is_empty() { NONE } else { self.store_words(state) },
            extra: if has_extra { self.store_extra(state, op) } else { NONE },
            ..OpData::default()
        };
        Op::at(self, op)
    }

    #[inline]
    fn store_words(&mut self, state: &mut OpState) -> u32 {
        if let Some(def) = state.def() {
            for (index, slot) in def.slots.iter().enumerate() {
                match slot.kind {
                    SlotKind::Attr { .. } => {
                        state.slot_attr(index).into_iter().for_each(|attr| self.check_owns(attr.0))
                    }
                    SlotKind::Property { fns, default } => {
                        let given = state.natives.iter().position(|(slot, _)| *slot == index);
                        let value = given
                            .map(|at| state.natives.swap_remove(at).1)
                            .or_else(|| Some(default?()));
                        state.words[index] =
                            value.map_or(0, |value| self.columns.insert(fns, value));
                    }
                }
            }
        }
        let first = self.words.allocate(state.words.len());
        for (slot, word) in (first..).zip(state.words.iter()) {
            self.words[slot] = *word;
        }
        first
    }

    #[track_caller]
    fn store_extra(&mut self, state: &OpState, op: u32) -> u32 {
        let first_edge = self.edges.allocate(state.successors.len());
        for (slot, block) in (first_edge..).zip(&state.successors) {
            self.link_edge(slot, block.checked(self), op);
        }
        for (position, region) in (0..).zip(&state.regions) {
            let data = region.data_mut(self);
            assert!(data.op == NONE, "this region belongs to an op already");
            (data.op, data.position) = (op, position);
        }
        let regions = state.regions.iter().map(|region| region.index).collect();
        self.extras.insert(OpExtra {
            regions,
            first_edge,
            edge_count: state.successors.len() as u32,
        })
    }
}

impl Source {
    /// The types of a field: one for all its values, unless the rule computes a list.
    #[inline]
    pub(crate) fn evaluate(
        self,
        def: &OpDef,
        state: &OpState,
        first_type: impl Fn(usize) -> Type,
        cx: &Context,
    ) -> Result<SmallVec<[Type; 1]>> {
        let undefined = |field: u8, from: u8| {
            let [field, source] = [field, from].map(|index| def.signature.field(index.into()).name);
            Diagnostic::error(format!(
                "no type for '{field}' follows from {}, that of '{source}'",
                first_type(from.into())
            ))
        };
        let single = match self {
            Source::Fixed(make) => make(cx),
            Source::SameAs(other) | Source::Rule(TypeRule::Same(_, other)) => {
                first_type(other.into())
            }
            Source::Rule(TypeRule::OfAttr { slot, .. }) => {
                let ty = state.slot_attr(slot.into()).and_then(|attr| attr.ty(cx));
                ty.ok_or_else(|| {
                    Diagnostic::error(format!(
                        "'{}' must have a type",
                        def.slots[usize::from(slot)].name
                    ))
                })?
            }
            Source::Rule(TypeRule::Computed { field, from, compute }) => {
                compute(first_type(from.into()), cx).ok_or_else(|| undefined(field, from))?
            }
            Source::Rule(TypeRule::ComputedList { field, from, compute }) => {
                return compute(first_type(from.into()), cx)
                    .map(SmallVec::from_vec)
                    .ok_or_else(|| undefined(field, from));
            }
        };
        Ok(SmallVec::from_buf([single]))
    }
}
