//! What the custom forms of structured ops share: `ins(..) outs(..)`.

use isogloss::prelude::*;

pub(crate) struct Operands {
    /// The inputs, and then the outputs.
    pub all: Vec<Value>,
    pub inputs: usize,
    /// Those that the text defines later, each with where it is used.
    pub undefined: Vec<(Value, Location)>,
}

impl Operands {
    pub fn new(
        inputs: impl IntoIterator<Item = Value>,
        outputs: impl IntoIterator<Item = Value>,
    ) -> Self {
        let mut all = Vec::from_iter(inputs);
        let inputs = all.len();
        all.extend(outputs);
        Self { all, inputs, undefined: Vec::new() }
    }

    pub fn outputs(&self) -> &[Value] {
        &self.all[self.inputs..]
    }

    pub fn result_types(&self, ir: &Ir) -> Vec<Type> {
        self.outputs().iter().map(|output| output.ty(ir)).filter(|ty| ty.is_tensor()).collect()
    }

    /// Adds them to an op with `segments(operands)`.
    pub fn add_segments(&self, state: &mut OpState, cx: &Context) -> Result<()> {
        let sizes = [self.inputs as i32, self.outputs().len() as i32];
        state.add_operands(self.all.iter().copied());
        state.add_attr(cx, "operandSegmentSizes", DenseArrayAttr::of(cx, sizes))
    }

    /// Reads `<{properties}> {attributes} ins(..) outs(..)`, of which each part is optional.
    pub fn parse(p: &mut Parser<'_>, state: &mut OpState) -> Result<Self> {
        if p.at("<") {
            let properties = p.enclosed("<", ">", |p| p.parse())?;
            if let Some(unknown) = state.set_properties(p, properties)?.first() {
                bail!("it has no property {}", unknown.name);
            }
        }
        parse_attrs(p, state)?;
        let mut undefined = Vec::new();
        let (ins, outs) =
            (parse_group(p, "ins", &mut undefined)?, parse_group(p, "outs", &mut undefined)?);
        Ok(Self { undefined, ..Self::new(ins, outs) })
    }

    /// Reads the rest of a named op, and adds it to `state`.
    pub fn parse_with_results(p: &mut Parser<'_>, state: &mut OpState) -> Result<Self> {
        let operands = Self::parse(p, state)?;
        parse_attrs(p, state)?;
        operands.add_segments(state, p)?;
        state.add_results(p.arrow_types()?);
        Ok(operands)
    }
}

/// Reads any `{..}`. An op may have several, but no name twice.
pub(crate) fn parse_attrs(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    let attrs = p.attr_dict()?;
    for NamedAttr { name, .. } in &attrs {
        ensure!(state.attr(p, &name.text(p)).is_none(), "it is given {name} twice");
    }
    state.add_attrs(p, attrs)
}

/// Reads any `indexing_maps = [..]`.
pub(crate) fn parse_maps(p: &mut Parser<'_>, state: &mut OpState) -> Result<()> {
    if p.eat("indexing_maps") {
        p.expect("=")?;
        let maps: Attribute = p.parse()?;
        state.add_attr(p, "indexing_maps", maps)?;
    }
    Ok(())
}

fn parse_group(
    p: &mut Parser<'_>,
    word: &str,
    undefined: &mut Vec<(Value, Location)>,
) -> Result<Vec<Value>> {
    if !p.eat(word) {
        return Ok(Vec::new());
    }
    p.enclosed("(", ")", |p| {
        let names = p.operands()?;
        p.expect(":")?;
        let types = p.types()?;
        let values = p.resolve_all(&names, &types)?;
        let later = values.iter().zip(names).filter(|(value, _)| value.block(p).is_none());
        undefined.extend(later.map(|(value, name)| (*value, p.location_at(name.position()))));
        Ok(values)
    })
}

pub(crate) fn print_operands(p: &mut Printer<'_>, op: Op, inputs: usize) {
    let all = op.operands(p.ir());
    for (word, group) in [(" ins(", all.slice(..inputs)), (" outs(", all.slice(inputs..))] {
        if !group.is_empty() {
            p.print((word, &group, " : "));
            p.list(group.types());
            p.print(")");
        }
    }
}
