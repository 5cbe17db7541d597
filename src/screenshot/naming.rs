//! From what each tile seems to show to a position that keeps the rules.

use super::network::{FLAG, OTHER, PLAIN, SIGN};
use super::plain;
use super::survey::Glimpse;
use crate::locale::{Phrase, phrase};
use crate::rules::{Cell, Grid, Position, Seen, Side, Sides};
use crate::solver::{self, Contradiction};

/// A tile is doubtful if the network gives its name less than this.
const SURE: f32 = 0.7;
/// The same, once the rules have shown that it misreads this look.
const SURE_AFTER_A_FAULT: f32 = 0.95;
const MOST_REPAIRS: usize = 24;
/// In natural logarithms of odds: what one fault weighs, and the most that the network's word does.
const FAULT: f32 = 5.0;
const LEAST_LIKELY: f32 = 7.0;

pub(super) struct Named {
    pub position: Position,
    pub doubtful: Vec<Cell>,
    pub likeness: Vec<u16>,
}

struct Naming<'a> {
    grid: Grid,
    cut: Sides,
    glimpses: &'a [Glimpse],
    /// For each tile, a number that those which look like it share.
    likeness: Vec<u16>,
    /// For each likeness, how well each name fits.
    chances: Vec<[f32; OTHER]>,
}

/// What the rules find wrong with some names.
struct Judged {
    position: Position,
    is_unsure: Vec<bool>,
    is_one_sheet: bool,
    /// In the picture's own cells.
    broken: Vec<Cell>,
}

impl Judged {
    fn open(&self) -> usize {
        self.position.cells().iter().filter(|seen| seen.number().is_some()).count()
    }
}

impl<'a> Naming<'a> {
    fn new(grid: Grid, cut: Sides, glimpses: &'a [Glimpse]) -> Self {
        let mut firsts: Vec<&Glimpse> = Vec::new();
        let mut likeness_of = |glimpse: &'a Glimpse| {
            let is_like = |first: &&Glimpse| first.kind() == glimpse.kind() && first.distance(glimpse) < 16.0;
            firsts.iter().take(256).position(is_like).unwrap_or_else(|| {
                firsts.push(glimpse);
                firsts.len() - 1
            }) as u16
        };
        let likeness: Vec<_> = glimpses.iter().map(&mut likeness_of).collect();
        let mut chances = vec![[1e-6; OTHER]; firsts.len()];
        for (glimpse, &like) in glimpses.iter().zip(&likeness) {
            chances[usize::from(like)]
                .iter_mut()
                .zip(glimpse.chances)
                .for_each(|(sum, chance)| *sum += chance);
        }
        let chances =
            chances.into_iter().map(|sums| sums.map(|sum| sum / sums.iter().sum::<f32>())).collect();
        Self { grid, cut, glimpses, likeness, chances }
    }

    fn chance(&self, at: usize, name: usize) -> f32 {
        self.chances[usize::from(self.likeness[at])][name]
    }

    /// Players flag tiles beside numbers. What looks like a flag and mostly stands elsewhere is how tiles are hidden.
    fn strike_false_flags(&self, names: &mut [usize]) {
        let mut far_less_near = vec![0_i32; self.chances.len()];
        for at in (0..names.len()).filter(|&at| names[at] == FLAG) {
            let is_near =
                self.grid.neighbours(self.grid.cell(at)).any(|near| names[self.grid.index(near)] < PLAIN);
            far_less_near[usize::from(self.likeness[at])] += if is_near { -1 } else { 2 };
        }
        for at in (0..names.len()).filter(|&at| self.glimpses[at].kind() == FLAG) {
            // To miss a flag does no harm, so one that may be only a gleam is left out too.
            if far_less_near[usize::from(self.likeness[at])] > 8 || self.chance(at, PLAIN) > 0.15 {
                names[at] = PLAIN;
            }
        }
    }

    fn judge(&self, names: &[usize]) -> Judged {
        let (grid, frame) = (self.grid, Position::part(self.grid, None, self.cut, |_| Seen::Hidden));
        let beyond =
            |cell| frame.grid().neighbours(frame.outward(cell)).count() - grid.neighbours(cell).count();
        let verdict = plain::sort(grid, self.glimpses, names, beyond);
        let position = Position::part(grid, None, self.cut, |cell| match names[grid.index(cell)] {
            number @ ..PLAIN => Seen::Open(number as u8),
            PLAIN if verdict.is_blank[grid.index(cell)] => Seen::Open(0),
            FLAG => Seen::Flagged,
            _ => Seen::Hidden,
        });
        let is_one_sheet = plain::is_all_one_sheet(self.glimpses, names, &verdict);
        Judged { broken: broken(&position), position, is_unsure: verdict.is_unsure, is_one_sheet }
    }

    /// Cuts one more side, or two that face each other, if the numbers agree only when the board goes on there.
    fn mend_by_cutting(&mut self, names: &[usize]) -> Option<Judged> {
        let (shown, [left, top, right, bottom]) = (self.cut, Side::ALL);
        let ways: [&[Side]; 6] = [&[left], &[top], &[right], &[bottom], &[top, bottom], &[left, right]];
        let mended = ways.into_iter().find_map(|sides| {
            self.cut = shown.iter().chain(sides.iter().copied()).collect();
            Some(self.judge(names)).filter(|judged| judged.broken.is_empty())
        });
        self.cut = shown;
        mended
    }

    /// Other names for tiles beside `broken`, alone or with all their like, the likeliest first.
    fn renamings(&self, names: &[usize], broken: &[Cell]) -> Vec<(Vec<usize>, usize)> {
        let mut suspects: Vec<_> = broken
            .iter()
            .take(40)
            .flat_map(|&cell| self.grid.within(cell, 1))
            .map(|cell| self.grid.index(cell))
            .collect();
        suspects.sort_unstable_by_key(|&at| (self.likeness[at], at));
        suspects.dedup();
        let mut ways = Vec::new();
        for alike in suspects.chunk_by(|&a, &b| self.likeness[a] == self.likeness[b]) {
            let (first, like) = (alike[0], self.likeness[alike[0]]);
            let all: Vec<_> = (0..names.len()).filter(|&at| self.likeness[at] == like).collect();
            for name in (0..OTHER).filter(|&name| name != names[first]) {
                let blame = (alike.len() as f32 / all.len() as f32).powi(2);
                ways.push((self.chance(first, name).sqrt() * blame, all.clone(), name));
            }
        }
        ways.sort_by(|a, b| b.0.total_cmp(&a.0));
        ways.into_iter().take(10).map(|(_, tiles, name)| (tiles, name)).collect()
    }
}

/// The tiles at which `position` cannot be right, without its margin.
fn broken(position: &Position) -> Vec<Cell> {
    let is_broken = |&cell: &Cell| {
        let around = || position.hidden_around(position.outward(cell));
        match position.get(position.outward(cell)).number() {
            // A flag stops a cascade, even a wrong one.
            Some(0) => {
                around().any(|near| position.inward(near).is_some() && position.get(near) == Seen::Hidden)
            }
            number => number.is_some_and(|number| usize::from(number) > around().count()),
        }
    };
    let plainly: Vec<_> = position.inner().cells().filter(is_broken).collect();
    match plainly.is_empty().then(|| solver::odds(position)) {
        Some(Err(Contradiction::Numbers(cells))) => {
            cells.into_iter().filter_map(|cell| position.inward(cell)).collect()
        }
        _ => plainly,
    }
}

/// How wrong it is. A contradiction that takes the solver to find counts as one fault, however many numbers make it.
fn faults(judged: &Judged) -> usize {
    let Judged { position, broken, .. } = judged;
    let is_plain = |&&cell: &&Cell| {
        let (cell, number) =
            (position.outward(cell), position.get(position.outward(cell)).number().unwrap_or(0));
        number == 0 || usize::from(number) > position.hidden_around(cell).count()
    };
    2 * broken.iter().filter(is_plain).count() + usize::from(!broken.is_empty())
}

/// Mistakes come in kinds, so where a name is often in doubt, it is in doubt wherever it was given.
fn spread_doubt(is_doubtful: Vec<bool>, names: &[usize]) -> Vec<bool> {
    let (mut given, mut doubted) = ([0; OTHER], [0; OTHER]);
    for (&name, &is_doubtful) in names.iter().zip(&is_doubtful) {
        given[name] += 1;
        doubted[name] += usize::from(is_doubtful);
    }
    let is_often = |name: usize| doubted[name] > 1 && 4 * doubted[name] >= given[name];
    names.iter().zip(is_doubtful).map(|(&name, is_doubtful)| is_doubtful || is_often(name)).collect()
}

pub(super) fn name(grid: Grid, cut: Sides, glimpses: &[Glimpse]) -> Result<Named, Phrase> {
    let mut naming = Naming::new(grid, cut, glimpses);
    let likeliest = |at| {
        (0..OTHER).max_by(|&a, &b| naming.chance(at, a).total_cmp(&naming.chance(at, b))).unwrap_or(PLAIN)
    };
    let mut names: Vec<_> = (0..grid.area()).map(likeliest).collect();
    naming.strike_false_flags(&mut names);
    let mut judged = naming.judge(&names);
    let mut is_covered = vec![false; grid.area()];
    if !judged.broken.is_empty()
        && let Some(mended) = naming.mend_by_cutting(&names)
    {
        judged.broken.iter().for_each(|&cell| is_covered[grid.index(cell)] = true);
        judged = mended;
    }
    // Each try costs as much as the board is large.
    let mut tries = (100_000 / grid.area()).min(160);
    for _ in 0..MOST_REPAIRS {
        if judged.broken.is_empty() {
            break;
        }
        let renamed =
            naming.renamings(&names, &judged.broken).into_iter().take(tries).map(|(tiles, name)| {
                let mut new = names.clone();
                let odds = (naming.chance(tiles[0], names[tiles[0]]) / naming.chance(tiles[0], name))
                    .ln()
                    .min(LEAST_LIKELY);
                tiles.iter().for_each(|&at| new[at] = name);
                tries -= 1;
                let other = naming.judge(&new);
                // To hide open tiles would mend anything, so that is no mending.
                let lost = judged.open().saturating_sub(other.open()) as f32;
                let gain = FAULT * (faults(&judged) as f32 - faults(&other) as f32)
                    - odds * (tiles.len() as f32).sqrt()
                    - 1.5 * lost;
                (gain, other, new)
            });
        if let Some((0.01.., better, new)) = renamed.max_by(|a, b| a.0.total_cmp(&b.0)) {
            (judged, names) = (better, new);
        } else {
            let weakest = judged
                .broken
                .iter()
                .map(|&cell| grid.index(cell))
                .min_by(|&a, &b| glimpses[a].chances[names[a]].total_cmp(&glimpses[b].chances[names[b]]));
            let Some(at) = weakest.filter(|&at| names[at] != PLAIN) else { break };
            (names[at], is_covered[at]) = (SIGN, true);
            judged.broken.iter().for_each(|&cell| is_covered[grid.index(cell)] = true);
            judged = naming.judge(&names);
        }
    }
    judged.broken.iter().for_each(|&cell| is_covered[grid.index(cell)] = true);
    let numbers = names.iter().filter(|&&name| name < PLAIN).count();
    if judged.is_one_sheet {
        return Err(phrase!("screenshot-not-minesweeper"));
    } else if is_covered.iter().filter(|&&is| is).count() > 3 + numbers / 3 {
        return Err(phrase!("screenshot-no-sense"));
    }
    let least = if is_covered.contains(&true) { SURE_AFTER_A_FAULT } else { SURE };
    let is_doubtful = |at: usize| {
        let chances = glimpses[at].chances;
        let sure = if names[at] == SIGN { chances[SIGN] + chances[PLAIN] } else { chances[names[at]] };
        is_covered[at]
            || judged.is_unsure[at]
            || sure < least * (1.0 - chances[OTHER])
            || chances[OTHER] > 0.9
    };
    let is_doubtful = spread_doubt((0..grid.area()).map(is_doubtful).collect(), &names);
    let doubtful: Vec<_> = grid.cells().filter(|&cell| is_doubtful[grid.index(cell)]).collect();
    // Any pattern that repeats has a grid.
    if numbers == 0 && 2 * doubtful.len() > grid.area() {
        return Err(phrase!("screenshot-no-grid"));
    }
    Ok(Named { doubtful, position: judged.position, likeness: naming.likeness })
}

#[test]
fn doubt_spreads_to_a_name_that_is_often_in_it_and_no_further() {
    let names = [1, 1, 1, 2, 2, 2, 2, 3];
    let spread = spread_doubt(vec![true, false, false, true, true, false, false, false], &names);
    assert_eq!(spread, [true, false, false, true, true, true, true, false]);
}
