//! A level's file: a heading, any `tiling:` and `wrap:` lines, and rows with one character for each tile.

use std::{fmt, str::FromStr};

use super::lines::{FileFormat, Heading};
use super::text::{self, Setting};
use super::{FormatError, share};
use crate::locale::{Phrase, phrase, printable};
use crate::rules::{BoardKind, Cell, Grid, Layout, LogicLevel, TileKind};

const FORMAT: FileFormat = FileFormat { name: "level", version: 1 };
/// The longest side of a level. Every level is solved when it is loaded, and must fit in a link.
const LONGEST_SIDE: usize = 50;

/// What one character of a row stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct LevelTile {
    pub is_mine: bool,
    pub kind: TileKind,
    pub is_open: bool,
}

const SYMBOLS: [(char, LevelTile); 6] = [
    ('*', LevelTile { is_mine: true, kind: TileKind::Ordinary, is_open: false }),
    ('.', LevelTile { is_mine: false, kind: TileKind::Ordinary, is_open: false }),
    ('o', LevelTile { is_mine: false, kind: TileKind::Ordinary, is_open: true }),
    ('q', LevelTile { is_mine: false, kind: TileKind::Silent, is_open: false }),
    ('Q', LevelTile { is_mine: false, kind: TileKind::Silent, is_open: true }),
    ('~', LevelTile { is_mine: false, kind: TileKind::Hole, is_open: false }),
];

impl LevelTile {
    fn of_symbol(symbol: char) -> Option<Self> {
        // An editor may put a capital at the start of a line.
        let symbol = if symbol == 'O' { 'o' } else { symbol };
        SYMBOLS.iter().find(|(known, _)| *known == symbol).map(|&(_, tile)| tile)
    }

    pub fn at(level: &LogicLevel, cell: Cell) -> Self {
        let is_mine = level.layout.is_mine(cell);
        let kind = level.layout.tile_kind(cell);
        let can_be_open = !is_mine && kind != TileKind::Hole;
        Self { is_mine, kind, is_open: can_be_open && level.open.contains(&cell) }
    }

    fn symbol(self) -> char {
        let (symbol, _) = SYMBOLS.iter().find(|(_, tile)| *tile == self).expect("every tile has a symbol");
        *symbol
    }
}

/// Whether `line` is the heading of a level, in any version.
pub(super) fn is_heading(line: &str) -> bool {
    heading_on(line) != Heading::Missing
}

fn heading_on(line: &str) -> Heading {
    let line = text::without_comment(line).trim();
    // Every line of every text is asked, and this is much quicker than the full check.
    if !line.starts_with(['m', 'M']) {
        return Heading::Missing;
    }
    FORMAT.check(line.to_ascii_lowercase().as_bytes())
}

/// Reads one level, a line at a time.
#[derive(Default)]
pub(super) struct LevelReader {
    kind: BoardKind,
    /// The `tiling:` and `wrap:` lines so far, which must all agree.
    settings: Vec<Setting>,
    rows: Vec<Vec<LevelTile>>,
}

impl LevelReader {
    /// Reads line number `number` of the text.
    pub fn read_line(&mut self, number: usize, line: &str) -> Result<(), FormatError> {
        let line = text::without_comment(line).trim_matches(text::is_invisible);
        self.read_content(line).map_err(|cause| FormatError::at(number, cause))
    }

    fn read_content(&mut self, line: &str) -> Result<(), Phrase> {
        match heading_on(line) {
            Heading::Newer => return Err(phrase!("file-newer")),
            Heading::Known if self.rows.is_empty() => return Ok(()),
            Heading::Known => return Err(phrase!("level-file-second")),
            Heading::Missing => {}
        }
        if let Some((setting, rest)) = Setting::parse(line) {
            self.read_setting(setting?)?;
            return if rest.trim().is_empty() { Ok(()) } else { Err(phrase!("text-bad-kind")) };
        }
        if line.is_empty() { Ok(()) } else { self.read_row(line) }
    }

    fn read_setting(&mut self, setting: Setting) -> Result<(), Phrase> {
        match setting {
            Setting::Tiling(tiling) => self.kind.tiling = tiling,
            Setting::Wrap(wrap) => self.kind.wrap = wrap,
            Setting::Cut(_) | Setting::Total(_) => return Err(phrase!("level-file-setting")),
        }
        if !self.settings.contains(&setting) {
            self.settings.push(setting);
        }
        if self.settings.iter().all(|given| given.agrees_with(self.kind)) {
            Ok(())
        } else {
            Err(phrase!("text-kinds-differ"))
        }
    }

    /// Spaces mean nothing, so that rows of hexagons can be written as they are drawn.
    fn read_row(&mut self, line: &str) -> Result<(), Phrase> {
        let mut row = Vec::new();
        for symbol in line.chars().filter(|&c| !text::is_invisible(c)) {
            if row.len() == LONGEST_SIDE || self.rows.len() == LONGEST_SIDE {
                return Err(phrase!("level-file-too-large", most = LONGEST_SIDE));
            }
            let Some(tile) = LevelTile::of_symbol(symbol) else {
                let cell = Cell::new(row.len() as u16, self.rows.len() as u16).to_string();
                return Err(phrase!(
                    "level-file-symbol",
                    cell = cell,
                    symbol = printable(&symbol.to_string())
                ));
            };
            row.push(tile);
        }
        if let Some(first) = self.rows.first()
            && first.len() != row.len()
        {
            return Err(phrase!("text-row-width", found = row.len(), expected = first.len()));
        }
        self.rows.push(row);
        Ok(())
    }

    /// The level that has been read, if it can be played.
    pub fn finish(self) -> Result<LogicLevel, Phrase> {
        playable(self.finish_shape()?)
    }

    /// What has been read, which need not have any mine or open tile.
    fn finish_shape(self) -> Result<LogicLevel, Phrase> {
        let width = self.rows.first().ok_or(phrase!("level-file-no-rows"))?.len();
        let grid = Grid::new(width as u64, self.rows.len() as u64)?.with_kind(self.kind)?;
        let tile = |cell: Cell| self.rows[usize::from(cell.y)][usize::from(cell.x)];
        let layout = Layout::from_fn(grid, |cell| tile(cell).is_mine).with_tile_kinds(|cell| tile(cell).kind);
        Ok(LogicLevel { layout, open: grid.cells().filter(|&cell| tile(cell).is_open).collect() })
    }

    fn of_whole_text(whole: &str) -> Result<Self, FormatError> {
        super::within_limit(whole.len() as u64)?;
        let mut reader = Self::default();
        for (index, line) in text::lines(whole).enumerate() {
            reader.read_line(index + 1, line)?;
        }
        Ok(reader)
    }
}

/// Reads a shape: a level's file that need not have any mine or open tile.
pub(crate) fn read_shape(text: &str) -> Result<LogicLevel, FormatError> {
    Ok(LevelReader::of_whole_text(text)?.finish_shape()?)
}

/// Refuses a level that is too large, has no mines, opens a tile that is not safe, or leaves nothing to do.
/// Whether it needs a guess is for the solver to say.
pub(super) fn playable(level: LogicLevel) -> Result<LogicLevel, Phrase> {
    let grid = level.layout.grid();
    if usize::from(grid.width().max(grid.height())) > LONGEST_SIDE {
        return Err(phrase!("level-file-too-large", most = LONGEST_SIDE));
    }
    let level = LogicLevel { layout: super::playable(level.layout)?, ..level };
    if let Some(cell) = level.open.iter().find(|&&cell| !level.layout.is_safe_tile(cell)) {
        return Err(phrase!("level-file-open-not-safe", cell = cell.to_string()));
    }
    if level.open.is_empty() {
        return Err(phrase!("level-file-none-open"));
    }
    if level.start().outcome().is_some() {
        return Err(phrase!("level-file-all-open"));
    }
    Ok(level)
}

impl LogicLevel {
    /// The whole level as a share code, such as `ms3-AAQ…`, for a link.
    pub fn code(&self) -> String {
        share::encode_level(self)
    }

    /// The level in a share code, or in a link that carries one.
    pub fn from_code(text: &str) -> Result<Self, FormatError> {
        match share::find(text)? {
            super::Document::Level(level) => Ok(level),
            _ => Err(phrase!("level-file-not-a-level").into()),
        }
    }

    /// A number that changes when any tile does. It is stored with progress, so it is the same in every release.
    pub fn checksum(&self) -> u32 {
        crc32fast::hash(self.code().as_bytes())
    }
}

/// Writes the level's file.
impl fmt::Display for LogicLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let grid = self.layout.grid();
        write!(f, "{}{}", FORMAT.heading(), text::kind_lines(grid))?;
        for y in 0..grid.height() {
            let row: String =
                (0..grid.width()).map(|x| LevelTile::at(self, Cell::new(x, y)).symbol()).collect();
            writeln!(f, "{row}")?;
        }
        Ok(())
    }
}

/// Reads a level's file, in which the heading may be left out.
///
/// ```
/// use minesweeper::{levels::LogicLevel, rules::Cell};
///
/// let level: LogicLevel = "minesweeper level 1\no..*\n...~\n*...".parse()?;
/// assert_eq!(level.layout.mine_count(), 2);
/// assert_eq!(level.open, [Cell::new(0, 0)]);
/// # Ok::<(), minesweeper::formats::FormatError>(())
/// ```
impl FromStr for LogicLevel {
    type Err = FormatError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(LevelReader::of_whole_text(text)?.finish()?)
    }
}
