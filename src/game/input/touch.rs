//! Fingers: tap, long press, drag and pinch.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::mouse::physical;
use super::{Arrived, Mouse, Player, WentAway};
use crate::game::action::Action;
use crate::game::assets::Ink;
use crate::game::board::{Tiles, WallClock};
use crate::game::ui::UiPointer;
use crate::game::view::{Frame, Marker, Viewport};
use crate::game::window::Alarm;
use crate::game::{Phase, Prefs};
use crate::replay::Input;
use crate::rules::{Cell, Cover, Move};

/// How far a finger may wander, in UI pixels, and still be tapping.
const SLOP: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TouchMode>()
        .init_resource::<Hand>()
        .add_observer(touched)
        .add_observer(swap)
        .add_observer(|_: On<WentAway>, mut hand: ResMut<Hand>| *hand = Hand::default())
        .add_systems(Update, mark_touched_cell.in_set(Phase::Draw));
}

#[derive(Resource, Default)]
pub(crate) struct TouchMode {
    /// Touch is the device's main pointer, so tiles start large enough for a finger.
    pub preferred: bool,
    /// The screen can be touched, so the switch is shown.
    pub available: bool,
    /// A tap flags and a long press opens.
    pub swapped: bool,
}

#[derive(Resource, Default)]
pub(super) struct Hand {
    /// Each finger's id and place, oldest first.
    fingers: Vec<(u64, Vec2)>,
    intent: Intent,
}

#[derive(Clone, Copy, Default)]
enum Intent {
    /// Nothing more happens until every finger lifts.
    #[default]
    Spent,
    Tap {
        cell: Option<Cell>,
        from: Vec2,
        since: Duration,
    },
    Ui {
        from: Vec2,
    },
    ScrollUi,
    MoveView,
}

impl Hand {
    /// The middle of the first two fingers, and how far apart they are.
    fn grasp(&self) -> (Vec2, Option<f32>) {
        match self.fingers[..] {
            [(_, a), (_, b), ..] => (a.midpoint(b), Some(a.distance(b).max(1.0))),
            [(_, only)] => (only, None),
            [] => (Vec2::ZERO, None),
        }
    }
}

fn touched(
    event: On<Arrived>,
    window: Single<&Window>,
    frame: Res<Frame>,
    clock: Res<WallClock>,
    tiles: Tiles,
    mut mode: ResMut<TouchMode>,
    mut mouse: ResMut<Mouse>,
    mut hand: ResMut<Hand>,
    mut viewport: ResMut<Viewport>,
    mut ui: UiPointer,
    mut player: Player,
) {
    let WindowEvent::TouchInput(touch) = &event.0 else { return };
    let at = physical(touch.position, &window);
    let finger = hand.fingers.iter().position(|&(id, _)| id == touch.id);
    match (touch.phase, finger) {
        (TouchPhase::Started, None) => {
            mode.available = true;
            mouse.at = None;
            hand.fingers.push((touch.id, at));
            hand.intent = match (hand.fingers.len(), hand.intent) {
                (1, _) if ui.covers(at) => {
                    ui.press(at);
                    Intent::Ui { from: at }
                }
                (1, _) if viewport.is_overview() => Intent::Tap { cell: None, from: at, since: clock.now },
                (1, _) => Intent::Tap { cell: viewport.cell_at(at), from: at, since: clock.now },
                (_, held @ (Intent::Ui { .. } | Intent::ScrollUi)) => held,
                _ => Intent::MoveView,
            };
        }
        (TouchPhase::Moved, Some(finger)) => {
            let (old_middle, old_spread) = hand.grasp();
            hand.fingers[finger].1 = at;
            let (middle, spread) = hand.grasp();
            let strayed = |from: Vec2| from.distance(at) > SLOP * frame.scale;
            match hand.intent {
                Intent::Tap { from, .. } if strayed(from) => {
                    hand.intent = Intent::MoveView;
                    viewport.pan(at - from);
                }
                Intent::Ui { from } if strayed(from) && !ui.holds_dial() => {
                    hand.intent = Intent::ScrollUi;
                    ui.release(None);
                    ui.scroll((from.y - at.y) / frame.scale);
                }
                Intent::Ui { .. } => ui.drag(at),
                Intent::ScrollUi => ui.scroll((old_middle.y - middle.y) / frame.scale),
                Intent::MoveView => {
                    viewport.pan(middle - old_middle);
                    if let Some((old_spread, spread)) = old_spread.zip(spread) {
                        viewport.zoom_by(spread / old_spread, middle);
                    }
                }
                Intent::Tap { .. } | Intent::Spent => {}
            }
        }
        (TouchPhase::Ended | TouchPhase::Canceled, Some(finger)) => {
            hand.fingers.remove(finger);
            let lifted = touch.phase == TouchPhase::Ended;
            match hand.intent {
                Intent::Tap { cell: Some(cell), .. } if lifted && tiles.grid().contains(cell) => {
                    let flags = mode.swapped && tiles.state(cell).cover != Cover::Open;
                    player.send(Input::Move(if flags { Move::Flag(cell) } else { Move::OpenOrChord(cell) }));
                }
                Intent::Tap { cell: None, .. } if lifted && viewport.is_overview() => viewport.zoom_in_on(at),
                Intent::Ui { .. } => ui.release(lifted.then_some(at)),
                _ => {}
            }
            if hand.fingers.is_empty() {
                hand.intent = Intent::Spent;
            }
        }
        _ => {}
    }
}

/// Runs after the frame's events, so that a slow frame cannot turn a tap into a long press.
pub(super) fn long_press(
    clock: Res<WallClock>,
    prefs: Res<Prefs>,
    mode: Res<TouchMode>,
    mut hand: ResMut<Hand>,
    mut alarm: ResMut<Alarm>,
    mut player: Player,
) {
    let Intent::Tap { cell: Some(cell), since, .. } = hand.intent else { return };
    let wait = (since + Duration::from_millis(prefs.long_press_ms.into())).saturating_sub(clock.now);
    if wait.is_zero() {
        hand.intent = Intent::Spent;
        player.send(Input::Move(if mode.swapped { Move::Open(cell) } else { Move::Flag(cell) }));
    } else {
        alarm.within(wait);
    }
}

fn swap(action: On<Action>, mut mode: ResMut<TouchMode>) {
    if *action == Action::SwapTouch {
        mode.swapped = !mode.swapped;
    }
}

fn mark_touched_cell(hand: Res<Hand>, mut marker: Marker) {
    if let Intent::Tap { cell: Some(cell), .. } = hand.intent {
        marker.mark(cell, marker.ring(Ink::Accent));
    }
}
