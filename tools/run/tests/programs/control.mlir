func.func private @printI64(i64)
func.func private @printNewline()

func.func @show(%x: i64) {
  call @printI64(%x) : (i64) -> ()
  call @printNewline() : () -> ()
  return
}

func.func @show_index(%x: index) {
  %int = arith.index_cast %x : index to i64
  call @show(%int) : (i64) -> ()
  return
}

func.func @divide(%a: i64, %b: i64) -> (i64, i64) {
  %q = arith.divsi %a, %b : i64
  %r = arith.remsi %a, %b : i64
  return %q, %r : i64, i64
}

func.func @swap(%a: i64, %b: i64) -> (i64, i64) {
  return %b, %a : i64, i64
}

func.func @apply(%first: i1, %a: i64, %b: i64) {
  %divide = constant @divide : (i64, i64) -> (i64, i64)
  %swap = constant @swap : (i64, i64) -> (i64, i64)
  %chosen = arith.select %first, %divide, %swap : (i64, i64) -> (i64, i64)
  %x, %y = call_indirect %chosen(%a, %b) : (i64, i64) -> (i64, i64)
  %print = constant @printI64 : (i64) -> ()
  call_indirect %print(%x) : (i64) -> ()
  call @show(%y) : (i64) -> ()
  return
}

func.func @depth(%n: i64) -> i64 {
  %zero = arith.constant 0 : i64
  %one = arith.constant 1 : i64
  %done = arith.cmpi eq, %n, %zero : i64
  cf.cond_br %done, ^exit(%zero : i64), ^deeper
^exit(%result: i64):
  return %result : i64
^unreached:
  cf.br ^exit(%one : i64)
^deeper:
  %less = arith.subi %n, %one : i64
  %inner = call @depth(%less) : (i64) -> i64
  %more = arith.addi %inner, %one : i64
  cf.br ^exit(%more : i64)
}

func.func @switches(%x: index) {
  %a = scf.index_switch %x -> i64
  case -1 { %c = arith.constant 10 : i64  scf.yield %c : i64 }
  case 2 { %c = arith.constant 20 : i64  scf.yield %c : i64 }
  default { %c = arith.constant 30 : i64  scf.yield %c : i64 }
  call @printI64(%a) : (i64) -> ()
  %narrow = arith.index_cast %x : index to i7
  %wide = arith.index_cast %x : index to i128
  %one = arith.constant 1 : i64
  %two = arith.constant 2 : i64
  cf.switch %narrow : i7, [default: ^next(%a : i64), -1: ^next(%one : i64), 3: ^next(%two : i64)]
^next(%b: i64):
  call @printI64(%b) : (i64) -> ()
  cf.switch %wide : i128, [default: ^last(%a : i64), 2: ^last(%one : i64), 3: ^last(%two : i64)]
^last(%c: i64):
  call @show(%c) : (i64) -> ()
  return
}

func.func @loops(%n: index) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %sum, %product = scf.parallel (%i, %j) = (%c1, %c0) to (%n, %n) step (%c1, %c2) init (%c0, %c1) -> (index, index) {
    %term = arith.muli %i, %j : index
    scf.reduce(%term, %i : index, index) {
    ^bb0(%a: index, %b: index):
      %s = arith.addi %a, %b : index
      scf.reduce.return %s : index
    }, {
    ^bb0(%a: index, %b: index):
      %p = arith.muli %a, %b : index
      scf.reduce.return %p : index
    }
  }
  call @show_index(%sum) : (index) -> ()
  call @show_index(%product) : (index) -> ()

  %total = memref.alloca() : memref<i64>
  %zero = arith.constant 0 : i64
  memref.store %zero, %total[] : memref<i64>
  scf.forall (%i, %j) in (%n, 3) {
    %term = arith.addi %i, %j : index
    %int = arith.index_cast %term : index to i64
    %old = memref.atomic_rmw addi %int, %total[] : (i64, memref<i64>) -> i64
  }
  %found = memref.load %total[] : memref<i64>
  call @show(%found) : (i64) -> ()

  %power = scf.while (%x = %c1) : (index) -> index {
    %more = arith.cmpi ult, %x, %product : index
    scf.condition(%more) %x : index
  } do {
  ^bb0(%x: index):
    %double = arith.muli %x, %c2 : index
    scf.yield %double : index
  }
  call @show_index(%power) : (index) -> ()

  %mixed = affine.for %i = -4 to %n step 3 iter_args(%s = %c0) -> index {
    %term = affine.apply affine_map<(i) -> (i floordiv 3 + (i mod 3) * 10 + i ceildiv 2)>(%i)
    %kept = affine.if affine_set<(i) : (i + 1 >= 0)>(%i) -> index {
      affine.yield %term : index
    } else {
      affine.yield %i : index
    }
    %next = arith.addi %s, %kept : index
    affine.yield %next : index
  }
  call @show_index(%mixed) : (index) -> ()
  return
}

func.func @main() {
  %true = arith.constant true
  %false = arith.constant false
  %a = arith.constant 47 : i64
  %b = arith.constant -5 : i64
  call @apply(%true, %a, %b) : (i1, i64, i64) -> () // OUT: -92
  call @apply(%false, %a, %b) : (i1, i64, i64) -> () // OUT: -547

  %deep = arith.constant 100000 : i64
  %depth = call @depth(%deep) : (i64) -> i64
  call @show(%depth) : (i64) -> () // OUT: 100000

  %minus = index.constant -1
  %c2 = index.constant 2
  %c3 = index.constant 3
  %c5 = index.constant 5
  call @switches(%minus) : (index) -> () // OUT: 10110
  call @switches(%c2) : (index) -> () // OUT: 20201
  call @switches(%c3) : (index) -> () // OUT: 3022

  call @loops(%c5) : (index) -> ()
  // OUT: 60
  // OUT: 13824
  // OUT: 45
  // OUT: 16384
  // OUT: 36
  return
}
