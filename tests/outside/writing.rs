//! What `export`, `import` and `convert` do to the files that are already there.

use std::fs;

use crate::cli::{Run, run_with};

const BACKUP: &str = include_str!("../fixtures/v1/backup.txt");
const REPLAY: &str = include_str!("../fixtures/v1/data/replays/00/0000000000000001.msr");

/// A folder that holds `backup.txt`, `replay.txt`, and `data` with the backup imported.
struct Home(tempfile::TempDir);

impl Home {
    fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        fs::write(home.path("backup.txt"), BACKUP).unwrap();
        fs::write(home.path("replay.txt"), REPLAY).unwrap();
        assert_eq!(home.run("import ~/backup.txt --data-dir ~/data", "").status, 0);
        home
    }

    fn path(&self, name: &str) -> String {
        format!("{}/{name}", self.0.path().display())
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Runs `line`, in which `~/` is this folder.
    fn run(&self, line: &str, input: &str) -> Run {
        let words: Vec<_> = line.split(' ').map(|word| word.replace("~/", &self.path(""))).collect();
        run_with(&words.iter().map(String::as_str).collect::<Vec<_>>(), input)
    }
}

#[test]
fn a_write_that_would_destroy_something_fails_and_changes_nothing() {
    let home = Home::new();
    fs::create_dir(home.path("empty")).unwrap();
    let history = home.read("data/history/000001.txt");
    for (line, cause) in [
        ("export ~/backup.txt --data-dir ~/typo", "holds no data"),
        ("export ~/backup.txt --data-dir ~/empty", "holds no data"),
        ("export - --data-dir ~/typo", "holds no data"),
        ("export ~/data/history/000001.txt --data-dir ~/data", "inside the data folder"),
        ("export ~/empty/../data/settings.toml --data-dir ~/data/.", "inside the data folder"),
        ("convert ~/replay.txt ~/./replay.txt", "the file being converted"),
    ] {
        home.run(line, "").assert_fails(1, cause);
    }
    assert_eq!(
        ["backup.txt", "replay.txt", "data/history/000001.txt"].map(|name| home.read(name)),
        [BACKUP, REPLAY, &history]
    );
    assert!(!fs::exists(home.path("typo")).unwrap());
}

#[cfg(unix)]
#[test]
fn an_output_keeps_its_permissions_and_a_link_is_written_through() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let home = Home::new();
    for (link, target) in
        [("to-backup.txt", "backup.txt"), ("to-replay.txt", "replay.txt"), ("to-data", "data/settings.toml")]
    {
        symlink(target, home.path(link)).unwrap();
    }
    home.run("convert ~/replay.txt ~/to-replay.txt", "").assert_fails(1, "the file being converted");
    home.run("export ~/to-data --data-dir ~/data", "").assert_fails(1, "inside the data folder");

    home.run("convert ~/replay.txt ~/to-backup.txt", "").assert_fails(1, "this is a backup");
    fs::write(home.path("backup.txt"), "any other file").unwrap();
    fs::set_permissions(home.path("backup.txt"), PermissionsExt::from_mode(0o600)).unwrap();
    assert_eq!(home.run("convert ~/replay.txt ~/to-backup.txt", "").status, 0);
    assert_eq!(home.read("backup.txt"), "3x1x1\nS*.\n");
    assert_eq!(fs::metadata(home.path("backup.txt")).unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_dash_is_a_standard_stream() {
    let home = Home::new();
    let backup = home.run("export - --data-dir ~/data", "").out;
    assert_eq!(home.run("import - --data-dir ~/new", &backup).out, "Imported 2 new games.\n");
    assert_eq!(home.run("convert - -", REPLAY).out, "3x1x1\nS*.\n");
    assert_eq!(home.run("convert ~/replay.txt - --to mine", "").out, "3x1x1\n1H1\n");
    assert!(!fs::exists("-").unwrap());
}

#[test]
fn a_cut_backup_gives_what_is_sound_says_what_is_missing_and_fails() {
    let run = Home::new().run("import - --data-dir ~/new", &BACKUP[..BACKUP.len() - 100]);
    run.assert_fails(1, "any games that ended after 1970-01-01 00:00:01 UTC are missing");
    assert_eq!(run.out, "Imported 1 new game.\n");
}

#[test]
fn a_players_name_survives_conversion() {
    let home = Home::new();
    let rawvf = "RawVF_Version: 5\nPlayer: Łucja\nWidth: 2\nHeight: 1\nMines: 1\nBoard:\n0*\n0 lc (1 1)\n0 lr (1 1)\n";
    let msr = home.run("convert - - --to msr", rawvf).out;
    assert_eq!(home.run("analyze --json -", &msr).json()[0]["player"], "Łucja");
}

#[test]
fn an_export_from_a_damaged_folder_writes_what_is_sound_beside_the_last_one_and_fails() {
    let home = Home::new();
    fs::remove_file(home.path("data/replays/00/0000000000000001.msr")).unwrap();
    let run = home.run("export ~/backup.txt --data-dir ~/data", "");
    assert!(run.status == 1 && run.err.contains("replay is missing"), "{}", run.err);
    assert_eq!(home.read("backup.txt"), BACKUP);
    assert_eq!(
        home.run("import ~/backup-incomplete-1.txt --data-dir ~/other", "").out,
        "Imported 2 new games.\n"
    );
}

#[test]
fn a_backup_carries_the_players_theme_and_an_import_passes_over_one_that_it_lacks() {
    let home = Home::new();
    fs::write(home.path("data/settings.toml"), "version = 1\ntheme = 'mine'\n").unwrap();
    let import = || {
        assert_eq!(home.run("export ~/backup.txt --data-dir ~/data", "").status, 0);
        let run = home.run("import ~/backup.txt --data-dir ~/other", "");
        assert_eq!((run.status, run.err.as_str()), (0, ""));
        run.out
    };
    assert!(import().contains("does not hold its theme “mine”"));
    assert!(!home.read("other/settings.toml").contains("theme = \"mine\""));

    fs::create_dir_all(home.path("data/themes/mine")).unwrap();
    fs::write(home.path("data/themes/mine/theme.toml"), "extends = 'dark'").unwrap();
    assert_eq!(import(), "Imported 0 new games.\nOne theme was added.\n");
    assert_eq!(home.read("other/themes/mine/theme.toml"), "extends = 'dark'");
    assert!(home.read("other/settings.toml").contains("theme = \"mine\""));
}
