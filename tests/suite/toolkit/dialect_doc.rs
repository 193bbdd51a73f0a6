//! `--dialect-doc`

use isogloss::cli::{Streams, run_opt};

use super::*;

/// A dialect with *docs*.
#[dialect(name = "manual", open, depends(isogloss_func::Func))]
struct Manual;

struct Odd;

impl TypeConstraint for Odd {
    fn accepts(_: Type, _: &Context) -> bool {
        true
    }

    fn describe() -> String {
        "a <b> | `c`\n# *d* &amp;".into()
    }
}

/// Does it all.
#[op(dialect = Manual, name = "all", traits(ReturnLike),
     format = "$inputs `:` type($inputs) `\n`
               $body $next attr-dict")]
struct AllOp {
    /// One | paragraph.
    ///
    /// And `another`.
    inputs: Vec<Operand<Odd>>,
    #[attr(default = StringAttr::get(cx, "``|<"))]
    label: Attr<StringAttr>,
    quiet: Flag,
    #[prop]
    sizes: Vec<Option<String>>,
    count: Derived<usize>,
    #[blocks(..=1)]
    body: Region,
    next: Successor,
}

impl AllOp {
    fn count(self, ir: &Ir) -> usize {
        self.inputs(ir).len()
    }
}

/// A list.
#[type_def(dialect = Manual, name = "list", format = "`<` $items `>`")]
struct ListType {
    /// What it holds.
    items: Vec<Type>,
}

#[enum_def(dialect = Manual, name = "side")]
enum Side {
    Left,
    Right,
}

const EXPECTED: &str = r#"# The `manual` dialect

A dialect with *docs*.

It is open: it also accepts ops that are not listed here.

Depends on: `func`.

## Ops

### `manual.all`

Does it all.

```text
`manual.all` $inputs `:` type($inputs) `\n`
    $body $next attr-dict
```

Operands:

- `inputs` (any number): a \<b\> \| \`c\` # \*d\* \&amp;.
  One | paragraph.

  And `another`.

Attributes:

- `label` (by default ``` "``|<" ```): a string attribute.
- `quiet` (optional): a unit attribute.

Properties:

- `sizes`: `Vec<Option<String>>`.

Derived attributes:

- `count`.

Regions:

- `body`: at most 1 block.

Successors:

- `next`.

Traits: `Terminator`, `ReturnLike`.

Interfaces: `DerivedAttrs`.

## Types

### `!manual.list`

A list.

```text
`!manual.list` `<` $items `>`
```

Parameters:

- `items`: `Vec<Type>`.
  What it holds.

Interfaces: `TypeSyntax`.

## Attributes

### `#manual.side`

```text
`#manual.side` `<` $value `>`
```

Parameters:

- `value`: `Side`.
  Its cases are `left`, `right`.

Interfaces: `AttrSyntax`.
"#;

fn dialect_doc(name: &str) -> Result<String, String> {
    let (mut output, mut errors) = (Vec::new(), Vec::new());
    let streams =
        Streams { input: &mut std::io::empty(), output: &mut output, errors: &mut errors };
    match run_opt(["opt", &format!("--dialect-doc={name}")], streams) {
        true => Ok(String::from_utf8(output).unwrap()),
        false => Err(String::from_utf8(errors).unwrap()),
    }
}

#[test]
fn docs_stay_markdown_and_the_rest_stays_text() {
    assert_eq!(dialect_doc("manual").unwrap(), EXPECTED);
}

#[test]
fn every_op_of_every_dialect_has_a_section() {
    let cx = Context::new();
    for dialect in cx.dialects() {
        let page = dialect.reference(&cx);
        for def in dialect.ops() {
            assert!(page.contains(&format!("\n### `{}`\n", def.name())), "{def:?}");
        }
    }
}

#[test]
fn an_unknown_dialect_is_an_error() {
    let error = dialect_doc("manul").unwrap_err();
    assert!(error.contains("there is no dialect 'manul'") && error.contains(" manual,"), "{error}");
}
