//! Which of a player's files to load, and in what order, so that each map ends up as the client or
//! the server would have it.

use super::file_name::{Format, base_name, format_of, map_of};
use crate::Problem;
use crate::error::MapFileProblem;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// More archives than any client reads.
const MAX_LISTED: usize = 100;

/// A file that was picked, or found in a folder that was.
#[derive(Debug, Clone, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct PickedFile {
    /// Its name; or, if it was found in a folder, its path from that folder's name on.
    pub path: String,
    /// In bytes.
    pub size: f64,
    /// The content of an `.ini` file, which may list the client's archives.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub text: Option<String>,
}

/// What [`load_order`] decided.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct LoadOrder {
    /// Indexes of the files to load. A later one wins, as it does in an atlas.
    pub order: Vec<usize>,
    /// The index of the `DATA.INI` that was followed.
    pub list: Option<usize>,
    /// Archives that the list names and that are not there, or that are there and that it leaves out.
    pub notes: Vec<Problem>,
}

/// Within each kind, a greater value wins.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    /// By folder, and then the smaller file: an override holds fewer maps than what it overrides.
    Cache(u8, Reverse<u64>),
    /// By depth.
    OneMap(Reverse<usize>),
    /// Only the official archives' order is known. A server's own go above them.
    UnlistedArchive(u8),
    ListedArchive(Reverse<u32>),
}

fn plain_path(path: &str) -> String {
    path.to_lowercase().replace('\\', "/")
}

/// The lines `N=name.grf` under `[Data]`.
fn listed_archives(text: &str) -> Vec<(u32, &str)> {
    let lines = text.split(['\r', '\n']);
    lines
        .filter_map(|line| line.split(';').next()?.split(" #").next())
        .map(|line| line.trim_start_matches('\u{feff}').trim())
        .skip_while(|line| !line.eq_ignore_ascii_case("[data]"))
        .skip(1)
        .take_while(|line| !line.starts_with('['))
        .filter_map(|line| line.split_once('='))
        .filter_map(|(key, name)| Some((key.trim().parse().ok()?, name.trim().trim_matches('"'))))
        .filter(|(_, name)| !name.is_empty())
        .take(MAX_LISTED)
        .collect()
}

/// Puts `files` in order: rAthena's caches (`db/`, `db/re/`, `db/import/`), then files of one map,
/// then archives, by a `DATA.INI` if one is among them.
///
/// A file picked by itself is always loaded, so that a wrong one gets its reason. Of a folder's
/// files, only caches, archives and those that hold one of `maps` are.
pub fn load_order(files: &[PickedFile], maps: &[String]) -> LoadOrder {
    let paths: Vec<String> = files.iter().map(|file| plain_path(&file.path)).collect();
    let depth = |index: usize| paths[index].matches('/').count();
    let is_under = |path: &str, folder: &str| path.split('/').rev().skip(1).any(|up| up == folder);
    let has_renewal = paths.iter().any(|path| is_under(path, "re"));

    // Servers rename the list, so any .ini with such lines will do.
    let listing = |index: usize| listed_archives(files[index].text.as_deref().unwrap_or(""));
    let lists = (0..files.len()).filter(|&index| !listing(index).is_empty());
    let list = lists.min_by_key(|&index| (depth(index), base_name(&paths[index]) != "data.ini"));
    let mut notes = Vec::new();
    let mut listed = vec![None; files.len()];
    for (number, name) in list.map(listing).unwrap_or_default() {
        let folder = list.and_then(|list| paths[list].rsplit_once('/')).map(|(folder, _)| folder);
        let wanted = match folder {
            Some(folder) => format!("{folder}/{}", plain_path(name).trim_start_matches("./")),
            None => base_name(&plain_path(name)),
        };
        match paths.iter().position(|path| *path == wanted) {
            Some(index) => listed[index] = listed[index].max(Some(Reverse(number))),
            None => notes.push(MapFileProblem::MissingArchive { name: name.to_owned() }.into()),
        }
    }

    let mut chosen = Vec::new();
    for (index, path) in paths.iter().enumerate() {
        let (name, is_found) = (base_name(path), depth(index) > 0);
        let is_wanted = || map_of(path).is_ok_and(|map| maps.contains(&map));
        let priority = match (listed[index], format_of(path)) {
            (Some(number), _) => Priority::ListedArchive(number),
            _ if list == Some(index) || (has_renewal && is_under(path, "pre-re")) => continue,
            (_, Some(Format::Archive)) if is_found && list.is_some() => {
                let name = files[index].path.clone();
                notes.push(MapFileProblem::UnlistedArchive { name }.into());
                continue;
            }
            (_, Some(Format::Archive)) => Priority::UnlistedArchive(match name.as_str() {
                "data.grf" => 0,
                "rdata.grf" => 1,
                _ => 2,
            }),
            (_, Some(Format::Cache)) if !is_found || name.starts_with("map_cache") => {
                let folder = ["re", "pre-re", "import"].iter().rposition(|up| is_under(path, up));
                let size = Reverse(files[index].size as u64);
                Priority::Cache(folder.map_or(0, |place| place as u8 + 1), size)
            }
            (_, None | Some(Format::Cache)) if is_found => continue,
            _ if is_found && !is_wanted() => continue,
            _ => Priority::OneMap(Reverse(depth(index))),
        };
        chosen.push((priority, index));
    }
    chosen.sort();
    LoadOrder { order: chosen.into_iter().map(|(_, index)| index).collect(), list, notes }
}
