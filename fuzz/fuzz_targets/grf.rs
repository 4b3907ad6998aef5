#![no_main]
use bingo_book::map::Atlas;

// Every map asked for is loaded whole, named as skipped, or absent; and never two of those.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut atlas = Atlas::new();
    let wanted = ["m".to_owned(), "06guild_r".to_owned()];
    let Ok(names) = atlas.load_archive(std::io::Cursor::new(bytes), Some(&wanted)) else { return };
    for name in &names {
        let grid = atlas.grid(name).unwrap();
        assert_eq!(grid.cells().len(), usize::from(grid.width()) * usize::from(grid.height()));
        assert!(atlas.skipped().iter().all(|problem| problem.detail("map") != Some(name)));
    }
    assert!(names.len() + atlas.skipped().len() <= wanted.len());
});
