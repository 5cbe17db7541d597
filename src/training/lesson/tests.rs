use super::*;
use crate::replay::Playback;
use crate::rules::{Game, MineOrSafe, PlayOptions, Position, Seen};
use crate::solver::{self, argument};
use crate::testing::{assert_no_direction, damaged, fuzz_rounds};

/// The game's own lessons, in order.
fn lessons() -> Vec<(String, Lesson)> {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/lessons");
    let mut paths: Vec<_> = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let read = |path: std::path::PathBuf| {
        (path.display().to_string(), Lesson::parse(&std::fs::read(path).unwrap()).unwrap())
    };
    paths.into_iter().map(read).collect()
}

fn set_up(lesson: &Lesson) -> Game {
    Playback::after(&lesson.layout, &lesson.opening()).game
}

/// Makes a move as the window does, taking it back if it is wrong. `None` if it changes nothing.
fn play(lesson: &Lesson, game: &mut Game, played: Move) -> Option<Stage> {
    let stage = game.play(played, PlayOptions::default()).then(|| lesson.judge(game, played))?;
    if let Stage::WrongMove(_) = stage {
        game.undo();
    }
    Some(stage)
}

#[test]
fn each_lesson_is_solved_by_its_own_idea_and_by_nothing_simpler() {
    for (path, lesson) in lessons() {
        let position: Position = set_up(&lesson).position();
        let open: Vec<_> =
            position.grid().cells().filter(|&cell| matches!(position.get(cell), Seen::Open(_))).collect();
        assert_eq!(open, lesson.cells("oO").collect::<Vec<_>>(), "{path}");

        let odds = solver::odds(&position).unwrap();
        assert!(lesson.to_flag().all(|cell| odds.chance(cell) == Some(1.0)), "{path}");
        let (clues, flags): (Vec<_>, Vec<_>) = (
            lesson.clues().collect(),
            lesson.given_flags().chain(lesson.to_flag().filter(|_| lesson.idea == Idea::Chord)).collect(),
        );
        let proves = |clues: &[Cell], mines: &[Cell], uses_mine_total, cell| {
            let given = mines.iter().chain([&cell]).map(|&mine| (mine, MineOrSafe::Mine)).collect();
            argument::Checker::new(&position).refutes(&argument::Premises {
                clues: clues.into(),
                given,
                uses_mine_total,
            })
        };
        let by_one = |cell| open.iter().any(|&clue| proves(&[clue], &flags, false, cell));
        let holds = |cell| match lesson.idea {
            Idea::NoFlags => proves(&clues, &[], false, cell),
            Idea::OneNumber | Idea::Chord | Idea::OneChord => {
                proves(&clues, &flags, false, cell) && by_one(cell)
            }
            Idea::Pattern => proves(&clues, &[], false, cell) && !by_one(cell),
            Idea::Subtract => proves(&clues, &flags, false, cell) && !proves(&clues, &[], false, cell),
            Idea::MineCount => proves(&clues, &flags, true, cell) && !proves(&open, &flags, false, cell),
            Idea::Guess | Idea::CoinToss => false,
        };
        assert!(lesson.to_open().all(holds), "{path}");
        let is_a_guess = lesson.cells("?!").next().is_none() && odds.lowest() > Some(0.0);
        assert_eq!(lesson.idea.is_a_guess(), is_a_guess, "{path}");
    }
}

#[test]
fn a_patterns_lesson_draws_the_groups_that_a_hint_draws_and_names_each() {
    use crate::telling::{Audience, proof_pages};
    let sorted = |cells: &[Cell]| cells.iter().copied().collect::<std::collections::BTreeSet<_>>();
    for (path, lesson) in
        lessons().into_iter().filter(|(_, lesson)| lesson.pattern > Some(Pattern::OneNumber))
    {
        let position = set_up(&lesson).position();
        let flags: Vec<_> = lesson.given_flags().map(|flag| (flag, MineOrSafe::Mine)).collect();
        let mut in_hints = Vec::new();
        for cell in lesson.cells("?!") {
            let proof = solver::hint::proof_of(&position, &flags, cell).unwrap();
            let pages = proof_pages(&position, &proof, Audience::Screen);
            in_hints
                .extend(pages.iter().flat_map(|page| &page.picture.groups).map(|group| sorted(&group.cells)));
        }
        let groups = lesson.picture(&position).groups;
        let task = lesson.wording(Tag::english(), &all_by(Means::Mouse)).task.to_string();
        assert!(!groups.is_empty(), "{path}");
        for group in groups {
            assert!(in_hints.contains(&sorted(&group.cells)), "{path}: {group:?} is not in {in_hints:?}");
            assert!(task.contains(&format!(" {}", group.letter)), "{path}: {task}");
        }
    }
}

#[test]
fn a_groups_count_holds_in_every_layout_that_fits_the_lessons_numbers() {
    use crate::telling::MineCount;
    for (path, lesson) in lessons() {
        let position = set_up(&lesson).position();
        let mut tiles: Vec<_> = lesson.clues().flat_map(|clue| position.hidden_around(clue)).collect();
        tiles.sort();
        tiles.dedup();
        let groups = lesson.picture(&position).groups;
        for layout in 0..1_u32 << tiles.len() {
            let is_mine = |cell: &Cell| tiles.binary_search(cell).is_ok_and(|index| layout >> index & 1 == 1);
            let is_met = |clue| {
                position.get(clue).number()
                    == Some(position.hidden_around(clue).filter(is_mine).count() as u8)
            };
            let unflagged = |flag| tiles.contains(&flag) && !is_mine(&flag);
            if !lesson.clues().all(is_met) || lesson.given_flags().any(unflagged) {
                continue;
            }
            for group in &groups {
                let mines = group.cells.iter().filter(|cell| is_mine(cell)).count();
                let holds = match group.count {
                    MineCount::Exactly(count) => mines == count,
                    MineCount::AtLeast(count) => mines >= count,
                    MineCount::AtMost(count) => mines <= count,
                };
                assert!(holds, "{path}: {group:?} can hold {mines}");
            }
        }
    }
}

#[test]
fn a_group_that_makes_no_sense_is_refused() {
    let with_group = |group: &str| Lesson::parse(format!("groups = [{{ {group} }}]\n{WRITTEN}").as_bytes());
    assert!(with_group("tiles = [[1, 0]], mines = '>=1', number = [0, 0]").is_ok());
    for (group, cause) in [
        ("tiles = [[2, 0]], mines = '=1'", "on the board"),
        ("tiles = [], mines = '=1'", "needs some tiles"),
        ("tiles = [[1, 0]], mines = '=1', number = [0, 9]", "on the board"),
        ("tiles = [[1, 0]], mines = 'one'", "such as"),
    ] {
        let error = with_group(group).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn each_pattern_has_one_lesson() {
    let mut taught: Vec<_> = lessons().iter().filter_map(|(_, lesson)| lesson.pattern).collect();
    taught.sort();
    assert_eq!(taught, Pattern::ALL);
}

#[test]
fn after_any_wrong_move_every_right_move_gets_an_answer_and_the_last_ends_the_lesson() {
    for (path, lesson) in lessons() {
        let solution: Vec<_> = match lesson.idea {
            Idea::Chord | Idea::OneChord => {
                lesson.to_flag().map(Move::Flag).chain(lesson.clues().map(Move::Chord)).collect()
            }
            Idea::Guess | Idea::CoinToss => vec![Move::Open(Cell::new(0, 0))],
            _ => lesson.to_flag().map(Move::Flag).chain(lesson.to_open().map(Move::Open)).collect(),
        };
        let mut mistakes = 0;
        for cell in lesson.layout.grid().cells() {
            let mut game = set_up(&lesson);
            let Some(mistake @ Stage::WrongMove(_)) = play(&lesson, &mut game, Move::Open(cell)) else {
                continue;
            };
            mistakes += 1;
            let mut stages = vec![mistake];
            stages.extend(solution.iter().filter_map(|&played| play(&lesson, &mut game, played)));
            assert!(stages.windows(2).all(|pair| pair[0] != pair[1]), "{path}: {stages:?}");
            assert_eq!(stages.last(), Some(&Stage::Done), "{path}");
        }
        assert!(mistakes > 0, "{path}");
    }
}

#[test]
fn a_wrong_flag_is_pointed_out_until_it_comes_off() {
    let lesson = &lessons()[0].1;
    let mut game = set_up(lesson);
    let moves = [Move::Flag(Cell::new(3, 0)), Move::Open(Cell::new(3, 1)), Move::Flag(Cell::new(3, 0))];
    let wrong = Stage::WrongFlag(phrase!("lesson-flag-on-safe"));
    assert_eq!(
        moves.map(|played| play(lesson, &mut game, played).unwrap()),
        [wrong.clone(), wrong, Stage::Task]
    );
}

fn all_by(means: Means) -> Bindings {
    let binding = |key: &str| Binding { means, key: phrase!("verbatim", text = key) };
    Bindings { open: binding("Space"), flag: binding("F"), chord: binding("Space") }
}

#[test]
fn the_wording_follows_the_device_and_gives_no_direction() {
    let foreign: [(_, &[_]); 3] = [
        (Means::Mouse, &["hold them", "hold it", "tap ", "press "]),
        (Means::Touch, &["click", "press f", "space"]),
        (Means::Keyboard, &["click", "tap ", "hold them", "hold it"]),
    ];
    for ((path, lesson), (device, words)) in
        lessons().iter().flat_map(|lesson| foreign.map(|device| (lesson, device)))
    {
        let wording = lesson.wording(Tag::english(), &all_by(device));
        let then = wording.clone().after_flags().task;
        let Wording { title, task, done, advice, .. } = wording;
        let text = format!("{title} {task} {then} {done} {advice}").to_lowercase();
        assert!(!words.iter().any(|word| text.contains(word)), "{path}: {text}");
        assert_no_direction(&text);
    }
}

const WRITTEN: &str = "idea = 'one-number'\nboard = '''\nO!\noo\n'''\nauthor = 'me'\n\
    [en]\ntitle = 'Mine'\ntask = 'Flag { it }.'\ndone = 'Good.'\nadvice = 'Look.'\n";

#[test]
fn a_file_may_have_its_own_words() {
    let task = |file: &str, language: &str| {
        Lesson::parse(file.as_bytes())
            .map(|lesson| lesson.wording(language.parse().unwrap(), &all_by(Means::Mouse)).task.to_string())
    };
    let both = format!("{WRITTEN}[zh-CN]\ntitle = '雷'\ntask = '插旗'\ndone = '好'\nadvice = '看'\n");
    assert_eq!(task(WRITTEN, "zh-CN").unwrap(), "Flag { it }.");
    assert_eq!(task(&both, "zh-CN").unwrap(), "插旗");
    for (from, to, cause) in
        [("task", "tusk", "[en]: missing field `task`"), ("[en]", "[xx]", "[en] table"), ("oo", "o", "rows")]
    {
        let error = task(&WRITTEN.replace(from, to), "en").unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_damaged_lesson_is_refused_or_can_be_set_up() {
    let original = include_bytes!("../../../assets/lessons/08-subtracting.toml");
    let mut rng = crate::rng::SeededRng::new(8);
    let lessons: Vec<_> =
        (0..10 * fuzz_rounds()).flat_map(|_| Lesson::parse(&damaged(original, &mut rng))).collect();
    assert!(!lessons.is_empty());
    for lesson in lessons {
        let game = set_up(&lesson);
        assert!(lesson.given_flags().all(|cell| game.cover(cell) == crate::rules::Cover::Flagged));
    }
}
