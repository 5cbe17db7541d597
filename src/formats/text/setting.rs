//! Lines such as `cut: left`, `tiling: hex` and `Mines: 10`, which say something of the board beside them.
//!
//! A line that looks like one is either understood or refused. If it were skipped as a title, the solver
//! would work on a different board from the one that was meant.

use super::header::Header;
use super::line::without_comment;
use crate::formats::{Document, FormatError, share, with_cut_sides};
use crate::locale::{Phrase, phrase};
use crate::rules::{BoardKind, Side, Sides, Tiling};

const MINE_WORDS: [&str; 5] = ["mines", "mine", "bombs", "bomb", "total"];
/// These may stand beside a word for the mines without changing what is meant.
const FILLER_WORDS: [&str; 6] = ["count", "number", "num", "of", "in", "all"];
/// With these, the figure is the mines that are left, so the total depends on flags that may not be shown.
const WORDS_FOR_REMAINING: [&str; 3] = ["left", "remaining", "remain"];
/// Figures are looked for among only so many words, which is more than any such line needs.
const MOST_WORDS: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Setting {
    /// The sides beyond which the board goes on.
    Cut(Sides),
    Total(u32),
    Tiling(Tiling),
    Wrap(bool),
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

impl Setting {
    /// Reads a line that says something about a board: `Mines: 10`, `tiling: hex`, or `cut: left` (the
    /// sides beyond which the real board goes on). Returns the setting or why it is invalid, and the unread
    /// rest of the line. `None` if `text` does not look like a setting.
    pub fn parse(text: &str) -> Option<(Result<Self, Phrase>, &str)> {
        if text.starts_with('#') {
            return None;
        }
        let key = words(text).next()?;
        let (_, value) = text.split_once(key)?;
        let has_colon = value.trim_start_matches([' ', '*', '"', '\'']).starts_with([':', '：', '=']);
        match key.to_ascii_lowercase().as_str() {
            "cut" | "cuts" => {
                // A chat may have joined a whole board onto this line, beginning at its first digit.
                let (sides, rest) =
                    value.split_at(value.find(|c: char| c.is_ascii_digit()).unwrap_or(value.len()));
                let names_a_side = words(sides).any(|word| word.parse::<Sides>().is_ok());
                if has_colon || names_a_side { Some((parse_cut(sides), rest)) } else { None }
            }
            key @ ("tiling" | "wrap") => match parse_kind(key, value, has_colon) {
                Some((setting, rest)) => Some((Ok(setting), rest)),
                None if has_colon => Some((Err(phrase!("text-bad-kind")), "")),
                None => None,
            },
            _ => Some((parse_mine_total(text, has_colon)?, "")),
        }
    }

    pub fn implies_a_position(self) -> bool {
        matches!(self, Self::Cut(_))
    }

    /// Whether it can be true of this `kind` of board. Only `tiling:` and `wrap:` lines say anything of that.
    pub fn agrees_with(self, kind: BoardKind) -> bool {
        match self {
            Self::Tiling(tiling) => tiling == kind.tiling,
            Self::Wrap(wrap) => wrap == kind.wrap,
            Self::Cut(_) | Self::Total(_) => true,
        }
    }
}

/// Parses the value of a `cut:` line, such as `left and top`. It lists the sides beyond which the real board
/// goes on, for a text that shows only a part of it. A word that is not known is an error.
fn parse_cut(text: &str) -> Result<Setting, Phrase> {
    // An unclosed `[` means that the list goes on over further lines. It is refused, since the sides on those
    // lines would be lost.
    if text.contains('[') && !text.contains(']') {
        return Err(phrase!("text-bad-cut"));
    }
    let mut cut = Sides::NONE;
    for word in words(text) {
        match word.to_ascii_lowercase().as_str() {
            "at" | "on" | "the" | "and" | "side" | "sides" | "none" => {}
            "all" => cut = Sides::ALL,
            name => {
                let side = Side::ALL.into_iter().find(|side| side.id() == name);
                cut = cut.with(side.ok_or(phrase!("text-bad-cut"))?);
            }
        }
    }
    Ok(Setting::Cut(cut))
}

/// Parses the `value` that follows the `key` `tiling` or `wrap`. Returns the setting, and the rest of the line
/// if a chat has joined another setting or a header onto it. `None` if the value is unknown, or if words
/// follow that may change its meaning, as in `tiling: hex, wrapping`.
fn parse_kind<'a>(key: &str, value: &'a str, has_colon: bool) -> Option<(Setting, &'a str)> {
    let word = words(value).next()?;
    let setting = match (key, word.to_ascii_lowercase().as_str()) {
        ("tiling", "square" | "squares") => Setting::Tiling(Tiling::Square),
        ("tiling", "hex" | "hexagon" | "hexagons" | "hexagonal") => Setting::Tiling(Tiling::Hex),
        ("wrap", "yes" | "true" | "on") => Setting::Wrap(true),
        ("wrap", "no" | "false" | "off") => Setting::Wrap(false),
        _ => return None,
    };
    let (_, rest) = value.split_once(word)?;
    let is_key =
        |word: &str| ["tiling", "wrap", "cut", "mines"].iter().any(|key| key.eq_ignore_ascii_case(word));
    if has_colon && (words(rest).next().is_some_and(is_key) || Header::find_among_words(rest).is_some()) {
        return Some((setting, rest));
    }
    let has_more_words = words(without_comment(rest)).next().is_some();
    if has_more_words && !(has_colon && setting.agrees_with(BoardKind::PLAIN)) {
        return None;
    }
    Some((setting, ""))
}

/// Whether a line that is no setting still names another kind of board, as `Help! tiling: hex` does.
pub(super) fn mentions_another_kind(text: &str) -> bool {
    let text = without_comment(text).to_ascii_lowercase();
    text.contains("tiling: hex") || text.contains("wrap: yes")
}

/// Reads a line that gives the mine total, such as `Mines: 10` or `10 bombs in all`. `has_colon` says whether
/// a colon or `=` follows its first word. It is an error if the total is unclear, as in `Mines left: 3`, and
/// `None` if the line is a sentence that only happens to speak of mines.
fn parse_mine_total(text: &str, has_colon: bool) -> Option<Result<Setting, Phrase>> {
    let is_among = |word: &str, list: &[&str]| list.iter().any(|known| known.eq_ignore_ascii_case(word));
    let is_numeral = |word: &&str| word.starts_with(|c: char| c.is_ascii_digit());
    let is_known = |word: &str| {
        is_numeral(&word)
            || [&MINE_WORDS[..], &FILLER_WORDS, &WORDS_FOR_REMAINING].iter().any(|list| is_among(word, list))
    };
    let begins_with_key = has_colon && is_among(words(text).next()?, &MINE_WORDS);
    let has_only_known_words =
        words(text).all(is_known) && words(text).any(|word| is_among(word, &MINE_WORDS));
    let numerals: Vec<_> = words(text).take(MOST_WORDS).filter(is_numeral).collect();
    // The line must have numbers of digits only, and no share code. Otherwise "Mine: 9x9x10" or "Mine:
    // ms1-…", in which somebody shows their own board, would be taken for a total.
    let has_plain_numerals =
        !numerals.is_empty() && numerals.iter().all(|word| word.bytes().all(|b| b.is_ascii_digit()));
    if !has_plain_numerals || !(begins_with_key || has_only_known_words) || share::may_begin_in(text) {
        return None;
    }
    let is_clearly_the_total =
        has_only_known_words && !words(text).any(|word| is_among(word, &WORDS_FOR_REMAINING));
    Some(match numerals[..] {
        [numeral] if is_clearly_the_total => {
            numeral.parse().map(Setting::Total).map_err(|_| phrase!("text-bad-total"))
        }
        _ => Err(phrase!("text-bad-total")),
    })
}

/// The settings that have been read, but not yet given to a board.
#[derive(Default)]
pub(super) struct PendingSettings(Vec<SettingLine>);

struct SettingLine {
    number: usize,
    setting: Result<Setting, Phrase>,
}

impl PendingSettings {
    /// Keeps a setting from line number `line`, or its error, until its board is read.
    pub fn push(&mut self, line: usize, setting: Result<Setting, Phrase>) {
        self.0.push(SettingLine { number: line, setting });
    }

    /// The kind of board that the settings on or above line number `last_line` describe.
    pub fn kind_at(&self, last_line: usize) -> BoardKind {
        let mut kind = BoardKind::PLAIN;
        for line in self.0.iter().take_while(|line| line.number <= last_line) {
            match line.setting {
                Ok(Setting::Tiling(tiling)) => kind.tiling = tiling,
                Ok(Setting::Wrap(wrap)) => kind.wrap = wrap,
                _ => {}
            }
        }
        kind
    }

    /// Whether a board of hexagons, or one that wraps, has been announced.
    pub fn expects_another_kind(&self) -> bool {
        self.kind_at(usize::MAX) != BoardKind::PLAIN
    }

    /// Drops the settings on or above line number `last_line`, whose board could not be read.
    pub fn discard(&mut self, last_line: usize) {
        self.0.retain(|line| line.number > last_line);
    }

    pub fn expects_a_position(&self) -> bool {
        self.0.iter().any(|line| line.setting.as_ref().is_ok_and(|setting| setting.implies_a_position()))
    }

    /// Applies to `board` the waiting settings, such as `Mines: 10`, that stand on or above line number
    /// `last_line`, and removes them from the list. An invalid one is an error on its own line.
    pub fn apply(&mut self, mut board: Document, last_line: usize) -> Result<Document, FormatError> {
        let own: Vec<_> = self.0.extract_if(.., |line| line.number <= last_line).collect();
        for SettingLine { number, setting } in own {
            let at_line = |cause| FormatError::at(number, cause);
            board = apply_setting(board, setting.map_err(at_line)?).map_err(at_line)?;
        }
        Ok(board)
    }

    /// Checks the settings, such as `Mines: 10`, that are left over at the end of the text. They came too
    /// late for the last board, so each is an error unless it would change nothing. `total` and `kind` are
    /// that board's.
    pub fn finish(self, total: Option<u32>, kind: BoardKind) -> Result<(), FormatError> {
        for SettingLine { number, setting } in self.0 {
            match setting {
                Ok(Setting::Cut(sides)) if sides == Sides::NONE => {}
                Ok(Setting::Total(given)) if Some(given) == total => {}
                Ok(given @ (Setting::Tiling(_) | Setting::Wrap(_))) if given.agrees_with(kind) => {}
                Ok(_) => return Err(FormatError::at(number, phrase!("text-setting-late"))),
                Err(cause) => return Err(FormatError::at(number, cause)),
            }
        }
        Ok(())
    }
}

/// How many mines `board` has, if that is known.
pub(super) fn mine_total_of(board: &Document) -> Option<u32> {
    match board {
        Document::Position(position) => position.mines(),
        other => other.layout().map(|layout| layout.mine_count()),
    }
}

/// The tiling of `board`, and whether it wraps.
pub(super) fn kind_of(board: &Document) -> BoardKind {
    match board {
        Document::Position(position) => position.grid().kind(),
        other => other.layout().map_or(BoardKind::PLAIN, |layout| layout.grid().kind()),
    }
}

/// Applies `setting`, which is a line such as `Mines: 10` or `cut: left`, to `board`. A position (what a
/// player sees) takes the mine total, or gains the "cut" sides: those beyond which the real board goes on. A
/// layout already has all its mines, so it is left as it is. It is an error if a total or a kind of board
/// differs from the one that the board already has.
pub(super) fn apply_setting(board: Document, setting: Setting) -> Result<Document, Phrase> {
    if let Setting::Total(given) = setting
        && let Some(known) = mine_total_of(&board)
        && given != known
    {
        return Err(phrase!("text-totals-differ", given = given, known = known));
    }
    if !setting.agrees_with(kind_of(&board)) {
        return Err(phrase!("text-kinds-differ"));
    }
    let Document::Position(position) = &board else { return Ok(board) };
    match setting {
        Setting::Total(given) => Ok(Document::Position(
            position.with_total_and_cropped_sides(Some(given), position.cropped_sides()),
        )),
        Setting::Cut(sides) => {
            let cut = position.cropped_sides().iter().chain(sides.iter()).collect();
            Ok(Document::Position(with_cut_sides(position, cut)?))
        }
        Setting::Tiling(_) | Setting::Wrap(_) => Ok(board),
    }
}
