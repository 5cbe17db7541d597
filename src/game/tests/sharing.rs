use bevy::input::keyboard::Key;

use super::driver::{BoardApp, Driver, ranked};
use crate::game::runtime::platform::PrivateClipboard;
use crate::game::runtime::{Launch, Prefs};
use crate::rules::{Cell, Cover, Move};

fn clipboard(game: &mut Driver) -> &mut String {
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
    game.ctrl('v').until("it is read", |game| game.session().is_position());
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
    let layout = game.press("Menu").press("Daily board").session().layout().unwrap().clone();
    game.play([layout.start().unwrap(), layout.mines().next().unwrap()].map(Move::Open));
    game.key(Key::F2).press("Menu").press("Share and files").finish_work().press("Copy daily result");
    assert!(clipboard(&mut game).starts_with("Minesweeper · Daily board"));
    assert!(game.session().about().ranked, "it gives nothing of this game away");
}
