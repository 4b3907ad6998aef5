use bingo_book::hunt::Ruleset;
use bingo_book::hunt::{Member, Place, TypedPlace, parse_members, parse_place, read_place};
use bingo_book::map::find_map_name;
use proptest::prelude::*;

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
fn members_with_no_separator_are_refused_not_read_as_one_name() {
    for list in ["Ana 1,1 Beto 2,2", "Ana 1,1 | Bo 2,2"] {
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

/// The map that `line` surely names, after checking that its cell is (153,150).
fn sure_map(line: &str) -> Option<String> {
    let reading = read_place(line).unwrap_or_else(|error| panic!("{line}: {error}"));
    assert_eq!((reading.place.x, reading.place.y), (153, 150), "{line}");
    reading.place.map.filter(|_| !reading.doubtful)
}

#[test]
fn chatter_around_a_cell_is_never_a_sure_map() {
    for line in [
        "Ana: 153,150",
        "João: 153,150",
        "Dark_Lord 153,150",
        "naruto_99: 153 150",
        "Ninja 3: 153,150",
        "estou em 153,150",
        "Alvo: (153, 150)",
        "Prontera Field : 153, 150",
        "Campo de Prontera : 153, 150",
        "@jump 153 150",
        "y:150 x:153",
        "Y 150, X 153",
        "x153 y150",
        "21:05 153,150 chego em 2 min",
    ] {
        assert_eq!(sure_map(line), None, "{line}");
    }
    let guess = read_place("meumapa 153 150").unwrap();
    assert_eq!((guess.place.map.as_deref(), guess.doubtful), (Some("meumapa"), true));
}

#[test]
fn a_map_is_sure_by_its_slot_its_shape_or_its_fame() {
    for (line, map) in [
        ("/navi2 pay_gld 153/150 1/1/1", "pay_gld"),
        ("/navi meumapa 153/150 000 0", "meumapa"),
        ("@warp meumapa 153 150", "meumapa"),
        ("Minha Vila(vila) : 153, 150", "vila"),
        ("prt_fild02 153 150 vem logo", "prt_fild02"),
        ("prt_fild9 153 150", "prt_fild9"),
        ("1@tower 153 150", "1@tower"),
        ("estou em prontera 153 150", "prontera"),
        ("prt_fild02, perto de 153,150", "prt_fild02"),
        ("153,150 em pay_gld!", "pay_gld"),
    ] {
        assert_eq!(sure_map(line).as_deref(), Some(map), "{line}");
    }
    for map in Ruleset::default().maps() {
        assert_eq!(sure_map(&format!("{map} : 153, 150")).as_deref(), Some(map));
    }
}

#[test]
fn several_cells_are_not_one_place() {
    let error = read_place("Kakashi 201,88; Sakura 190,70; Lee 222,90").unwrap_err();
    assert_eq!(error.code(), "members-run-together");
}

#[test]
fn a_members_state_and_map_are_read_on_either_side_of_the_cell() {
    let here = |name| Member::new(name, "m", 150, 150);
    let offline = Member { online: Some(false), ..here("Ana") };
    let away = Member::new("Ana", "prt_fild02", 150, 150);
    for (lines, member) in [
        (
            "Ana 150,150 online|Ana - 150,150|1. Ana: 150 150|Ana 150,150 (afk)|Ana,150,150",
            here("Ana"),
        ),
        ("Ana 150,150 off|Ana 150,150 desconectada|Ana 150,150 (offline)", offline.clone()),
        ("Ana 150,150, offline|Ana offline 150,150|Ana (Offline): 150,150", offline),
        (
            "Ana prt_fild02 150,150|Ana em prt_fild02 (150,150)|Ana /navi prt_fild02 150/150",
            away.clone(),
        ),
        ("[21:05] Ana: Prontera Field(prt_fild02) : 150, 150|Ana 150,150 em prt_fild02", away),
        ("Ana\t150\t150|Ana;150;150|Ana (150; 150)|```\nAna 150,150\n,,\n```", here("Ana")),
        ("Kick Off 150,150", here("Kick Off")),
        ("Mr X 150,150", here("Mr X")),
        ("Ninja 3 150 150|Ninja 3: 150,150|Ninja 3 x:150 y:150|Ninja 3, 150, 150", here("Ninja 3")),
        ("-=Rei=- 150,150", here("-=Rei=-")),
        ("42 150,150", here("42")),
    ] {
        for line in lines.split('|') {
            assert_eq!(parse_members(line, "m"), Ok(vec![member.clone()]), "{line}");
        }
    }
}

#[test]
fn a_comma_parts_members_too() {
    let ana = Member::new("Ana", "m", 150, 150);
    let beto = Member::new("Beto", "m", 171, 150);
    for list in ["Ana 150 150, Beto 171 150", "Ana, 150, 150, Beto, 171, 150"] {
        assert_eq!(parse_members(list, "m"), Ok(vec![ana.clone(), beto.clone()]), "{list}");
    }
    let list = "Ana 150,150, offline, Beto 171,150";
    assert_eq!(parse_members(list, "m"), Ok(vec![Member { online: Some(false), ..ana }, beto]));
}

#[test]
fn a_bad_entry_is_one_problem_at_its_own_place() {
    for list in ["Ana 1,1; Beto; Caio 2,2", "Ana 1,1; Beto 1,2 3", "Ana 1,1; Beto 1,2 já vai"] {
        let error = parse_members(list, "m").unwrap_err();
        assert_eq!((error.problems().len(), error.path()), (1, Some("members[1]")), "{list}");
    }
}

proptest! {
    #[test]
    fn no_typed_text_panics(text in "([0-9 ,;:()xy/.–é\u{a0}\u{200b}-]|Ana|off|prt_fild02|/navi){0,24}") {
        let _ = (read_place(&text), parse_members(&text, "m"));
    }
}
