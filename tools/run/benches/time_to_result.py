#!/usr/bin/env python3
"""The time from source to result, beside mlir-opt-22 piped into mlir-runner-22.

Each figure is the best wall time of several runs, and includes starting the processes.
"""

import argparse
import shutil
import subprocess
import sys
import time
from pathlib import Path

Command = list[str]

LOWERING = [
    "--one-shot-bufferize=bufferize-function-boundaries",
    "--buffer-deallocation-pipeline",
    "--convert-linalg-to-loops",
    "--expand-strided-metadata",
    "--lower-affine",
    "--convert-scf-to-cf",
    "--convert-to-llvm",
    "--reconcile-unrealized-casts",
]

MATMUL = """
!matrix = tensor<SIZExSIZExf32>
func.func private @printF32(f32)
func.func private @printNewline()
func.func @main() {
  %zero = arith.constant 0.0 : f32
  %a = tensor.generate {
  ^bb0(%i: index, %j: index):
    %mixed = affine.apply affine_map<(i, j) -> ((i * 3 + j) mod 7)>(%i, %j)
    %int = arith.index_cast %mixed : index to i32
    %element = arith.sitofp %int : i32 to f32
    tensor.yield %element : f32
  } : !matrix
  %empty = tensor.empty() : !matrix
  %zeros = linalg.fill ins(%zero : f32) outs(%empty : !matrix) -> !matrix
  %product = linalg.matmul ins(%a, %a : !matrix, !matrix) outs(%zeros : !matrix) -> !matrix
  %start = tensor.from_elements %zero : tensor<f32>
  %sum = linalg.reduce { arith.addf } ins(%product : !matrix) outs(%start : tensor<f32>)
    dimensions = [0, 1]
  %total = tensor.extract %sum[] : tensor<f32>
  call @printF32(%total) : (f32) -> ()
  call @printNewline() : () -> ()
  return
}
"""


def mlir_runner(level: str) -> Command:
    found = shutil.which("mlir-runner-22")
    if found is None:
        sys.exit("error: mlir-runner-22 is not installed")
    library = Path(found).resolve().parents[1] / "lib" / "libmlir_c_runner_utils.so.22.1"
    return [found, level, "--entry-point-result=void", f"--shared-libs={library}"]


def timed(commands: list[Command], source: str) -> tuple[float, bytes]:
    """Runs the commands as one pipeline. Returns the seconds taken, and the output."""
    start = time.perf_counter()
    first = subprocess.Popen(commands[0], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    processes = [first]
    for command in commands[1:]:
        processes.append(subprocess.Popen(command, stdin=processes[-1].stdout, stdout=subprocess.PIPE))
    assert first.stdin is not None
    with first.stdin as stream:
        stream.write(source.encode())
    last = processes[-1].stdout
    assert last is not None
    output = last.read()
    if any(process.wait() for process in processes):
        sys.exit(f"error: {commands} failed")
    return time.perf_counter() - start, output


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runner", help="the path of isogloss-run")
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    tools = {
        "isogloss-run": [[arguments.runner, "-"]],
        "isogloss-run --unchecked": [[arguments.runner, "--unchecked", "-"]],
        "mlir-opt, mlir-runner -O0": [["mlir-opt-22", *LOWERING], mlir_runner("-O0")],
        "mlir-opt, mlir-runner -O3": [["mlir-opt-22", *LOWERING], mlir_runner("-O3")],
    }
    print(f"| Program | {' | '.join(tools)} |\n|---|{'---|' * len(tools)}")
    for size in (4, 256):
        source = MATMUL.replace("SIZE", str(size))
        runs = [[timed(tool, source) for _ in range(arguments.runs)] for tool in tools.values()]
        if len({output for each in runs for _, output in each}) != 1:
            sys.exit(f"error: the tools print different results for size {size}")
        cells = (f"{min(each)[0] * 1000:.1f} ms" for each in runs)
        print(f"| {size}x{size} matmul | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
