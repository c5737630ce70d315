//! Holds the Markdown pages to the product: their commands, links, parts and translations.

#[cfg(unix)]
mod commands;
mod links;
mod page;
mod problems;
#[cfg(unix)]
mod template;
mod translations;

use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};

use page::Page;

fn trial(name: String, check: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, move || {
        check();
        Ok(())
    })
}

fn page_trial(subject: &str, page: &Page, check: fn(&Page)) -> Trial {
    let page = page.clone();
    trial(format!("{subject} {}", page.name), move || check(&page))
}

fn main() -> ExitCode {
    let mut trials = vec![
        trial("every reference problem is complete".into(), problems::references_are_complete),
        trial("every problem has a sample, and runs it".into(), problems::samples_are_tested),
    ];
    #[cfg(unix)]
    trials.push(trial("the C++ template prints its table".into(), template::prints_its_table));
    for page in Page::all() {
        trials.push(page_trial("links in", &page, links::check));
        // A translation has the same commands as its English page.
        if !page.is_translation() {
            #[cfg(unix)]
            trials.push(page_trial("commands in", &page, commands::check));
            trials.push(page_trial("translation of", &page, translations::check));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
