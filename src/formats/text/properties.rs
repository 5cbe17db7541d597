//! However a board is decorated or damaged, it reads as itself or not at all.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::formats::{link, position_for_chat, share};
use crate::rng::SeededRng;
use crate::rules::{Cell, Game, InnerCell, Layout, Move, PlayOptions, Position, Seen, TileKind};
use crate::testing::{any_kind_of_layout, any_layout, fuzz_rounds, seeded};

/// Lines that people put above or below a board. Whether they make it doubtful depends on its width.
const WORDS: [&str; 12] = [
    "Monday",
    "Here is my board:",
    "Puzzle 12",
    "Where would you start?",
    "Thanks.",
    "Hmm...",
    "第3题",
    "# a comment",
    "-----",
    "*** Tricky ***",
    "25.12.2026",
    ":)",
];
const TYPOS: [char; 16] = ['.', '*', 'x', 'S', 'o', ',', '1', '9', 'H', '?', '#', '-', '•', '雷', '"', ' '];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Style {
    Dots,
    Crosses,
    Numbers,
    Position,
}

/// A board, its header and its rows.
fn written(layout: &Layout, style: Style) -> (Document, String, Vec<String>) {
    let mut game = Game::new(layout);
    game.play(
        Move::Open(layout.grid().cells().find(|&cell| !layout.is_mine(cell)).unwrap()),
        PlayOptions::default(),
    );
    let text = match style {
        Style::Dots => write_layout(layout),
        Style::Crosses => write_layout(layout).replace('*', "x"),
        Style::Numbers => write_metasweeper(Some(layout), None),
        Style::Position => write_position(&game.position()),
    };
    let lines: Vec<_> = text.lines().map(String::from).collect();
    let rows = lines[lines.len() - usize::from(layout.grid().height())..].to_vec();
    let board = if style == Style::Position {
        Document::Position(game.position())
    } else {
        Document::Layout(layout.clone())
    };
    (board, format!("{}x{}", layout.grid(), layout.mine_count()), rows)
}

fn pick<T: Copy>(rng: &mut SeededRng, choices: &[T]) -> T {
    choices[rng.below(choices.len())]
}

/// Spoils one line, most often the first or the last, where a row is easiest to lose.
fn damage(lines: &mut Vec<String>, rng: &mut SeededRng) {
    let at = [0, lines.len() - 1, rng.below(lines.len())][rng.below(3)];
    let mut line: Vec<char> = lines[at].chars().collect();
    let (place, width) = (rng.below(line.len()), line.len());
    match rng.below(10) {
        0 | 1 => line[place] = pick(rng, &TYPOS),
        2 => line.insert(place, pick(rng, &TYPOS)),
        3 => _ = line.remove(place),
        4 => line.truncate(place + 1),
        5 => line = format!("{} {}", pick(rng, &WORDS[..7]), lines[at]).chars().collect(),
        6 => line = format!("{} {}", lines[at], pick(rng, &WORDS[..7])).chars().collect(),
        7 => line = lines[at].replace("...", "…").chars().collect(),
        8 if width > 1 => return lines.iter_mut().for_each(|line| line.insert_str(0, "* ")),
        _ => return drop(lines.splice(..0, ["Monday".into(), "*".repeat(width + rng.below(3))])),
    }
    lines[at] = line.into_iter().collect();
}

fn decorated(lines: &[String], words: &[&str], rng: &mut SeededRng) -> String {
    let mut lines = lines.to_vec();
    if rng.below(3) == 0 {
        lines.insert(0, "```".into());
        lines.push("```".into());
    }
    lines.splice(..0, (0..rng.below(3)).map(|_| pick(rng, words).into()).collect::<Vec<_>>());
    lines.extend((0..rng.below(3)).map(|_| pick(rng, words).to_owned()));
    lines.join(pick(rng, &["\n", "\r\n", " \n\n", "\n> "]))
}

/// Whether `lines` are nothing but a header and rows that make `board`, judged apart from the reader.
fn is_clean(lines: &[String], board: &Document) -> bool {
    let cells = |line: &String| line.split('#').next().unwrap().replace(' ', "").to_uppercase();
    let mut rows: Vec<_> = lines.iter().map(cells).filter(|row| !row.is_empty()).collect();
    let (grid, mines) = match board {
        Document::Position(position) => (position.grid(), position.mines().unwrap_or(0)),
        other => (other.layout().unwrap().grid(), other.layout().unwrap().mine_count()),
    };
    if lines.iter().all(|line| line.starts_with("* ")) && lines.len() > 1 {
        // The stars are a list's, though they are cells too.
        return false;
    }
    if rows[0].trim_end_matches(',') == format!("{grid}X{mines}").to_uppercase() {
        rows.remove(0);
    } else if rows[0] == mines.to_string() && rows.len() > usize::from(grid.height()) {
        // A total alone on the first line.
        rows.remove(0);
    }
    let fits = |cell: Cell| {
        let symbol = char::from(rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)]);
        match board {
            Document::Position(position) => {
                position.get(cell).number().map_or("HF?#*X.-O9".contains(symbol), |n| {
                    symbol.to_digit(9) == Some(n.into()) || (n == 0 && ".-O".contains(symbol))
                })
            }
            other => {
                if other.layout().unwrap().is_mine(cell) { "*X" } else { ".S012345678" }.contains(symbol)
            }
        }
    };
    rows.len() == usize::from(grid.height())
        && rows.iter().all(|row| row.len() == usize::from(grid.width()))
        && grid.cells().all(fits)
}

fn any_style() -> impl Strategy<Value = Style> {
    select(vec![Style::Dots, Style::Dots, Style::Crosses, Style::Numbers, Style::Position])
}

/// A game part of the way through, in which a blank and a hidden tile both show.
fn played(layout: &Layout, rng: &mut SeededRng) -> Option<Position> {
    let mut game = Game::new(layout);
    for _ in 0..=rng.below(6) {
        let cell = layout.grid().cell(rng.below(layout.grid().area()));
        if !layout.is_mine(cell) {
            game.play(Move::Open(cell), PlayOptions::default());
        }
    }
    let position = game.position();
    let has = |seen| position.cells().contains(&seen);
    let is_roomy = layout.grid().width().min(layout.grid().height()) > 2;
    (is_roomy && game.outcome().is_none() && has(Seen::Open(0)) && has(Seen::Hidden)).then_some(position)
}

/// The rows of `position` with gaps for its blanks or its hidden tiles, in one of the usual spellings.
fn with_gaps(position: &Position, rng: &mut SeededRng) -> Vec<String> {
    let spelling = rng.below(6);
    let spell = |row: String| {
        let cells = |blank: &str, hidden: &str| -> Vec<String> {
            row.chars().map(|symbol| symbol.to_string().replace('0', blank).replace('H', hidden)).collect()
        };
        match spelling {
            0 => cells(" ", ".").concat(),
            1 => cells(" ", "H").concat(),
            2 => cells(" ", "?").join(" "),
            3 => cells("", "H").join(","),
            4 => format!("|{}|", cells(" ", "#").join("|")),
            _ => format!("['{}'],", cells("0", " ").join("', '")),
        }
    };
    position_rows(position).into_iter().map(spell).collect()
}

/// `position` without the whole lines of blanks at its sides, which text cannot tell from its margins.
fn without_blank_margins(position: &Position) -> Vec<Vec<Seen>> {
    let shown: Vec<_> = position
        .inner()
        .cells()
        .filter(|&cell| position.get_inner(cell) != Seen::Open(0))
        .map(InnerCell::cropped)
        .collect();
    let span = |along: fn(&Cell) -> u16| {
        shown.iter().map(along).min().unwrap()..=shown.iter().map(along).max().unwrap()
    };
    let row = |y| span(|cell| cell.x).map(|x| position.get_inner(InnerCell::new(x, y))).collect();
    span(|cell| cell.y).map(row).collect()
}

proptest! {
    #![proptest_config(seeded(20 * fuzz_rounds()))]

    #[test]
    fn damage_gives_the_board_or_an_error_unless_it_leaves_a_clean_file(layout in any_layout(9), style in any_style(), headed: bool, seed: u64) {
        let (board, header, mut lines) = written(&layout, style);
        lines.splice(..0, (headed || style == Style::Position).then_some(header));
        let mut rng = SeededRng::new(seed);
        if rng.below(8) > 0 {
            damage(&mut lines, &mut rng);
        }
        let text = decorated(&lines, &WORDS, &mut rng);
        // A header that has become a line of words leaves the same tiles, with no total.
        let bare = if let Document::Position(whole) = &board { Document::Position(whole.with_total_and_cropped_sides(None, whole.cropped_sides())) } else { board.clone() };
        if let Ok(found) = read(&text) {
            prop_assert!(matches!(&found[..], [only] if [&board, &bare].contains(&only) || is_clean(&lines, only)), "{text}\ngave {found:?}");
        }
    }

    #[test]
    fn no_gap_and_no_setting_is_lost_in_silence(layout in any_layout(9), seed: u64) {
        let mut rng = SeededRng::new(seed);
        let Some(position) = played(&layout, &mut rng) else { return Ok(()) };
        let total = layout.mine_count();
        let (total_line, mines) = match rng.below(5) {
            0 => (format!("Mines: {total}"), Some(total)),
            1 => (format!("{total} MINES"), Some(total)),
            2 => (format!("{}x{total}", layout.grid()), Some(total)),
            _ => ("Monday".into(), None),
        };
        let (cut_line, cut) = pick(&mut rng, &[("Cut: Left, Top", "left,top"), ("CUT = right", "right"), ("Thanks.", "")]);
        let lines = [vec![cut_line.into(), total_line], with_gaps(&position, &mut rng)].concat();
        let text = lines.join(pick(&mut rng, &["\n", "\r\n", "\n> "]));
        if let Ok(found) = read(&text) {
            let [Document::Position(read)] = &found[..] else { panic!("{text}\ngave {found:?}") };
            prop_assert_eq!((read.mines(), read.cropped_sides()), (mines, cut.parse().unwrap()), "{}", text);
            prop_assert_eq!(without_blank_margins(read), without_blank_margins(&position), "{}", text);
        }
    }

    #[test]
    fn plain_words_around_a_board_do_not_stop_it(layout in any_layout(9), style in any_style(), seed: u64) {
        let (board, header, mut lines) = written(&layout, style);
        let edge_of_mines = [&lines[0], &lines[lines.len() - 1]].iter().any(|row| row.chars().all(|cell| "*x".contains(cell)));
        let needs_header = style == Style::Position || layout.grid().width() < 4 || edge_of_mines;
        lines.splice(..0, needs_header.then_some(header));
        let text = decorated(&lines, &[&WORDS[..5], &WORDS[7..9]].concat(), &mut SeededRng::new(seed));
        prop_assert_eq!(read(&text), Ok(vec![board]), "{}", text);
    }

    #[test]
    fn any_kind_of_board_is_read_as_it_was_written(layout in any_kind_of_layout(7), holes_per_ten in 0..10_usize, seed: u64) {
        let mut rng = SeededRng::new(seed);
        // Many holes make rows that look like code fences.
        let more_holes: Vec<_> = layout.grid().cells().filter(|_| rng.below(10) < holes_per_ten).collect();
        let shaped = layout.clone().with_tile_kinds(|cell| if more_holes.contains(&cell) { TileKind::Hole } else { layout.tile_kind(cell) });
        let layout = crate::formats::playable(shaped).unwrap_or(layout);
        let mut game = Game::new(&layout);
        for cell in layout.grid().cells() {
            if !layout.is_mine(cell) && rng.below(3) == 0 {
                game.play(Move::Open(cell), PlayOptions::default());
            }
        }
        let position = game.position();
        let both = format!("{}\n{}", write_layout(&layout), write_position(&position));
        prop_assert_eq!(read(&both), Ok(vec![Document::Layout(layout), Document::Position(position.clone())]), "{}", both);

        let chat = position_for_chat(&position);
        let link = format!("See https://example.org/?position={}.", link::of_position(&position));
        for text in [format!("Monday\n{chat}Thanks."), chat.replace('\n', " "), link] {
            prop_assert_eq!(read(&text), Ok(vec![Document::Position(position.clone())]), "{}", text);
        }
    }

    #[test]
    fn wrapped_codes_are_all_read_and_a_typo_loses_none_silently(layouts in prop::collection::vec(prop_oneof![any_layout(9), any_kind_of_layout(9)], 1..4), width in 1..40_usize, seed: u64) {
        let codes = layouts.iter().map(|layout| share::encode(layout).unwrap().chars().collect::<Vec<_>>());
        let wrapped = codes.map(|code| code.chunks(width).map(String::from_iter).collect::<Vec<_>>().join("\n"));
        let mut text = wrapped.collect::<Vec<_>>().join(" and ");
        let boards: Vec<_> = layouts.into_iter().map(Document::Layout).collect();
        prop_assert_eq!(read(&text), Ok(boards.clone()), "{}", text);

        let at = SeededRng::new(seed).below(text.len());
        text.replace_range(at..=at, "q");
        prop_assert!(read(&text).ok().is_none_or(|found| found == boards), "{}", text);
    }
}
