//! An archive's list of files, read a piece at a time: an official one unpacks to some 20 MB.

use super::des;
use super::entry::{Entry, FILE, HEADER_DES, MIXED_DES, is_zlib};
use super::header::{HEADER_BYTES, Header, Version};
use super::index::{Index, LONGEST_NAME};
use crate::map::formats::bytes::Bytes;
use crate::{Result, error::MapFileProblem};
use flate2::{Decompress, FlushDecompress, Status};
use std::ops::Range;

const MAX_TABLE_MB: u32 = 256;
const PIECE_BYTES: u64 = 128 << 10;
/// The client's own limit on a name is 256 bytes.
const MAX_ENTRY_BYTES: usize = 4096;

#[derive(Debug)]
pub struct Table {
    header: Header,
    /// Where it lies in the file.
    whole: Range<u64>,
    read_to: u64,
    /// For a compressed table, once the sizes before it have been read.
    zlib: Option<Decompress>,
    /// Unpacked bytes that make no whole entry yet.
    pending: Vec<u8>,
    entries_read: u32,
    is_complete: bool,
}

impl Table {
    pub fn new(header: Header, file_size: u64) -> Result<Self> {
        let is_complete = header.version == Version::One && header.entries == 0;
        if header.table_offset + u64::from(!is_complete) > file_size {
            return Err(MapFileProblem::Truncated.into());
        }
        let (whole, read_to) = (header.table_offset..file_size, header.table_offset);
        let pending = Vec::new();
        Ok(Self { header, whole, read_to, zlib: None, pending, entries_read: 0, is_complete })
    }

    /// The next piece, until the table is complete.
    pub fn wanted(&self) -> Option<Range<u64>> {
        (!self.is_complete).then(|| self.read_to..self.whole.end.min(self.read_to + PIECE_BYTES))
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        (self.read_to - self.whole.start) as f64 / (self.whole.end - self.whole.start).max(1) as f64
    }

    /// Takes the bytes of [`Table::wanted`].
    pub fn feed(&mut self, piece: &[u8], index: &mut Index) -> Result<()> {
        if self.header.version == Version::One {
            check_size(self.read_to - self.whole.start)?;
            self.pending.extend(piece);
            self.take_entries(index)?;
        } else {
            let stream = if self.zlib.is_none() { self.read_sizes(piece)? } else { piece };
            self.inflate(stream, index)?;
        }
        self.read_to = self.whole.end.min(self.read_to + piece.len() as u64);
        match self.header.version {
            _ if self.is_complete || self.read_to < self.whole.end => Ok(()),
            Version::One => Err(MapFileProblem::Truncated.into()),
            _ => Err(MapFileProblem::CorruptArchive.into()),
        }
    }

    /// Gives the compressed bytes that follow them.
    fn read_sizes<'a>(&mut self, piece: &'a [u8]) -> Result<&'a [u8]> {
        let mut bytes = Bytes(piece);
        if self.header.version == Version::Three {
            bytes.u32()?;
        }
        let (packed, unpacked) = (bytes.u32()?, bytes.u32()?);
        let end = self.whole.start + (piece.len() - bytes.0.len()) as u64 + u64::from(packed);
        if end > self.whole.end {
            return Err(MapFileProblem::Truncated.into());
        }
        check_size(packed.max(unpacked).into())?;
        self.whole.end = end;
        Ok(&bytes.0[..bytes.0.len().min(packed as usize)])
    }

    fn inflate(&mut self, mut stream: &[u8], index: &mut Index) -> Result<()> {
        let failure = if self.zlib.is_none() && stream.len() > 2 && !is_zlib(stream) {
            MapFileProblem::EncryptedArchive
        } else {
            MapFileProblem::CorruptArchive
        };
        loop {
            let zlib = self.zlib.get_or_insert_with(|| Decompress::new(true));
            let before = (zlib.total_in(), zlib.total_out());
            self.pending.reserve(PIECE_BYTES as usize);
            let status = zlib.decompress_vec(stream, &mut self.pending, FlushDecompress::None);
            let status = status.map_err(|_| failure.clone())?;
            let after = (zlib.total_in(), zlib.total_out());
            stream = &stream[(after.0 - before.0) as usize..];
            check_size(after.1)?;
            self.take_entries(index)?;
            self.is_complete = status == Status::StreamEnd;
            if self.is_complete && !self.pending.is_empty() {
                return Err(MapFileProblem::CorruptArchive.into());
            } else if self.is_complete || after == before {
                return Ok(());
            }
        }
    }

    fn take_entries(&mut self, index: &mut Index) -> Result<()> {
        let version = self.header.version;
        let mut rest = &self.pending[..];
        while !self.is_complete {
            let mut bytes = Bytes(&rest[..rest.len().min(MAX_ENTRY_BYTES)]);
            let available = bytes.0.len();
            let read = match version {
                Version::One => read_old_entry(&mut bytes, index),
                _ => read_entry(&mut bytes, version, index),
            };
            match read {
                Ok(()) => rest = &rest[available - bytes.0.len()..],
                Err(_) if available < MAX_ENTRY_BYTES => break,
                Err(_) => return Err(MapFileProblem::CorruptArchive.into()),
            }
            self.entries_read += 1;
            self.is_complete = version == Version::One && self.entries_read == self.header.entries;
        }
        self.pending.drain(..self.pending.len() - rest.len());
        Ok(())
    }
}

fn check_size(bytes: u64) -> Result<()> {
    if bytes > u64::from(MAX_TABLE_MB) << 20 {
        return Err(MapFileProblem::TableTooBig { max: MAX_TABLE_MB }.into());
    }
    Ok(())
}

fn before_nul(bytes: &[u8]) -> &[u8] {
    bytes.split(|&byte| byte == 0).next().unwrap_or(bytes)
}

/// Fails only if the bytes run out.
fn read_entry(bytes: &mut Bytes, version: Version, index: &mut Index) -> Result<()> {
    let name = before_nul(bytes.0);
    bytes.take(name.len() + 1)?;
    let (packed, padded, unpacked) = (bytes.u32()?, bytes.u32()?, bytes.u32()?);
    let (flags, low) = (bytes.take(1)?[0], bytes.u32()?);
    let high = if version == Version::Three { bytes.u32()? } else { 0 };
    let offset = (u64::from(high) << 32 | u64::from(low)).saturating_add(HEADER_BYTES);
    // With no flag and no data, it is a folder.
    if flags != 0 || unpacked > 0 {
        index.note(name, Entry { offset, packed, padded, unpacked, flags });
    }
    Ok(())
}

/// As [`read_entry`]. The sizes have constants added, and the extension says the cipher.
fn read_old_entry(bytes: &mut Bytes, index: &mut Index) -> Result<()> {
    let length = bytes.u32()? as usize;
    let name = bytes.take(length)?.get(2..length.saturating_sub(4)).unwrap_or_default();
    let (sum, padded, unpacked) = (bytes.u32()?, bytes.u32()?.wrapping_sub(37579), bytes.u32()?);
    let packed = sum.wrapping_sub(unpacked).wrapping_sub(715);
    let (flags, offset) = (bytes.take(1)?[0], u64::from(bytes.u32()?) + HEADER_BYTES);
    if flags & FILE == 0 || name.len() > LONGEST_NAME {
        return Ok(());
    }
    let blocks = name.as_chunks::<8>().0.iter();
    let name: Vec<u8> =
        blocks.flat_map(|block| des::round(block.map(|byte| byte.rotate_left(4)))).collect();
    let name = before_nul(&name).to_ascii_lowercase();
    // `.gnd`, `.act` and `.str` are as `.gat`, but none of those is ever read.
    let flags = FILE | if name.ends_with(b".gat") { HEADER_DES } else { MIXED_DES };
    index.note(&name, Entry { offset, packed, padded, unpacked, flags });
    Ok(())
}
