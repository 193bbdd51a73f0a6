use isogloss::prelude::*;

#[pipeline]
fn cleanup(start: Pipeline) -> Pipeline {
    start
}

fn main() {}
