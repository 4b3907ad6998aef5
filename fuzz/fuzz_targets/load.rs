use bingo_book::map::Atlas;

/// Whatever loads must give whole grids, and load back the same once saved.
pub fn load(bytes: &[u8], file_name: &str) {
    let mut atlas = Atlas::new();
    let Ok(names) = atlas.load(bytes, file_name) else { return };
    for name in names.iter().take(4) {
        let Ok(grid) = atlas.grid(name) else { continue };
        assert_eq!(grid.cells().len(), usize::from(grid.width()) * usize::from(grid.height()));
        let mut again = Atlas::new();
        again.load(&atlas.export(std::slice::from_ref(name)).unwrap(), "map_cache.dat").unwrap();
        assert_eq!(again.grid(name).unwrap(), grid);
    }
}
