use crate::rules;
use bingo_book::hunt::{ShareStatus::*, *};
use bingo_book::map::Atlas;

const MAP: &str = "prt_fild02";

fn party_at(cells: &[(u16, u16)]) -> Party {
    let member = |(index, &(x, y))| Member::new(&format!("m{index}"), MAP, x, y);
    Party { name: "Akatsuki".into(), members: cells.iter().enumerate().map(member).collect() }
}

fn kill(rank: Rank, party: Party) -> Kill {
    Kill { rank, death: Place::new(MAP, 150, 150), killer: "m0".into(), party: Some(party) }
}

fn split(rank: Rank, party: Party, json: &str) -> Split {
    split_reward(&kill(rank, party), &rules(json)).unwrap()
}

fn column<T>(split: &Split, of: impl Fn(&Share) -> T) -> Vec<T> {
    split.shares.iter().map(of).collect()
}

#[test]
fn an_s_among_five() {
    let split = split(Rank::S, party_at(&[(150, 150); 5]), "{}");
    assert_eq!(column(&split, |s| s.certificates), [15, 15, 14, 14, 14]);
    assert_eq!(column(&split, |s| s.zeny), [120_000; 5]);
    assert_eq!(split.announcement, "O grupo 'Akatsuki' derrotou o Nukenin Rank S!");
}

#[test]
fn a_c_among_seven() {
    let split = split(Rank::C, party_at(&[(155, 145); 7]), "{}");
    assert_eq!(column(&split, |s| s.certificates), [2, 2, 2, 2, 2, 1, 1]);
    assert_eq!(
        column(&split, |s| s.zeny),
        [14_286, 14_286, 14_286, 14_286, 14_286, 14_285, 14_285]
    );
    let reasons = explain_split(&split, &Ruleset::default());
    let extras: Vec<_> = reasons.iter().map(|r| r.extra_certificate && r.extra_zeny).collect();
    assert_eq!(extras, [true, true, true, true, true, false, false]);
}

#[test]
fn a_b_at_the_edge_of_the_square_and_of_the_circle() {
    let mut party = party_at(&[(150, 150), (170, 170), (171, 150), (130, 150)]);
    party.members[0].map = "prontera".into();
    let square = split(Rank::B, party.clone(), "{}");
    assert_eq!(column(&square, |s| s.certificates), [0, 12, 0, 12]);
    assert_eq!(column(&square, |s| s.status), [OtherMap, Paid, TooFar, Paid]);
    assert_eq!(column(&square, |s| s.distance), [None, Some(20), Some(21), Some(20)]);
    assert_eq!(explain_split(&square, &Ruleset::default())[2].beyond, 1);

    let circle = split(Rank::B, party, r#"{"share": {"metric": "circle"}}"#);
    assert_eq!(column(&circle, |s| s.certificates), [0, 0, 0, 24]);
    assert_eq!(circle.shares[1].distance, Some(27));
}

#[test]
fn a_party_21_cells_away_is_announced_and_not_paid() {
    let split = split(Rank::A, party_at(&[(171, 150), (150, 129), (129, 171)]), "{}");
    assert_eq!(column(&split, |s| (s.certificates, s.zeny, s.status)), [(0, 0, TooFar); 3]);
    assert_eq!(split.announcement, "O grupo 'Akatsuki' derrotou o Nukenin Rank A!");
}

#[test]
fn a_lone_killer_takes_all_but_a_party_of_one_must_be_near() {
    let alone =
        Kill { killer: "NomeDoJogador".into(), party: None, ..kill(Rank::S, party_at(&[])) };
    let lone = split_reward(&alone, &Ruleset::default()).unwrap();
    assert_eq!(column(&lone, |s| (s.certificates, s.zeny)), [(72, 600_000)]);
    assert_eq!(lone.announcement, "NomeDoJogador derrotou o Nukenin Rank S!");
    assert_eq!(split(Rank::S, party_at(&[(10, 10)]), "{}").shares[0].certificates, 0);
}

#[test]
fn the_remainder_skips_an_offline_first_member() {
    let mut party = party_at(&[(150, 150); 6]);
    party.members[0].online = Some(false);
    let split = split(Rank::C, party, "{}");
    assert_eq!(column(&split, |s| s.certificates), [0, 3, 3, 2, 2, 2]);
    assert_eq!(split.shares[0].status, Offline);
}

#[test]
fn a_party_that_breaks_the_limits_is_refused_with_every_path() {
    let refusal = |kill: Kill| {
        let error = split_reward(&kill, &Ruleset::default()).unwrap_err();
        error
            .problems()
            .iter()
            .map(|p| format!("{} {}", p.code(), p.path().unwrap()))
            .collect::<Vec<_>>()
    };
    let mut party = party_at(&[(1, 1); 4]);
    party.members[1].name = " m0 ".into();
    party.members[2].x = 2048;
    party.members[3].name = "ã".repeat(24);
    party.name = "ã".repeat(23);
    assert_eq!(
        refusal(kill(Rank::C, party)),
        [
            "repeated-name party.members[1].name",
            "out-of-range party.members[2].x",
            "long-name party.members[3].name"
        ]
    );
    assert_eq!(refusal(kill(Rank::C, party_at(&[(1, 1); 13]))), ["party-size party.members"]);
    assert_eq!(
        refusal(Kill { killer: "x".into(), ..kill(Rank::C, party_at(&[(1, 1)])) }),
        ["killer-not-in-party killer"]
    );
}

#[test]
fn the_range_outline_holds_exactly_the_paying_cells() {
    for metric in [Metric::Square, Metric::Circle] {
        for range in [0, 1, 20, 100] {
            let outline = range_outline(&ShareRule { range, metric });
            for (dx, dy) in (0..120).flat_map(|dx| (0..120).map(move |dy| (dx, dy))) {
                let inside = outline
                    .get(dy as usize)
                    .is_some_and(|[first, last]| (*first..=*last).contains(&dx));
                assert_eq!(
                    inside,
                    metric.distance(dx, dy) <= range,
                    "{metric:?} {range}: {dx},{dy}"
                );
            }
        }
    }
}

#[test]
fn a_travelling_party_keeps_its_distances_even_at_a_map_edge() {
    let mut party = party_at(&[(170, 145), (129, 150), (150, 150)]);
    party.members[2].map = "academia".into();
    let formation = Formation { party, anchor: Place::new(MAP, 150, 150) };
    // pay_arche is 200 wide, so 20 to the right of 190 is off it.
    let moved = formation.travel(&Place::new("pay_arche", 190, 60), &Atlas::new()).unwrap();
    let places: Vec<_> = moved.members.iter().map(|m| (m.map.as_str(), m.x, m.y)).collect();
    assert_eq!(places, [("pay_arche", 170, 55), ("pay_arche", 169, 60), ("academia", 150, 150)]);
}

#[test]
fn no_public_number_overflows_a_distance_or_an_outline() {
    assert_eq!(Metric::Circle.distance(u32::MAX, u32::MAX), u32::MAX);
    let outline = range_outline(&ShareRule { range: u32::MAX, metric: Metric::Circle });
    assert_eq!(outline, [[0, 2047]; 2048]);
}

#[test]
fn a_party_is_tidied_or_refused_by_itself() {
    let mut party = party_at(&[(1, 1), (2, 2)]);
    party.members[0] = Member::new(" Ana ", "PAY_GLD.gat", 1, 1);
    assert_eq!(party.tidied().unwrap().members[0], Member::new("Ana", "pay_gld", 1, 1));
    party.members[1].name = "Ana".into();
    let error = party.tidied().unwrap_err();
    assert_eq!((error.code(), error.path()), ("repeated-name", Some("party.members[1].name")));
}
