//! A language's Fluent files as a JavaScript module, which `web/js/words.js` says phrases with.

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser::parse_runtime;
use serde_json::{Map, Value, json};

/// The files that only a terminal has any use for.
const NOT_FOR_THE_PAGE: [&str; 3] = ["line", "screen", "terminal"];

/// The module for the language with this `tag`. Each of `files` is a name without `.ftl`, and what
/// the file holds. An error names what is wrong in them.
pub fn catalogue(
    tag: &str,
    files: impl IntoIterator<Item = (String, impl AsRef<[u8]>)>,
) -> Result<String, String> {
    let mut messages = Map::new();
    for (name, source) in files.into_iter().filter(|it| !NOT_FOR_THE_PAGE.contains(&&*it.0)) {
        let source = String::from_utf8_lossy(source.as_ref());
        let resource = parse_runtime(&*source).map_err(|(_, why)| format!("{name}: {}", why[0]))?;
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let key = message.id.name;
            let unsupported = || format!("{key} uses more of Fluent than the page knows");
            let parts = message.value.as_ref().and_then(parts).ok_or_else(unsupported)?;
            messages.insert(key.to_owned(), parts);
        }
    }
    Ok(format!(
        "export const tag = {};\nexport const messages = {};\n",
        json!(tag),
        json!(messages)
    ))
}

fn parts(pattern: &Pattern<&str>) -> Option<Value> {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Some(json!(value)),
        PatternElement::Placeable { expression } => placeable(expression),
    };
    pattern.elements.iter().map(part).collect()
}

fn placeable(expression: &Expression<&str>) -> Option<Value> {
    use InlineExpression::{MessageReference, StringLiteral, VariableReference};
    match expression {
        Expression::Inline(StringLiteral { value }) if !value.contains('\\') => Some(json!(value)),
        Expression::Inline(VariableReference { id }) => Some(json!({ "argument": id.name })),
        Expression::Inline(MessageReference { id, attribute: None }) => {
            Some(json!({ "message": id.name }))
        }
        Expression::Select { selector: VariableReference { id }, variants } => {
            let usual = variants.iter().position(|variant| variant.default);
            let variants = variants.iter().map(|variant| {
                let (VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name }) =
                    variant.key;
                Some(json!([name, parts(&variant.value)?]))
            });
            let variants: Value = variants.collect::<Option<_>>()?;
            Some(json!({ "argument": id.name, "variants": variants, "usual": usual }))
        }
        _ => None,
    }
}
