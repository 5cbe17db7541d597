//! The worked example of `docs/adding-a-feature.md`: it works, it is not shipped, and the page quotes it truly.

use std::path::Path;

use bevy::prelude::*;

use super::driver::Driver;
use crate::game::features::for_tests::example_plugin;

const GUIDE: &str = "docs/adding-a-feature.md";
const FEATURE: &str = "src/game/features/example.rs";
const QUOTED_FILES: [&str; 3] = [FEATURE, "src/game/tests/example.rs", "assets/locales/en.ftl"];

#[test]
fn the_menu_says_how_many_safe_tiles_are_left() {
    let mut game = Driver::on("*../.../..*");
    example_plugin(&mut game);

    game.over(1, 1).click(MouseButton::Left);
    game.press("Menu").press("Count the safe tiles");

    game.assert_shows("6 safe tiles are left.");
}

#[test]
fn the_game_itself_does_not_have_the_example() {
    let menu = Driver::on("*../.../..*").press("Menu").text();
    assert!(menu.contains("Settings") && !menu.contains("Count the safe tiles"), "{menu}");
}

fn read(path: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    std::fs::read_to_string(path).unwrap().replace('\r', "")
}

/// The guide's blocks of Rust and of Fluent.
fn quotations() -> Vec<String> {
    let guide = read(GUIDE);
    let blocks = guide.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap());
    blocks.filter(|&(language, _)| language != "sh").map(|(_, code)| code.to_owned()).collect()
}

#[test]
fn the_guide_quotes_only_code_that_exists() {
    let sources = QUOTED_FILES.map(read);
    for code in quotations() {
        let exists = sources.iter().any(|source| source.contains(&code));
        assert!(exists, "{GUIDE} quotes this, which is in none of {QUOTED_FILES:?}:\n{code}");
    }
}

#[test]
fn the_guide_quotes_all_of_the_feature() {
    let quoted = quotations().concat();
    for paragraph in read(FEATURE).split("\n\n") {
        assert!(quoted.contains(paragraph), "{GUIDE} leaves out this part of {FEATURE}:\n{paragraph}");
    }
}
