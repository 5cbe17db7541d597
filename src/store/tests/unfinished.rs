//! Autosave, and the games that were left.

use super::*;

/// A game under way, with so many moves in it.
fn started(id: u64, moves: usize) -> SavedGame {
    let mut game = game(id, true, 0);
    game.events.truncate(moves);
    game
}

fn leave(store: &Store, id: u64, moves: usize) {
    store.leave(&[started(id, moves)]).unwrap();
}

fn unfinished_ids(store: &Store) -> Vec<u64> {
    store.unfinished_games().iter().map(|game| game.details.id).collect()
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
    store.extend_game(game.details, game.clock_ms, from, &game.events[from..])
}

#[test]
fn a_game_saved_in_steps_comes_back_whole_after_any_of_them() {
    let (folder, mut game, mut rng) = (tempfile::tempdir().unwrap(), started(1, 2), SeededRng::new(4));
    let mut copy = saving(folder.path(), &game);
    for _ in 0..40 {
        game.details.ranked = rng.below(2) == 0;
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
    let (folder, mut game) = (tempfile::tempdir().unwrap(), started(1, 2));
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
    let (folder, mut game) = (tempfile::tempdir().unwrap(), started(1, 2));
    let (copy, full) = fillable(folder.path());
    copy.resume();
    assert!(copy.extend_game(game.details, 0, 0, &game.events).is_err());
    copy.save_game(Some(&game)).unwrap();
    assert!(copy.extend_game(game.details, 0, 1, &[]).is_err());
    assert!(copy.extend_game(GameDetails { id: 2, ..game.details }, 0, 2, &[]).is_err());
    full.store(true, Ordering::Relaxed);
    assert!(play_on(&copy, &mut game, 3).is_err());
    full.store(false, Ordering::Relaxed);
    copy.extend_game(game.details, game.clock_ms, 2, &game.events[2..]).unwrap();
    drop(copy);
    assert_eq!(store(folder.path()).resume(), Some(game));
}

#[test]
fn moves_that_a_crash_left_behind_do_not_join_the_next_game() {
    let (folder, mut game) = (tempfile::tempdir().unwrap(), started(1, 2));
    let copy = saving(folder.path(), &game);
    play_on(&copy, &mut game, 5).unwrap();
    drop(copy);
    std::fs::write(folder.path().join("saves/0.msr"), started(2, 3).write()).unwrap();
    assert_eq!(store(folder.path()).resume(), Some(started(2, 3)));
}

#[test]
fn a_damaged_page_of_moves_costs_those_after_it_and_the_rank() {
    let (folder, mut game) = (tempfile::tempdir().unwrap(), started(1, 2));
    let copy = saving(folder.path(), &game);
    (0..3).for_each(|_| play_on(&copy, &mut game, 1024).unwrap());
    drop(copy);
    edit(&folder.path().join("moves/0-000002.txt"), |text| text[..text.len() - 20].into());
    let store = store(folder.path());
    let resumed = store.resume().unwrap();
    assert_eq!((&resumed.events[..], resumed.details.ranked), (&game.events[..2 + 1024 + 768], false));
    assert_eq!((store.take_warnings().len(), set_aside(folder.path()).len()), (1, 2));
}

#[test]
fn the_ten_left_last_are_kept_and_the_twenty_with_most_play() {
    let folder = tempfile::tempdir().unwrap();
    let store = store(folder.path());
    (1..=25).for_each(|id| leave(&store, id, 100 - id as usize));
    (100..200).for_each(|id| leave(&store, id, 1));
    assert_eq!(unfinished_ids(&store), (190..200).rev().chain((1..=20).rev()).collect::<Vec<_>>());
    store.delete_unfinished(2).unwrap();
    assert_eq!(folder.path().join("left").read_dir().unwrap().count(), 29);
}

#[test]
fn a_game_left_by_the_last_release_is_weighed_by_its_moves() {
    let folder = tempfile::tempdir().unwrap();
    let old_name = "left/000001-0000000000000001-3x1x1-classic.msr";
    Folder(folder.path().into()).write(old_name, started(1, 50).write().as_bytes()).unwrap();
    let store = store(folder.path());
    (2..50).for_each(|id| leave(&store, id, 5));
    assert_eq!(unfinished_ids(&store).last(), Some(&1));
}

#[test]
fn an_import_keeps_unfinished_games_by_the_same_rule_and_one_played_on_elsewhere() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [ours, theirs] = folders.each_ref().map(|folder| store(folder.path()));
    (1..=30).for_each(|id| leave(&ours, id, 2));
    [(30, 40), (31, 50), (32, 1)].into_iter().for_each(|(id, moves)| leave(&theirs, id, moves));
    let mut backup = Vec::new();
    theirs.export(&mut backup).unwrap();
    assert_eq!([(); 2].map(|()| ours.import(&mut &backup[..]).unwrap().unfinished), [2, 0]);
    let moves: Vec<_> = ours.unfinished_games().iter().map(SavedGame::moves).collect();
    assert_eq!((moves, unfinished_ids(&ours)[0]), ([vec![2; 28], vec![50, 40]].concat(), 30));
}

#[test]
fn readers_see_through_the_outbox_and_the_disk_gets_it_all_later() {
    let folder = tempfile::tempdir().unwrap();
    let ((store, full), mut pending_writes) = (fillable(folder.path()), PendingWrites::default());
    store.resume();
    full.store(true, Ordering::Relaxed);
    let (won, pattern) = (game(1, true, 1), crate::solver::Pattern::Hole);
    pending_writes.finish(record(&won), won);
    pending_writes.leave(started(2, 5));
    pending_writes.set_game(Some(started(3, 5)));
    pending_writes.set_settings(Settings::default(), custom_settings());
    pending_writes
        .answer(7, crate::training::Answer { pattern, rated: None, solved: true, ms: 1, rush_score: 4 });
    let backup = |store: &Store| {
        let mut backup = Vec::new();
        assert_eq!(store.export(&mut backup).unwrap().missing, []);
        String::from_utf8(backup).unwrap()
    };
    assert!(pending_writes.write(&store).is_err() && store.is_empty());
    let foreseen = backup(&pending_writes.preview_store(&store));

    full.store(false, Ordering::Relaxed);
    pending_writes.write(&store).unwrap();
    assert_eq!((foreseen.lines().count(), foreseen), (7, backup(&store)));
    assert_eq!((ids(&store), unfinished_ids(&store), store.training().best_rush), (vec![1], vec![2], 4));
}

#[test]
fn a_backup_carries_left_games_and_every_fact() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [ours, theirs] = folders.each_ref().map(|folder| store(folder.path()));
    let with_facts = |game: SavedGame| SavedGame {
        details: GameDetails {
            grade: Some(Grade::Hard),
            strict: true,
            undone_loss: true,
            ranked: false,
            ..game.details
        },
        ..game
    };
    let (finished, left) = (with_facts(game(9, true, 5)), with_facts(started(3, 5)));
    add(&theirs, &finished).unwrap();
    theirs.leave(&[left.clone(), started(2, 4), started(1, 2)]).unwrap();
    leave(&ours, 7, 3);
    let mut backup = Vec::new();
    theirs.export(&mut backup).unwrap();

    // The one of two moves comes too, but Continue does not list it.
    assert_eq!([(); 2].map(|()| ours.import(&mut &backup[..]).unwrap().unfinished), [2, 0]);
    assert_eq!((unfinished_ids(&ours), &ours.unfinished_games()[1]), (vec![7, 3, 2, 1], &left));
    assert_eq!(ours.history().unwrap(), [record(&finished)]);
    assert!(ours.replay(&record(&finished)).unwrap().strict);
    assert_eq!(ours.take_warnings(), []);
}

/// Thirty unfinished games, of which game 1 has the least play and so is the next to go.
fn with_no_room_for_another(folder: &Path) -> Store {
    let store = store(folder);
    store.resume();
    for id in 1..=30 {
        leave(&store, id, if id == 1 { 2 } else { 9 });
    }
    store
}

#[test]
fn which_games_are_kept_does_not_depend_on_when_they_are_written() {
    let leave_one_more: fn(&mut PendingWrites) = |pending_writes| pending_writes.leave(started(31, 9));
    let then: [fn(&mut PendingWrites); 3] = [
        |pending_writes| pending_writes.bring_back(31),
        |pending_writes| pending_writes.remove(31),
        |pending_writes| pending_writes.remove(20),
    ];
    for (case, make_room) in then.into_iter().enumerate() {
        let kept = [true, false].map(|writes_between| {
            let folder = tempfile::tempdir().unwrap();
            let store = with_no_room_for_another(folder.path());
            let mut pending_writes = PendingWrites::default();
            leave_one_more(&mut pending_writes);
            if writes_between {
                pending_writes.write(&store).unwrap();
            }
            make_room(&mut pending_writes);
            pending_writes.write(&store).unwrap();
            unfinished_ids(&store)
        });
        assert_eq!(kept[0], kept[1], "case {case}");
        assert!(!kept[0].contains(&1), "case {case}");
    }
}

#[test]
fn a_displaced_game_stays_on_disk_until_the_one_that_displaced_it_is_there() {
    let folder = tempfile::tempdir().unwrap();
    drop(with_no_room_for_another(folder.path()));
    let (store, full) = fillable(folder.path());
    let mut pending_writes = PendingWrites::default();
    full.store(true, Ordering::Relaxed);
    pending_writes.leave(started(31, 9));
    assert!(pending_writes.write(&store).is_err());
    assert_eq!(unfinished_ids(&store), Vec::from_iter((1..=30).rev()));
    assert_eq!(unfinished_ids(&pending_writes.preview_store(&store)), Vec::from_iter((2..=31).rev()));
    full.store(false, Ordering::Relaxed);
    pending_writes.write(&store).unwrap();
    assert_eq!(unfinished_ids(&store), Vec::from_iter((2..=31).rev()));
}
