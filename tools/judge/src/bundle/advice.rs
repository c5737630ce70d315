//! What to do with the file to submit.

use catalogue::{Judge, Problem};

use super::submission::SubmissionLanguage::{self, C, Rust};

/// Where to submit the file, and which language to pick there.
pub fn advice(problem: &Problem, language: SubmissionLanguage, bytes: usize) -> Vec<String> {
    let Problem { id, facts, .. } = problem;
    let judge = facts.judge;
    let page = facts.url.as_deref().unwrap_or("the problem's page");
    let mut lines = vec![match language {
        Rust => format!("{id}: {bytes} bytes of Rust."),
        C => format!(
            "{id}: {bytes} bytes of C. This is port.c, which is not made from src/main.rs: if you \
             have changed the Rust, change the port too."
        ),
    }];
    lines.push(match (judge, language) {
        _ if judge.profile().takes_output => format!(
            "{judge} takes an output file, not a program. Download an input from {page}, then:\n    \
             cargo run -q --release -p {id} < INPUT > OUTPUT"
        ),
        (Judge::Hdu | Judge::Poj, C) => format!("Submit it at {page} as G++ or GCC."),
        (Judge::Uva, C) => format!("Submit it at {page} as ANSI C or C++."),
        (_, C) => format!("Submit it at {page} as C or C++."),
        (_, Rust) if judge.profile().rust.is_none() => {
            format!("{judge} takes no Rust: `cargo judge bundle {id}` gives the C port.")
        }
        (Judge::Spoj, Rust) => {
            format!("Submit it at {page} as Rust. SPOJ's rustc may be older than this needs.")
        }
        (_, Rust) => format!("Submit it at {page} as {}.", rust_choice(judge)),
    });
    if let Some(mirror) = &facts.luogu_mirror {
        lines.push(match language {
            Rust => format!("Submit it at {mirror} as {}.", rust_choice(Judge::Luogu)),
            C => format!("Luogu's mirror takes the Rust (`--lang rust`): {mirror}"),
        });
    }
    if judge == Judge::Luogu || page.contains("luogu") || facts.luogu_mirror.is_some() {
        lines.push("Luogu penalises copied or AI-generated code: see docs/submitting.md.".into());
    }
    lines
}

fn rust_choice(judge: Judge) -> String {
    let Some(rust) = judge.profile().rust else { return "Rust".into() };
    let option = if judge == Judge::Luogu { ", with O2 on" } else { "" };
    format!("Rust {}, edition {}{option}", rust.version, rust.editions[0])
}
