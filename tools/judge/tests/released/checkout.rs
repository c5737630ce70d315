//! A scratch checkout, with users' crates in it.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use catalogue::Catalogue;

/// Cargo wants every member of the workspace.
const NEEDED: [&str; 5] = ["Cargo.toml", "Cargo.lock", "common", "tests", "tools"];

/// Cargo starts a test in its package's folder.
const REAL_ROOT: &str = "../..";
const FIXTURES: &str = "tests/released/fixtures";

pub struct Checkout {
    root: PathBuf,
    target: PathBuf,
}

/// Keeps the files' times, so cargo takes a copied build as fresh.
fn copy_exactly(from: &Path, to: &Path) {
    fs::create_dir_all(to.parent().unwrap()).unwrap();
    Command::new("cp").arg("-a").args([from, to]).assert().success();
}

pub fn fixture(name: &str) -> String {
    fs::read_to_string(Path::new(FIXTURES).join(name)).unwrap()
}

impl Checkout {
    pub fn new(root: PathBuf) -> Self {
        for part in NEEDED {
            copy_exactly(&Path::new(REAL_ROOT).join(part), &root.join(part));
        }
        let checkout = Self::at(root);
        // The patterns among the members must match something.
        checkout.add_reference_problem("p2197");
        checkout
    }

    pub fn add_reference_problem(&self, id: &str) {
        for part in [format!("problems/{id}"), format!("judge-data/{id}")] {
            copy_exactly(&Path::new(REAL_ROOT).join(&part), &self.root.join(&part));
        }
    }

    fn at(root: PathBuf) -> Self {
        Self { target: root.join("target"), root }
    }

    /// Saves a long build. Only a problem with a new id may then be changed.
    pub fn sharing_the_real_build(self) -> Self {
        Self { target: Catalogue::load().unwrap().target_folder(), ..self }
    }

    /// Copies a problem's two folders, and replaces the id in their files.
    pub fn copy_problem(&self, id: &str, new_id: &str) {
        let mut pending = vec![format!("problems/{id}"), format!("judge-data/{id}")];
        while let Some(name) = pending.pop() {
            if let Ok(entries) = fs::read_dir(self.root.join(&name)) {
                let path = |entry: fs::DirEntry| format!("{name}/{}", entry.file_name().display());
                pending.extend(entries.flatten().map(path));
            } else {
                self.write(&name.replace(id, new_id), self.read(&name).replace(id, new_id));
            }
        }
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.root.join(name)).unwrap()
    }

    pub fn copy_to(&self, root: PathBuf) -> Self {
        copy_exactly(&self.root, &root);
        Self::at(root)
    }

    pub fn move_to(self, root: PathBuf) -> Self {
        fs::rename(self.root, &root).unwrap();
        Self::at(root)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let file = self.root.join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, contents).unwrap();
    }

    /// Adds the crate and the sample that are in `fixtures/<id>`.
    pub fn add_problem(&self, id: &str) {
        let manifest = fixture("manifest.toml").replace("{id}", id);
        self.write(&format!("problems/{id}/Cargo.toml"), manifest);
        for (folder, name) in [
            (format!("problems/{id}/src"), "main.rs"),
            (format!("problems/{id}/tests"), "cases.rs"),
            (format!("judge-data/{id}"), "sample-1.in"),
            (format!("judge-data/{id}"), "sample-1.out"),
        ] {
            self.write(&format!("{folder}/{name}"), fixture(&format!("{id}/{name}")));
        }
    }

    /// `cargo test -p ID`
    pub fn test(&self, id: &str) -> Assert {
        self.run(env!("CARGO"), &["test", "-p", id])
    }

    /// `cargo judge check ID`, with the judge that is already built.
    pub fn check(&self, id: &str) -> Assert {
        self.run(end_to_end::relocated(env!("CARGO_BIN_EXE_judge")), &["check", id])
    }

    fn run(&self, program: &str, arguments: &[&str]) -> Assert {
        let mut command = Command::new(program);
        command.current_dir(&self.root).args(arguments).env("CARGO_NET_OFFLINE", "true");
        command.env("CARGO_TARGET_DIR", &self.target).assert()
    }
}
