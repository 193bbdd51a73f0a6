//! Decorations as attributes. `NonWritable` is `non_writable`, and its operands are the value.

use std::sync::LazyLock;

use foldhash::HashMap;
use isogloss::prelude::*;

use super::words::{Instruction, string_words};
use crate::*;

/// The name of the attribute that holds `decoration`.
pub fn attr_name(decoration: Decoration) -> String {
    let (camel, mut name) = (decoration.to_string().into_bytes(), String::new());
    for (index, letter) in camel.iter().enumerate() {
        let follows_word = index > 0 && !camel[index - 1].is_ascii_uppercase();
        let begins_word = index > 0 && camel.get(index + 1).is_some_and(u8::is_ascii_lowercase);
        if letter.is_ascii_uppercase() && (follows_word || begins_word) {
            name.push('_');
        }
        name.push(letter.to_ascii_lowercase().into());
    }
    name
}

/// The decoration that an attribute of this name holds.
pub fn named(name: &str) -> Option<Decoration> {
    static ALL: LazyLock<HashMap<String, Decoration>> = LazyLock::new(|| {
        let all = Decoration::DEF.cases.iter().filter_map(|case| Decoration::from_bits(case.value));
        all.map(|decoration| (attr_name(decoration), decoration)).collect()
    });
    ALL.get(name).copied()
}

/// Whether an id can have it several times, so that its attribute is an array of values.
pub fn is_repeatable(decoration: Decoration) -> bool {
    matches!(decoration, Decoration::CacheControlLoadINTEL | Decoration::CacheControlStoreINTEL)
}

pub fn takes_text(decoration: Decoration) -> bool {
    use Decoration::*;
    matches!(decoration, UserSemantic | UserTypeGOOGLE | ClobberINTEL | MemoryINTEL)
}

/// Whether its operand is an id, which its attribute holds as a symbol.
pub fn takes_id(decoration: Decoration) -> bool {
    use Decoration::*;
    matches!(decoration, UniformId | AlignmentId | MaxByteOffsetId | CounterBuffer)
}

/// Reads a decoration's operands as one attribute.
pub fn read_value(
    decoration: Decoration,
    i: &mut Instruction<'_>,
    cx: &Context,
) -> Result<Attribute> {
    Ok(match decoration {
        _ if !decoration.takes_value() => Attribute::UNIT,
        _ if takes_text(decoration) => StringAttr::get(cx, i.string()?).into(),
        Decoration::BuiltIn => StringAttr::get(cx, i.case::<BuiltIn>()?.to_string()).into(),
        Decoration::FPFastMathMode => i.case::<FPFastMathMode>()?.into(),
        Decoration::FPRoundingMode => i.case::<FPRoundingMode>()?.into(),
        Decoration::LinkageAttributes => {
            LinkageAttr::get(cx, StringAttr::get(cx, i.string()?), Angled(i.case()?)).into()
        }
        Decoration::CacheControlLoadINTEL => {
            CacheControlLoadAttr::get(cx, i.word()?, i.case::<LoadCacheControl>()?).into()
        }
        Decoration::CacheControlStoreINTEL => {
            CacheControlStoreAttr::get(cx, i.word()?, i.case::<StoreCacheControl>()?).into()
        }
        _ if i.rest.len() > 1 => i32_array(cx, i.words().iter().map(|word| *word as i32)).into(),
        _ => I32Attr::make(i.word()? as i32, cx),
    })
}

/// The operands for what [`read_value`] gives. A number will do for a case of an enum.
pub fn value_words(decoration: Decoration, value: Attribute, cx: &Context) -> Result<Vec<u32>> {
    let word = |attr: &Attribute| -> Result<u32> {
        let number = IntegerAttr::try_from(*attr)?.to_i64(cx);
        let number = number.filter(|number| (i32::MIN.into()..=u32::MAX.into()).contains(number));
        number.map(|number| number as u32).ok_or_else(|| Diagnostic::error("it needs 32 bits"))
    };
    let words = || -> Result<Vec<u32>> {
        Ok(match decoration {
            _ if !decoration.takes_value() => {
                let is_bare = value == Attribute::UNIT || value.cast() == Some(decoration);
                ensure!(is_bare, "it takes no value");
                Vec::new()
            }
            _ if takes_text(decoration) => string_words(StringAttr::try_from(value)?.bytes(cx))?,
            Decoration::LinkageAttributes => {
                let linkage = LinkageAttr::try_from(value)?;
                let name = string_words(linkage.linkage_name(cx).bytes(cx))?;
                [name, vec![linkage.linkage_type(cx).0.to_bits()]].concat()
            }
            Decoration::CacheControlLoadINTEL => {
                let control = CacheControlLoadAttr::try_from(value)?;
                vec![control.cache_level(cx), control.load_cache_control(cx).to_bits()]
            }
            Decoration::CacheControlStoreINTEL => {
                let control = CacheControlStoreAttr::try_from(value)?;
                vec![control.cache_level(cx), control.store_cache_control(cx).to_bits()]
            }
            _ if value.is::<IntegerAttr>() => vec![word(&value)?],
            Decoration::BuiltIn => {
                vec![StringAttr::try_from(value)?.text(cx).parse::<BuiltIn>()?.to_bits()]
            }
            Decoration::FPFastMathMode => vec![FPFastMathMode::from_attr(value, cx)?.to_bits()],
            Decoration::FPRoundingMode => vec![FPRoundingMode::from_attr(value, cx)?.to_bits()],
            _ => match value.cast::<ArrayAttr>() {
                Some(numbers) => numbers.elements(cx).iter().map(word).collect::<Result<_>>()?,
                None => vec![word(&value)?],
            },
        })
    };
    words().map_err(|error| error.about(format_args!("the decoration {decoration}")))
}
