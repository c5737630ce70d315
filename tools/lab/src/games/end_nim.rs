use anyhow::{Result, ensure};
use itertools::Itertools;
use rules::{EndNim, Nim, Take};

use crate::engine::{Analysis, Entry, Filler, Opened, Playable, WIDEST_GRID, rows_of};
use crate::notation::{MoveName, count, spaced, within};
use crate::request::{Request, TableRequest};
use crate::table::Table;
use crate::theory::end_nim::{End, ends, is_lost, winning_take};

pub const ENTRY: Entry = Entry {
    name: "end-nim",
    rules: "Take any number of stones from the first or the last pile of the row.",
    example: "3 1 9 4",
    problems: &["p2599"],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    Ok(Opened::board(EndNim, without_empty(request.numbers()?)))
}

/// The lost rows. Given some piles, a grid of the two end piles that go round them.
fn table(request: &mut TableRequest) -> Result<Table> {
    if request.game.words.is_empty() {
        let length = request.length(4)?;
        let most = request.up_to(3, 1..=WIDEST_GRID)?;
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

impl Playable for EndNim {
    const MOVE_FORM: &str = "PILE STONES (`1 2` takes 2 stones from pile 1)";

    fn notation(&self, piles: &Vec<u64>) -> String {
        Nim.notation(piles)
    }

    fn picture(&self, piles: &Vec<u64>) -> String {
        Nim.picture(piles)
    }

    fn read_move(&self, piles: &Vec<u64>, typed: &[u64]) -> Result<Take> {
        let take = Nim.read_move(piles, typed)?;
        let last = piles.len();
        let is_end = [1, last].contains(&(take.pile + 1));
        ensure!(is_end, "only the end piles, 1 and {last}, are in reach");
        Ok(take)
    }

    fn name_move(&self, piles: &Vec<u64>, take: &Take) -> MoveName {
        Nim.name_move(piles, take)
    }

    fn solve(&self, piles: &Vec<u64>) -> Result<Analysis<Take>> {
        Ok(Analysis::by_theorem("the strength rule of End-Nim", is_lost(piles), || {
            winning_take(piles)
        }))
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
            describe("left:", &left),
            describe("right:", &right)
        )
    }
}

fn without_empty(mut piles: Vec<u64>) -> Vec<u64> {
    piles.retain(|&pile| pile > 0);
    piles
}

fn describe(side: &str, end: &End) -> String {
    let run = count(end.run, "pile");
    let next = if end.next_is_smaller { "smaller" } else { "larger" };
    format!(
        "  {side:6} {run} of {}, then a {next} one: count {}, strength {}",
        end.size,
        end.count(),
        end.strength()
    )
}
