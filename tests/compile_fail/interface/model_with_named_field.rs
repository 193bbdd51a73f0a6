use isogloss::prelude::*;

#[model]
struct Layout {
    target: IndexType,
}

fn main() {}
