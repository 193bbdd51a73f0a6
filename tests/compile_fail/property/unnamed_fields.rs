use isogloss::prelude::*;

#[derive(Clone, Property)]
struct Window(i64, i64);

fn main() {}
