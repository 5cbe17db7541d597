use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::super::Theme;
use super::super::tests::{BLUE, Desk, GREEN, RED, said};
use super::samples::{Colour, apng, gif, strip, upright_strip};
use super::*;
use crate::rules::Face::{self, Flag};

const TIMED: [(Colour, u16); 3] = [(RED, 100), (GREEN, 300), (BLUE, 100)];
const COLOURS: [Colour; 3] = [RED, GREEN, BLUE];

/// The colour of a tile `ms` after the game started and the tile appeared, and the milliseconds until it
/// changes.
fn shown(theme: &Theme, face: Face, ms: u64) -> (Colour, Option<u128>) {
    let time = Duration::from_millis(ms);
    let (frame, wait) = theme.animations.frame_at(face.index(), Moment { now: time, age: time });
    (theme.tile(frame, 1).into_pixels().try_into().unwrap(), wait.map(|wait| wait.as_millis()))
}

fn still(theme: &Theme, face: Face) -> Colour {
    theme.tiles(1).nth(face.index()).unwrap().into_pixels().try_into().unwrap()
}

#[test]
fn gifs_and_animated_pngs_keep_their_own_timing() {
    for (file, encode) in [("a/flag.gif", gif as fn(_, &_, _) -> _), ("a/flag.png", apng)] {
        let looping = Desk::new().save(file, encode(4, &TIMED[..], true)).read("a");
        let seen = [0, 150, 400, 520].map(|ms| shown(&looping, Flag, ms));
        assert_eq!(
            seen,
            [(RED, Some(100)), (GREEN, Some(250)), (BLUE, Some(100)), (RED, Some(80))],
            "{file}"
        );
        assert_eq!(still(&looping, Flag), RED);
        assert_eq!((looping.notes, looping.problems), (vec![], vec![]));

        let once = Desk::new().save(file, encode(4, &TIMED[..], false)).read("a");
        let seen = [0, 400, 520].map(|ms| shown(&once, Flag, ms));
        assert_eq!(seen, [(RED, Some(100)), (BLUE, None), (BLUE, None)], "{file}");
        assert_eq!(still(&once, Flag), BLUE);

        let untimed = Desk::new().save(file, encode(4, &[(RED, 0), (GREEN, 0)][..], true)).read("a");
        assert_eq!(shown(&untimed, Flag, 0), (RED, Some(100)));
    }
}

#[test]
fn a_strip_is_cut_up_only_if_it_is_declared() {
    for file in [strip(4, &COLOURS), upright_strip(4, &COLOURS)] {
        let desk = Desk::new();
        let undeclared = desk.save("a/flag.png", file).read("a");
        assert!(undeclared.animations.is_empty());
        assert!(
            said(&undeclared.notes)[0].contains("3 frames. To animate it, add the line [animations.flag]")
        );
        for table in ["frames = 3\nfps = 4", "fps = 4.0"] {
            let theme = desk.save("a/theme.toml", format!("[animations.flag]\n{table}")).read("a");
            let seen = [0, 250, 500, 750].map(|ms| shown(&theme, Flag, ms));
            assert_eq!(seen, [RED, GREEN, BLUE, RED].map(|colour| (colour, Some(250))));
            assert_eq!((theme.notes, theme.problems), (vec![], vec![]));
        }
    }
}

#[test]
fn the_manifest_overrides_the_timing_of_a_file_even_an_inherited_one() {
    let desk = Desk::new();
    desk.save("a/flag.gif", gif(4, &TIMED, true));
    let theme =
        desk.save("b/theme.toml", "extends = 'a'\n[animations.flag]\nfps = 2\nrepeat = false").read("b");
    assert_eq!([600, 1600].map(|ms| shown(&theme, Flag, ms)), [(GREEN, Some(400)), (BLUE, None)]);
}

#[test]
fn an_inherited_table_applies_only_to_a_strip_of_the_same_length() {
    let desk = Desk::new();
    desk.save("a/flag.png", strip(4, &COLOURS))
        .save("a/theme.toml", "[animations.flag]\nframes = 3\nfps = 4");
    desk.save("b/theme.toml", "extends = 'a'");
    for (file, expected) in [
        (strip(8, &[BLUE, RED, GREEN]), (BLUE, Some(250))),
        (strip(4, &[GREEN]), (GREEN, None)),
        (apng(4, &TIMED, true), (RED, Some(100))),
    ] {
        let theme = desk.save("b/flag.png", file).read("b");
        assert_eq!(shown(&theme, Flag, 0), expected);
        assert_eq!((theme.notes, theme.problems), (vec![], vec![]));
    }
}

#[test]
fn the_default_themes_own_files_can_be_animated() {
    let theme = Desk::new().save("default/flag.png", apng(4, &TIMED, true)).read("default");
    assert_eq!(shown(&theme, Flag, 150).0, GREEN);
}

#[test]
fn an_animated_ground_shows_through_its_symbols() {
    let desk = Desk::new();
    desk.save("a/hidden.gif", gif(4, &TIMED, true));
    let theme = desk.save("a/flag.png", apng(4, &[([0; 4], 200), (RED, 200)], true)).read("a");
    let seen = [150, 250, 450].map(|ms| shown(&theme, Flag, ms));
    assert_eq!(seen, [(GREEN, Some(50)), (RED, Some(150)), (BLUE, Some(50))]);
    assert_eq!(shown(&theme, Face::Number(1), 0).1, None);
}

#[test]
fn an_animation_past_a_limit_is_named_and_shown_still() {
    let longest = Desk::new().save("a/flag.png", apng(4, &[(RED, 50); 64], true)).read("a");
    assert!(longest.problems.is_empty() && !longest.animations.is_empty());
    for (file, table, cause) in [
        (apng(4, &[(RED, 50); 65], true), "", "it has over 64 frames"),
        (gif(4, &[(RED, 50); 65], true), "", "it has over 64 frames"),
        (strip(4, &[RED; 65]), "[animations.flag]", "it has over 64 frames"),
        (apng(513, &[(RED, 50); 2], true), "", "it is over 512 pixels wide or high"),
        (strip(4, &COLOURS), "[animations.flag]\nframes = 2", "it is 12×4, which is not 2 square frames"),
    ] {
        let theme = Desk::new().save("a/flag.png", file).save("a/theme.toml", table).read("a");
        let problems = said(&theme.problems);
        assert!(
            problems[0].contains(&format!("themes/a/flag.png cannot be animated ({cause}")),
            "{problems:?}"
        );
        assert!(theme.is_ready() && theme.animations.is_empty());
    }
}

#[test]
fn a_mistake_in_a_table_is_explained() {
    for (manifest, expected) in [
        ("[animations.flag]\nframes = 0", "0 is not a whole number from 1 to 64"),
        ("[animations.flag]\nframes = 65", "65 is not a whole number from 1 to 64"),
        ("[animations.flag]\nfps = 0", "0 is not a number from 0.01 to 60"),
        ("[animations.flag]\nfps = nan", "nan is not a number"),
        ("[animations.flag]\nrepeat = 1", "is not one of true, false"),
        (
            "[animations.flag]\nframe = 3",
            "“animations.flag.frame” in theme.toml is not used. Did you mean frames?",
        ),
        ("[animations.flags]", "Did you mean flag?"),
        ("animations.flag = 3", "Did you mean [animations.flag]?"),
        ("animations = 3", "Did you mean [animations.flag]?"),
        ("[animation.flag]", "Did you mean animations?"),
    ] {
        let notes = said(&Desk::new().save("a/theme.toml", manifest).read("a").notes);
        assert!(notes.len() == 1 && notes[0].contains(expected), "{manifest}: {notes:?}");
    }
}

#[test]
fn written_tables_read_back() {
    let playbacks = BTreeMap::from([
        (1, Playback { frames: Some(6), fps: Some(8.0), repeat: None }),
        (Flag.index(), Playback { frames: None, fps: Some(0.5), repeat: Some(false) }),
    ]);
    let table: toml::Table = write_tables(&playbacks).parse().unwrap();
    assert_eq!(parse_table(&table["animations"], &mut Vec::new()), playbacks);
}

#[test]
fn a_damaged_animation_never_panics() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for whole in [gif(4, &TIMED, true), apng(4, &TIMED, true)] {
        // The size stays as it is, since a sprite's is checked before its frames are read.
        for place in 10..whole.len() {
            let mut damaged = whole.clone();
            damaged[place] = rng.random();
            for bytes in [&damaged[..], &whole[..place]] {
                if let Ok(Some(animation)) = decode::decode(bytes, None) {
                    assert!(animation.frames.iter().all(|frame| !frame.duration.is_zero()));
                }
            }
        }
    }
}
