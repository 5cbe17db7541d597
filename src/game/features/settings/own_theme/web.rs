//! A page has no folder to open, so it says what can be dropped, and can forget a theme.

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

/// Builds the web version's controls for custom themes. There is a button that removes `theme`, if the player
/// made it, and then a hint that dropping pictures on the page makes a theme.
pub(crate) fn controls(folder: &Folder, theme: &str) -> Vec<Element> {
    let mut controls = Vec::new();
    if own_themes::is_own(folder, theme) {
        controls.push(labelled_tool(Icon::Close, phrase!("theme-remove"), RemoveTheme(theme.to_owned())));
    }
    controls.push(text(phrase!("theme-drop-hint"), TextStyle::Caption));
    controls
}

/// Deletes one of the player's own themes, and goes back to the theme that follows the system.
fn remove(theme: On<RemoveTheme>, folder: Res<Folder>, mut prefs: ResMut<Prefs>, mut commands: Commands) {
    own_themes::remove(&folder, &theme.0);
    prefs.theme = None;
    commands.trigger(AssetsEdited);
}
