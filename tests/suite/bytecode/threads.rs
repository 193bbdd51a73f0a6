//! Large IR, which several threads write.

use super::{full_text, text_of, write};
use crate::support::parsed;

fn function(number: usize) -> String {
    let ops = (0..50).map(|line| {
        format!(
            "%c{line} = arith.constant {} : i32 loc(\"f{}.c\":{line}:{})\n\
             %s{line} = arith.addi %x, %c{line} : i32\n\
             \"t.use\"(%s{line}) <{{n = {}}}> : (i32) -> ()\n",
            number * line % 300,
            number % 7,
            number % 11,
            number + line,
        )
    });
    format!("func.func @f{number}(%x: i32) {{\n{}return\n}}\n", String::from_iter(ops))
}

#[test]
fn threads_do_not_change_the_bytes() {
    let (ir, module) = parsed(&String::from_iter((0..150).map(function)));
    let [with, without] = [true, false].map(|threads| {
        ir.use_threads(threads);
        write(*module, &ir, None).unwrap()
    });
    assert!(with == without);
    assert!(text_of(&with).unwrap() == full_text(*module, &ir));
}
