use isogloss::prelude::*;

#[dialect(name = "toy")]
struct Toy;

#[op(dialect = Toy, name = "demo", format = "custom<Size>($size) attr-dict")]
struct DemoOp {
    size: Attr<I64Attr>,
}

struct Size;

impl Size {
    fn parse(p: &mut Parser<'_>) -> Result<i64> {
        p.parse()
    }

    fn print(_: &mut Printer<'_>) {}
}

fn main() {}
