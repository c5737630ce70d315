use crate::prelude::*;

type Row = Vec<Option<i64>>;

impl Lab for Scoring {
    const NAME: &str = "scoring";
    const RULES: &str = "Take a whole pile that is next to a taken one (0). The larger total wins.";
    const EXAMPLE: &str = "1 2 0 3 7 4 0 9";
    const PROBLEMS: &[&str] = &["p3210"];
    const MOVE_FORM: &str = "the number of the pile to take, counting from 1 on the left";
    const HAS_VALUES: bool = false;

    fn open(request: &mut Request) -> Result<Opened> {
        let piles = read_piles(request, 1000)?;
        ensure!(piles.contains(&0), "at least one pile must be taken already, and typed as 0");
        Opened::at(Scoring, Scoring::start(&piles))
    }

    /// Some piles in every order. With 1, 3 and 9, a lead shows who took each pile.
    fn table(request: &mut TableRequest) -> Result<Table> {
        let given = &mut request.game;
        let piles = if given.words.is_empty() { vec![1, 3, 9] } else { read_piles(given, 6)? };
        let mut search = Minimax::default();
        let mut entries = Vec::new();
        for order in piles.iter().copied().permutations(piles.len()).unique() {
            let mut entry = Vec::new();
            for row in [[&[0], &order[..], &[0]].concat(), [&[0], &order[..]].concat()] {
                let (first, second) = search.scores(&Scoring::start(&row))?;
                let lead = (first - second).to_string();
                entry.extend([spaced(row), format!("{first} to {second}"), lead]);
            }
            entries.push(entry);
        }
        let headings = ["both ends open", "scores", "lead", "one end open", "scores", "lead"];
        let title =
            format!("Scores under best play, for the piles {} in every order", spaced(piles));
        Ok(Table::new(&title, Body::list(&headings, entries), LITERAL_SEARCH))
    }

    fn show(&self, row: &Row) -> (String, String) {
        Nim.show(&row.iter().map(|pile| pile.unwrap_or(0) as u64).collect())
    }

    fn read_move(&self, row: &Row, typed: &[u64]) -> Result<usize> {
        let [number] = takes::exactly(typed)?;
        let pile = takes::index("pile", number, row.len())?;
        ensure!(row[pile].is_some(), "pile {number} is taken already");
        ensure!(self.moves(row).contains(&pile), "pile {number} is not next to a taken one");
        Ok(pile)
    }

    fn name_move(&self, row: &Row, pile: &usize) -> (Vec<u64>, String) {
        let (number, stones) = (*pile as u64 + 1, self.points(row, pile));
        (vec![number], format!("take pile {number}, which holds {stones}"))
    }

    /// The parts are the piles of one best game, in the order in which they are taken.
    fn solve(&self, row: &Row) -> Result<Analysis<usize>> {
        let total: i64 = row.iter().flatten().sum();
        let first = total.midpoint(lead(row));
        let second = total - first;
        let (mut left, mut parts) = (row.clone(), Vec::new());
        while let Some(pile) = best_pile(&left) {
            parts.extend(left[pile].take().map(|stones| stones as u64));
        }
        let theorem = "fuse the peaks, drop the end pairs, and take the largest pile";
        let outcome = if first == second { Outcome::Drawn } else { (first > second).into() };
        let analysis = Analysis::new(Method::Theorem, theorem, outcome, best_pile(row));
        Ok(Analysis { parts, scores: Some((first, second)), ..analysis })
    }

    fn working(&self, _: &Row, taken: &[u64]) -> String {
        let share = |first: usize| spaced(taken.iter().skip(first).step_by(2));
        format!(
            "Each player takes the pile that leaves the other least. One such game goes like this:\n\n  \
             first player:   {}\n  second player:  {}",
            share(0),
            share(1)
        )
    }

    fn points(&self, row: &Row, &pile: &usize) -> i64 {
        row[pile].unwrap_or(0)
    }
}

fn read_piles(request: &mut Request, most: u64) -> Result<Vec<u64>> {
    let piles = request.numbers()?;
    within("the number of piles", piles.len() as u64, 1..=most)?;
    let total = piles.iter().try_fold(0_i64, |total, &pile| total.checked_add(pile as i64));
    total.context("the piles must add up to less than 2^63")?;
    Ok(piles)
}

/// The mover's score less the opponent's, by the result of p3210.
fn lead(row: &Row) -> i64 {
    let last = row.iter().filter(|pile| pile.is_none()).count();
    let (mut piles, mut end_pairs) = (Vec::new(), 0);
    for (index, stretch) in row.split(Option::is_none).enumerate() {
        let start = piles.len();
        // An end of the row, if the stretch has one, comes last.
        let mut stretch = stretch.iter().flatten();
        while let Some(&pile) = if index == 0 { stretch.next_back() } else { stretch.next() } {
            piles.push(pile);
            while let [.., left, peak, right] = piles[start..]
                && peak >= left.max(right)
            {
                piles.splice(piles.len() - 3.., [left - peak + right]);
            }
        }
        while let [.., inner, outer] = piles[start..]
            && (index == 0 || index == last)
            && outer >= inner
        {
            end_pairs += inner - outer;
            piles.truncate(piles.len() - 2);
        }
    }
    piles.into_iter().sorted().fold(end_pairs, |reply, gain| gain - reply)
}

/// A pile whose taking keeps the lead. A large one usually does, so those are tried first.
fn best_pile(row: &Row) -> Option<usize> {
    let best = lead(row);
    let mut piles = Scoring.moves(row).sorted_by_key(|&pile| std::cmp::Reverse(row[pile]));
    piles.find(|pile| Scoring.points(row, pile) - lead(&Scoring.after(row, pile)) == best)
}
