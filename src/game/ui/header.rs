//! Above the board: the counter, the timer and the buttons. And the card that stands in for a
//! board that cannot be shown.

use bevy::prelude::*;

use super::icons::Icon;
use super::widgets::tool;
use super::{Canvas, Panel, Screen, Type, block, column, icon, labels, row, text};
use crate::game::Phase;
use crate::game::action::Action;
use crate::game::assets::Ink;
use crate::game::board::{GameState, PlayTime, Progress, Purpose, Session};
use crate::game::view::{Frame, Shape, Viewport};
use crate::locale::phrase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (counter_and_timer, pause_card.run_if(in_state(GameState::Paused))).in_set(Phase::Draw),
    );
}

fn counter_and_timer(
    progress: Res<Progress>,
    time: PlayTime,
    session: Res<Session>,
    state: Res<State<GameState>>,
    frame: Res<Frame>,
    mut canvas: ResMut<Canvas>,
) {
    let wide = frame.is_wide();
    let readout = |symbol: Icon, figure, caption, width: f32| {
        let figure =
            row(5.0, wide.then(|| icon(symbol).ink(Ink::Accent)))
                .with_children([text(figure, Type::Figure).rigid()]);
        column(0.0, [figure, text(caption, Type::Caption).rigid()])
            .rigid()
            .style(|node| node.min_width = px(width))
    };
    let left = labels::verbatim(progress.mines_left());
    let counter = readout(
        Icon::Flag,
        left,
        phrase!("mines-total", count = progress.mines),
        if wide { 84.0 } else { 56.0 },
    );
    let unranked = session.purpose == Purpose::Play && !session.about.ranked;
    let caption = if unranked { phrase!("unranked") } else { phrase!("time") };
    let timer = readout(Icon::Clock, labels::timer(time.ms()), caption, 0.0);

    let (symbol, name) = if session.paused { (Icon::Play, "continue") } else { (Icon::Pause, "pause") };
    let can_pause = matches!(state.get(), GameState::Playing | GameState::Paused);
    let pause = tool(symbol, name, Action::TogglePause, wide).enabled(can_pause);
    // Beside a long counter, a phone has room for two buttons. The menu pauses too.
    let crowded = !wide && progress.mines > 999 && frame.header.width() < 400.0;
    let buttons = [
        Some(tool(Icon::Again, "new-game", Action::NewGame, wide)),
        (!crowded && session.purpose == Purpose::Play)
            .then(|| pause.style(|node| node.min_width = px(if wide { 114 } else { 44 }))),
        Some(tool(Icon::Menu, "menu", Action::Show(Screen::Menu), false)),
    ];
    let tight = frame.shape == Shape::Side;
    let parts = [
        row(if tight { 6.0 } else { 12.0 }, [counter, timer]).grow(),
        row(if tight { 4.0 } else { 6.0 }, buttons.into_iter().flatten()),
    ];
    canvas.add(Panel::Header, super::dock::measured(row(0.0, parts), &frame));
}

fn pause_card(viewport: Res<Viewport>, frame: Res<Frame>, screen: Res<Screen>, mut canvas: ResMut<Canvas>) {
    let board = viewport.board_rect().intersect(viewport.area.inflate(-12.0 * frame.scale));
    let rect = Rect::from_center_size(
        (board.center() - viewport.area.min) / frame.scale,
        (board.size() / frame.scale).max(Vec2::new(220.0, 130.0)),
    );
    let card = block().at(rect).wash(Ink::Accent).outline(Ink::Line, 1.0).rounded(14.0).centred();
    let content = column(
        14.0,
        [
            text("paused", Type::Title),
            tool(Icon::Play, "continue", Action::TogglePause, true).primary().no_tab_stop(),
        ],
    );
    canvas.add(Panel::BoardTools, card.with_children((*screen == Screen::Board).then(|| content.centred())));
}
