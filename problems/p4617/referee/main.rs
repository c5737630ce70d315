//! Planinarenje: vertex geography between peaks and valleys, from every peak.

use referee::literal::rules::Geography;
use referee::prelude::*;
use referee::shapes::matching;

const MOST: u64 = 5000;
const SEARCHED: u64 = 7;

/// The number of peaks, and the trails.
type Map = (u64, Vec<(u64, u64)>);

/// The peaks count from 0, and the valleys follow them.
fn neighbours((peaks, trails): &Map) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); 2 * *peaks as usize];
    for (peak, valley) in trails {
        let (peak, valley) = (*peak as usize - 1, (peaks + valley) as usize - 1);
        neighbours[peak].push(valley);
        neighbours[valley].push(peak);
    }
    neighbours
}

fn winners(wins: impl IntoIterator<Item = bool>) -> String {
    wins.into_iter().map(|wins| if wins { "Slavko" } else { "Mirko" }).join("\n")
}

/// At most `count` different trails among the first `used` peaks and valleys.
fn random_trails(random: &mut Random, used: u64, count: u64) -> Vec<(u64, u64)> {
    let trail = |_| (random.number(1..=used), random.number(1..=used));
    (0..2 * count).map(trail).unique().take(count as usize).collect()
}

/// One path through `valleys` valleys, with a peak at each end.
fn path(valleys: u64) -> Vec<(u64, u64)> {
    (1..=valleys).flat_map(|valley| [(valley, valley), (valley + 1, valley)]).collect()
}

struct Problem;

impl Referee for Problem {
    type Case = Map;

    const FRAMING: Framing = Framing::Single;
    const LOSS: Option<&str> = None;
    const SMALL: &str = "up to 3 peaks with any trails, and 4 peaks with up to 3";
    const HEAVY_CASES: usize = 1;

    fn read(reader: &mut Reader) -> Result<Map> {
        let peaks = reader.number("the number of peaks", 1..=MOST)?;
        let count = reader.number("the number of trails", 1..=MOST.min(peaks * peaks))?;
        let trails = reader.pairs(count, "a peak or a valley", 1..=peaks)?;
        ensure!(trails.iter().all_unique(), "a trail is repeated");
        Ok((peaks, trails))
    }

    fn write((peaks, trails): &Map, writer: &mut Writer) {
        writer.line([*peaks, trails.len() as u64]);
        writer.pairs(trails);
    }

    fn reaches(&(peaks, _): &Map) -> bool {
        peaks <= SEARCHED
    }

    fn oracle() -> impl FnMut(&Map) -> Searched {
        |map| {
            let mut search = Search::new(Geography(neighbours(map)));
            let wins = (0..map.0 as usize).map(|peak| search.wins(&(peak, 0)));
            wins.collect::<Result<Vec<_>, _>>().map(winners)
        }
    }

    fn second_method(map: &Map) -> String {
        let (neighbours, peaks) = (neighbours(map), (0..map.0 as usize).collect_vec());
        let avoidable = matching::Kuhn::maximum(&neighbours, &peaks).seen;
        winners(peaks.iter().map(|&peak| !avoidable[peak]))
    }

    fn small() -> Vec<Map> {
        let maps = |(peaks, most): (u64, usize)| {
            let sets = iproduct!(1..=peaks, 1..=peaks).powerset().skip(1);
            sets.take_while(move |set| set.len() <= most).map(move |trails| (peaks, trails))
        };
        [(1, 1), (2, 4), (3, 9), (4, 3)].into_iter().flat_map(maps).collect()
    }

    fn any(random: &mut Random, size: Size) -> Map {
        let peaks = size.count(random, 1..=MOST, SEARCHED);
        // With about e trails at each place, the alternating paths are longest.
        let (used, count) = match size {
            Size::Heavy => (peaks, MOST),
            Size::Long | Size::Largest => (random.number(MOST / 4..=MOST / 2), MOST),
            _ => (peaks, random.number(1..=MOST.min(3 * peaks))),
        };
        (peaks, random_trails(random, used, count))
    }

    fn boundary(_: &mut Random) -> Vec<Map> {
        let complete = iproduct!(1..=70, 1..=70).collect();
        let pairs = (1..=MOST).map(|peak| (peak, peak)).collect();
        vec![(1, vec![(1, 1)]), (MOST, vec![(MOST, MOST)]), (70, complete), (MOST, pairs)]
    }

    fn attacks(random: &mut Random) -> Attacks<Map> {
        let paths = [path(6), path(MOST / 2), random.shuffled(path(MOST / 2))];
        let paths = paths.map(|trails| (trails.len() as u64 / 2 + 1, trails));
        let stars =
            [(1..=MOST).map(|at| (1, at)).collect(), (1..=MOST).map(|at| (at, 1)).collect()];
        // Many peaks lead into one long path, and every search from them fails.
        let broom = path(MOST / 4).into_iter().chain((MOST / 2 + 1..=MOST).map(|peak| (peak, 1)));
        vec![
            ("path", paths.into()),
            ("star", stars.map(|trails| (MOST, trails)).into()),
            ("broom", vec![(MOST, broom.collect())]),
        ]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("peaks", MOST, |size, random| {
            growth::graph(size, random_trails(random, size, size).into_iter().map(Into::into))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
