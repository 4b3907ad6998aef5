//! Writes each format from its published layout, sharing no code with the readers.

use miniz_oxide::deflate::{compress_to_vec, compress_to_vec_zlib};

#[derive(Debug, Clone)]
pub struct Sample {
    pub width: u16,
    pub height: u16,
    pub types: Vec<u8>,
}

impl Sample {
    pub fn filled(width: u16, height: u16, cell_type: u8) -> Self {
        Self { width, height, types: vec![cell_type; usize::from(width) * usize::from(height)] }
    }

    fn size(&self) -> Vec<u8> {
        [self.width.to_le_bytes(), self.height.to_le_bytes()].concat()
    }

    fn body(&self) -> Vec<u8> {
        let zlib = compress_to_vec_zlib(&self.types, 1);
        [self.size(), (zlib.len() as u32).to_le_bytes().to_vec(), zlib].concat()
    }

    pub fn mcache(&self) -> Vec<u8> {
        let body = self.body();
        [&[1, 0], &md5::compute(&body[8..]).0[..], &body].concat()
    }

    pub fn gat(&self, minor: u8) -> Vec<u8> {
        let mut file = [
            &b"GRAT"[..],
            &[1, minor],
            &u32::from(self.width).to_le_bytes(),
            &u32::from(self.height).to_le_bytes(),
        ]
        .concat();
        for &cell_type in &self.types {
            file.extend([0x41; 16]);
            file.extend([cell_type, 0, 0, if minor == 3 { 0x80 } else { 0 }]);
        }
        file
    }

    pub fn fld2(&self) -> Vec<u8> {
        let flags = |cell_type: &u8| match cell_type {
            0 | 2 | 4 | 6 => 1,
            3 => 1 | 4,
            5 => 2 | 8,
            _ => 0,
        };
        [self.size(), self.types.iter().map(flags).collect()].concat()
    }

    pub fn fld(&self) -> Vec<u8> {
        let own_type = |cell_type: &u8| match cell_type {
            0 | 2 | 4 | 6 => 0,
            3 | 5 => *cell_type,
            7 => 4,
            8 => 2,
            _ => 1,
        };
        [self.size(), self.types.iter().map(own_type).collect()].concat()
    }

    pub fn fld2_gz(&self) -> Vec<u8> {
        let plain = self.fld2();
        let trailer =
            [crc32fast::hash(&plain).to_le_bytes(), (plain.len() as u32).to_le_bytes()].concat();
        [
            &[0x1f, 0x8b, 8, 8, 0, 0, 0, 0, 0, 3],
            &b"name.fld2\0"[..],
            &compress_to_vec(&plain, 1),
            &trailer,
        ]
        .concat()
    }

    /// The map `m` in every format.
    pub fn in_every_format(&self) -> [(&'static str, Vec<u8>); 7] {
        [
            ("map_cache.dat", cache(&[("m", self)])),
            ("m.mcache", self.mcache()),
            ("m.gat", self.gat(2)),
            ("m.gat", self.gat(3)),
            ("m.fld", self.fld()),
            ("m.fld2", self.fld2()),
            ("m.fld2.gz", self.fld2_gz()),
        ]
    }
}

pub fn cache(maps: &[(&str, &Sample)]) -> Vec<u8> {
    let entry = |(name, sample): &(&str, &Sample)| {
        [format!("{name:\0<12}").into_bytes(), sample.body()].concat()
    };
    let entries: Vec<u8> = maps.iter().flat_map(entry).collect();
    [&(entries.len() as u32 + 8).to_le_bytes()[..], &(maps.len() as u32).to_le_bytes(), &entries]
        .concat()
}
