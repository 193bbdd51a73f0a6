#!/usr/bin/env python3
"""A product with a large sparse matrix from a file, beside mlir-opt-22 --sparsifier and mlir-runner-22.

Both run the same program on the same file, whose entries are in random order. Each time is the best
of several runs. The whole time includes compiling, and reading the file.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from time_to_result import Command, mlir_runner

PROGRAM = """
#CSR = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
!matrix = tensor<SIZExSIZExf64, #CSR>
!vector = tensor<SIZExf64>
func.func private @getTensorFilename(index) -> !llvm.ptr
func.func private @rtclock() -> f64
func.func private @printF64(f64)
func.func private @printNewline()
func.func @main() {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f64
  %two = arith.constant 2.0 : f64
  %name = call @getTensorFilename(%c0) : (index) -> !llvm.ptr
  %a = sparse_tensor.new %name : !llvm.ptr to !matrix
  %x_room = tensor.empty() : !vector
  %y_room = tensor.empty() : !vector
  %x = linalg.fill ins(%two : f64) outs(%x_room : !vector) -> !vector
  %zeros = linalg.fill ins(%zero : f64) outs(%y_room : !vector) -> !vector
  %start = call @rtclock() : () -> f64
  %y = linalg.matvec ins(%a, %x : !matrix, !vector) outs(%zeros : !vector) -> !vector
  %end = call @rtclock() : () -> f64
  %nothing = tensor.from_elements %zero : tensor<f64>
  %dot = linalg.dot ins(%y, %y : !vector, !vector) outs(%nothing : tensor<f64>) -> tensor<f64>
  %check = tensor.extract %dot[] : tensor<f64>
  %seconds = arith.subf %end, %start : f64
  call @printF64(%check) : (f64) -> ()
  call @printNewline() : () -> ()
  call @printF64(%seconds) : (f64) -> ()
  call @printNewline() : () -> ()
  return
}
"""


def write_matrix(path: Path, size: int, count: int) -> None:
    numbers = random.Random(1)
    with path.open("w") as file:
        file.write(f"%%MatrixMarket matrix coordinate real general\n{size} {size} {count}\n")
        for place in numbers.sample(range(size * size), count):
            file.write(f"{place // size + 1} {place % size + 1} {numbers.randrange(1, 40) / 4}\n")


def measure(commands: list[Command], source: bytes, matrix: Path) -> tuple[float, int, bytes]:
    """Feeds each command the output of the last. Returns seconds, peak megabytes and output."""
    start, peak, data = time.perf_counter(), 0, source
    for command in commands:
        # `time` is the parent, since a child of this script would count the script's memory too.
        done = subprocess.run(
            ["time", "-f", "%M", *command],
            input=data,
            check=False,
            capture_output=True,
            env={**os.environ, "TENSOR0": str(matrix)},
        )
        if done.returncode:
            sys.exit(f"error: {command} failed:\n{done.stderr.decode()}")
        peak, data = max(peak, int(done.stderr.split()[-1]) * 1024 // 10**6), done.stdout
    return time.perf_counter() - start, peak, data


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runner", help="the path of isogloss-run")
    parser.add_argument("--size", type=int, default=1_000_000)
    parser.add_argument("--entries", type=int, default=5_000_000)
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    tools = {
        "isogloss-run": [[arguments.runner, "-"]],
        "isogloss-run --unchecked": [[arguments.runner, "--unchecked", "-"]],
        "mlir-opt --sparsifier, mlir-runner -O3": [["mlir-opt-22", "--sparsifier"], mlir_runner("-O3")],
    }
    source, checks = PROGRAM.replace("SIZE", str(arguments.size)).encode(), set()
    with tempfile.TemporaryDirectory() as folder:
        matrix = Path(folder) / "matrix.mtx"
        write_matrix(matrix, arguments.size, arguments.entries)
        print("| Tool | In all | The product | Peak memory |\n|---|---|---|---|")
        for name, commands in tools.items():
            runs = [measure(commands, source, matrix) for _ in range(arguments.runs)]
            checks |= {output.split()[0] for _, _, output in runs}
            product = min(float(output.split()[1]) for _, _, output in runs)
            peak = max(peak for _, peak, _ in runs)
            print(f"| {name} | {min(runs)[0]:.2f} s | {product * 1000:.0f} ms | {peak} MB |")
    if len(checks) != 1:
        sys.exit(f"error: the tools print different results: {checks}")


if __name__ == "__main__":
    main()
