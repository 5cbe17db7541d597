//! Plural forms from ICU, which has current CLDR data.
//!
//! `fluent-bundle` has older rules built in, some of them wrong, and no way to swap them. So when a file
//! is loaded, each `{ $count ->` becomes `{ PLURAL($count) ->`, and that function names the form.

use fluent_bundle::{FluentArgs, FluentValue};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use fluent_syntax::parser::parse_runtime;
use icu_plurals::{PluralCategory, PluralRules, PluralRulesPreferences};

use super::Tag;

pub(super) const FUNCTION: &str = "PLURAL";

/// Makes the Fluent function `PLURAL` for `language`.
///
/// Its arguments are the value that a message chooses its wording by, and then the numbers that have a
/// wording of their own, such as the 0 of `[0]`. For any other number it gives the name of the plural form,
/// such as "one" or "few". Anything else is given back unchanged.
pub(super) fn function(
    language: Tag,
) -> impl for<'a> Fn(&[FluentValue<'a>], &FluentArgs) -> FluentValue<'a> + Send + Sync {
    let language = known_to_icu(language);
    move |arguments, _| {
        let Some((value, exact_keys)) = arguments.split_first() else { return FluentValue::Error };
        if let FluentValue::Number(number) = value
            && !exact_keys.contains(value)
            && let Some(language) = language
            // The rules cannot be shared between threads, so they are looked up each time.
            && let Ok(rules) = PluralRules::try_new_cardinal(language)
        {
            return name(rules.category_for(number.value as i64)).into();
        }
        value.clone()
    }
}

/// ICU's name for `language`, if ICU gives it more than one plural form.
///
/// ICU gives a single form both to a language that has one and to a language that it does not know.
/// `fluent-bundle` handles both well: it has the first right, and counts as English does in the second.
fn known_to_icu(language: Tag) -> Option<PluralRulesPreferences> {
    let language = PluralRulesPreferences::from_locale_strict(&language.to_string().parse().ok()?).ok()?;
    let forms = PluralRules::try_new_cardinal(language).ok()?.categories().count();
    if forms > 1 { Some(language) } else { None }
}

/// The name of a plural form as translation files write it, as in `[few]`.
fn name(form: PluralCategory) -> &'static str {
    match form {
        PluralCategory::Zero => "zero",
        PluralCategory::One => "one",
        PluralCategory::Two => "two",
        PluralCategory::Few => "few",
        PluralCategory::Many => "many",
        PluralCategory::Other => "other",
    }
}

/// A variable that chooses between variants.
struct Selector<'a> {
    /// Its name without the `$`, as a slice of the source.
    variable: &'a str,
    exact_keys: Vec<&'a str>,
}

/// Rewrites Fluent `source` so that our own [`FUNCTION`] chooses the plural forms. For example, `{ $count ->`
/// with a variant `[0]` becomes `{ PLURAL($count, 0) ->`.
///
/// The text is edited in place, because Fluent's serializer breaks a message that starts with `[` or `*`.
pub(super) fn rewrite_selectors(source: &str) -> String {
    let resource = parse_runtime(source).unwrap_or_else(|(usable, _)| usable);
    let mut selectors = Vec::new();
    for entry in &resource.body {
        let (value, attributes) = match entry {
            Entry::Message(message) => (message.value.as_ref(), &message.attributes),
            Entry::Term(term) => (Some(&term.value), &term.attributes),
            _ => continue,
        };
        for pattern in value.into_iter().chain(attributes.iter().map(|attribute| &attribute.value)) {
            find_in_pattern(pattern, &mut selectors);
        }
    }

    let mut rewritten = String::new();
    let mut copied = 0;
    for Selector { variable, exact_keys } in selectors {
        // The parser gives slices of `source`, so a slice's address tells where it is.
        let start = variable.as_ptr().addr() - source.as_ptr().addr();
        rewritten += &source[copied..start - "$".len()];
        rewritten += &format!("{FUNCTION}(${variable}, {})", exact_keys.join(", "));
        copied = start + variable.len();
    }
    rewritten + &source[copied..]
}

/// Adds to `found` each selector in a Fluent message's text, in the order written. A selector is a variable
/// that chooses between wordings, such as the one in `{ $count ->`.
fn find_in_pattern<'a>(pattern: &Pattern<&'a str>, found: &mut Vec<Selector<'a>>) {
    for element in &pattern.elements {
        if let PatternElement::Placeable { expression } = element {
            find_in_expression(expression, found);
        }
    }
}

/// Adds to `found` each selector in a Fluent expression, nested ones too. A selector is a variable that
/// chooses between wordings, as in `{ $count ->`. It is noted with its numeric keys, such as the 0 of `[0]`.
fn find_in_expression<'a>(expression: &Expression<&'a str>, found: &mut Vec<Selector<'a>>) {
    match expression {
        Expression::Select { selector, variants } => {
            if let InlineExpression::VariableReference { id } = selector {
                let exact_keys = variants.iter().filter_map(|variant| match variant.key {
                    VariantKey::NumberLiteral { value } => Some(value),
                    VariantKey::Identifier { .. } => None,
                });
                found.push(Selector { variable: id.name, exact_keys: exact_keys.collect() });
            }
            for variant in variants {
                find_in_pattern(&variant.value, found);
            }
        }
        Expression::Inline(InlineExpression::Placeable { expression }) => {
            find_in_expression(expression, found)
        }
        Expression::Inline(_) => {}
    }
}
