//! Imports point one way. The order is that of the `mod` lines in `lib.rs`, `game/mod.rs` and `features/mod.rs`.

use std::path::Path;

/// The names that a path goes on to: one, or those that begin the items of a `{..}` group.
fn next_names(rest: &str) -> Vec<Vec<&str>> {
    let Some(group) = rest.strip_prefix('{') else {
        let end = rest.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(rest.len());
        let deeper = rest[end..].strip_prefix("::").map_or(vec![Vec::new()], next_names);
        return deeper.into_iter().map(|tail| [vec![&rest[..end]], tail].concat()).collect();
    };
    let (mut depth, mut starts) = (0, vec![0]);
    for (index, character) in group.char_indices() {
        match character {
            '{' => depth += 1,
            '}' if depth == 0 => break,
            '}' => depth -= 1,
            ',' if depth == 0 => starts.push(index + 1),
            _ => {}
        }
    }
    starts.into_iter().flat_map(|start| next_names(group[start..].trim_start())).collect()
}

/// Every path into the crate that `source` names, from the crate's root. `module` is the file's own.
fn paths<'a>(source: &'a str, module: &[&'a str]) -> Vec<Vec<&'a str>> {
    let roots = source.match_indices("crate::").chain(source.match_indices("super::"));
    let starts = roots.filter(|&(at, _)| !source[..at].ends_with("::")).map(|(at, _)| &source[at..]);
    let resolve = |path: Vec<&'a str>| {
        let ups = path.iter().take_while(|&&name| name == "super").count();
        if ups == 0 { path[1..].to_vec() } else { [&module[..module.len() - ups], &path[ups..]].concat() }
    };
    starts.flat_map(next_names).map(resolve).filter(|path| path.last() != Some(&"")).collect()
}

fn code_of(file: &Path) -> String {
    let source = std::fs::read_to_string(file).unwrap();
    let before_tests =
        source.split("#[cfg(test)]\nmod tests {").next().unwrap().split("\n#[test]").next().unwrap();
    before_tests.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

fn declared_in(file: &Path) -> Vec<String> {
    let names = |line: &str| {
        Some(line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';')?.to_owned())
    };
    code_of(file).lines().filter_map(names).collect()
}

/// Each file that is no test, by its path in `src` with no extension, with its code.
fn sources() -> Vec<(String, String)> {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut waiting, mut sources) = (vec![src.clone()], Vec::new());
    while let Some(file) = waiting.pop() {
        let name = file.strip_prefix(&src).unwrap().with_extension("").to_str().unwrap().replace('\\', "/");
        if name.ends_with("tests")
            || [
                "locale/completeness",
                "formats/text/properties",
                "screenshot/drawing",
                "screenshot/measuring",
                "screenshot/training",
            ]
            .contains(&name.as_str())
        {
        } else if file.is_dir() {
            waiting.extend(file.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if file.extension().is_some_and(|extension| extension == "rs") {
            sources.push((name, code_of(&file)));
        }
    }
    sources
}

/// Whether code in `module` may name `path`.
fn is_allowed(module: &[&str], path: &[&str], layers: &[String], features: &[String]) -> bool {
    let comes_before = |order: &[String], used: &str, user: &str| {
        let place = |name| order.iter().position(|own| own == name);
        place(used).is_some() && place(used) <= place(user)
    };
    match (module, path) {
        (["game", "ui", ..], ["game", "board", ..] | ["rules" | "solver" | "replay" | "store", ..]) => false,
        (["game", "features", user, ..], ["game", "features", used, ..]) => {
            comes_before(features, used, user)
        }
        (["game", user, ..], ["game", used, ..]) => comes_before(layers, used, user),
        _ => true,
    }
}

#[test]
fn no_layer_or_feature_imports_one_that_comes_after_it() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (layers, features) =
        (declared_in(&src.join("game/mod.rs")), declared_in(&src.join("game/features/mod.rs")));
    assert_eq!(layers, ["runtime", "board", "assets", "ui", "view", "input", "features", "tests"]);
    let core = declared_in(&src.join("lib.rs"));
    let (mut checked, mut upward) = (0, Vec::new());
    for (name, code) in sources() {
        let module: Vec<_> = name.split('/').filter(|&part| part != "mod").collect();
        for path in paths(&code, &module).into_iter().filter(|_| module != ["game", "features"]) {
            checked += 1;
            let place = |name: &str| core.iter().position(|own| own == name);
            if place(path[0]) > place(module[0]) || !is_allowed(&module, &path, &layers, &features) {
                upward.push(format!("{} imports {}", module.join("::"), path.join("::")));
            }
        }
    }
    assert!(checked > 500 && upward.is_empty(), "of {checked} imports:\n{}", upward.join("\n"));
}

#[test]
fn the_check_sees_an_upward_import_however_it_is_written() {
    let [layers, features] =
        [["ui", "view", "features"], ["menu", "hud", "coach"]].map(|names| names.map(String::from));
    let refused = |source, module: &[&str]| {
        paths(source, module).iter().filter(|path| !is_allowed(module, path, &layers, &features)).count()
    };
    assert_eq!(refused("use crate::game::{ui::{row, text}, view::Viewport};", &["game", "ui", "dock"]), 1);
    assert_eq!(refused("let x = super::super::view::extent(grid);", &["game", "ui", "dock"]), 1);
    assert_eq!(refused("use crate::game::Launch;", &["game", "view"]), 1);
    assert_eq!(refused("use super::{menu, coach};", &["game", "features", "hud"]), 1);
    assert_eq!(refused("use crate::game::features::menu::MENU;", &["game", "features", "hud", "header"]), 0);
}

#[test]
fn only_the_dice_ask_the_system_for_chance() {
    let asks = |code: &str| code.contains("rand::random") || code.contains("rand::rng()");
    let asking = sources().into_iter().filter(|(name, code)| asks(code) && !name.starts_with("cli/"));
    assert_eq!(asking.map(|(name, _)| name).collect::<Vec<_>>(), ["game/runtime/dice"]);
}
