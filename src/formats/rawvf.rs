//! RAWVF: a replay as text.

use super::bytes::{Log, MOUSE};
use super::{Document, FormatError, playable};
use super::{encoding, origin};
use crate::locale::phrase;
use crate::replay::Input;
use crate::rules::{Grid, Layout, PlayOptions, PointerAction};

/// The header's keys that matter, in lower case.
const KEYS: [&str; 9] =
    ["rawvf_version", "width", "height", "mines", "squaresize", "marks", "superclick", "player", "board"];

/// Whether `text` has the headings of a RAWVF file near its top.
pub(super) fn recognises(text: &[u8]) -> bool {
    let has =
        |key: &str| lines(text).take(300).any(|(_, line)| field(line).is_some_and(|(own, _)| own == key));
    let has_mouse = || {
        lines(text).take(1300).any(|(_, line)| line.windows(4).any(|word| word.eq_ignore_ascii_case(b" lc ")))
    };
    has("rawvf_version") || (has("board") && has("width") && (has("events") || has_mouse()))
}

/// The lines that are not blank, trimmed and numbered from 1.
fn lines(text: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
    // A file with no line feed at all has the line endings of an old Mac.
    let ending = if text.contains(&b'\n') { b'\n' } else { b'\r' };
    (1..)
        .zip(text.split(move |&byte| byte == ending).map(<[u8]>::trim_ascii))
        .filter(|(_, line)| !line.is_empty())
}

/// A `Key: value` line, with the key in lower case.
fn field(line: &[u8]) -> Option<(String, &[u8])> {
    let (key, value) = line.split_at(line.iter().take(64).position(|&byte| byte == b':')?);
    Some((String::from_utf8_lossy(key.trim_ascii()).to_ascii_lowercase(), value[1..].trim_ascii()))
}

/// What the lines above the board say.
struct Header {
    grid: Grid,
    /// The line that gives the count, and the count.
    mines: Option<(usize, u64)>,
    cell_size: u8,
    options: PlayOptions,
    player: Option<String>,
    /// Its name and its version.
    program: [Vec<u8>; 2],
    mode: u16,
    started: Option<jiff::Timestamp>,
}

/// Every replay in `text`. People paste several one after another.
pub(super) fn read(text: &[u8]) -> Result<Vec<Document>, FormatError> {
    let is_board = |line| field(line).is_some_and(|(key, _)| key == "board");
    let last_board = lines(text).filter(|&(_, line)| is_board(line)).last().map_or(0, |(number, _)| number);
    let (mut lines, mut replays) = (lines(text).peekable(), Vec::new());
    while replays.is_empty() || lines.peek().is_some() {
        let header = read_header(&mut lines)?;
        let layout = read_board(header.grid, &mut lines)?;
        if let Some((number, _)) = lines.next_if(|(_, line)| line.iter().all(|byte| b"*0 ".contains(byte))) {
            return Err(FormatError::at(number, phrase!("text-extra-row")));
        }
        let found = layout.mine_count();
        if let Some((number, mines)) = header.mines.filter(|&(_, mines)| mines != u64::from(found)) {
            return Err(FormatError::at(number, phrase!("text-mine-count", found = found, expected = mines)));
        }
        let begins_another = |&(number, line): &(usize, &[u8])| {
            number <= last_board && field(line).is_some_and(|(key, _)| KEYS.contains(&&key[..]))
        };
        let log = read_events(&header, std::iter::from_fn(|| lines.next_if(|line| !begins_another(line))))?;
        let replay = log.finish(layout, header.player)?;
        replays.push(Document::Replay(replay.made_by(
            &header.program.join(&b' '),
            header.mode,
            header.started,
        )));
    }
    Ok(replays)
}

fn read_header<'a>(lines: &mut impl Iterator<Item = (usize, &'a [u8])>) -> Result<Header, FormatError> {
    let missing = |key: &str| phrase!("field-missing", key = key);
    let (mut width, mut height, mut mines, mut cell_size) = (None, None, None, 16);
    let (mut options, mut player) = (PlayOptions { question_marks: false, left_click_chords: false }, None);
    let (mut program, mut mode, mut started) = ([Vec::new(), Vec::new()], origin::STANDARD, None);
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
            "squaresize" => cell_size = number("SquareSize")?.try_into().unwrap_or(0),
            "marks" => options.question_marks = is_on,
            "superclick" => options.left_click_chords = is_on,
            "player" => player = encoding::name(value),
            "program" => program[0] = value.into(),
            "version" => program[1] = value.into(),
            "mode" => mode = origin::mode_named(&String::from_utf8_lossy(value).to_lowercase()),
            "timestamp" => started = origin::date(value),
            _ => {}
        }
    }
    let grid = Grid::new(width.ok_or(missing("Width"))?, height.ok_or(missing("Height"))?)?;
    Ok(Header { grid, mines, cell_size, options, player, program, mode, started })
}

fn read_events<'a>(
    header: &Header,
    lines: impl Iterator<Item = (usize, &'a [u8])>,
) -> Result<Log, FormatError> {
    let (mut log, mut options) = (Log::new(header.cell_size, false)?, header.options);
    if options.question_marks || options.left_click_chords {
        log.push(0, Input::Options(options))?;
    }
    let mut timed = Vec::new();
    for (number, line) in lines {
        let line = String::from_utf8_lossy(line).to_ascii_lowercase();
        let mut words = line.split_whitespace();
        let (Some(time), Some(code)) = (words.next(), words.next()) else { continue };
        let malformed = || FormatError::at(number, phrase!("rawvf-bad-event"));
        let input =
            match MOUSE.iter().chain(&[("sc", PointerAction::ShiftPress)]).find(|(name, _)| *name == code) {
                Some(&(_, action)) => Input::Pointer(action, log.point(pixel(&line).ok_or_else(malformed)?)),
                None if code == "mt" => {
                    options.question_marks = !options.question_marks;
                    Input::Options(options)
                }
                None => continue,
            };
        let seconds = time.replace(',', ".").parse::<f64>().ok().filter(|seconds| seconds.is_finite());
        timed.push((seconds.ok_or_else(malformed)?, input));
    }
    // Times are negative before the start, and the log's begin at zero.
    let earliest = timed.iter().fold(f64::INFINITY, |earliest, &(seconds, _)| earliest.min(seconds));
    for (seconds, input) in timed {
        log.push(((seconds - earliest) * 1000.0).round() as u32, input)?;
    }
    Ok(log)
}

fn read_board<'a>(
    grid: Grid,
    lines: &mut impl Iterator<Item = (usize, &'a [u8])>,
) -> Result<Layout, FormatError> {
    let mut mines = Vec::new();
    for found in 0..grid.height() {
        let (number, row) =
            lines.next().ok_or(phrase!("text-row-count", found = found, expected = grid.height()))?;
        let cells = row.iter().filter(|byte| !byte.is_ascii_whitespace());
        if let Some((before, &symbol)) =
            cells.clone().enumerate().find(|(_, byte)| !matches!(byte, b'*' | b'0'))
        {
            let cause = phrase!(
                "text-bad-symbol",
                symbol = char::from(symbol).to_string(),
                cell = before + 1,
                allowed = "* 0"
            );
            return Err(FormatError::at(number, cause));
        }
        if cells.clone().count() != usize::from(grid.width()) {
            return Err(FormatError::at(
                number,
                phrase!("text-row-width", found = cells.count(), expected = grid.width()),
            ));
        }
        mines.extend(cells.map(|&symbol| symbol == b'*'));
    }
    Ok(playable(Layout::from_flags(grid, mines))?)
}

/// The first pair of numbers in brackets.
fn pixel(line: &str) -> Option<(i32, i32)> {
    let mut numbers =
        line.split_once('(')?.1.split_once(')')?.0.split_whitespace().map(|number| number.parse().ok());
    Some((numbers.next()??, numbers.next()??))
}
