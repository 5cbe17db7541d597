//! The default theme's sprites, which stand in for any that another theme lacks.

use bevy::prelude::*;
use bevy_asset_loader::prelude::*;

use crate::game::assets::Picture;

/// A theme overrides any of these by having a file of the same name.
#[derive(AssetCollection, Resource)]
pub(in crate::game::assets) struct DefaultTiles {
    #[asset(
        paths(
            "themes/default/0.png",
            "themes/default/1.png",
            "themes/default/2.png",
            "themes/default/3.png",
            "themes/default/4.png",
            "themes/default/5.png",
            "themes/default/6.png",
            "themes/default/7.png",
            "themes/default/8.png",
        ),
        collection(typed)
    )]
    numbers: Vec<Handle<Picture>>,
    #[asset(path = "themes/default/hidden.png")]
    hidden: Handle<Picture>,
    #[asset(path = "themes/default/pressed.png")]
    pressed: Handle<Picture>,
    #[asset(path = "themes/default/flag.png")]
    flag: Handle<Picture>,
    #[asset(path = "themes/default/question.png")]
    question: Handle<Picture>,
    #[asset(path = "themes/default/mine.png")]
    mine: Handle<Picture>,
    #[asset(path = "themes/default/exploded.png")]
    exploded: Handle<Picture>,
    #[asset(path = "themes/default/wrong_flag.png")]
    wrong_flag: Handle<Picture>,
    #[asset(path = "themes/default/silent.png")]
    silent: Handle<Picture>,
}

impl DefaultTiles {
    /// In the order of [`Face::index`](crate::rules::Face::index).
    pub fn all(&self) -> impl Iterator<Item = &Handle<Picture>> {
        let Self { numbers, hidden, pressed, flag, question, mine, exploded, wrong_flag, silent } = self;
        numbers.iter().chain([hidden, pressed, flag, question, mine, exploded, wrong_flag, silent])
    }
}
