//! An offline judge for the workspace's problems.

pub mod bench;
pub mod bundle;
pub mod check;
pub mod program;
pub mod referee;
pub mod runner;
pub mod tables;

/// Where cargo builds, and the tools keep their files.
pub fn target_folder(catalogue: &catalogue::Catalogue) -> std::path::PathBuf {
    static FOLDER: std::sync::OnceLock<std::path::PathBuf> = std::sync::OnceLock::new();
    let ask_cargo = || {
        let mut command = cargo_metadata::MetadataCommand::new();
        match command.no_deps().current_dir(&catalogue.root).exec() {
            Ok(metadata) => metadata.target_directory.into(),
            Err(_) => catalogue.root.join("target"),
        }
    };
    FOLDER.get_or_init(ask_cargo).clone()
}

/// What most of the judge's files use.
pub mod prelude {
    pub use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
    pub use std::io::{Write, stdout};
    pub use std::path::{Path, PathBuf};
    pub use std::process::{Child, Command, ExitCode, Stdio};
    pub use std::time::{Duration, Instant};
    pub use std::{ffi::OsString, fs, ops::Range, thread};

    pub use anyhow::{Context, Result, anyhow, bail, ensure};
    pub use itertools::Itertools;
    pub use regex_lite::Regex;
    pub use serde::{Deserialize, Serialize};

    pub use crate::check::{Case, Examiner, Marker, Verdict};
    pub use crate::program::{Compiler, Program};
    pub use crate::referee::Referee;
    pub use crate::runner::{Limits, Run, Runner, Status, Usage};
    pub use catalogue::{Catalogue, Problem};
}
