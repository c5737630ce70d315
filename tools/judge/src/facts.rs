//! A problem's facts: `[package.metadata.problem]` in its manifest.

use std::num::{NonZeroU8, NonZeroU32};

use crate::prelude::*;
use judging::{DEFAULT_MEMORY_KB, Judge};
use serde::Deserializer;
use serde::de::{self, IgnoredAny};

/// Users store these, so every key is optional and none may be renamed.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Facts {
    pub title: String,
    #[serde(deserialize_with = "judge_by_key")]
    pub judge: Judge,
    pub url: Option<String>,
    /// The same problem on Luogu, which takes Rust.
    pub luogu_mirror: Option<String>,
    pub topic: String,
    /// From 1, the easiest, to 5.
    pub difficulty: Option<NonZeroU8>,
    /// Whether the article that the project began with lists it.
    pub in_article: bool,
    pub time_limit_ms: Option<NonZeroU32>,
    pub memory_limit_kb: Option<NonZeroU32>,
    /// Whether the limits were seen in the judge's own statement.
    pub limits_confirmed: bool,
    /// The most CPU time that the submission should take on the heavy input, as a multiple of only
    /// reading it.
    pub speed_target: Option<f64>,
    #[serde(flatten)]
    pub unknown: BTreeMap<String, IgnoredAny>,
}

fn judge_by_key<'de, D: Deserializer<'de>>(key: D) -> Result<Judge, D::Error> {
    String::deserialize(key)?.parse().map_err(de::Error::custom)
}

impl Facts {
    /// The judge's time limit, or three seconds where it states none.
    pub fn time_limit(&self) -> Duration {
        Duration::from_millis(self.time_limit_ms.map_or(3000, |limit| limit.get().into()))
    }

    /// The judge's memory limit, or 256 MB where it states none.
    pub fn memory_kb(&self) -> u64 {
        self.memory_limit_kb.map_or(DEFAULT_MEMORY_KB, |limit| limit.get().into())
    }
}
