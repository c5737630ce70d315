//! Telling a problem's judge from its id, and both from the address of its statement.

use regex_lite::Regex;

use crate::Judge;

/// What may stand before a form: the scheme, and subdomains such as `www.`.
const BEFORE: &str = r"(?i)^(?:https?://)?(?:[\w-]+\.)*";
/// A form must not end in the middle of a word.
const AFTER: &str = r"(?:$|[/?&#.])";

/// The id and the judge of the problem at `address`, if the table of judges knows its form.
pub fn problem_at(address: &str) -> Option<(String, Judge)> {
    Judge::ALL.into_iter().find_map(|judge| {
        let profile = judge.profile();
        let name = profile.addresses.iter().find_map(|form| name_in(address, form))?;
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

/// Whether two ids name one problem. AtCoder's `abc229_h` is `at_abc229_h` on Luogu.
pub(crate) fn is_same_problem(one: &str, other: &str) -> bool {
    one.trim_start_matches("at_").eq_ignore_ascii_case(other.trim_start_matches("at_"))
}

/// The groups of `form`, joined and in lower case, if `address` has that form.
fn name_in(address: &str, form: &str) -> Option<String> {
    let pattern = Regex::new(&format!("{BEFORE}{form}{AFTER}")).expect("the form is valid");
    let groups = pattern.captures(address)?;
    Some(groups.iter().skip(1).flatten().map(|group| group.as_str().to_lowercase()).collect())
}
