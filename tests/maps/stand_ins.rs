use bingo_book::hunt::{Rules, SPAWNABLE, survey_cells};
use bingo_book::map::{Atlas, MapInfo, Source, Terrain, figures::HUNT_MAPS};

#[test]
fn each_stand_in_has_its_real_maps_figures_and_one_open_area() {
    for (name, figures) in HUNT_MAPS {
        let grid = Atlas::new().grid(name).unwrap();
        assert_eq!((grid.width(), grid.height()), (figures.width, figures.height));
        assert_eq!(grid.walkable(153, 150), figures.base_walkable, "{name}");
        let walkable = grid.cells().iter().filter(|cell| cell.is_walkable()).count();
        assert_eq!(walkable, figures.walkable_cells as usize, "{name}");
        assert_eq!(grid.main_area().iter().filter(|&&inside| inside).count(), walkable, "{name}");
        let in_window = survey_cells(&grid, &Rules::default().spawn)
            .iter()
            .filter(|&&cell| cell & SPAWNABLE != 0)
            .count();
        let ratio = in_window as f64 / f64::from(figures.spawn_cells);
        assert!((0.95..=1.05).contains(&ratio), "{name}: {ratio}");
        assert!(
            grid.cells().contains(&Terrain::Tree) && grid.cells().contains(&Terrain::Pond),
            "{name}"
        );
    }
}

#[test]
fn any_other_name_gets_a_generic_stand_in() {
    for name in (0..40).map(|number| format!("custom_{number}")) {
        assert_eq!(
            Atlas::new().info(&name).unwrap(),
            MapInfo { width: 400, height: 400, source: Source::StandIn }
        );
        assert!(Atlas::new().walkable(&name, 153, 150).unwrap());
    }
}
