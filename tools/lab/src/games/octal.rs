use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use rules::{Break, Octal};

use super::heaps;
use crate::engine::{Analysis, Entry, Opened, Playable};
use crate::notation::{MoveName, moves, spaced};
use crate::request::{Request, TableRequest};
use crate::show::{draw, working};
use crate::table::Table;
use crate::theory::periodic::Heaps;

pub const ENTRY: Entry = Entry {
    name: "octal",
    rules: "Digit t of the code says what taking t from a heap may leave: 1 nothing, 2 one heap, 4 two.",
    example: "0.77 5 7",
    problems: &[],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    let game = with_code(&request.first_word()?)?;
    Ok(Opened::board(game, request.numbers()?.into_iter().filter(|&heap| heap > 0).collect()))
}

fn table(request: &mut TableRequest) -> Result<Table> {
    let game = with_code(&request.game.first_word().unwrap_or("0.77".into()))?;
    heaps::table(&game, &format!("the octal game {}", code(&game)), 191, request)
}

impl Playable for Octal {
    const MOVE_FORM: &str =
        "HEAP and the heaps it leaves (`2 1 4` makes heap 2 into 1 and 4; `2 0` removes it)";

    fn notation(&self, heaps: &Vec<u64>) -> String {
        format!("{} {}", code(self), spaced(heaps))
    }

    fn picture(&self, heaps: &Vec<u64>) -> String {
        draw::piles("heap", 1, heaps)
    }

    fn read_move(&self, heaps: &Vec<u64>, typed: &[u64]) -> Result<Break> {
        let (number, into) = match *typed {
            [number, left] => (number, [0, left]),
            [number, one, other] => (number, [one.min(other), one.max(other)]),
            _ => bail!("a move is 2 or 3 numbers"),
        };
        let heap = moves::index("heap", number, heaps.len())?;
        let taken = heaps[heap].checked_sub(into[0].saturating_add(into[1]));
        let taken = taken.with_context(|| format!("heap {number} has only {}", heaps[heap]))?;
        let digit = usize::try_from(taken).ok().and_then(|taken| self.digits.get(taken));
        let left = into.iter().filter(|&&part| part > 0).count();
        let is_allowed = digit.is_some_and(|digit| (digit >> left) & 1 == 1);
        let code = code(self);
        let left = ["nothing", "one heap", "two heaps"][left];
        ensure!(is_allowed, "in {code}, taking {taken} may not leave {left}");
        Ok(Break { heap, into })
    }

    fn name_move(&self, heaps: &Vec<u64>, &Break { heap, into }: &Break) -> MoveName {
        let number = heap as u64 + 1;
        let taken = heaps[heap] - into[0] - into[1];
        let left = if into[0] == 0 { &into[1..] } else { &into[..] };
        let words =
            format!("take {taken} from heap {number}, leaving {}", left.iter().join(" and "));
        MoveName { typed: [&[number], left].concat(), words }
    }

    fn solve(&self, heaps: &Vec<u64>) -> Result<Analysis<Break>> {
        heaps::solve(self, heaps, |sequence, heap, value| {
            // A huge heap borrows the move of a smaller one, and its larger part keeps the rest.
            let least = sequence.period.map_or(0, |proved| self.heaps_to_prove(proved));
            let model = sequence.smallest_alike(heaps[heap], least);
            let worth = |into: &[u64; 2]| sequence.value(into[0]) ^ sequence.value(into[1]);
            let [smaller, larger] = self.remains(model).find(|into| worth(into) == value)?;
            Some(Break { heap, into: [smaller, larger + (heaps[heap] - model)] })
        })
    }

    fn working(&self, heaps: &Vec<u64>, parts: &[u64]) -> String {
        working::of_parts("heap", heaps.iter().map(|heap| format!("heap of {heap}")), parts)
    }
}

/// Reads `0.77`, `.77` or `4.7`.
fn with_code(code: &str) -> Result<Octal> {
    let digits = match code.split_once('.') {
        Some(("" | "0", rest)) => format!("0{rest}"),
        Some(("4", rest)) => format!("4{rest}"),
        _ => String::new(),
    };
    let digits: Option<Vec<u8>> =
        digits.chars().map(|digit| Some(digit.to_digit(8)? as u8)).collect();
    match digits {
        Some(digits) if (1..=101).contains(&digits.len()) => Ok(Octal { digits }),
        _ => bail!(
            "an octal code is `0.` or `4.` and then up to 100 digits from 0 to 7, not `{code:.40}`"
        ),
    }
}

fn code(game: &Octal) -> String {
    format!("{}.{}", game.digits[0], game.digits[1..].iter().join(""))
}
