//! An archive's first 46 bytes.

use crate::map::formats::{bytes::Bytes, not_format};
use crate::{Result, error::MapFileProblem};

/// Every offset in an archive counts from here.
pub const HEADER_BYTES: u64 = 46;
const SIGNATURES: [&[u8]; 2] = [b"Master of Magic", b"Event Horizon"];

/// Whether a file that starts with `head` is an archive.
pub fn is_archive(head: &[u8]) -> bool {
    SIGNATURES.iter().any(|signature| head.starts_with(signature))
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Version {
    /// 0x102 and 0x103: a plain table with enciphered names.
    One,
    /// 0x200: a compressed table.
    Two,
    /// 0x300: the same, with offsets of 64 bits.
    Three,
}

#[derive(Debug, Clone, Copy)]
pub struct Header {
    pub version: Version,
    /// From the start of the file.
    pub table_offset: u64,
    /// Only version 1 needs it: a compressed table ends by itself.
    pub entries: u32,
}

impl Header {
    pub fn read(head: &[u8]) -> Result<Self> {
        if !is_archive(head) {
            return Err(not_format(".grf").into());
        }
        let mut bytes = Bytes(head);
        bytes.take(30)?;
        let (offset, seed, count) = (bytes.u32()?, bytes.u32()?, bytes.u32()?);
        let version = match bytes.u32()? {
            0x102 | 0x103 => Version::One,
            0x200 => Version::Two,
            0x300 => Version::Three,
            other => return Err(MapFileProblem::GrfVersion { got: format!("{other:#x}") }.into()),
        };
        // In 0x300 the seed became the offset's high half, but some tools still write a seed.
        let high = if version == Version::Three && seed <= 0xff { seed } else { 0 };
        Ok(Self {
            version,
            table_offset: HEADER_BYTES + (u64::from(high) << 32 | u64::from(offset)),
            entries: count.wrapping_sub(seed).wrapping_sub(7),
        })
    }
}
