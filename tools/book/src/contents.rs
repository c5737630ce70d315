//! Which pages the book has, and in what order.

use std::path::{Path, PathBuf};

use anyhow::Result;
use catalogue::{Catalogue, Problem};

use crate::document::Document;
use crate::files::{files_in, has_extension};
use crate::language::{Language, original_of, translation_of};

pub const FRONT_PAGE: &str = "README.md";
const GUIDE: &str = "docs/guide/README.md";
pub const GLOSSARY: &str = "docs/guide/glossary.md";
const PROBLEM_TABLE: &str = "docs/guide/problems.md";

/// The pages in reading order.
pub struct Contents<'a> {
    pub pages: Vec<Page<'a>>,
}

pub struct Page<'a> {
    pub part: Part,
    pub kind: PageKind<'a>,
    english: Document,
    chinese: Option<Document>,
}

/// A group in the sidebar. Problems go by difficulty, because a topic would be a hint.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Front,
    Guide,
    ProblemTable,
    Problems { difficulty: u32 },
    OwnProblems,
    Manual,
}

#[derive(Clone, Copy)]
pub enum PageKind<'a> {
    Text,
    Statement(&'a Problem),
    Editorial(&'a Problem),
}

impl<'a> Contents<'a> {
    pub fn read(catalogue: &'a Catalogue) -> Result<Self> {
        let text_page = |file: &Path, part| Page::read(file, part, PageKind::Text);
        let mut pages = vec![text_page(Path::new(FRONT_PAGE), Part::Front)?];
        for file in guide_files() {
            pages.push(text_page(&file, Part::Guide)?);
        }
        pages.push(text_page(Path::new(PROBLEM_TABLE), Part::ProblemTable)?);

        let (mut reference, own): (Vec<_>, Vec<_>) =
            catalogue.problems.iter().partition(|problem| catalogue.is_reference(problem));
        reference.sort_by_key(|problem| problem.facts.difficulty);
        for problem in reference {
            let difficulty = problem.facts.difficulty.map_or(0, u32::from);
            pages.extend(problem_pages(catalogue, problem, Part::Problems { difficulty })?);
        }
        for problem in own {
            match problem_pages(catalogue, problem, Part::OwnProblems) {
                Ok(own_pages) => pages.extend(own_pages),
                Err(error) => eprintln!("warning: {error:#}"),
            }
        }

        for file in manual_files()? {
            pages.push(text_page(&file, Part::Manual)?);
        }
        Ok(Self { pages })
    }

    /// The page that is made from a file, in either language.
    pub fn find(&self, file: &Path) -> Option<&Page<'a>> {
        let original = original_of(file).unwrap_or_else(|| file.into());
        self.pages.iter().find(|page| page.path() == original)
    }

    /// The pages that lists show. An editorial is reached only from its statement.
    pub fn listed(&self) -> Vec<&Page<'a>> {
        self.pages.iter().filter(|page| !page.is_editorial()).collect()
    }
}

impl<'a> Page<'a> {
    fn read(file: &Path, part: Part, kind: PageKind<'a>) -> Result<Self> {
        let english = Document::read(file, Language::English)?;
        let translation = translation_of(file);
        let chinese = if translation.is_file() {
            Some(Document::read(&translation, Language::Chinese)?)
        } else {
            None
        };
        Ok(Self { part, kind, english, chinese })
    }

    /// The English file.
    pub fn path(&self) -> &Path {
        &self.english.file
    }

    pub fn folder(&self) -> &Path {
        self.path().parent().expect("a file is in a folder")
    }

    /// The English text stands in for a missing translation.
    pub fn document(&self, language: Language) -> &Document {
        match (language, &self.chinese) {
            (Language::Chinese, Some(chinese)) => chinese,
            _ => &self.english,
        }
    }

    pub fn problem(&self) -> Option<&'a Problem> {
        match self.kind {
            PageKind::Text => None,
            PageKind::Statement(problem) | PageKind::Editorial(problem) => Some(problem),
        }
    }

    pub fn is_editorial(&self) -> bool {
        matches!(self.kind, PageKind::Editorial(_))
    }
}

fn problem_pages<'a>(
    catalogue: &Catalogue,
    problem: &'a Problem,
    part: Part,
) -> Result<Vec<Page<'a>>> {
    let folder = problem.folder.strip_prefix(&catalogue.root)?;
    let pages = [
        (folder.join("README.md"), PageKind::Statement(problem)),
        (folder.join("editorial.md"), PageKind::Editorial(problem)),
    ];
    let written = pages.into_iter().filter(|(file, _)| file.is_file());
    written.map(|(file, kind)| Page::read(&file, part, kind)).collect()
}

/// The introduction, then the numbered chapters, then the rest.
fn guide_files() -> Vec<PathBuf> {
    let mut files = english_files_in("docs/guide");
    files.retain(|file| file != Path::new(PROBLEM_TABLE));
    files.sort_by_key(|file| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let number = name.split('-').next().and_then(|number| number.parse().ok());
        (file != Path::new(GUIDE), number.unwrap_or(u32::MAX))
    });
    files
}

/// In the order of the table at the end of the README.
fn manual_files() -> Result<Vec<PathBuf>> {
    let readme = catalogue::read_text(Path::new(FRONT_PAGE))?;
    let mut files = english_files_in("docs");
    files.push("CHANGELOG.md".into());
    files.sort_by_key(|file| readme.rfind(&format!("({})", file.display())).unwrap_or(usize::MAX));
    Ok(files)
}

fn english_files_in(folder: &str) -> Vec<PathBuf> {
    let mut files = files_in(Path::new(folder));
    files.retain(|file| has_extension(file, "md") && original_of(file).is_none());
    files
}
