//! The folder of one of the player's own themes, which the game watches.

use bevy::prelude::*;

use crate::game::assets::{Folder, own_themes};
use crate::game::runtime::{Mailbox, Notice};
use crate::game::ui::{Element, Icon, labelled_tool};
use crate::locale::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_folder);
}

/// Opens the folder of the theme with this name.
#[derive(Event, Clone, Debug, PartialEq)]
pub(crate) struct OpenFolder(pub String);

/// Builds the button that opens the folder of `theme`, if that is the player's own.
pub(crate) fn controls(folder: &Folder, theme: &str) -> Vec<Element> {
    if !own_themes::is_own(folder, theme) {
        return Vec::new();
    }
    vec![labelled_tool(Icon::Open, phrase!("theme-open-folder"), OpenFolder(theme.to_owned()))]
}

/// Tells the player where one of their own themes is kept, and opens that folder in the file manager.
fn open_folder(theme: On<OpenFolder>, folder: Res<Folder>, mailbox: Res<Mailbox>, mut commands: Commands) {
    let Some(path) = own_themes::location(&folder, &theme.0) else { return };
    commands.trigger(Notice::Lasting(phrase!("theme-made", folder = path.display().to_string())));
    if mailbox.has_window() {
        // On a desktop with no file manager, the notice still says where to look.
        _ = open::that_detached(path);
    }
}
