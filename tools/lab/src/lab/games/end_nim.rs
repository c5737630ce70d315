use crate::prelude::*;

impl Lab for EndNim {
    const NAME: &str = "end-nim";
    const RULES: &str = "Take any number of stones from the first or the last pile of the row.";
    const EXAMPLE: &str = "3 1 9 4";
    const PROBLEMS: &[&str] = &["p2599"];
    const MOVE_FORM: &str = "PILE STONES (`1 2` takes 2 stones from pile 1)";

    fn open(request: &mut Request) -> Result<Opened> {
        Opened::at(EndNim, without_empty(request.numbers()?))
    }

    /// The lost rows. Given some piles, a grid of the two end piles that go round them.
    fn table(request: &mut TableRequest) -> Result<Table> {
        if request.game.words.is_empty() {
            let (length, most) = (request.length(4)?, request.up_to(3, 1..=WIDEST_GRID)?);
            let title = format!("Lost rows of End-Nim with 1 to {length} piles of 1 to {most}");
            let rows = (1..=length).flat_map(|length| rows_of(length, 1..=most));
            return Filler::list(EndNim, &title, rows, ["piles"], |piles| [spaced(piles)]);
        }
        let middle = request.game.numbers()?;
        within("the number of piles", middle.len() as u64, 0..=100)?;
        let sizes = 0..=request.up_to(7, 1..=WIDEST_GRID)?;
        let entries =
            format!("the End-Nim row x {}y", middle.iter().map(|pile| format!("{pile} ")).join(""));
        let filler = Filler::of_verdicts(EndNim, request);
        filler.square(&entries, ["x", "y"], sizes, |x, y| {
            without_empty([&[x], &middle[..], &[y]].concat())
        })
    }

    fn show(&self, piles: &Vec<u64>) -> (String, String) {
        Nim.show(piles)
    }

    fn read_move(&self, piles: &Vec<u64>, typed: &[u64]) -> Result<Take> {
        let take = Nim.read_move(piles, typed)?;
        let last = piles.len();
        let is_end = [1, last].contains(&(take.pile + 1));
        ensure!(is_end, "only the end piles, 1 and {last}, are in reach");
        Ok(take)
    }

    fn name_move(&self, piles: &Vec<u64>, take: &Take) -> (Vec<u64>, String) {
        Nim.name_move(piles, take)
    }

    fn solve(&self, piles: &Vec<u64>) -> Result<Analysis<Take>> {
        let wins = |take: &Take| is_lost(&self.after(piles, take));
        let (theorem, loses) = ("the strength rule of End-Nim", is_lost(piles));
        Ok(Analysis::by_theorem(theorem, loses, || candidates(piles).find(wins)))
    }

    fn working(&self, piles: &Vec<u64>, _: &[u64]) -> String {
        let Some([left, right]) = ends(piles) else {
            let piles = count(piles.len() as u64, "pile");
            return format!(
                "A row of equal piles is lost exactly when their number is even. This one has {piles}."
            );
        };
        format!(
            "At each end, count the run of equal piles, and add 1 if the next pile is smaller.\n\
             The end's strength is its pile, less 1 if that count is odd:\n\n{}\n{}\n\n\
             The row is lost exactly when the two strengths are equal.",
            left.describe("left:"),
            right.describe("right:")
        )
    }
}

fn without_empty(mut piles: Vec<u64>) -> Vec<u64> {
    piles.retain(|&pile| pile > 0);
    piles
}

/// The moves that could leave a lost row. The ends of such a row differ by at most 1, so a winning
/// move brings one end that close to the other, or else removes it.
fn candidates(piles: &[u64]) -> impl Iterator<Item = Take> {
    let last = piles.len().saturating_sub(1);
    let ends = [(0, last), (last, 0)].into_iter().take(piles.len());
    ends.flat_map(move |(pile, other)| {
        let sizes = [0, piles[other] - 1, piles[other], piles[other] + 1].into_iter().dedup();
        let smaller = sizes.filter(move |&size| size < piles[pile]);
        smaller.map(move |size| Take { pile, stones: piles[pile] - size })
    })
}

/// The editorial of p2599 has the proof.
fn is_lost(piles: &[u64]) -> bool {
    match ends(piles) {
        Some([left, right]) => left.strength() == right.strength(),
        None => piles.len().is_multiple_of(2),
    }
}

/// The left end and the right end. `None` if all the piles are equal.
fn ends(piles: &[u64]) -> Option<[End; 2]> {
    Some([End::of(piles.iter().copied())?, End::of(piles.iter().rev().copied())?])
}

/// The run of equal piles at one end of a row.
struct End {
    size: u64,
    run: u64,
    next_is_smaller: bool,
}

impl End {
    fn of(mut inwards: impl Iterator<Item = u64>) -> Option<Self> {
        let size = inwards.next()?;
        let (run, next) = (1..).zip(inwards).find(|&(_, pile)| pile != size)?;
        Some(Self { size, run, next_is_smaller: next < size })
    }

    fn count(&self) -> u64 {
        self.run + u64::from(self.next_is_smaller)
    }

    fn strength(&self) -> u64 {
        self.size - self.count() % 2
    }

    fn describe(&self, side: &str) -> String {
        let run = count(self.run, "pile");
        let next = if self.next_is_smaller { "smaller" } else { "larger" };
        format!(
            "  {side:6} {run} of {}, then a {next} one: count {}, strength {}",
            self.size,
            self.count(),
            self.strength()
        )
    }
}
