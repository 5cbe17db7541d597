//! Boards in our own spelling.

use crate::rules::{Cell, InnerCell, Layout, Position, Seen, Sides};

/// A layout's rows of `.` and `*`.
pub(crate) fn rows(layout: &Layout) -> Vec<String> {
    let grid = layout.grid();
    let symbol = |x, y| if layout.is_mine(Cell::new(x, y)) { '*' } else { '.' };
    (0..grid.height()).map(|y| (0..grid.width()).map(|x| symbol(x, y)).collect()).collect()
}

/// A layout with its header, and `S` on its start.
pub(crate) fn write_layout(layout: &Layout) -> String {
    let mut rows = rows(layout);
    if let Some(Cell { x, y }) = layout.start() {
        rows[usize::from(y)].replace_range(usize::from(x)..=usize::from(x), "S");
    }
    format!("{}x{}\n{}\n", layout.grid(), layout.mine_count(), rows.join("\n"))
}

/// A position's rows of `0` to `8`, `H` and `F`.
pub(crate) fn position_rows(position: &Position) -> Vec<String> {
    let symbol = |x, y| match position.get_inner(InnerCell::new(x, y)) {
        Seen::Hidden => 'H',
        Seen::Flagged => 'F',
        Seen::Open(number) => char::from(b'0' + number),
    };
    let grid = position.inner();
    (0..grid.height()).map(|y| (0..grid.width()).map(|x| symbol(x, y)).collect()).collect()
}

/// A position. A whole board with a total is in the `.mine` format.
pub(crate) fn write_position(position: &Position) -> String {
    let cut =
        if position.cut() == Sides::NONE { String::new() } else { format!("cut: {}\n", position.cut()) };
    let mines = position.mines().map(|mines| format!("x{mines}")).unwrap_or_default();
    format!("{cut}{}{mines}\n{}\n", position.inner(), position_rows(position).join("\n"))
}
