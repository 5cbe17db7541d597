//! The daily level: the time to make one, and how hard it is on each day of the week.

use std::collections::HashSet;

use minesweeper::levels::{LevelId, daily, has_unexplained_step, walk};

use crate::timing::Times;

/// Four years.
const WEEKS: usize = 209;

pub fn report() {
    println!(
        "\n| Daily level | Safe tiles | Fewest stalls | Mean | Most | Unexplained | Distinct | Mean, ms | Longest, ms |"
    );
    println!("| --- | --- | --- | --- | --- | --- | --- | --- | --- |");
    let Ok(LevelId::Daily(first_monday)) = "daily-2027-01-04".parse() else {
        panic!("a date names a daily level")
    };
    let dates: Vec<_> =
        std::iter::successors(Some(first_monday), |date| date.tomorrow().ok()).take(7 * WEEKS).collect();
    for weekday in 0..7 {
        let dates: Vec<_> = dates.iter().copied().skip(weekday).step_by(7).collect();
        let times = Times::of(&dates, |&date| daily(date));
        let levels: Vec<_> = dates.iter().map(|&date| daily(date).unwrap()).collect();
        let stalls: Vec<_> = levels.iter().map(|level| walk(level).unwrap().stalls).collect();
        let safe_tiles = levels.iter().map(|level| {
            let layout = &level.layout;
            layout.grid().area() - layout.holes().count() - layout.mines().count()
        });
        println!(
            "| {:?} | {} | {} | {:.1} | {} | {} | {} | {:.1} | {:.0} |",
            dates[0].weekday(),
            safe_tiles.sum::<usize>() / WEEKS,
            stalls.iter().min().unwrap(),
            f64::from(stalls.iter().sum::<u32>()) / WEEKS as f64,
            stalls.iter().max().unwrap(),
            levels.iter().filter(|level| has_unexplained_step(level)).count(),
            levels.iter().map(|level| level.code()).collect::<HashSet<_>>().len(),
            times.mean() / 1e3,
            times.percentile(100) / 1e3,
        );
    }
}
