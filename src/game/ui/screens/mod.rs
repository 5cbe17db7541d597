//! The sheets that open over the board, one file each.

mod help;
mod lessons;
mod menu;
mod new_board;
mod review;
mod settings;
mod share;
mod statistics;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::icons::Icon;
use super::scroll::Scroller;
use super::widgets::tool;
use super::{Canvas, Element, Panel, Type, block, column, row, text};
use crate::game::Phase;
use crate::game::action::Action;
use crate::game::assets::Ink;
use crate::game::board::{BoardChanged, Request, Session};
use crate::game::coach::Hinting;
use crate::game::view::Frame;
use crate::locale::Phrase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Screen>()
        .add_observer(navigate)
        .add_systems(Update, close_for_new_board.in_set(Phase::React))
        .add_plugins((menu::plugin, new_board::plugin, settings::plugin))
        .add_plugins((review::plugin, share::plugin, statistics::plugin, help::plugin, lessons::plugin));
}

/// What has the player's attention.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Screen {
    #[default]
    Board,
    Menu,
    NewBoard,
    Settings,
    Statistics,
    Share,
    Review,
    Lessons,
    Help,
}

/// Adds the system that draws `screen`, to run while that is open.
fn add_screen<M>(
    app: &mut App,
    screen: Screen,
    draw: impl IntoScheduleConfigs<bevy::ecs::system::ScheduleSystem, M>,
) {
    app.add_systems(Update, draw.run_if(resource_equals(screen)).in_set(Phase::Draw));
}

/// How the player left the board for a sheet.
#[derive(Default)]
struct Departure {
    by_menu: bool,
    was_paused: bool,
}

/// A sheet pauses the game, and closing it continues, unless the game was paused already.
fn navigate(
    action: On<Action>,
    session: Res<Session>,
    hinting: Res<Hinting>,
    mut screen: ResMut<Screen>,
    mut commands: Commands,
    mut departure: Local<Departure>,
) {
    let next = match (action.event(), *screen) {
        (Action::Show(next), _) => *next,
        (Action::Back, Screen::Board) if !matches!(*hinting, Hinting::Off) && !session.paused => {
            return commands.trigger(Action::CloseHint);
        }
        (Action::Back, Screen::Board) => Screen::Menu,
        (Action::Back, open) if open != Screen::Menu && departure.by_menu => Screen::Menu,
        (Action::Back, _) => Screen::Board,
        _ => return,
    };
    if *screen == Screen::Board && next != Screen::Board {
        *departure = Departure { by_menu: next == Screen::Menu, was_paused: session.paused };
        commands.write_message(Request::Pause);
    } else if *screen != Screen::Board && next == Screen::Board && !departure.was_paused {
        commands.write_message(Request::Continue);
    }
    screen.set_if_neq(next);
}

fn close_for_new_board(mut changes: MessageReader<BoardChanged>, mut screen: ResMut<Screen>) {
    if changes.read().filter(|change| **change == BoardChanged::Replaced).count() > 0 {
        screen.set_if_neq(Screen::Board);
    }
}

/// Shows a card with a title, a body that scrolls, and perhaps a footer that does not.
#[derive(SystemParam)]
struct Sheet<'w, 's> {
    frame: Res<'w, Frame>,
    canvas: ResMut<'w, Canvas>,
    scroller: Scroller<'w, 's>,
}

impl Sheet<'_, '_> {
    fn show(
        &mut self,
        title: impl Into<Phrase>,
        body: impl IntoIterator<Item = Element>,
        footer: Option<Element>,
    ) {
        let side = if self.frame.size.x < 420.0 { 14.0 } else { 22.0 };
        let close = tool(Icon::Close, "close", Action::Back, false).quiet(Ink::Surface);
        let heading = row(8.0, [text(title, Type::Title).grow(), close]).rigid().padded(side, 8.0);
        let content = column(18.0, body.into_iter().map(Element::rigid)).rigid().padded(side, 6.0);
        let scrolling = column(0.0, [content]).style(|node| {
            node.overflow = Overflow::scroll_y();
            node.min_height = px(0);
        });
        let body =
            column(0.0, [scrolling]).with_children(self.scroll_thumb()).style(|node| node.min_height = px(0));
        let parts = [heading.style(|node| node.padding.right = px(8)), body];
        let card = column(0.0, parts).with_children(
            footer.map(|footer| footer.rigid().padded(side, 0.0).style(|node| node.margin.top = px(10))),
        );
        let card = card.fill(Ink::Surface).outline(Ink::Line, 1.0).rounded(16.0).solid().style(|node| {
            node.width = percent(100);
            node.max_width = px(500);
            node.max_height = percent(100);
            node.padding.bottom = px(14);
        });
        let backdrop = block().grow().centred().padded(8.0, 8.0).tint(Color::BLACK.with_alpha(0.6));
        self.canvas.add(
            Panel::Sheet,
            backdrop.does(Action::Show(Screen::Board), "close").no_tab_stop().with_children([card]),
        );
    }

    /// Shows that there is more to see, going by the last frame's layout.
    fn scroll_thumb(&self) -> Option<Element> {
        let (above, shown) = self.scroller.shares()?;
        Some(block().fill(Ink::Muted).rounded(2.0).style(|node| {
            node.position_type = PositionType::Absolute;
            node.right = px(4);
            node.width = px(4);
            node.top = percent(above * 100.0);
            node.height = percent(shown * 100.0);
        }))
    }
}
