//! A player's hands and eyes, for tests.

use std::sync::mpsc;
use std::time::Duration;

use bevy::a11y::{AccessibilityNode, ActionRequest};
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::input_focus::InputFocus;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowResized};

use crate::formats::Document;
use crate::game::assets::{LevelFiles, Theme, Words};
use crate::game::board::Activity;
pub(super) use crate::game::board::tests::{BoardApp, ranked};
use crate::game::features::for_tests::{Course, LiveRegion, PuzzleJob, StartLesson, StorageQueue};
use crate::game::runtime::{Dice, JOBS, Launch, PlayerData, WallClock};
use crate::game::ui::{AllSheets, Control, Screen, Show, bounds};
use crate::game::view::Viewport;
use crate::game::{app, input};
use crate::locale::Tag;
use crate::rules::Cell;
use crate::step::Cancellation;
use crate::store::Store;

/// A midnight in 2027.
const FIRST_LAUNCH: jiff::Timestamp = jiff::Timestamp::constant(1_803_859_200, 0);

thread_local! {
    /// Each launch in a test has the next seed, and comes a little later.
    pub(super) static LAUNCHES: std::cell::Cell<u64> = const { std::cell::Cell::new(0) };
}

#[derive(Deref, DerefMut)]
pub(super) struct Driver {
    #[deref]
    app: App,
    window: Entity,
}

impl Driver {
    pub fn launch(launch: Launch) -> Self {
        Self::with(None, launch)
    }

    pub fn with(store: Option<Store>, launch: Launch) -> Self {
        Self::unloaded(store, launch).loaded()
    }

    /// Before its first frame.
    pub fn unloaded(store: Option<Store>, launch: Launch) -> Self {
        let launch = Launch { headless: true, language: launch.language.or(Some(Tag::english())), ..launch };
        let mut app = app(launch, PlayerData(store.map(Into::into)));
        let launches = LAUNCHES.replace(LAUNCHES.get() + 1);
        let test_epoch = FIRST_LAUNCH + Duration::from_secs(launches % 1_000_000 * 600);
        app.insert_resource(WallClock { epoch: None, now: Duration::ZERO, test_epoch })
            .insert_resource(Dice::seeded(launches));
        app.finish();
        app.cleanup();
        let window = app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        Self { app, window }
    }

    pub fn loaded(mut self) -> Self {
        self.until("the theme, the levels and the lessons load", |driver| {
            let (world, server) = (driver.world(), driver.world().resource::<AssetServer>());
            world.resource::<Theme>().is_ready()
                && world.resource::<LevelFiles>().is_loaded()
                && !world.resource::<Course>().is_empty()
                && world.resource::<Course>().iter().all(|entry| !server.load_state(&entry.file).is_loading())
        });
        self.resize(560.0, 780.0, 1.0);
        self
    }

    /// Launches with the data in `folder`.
    pub fn keeping(folder: &std::path::Path, launch: Launch) -> Self {
        Self::with(Some(Store::in_folder(Some(folder.into()))), launch)
    }

    pub fn on(rows: &str) -> Self {
        Self::launch(Launch { documents: vec![Document::Layout(crate::testing::layout(rows))], ..default() })
    }

    /// Runs frames until something on another thread has happened.
    pub fn until(&mut self, what: &str, done: impl Fn(&mut Self) -> bool) {
        for _ in 0..2000 {
            self.update();
            if done(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(10));
        }
        panic!("gave up waiting until {what}: {}", self.text());
    }

    pub fn await_text(&mut self, expected: &str) {
        self.until(expected, |driver| driver.text().contains(expected));
        self.settle();
    }

    /// Runs frames until every input has been delivered, and the screen has caught up.
    pub fn settle(&mut self) {
        self.update();
        let is_delivered = (0..100).any(|_| {
            self.update();
            input::is_idle(self.world())
        });
        assert!(is_delivered);
        if self.world().resource::<PuzzleJob>().is_running() {
            self.until("a puzzle is found", |driver| !driver.world().resource::<PuzzleJob>().is_running());
            self.settle();
        }
    }

    /// Waits for storage and for every job, and for the screen to show what they found.
    pub fn finish_work(&mut self) -> &mut Self {
        self.settle();
        let (done, finished) = mpsc::channel();
        self.world().resource::<StorageQueue>().when_done(move || _ = done.send(()));
        finished.recv_timeout(Duration::from_secs(120)).unwrap();
        self.until("the jobs end", |_| JOBS.with_borrow(|jobs| jobs.iter().all(Cancellation::is_cancelled)));
        self.update();
        self
    }

    /// Lets time pass with no frame, as a slow one does.
    pub fn stall(&mut self, ms: u64) -> &mut Self {
        self.world_mut().resource_mut::<WallClock>().now += Duration::from_millis(ms);
        self
    }

    /// Lets enough time pass that the next click is no double click.
    pub fn linger(&mut self) -> &mut Self {
        self.wait(1000);
        self.update();
        self
    }

    /// Ends the run with no warning, as a crash would once the writes under way had landed.
    pub fn quit(&mut self) {
        self.app = App::empty();
    }

    pub fn activity(&self) -> Activity {
        *self.world().resource::<State<Activity>>().get()
    }

    /// Goes straight to a sheet, by the name of its constant.
    pub fn open(&mut self, name: &str) -> &mut Self {
        let sheet = *self.world().resource::<AllSheets>().0.iter().find(|sheet| sheet.1 == name).expect(name);
        self.world_mut().trigger(Show(sheet));
        self.finish_work()
    }

    pub fn screen(&self) -> Screen {
        *self.world().resource::<State<Screen>>().get()
    }

    pub fn resize(&mut self, width: f32, height: f32, scale: f32) {
        let window = self.window;
        let mut entity = self.world_mut().entity_mut(window);
        let resolution = &mut entity.get_mut::<Window>().unwrap().into_inner().resolution;
        resolution.set_scale_factor(scale);
        resolution.set(width, height);
        self.world_mut().write_message(WindowResized { window, width, height });
        self.settle();
    }

    /// Queues an event for the next frame.
    pub fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.world_mut().write_message(event.into());
        self
    }

    pub fn viewport(&self) -> Viewport {
        *self.world().resource()
    }

    pub fn centre(&self, x: u16, y: u16) -> Vec2 {
        self.viewport().cell_rect(Cell::new(x, y)).center()
    }

    fn logical(&self, physical: Vec2) -> Vec2 {
        physical / self.world().get::<Window>(self.window).unwrap().scale_factor()
    }

    pub fn point(&mut self, at: Vec2) -> &mut Self {
        let (window, position) = (self.window, self.logical(at));
        self.send(CursorMoved { window, position, delta: None })
    }

    pub fn over(&mut self, x: u16, y: u16) -> &mut Self {
        self.point(self.centre(x, y))
    }

    pub fn down(&mut self, button: MouseButton) -> &mut Self {
        let window = self.window;
        self.send(MouseButtonInput { button, state: ButtonState::Pressed, window })
    }

    pub fn up(&mut self, button: MouseButton) -> &mut Self {
        let window = self.window;
        self.send(MouseButtonInput { button, state: ButtonState::Released, window })
    }

    pub fn click(&mut self, button: MouseButton) -> &mut Self {
        self.down(button).up(button)
    }

    pub fn finger(&mut self, id: u64, phase: TouchPhase, at: Vec2) -> &mut Self {
        let (window, position) = (self.window, self.logical(at));
        self.send(TouchInput { phase, position, window, force: None, id })
    }

    pub fn set_focus(&mut self, focused: bool) -> &mut Self {
        let window = self.window;
        let change = bevy::window::WindowFocused { window, focused };
        self.world_mut().write_message(change.clone());
        self.send(change)
    }

    pub fn key_event(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) -> &mut Self {
        let window = self.window;
        self.send(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window })
    }

    /// Holds or releases a modifier. It is always on the Caps Lock key, since only its meaning should count.
    pub fn modifier(&mut self, key: Key, held: bool) -> &mut Self {
        self.key_event(
            KeyCode::CapsLock,
            key,
            if held { ButtonState::Pressed } else { ButtonState::Released },
        )
    }

    pub fn ctrl(&mut self, letter: char) -> &mut Self {
        self.modifier(Key::Control, true).type_in(&letter.to_string()).modifier(Key::Control, false)
    }

    pub fn wheel(&mut self, unit: MouseScrollUnit, x: f32, y: f32) -> &mut Self {
        let window = self.window;
        self.send(MouseWheel { unit, x, y, window, phase: TouchPhase::Moved })
    }

    /// Queues a key press for the next frame.
    pub fn strike(&mut self, key: Key) -> &mut Self {
        self.key_event(KeyCode::Fn, key, ButtonState::Pressed)
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.strike(key).settle();
        self
    }

    pub fn type_in(&mut self, characters: &str) -> &mut Self {
        for character in characters.chars() {
            self.key(Key::Character(character.to_string().into()));
        }
        self
    }

    /// Every control's name and rectangle, from back to front.
    pub fn controls(&mut self) -> Vec<(String, Rect)> {
        let world = self.world();
        let describe = |&entity: &Entity| {
            let name = world.resource::<Words>().say(&world.get::<Control>(entity)?.name);
            Some((name, bounds(world.get(entity)?, world.get(entity)?)))
        };
        world.resource::<bevy::ui::UiStack>().uinodes.iter().filter_map(describe).collect()
    }

    /// The front-most control whose name starts with `name`.
    pub fn find(&mut self, name: &str) -> Rect {
        let controls = self.controls();
        let found = controls
            .iter()
            .rfind(|(own, _)| own == name)
            .or(controls.iter().rfind(|(own, _)| own.starts_with(name)));
        found.unwrap_or_else(|| panic!("no {name:?} among {controls:?}")).1
    }

    pub fn press(&mut self, name: &str) -> &mut Self {
        self.settle();
        // Moving away first makes this no double click.
        self.point(Vec2::ZERO);
        let at = self.scroll_to(name).center();
        self.point(at).click(MouseButton::Left).settle();
        self
    }

    /// Scrolls the sheet until a control is in sight, and gives its place.
    pub fn scroll_to(&mut self, name: &str) -> Rect {
        for _ in 0..40 {
            let rect = self.find(name);
            let mut views = self.world_mut().query::<(&Node, &ComputedNode, &UiGlobalTransform)>();
            let scrolling =
                views.iter(self.world()).find(|(node, ..)| node.overflow.y == OverflowAxis::Scroll);
            let view = scrolling.map(|(_, node, place)| bounds(node, place));
            if view.is_none() || self.reachable_controls().iter().any(|(_, reachable)| *reachable == rect) {
                break;
            }
            let upward = view.is_some_and(|view| rect.center().y < view.center().y);
            self.wheel(MouseScrollUnit::Line, 0.0, if upward { 2.0 } else { -2.0 }).settle();
        }
        self.find(name)
    }

    /// What each control that a pointer can reach does, and its place.
    pub fn reachable_controls(&mut self) -> Vec<(String, Rect)> {
        let reachable =
            |ui: crate::game::ui::UiPointer,
             controls: Query<(&Control, &ComputedNode, &UiGlobalTransform)>| {
                let placed = controls.iter().map(|(control, node, place)| (control, bounds(node, place)));
                let on_top = placed
                    .filter(|(control, rect)| ui.effect_at(rect.center()).as_ref() == Some(&control.effect));
                on_top.map(|(control, rect)| (format!("{:?}", control.effect), rect)).collect::<Vec<_>>()
            };
        let mut controls = self.world_mut().run_system_cached(reachable).unwrap();
        controls.sort_by(|a, b| a.1.min.to_array().partial_cmp(&b.1.min.to_array()).unwrap());
        controls
    }

    /// The controls of the top screen.
    pub fn top_controls(&self) -> impl Iterator<Item = (&Control, Entity)> {
        let world = self.world();
        let stack = &world.resource::<bevy::ui::UiStack>().uinodes;
        let is_dialog =
            |&entity: &Entity| world.get::<AccessibilityNode>(entity).is_some_and(|node| node.is_modal());
        stack[stack.iter().position(is_dialog).unwrap_or(0)..]
            .iter()
            .filter_map(|&entity| Some((world.get(entity)?, entity)))
    }

    /// What each of those that is enabled does, in any language.
    fn enabled_controls(&mut self) -> Vec<(String, Entity)> {
        let enabled = self.top_controls().filter(|(control, _)| control.enabled);
        enabled.map(|(control, entity)| (format!("{:?}", control.effect), entity)).collect()
    }

    pub fn effects(&mut self) -> Vec<String> {
        self.enabled_controls().into_iter().map(|(effect, _)| effect).collect()
    }

    /// Presses, as a screen reader would, the control whose event's name has `effect` in it.
    pub fn activate(&mut self, effect: &str) -> &mut Self {
        let controls = self.enabled_controls();
        let found = controls.iter().find(|(own, _)| own.contains(effect));
        self.act(
            found.unwrap_or_else(|| panic!("no {effect} among {controls:?}")).1,
            accesskit::Action::Click,
            None,
        )
    }

    pub fn act(
        &mut self,
        on: Entity,
        action: accesskit::Action,
        data: Option<accesskit::ActionData>,
    ) -> &mut Self {
        let (target_tree, target_node) = (accesskit::TreeId::ROOT, accesskit::NodeId(on.to_bits()));
        self.world_mut().write_message(ActionRequest(accesskit::ActionRequest {
            action,
            target_tree,
            target_node,
            data,
        }));
        self.settle();
        self
    }

    /// The name that a screen reader gives whatever has the focus.
    pub fn focused(&self) -> String {
        let entity = self.world().resource::<InputFocus>().get().unwrap();
        self.world().get::<AccessibilityNode>(entity).unwrap().label().unwrap().to_owned()
    }

    pub fn tab_to(&mut self, name: &str) -> &mut Self {
        assert!((0..60).any(|_| self.key(Key::Tab).focused().starts_with(name)), "Tab never reaches {name}");
        self
    }

    /// Puts the first lesson on the board. No sheet led to it, so leaving it opens none.
    pub fn start_lesson(&mut self) -> &mut Self {
        self.world_mut().trigger(StartLesson { index: 0, is_detour: false });
        self.finish_work()
    }

    /// Picks from the path the lesson whose file's name starts with `name`.
    pub fn take_lesson(&mut self, name: &str) -> &mut Self {
        self.open("PATH").activate(&format!("TakeUp(Lesson(\"{name}"))
    }

    /// What a screen reader last said, a line for each thing.
    pub fn heard(&mut self) -> String {
        let mut region = self.world_mut().query_filtered::<&AccessibilityNode, With<LiveRegion>>();
        region.single(self.world()).unwrap().value().unwrap_or_default().trim_end().to_owned()
    }

    /// All the text on screen.
    pub fn text(&mut self) -> String {
        let mut texts = self.world_mut().query::<(&Text, Option<&Children>)>();
        let whole = |(text, runs): (&Text, Option<&Children>)| {
            let runs = runs.into_iter().flatten().filter_map(|&run| self.world().get::<TextSpan>(run));
            format!("{}{}\n", text.0, String::from_iter(runs.map(|run| run.as_str())))
        };
        texts.iter(self.world()).map(whole).collect()
    }

    #[track_caller]
    pub fn assert_shows(&mut self, expected: &str) {
        let text = self.text();
        assert!(text.contains(expected), "no {expected:?} in:\n{text}");
    }
}
