//! Comparing towers. A case counts as lost if its answer is `No`.

mod rules;

use std::array::from_fn;
use std::collections::HashMap;

use referee::literal::search::OutOfReach;
use referee::prelude::*;
use referee::shrink::{Edit, Numbers, Shrink, edit};

use rules::{BLACK, Tower, Towers, WHITE};

const TALLEST: usize = 50;
/// The most cubes in a set that the search reaches. If any fourth tower shows that the answer is
/// `No`, then one with no more cubes than the first set does.
const FEW: usize = 5;
const ONE: i128 = 1 << 64;

type Set = [Tower; 3];

#[derive(Clone, PartialEq, Eq, Hash)]
struct Sets([Set; 2]);

impl Shrink for Sets {
    fn collect_numbers<'a>(&'a mut self, numbers: &mut Numbers<'a>) {
        self.0.collect_numbers(numbers);
    }

    fn cuts(&self) -> Vec<Edit<Self>> {
        let mut cuts = Vec::new();
        for (set, tower) in iproduct!(0..2, 0..3) {
            cuts.push(edit(move |sets: &mut Self| sets.0[set][tower].clear()));
            for cut in self.0[set][tower].cuts() {
                cuts.push(edit(move |sets: &mut Self| cut(&mut sets.0[set][tower])));
            }
        }
        cuts
    }
}

/// The simplicity rule, one cube at a time. The tower below a cube is its owner's best option.
fn value(tower: &Tower) -> i128 {
    let mut white_option = None;
    let mut black_option = None;
    let mut value = 0;
    for &cube in tower {
        if cube == WHITE {
            white_option = Some(value);
        } else {
            black_option = Some(value);
        }
        value = match (white_option, black_option) {
            (Some(low), Some(high)) => (low + high) / 2,
            (Some(low), None) => low + ONE,
            (None, _) => value - ONE,
        };
    }
    value
}

fn total(set: &Set) -> i128 {
    set.iter().map(value).sum()
}

fn cubes(set: &Set) -> usize {
    set.iter().map(Vec::len).sum()
}

fn towers_up_to(height: usize) -> Vec<Tower> {
    rows(0..=height, WHITE..=BLACK)
}

/// For each short fourth tower: whether White wins the set with that tower, whoever starts.
fn white_wins(search: &mut Search<Towers>, set: &Set) -> Result<Vec<bool>, OutOfReach> {
    let mut wins = Vec::new();
    for fourth in towers_up_to(FEW) {
        let towers = [set.as_slice(), &[fourth]].concat();
        wins.push(search.wins(&(towers.clone(), WHITE))? && !search.wins(&(towers, BLACK))?);
    }
    Ok(wins)
}

fn read_set(reader: &mut Reader) -> Result<Set> {
    let mut set = Set::default();
    for (tower, height) in set.iter_mut().zip(reader.numbers(3, "a height", 0..=TALLEST)?) {
        for _ in 0..height {
            tower.push(match reader.word("a cube")? {
                "W" => WHITE,
                "B" => BLACK,
                other => bail!("expected `W` or `B`, found `{other}`"),
            });
        }
    }
    Ok(set)
}

fn any_set(random: &mut Random, size: Size) -> Set {
    let tallest = TALLEST as u64;
    if size == Size::Tiny {
        let mut set = Set::default();
        for _ in 0..random.index(FEW + 1) {
            set[random.index(3)].push(random.number(WHITE..=BLACK));
        }
        return set;
    }
    from_fn(|_| {
        let height = size.count(random, 0..=tallest, 8);
        random.numbers(height, WHITE..=BLACK)
    })
}

/// The two cases that compare these sets.
fn both_orders(one: Set, other: Set) -> [Sets; 2] {
    [Sets([one.clone(), other.clone()]), Sets([other, one])]
}

struct Problem;

impl Referee for Problem {
    type Case = Sets;

    const FRAMING: Framing = Framing::Counted;
    const WIN: &str = "Yes";
    const LOSS: Option<&str> = Some("No");
    const SMALL: &str = "up to 4 cubes in each set, in one order of the towers";
    const HEAVY_CASES: usize = 10_000;

    fn heading(number: usize) -> String {
        format!("Test {number}\n")
    }

    fn label(number: usize) -> String {
        format!("Test {number}: ")
    }

    fn read(reader: &mut Reader) -> Result<Sets> {
        Ok(Sets([read_set(reader)?, read_set(reader)?]))
    }

    fn write(Sets(sets): &Sets, writer: &mut Writer) {
        for set in sets {
            writer.line(set.iter().map(Vec::len));
            for tower in set {
                writer.line(tower.iter().map(|&cube| if cube == WHITE { 'W' } else { 'B' }));
            }
        }
    }

    fn reaches(Sets(sets): &Sets) -> bool {
        sets.iter().all(|set| cubes(set) <= FEW)
    }

    fn oracle() -> impl FnMut(&Sets) -> Searched {
        let mut search = Search::new(Towers);
        let mut known = HashMap::new();
        move |Sets([first, second])| {
            for set in [first, second] {
                if !known.contains_key(set) {
                    known.insert(set.clone(), white_wins(&mut search, set)?);
                }
            }
            let mut pairs = known[first].iter().zip(&known[second]);
            Ok(Self::verdict(pairs.all(|(&with_first, &with_second)| with_first || !with_second)))
        }
    }

    fn outcome(Sets([first, second]): &Sets) -> Outcome {
        (total(first) >= total(second)).into()
    }

    fn settle(Sets([first, second]): &Sets) -> Option<Sets> {
        let orders = both_orders(first.clone(), second.clone());
        orders.into_iter().find(|sets| Self::outcome(sets) == Outcome::Lost)
    }

    fn small() -> Vec<Sets> {
        let triples = towers_up_to(4).into_iter().combinations_with_replacement(3);
        let sets = triples.map(|towers| from_fn(|at| towers[at].clone()));
        let sets = sets.filter(|set| cubes(set) <= 4).collect_vec();
        iproduct!(sets.clone(), sets).map(|(first, second)| Sets([first, second])).collect()
    }

    fn any(random: &mut Random, size: Size) -> Sets {
        Sets([any_set(random, size), any_set(random, size)])
    }

    fn boundary(_: &mut Random) -> Vec<Sets> {
        let towers = [vec![], vec![WHITE; TALLEST], vec![BLACK; TALLEST]];
        let sets = towers.map(|tower| from_fn(|_| tower.clone()));
        iproduct!(sets.clone(), sets).map(|(first, second)| Sets([first, second])).collect()
    }

    fn attacks(random: &mut Random) -> Attacks<Sets> {
        let mut tiny_beside_large = Vec::new();
        for (colour, height) in iproduct!([WHITE, BLACK], 1..=TALLEST) {
            let large = vec![colour; TALLEST];
            let tiny = runs(&[(1, WHITE), (height - 1, BLACK)]);
            let without = [large.clone(), large.clone(), vec![]];
            tiny_beside_large.extend(both_orders(without, [large.clone(), large, tiny]));
        }
        let mut ties = Vec::new();
        let mut top_cube = Vec::new();
        for _ in 0..50 {
            let set = any_set(random, Size::Largest);
            let mut other = set.clone();
            other.rotate_left(1);
            ties.push(Sets([set.clone(), other.clone()]));
            other[random.index(3)].pop();
            top_cube.extend(both_orders(set, other));
        }
        vec![("tiny-beside-large", tiny_beside_large), ("ties", ties), ("top-cube", top_cube)]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("cases", 2000, |size, random| {
            let mut input = growth::line([size]);
            for number in 1..=size {
                input += &format!("Test {number}\n");
                for _ in 0..2 {
                    input += &growth::line([TALLEST; 3]);
                    input += &growth::repeated(3, || {
                        growth::line((0..TALLEST).map(|_| ['W', 'B'][random.index(2)]))
                    });
                }
            }
            input
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
