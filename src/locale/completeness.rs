//! Checks that the source, the English messages and the translations agree.
//!
//! A new sentence needs only English: a language that lacks a message says it in English. To list
//! what each language lacks, run `cargo test-core --lib untranslated -- --ignored --nocapture`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fluent_bundle::FluentResource;

use super::catalogue::ENGLISH;
use super::{Catalogue, Tag};

/// The list of languages reads these from each file, so no phrase names them.
const OWN_NAMES: [&str; 2] = ["language-name", "language-name-in-english"];
/// Messages whose ids start with this belong to the worked example, which no player sees.
const EXAMPLE_PREFIX: &str = "example-";
const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What must be the same in every language.
#[derive(Debug, Default, PartialEq)]
struct Message<'a> {
    arguments: BTreeSet<&'a str>,
    /// Those that are not only there to choose a plural, which some languages do not have.
    printed: BTreeSet<&'a str>,
    /// Those that the code selects by name, such as `touch`.
    variants: BTreeSet<&'a str>,
}

impl Message<'_> {
    /// Whether the code that says `english` can say this translation of it with the same arguments.
    fn can_stand_for(&self, english: &Self) -> bool {
        self.arguments.is_subset(&english.arguments)
            && self.arguments.is_superset(&english.printed)
            && self.variants == english.variants
    }
}

/// Scans the text of a Fluent translation file, and returns each message by its id. For each it notes the
/// `$arguments` used, which of those are printed, and its `[variants]` other than plural forms and numbers.
fn messages(source: &str) -> BTreeMap<&str, Message<'_>> {
    let mut messages = BTreeMap::<_, Message>::new();
    let mut id = "";
    for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with(|c: char| c.is_ascii_alphabetic()) {
            id = line.split([' ', '=']).next().unwrap();
            assert!(!messages.contains_key(id), "{id} is defined twice");
        }
        let message = messages.entry(id).or_default();
        message.arguments.extend(line.split('$').skip(1).map(leading_name));
        message
            .printed
            .extend(line.split('$').skip(1).filter(|rest| !rest.ends_with("->")).map(leading_name));
        let variant =
            line.trim_start_matches([' ', '*']).strip_prefix('[').and_then(|rest| rest.split(']').next());
        message
            .variants
            .extend(variant.filter(|key| !PLURAL_FORMS.contains(key) && key.parse::<u32>().is_err()));
    }
    messages
}

fn leading_name(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap()
}

/// The path and the text of every Rust or Fluent (`.ftl`) file under one of the project's folders.
fn files(folder: &str) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (mut waiting, mut files) = (vec![root.join(folder)], Vec::new());
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs" || extension == "ftl") {
            files
                .push((path.strip_prefix(root).unwrap().to_owned(), std::fs::read_to_string(&path).unwrap()));
        }
    }
    files
}

/// The id and the arguments' names of each phrase in `code`.
fn phrases(code: &str) -> Vec<(&str, BTreeSet<&str>)> {
    let calls = code.match_indices("phrase!(").map(|(at, call)| code[at + call.len()..].trim_start());
    let calls = calls.filter_map(|call| call.strip_prefix('"')?.split_once('"'));
    calls.map(|(id, rest)| (id, argument_names(rest))).collect()
}

/// The names of the arguments in one `phrase!` call in Rust source. `rest` is the text after the phrase's id,
/// so `, count = f(a, b))` gives `count`. A name follows each comma that is outside brackets and strings.
fn argument_names(rest: &str) -> BTreeSet<&str> {
    let (mut names, mut depth, mut quoted) = (BTreeSet::new(), 0, false);
    for (at, character) in rest.char_indices() {
        match character {
            '"' if !rest[..at].ends_with('\\') => quoted = !quoted,
            _ if quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => _ = names.insert(leading_name(rest[at + 1..].trim_start())),
            _ => {}
        }
    }
    names
}

/// All the project's Rust source as one string, leaving out test files and the tests at the end of each file.
fn product_code() -> String {
    let is_test = |path: &Path| {
        path.iter().any(|part| part == "tests" || part == "tests.rs") || path == Path::new(file!())
    };
    let files = files("src").into_iter().filter(|(path, _)| !is_test(path));
    let before_tests = |code: String| {
        let code = code.replace('\r', "");
        code.split("\n#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .split("\n#[test]")
            .next()
            .unwrap()
            .to_owned()
    };
    files.map(|(_, code)| before_tests(code)).collect()
}

#[test]
fn every_phrase_has_a_message_and_gives_it_its_arguments() {
    let (known, code) = (messages(ENGLISH), product_code());
    assert_eq!(code.matches("Phrase::unchecked").count(), 1, "only the macro may call it");
    let mut unmet = phrases(&code);
    assert!(unmet.len() > 500);
    unmet.retain(|(id, given)| known.get(id).is_none_or(|message| !message.arguments.is_subset(given)));
    assert!(unmet.is_empty(), "{unmet:?}");
}

#[test]
fn every_message_is_used() {
    let code = product_code();
    let used: BTreeSet<_> = phrases(&code).into_iter().map(|(id, _)| id).chain(OWN_NAMES).collect();
    let is_unused = |id: &&str| !used.contains(id) && !ENGLISH.contains(&format!("{{ {id} }}"));
    let unused: Vec<_> = messages(ENGLISH).into_keys().filter(is_unused).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

/// The name and the Fluent source of each language.
fn languages() -> BTreeMap<String, String> {
    let name = |path: &Path| path.file_stem().unwrap().to_str().unwrap().to_owned();
    files("assets/locales").into_iter().map(|(path, source)| (name(&path), source)).collect()
}

/// What is wrong with the messages that a translation has. A message that it lacks is no fault.
fn faults_in(translation: &str, english: &str) -> Vec<String> {
    let english = messages(english);
    let mut faults = Vec::new();
    for (id, message) in messages(translation) {
        let wanted = english.get(id);
        if !wanted.is_some_and(|wanted| message.can_stand_for(wanted)) {
            faults.push(format!("{id} is {message:?}, but in English it is {wanted:?}"));
        }
    }
    faults
}

/// The ids of the English messages that a translation lacks.
fn untranslated<'a>(translation: &str, english: &'a str) -> Vec<&'a str> {
    let translated = messages(translation);
    let ids = messages(english).into_keys();
    ids.filter(|id| !translated.contains_key(id) && !id.starts_with(EXAMPLE_PREFIX)).collect()
}

#[test]
fn every_language_gives_its_messages_the_same_arguments_as_english() {
    let languages = languages();
    assert!(languages.len() >= 7);
    let mut faults = Vec::new();
    for (name, source) in &languages {
        let tag: Tag = name.parse().unwrap();
        assert_eq!(&tag.to_string(), name);
        if let Err((_, errors)) = FluentResource::try_new(source.clone()) {
            panic!("{name}, line {}: {}", source[..errors[0].pos.start].split('\n').count(), errors[0]);
        }
        let catalogue = Catalogue::translated(tag, [source.as_str()]);
        assert_eq!(catalogue.first_unusable(), None, "{name}");
        for id in OWN_NAMES {
            assert!(catalogue.own(id).is_some(), "{name} has no {id}");
        }
        faults.extend(faults_in(source, ENGLISH).iter().map(|fault| format!("{name}: {fault}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_language_may_lack_a_message_but_not_get_one_wrong() {
    let english = "old = { $count } tiles\nnew = Hello";
    let lacking = "old = { $count } Felder";
    assert!(faults_in(lacking, english).is_empty());
    assert_eq!(untranslated(lacking, english), ["new"]);
    for wrong in ["old = Felder", "old = { $cuont } Felder", "gone = Weg"] {
        assert_eq!(faults_in(wrong, english).len(), 1, "{wrong}");
    }
}

#[test]
#[ignore = "it prints a list for translators, and checks nothing"]
fn list_untranslated_messages() {
    for (name, source) in languages() {
        let ids = untranslated(&source, ENGLISH);
        println!("{name}: {} untranslated", ids.len());
        for id in ids {
            println!("  {id}");
        }
    }
}

#[test]
fn the_check_reads_nested_phrases() {
    let found = phrases(r#"phrase!( "a", x = f(1, y), z = phrase!("b", w = "), v"))"#);
    assert_eq!(found, [("a", ["x", "z"].into()), ("b", ["w"].into())]);
}
