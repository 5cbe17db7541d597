//! A level's file and its share code.

use super::{Document, read, read_pasted, write};
use crate::rules::{Cell, LogicLevel, Seen, TileKind};

/// It has every kind of tile.
const FILE: &str = "minesweeper level 1\ntiling: hex\nwrap: yes\n~o.*\n.qQ.\n*..o\n~~*.\n";

fn level() -> LogicLevel {
    FILE.parse().unwrap()
}

#[test]
fn each_symbol_is_its_kind_of_tile_and_is_written_back() {
    let level = level();
    assert_eq!(level.open, [Cell::new(1, 0), Cell::new(2, 1), Cell::new(3, 2)]);
    assert_eq!(level.layout.tile_kind(Cell::new(1, 1)), TileKind::Silent);
    let start = level.start().position();
    let seen = [(0, 0), (1, 2), (2, 1), (3, 2)].map(|(x, y)| start.get(Cell::new(x, y)));
    assert_eq!(seen, [Seen::Hole, Seen::Hidden, Seen::Silent, Seen::Open(2)]);
    assert_eq!(level.to_string(), FILE);
    assert_eq!(write("a.txt", &Document::Level(level)).unwrap(), FILE.as_bytes());
}

#[test]
fn a_code_and_a_checksum_are_the_same_in_every_release() {
    assert_eq!((level().code().as_str(), level().checksum()), ("ms3-AAQABP__BxCCgAwGAEIQz-I", 964_253_657));
}

#[test]
fn any_edit_changes_the_checksum_but_a_comment_does_not() {
    let checksum = |text: String| text.parse::<LogicLevel>().unwrap().checksum();
    assert_eq!(checksum(format!("# Mine\n{FILE}")), level().checksum());
    for (old, new) in [("~o.*", "~oo*"), ("qQ", "QQ"), ("qQ", ".Q"), ("~~*.", "~~.*"), ("wrap: yes", "")] {
        assert_ne!(checksum(FILE.replace(old, new)), level().checksum(), "{new}");
    }
}

#[test]
fn a_level_is_read_however_an_editor_or_a_chat_has_passed_it_on() {
    let spaced =
        "Minesweeper Level 1\n# A ring\nTiling: hex\nwrap: yes\n\n~ O . *\n . q Q . # odd\n* . . o\n ~ ~ * .";
    let utf16: Vec<_> = format!("\u{feff}{FILE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read("a.txt", &utf16), Ok(vec![Document::Level(level())]));
    let code = level().code();
    let (first_half, second_half) = code.split_at(12);
    for text in [
        spaced.to_owned(),
        FILE.replace('\n', "\r\n"),
        FILE.replace('\n', "\r"),
        format!("Try this one!\n```\n{FILE}```\nIt took me an hour."),
        FILE.lines().map(|line| format!("> {line}\n")).collect(),
        format!("tiling: hex\n{FILE}"),
        format!("Try https://example.org/?board={code}."),
        format!("{first_half}\n{second_half}"),
    ] {
        assert_eq!(read_pasted(&text), Ok(vec![Document::Level(level())]), "{text}");
    }
    assert_eq!(spaced.parse(), Ok(level()));
    assert_eq!(FILE.replace("minesweeper level 1\n", "").parse(), Ok(level()));
    assert_eq!(read_pasted(&FILE.repeat(3)).unwrap().len(), 3);
}

#[test]
fn a_pasted_level_with_no_heading_is_told_to_add_one() {
    assert!(read_pasted("*.*\nooo").unwrap_err().to_string().contains("“minesweeper level 1”"));
}

#[test]
fn a_row_of_holes_is_no_code_fence() {
    let text = "minesweeper level 1\n~~~\no*.\n~~~\n";
    assert_eq!(read_pasted(text), Ok(vec![Document::Level(text.parse().unwrap())]));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let too_wide = format!("o*{}", ".".repeat(49));
    let too_tall = format!("o*\n{}", "..\n".repeat(50));
    for (rows, cause) in [
        ("", "no rows"),
        ("o*.\n..", "line 3: this row has 2 tiles"),
        ("o*.\n.H.", "line 3: tile 1,1 is “H”"),
        ("o\u{1b}*", "tile 1,0 is “\u{fffd}”"),
        (".*.", "no tile is open"),
        ("o..", "at least one mine"),
        ("o..*", "nothing to play"),
        ("tiling: triangle\no*.", "tiling: hex"),
        ("tiling: hex\ntiling: square\no*.", "does not agree"),
        ("wrap: yes\no*.", "3"),
        ("mines: 1\no*.", "takes only “tiling:”"),
        (&too_wide, "at most 50 by 50"),
        (&too_tall, "at most 50 by 50"),
    ] {
        let text = format!("minesweeper level 1\n{rows}");
        for error in [text.parse::<LogicLevel>().unwrap_err(), read_pasted(&text).unwrap_err()] {
            assert!(error.to_string().contains(cause), "{rows}: {error}");
        }
    }
    let error = |text: &str| text.parse::<LogicLevel>().unwrap_err().to_string();
    assert!(error(&FILE.replace("level 1", "level 2")).contains("newer version"));
    assert!(error(&FILE.repeat(2)).contains("line 8: a second level"));
}

#[test]
fn a_code_with_any_character_wrong_is_not_another_level() {
    let code = level().code();
    assert_eq!(LogicLevel::from_code(&code), Ok(level()));
    for at in 0..code.len() {
        let wrong = if &code[at..=at] == "B" { "C" } else { "B" };
        let mistyped = format!("{}{wrong}{}", &code[..at], &code[at + 1..]);
        assert!(LogicLevel::from_code(&mistyped).is_err(), "{mistyped}");
        assert!(LogicLevel::from_code(&code[..at]).is_err());
    }
}

#[test]
fn a_code_or_json_that_opens_a_mine_is_refused() {
    let code = LogicLevel { open: vec![Cell::new(3, 0)], ..level() }.code();
    let json = r#"{"rows": [".*."], "open": [[9, 9]]}"#;
    for text in [code.as_str(), json] {
        assert!(read_pasted(text).unwrap_err().to_string().contains("is listed as open"), "{text}");
    }
}
