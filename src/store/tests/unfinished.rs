//! Autosave, and the games that were left.

use super::*;
use crate::formats::saved::GameKind;
use crate::rules::{Grid, Layout};

/// A game under way on a board `width` wide, so that each width is a kind of its own.
fn started(id: u64, width: u64) -> SavedGame {
    let layout = Layout::from_fn(Grid::new(width, 1).unwrap(), |cell| cell.x == 1);
    let mut game = SavedGame { board: Board::Laid(layout.into()), ..game(id, true, 0) };
    game.events.truncate(2);
    game
}

fn left_ids(store: &Store) -> Vec<u64> {
    store.left_games().iter().map(|game| game.about.id).collect()
}

fn saving(folder: &Path, game: &SavedGame) -> Store {
    let store = store(folder);
    store.resume();
    store.save_game(Some(game)).unwrap();
    store
}

/// Adds `count` flags to `game` and to its save.
fn play_on(store: &Store, game: &mut SavedGame, count: usize) -> Result<(), Phrase> {
    let from = game.events.len();
    game.clock_ms += 1000;
    let flag = Event { ms: game.clock_ms, input: Input::Move(Move::Flag(Cell::new(1, 0))) };
    game.events.extend(vec![flag; count]);
    store.extend_game(game.about, game.clock_ms, from, &game.events[from..])
}

#[test]
fn a_game_saved_in_steps_comes_back_whole_after_any_of_them() {
    let (folder, mut game, mut rng) = (tempfile::tempdir().unwrap(), started(1, 3), SeededRng::new(4));
    let mut copy = saving(folder.path(), &game);
    for _ in 0..40 {
        game.about.ranked = rng.below(2) == 0;
        play_on(&copy, &mut game, [0, 1, 7, 300, 1500][rng.below(5)]).unwrap();
        if rng.below(8) == 0 {
            copy.save_game(Some(&game)).unwrap();
        }
        if rng.below(2) == 0 {
            drop(copy);
            copy = store(folder.path());
            assert_eq!((copy.resume().as_ref(), copy.take_warnings()), (Some(&game), vec![]));
        }
    }
}

#[test]
fn an_autosave_changes_one_small_file_however_long_the_game() {
    let (folder, mut game) = (tempfile::tempdir().unwrap(), started(1, 3));
    let store = saving(folder.path(), &game);
    (0..20).for_each(|_| play_on(&store, &mut game, 1000).unwrap());
    let files = || {
        let entries =
            ["saves", "moves"].into_iter().flat_map(|name| folder.path().join(name).read_dir().unwrap());
        entries.map(|entry| std::fs::read(entry.unwrap().path()).unwrap()).collect::<Vec<_>>()
    };
    let before = files();
    play_on(&store, &mut game, 1).unwrap();
    let changed: Vec<_> = files().into_iter().filter(|file| !before.contains(file)).collect();
    assert!(matches!(&changed[..], [file] if file.len() < 300));
}

#[test]
fn moves_that_do_not_follow_on_are_refused_and_a_full_disk_loses_none() {
    let (folder, mut game) = (tempfile::tempdir().unwrap(), started(1, 3));
    let (copy, full) = fillable(folder.path());
    copy.resume();
    assert!(copy.extend_game(game.about, 0, 0, &game.events).is_err());
    copy.save_game(Some(&game)).unwrap();
    assert!(copy.extend_game(game.about, 0, 1, &[]).is_err());
    assert!(copy.extend_game(About { id: 2, ..game.about }, 0, 2, &[]).is_err());
    full.store(true, Ordering::Relaxed);
    assert!(play_on(&copy, &mut game, 3).is_err());
    full.store(false, Ordering::Relaxed);
    copy.extend_game(game.about, game.clock_ms, 2, &game.events[2..]).unwrap();
    drop(copy);
    assert_eq!(store(folder.path()).resume(), Some(game));
}

#[test]
fn moves_that_a_crash_left_behind_do_not_join_the_next_game() {
    let (folder, mut game) = (tempfile::tempdir().unwrap(), started(1, 3));
    let copy = saving(folder.path(), &game);
    play_on(&copy, &mut game, 5).unwrap();
    drop(copy);
    std::fs::write(folder.path().join("saves/0.msr"), started(2, 3).write_to_extend()).unwrap();
    assert_eq!(store(folder.path()).resume(), Some(started(2, 3)));
}

#[test]
fn a_damaged_page_of_moves_costs_those_after_it_and_the_rank() {
    let (folder, mut game) = (tempfile::tempdir().unwrap(), started(1, 3));
    let copy = saving(folder.path(), &game);
    (0..3).for_each(|_| play_on(&copy, &mut game, 1024).unwrap());
    drop(copy);
    edit(&folder.path().join("moves/0-000002.txt"), |text| text[..text.len() - 20].into());
    let store = store(folder.path());
    let resumed = store.resume().unwrap();
    assert_eq!((&resumed.events[..], resumed.about.ranked), (&game.events[..2 + 1024 + 768], false));
    assert_eq!((store.take_warnings().len(), set_aside(folder.path()).len()), (1, 2));
}

#[test]
fn the_last_game_left_of_each_kind_is_kept_and_the_oldest_goes_first() {
    let folder = tempfile::tempdir().unwrap();
    let store = store(folder.path());
    let (mut daily, mut given, mut no_guess) = (started(3, 3), started(4, 3), started(5, 3));
    daily.about.daily = Some(date(2027, 1, 1));
    given.about.mode = None;
    no_guess.about.mode = Some(Mode::NoGuess);
    assert_eq!([daily.kind(), given.kind()], [GameKind::Daily, GameKind::Given]);
    for game in [&started(1, 3), &daily, &started(2, 3), &given, &no_guess] {
        store.leave(game).unwrap();
    }
    assert_eq!(store.left_games(), [no_guess, given, started(2, 3), daily]);
    store.forget_left(2).unwrap();
    assert_eq!(left_ids(&store), [5, 4, 3]);
    (10..29).for_each(|id| store.leave(&started(id, id)).unwrap());
    assert_eq!(left_ids(&store), (10..29).rev().chain([5]).collect::<Vec<_>>());
    assert_eq!(folder.path().join("left").read_dir().unwrap().count(), MOST_LEFT);
}

#[test]
fn a_backup_carries_left_games_and_every_fact_but_displaces_none() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [ours, theirs] = folders.each_ref().map(|folder| store(folder.path()));
    let with_facts = |game: SavedGame| SavedGame {
        about: About {
            logic: Some(Logic::Hard),
            strict: true,
            undone_loss: true,
            ranked: false,
            ..game.about
        },
        ..game
    };
    let (finished, left) = (with_facts(game(9, true, 5)), with_facts(started(3, 5)));
    add(&theirs, &finished).unwrap();
    [&started(1, 3), &started(2, 4), &left].iter().for_each(|game| theirs.leave(game).unwrap());
    ours.leave(&started(7, 3)).unwrap();
    let mut backup = Vec::new();
    theirs.export(&mut backup).unwrap();

    assert_eq!([(); 2].map(|()| ours.import(&mut &backup[..]).unwrap().unfinished), [2, 0]);
    assert_eq!((left_ids(&ours), &ours.left_games()[0]), (vec![3, 2, 7], &left));
    assert_eq!(ours.history().unwrap(), [record(&finished)]);
    assert!(ours.replay(&record(&finished)).unwrap().strict);
    assert!(ours.take_warnings()[0].to_string().starts_with("One unfinished game was not imported"));
}
