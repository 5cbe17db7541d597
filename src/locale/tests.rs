use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;

use super::*;

/// Each message's id, with the arguments that it uses.
fn messages(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let mut messages = BTreeMap::<_, BTreeSet<_>>::new();
    let mut id = "";
    for line in source.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            id = line.split([' ', '=']).next().unwrap();
            assert!(!messages.contains_key(id), "{id} is defined twice");
        }
        let ends_name = |c: char| !c.is_ascii_alphanumeric() && c != '_';
        let names = line.split('$').skip(1).filter_map(|rest| rest.split(ends_name).next());
        messages.entry(id).or_default().extend(names);
    }
    messages
}

/// Every language in `assets/locales`, with its messages.
fn languages() -> Vec<(Tag, String)> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/locales")).unwrap();
    let read = |path: std::path::PathBuf| {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let compiled = Language::ALL.iter().find(|language| language.tag() == name);
        let source = std::fs::read_to_string(&path).unwrap();
        (name.parse().unwrap(), compiled.map_or(source, |language| language.built_in().to_owned()))
    };
    folder.map(|entry| read(entry.unwrap().path())).collect()
}

fn tags(list: &str) -> Vec<Tag> {
    list.split(' ').map(|tag| tag.parse().unwrap()).collect()
}

#[test]
fn every_language_has_every_message_with_the_same_arguments() {
    let languages = languages();
    assert!(languages.len() >= Language::ALL.len());
    for (tag, source) in &languages {
        assert!(FluentResource::try_new(source.clone()).is_ok(), "{tag} parses");
        let wanted = messages(Language::English.built_in());
        let own = messages(source);
        let differing: BTreeSet<_> =
            wanted.keys().chain(own.keys()).filter(|id| wanted.get(*id) != own.get(*id)).collect();
        assert!(differing.is_empty(), "{tag}: {differing:?}");
    }
}

#[test]
fn a_missing_message_is_said_in_english_with_english_plurals() {
    let source = "pause = { $count ->\n [one] один\n [few] несколько\n *[many] много\n}";
    let russian = Catalogue::translated(tags("ru")[0], [source]);
    let said = [21, 3, 11].map(|count| russian.say(&phrase!("pause", count = count)));
    assert_eq!(said, ["один", "несколько", "много"]);
    let untranslated = phrase!("mines-total", count = 21);
    assert_eq!(russian.say(&untranslated), untranslated.to_string());
    assert_eq!(russian.own("new-game"), None);
}

#[test]
fn the_nearest_language_is_chosen() {
    let available = tags("de en es ja pt-BR ru zh-CN");
    for (wanted, chosen) in [
        ("de_AT.UTF-8", Some("de")),
        ("de_DE@euro", Some("de")),
        ("pt", Some("pt-BR")),
        ("pt-PT", Some("pt-BR")),
        ("es-419", Some("es")),
        ("zh-Hans-SG", Some("zh-CN")),
        ("ZH", Some("zh-CN")),
        ("fr-CA ja en", Some("ja")),
        ("fr", None),
    ] {
        let nearest = Tag::nearest(tags(wanted), &available).map(|tag| tag.to_string());
        assert_eq!(nearest.as_deref(), chosen, "{wanted}");
    }
    assert_eq!(Tag::nearest(tags("pt-PT"), &tags("pt-BR pt-PT")), Some(tags("pt-PT")[0]));
    assert!(["", "und", "en copy", "../en"].iter().all(|text| text.parse::<Tag>().is_err()));
}

#[test]
fn every_phrase_in_the_source_is_a_message() {
    let known = messages(Language::English.built_in());
    let mut folders = vec![std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("src")];
    let mut used = Vec::new();
    while let Some(path) = folders.pop() {
        if path.is_dir() {
            folders.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let source = std::fs::read_to_string(path).unwrap();
            let calls = source.split(concat!("phrase!", "(")).skip(1);
            let literals = calls.filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next());
            used.extend(literals.map(str::to_owned));
        }
    }
    assert!(used.len() > 20);
    used.retain(|id| !known.contains_key(id.as_str()));
    assert!(used.is_empty(), "{used:?}");
}

#[test]
fn chinese_uses_the_agreed_wording() {
    let chinese = Catalogue::new(Language::Chinese, None);
    assert_eq!(chinese.say(&phrase!("mines-total", count = 10)), "共10颗雷");
    assert_eq!(chinese.say(&phrase!("lost")), "踩到雷了，再试一次吧!");
    assert_eq!(chinese.say(&phrase!("won")), "恭喜您躲过了所有雷");
}

#[test]
fn an_edited_file_overrides_only_what_it_defines() {
    let catalogue = Catalogue::new(Language::English, Some("pause = Hold\nbroken = {"));
    assert_eq!(catalogue.say(&phrase!("pause")), "Hold");
    assert_eq!(catalogue.say(&phrase!("new-game")), "New game");
}

#[test]
fn arguments_cannot_carry_terminal_escapes() {
    let said = phrase!("theme-unknown", name = "\u{1b}[31m", known = "teal").to_string();
    assert!(said.contains("\u{fffd}[31m"), "{said}");
}
