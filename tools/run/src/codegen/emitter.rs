//! The state of compiling one function, and what the code of all ops is made from: checks and calls.

use std::collections::HashMap;

use cranelift_frontend::{FunctionBuilder, FunctionBuilderContext};
use cranelift_module::Module;
use isogloss::Location;
use isogloss::prelude::*;

use super::cl::{self, InstBuilder};
use super::parts::{MEMORY, Parts};
use super::{Unit, unsupported};
use crate::kinds::Kind;
use crate::runtime::{Call, Check, Import, Machine, Signature, Site, report_failure};

/// A value, with what it is.
#[derive(Clone)]
pub struct Typed {
    pub kind: Kind,
    pub parts: Parts,
}

impl Typed {
    pub fn scalar(kind: Kind, value: cl::Value) -> Self {
        Self { kind, parts: [value].into_iter().collect() }
    }

    pub fn index(value: cl::Value) -> Self {
        Self::scalar(Kind::INDEX, value)
    }

    /// The register of a number.
    pub fn value(&self) -> cl::Value {
        self.parts[0]
    }
}

/// An op to compile.
pub struct Task<'a> {
    pub op: Op,
    /// Its name, without its dialect's.
    pub name: &'a str,
    pub operands: &'a [Typed],
    pub results: &'a [Kind],
}

pub struct Emitter<'a> {
    pub b: FunctionBuilder<'a>,
    pub ir: &'a Ir,
    pub unit: &'a mut Unit,
    /// That of the op at hand.
    pub location: Location,
    pub blocks: HashMap<Block, cl::Block>,
    values: HashMap<Value, Typed>,
    machine: cl::Value,
    frame: cl::Value,
    /// Where the results begin in `frame`.
    results_at: usize,
    /// The frame for callees, as large as any needs.
    outgoing: cl::StackSlot,
    entry_signature: cl::SigRef,
    /// Reports a failure and returns. It takes the site and its two numbers.
    failure: cl::Block,
}

impl<'a> Emitter<'a> {
    pub fn new(
        unit: &'a mut Unit,
        function: &'a mut cl::Function,
        scratch: &'a mut FunctionBuilderContext,
        ir: &'a Ir,
        location: Location,
    ) -> Self {
        let signature = native_signature(unit, &[cl::I64; 3], Some(cl::I8));
        function.signature = signature.clone();
        let entry_signature = function.import_signature(signature);
        let mut b = FunctionBuilder::new(function, scratch);
        let (entry, failure) = (b.create_block(), b.create_block());
        b.append_block_params_for_function_params(entry);
        b.switch_to_block(entry);
        let (machine, frame) = (b.block_params(entry)[0], b.block_params(entry)[1]);
        let outgoing = b.create_sized_stack_slot(cl::StackSlotData::new(
            cl::StackSlotKind::ExplicitSlot,
            8,
            3,
        ));
        for _ in 0..3 {
            b.append_block_param(failure, cl::I64);
        }
        let (blocks, values) = Default::default();
        Self {
            b,
            ir,
            unit,
            location,
            blocks,
            values,
            machine,
            frame,
            results_at: 0,
            outgoing,
            entry_signature,
            failure,
        }
    }

    pub fn function(mut self, body: Region, signature: &Signature) -> Result<()> {
        let ir = self.ir;
        let here = self.b.ins().stack_addr(cl::I64, self.outgoing, 0);
        let limit = self.b.ins().load(cl::I64, MEMORY, self.machine, Machine::STACK_LIMIT);
        let has_room = self.b.ins().icmp(cl::IntCC::UnsignedGreaterThan, here, limit);
        self.require(has_room, Check::Stack, &[]);
        self.results_at = signature.input_words();
        let arguments = self.load_words(&signature.inputs, self.frame, 0);
        self.values.extend(body.arguments(ir).zip(arguments));

        // A block is found through one that came earlier, so each value is met before its uses.
        let mut pending = Vec::from_iter(body.entry(ir));
        while let Some(block) = pending.pop() {
            for next in block.successors(ir) {
                self.blocks.entry(next).or_insert_with(|| {
                    pending.push(next);
                    self.b.create_block()
                });
            }
            if let Some(&target) = self.blocks.get(&block) {
                self.b.switch_to_block(target);
                self.receive_arguments(block, target)?;
            }
            for op in block.ops(ir) {
                self.location = op.location(ir);
                self.op(op).map_err(|error| error.at(op.location(ir)))?;
            }
        }

        self.b.switch_to_block(self.failure);
        self.b.set_cold_block(self.failure);
        let arguments = [&[self.machine], self.b.block_params(self.failure)].concat();
        self.call_native(report_failure as *const (), &arguments, None);
        self.leave(true);
        self.b.seal_all_blocks();
        self.b.finalize();
        Ok(())
    }

    fn receive_arguments(&mut self, block: Block, target: cl::Block) -> Result<()> {
        let arguments = block.arguments(self.ir).map(|argument| {
            let kind = Kind::of(argument.ty(self.ir), self.ir)
                .map_err(|error| error.at(argument.location(self.ir)))?;
            let registers =
                super::parts::variable_types(&kind).map(|ty| self.b.append_block_param(target, ty));
            Ok((argument, Vec::from_iter(registers), kind))
        });
        for (argument, registers, kind) in arguments.collect::<Result<Vec<_>>>()? {
            let mut registers = registers.into_iter();
            let value = self.assemble(&kind, |_, _, _| registers.next().expect("each has one"));
            self.values.insert(argument, value);
        }
        Ok(())
    }

    fn op(&mut self, op: Op) -> Result<()> {
        let ir = self.ir;
        let full_name = op.name(ir).attr().text(ir);
        let (dialect, name) = full_name.split_once('.').unwrap_or_default();
        let emit = match dialect {
            "arith" | "index" => Self::arithmetic,
            "math" => Self::math,
            "memref" | "bufferization" | "isogloss_run" => Self::buffer_op,
            "builtin" | "cf" | "func" | "ub" => Self::control,
            _ => return Err(unsupported(op, ir)),
        };
        op.def(ir).ok_or_else(|| unsupported(op, ir))?;
        let operands: Vec<_> = op.operands(ir).map(|operand| self.get(operand)).collect();
        let results = Kind::of_each(&Vec::from_iter(op.results(ir).types()), ir)?;
        let values = emit(self, &Task { op, name, operands: &operands, results: &results })?;
        assert!(
            values.iter().map(|value| &value.kind).eq(&results),
            "wrong results for {full_name}"
        );
        self.values.extend(op.results(ir).zip(values));
        Ok(())
    }

    pub fn get(&self, value: Value) -> Typed {
        self.values[&value].clone()
    }

    pub fn get_each(&self, values: Values<'_>) -> Vec<Typed> {
        values.map(|value| self.get(value)).collect()
    }

    pub fn get_mixed(&mut self, list: MixedList<'_>) -> Vec<cl::Value> {
        list.map(|item| match item {
            Mixed::Value(value) => self.get(value).value(),
            constant => self.index(constant.static_size()),
        })
        .collect()
    }

    /// Ends the block with a failure. `numbers`, two at most, are for the message.
    pub fn fail(&mut self, check: Check, numbers: &[cl::Value]) {
        let site = self.index(self.unit.code.sites.len() as i64);
        self.unit.code.sites.push(Site { location: self.location, check });
        let number = |at: usize| cl::BlockArg::Value(*numbers.get(at).unwrap_or(&site));
        self.b.ins().jump(self.failure, &[site.into(), number(0), number(1)]);
    }

    /// Fails at run time unless `condition` is true.
    pub fn require(&mut self, condition: cl::Value, check: Check, numbers: &[cl::Value]) {
        if self.known(condition) != Some(1) {
            self.branch_to_failure(condition, false, check, numbers);
        }
    }

    fn branch_to_failure(
        &mut self,
        condition: cl::Value,
        fails_if: bool,
        check: Check,
        numbers: &[cl::Value],
    ) {
        let (good, bad) = (self.b.create_block(), self.b.create_block());
        let (yes, no) = if fails_if { (bad, good) } else { (good, bad) };
        self.b.ins().brif(condition, yes, &[], no, &[]);
        self.b.set_cold_block(bad);
        self.b.switch_to_block(bad);
        self.fail(check, numbers);
        self.b.switch_to_block(good);
    }

    fn leave(&mut self, has_failed: bool) {
        let status = self.b.ins().iconst(cl::I8, i64::from(has_failed));
        self.b.ins().return_(&[status]);
    }

    pub fn return_values(&mut self, values: &[Typed]) {
        self.store_words(values, self.frame, self.results_at);
        self.leave(false);
    }

    /// Calls what is at position `callee` in the table, and fails if that does.
    pub fn call(&mut self, callee: cl::Value, arguments: &[Typed], results: &[Kind]) -> Vec<Typed> {
        let input_words: usize = arguments.iter().map(|argument| argument.kind.words()).sum();
        let words = input_words + results.iter().map(Kind::words).sum::<usize>();
        let size = &mut self.b.func.sized_stack_slots[self.outgoing].size;
        *size = (*size).max(8 * words as u32);
        let frame = self.b.ins().stack_addr(cl::I64, self.outgoing, 0);
        self.store_words(arguments, frame, 0);

        let table = self.b.ins().load(cl::I64, MEMORY, self.machine, Machine::ENTRIES);
        let place = self.scaled_sum(table, callee, 8);
        let entry = self.b.ins().load(cl::I64, MEMORY, place, 0);
        let call =
            self.b.ins().call_indirect(self.entry_signature, entry, &[self.machine, frame, callee]);
        self.branch_to_failure(self.b.inst_results(call)[0], true, Check::Call, &[]);
        self.load_words(results, frame, input_words)
    }

    /// Leaves work to a closure, which is called each time that the op runs.
    pub fn in_rust(
        &mut self,
        arguments: &[Typed],
        results: &[Kind],
        run: impl Fn(&mut Call<'_>) -> Result<()> + Send + 'static,
    ) -> Vec<Typed> {
        let inputs = arguments.iter().map(|argument| argument.kind.clone()).collect();
        let signature = Signature { inputs, results: results.to_vec() };
        let import = Import { signature, location: self.location, run: Box::new(run) };
        let callee = self.unit.code.add_callee(Some(import));
        let callee = self.index(callee as i64);
        self.call(callee, arguments, results)
    }

    /// [`in_rust`](Self::in_rust) for a function from the bits of numbers to those of one.
    pub fn compute<const N: usize>(
        &mut self,
        arguments: [&Typed; N],
        result: &Kind,
        function: impl Fn([u128; N]) -> u128 + Send + 'static,
    ) -> cl::Value {
        let results =
            self.in_rust(&arguments.map(Typed::clone), std::slice::from_ref(result), move |call| {
                call.results.bits(function(std::array::from_fn(|_| call.arguments.bits())));
                Ok(())
            });
        results[0].value()
    }

    /// Calls an `extern "C"` function, whose parameters must have the types of `arguments`.
    pub fn call_native(
        &mut self,
        function: *const (),
        arguments: &[cl::Value],
        result: Option<cl::Type>,
    ) -> Option<cl::Value> {
        let types: Vec<_> = arguments.iter().map(|argument| self.type_of(*argument)).collect();
        let signature = self.b.import_signature(native_signature(self.unit, &types, result));
        let address = self.index(function.expose_provenance() as i64);
        let call = self.b.ins().call_indirect(signature, address, arguments);
        self.b.inst_results(call).first().copied()
    }
}

fn native_signature(unit: &Unit, inputs: &[cl::Type], result: Option<cl::Type>) -> cl::Signature {
    let mut signature = unit.code.module.make_signature();
    signature.params.extend(inputs.iter().copied().map(cl::AbiParam::new));
    signature.returns.extend(result.map(cl::AbiParam::new));
    signature
}
