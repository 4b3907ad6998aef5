//! One reader a map file format, and the choice between them. All are little-endian.

mod bytes;
pub mod cache;
mod catalogue;
mod file_name;
pub mod fld2;
pub mod gat;
pub mod grf;
pub mod mcache;
mod order;
mod packed;

pub use cache::write as write_cache;
#[allow(deprecated)]
pub use catalogue::Catalogue;
pub use order::{LoadOrder, PickedFile, load_order};
pub use packed::PackedMap;

use crate::{Problem, Result, error::MapFileProblem};
use file_name::{Format, format_of, map_of};
use std::sync::Arc;

/// The largest map file that is read.
pub const MAX_FILE_BYTES: u64 = 64 << 20;
/// How much of a file [`screen`] needs.
pub const HEAD_BYTES: usize = 256;

/// What a file gave.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Contents {
    /// In the file's order, or for an archive in the order asked for.
    pub maps: Vec<Arc<PackedMap>>,
    /// Why others were left out.
    pub skipped: Vec<Problem>,
}

/// Refuses what can't be a map file from its size and first bytes, before the rest is read.
pub fn screen(head: &[u8], size: u64) -> Result<()> {
    let starts = |marks: &[&[u8]]| marks.iter().any(|mark| head.starts_with(mark));
    let problem = if grf::is_archive(head) {
        MapFileProblem::GrfArchive
    } else if size > MAX_FILE_BYTES {
        MapFileProblem::TooBig
    } else if size == 0 {
        MapFileProblem::Empty
    } else if is_web_page(head) {
        MapFileProblem::HtmlPage
    } else if starts(&[b"PK\x03\x04", b"Rar!\x1a", b"7z\xbc\xaf"]) {
        MapFileProblem::PackedArchive
    } else {
        return Ok(());
    };
    Err(problem.into())
}

fn is_web_page(head: &[u8]) -> bool {
    let text = head.strip_prefix(b"\xef\xbb\xbf").unwrap_or(head).trim_ascii_start();
    let tags: [&[u8]; 6] = [b"<!doctype", b"<html", b"<head", b"<body", b"<?xml", b"<!--"];
    tags.iter()
        .any(|tag| text.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag)))
}

/// The maps in a file. The name says the format, unless the content plainly says another.
pub fn read(bytes: &[u8], file_name: &str) -> Result<Vec<Arc<PackedMap>>> {
    Ok(contents(bytes, file_name)?.maps)
}

/// [`read`], with what was left out.
pub fn contents(bytes: &[u8], file_name: &str) -> Result<Contents> {
    screen(&bytes[..bytes.len().min(HEAD_BYTES)], bytes.len() as u64)?;
    let format =
        if bytes.starts_with(gat::MAGIC) { Some(Format::Gat) } else { format_of(file_name) };
    let read_one = match format {
        Some(Format::Gat) => gat::read,
        Some(Format::Mcache) => mcache::read,
        Some(Format::Fld2) => fld2::read,
        Some(Format::Fld) => fld2::read_fld,
        Some(Format::Archive) => return Err(not_format(".grf").into()),
        Some(Format::Cache) => return cache::contents(bytes),
        None if cache::states_own_size(bytes) => return cache::contents(bytes),
        None => return Err(MapFileProblem::UnknownFormat { name: file_name.to_owned() }.into()),
    };
    let map = read_one(bytes, &map_of(file_name)?)?;
    Ok(Contents { maps: vec![Arc::new(map)], skipped: Vec::new() })
}

fn not_format(format: &'static str) -> MapFileProblem {
    MapFileProblem::WrongFormat { format }
}
