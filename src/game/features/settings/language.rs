//! The languages, each under its own name.

use bevy::prelude::*;

use super::{SECTIONS, SETTINGS};
use crate::game::assets::{Languages, NameLanguages};
use crate::game::runtime::{Phase, Prefs};
use crate::game::ui::*;
use crate::locale::{Phrase, Tag, phrase};

screen!(LANGUAGE);

/// Sets up the choice of language: its section in Settings, and the sheet that lists the languages.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose)
        .add_systems(OnEnter(SETTINGS), ask_for_names)
        .add_systems(Update, offer.run_if(in_state(SETTINGS)).in_set(Phase::Offer));
    add_sheet(app, LANGUAGE, draw);
}

/// `None` follows the system.
#[derive(Event, Clone, Debug, PartialEq)]
struct ChooseLanguage(Option<Tag>);

fn choose(choice: On<ChooseLanguage>, mut prefs: ResMut<Prefs>) {
    prefs.language = choice.0;
}

/// The languages' own names are in their files, so they are not read until Settings opens.
fn ask_for_names(mut commands: Commands) {
    commands.trigger(NameLanguages);
}

/// Lists the choices of language, starting with "follow the system". Each has its name, whether it is the
/// chosen one, and the event that chooses it.
fn options(prefs: &Prefs, languages: &Languages) -> impl Iterator<Item = (Phrase, bool, ChooseLanguage)> {
    let chosen = prefs.language.and_then(|tag| languages.find(tag).ok());
    let named = languages.names.iter().map(|(&tag, name)| (verbatim(name), Some(tag)));
    let options = [(phrase!("follow-system"), None)].into_iter().chain(named);
    options.map(move |(label, tag)| (label, tag == chosen, ChooseLanguage(tag)))
}

fn offer(prefs: Res<Prefs>, languages: Res<Languages>, mut slots: Slots) {
    let chosen = options(&prefs, &languages).find(|&(_, is_chosen, _)| is_chosen).map(|(name, ..)| name);
    slots.offer_ranked(SECTIONS, Rank(20), link(Icon::Book, phrase!("language"), chosen, Show(LANGUAGE)));
}

fn draw(prefs: Res<Prefs>, languages: Res<Languages>, mut sheet: Sheet) {
    sheet.show(phrase!("language"), [choices(options(&prefs, &languages))], None);
}
