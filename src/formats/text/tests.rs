use super::*;
use crate::formats::{self, share};
use crate::rules::{Cell, Sides, Tiling};
use crate::testing::layout;

const TIDY: &str = "4x3x2\n*...\n..S.\n...*\n";
const ROWS: &str = "*....\n.....\n...*.\n.*...";
const CODE: &str = "ms1-AAUABP__gASAxAU";
const POSITION: &str = "5x4x3\nH1000\nH1111\nHFHHH\nHHHHH\n";
const SHEET: &str =
    "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nrows: 4\ncolumns: 5\nmines: 3\n\ngame_mode: classic\n";
const REAL: &str = "\n[real]\n*1000\n11111\n112*1\n1*211\n";

fn with_start() -> Document {
    Document::Layout(layout("*.../..../...*").with_start(Some(Cell::new(2, 1))))
}

fn sample() -> Document {
    Document::Layout(layout(&ROWS.replace('\n', "/")))
}

fn position() -> Document {
    read(POSITION).unwrap().remove(0)
}

#[track_caller]
fn assert_each_reads_as(expected: &[Document], texts: &[&str]) {
    for text in texts {
        assert_eq!(formats::read_pasted(text).as_deref(), Ok(expected), "{text:?}");
    }
}

#[test]
fn boards_are_written_as_they_were_read() {
    let view = "\n[view]\nU1000\nU1111\nUFUUU\nUUUUU\n";
    for (name, text) in [
        ("a.txt", TIDY),
        ("a.mine", POSITION),
        ("a.board", &format!("{SHEET}{REAL}")),
        ("a.board", &format!("{SHEET}{view}")),
    ] {
        assert_eq!(formats::write(name, &read(text).unwrap()[0]).unwrap(), text.as_bytes());
    }
}

#[test]
fn boards_are_read_as_people_save_them() {
    let utf16 = |bom: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("{bom}{TIDY}").encode_utf16().flat_map(bytes).collect()
    };
    let saved: Vec<Vec<u8>> = vec![
        TIDY.replace('\n', "\r\n").into(),
        TIDY.replace('\n', "\r").into(),
        TIDY.replace('\n', "\u{2028}").into(),
        TIDY.replace('\n', "  \n\n").into(),
        format!("\u{feff}{}", TIDY.trim_end()).into(),
        format!("*******\nMy board\n*******\n# from Tuesday\n{TIDY}").into(),
        format!("2026\n{TIDY}…").into(),
        [b"Caf\xe9\n", TIDY.as_bytes()].concat(),
        "4 X 3 X 2\n* . . .\n. . s . # start here\n.\t.\t.\t*".into(),
        "Puzzle 12\n*...\n..S.\n...*".into(),
        utf16("\u{feff}", u16::to_le_bytes),
        utf16("\u{feff}", u16::to_be_bytes),
    ];
    for bytes in saved {
        let read = formats::read("board.txt", &bytes);
        assert_eq!(read, Ok(vec![with_start()]), "{:?}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn a_layout_is_read_as_people_paste_it() {
    assert_each_reads_as(
        &[sample()],
        &[
            &format!("Hello!\n```text\n{ROWS}\n```\nWhere would you start..."),
            &format!("[code]{ROWS}[/code] Thanks."),
            &format!("25.12.2026\n16*16*40\n\n{ROWS}\n\nAny thoughts..."),
            &format!("Monday\n**********\n{ROWS}"),
            &format!("Monday\n-----\n{ROWS}"),
            &format!("Better than 9x9x10\n{ROWS}"),
            &format!("# {CODE}\n{ROWS}"),
            &format!("> {}", ROWS.replace('\n', "\n> ")),
            &format!("5x4x3: {ROWS}"),
            &ROWS.replace('*', "x"),
            &ROWS.replace('.', "0"),
            &ROWS.replace("...", "…"),
            "*1000\n11111\n112*1\n1*211",
            "x1...\n11111\n112x1\n1x211",
            &format!("Try “_{CODE}_”."),
            &format!("#1 {CODE}"),
            &format!("https://example.org/out?to=game%3Fboard%3D{CODE}"),
            &CODE.replace('_', "\\_").replace("AS", "A\u{200b}S"),
            "> Ms1-\n> AAUABP__g\n> ASAxAU and more",
            "See [this](https://example.org/#/game?m=g028&amp;b=54).",
            "MBF: 05 04 00 03 00 00\n01 03 03 02",
            &format!("```\n{SHEET}{REAL}```\nNice?"),
            &format!("{SHEET}{}", REAL.replace('*', "💣").replace('1', "1\u{fe0f}\u{20e3}")),
            &format!("{SHEET}{REAL}[view]\n{}", "UUUUU\n".repeat(4)),
        ],
    );
    let like_a_header = Document::Layout(layout("...../.*.*."));
    assert_each_reads_as(&[like_a_header], &["11211\n1x2x1", "5x2x2\n11211\n1x2x1"]);
}

#[test]
fn a_position_is_read_as_people_paste_it() {
    let Document::Position(own) = position() else { panic!() };
    assert_each_reads_as(
        &[position()],
        &[
            &formats::position_for_chat(&own),
            &formats::position_for_chat(&own).replace('\n', " "),
            &format!("I am stuck on {POSITION}Is anything safe???"),
            &POSITION.replace('H', "?"),
            &POSITION.replace("5x4x3", "**5x4x3**"),
            &POSITION.replace("5x4x3", "This is 5x4x3."),
            &format!("{SHEET}[view]\n#1000\nX1111\n@F?*U\nUUUUU"),
        ],
    );
}

#[test]
fn the_rules_choose_what_other_programs_symbols_mean() {
    let Document::Position(whole) = position() else { panic!() };
    let rows = POSITION.split_once('\n').unwrap().1;
    let spelt = |hidden, blank, flag| rows.replace('H', hidden).replace('0', blank).replace('F', flag);
    assert_each_reads_as(
        &[Document::Position(whole.with_total_and_cropped_sides(None, Sides::NONE))],
        &[
            rows,
            &format!("5x4\n{rows}"),
            &format!("4 5\n{rows}"),
            &rows.trim().replace('\n', " / "),
            &spelt(".", "0", "F"),
            &spelt("#", ".", "F"),
            &spelt("?", "O", "P"),
            &spelt("-", "0", "!"),
            &spelt("⬛", "⬜", "🚩"),
        ],
    );
    let spoilers = "||:bomb:||||:one:||||:zero:||||:zero:||||:zero:||\n||:one:||||:one:||||:one:||||:one:||||:one:||\n\
        ||:one:||||:one:||||:two:||||:bomb:||||:one:||\n||:one:||||:bomb:||||:two:||||:one:||||:one:||";
    let array = "[[-1, 1, 0, 0, 0], [1, 1, 1, 1, 1], [1, 1, 2, -1, 1], [1, -1, 2, 1, 1]]";
    assert_each_reads_as(
        &[sample()],
        &[spoilers, array, &array.replace("], ", "],\n "), &format!("4 5\n{ROWS}\n0 0")],
    );
    assert_each_reads_as(&[Document::Layout(layout(".*..*./......"))], &["1 x 1 1 x 1\n1 1 1 1 1 1"]);
    let under_hashes =
        crate::testing::position("HHHH/H211/H100", 2).with_total_and_cropped_sides(None, Sides::NONE);
    assert_each_reads_as(
        &[Document::Position(under_hashes)],
        &["####\n#211\n#100", "# # # #\n# 2 1 1\n# 1 0 0"],
    );
}

#[test]
fn a_part_survives_as_text_and_as_a_link() {
    let Document::Position(whole) = position() else { panic!() };
    for part in [
        whole.with_total_and_cropped_sides(None, "top,right".parse().unwrap()),
        whole.with_total_and_cropped_sides(Some(99), Sides::ALL),
    ] {
        let link = format!("See https://example.org/?position={}.", formats::link::of_position(&part));
        let chat = formats::position_for_chat(&part);
        assert_each_reads_as(&[Document::Position(part)], &[&chat, &chat.replace('\n', " "), &link]);
    }
}

#[test]
fn a_refused_text_comes_with_its_best_reading() {
    let guess = read("H1000\nH1l11\nHFHH\nHHHHH").unwrap_err().guess.unwrap();
    assert_eq!(position_rows(&guess), ["H1000", "H1H11", "HFHHH", "HHHHH"]);
    assert_eq!(read("hello\nworld").unwrap_err().guess, None);
}

#[test]
fn several_boards_come_in_order() {
    assert_each_reads_as(
        &[sample(), position()],
        &[
            &format!("{ROWS}\n{POSITION}"),
            &format!("{CODE}\n{POSITION}"),
            &format!("{SHEET}{REAL}{POSITION}"),
            &format!("{SHEET}[view]\nU1000\nU1111\nUFUUU\nUUUUU\n{REAL}"),
        ],
    );
    let code = share::encode(with_start().layout().unwrap()).unwrap();
    assert_each_reads_as(
        &[sample(), with_start()],
        &[
            &format!("Mine was {CODE} and yours was {code}!"),
            &format!("{CODE}{code}"),
            &format!("?b=54&m=g028\n{code}"),
            &format!("```\n{ROWS}\n```\nor\n```\n*...\n..S.\n...*\n```"),
        ],
    );
}

#[test]
fn a_link_gives_the_size_in_each_of_its_ways() {
    for (size, grid, digits) in
        [("1", "9x9", 17), ("3", "30x16", 96), ("1207", "12x7", 17), ("712", "7x12", 17)]
    {
        let boards = read(&format!("?b={size}&m=8{}", "0".repeat(digits - 1))).unwrap();
        let layout = boards[0].layout().unwrap();
        assert_eq!(
            (layout.grid().to_string(), layout.mines().collect()),
            (grid.into(), vec![Cell::new(1, 0)])
        );
    }
}

#[test]
fn a_headed_board_is_ready_at_its_last_row() {
    assert_eq!(Reader::default().feed(TIDY), [Ok(with_start())]);
}

#[test]
fn faults_name_their_line_and_cause() {
    let mut wrong = Vec::new();
    for (text, expected) in [
        ("4x3x2\n*...\n..S\n...*", "line 3: this row has 3 tiles, but the board is 4 wide"),
        ("4x3x3\n*...\n....\n...*", "line 1: the header promises 3 mines, but the rows hold 2"),
        ("4x3x2\n*...\n...*", "line 1: the header promises 3 rows, but 2 follow"),
        ("4x2x2\n*...\n...*\n....", "line 4: this row is one more than the header promised"),
        ("*.x.\n....\n...*", "line 1: tile 3 is “X”, which does not go with"),
        ("*.o.\n....\n...*", "line 1: tile 3 is “O”"),
        ("2x2x1\n*.\n1H", "line 3: tile 2 is “H”"),
        ("*10\n110\n002", "line 3: tile 3 is “2”, but the mines around it number 0"),
        ("S*\n.S", "line 2: only one tile may be marked S"),
        ("9x9\n*.", "line 2: this row has 2 tiles, but the board is 9 wide"),
        ("4x3\n*...", "line 1: the header promises 3 rows, but 1 follow"),
        ("4x3x2x1\n*...", "line 1: a header is WIDTHxHEIGHTxMINES"),
        ("cut: up\nH1\nHH", "line 1: after “cut:” come"),
        ("2000x2x1", "line 1: a board cannot be 2000x2"),
        ("*.\n..\n..\n\n*.\n..\n..", "line 1: these rows may be one board or several"),
        ("*.\n..\n..\n# next\n*.\n..\n..", "line 1: these rows may be one board or several"),
        (&format!("Here is my board: {ROWS}"), "line 1: this line may hold a row"),
        (&format!("{ROWS} what now?"), "line 4: this line may hold a row"),
        (&format!("Monday\n*****\n{ROWS}"), "line 2: this may be a row of mines or a rule"),
        (&ROWS.replace('\n', " "), "line 1: this may be one row or several"),
        (&format!("* {}", ROWS.replace('\n', "\n* ")), "line 1: the star that begins each row may be"),
        ("..\n..", "line 1: a board needs at least one mine"),
        (&".".repeat(1001), "line 1: a board has at most 1000 tiles a side"),
        (&"a\n".repeat(100_001), "line 100001: "),
        (&format!("{CODE}\nms1-AAUABP__gASAxA"), "line 2: this share code is incomplete"),
        (&format!("{CODE}\nms-AAUABP__gASAxAU"), "line 2: this share code is incomplete"),
        ("?b=54&m=g02", "line 1: the link has 3 digits after m=, but a 5x4 board needs 4"),
        ("05 04 00 03 00 00 01 03 03", "line 1: the file is cut short"),
        (&format!("{SHEET}[real]\n*1000"), "line 9: the header promises 4 rows, but 1 follow"),
        (
            &format!("{SHEET}{REAL}[view]\n2UUUU\n{}", "UUUUU\n".repeat(3)),
            "line 1: [view] and [real] disagree at 0,0",
        ),
        (&format!("{}{REAL}", SHEET.replace("rows", "lines")), "line 10: there is no “rows:” line"),
        ("hello", "no board was found"),
    ] {
        let message = read(text).map_err(|error| error.to_string());
        if !message.as_ref().is_err_and(|message| message.starts_with(expected)) {
            wrong.push(format!("{text:.80?} gave {message:?}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// Each board's kind unless it is plain, its rows, and its total and cut sides if it has any, or its error.
fn told(found: Vec<Found>) -> Vec<String> {
    let tell = |found: Found| match found {
        Ok(Document::Position(position)) => {
            let total = position.mines().map(|mines| format!(" x{mines}")).unwrap_or_default();
            format!("{}{total} {}", position_rows(&position).join("/"), position.cropped_sides())
                .trim()
                .to_owned()
        }
        Ok(other) => rows(other.layout().unwrap()).join("/"),
        Err(error) => error.to_string(),
    };
    let tell_with_kind = |found: Found| {
        let kind = found.as_ref().map(setting::kind_of).unwrap_or_default();
        let hex = if kind.tiling == Tiling::Hex { "hex " } else { "" };
        let wrap = if kind.wrap { "wrap " } else { "" };
        format!("{hex}{wrap}{}", tell(found))
    };
    found.into_iter().map(tell_with_kind).collect()
}

/// An expected error needs only its beginning.
#[track_caller]
fn assert_told(cases: &[(&str, &[&str])]) {
    let mut wrong = Vec::new();
    for (text, expected) in cases {
        let told = told(Reader::read_all(text, 9));
        let agrees = |(told, expected): (&String, &&str)| {
            told == expected || (expected.starts_with("line") && told.starts_with(expected))
        };
        if told.len() != expected.len() || !told.iter().zip(*expected).all(agrees) {
            wrong.push(format!("{text:?} gave {told:?}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_line_that_looks_like_a_setting_is_understood_or_refused() {
    assert_told(&[
        ("CUT: Right, Top\nHH1\nHH1", &["HH1/HH1 top,right"]),
        ("**Cut:** top and right\nHH1\nHH1", &["HH1/HH1 top,right"]),
        ("cut = all\nHH1\nHH1", &["HH1/HH1 left,top,right,bottom"]),
        ("Cut at the top\nHH1\nHH1", &["HH1/HH1 top"]),
        ("cut: top\ncut: left\nHH1\nHH1", &["HH1/HH1 left,top"]),
        ("HH1\nHH1\nCut: top", &["HH1/HH1 top"]),
        ("cut: bottom\n2F2", &["2F2 bottom"]),
        ("Cut me some slack\nHH1\nHH1", &["HH1/HH1"]),
        ("cut: top\n```\nHH1\nHH1\n```\ncut: left\n```\nHH2\nHH2\n```", &["HH1/HH1 top", "HH2/HH2 left"]),
        ("Cut off somewhere near the top\nHH1\nHH1", &["line 1: after “cut:” come"]),
        ("3x2\nHH1\nHH1\ncut: top", &["line 4: no board follows this line"]),
        ("Mines: 2\nHH1\nHH1", &["HH1/HH1 x2"]),
        ("2 mines\nHH1\nHH1", &["HH1/HH1 x2"]),
        ("Total mines = 2\n3x2\nHH1\nHH1", &["HH1/HH1 x2"]),
        ("HH1\nHH1\nBombs: 2", &["HH1/HH1 x2"]),
        ("3x2x2\nHH1\nHH1\nMines: 2", &["HH1/HH1 x2"]),
        ("Those mines got me twice today\nHH1\nHH1", &["HH1/HH1"]),
        ("Mines left: 2\nHH1\nHH1", &["line 1: give the mine total as one number"]),
        ("Mines: 2 or 3\nHH1\nHH1", &["line 1: give the mine total as one number"]),
        ("Mines: 3\n3x2x2\nHH1\nHH1", &["line 1: this line gives a mine total of 3, but the board's is 2"]),
        ("Mines: 3\n*...\n...*", &["line 1: this line gives a mine total of 3"]),
        ("tiling: square\nWrap: no\nHH1\nHH1", &["HH1/HH1"]),
    ]);
}

#[test]
fn the_kind_of_board_is_understood_or_refused() {
    assert_told(&[
        ("tiling: hex\nHH1\nHH1", &["hex HH1/HH1"]),
        ("**Wrap:** Yes\nTILING = hexagons\n3x4\nHH1\nHH1\nHHH\nHHH", &["hex wrap HH1/HH1/HHH/HHH"]),
        ("tiling: square, wrap: yes\n*..\n...\n...", &["wrap *../.../..."]),
        ("Tiling hex\n3x2\nH 1 H\n H H H", &["hex H1H/HHH"]),
        ("tiling: hex\n3x2\nHH1\nHH1\n3x2\nHH2\nHH2", &["hex HH1/HH1", "HH2/HH2"]),
        ("4x2\nHHH1\ntiling: hex\n3x2\nHH2\nHH2", &["line 1: the header promises", "hex HH2/HH2"]),
        (&format!("{SHEET}{REAL}tiling: hex\n3x2\nHH2\nHH2"), &["*..../...../...*./.*...", "hex HH2/HH2"]),
        // These numbers fit only if the tiles are hexagons.
        ("tiling: hex\n*10\n100", &["hex *../..."]),
        ("Wrap up warm\nHH1\nHH1", &["HH1/HH1"]),
        ("tiling: triangles\nHH1\nHH1", &["line 1: write “tiling: hex”"]),
        ("tiling: hex, wrapping\nHH1\nHH1", &["line 1: write “tiling: hex”"]),
        ("Help! tiling: hex 3x2 HH1 HH1", &["line 1: write “tiling: hex”"]),
        ("Wrap: yes\n3x2\nHH1\nHH1", &["line 2: a board that wraps must be at least 3x3"]),
        ("tiling: hex\nwrap: yes\n*..\n...\n...", &["line 3: a board of hexagons that wraps"]),
        ("tiling: hex\ncut: top\nHH1\nHH1", &["line 2: only a board of squares"]),
        ("tiling: hex\ntiling: square\nHH1\nHH1", &["line 1: this line does not agree"]),
        ("HH1\nHH1\ntiling: hex", &["line 3: this line does not agree"]),
        ("3x2\nHH1\nHH1\ntiling: hex", &["line 4: no board follows this line"]),
        (&format!("tiling: hex\n{CODE}"), &["line 1: this line does not agree"]),
    ]);
}

#[test]
fn tildes_are_holes_where_they_make_a_row() {
    assert_told(&[
        ("tiling: hex\nwrap: yes\n4x4x2\n~HH~\nH1QH\nHHHH\n~HH~", &["hex wrap ~HH~/H1QH/HHHH/~HH~ x2"]),
        ("Monday\n~HH~\nH1qH\nHHHH\nThanks.", &["~HH~/H1QH/HHHH"]),
        ("~##~\n#1Q#", &["~HH~/H1QH"]),
        ("~*.~\n.Q..", &["~*.~/.Q.."]),
        ("7x3\n~~~H~~~\nHHH1HHH\n~~~~~~~", &["~~~H~~~/HHH1HHH/~~~~~~~"]),
        ("3x3\n~~~\nH1H\nHHH", &["~~~/H1H/HHH"]),
        ("5x2x1\n~~~~~\n.*...\n5x2x1\n~~~~~\n..*..", &["~~~~~/.*...", "~~~~~/..*.."]),
        ("~~~\n4x2\n~~~~\nH1QH\n~~~", &["~~~~/H1QH"]),
        ("3x2\nH1H\n~H~\n~H~", &["line 4: this row is one more"]),
        ("3x2\n~~~\n~H~\nH1H\n~~~", &["line 4: this row is one more"]),
        ("tiling: hex\n~~H~\nHH1HH\nHH2HH", &["line 2: this row has 4 tiles"]),
        ("2x1x1\n*~", &["line 1: "]),
        // Only a header, or another kind of fence, could settle these.
        ("~~~H~~~\nHHH1HHH\nHHHHHHH", &["line 1: these tildes may be holes"]),
        ("tiling: hex\n~~~~\nHH1H\nHHHH", &["line 2: these tildes may be holes"]),
        ("~~~\n3x3\nH1H\nHHH\n~~~", &["line 5: these tildes may be holes"]),
        ("3x3\n~~~\nH1H\nHHH\n~~~", &["line 5: these tildes may be holes"]),
    ]);
}

#[test]
fn other_tildes_and_qs_are_fences_and_words() {
    let board: &[&str] = &["H1H/HHH"];
    assert_told(&[
        ("~~~\nH1H\nHHH\n~~~", board),
        ("~~~\n3x2\nH1H\nHHH\n~~~", board),
        ("3x2\n~~~\nH1H\nHHH\n~~~", board),
        ("3x2\n~~~\nH1H\nHHH~~~", board),
        ("~~~ 3x2 H1H HHH ~~~", board),
        ("Monday\n~~~~~~\nH1H\nHHH", board),
        ("QQ\nH1H\nHHH", board),
        ("Q1\n--\n3x2\nH1H\nHHH", board),
        ("~*~*~\n~*~*~\n3x2\nH1H\nHHH", board),
        ("Monday\n~~~\n3x2\n~~~\nH1H\nHHH\n~~~", board),
        ("3x2\n# ~ ~\nH1H # Q1\nHHH\n~ ~ ~", board),
    ]);
}

#[test]
fn a_number_alone_on_the_first_line_is_the_total() {
    assert_told(&[
        ("2\n? ? 1\n? ? 1", &["HH1/HH1 x2"]),
        ("3\nHHH1\nHHH1", &["HHH1/HHH1 x3"]),
        ("2\n*...\n...*", &["*.../...*"]),
        ("3\n..1 \n..21\n....", &["HH10/HH21/HHHH x3"]),
        ("11\nHH1\nHH1\nHH1\nHH1", &["line 1: this row has 2 tiles"]),
    ]);
}

#[test]
fn a_space_or_an_empty_field_can_be_a_tile() {
    let board: &[&str] = &["001HH/001HH/112HH/HHHHH"];
    assert_told(&[
        ("  1..\n  1..\n112..\n.....", board),
        ("Stuck:\n```\n  1HH\n  1HH\n112HH\nHHHHH\n```", board),
        (">   1HH\n>   1HH\n> 112HH\n> HHHHH", board),
        ("5x4\n  1HH\n  1HH\n112HH\nHHHHH", board),
        ("    1 H H\n    1 H H\n1 1 2 H H\nH H H H H", board),
        (";;1;H;H\n;;1;H;H\n1;1;2;H;H\nH;H;H;H;H", board),
        ("\t\t1\tH\tH\n\t\t1\tH\tH\n1\t1\t2\tH\tH\nH\tH\tH\tH\tH", board),
        ("| | |1|H|H|\n| | |1|H|H|\n|1|1|2|H|H|\n|H|H|H|H|H|", board),
        ("[\"  1HH\",\n \"  1HH\",\n \"112HH\",\n \"HHHHH\"]", board),
        // A whole row or column of blanks, and lines whose ends an editor has trimmed.
        ("H11\n11 \n   \n11 \nH1 ", &["H11/110/000/110/H10"]),
        ("    \n111 \n1H1 \n111 ", &["0000/1110/1H10/1110"]),
        ("H1 1H\n11 11", &["H101H/11011"]),
        ("H1\nH1\nH211\nHHHH", &["H100/H100/H211/HHHH"]),
        ("H,1,\nH,1,\nH,1,", &["H10/H10/H10"]),
        ("[[' ', '1', '0'], [' ', '1', '0']]", &["H10/H10"]),
        ("[['', '1', '0'],\n ['', '1', '0']]", &["H10/H10"]),
        ("[[' ' '1' '0']\n [' ' '1' '0']]", &["H10/H10"]),
        // These only indent, separate or pad.
        ("    HH1\n    HH1", &["HH1/HH1"]),
        ("HH1  \nHH1  ", &["HH1/HH1"]),
        ("HHH 100\nHHH 100", &["HHH100/HHH100"]),
        (",H,1,0,\n,H,1,0,\n,,,,", &["H10/H10"]),
        ("H1\nH21\nHHH", &["line 1: "]),
    ]);
}

#[test]
fn a_border_of_hashes_is_a_frame_only_if_it_cannot_be_tiles() {
    assert_told(&[
        ("#####\n#01?#\n#01?#\n#####", &["01H/01H"]),
        ("#####\n#21?#\n#####", &["line 1: the border of # may be a frame"]),
        ("#####\n#212#\n#####", &["HHHHH/H212H/HHHHH"]),
    ]);
}

#[test]
fn our_own_json_is_read_as_boards() {
    let layout = r#"{"height":3,"mines":2,"rows":["*...","....","...*"],"seed":1,"start":[2,1],"width":4}"#;
    let laid_out = format!("{:#}", serde_json::from_str::<serde_json::Value>(layout).unwrap());
    assert_each_reads_as(&[with_start()], &[layout, &laid_out]);
    assert_told(&[
        (r#"{"rows":["HH1","HH1"],"mines":null,"cut":["top"],"safe":[]}"#, &["HH1/HH1 top"]),
        (r#"{"rows":["HH1","HH2"],"mines":2,"doubtful":[[2,1]]}"#, &["HH1/HHH x2"]),
        (r#"{"rows":["~~~","HQ1"],"tiling":"hex","wrap":false}"#, &["hex ~~~/HQ1"]),
        (r#"{"rows":["*.~","...","..."],"wrap":true,"silent":[[1,1]]}"#, &["wrap *.~/.Q./..."]),
        (r#"{"rows":["*.~"],"silent":[[0,0]]}"#, &["line 1: 0,0 is listed as silent"]),
        (r#"{"rows":["HH1","HH1"],"tiling":"round"}"#, &["line 1: write “tiling: hex”"]),
        (r#"{"rows":["HH1","HH1"],"height":3}"#, &["line 1: the header promises 3 rows"]),
        (r#"{"rows":["HH1","HH"#, &["line 1: this is not a whole line of our JSON"]),
    ]);
}

#[test]
fn a_bad_board_gets_one_error_and_the_next_is_still_read() {
    for bad in [
        "3x3\nHH1\nH1\nHH1",
        "4x3\nHHH1",
        "0x30\nHH1",
        "cut: up\n3x2\nHH1\nHH1",
        "4x1\nHHH1\nHHH1",
        "{\"rows\":",
    ] {
        assert_told(&[(&format!("{bad}\n3x2\nHH2\nHH2"), &["line", "HH2/HH2"])]);
    }
}
