use isogloss::prelude::*;

#[derive(Clone)]
struct Stride;

#[derive(Clone, Property)]
struct Window {
    stride: Stride,
}

fn main() {}
