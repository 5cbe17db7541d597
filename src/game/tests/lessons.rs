use bevy::prelude::MouseButton::{Left, Right};

use super::driver::{BoardApp, Driver};
use crate::game::board::Activity;
use crate::game::features::for_tests::LessonsDone;
use crate::game::runtime::Launch;
use crate::game::ui::Control;
use crate::rules::Cover;

/// For each lesson, the tiles to flag, and then those to open or to chord on.
pub(super) const SOLUTIONS: [(&[(u16, u16)], &[(u16, u16)]); 21] = [
    (&[], &[(3, 0), (3, 1), (3, 2)]),
    (&[(0, 0), (4, 0)], &[]),
    (&[], &[(2, 1)]),
    (&[], &[(2, 1)]),
    (&[(4, 1)], &[(1, 1)]),
    (&[(1, 1), (3, 1)], &[(0, 1), (2, 1), (4, 1)]),
    (&[(3, 1), (4, 1)], &[(1, 1), (2, 1), (5, 1), (6, 1)]),
    (&[], &[(2, 1)]),
    (&[], &[(4, 2), (3, 3), (4, 3)]),
    (&[], &[(0, 2)]),
    (&[], &[(1, 1), (2, 1), (3, 1)]),
    (&[(0, 0)], &[(3, 0), (0, 3)]),
    (&[(3, 0), (0, 3)], &[(0, 0)]),
    (&[], &[(2, 0)]),
    (&[], &[(5, 0), (5, 1)]),
    (&[], &[(1, 1), (2, 1), (3, 1)]),
    (&[(1, 1)], &[(4, 1), (4, 2)]),
    (&[], &[(0, 0)]),
    (&[(1, 0)], &[(1, 1)]),
    (&[], &[(2, 0), (2, 1)]),
    (&[], &[(2, 1)]),
];

#[test]
fn a_newcomer_takes_the_offer_and_finishes_every_lesson() {
    let mut game = Driver::launch(Launch::default());
    let focus = game.world().resource::<bevy::input_focus::InputFocus>().get().unwrap();
    assert!(game.world().get::<Control>(focus).is_none(), "the offer does not take the focus");
    assert!(game.find("New here?").min.y >= game.viewport().area.max.y);
    game.press("New here?");

    for (index, (flags, opens)) in SOLUTIONS.into_iter().enumerate() {
        game.assert_shows(&format!("{}/21", index + 1));
        for (&(x, y), button) in flags.iter().zip([Right; 2]).chain(opens.iter().zip([Left; 4])) {
            assert!(!game.text().contains("Well done"));
            game.over(x, y).click(button).settle();
        }
        game.assert_shows("Well done");
        game.press(if index < 20 { "Next lesson" } else { "Play a game" });
    }
    assert_eq!((game.activity(), game.world().resource::<LessonsDone>().len()), (Activity::PLAY, 21));
    assert!(!game.text().contains("New here?"));
}

#[test]
fn a_wrong_move_is_explained_even_when_it_was_lucky() {
    let mut game = Driver::launch(Launch::default());
    game.press("New here?").over(4, 0).click(Left).settle();
    game.assert_shows("That was a guess, with a 33% chance of a mine. The move is taken back. Stay with");
    assert_eq!(game.cover(4, 0), Cover::Hidden);
    game.over(3, 1).click(Left).settle();
    game.assert_shows("Right. 2 more to go.");
    game.press("Start over").over(3, 0).click(Right).settle();
    game.assert_shows("That flag is on a tile that must be safe");
    game.click(Right).settle();
    game.assert_shows("A number counts the mines in the eight tiles");
}

#[test]
fn a_mine_is_taken_back_with_the_moves_made_in_its_frame() {
    let mut game = Driver::launch(Launch::default());
    let before = game.press("New here?").tiles();
    game.over(4, 0).click(Left).over(3, 0).click(Left).over(4, 1).click(Left).settle();
    assert_eq!(game.tiles(), before);
    for y in 0..3 {
        game.over(3, y).click(Left).settle();
    }
    game.assert_shows("Well done");
}

#[test]
fn the_wording_follows_the_device_in_use() {
    let mut game = Driver::launch(Launch::default());
    game.press("New here?").press("Skip").assert_shows("right-click them");
    game.key(bevy::input::keyboard::Key::ArrowDown).assert_shows("press F");
}
