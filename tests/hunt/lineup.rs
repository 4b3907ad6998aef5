use crate::rules;
use bingo_book::hunt::{ExampleCell, Lineup, Member, Party, Place, Ruleset, Spot};
use bingo_book::map::{Atlas, Grid, Terrain};

/// Every map is 300 cells square, and open but for the column at 160.
fn atlas() -> Atlas {
    let terrain = |index: usize| if index % 300 == 160 { Terrain::Wall } else { Terrain::Ground };
    let mut atlas = Atlas::new();
    atlas.set_source(Vec::new(), move |_| {
        Ok(Some(Grid::of_terrains(300, 300, (0..300 * 300).map(terrain))))
    });
    atlas
}

fn around(x: u16, y: u16, spots: &[Spot]) -> Lineup {
    Lineup { centre: Place::new("pay_gld", x, y), spots: spots.to_vec() }
}

fn away(x: u16, y: u16) -> Spot {
    Spot { map: Some("prontera".into()), ..Spot::chosen(x, y) }
}

#[test]
fn a_free_spot_is_the_one_with_most_room() {
    let free = |lineup: Lineup| lineup.free_spot(&Ruleset::default(), &atlas()).unwrap();
    // Seven tenths of the range is 14, and a corner is farther than a side.
    assert_eq!(free(around(100, 100, &[])), Spot::example(114, 86));
    assert_eq!(free(around(100, 100, &[Spot::chosen(114, 86)])), Spot::example(86, 114));
    assert_eq!(free(around(0, 0, &[])), Spot::example(14, 14));
}

#[test]
fn a_gathered_party_is_in_range_on_open_cells_of_its_own() {
    let atlas = atlas();
    let everybody: Vec<u32> = (0..12).collect();
    for metric in ["square", "circle"] {
        for range in [10, 20, 100] {
            let rules =
                rules(&format!(r#"{{"share": {{"metric": "{metric}", "range": {range}}}}}"#));
            let strays = around(146, 150, &vec![away(1, 1); 12]);
            let spots = strays.gathered(&everybody, &rules, &atlas).unwrap().spots;
            for (index, spot) in spots.iter().enumerate() {
                let (dx, dy) = (spot.x.abs_diff(146).into(), spot.y.abs_diff(150).into());
                assert!(rules.share.metric.distance(dx, dy) <= range, "{spot:?} under {metric}");
                assert!(spot.x != 160 && spot.map.is_none() && spot.example.is_some(), "{spot:?}");
                assert!(spots[..index].iter().all(|other| (other.x, other.y) != (spot.x, spot.y)));
            }
        }
    }
}

#[test]
fn gathering_moves_nobody_else() {
    let lineup = around(100, 100, &[Spot::chosen(114, 86), away(1, 1), Spot::example(160, 100)]);
    let spots = lineup.gathered(&[1], &Ruleset::default(), &atlas()).unwrap().spots;
    assert_eq!(spots, [Spot::chosen(114, 86), Spot::example(86, 114), Spot::example(160, 100)]);
}

#[test]
fn only_an_example_leaves_a_wall_and_it_returns_once_the_cell_is_open() {
    let rules = Ruleset::default();
    let lineup = around(150, 150, &[Spot::example(160, 158), Spot::chosen(160, 140)]);
    let spots = lineup.settled(&[0, 1], &rules, &atlas()).unwrap().spots;
    let wanted = Some(ExampleCell { x: 160, y: 158 });
    assert_eq!(
        (spots[0].y, spots[0].example),
        (160, wanted),
        "still 10 cells away, on the top side"
    );
    assert!((150..160).contains(&spots[0].x));
    assert_eq!(spots[1], Spot::chosen(160, 140));

    let aside = Spot { x: 139, ..Spot::example(140, 150) };
    let back = around(150, 150, &[aside]).settled(&[0], &rules, &atlas()).unwrap();
    assert_eq!(back.spots, [Spot::example(140, 150)]);
}

#[test]
fn a_party_arrives_in_formation_and_mirrors_at_an_edge() {
    let named = Spot { map: Some("PAY_GLD".into()), ..Spot::chosen(100, 101) };
    let lineup =
        around(100, 100, &[Spot::chosen(90, 105), Spot::example(103, 96), away(7, 8), named]);
    let to = Place::new("prt_fild02", 4, 200);
    let spots =
        vec![Spot::chosen(14, 205), Spot::example(7, 196), away(7, 8), Spot::chosen(4, 201)];
    let arrived = lineup.arrived(&to, &Ruleset::default(), &atlas()).unwrap();
    assert_eq!(arrived, Lineup { centre: to, spots });
}

#[test]
fn an_example_that_arrives_on_a_wall_steps_aside() {
    let lineup = around(100, 100, &[Spot::example(110, 110)]);
    let arrived = lineup.arrived(&Place::new("pay_gld", 150, 50), &Ruleset::default(), &atlas());
    assert_eq!(arrived.unwrap().spots, [Spot { x: 159, ..Spot::example(160, 60) }]);
}

#[test]
fn the_formation_follows_the_nukenin_only_if_that_pays_more_members() {
    let (spawn, death) = (Place::new("pay_gld", 100, 100), Place::new("pay_gld", 200, 100));
    let anchor = |first, second, online| {
        let beto = Member { online: Some(online), ..Member::new("Beto", "pay_gld", second, 100) };
        let members = vec![Member::new("Ana", "pay_gld", first, 100), beto];
        Party { name: "Folha".into(), members }.anchor(&spawn, &death, &Ruleset::default()).unwrap()
    };
    assert_eq!(anchor(180, 220, true), death);
    assert_eq!(anchor(150, 180, true), death);
    assert_eq!(anchor(150, 179, true), spawn);
    assert_eq!(anchor(120, 180, true), spawn, "a tie");
    assert_eq!(anchor(150, 180, false), spawn);
}

#[test]
fn a_bad_lineup_is_refused_by_its_path() {
    let refusal = |lineup: Lineup, who: &[u32]| {
        let error = lineup.gathered(who, &Ruleset::default(), &atlas()).unwrap_err();
        format!("{} {}", error.code(), error.path().unwrap())
    };
    let spot = Spot::chosen(1, 1);
    assert_eq!(refusal(around(1, 1, &vec![spot.clone(); 13]), &[]), "party-size lineup.spots");
    assert_eq!(refusal(around(1, 1, &[spot]), &[0, 1]), "out-of-range who[1]");
    assert_eq!(refusal(around(65_535, 1, &[]), &[]), "out-of-range lineup.centre.x");
    let far = Spot { x: 1, ..Spot::example(65_535, 1) };
    assert_eq!(refusal(around(1, 1, &[far]), &[0]), "out-of-range lineup.spots[0].example.x");
}
