//! Turning a page's links in the checkout into links in the site.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, ensure};
use percent_encoding::percent_decode_str;

use crate::address::Address;
use crate::contents::{Contents, Page};
use crate::files::has_extension;
use crate::language::Language;

const PICTURE_EXTENSIONS: [&str; 6] = ["svg", "png", "jpg", "jpeg", "gif", "webp"];

/// The links of one page in one edition. They never leave that edition.
pub struct Links<'a> {
    contents: &'a Contents<'a>,
    page: &'a Page<'a>,
    language: Language,
    /// The pictures that the page needs.
    pub pictures: BTreeSet<PathBuf>,
    /// The files and folders that it links to. Each needs a page that shows it.
    pub listings: BTreeSet<PathBuf>,
}

impl<'a> Links<'a> {
    pub fn new(contents: &'a Contents, page: &'a Page, language: Language) -> Self {
        Self { contents, page, language, pictures: BTreeSet::new(), listings: BTreeSet::new() }
    }

    /// For a link as it is written in the Markdown.
    pub fn rewrite(&mut self, link: &str) -> Result<String> {
        let Some(target) = target_of(self.page, link) else { return Ok(link.into()) };
        let is_in_checkout = matches!(target.components().next(), Some(Component::Normal(_)));
        ensure!(is_in_checkout && target.exists(), "the link to {link} is broken");
        let mut url = self.to(&target);
        if let Some((_, fragment)) = link.split_once('#')
            && self.contents.find(&target).is_some()
        {
            url += &format!("#{fragment}");
        }
        Ok(url)
    }

    /// For a path from the root.
    pub fn to(&mut self, target: &Path) -> String {
        let here = Address::of_page(self.page.path(), self.language);
        if let Some(page) = self.contents.find(target) {
            return here.link_to(&Address::of_page(page.path(), self.language));
        }
        if PICTURE_EXTENSIONS.iter().any(|extension| has_extension(target, extension)) {
            self.pictures.insert(target.into());
            return here.link_to(&Address::of_asset(target));
        }
        self.listings.insert(target.into());
        let listing = here.link_to(&Address::of_listing(target, self.language));
        format!("{listing}#{}", back_link_id(self.page))
    }
}

/// The path from the root that a page's link names. `None` for another site, or for this page.
pub fn target_of(page: &Page, link: &str) -> Option<PathBuf> {
    let path = link.split('#').next().filter(|path| !path.is_empty() && !path.contains(':'))?;
    let path = percent_decode_str(path).decode_utf8_lossy();
    Some(path_clean::clean(page.folder().join(&*path)))
}

/// Many pages may link to one file. This id picks the link back to the right one.
pub fn back_link_id(page: &Page) -> String {
    let address = Address::of_asset(page.path().with_extension(""));
    format!("from-{}", address.url().replace(['/', '%'], "-"))
}
