use isogloss::prelude::*;

#[derive(Clone, Property)]
#[property(custom(txet))]
struct Window(i64);

fn main() {}
