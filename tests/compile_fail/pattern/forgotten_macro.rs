use isogloss::prelude::*;

fn tidy(_: ModuleOp, _: &mut Rewriter) -> Option<()> {
    None
}

pub fn patterns() -> PatternSet {
    PatternSet::new().with(tidy)
}

fn main() {}
