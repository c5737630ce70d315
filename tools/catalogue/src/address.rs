//! Telling a problem's judge from its id, and both from the address of its statement.

use crate::Judge;

/// The id and the judge of the problem at `address`, if the table of judges knows its form.
pub fn problem_at(address: &str) -> Option<(String, Judge)> {
    let address = address.to_ascii_lowercase();
    Judge::ALL.into_iter().find_map(|judge| {
        let profile = judge.profile();
        let name = profile.addresses.iter().find_map(|form| name_in(&address, form))?;
        let id = format!("{}{name}", profile.id_prefix);
        // Luogu forwards a submission to the judge that it has copied the problem from.
        let original =
            Some(judge_of_id(&id)).filter(|&own| judge == Judge::Luogu && own != Judge::Other);
        Some((id, original.unwrap_or(judge)))
    })
}

/// A guess, from how a lower-case id starts.
pub fn judge_of_id(id: &str) -> Judge {
    let shape = id.replace(|character: char| character.is_ascii_digit(), "#");
    let fits =
        |judge: &Judge| judge.profile().id_starts.iter().any(|start| shape.starts_with(start));
    Judge::ALL.into_iter().find(fits).unwrap_or_default()
}

/// What stands for the `{}`s of `form`, where that occurs in `address`.
fn name_in(address: &str, form: &str) -> Option<String> {
    let (address, form) = (parts(address), parts(form));
    address.windows(form.len()).find_map(|found| {
        let kept = |(&part, &wanted): (&&str, &&str)| match wanted {
            "{}" => Some(part.to_owned()),
            _ => (wanted == "*" || wanted == part).then(String::new),
        };
        found.iter().zip(&form).map(kept).collect()
    })
}

fn parts(text: &str) -> Vec<&str> {
    text.split(['/', '.', '?', '&', '=', '#']).filter(|part| !part.is_empty()).collect()
}
