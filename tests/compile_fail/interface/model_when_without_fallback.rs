use isogloss::prelude::*;

#[model(when = |_, _| true)]
struct Unknown(Op);

fn main() {}
