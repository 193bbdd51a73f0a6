//! Lists and brackets.

use super::Parser;
use crate::Result;

impl Parser<'_> {
    /// Reads one or more items, separated by commas.
    #[inline]
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Reads any number of items between two tokens, separated by commas.
    #[inline]
    pub fn delimited<T>(
        &mut self,
        open: &str,
        close: &str,
        item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.expect(open)?;
        let items = if self.at(close) { Vec::new() } else { self.list(item)? };
        if self.eat(close) {
            Ok(items)
        } else {
            Err(self.expected(format_args!("',' or '{close}'")))
        }
    }

    /// Reads one thing between two tokens.
    #[inline]
    pub fn enclosed<T>(
        &mut self,
        open: &str,
        close: &str,
        inner: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.expect(open)?;
        let value = inner(self)?;
        self.expect(close).map(|()| value)
    }

    /// Reads `key = value` pairs in any order, for a `struct(..)` directive. `value` gets the key's index.
    #[doc(hidden)]
    pub fn keyed_values(
        &mut self,
        keys: &[&str],
        mut value: impl FnMut(&mut Self, usize) -> Result<()>,
    ) -> Result<()> {
        let mut seen = vec![false; keys.len()];
        let mut has_more = self.peek_keyword().is_some();
        while has_more {
            let key = keys.iter().position(|key| self.at(key));
            let key =
                key.ok_or_else(|| self.expected(format_args!("one of {}", keys.join(", "))))?;
            if std::mem::replace(&mut seen[key], true) {
                return Err(self.error(format_args!("'{}' is given twice", keys[key])));
            }
            self.expect(keys[key])?;
            self.expect("=")?;
            value(self, key)?;
            has_more = seen.contains(&false) && self.eat(",");
        }
        Ok(())
    }

    /// Unwraps a parameter that the syntax had to give.
    #[doc(hidden)]
    pub fn required<T>(&self, value: Option<T>, name: &str) -> Result<T> {
        value.ok_or_else(|| self.error(format_args!("'{name}' is missing")))
    }
}
