//! From one game to the next, and the wait for a board that is slow to find.

mod rules;

use bevy::input::keyboard::Key;
use bevy::prelude::*;

pub(super) use rules::Rules;

use crate::game::assets::Ink;
use crate::game::board::{
    Activity, BoardChanged, BoardCommands, BoardReplaced, Dealing, FlagStyle, GameKey, GameState, Request,
    Session, WantedOptions,
};
use crate::game::input::NewGameKey;
use crate::game::runtime::{Announce, Dice, Notice, Phase, Prefs};
use crate::game::ui::*;
use crate::locale::{Phrase, phrase};
use crate::rules::{BoardSpec, Grade, Level, Mode};

/// Sets up the ways to start a game (F2, the digits 1 to 4 for the levels, and other features' events), and
/// what is shown while a board is being generated or if none can be.
pub(super) fn plugin(app: &mut App) {
    app.add_shortcut(
        Shortcut::of_game(GameKey::NewGame, [Hotkey::Named(Key::F2)], NewGame),
        phrase!("new-game"),
    );
    let levels = [Level::Beginner, Level::Intermediate, Level::Expert, Level::Evil];
    for (digit, level) in ('1'..).zip(levels) {
        let shortcut = Shortcut::of_game(GameKey::QuickStart, [Hotkey::Char(digit)], NewLevel(level));
        app.add_shortcut(shortcut, phrase!("help-levels"));
    }
    app.add_observer(press_new_game)
        .add_observer(new_game)
        .add_observer(start_chosen)
        .add_observer(start_level)
        .add_observer(play_once)
        .add_observer(play_again)
        .add_observer(retry)
        .add_observer(show_new_board)
        .add_observer(cancel_deal)
        .add_observer(acknowledge)
        .add_systems(OnExit(GameState::Ready), forget_failure)
        .add_systems(PreUpdate, pass_on_options.run_if(resource_changed::<Prefs>).before(Phase::Input))
        .add_systems(Update, react_to_board_changes.in_set(Phase::React));
    add_dock(app, DockRank::Urgent, (draw_search.run_if(in_state(GameState::Dealing)), offer_fair));
}

/// Another game of the kind that the player chose last.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct NewGame;

/// A game of this kind, which becomes the player's choice.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct StartBoard(pub BoardSpec);

/// A game of this kind, which leaves the player's choices as they are.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct PlayOnce(pub BoardSpec);

/// Another game at the level that is on the board, however that came to be there.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct PlayAgain;

/// A game of this level, in the current mode and on the current kind of board.
#[derive(Event, Clone, Debug, PartialEq)]
struct NewLevel(Level);

/// The same mines again.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct Retry;

#[derive(Event, Clone, Debug, PartialEq)]
struct CancelDeal;

/// Closes the card that says that no board was found.
#[derive(Event, Clone, Debug, PartialEq)]
struct Acknowledge;

/// Why the last first click was given no board.
#[derive(Resource)]
struct NoBoardFound(Phrase);

/// Makes a new game on the kind of board that the player chose last.
pub(super) fn deal(prefs: &Prefs, seed: u64) -> Session {
    deal_gently(prefs.board, prefs, seed)
}

/// Makes a new game on the kind of board `spec`. Until a new player has won a few games, a no-guess Beginner
/// board is made easier, so that it can be solved one number at a time.
fn deal_gently(spec: BoardSpec, prefs: &Prefs, seed: u64) -> Session {
    let is_beginner = spec == Level::Beginner.spec_on(spec.grid().kind(), Mode::NoGuess);
    let is_first_board = prefs.first_wins_left > 0 && is_beginner;
    if is_first_board && let Ok(gentle) = spec.with_grade(Some(Grade::Easy)) {
        // The player did not ask for easy logic, so clear that label. The game then counts in the ordinary
        // Beginner records.
        return deal_exactly(gentle, prefs, seed).with_details(|details| details.grade = None);
    }
    deal_exactly(spec, prefs, seed)
}

/// Makes a new game on exactly the kind of board `spec`, never made easier for a new player. It is strict (a
/// needless guess loses) if the settings say so and the mode allows it.
pub(super) fn deal_exactly(spec: BoardSpec, prefs: &Prefs, seed: u64) -> Session {
    Session::deal(spec, seed)
        .with_details(|details| details.strict = prefs.strict && spec.mode().can_be_strict())
}

/// The player's own key for a new game acts as a press of the New game button.
fn press_new_game(_: On<NewGameKey>, mut commands: Commands) {
    press(NewGame, &mut commands);
}

fn new_game(_: On<NewGame>, prefs: Res<Prefs>, mut dice: ResMut<Dice>, mut commands: Commands) {
    commands.request(deal(&prefs, dice.roll()));
}

/// Makes the given kind of board the player's choice in the settings, and starts a game on it.
fn start_chosen(chosen: On<StartBoard>, mut prefs: ResMut<Prefs>, mut commands: Commands) {
    let rules = Rules::of(&prefs);
    rules.choose(chosen.0, &mut prefs);
    commands.trigger(NewGame);
}

/// Starts a game at a standard level under the player's present rules, if those allow it.
fn start_level(level: On<NewLevel>, prefs: Res<Prefs>, mut commands: Commands) {
    if let Ok(spec) = Rules::of(&prefs).level(level.0) {
        commands.trigger(StartBoard(spec));
    }
}

fn play_once(once: On<PlayOnce>, prefs: Res<Prefs>, mut dice: ResMut<Dice>, mut commands: Commands) {
    let spec = once.0;
    commands.request(deal_exactly(spec, &prefs, dice.roll()).with_one_off(spec));
}

/// Handles Play again: starts a new game of the same kind as the one on the board, even if the settings name
/// another kind.
fn play_again(
    _: On<PlayAgain>,
    session: Res<Session>,
    prefs: Res<Prefs>,
    mut dice: ResMut<Dice>,
    mut commands: Commands,
) {
    let is_chosen_size = session.shape() == (prefs.board.grid(), prefs.board.mines());
    // A one-off is a kind of board that was played without being saved in the settings. Repeat it the same
    // way.
    if let Some(spec) = session.one_off() {
        commands.trigger(PlayOnce(spec));
    } else if !is_chosen_size && let Ok(spec) = Rules::of(&prefs).board(session.shape()) {
        // The board's size differs from the settings', so keep its size and use the settings' rules.
        // `deal_gently` makes the game, with an easier Beginner board for a new player.
        commands.request(deal_gently(spec, &prefs, dice.roll()));
    } else {
        commands.trigger(NewGame);
    }
}

/// Starts the game on the board again from the beginning, with the same mines.
fn retry(_: On<Retry>, session: Res<Session>, mut commands: Commands) {
    if let Some(again) = session.retried() {
        commands.request(again);
    }
}

/// Closes any sheet, and takes down the notices about the last board.
fn show_new_board(_: On<BoardReplaced>, mut commands: Commands) {
    commands.trigger(Show(Screen::MAIN));
    commands.trigger(MovedOn);
}

fn cancel_deal(_: On<CancelDeal>, mut commands: Commands) {
    commands.request(Request::CancelDeal);
}

fn acknowledge(_: On<Acknowledge>, commands: Commands) {
    forget_failure(commands);
}

fn forget_failure(mut commands: Commands) {
    commands.remove_resource::<NoBoardFound>();
}

/// Gives the board the settings that affect play, since it does not read the settings itself.
fn pass_on_options(prefs: Res<Prefs>, mut commands: Commands) {
    commands.insert_resource(WantedOptions(prefs.play_options()));
    let flag_style = if prefs.no_flags {
        FlagStyle::Never
    } else if prefs.flags_by_number {
        FlagStyle::ByNumber
    } else {
        FlagStyle::ByHand
    };
    commands.insert_resource(flag_style);
}

/// Reacts to the board's changes. Opening a tile takes down old notices. If no board could be generated for
/// the first click, the reason is spoken and kept to be shown on a card. Any other failure becomes a notice.
fn react_to_board_changes(
    mut changes: MessageReader<BoardChanged>,
    activity: Res<State<Activity>>,
    session: Res<Session>,
    mut commands: Commands,
) {
    for change in changes.read() {
        match change {
            // `MovedOn` takes down the old notices.
            BoardChanged::Opened { .. } => commands.trigger(MovedOn),
            BoardChanged::Failed(why) if session.awaits_mines() && activity.takes_moves => {
                let message = phrase!("cannot-start", cause = why.clone());
                commands.trigger(Announce(message.clone()));
                commands.insert_resource(NoBoardFound(message));
            }
            BoardChanged::Failed(why) => commands.trigger(Notice::Problem(why.clone())),
            _ => {}
        }
    }
}

/// Shows how the search for a board is going, with a button to cancel it.
fn draw_search(dealing: If<Res<Dealing>>, mut dock: Dock) {
    let card = dock.card([text(phrase!("dealing"), TextStyle::Body), meter(dealing.progress())]);
    dock.show(card, [button(phrase!("cancel"), CancelDeal).key(Hotkey::ESCAPE)]);
}

/// When no board could be generated, shows a card that says why, with a button to play the same size in Fair
/// mode. There a forced guess never loses, so any layout of mines will do and can be won by logic.
fn offer_fair(failure: If<Res<NoBoardFound>>, session: Res<Session>, prefs: Res<Prefs>, mut dock: Dock) {
    let (grid, mines) = session.shape();
    let is_board_from_settings =
        session.one_off().is_none() && (grid, mines) == (prefs.board.grid(), prefs.board.mines());
    let mut buttons = Vec::new();
    if let Ok(fair) = BoardSpec::new(grid, mines.into(), Mode::Fair) {
        // `StartBoard` also changes the settings to Fair, and `PlayOnce` leaves them as they are.
        let play_fair = if is_board_from_settings {
            button(phrase!("play-fair"), StartBoard(fair))
        } else {
            button(phrase!("play-fair"), PlayOnce(fair))
        };
        buttons.push(play_fair.primary());
    }
    buttons.push(button(phrase!("close"), Acknowledge).key(Hotkey::ESCAPE));
    let NoBoardFound(why) = &**failure;
    let card = dock.card([text(why.clone(), TextStyle::Body)]).outline(Ink::Bad, 1.5);
    dock.show(card, buttons);
}
