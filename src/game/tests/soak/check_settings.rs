//! No setting changes unless its own control was used.

use super::Verdict;
use super::act::{Act, Wish};
use crate::game::runtime::Prefs;
use crate::game::tests::driver::Driver;

/// The settings after the last input, as their file has them.
#[derive(Default)]
pub(super) struct Choices(toml::Table);

impl Choices {
    pub fn check(&mut self, game: &Driver, act: &Act) -> Verdict {
        let now = toml::Table::try_from(&game.world().resource::<Prefs>().0).unwrap();
        let before = std::mem::replace(&mut self.0, now.clone());
        if act.wishes_any(&[Wish::Setup]) {
            return Ok(());
        }
        for name in before.keys().chain(now.keys()) {
            if before.get(name) != now.get(name) && !may_change(name, act) {
                let shown = |table: &toml::Table| table.get(name).map(toml::Value::to_string);
                return Err(format!("{name} went from {:?} to {:?}", shown(&before), shown(&now)));
            }
        }
        Ok(())
    }
}

/// A new setting needs a line here.
fn may_change(setting: &str, act: &Act) -> bool {
    let (controls, wishes): (&[&str], &[Wish]) = match setting {
        // The game notes these itself. They are no choices.
        "offer_lessons" | "first_wins_left" | "told_of_eviction" => return true,
        "theme" => (&["ChooseTheme", "MakeMyOwn"], &[]),
        // A test's launch asks for English.
        "language" => (&["ChooseLanguage"], &[Wish::Restart, Wish::RestartWithLevel]),
        "reduced_motion" => (&["ReducedMotion"], &[]),
        "sound" => (&["Sound"], &[]),
        "volume_percent" => (&["Volume"], &[]),
        "ui_scale_percent" => (&["UiScale"], &[]),
        "question_marks" => (&["QuestionMarks"], &[]),
        "left_click_chords" => (&["LeftClickChords"], &[]),
        "long_press_ms" => (&["LongPress"], &[]),
        "auto_flag" => (&["AutoFlag"], &[]),
        "no_flags" => (&["NoFlags"], &[]),
        "flags_by_number" => (&["FlagsByNumber"], &[]),
        "dim_finished" => (&["DimFinished"], &[]),
        "turn_boards" => (&["TurnBoards"], &[]),
        "tile_size" => (&["FixTileSize", "TileSize", "In", "Out", "Fit"], &[Wish::Zoom]),
        "tap_flags" => (&["SwapTouch"], &[]),
        "replay_trail" => (&["ToggleTrail"], &[]),
        "speed_figures" => (&["Counters", "ToggleFigures"], &[]),
        "hide_timer" => (&["HideTimer"], &[]),
        "keys" => (&["UsualKeys"], &[Wish::ChangeKey]),
        "strict" => (&["ToggleStrict"], &[]),
        "logic" => (&["Logic"], &[]),
        "custom_board" => (&["Start"], &[]),
        "board" => (
            &["StartBoard", "Start", "Mode", "Logic", "ChooseKind"],
            &[Wish::ChooseLevel, Wish::RestartWithLevel],
        ),
        _ => return false,
    };
    act.used_any(controls) || act.wishes_any(wishes)
}
