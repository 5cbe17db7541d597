//! A button for each of the theme's sounds.

use bevy::prelude::*;

use super::changes::Difference;
use crate::game::assets::{Cue, Ink, Sounds};
use crate::game::runtime::{Prefs, platform};
use crate::game::ui::*;
use crate::locale::phrase;

// In UI pixels, chosen by eye.
const BUTTON_WIDTH: f32 = 108.0;
const GAP: f32 = 5.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(play);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
struct Listen(Cue);

/// The section with a button for each sound: all on one line if they fit in `width`, or else two or three to
/// a line.
pub(super) fn buttons(changed: &Difference, width: f32) -> Element {
    let most = ((width + GAP) / (BUTTON_WIDTH + GAP)) as usize;
    let columns = if most >= Cue::ALL.len() { Cue::ALL.len() } else { most.clamp(1, 3) };
    let buttons = Cue::ALL.map(|cue| sound_button(cue, changed));
    section(phrase!("workshop-sounds"), [card_rows(columns, GAP, buttons)])
}

fn sound_button(cue: Cue, changed: &Difference) -> Element {
    let file = format!("{}.wav", cue.name());
    let path = format!("sounds/{file}");
    let has_changed = changed.files.iter().any(|name| name.eq_ignore_ascii_case(&path));
    let ink = if has_changed { Ink::OnAccent } else { Ink::Text };
    let label = text(verbatim(file), TextStyle::Caption).ink(ink).rigid();
    let face = button_face([icon(Icon::Play).size(14.0, 14.0), label]).style(|node| node.column_gap = px(4));
    let face = if has_changed { face.primary() } else { face };
    face.does(Listen(cue), phrase!("workshop-play", file = path))
}

/// Plays a sound at the player's volume. It does so even if the game's sounds are off, as it was asked for.
fn play(wanted: On<Listen>, prefs: Res<Prefs>, sounds: Sounds, mut commands: Commands) {
    if let Some(sound) = sounds.get(wanted.0) {
        let wav = sound.0.clone();
        let volume = prefs.volume_percent as f32 / 100.0;
        commands.queue(move |world: &mut World| platform::play(world, wav, volume));
    }
}
