//! SPIR-V binaries. `.ci/spirv` holds them against other tools.

use isogloss::ParseOptions;
use isogloss::prelude::*;
use isogloss::translate::ExportOptions;
use isogloss_spirv::Opcode::{self, *};
use isogloss_spirv::{deserialize, serialize};

use crate::support::{Random, lenient_ir};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/cases/spirv/modules");

fn cases() -> Vec<String> {
    let mut files: Vec<_> =
        std::fs::read_dir(FOLDER).unwrap().map(|file| file.unwrap().path()).collect();
    files.sort();
    let texts: Vec<_> = files.iter().map(|file| std::fs::read_to_string(file).unwrap()).collect();
    texts.iter().flat_map(|text| text.split("// -----\n")).map(String::from).collect()
}

fn parse(text: &str, ir: &mut Ir) -> Op {
    let parsed = ir.parse(text, &ParseOptions::new().wrap_in_module(false));
    parsed.unwrap_or_else(|error| panic!("{error}\n{text}")).root
}

fn written(text: &str, keeps_locations: bool) -> Vec<u32> {
    let (ir, options) = (&mut lenient_ir(), ExportOptions::new().locations(keeps_locations));
    serialize(parse(text, ir).cast(ir).unwrap(), ir, &options).unwrap()
}

fn bytes(words: &[u32]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

fn read(bytes: &[u8]) -> Result<String, String> {
    let ir = &mut lenient_ir();
    let module = deserialize(bytes, ir).map_err(|error| error.message().to_string())?;
    Ok(module.display(ir).to_string())
}

#[track_caller]
fn assert_has_in_order<'a>(text: &str, parts: impl IntoIterator<Item = &'a str>) {
    parts.into_iter().fold(text, |rest, part| {
        rest.split_once(part).unwrap_or_else(|| panic!("'{part}' is missing from\n{text}")).1
    });
}

/// A library in SPIR-V 1.0, where %1 is `i32`, %2 is `si32`, and %3 is `i1`.
fn assembled(code: &[(Opcode, &[u32])]) -> Vec<u8> {
    let start: [(Opcode, &[u32]); 6] = [
        (OpCapability, &[1]),
        (OpCapability, &[5]),
        (OpMemoryModel, &[0, 1]),
        (OpTypeInt, &[1, 32, 0]),
        (OpTypeInt, &[2, 32, 1]),
        (OpTypeBool, &[3]),
    ];
    let mut words = vec![0x0723_0203, 0x1_0000, 0, 1 << 20, 0];
    for (opcode, operands) in start.iter().chain(code) {
        words.push((operands.len() as u32 + 1) << 16 | opcode.to_bits());
        words.extend(*operands);
    }
    bytes(&words)
}

/// The same with a function that gives an `i32`, from %6, an `i32`, and %7, an `si32`. %8 is 5, as an
/// `si32`. Its first block is %9.
fn function(body: &[(Opcode, &[u32])]) -> Result<String, String> {
    let head: [(Opcode, &[u32]); 6] = [
        (OpConstant, &[2, 8, 5]),
        (OpTypeFunction, &[4, 1, 1, 2]),
        (OpFunction, &[1, 5, 0, 4]),
        (OpFunctionParameter, &[1, 6]),
        (OpFunctionParameter, &[2, 7]),
        (OpLabel, &[9]),
    ];
    read(&assembled(&[&head, body, &[(OpFunctionEnd, &[])]].concat()))
}

/// Its lines without the names of values, sorted, but for those that a binary holds apart from their uses.
fn substance(text: &str) -> Vec<String> {
    let is_placed = |line: &&str| {
        !["spirv.Constant", "spirv.Undef", "GraphConstant"].iter().any(|op| line.contains(op))
    };
    let unnamed =
        |line: &str| line.split(' ').filter(|word| !word.contains('%')).collect::<String>();
    let mut lines: Vec<_> = text.lines().filter(is_placed).map(unnamed).collect();
    lines.sort();
    lines
}

#[test]
fn modules_come_back() {
    for case in cases() {
        let (ir, words) = (&mut lenient_ir(), written(&case, false));
        let back = read(&bytes(&words)).unwrap();
        if case.contains("// COMES BACK: ") {
            assert_has_in_order(
                &back,
                case.lines().filter_map(|line| line.strip_prefix("// COMES BACK: ")),
            );
        } else {
            assert_eq!(substance(&back), substance(&parse(&case, ir).display(ir).to_string()));
        }
        let swapped: Vec<_> = words.iter().flat_map(|word| word.to_be_bytes()).collect();
        assert_eq!(read(&swapped).unwrap(), back);
    }
}

#[test]
fn lines_are_locations() {
    let text = r#"spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> {
      spirv.GlobalVariable @g : !spirv.ptr<f32, Private> loc("a.comp":1:2)
      spirv.func @f(%x: f32) "None" {
        %0 = spirv.FAdd %x, %x : f32 loc("b.comp":5:6)
        %1 = spirv.FMul %x, %x : f32 loc(unknown)
        spirv.Return loc("a.comp":7:8)
      } loc("a.comp":3:4)
    }"#;
    let places = |keeps_locations| {
        let ir = &mut lenient_ir();
        let module = deserialize(&bytes(&written(text, keeps_locations)), ir).unwrap();
        let place =
            |op: Op| op.location(ir).file_position(ir).map_or("?".into(), |at| at.to_string());
        module.walk(ir).map(place).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(places(true), "? a.comp:1:2 a.comp:3:4 b.comp:5:6 ? a.comp:7:8");
    assert_eq!(places(false), "? ? ? ? ? ?");
}

#[test]
fn mixed_signedness_is_cast() {
    let text = function(&[
        (OpIAdd, &[1, 10, 7, 8]),
        (OpSLessThan, &[3, 11, 10, 7]),
        (OpBitCount, &[2, 12, 10]),
        (OpReturnValue, &[10]),
    ]);
    let expected = [
        "%0 = spirv.Bitcast %arg1 : si32 to i32",
        "spirv.IAdd %0, %cst5_i32 : i32",
        "spirv.SLessThan %1, %2 : i32",
        "spirv.Bitcast %1 : i32 to si32",
        "spirv.BitCount %4 : si32",
    ];
    assert_has_in_order(&text.unwrap(), expected);
}

#[test]
fn a_loop_of_one_block_gets_four() {
    let text = function(&[
        (OpBranch, &[10]),
        (OpLabel, &[10]),
        (OpPhi, &[1, 11, 6, 9, 12, 10]),
        (OpIAdd, &[1, 12, 11, 11]),
        (OpULessThan, &[3, 13, 12, 6]),
        (OpLoopMerge, &[14, 10, 0]),
        (OpBranchConditional, &[13, 10, 14]),
        (OpLabel, &[14]),
        (OpReturnValue, &[12]),
    ]);
    let expected = [
        "%0 = spirv.mlir.loop -> i32",
        "spirv.Branch ^bb1(%arg0 : i32)",
        "spirv.Branch ^bb2",
        "spirv.BranchConditional %3, ^bb1(%2 : i32), ^bb3",
        "spirv.mlir.merge %2 : i32",
        "spirv.ReturnValue %0",
    ];
    assert_has_in_order(&text.unwrap(), expected);
}

#[test]
fn groups_decorate_each_target() {
    let text = read(&assembled(&[
        (OpDecorate, &[9, 24]),
        (OpDecorationGroup, &[9]),
        (OpGroupDecorate, &[9, 6]),
        (OpGroupMemberDecorate, &[9, 4, 1]),
        (OpTypeStruct, &[4, 1, 2]),
        (OpTypePointer, &[5, 6, 4]),
        (OpVariable, &[5, 6, 6]),
    ]));
    assert_has_in_order(
        &text.unwrap(),
        ["{non_writable}", "!spirv.struct<(i32, si32 [NonWritable])>"],
    );
}

#[test]
fn errors_say_which_instruction() {
    let error = |code: &[(Opcode, &[u32])]| read(&assembled(code)).unwrap_err();
    assert_has_in_order(
        &error(&[(OpTypeEvent, &[4])]),
        ["OpTypeEvent at word 22: it is not supported"],
    );
    assert_eq!(
        error(&[(OpTypeVector, &[4, 9, 2])]),
        "OpTypeVector at word 22: %9 is not defined before it"
    );
    assert_eq!(error(&[(OpTypeVoid, &[3])]), "OpTypeVoid at word 22: %3 is defined twice");
    assert_eq!(error(&[(OpTypeVoid, &[4, 0])]), "OpTypeVoid at word 22: it has 1 word too many");
    assert_has_in_order(&error(&[(OpDecorate, &[1, 0])]), ["OpDecorate at word 22"]);
    let unknown = [assembled(&[]), bytes(&[0x1_fff0])].concat();
    assert_eq!(
        read(&unknown).unwrap_err(),
        "the instruction at word 22 has the unknown opcode 65520"
    );
    let unsupported = function(&[(OpIsNormal, &[3, 10, 6]), (OpReturnValue, &[6])]);
    assert_has_in_order(&unsupported.unwrap_err(), ["OpIsNormal at word 44: it is not supported"]);
}

#[test]
fn sharing_cannot_stand_for_too_much() {
    let doubling: Vec<_> = (4..80).map(|id| [id, id - 1, id - 1]).collect();
    let code: Vec<_> = doubling.iter().map(|operands| (OpTypeStruct, &operands[..])).collect();
    assert_has_in_order(&read(&assembled(&code)).unwrap_err(), ["too large"]);
    let repeated = assembled(&[
        (OpConstant, &[1, 4, u32::MAX]),
        (OpTypeArray, &[5, 1, 4]),
        (OpConstantCompositeReplicateEXT, &[5, 6, 4]),
    ]);
    assert_has_in_order(&read(&repeated).unwrap_err(), ["too large"]);
}

#[test]
fn a_shader_that_is_cut_anywhere_is_refused() {
    for case in cases().iter().filter(|case| case.contains("spirv.EntryPoint")) {
        let whole = bytes(&written(case, false));
        for length in (0..whole.len()).step_by(2) {
            assert!(read(&whole[..length]).is_err(), "{length} bytes of\n{case}");
        }
    }
}

/// Whatever is accepted after damage to `whole` must read back as text, and be written or refused.
fn damage(whole: &[u32], random: &mut Random) -> bool {
    let mut words = whole.to_vec();
    for _ in 0..=random.below(2) {
        let (place, other) = (random.below(words.len()), random.below(words.len()));
        match random.below(8) {
            0 => words[place] ^= 1 << random.below(32),
            1 => words[place] = random.pick(&[0, 1, 0xffff, 1 << 31, u32::MAX]),
            2 => words.swap(place, other),
            3 => words[place] = words[place] & !0xffff | words[other] & 0xffff,
            4 => words[place] = words[place].wrapping_add_signed(random.pick(&[-2, -1, 1, 2])),
            _ => words[place] = words[place] & !0xffff | random.below(whole[3] as usize) as u32,
        }
    }
    let Ok(text) = read(&bytes(&words)) else { return false };
    let ir = &mut lenient_ir();
    let module = parse(&text, ir);
    assert_eq!(module.display(ir).to_string(), text);
    _ = serialize(module.cast(ir).unwrap(), ir, &ExportOptions::new());
    true
}

#[test]
fn damage_is_refused_or_harmless() {
    let (random, mut outcomes) = (&mut Random(9), Vec::new());
    for case in cases() {
        let whole = written(&case, false);
        outcomes.extend((0..30).map(|_| damage(&whole, random)));
    }
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}

#[test]
fn a_switch_knows_the_operands_of_each_successor() {
    let ir = &mut lenient_ir();
    let text = "spirv.func @f(%x: i32) \"None\" {
        spirv.Switch %x : i32, [default: ^one(%x : i32), 1: ^none, 2: ^two(%x, %x : i32, i32)]
    ^none:
        spirv.Return
    ^one(%a: i32):
        spirv.Return
    ^two(%b: i32, %c: i32):
        spirv.Return
    }";
    let switch =
        ir.parse_module(text).unwrap().walk(ir).find_map(|op| ir.cast::<dyn Branch>(op)).unwrap();
    assert_eq!(switch.all_successor_operands(ir), [1..2, 2..2, 2..4]);
    assert_eq!(switch.successor_operands(ir, 2), 2..4);
}
