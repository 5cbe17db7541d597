use std::fmt::Debug;

use image::{ImageFormat, RgbImage, imageops};

use super::*;
use crate::formats::tests::{real_files, shaped_layout};
use crate::formats::{self, Document};
use crate::rules::{Grid, Layout};
use crate::screenshot::{Placed, drawing};

/// Runs an errand as a desktop does and as a web page does, checks that both agree, and gives the result.
fn both_ways<E: Errand>(errand: E, file: &[u8]) -> Result<E::Answer, Phrase>
where
    E::Answer: Debug + PartialEq,
{
    let parts = serve(E::NAME, &to_json(&errand), file, &|_| {}).unwrap();
    let from_worker = Packable::unpack(parts);
    let direct = errand.run(file, &|_| {});
    assert!(from_worker.as_ref() == Some(&direct), "the worker's answer differs");
    direct
}

fn read(name: &str, file: &[u8]) -> Result<Contents, Phrase> {
    both_ways(ReadDocuments::InFile { name: name.into() }, file)
}

fn encoded(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn open(task: PictureTask, file: &[u8]) -> Result<OpenedPicture, Phrase> {
    both_ways(OpenPicture::new(task, file), file)
}

#[test]
fn daily_levels_come_back_from_the_worker_unchanged() {
    for day in 4..=7 {
        assert!(both_ways(MakeDailyLevel(jiff::civil::date(2027, 1, day)), &[]).unwrap().is_some());
    }
}

#[test]
fn replays_come_back_from_the_worker_unchanged() {
    for (name, file) in real_files() {
        assert!(read(&name, &file).is_ok(), "{name}");
    }
}

#[test]
fn boards_and_refusals_come_back_from_the_worker_unchanged() {
    let large = Layout::from_fn(Grid::new(200, 200).unwrap(), |cell| cell.x == cell.y);
    for layout in [shaped_layout(), large] {
        let file = formats::write("board.txt", &Document::Layout(layout.clone())).unwrap();
        assert_eq!(read("board.txt", &file), Ok(Contents::Documents(vec![Document::Layout(layout)])));
    }
    let paste = |text: &str| both_ways(ReadDocuments::InPastedText, text.as_bytes());
    for text in [
        "minesweeper level 1\no..*\n...~\n*...",
        "4x3x2\nH100\nH111\nHHHF\n\n2x2x1\n1H\nHH\n",
        "https://example.com/?position=3x1x1-1HH-right",
        "https://example.com/?position=3x2x1-1QNHHF-hex",
    ] {
        assert!(matches!(paste(text), Ok(Contents::Documents(_))), "{text}");
    }
    assert!(matches!(paste("4x3x2\nH100\nH11"), Ok(Contents::Guess { .. })));
    assert!(read("game.evf", b"\x04junk").is_err());
    assert!(paste("").is_err());
}

#[test]
fn a_screenshot_comes_back_from_the_worker_unchanged() {
    let (scene, _) = drawing::game(11);
    let (width, height) = scene.picture.dimensions();
    // The cut side gives the reading a margin.
    let part = imageops::crop_imm(&scene.picture, 0, 0, width * 2 / 3, height).to_image();
    let opened = open(PictureTask::Search(None), &encoded(&part, ImageFormat::Png)).unwrap();
    assert!(matches!(opened.reading, Some(Ok(_))));
    assert_eq!(opened.png, None);

    let corners = [[0.0, 0.0], [90.0, 0.0], [90.0, 60.0], [0.0, 60.0]];
    let on_grid = PictureTask::ReadGrid(Placed { corners, grid: Grid::new(3, 2).unwrap() });
    let straightened = open(on_grid, &encoded(&part, ImageFormat::Png)).unwrap();
    let kept = crate::screenshot::decode(&straightened.png.unwrap()).unwrap();
    assert_eq!(<[u32; 2]>::from(kept.dimensions()), straightened.size);

    assert!(open(PictureTask::Search(None), b"junk").is_err());
}

#[test]
fn a_wide_bmp_gets_a_smaller_texture_and_is_kept_as_a_png() {
    let opened = open(PictureTask::OnlyDraw, &encoded(&RgbImage::new(3000, 10), ImageFormat::Bmp)).unwrap();
    assert_eq!([opened.size, opened.texture_size], [[3000, 10], [1500, 5]]);
    assert_eq!(image::guess_format(&opened.png.unwrap()).unwrap(), ImageFormat::Png);
}
