//! Reading a crate, with the file of each module in place of its `mod name;`.

use std::path::{Path, PathBuf};

use catalogue::read_text;

use super::code::Code;
use super::error::BundleError;

const ITEM_KEYWORDS: &[&str] = &[
    "const",
    "enum",
    "extern",
    "fn",
    "impl",
    "macro_rules",
    "mod",
    "static",
    "struct",
    "trait",
    "type",
    "use",
];

/// These macros take their values from this computer, and the judge has other values or none.
const LOCAL_MACROS: &[&str] = &["env", "include", "include_bytes", "include_str"];

/// Reads crates, and remembers which files it read.
#[derive(Default)]
pub struct Loader {
    pub files: Vec<PathBuf>,
    /// The files that are being read, each of which holds the next one.
    open_files: Vec<PathBuf>,
}

impl Loader {
    /// The crate whose root file is `root`, without its tests.
    pub fn load(&mut self, root: &Path) -> Result<Code, BundleError> {
        self.load_file(root, folder_of(root))
    }

    /// `folder` is where the file's modules are.
    fn load_file(&mut self, file: &Path, folder: &Path) -> Result<Code, BundleError> {
        let mut code = Code::parse(&read_text(file)?, file)?;
        remove_tests(&mut code);
        self.files.push(file.into());
        self.open_files.push(identity(file));
        for keyword in code.find_all("mod").into_iter().rev() {
            if code.text(keyword + 2) != ";" {
                continue;
            }
            if let Some(module) = self.load_module(&code, keyword, folder)? {
                code.tokens.splice(keyword + 2..keyword + 3, module.into_block());
            }
        }
        self.open_files.pop();
        Ok(code)
    }

    /// `None` for a module that has no file, and may be turned off by its `#[cfg]`.
    fn load_module(
        &mut self,
        code: &Code,
        keyword: usize,
        folder: &Path,
    ) -> Result<Option<Code>, BundleError> {
        let place = code.place(keyword);
        let name_at = |keyword: usize| code.text(keyword + 1).trim_start_matches("r#");
        let attribute =
            |start| (code.item(keyword).start..keyword).find(|&at| code.is_at(at, start));
        let outer: PathBuf = enclosing_modules(code, keyword).into_iter().map(name_at).collect();
        let own_folder = folder.join(&outer).join(name_at(keyword));
        let (file, own_folder) = if let Some(path) = attribute("# [ path =") {
            let is_outermost = outer.as_os_str().is_empty();
            let base =
                if is_outermost { folder_of(&place.file).into() } else { folder.join(outer) };
            let file = base.join(code.text(path + 4).trim_start_matches('r').trim_matches('"'));
            let own_folder = folder_of(&file).into();
            (file, own_folder)
        } else if own_folder.join("mod.rs").exists() {
            (own_folder.join("mod.rs"), own_folder)
        } else {
            (own_folder.with_extension("rs"), own_folder)
        };

        let refuse = |message: String| Err(BundleError::Unsupported(place.remark(message)));
        if self.open_files.contains(&identity(&file)) {
            refuse(format!("{} holds itself", file.display()))
        } else if file.exists() {
            self.load_file(&file, &own_folder).map(Some)
        } else if attribute("# [ cfg (").is_some() {
            Ok(None)
        } else {
            refuse(format!("cannot find {}", file.display()))
        }
    }
}

/// The `mod` keywords of the modules around a token, from the outside in.
pub fn enclosing_modules(code: &Code, index: usize) -> Vec<usize> {
    let is_module = |keyword: usize| code.text(keyword) == "mod" && code.text(keyword + 2) == "{";
    (0..index).filter(|&at| is_module(at) && code.inside(at + 2).contains(&index)).collect()
}

/// The trial compile would not notice these. Code under a `#[cfg]` may be for local runs only.
pub fn refuse_local_macros(code: &Code) -> Result<(), BundleError> {
    let conditions = code.find_all("# [ cfg (");
    for index in code.indices() {
        let name = code.text(index);
        let is_under = |&condition: &usize| code.item(code.keyword(condition)).contains(&index);
        let is_local = LOCAL_MACROS.contains(&name) && code.is_macro_call(index);
        if is_local && !conditions.iter().any(is_under) {
            let message = format!("`{name}!` cannot be bundled: put its text in the source file");
            return Err(BundleError::Unsupported(code.place(index).remark(message)));
        }
    }
    Ok(())
}

fn remove_tests(code: &mut Code) {
    for attribute in code.find_all("# [ cfg ( test ) ]").into_iter().rev() {
        let keyword = code.keyword(attribute);
        if ITEM_KEYWORDS.contains(&code.text(keyword)) {
            code.remove_item(code.item(keyword));
        }
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

fn identity(file: &Path) -> PathBuf {
    file.canonicalize().unwrap_or_else(|_| file.into())
}
