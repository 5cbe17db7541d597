//! What `analyze` says about one document, for people and as JSON.

use serde_json::{Value, json};

use crate::formats::Document;
use crate::locale::{Phrase, phrase, printable};
use crate::rules::{Figures, Game, Layout};

pub(super) enum Report<'a> {
    Layout(&'a Layout, Figures),
}

impl<'a> Report<'a> {
    pub fn on(document: &'a Document) -> Result<Self, Phrase> {
        let layout = document.layout().ok_or(phrase!("text-no-board"))?;
        Ok(Self::Layout(layout, Figures::of(&Game::new(layout))))
    }

    pub fn to_json(&self, file: &str) -> Value {
        let Self::Layout(layout, figures) = self;
        json!({
            "file": file, "kind": "layout",
            "width": layout.grid().width(), "height": layout.grid().height(), "mines": layout.mine_count(),
            "bbbv": figures.bbbv, "openings": figures.openings, "islands": figures.islands,
        })
    }

    pub fn to_text(&self, file: &str) -> String {
        let Self::Layout(layout, Figures { bbbv, openings, islands, .. }) = self;
        format!(
            "{}: layout, {} with {} mines\n  3BV {bbbv}, openings {openings}, islands {islands}\n",
            printable(file),
            layout.grid(),
            layout.mine_count()
        )
    }
}
