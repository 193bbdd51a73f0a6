//! Walking and replacing the types and attributes nested in one another.

use std::sync::Arc;

use crate::context::Raw;
use crate::util::{HashMap, HashSet, with_stack};
use crate::{Attribute, Context, Result, Type};

/// A type or an attribute.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Element {
    /// A type.
    Type(Type),
    /// An attribute, or a location.
    Attribute(Attribute),
}

impl From<Type> for Element {
    fn from(ty: Type) -> Self {
        Self::Type(ty)
    }
}

impl From<Attribute> for Element {
    fn from(attr: Attribute) -> Self {
        Self::Attribute(attr)
    }
}

impl std::fmt::Display for Element {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Type(ty) => ty.fmt(f),
            Self::Attribute(attr) => attr.fmt(f),
        }
    }
}

/// A parameter that holds types or attributes. Implement it for your own parameter types so that
/// walks, and so symbol renaming, see into them.
pub trait SubElements {
    /// Calls `visit` on each type and attribute held.
    fn visit(&self, visit: &mut dyn FnMut(Element));

    /// Replaces each, in the same order. Fails if a replacement is of a kind that cannot be held.
    fn replace(&mut self, replace: &mut dyn FnMut(Element) -> Element) -> Result<()>;
}

type Replacer<'a> = &'a mut dyn FnMut(Element) -> Element;

/// [`SubElements`] for the parameters behind a handle.
#[doc(hidden)]
pub struct ElementFns {
    pub visit: fn(Raw, &Context, &mut dyn FnMut(Element)),
    pub replace: fn(Raw, &Context, Replacer<'_>) -> Result<Raw>,
}

impl Element {
    pub(crate) fn raw(self) -> Raw {
        match self {
            Self::Type(ty) => ty.0,
            Self::Attribute(attr) => attr.0,
        }
    }

    pub(crate) fn category(self) -> super::Category {
        if self.as_attribute().is_some() {
            super::Category::Attribute
        } else {
            super::Category::Type
        }
    }

    /// The attribute, if it is one.
    #[inline]
    pub fn as_attribute(self) -> Option<Attribute> {
        if let Self::Attribute(attr) = self { Some(attr) } else { None }
    }

    fn fns(self) -> Option<&'static ElementFns> {
        match self {
            _ if self.raw().is_inline() => None,
            Self::Type(ty) => ty.def().elements.as_ref(),
            Self::Attribute(attr) => attr.def().elements.as_ref(),
        }
    }

    /// Calls `visit` on each type and attribute directly inside this one.
    pub fn for_each_child(self, cx: &Context, mut visit: impl FnMut(Element)) {
        if let Some(fns) = self.fns() {
            (fns.visit)(self.raw(), cx, &mut visit);
        }
    }

    /// Calls `visit` on this element and, where it returns true, on those inside; once on each.
    pub fn walk(self, cx: &Context, mut visit: impl FnMut(Element) -> bool) {
        let (mut pending, mut seen) = (vec![self], HashSet::default());
        while let Some(element) = pending.pop() {
            if seen.insert(element) && visit(element) {
                let start = pending.len();
                element.for_each_child(cx, |child| pending.push(child));
                pending[start..].reverse();
            }
        }
    }

    /// Rebuilds this element with what `replace` returns for any part. Parts for which it returns
    /// `None` are searched further.
    ///
    /// # Errors
    /// If a rebuilt part is invalid.
    pub fn replace(
        self,
        cx: &Context,
        mut replace: impl FnMut(Element) -> Option<Element>,
    ) -> Result<Element> {
        self.replace_with_memo(cx, &mut replace, &mut HashMap::default())
    }

    fn replace_with_memo(
        self,
        cx: &Context,
        replace: &mut dyn FnMut(Element) -> Option<Element>,
        memo: &mut HashMap<Element, Element>,
    ) -> Result<Element> {
        if let Some(known) = memo.get(&self).copied().or_else(|| replace(self)) {
            memo.insert(self, known);
            return Ok(known);
        }
        let mut children = Vec::new();
        self.for_each_child(cx, |child| children.push(child));
        let mut changed = false;
        for child in children {
            changed |= with_stack(|| child.replace_with_memo(cx, replace, memo))? != child;
        }
        let rebuilt = match self.fns().filter(|_| changed) {
            None => self,
            Some(fns) => {
                let raw = (fns.replace)(self.raw(), cx, &mut |child| memo[&child])?;
                match self {
                    Self::Type(_) => Type(raw).into(),
                    Self::Attribute(_) => Attribute(raw).into(),
                }
            }
        };
        memo.insert(self, rebuilt);
        Ok(rebuilt)
    }
}

macro_rules! single_element {
    ($($name:ident),*) => {$(
        impl SubElements for $name {
            fn visit(&self, visit: &mut dyn FnMut(Element)) {
                visit(Element::$name(*self));
            }

            fn replace(&mut self, replace: Replacer<'_>) -> Result<()> {
                let Element::$name(new) = replace(Element::$name(*self)) else {
                    crate::bail!("a type and an attribute cannot replace each other");
                };
                *self = new;
                Ok(())
            }
        }
    )*};
}

single_element!(Type, Attribute);

macro_rules! many_elements {
    ($($container:ident),*) => {$(
        impl<T: SubElements> SubElements for $container<T> {
            fn visit(&self, visit: &mut dyn FnMut(Element)) {
                self.iter().for_each(|item| item.visit(visit));
            }

            fn replace(&mut self, replace: Replacer<'_>) -> Result<()> {
                self.iter_mut().try_for_each(|item| item.replace(replace))
            }
        }
    )*};
}

many_elements!(Vec, Option);

impl<T: SubElements + Clone> SubElements for Arc<T> {
    fn visit(&self, visit: &mut dyn FnMut(Element)) {
        T::visit(self, visit);
    }

    fn replace(&mut self, replace: Replacer<'_>) -> Result<()> {
        Arc::make_mut(self).replace(replace)
    }
}
