//! What a player's hands, and the world around the game, can do to it.

use std::io::Cursor;
use std::sync::atomic::Ordering;

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase::{Ended, Moved, Started};
use bevy::input_focus::InputFocus;
use bevy::prelude::MouseButton::{Left, Middle, Right};
use bevy::prelude::*;

use super::Soak;
use super::act::{Act, Wish};
use super::places::Place;
use crate::game::input::KeyAction;
use crate::game::runtime::{Device, Incoming, Launch, Prefs};
use crate::game::tests::driver::{BoardApp, Driver};
use crate::game::tests::screenshots::photograph;
use crate::game::ui::{Control, Hotkey, KeyList, Screen, UiPointer, WindowLayout};
use crate::game::{GameState, Session};
use crate::options::BoardOptions;
use crate::rules::{Cell, Level};
use crate::store::Store;

impl Soak {
    pub(super) fn give_random_input(&mut self) {
        let is_on_board = self.game.screen() == Screen::MAIN && self.game.state() != GameState::Paused;
        let activity = self.game.activity();
        let act = match self.rng.below(1000) {
            ..400 if is_on_board && activity.takes_moves => self.use_tile(),
            ..100 if is_on_board => self.use_tile(),
            ..660 => self.work_control(),
            660..850 => {
                let keys = self.registered_keys();
                let key = self.pick(&keys);
                self.press_key(&key)
            }
            850..890 => self.pinch(),
            890..910 => {
                let place = self.pick(&Place::ALL);
                return self.go_to(place);
            }
            910..918 => self.fill_disk(),
            918..934 => return self.empty_disk(),
            934..954 => self.deal(),
            954..964 => self.paste_text(),
            964..969 => self.paste_picture(),
            969..980 => {
                self.game.set_focus(false);
                Act::new("the window loses the focus")
            }
            980..992 => {
                self.resize();
                Act::new("the window is resized")
            }
            _ => {
                let level = self.pick(&[None, None, Some(Level::Dense)]);
                self.restart(level)
            }
        };
        self.judge(act);
    }

    fn device(&self) -> Device {
        *self.game.world().resource()
    }

    fn uses_a_finger(&mut self) -> bool {
        match self.device() {
            Device { prefers_touch: true, .. } => !self.one_in(8),
            Device { has_touch: true, .. } => self.one_in(3),
            _ => false,
        }
    }

    fn control_at(&mut self, at: Vec2) -> Option<String> {
        let look = |In(at): In<Vec2>, ui: UiPointer| ui.effect_at(at).map(|effect| format!("{effect:?}"));
        self.game.world_mut().run_system_cached_with(look, at).unwrap()
    }

    /// Presses a control once or twice, sometimes with a stalled frame in between.
    fn work_control(&mut self) -> Act {
        let mut controls = self.game.reachable_controls();
        // That file is written on a thread that nothing here can wait for, so runs would differ.
        controls.retain(|(effect, _)| !effect.contains("SaveInDownloads"));
        let (effect, rect) = self.pick(&controls);
        let at = rect.center();
        self.kinds_pressed.insert(effect.chars().take_while(|c| !c.is_ascii_digit()).take(32).collect());
        self.game.point(Vec2::ZERO).linger();
        let by_finger = self.uses_a_finger();
        let presses = 1 + self.rng.below(2);
        for _ in 0..presses {
            if by_finger {
                self.game.finger(1, Started, at).finger(1, Ended, at);
            } else {
                self.game.point(at).click(Left);
            }
            if self.one_in(2) {
                self.game.update();
                self.game.stall(600);
            }
        }
        Act::new(format!("{presses} {}", if by_finger { "taps" } else { "clicks" })).aimed_at([effect])
    }

    fn use_tile(&mut self) -> Act {
        let grid = self.game.session().grid();
        let cell = grid.cell(self.rng.below(grid.area()));
        let at = self.game.centre(cell.x, cell.y);
        // A tile that is out of sight may lie under a control.
        let control = self.control_at(at);
        let may_move = !self.holds_pencil();
        let how = if self.uses_a_finger() { self.touch_tile(at) } else { self.click_tile(at) };
        Act::new(format!("{how} at {cell:?}")).wishing(Wish::UseTile).aimed_at(control).moving(may_move)
    }

    fn touch_tile(&mut self, at: Vec2) -> String {
        let ms = self.pick(&[0, 0, 100, 1100]);
        self.game.finger(1, Started, at).update();
        self.game.wait(ms);
        self.game.finger(1, Ended, at);
        format!("a finger for {ms} ms")
    }

    fn click_tile(&mut self, at: Vec2) -> String {
        let button = self.pick(&[Left, Left, Right, Middle]);
        let game = self.game.point(at);
        match self.rng.below(10) {
            0 => game.down(button).over(0, 0).up(button),
            1 => game.down(Left).down(Right).up(button).up(Left).up(Right),
            2 => game.modifier(Key::Control, true).click(button).modifier(Key::Control, false),
            _ => game.click(button),
        };
        format!("{button:?}")
    }

    /// Two fingers land together, one of them perhaps off the board, and move a little, a lot or not at all.
    pub(super) fn pinch(&mut self) -> Act {
        self.game.linger();
        let viewport = self.game.viewport();
        let area =
            if self.one_in(2) { viewport.area } else { viewport.area.intersect(viewport.board_rect()) };
        let first =
            area.min + area.size() * Vec2::new(self.rng.fraction() as f32, self.rng.fraction() as f32);
        let towards_the_middle = (area.center() - first).normalize_or(Vec2::X);
        let scale = self.game.world().resource::<WindowLayout>().scale;
        let second = first + towards_the_middle * 64.0 * scale;
        let spread = self.pick(&[0.0, 9.0, -9.0, 40.0, -20.0]);
        let shift = towards_the_middle * spread * scale;
        let controls = [self.control_at(first), self.control_at(second)];

        self.game.finger(1, Started, first).finger(2, Started, second).update();
        self.game.finger(1, Moved, first - shift).finger(2, Moved, second + shift).wait(50);
        self.game.finger(1, Ended, first - shift).finger(2, Ended, second + shift);
        Act::new(format!("a pinch by {spread} at {first}"))
            .wishing(Wish::Zoom)
            .aimed_at(controls.into_iter().flatten())
    }

    pub(super) fn holds_pencil(&mut self) -> bool {
        self.game.effects().iter().any(|effect| effect.contains("PutDown"))
    }

    /// Those that Help lists, the player's own, and those of the controls that are showing.
    pub(super) fn registered_keys(&self) -> Vec<Hotkey> {
        let world = self.game.world();
        let listed = world.resource::<KeyList>().0.iter().flat_map(|(keys, _)| keys.clone());
        let of_controls =
            self.game.top_controls().flat_map(|(control, _)| control.keys.iter().map(|(key, _)| key.clone()));
        let own = &world.resource::<Prefs>().keys;
        let letters = KeyAction::all().flat_map(|job| job.key(own).to_lowercase().parse()).map(Hotkey::Char);
        let named = [Key::Space, Key::Home, Key::End].map(Hotkey::Named);
        let mut keys: Vec<_> = listed.chain(of_controls).chain(letters).chain(named).collect();
        keys.sort_by_key(|key| format!("{key:?}"));
        keys.dedup();
        keys
    }

    pub(super) fn press_key(&mut self, key: &Hotkey) -> Act {
        let is_on_main = self.game.screen() == Screen::MAIN;
        let may_move = is_on_main && !self.holds_pencil();
        let mut act = Act::new(format!("{key:?}")).aimed_at(self.controls_with_key(key)).moving(may_move);
        for wish in self.meanings_of(key) {
            act = act.wishing(wish);
        }
        let command = if self.device().is_apple { Key::Super } else { Key::Control };
        let character = |letter: &char| Key::Character(letter.to_string().into());
        match key {
            Hotkey::Named(key) => self.game.strike(key.clone()),
            Hotkey::Char(letter) => self.game.strike(character(letter)),
            Hotkey::Ctrl(letter) => {
                self.game.modifier(command.clone(), true).strike(character(letter)).modifier(command, false)
            }
        };
        act
    }

    /// The controls on top that have `key`, and the focused one if such a key works it.
    fn controls_with_key(&self, key: &Hotkey) -> Vec<String> {
        let mut effects = Vec::new();
        for (control, _) in self.game.top_controls() {
            for (_, effect) in control.keys.iter().filter(|(own, _)| own == key) {
                effects.push(format!("{:?}", effect.as_ref().unwrap_or(&control.effect)));
            }
        }
        let world = self.game.world();
        let focused = world.resource::<InputFocus>().get().and_then(|entity| world.get::<Control>(entity));
        if let Some(control) = focused
            && (!control.is_button() || [Hotkey::ENTER, Hotkey::SPACE].contains(key))
        {
            effects.push(format!("{:?}", control.effect));
        }
        effects
    }

    /// What the manual says that `key` does here, apart from pressing a control.
    fn meanings_of(&self, key: &Hotkey) -> Vec<Wish> {
        let is_on_main = self.game.screen() == Screen::MAIN;
        let mut wishes = Vec::from_iter(match key {
            Hotkey::Ctrl('v') => Some(Wish::Open),
            _ if !is_on_main => None,
            Hotkey::Named(Key::Escape | Key::F2) => Some(Wish::Leave),
            Hotkey::Char('1'..='4') if self.game.activity().is_own_game => Some(Wish::ChooseLevel),
            Hotkey::Char('+' | '=' | '-' | '0') => Some(Wish::Zoom),
            _ => None,
        });
        let own = &self.game.world().resource::<Prefs>().keys;
        let is_for_tiles =
            *key == Hotkey::ENTER || [&own.open, &own.flag, &own.chord].contains(&&key.to_string());
        if is_on_main && is_for_tiles {
            wishes.push(Wish::UseTile);
        }
        if self.game.screen().1 == "KEYS" {
            wishes.push(Wish::ChangeKey);
        }
        wishes
    }

    fn deal(&mut self) -> Act {
        let is_strict = self.one_in(4);
        let game = Session::deal(self.random_spec(), self.rng.below(1000) as u64);
        self.game.request([game.with_details(|details| details.strict = is_strict).into()]);
        Act::new("a board is dealt").wishing(Wish::Leave)
    }

    fn paste_text(&mut self) -> Act {
        let layout = crate::generator::generate(self.random_spec(), Cell::new(0, 0), 3);
        let text = match layout {
            Ok(layout) if !self.one_in(3) => {
                format!("https://example.org/?board={}", crate::formats::share::encode(&layout).unwrap())
            }
            _ => "3x2x1\nH1H\nHHH".into(),
        };
        self.game.world_mut().trigger(Incoming::Pasted(text));
        Act::new("text is pasted").wishing(Wish::Open)
    }

    pub(super) fn paste_picture(&mut self) -> Act {
        let mut file = Cursor::new(Vec::new());
        photograph(&self.game).write_to(&mut file, image::ImageFormat::Bmp).unwrap();
        let picture = Incoming::File { name: "clipboard.bmp".into(), bytes: file.into_inner().into() };
        self.game.world_mut().trigger(picture);
        Act::new("a picture is pasted").wishing(Wish::Open)
    }

    fn fill_disk(&mut self) -> Act {
        self.is_full.store(true, Ordering::Relaxed);
        Act::new("the disk fills")
    }

    /// Makes room, and checks that the disk then catches up by itself.
    pub(super) fn empty_disk(&mut self) {
        self.is_full.store(false, Ordering::Relaxed);
        self.game.wait(6000);
        self.judge(Act::new("the disk has room"));
        assert!(!self.game.text().contains("Not saved\n"));
        let verdict = self.games.check_disk(&Store::in_folder(Some(self.folder.path().into())));
        self.note("games on disk", verdict);
    }

    /// With no warning, as when a phone reloads the page. The machine and the window stay as they were.
    pub(super) fn restart(&mut self, level: Option<Level>) -> Act {
        self.empty_disk();
        let device = self.device();
        let mut windows = self.game.world_mut().query::<&Window>();
        let window = windows.single(self.game.world()).unwrap().clone();
        self.game.quit();

        let (store, is_full) = crate::store::tests::fillable(self.folder.path());
        self.is_full = is_full;
        let launch = Launch { board: BoardOptions { level, ..default() }, ..default() };
        let mut game = Driver::unloaded(Some(store), launch);
        game.insert_resource(device);
        self.game = game.loaded();
        self.game.resize(window.width(), window.height(), window.scale_factor());
        let wish = if level.is_some() { Wish::RestartWithLevel } else { Wish::Restart };
        Act::new(format!("a restart with {level:?}")).wishing(wish)
    }
}
