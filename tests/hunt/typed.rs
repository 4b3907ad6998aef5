use bingo_book::hunt::{Member, Place, TypedPlace, parse_members, parse_place};
use bingo_book::map::find_map_name;

#[test]
fn a_place_is_read_however_the_client_or_a_person_wrote_it() {
    let with_map = [
        "Prontera Field(prt_fild02) : 153, 150",
        "Campo de Prontera (prt_fild02): 153,150\r\n",
        "[12:30] Prontera Field 2(PRT_FILD02.gat) : 153 , 150.",
        "/navi prt_fild02 153/150",
        "prt_fild02 (153,150)",
        "prt_fild02,153,150",
        "prt_fild02 x: 153 y: 150",
    ];
    let bare = [
        "153,150",
        " 153\u{a0}150 ",
        "153/150",
        "(153; 150)",
        "153x150",
        "x=153, y=150",
        "/navi 153/150",
        "153\t150",
    ];
    for (lines, map) in [(&with_map[..], Some("prt_fild02")), (&bare, None)] {
        for line in lines {
            let place = parse_place(line).unwrap_or_else(|error| panic!("{line}: {error}"));
            assert_eq!((place.map.as_deref(), place.x, place.y), (map, 153, 150), "{line}");
        }
    }
}

#[test]
fn what_is_not_a_cell_is_never_guessed_at() {
    for line in [
        "",
        "153",
        "prt_fild02 150",
        "-5, 150",
        "153, -150",
        "1.5, 150",
        "153, 150.5",
        "1,5, 150",
        "153.150",
        "9999999999999, 1",
    ] {
        assert_eq!(parse_place(line).map_err(|error| error.code()), Err("bad-place"), "{line}");
    }
    assert_eq!(parse_place("5000, 1").unwrap_err().code(), "out-of-range");
}

#[test]
fn a_member_list_takes_spaces_digits_and_states() {
    let members = parse_members(
        " Ana 150,150;Beto da Silva 2: 171, 150 offline\nCaio (10/20) Prontera ;",
        "pay_gld",
    )
    .unwrap();
    let beto =
        Member { online: Some(false), ..Member::new("Beto da Silva 2", "pay_gld", 171, 150) };
    assert_eq!(
        members,
        [Member::new("Ana", "pay_gld", 150, 150), beto, Member::new("Caio", "prontera", 10, 20)]
    );
    assert_eq!(parse_members("Ana 150,150; Beto", "m").unwrap_err().path(), Some("members[1]"));
}

#[test]
fn commas_or_nothing_between_members_are_refused_not_read_as_one_name() {
    for list in ["Ana 1,1, Beto 2,2", "Ana 1,1 Beto 2,2", "Ana 1,1 | Bo 2,2"] {
        assert_eq!(
            parse_members(list, "m").map_err(|error| error.code()),
            Err("members-run-together"),
            "{list}"
        );
    }
}

#[test]
fn an_announcement_gives_its_map() {
    let known = ["moc_fild1", "moc_fild14"];
    assert_eq!(
        find_map_name("[Global] Um Nukenin foi invocado no mapa MOC_FILD14!", &known),
        Some("moc_fild14")
    );
    assert_eq!(find_map_name("moc_fild", &known), None);
}

#[test]
fn places_and_members_read_back_as_they_print() {
    let place = Place::new("prt_fild02", 153, 150);
    assert_eq!(place.to_string(), "prt_fild02 153,150");
    assert_eq!(place.to_string().parse(), Ok(place));
    assert_eq!("153 150".parse::<Place>().unwrap_err().code(), "bad-map-name");
    assert_eq!("153 150".parse::<TypedPlace>().unwrap().to_string(), "153,150");
    let member = Member { online: Some(false), ..Member::new("Ana Lu", "pay_gld", 1, 2) };
    assert_eq!(parse_members(&member.to_string(), "prontera"), Ok(vec![member]));
}
