//! What a program does wrong is an error at the line that is marked `// here`.

use isogloss::Source;
use isogloss::prelude::*;
use isogloss_run::Compiler;

const START: &str = "
func.func private @printI64(i64)
func.func @id(%x: index) -> index { return %x : index }
func.func @main() {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %f = arith.constant 1.0 : f32
  %zero = call @id(%c0) : (index) -> index
  %four = call @id(%c4) : (index) -> index
  %minus = arith.subi %zero, %c1 : index
  %m = memref.alloc() : memref<4xf32>
  %d = memref.cast %m : memref<4xf32> to memref<?xf32>
";

fn program(body: &str, others: &str) -> String {
    format!("{START}{body}\nreturn }}\n{others}")
}

#[track_caller]
fn assert_located(error: &Diagnostic, text: &str, message: &str) {
    let line = text.lines().position(|line| line.contains("// here")).unwrap() + 1;
    let rendered = error.render(Some(Source::new("test", text)));
    assert!(error.message().contains(message), "expected '{message}' in {rendered}");
    assert_eq!(error.position().map(|it| it.line as usize), Some(line), "{rendered}");
}

/// Returns the error's notes.
#[track_caller]
fn fails_with(body: &str, others: &str, message: &str) -> Vec<Diagnostic> {
    let text = program(body, others);
    let mut program = Compiler::new().compile_source(Source::new("test", &text)).unwrap();
    let error = program.call("main", &mut [], &mut Vec::new()).expect_err(body);
    assert_located(&error, &text, message);
    error.notes().to_vec()
}

#[track_caller]
fn fails(body: &str, message: &str) -> Vec<Diagnostic> {
    fails_with(body, "", message)
}

#[track_caller]
fn is_refused(body: &str, others: &str, message: &str) {
    let text = program(body, others);
    let error = Compiler::new().compile_source(Source::new("test", &text)).expect_err(body);
    assert_located(&error, &text, message);
}

#[test]
fn loads_and_stores_stay_in_bounds() {
    let past = "index 4 is out of bounds for dimension 0, of size 4";
    fails("%x = memref.load %m[%c4] : memref<4xf32> // here", past);
    fails("memref.store %f, %d[%four] : memref<?xf32> // here", past);
    fails("%x = affine.load %m[symbol(%minus)] : memref<4xf32> // here", "index -1 is out");
    fails("%x = memref.atomic_rmw addf %f, %m[%four] : (f32, memref<4xf32>) -> f32 // here", past);
    fails(
        "%w = memref.alloca() : memref<4x4xf32>
         memref.store %f, %w[%c0, %four] : memref<4x4xf32> // here",
        "for dimension 1",
    );
    fails(
        "%s = memref.alloca(%c1) : memref<?xf32>
         linalg.copy ins(%d : memref<?xf32>) outs(%s : memref<?xf32>) // here",
        "index 1 is out",
    );
    fails(
        "%s = memref.alloca(%c1) : memref<?xf32>
         memref.copy %d, %s : memref<?xf32> to memref<?xf32> // here",
        "shape [4] cannot be copied to one of shape [1]",
    );
    fails(
        "%t = memref.alloca() : memref<1xi32>
         memref.dma_start %m[%c1], %m[%c0], %c4, %t[%c0] : memref<4xf32>, memref<4xf32>, memref<1xi32> // here",
        "the transfer goes out of bounds",
    );
    fails("%x = memref.dim %d, %four : memref<?xf32> // here", "rank 1 has no dimension 4");
    fails(
        "%u = memref.cast %m : memref<4xf32> to memref<*xf32>
         %x = memref.dim %u, %minus : memref<*xf32> // here",
        "rank 1 has no dimension -1",
    );
}

#[test]
fn no_view_gets_around_the_checks() {
    const ANY: &str = "memref<?xf32, strided<[?], offset: ?>>";
    let subview = |lists: &str| format!("%v = memref.subview %d{lists} : memref<?xf32> to {ANY}");
    let reinterpret = |offset: &str, size: &str, stride: &str| {
        format!(
            "%v = memref.reinterpret_cast %m to offset: [{offset}], sizes: [{size}], strides: [{stride}] : memref<4xf32> to {ANY}"
        )
    };
    for (view, ty, flaw) in [
        (subview("[%c1] [%four] [%c1]"), ANY, "out of bounds"),
        (subview("[%minus] [%c1] [%c1]"), ANY, "out of bounds"),
        (subview("[%zero] [%minus] [%c1]"), ANY, "out of bounds"),
        (subview("[%c1] [%four] [%minus]"), ANY, "out of bounds"),
        (
            "%big = arith.constant 0x4000000000000000 : index %five = arith.addi %four, %c1 : index ".to_owned()
                + &subview("[%zero] [%five] [%big]"),
            ANY,
            "out of bounds",
        ),
        (reinterpret("%c1", "%four", "%c1"), ANY, "outside its allocation"),
        (reinterpret("%zero", "%four", "%minus"), ANY, "outside its allocation"),
        (reinterpret("%zero", "%minus", "%zero"), ANY, "outside its allocation"),
        ("%v = memref.cast %d : memref<?xf32> to memref<5xf32>".into(), "memref<5xf32>", "sizes"),
        (
            format!("%s = memref.cast %d : memref<?xf32> to {ANY}  %v = memref.cast %s : {ANY} to memref<?xf32, strided<[9]>>"),
            "memref<?xf32, strided<[9]>>",
            "offset or strides",
        ),
        (
            "%z = memref.alloca() : memref<f32> %u = memref.cast %z : memref<f32> to memref<*xf32> \
             %v = memref.cast %u : memref<*xf32> to memref<?xf32>".into(),
            "memref<?xf32>",
            "rank",
        ),
        (
            "%e = memref.expand_shape %d [[0, 1]] output_shape [%four, 2] : memref<?xf32> into memref<?x2xf32> \
             %v = memref.subview %e[0, 0] [1, 2] [1, 1] : memref<?x2xf32> to memref<2xf32, strided<[1]>>".into(),
            "memref<2xf32, strided<[1]>>",
            "do not multiply",
        ),
        (
            "%w = memref.reinterpret_cast %m to offset: [0], sizes: [2, 4], strides: [%zero, 1] \
               : memref<4xf32> to memref<2x4xf32, strided<[?, 1]>> \
             %v = memref.collapse_shape %w [[0, 1]] : memref<2x4xf32, strided<[?, 1]>> into memref<8xf32, strided<[1]>>".into(),
            "memref<8xf32, strided<[1]>>",
            "not contiguous",
        ),
        (
            "%s = memref.alloca() : memref<1xindex> memref.store %minus, %s[%c0] : memref<1xindex> \
             %v = memref.reshape %m(%s) : (memref<4xf32>, memref<1xindex>) -> memref<?xf32>".into(),
            "memref<?xf32>",
            "does not fit",
        ),
        (
            "%b = memref.alloca() : memref<16xi8> %v = memref.view %b[%c1][%four] : memref<16xi8> to memref<?xf32>".into(),
            "memref<?xf32>",
            "outside its source",
        ),
    ] {
        let notes = fails(&format!("{view}\nmemref.store %f, %v[%c0] : {ty} // here"), flaw);
        assert_eq!(notes[0].position().unwrap().line as usize, START.lines().count() + 1);
        fails(&format!("{view}\nmemref.copy %v, %v : {ty} to {ty} // here"), flaw);
    }
}

#[test]
fn a_buffer_is_used_only_while_it_lives() {
    let free = "memref.dealloc %m : memref<4xf32>\n";
    fails(&format!("{free} memref.dealloc %d : memref<?xf32> // here"), "freed already");
    let reuse = "%n = memref.alloc() : memref<4xf32>\n";
    fails(&format!("{free}{reuse} memref.dealloc %m : memref<4xf32> // here"), "freed already");
    fails(
        &format!("{free}{reuse} %x = memref.load %m[%c0] : memref<4xf32> // here"),
        "has been freed",
    );
    fails(
        "%r = memref.realloc %m : memref<4xf32> to memref<8xf32>
         memref.store %f, %m[%c0] : memref<4xf32> // here",
        "has been freed",
    );
    fails(
        "%s = memref.alloca_scope -> memref<f32> {
           %a = memref.alloca() : memref<f32>
           memref.alloca_scope.return %a : memref<f32>
         }
         memref.store %f, %s[] : memref<f32> // here",
        "its scope has ended",
    );
    fails_with(
        "%s = call @local() : () -> memref<f32>
         memref.store %f, %s[] : memref<f32> // here",
        "func.func @local() -> memref<f32> { %a = memref.alloca() : memref<f32> return %a : memref<f32> }",
        "its scope has ended",
    );
    fails(
        "%a = memref.alloca() : memref<f32>\nmemref.dealloc %a : memref<f32> // here",
        "on the stack",
    );
    let (global, get) = (
        "memref.global constant @g : memref<f32> = dense<2.0>",
        "%g = memref.get_global @g : memref<f32>",
    );
    fails_with(&format!("{get}\nmemref.dealloc %g : memref<f32> // here"), global, "is a global");
    fails_with(
        &format!("{get}\nmemref.store %f, %g[] : memref<f32> // here"),
        global,
        "is a constant",
    );
    fails("%p = ub.poison : memref<f32>\nmemref.store %f, %p[] : memref<f32> // here", "is poison");
    fails(
        "%table = memref.alloca() : memref<memref<f32>>
         %p = memref.load %table[] : memref<memref<f32>>
         memref.store %f, %p[] : memref<f32> // here",
        "was never set",
    );
}

#[test]
fn sizes_must_be_sensible() {
    fails("%a = memref.alloc(%minus) : memref<?xf32> // here", "negative size -1");
    fails("%a = memref.alloca(%minus, %minus) : memref<?x?xf32> // here", "negative size -1");
    fails(
        "%a = memref.realloc %d(%minus) : memref<?xf32> to memref<?xf32> // here",
        "negative size -1",
    );
    fails("%a = memref.alloc() : memref<1000000000000000xf32> // here", "not enough memory");
    fails("%a = memref.alloc() : memref<4611686018427387904xf32> // here", "not enough memory");
    fails(
        "%a = memref.alloc(%four) : memref<?x4611686018427387904xi8> // here",
        "not enough memory",
    );
    fails("%a = memref.alloca() : memref<1000000000xf32> // here", "not enough room on the stack");
}

#[test]
fn division_is_checked() {
    for ty in ["i1", "i7", "i32", "i64", "i100", "i128"] {
        let operands = format!(
            "%z = arith.index_cast %zero : index to {ty}  %one = arith.index_cast %c1 : index to {ty}
             %n = arith.index_cast %minus : index to {ty}  %top = arith.constant {} : {ty}
             %least = arith.shli %one, %top : {ty}\n",
            ty[1..].parse::<u32>().unwrap() - 1
        );
        for name in ["divsi", "divui", "remsi", "remui", "ceildivsi", "ceildivui", "floordivsi"] {
            fails(
                &format!("{operands}%q = arith.{name} %n, %z : {ty} // here"),
                "division by zero",
            );
            if name.contains("divs") {
                fails(
                    &format!("{operands}%q = arith.{name} %least, %n : {ty} // here"),
                    "overflows",
                );
            }
        }
    }
    fails("%q = index.remu %c4, %c0 // here", "division by zero");
    fails("%q = arith.divsi %c4, %c0 : index // here", "division by zero");
    fails("%q = math.ipowi %zero, %minus : index // here", "division by zero");
    fails(
        "%q = affine.apply affine_map<()[s0] -> (7 mod s0)>()[%zero] // here",
        "division by zero",
    );
}

#[test]
fn control_is_checked() {
    fails(
        "%no = index.cmp eq(%zero, %four)\ncf.assert %no, \"too few\" // here",
        "assertion failed: too few",
    );
    fails("scf.for %i = %c0 to %c4 step %zero {} // here", "step of a loop");
    fails("scf.parallel (%i) = (%c0) to (%c4) step (%minus) {} // here", "step of a loop");
    fails("%p = ub.poison : () -> ()\nfunc.call_indirect %p() : () -> () // here", "is poison");
    let notes = fails_with(
        "call @f() : () -> ()",
        "func.func @f() { ub.unreachable } // here",
        "unreachable",
    );
    assert_eq!(notes[0].message(), "in this call");
    let notes = fails_with(
        "call @f() : () -> ()",
        "func.func @f() { call @f() : () -> () return } // here",
        "nested too deeply",
    );
    assert_eq!(notes.len(), 1);
}

#[test]
fn what_cannot_run_is_refused_at_once() {
    for ty in ["i129", "i0", "f80", "f8E4M3FN", "vector<4xf32>", "complex<f32>", "memref<2xf128>"] {
        is_refused(&format!("%p = ub.poison : {ty} // here"), "", "cannot be run");
    }
    is_refused(
        "",
        "func.func @unused(%x: f128) { return } // here",
        "values of type f128 cannot be run",
    );
    is_refused(
        "%a = memref.alloc() : memref<4xf32, affine_map<(i) -> (i floordiv 2)>> // here",
        "",
        "no strides",
    );
    is_refused(
        "%x = builtin.unrealized_conversion_cast %c0 : index to memref<f32> // here",
        "",
        "the op 'builtin.",
    );
    is_refused("call @puts() : () -> () // here", "func.func private @puts()", "@puts has no body");
    is_refused(
        "call @printF64(%f) : (f32) -> () // here",
        "func.func private @printF64(f32)",
        "must be declared with the type (f64) -> ()",
    );
    is_refused(
        "%g = memref.get_global @g : memref<f32>",
        "memref.global @g : memref<f32> // here",
        "has no value",
    );
}

#[test]
fn tensors_are_checked_too() {
    let tensor = "%t = tensor.splat %f[%four] : tensor<?xf32>\n";
    let print = "%n = arith.fptosi %x : f32 to i64 call @printI64(%n) : (i64) -> ()";
    fails(
        &format!("{tensor}%x = tensor.extract %t[%four] : tensor<?xf32> // here\n{print}"),
        "index 4 is out",
    );
    fails(
        &format!(
            "%t = arith.constant dense<[1.0, 2.0]> : tensor<2xf32>\n%x = tensor.extract %t[%c4] : tensor<2xf32> // here\n{print}"
        ),
        "index 4 is out",
    );
    fails(
        &format!(
            "{tensor}%s = tensor.extract_slice %t[3] [2] [1] : tensor<?xf32> to tensor<2xf32>
                  %x = tensor.extract %s[%c1] : tensor<2xf32> // here\n{print}"
        ),
        "out of bounds",
    );
    fails(
        "%t = tensor.from_elements %four, %zero : tensor<2xindex>
         %q = arith.divui %t, %t : tensor<2xindex> // here
         %x = tensor.extract %q[%zero] : tensor<2xindex>
         %n = arith.index_cast %x : index to i64  call @printI64(%n) : (i64) -> ()",
        "division by zero",
    );
}
