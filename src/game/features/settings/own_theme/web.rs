//! A page has no folder to open, so it offers to forget a theme.

use bevy::prelude::*;

use crate::game::assets::{AssetsEdited, Folder, own_themes};
use crate::game::runtime::Prefs;
use crate::game::ui::*;
use crate::locale::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(remove);
}

#[derive(Event, Clone, Debug, PartialEq)]
struct RemoveTheme(String);

/// Builds the button that removes `theme`, if that is the player's own.
pub(crate) fn controls(folder: &Folder, theme: &str) -> Vec<Element> {
    if !own_themes::is_own(folder, theme) {
        return Vec::new();
    }
    vec![labelled_tool(Icon::Close, phrase!("theme-remove"), RemoveTheme(theme.to_owned()))]
}

/// Deletes one of the player's own themes, and goes back to the theme that follows the system.
fn remove(theme: On<RemoveTheme>, folder: Res<Folder>, mut prefs: ResMut<Prefs>, mut commands: Commands) {
    own_themes::remove(&folder, &theme.0);
    prefs.theme = None;
    commands.trigger(AssetsEdited);
}
