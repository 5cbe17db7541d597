//! The languages, each under its own name.

use bevy::prelude::*;

use super::{SECTIONS, SETTINGS};
use crate::game::assets::{Languages, NameLanguages};
use crate::game::runtime::{Phase, Prefs};
use crate::game::ui::{Slots, choices, section, verbatim};
use crate::locale::{Tag, phrase};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|choice: On<ChooseLanguage>, mut prefs: ResMut<Prefs>| prefs.language = choice.0)
        .add_systems(OnEnter(SETTINGS), |mut commands: Commands| commands.trigger(NameLanguages))
        .add_systems(Update, offer.run_if(in_state(SETTINGS)).in_set(Phase::Offer));
}

/// `None` follows the system.
#[derive(Event, Clone, Debug, PartialEq)]
struct ChooseLanguage(Option<Tag>);

fn offer(prefs: Res<Prefs>, languages: Res<Languages>, mut slots: Slots) {
    let chosen = prefs.language.and_then(|tag| languages.find(tag).ok());
    let named = languages.names.iter().map(|(&tag, name)| (verbatim(name), Some(tag)));
    let options = [(phrase!("follow-system"), None)].into_iter().chain(named);
    let options = options.map(|(label, tag)| (label, tag == chosen, ChooseLanguage(tag)));
    slots.offer(SECTIONS, section(phrase!("language"), [choices(options)]));
}
