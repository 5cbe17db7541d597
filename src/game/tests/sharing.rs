use std::path::Path;

use bevy::input::keyboard::Key;

use super::driver::{BoardApp, Driver, ranked};
use crate::game::assets::{Ink, Theme};
use crate::game::runtime::platform::PrivateClipboard;
use crate::game::runtime::{Incoming, Launch, Prefs};
use crate::rules::{Cell, Cover, Move};
use crate::store::{Settings, Store};

pub(super) fn clipboard(game: &mut Driver) -> &mut String {
    &mut game.world_mut().get_resource_or_init::<PrivateClipboard>().into_inner().0
}

fn launch() -> (Driver, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (Driver::keeping(folder.path(), Launch::default()), folder)
}

#[test]
fn a_position_that_is_copied_is_one_paste_and_one_key_from_a_hint() {
    let (mut game, _folder) = launch();
    game.request([ranked(".*...*.*.").into()]);
    game.play([0, 2].map(|x| Move::Open(Cell::new(x, 0))));
    game.press("Menu").press("Share and files").press("Copy position");
    let chat = format!("I am stuck, is anything safe?\n{}", clipboard(&mut game));
    *clipboard(&mut game) = chat;
    game.ctrl('v').until("it is read", |game| game.session().has_unknown_mines());
    game.type_in("h").await_text("Look at the boxed");
    assert_eq!(game.cover(2, 0), Cover::Open);
}

#[test]
fn text_with_several_boards_lets_the_player_choose_and_other_text_is_explained() {
    let (mut game, _folder) = launch();
    let code = |rows| crate::formats::share::encode(&crate::testing::layout(rows)).unwrap();
    *clipboard(&mut game) = format!("{} {}", code(".*."), code(".*.*."));
    game.ctrl('v').await_text("Choose one of 2");
    game.key(Key::F1).key(Key::Escape);
    assert_eq!(game.press("2 · 5×1/2").session().grid().width(), 5);
    *clipboard(&mut game) = "hello".into();
    game.ctrl('v').await_text("That text cannot be opened");
}

#[test]
fn a_link_is_offered_only_where_there_is_an_address() {
    let (mut game, _folder) = launch();
    game.request([ranked(".*.").into()]);
    let offers_link = game.press("Menu").press("Share and files").text().contains("Copy link");
    assert_eq!(offers_link, option_env!("MINESWEEPER_WEB_ADDRESS").is_some());
    game.world_mut().resource_mut::<Prefs>().web_address = Some("https://example.org/".into());
    game.settle();
    assert!(clipboard(game.press("Copy link")).starts_with("https://example.org/?board=ms1-"));
}

#[test]
fn the_daily_result_can_be_copied_after_other_games() {
    let (mut game, _folder) = launch();
    let layout = game.start_daily_board().session().layout().unwrap().clone();
    game.play([layout.start().unwrap(), layout.mines().next().unwrap()].map(Move::Open));
    game.key(Key::F2).press("Menu").press("Share and files").finish_work().press("Copy daily result");
    assert!(clipboard(&mut game).contains("Daily board: Lost"));
    assert!(game.session().details().ranked, "it gives nothing of this game away");
}

pub(super) fn backup_of(folder: &Path) -> Vec<u8> {
    let mut backup = Vec::new();
    assert_eq!(Store::in_folder(Some(folder.into())).export(&mut backup).unwrap().missing, []);
    backup
}

impl Driver {
    pub fn import(&mut self, backup: &[u8]) -> &mut Self {
        self.world_mut().trigger(Incoming::File { name: "backup.txt".into(), bytes: backup.into() });
        self.await_text("Imported");
        self.finish_work()
    }
}

/// A data folder whose settings name the theme `mine`, and which has it if there is a `manifest`.
fn using_own_theme(manifest: Option<&str>) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    let settings = Settings { theme: Some("mine".into()), ..Settings::default() };
    Store::in_folder(Some(folder.path().into())).save_settings(&settings).unwrap();
    if let Some(manifest) = manifest {
        std::fs::create_dir_all(folder.path().join("themes/mine")).unwrap();
        std::fs::write(folder.path().join("themes/mine/theme.toml"), manifest).unwrap();
    }
    folder
}

/// The name of the theme on screen, and its accent.
fn look(game: &Driver) -> (&str, String) {
    let theme = game.world().resource::<Theme>();
    (&theme.name, theme.palette.get(Ink::Accent).to_srgba().to_hex())
}

#[test]
fn an_import_brings_the_players_theme_and_puts_it_on() {
    let backup = backup_of(using_own_theme(Some("accent = '#123456'")).path());
    let (mut game, _folder) = launch();
    assert_eq!(look(game.import(&backup)), ("mine", "#123456".into()));
    game.assert_shows("One theme was added.");
    assert!(!game.text().contains("there is no theme"));
}

#[test]
fn an_imported_theme_goes_beside_a_different_one_of_its_name() {
    let backup = backup_of(using_own_theme(Some("accent = '#123456'")).path());
    let folder = using_own_theme(Some("accent = '#654321'"));
    let mut game = Driver::keeping(folder.path(), Launch::default());
    assert_eq!(look(game.import(&backup)), ("mine-2", "#123456".into()));
    let ours = std::fs::read_to_string(folder.path().join("themes/mine/theme.toml")).unwrap();
    assert_eq!(ours, "accent = '#654321'");
}

#[test]
fn a_backup_that_names_a_theme_it_does_not_hold_leaves_the_theme_as_it_is() {
    let backup = backup_of(using_own_theme(None).path());
    let (mut game, _folder) = launch();
    game.world_mut().resource_mut::<Prefs>().theme = Some("teal".into());
    assert_eq!(look(game.import(&backup)).0, "teal");
    game.assert_shows("The backup does not hold its theme");
    assert!(!game.text().contains("there is no theme"));
}
