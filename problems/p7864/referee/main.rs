//! Picking leaves.

mod rules;

use referee::prelude::*;
use rules::PickingLeaves;

const MOST_VERTICES: u64 = 1_000_000;
/// Random trees stay below this, to keep a check quick. The boundary and heavy files are full size.
const MOST_RANDOM_VERTICES: u64 = 15_000;

/// The leaves whose stalks are odd, found from the root down. `None` if this is not a tree.
fn odd_leaves(parents: &[u64]) -> Option<Vec<u64>> {
    let (mut first_child, mut sibling) = (vec![0; parents.len() + 2], vec![0; parents.len() + 2]);
    for (child, &parent) in (2..).zip(parents) {
        sibling[child] = std::mem::replace(&mut first_child[parent as usize], child);
    }
    let (mut pending, mut reached, mut leaves) = (vec![(1, true)], 0, Vec::new());
    while let Some((vertex, is_odd)) = pending.pop() {
        reached += 1;
        let mut child = first_child[vertex];
        if child == 0 && is_odd {
            leaves.push(vertex as u64);
        }
        let is_fork = sibling[child] != 0;
        while child != 0 {
            pending.push((child, is_fork || !is_odd));
            child = sibling[child];
        }
    }
    (reached > parents.len()).then_some(leaves)
}

/// Each parent is at most `reach` places before its child.
fn random_tree(random: &mut Random, vertices: u64, reach: u64) -> Vec<u64> {
    (2..=vertices).map(|child| child - random.number(1..=reach.min(child - 1))).collect()
}

/// A lost tree, made of stalks of two that hang from each other's lower ends.
fn tree_of_pairs(random: &mut Random, vertices: u64) -> Vec<u64> {
    let parent = |child: u64| match child % 2 {
        0 => child - 1,
        _ => 2 * random.number(1..=child / 2),
    };
    (2..=vertices).map(parent).collect()
}

/// The same tree with other numbers, so that a parent may come after its child.
fn renumbered(random: &mut Random, parents: &[u64]) -> Vec<u64> {
    let names = [vec![0, 1], random.shuffled((2..parents.len() as u64 + 2).collect())].concat();
    let mut renamed = parents.to_vec();
    for (child, &parent) in (2..).zip(parents) {
        renamed[names[child] as usize - 2] = names[parent as usize];
    }
    renamed
}

/// A path of `trunk` vertices from the root, with these stalks at its end.
fn broom(trunk: u64, stalks: &[u64]) -> Vec<u64> {
    let mut parents = (1..trunk).collect_vec();
    for length in stalks {
        let top = parents.len() as u64 + 2;
        parents.push(trunk);
        parents.extend(top..top + length - 1);
    }
    parents
}

struct Problem;

impl Referee for Problem {
    /// The parents of the vertices from 2 on.
    type Case = Vec<u64>;

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(10);
    const WIN: &str = "1";
    const LOSS: Option<&str> = Some("0");
    const SMALL: &str = "numbered trees of up to 6 vertices";
    const HEAVY_CASES: usize = 10;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let vertices = reader.number("the number of vertices", 1..=MOST_VERTICES)?;
        let parents = reader.numbers(vertices - 1, "a parent", 1..=vertices)?;
        ensure!(odd_leaves(&parents).is_some(), "the parents form a cycle");
        Ok(parents)
    }

    fn write(parents: &Self::Case, writer: &mut Writer) {
        writer.line([parents.len() + 1]);
        writer.line(parents);
    }

    fn reaches(parents: &Self::Case) -> bool {
        parents.len() < 14
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        |parents| {
            let game = PickingLeaves { parents };
            let tree = game.whole_tree();
            Search::new(game).wins(&tree).map(Self::verdict)
        }
    }

    /// Gives each odd stalk one more vertex.
    fn settle(parents: &Self::Case) -> Option<Self::Case> {
        let settled = [parents.as_slice(), &odd_leaves(parents)?].concat();
        (settled.len() < MOST_VERTICES as usize).then_some(settled)
    }

    fn small() -> Vec<Self::Case> {
        let lists = (2..=6).flat_map(|count| rows(count - 1..=count - 1, 1..=count as u64));
        lists.filter(|parents| odd_leaves(parents).is_some()).chain([Vec::new()]).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        if size == Size::Heavy {
            return match random.one_in(2) {
                true => tree_of_pairs(random, MOST_VERTICES),
                false => random_tree(random, MOST_VERTICES, MOST_VERTICES),
            };
        }
        let most = if size == Size::Largest { MOST_RANDOM_VERTICES } else { 2000 };
        let vertices = size.count(random, 1..=most, 10);
        let reach = random.spread(1..=vertices);
        let tree = random_tree(random, vertices, reach);
        if random.one_in(2) { renumbered(random, &tree) } else { tree }
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let under_the_last = runs(&[(MOST_VERTICES as usize - 2, MOST_VERTICES), (1, 1)]);
        vec![Vec::new(), vec![1], broom(MOST_VERTICES, &[]), under_the_last]
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        let forks = iproduct!(1..=2, 1..=4, [2, 3, 1000, 1001]);
        let forks = forks.map(|(trunk, one, other)| broom(trunk, &[one, other]));
        // A walk from each leaf to the root is quadratic here.
        let deep = broom(30_000, &[2; 15_000]);
        let wide = [256, 257].map(|count| broom(1, &vec![2; count]));
        vec![("forks", forks.collect()), ("deep-broom", vec![deep]), ("wide-fork", wide.into())]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("vertices", MOST_VERTICES, |size, random| {
            format!("1\n{size}\n{}", growth::line(tree_of_pairs(random, size)))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
