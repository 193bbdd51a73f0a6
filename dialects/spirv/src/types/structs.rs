use isogloss::def::{Element, SubElements};
use isogloss::prelude::*;

use crate::{Decoration, Spirv};

/// A decoration of a struct or of a member, with its operand if it takes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Decorated {
    /// Which it is.
    pub decoration: Decoration,
    /// Its operand.
    pub value: Option<Attribute>,
}

impl From<Decoration> for Decorated {
    fn from(decoration: Decoration) -> Self {
        Self { decoration, value: None }
    }
}

impl Decorated {
    fn parse(p: &mut Parser<'_>) -> Result<Self> {
        let decoration = p.parse()?;
        let value = p.eat("=").then(|| p.parse()).transpose()?;
        Ok(Self { decoration, value: value.filter(|value| *value != Attribute::UNIT) })
    }

    fn print(&self, p: &mut Printer<'_>) {
        Syntax::print(&self.decoration, p);
        if let Some(value) = self.value {
            p.print("=");
            p.attribute_without_type(value);
        }
    }
}

/// One member of a struct.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Member {
    /// Its type.
    pub ty: Type,
    /// Where it begins, in bytes. Either all members have one, or none.
    pub offset: Option<u32>,
    /// Its other decorations.
    pub decorations: Vec<Decorated>,
}

impl Member {
    /// One with no other decorations.
    pub fn new(ty: impl Into<Type>, offset: impl Into<Option<u32>>) -> Self {
        Self { ty: ty.into(), offset: offset.into(), decorations: Vec::new() }
    }

    fn parse(p: &mut Parser<'_>) -> Result<Self> {
        let mut member = Self::new(p.parse::<Type>()?, None);
        if p.eat("[") && !p.eat("]") {
            member.offset = p.parse_optional()?;
            if member.offset.is_none() || p.eat(",") {
                member.decorations = p.list(Decorated::parse)?;
            }
            p.expect("]")?;
        }
        Ok(member)
    }

    fn print(&self, p: &mut Printer<'_>) {
        p.print(self.ty);
        if self.offset.is_some() || !self.decorations.is_empty() {
            p.print(" [");
            if let Some(offset) = self.offset {
                p.print((offset, if self.decorations.is_empty() { "" } else { ", " }));
            }
            p.list_with(&self.decorations, |p, each| each.print(p));
            p.print("]");
        }
    }
}

impl SubElements for Member {
    fn visit(&self, visit: &mut dyn FnMut(Element)) {
        self.ty.visit(visit);
    }

    fn replace(&mut self, replace: &mut dyn FnMut(Element) -> Element) -> Result<()> {
        self.ty.replace(replace)
    }
}

/// Members of any types: `!spirv.struct<(f32 [0], i32 [4, NonWritable]), Block>`.
///
/// One with a name, `!spirv.struct<Node, (..)>`, is identified by that, and can point to itself.
#[type_def(dialect = Spirv, name = "struct", constructor = intern)]
pub struct StructType {
    /// Empty if it has none.
    name: String,
    #[param(private)]
    literal_members: Vec<Member>,
    #[param(private)]
    literal_decorations: Vec<Decorated>,
    #[param(late, private)]
    named_members: Vec<Member>,
    #[param(late, private)]
    named_decorations: Vec<Decorated>,
}

impl StructType {
    /// The one without a name that has these members.
    ///
    /// # Panics
    /// If only some members have offsets.
    #[track_caller]
    pub fn get(cx: &Context, members: &[Member], decorations: &[Decorated]) -> Self {
        Self::try_get(cx, members, decorations).expect("all members or none have offsets")
    }

    /// As [`Self::get`], or why there is none.
    pub fn try_get(cx: &Context, members: &[Member], decorations: &[Decorated]) -> Result<Self> {
        check_offsets(members)?;
        let (mut members, mut decorations) = (members.to_vec(), decorations.to_vec());
        for list in members.iter_mut().map(|each| &mut each.decorations).chain([&mut decorations]) {
            list.sort_by_key(|each| each.decoration.to_bits());
        }
        Self::try_intern(cx, "", &members, &decorations)
    }

    /// The one without a name or a layout that has members of these types.
    pub fn of(cx: &Context, types: impl IntoIterator<Item = Type>) -> Self {
        let members: Vec<_> = types.into_iter().map(|ty| Member::new(ty, None)).collect();
        Self::get(cx, &members, &[])
    }

    /// The one with this name, which has no members until [`Self::set_body`] is called.
    pub fn named(cx: &Context, name: &str) -> Self {
        Self::intern(cx, name, &[], &[])
    }

    /// Defines one that has a name.
    ///
    /// # Errors
    /// If it has been defined as something else.
    pub fn set_body(
        self,
        cx: &Context,
        members: &[Member],
        decorations: &[Decorated],
    ) -> Result<()> {
        let name = self.name(cx);
        ensure!(!name.is_empty(), "only a struct with a name can be given a body");
        check_offsets(members)?;
        (self.set_named_members(cx, members))
            .and_then(|()| self.set_named_decorations(cx, decorations))
            .map_err(|_| Diagnostic::error(format!("the struct '{name}' already has another body")))
    }

    /// Whether its members are known.
    pub fn has_body(self, cx: &Context) -> bool {
        self.name(cx).is_empty() || self.named_members(cx).is_some()
    }

    /// Its members.
    pub fn members(self, cx: &Context) -> &[Member] {
        self.named_members(cx).unwrap_or(self.literal_members(cx))
    }

    /// The decorations of the whole.
    pub fn decorations(self, cx: &Context) -> &[Decorated] {
        self.named_decorations(cx).unwrap_or(self.literal_decorations(cx))
    }

    fn parse_body(p: &mut Parser<'_>) -> Result<(Vec<Member>, Vec<Decorated>)> {
        let members = p.delimited("(", ")", Member::parse)?;
        Ok((members, if p.eat(",") { p.list(Decorated::parse)? } else { Vec::new() }))
    }

    fn print_body(self, p: &mut Printer<'_>) {
        p.print("(");
        p.list_with(self.members(p.ir()), |p, member| member.print(p));
        p.print(")");
        for decoration in self.decorations(p.ir()) {
            p.print(", ");
            decoration.print(p);
        }
    }
}

fn check_offsets(members: &[Member]) -> Result<()> {
    let placed = members.iter().filter(|member| member.offset.is_some()).count();
    ensure!(placed == 0 || placed == members.len(), "either all members have offsets, or none");
    Ok(())
}

#[implement]
impl TypeSyntax for StructType {
    fn parse(p: &mut Parser<'_>) -> Result<Type> {
        p.enclosed("<", ">", |p| {
            let Some(name) = p.eat_keyword() else {
                let (members, decorations) = Self::parse_body(p)?;
                return Self::try_get(p, &members, &decorations).map(Into::into);
            };
            let named = Self::named(p, name);
            if p.is_defining(*named) {
                return Ok(*named);
            }
            p.expect(",")?;
            let (members, decorations) = p.defining(*named, Self::parse_body)?;
            named.set_body(p, &members, &decorations).map(|()| *named)
        })
    }

    fn print(&self, p: &mut Printer<'_>) {
        let name = self.name(p.ir());
        p.print(("<", name));
        if name.is_empty() {
            self.print_body(p);
        } else if self.has_body(p) {
            p.unless_recursing(**self, |p| {
                p.print(", ");
                self.print_body(p);
            });
        }
        p.print(">");
    }
}
