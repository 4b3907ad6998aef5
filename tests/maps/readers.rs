use crate::files::{Sample, cache};
use bingo_book::hunt::{POCKET, Ruleset, parse_rules, survey, survey_cells};
use bingo_book::map::{Atlas, Source, formats::screen};
use proptest::prelude::*;

fn loaded(bytes: &[u8], name: &str) -> Atlas {
    let mut atlas = Atlas::new();
    atlas.load(bytes, name).unwrap();
    atlas
}

pub fn any_sample() -> impl Strategy<Value = Sample> {
    (1..14u16, 1..14u16).prop_flat_map(|(width, height)| {
        prop::collection::vec(0..9u8, usize::from(width * height)).prop_map(move |types| Sample {
            width,
            height,
            types,
        })
    })
}

proptest! {
    #![proptest_config(crate::seeded::cases(200))]

    #[test]
    fn every_format_gives_the_emulators_walkability(sample in any_sample()) {
        let (width, height) = (i32::from(sample.width), i32::from(sample.height));
        for (name, file) in sample.in_every_format() {
            let atlas = loaded(&file, name);
            for (x, y) in (-1..=width).flat_map(|x| (-1..=height).map(move |y| (x, y))) {
                let is_inner = (0..width - 1).contains(&x) && (0..height - 1).contains(&y);
                let expected = is_inner && [0, 2, 3, 4, 6].contains(&sample.types[(x + y * width) as usize]);
                prop_assert_eq!(atlas.walkable("m", x, y).unwrap(), expected, "{} at {},{}", name, x, y);
            }
        }
    }

    #[test]
    fn a_cut_file_is_refused_and_leaves_the_atlas_alone(sample in any_sample(), cut: prop::sample::Index) {
        for (name, file) in sample.in_every_format() {
            let mut atlas = loaded(&Sample::filled(20, 20, 0).fld2(), "m.fld2");
            prop_assert!(atlas.load(&file[..cut.index(file.len())], name).is_err(), "{}", name);
            prop_assert_eq!(atlas.info("m").unwrap().width, 20);
        }
    }

    #[test]
    fn a_damaged_file_is_refused_or_gives_a_whole_grid(sample in any_sample(), flips in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4)) {
        for (name, mut file) in sample.in_every_format() {
            for (at, byte) in &flips {
                let index = at.index(file.len().min(60));
                file[index] = *byte;
            }
            let mut atlas = Atlas::new();
            for grid in atlas.load(&file, name).unwrap_or_default().iter().filter_map(|map| atlas.grid(map).ok()) {
                prop_assert_eq!(grid.cells().len(), usize::from(grid.width()) * usize::from(grid.height()));
            }
        }
    }
}

#[test]
fn a_file_is_named_as_people_name_it() {
    let sample = Sample::filled(3, 3, 0);
    let gats = [
        "PRT_FILD02.GAT",
        "prt_fild02 (1).gat",
        "prt_fild02(2).gat",
        "prt_fild02 - Cópia.gat",
        "Cópia de prt_fild02.gat",
        "prt_fild02-2.gat",
        "C:\\ro.old\\data\\prt_fild02.gat",
        "prt_fild02.gat.txt",
        "prt_fild02",
    ];
    for name in gats {
        assert_eq!(Atlas::new().load(&sample.gat(2), name).unwrap(), ["prt_fild02"], "{name}");
    }
    assert_eq!(Atlas::new().load(&sample.gat(2), "new_1-1.gat").unwrap(), ["new_1-1"]);
    assert_eq!(
        Atlas::new().load(&sample.fld2_gz(), "pay_arche.fld2 (1).gz").unwrap(),
        ["pay_arche"]
    );
    assert_eq!(Atlas::new().load(&sample.fld2(), "pay_arche.fld2.gz").unwrap(), ["pay_arche"]);
    for name in ["map_cache (2).dat", "MAP_CACHE.DAT", "download"] {
        assert_eq!(Atlas::new().load(&cache(&[("a", &sample)]), name).unwrap(), ["a"], "{name}");
    }
}

#[test]
fn each_kind_of_wrong_file_has_its_own_code() {
    let sample = Sample::filled(3, 3, 0);
    let with_cells = |count| Sample { types: vec![0; count], ..sample.clone() };
    let mut bad_checksum = sample.mcache();
    bad_checksum[5] ^= 1;
    let cases = [
        (b"Master of Magic\0...".to_vec(), "data.grf", "grf-archive"),
        (b"Event Horizon\0".to_vec(), "map_cache.dat", "grf-archive"),
        (b"\xef\xbb\xbf\n\n<!DOCTYPE html><html>".to_vec(), "map_cache.dat", "html-page"),
        (b"PK\x03\x04".to_vec(), "maps.zip", "packed-archive"),
        (vec![], "m.gat", "empty-file"),
        (b"some notes".to_vec(), "notes.txt", "unknown-format"),
        (b"404: Not Found".to_vec(), "map_cache.dat", "wrong-format"),
        (sample.fld2(), "m.gat", "wrong-format"),
        (sample.gat(4), "m.gat", "gat-version"),
        (sample.gat(2), "ação.gat", "unnamed-map"),
        (sample.gat(2)[..40].to_vec(), "m.gat", "truncated-file"),
        (Sample::filled(2049, 1, 0).mcache(), "m.mcache", "bad-map-size"),
        (with_cells(10).fld2(), "m.fld2", "fld2-length"),
        (with_cells(8).mcache(), "m.mcache", "corrupt-map"),
        (bad_checksum, "m.mcache", "corrupt-map"),
        (
            cache(&[("a", &sample), ("pay_gld", &with_cells(5_000_000))]),
            "map_cache.dat",
            "corrupt-map",
        ),
    ];
    for (bytes, name, code) in cases {
        let mut atlas = Atlas::new();
        assert_eq!(atlas.load(&bytes, name).map_err(|error| error.code()), Err(code), "{name}");
        assert_eq!(atlas.info("a").unwrap().source, Source::StandIn);
    }
    assert_eq!(screen(b"GRAT", (64 << 20) + 1).unwrap_err().code(), "file-too-big");
    assert_eq!(screen(b"Master of Magic", 3 << 30).unwrap_err().code(), "grf-archive");
}

#[test]
fn another_map_of_a_cache_is_refused_only_when_asked_for() {
    let atlas = loaded(
        &cache(&[("other", &Sample { types: vec![0; 5], ..Sample::filled(3, 3, 0) })]),
        "map_cache.dat",
    );
    assert_eq!(atlas.info("other").unwrap_err().code(), "corrupt-map");
}

#[test]
fn a_forgotten_map_is_a_stand_in_again_and_the_others_stay() {
    let small = Sample::filled(3, 3, 0);
    let mut atlas = loaded(&cache(&[("a", &small), ("b", &small)]), "map_cache.dat");
    let widths = |atlas: &Atlas| ["a", "b"].map(|map| atlas.grid(map).unwrap().width());
    assert_eq!(widths(&atlas), [3, 3]);
    assert!(atlas.forget("A").unwrap());
    assert_eq!(widths(&atlas), [400, 3]);
    assert!(!atlas.forget("a").unwrap());
}

#[test]
fn the_first_of_a_name_wins_in_a_file_and_the_later_file_across_them() {
    let [small, medium, large] = [3, 4, 5].map(|side| Sample::filled(side, side, 0));
    let mut atlas = Atlas::new();
    assert_eq!(
        atlas
            .load(&cache(&[("a", &small), ("b", &small), ("a", &medium)]), "map_cache.dat")
            .unwrap(),
        ["a", "b"]
    );
    assert_eq!(atlas.info("a").unwrap().width, 3);
    atlas.load(&large.gat(2), "a.gat").unwrap();
    assert_eq!(["a", "b"].map(|map| atlas.info(map).unwrap().width), [5, 3]);
}

#[test]
fn a_survey_counts_spawn_cells_and_pockets() {
    // From the top row down; the window is the 5 × 5 around (2, 2).
    let picture = ["########", "..#....#", "###....#", ".......#", "###....#", ".#.....#"];
    let types = picture
        .iter()
        .rev()
        .flat_map(|row| row.bytes())
        .map(|cell| u8::from(cell == b'#'))
        .collect();
    let atlas = loaded(&Sample { width: 8, height: 6, types }.fld2(), "m.fld2");
    let rules = parse_rules(r#"{"spawn": {"x": 2, "y": 2, "spread": 2}}"#).unwrap();
    let found = survey(&atlas, "m", &rules).unwrap();
    assert_eq!(
        (found.walkable_cells, found.spawn_cells, found.pocket_cells),
        (Some(27), Some(17), Some(3))
    );
    let cells = survey_cells(&atlas.grid("m").unwrap(), &rules.spawn);
    assert_eq!(
        (0..cells.len()).filter(|&i| cells[i] & POCKET != 0).collect::<Vec<_>>(),
        [0, 32, 33]
    );

    // Nothing is ever counted on a stand-in.
    assert_eq!(survey(&atlas, "pay_gld", &Ruleset::default()).unwrap().spawn_cells, Some(9241));
    assert_eq!(survey(&atlas, "pay_gld", &rules).unwrap().spawn_cells, None);
    assert_eq!(survey(&atlas, "custom", &Ruleset::default()).unwrap().size, None);
}

#[test]
fn a_caches_odd_entries_are_skipped_and_counted() {
    let (sound, flat) = (Sample::filled(3, 3, 0), Sample::filled(3, 0, 0));
    let file = cache(&[("gld2_ald _0", &sound), ("a", &sound), ("flat", &flat), ("b", &sound)]);
    let mut atlas = Atlas::new();
    assert_eq!(atlas.load(&file, "map_cache.dat").unwrap(), ["a", "b"]);
    let [note] = atlas.skipped() else { panic!("{:?}", atlas.skipped()) };
    assert_eq!([note.detail("count"), note.detail("first")], [Some("2"), Some("gld2_ald _0")]);

    let code = |file: Vec<u8>| Atlas::new().load(&file, "map_cache.dat").unwrap_err().code();
    assert_eq!(code(cache(&[("flat", &flat)])), "bad-map-size");
    assert_eq!(code(cache(&[("a b", &sound)])), "wrong-format");
    atlas.load(&sound.gat(2), "a.gat").unwrap();
    assert_eq!(atlas.skipped(), []);
}
