//! Putting phrases into words.

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use super::{Argument, Phrase, Tag, phrase, plurals, printable};

pub(super) const ENGLISH: &str = include_str!("../../assets/locales/en.ftl");

/// Control characters that mark coloured words: the character `n + 1` begins tint `n`, and `\0` ends it.
/// Text from users cannot hold them, since [`printable`] replaces them.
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

    /// Puts `phrase` into words, split wherever the colour changes. Each piece comes with the number of its
    /// colour (its *tint*), or `None` if it is ordinary text.
    pub fn say_in_runs(&self, phrase: &Phrase) -> Vec<(Option<u8>, String)> {
        let mut runs = vec![(None, String::new())];
        for c in self.say_marked(phrase).chars() {
            if TINT_MARKS.contains(&c) {
                // The control character `n + 1` begins colour `n`, and `\0` goes back to ordinary text.
                let tint = (c as u8).checked_sub(1);
                runs.push((tint, String::new()));
            } else if let Some((_, run)) = runs.last_mut() {
                run.push(c);
            }
        }
        runs
    }

    /// Puts `phrase` into words, in this language or else in English, or as its id if neither can. Coloured
    /// words are left between [`TINT_MARKS`], the control characters that say where a colour begins and ends.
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

    /// The id of the first translated message that cannot be put into words, because it uses an argument that
    /// the English one does not have, or refers to itself. Each is tried with all its arguments set to 1.
    pub fn first_unusable(&self) -> Option<&'static str> {
        for (id, argument_names) in english_messages() {
            let arguments = FluentArgs::from_iter(argument_names.into_iter().map(|name| (name, 1)));
            if self.own.has_message(id) && format(&self.own, id, Some(&arguments)).is_none() {
                return Some(id);
            }
        }
        None
    }
}

/// The id of each English message, with the names of its arguments.
fn english_messages() -> Vec<(&'static str, Vec<&'static str>)> {
    let arguments_in = |line: &'static str| line.split('$').skip(1).map(first_word);
    let mut messages = Vec::new();
    let mut lines = ENGLISH.lines().peekable();
    while let Some(line) = lines.next() {
        if !line.starts_with(|c: char| c.is_ascii_lowercase()) {
            continue;
        }
        let mut arguments: Vec<_> = arguments_in(line).collect();
        while let Some(continuation) = lines.next_if(|next| next.starts_with([' ', '}'])) {
            arguments.extend(arguments_in(continuation));
        }
        messages.push((first_word(line), arguments));
    }
    messages
}

fn first_word(text: &str) -> &str {
    text.split(' ').next().unwrap_or(text)
}

fn english_bundle() -> Bundle {
    bundle(Tag::english(), [ENGLISH])
}

/// The messages in `sources`, with the plural rules of `tag`. An entry that does not parse is left out.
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

/// The message `id` of `bundle`, with `arguments` filled in. `None` if it is missing, or if Fluent reports an
/// error, such as a missing argument, which would show as braces.
fn format(bundle: &Bundle, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
    let mut errors = Vec::new();
    let said = bundle.format_pattern(bundle.get_message(id)?.value()?, arguments, &mut errors);
    if errors.is_empty() { Some(said.into_owned()) } else { None }
}
