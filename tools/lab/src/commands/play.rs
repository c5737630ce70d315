//! `cargo game play`

use std::io::{BufRead, IsTerminal, Read, Write, stdin};
use std::rc::Rc;

use lab::lab::{Board, Played};

use super::{BOLD, indented, shortened};
use lab::prelude::*;

const LONGEST_LINE: u64 = 1 << 20;

/// The game as it stands.
#[derive(Clone)]
struct State {
    board: Rc<dyn Board>,
    /// The user's and the computer's, in a game for points.
    points: Option<(i64, i64)>,
    is_users_turn: bool,
}

impl State {
    fn after(&self, out: &mut impl Write, played: Played) -> Result<Self> {
        let (who, gains) = match self.is_users_turn {
            true => ("You", (played.points, 0)),
            false => ("I", (0, played.points)),
        };
        writeln!(out, "{who} {}.", shortened(&played.words))?;
        let points = self.points.map(|(user, computer)| (user + gains.0, computer + gains.1));
        Ok(Self { board: played.leaves, points, is_users_turn: !self.is_users_turn })
    }

    /// The last word on a game that is over.
    fn result(&self) -> Result<String> {
        if let Some((user, computer)) = self.points {
            let winner = match user.cmp(&computer) {
                std::cmp::Ordering::Greater => "You win",
                std::cmp::Ordering::Less => "I win",
                std::cmp::Ordering::Equal => "We draw",
            };
            return Ok(format!("{winner}: you have {user}, and I have {computer}."));
        }
        Ok(match (self.board.solve()?.outcome, self.is_users_turn) {
            (Outcome::Won, true) => "Nothing is left, and the last move loses. You win.",
            (Outcome::Won, false) => "Nothing is left, and the last move loses. I win.",
            (_, true) => "You have no move. I win.",
            (_, false) => "I have no move. You win.",
        }
        .into())
    }
}

/// The game's rules, with the position's own numbers in place of options such as `--max`.
fn rules_at(game: &Entry, position: &str) -> String {
    let options = position.split(' ').tuple_windows().filter(|(word, _)| word.starts_with("--"));
    options.fold(game.rules.into(), |rules, (option, value)| rules.replace(option, value))
}

pub fn run(out: &mut impl Write, game: &Entry, request: Request, second: bool) -> Result<()> {
    let board = match game.open(request)? {
        Opened::Board(board) => board,
        Opened::Verdict(verdict) => return Err(beyond_play(&verdict.analysis)),
    };
    let points = analyse(&*board)?.scores.map(|_| (0, 0));
    let help =
        format!("Type a move as {},\nor `hint`, `undo`, `help` or `quit`.", board.move_form());
    let (position, _) = board.show();
    writeln!(out, "{BOLD}{} {}{BOLD:#}", game.name, shortened(&position))?;
    writeln!(out, "{}\n{help}", rules_at(game, &position))?;

    let mut state = State { board, points, is_users_turn: !second };
    // Where the user stood before each of their moves.
    let mut history = Vec::new();
    loop {
        let Some(any_move) = state.board.any_move()? else {
            writeln!(out, "{BOLD}{}{BOLD:#}", state.result()?)?;
            return Ok(());
        };
        if !state.is_users_turn {
            state = match analyse(&*state.board) {
                Ok(analysis) => state.after(out, analysis.best_move.unwrap_or(any_move))?,
                Err(error) => {
                    let Some(before) = history.pop() else { return Err(error) };
                    writeln!(out, "I cannot answer that move, so it is taken back: {error}.")?;
                    before
                }
            };
            continue;
        }
        let (_, picture) = state.board.show();
        writeln!(out, "\n{}\n", indented(&picture))?;
        if let Some((user, computer)) = state.points {
            writeln!(out, "You have {user}, and I have {computer}.")?;
        }
        match users_turn(out, &state, &mut history, &help)? {
            Some(next) => state = next,
            None => return Ok(()),
        }
    }
}

/// Asks until the user moves or takes a move back. `None` if they leave.
fn users_turn(
    out: &mut impl Write,
    state: &State,
    history: &mut Vec<State>,
    help: &str,
) -> Result<Option<State>> {
    while let Some(line) = ask(out)? {
        match line.to_lowercase().as_str() {
            "" => {}
            "quit" | "q" | "exit" => break,
            "help" | "?" => writeln!(out, "{help}")?,
            "hint" | "h" => writeln!(out, "{}", hint(&*state.board))?,
            "undo" | "u" => match history.pop() {
                Some(before) => {
                    writeln!(out, "Your last move is taken back, and my reply with it.")?;
                    return Ok(Some(before));
                }
                None => writeln!(out, "There is nothing to undo.")?,
            },
            typed => match numbers_in(typed, 0..=u64::MAX).map(|typed| state.board.play(&typed)) {
                Ok(Ok(played)) => {
                    history.push(state.clone());
                    return state.after(out, played).map(Some);
                }
                Ok(Err(illegal)) => writeln!(out, "Illegal move: {illegal}.")?,
                Err(unreadable) => writeln!(out, "Not a move: {unreadable}.\n{help}")?,
            },
        }
    }
    writeln!(out, "The game is left unfinished.")?;
    Ok(None)
}

/// The user's next line, or `None` at the end of the input.
fn ask(out: &mut impl Write) -> Result<Option<String>> {
    write!(out, "{BOLD}your move>{BOLD:#} ")?;
    out.flush()?;
    let mut bytes = Vec::new();
    if stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? as u64 == LONGEST_LINE {
        bail!("a line of input is longer than {LONGEST_LINE} bytes");
    }
    let line = String::from_utf8_lossy(&bytes).trim().to_string();
    // A terminal has echoed the line already. From a pipe, echoing it makes a readable record.
    if !stdin().is_terminal() {
        writeln!(out, "{line}")?;
    } else if bytes.is_empty() {
        writeln!(out)?;
    }
    Ok((!bytes.is_empty()).then_some(line))
}

fn hint(board: &dyn Board) -> String {
    match analyse(board).map(|analysis| analysis.best_move) {
        Ok(Some(best)) => format!("Hint: {}. Type `{}`.", best.words, best.typed.iter().join(" ")),
        Ok(None) => "Hint: every move loses against perfect play.".into(),
        Err(error) => format!("No hint: {error}."),
    }
}

/// An analysis that is good enough to play by.
fn analyse(board: &dyn Board) -> Result<Analysis<Played>> {
    let analysis = board.solve()?;
    let lacks_move = analysis.outcome == Outcome::Won && analysis.best_move.is_none();
    if lacks_move && board.any_move()?.is_some() {
        return Err(beyond_play(&analysis));
    }
    Ok(analysis)
}

fn beyond_play(analysis: &Analysis<Played>) -> anyhow::Error {
    anyhow::anyhow!("this is too large to play. It is won by {}", analysis.source)
}
