//! Putting phrases into words.

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use super::{Argument, Language, Phrase, Tag, printable};

pub(super) const ENGLISH: &str = include_str!("../../assets/locales/en.ftl");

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

    /// The built-in messages, overlaid with those in `edited`.
    #[cfg(test)]
    pub fn new(language: Language, edited: Option<&str>) -> Self {
        let built_in = match language {
            Language::English => ENGLISH,
            Language::Chinese => include_str!("../../assets/locales/zh-CN.ftl"),
        };
        Self::translated(language.into(), [built_in].into_iter().chain(edited))
    }

    /// Puts `phrase` into words. An unknown message reads as its id.
    pub fn say(&self, phrase: &Phrase) -> String {
        let mut arguments = FluentArgs::new();
        for (name, value) in &phrase.arguments {
            match value {
                Argument::Number(number) => arguments.set(*name, *number),
                Argument::Text(text) => arguments.set(*name, printable(text)),
                Argument::Phrase(inner) => arguments.set(*name, self.say(inner)),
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
}

fn english_bundle() -> Bundle {
    bundle(Language::English.into(), [ENGLISH])
}

fn bundle<'a>(tag: Tag, sources: impl IntoIterator<Item = &'a str>) -> Bundle {
    let mut bundle = FluentBundle::new_concurrent(vec![tag.identifier()]);
    // The marks that isolate arguments are for right-to-left text, and show up in terminals.
    bundle.set_use_isolating(false);
    for source in sources {
        let resource = FluentResource::try_new(source.to_owned()).unwrap_or_else(|(usable, _)| usable);
        bundle.add_resource_overriding(resource);
    }
    bundle
}

fn format(bundle: &Bundle, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
    let pattern = bundle.get_message(id)?.value()?;
    Some(bundle.format_pattern(pattern, arguments, &mut Vec::new()).into_owned())
}
