//! The row that chooses the kind of board: squares or hexagons, and whether it wraps.

use bevy::prelude::*;

use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::phrase;
use crate::rules::{BoardKind, Tiling};

/// What one control of the row asks for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum KindChange {
    Tiling(Tiling),
    ToggleWrap,
}

impl KindChange {
    pub fn applied_to(self, kind: BoardKind) -> BoardKind {
        match self {
            Self::Tiling(tiling) => BoardKind { tiling, ..kind },
            Self::ToggleWrap => BoardKind { wrap: !kind.wrap, ..kind },
        }
    }
}

/// Builds a row with a button for each tiling and a switch for wrapping, which shows `kind` as chosen. Each
/// control triggers the event that `event_for` makes of its change. A note explains wrapping while it is on.
pub(crate) fn kind_row<E: Signal>(kind: BoardKind, event_for: fn(KindChange) -> E) -> Element {
    let mut controls = Vec::new();
    for &tiling in Tiling::ALL {
        let button = button(labels::tiling(tiling), event_for(KindChange::Tiling(tiling)));
        controls.push(button.on(tiling == kind.tiling).padded(4.0, 0.0));
    }
    let wrap = switch(phrase!("wrap-switch"), kind.wrap, event_for(KindChange::ToggleWrap));
    controls.push(wrap.style(|node| {
        node.margin = UiRect::ZERO;
        node.column_gap = px(6);
    }));
    let mut lines = vec![button_row(controls)];
    if kind.wrap {
        lines.push(text(phrase!("wrap-note"), TextStyle::Caption));
    }
    column(4.0, lines).rigid()
}
