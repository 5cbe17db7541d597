//! A player's hands and eyes, for tests.

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowResized};

use crate::formats::Document;
use crate::game::assets::{Theme, Words};
use crate::game::board::WallClock;
pub(super) use crate::game::board::tests::{BoardApp, ranked};
use crate::game::ui::{Control, bounds};
use crate::game::view::Viewport;
use crate::game::{Launch, app};
use crate::locale::Language;
use crate::rules::Cell;

#[derive(Deref, DerefMut)]
pub(super) struct Driver {
    #[deref]
    app: App,
    window: Entity,
}

impl Driver {
    pub fn launch(launch: Launch) -> Self {
        let mut app =
            app(Launch { headless: true, language: launch.language.or(Some(Language::English)), ..launch });
        app.insert_resource(WallClock { epoch: None, now: Duration::ZERO });
        app.finish();
        app.cleanup();
        let window = app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut driver = Self { app, window };
        driver.until("the theme and the lessons load", |driver| {
            let (world, server) = (driver.world(), driver.world().resource::<AssetServer>());
            world.resource::<Theme>().is_ready()
                && world
                    .resource::<crate::game::lessons::Course>()
                    .iter()
                    .all(|(_, file)| !server.load_state(file).is_loading())
        });
        driver.settle();
        driver
    }

    /// Launches with the data in `folder`.
    pub fn keeping(folder: &std::path::Path, launch: Launch) -> Self {
        let Launch { store, settings, .. } =
            Launch::keeping(crate::store::Store::in_folder(Some(folder.into())));
        Self::launch(Launch { store, settings, ..launch })
    }

    pub fn on(rows: &str) -> Self {
        Self::launch(Launch { document: Some(Document::Layout(crate::testing::layout(rows))), ..default() })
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

    pub fn settle(&mut self) {
        self.update();
        self.update();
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

    pub fn lose_focus(&mut self) -> &mut Self {
        let window = self.window;
        self.send(bevy::window::WindowFocused { window, focused: false })
    }

    fn key_event(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) -> &mut Self {
        let window = self.window;
        self.send(KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window })
    }

    pub fn modifier(&mut self, key: KeyCode, held: bool) -> &mut Self {
        self.key_event(key, Key::Fn, if held { ButtonState::Pressed } else { ButtonState::Released })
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
        let at = self.find(name).center();
        self.point(at).click(MouseButton::Left).settle();
        self
    }

    /// What a screen reader last said, a line for each thing.
    pub fn heard(&mut self) -> String {
        let mut region = self
            .world_mut()
            .query_filtered::<&bevy::a11y::AccessibilityNode, With<crate::game::speech::LiveRegion>>();
        region.single(self.world()).unwrap().value().unwrap_or_default().trim_end().to_owned()
    }

    /// All the text on screen.
    pub fn text(&mut self) -> String {
        let mut texts = self.world_mut().query::<&Text>();
        texts.iter(self.world()).map(|text| format!("{}\n", text.0)).collect()
    }

    #[track_caller]
    pub fn assert_shows(&mut self, expected: &str) {
        let text = self.text();
        assert!(text.contains(expected), "no {expected:?} in:\n{text}");
    }
}
