//! A small language for writing loops on indices. It folds as it goes, so a condition that is known
//! leaves no trace.

use std::cell::RefCell;

use isogloss::affine::AffineExpr;
use isogloss::prelude::*;
use isogloss_arith::{self as arith, CmpFPredicate, CmpIPredicate};
use isogloss_linalg::{FillOp, TypeFn};
use {
    isogloss_complex as complex, isogloss_memref as memref, isogloss_scf as scf,
    isogloss_tensor as tensor,
};

/// The values that loops carry.
pub type State = Vec<Value>;

/// Inserts ops. Its methods take `&self`, so that calls nest, and closures can share it.
pub struct Emit<'a> {
    builder: RefCell<Builder<'a>>,
    pub cx: Context,
}

macro_rules! on_indices {
    ($($name:ident: $op:ident $(($predicate:ident))?;)*) => {$(
        pub fn $name(&self, lhs: impl Into<Mixed>, rhs: impl Into<Mixed>) -> Value {
            let (lhs, rhs) = (self.index(lhs), self.index(rhs));
            self.folded(|b| arith::$op::build($(CmpIPredicate::$predicate,)? lhs, rhs).insert(b))
        }
    )*};
}

impl<'a> Emit<'a> {
    /// Inserts before `op`, with its location.
    pub fn before(op: Op, ir: &'a mut Ir) -> Self {
        let location = op.location(ir);
        let mut builder = Builder::at(InsertPoint::Before(op), ir);
        builder.set_location(location);
        Self { cx: builder.context().clone(), builder: RefCell::new(builder) }
    }

    /// `build` must not call another method.
    pub fn with<R>(&self, build: impl FnOnce(&mut Builder<'a>) -> R) -> R {
        build(&mut self.builder.borrow_mut())
    }

    /// The result of the op that `build` inserts, or what that folds to.
    pub fn folded<T: Into<Op>>(&self, build: impl FnOnce(&mut Builder<'a>) -> T) -> Value {
        self.with(|b| build(b).into().folded(b))
    }

    pub fn ty(&self, value: Value) -> Type {
        self.with(|b| value.ty(b))
    }

    pub fn index(&self, index: impl Into<Mixed>) -> Value {
        self.with(|b| arith::index_value(index, b))
    }

    on_indices! {
        add: AddIOp;
        sub: SubIOp;
        mul: MulIOp;
        div: DivUIOp;
        rem: RemUIOp;
        min: MinUIOp;
        max: MaxUIOp;
        and: AndIOp;
        or: OrIOp;
        eq: CmpIOp(Eq);
        ne: CmpIOp(Ne);
        lt: CmpIOp(Ult);
        le: CmpIOp(Ule);
    }

    pub fn affine(&self, expr: AffineExpr, dims: &[Value]) -> Value {
        self.with(|b| isogloss_affine::expand_expr(expr, dims, &[], b))
    }

    pub fn flag(&self, is_set: bool) -> Value {
        self.constant(IntegerAttr::from_bool(is_set))
    }

    pub fn known(&self, flag: Value) -> Option<bool> {
        self.with(|b| flag.constant_int(b).map(|bit| !bit.is_zero()))
    }

    pub fn not(&self, flag: Value) -> Value {
        let set = self.flag(true);
        self.folded(|b| arith::XOrIOp::build(flag, set).insert(b))
    }

    pub fn select(&self, flag: Value, if_set: Value, otherwise: Value) -> Value {
        self.folded(|b| arith::SelectOp::build(flag, if_set, otherwise).insert(b))
    }

    pub fn assert(&self, flag: Value, message: &str) {
        if self.known(flag) != Some(true) {
            self.with(|b| {
                isogloss_cf::AssertOp::build(flag, StringAttr::get(b, message)).insert(b)
            });
        }
    }

    pub fn constant(&self, value: impl Into<Attribute>) -> Value {
        self.with(|b| arith::ConstantOp::build(value).insert(b).result(b))
    }

    /// `ty` must be a [number](is_number).
    pub fn zero(&self, ty: Type) -> Value {
        let zero = zero_attr(ty, &self.cx).expect("only numbers are stored");
        match zero.cast::<ArrayAttr>() {
            Some(pair) => self.with(|b| complex::ConstantOp::build(pair, ty).insert(b).complex(b)),
            None => self.constant(zero),
        }
    }

    pub fn is_nonzero(&self, number: Value) -> Value {
        let (ty, zero) = (self.ty(number), self.zero(self.ty(number)));
        if ty.is::<FloatType>() {
            self.folded(|b| arith::CmpFOp::build(CmpFPredicate::Une, number, zero).insert(b))
        } else if ty.is::<ComplexType>() {
            self.folded(|b| complex::NotEqualOp::build(number, zero).insert(b))
        } else {
            self.ne(number, zero)
        }
    }

    pub fn sum(&self, lhs: Value, rhs: Value) -> Value {
        match self.ty(lhs) {
            Type::I1 => self.or(lhs, rhs),
            ty if ty.is::<FloatType>() => self.folded(|b| arith::AddFOp::build(lhs, rhs).insert(b)),
            ty if ty.is::<ComplexType>() => {
                self.folded(|b| complex::AddOp::build(lhs, rhs).insert(b))
            }
            _ => self.add(lhs, rhs),
        }
    }

    /// Converts a number to another type of number, as far as [`can_cast`] allows.
    pub fn cast(&self, number: Value, ty: Type) -> Value {
        let way =
            if self.ty(number) == Type::I1 { TypeFn::CastUnsigned } else { TypeFn::CastSigned };
        self.with(|b| way.build(number, ty, b)).expect("the types have been checked")
    }

    pub fn widen(&self, unsigned: Value) -> Value {
        self.with(|b| TypeFn::CastUnsigned.build(unsigned, Type::INDEX, b))
            .expect("it is an integer")
    }

    pub fn alloc(&self, element: Type, length: impl Into<Mixed>) -> Value {
        let length = self.index(length);
        self.with(|b| {
            let op = memref::AllocOp::build(list_type(element, b)).dynamic_sizes([length]);
            op.insert(b).memref(b)
        })
    }

    pub fn alloc_zeros(&self, element: Type, length: Value) -> Value {
        let (buffer, zero) = (self.alloc(element, length), self.zero(element));
        self.repeat(0, length, |at| self.store(zero, buffer, at));
        buffer
    }

    pub fn length(&self, buffer: Value) -> Value {
        let first = self.index(0);
        self.folded(|b| memref::DimOp::build(buffer, first).insert(b))
    }

    pub fn load(&self, buffer: Value, at: impl Into<Mixed>) -> Value {
        let at = self.index(at);
        self.with(|b| memref::LoadOp::build(buffer).indices([at]).insert(b).result(b))
    }

    /// Loads a position or coordinate of any width.
    pub fn load_index(&self, buffer: Value, at: impl Into<Mixed>) -> Value {
        self.widen(self.load(buffer, at))
    }

    /// Stores a number, converted to the buffer's element type.
    pub fn store(&self, number: Value, buffer: Value, at: impl Into<Mixed>) {
        let (at, number) = (self.index(at), self.cast(number, self.element(buffer)));
        self.with(|b| memref::StoreOp::build(number, buffer).indices([at]).insert(b));
    }

    pub fn element(&self, shaped: Value) -> Type {
        self.with(|b| shaped.ty(b).element_or_self(b))
    }

    pub fn extract(&self, dense: Value, at: &[Value]) -> Value {
        self.with(|b| tensor::ExtractOp::build(dense).indices(at.to_vec()).insert(b).result(b))
    }

    pub fn insert(&self, number: Value, dense: Value, at: &[Value]) -> Value {
        self.with(|b| {
            tensor::InsertOp::build(number, dense).indices(at.to_vec()).insert(b).result(b)
        })
    }

    /// A dense tensor like `dense`, that is all zeros.
    pub fn zeroed(&self, dense: Value) -> Value {
        let zero = self.zero(self.element(dense));
        self.with(|b| FillOp::create(zero, dense, b).result(b, 0))
    }

    /// Gives `region` a block that ends in a yield of what `fill` returns.
    fn fill(&self, region: Region, takes: Vec<Type>, fill: impl FnOnce(State) -> State) -> State {
        self.fill_ending(region, takes, fill, |b, values| {
            scf::YieldOp::build().operands(values).insert(b);
        })
    }

    fn fill_ending(
        &self,
        region: Region,
        takes: Vec<Type>,
        fill: impl FnOnce(State) -> State,
        end: impl FnOnce(&mut Builder<'a>, State),
    ) -> State {
        let (outer, arguments) = self.with(|b| {
            let (outer, block) = (b.point(), b.add_block(region, takes));
            b.set_point(InsertPoint::End(block));
            (outer.expect("it inserts somewhere"), block.arguments(b).to_vec())
        });
        let values = fill(arguments);
        self.with(|b| {
            end(b, values.clone());
            b.set_point(outer);
        });
        values
    }

    fn types(&self, values: &[Value]) -> Vec<Type> {
        values.iter().map(|value| self.ty(*value)).collect()
    }

    pub fn for_loop(
        &self,
        from: impl Into<Mixed>,
        to: impl Into<Mixed>,
        state: State,
        body: impl FnOnce(Value, State) -> State,
    ) -> State {
        let (from, to, one) = (self.index(from), self.index(to), self.index(1));
        let types = self.types(&state);
        let op = scf::ForOp::build(from, to, one).inits(state).results(types.clone());
        let op = self.with(|b| op.insert(b));
        let region = self.with(|b| op.body(b));
        let takes = [&[Type::INDEX], &types[..]].concat();
        self.fill(region, takes, |mut state| body(state.remove(0), state));
        self.with(|b| op.results(b).to_vec())
    }

    /// A loop that carries nothing.
    pub fn repeat(&self, from: impl Into<Mixed>, to: impl Into<Mixed>, body: impl FnOnce(Value)) {
        self.for_loop(from, to, State::new(), |at, none| {
            body(at);
            none
        });
    }

    pub fn while_loop(
        &self,
        state: State,
        goes_on: impl FnOnce(&[Value]) -> Value,
        body: impl FnOnce(State) -> State,
    ) -> State {
        let types = self.types(&state);
        let op = self.with(|b| scf::WhileOp::build().inits(state).results(types.clone()).insert(b));
        let [before, after] = self.with(|b| [op.before(b), op.after(b)]);
        let test = |state: State| [&[goes_on(&state)], &state[..]].concat();
        self.fill_ending(before, types.clone(), test, |b, mut values| {
            scf::ConditionOp::build(values.remove(0)).arguments(values).insert(b);
        });
        self.fill(after, types, body);
        self.with(|b| op.results(b).to_vec())
    }

    pub fn if_else(
        &self,
        flag: Value,
        if_set: impl FnOnce() -> State,
        otherwise: impl FnOnce() -> State,
    ) -> State {
        if let Some(is_set) = self.known(flag) {
            return if is_set { if_set() } else { otherwise() };
        }
        let [first, second] = [(); 2].map(|()| self.with(|b| b.create_region()));
        let types = self.types(&self.fill(first, Vec::new(), |_| if_set()));
        self.fill(second, Vec::new(), |_| otherwise());
        let op = scf::IfOp::build(flag).results(types).then_region(first).else_region(second);
        self.with(|b| op.insert(b).results(b).to_vec())
    }

    /// Runs `body` if `flag` is set. If not, the state stays.
    pub fn when(&self, flag: Value, state: State, body: impl FnOnce(State) -> State) -> State {
        self.if_else(flag, || body(state.clone()), || state.clone())
    }

    /// What `compute` gives if `flag` is set. Otherwise that is not run.
    pub fn guarded(&self, flag: Value, otherwise: Value, compute: impl FnOnce() -> Value) -> Value {
        self.when(flag, vec![otherwise], |_| vec![compute()])[0]
    }
}

pub fn list_type(element: Type, cx: &Context) -> Type {
    MemRefType::get(cx, &[DYNAMIC], element, None, None).into()
}

/// For a complex number, the array of its parts.
pub fn zero_attr(ty: Type, cx: &Context) -> Option<Attribute> {
    let float = |ty: Type| {
        Some(FloatAttr::get(cx, ApFloat::from_f64(ty.cast::<FloatType>()?.format(), 0.0)))
    };
    if let Some(complex) = ty.cast::<ComplexType>() {
        return Some(ArrayAttr::get(cx, &[float(complex.element(cx))?.into(); 2]).into());
    }
    let integer =
        SignlessIntegerOrIndex::accepts(ty, cx).then(|| IntegerAttr::get(cx, ty, 0).into());
    integer.or_else(|| float(ty).filter(|zero| zero.value(cx).is_zero()).map(Into::into))
}

/// Whether it is a type that has a zero, and that `arith` or `complex` can compute with.
pub fn is_number(ty: Type, cx: &Context) -> bool {
    zero_attr(ty, cx).is_some()
}

pub fn can_cast(from: Type, to: Type, cx: &Context) -> bool {
    is_number(from, cx)
        && is_number(to, cx)
        && (to.is::<ComplexType>() || !from.is::<ComplexType>())
}
