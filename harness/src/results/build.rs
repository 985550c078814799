//! What played a shard, so that shards of different engines aren't taken for one run.

use crate::contract::Digest;
use crate::driver::AnyGame;
use serde::{Deserialize, Serialize};
use std::{env, fs, hash::Hasher, path::Path};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Build {
    /// Digests of this program and of its sources. Two builds of one source needn't be the same bytes.
    program: Option<String>,
    sources: Option<String>,
    greeting: Option<serde_json::Value>,
}

fn digest(files: impl IntoIterator<Item = Vec<u8>>) -> String {
    let mut sum = 0u64;
    for file in files {
        let mut digest = Digest::default();
        let (words, rest) = file.as_chunks();
        words.iter().for_each(|word| digest.write_u64(u64::from_le_bytes(*word)));
        digest.write(rest);
        sum = sum.wrapping_add(digest.finish());
    }
    format!("{sum:016x}")
}

/// The Rust files that Cargo lists beside a program that it has built, with `\n` for line ends.
fn sources(program: &Path) -> Option<Vec<Vec<u8>>> {
    let rule = fs::read_to_string(program.with_extension("d")).ok()?;
    // A space within a path has a backslash before it.
    let paths = rule.lines().next()?.split_once(": ")?.1.replace("\\ ", "\0");
    let read = |path: &str| fs::read_to_string(path.replace('\0', " ")).ok();
    let paths = paths.split(' ').filter(|path| path.ends_with(".rs"));
    paths.map(|path| Some(read(path)?.replace("\r\n", "\n").into_bytes())).collect()
}

impl Build {
    pub fn of(games: &[AnyGame]) -> Build {
        let program = env::current_exe().ok();
        Build {
            sources: program.as_deref().and_then(sources).map(digest),
            program: program.and_then(|it| fs::read(it).ok()).map(|bytes| digest([bytes])),
            greeting: games.iter().find_map(|game| game.about.tested.greeting.clone()),
        }
    }

    pub fn difference_from(&self, other: &Build) -> Option<&'static str> {
        let has_same_sources = self.sources.is_some() && self.sources == other.sources;
        if self.greeting != other.greeting {
            return Some("engine's greeting");
        }
        (self.program != other.program && !has_same_sources)
            .then_some("build of misdeal and its games")
    }
}
