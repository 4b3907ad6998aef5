//! The archives' cipher: one round of DES (FIPS 46) with a zero key and no swap, so it undoes itself.

/// Blocks at the start of an entry that both modes encipher.
const HEAD_BLOCKS: usize = 20;
const SHUFFLE_PERIOD: usize = 7;
const SHUFFLED_PAIRS: [[u8; 2]; 7] = [
    [0x00, 0x2b],
    [0x01, 0x68],
    [0x48, 0x77],
    [0x60, 0xff],
    [0x6c, 0x80],
    [0xb9, 0xc0],
    [0xeb, 0xfe],
];

/// The standard counts bits from 1, the highest first.
#[rustfmt::skip]
const INITIAL_ORDER: [u8; 64] = [
    58, 50, 42, 34, 26, 18, 10, 2, 60, 52, 44, 36, 28, 20, 12, 4,
    62, 54, 46, 38, 30, 22, 14, 6, 64, 56, 48, 40, 32, 24, 16, 8,
    57, 49, 41, 33, 25, 17, 9, 1, 59, 51, 43, 35, 27, 19, 11, 3,
    61, 53, 45, 37, 29, 21, 13, 5, 63, 55, 47, 39, 31, 23, 15, 7,
];
#[rustfmt::skip]
const OUTPUT_ORDER: [u8; 32] = [
    16, 7, 20, 21, 29, 12, 28, 17, 1, 15, 23, 26, 5, 18, 31, 10,
    2, 8, 24, 14, 32, 27, 3, 9, 19, 13, 30, 6, 22, 11, 4, 25,
];
/// Four rows a box, and one hex digit a column.
#[rustfmt::skip]
const S_BOXES: [[u64; 4]; 8] = [
    [0xe4d12fb83a6c5907, 0x0f74e2d1a6cb9538, 0x41e8d62bfc973a50, 0xfc8249175b3ea06d],
    [0xf18e6b34972dc05a, 0x3d47f28ec01a69b5, 0x0e7ba4d158c6932f, 0xd8a13f42b67c05e9],
    [0xa09e63f51dc7b428, 0xd709346a285ecbf1, 0xd6498f30b12c5ae7, 0x1ad069874fe3b52c],
    [0x7de3069a1285bc4f, 0xd8b56f03472c1ae9, 0xa690cb7df13e5284, 0x3f06a1d8945bc72e],
    [0x2c417ab6853fd0e9, 0xeb2c47d150fa3986, 0x421bad78f9c5630e, 0xb8c71e2d6f09a453],
    [0xc1af92680d34e75b, 0xaf427c9561de0b38, 0x9ef528c3704a1db6, 0x432c95fabe17608d],
    [0x4b2ef08d3c975a61, 0xd0b7491ae35c2f86, 0x14bdc37eaf680592, 0x6bd814a7950fe23c],
    [0xd2846fb1a93e50c7, 0x1fd8a374c56b0e92, 0x7b419ce206adf358, 0x21e74a8dfc90356b],
];

/// Enciphers or deciphers one block.
pub fn round(block: [u8; 8]) -> [u8; 8] {
    let block = u64::from_be_bytes(block);
    let (to_left, to_right) = INITIAL_ORDER.split_at(32);
    let right =
        to_right.iter().fold(0u32, |half, bit| half << 1 | (block >> (64 - bit)) as u32 & 1);
    let substituted = (0..).zip(S_BOXES).fold(0, |output, (index, rows)| {
        let six = right.rotate_left(4 * index + 5) & 63;
        let (row, column) = (six >> 4 & 2 | six & 1, six >> 1 & 15);
        output << 4 | rows[row as usize] >> (60 - 4 * column) & 15
    });
    // Only the left half changes, so the change goes straight to where its bits came from.
    let changes = OUTPUT_ORDER.iter().zip(to_left);
    let change =
        changes.fold(0, |all, (from, to)| all | (substituted >> (32 - from) & 1) << (64 - to));
    (block ^ change).to_be_bytes()
}

/// Which of an entry's blocks are enciphered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// The first 20.
    Header,
    /// Those and a regular sample of the rest, among which some more are shuffled.
    Mixed,
}

/// Deciphers an entry's padded bytes. `packed` is its length without the padding.
pub fn decipher(bytes: &mut [u8], mode: Mode, packed: u32) {
    let period = match packed.max(1).ilog10() as usize + 1 {
        ..3 => 3,
        digits @ 3..5 => digits + 1,
        digits @ 5..7 => digits + 9,
        digits => digits + 15,
    };
    let mut plain_blocks = 0;
    for (index, block) in bytes.as_chunks_mut().0.iter_mut().enumerate() {
        if index >= HEAD_BLOCKS && mode == Mode::Header {
            break;
        } else if index < HEAD_BLOCKS || index % period == 0 {
            *block = round(*block);
        } else {
            if plain_blocks > 0 && plain_blocks % SHUFFLE_PERIOD == 0 {
                *block = unshuffle(*block);
            }
            plain_blocks += 1;
        }
    }
}

fn unshuffle([a, b, c, d, e, f, g, last]: [u8; 8]) -> [u8; 8] {
    let pair = SHUFFLED_PAIRS.iter().find(|pair| pair.contains(&last));
    [d, e, g, a, b, c, f, pair.map_or(last, |[one, other]| one ^ other ^ last)]
}
