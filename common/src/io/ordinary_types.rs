//! Errors for proconio's ordinary types, such as `u64` and `Usize1`.
//!
//! proconio panics on a bad token, and names no line. A panic hook turns those panics into our
//! usual error. Any other panic is a bug, and stays a panic.

use std::panic;
use std::sync::Once;

use super::fault::{describe, reject};
use super::input::last_token;

/// Installs the hook, once.
pub fn reject_bad_input() {
    static INSTALL: Once = Once::new();
    INSTALL.call_once(|| {
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            let is_proconio = panic.location().is_some_and(|at| at.file().contains("proconio"));
            if is_proconio {
                let token = last_token();
                if let Some(expected) = expected(&panic.to_string(), token.as_deref()) {
                    reject(expected, describe(token.as_deref()));
                }
            }
            usual_hook(panic);
        }));
    });
}

/// What proconio wanted to read, if its `message` is about the `token` that we gave it.
fn expected(message: &str, token: Option<&str>) -> Option<String> {
    let Some(token) = token else {
        return message.contains("failed to get the next token").then(|| "another value".into());
    };
    if message.contains("as a Usize1") {
        return Some("a number that counts from 1".into());
    }
    if message.contains("as a Isize1") {
        return Some("a larger number".into());
    }
    let (_, rest) = message.split_once(&format!("input `{token}` to the value of type `"))?;
    let (name, _) = rest.split_once('`')?;
    Some(match name {
        "u8" | "u16" | "u32" | "u64" | "u128" | "usize" => {
            format!("a non-negative integer ({name})")
        }
        "i8" | "i16" | "i32" | "i64" | "i128" | "isize" => format!("an integer ({name})"),
        _ => format!("a value of type {name}"),
    })
}
