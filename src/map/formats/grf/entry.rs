//! One file in an archive: where it lies, and how its bytes are unpacked.

use super::des::{self, Mode};
use crate::Result;
use crate::error::MapFileProblem;
use crate::map::formats::MAX_FILE_BYTES;
use crate::map::formats::packed::{corrupt, read_up_to};
use flate2::bufread::ZlibDecoder;
use lzma_rs::decompress::{Options, UnpackedSize};
use std::ops::Range;

pub const FILE: u8 = 1;
pub const MIXED_DES: u8 = 2;
pub const HEADER_DES: u8 = 4;
pub const DELETED: u8 = 0x10;
/// The publisher's newer encryption.
const ENCRYPTED: u8 = 0x80;

#[derive(Debug, Clone, Copy)]
pub struct Entry {
    /// From the start of the file.
    pub offset: u64,
    pub packed: u32,
    pub padded: u32,
    pub unpacked: u32,
    pub flags: u8,
}

/// Whether `bytes` open as the zlib streams of archives do.
pub fn is_zlib(bytes: &[u8]) -> bool {
    matches!(bytes, [0x78, 0x01 | 0x5e | 0x9c | 0xda, ..])
}

impl Entry {
    fn cipher(&self) -> Option<Mode> {
        let mixed = (self.flags & MIXED_DES != 0).then_some(Mode::Mixed);
        mixed.or((self.flags & HEADER_DES != 0).then_some(Mode::Header))
    }

    /// The bytes to read, unless the table alone shows that `map` can't be had.
    pub fn range(&self, map: &str, file_size: u64) -> Result<Range<u64>> {
        let length = u64::from(if self.cipher().is_some() { self.padded } else { self.packed });
        let end = self.offset.saturating_add(length);
        if self.flags & ENCRYPTED != 0 {
            Err(MapFileProblem::EncryptedMap { map: map.to_owned() }.into())
        } else if length.max(self.unpacked.into()) > MAX_FILE_BYTES {
            Err(MapFileProblem::EntryTooBig { map: map.to_owned() }.into())
        } else if length == 0 || end > file_size {
            Err(corrupt(map).into())
        } else {
            Ok(self.offset..end)
        }
    }

    /// The file that the bytes of [`Entry::range`] hold. `has_key` is whether the archive says
    /// that its owner encrypted it, which no flag records.
    pub fn unpack(&self, map: &str, mut bytes: Vec<u8>, has_key: bool) -> Result<Vec<u8>> {
        if let Some(mode) = self.cipher() {
            des::decipher(&mut bytes, mode, self.packed);
        }
        let size = self.unpacked as usize;
        let is_stored = self.packed == self.unpacked && bytes.starts_with(b"GRAT");
        if self.flags & FILE == 0 || is_stored {
            return Ok(bytes);
        }
        let file = match bytes.split_first() {
            Some((0, stream)) => unpack_lzma(stream, size),
            _ => read_up_to(ZlibDecoder::new(&bytes[..]), size + 1).ok(),
        };
        file.filter(|file| file.len() == size).ok_or_else(|| {
            if has_key || !(is_zlib(&bytes) || bytes.starts_with(&[0])) {
                MapFileProblem::EncryptedMap { map: map.to_owned() }.into()
            } else {
                corrupt(map).into()
            }
        })
    }
}

/// A properties byte, the dictionary's size, and raw LZMA with no length of its own.
fn unpack_lzma(mut stream: &[u8], size: usize) -> Option<Vec<u8>> {
    let unpacked_size = UnpackedSize::UseProvided(Some(size as u64));
    let mut file = Vec::new();
    let options = Options { unpacked_size, ..Options::default() };
    lzma_rs::lzma_decompress_with_options(&mut stream, &mut file, &options).ok()?;
    Some(file)
}
