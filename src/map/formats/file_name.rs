//! What a file's name says, after browsers and file managers have had their way with it.

use crate::map::{figures::figures, map_name};
use crate::{Result, error::MapFileProblem};

#[derive(Clone, Copy)]
pub enum Format {
    Cache,
    Mcache,
    Gat,
    Fld2,
    Fld,
    Archive,
}

pub fn base_name(file_name: &str) -> String {
    file_name.rsplit(['/', '\\']).next().unwrap_or("").to_ascii_lowercase()
}

/// The extension need not be last: `x.fld2 (1).gz`, `map_cache.dat.txt`.
pub fn format_of(file_name: &str) -> Option<Format> {
    base_name(file_name).split('.').skip(1).find_map(|part| {
        match part.split(|c: char| !c.is_ascii_alphanumeric()).next() {
            Some("dat") => Some(Format::Cache),
            Some("mcache") => Some(Format::Mcache),
            Some("gat") => Some(Format::Gat),
            Some("fld2") => Some(Format::Fld2),
            Some("fld") => Some(Format::Fld),
            Some("grf" | "gpf") => Some(Format::Archive),
            _ => None,
        }
    })
}

/// `prt_fild02` from `PRT_FILD02 (1).GAT`, `prt_fild02 - Cópia.gat` or `Copy of prt_fild02.gat`.
pub fn map_of(file_name: &str) -> Result<String> {
    let base = base_name(file_name);
    let stem = base.split('.').next().unwrap_or("");
    let original = stem.rsplit(" de ").next().and_then(|s| s.rsplit(" of ").next()).unwrap_or(stem);
    let word = original.trim_start().split([' ', '(', '\u{a0}']).next().unwrap_or("");
    // Safari numbers copies with `-2`, but a hyphen is also part of real names such as `new_1-1`.
    let undashed = word.split('-').next().filter(|name| figures(name).is_some());
    map_name(undashed.unwrap_or(word), "")
        .map_err(|_| MapFileProblem::UnnamedMap { name: file_name.to_owned() }.into())
}
