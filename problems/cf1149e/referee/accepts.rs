//! Accepts every winning move, and nothing else. It needs only the standard library, so that the
//! stored cases can be judged by it too.

const LARGEST_NEW_TAX: u64 = 2_000_000_000_000_000_000;

/// The arcs number the vertices from 1, and the lists from 0.
pub fn successors(vertices: usize, arcs: impl Iterator<Item = (u64, u64)>) -> Vec<Vec<usize>> {
    let mut successors = vec![Vec::new(); vertices];
    arcs.for_each(|(from, to)| successors[from as usize - 1].push(to as usize - 1));
    successors
}

/// The level of each vertex, by depth-first search. `None` if the graph has a cycle.
pub fn levels(successors: &[Vec<usize>]) -> Option<Vec<usize>> {
    let mut levels = vec![None; successors.len()];
    let mut entered = vec![false; successors.len()];
    let mut stack: Vec<_> = (0..successors.len()).map(|vertex| (vertex, false)).collect();
    while let Some((vertex, is_leaving)) = stack.pop() {
        if is_leaving {
            let below = successors[vertex].iter().map(|&next| levels[next]);
            let mut below = below.collect::<Option<Vec<usize>>>()?;
            below.sort_unstable();
            levels[vertex] = Some(below.iter().fold(0, |mex, &own| mex + usize::from(own == mex)));
        } else if !std::mem::replace(&mut entered[vertex], true) {
            stack.push((vertex, true));
            stack.extend(successors[vertex].iter().map(|&next| (next, false)));
        }
    }
    levels.into_iter().collect()
}

/// The xor of the taxes on each level.
pub fn sums(taxes: &[u64], levels: &[usize]) -> Vec<u64> {
    let mut sums = vec![0; levels.iter().max().map_or(0, |top| top + 1)];
    taxes.iter().zip(levels).for_each(|(tax, &level)| sums[level] ^= tax);
    sums
}

fn numbers<'a>(words: impl Iterator<Item = &'a str>) -> Result<Vec<u64>, String> {
    let number = |word: &str| {
        let number =
            word.parse().ok().filter(|&tax| tax <= LARGEST_NEW_TAX && !word.starts_with('+'));
        number.ok_or_else(|| format!("expected a number from 0 to 2 * 10^18, found `{word:.40}`"))
    };
    words.map(number).collect()
}

/// The old taxes and the successors.
fn position(input: &str) -> Option<(Vec<u64>, Vec<Vec<usize>>)> {
    let input = numbers(input.split_whitespace()).ok()?;
    let [vertices, count, ref rest @ ..] = input[..] else { return None };
    let (taxes, rest) = rest.split_at_checked(vertices as usize)?;
    let ends = rest.get(..2 * count as usize)?;
    let arcs = ends.chunks(2).map(|arc| (arc[0], arc[1]));
    let is_legal = ends.iter().all(|end| (1..=vertices).contains(end));
    is_legal.then(|| (taxes.to_vec(), successors(taxes.len(), arcs)))
}

pub fn accepts(input: &str, expected: &str, output: &str) -> Result<(), String> {
    let verdict = expected.split_whitespace().next().unwrap_or_default();
    let mut words = output.split_whitespace();
    if words.next() != Some(verdict) {
        return Err(format!("the first word should be {verdict}"));
    }
    if verdict == "LOSE" {
        return words.next().map_or(Ok(()), |_| Err("nothing should follow LOSE".into()));
    }
    let (old, successors) = position(input).ok_or("the input is not a graph with taxes")?;
    let new = numbers(words)?;
    if new.len() != old.len() {
        return Err(format!("expected {} taxes, found {}", old.len(), new.len()));
    }
    let levels = levels(&successors).ok_or("the input has a cycle")?;
    let has_changed = |vertex: &usize| new[*vertex] != old[*vertex];
    let changes = (0..old.len()).filter(has_changed).count();
    let explains_all = |vertex: usize| {
        new[vertex] < old[vertex] && {
            let mut changed: Vec<_> =
                successors[vertex].iter().copied().filter(has_changed).collect();
            changed.sort_unstable();
            changed.dedup();
            changed.len() + 1 == changes
        }
    };
    if !(0..old.len()).any(explains_all) {
        return Err("no legal move leads to these taxes".into());
    }
    match sums(&new, &levels).iter().all(|&sum| sum == 0) {
        true => Ok(()),
        false => Err("the move is legal, but the opponent then wins".into()),
    }
}
