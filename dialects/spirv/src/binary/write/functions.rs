//! Writing functions and graphs.

use super::flow::Flow;
use super::*;

const SIGNATURE_ATTRS: [&str; 6] =
    ["sym_name", "function_type", "function_control", "entry_point", "arg_attrs", "res_attrs"];

impl Writer<'_> {
    pub(super) fn function(&mut self, function: FuncOp) -> Result<()> {
        let (ir, body) = (self.ir, function.body(self.ir));
        let mut code = blame(*function, ir, self.function_head(function))?;
        if !body.is_empty(ir) {
            Flow::write(body, self, &mut code)?;
        }
        code.add(OpFunctionEnd, &[])?;
        let out = &mut self.out;
        if body.is_empty(ir) { &mut out.declarations } else { &mut out.definitions }
            .0
            .extend(code.0);
        Ok(())
    }

    fn function_head(&mut self, function: FuncOp) -> Result<Section> {
        let (ir, signature, mut code) = (self.ir, function.signature(self.ir), Section::default());
        let result = self.ty(signature.results(ir).first().copied().unwrap_or(Type::NONE))?;
        let inputs = self.type_list(signature.inputs(ir))?;
        let ty =
            self.shared(Global::new(OpTypeFunction, None, [&[result], &inputs[..]].concat()))?;
        let id = self.symbol_id(*function)?;
        self.decorate(Some(id), &function.attrs(ir), &SIGNATURE_ATTRS)?;
        self.line(*function)?.map_or(Ok(()), |line| code.add(OpLine, &[&line]))?;
        code.add(OpFunction, &[&[result, id, function.function_control(ir).to_bits(), ty]])?;
        if self.keeps_locations {
            code.add(OpNoLine, &[])?;
        }
        for (index, ty) in inputs.into_iter().enumerate() {
            let id = match function.body(ir).arguments(ir).get(index) {
                Some(argument) => self.value(argument)?,
                None => self.fresh(),
            };
            code.add(OpFunctionParameter, &[&[ty, id]])?;
            for decoration in function.argument_decorations(ir, index) {
                self.decoration(id, None, decoration.into())?;
            }
        }
        Ok(code)
    }

    pub(super) fn graph(&mut self, graph: ArmGraphOp) -> Result<()> {
        let ir = self.ir;
        for op in blame(*graph, ir, self.graph_head(graph))?.ops(ir) {
            blame(op, ir, self.graph_op(op))?;
        }
        self.out.graphs.add(OpGraphEndARM, &[])
    }

    fn graph_head(&mut self, graph: ArmGraphOp) -> Result<Block> {
        let (ir, signature) = (self.ir, graph.signature(self.ir));
        let Some(block) = graph.body(ir).single_block(ir) else { bail!("it must have one block") };
        let (inputs, outputs) = (signature.inputs(ir), signature.results(ir));
        let operands =
            [vec![inputs.len() as u32], self.type_list(inputs)?, self.type_list(outputs)?];
        let ty = self.shared(Global::new(OpTypeGraphARM, None, operands.concat()))?;
        let id = self.symbol_id(*graph)?;
        self.decorate(Some(id), &graph.attrs(ir), &SIGNATURE_ATTRS)?;
        self.out.graphs.add(OpGraphARM, &[&[ty, id]])?;
        for (index, input) in (0..).zip(block.arguments(ir)) {
            let (head, index) = (self.definition(input)?, self.word(index)?);
            self.out.graphs.add(OpGraphInputARM, &[&head, &[index]])?;
        }
        Ok(block)
    }

    fn graph_op(&mut self, op: Op) -> Result<()> {
        if op.is::<ArmGraphOutputsOp>(self.ir) {
            for (index, output) in (0..).zip(op.operands(self.ir)) {
                let operands = [self.value(output)?, self.word(index)?];
                self.out.graphs.add(OpGraphSetOutputARM, &[&operands])?;
            }
        } else if !self.write_if_global(op)? {
            let (opcode, operands) = self.instruction(op)?;
            self.out.graphs.add(opcode, &[&operands])?;
        }
        Ok(())
    }
}
