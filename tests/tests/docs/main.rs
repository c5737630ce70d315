//! Holds the Markdown pages to the product: their commands, their links and the problem table.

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
        trial("the README's table follows the manifests".into(), problems::table_is_current),
        trial("every editorial has the same parts".into(), problems::editorials_are_complete),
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
