//! Inputs that are each large in one way.

use std::fmt::Write;

pub struct Shape {
    pub name: &'static str,
    /// The size of the larger input.
    pub size: usize,
    pub text: fn(usize) -> String,
}

pub const SHAPES: [Shape; 9] = [
    Shape { name: "scalar", size: 1_000_000, text: scalar },
    Shape { name: "block", size: 1_000_000, text: one_block },
    Shape { name: "uses", size: 1_000_000, text: one_value },
    Shape { name: "calls", size: 100_000, text: calls },
    Shape { name: "blocks", size: 100_000, text: blocks },
    Shape { name: "cases", size: 100_000, text: cases },
    Shape { name: "operands", size: 100_000, text: operands },
    Shape { name: "attributes", size: 100_000, text: attributes },
    Shape { name: "folds", size: 100_000, text: folds },
];

fn each(count: usize, line: impl Fn(usize) -> String) -> String {
    (0..count).map(line).collect()
}

fn list(count: usize, item: impl Fn(usize) -> String) -> String {
    (0..count).map(item).collect::<Vec<_>>().join(", ")
}

/// A function in which each of `count` ops uses the result of the one before.
fn chain(name: usize, count: usize, op: impl Fn(usize) -> String) -> String {
    let mut text = format!("func.func @f{name}(%0: i32, %x: i32, %n: index) -> i32 {{\n");
    (0..count).for_each(|n| _ = writeln!(text, "  %{} = {}", n + 1, op(n)));
    text + &format!("  return %{count} : i32\n}}\n")
}

fn arithmetic(n: usize) -> String {
    format!(
        "arith.{} %{n}, %{} : i32",
        ["muli", "addi", "ori"][n % 3],
        n.saturating_sub(n % 11 + 1)
    )
}

/// Functions of 500 ops, with constants, loops and locations.
fn scalar(ops: usize) -> String {
    let op = |n: usize| match n % 50 {
        7 => format!("arith.constant {n} : i32"),
        8 => format!("arith.addi %{}, %{n} : i32", n - 1),
        30 => format!(
            "scf.for %i = %zero to %n step %n iter_args(%s = %{n}) -> i32 {{ scf.yield %x : i32 }}"
        ),
        _ => arithmetic(n),
    };
    each(ops / 500, |name| {
        chain(name, 490, |n| format!("{} loc(\"m{}.c\":{n}:{})", op(n), name % 97, name % 80))
            .replacen('\n', "\n  %zero = arith.constant 0 : index\n", 1)
    })
}

fn one_block(ops: usize) -> String {
    chain(0, ops, arithmetic)
}

fn one_value(uses: usize) -> String {
    chain(0, uses, |n| format!("arith.muli %{n}, %x : i32"))
}

fn calls(count: usize) -> String {
    each(count, |n| {
        let callee = (n * 7919 + 1) % count;
        format!(
            "func.func @f{n}(%a: i32) -> i32 {{\n  %b = call @f{callee}(%a) : (i32) -> i32\n  return %b : i32\n}}\n"
        )
    })
}

/// Each block may leave by one exit, and every second one may go back.
fn blocks(count: usize) -> String {
    let body = each(count, |n| {
        let other = if n % 2 == 0 { count } else { n - 1 };
        format!(
            "^b{n}(%v{n}: i32):\n  %w{n} = arith.muli %v{n}, %x : i32\n  %c{n} = arith.cmpi slt, %w{n}, %x : i32\n  cf.cond_br %c{n}, ^b{}(%w{n} : i32), ^b{other}(%v{n} : i32)\n",
            n + 1
        )
    });
    format!(
        "func.func @f(%x: i32) -> i32 {{\n  cf.br ^b0(%x : i32)\n{body}^b{count}(%r: i32):\n  return %r : i32\n}}\n"
    )
}

fn cases(count: usize) -> String {
    let cases = list(count, |n| format!("{n}: ^b{n}(%x : i32)"));
    let body = each(count + 1, |n| format!("^b{n}(%v{n}: i32):\n  return %v{n} : i32\n"));
    format!(
        "func.func @f(%x: i32) -> i32 {{\n  cf.switch %x : i32, [default: ^b{count}(%x : i32), {cases}]\n{body}}}\n"
    )
}

fn operands(count: usize) -> String {
    let types = list(count, |_| "i32".into());
    format!(
        "func.func private @g({types})\nfunc.func @f({}) {{\n  call @g({}) : ({types}) -> ()\n  return\n}}\n",
        list(count, |n| format!("%a{n}: i32")),
        list(count, |n| format!("%a{n}"))
    )
}

fn attributes(count: usize) -> String {
    format!("func.func private @f() attributes {{{}}}\n", list(count, |n| format!("a{n} = {n}")))
}

fn folds(count: usize) -> String {
    chain(0, count, |n| match n {
        0 => "arith.constant 3 : i32".into(),
        _ => format!("arith.{} %{n}, %1 : i32", ["addi", "muli"][n % 2]),
    })
}
