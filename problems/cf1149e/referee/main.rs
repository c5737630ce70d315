//! Election Promises: Nim on the vertices of an acyclic graph.

mod accepts;
mod rules;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::ops::RangeInclusive;

use referee::prelude::*;
use referee::shrink::{Edit, Numbers, Shrink, edit, stretches};

const MOST: u64 = 200_000;
const TOP: u64 = 1_000_000_000;
/// The search lets no tax rise above this. A cap of the form 2^j − 1 changes no winner.
const CAP: u64 = 3;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Country {
    taxes: Vec<u64>,
    arcs: Vec<(u64, u64)>,
}

impl Country {
    fn random(
        random: &mut Random,
        vertices: u64,
        count: u64,
        reach: u64,
        taxes: RangeInclusive<u64>,
    ) -> Self {
        let names = random.permutation(vertices);
        let arc = |_| {
            let from = random.number(0..=vertices - 2);
            let to = random.number(from + 1..=(vertices - 1).min(from + reach));
            (names[from as usize], names[to as usize])
        };
        let arcs = (0..2 * count).map(arc).unique().take(count as usize).collect();
        Self { taxes: random.numbers(vertices, taxes), arcs }
    }

    fn successors(&self) -> Vec<Vec<usize>> {
        accepts::successors(self.taxes.len(), self.arcs.iter().copied())
    }

    fn levels(&self) -> Vec<usize> {
        accepts::levels(&self.successors()).expect("a legal graph has no cycle")
    }

    fn search(&self, cap: u64) -> Search<rules::Taxes> {
        Search::new(rules::Taxes { successors: self.successors(), cap })
    }

    fn text(&self) -> String {
        let arcs: String = self.arcs.iter().map(|(from, to)| format!("{from} {to}\n")).collect();
        format!("{} {}\n{}{arcs}", self.taxes.len(), self.arcs.len(), growth::line(&self.taxes))
    }
}

impl Shrink for Country {
    fn collect_numbers<'a>(&'a mut self, numbers: &mut Numbers<'a>) {
        self.taxes.collect_numbers(numbers);
    }

    fn cuts(&self) -> Vec<Edit<Self>> {
        let fewer_vertices = stretches(self.taxes.len()).into_iter().map(|cut| {
            edit(move |own: &mut Self| {
                let name = |vertex: u64| match vertex as usize - 1 {
                    index if index < cut.start => Some(vertex),
                    index => (index >= cut.end).then(|| vertex - cut.len() as u64),
                };
                own.arcs =
                    own.arcs.iter().filter_map(|&(from, to)| name(from).zip(name(to))).collect();
                own.taxes.drain(cut.clone());
            })
        });
        let fewer_arcs = stretches(self.arcs.len())
            .into_iter()
            .map(|cut| edit(move |own: &mut Self| drop(own.arcs.drain(cut.clone()))));
        fewer_vertices.chain(fewer_arcs).collect()
    }
}

fn answer(winning_move: Option<Vec<u64>>) -> String {
    winning_move.map_or("LOSE".into(), |taxes| format!("WIN\n{}", taxes.iter().join(" ")))
}

struct Problem;

impl Referee for Problem {
    type Case = Country;

    const FRAMING: Framing = Framing::Single;
    const JUDGING: Judging = Judging::SeveralAnswers;
    const LOSS: Option<&str> = Some("LOSE");
    const SMALL: &str = "acyclic graphs of up to 3 vertices, with taxes of 0 to 3";
    const HEAVY_CASES: usize = 1;

    fn read(reader: &mut Reader) -> Result<Country> {
        let vertices = reader.number("the number of vertices", 1..=MOST)?;
        let count = reader.number("the number of arcs", 0..=MOST)?;
        let taxes = reader.numbers(vertices, "a tax", 0..=TOP)?;
        let country = Country { taxes, arcs: reader.pairs(count, "a vertex", 1..=vertices)? };
        let mut successors = country.successors();
        successors.iter_mut().for_each(|list| list.sort_unstable());
        let is_plain = successors.iter().all(|list| list.is_sorted_by(|one, other| one < other));
        ensure!(is_plain, "an arc is repeated");
        ensure!(accepts::levels(&successors).is_some(), "the graph has a cycle");
        Ok(country)
    }

    fn write(country: &Country, writer: &mut Writer) {
        writer.line([country.text().strip_suffix('\n').unwrap_or_default()]);
    }

    fn reaches(country: &Country) -> bool {
        country.taxes.len() <= 4 && country.taxes.iter().all(|&tax| tax <= CAP)
    }

    fn oracle() -> impl FnMut(&Country) -> Searched {
        let mut searches = HashMap::new();
        move |country| {
            let search =
                searches.entry(country.successors()).or_insert_with(|| country.search(CAP));
            search.winning_move(&country.taxes).map(answer)
        }
    }

    /// Lowers the last vertex that will do, and clears all its successors on lower levels first.
    fn second_method(country: &Country) -> String {
        let (levels, mut taxes) = (country.levels(), country.taxes.clone());
        let sums = accepts::sums(&taxes, &levels);
        let can_be_lowered = |&vertex: &usize| taxes[vertex] ^ sums[levels[vertex]] < taxes[vertex];
        let chosen = (0..taxes.len()).filter(can_be_lowered).max_by_key(|&vertex| levels[vertex]);
        answer(chosen.map(|chosen| {
            taxes[chosen] ^= sums[levels[chosen]];
            let arcs = country.arcs.iter().filter(|&&(from, _)| from as usize - 1 == chosen);
            let below = arcs
                .map(|&(_, to)| to as usize - 1)
                .filter(|&next| levels[next] < levels[chosen])
                .collect_vec();
            below.iter().for_each(|&next| taxes[next] = 0);
            let sums = accepts::sums(&taxes, &levels);
            for &next in below.iter().unique_by(|&&next| levels[next]) {
                taxes[next] = sums[levels[next]];
            }
            taxes
        }))
    }

    fn accepts(input: &str, expected: &str, output: &str) -> Result<(), String> {
        accepts::accepts(input, expected, output)
    }

    /// Makes a Nim move on each level.
    fn settle(country: &Country) -> Option<Country> {
        let (levels, mut settled) = (country.levels(), country.clone());
        let mut sums = accepts::sums(&country.taxes, &levels);
        for (tax, level) in settled.taxes.iter_mut().zip(levels) {
            if *tax ^ sums[level] < *tax {
                *tax ^= std::mem::take(&mut sums[level]);
            }
        }
        Some(settled)
    }

    fn small() -> Vec<Country> {
        let mut countries = Vec::new();
        for vertices in 1..=3 {
            let graphs = iproduct!(1..=vertices as u64, 1..=vertices as u64).powerset();
            let all = iproduct!(graphs, rows(vertices..=vertices, 0..=CAP));
            countries.extend(all.map(|(arcs, taxes)| Country { taxes, arcs }));
        }
        countries.retain(|country| accepts::levels(&country.successors()).is_some());
        countries
    }

    fn any(random: &mut Random, size: Size) -> Country {
        let taxes = size.values(random, 0..=TOP, CAP);
        if matches!(size, Size::Largest | Size::Heavy) {
            return Country::random(random, MOST, MOST, MOST, taxes);
        }
        let vertices = size.count(random, 2..=2000, if size == Size::Tiny { 4 } else { 9 });
        let (count, reach) = (random.number(0..=4 * vertices), random.spread(2..=vertices));
        Country::random(random, vertices, count, reach, taxes)
    }

    fn boundary(random: &mut Random) -> Vec<Country> {
        let apart =
            [vec![0], vec![TOP], vec![TOP; 2]].map(|taxes| Country { taxes, arcs: Vec::new() });
        let arcs = (1..=MOST).tuple_windows().chain([(1, MOST)]).collect();
        let full = Country { taxes: random.numbers(MOST, 0..=TOP), arcs };
        apart.into_iter().chain([full]).collect()
    }

    fn attacks(random: &mut Random) -> Attacks<Country> {
        let mut taxed =
            |vertices, arcs| vec![Country { taxes: random.numbers(vertices, 0..=TOP), arcs }];
        // The only winning move raises a tax to 2^30 − 1.
        let high = Country { taxes: vec![1, 0, 1 << 29, (1 << 29) - 1], arcs: vec![(1, 2)] };
        vec![
            ("long-path", taxed(MOST, (1..=MOST).tuple_windows().collect())),
            (
                "many-levels",
                taxed(300, iproduct!(1..=300, 1..=300).filter(|(from, to)| from < to).collect()),
            ),
            ("new-tax-above-the-bound", vec![high]),
        ]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("vertices", MOST, |size, random| {
            Country::random(random, size, size, size, 0..=TOP).text()
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
