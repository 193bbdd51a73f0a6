//! Calling programs from Rust.

use std::io::{self, Write, sink};

use isogloss::prelude::*;
use isogloss_run::{Buffer, Compiler, Datum, Program};

use crate::support::panic_message;

fn compiled(text: &str) -> Program {
    Compiler::new().compile_source(text).unwrap()
}

#[test]
fn numbers_go_in_and_come_out() -> Result<()> {
    let mut program = compiled(
        "func.func @f(%a: i1, %b: i8, %c: ui8, %d: i128, %e: index, %f: f16, %g: f64)
            -> (i1, i8, ui8, i128, index, f16, f64) {
           return %a, %b, %c, %d, %e, %f, %g : i1, i8, ui8, i128, index, f16, f64
         }",
    );
    let mut arguments = [
        true.into(),
        255.into(),
        255.into(),
        i128::MIN.into(),
        (-7).into(),
        0.1f32.into(),
        0.1.into(),
    ];
    let results = program.call("f", &mut arguments, &mut sink())?;
    let expected: [Datum; 7] = [
        1.into(),
        (-1).into(),
        255.into(),
        i128::MIN.into(),
        (-7).into(),
        (1638f32 / 16384.0).into(),
        0.1.into(),
    ];
    assert_eq!(results, expected);
    Ok(())
}

#[test]
fn buffers_take_the_layout_that_a_function_wants() -> Result<()> {
    let mut program = compiled(
        "!columns = memref<2x?xi32, strided<[1, ?], offset: 3>>
         !row = memref<?xi32, strided<[?], offset: 4>>
         func.func @f(%m: !columns, %u: memref<*xf64>) -> (!row, index) {
           %c1 = arith.constant 1 : index
           %nine = arith.constant 9 : i32
           memref.store %nine, %m[%c1, %c1] : !columns
           %n = memref.dim %m, %c1 : !columns
           %row = memref.subview %m[1, 0] [1, %n] [1, 1] : !columns to !row
           %rank = memref.rank %u : memref<*xf64>
           return %row, %rank : !row, index
         }",
    );
    let mut arguments = [
        Buffer::new(&[2, 3], &[1, 2, 3, 4, 5, 6])?.into(),
        Buffer::new(&[1, 1, 1], &[0.5])?.into(),
    ];
    let results = program.call("f", &mut arguments, &mut sink())?;
    assert_eq!(results, [Buffer::new(&[3], &[4, 9, 6])?.into(), 3.into()]);
    assert_eq!(arguments[0].to_string(), "[[1, 2, 3], [4, 9, 6]]");
    let buffer = arguments[1].as_buffer().unwrap();
    assert_eq!((buffer.to_vec(), buffer.to_vec::<f32>()), (Some(vec![0.5]), None));
    Ok(())
}

#[test]
fn wrong_calls_are_errors() -> Result<()> {
    let mut program = compiled(
        "func.func @f(%a: i8, %m: memref<2x?xf32>) { memref.dealloc %m : memref<2x?xf32> return }",
    );
    let buffer = |shape: &[i64]| Buffer::new(shape, &[0f32; 6]).map(Datum::from);
    for (name, mut arguments, message) in [
        ("g", vec![], "the program defines no function @g"),
        ("f", vec![], "@f takes 2 arguments, but is given 0"),
        ("f", vec![256.into(), buffer(&[2, 3])?], "argument 0 of @f: 256 does not fit in i8"),
        ("f", vec![1.0.into(), buffer(&[2, 3])?], "argument 0 of @f: expected i8, found an f64"),
        (
            "f",
            vec![1.into(), 1.into()],
            "argument 1 of @f: expected a buffer of f32, found an integer",
        ),
        (
            "f",
            vec![1.into(), buffer(&[3, 2])?],
            "argument 1 of @f: expected the shape [2, ?], found [3, 2]",
        ),
        (
            "f",
            vec![1.into(), buffer(&[6])?],
            "argument 1 of @f: expected the shape [2, ?], found [6]",
        ),
        (
            "f",
            vec![1.into(), Buffer::new(&[2, 1], &[1, 2])?.into()],
            "argument 1 of @f: expected a buffer of f32, found a buffer of i32",
        ),
        (
            "f",
            vec![1.into(), buffer(&[2, 3])?],
            "the buffer belongs to the caller, so it cannot be freed",
        ),
    ] {
        assert_eq!(program.call(name, &mut arguments, &mut sink()).unwrap_err().message(), message);
    }
    assert!(buffer(&[-2, -3]).is_err() && buffer(&[5]).is_err());
    Ok(())
}

#[test]
fn a_program_keeps_its_globals_and_counts_its_buffers() -> Result<()> {
    let mut ir = Ir::new(&Context::new());
    let module = ir.parse_module(
        "memref.global @count : memref<i64> = dense<10>
         func.func @next() -> (i64, memref<f32>, memref<f32>) {
           %one = arith.constant 1 : i64
           %count = memref.get_global @count : memref<i64>
           %old = memref.atomic_rmw addi %one, %count[] : (i64, memref<i64>) -> i64
           %new = memref.alloc() : memref<f32>
           return %old, %new, %new : i64, memref<f32>, memref<f32>
         }
         func.func @leak() { %m = memref.alloc() : memref<f32> return }",
    )?;
    let before = module.display(&ir).to_string();
    let mut program = Compiler::new().compile(module, &mut ir)?;
    assert_eq!(module.display(&ir).to_string(), before);
    drop(ir);
    assert_eq!(program.call("next", &mut [], &mut sink())?[0], 10.into());
    let mut program = std::thread::spawn(move || {
        assert_eq!(program.call("next", &mut [], &mut sink()).unwrap()[0], 11.into());
        program
    })
    .join()
    .unwrap();
    program.check_leaks()?;
    program.call("leak", &mut [], &mut sink())?;
    assert_eq!((program.allocations().made, program.allocations().freed), (3, 2));
    assert_eq!(program.check_leaks().unwrap_err().position().unwrap().line, 9);
    Ok(())
}

#[test]
fn a_writer_may_fail_or_panic() {
    struct Broken(bool);
    impl Write for Broken {
        fn write(&mut self, _: &[u8]) -> io::Result<usize> {
            assert!(!self.0, "the writer panics");
            Err(io::Error::other("it is full"))
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let mut program = compiled(
        "func.func private @printNewline() func.func @f() { call @printNewline() : () -> () return }",
    );
    let error = program.call("f", &mut [], &mut Broken(false)).unwrap_err();
    assert_eq!(error.message(), "cannot write the program's output: it is full");
    assert_eq!(
        panic_message(|| program.call("f", &mut [], &mut Broken(true))),
        "the writer panics"
    );
    let mut output = Vec::new();
    program.call("f", &mut [], &mut output).unwrap();
    assert_eq!(output, b"\n");
}

#[test]
fn tensors_are_values_whose_buffers_are_freed_once() -> Result<()> {
    let mut program = compiled(
        "func.func @double(%t: tensor<?xi64>, %rounds: index) -> tensor<?xi64> {
           %zero = arith.constant 0 : i64
           %r = affine.for %i = 0 to %rounds iter_args(%x = %t) -> tensor<?xi64> {
             %sum = arith.addi %x, %x : tensor<?xi64>
             %longer = tensor.pad %sum low[1] high[0] {
             ^bb0(%at: index):
               tensor.yield %zero : i64
             } : tensor<?xi64> to tensor<?xi64>
             affine.yield %longer : tensor<?xi64>
           }
           return %r : tensor<?xi64>
         }",
    );
    let input = Datum::from(Buffer::new(&[2], &[1i64, 2])?);
    let mut arguments = [input.clone(), 3.into()];
    let results = program.call("double", &mut arguments, &mut sink())?;
    assert_eq!((results[0].to_string().as_str(), &arguments[0]), ("[0, 0, 0, 8, 16]", &input));
    let counts = program.allocations();
    assert!(counts.made >= 3 && counts.freed == counts.made, "{counts:?}");
    Ok(())
}
