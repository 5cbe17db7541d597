//! The player's own themes in a backup.

use std::collections::BTreeMap;

use super::*;
use crate::formats::lines;

type Tree = BTreeMap<String, Vec<u8>>;

fn tree(files: &[(&str, &[u8])]) -> Tree {
    files.iter().map(|&(path, bytes)| (path.to_owned(), bytes.to_vec())).collect()
}

fn with_themes(files: &Tree, chosen: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (path, bytes) in files {
        Folder(folder.path().into()).write(&format!("themes/{path}"), bytes).unwrap();
    }
    store(folder.path())
        .save_settings(&Settings { theme: Some(chosen.into()), ..Settings::default() })
        .unwrap();
    folder
}

/// Every file under `root`, by its path from there.
fn files_under(root: &Path) -> Tree {
    let mut files = Tree::new();
    let mut waiting = vec![root.to_owned()];
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let name = path.strip_prefix(root).unwrap().to_str().unwrap().replace('\\', "/");
            files.insert(name, std::fs::read(&path).unwrap());
        }
    }
    files
}

fn backup_of(folder: &Path) -> Vec<u8> {
    let mut backup = Vec::new();
    assert_eq!(store(folder).export(&mut backup).unwrap().missing, []);
    backup
}

/// How many themes were added, and which one the backup's settings now name.
fn import(folder: &Path, mut backup: &[u8]) -> (usize, String) {
    let imported = store(folder).import(&mut backup).unwrap();
    assert!(!imported.incomplete);
    (imported.themes, imported.settings.unwrap().theme.unwrap())
}

#[test]
fn a_backup_carries_what_a_theme_uses_byte_for_byte_and_once() {
    let used = tree(&[
        ("mine/flag.png", &[0x89, 0, 0xff, b'\r', b'\n']),
        ("mine/Sounds/win.WAV", b"RIFF"),
        ("mine/LICENSE", b"CC0"),
        ("mine/OFL.txt", b"For the font"),
        ("mine/theme.toml", b"extends = 'dark'"),
        ("雪/icons/flag.png", b"\xfe"),
    ]);
    let mut all = tree(&[("mine/flag.xcf", b"layers"), ("mine/.flag.png", b""), ("notes.txt", b"")]);
    all.extend(used.clone());
    let backup = backup_of(with_themes(&all, "雪").path());
    let ours = tempfile::tempdir().unwrap();
    assert_eq!(import(ours.path(), &backup), (2, "雪".into()));
    assert_eq!(import(ours.path(), &backup), (0, "雪".into()));
    assert_eq!(files_under(&ours.path().join("themes")), used);
    assert!(!store(ours.path()).is_empty());
}

#[test]
fn a_different_theme_of_the_same_name_stays_and_whatever_named_the_newcomer_follows_it() {
    let theirs = tree(&[
        ("dropped/theme.toml", b"# Mine\nextends = 'mine' # the base\n"),
        ("mine/flag.png", b"theirs"),
        ("mine-2/flag.png", b"their second"),
    ]);
    let backup = backup_of(with_themes(&theirs, "mine").path());
    let mut expected = tree(&[("Mine/flag.png", b"ours")]);
    let ours = with_themes(&expected, "Mine");
    assert_eq!(import(ours.path(), &backup), (3, "mine-3".into()));
    assert_eq!(import(ours.path(), &backup), (0, "mine-3".into()));
    expected.extend(tree(&[
        ("dropped/theme.toml", b"# Mine\nextends = \"mine-3\" # the base\n"),
        ("mine-2/flag.png", b"their second"),
        ("mine-3/flag.png", b"theirs"),
    ]));
    assert_eq!(files_under(&ours.path().join("themes")), expected);
}

#[test]
fn no_name_in_a_backup_leads_out_of_a_themes_own_folder() {
    let root = tempfile::tempdir().unwrap();
    let beside = root.path().join("beside").to_str().unwrap().to_owned();
    let mut backup = String::from("minesweeper backup 4\n");
    for theme in ["..", "../..", "", ".", "a/../..", r"..\..\b", beside.as_str(), "con"] {
        for file in ["settings.toml", "../settings.toml", "icons/../../../up.png", r"..\up.png", "run.sh"] {
            let entry =
                serde_json::json!({ "theme_file": { "theme": theme, "file": file, "base64": "eA==" } });
            backup += &lines::write(&entry);
        }
    }
    backup += &lines::write(&"end");
    assert_eq!(store(&root.path().join("data")).import(&mut backup.as_bytes()).unwrap().themes, 8);

    let mut written: Vec<_> = files_under(root.path()).into_keys().collect();
    written.retain(|path| !path.starts_with("data/locks/"));
    assert_eq!(written.len(), 8 * 4, "{written:?}");
    for path in written {
        let steps: Vec<_> = path.split('/').collect();
        assert!(matches!(steps[..], ["data", "themes", _, _] | ["data", "themes", _, "icons", _]), "{path}");
    }
}

#[test]
fn a_full_disk_leaves_no_part_of_a_theme_and_the_next_import_brings_it_whole() {
    let theirs = tree(&[("mine/flag.png", b"more than nine bytes")]);
    let backup = backup_of(with_themes(&theirs, "mine").path());
    let ours = tempfile::tempdir().unwrap();
    let (store, full) = fillable(ours.path());
    full.store(true, Ordering::Relaxed);
    assert!(store.import(&mut &backup[..]).is_ok_and(|imported| imported.incomplete));
    assert_eq!(files_under(&ours.path().join("themes")), Tree::new());
    assert_eq!(import(ours.path(), &backup), (1, "mine".into()));
}

#[test]
fn the_list_of_built_in_themes_is_that_of_the_assets() {
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/themes");
    let mut found: Vec<_> = assets.read_dir().unwrap().map(|entry| entry.unwrap().file_name()).collect();
    found.sort();
    let mut listed = BUILT_IN_THEMES.to_vec();
    listed.sort_unstable();
    assert_eq!(found, listed);
}

#[test]
fn a_theme_in_a_backup_of_version_4_opens_whole() {
    let ours = tempfile::tempdir().unwrap();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v4/backup-with-theme.txt");
    assert_eq!(import(ours.path(), &std::fs::read(fixture).unwrap()), (1, "mine".into()));
    let theirs = tree(&[("mine/sounds/win.wav", b"RIFF\xff"), ("mine/theme.toml", b"extends = 'dark'\n")]);
    assert_eq!(files_under(&ours.path().join("themes")), theirs);
}

#[test]
fn a_theme_that_lacks_only_our_licence_is_not_imported_again() {
    let backup = backup_of(with_themes(&tree(&[("mine/flag.png", b"flag")]), "mine").path());
    let ours = with_themes(&tree(&[("mine/flag.png", b"flag"), ("mine/LICENSE", b"CC0")]), "mine");
    assert_eq!(import(ours.path(), &backup), (0, "mine".into()));
}
