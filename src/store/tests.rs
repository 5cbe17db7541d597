mod cost;
mod deleted;
mod kinds;
mod levels;
mod made;
mod mending;
mod themes;
mod unfinished;
mod versions;

use std::io::BufRead;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use jiff::Timestamp;
use jiff::civil::date;

use super::folder::Folder;
use super::*;
use crate::formats::saved::{Board, GameDetails, SavedGame};
use crate::replay::{Event, Input};
use crate::rng::SeededRng;
use crate::rules::{Cell, Grade, Level, Mode, Move};
use crate::testing::{damaged, fuzz_rounds, layout};

fn store(folder: &Path) -> Store {
    Store::in_folder(Some(folder.into()))
}

/// A game on `.*.` that takes `time_ms`, with enough flagging to fill several lines.
fn game(id: u64, won: bool, time_ms: u32) -> SavedGame {
    let event = |ms, played| Event { ms, input: Input::Move(played) };
    let mut events = vec![event(0, Move::Open(Cell::new(0, 0)))];
    events.extend([event(0, Move::Flag(Cell::new(1, 0))); 600]);
    events.push(event(time_ms, Move::Open(Cell::new(if won { 2 } else { 1 }, 0))));
    let details = GameDetails { id, mode: Some(Mode::Classic), ranked: true, ..GameDetails::default() };
    SavedGame { details, board: Board::Laid(layout(".*.").into()), clock_ms: time_ms, events }
}

fn record(game: &SavedGame) -> Record {
    Record::of(game, Timestamp::from_second(game.details.id as i64).unwrap()).unwrap()
}

fn add(store: &Store, game: &SavedGame) -> Result<(), Phrase> {
    store.add_game(record(game), game)
}

fn ids(store: &Store) -> Vec<u64> {
    store.history().unwrap().iter().map(|record| record.details.id).collect()
}

fn edit(path: &Path, change: impl FnOnce(String) -> String) -> Vec<u8> {
    let text = change(std::fs::read_to_string(path).unwrap());
    std::fs::write(path, &text).unwrap();
    text.into()
}

fn set_aside(folder: &Path) -> Vec<Vec<u8>> {
    folder
        .join("damaged")
        .read_dir()
        .into_iter()
        .flatten()
        .map(|entry| std::fs::read(entry.unwrap().path()).unwrap())
        .collect()
}

fn custom_settings() -> Settings {
    let board = Level::Expert.spec(Mode::NoGuess).with_grade(Some(Grade::Hard)).unwrap();
    Settings {
        theme: Some("teal".into()),
        language: Some("zh-CN".parse().unwrap()),
        volume_percent: 30,
        first_wins_left: 0,
        board,
        ..Settings::default()
    }
}

#[test]
fn version_1_files_open_whole() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v1");
    let (copied, restored) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    for name in ["settings.toml", "saves/0.msr", "history/000001.txt", "replays/00/0000000000000001.msr"] {
        Folder(copied.path().into())
            .write(name, &std::fs::read(fixtures.join("data").join(name)).unwrap())
            .unwrap();
    }
    let (copied, restored) = (store(copied.path()), store(restored.path()));
    let imported = restored.import(&mut &std::fs::read(fixtures.join("backup.txt")).unwrap()[..]).unwrap();
    let (won, mut unfinished) = (game(1, true, 1500), game(3, true, 700));
    unfinished.events.truncate(2);
    for (store, settings, in_progress, ranked) in [
        (&copied, Some(copied.settings()), copied.resume(), true),
        (&restored, imported.settings, restored.resume(), false),
    ] {
        unfinished.details.ranked = ranked;
        assert_eq!((settings, in_progress.as_ref()), (Some(custom_settings()), Some(&unfinished)));
        assert_eq!(store.daily_seen(), Some(date(2026, 12, 25)));
        assert_eq!(store.history().unwrap(), [record(&won), record(&game(2, false, 40))]);
        assert_eq!(store.replay(&record(&won)).unwrap().recording.events, won.events);
        assert_eq!(store.take_warnings(), []);
    }
}

#[test]
fn only_ranked_wins_set_best_times_and_every_game_counts_once() {
    let folder = tempfile::tempdir().unwrap();
    let store = store(folder.path());
    let mut helped = game(4, true, 10);
    helped.details.ranked = false;
    // The last is the fifth again, resumed after a crash that came just as it ended.
    for game in [
        game(1, true, 900),
        game(2, false, 5),
        game(3, true, 800),
        helped,
        game(5, false, 7),
        game(5, true, 2000),
    ] {
        add(&store, &game).unwrap();
    }
    let stats = Stats::by_category(&store.history().unwrap()).into_values().next().unwrap();
    assert_eq!(stats.wins.best.iter().map(|record| record.time_ms).collect::<Vec<_>>(), [800, 900, 2000]);
    assert_eq!((stats.games.len(), stats.won, stats.streak, stats.longest_streak), (5, 4, 2, 2));
}

#[test]
fn damaged_files_are_set_aside_and_what_can_be_read_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let first = store(folder.path());
    first.resume();
    first.save_settings(&custom_settings()).unwrap();
    first.save_game(Some(&game(9, true, 50))).unwrap();
    (1..=3).for_each(|id| add(&first, &game(id, true, 1000 + id as u32)).unwrap());
    drop(first);

    let mut originals = vec![
        edit(&path("settings.toml"), |text| {
            text.replace("volume_percent = 30", "volume_pe\0\"").replace("sound = true", "sound = 7")
        }),
        edit(&path("saves/0.msr"), |text| text[..text.len() - 20].into()),
        edit(&path("history/000001.txt"), |text| text.replace("1002", "1")),
    ];
    let store = store(folder.path());
    assert_eq!(store.settings(), Settings { volume_percent: 50, ..custom_settings() });
    assert_eq!(store.resume().unwrap().events.len(), 512);
    assert_eq!(ids(&store), [1, 3]);
    assert_eq!(store.take_warnings().len(), 3);
    let mut kept = set_aside(folder.path());
    kept.sort();
    originals.sort();
    assert_eq!(kept, originals);
}

#[test]
fn any_damage_to_the_settings_leaves_ones_that_save_and_load() {
    let (original, mut rng) = (custom_settings().write(), SeededRng::new(3));
    for _ in 0..10 * fuzz_rounds() {
        if let Some((settings, _)) =
            Settings::read(&String::from_utf8_lossy(&damaged(original.as_bytes(), &mut rng)))
        {
            assert_eq!(Settings::read(&settings.write()), Some((settings, true)));
        }
    }
}

#[test]
fn files_from_a_newer_version_are_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let newer = [
        ("settings.toml", "version = 99\nsound = false"),
        ("saves/0.msr", "minesweeper game 99\n?"),
        ("history/000001.txt", "minesweeper history 99\n?"),
    ];
    newer.iter().for_each(|(name, text)| Folder(folder.path().into()).write(name, text.as_bytes()).unwrap());
    let store = store(folder.path());
    assert_eq!((store.settings(), store.resume()), (Settings::default(), None));
    assert!(store.save_settings(&custom_settings()).unwrap_err().to_string().contains("newer version"));
    store.save_game(Some(&game(1, true, 1))).unwrap();
    add(&store, &game(1, true, 1)).unwrap();
    assert_eq!(ids(&store), [1]);
    for (name, text) in newer {
        assert_eq!(std::fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

#[test]
fn two_copies_lose_none_of_each_others_games() {
    let folder = tempfile::tempdir().unwrap();
    let copies = [store(folder.path()), store(folder.path())];
    std::thread::scope(|scope| {
        for (store, first) in copies.iter().zip([0, 1]) {
            store.resume();
            scope.spawn(move || {
                (first..130).step_by(2).for_each(|id| add(store, &game(id, true, 1)).unwrap());
                store.save_game(Some(&game(1000 + first, true, 1))).unwrap();
            });
        }
    });
    assert_eq!(ids(&copies[0]), (0..130).collect::<Vec<_>>());
    drop(copies);
    let later = [store(folder.path()), store(folder.path())];
    assert_eq!(later.each_ref().map(|store| store.resume().unwrap().details.id), [1000, 1001]);
}

/// A folder whose disk fills up part-way through each write, once `full` is set.
struct Filling(Folder, Arc<AtomicBool>);

impl Storage for Filling {
    fn folder(&self) -> Option<&Path> {
        self.0.folder()
    }
    fn write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        if !self.1.load(Ordering::Relaxed) {
            return self.0.write(name, contents);
        }
        std::fs::create_dir_all(self.0.0.join(name).parent().unwrap())?;
        write_atomically(&self.0.0.join(name), |file| {
            file.write_all(&contents[..9]).and(Err(io::ErrorKind::StorageFull.into()))
        })
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.remove(name)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.0.list(folder)
    }

    fn lock(&self) -> io::Result<Guard> {
        self.0.lock()
    }

    fn claim(&self, slot: u32) -> Option<Guard> {
        self.0.claim(slot)
    }
}

/// A store in `folder`, and the switch that fills its disk.
pub(crate) fn fillable(folder: &Path) -> (Store, Arc<AtomicBool>) {
    let full = Arc::default();
    (Store::new(Filling(Folder(folder.into()), Arc::clone(&full))), full)
}

#[test]
fn a_full_disk_gives_a_message_and_harms_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (store, full) = fillable(folder.path());
    store.save_settings(&custom_settings()).unwrap();
    add(&store, &game(1, true, 1)).unwrap();
    full.store(true, Ordering::Relaxed);
    for error in [store.save_settings(&Settings::default()), add(&store, &game(2, true, 1))] {
        assert_eq!(error.unwrap_err().to_string(), "Not saved: the storage is full. You can keep playing.");
    }
    assert_eq!((store.settings(), ids(&store)), (custom_settings(), vec![1]));
}

#[test]
fn importing_merges_and_a_cut_backup_gives_what_it_has() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [ours, theirs] = folders.each_ref().map(|folder| store(folder.path()));
    add(&ours, &game(2, true, 1)).unwrap();
    (1..=4).for_each(|id| add(&theirs, &game(id, true, 1)).unwrap());
    let mut backup = Vec::new();
    theirs.export(&mut backup).unwrap();
    assert_eq!(ours.import(&mut &backup[..backup.len() - 100]).unwrap().games, 2);
    assert_eq!(ours.take_warnings().len(), 1);
    assert_eq!([(); 2].map(|()| ours.import(&mut &backup[..]).unwrap().games), [1, 0]);
    assert_eq!(ours.history(), theirs.history());
}

/// The test runs itself as a child, which writes as fast as it can and names each game that it kept.
#[test]
fn a_kill_at_any_moment_damages_and_loses_nothing() {
    use std::io::{BufReader, Write};
    const NAME: &str = "store::tests::a_kill_at_any_moment_damages_and_loses_nothing";

    if let Some(folder) = std::env::var_os("KILLED_WHILE_WRITING_TO") {
        let store = store(folder.as_ref());
        store.resume();
        for id in (ids(&store).len() as u64..).take(10_000) {
            store.save_settings(&custom_settings()).unwrap();
            store.save_game(Some(&game(id, true, 1))).unwrap();
            add(&store, &game(id, true, 1)).unwrap();
            writeln!(io::stderr(), "{id}").unwrap();
        }
        return;
    }
    let (folder, mut rng) = (tempfile::tempdir().unwrap(), SeededRng::new(1));
    for _ in 0..25 {
        let mut command = std::process::Command::new(std::env::current_exe().unwrap());
        command.args([NAME, "--exact"]).env("KILLED_WHILE_WRITING_TO", folder.path());
        let mut child =
            command.stdout(std::process::Stdio::null()).stderr(std::process::Stdio::piped()).spawn().unwrap();
        let mut kept = BufReader::new(child.stderr.take().unwrap())
            .lines()
            .map(|line| line.unwrap().parse::<u64>().unwrap());
        let first = kept.next().unwrap();
        std::thread::sleep(std::time::Duration::from_micros(rng.below(20_000) as u64));
        child.kill().unwrap();
        child.wait().unwrap();

        let (store, last) = (store(folder.path()), kept.last().unwrap_or(first));
        let history = store.history().unwrap();
        assert!(
            history.len() as u64 > last
                && history.iter().rev().take(3).all(|record| store.replay(record).is_ok())
        );
        assert!(store.resume().unwrap().details.id >= last && store.settings() == custom_settings());
        assert_eq!(store.take_warnings(), []);
    }
}

#[test]
fn a_missing_page_is_filled_again_without_touching_the_pages_after_it() {
    let folder = tempfile::tempdir().unwrap();
    let records: Vec<_> = (0..900).map(|id| record(&game(id, true, 1))).collect();
    store(folder.path()).add_records(&records[..650]).unwrap();
    for lost in 1..=7 {
        std::fs::remove_file(folder.path().join(format!("history/{lost:06}.txt"))).unwrap();
        let store = store(folder.path());
        let left = ids(&store);
        let missing: Vec<_> =
            records.iter().filter(|record| !left.contains(&record.details.id)).copied().collect();
        store.add_records(&missing).unwrap();
        assert_eq!(store.history().unwrap(), records, "after losing page {lost}");
    }
}

#[test]
fn a_history_that_was_read_once_still_gains_another_copys_games() {
    let folder = tempfile::tempdir().unwrap();
    let (ours, theirs) = (store(folder.path()), store(folder.path()));
    let records: Vec<_> = (0..260).map(|id| record(&game(id, true, 1))).collect();
    for (added, total) in [(0..100, 100), (100..150, 150), (150..260, 260)] {
        theirs.add_records(&records[added]).unwrap();
        assert_eq!(ours.history().unwrap(), records[..total]);
    }
}

#[test]
fn a_damaged_backup_or_history_gives_only_games_that_were_played() {
    let folder = tempfile::tempdir().unwrap();
    let (original, mut rng) = (store(folder.path()), SeededRng::new(5));
    let records = [1, 2, 3].map(|id| record(&game(id, true, 1)));
    original.add_records(&records).unwrap();
    let mut backup = Vec::new();
    original.export(&mut backup).unwrap();
    let page = std::fs::read(folder.path().join("history/000001.txt")).unwrap();
    let mut recovered = 0;
    for _ in 0..fuzz_rounds() {
        let scratch = tempfile::tempdir().unwrap();
        Folder(scratch.path().into()).write("history/000001.txt", &damaged(&page, &mut rng)).unwrap();
        let store = store(scratch.path());
        let before = store.history().unwrap().len();
        let imported =
            store.import(&mut &damaged(&backup, &mut rng)[..]).map_or(0, |imported| imported.games);
        let history = store.history().unwrap();
        assert!(history.iter().all(|record| records.contains(record)));
        assert_eq!(history.len(), before + imported);
        recovered += history.len();
    }
    assert!(recovered > 0);
}

#[test]
fn a_file_that_lost_its_heading_keeps_every_line() {
    let folder = tempfile::tempdir().unwrap();
    let store = store(folder.path());
    (1..=2).for_each(|id| add(&store, &game(id, true, 1)).unwrap());
    for name in ["history/000001.txt", "replays/00/0000000000000001.msr"] {
        edit(&folder.path().join(name), |text| text.split_once('\n').unwrap().1.into());
    }
    assert_eq!(ids(&store), [1, 2]);
    assert_eq!(store.replay(&record(&game(1, true, 1))).unwrap().recording.events, game(1, true, 1).events);
}

#[test]
fn an_unreadable_replay_does_not_stop_a_backup_and_an_older_backup_restores_it() {
    let folder = tempfile::tempdir().unwrap();
    let store = store(folder.path());
    (1..=2).for_each(|id| add(&store, &game(id, true, 1)).unwrap());
    let (mut older, mut newer) = (Vec::new(), Vec::new());
    store.export(&mut older).unwrap();

    let replay = folder.path().join("replays/00/0000000000000001.msr");
    std::fs::remove_file(&replay).unwrap();
    std::fs::create_dir(&replay).unwrap();
    let missing = store.export(&mut newer).unwrap().missing;
    assert_eq!((missing.len(), newer.lines().count()), (1, older.lines().count()));

    std::fs::remove_dir(&replay).unwrap();
    assert_eq!(store.import(&mut &older[..]).unwrap().games, 0);
    assert!(store.replay(&record(&game(1, true, 1))).is_ok());
}

#[test]
fn of_several_games_in_progress_a_backup_gives_the_one_played_longest() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let copies = [(1, 0), (2, 9000), (3, 40)].map(|(id, clock_ms)| {
        let copy = store(folders[0].path());
        copy.resume();
        copy.save_game(Some(&SavedGame {
            events: game(id, true, 0).events[..1].into(),
            ..game(id, true, clock_ms)
        }))
        .unwrap();
        copy
    });
    let mut backup = Vec::new();
    copies[0].export(&mut backup).unwrap();
    let store = store(folders[1].path());
    // The other two are kept, but are too short to be listed.
    assert_eq!(store.import(&mut &backup[..]).unwrap().unfinished, 1);
    assert_eq!((store.resume().unwrap().details.id, store.unfinished_games()[0].details.id), (2, 3));
}

#[test]
fn adopting_settings_keeps_the_sizes_chosen_here() {
    let mut ours = Settings { tile_size: Some(40), volume_percent: 10, ..Settings::default() };
    ours.adopt(Settings { tile_size: Some(20), volume_percent: 70, ..Settings::default() });
    assert_eq!((ours.tile_size, ours.volume_percent), (Some(40), 70));
}
