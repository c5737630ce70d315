//! A problem's facts: `[package.metadata.problem]` in its manifest.

use std::num::NonZeroU32;
use std::time::Duration;

use anyhow::{Context, Error, Result};
use toml::de::DeValue;

use crate::Judge;

/// The limits of a problem that states none.
const DEFAULT_TIME: Duration = Duration::from_secs(3);
const DEFAULT_MEMORY_KB: u64 = 256 << 10;

/// Users store these, so every key is optional and none may be renamed.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    pub title: String,
    pub judge: Judge,
    pub url: Option<String>,
    /// The same problem on Luogu, which takes Rust.
    pub luogu_mirror: Option<String>,
    pub topic: String,
    /// From 1, the easiest, to 5.
    pub difficulty: Option<NonZeroU32>,
    /// Whether the article that the project began with lists it.
    pub in_article: bool,
    pub time_limit_ms: Option<NonZeroU32>,
    pub memory_limit_kb: Option<NonZeroU32>,
    /// Whether the limits were seen in the judge's own statement.
    pub limits_confirmed: bool,
    /// The keys that mean nothing here. Each is probably misspelt.
    pub unknown_keys: Vec<String>,
}

impl Facts {
    pub(crate) fn from_table(table: &DeValue) -> Result<Self> {
        let mut facts = Self::default();
        for (key, value) in table.as_table().context("expected a table")? {
            let key = key.get_ref();
            facts.set(key, value.get_ref()).with_context(|| format!("the key `{key}`"))?;
        }
        Ok(facts)
    }

    fn set(&mut self, key: &str, value: &DeValue) -> Result<()> {
        match key {
            "title" => self.title = text(value)?,
            "judge" => self.judge = text(value)?.parse().map_err(Error::msg)?,
            "url" => self.url = Some(text(value)?),
            "luogu-mirror" => self.luogu_mirror = Some(text(value)?),
            "topic" => self.topic = text(value)?,
            "difficulty" => self.difficulty = Some(positive(value)?),
            "in-article" => self.in_article = flag(value)?,
            "time-limit-ms" => self.time_limit_ms = Some(positive(value)?),
            "memory-limit-kb" => self.memory_limit_kb = Some(positive(value)?),
            "limits-confirmed" => self.limits_confirmed = flag(value)?,
            _ => self.unknown_keys.push(key.to_owned()),
        }
        Ok(())
    }

    pub fn time_limit(&self) -> Duration {
        self.time_limit_ms.map_or(DEFAULT_TIME, |limit| Duration::from_millis(limit.get().into()))
    }

    /// A default is never confirmed.
    pub fn is_time_limit_confirmed(&self) -> bool {
        self.limits_confirmed && self.time_limit_ms.is_some()
    }

    pub fn memory_kb(&self) -> u64 {
        self.memory_limit_kb.map_or(DEFAULT_MEMORY_KB, |limit| limit.get().into())
    }

    /// The stack that the judge gives a program. On most judges it may fill the memory limit.
    pub fn stack_kb(&self) -> u64 {
        self.judge.profile().stack_kb.unwrap_or(self.memory_kb())
    }
}

fn text(value: &DeValue) -> Result<String> {
    value.as_str().map(String::from).context("expected text in quotation marks")
}

fn flag(value: &DeValue) -> Result<bool> {
    value.as_bool().context("expected `true` or `false`")
}

fn positive(value: &DeValue) -> Result<NonZeroU32> {
    let integer = value.as_integer().context("expected a whole number")?;
    let number = u32::from_str_radix(integer.as_str(), integer.radix()).ok();
    number.and_then(NonZeroU32::new).context("expected a number from 1 to 4294967295")
}
