use crate::archive_files::{Item, VERSIONS, archive, archive_parts};
use crate::files::Sample;
use crate::readers::any_sample;
use bingo_book::Result;
use bingo_book::map::formats::grf::ArchiveReader;
use bingo_book::map::{Atlas, Grid, Source};
use proptest::prelude::*;
use std::io::Cursor;

fn load(atlas: &mut Atlas, file: &[u8], maps: &[&str]) -> Result<Vec<String>> {
    let maps: Vec<String> = maps.iter().map(|&map| map.into()).collect();
    atlas.load_archive(Cursor::new(file), Some(&maps))
}

fn square(map: &str, side: u16) -> Item {
    Item::zlib(&format!("data\\{map}.gat"), &Sample::filled(side, side, 0).gat(2))
}

fn grid_of(sample: &Sample) -> Grid {
    Grid::of_cell_types(sample.width, sample.height, &sample.types)
}

/// Bytes that don't compress.
fn noise(length: usize) -> impl Iterator<Item = u8> {
    let next = |state: &u32| Some(state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223));
    std::iter::successors(Some(1), next).map(|state| (state >> 24) as u8).take(length)
}

/// Entries that are no maps, with Korean names in the client's encoding.
fn sprites(count: usize) -> impl Iterator<Item = Item> {
    (0..count).map(|number| {
        let hash = format!("{:x}", md5::compute(number.to_string()));
        let name = [b"data\\\xb8\xf3\xbd\xba\\", &hash.as_bytes()[..number % 33], b".spr"].concat();
        Item { name, stream: vec![0x78], unpacked: 9, flags: 1 }
    })
}

fn any_archive() -> impl Strategy<Value = (Sample, Vec<u8>)> {
    let (version, flags) = (prop::sample::select(&VERSIONS), prop::sample::select(&[1, 3, 5]));
    (any_sample(), version, flags, any::<bool>(), 0..5usize).prop_map(
        |(sample, version, flags, is_lzma, others)| {
            let pack = if is_lzma { Item::lzma } else { Item::zlib };
            let map = pack("DATA\\M.Gat", &sample.gat(2)).with_flags(flags);
            let items: Vec<_> = sprites(others).chain([map]).chain(sprites(others)).collect();
            (sample, archive(version, &items))
        },
    )
}

proptest! {
    #![proptest_config(crate::seeded::cases(400))]

    #[test]
    fn every_version_cipher_and_compression_gives_the_map((sample, file) in any_archive()) {
        let mut atlas = Atlas::new();
        prop_assert_eq!(load(&mut atlas, &file, &["absent", "m", "M.gat"]).unwrap(), ["m"]);
        prop_assert_eq!(&*atlas.grid("m").unwrap(), &grid_of(&sample));
    }

    #[test]
    fn a_cut_archive_is_refused((_, file) in any_archive(), cut: prop::sample::Index) {
        let mut atlas = Atlas::new();
        prop_assert!(load(&mut atlas, &file[..cut.index(file.len())], &["m"]).is_err());
        prop_assert_eq!(atlas.info("m").unwrap().source, Source::StandIn);
    }

    #[test]
    fn a_damaged_archive_is_refused_or_gives_a_whole_grid((_, mut file) in any_archive(), flips in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4)) {
        for (at, byte) in flips {
            *at.get_mut(&mut file) = byte;
        }
        let mut atlas = Atlas::new();
        let source = match load(&mut atlas, &file, &["m"]) {
            Ok(names) if !names.is_empty() => Source::File,
            _ => Source::StandIn,
        };
        prop_assert_eq!(atlas.info("m").unwrap().source, source);
    }
}

#[test]
fn the_mixed_cipher_is_undone_at_every_length_of_entry() {
    let mut digits = Vec::new();
    for side in [1, 4, 12, 40, 120, 260] {
        let mut file = Sample::filled(side, side, 0).gat(2)[..14].to_vec();
        file.extend(noise(usize::from(side).pow(2) * 20));
        let types: Vec<u8> = file[14..].chunks(20).map(|cell| cell[16]).collect();
        let item = Item::zlib("data\\m.gat", &file).with_flags(3);
        digits.push(item.stream.len().to_string().len());
        let mut atlas = Atlas::new();
        load(&mut atlas, &archive(0x200, &[item]), &["m"]).unwrap();
        assert_eq!(*atlas.grid("m").unwrap(), Grid::of_cell_types(side, side, &types));
    }
    assert_eq!(digits, [2, 3, 4, 5, 6, 7]);
}

#[test]
fn a_stream_of_liblzma_and_an_uncompressed_file_are_read() {
    let types = (0..1200).map(|index: usize| [0, 1, 3, 5][index * index % 7 % 4]).collect();
    let sample = Sample { width: 40, height: 30, types };
    let with_stream = |map, stream: &[u8], flags| Item {
        stream: stream.to_vec(),
        ..Item::zlib(&format!("data\\{map}.gat"), &sample.gat(2)).with_flags(flags)
    };
    let items = [
        with_stream("a", include_bytes!("../fixtures/maps/gat.lzma"), 1),
        with_stream("b", &sample.gat(2), 0),
        with_stream("c", &sample.gat(2), 1),
    ];
    let mut atlas = Atlas::new();
    load(&mut atlas, &archive(0x200, &items), &["a", "b", "c"]).unwrap();
    for map in ["a", "b", "c"] {
        assert_eq!(*atlas.grid(map).unwrap(), grid_of(&sample), "{map}");
    }
}

#[test]
fn a_map_that_cannot_be_read_is_named_and_the_rest_load() {
    let mut damaged = square("damaged", 9);
    *damaged.stream.last_mut().unwrap() ^= 1;
    let items = [
        square("flagged", 3).with_flags(0x81),
        Item { stream: noise(99).skip(1).collect(), ..square("keyed", 3) },
        damaged,
        square("sound", 3),
        Item { unpacked: 65 << 20, ..square("huge", 3) },
        Item { unpacked: 100, ..square("bomb", 300) },
        Item::zlib("data\\wide.gat", &Sample::filled(2049, 1, 0).gat(2)),
        Item::zlib("data\\text.gat", b"no map at all"),
    ];
    let expected = [
        ("flagged", "encrypted-map"),
        ("keyed", "encrypted-map"),
        ("damaged", "corrupt-map"),
        ("huge", "entry-too-big"),
        ("bomb", "corrupt-map"),
        ("wide", "bad-map-size"),
        ("text", "corrupt-map"),
    ];
    let (file, unsound) = (archive(0x200, &items), expected.map(|(map, _)| map));
    let mut atlas = Atlas::new();
    assert_eq!(load(&mut atlas, &file, &[&unsound[..], &["sound"]].concat()).unwrap(), ["sound"]);
    let named =
        atlas.skipped().iter().map(|problem| (problem.detail("map").unwrap(), problem.code()));
    assert_eq!(named.collect::<Vec<_>>(), expected);
    assert_eq!(load(&mut Atlas::new(), &file, &unsound).unwrap_err().problems(), atlas.skipped());

    let with_key = archive(0x200, &[items[2].clone(), Item::zlib("__encryption.info", b"1234")]);
    assert_eq!(load(&mut atlas, &with_key, &["damaged"]).unwrap_err().code(), "encrypted-map");
}

#[test]
fn each_kind_of_unsound_archive_has_its_own_code() {
    let (header, body) = archive_parts(0x200, &[], 0);
    let changed = |at: usize, bytes: &[u8]| {
        let mut file = [&header[..], &body].concat();
        file[at..at + bytes.len()].copy_from_slice(bytes);
        file
    };
    let endless_name = Item { name: vec![b'a'; 5000], ..square("m", 1) };
    let cases = [
        (vec![], "empty-file"),
        (Sample::filled(9, 9, 0).gat(2), "wrong-format"),
        (header[..20].to_vec(), "truncated-file"),
        (changed(30, &[0xff; 4]), "truncated-file"),
        (changed(42, &[1, 1]), "grf-version"),
        (changed(50, &[0xff; 4]), "table-too-big"),
        (changed(54, b"\x9a\x31"), "encrypted-archive"),
        (changed(header.len() + body.len() - 1, &[9]), "corrupt-archive"),
        (archive(0x300, &[endless_name]), "corrupt-archive"),
    ];
    for (file, code) in cases {
        assert_eq!(load(&mut Atlas::new(), &file, &["m"]).unwrap_err().code(), code);
    }
    for version in VERSIONS {
        assert_eq!(load(&mut Atlas::new(), &archive(version, &[]), &["m"]), Ok(vec![]));
    }
}

#[test]
fn a_later_entry_a_deletion_and_an_alias_count_as_in_the_client() {
    let aliases =
        b"// pay_gld.gat#gone.gat#\r\nprt_fild02.gat#NEW_1-1.gat#\r\npay_gld.gat#absent.gat#";
    let items = [
        square("pay_gld", 3),
        square("pay_gld", 4),
        square("prt_fild02", 5),
        square("new_1-1", 6),
        square("pay_arche", 7),
        square("pay_arche", 7).with_flags(0x11),
        square("old\\moc_fild03", 8),
        Item::zlib("data\\resnametable.txt", aliases),
    ];
    let mut atlas = Atlas::new();
    let names = atlas.load_archive(Cursor::new(archive(0x200, &items)), None).unwrap();
    assert_eq!(names, ["pay_gld", "prt_fild02"]);
    assert_eq!(["pay_gld", "prt_fild02"].map(|map| atlas.info(map).unwrap().width), [4, 6]);
}

#[test]
fn an_alias_to_a_map_in_another_archive_is_named() {
    let aliases =
        b"pay_gld.gat#new_1-1.gat#\nprontera.gat#absent.gat#\npay_arche.gat#pay_arche.gat#";
    let patch = archive(0x200, &[Item::zlib("data\\resnametable.txt", aliases)]);
    let found = bingo_book::map::formats::grf::read(Cursor::new(patch), None).unwrap();
    let [note] = &found.skipped[..] else { panic!("{:?}", found.skipped) };
    assert_eq!((note.code(), note.path()), ("alias-elsewhere", Some("data/pay_gld.gat")));
    assert!(note.to_string().contains("pay_gld has the terrain of new_1-1"), "{note}");
}

#[test]
fn a_large_archive_is_read_in_small_ranges_with_rising_progress() {
    let items: Vec<_> = [square("pay_gld", 3)].into_iter().chain(sprites(30_000)).collect();
    let items = [items, vec![square("prt_fild02", 4)]].concat();
    for (version, gap) in [(0x103, 3 << 30), (0x200, 3 << 30), (0x300, 5 << 30)] {
        let (header, body) = archive_parts(version, &items, gap);
        let mut reader = ArchiveReader::new(46 + gap + body.len() as u64, None).unwrap();
        assert_eq!(reader.wanted(), Some(0..46));
        reader.feed(header).unwrap();
        let mut progress = vec![];
        while let Some(range) = reader.wanted() {
            let [start, end] = [range.start, range.end].map(|at| (at - 46 - gap) as usize);
            assert!(end - start <= 128 << 10);
            reader.feed(body[start..end].to_vec()).unwrap();
            progress.push(reader.progress());
        }
        assert!(progress.len() > 4 && progress.is_sorted() && progress.ends_with(&[1.0]));
        let names = Atlas::new().add(reader.finish().unwrap()).unwrap();
        assert_eq!(names, ["pay_gld", "prt_fild02"], "{version:#x}");
    }
}
