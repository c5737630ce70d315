//! Inputs that come in any size, to show how time and memory grow. They ignore the judges' bounds.

use itertools::Itertools;

use crate::referee::Random;

/// Inputs for some problems that differ in one size.
pub struct Family {
    pub ids: &'static [&'static str],
    /// What the size counts.
    pub unit: &'static str,
    pub size: u64,
    write: fn(u64, &mut Random) -> String,
}

impl Family {
    pub fn input(&self, size: u64) -> String {
        (self.write)(size, &mut Random::new(1, 0))
    }
}

const fn family(
    ids: &'static [&'static str],
    unit: &'static str,
    size: u64,
    write: fn(u64, &mut Random) -> String,
) -> Family {
    Family { ids, unit, size, write }
}

/// Each size is the judge's largest, unless that is over before the clock can see it.
pub const FAMILIES: &[Family] = &[
    family(&["hdu1846"], "cases", 100_000, |size, random| counted(size, || row(random, 2, 1000))),
    family(&["hdu2516", "hdu6312"], "cases", 100_000, |size, random| row(random, size, 1 << 30)),
    family(&["p4018", "p4860"], "cases", 100_000, |size, random| list(random, size, 50_000_000)),
    family(&["spojclk"], "cases", 100_000, |size, random| {
        counted(size, || line(random.numbers(10, 0..=10).iter().sorted().rev()))
    }),
    family(&["p2252"], "stones", 1_000_000_000, |size, random| row(random, 2, size)),
    family(&["hdu1849"], "tokens", 1000, |size, random| repeated(200, || list(random, size, 1000))),
    family(&["hdu1730"], "rows", 1000, |size, random| {
        repeated(100, || {
            format!("{size} 100\n")
                + &repeated(size, || line([random.number(1..=50), random.number(51..=100)]))
        })
    }),
    family(&["poj1740"], "piles", 10, |size, random| repeated(20_000, || list(random, size, 1000))),
    family(&["poj1704"], "tokens", 1000, |size, random| {
        counted(200, || format!("{size}\n") + &line(distinct(random, size)))
    }),
    family(&["p3480"], "piles", 1000, |size, random| {
        counted(200, || format!("{size}\n") + &line(random.numbers(size, 0..=1000).iter().sorted()))
    }),
    family(&["p2599"], "piles", 1000, |size, random| {
        counted(100, || list(random, size, 1_000_000_000))
    }),
    family(&["p2197"], "piles", 10_000, |size, random| counted(20, || list(random, size, 10_000))),
    family(&["p4279"], "piles", 50, |size, random| counted(4000, || list(random, size, 5000))),
    family(&["p2148"], "piles", 20_000, |size, random| {
        counted(10, || list(random, size, 2_000_000_000))
    }),
    family(&["p1247"], "piles", 500_000, |size, random| list(random, size, 1_000_000_000)),
    family(&["p5675"], "piles", 10_000, |size, random| list(random, size, 200)),
    family(&["p2490"], "pieces", 100, |size, _| line([100 * size, size, 1])),
    family(&["p3210"], "piles", 1_000_000, |size, random| {
        format!("{size}\n")
            + &repeated(size / 1000, || "0 ".to_owned() + &row(random, 999, 100_000_000))
    }),
    family(&["p3185"], "piles", 21, |size, random| counted(5000, || list(random, size, 10_000))),
    family(&["uva1378"], "piles", 23, |size, random| repeated(5000, || list(random, size, 1000))),
    family(&["p2594"], "rows and columns", 100, |size, random| {
        counted(50, || {
            line([size, size])
                + &repeated(size, || repeated(size, || ["H", "T"][random.index(2)].into()) + "\n")
        })
    }),
    family(&["uva11859"], "rows and columns", 50, |size, random| {
        counted(40, || line([size, size]) + &row(random, size * size, 10_000))
    }),
    family(&["hdu3404"], "lights", 1000, |size, random| {
        counted(100, || {
            format!("{size}\n")
                + &distinct(random, size)
                    .iter()
                    .map(|&x| line([x, random.number(1..=10_000)]))
                    .join("")
        })
    }),
    family(&["poj3710"], "vertices", 99, |size, random| {
        counted(1000, || graph(size, (2..=size).map(|to| [random.number(1..=to - 1), to])))
    }),
    family(&["ipsc2003g"], "edges", 20_000, |size, random| {
        counted(10, || {
            graph(size / 10, (0..size).map(|_| [(); 2].map(|()| random.number(1..=size / 10))))
        })
    }),
    family(&["ipsc2003g"], "edges in a path", 100_000, |size, _| {
        counted(1, || graph(size + 1, (1..=size).map(|from| [from, from + 1])))
    }),
    family(&["ipsc2003g"], "edges in a cycle", 100_000, |size, _| {
        counted(1, || graph(size, (1..=size).map(|from| [from, from % size + 1])))
    }),
];

fn line(values: impl IntoIterator<Item: std::fmt::Display>) -> String {
    values.into_iter().join(" ") + "\n"
}

fn row(random: &mut Random, count: u64, most: u64) -> String {
    line(random.numbers(count, 1..=most))
}

fn list(random: &mut Random, count: u64, most: u64) -> String {
    format!("{count}\n{}", row(random, count, most))
}

fn distinct(random: &mut Random, count: u64) -> Vec<u64> {
    random.shuffled((1..=count).collect())
}

fn graph(vertices: u64, edges: impl Iterator<Item = [u64; 2]>) -> String {
    let edges: Vec<String> = edges.map(line).collect();
    format!("{vertices} {}\n{}", edges.len(), edges.concat())
}

fn repeated(count: u64, mut text: impl FnMut() -> String) -> String {
    (0..count).map(|_| text()).collect()
}

fn counted(count: u64, case: impl FnMut() -> String) -> String {
    format!("{count}\n{}", repeated(count, case))
}
