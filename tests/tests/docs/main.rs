//! Holds the Markdown pages to the product: their commands, their links and their parts.

#[cfg(unix)]
mod commands;
mod links;
mod page;
mod problems;

use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};

use page::Page;

fn trial(name: String, check: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, move || {
        check();
        Ok(())
    })
}

fn main() -> ExitCode {
    let mut trials = vec![
        trial("every reference problem is complete".into(), problems::references_are_complete),
        trial("every problem has a sample, and runs it".into(), problems::samples_are_tested),
    ];
    for page in Page::all() {
        #[cfg(unix)]
        {
            let page = page.clone();
            trials
                .push(trial(format!("commands in {}", page.name), move || commands::check(&page)));
        }
        trials.push(trial(format!("links in {}", page.name), move || links::check(&page)));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
