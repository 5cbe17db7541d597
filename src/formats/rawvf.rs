//! RAWVF: a replay as text. It has `Key: value` lines, then the board's rows, then an event on each line.

use std::iter::Peekable;

use super::event_log::{DEFAULT_CELL_PIXELS, EventLog, Pixel};
use super::{Document, FormatError, playable};
use super::{encoding, origin};
use crate::locale::phrase;
use crate::replay::{Input, Replay};
use crate::rules::Button::{Left, Middle, Right};
use crate::rules::PointerAction::{self, Motion, Press, Release, ShiftPress};
use crate::rules::{Grid, Layout, PlayOptions};

/// Among a replay's events, a line with one of these keys begins the next replay.
const HEADER_KEYS: [&str; 9] =
    ["rawvf_version", "width", "height", "mines", "squaresize", "marks", "superclick", "player", "board"];
/// How far down a text its keys are looked for. It leaves room for a header and a board of 255 rows.
const HEADER_LINES: usize = 300;
/// How far down a text its first click is looked for. It leaves room for the tallest board.
const FIRST_CLICK_LINES: usize = HEADER_LINES + Grid::MAX_SIDE as usize;
/// A colon that is this far into a line does not end a key. It is far more than any key needs.
const LONGEST_KEY: usize = 64;

/// A line's number, counting from 1, and its text.
type NumberedLine<'a> = (usize, &'a [u8]);

/// Whether `text` is a replay in the RAWVF format. Near its top, it must have the key `RawVF_Version`, or
/// else `Board` and `Width` together with either `Events` or a left click.
pub(super) fn recognises(text: &[u8]) -> bool {
    let has = |key: &str| lines(text).take(HEADER_LINES).any(|(_, line)| has_key(line, key));
    let has_click = || lines(text).take(FIRST_CLICK_LINES).any(|(_, line)| is_left_press(line));
    has("rawvf_version") || (has("board") && has("width") && (has("events") || has_click()))
}

fn is_left_press(line: &[u8]) -> bool {
    line.windows(4).any(|word| word.eq_ignore_ascii_case(b" lc "))
}

/// The lines of `text` that are not blank, trimmed, each with its line number.
fn lines(text: &[u8]) -> impl Iterator<Item = NumberedLine<'_>> {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    // A file with no line feed at all has the line endings of an old Mac.
    let ending = if text.contains(&b'\n') { b'\n' } else { b'\r' };
    let trimmed = text.split(move |&byte| byte == ending).map(<[u8]>::trim_ascii);
    (1..).zip(trimmed).filter(|(_, line)| !line.is_empty())
}

/// The key, in lower case, and the value of a `Key: value` line.
fn field(line: &[u8]) -> Option<(String, &[u8])> {
    let colon = line.iter().take(LONGEST_KEY).position(|&byte| byte == b':')?;
    let key = String::from_utf8_lossy(line[..colon].trim_ascii()).to_ascii_lowercase();
    Some((key, line[colon + 1..].trim_ascii()))
}

fn has_key(line: &[u8], wanted: &str) -> bool {
    field(line).is_some_and(|(key, _)| key == wanted)
}

/// What the lines above the board say.
struct Header {
    grid: Grid,
    /// The number of the line that gives the count of mines, and that count.
    mines: Option<(usize, u64)>,
    cell_size: u8,
    options: PlayOptions,
    player: Option<String>,
    /// The program's name and its version.
    banner: Vec<u8>,
    mode: u16,
    started: Option<jiff::Timestamp>,
}

/// Reads every RAWVF replay in `text`, since people paste several one after another.
pub(super) fn read(text: &[u8]) -> Result<Vec<Document>, FormatError> {
    let board_lines = lines(text).filter(|&(_, line)| has_key(line, "board"));
    let last_board_line = board_lines.last().map(|(number, _)| number);
    let mut lines = lines(text).peekable();
    let mut replays = Vec::new();
    loop {
        replays.push(Document::Replay(read_replay(&mut lines, last_board_line)?));
        if lines.peek().is_none() {
            return Ok(replays);
        }
    }
}

/// Reads one replay from `lines`: its header, its board and its events. It stops before the header of the
/// next. `last_board_line` is the number of the text's last `Board:` line, after which no other replay can
/// begin.
fn read_replay<'a>(
    lines: &mut Peekable<impl Iterator<Item = NumberedLine<'a>>>,
    last_board_line: Option<usize>,
) -> Result<Replay, FormatError> {
    let header = read_header(lines)?;
    let layout = read_board(header.grid, lines)?;
    // If the next line looks like a row too, the board is taller than its header says.
    if let Some((number, _)) = lines.next_if(|(_, line)| line.iter().all(|byte| b"*0 ".contains(byte))) {
        return Err(FormatError::at(number, phrase!("text-extra-row")));
    }
    let found = layout.mine_count();
    if let Some((number, mines)) = header.mines
        && mines != u64::from(found)
    {
        return Err(FormatError::at(number, phrase!("text-mine-count", found = found, expected = mines)));
    }

    // The events run up to the next replay's header: a line with a header's key, while a `Board:` line is
    // still to come.
    let begins_another = |&(number, line): &NumberedLine| {
        last_board_line.is_some_and(|last| number <= last)
            && field(line).is_some_and(|(key, _)| HEADER_KEYS.contains(&key.as_str()))
    };
    let event_lines = std::iter::from_fn(|| lines.next_if(|line| !begins_another(line)));
    let log = read_events(&header, event_lines)?;
    Ok(log.finish(layout, header.player)?.with_recording_program(&header.banner, header.mode, header.started))
}

/// Reads a replay's `Key: value` lines, up to and including the line `Board:`. Keys that are not known are
/// skipped. `Width` and `Height` are required.
fn read_header<'a>(lines: &mut impl Iterator<Item = NumberedLine<'a>>) -> Result<Header, FormatError> {
    let missing = |key: &str| phrase!("field-missing", key = key);
    let mut width = None;
    let mut height = None;
    let mut mines = None;
    let mut cell_size = DEFAULT_CELL_PIXELS;
    let mut options = PlayOptions { question_marks: false, left_click_chords: false };
    let mut player = None;
    let mut program: &[u8] = b"";
    let mut version: &[u8] = b"";
    let mut mode = origin::STANDARD_MODE;
    let mut started = None;
    loop {
        let (line_number, line) = lines.next().ok_or(missing("Board"))?;
        let Some((key, value)) = field(line) else { continue };
        let is_on = value.eq_ignore_ascii_case(b"on") || value == b"1";
        let number = |key: &str| {
            let parsed = str::from_utf8(value).ok().and_then(|value| value.parse::<u64>().ok());
            parsed.ok_or_else(|| FormatError::at(line_number, phrase!("field-not-a-number", key = key)))
        };
        match key.as_str() {
            "board" => break,
            "width" => width = Some(number("Width")?),
            "height" => height = Some(number("Height")?),
            "mines" => mines = Some((line_number, number("Mines")?)),
            // A size too large for a byte becomes 0, which is refused later as an invalid size.
            "squaresize" => cell_size = number("SquareSize")?.try_into().unwrap_or(0),
            "marks" => options.question_marks = is_on,
            "superclick" => options.left_click_chords = is_on,
            "player" => player = encoding::name(value),
            "program" => program = value,
            "version" => version = value,
            "mode" => mode = origin::mode_named(&String::from_utf8_lossy(value).to_lowercase()),
            "timestamp" => started = origin::parse_date(value),
            _ => {}
        }
    }
    let grid = Grid::new(width.ok_or(missing("Width"))?, height.ok_or(missing("Height"))?)?;
    let banner = [program, version].join(&b' ');
    Ok(Header { grid, mines, cell_size, options, player, banner, mode, started })
}

/// Reads the board's rows, which have `*` for a mine and `0` for a safe cell.
fn read_board<'a>(
    grid: Grid,
    lines: &mut impl Iterator<Item = NumberedLine<'a>>,
) -> Result<Layout, FormatError> {
    let mut mines = Vec::new();
    for rows_read in 0..grid.height() {
        let (number, row) =
            lines.next().ok_or(phrase!("text-row-count", found = rows_read, expected = grid.height()))?;
        let symbols = row.iter().filter(|byte| !byte.is_ascii_whitespace());
        let mut width = 0_usize;
        for &symbol in symbols.clone() {
            width += 1;
            if !matches!(symbol, b'*' | b'0') {
                let symbol = char::from(symbol).to_string();
                let cause = phrase!("text-bad-symbol", symbol = symbol, cell = width, allowed = "* 0");
                return Err(FormatError::at(number, cause));
            }
        }
        if width != usize::from(grid.width()) {
            let cause = phrase!("text-row-width", found = width, expected = grid.width());
            return Err(FormatError::at(number, cause));
        }
        mines.extend(symbols.map(|&symbol| symbol == b'*'));
    }
    Ok(playable(Layout::from_mine_mask(grid, mines))?)
}

/// Reads lines such as `0.11 lc 1 1 (5 9)`: the seconds, a code, perhaps the cell, and the pixel. The events'
/// times are shifted so that the earliest is at zero.
fn read_events<'a>(
    header: &Header,
    lines: impl Iterator<Item = NumberedLine<'a>>,
) -> Result<EventLog, FormatError> {
    let mut log = EventLog::new(header.cell_size)?;
    let mut options = header.options;
    if options.question_marks || options.left_click_chords {
        log.push(0, Input::Options(options))?;
    }
    let mut timed = Vec::new();
    for (number, line) in lines {
        let line = String::from_utf8_lossy(line).to_ascii_lowercase();
        let mut words = line.split_whitespace();
        let Some(time) = words.next() else { continue };
        let Some(code) = words.next() else { continue };
        let malformed = || FormatError::at(number, phrase!("rawvf-bad-event"));
        let input = if let Some(action) = action_named(code) {
            Input::Pointer(action, log.point(pixel(&line).ok_or_else(malformed)?))
        } else if code == "mt" {
            options.question_marks = !options.question_marks;
            Input::Options(options)
        } else {
            // The other lines are notes, such as `won`, which follow from the mouse events.
            continue;
        };
        timed.push((seconds(time).ok_or_else(malformed)?, input));
    }
    // A file's times are negative before the game starts, but a log's begin at zero.
    let earliest = timed.iter().map(|&(seconds, _)| seconds).fold(f64::INFINITY, f64::min);
    for (seconds, input) in timed {
        log.push(((seconds - earliest) * 1000.0).round() as u32, input)?;
    }
    Ok(log)
}

/// The mouse action for a RAWVF event code. The first letter is the button, and the second is `c` for click
/// or `r` for release. `mv` is a move, and `sc` a click with Shift.
fn action_named(code: &str) -> Option<PointerAction> {
    match code {
        "mv" => Some(Motion),
        "lc" => Some(Press(Left)),
        "lr" => Some(Release(Left)),
        "rc" => Some(Press(Right)),
        "rr" => Some(Release(Right)),
        "mc" => Some(Press(Middle)),
        "mr" => Some(Release(Middle)),
        "sc" => Some(ShiftPress),
        _ => None,
    }
}

/// Parses a time in seconds, whose decimal mark may be a comma.
fn seconds(word: &str) -> Option<f64> {
    word.replace(',', ".").parse::<f64>().ok().filter(|seconds| seconds.is_finite())
}

/// The pointer's place on an event's `line`, which is the first pair of numbers in brackets, as in `(5 9)`.
fn pixel(line: &str) -> Option<Pixel> {
    let (_, after_bracket) = line.split_once('(')?;
    let (in_brackets, _) = after_bracket.split_once(')')?;
    let mut numbers = in_brackets.split_whitespace();
    let x = numbers.next()?.parse().ok()?;
    let y = numbers.next()?.parse().ok()?;
    Some(Pixel { x, y })
}
