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
        let original = judge_of_id(&id);
        let is_forwarded = judge == Judge::Luogu && original != Judge::Other;
        Some((id, if is_forwarded { original } else { judge }))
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
    let form = parts(form);
    parts(address).windows(form.len()).find_map(|window| name_if_same(window, &form))
}

fn name_if_same(parts: &[&str], form: &[&str]) -> Option<String> {
    let mut name = String::new();
    for (&part, &wanted) in parts.iter().zip(form) {
        if wanted == "{}" {
            name += part;
        } else if wanted != "*" && wanted != part {
            return None;
        }
    }
    Some(name)
}

fn parts(text: &str) -> Vec<&str> {
    text.split(['/', '.', '?', '&', '=', '#']).filter(|part| !part.is_empty()).collect()
}
