use bevy::prelude::MouseButton::{Left, Right};

use super::driver::{BoardApp, Driver};
use crate::game::board::Activity;
use crate::game::features::for_tests::LessonsDone;
use crate::game::runtime::Launch;
use crate::game::ui::Control;
use crate::rules::Cover;
use crate::training::path::{Task, stages};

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

/// Makes the moves that solve the lesson on the board, whose file is called `name`.
fn finish_lesson(game: &mut Driver, name: &str) {
    let number: usize = name[..2].parse().unwrap();
    let (flags, opens) = SOLUTIONS[number - 1];
    for (&(x, y), button) in flags.iter().zip([Right; 2]).chain(opens.iter().zip([Left; 4])) {
        assert!(!game.text().contains("Well done"));
        game.linger().over(x, y).click(button).settle();
    }
    game.assert_shows("Well done");
}

#[test]
fn a_newcomer_takes_the_offer_and_is_led_along_the_path_through_every_lesson() {
    let mut game = Driver::launch(Launch::default());
    let focus = game.world().resource::<bevy::input_focus::InputFocus>().get().unwrap();
    assert!(game.world().get::<Control>(focus).is_none(), "the offer does not take the focus");
    assert!(game.find("New here?").min.y >= game.viewport().area.max.y);
    game.press("New here?");

    for (index, stage) in stages().iter().enumerate() {
        for &task in &stage.tasks {
            match task {
                Task::Lesson(name) => {
                    game.assert_shows(&format!("Stage {} of 6", index + 1));
                    finish_lesson(&mut game, name);
                }
                Task::Puzzles(pattern) => {
                    game.assert_shows(&pattern.name().to_string());
                    game.solve(0).solve(0).solve(0).assert_shows("3 of 3 solved");
                }
                Task::Win(goal) => {
                    assert_eq!(
                        (game.activity(), game.session().one_off()),
                        (Activity::PLAY, Some(goal.board))
                    );
                    if let Some(Task::Lesson(name)) = stages().get(index + 1).map(|next| next.tasks[0]) {
                        game.take_lesson(name);
                    }
                    continue;
                }
            }
            game.assert_shows("Up next");
            game.press("Next");
        }
    }
    assert_eq!(game.world().resource::<LessonsDone>().len(), SOLUTIONS.len());
    assert!(!game.text().contains("New here?"));
}

#[test]
fn a_wrong_move_is_explained_even_when_it_was_lucky() {
    let mut game = Driver::launch(Launch::default());
    game.press("New here?").over(4, 0).click(Left).settle();
    game.assert_shows("That was a guess: the chance of a mine was 33%. The move is taken back. Stay with");
    assert_eq!(game.cover(4, 0), Cover::Hidden);
    game.over(3, 1).click(Left).settle();
    game.assert_shows("Right. 2 more to go.");
    game.press("Start over").over(3, 0).click(Right).settle();
    game.assert_shows("That tile must be safe, so take the flag off");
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

#[test]
fn leaving_the_newcomers_lesson_shows_the_path() {
    let mut game = Driver::launch(Launch::default());
    game.press("New here?").press("Skip").press("Skip").press("Skip").assert_shows("0 of 3 solved");
    assert_eq!((game.press("Leave").screen().1, game.activity()), ("TRAIN", Activity::PLAY));
    game.assert_shows("Stage 1 of 6");
}

#[test]
fn the_t_is_drawn_as_groups_and_told_in_two_parts() {
    let mut game = Driver::launch(Launch::default());
    game.take_lesson("17-t");
    assert!(game.heard().contains("C (column 3, row 2; column 4, row 2)"), "{}", game.heard());
    for shown in ["A=1", "B=1", "C≤1", "so flag its last tile"] {
        game.assert_shows(shown);
    }
    game.over(1, 1).click(Right).settle();
    game.assert_shows("Open its other two tiles");
    game.over(3, 1).click(Left).settle();
    assert!(game.text().contains("taken back. The 3 has the flag"), "the second part is the advice now");
    assert!(!game.type_in("h").finish_work().text().contains("C≤1"), "a hint has the board to itself");
}

#[test]
fn a_lesson_that_was_added_is_listed_after_the_stages_and_no_old_notice_covers_it() {
    let folder = tempfile::tempdir().unwrap();
    let lessons = folder.path().join("lessons");
    let added = "idea = 'one-number'\nboard = '''\n! O o\no o o\n. * .\n'''\n\
        [en]\ntitle = 'A corner'\ntask = 'Flag it.'\ndone = 'Good.'\nadvice = 'Look.'\n";
    std::fs::create_dir(&lessons).unwrap();
    std::fs::write(lessons.join("corner.toml"), added).unwrap();
    std::fs::write(lessons.join("02-flags.toml"), "idea = 3").unwrap();
    let mut game = super::assets::with_assets(folder.path(), "default");
    game.finish_work().assert_shows("cannot be used");
    game.open("PATH").press("A corner").over(0, 0).click(Right).settle();
    game.assert_shows("Well done. Good.");
    game.press("Back").take_lesson("02-flags").assert_shows("Stage 1 of 6");
}
