//! The real files, from the folder in `BINGO_BOOK_MAPS`. Without it, generated files stand in.

use crate::archive_files::{Item, archive};
use crate::des::{Mode, decipher};
use crate::files::{Sample, cache};
use bingo_book::hunt::{Ruleset, survey};
use bingo_book::map::{Atlas, figures::HUNT_MAPS};
use std::io::{Cursor, Write};

fn real(path: &str) -> Option<Vec<u8>> {
    let Some(folder) = std::env::var_os("BINGO_BOOK_MAPS") else {
        // Straight to stderr: the test runner hides `eprintln!`.
        let note = format!("BINGO_BOOK_MAPS is not set: using a generated file for {path}\n");
        std::io::stderr().write_all(note.as_bytes()).unwrap();
        return None;
    };
    Some(
        std::fs::read(std::path::Path::new(&folder).join(path))
            .unwrap_or_else(|error| panic!("{path}: {error}")),
    )
}

/// A map with the measured counts: walkable cells are dealt out, the base cell first.
fn generated(map: &str) -> Sample {
    let figures = bingo_book::map::figures::figures(map).unwrap();
    let (width, height) = (usize::from(figures.width), usize::from(figures.height));
    let mut sample = Sample::filled(figures.width, figures.height, 1);
    sample.types[153 + 150 * width] = u8::from(!figures.base_walkable);
    let mut left = [
        figures.walkable_cells - figures.spawn_cells,
        figures.spawn_cells - u32::from(figures.base_walkable),
    ];
    for (x, y) in (0..height - 1)
        .flat_map(|y| (0..width - 1).map(move |x| (x, y)))
        .filter(|&cell| cell != (153, 150))
    {
        let left = &mut left[usize::from((53..=253).contains(&x) && (50..=250).contains(&y))];
        if *left > 0 {
            *left -= 1;
            sample.types[x + y * width] = 0;
        }
    }
    sample
}

/// The atlas, its maps, and how many the file is known to hold.
fn whole_cache() -> (Atlas, Vec<String>, usize) {
    let (file, count) =
        real("rathena/map_cache.dat").map(|file| (file, 1288)).unwrap_or_else(|| {
            let samples = HUNT_MAPS.map(|(name, _)| (name, generated(name)));
            (cache(&samples.iter().map(|(name, sample)| (*name, sample)).collect::<Vec<_>>()), 33)
        });
    let mut atlas = Atlas::new();
    let names = atlas.load(&file, "map_cache.dat").unwrap();
    (atlas, names, count)
}

#[test]
fn every_map_of_the_cache_loads() {
    let (atlas, names, count) = whole_cache();
    assert_eq!(names.len(), count);
    for name in names {
        assert!(atlas.grid(&name).is_ok(), "{name}");
    }
}

#[test]
fn the_33_maps_match_their_measured_figures() {
    let (atlas, rules) = (whole_cache().0, Ruleset::default());
    let row = |atlas: &Atlas, name: &str| {
        let found = survey(atlas, name, &rules).unwrap();
        let [width, height] = found.size.unwrap();
        format!(
            "{name}\t{width}\t{height}\t{}\t{}\t{}",
            found.walkable_cells.unwrap(),
            found.spawn_cells.unwrap(),
            found.base_walkable.unwrap()
        )
    };
    let measured = HUNT_MAPS.map(|(name, _)| row(&atlas, name));
    assert_eq!(measured, HUNT_MAPS.map(|(name, _)| row(&Atlas::new(), name)));
    if let Some(table) = real("figures.tsv") {
        assert_eq!(String::from_utf8(table).unwrap().lines().skip(1).collect::<Vec<_>>(), measured);
    }
}

#[test]
fn the_other_formats_agree_with_the_cache_cell_for_cell() {
    let whole = whole_cache().0;
    let samples = [
        ("hercules/moc_fild03.mcache", generated("moc_fild03").mcache()),
        ("hercules/pay_arche.mcache", generated("pay_arche").mcache()),
        ("client/moc_fild03.gat", generated("moc_fild03").gat(2)),
        ("openkore/pay_arche.fld2.gz", generated("pay_arche").fld2_gz()),
    ];
    for (path, stand_in) in samples {
        let mut atlas = Atlas::new();
        let map = atlas.load(&real(path).unwrap_or(stand_in), path).unwrap().remove(0);
        let (grid, expected) = (atlas.grid(&map).unwrap(), whole.grid(&map).unwrap());
        assert_eq!((grid.width(), grid.height()), (expected.width(), expected.height()));
        let differs = |&index: &usize| {
            let (x, y) = grid.position(index);
            grid.walkable(x, y) != expected.walkable(x, y)
        };
        assert_eq!((0..grid.cells().len()).filter(differs).count(), 0, "{path}");
    }
}

#[test]
fn the_saved_subset_loads_back_the_same() {
    let whole = whole_cache().0;
    let names = HUNT_MAPS.map(|(name, _)| name.to_owned());
    let file = whole.export(&names).unwrap();
    assert!(file.len() < 180_000, "{} bytes", file.len());
    let mut subset = Atlas::new();
    assert_eq!(subset.load(&file, "map_cache.dat").unwrap(), names);
    assert!(names.iter().all(|name| subset.grid(name) == whole.grid(name)));
}

#[test]
fn the_files_that_people_pick_by_mistake_are_told_apart() {
    let tiny = Sample::filled(2, 3, 0);
    let eight = ["a", "b", "c", "d", "e", "f", "g", "h"].map(|name| (name, &tiny));
    let cases = [
        ("rathena/pre-re/map_cache.dat", cache(&eight), Ok(8)),
        ("rathena/import/map_cache.dat", cache(&[]), Ok(0)),
        ("client/synthetic_v0102.gat", tiny.gat(2), Ok(1)),
        ("client/synthetic_v0103.gat", tiny.gat(3), Ok(1)),
        ("client/raglite_test.grf", b"Master of Magic\0".to_vec(), Err("grf-archive")),
        ("odd/map_cache.dat", cache(&[("a", &tiny), ("a _0", &tiny)]), Ok(1)),
    ];
    for (path, stand_in, expected) in cases {
        let result = Atlas::new().load(&real(path).unwrap_or(stand_in), path);
        assert_eq!(
            result.map(|names| names.len()).map_err(|error| error.code()),
            expected,
            "{path}"
        );
    }
}

#[test]
fn an_old_fld_is_the_right_way_out_under_either_name() {
    let expected = whole_cache().0.grid("prt_fild02").unwrap();
    let file = real("openkore/prt_fild02.fld.gz").unwrap_or_else(|| generated("prt_fild02").fld());
    for name in ["prt_fild02.fld.gz", "prt_fild02.fld2.gz"] {
        let mut atlas = Atlas::new();
        atlas.load(&file, name).unwrap();
        let grid = atlas.grid("prt_fild02").unwrap();
        let cells = (0..grid.cells().len()).map(|index| grid.position(index));
        // OpenKore's copy is known to differ by one cell.
        assert!(
            cells.filter(|&(x, y)| grid.walkable(x, y) != expected.walkable(x, y)).count() <= 1
        );
    }
}

#[test]
fn an_archive_of_version_0x102_and_one_of_0x200_give_the_same_map() {
    let item = [Item::zlib("data\\06guild_r.gat", &Sample::filled(200, 200, 0).gat(2))];
    let load = |path: &str, version, items: &[Item]| {
        let file = real(path).unwrap_or_else(|| archive(version, items));
        let mut atlas = Atlas::new();
        let names = atlas.load_archive(Cursor::new(file), Some(&["06guild_r".into()])).unwrap();
        names.first().map(|map| atlas.grid(map).unwrap())
    };
    let old = load("grf/102-small.grf", 0x102, &item).unwrap();
    assert_eq!((old.width(), old.height()), (200, 200));
    assert_eq!(load("grf/200-small.grf", 0x200, &item), Some(old));
    for path in ["grf/200-empty.grf", "grf/with-files.grf", "grf/with-files-v300.grf"] {
        assert_eq!(load(path, 0x300, &[]), None, "{path}");
    }
}

#[test]
fn both_ciphers_undo_what_other_tools_wrote() {
    // The start of a name in an archive of version 0x102, with its nibbles swapped back.
    assert_eq!(&crate::des::round([0x70, 0x25, 0x35, 0x24, 0x48, 0x31, 0x63, 0x32]), b"data\\06g");
    let Some(file) = real("grf/with-files.grf") else { return };
    // Offset, padded, packed and unpacked, from its table. zlib's checksum vouches for the content.
    let entries = [(90, 16, 16, 74, Mode::Header), (122, 368, 361, 658, Mode::Mixed)];
    for (offset, padded, packed, unpacked, mode) in entries {
        let mut bytes = file[46 + offset..][..padded].to_vec();
        decipher(&mut bytes, mode, packed);
        assert_eq!(miniz_oxide::inflate::decompress_to_vec_zlib(&bytes).unwrap().len(), unpacked);
    }
}
