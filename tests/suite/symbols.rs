//! Symbol tables, and finding and replacing references.

use isogloss::analysis::Visibility;
use isogloss::prelude::*;

use crate::support::{find, new_op, parsed};

const NESTED: &str = r#"
  module @library {
    func.func nested @f()
    func.func @g() {
      call @f() : () -> ()
      "t.inner"() {other = @library::@f} : () -> ()
      return
    }
  }
  func.func private @f()
  "t.outer"() <{p = @library::@f}> {a = [{b = @library::@f}, @f], c = @library} : () -> ()"#;

fn resolve(ir: &Ir, user: Op, reference: &str) -> Option<Op> {
    SymbolTables::new().lookup(ir, user, ir.parse_attribute(reference).unwrap().cast().unwrap())
}

#[test]
fn references_resolve_from_the_nearest_table() {
    let (ir, module) = parsed(NESTED);
    let (inner, outer) = (find(&ir, *module, "t.inner"), find(&ir, *module, "t.outer"));
    let nested = resolve(&ir, outer, "@library::@f").unwrap();
    assert_eq!(nested.visibility(&ir), Visibility::Nested);
    assert_eq!(resolve(&ir, inner, "@f"), Some(nested));
    assert_eq!(resolve(&ir, outer, "@f").unwrap().visibility(&ir), Visibility::Private);
    assert_eq!(resolve(&ir, inner, "@library::@f"), None);
    assert_eq!(resolve(&ir, outer, "@f::@f"), None);
}

#[test]
fn visibility_can_change() {
    let (mut ir, module) = parsed("func.func @f() { return }");
    let function = find(&ir, *module, "func.func");
    for (visibility, start) in
        [(Visibility::Private, "func.func private @f"), (Visibility::Public, "func.func @f")]
    {
        function.set_visibility(&mut ir, visibility).unwrap();
        assert!(function.display(&ir).to_string().starts_with(start));
    }
}

#[test]
fn insertion_renames_until_the_name_is_free() {
    let (mut ir, module) = parsed("module @m {}\nmodule @m_0 {}");
    let mut table = SymbolTable::new(&ir, *module).unwrap();
    let original = table.lookup(StringAttr::get(&ir, "m")).unwrap();
    let copy = original.deep_clone(&mut ir, &mut Mapping::new());
    let name = table.insert(&mut ir, copy).unwrap();
    assert_eq!((&*name.text(&ir), table.lookup(name)), ("m_1", Some(copy)));
    assert_eq!(table.insert(&mut ir, original).unwrap().text(&ir), "m");
    assert_eq!(module.block(&ir).last_op(&ir), Some(copy));
    module.verify(&ir).unwrap();

    let unnamed = new_op(&mut ir, "t.a", &[], 0);
    assert!(table.insert(&mut ir, unnamed).is_err());
    table.erase(&mut ir, copy);
    assert!(table.lookup(name).is_none() && !copy.is_valid(&ir));
}

#[test]
fn uses_are_found_by_path_and_scope() {
    let (ir, module) = parsed(NESTED);
    let uses = |symbol: &str, scope: Op| {
        let found = resolve(&ir, *module, symbol).unwrap().symbol_uses(&ir, scope).unwrap();
        let mut users: Vec<_> = found.iter().map(|each| each.user.name(&ir).to_string()).collect();
        users.dedup();
        users
    };
    assert_eq!(uses("@library::@f", *module), ["func.call", "t.outer"]);
    assert_eq!(uses("@library::@f", resolve(&ir, *module, "@library::@g").unwrap()), ["func.call"]);
    assert_eq!(uses("@f", *module), ["t.outer"]);
    assert!(uses("@library::@g", *module).is_empty());
}

#[test]
fn renaming_rewrites_just_the_references_to_that_symbol() {
    let (mut ir, module) = parsed(NESTED);
    let [library, f] =
        ["@library", "@library::@f"].map(|path| resolve(&ir, *module, path).unwrap());
    let [g, h, kit] = ["g", "h", "kit"].map(|name| StringAttr::get(&ir, name));
    let mut table = SymbolTable::new(&ir, library).unwrap();
    assert!(table.rename(&mut ir, f, g).unwrap_err().message().contains("the name @g is taken"));
    table.rename(&mut ir, f, h).unwrap();
    assert_eq!(table.lookup(h), Some(f));
    SymbolTable::new(&ir, *module).unwrap().rename(&mut ir, library, kit).unwrap();

    module.verify(&ir).unwrap();
    let text = module.display(&ir).to_string();
    assert!(text.contains("<{p = @kit::@h}> {a = [{b = @kit::@h}, @f], c = @kit}"), "{text}");
    assert!(text.contains("call @h()") && text.contains("{other = @library::@f}"), "{text}");
}

#[test]
fn an_op_that_could_be_a_table_stops_a_rename() {
    let (mut ir, module) = parsed(
        r#"module @m {}
        "t.user"() {a = @m} : () -> ()
        "t.unknown"() ({}) : () -> ()"#,
    );
    let (text, symbol) = (module.display(&ir).to_string(), resolve(&ir, *module, "@m").unwrap());
    let name = StringAttr::get(&ir, "n");
    let error = SymbolTable::new(&ir, *module).unwrap().rename(&mut ir, symbol, name).unwrap_err();
    assert!(error.message().contains("could be a symbol table"));
    assert_eq!(module.display(&ir).to_string(), text);
}
