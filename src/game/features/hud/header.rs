//! The counter, the timer and the main buttons.

use bevy::prelude::*;

use super::segments;
use crate::game::assets::{Digits, Ink, Theme};
use crate::game::board::{Activity, Counts, GameState, PlayTime, Session};
use crate::game::features::menu::MENU;
use crate::game::features::new_board::{level_button, small_level_button};
use crate::game::features::new_game::NewGame;
use crate::game::features::pause::TogglePause;
use crate::game::features::persistence::Unsaved;
use crate::game::runtime::Phase;
use crate::game::ui::*;
use crate::game::view::labels;
use crate::locale::{Phrase, phrase};

slot!(
    /// A [`readout`] to show where the timer would be.
    pub(crate) IN_PLACE_OF_TIMER
);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Phase::Draw));
}

/// A large figure over its caption.
pub(crate) fn readout(symbol: Icon, figure: Phrase, caption: Phrase, layout: &WindowLayout) -> Element {
    captioned(symbol, text(figure, TextStyle::Figure), text(caption, TextStyle::Caption), layout)
}

fn captioned(symbol: Icon, figure: Element, caption: Element, layout: &WindowLayout) -> Element {
    let figure = row(0.0, [figure.rigid()]).fill(Ink::Counter).ink(Ink::OnCounter);
    let figure = row(5.0, layout.has_room_for_labels().then(|| icon(symbol).ink(Ink::Accent)))
        .with_children([figure.rigid()]);
    let width = if layout.has_room_for_labels() { 84.0 } else { 56.0 };
    column(0.0, [figure, caption.rigid()]).rigid().style(|node| node.min_width = px(width))
}

fn draw(
    activity: Res<State<Activity>>,
    counts: Res<Counts>,
    time: PlayTime,
    session: Res<Session>,
    state: Res<State<GameState>>,
    layout: Res<WindowLayout>,
    unsaved: Option<Res<Unsaved>>,
    theme: Res<Theme>,
    mut slots: Slots,
    mut canvas: ResMut<Canvas>,
) {
    let caption = match unsaved {
        None if session.is_part() => text(phrase!("flags-placed"), TextStyle::Caption),
        None => text(phrase!("mines-total", count = counts.mines), TextStyle::Caption),
        Some(_) => text(phrase!("not-saved"), TextStyle::Caption).ink(Ink::Bad),
    };
    let count = if session.is_part() { verbatim(counts.flags) } else { verbatim(counts.mines_left()) };
    let figure = |digits: Phrase| match theme.digits {
        Digits::Plain => text(digits, TextStyle::Figure),
        Digits::Segments => segments::display(digits, theme.palette.get(Ink::OnCounter)),
    };
    let counter = captioned(Icon::Flag, figure(count), caption, &layout);
    let timer = slots.take(IN_PLACE_OF_TIMER).into_iter().next().or_else(|| {
        let is_unranked = activity.is_own_game && !session.about().ranked;
        let caption = if is_unranked { phrase!("unranked") } else { phrase!("time") };
        (!activity.is_exercise && !session.is_position()).then(|| {
            captioned(
                Icon::Clock,
                figure(labels::timer(time.ms())),
                text(caption, TextStyle::Caption),
                &layout,
            )
        })
    });
    let figures = [counter].into_iter().chain(timer);

    let wide = layout.has_long_rows();
    let face = match state.get() {
        GameState::Won if theme.icons.contains_key(&Icon::Won) => Icon::Won,
        GameState::Lost if theme.icons.contains_key(&Icon::Lost) => Icon::Lost,
        _ => Icon::Again,
    };
    // In a lesson or a puzzle, the task comes first.
    let new_game = (!activity.is_exercise)
        .then(|| tool(face, phrase!("new-game"), NewGame, layout.has_room_for_labels()));
    let menu = tool(Icon::Menu, phrase!("menu"), Show(MENU), false);
    // Beside a long counter, a phone has room for two buttons. The menu pauses too.
    let crowded = !layout.has_room_for_labels() && counts.mines > 999 && layout.header.width() < 400.0;
    let middle = (!crowded && activity.is_own_game).then(|| match state.get() {
        // The result takes the dock, so the way to another level is here.
        GameState::Won | GameState::Lost if !layout.has_tall_panels() => small_level_button(&session, wide),
        GameState::Paused => tool(Icon::Play, phrase!("continue"), TogglePause, wide),
        state => tool(Icon::Pause, phrase!("pause"), TogglePause, wide).enabled(*state == GameState::Playing),
    });
    // One width, so that New game stays where it is.
    let middle = middle.map(|button| if wide { button.size(136.0, 44.0).padded(4.0, 0.0) } else { button });

    let header = if layout.has_tall_panels() {
        let figures = row(0.0, figures.map(Element::grow)).padded(4.0, 2.0);
        match new_game {
            Some(new_game) => {
                let buttons = row(6.0, [new_game.grow()].into_iter().chain(middle).chain([menu]));
                column(6.0, [figures, buttons])
                    .with_children(activity.is_own_game.then(|| level_button(&session)))
            }
            None => column(0.0, [row(6.0, [figures.grow(), menu])]),
        }
    } else {
        let gap = if layout.has_low_panels() { 4.0 } else { 6.0 };
        let buttons = row(gap, new_game.into_iter().chain(middle).chain([menu]));
        row(0.0, [row(2.0 * gap, figures).grow().style(|node| node.min_width = auto()), buttons])
    };
    let header = header.grow().style(|node| node.padding = layout.header_padding());
    canvas.add(Panel::Header, header);
}
