//! A walk through every screen and state, which the layout test checks and the gallery photographs.
//!
//! Sheets are found from the buttons that lead to them, so a new one joins by itself.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::driver::{BoardApp, Driver};
use crate::game::Session;
use crate::game::assets::Theme;
use crate::game::features::for_tests::{LevelProgress, NameTaken, PlayLevel, YetToPlay};
use crate::game::runtime::{Notice, Prefs, WallClock};
use crate::game::ui::{Screen, Show};
use crate::game::view::Cursor;
use crate::generator::utc_date;
use crate::levels::LevelId;
use crate::locale::phrase;
use crate::replay::Playback;
use crate::rules::{
    BoardKind, BoardSpec, Cell, Cover, Game, Grid, Layout, Level, MineOrSafe, Mode, Move, TileKind, Tiling,
};
use crate::solver::{self, Solver};
use crate::store::{LevelResult, SharedTheme};

pub(super) struct Tour<'a> {
    game: &'a mut Driver,
    visit: &'a mut dyn FnMut(&mut Driver, &str),
    doors_opened: Vec<String>,
}

impl<'a> Tour<'a> {
    /// `visit` is called at each stop, with its name.
    pub fn new(game: &'a mut Driver, visit: &'a mut dyn FnMut(&mut Driver, &str)) -> Self {
        Self { game, visit, doors_opened: Vec::new() }
    }

    fn stop(&mut self, name: &str) {
        (self.visit)(self.game.finish_work(), name);
    }

    /// Stops here, and then at every sheet that can be reached from here and has not been seen.
    pub fn explore(&mut self, name: &str) {
        self.stop(name);
        let here = self.game.screen();
        let is_door = |effect: &String| effect.contains("Show(") && !effect.contains("MAIN");
        while let Some(door) =
            self.game.effects().into_iter().filter(is_door).find(|door| !self.doors_opened.contains(door))
        {
            self.doors_opened.push(door.clone());
            self.game.activate(&door);
            self.explore(&self.game.screen().1.to_lowercase());
            self.game.world_mut().trigger(Show(here));
            self.game.settle();
        }
    }

    /// Needs a game that keeps its data, so that there are records to show.
    pub fn everything(&mut self) {
        self.stop("first screen");
        self.deal(Level::Expert, 1);
        self.play_well(0.45, 47_000);
        self.stop("expert");
        self.game.type_in("p");
        self.stop("pause");
        self.game.type_in("p");
        self.lose();
        self.stop("expert loss");
        self.game.ctrl('z');

        for (seed, ms) in [(1, 31_240), (2, 24_870), (3, 27_305), (4, 21_930), (5, 23_018), (6, 18_452)] {
            self.deal(Level::Beginner, seed);
            self.play_well(1.0, ms);
        }
        self.game.wait(560);
        self.stop("confetti");
        self.game.wait(2000);
        self.explore("win");
        self.count_speed();
        self.ask_for_a_proof();

        self.deal(Level::Intermediate, 3);
        self.play_well(0.5, 21_000);
        self.game.type_in("o");
        self.stop("odds");
        self.game.type_in("d");
        let game = self.headless();
        let is_by_a_number = |cell| game.grid().neighbours(cell).any(|near| game.cover(near) == Cover::Open);
        for cell in game
            .grid()
            .cells()
            .filter(|&cell| game.cover(cell) == Cover::Hidden && is_by_a_number(cell))
            .take(2)
        {
            self.game.world_mut().resource_mut::<Cursor>().0 = Some(cell);
            self.game.key(Key::Space);
        }
        self.stop("pencil");
        self.game.activate("RubOut").type_in("d").world_mut().resource_mut::<Cursor>().0 = None;
        self.game.type_in("oh").finish_work().type_in("h");
        self.stop("hint");
        self.game.key(Key::Escape).world_mut().trigger(Notice::Problem(phrase!("no-file-chosen")));
        self.stop("problem");
        self.game.activate("Dismiss");
        self.lose();
        self.stop("loss");
        self.game.activate("WhyLost");
        self.stop("why");
        self.turn_to_last_page();
        self.stop("why, last page");
        self.game.activate("SolveOwnLoss");
        self.stop("loss as a puzzle");
        self.game.key(Key::Escape).finish_work().activate("ReviewOwnGame");
        self.game.finish_work();
        self.explore("viewer");
        self.game.open("REVIEW").activate("ToggleWastedClicks").key(Key::Escape);
        self.stop("wasted clicks");
        self.game.key(Key::Escape).open("TRAIN").activate("WatchSolver");
        self.stop("solver");
        self.game.key(Key::Escape).start_lesson();
        self.stop("lesson");
        assert!(self.doors_opened.len() >= 10, "{:?}", self.doors_opened);
        self.fill_the_calendar();
        self.play_other_kinds();
        self.play_a_shaped_board();
        self.play_levels();
        self.train();
        self.analyse();
        self.come_back();
        self.offer_to_replace_a_theme();
        self.visit_the_workshop();
    }

    /// A month with a result of each kind.
    fn fill_the_calendar(&mut self) {
        let usual_epoch = self.game.world().resource::<WallClock>().test_epoch;
        let march = |day| jiff::civil::date(2027, 3, day);
        for (day, mistakes, finished) in [(9, 0, 9), (10, 2, 10), (14, 3, 16), (15, 0, 15), (16, 1, 16)] {
            self.game
                .give_daily_level_result(march(day), LevelResult::new(mistakes, mistakes, march(finished)));
        }
        self.game.set_date(march(10)).open("CALENDAR").activate("PlayDaily").lose_daily_board();
        self.game.set_date(march(14)).open("CALENDAR").activate("PlayDaily").lose_daily_board();
        self.game.set_date(march(17)).ctrl('z').win_daily_board(73_410);
        self.game.open("CALENDAR").activate("PlayDaily").win_daily_board(58_260).wait(3000);
        self.stop("daily board won");
        self.game.open("CALENDAR");
        self.stop("calendar with results");
        self.game.activate("ShowDay(2027-03-14)");
        self.stop("day with results");
        self.game.world_mut().trigger(Show(Screen::MAIN));
        self.game.world_mut().resource_mut::<WallClock>().test_epoch = usual_epoch;
    }

    fn play_other_kinds(&mut self) {
        let usual = self.game.world().resource::<Prefs>().clone();
        self.game.open("NEW_BOARD").activate("Tiling(Hex)").activate("ToggleWrap");
        self.stop("choosing wrapping hexagons");
        self.game.open("CUSTOM");
        self.stop("custom wrapping hexagons");
        for (kind, name) in BoardKind::ALL[1..].iter().zip(["hexagons", "wrapping", "wrapping hexagons"]) {
            self.deal_on(*kind, Level::Intermediate, 2);
            self.play_well(0.5, 26_000);
            self.stop(name);
            self.game.type_in("h").finish_work().type_in("h");
            self.stop(&format!("hint on {name}"));
            self.game.key(Key::Escape);
        }
        self.lose();
        self.stop("loss on wrapping hexagons");
        self.game.open("STATISTICS");
        self.stop("statistics of wrapping hexagons");
        self.game.open("DELETE_GAMES").activate("DeleteGame(").finish_work().open("DELETED_GAMES");
        self.stop("deleted games");
        self.game.activate("Restore(").finish_work().wait(4000);
        self.game.insert_resource(usual);
    }

    /// A ring of hexagons, with some silent tiles. It ends on the analysis board.
    fn play_a_shaped_board(&mut self) {
        let hexagons = BoardKind { tiling: Tiling::Hex, wrap: false };
        let grid = Grid::new(11, 11).unwrap().with_kind(hexagons).unwrap();
        let is_on_ring = |cell| (2..=5).contains(&grid.distance(grid.centre(), cell));
        let layout = Layout::from_fn(grid, |cell| is_on_ring(cell) && grid.index(cell).is_multiple_of(7));
        let layout = layout.with_tile_kinds(|cell| match grid.index(cell) % 5 {
            _ if !is_on_ring(cell) => TileKind::Hole,
            0 => TileKind::Silent,
            _ => TileKind::Ordinary,
        });
        let upper_half = grid.cells().filter(|&cell| cell.y < 5 && !layout.is_mine(cell));
        let moves: Vec<_> = upper_half.map(Move::Open).collect();
        self.game.request([Session::on(layout).into()]);
        self.game.play(moves);
        self.stop("holes and silent tiles");
        self.game.open("ANALYSE").activate("Board");
        self.stop("analysis of hexagons");
        self.game.open("SIDES");
        self.stop("analysis sides of hexagons");
        self.game.key(Key::Escape).key(Key::Escape);
    }

    pub fn play_levels(&mut self) {
        self.start_level("1-01");
        self.stop("first level");
        self.play_well(1.0, 20_000);
        self.game.wait(3000);
        self.stop("level cleared");

        // The marks of a player who is well into the third world, and has looked at the fifth.
        let today = utc_date(self.game.world().resource::<WallClock>().timestamp());
        let mut progress = self.game.world_mut().resource_mut::<LevelProgress>();
        for (index, id) in LevelId::all_built_in().take(29).enumerate() {
            let mistakes = u32::from(index % 3 == 2 || index % 7 == 4);
            progress.finish(id, LevelResult::new(mistakes, 0, today));
        }
        self.start_level("5-08");
        self.play_well(0.55, 60_000);
        self.stop("level");
        // In a level, this is only a mistake.
        self.lose();
        self.stop("level mistake");
        self.game.open("LEVEL_MAP");
        self.stop("map");
        self.game.key(Key::Escape).key(Key::Escape);
    }

    fn start_level(&mut self, name: &str) {
        self.game.world_mut().trigger(PlayLevel(name.parse().unwrap()));
        self.game.finish_work();
    }

    /// Needs a game whose assets have levels called `broken` and `toss`, neither of which can be played.
    pub fn visit_faulty_levels(&mut self) {
        self.game.open("LEVEL_MAP").resize(360.0, 640.0, 1.0);
        self.game.activate("OwnLevels");
        self.stop("own levels");
        for name in ["broken", "toss"] {
            self.game.activate(name);
            self.stop(&format!("{name} level"));
            self.game.key(Key::Escape);
        }
    }

    /// As at a launch with a paused game, and others to continue.
    fn come_back(&mut self) {
        self.deal(Level::Beginner, 7);
        self.game.type_in("p").init_resource::<YetToPlay>();
        self.stop("coming back");
        self.game.type_in("p");
    }

    /// It comes last, since it leaves a copy of the theme in use.
    fn visit_the_workshop(&mut self) {
        self.game.open("SETTINGS").activate("OpenWorkshop");
        self.stop("workshop");
        self.game.open("MAKE_MY_OWN").activate("MakeMyOwn(OneSheet)");
        self.game.until("the copy is in use", |game| game.world().resource::<Theme>().name == "my-theme");
        self.game.open("OVERVIEW").activate("EditColour(Board)");
        self.stop("workshop colour");
        self.game.activate("Channel(0), how: Step(1)").activate("Channel(1), how: Step(-1)").finish_work();
        self.game.open("OVERVIEW");
        self.stop("workshop overview");
        self.game.world_mut().trigger(Show(Screen::MAIN));
        self.stop("workshop after an edit");
    }

    pub fn offer_to_replace_a_theme(&mut self) {
        let theme = SharedTheme { name: "Snow at midnight".into(), files: default() };
        self.game.world_mut().trigger(NameTaken(theme));
        self.stop("replace theme");
        self.game.key(Key::Escape);
    }

    /// By the card's "2/5", which reads the same in every language.
    fn turn_to_last_page(&mut self) {
        let has_more = |(page, pages): (&str, &str)| page.parse::<u8>().is_ok() && page != pages;
        while self.game.text().split_whitespace().filter_map(|word| word.split_once('/')).any(has_more) {
            self.game.type_in("h");
        }
    }

    /// Where no number is enough by itself, so that the hint outlines groups.
    fn ask_for_a_proof(&mut self) {
        self.deal(Level::Evil, 1);
        self.play_while(64_000, |game| {
            let flags = game.grid().cells().filter(|&cell| game.cover(cell) == Cover::Flagged);
            let known: Vec<_> = flags.map(|cell| (cell, MineOrSafe::Mine)).collect();
            let hint = solver::hint::hint(&game.position(), &known, None).unwrap();
            let needs_groups = hint.steps.last().is_some_and(|step| step.clues.len() > 1);
            let flags = hint.steps.iter().flat_map(|step| &step.mines).copied().map(Move::Flag);
            let goes_on = game.tile_counts().opened < 100 || !needs_groups;
            goes_on.then(|| flags.chain([Move::Open(hint.cell)]).collect())
        });
        self.game.type_in("h").finish_work();
        self.turn_to_last_page();
        self.game.activate("PreviousPage");
        self.stop("proof");
        self.game.key(Key::Escape);
    }

    fn count_speed(&mut self) {
        let usual = self.game.world().resource::<Prefs>().clone();
        let mut prefs = self.game.world_mut().resource_mut::<Prefs>();
        (prefs.speed_figures, prefs.dim_finished) = (true, true);
        self.deal(Level::Expert, 2);
        self.play_well(0.3, 19_460);
        self.stop("counters");
        self.lose();
        self.stop("counters after a loss");
        self.game.finish_work().activate("ReviewOwnGame");
        self.stop("counters in a replay");
        self.game.open("REVIEW").activate("SwitchRoute").wait(400);
        self.stop("zini");
        self.game.key(Key::Escape).insert_resource(usual);
    }

    fn analyse(&mut self) {
        self.game
            .open("EMPTY")
            .activate("Part")
            .activate("SetSide(Left, Edge)")
            .activate("SetSide(Top, Edge)");
        self.stop("analysis sides");
        self.game.key(Key::Escape).type_in("001...001...112.........");
        self.stop("analysis");
        self.game.type_in("5");
        self.game.world_mut().resource_mut::<Cursor>().0 = Some(Cell::new(0, 3));
        self.game.type_in("8");
        self.stop("analysis contradiction");
        self.game.ctrl('z').ctrl('z').type_in("h").finish_work();
        while self.game.effects().iter().any(|effect| effect.contains("AskForHint")) {
            self.game.type_in("h");
        }
        self.stop("analysis hint");
        self.game.key(Key::Escape).open("EMPTY").activate("Level(Beginner)").open("SIDES");
        self.stop("analysis total");
        let picture = super::screenshots::photograph(self.game);
        super::screenshots::drop_picture(self.game, "shot.png", &picture);
        self.game.world_mut().resource_mut::<Cursor>().0 = Some(Cell::new(2, 1));
        self.game.type_in("3");
        self.explore("screenshot");
    }

    fn train(&mut self) {
        self.game.take_lesson("17-t").play([Move::Open(Cell::new(3, 1))]);
        self.stop("lesson mistake");
        self.game.play([
            Move::Flag(Cell::new(1, 1)),
            Move::Open(Cell::new(4, 1)),
            Move::Open(Cell::new(4, 2)),
        ]);
        self.stop("lesson done");
        self.game.activate("TakeUp(Puzzles").solve(3000).solve(3000).solve(3000);
        self.stop("task done");
        self.game.open("BOOK").activate("OpenPage(Chain)").activate("Drill").solve(4200);
        self.stop("drill under way");
        (0..4).for_each(|_| _ = self.game.solve(3000));
        self.stop("drill over");
        self.game.open("TRAIN").activate("Puzzles").solve(3100);
        let (answer, wrong) = (self.game.answer(), self.game.wrong_tile());
        self.game.play(answer.into_iter().skip(1).map(Move::Open));
        self.stop("puzzle");
        self.game.play([Move::Open(wrong)]);
        self.stop("puzzle refuted");
        self.game.type_in("h").finish_work().type_in("h");
        self.stop("puzzle hint");
        self.game.open("TRAIN").activate("Rush").solve(5000);
        self.stop("rush");
        self.game.wait(180_000);
        self.stop("rush over");
        self.game.open("BOOK").activate("OpenPage(Reduction)");
        self.stop("pattern page");
        self.game.activate("PlayOnce").play([Move::Open(Cell::new(8, 8))]);
        self.stop("board for a pattern");
        self.play_well(1.0, 52_000);
        self.game.wait(3000);
        self.stop("board for a pattern won");
    }

    fn deal(&mut self, level: Level, seed: u64) {
        self.deal_on(BoardKind::PLAIN, level, seed);
    }

    fn deal_on(&mut self, kind: BoardKind, level: Level, seed: u64) {
        let (grid, mines) = level.shape_on(kind);
        let spec = BoardSpec::new(grid, mines.into(), Mode::NoGuess).unwrap();
        self.game.request([Session::deal(spec, seed).into(), Move::Open(grid.centre()).into()]);
        self.game.finish_work();
        assert_eq!(self.game.screen(), Screen::MAIN);
    }

    fn headless(&self) -> Game {
        let session = self.game.session();
        Playback::after(session.layout().unwrap(), session.events()).game
    }

    /// Opens `share` of the safe tiles by logic over `ms`, and flags the mines that this proves.
    fn play_well(&mut self, share: f32, ms: u64) {
        self.play_while(ms, |game| {
            let position = game.position();
            let odds = solver::odds(&position).unwrap();
            let is_new_mine =
                |&cell: &Cell| game.cover(cell) == Cover::Hidden && odds.chance(cell) == Some(1.0);
            let flags = game.grid().cells().filter(is_new_mine).map(Move::Flag);
            let goes_on = (game.tile_counts().opened as f32) < share * game.tile_counts().safe as f32;
            goes_on.then(|| flags.chain(Solver::new(&position).next_cell().map(Move::Open)).collect())
        });
    }

    /// Spreads over `ms` the moves that `choose` gives, until it gives none or the game ends.
    fn play_while(&mut self, ms: u64, choose: impl Fn(&Game) -> Option<Vec<Move>>) {
        let (mut game, mut moves) = (self.headless(), Vec::new());
        while game.outcome().is_none()
            && let Some(next) = choose(&game)
        {
            next.iter().for_each(|&played| _ = game.play(played, default()));
            moves.extend(next);
        }
        for &played in &moves {
            let world = self.game.world_mut();
            world.resource_mut::<WallClock>().now +=
                std::time::Duration::from_millis(ms) / moves.len() as u32;
            world.write_message(crate::game::Request::from(played));
            crate::game::board::process_requests(world);
        }
        self.game.finish_work();
        if game.outcome().is_none() {
            self.game.wait(1000);
        }
    }

    /// Opens a mine beside the numbers, while a safe tile is on offer.
    fn lose(&mut self) {
        let game = self.headless();
        let is_by_a_number = |cell| game.grid().neighbours(cell).any(|near| game.cover(near) == Cover::Open);
        let mut mines = game.grid().cells().filter(|&cell| game.tile(cell).mine);
        let mine = mines.find(|&cell| game.cover(cell) == Cover::Hidden && is_by_a_number(cell));
        self.game.play([Move::Open(mine.unwrap())]);
        self.game.wait(1000);
    }
}
