// The sum of the squares below %n.
func.func @sum_of_squares(%n: index) -> index {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %sum = scf.for %i = %zero to %n step %one iter_args(%so_far = %zero) -> (index) {
    %square = arith.muli %i, %i : index
    %next = arith.addi %so_far, %square : index
    scf.yield %next : index
  }
  return %sum : index
}
