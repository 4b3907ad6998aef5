//! Writes `.grf` archives from their published layout. Only the DES round is the reader's own, and
//! `real.rs` checks that against archives written by others.

use crate::des::round;
use lzma_rs::compress::{Options, UnpackedSize};
use miniz_oxide::deflate::compress_to_vec_zlib;

pub const VERSIONS: [u32; 4] = [0x102, 0x103, 0x200, 0x300];

#[derive(Debug, Clone)]
pub struct Item {
    pub name: Vec<u8>,
    /// Compressed, and not yet enciphered.
    pub stream: Vec<u8>,
    pub unpacked: u32,
    pub flags: u8,
}

impl Item {
    pub fn zlib(name: &str, file: &[u8]) -> Self {
        let stream = compress_to_vec_zlib(file, 6);
        Self { name: name.into(), stream, unpacked: file.len() as u32, flags: 1 }
    }

    pub fn lzma(name: &str, mut file: &[u8]) -> Self {
        let mut item = Self { stream: vec![0], ..Self::zlib(name, file) };
        let options = Options { unpacked_size: UnpackedSize::SkipWritingToHeader };
        lzma_rs::lzma_compress_with_options(&mut file, &mut item.stream, &options).unwrap();
        item
    }

    pub fn with_flags(self, flags: u8) -> Self {
        Self { flags, ..self }
    }

    fn enciphered(&self, version: u32) -> Vec<u8> {
        let is_gat = self.name.to_ascii_lowercase().ends_with(b".gat");
        let flags = if version >= 0x200 { self.flags } else { [3, 5][usize::from(is_gat)] };
        let mut bytes = self.stream.clone();
        bytes.resize(bytes.len().next_multiple_of(8), 0);
        let cycle = [3, 3, 3, 4, 5, 14, 15, 22][self.stream.len().to_string().len()];
        let (head, tail): (Vec<_>, Vec<_>) = (bytes.as_chunks_mut::<8>().0.iter_mut().enumerate())
            .partition(|(index, _)| *index < 20 || (flags == 3 && index % cycle == 0));
        if flags == 3 || flags == 5 {
            head.into_iter().for_each(|(_, block)| *block = round(*block));
        }
        if flags == 3 {
            tail.into_iter().step_by(7).skip(1).for_each(|(_, block)| shuffle(block));
        }
        bytes
    }
}

fn shuffle(block: &mut [u8; 8]) {
    let plain = *block;
    for (from, to) in [3, 4, 6, 0, 1, 2, 5].into_iter().enumerate() {
        block[to] = plain[from];
    }
    let pairs = b"\x00\x2b\x01\x68\x48\x77\x60\xff\x6c\x80\xb9\xc0\xeb\xfe";
    block[7] = pairs.iter().position(|&byte| byte == plain[7]).map_or(plain[7], |at| pairs[at ^ 1]);
}

fn words(values: &[u32]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_le_bytes()).collect()
}

fn old_name(name: &[u8]) -> Vec<u8> {
    let mut padded = name.to_vec();
    padded.resize((name.len() + 1).next_multiple_of(8), 0);
    let blocks = padded.as_chunks::<8>().0.iter().flat_map(|&block| round(block));
    let hidden: Vec<u8> = blocks.map(|byte| byte.rotate_right(4)).collect();
    [words(&[hidden.len() as u32 + 6]), vec![0; 2], hidden, vec![0; 4]].concat()
}

/// The header, and what follows it after `gap` bytes that nothing points to.
pub fn archive_parts(version: u32, items: &[Item], gap: u64) -> (Vec<u8>, Vec<u8>) {
    let (mut body, mut table) = (Vec::new(), Vec::new());
    for item in items {
        let data = item.enciphered(version);
        let (packed, padded) = (item.stream.len() as u32, data.len() as u32);
        if version < 0x200 {
            table.extend(old_name(&item.name));
            table.extend(words(&[packed + item.unpacked + 715, padded + 37579, item.unpacked]));
        } else {
            table.extend(item.name.iter().chain(&[0]));
            table.extend(words(&[packed, padded, item.unpacked]));
        }
        table.push(item.flags);
        let offset = (gap + body.len() as u64).to_le_bytes();
        table.extend(&offset[..if version == 0x300 { 8 } else { 4 }]);
        body.extend(data);
    }
    let (offset, count, seed) = (gap + body.len() as u64, items.len() as u32, 0x1234);
    let fields = match version {
        0x300 => [offset as u32, (offset >> 32) as u32, count, version],
        _ => [offset as u32, seed, count + seed + 7, version],
    };
    if version >= 0x200 {
        let zlib = compress_to_vec_zlib(&table, 6);
        let sizes = [0, zlib.len() as u32, table.len() as u32];
        table = [words(&sizes[usize::from(version == 0x200)..]), zlib].concat();
    }
    let signature = if version == 0x300 { b"Event Horizon\0c\0" } else { b"Master of Magic\0" };
    ([&signature[..], &[7; 14], &words(&fields)].concat(), [body, table].concat())
}

pub fn archive(version: u32, items: &[Item]) -> Vec<u8> {
    let (header, body) = archive_parts(version, items, 0);
    [header, body].concat()
}
