//! What the calls of `input!` and `read_value!` ask for, so that a bundle has only those rules.
//!
//! The marks are `without_from`, and `kind_list`, `kind_char` and so on for the kinds that have a
//! rule of their own. For anything else there is `any_type`, which brings proconio's traits.

use std::ops::Range;

use super::code::Code;

pub const ANY_TYPE: &str = "any_type";
const WITHOUT_FROM: &str = "without_from";

const INPUT_MACROS: &[&str] = &["input", "input_interactive", "input_once"];
const VALUE_MACROS: &[&str] = &["read_value", "read_value_interactive", "read_value_once"];

/// `mentions_traits` says whether the program itself uses `proconio::source`.
pub fn marks(crates: &[&Code], mentions_traits: bool) -> Vec<String> {
    let mut marks = Vec::new();
    let mut is_known = !mentions_traits;
    for code in crates {
        for index in code.indices() {
            let name = code.text(index);
            if !INPUT_MACROS.contains(&name) && !VALUE_MACROS.contains(&name) {
                continue;
            }
            // Its calls go by another name, and are not seen here.
            if code.text(index + 1) == "as" {
                is_known = false;
            }
            if code.is_macro_call(index) && add_call(code, index, &mut marks).is_none() {
                is_known = false;
            }
        }
    }
    if !is_known {
        return vec![ANY_TYPE.into(), WITHOUT_FROM.into()];
    }
    if !marks.iter().any(|mark| mark.starts_with("kind_")) {
        marks.push("no_kind".into());
    }
    marks
}

/// `None` if the call has a kind with no rule of its own.
fn add_call(code: &Code, name: usize, marks: &mut Vec<String>) -> Option<()> {
    let arguments = code.inside(name + 2);
    let has_from = code.text(arguments.start) == "from" && code.text(arguments.start + 1) != ":";
    if !has_from {
        marks.push(WITHOUT_FROM.into());
    }
    for field in code.split(arguments, ",").into_iter().skip(usize::from(has_from)) {
        let kind = if INPUT_MACROS.contains(&code.text(name)) {
            code.split(field, ":").get(1)?.clone()
        } else {
            field
        };
        add_kind(code, kind, marks)?;
    }
    Some(())
}

fn add_kind(code: &Code, kind: Range<usize>, marks: &mut Vec<String>) -> Option<()> {
    let first = code.text(kind.start);
    if first != "with" && code.after(kind.start) != kind.end {
        return None;
    }
    let names: &[&str] = match first {
        "[" => {
            let pieces = code.split(code.inside(kind.start), ";");
            add_kind(code, pieces.first()?.clone(), marks)?;
            if pieces.len() == 1 { &["list", "counted_list", "unsigned"] } else { &["list"] }
        }
        "(" => {
            for piece in code.split(code.inside(kind.start), ",") {
                add_kind(code, piece, marks)?;
            }
            &["tuple"]
        }
        "u8" | "u16" | "u32" | "u64" | "usize" => &["unsigned"],
        "i8" | "i16" | "i32" | "i64" | "isize" => &["signed"],
        "with" | "Usize1" | "Isize1" | "Bytes" | "Chars" | "String" | "char" | "f64" => &[first],
        _ => return None,
    };
    marks.extend(names.iter().map(|name| format!("kind_{name}")));
    Some(())
}
