//! Source files and stored cases, shown in the book from the real files.

use crate::read;
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// What a folder holds, in order. Anything else holds nothing.
pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// The last section of an editorial. Other pages have none.
pub fn code_beside(page: &Path) -> Result<String> {
    let Some(folder) = page.parent().filter(|_| page.starts_with("problems")) else {
        return Ok(String::new());
    };
    let mut sources = entries(&folder.join("src"));
    sources.sort_by_key(|file| !file.ends_with("main.rs"));
    let others = ["examples/classic.rs", "port.c"].map(|name| folder.join(name));
    let mut text = "\n## The code\n".to_owned();
    for file in sources.iter().chain(&others).filter(|file| file.is_file()) {
        let (name, code) = (file.strip_prefix(folder)?.display(), read(file)?);
        let open = if sources.contains(file) { " open" } else { "" };
        let block = format!("``````{}\n{}\n``````", language(file), code.trim_end());
        text += &format!("\n<details{open}><summary>{name}</summary>\n\n{block}\n\n</details>\n");
    }
    Ok(text)
}

fn is_picture(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension == "svg" || extension == "png")
}

/// A browser would download most files instead of showing them, so they become pages.
pub fn name_in_book(file: &Path) -> PathBuf {
    if is_picture(file) { file.into() } else { format!("{}.html", file.display()).into() }
}

/// A picture as it is, or a page that shows a file, a case with its answer, or a folder's files.
pub fn shown(path: &Path) -> Result<Vec<u8>> {
    if is_picture(path) {
        return fs::read(path).with_context(|| format!("cannot read {}", path.display()));
    }
    let mut files = [vec![path.into()], entries(path)].concat();
    files.extend(path.extension().filter(|&own| own == "in").map(|_| path.with_extension("out")));
    let root = "../".repeat(path.components().count() - 1);
    let mut html = include_str!("../theme/file.html").replace("{root}", &root);
    html += &format!("<title>{}</title>\n", escaped(&path.to_string_lossy()));
    for file in files.iter().filter(|file| file.is_file()) {
        let (name, language) = (escaped(&file.to_string_lossy()), language(file));
        let text = escaped(&String::from_utf8_lossy(&fs::read(file)?));
        html += &format!("<h3>{name}</h3>\n<pre><code class=\"{language}\">{text}</code></pre>\n");
    }
    Ok(html.into())
}

fn language(file: &Path) -> &'static str {
    match file.extension().and_then(|extension| extension.to_str()) {
        Some("rs") => "rust",
        Some("c" | "cpp" | "h") => "cpp",
        _ => "plaintext",
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
