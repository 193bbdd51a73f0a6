use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", format = "attr-dict")]
struct DemoOp;

#[implement]
impl OpSyntax for DemoOp {
    fn parse(p: &mut Parser<'_>) -> Result<OpState> {
        Ok(DemoOp::build().into_state(p))
    }

    fn print(&self, _: &mut Printer<'_>) {}
}

fn main() {}
