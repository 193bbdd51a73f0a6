//! An open dialect: it accepts any op with its prefix, and answers for those it never declared.

use isogloss::prelude::*;

/// Calls into a host program. `host.get_*` ops read its state, and `host.set_*` ops change it.
#[dialect(name = "host", open)]
pub struct Host;

/// Answers for every op of the dialect that follows the naming rule and has no model of its own.
#[model(fallback = Host, when = |op, ir| effect_by_name(op, ir).is_some())]
struct ByName(Op);

#[implement]
impl MemoryEffects for ByName {
    fn effects(&self, ir: &Ir) -> Vec<Effect> {
        effect_by_name(self.0, ir).into_iter().map(Effect::anywhere).collect()
    }
}

fn effect_by_name(op: Op, ir: &Ir) -> Option<EffectKind> {
    match op.name(ir).attr().text(ir).split_once('_')?.0 {
        "host.get" => Some(EffectKind::Read),
        "host.set" => Some(EffectKind::Write),
        _ => None,
    }
}

/// Draws a random number. Despite its name, that changes the generator.
#[op(dialect = Host, name = "get_random", format = "attr-dict")]
pub struct GetRandomOp {
    number: OpResult<I64>,
}

#[implement]
impl MemoryEffects for GetRandomOp {
    fn effects(&self, _: &Ir) -> Vec<Effect> {
        vec![Effect::anywhere(EffectKind::Write)]
    }
}
