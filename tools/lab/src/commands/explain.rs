//! `cargo game explain`

use std::io::Write;

use lab::lab::Explanation;
use serde_json::{Value, json};

use super::{BOLD, indented, shortened};
use lab::prelude::*;

pub fn run(out: &mut impl Write, game: &Entry, request: Request, as_json: bool) -> Result<()> {
    let explanation = game.open(request)?.explain()?;
    Ok(match as_json {
        true => writeln!(out, "{}", to_json(game.name, &explanation)),
        false => writeln!(out, "{}", to_text(game.name, &explanation)),
    }?)
}

fn to_text(name: &str, explanation: &Explanation) -> String {
    let Explanation { position, picture, working, analysis } = explanation;
    let verdict = match analysis.outcome {
        Outcome::Won => "The first player wins.",
        Outcome::Lost => "The first player loses.",
        Outcome::Drawn => "The game is drawn.",
    };
    let mut answer = vec![format!("{BOLD}{verdict}{BOLD:#}")];
    answer.extend(analysis.grundy.map(|grundy| format!("Grundy value: {grundy}")));
    answer.extend(analysis.scores.map(|(first, second)| format!("Scores: {first} to {second}")));
    if let Some(best) = &analysis.best_move {
        let kind = if analysis.outcome == Outcome::Won { "Winning" } else { "Best" };
        answer.push(format!("{kind} move: {}", shortened(&best.words)));
        let (leaves, _) = best.leaves.show();
        answer.push(format!("It leaves: {name} {}", shortened(&leaves)));
    }
    answer.push(match analysis.method {
        Method::Theorem => format!("Answered by a theorem: {}.", analysis.source),
        Method::Search => format!("Answered by {}.", analysis.source),
    });
    let heading = format!("{name} {}", shortened(position));
    let paragraphs = [heading, indented(picture), working.clone(), answer.join("\n")];
    paragraphs.iter().filter(|paragraph| !paragraph.is_empty()).join("\n\n")
}

fn to_json(name: &str, Explanation { position, working, analysis, .. }: &Explanation) -> Value {
    let best = analysis.best_move.as_ref().map(|best| {
        let (typed, (leaves, _)) = (best.typed.iter().join(" "), best.leaves.show());
        json!({ "words": best.words, "typed": typed, "leaves": leaves })
    });
    json!({
        "game": name,
        "position": position,
        "first_player_wins": analysis.outcome == Outcome::Won,
        "drawn": analysis.outcome == Outcome::Drawn,
        "grundy": analysis.grundy,
        "scores": analysis.scores,
        "move": best,
        "method": analysis.method,
        "source": analysis.source,
        "working": working,
    })
}
