//! From source text straight to IR, by recursive descent.

use std::collections::HashMap;

use isogloss::analysis::Visibility;
use isogloss::prelude::*;
use isogloss_func::{CallOp, FuncOp, ReturnOp};

use crate::dialect::*;
use crate::lexer::{Token, tokens};

const RESERVED: [&str; 7] = ["def", "let", "main", "print", "range", "reverse", "sum"];
const MAX_DEPTH: usize = 100;

/// Reads a program. Its statements become the function `main`, and no shape is known yet.
pub fn parse(file: &str, text: &str, ir: &mut Ir) -> Result<ModuleOp> {
    let (tokens, array) = (tokens(file, text, ir), ArrayType::get(ir, None).into());
    let module = ModuleOp::create(ir, tokens[0].location);
    let b = &mut Builder::at(InsertPoint::End(module.block(ir)), ir);
    let (variables, arities) = Default::default();
    let mut parser = Parser { tokens: &tokens, array, module, variables, arities, depth: 0 };
    b.set_location(tokens[0].location);
    let (_, main) = add_function("main", &[], &[], b);
    b.set_point(InsertPoint::End(main));
    while !parser.tokens[0].text.is_empty() {
        parser.statement(b)?;
    }
    ReturnOp::build().insert(b);
    Ok(module)
}

fn add_function(name: &str, inputs: &[Type], results: &[Type], b: &mut Builder) -> (FuncOp, Block) {
    let signature = FunctionType::get(b, inputs, results);
    let function = FuncOp::build(StringAttr::get(b, name), signature).insert(b);
    let body = function.body(b);
    (function, b.add_block(body, inputs.iter().copied()))
}

struct Parser<'a> {
    /// Those that are left. The end of the file always is.
    tokens: &'a [Token<'a>],
    /// The type of every value.
    array: Type,
    module: ModuleOp,
    variables: HashMap<&'a str, Value>,
    arities: HashMap<&'a str, usize>,
    depth: usize,
}

impl<'a> Parser<'a> {
    fn next(&mut self) -> Token<'a> {
        let token = self.tokens[0];
        self.tokens = &self.tokens[usize::from(!token.text.is_empty())..];
        token
    }

    fn eat(&mut self, choices: &[&str]) -> Option<Token<'a>> {
        choices.contains(&self.tokens[0].text).then(|| self.next())
    }

    fn expect(&mut self, text: &str) -> Result<()> {
        self.eat(&[text]).map(drop).ok_or_else(|| self.tokens[0].unexpected(&format!("'{text}'")))
    }

    fn new_name(&mut self) -> Result<Token<'a>> {
        let token = self.next();
        let is_name =
            token.text.starts_with(char::is_alphabetic) && !RESERVED.contains(&token.text);
        if is_name { Ok(token) } else { Err(token.unexpected("a new name")) }
    }

    fn number<T: std::str::FromStr>(&mut self, wanted: &str) -> Result<T> {
        let token = self.next();
        let digits = Some(token.text).filter(|text| text.starts_with(|c: char| c.is_ascii_digit()));
        digits.and_then(|text| text.parse().ok()).ok_or_else(|| token.unexpected(wanted))
    }

    /// One item or more between brackets. All recursion passes through here.
    fn list<T>(
        &mut self,
        [open, close]: [&str; 2],
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        if self.depth == MAX_DEPTH {
            return Err(self.tokens[0].error("brackets are nested too deeply"));
        }
        self.expect(open)?;
        self.depth += 1;
        let mut items = vec![item(self)?];
        while self.eat(&[","]).is_some() {
            items.push(item(self)?);
        }
        self.depth -= 1;
        self.expect(close).map(|()| items)
    }

    fn statement(&mut self, b: &mut Builder) -> Result<()> {
        let keyword = self.next();
        match keyword.text {
            "def" => b.within(self.module.block(b), |b| self.function(b))?,
            "let" => {
                let name = self.new_name()?;
                let value = self.expect("=").and_then(|()| self.expression(b))?;
                self.variables.insert(name.text, value);
            }
            "print" => {
                let value = self.expression(b)?;
                b.set_location(keyword.location);
                PrintOp::build(value).insert(b);
            }
            _ => return Err(keyword.unexpected("'def', 'let' or 'print'")),
        }
        Ok(())
    }

    /// A function sees only its parameters and earlier functions, so none is recursive.
    fn function(&mut self, b: &mut Builder) -> Result<()> {
        let (name, parameters) = (self.new_name()?, self.list(["(", ")"], Self::new_name)?);
        if self.arities.contains_key(name.text) {
            return Err(name.error(format_args!("'{}' is defined already", name.text)));
        }
        b.set_location(name.location);
        let (function, entry) =
            add_function(name.text, &vec![self.array; parameters.len()], &[self.array], b);
        function.set_visibility(b, Visibility::Private)?;
        let scope = parameters.iter().map(|name| name.text).zip(entry.arguments(b)).collect();
        let outer = std::mem::replace(&mut self.variables, scope);
        b.set_point(InsertPoint::End(entry));
        let result = self.expect("=").and_then(|()| self.expression(b))?;
        ReturnOp::build().operands([result]).insert(b);
        self.variables = outer;
        self.arities.insert(name.text, parameters.len());
        Ok(())
    }

    fn expression(&mut self, b: &mut Builder) -> Result<Value> {
        let mut lhs = self.product(b)?;
        while let Some(sign) = self.eat(&["+", "-"]) {
            let rhs = self.product(b)?;
            lhs = self.binary(sign, lhs, rhs, b);
        }
        Ok(lhs)
    }

    fn product(&mut self, b: &mut Builder) -> Result<Value> {
        let mut lhs = self.atom(b)?;
        while let Some(sign) = self.eat(&["*", "/"]) {
            let rhs = self.atom(b)?;
            lhs = self.binary(sign, lhs, rhs, b);
        }
        Ok(lhs)
    }

    fn binary(&self, sign: Token, lhs: Value, rhs: Value, b: &mut Builder) -> Value {
        b.set_location(sign.location);
        match sign.text {
            "+" => AddOp::build(lhs, rhs, self.array).insert(b).result(b),
            "-" => SubOp::build(lhs, rhs, self.array).insert(b).result(b),
            "*" => MulOp::build(lhs, rhs, self.array).insert(b).result(b),
            _ => DivOp::build(lhs, rhs, self.array).insert(b).result(b),
        }
    }

    fn atom(&mut self, b: &mut Builder) -> Result<Value> {
        let first = self.tokens[0];
        b.set_location(first.location);
        if first.text == "(" {
            return Ok(self.arguments(first, 1, b)?[0]);
        }
        if !first.text.starts_with(char::is_alphabetic) {
            let mut numbers = Vec::new();
            let shape = self.literal(&mut numbers)?;
            let ty = RankedTensorType::get(b, &shape, Type::F64, None);
            let value = DenseElementsAttr::from_values(b, ty, &numbers)?;
            return Ok(ConstantOp::build(value, self.array).insert(b).result(b));
        }
        self.next();
        if self.tokens[0].text == "(" {
            return self.call(first, b);
        }
        let value = self.variables.get(first.text).copied();
        value.ok_or_else(|| first.error(format_args!("there is no variable '{}'", first.text)))
    }

    /// Appends the numbers, and returns their shape.
    fn literal(&mut self, numbers: &mut Vec<f64>) -> Result<Vec<i64>> {
        let open = self.tokens[0];
        if open.text != "[" {
            let sign = if self.eat(&["-"]).is_some() { -1.0 } else { 1.0 };
            numbers.push(sign * self.number::<f64>("a value")?);
            return Ok(Vec::new());
        }
        let rows = self.list(["[", "]"], |parser| parser.literal(numbers))?;
        if rows.iter().any(|row| *row != rows[0]) {
            return Err(open.error("the rows of an array must have one shape"));
        }
        Ok([&[rows.len() as i64], &rows[0][..]].concat())
    }

    fn call(&mut self, name: Token, b: &mut Builder) -> Result<Value> {
        let array = self.array;
        Ok(match name.text {
            "range" => {
                let count: u32 = self.expect("(").and_then(|()| self.number("a whole number"))?;
                self.expect(")")?;
                RangeOp::build(count, array).insert(b).result(b)
            }
            "sum" => SumOp::build(self.arguments(name, 1, b)?[0], array).insert(b).result(b),
            "reverse" => {
                ReverseOp::build(self.arguments(name, 1, b)?[0], array).insert(b).result(b)
            }
            text => {
                let unknown = || name.error(format_args!("there is no function '{text}'"));
                let arguments =
                    self.arguments(name, *self.arities.get(text).ok_or_else(unknown)?, b)?;
                let callee = SymbolRefAttr::get(b, StringAttr::get(b, text), &[]);
                CallOp::build(callee).operands(arguments).results([array]).insert(b).result(b, 0)
            }
        })
    }

    /// Reads `count` values in parentheses, and leaves the builder at the location of `user`.
    fn arguments(&mut self, user: Token, count: usize, b: &mut Builder) -> Result<Vec<Value>> {
        let values = self.list(["(", ")"], |parser| parser.expression(b))?;
        if values.len() != count {
            let wanted = counted(count, "value");
            return Err(user.error(format_args!("expected {wanted}, found {}", values.len())));
        }
        b.set_location(user.location);
        Ok(values)
    }
}
