//! `cargo game explain`

use std::io::Write;

use clap::Args;
use itertools::Itertools;
use lab::engine::{Analysis, Explanation, Method, Played, Scores};
use rules::search::Outcome;
use serde_json::{Value, json};

use crate::failure::Failure;
use crate::lookup::find_game;
use crate::options::PositionOptions;
use crate::style::{BOLD, indented, shortened};

#[derive(Args)]
pub struct ExplainCommand {
    /// A game's name, or the id of one of its problems
    game: String,
    #[command(flatten)]
    position: PositionOptions,
    /// Print one JSON object
    #[arg(long, help_heading = "Output")]
    json: bool,
}

impl ExplainCommand {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let game = find_game(&self.game)?;
        let explanation = game.open(self.position.into())?.explain()?;
        if self.json {
            writeln!(out, "{}", to_json(game.name, &explanation))?;
        } else {
            writeln!(out, "{}", to_text(game.name, &explanation))?;
        }
        Ok(())
    }
}

fn to_text(game: &str, explanation: &Explanation) -> String {
    let paragraphs = [
        format!("{game} {}", shortened(&explanation.position)),
        indented(&explanation.picture),
        explanation.working.clone(),
        answer(game, &explanation.analysis),
    ];
    paragraphs.iter().filter(|paragraph| !paragraph.is_empty()).join("\n\n")
}

fn answer(game: &str, analysis: &Analysis<Played>) -> String {
    let verdict = match analysis.outcome {
        Outcome::Won => "The first player wins.",
        Outcome::Lost => "The first player loses.",
        Outcome::Drawn => "The game is drawn.",
    };
    let mut lines = vec![format!("{BOLD}{verdict}{BOLD:#}")];
    if let Some(grundy) = analysis.grundy {
        lines.push(format!("Grundy value: {grundy}"));
    }
    if let Some(Scores { first, second }) = analysis.scores {
        lines.push(format!("Scores: {first} to {second}"));
    }
    if let Some(best) = &analysis.best_move {
        let kind = if analysis.outcome == Outcome::Won { "Winning" } else { "Best" };
        lines.push(format!("{kind} move: {}", shortened(&best.name.words)));
        lines.push(format!("It leaves: {game} {}", shortened(&best.leaves.notation())));
    }
    lines.push(match analysis.source.method() {
        Method::Theorem => format!("Answered by a theorem: {}.", analysis.answered_by()),
        Method::Search => format!("Answered by {}.", analysis.answered_by()),
    });
    lines.join("\n")
}

fn to_json(game: &str, explanation: &Explanation) -> Value {
    let analysis = &explanation.analysis;
    let best_move = analysis.best_move.as_ref().map(|best| {
        json!({
            "words": best.name.words,
            "typed": best.name.typed.iter().join(" "),
            "leaves": best.leaves.notation(),
        })
    });
    json!({
        "game": game,
        "position": explanation.position,
        "first_player_wins": analysis.outcome == Outcome::Won,
        "drawn": analysis.outcome == Outcome::Drawn,
        "grundy": analysis.grundy,
        "scores": analysis.scores.map(|scores| [scores.first, scores.second]),
        "move": best_move,
        "method": analysis.source.method(),
        "source": analysis.answered_by(),
        "working": explanation.working,
    })
}
