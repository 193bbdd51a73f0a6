#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // Text has a fuzzer of its own.
    if isogloss::bytecode::is_bytecode(input) {
        isogloss_fuzz::mlir(input);
    }
});
