//! Applies the rules for each op, and says why one stays.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};

use isogloss::conversion::{Conversion, Target};
use isogloss::def::OpDef;
use isogloss::prelude::*;
use isogloss_func::FuncOp;
use isogloss_spirv::{Spirv, TargetEnv, TargetEnvAttr};

use crate::emitter::Emitter;
use crate::{Lowering, Options};

/// What a rule gives for the results of its op.
pub(crate) trait Results {
    fn into_values(self) -> Vec<Value>;
}

impl Results for Value {
    fn into_values(self) -> Vec<Value> {
        vec![self]
    }
}

impl Results for Vec<Value> {
    fn into_values(self) -> Vec<Value> {
        self
    }
}

type Lower = Arc<dyn Fn(&mut Emitter<'_, '_>) -> Result<Vec<Value>> + Send + Sync>;

/// How each kind of op is lowered.
#[derive(Clone, Default)]
pub(crate) struct Rules(HashMap<&'static OpDef, Lower>);

/// Adds the rules of one dialect.
pub(crate) type Source = fn(&mut Rules);

pub(crate) const ALL: &[Source] = &[
    crate::arith::rules,
    crate::math::rules,
    crate::index::rules,
    crate::functions::cf_rules,
    crate::functions::func_rules,
    crate::scf::rules,
    crate::memref::rules,
    crate::arith::poison_rules,
];

impl Rules {
    fn of(sources: &[Source]) -> Self {
        let mut rules = Self::default();
        sources.iter().for_each(|source| source(&mut rules));
        rules
    }

    /// Adds a rule that only inserts ops before its own. It may fail at any point: those are then
    /// erased, as they are if the target cannot run one.
    pub fn add<T: DefinedOp, R: Results>(
        &mut self,
        lower: impl Fn(T, &mut Emitter<'_, '_>) -> Result<R> + Send + Sync + 'static,
    ) {
        self.add_structural(move |op: T, e| e.all_or_nothing(|e| lower(op, e).map(R::into_values)));
    }

    /// Adds a rule that may edit anything, and so must not fail after it has begun to.
    pub fn add_structural<T: DefinedOp>(
        &mut self,
        lower: impl Fn(T, &mut Emitter<'_, '_>) -> Result<Vec<Value>> + Send + Sync + 'static,
    ) {
        self.0.insert(
            T::def(),
            Arc::new(move |e| lower(e.op.cast(e).expect("it is filed under its kind"), e)),
        );
    }
}

struct LowerToSpirv {
    lowering: Lowering,
    rules: Rules,
    refusals: Option<Arc<Mutex<HashMap<Op, Diagnostic>>>>,
}

#[pattern]
impl LowerToSpirv {
    fn rewrite(&self, op: Op, r: &mut Rewriter<'_>) -> Option<Vec<Value>> {
        let lower = self.rules.0.get(op.def(r)?)?;
        let error = match lower(&mut Emitter::new(op, &self.lowering, r)) {
            Ok(values) => return Some(values),
            Err(error) => error,
        };
        self.refusals.as_ref()?.lock().ok()?.insert(op, error);
        None
    }
}

impl Lowering {
    /// The patterns for all seven dialects. They need [`Self::type_converter`], and make only ops
    /// that the target allows.
    pub fn patterns(&self) -> PatternSet {
        let (lowering, rules) = (self.clone(), Rules::of(ALL));
        PatternSet::new().with(LowerToSpirv { lowering, rules, refusals: None })
    }
}

/// Lowers the ops of `sources`. It is an error if one stays for which `must_go` holds.
pub(crate) fn convert(
    root: Op,
    ir: &mut Ir,
    options: Options,
    sources: &[Source],
    must_go: fn(Op, &Ir) -> bool,
) -> Result<()> {
    let (rules, refusals) = (Rules::of(sources), Arc::new(Mutex::new(HashMap::new())));
    // A folder sees more while the constants have their own types, and can remove ops on tensors.
    root.walk_post_order_mut(ir, |op, ir| {
        let has_rule = op.def(ir).is_some_and(|def| rules.0.contains_key(def));
        if has_rule && op != root && !op.has_trait::<ConstantLike>(ir) && op.try_fold(ir).is_some()
        {
            op.folded_results(&mut Rewriter::at(op, ir));
        }
    });
    let mut target = Target::new().legal_dialect::<Spirv>();
    if root.is::<FuncOp>(ir) {
        // A pass must leave its own op in place.
        target = target.legal::<FuncOp>();
    }
    for part in parts_by_target(root, ir) {
        let lowering = Lowering::new(TargetEnv::of(part, ir), options);
        let types = lowering.type_converter();
        let pattern =
            LowerToSpirv { lowering, rules: rules.clone(), refusals: Some(refusals.clone()) };
        Conversion::new(&target, &PatternSet::new().with(pattern))
            .types(&types)
            .partial(part, ir)?;
    }
    let Some(left) = root.walk(ir).skip(1).find(|op| must_go(*op, ir)) else { return Ok(()) };
    Err(match refusals.lock().ok().and_then(|mut all| all.remove(&left)) {
        Some(why) => left.error(ir, format_args!("it cannot be lowered: {}", why.message())),
        None => left.error(ir, "it has no lowering to SPIR-V"),
    })
}

/// The largest ops in `root`, or itself, that have no target of another's inside them.
fn parts_by_target(root: Op, ir: &Ir) -> Vec<Op> {
    let mut mixed = HashSet::new();
    for op in root.walk(ir).filter(|op| op.discardable_attr(ir, TargetEnvAttr::NAME).is_some()) {
        op.ancestors(ir).take_while(|outer| mixed.insert(*outer)).for_each(drop);
    }
    let (mut parts, mut walk) = (Vec::new(), root.walk(ir));
    while let Some(op) = walk.next() {
        if !mixed.contains(&op) {
            parts.push(op);
            walk.skip_regions();
        }
    }
    parts
}
