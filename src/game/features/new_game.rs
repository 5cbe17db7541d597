//! From one game to the next, and the wait for a board that is slow to find.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use crate::game::assets::Ink;
use crate::game::board::{
    Activity, BoardChanged, BoardCommands, BoardReplaced, Dealing, FlagStyle, GameState, Request, Session,
    WantedOptions,
};
use crate::game::input::NewGameKey;
use crate::game::runtime::{Announce, Dice, Notice, Phase, Prefs};
use crate::game::ui::*;
use crate::locale::{Phrase, phrase};
use crate::rules::{BoardSpec, Level, Logic, Mode};

pub(super) fn plugin(app: &mut App) {
    app.add_shortcut(Shortcut::new([Hotkey::Named(Key::F2)], NewGame), phrase!("new-game"))
        .add_shortcut(Shortcut::new([Hotkey::Char('1')], NewLevel(Level::Beginner)), phrase!("help-levels"))
        .add_shortcut(
            Shortcut::new([Hotkey::Char('2')], NewLevel(Level::Intermediate)),
            phrase!("help-levels"),
        )
        .add_shortcut(Shortcut::new([Hotkey::Char('3')], NewLevel(Level::Expert)), phrase!("help-levels"))
        .add_shortcut(Shortcut::new([Hotkey::Char('4')], NewLevel(Level::Evil)), phrase!("help-levels"))
        .add_observer(|_: On<NewGameKey>, mut commands: Commands| press(NewGame, &mut commands))
        .add_observer(|_: On<NewGame>, prefs: Res<Prefs>, mut dice: ResMut<Dice>, mut commands: Commands| {
            commands.request(deal(&prefs, dice.roll()))
        })
        .add_observer(start_chosen)
        .add_observer(start_level)
        .add_observer(retry)
        .add_observer(show_new_board)
        .add_observer(|_: On<CancelDeal>, mut commands: Commands| commands.request(Request::CancelDeal))
        .add_observer(|_: On<Acknowledge>, mut commands: Commands| commands.remove_resource::<NoBoardFound>())
        .add_systems(OnExit(GameState::Ready), |mut commands: Commands| {
            commands.remove_resource::<NoBoardFound>()
        })
        .add_systems(PreUpdate, pass_on_options.run_if(resource_changed::<Prefs>).before(Phase::Input))
        .add_systems(Update, follow_board.in_set(Phase::React));
    add_dock(app, DockRank::Urgent, (draw_search.run_if(in_state(GameState::Dealing)), offer_fair));
}

/// Another game of the kind that was played last.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct NewGame;

/// A game of this kind, which then counts as the one played last.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct StartBoard {
    pub spec: BoardSpec,
    pub strict: bool,
}

/// A game of this size, in the current mode.
#[derive(Event, Clone, Debug, PartialEq)]
struct NewLevel(Level);

/// The same mines again.
#[derive(Event, Clone, Debug, PartialEq)]
pub(super) struct Retry;

#[derive(Event, Clone, Debug, PartialEq)]
struct CancelDeal;

#[derive(Event, Clone, Debug, PartialEq)]
struct Acknowledge;

/// Why the last first click was given no board.
#[derive(Resource)]
struct NoBoardFound(Phrase);

/// The switch is remembered through the modes that it does not apply to.
pub(super) fn deals_strict(prefs: &Prefs) -> bool {
    prefs.strict && prefs.board.mode().can_be_strict()
}

/// A new player's first boards need only one number at a time.
pub(super) fn deal(prefs: &Prefs, seed: u64) -> Session {
    let is_first_board = prefs.first_wins_left > 0 && prefs.board == Level::Beginner.spec(Mode::NoGuess);
    let gentle = prefs.board.with_logic(Some(Logic::Easy)).ok().filter(|_| is_first_board);
    deal_exactly(gentle.unwrap_or(prefs.board), prefs, seed)
}

pub(super) fn deal_exactly(spec: BoardSpec, prefs: &Prefs, seed: u64) -> Session {
    Session::deal(spec, seed).described(|about| about.strict = deals_strict(prefs))
}

fn start_chosen(chosen: On<StartBoard>, mut prefs: ResMut<Prefs>, mut commands: Commands) {
    (prefs.board, prefs.strict) = (chosen.spec, chosen.strict);
    commands.trigger(NewGame);
}

fn start_level(level: On<NewLevel>, prefs: Res<Prefs>, mut commands: Commands) {
    let logic = prefs.board.logic().filter(|_| level.0 != Level::Evil);
    if let Ok(spec) = level.0.spec(prefs.board.mode()).with_logic(logic) {
        commands.trigger(StartBoard { spec, strict: prefs.strict });
    }
}

fn retry(_: On<Retry>, session: Res<Session>, mut commands: Commands) {
    session.retried().into_iter().for_each(|again| commands.request(again));
}

fn show_new_board(_: On<BoardReplaced>, mut commands: Commands) {
    commands.trigger(Show(Screen::MAIN));
    commands.trigger(MovedOn);
}

fn pass_on_options(prefs: Res<Prefs>, mut commands: Commands) {
    commands.insert_resource(WantedOptions(prefs.play_options()));
    commands.insert_resource(match (prefs.no_flags, prefs.flags_by_number) {
        (true, _) => FlagStyle::Never,
        (false, true) => FlagStyle::ByNumber,
        (false, false) => FlagStyle::ByHand,
    });
}

fn follow_board(
    mut changes: MessageReader<BoardChanged>,
    activity: Res<State<Activity>>,
    session: Res<Session>,
    mut commands: Commands,
) {
    for change in changes.read() {
        match change {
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

fn draw_search(dealing: If<Res<Dealing>>, mut dock: Dock) {
    let card = dock.card([text(phrase!("dealing"), TextStyle::Body), meter(dealing.progress())]);
    dock.show(card, [button(phrase!("cancel"), CancelDeal).key(Hotkey::ESCAPE)]);
}

/// A fair board can always be dealt, and can be won by logic as well.
fn offer_fair(failure: If<Res<NoBoardFound>>, session: Res<Session>, mut dock: Dock) {
    let (grid, mines) = session.shape();
    let fair = BoardSpec::new(grid, mines.into(), Mode::Fair).ok().map(|spec| {
        button(phrase!("play-fair"), StartBoard { spec, strict: session.about().strict }).primary()
    });
    let card = dock.card([text(failure.0.0.clone(), TextStyle::Body)]).outline(Ink::Bad, 1.5);
    dock.show(card, fair.into_iter().chain([button(phrase!("close"), Acknowledge).key(Hotkey::ESCAPE)]));
}
