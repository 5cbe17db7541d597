//! What the player has made or done, in files apart from the settings.

use super::*;
use crate::formats::{lines, link};
use crate::rules::{Grid, InnerCell, Position, Seen, Sides};

fn analysis(link: &str) -> Analysis {
    let position = link::read_position(link).unwrap();
    let doubts = crate::solver::Doubts { tiles: vec![InnerCell::new(0, 1)], ..Default::default() };
    Analysis { position, doubts, in_picture: None, is_in_front: false }
}

/// The lessons, the daily board and the positions.
fn held(store: &Store) -> (Vec<String>, Option<jiff::civil::Date>, Vec<Analysis>) {
    (store.lessons_done(), store.daily_seen(), store.analyses())
}

const OLD_SETTINGS: &str = "version = 1\nsound = false\nlessons_done = [\"a\", \"b\"]\n\
    last_daily = \"2027-01-09\"\nanalysis = \"2x2x1-1F1H-right\"\nanalysis_doubtful = [[0, 1]]\n";

fn assert_holds_what_the_old_settings_did(store: &Store) {
    let expected = (vec!["a".into(), "b".into()], Some(date(2027, 1, 9)), vec![analysis("2x2x1-1F1H-right")]);
    assert_eq!(held(store), expected);
}

#[test]
fn it_moves_out_of_old_settings_whichever_use_of_them_comes_first() {
    let uses: [(&str, fn(&Store)); 3] = [
        ("", |store| drop(store.settings())),
        ("volume_percent = \"loud\n", |store| drop(store.settings())),
        ("", |store| store.save_settings_change(&Settings::default(), &custom_settings()).unwrap()),
    ];
    for (mistake, first_use) in uses {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.toml");
        std::fs::write(&path, format!("{OLD_SETTINGS}{mistake}")).unwrap();
        let store = store(folder.path());
        first_use(&store);
        let text = std::fs::read_to_string(path).unwrap();
        assert!(["lessons_done", "daily", "analysis"].iter().all(|key| !text.contains(key)), "{text}");
        assert!(!store.settings().sound);
        assert_holds_what_the_old_settings_did(&store);
    }
}

#[test]
fn on_a_full_disk_it_stays_in_the_settings_and_is_still_read_and_exported() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    std::fs::write(folders[0].path().join("settings.toml"), OLD_SETTINGS).unwrap();
    let (ours, full) = fillable(folders[0].path());
    full.store(true, Ordering::Relaxed);
    assert!(!ours.settings().sound);
    assert_eq!(ours.lessons_done(), ["a", "b"]);
    assert_eq!(ours.daily_seen(), Some(date(2027, 1, 9)));
    assert_eq!(ours.analysis(), Some(analysis("2x2x1-1F1H-right")));

    let mut backup = Vec::new();
    ours.export(&mut backup).unwrap();
    let theirs = store(folders[1].path());
    theirs.import(&mut &backup[..]).unwrap();
    assert_holds_what_the_old_settings_did(&theirs);
}

#[test]
fn it_is_taken_from_the_settings_in_an_old_backup() {
    let settings = lines::write(&serde_json::json!({ "settings": OLD_SETTINGS }));
    let backup = format!("minesweeper backup 3\n{settings}{}", lines::write(&"end"));
    let folder = tempfile::tempdir().unwrap();
    let store = store(folder.path());
    for _ in 0..2 {
        assert!(!store.import(&mut backup.as_bytes()).unwrap().incomplete);
        assert_holds_what_the_old_settings_did(&store);
    }
}

#[test]
fn an_import_adds_to_what_was_made_here() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let [ours, theirs] = folders.each_ref().map(|folder| store(folder.path()));
    for (store, lessons, day, link) in [(&ours, ["a", "c"], 9, "1x2-1H"), (&theirs, ["a", "b"], 2, "1x2-H1")]
    {
        assert!(store.is_empty());
        store.resume();
        store.add_lessons(&lessons.map(String::from)).unwrap();
        store.set_daily_seen(date(2027, 1, day)).unwrap();
        store.set_analysis(&analysis(link)).unwrap();
        assert!(!store.is_empty());
    }
    let mut unfinished = game(7, true, 1);
    unfinished.events.truncate(2);
    theirs.save_game(Some(&unfinished)).unwrap();
    let marks = PencilMarks { game: 7, mines: Vec::new(), safe: vec![Cell::new(2, 0)] };
    theirs.set_pencil_marks(&marks).unwrap();

    let mut backup = Vec::new();
    theirs.export(&mut backup).unwrap();
    for _ in 0..2 {
        ours.import(&mut &backup[..]).unwrap();
        let lessons = ["a", "c", "b"].map(String::from).into();
        assert_eq!(held(&ours), (lessons, Some(date(2027, 1, 9)), ["1x2-1H", "1x2-H1"].map(analysis).into()));
        assert_eq!(ours.pencil_marks(7).as_ref(), Some(&marks));
    }
}

#[test]
fn two_windows_lose_none_of_each_others_lessons() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a", "b"] {
        Change::LessonDone(name.into()).write(&store(folder.path())).unwrap();
    }
    assert_eq!(store(folder.path()).lessons_done(), ["a", "b"]);
}

#[test]
fn the_analysis_board_reads_back_after_any_edits_and_stays_two_files() {
    let folder = tempfile::tempdir().unwrap();
    let store = store(folder.path());
    let mut rng = SeededRng::new(4);
    let mut kept = analysis("1x2-HH");
    for round in 0..40 {
        if round % 15 == 0 {
            kept.position = Position::hidden(Grid::new(50 + round, 60).unwrap(), 9);
        }
        let inner = kept.position.inner();
        for _ in 0..rng.below(super::super::analysis::MOST_CHANGES / 2) {
            let cell = kept.position.with_margin(inner.cell(rng.below(inner.area())));
            kept.position.set(cell, [Seen::Hidden, Seen::Flagged, Seen::Open(3)][rng.below(3)]);
        }
        let cut = [Sides::NONE, Sides::ALL][rng.below(2)];
        kept.position = kept.position.with_total_and_cropped_sides([None, Some(5)][rng.below(2)], cut);
        kept.is_in_front = rng.below(2) == 0;
        store.set_analysis(&kept).unwrap();
        assert_eq!(store.analysis().as_ref(), Some(&kept));
        assert_eq!(store.list("analysis").unwrap().len(), 2);
    }
}

#[test]
fn a_damaged_list_keeps_its_sound_lines_and_a_newer_one_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let store = store(folder.path());
    let path = folder.path().join("lessons.txt");
    store.add_lessons(&["first", "second", "third"].map(String::from)).unwrap();
    let original = edit(&path, |text| text.replace("second", "secant"));
    for warnings in [1, 0] {
        assert_eq!(store.lessons_done(), ["first", "third"]);
        assert_eq!(store.take_warnings().len(), warnings);
    }
    assert_eq!(set_aside(folder.path()), [original]);

    let future = edit(&path, |text| text.replace("lessons 1", "lessons 2"));
    assert_eq!(store.add_lessons(&["fourth".into()]), Err(newer_version_error("lessons.txt")));
    assert_eq!(std::fs::read(path).unwrap(), future);
}

#[test]
fn the_marks_of_games_that_are_gone_do_not_pile_up() {
    let folder = tempfile::tempdir().unwrap();
    let store = store(folder.path());
    store.resume();
    store.save_game(Some(&game(3, true, 1))).unwrap();
    for game in 0..=pencil::MOST_FILES as u64 {
        store
            .set_pencil_marks(&PencilMarks { game, mines: vec![Cell::new(1, 0)], safe: Vec::new() })
            .unwrap();
    }
    store.tidy_pencil_marks().unwrap();
    assert_eq!(store.list("pencil").unwrap(), ["0000000000000003.txt"]);
}

#[test]
fn the_samples_that_came_with_backup_version_4_open_whole() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v4");
    let marks = PencilMarks { game: 3, mines: vec![Cell::new(1, 0)], safe: vec![Cell::new(2, 0)] };
    let folder = tempfile::tempdir().unwrap();
    let restored = store(folder.path());
    restored.import(&mut &std::fs::read(fixtures.join("backup.txt")).unwrap()[..]).unwrap();
    assert_holds_what_the_old_settings_did(&restored);
    assert_eq!(restored.pencil_marks(3).as_ref(), Some(&marks));

    let folder = tempfile::tempdir().unwrap();
    let samples = Folder(fixtures.join("data"));
    let mut names = ["lessons.txt", "daily.txt", "goal.txt"].map(String::from).to_vec();
    for inner in ["analysis", "pencil", "pictures", "showing"] {
        names.extend(samples.list(inner).unwrap().iter().map(|name| format!("{inner}/{name}")));
    }
    for name in names {
        Folder(folder.path().into()).write(&name, &samples.read(&name).unwrap().unwrap()).unwrap();
    }
    let copied = store(folder.path());
    copied.resume();
    let in_picture = Some(InPicture { id: 7, first_tile: [0, 0] });
    let position = Analysis { in_picture, is_in_front: true, ..analysis("2x2x1-1F1H-right") };
    assert_eq!(held(&copied), (restored.lessons_done(), restored.daily_seen(), vec![position]));
    assert_eq!(copied.pencil_marks(3), Some(marks));
    assert_eq!(copied.picture(7).unwrap().1.clusters, [0, 1, 0, 1]);
    let beginner = Level::Beginner.spec(Mode::NoGuess);
    assert_eq!(copied.milestone().goal.unwrap().board, beginner);
    let showing = copied.last_view().unwrap();
    assert_eq!(showing.one_off, Some(beginner));
    assert_eq!(showing.finished.unwrap().details.id, 1);
    assert_eq!(copied.take_warnings(), []);
}
