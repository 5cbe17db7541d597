//! Putting phrases into words.

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use super::{Argument, Phrase, Tag, phrase, plurals, printable};

pub(super) const ENGLISH: &str = include_str!("../../assets/locales/en.ftl");

/// One begins a tint, and zero ends it. Text from users has no control characters by the time it is said.
const TINT_MARKS: std::ops::RangeInclusive<char> = '\0'..='\u{8}';

type Bundle = FluentBundle<FluentResource>;

/// One language's messages, and English for any that it lacks.
pub(crate) struct Catalogue {
    own: Bundle,
    /// A bundle of its own, because plurals go by the bundle's language.
    english: Option<Bundle>,
}

impl Catalogue {
    pub fn english() -> Self {
        Self { own: english_bundle(), english: None }
    }

    /// The messages in the Fluent `sources`, of which the later override the earlier one by one.
    pub fn translated<'a>(tag: Tag, sources: impl IntoIterator<Item = &'a str>) -> Self {
        Self { own: bundle(tag, sources), english: Some(english_bundle()) }
    }

    /// Puts `phrase` into words. An unknown message reads as its id.
    pub fn say(&self, phrase: &Phrase) -> String {
        self.say_marked(phrase).replace(|c| TINT_MARKS.contains(&c), "")
    }

    /// The same in runs, each with its tint.
    pub fn say_in_runs(&self, phrase: &Phrase) -> Vec<(Option<u8>, String)> {
        let mut runs = vec![(None, String::new())];
        for c in self.say_marked(phrase).chars() {
            match runs.last_mut() {
                Some((_, run)) if !TINT_MARKS.contains(&c) => run.push(c),
                _ => runs.push(((c as u8).checked_sub(1), String::new())),
            }
        }
        runs
    }

    fn say_marked(&self, phrase: &Phrase) -> String {
        let mut arguments = FluentArgs::new();
        for (name, value) in &phrase.arguments {
            match value {
                Argument::Number(number) => arguments.set(*name, *number),
                Argument::Decimal(figure) => {
                    arguments.set(*name, figure.replace('.', &self.say(&phrase!("decimal-point"))))
                }
                Argument::Text(text) => arguments.set(*name, printable(text)),
                Argument::Phrase(inner) => arguments.set(*name, self.say_marked(inner)),
                Argument::Tinted(tint, inner) => {
                    arguments.set(*name, format!("{}{}\0", char::from(tint + 1), self.say(inner)))
                }
            }
        }
        let mut bundles = [&self.own].into_iter().chain(&self.english);
        let said = bundles.find_map(|bundle| format(bundle, phrase.id, Some(&arguments)));
        said.unwrap_or_else(|| phrase.id.to_string())
    }

    /// A message with no arguments, if this language has it.
    pub fn own(&self, id: &str) -> Option<String> {
        format(&self.own, id, None)
    }

    /// The first message that names an argument which it is not given, or that refers to itself.
    pub fn first_unusable(&self) -> Option<&'static str> {
        let mut messages = ENGLISH.lines().peekable();
        std::iter::from_fn(|| {
            let first = messages.find(|line| line.starts_with(|c: char| c.is_ascii_lowercase()))?;
            let lines = [first]
                .into_iter()
                .chain(std::iter::from_fn(|| messages.next_if(|line| line.starts_with([' ', '}']))));
            let names =
                lines.flat_map(|line| line.split('$').skip(1)).filter_map(|rest| rest.split(' ').next());
            Some((first.split(' ').next()?, FluentArgs::from_iter(names.map(|name| (name, 1)))))
        })
        .find(|(id, arguments)| self.own.has_message(id) && format(&self.own, id, Some(arguments)).is_none())
        .map(|(id, _)| id)
    }
}

fn english_bundle() -> Bundle {
    bundle(Tag::english(), [ENGLISH])
}

fn bundle<'a>(tag: Tag, sources: impl IntoIterator<Item = &'a str>) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(vec![tag.identifier()]);
    // The marks that isolate arguments are for right-to-left text, and show up in terminals.
    bundle.set_use_isolating(false);
    bundle.add_function(plurals::FUNCTION, plurals::function(tag)).expect("the bundle is still empty");
    for source in sources {
        let resource =
            FluentResource::try_new(plurals::rewrite_selectors(source)).unwrap_or_else(|(usable, _)| usable);
        bundle.add_resource_overriding(resource);
    }
    bundle
}

/// `None` if the message is missing, or would show braces.
fn format(bundle: &Bundle, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
    let mut errors = Vec::new();
    let said = bundle.format_pattern(bundle.get_message(id)?.value()?, arguments, &mut errors);
    errors.is_empty().then(|| said.into_owned())
}
