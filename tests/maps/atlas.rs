use crate::files::{Sample, cache};
use bingo_book::map::formats::PackedMap;
use bingo_book::map::{Atlas, Grid, MapOutline, Source, Terrain, find_map_name};

fn with_small_map() -> Atlas {
    let mut atlas = Atlas::new();
    atlas.load(&Sample::filled(5, 3, 0).gat(2), "small.gat").unwrap();
    atlas
}

#[test]
fn only_a_real_size_is_given_or_refuses_a_cell() {
    let atlas = with_small_map();
    let sizes = ["small", "PAY_ARCHE", "custom"].map(|map| atlas.size(map).unwrap());
    assert_eq!(sizes, [Some([5, 3]), Some([200, 200]), None]);
    let code = |map, x, y| atlas.check_cell(map, x, y).err().map(|error| error.code());
    assert_eq!([code("small", 4, 2), code("custom", 900, 900)], [None; 2]);
    let off = [code("small", 5, 2), code("pay_arche", 0, 200), code("custom", -1, 0)];
    assert_eq!(off, [Some("off-map"); 3]);
    assert_eq!(atlas.clamp("small", -7, 99).unwrap(), (0, 2));
}

#[test]
fn a_source_fills_in_for_files_and_is_asked_afresh_when_set_again() {
    let mut atlas = with_small_map();
    for side in [7, 9] {
        atlas.set_source(vec!["small".into(), "other".into()], move |map| {
            Ok((map != "pay_gld").then(|| Grid::filled(side, side, Terrain::Ground)))
        });
        let widths = ["small", "other", "pay_gld"].map(|map| atlas.grid(map).unwrap().width());
        assert_eq!(widths, [5, side, 400]);
    }
    assert_eq!(atlas.names(), ["small", "other"]);
    let sources = ["other", "pay_gld"].map(|map| atlas.info(map).unwrap().source);
    assert_eq!(sources, [Source::File, Source::StandIn]);
}

#[test]
fn two_atlases_keep_their_own_map_of_one_name() {
    let (first, mut second) = (with_small_map(), with_small_map());
    assert!(second.walkable("small", 0, 0).unwrap());
    second.load(&Sample::filled(5, 3, 1).gat(2), "small.gat").unwrap();
    assert_eq!([first, second].map(|atlas| atlas.walkable("small", 0, 0).unwrap()), [true, false]);
}

#[test]
fn the_largest_cache_is_written_back_with_each_map_once() {
    let names: Vec<String> = (0..u16::MAX).rev().map(|number| format!("m{number}")).collect();
    let one = cache(&[("m", &Sample::filled(1, 1, 0))]);
    let entries =
        names.iter().map(|name| [format!("{name:\0<12}").as_bytes(), &one[20..]].concat());
    let entries: Vec<u8> = entries.flatten().collect();
    let size = (entries.len() as u32 + 8).to_le_bytes();
    let file = [&size[..], &[0xff, 0xff, 0, 0], &entries].concat();
    let mut atlas = Atlas::new();
    atlas.load(&file, "map_cache.dat").unwrap();
    assert!(atlas.export(&[names.clone(), names].concat()).unwrap() == file);
}

#[test]
fn a_packed_map_with_odd_fields_is_refused() {
    let whole = PackedMap::of_cell_types("m", (2, 2), &[0; 4]);
    let no_checksum = whole.zlib[..whole.zlib.len() - 4].to_vec();
    let code = |map: PackedMap| map.inflate().unwrap_err().code();
    assert_eq!(code(PackedMap { zlib: no_checksum, ..whole.clone() }), "corrupt-map");
    assert_eq!(code(PackedMap { width: u16::MAX, ..whole.clone() }), "bad-map-size");
    assert_eq!(code(PackedMap { width: 0, ..whole }), "bad-map-size");
    assert_eq!(Grid::filled(0, 0, Terrain::Wall).position(0), (0, 0));
}

#[test]
fn a_grid_prints_north_up_and_its_outline_counts_blocks() {
    let grid = Grid::of_cell_types(4, 2, &[0, 0, 1, 0, 3, 5, 0, 1]);
    assert_eq!(grid.to_string(), "~^.#\n..#.\n");
    let outline = MapOutline::of(&grid);
    assert_eq!((outline.columns, outline.open), (2, vec![4, 1]));
}

#[test]
fn a_short_name_finds_its_map_when_only_one_fits() {
    let known = ["gef_fild10", "gef_fild00", "mjolnir_09", "pay_fild01", "pay_dun01"];
    for text in ["gef10", "GEF 10", "gef_10", "era gef0, agora é gef 10!", "gef_fild10 ou gef 0"] {
        assert_eq!(find_map_name(text, &known), Some("gef_fild10"), "{text}");
    }
    assert_eq!(find_map_name("mjolnir9", &known), Some("mjolnir_09"));
    for text in ["pay 1", "gef 1", "gef", "10", "gef_dun10", "chegef10", "gef 99999999999"] {
        assert_eq!(find_map_name(text, &known), None, "{text}");
    }
}
