//! RAWVF: a replay as text.

use super::bytes::{self, Log, MOUSE};
use super::{FormatError, playable};
use crate::locale::phrase;
use crate::replay::Replay;
use crate::rules::{Grid, Layout, PointerAction};

/// Whether `text` has the headings of a RAWVF file near its top.
pub(super) fn recognises(text: &[u8]) -> bool {
    let has =
        |key: &str| lines(text).take(300).any(|(_, line)| field(line).is_some_and(|(own, _)| own == key));
    has("rawvf_version") || (has("board") && has("width") && has("events"))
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

pub(super) fn read(text: &[u8]) -> Result<Replay, FormatError> {
    let mut lines = lines(text);
    let mut numbers = [("Width", None), ("Height", None), ("Mines", None), ("SquareSize", Some(16))];
    let mut marks = false;
    let mut player = None;
    loop {
        let (number, line) = lines.next().ok_or(phrase!("rawvf-missing", key = "Board"))?;
        let Some((key, value)) = field(line) else { continue };
        match key.as_str() {
            "board" => break,
            "marks" => marks = value.eq_ignore_ascii_case(b"on") || value == b"1",
            "player" => player = bytes::name(value, true),
            _ => {}
        }
        if let Some((key, slot)) = numbers.iter_mut().find(|(own, _)| own.eq_ignore_ascii_case(&key)) {
            let parsed = str::from_utf8(value).ok().and_then(|value| value.parse::<u64>().ok());
            *slot = Some(
                parsed.ok_or_else(|| FormatError::at(number, phrase!("rawvf-not-a-number", key = *key)))?,
            );
        }
    }
    let [width, height, mines, cell_size] =
        numbers.map(|(key, value)| value.ok_or(phrase!("rawvf-missing", key = key)));
    let (grid, mines) = (Grid::new(width?, height?)?, mines?);
    let layout = read_board(grid, &mut lines)?;
    if u64::from(layout.mine_count()) != mines {
        return Err(phrase!("text-mine-count", found = layout.mine_count(), expected = mines).into());
    }

    let mut log = Log::new(cell_size?.try_into().unwrap_or(0), marks)?;
    // Times are negative before the start, and the log's begin at zero.
    let mut earliest = None;
    for (number, line) in lines {
        let line = String::from_utf8_lossy(line).to_ascii_lowercase();
        let mut words = line.split_whitespace();
        let (Some(time), Some(code)) = (words.next(), words.next()) else { continue };
        let action = MOUSE
            .iter()
            .chain(&[("sc", PointerAction::ShiftPress)])
            .find(|(name, _)| *name == code)
            .map(|&(_, action)| action);
        if action.is_none() && code != "mt" {
            continue;
        }
        let malformed = || FormatError::at(number, phrase!("rawvf-bad-event"));
        let seconds = time
            .replace(',', ".")
            .parse::<f64>()
            .ok()
            .filter(|seconds| seconds.is_finite())
            .ok_or_else(malformed)?;
        let ms = ((seconds - *earliest.get_or_insert(seconds)) * 1000.0).round() as u32;
        match action {
            Some(action) => log.mouse(ms, action, pixel(&line).ok_or_else(malformed)?)?,
            None => {
                marks = !marks;
                log.question_marks(ms, marks)?;
            }
        }
    }
    Ok(log.finish(layout, player)?)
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
