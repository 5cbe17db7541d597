//! Going back to a sheet that was left for something on the board, as it was then.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::control::Effect;
use super::focus::{Focus, FocusSettled};
use super::screen::Trail;
use super::scroll::Scroller;
use super::{Screen, Show};
use crate::game::runtime::Phase;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Reopen>().add_systems(Update, show_sheets.in_set(Phase::React)).add_systems(
        PostUpdate,
        (restore_scrolling.before(UiSystems::Layout), forget.after(FocusSettled))
            .run_if(resource_exists::<Reopening>),
    );
}

/// Where the player is among the sheets.
#[derive(Clone)]
pub(crate) struct Bookmark {
    /// The sheets that led to the open one, and then that.
    trail: Vec<Screen>,
    /// How far it is scrolled, in UI pixels.
    scrolled: f32,
    /// What its focused control does.
    pub(super) focused: Option<Effect>,
}

#[derive(SystemParam)]
pub(crate) struct Bookmarks<'w, 's> {
    trail: Res<'w, Trail>,
    scroller: Scroller<'w, 's>,
    focus: Focus<'w, 's>,
}

impl Bookmarks<'_, '_> {
    pub fn here(&self) -> Bookmark {
        Bookmark {
            trail: self.trail.sheets().to_vec(),
            scrolled: self.scroller.position(),
            focused: self.focus.control().map(|control| control.effect.clone()),
        }
    }
}

/// Goes back to a bookmark. It is a message, so that it comes after whatever the same input does to the board.
#[derive(Message)]
pub(crate) struct Reopen(pub Bookmark);

/// This exists for the frame in which a bookmark's sheet opens again.
#[derive(Resource)]
pub(super) struct Reopening(pub Bookmark);

fn show_sheets(mut wanted: MessageReader<Reopen>, mut trail: ResMut<Trail>, mut commands: Commands) {
    if let Some(Reopen(bookmark)) = wanted.read().last()
        && let Some((&sheet, behind)) = bookmark.trail.split_last()
    {
        trail.set(behind.to_vec());
        commands.insert_resource(Reopening(bookmark.clone()));
        commands.trigger(Show(sheet));
    }
}

fn restore_scrolling(reopening: Res<Reopening>, mut scroller: Scroller) {
    scroller.set_position(reopening.0.scrolled);
}

fn forget(mut commands: Commands) {
    commands.remove_resource::<Reopening>();
}
