//! Writing the site's folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use catalogue::read_bytes;
use maud::{Markup, html};

use crate::address::Address;
use crate::bundles::Bundles;
use crate::common_files::CommonFiles;
use crate::contents::{Contents, Page, PageKind, Part};
use crate::frame::{Frame, SCRIPTS, STYLES, THEME_SCRIPT, table_controls};
use crate::labels::Label;
use crate::language::Language;
use crate::links::Links;
use crate::navigation::Navigation;
use crate::solution::Solution;
use crate::{file_page, files, markdown, search};

struct Site<'a> {
    contents: &'a Contents<'a>,
    bundles: &'a Bundles,
    common: CommonFiles,
    folder: &'a Path,
    /// Each linked file or folder, with the pages that link to it.
    listings: BTreeMap<PathBuf, Vec<&'a Page<'a>>>,
    faults: Vec<String>,
}

/// Gives the faults of the project's pages. Those of a user's own problem are only warnings.
pub fn write(contents: &Contents, bundles: &Bundles, folder: &Path) -> Result<Vec<String>> {
    if folder.exists() {
        fs::remove_dir_all(folder).with_context(|| format!("cannot empty {}", folder.display()))?;
    }
    let mut site = Site {
        contents,
        bundles,
        common: CommonFiles::read()?,
        folder,
        listings: BTreeMap::new(),
        faults: Vec::new(),
    };
    for page in &contents.pages {
        for language in Language::ALL {
            site.write_page(page, language)?;
        }
    }
    for (path, linked_from) in &site.listings {
        for language in Language::ALL {
            site.write_listing(path, linked_from, language)?;
        }
    }
    for name in STYLES.into_iter().chain(SCRIPTS).chain([THEME_SCRIPT]) {
        let asset = Path::new("theme").join(name);
        files::write(&folder.join(&asset), read_bytes(&Path::new("tools/book").join(&asset))?)?;
    }
    files::write(&folder.join("search-index.js"), search::index_script(contents)?)?;
    Ok(site.faults)
}

impl<'a> Site<'a> {
    fn write_page(&mut self, page: &'a Page, language: Language) -> Result<()> {
        let document = page.document(language);
        let here = Address::of_page(page.path(), language);
        let navigation =
            Navigation { contents: self.contents, here: &here, current: Some(page), language };
        let mut links = Links::new(self.contents, page, language);
        let text = markdown::render(document, &mut links, language);
        let main = html! {
            @if document.language != language { p.note { (Label::Untranslated.text(language)) } }
            article lang=(document.language.tag()) {
                (text.html)
                (self.solution(page, &mut links, language)?)
            }
            @if matches!(page.part, Part::Front | Part::ProblemTable) { (table_controls(language)) }
            (navigation.neighbours(page))
        };
        let frame = Frame {
            here: &here,
            twin: &Address::of_page(page.path(), language.other()),
            language,
            title: &document.title,
            sidebar: navigation.sidebar(),
            has_board: text.has_board,
        };
        files::write(&self.folder.join(here.path()), frame.around(main).into_string())?;

        if document.language == language {
            self.report(page, &document.file, text.faults);
        }
        self.follow(page, links)
    }

    fn solution(&self, page: &Page, links: &mut Links, language: Language) -> Result<Markup> {
        let PageKind::Editorial(problem) = page.kind else { return Ok(html! {}) };
        let Self { bundles, common, .. } = self;
        Solution { problem, folder: page.folder(), bundles, common, language }.html(links)
    }

    fn report(&mut self, page: &Page, file: &Path, faults: Vec<String>) {
        for fault in faults {
            let fault = format!("{}: {fault}", file.display());
            if page.part == Part::OwnProblems {
                eprintln!("warning: {fault}");
            } else {
                self.faults.push(fault);
            }
        }
    }

    /// Copies a page's pictures, and notes the files that it links to.
    fn follow(&mut self, page: &'a Page, links: Links) -> Result<()> {
        for picture in links.pictures {
            files::write(&self.folder.join(&picture), read_bytes(&picture)?)?;
        }
        for path in links.listings {
            let linked_from = self.listings.entry(path).or_default();
            if linked_from.last().is_none_or(|last| last.path() != page.path()) {
                linked_from.push(page);
            }
        }
        Ok(())
    }

    fn write_listing(&self, path: &Path, linked_from: &[&Page], language: Language) -> Result<()> {
        let here = Address::of_listing(path, language);
        let navigation =
            Navigation { contents: self.contents, here: &here, current: None, language };
        let frame = Frame {
            here: &here,
            twin: &Address::of_listing(path, language.other()),
            language,
            title: &path.to_string_lossy(),
            sidebar: navigation.sidebar(),
            has_board: false,
        };
        let main = file_page::html(path, linked_from, self.bundles, language)?;
        files::write(&self.folder.join(here.path()), frame.around(main).into_string())
    }
}
