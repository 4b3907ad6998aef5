use bingo_book::hunt::{
    Defeat, Hunt, HuntEvent, Kill, Ledger, Member, Party, PerRank, Place, Rank, Ruleset, Share,
    Start, Total, split_reward,
};
use bingo_book::map::Atlas;

/// Ana and Beto are in range, and Caio is not.
fn shares(rank: Rank) -> Vec<Share> {
    let member = |(name, x)| Member::new(name, "pay_gld", x, 150);
    let members = [("Ana", 150), ("Beto", 170), ("Caio", 171)].map(member).into();
    let party = Some(Party { name: "Folha".into(), members });
    let kill = Kill { rank, death: Place::new("pay_gld", 150, 150), killer: "Ana".into(), party };
    split_reward(&kill, &Ruleset::default()).unwrap().shares
}

fn total(name: &str, certificates: u64, zeny: u64) -> Total {
    Total { name: name.into(), certificates, zeny, former: None }
}

#[test]
fn shares_add_up_by_name_and_an_unpaid_member_is_listed() {
    let mut ledger = Ledger::default();
    for rank in [Rank::S, Rank::C, Rank::S] {
        ledger.add(rank, &shares(rank));
    }
    assert_eq!(ledger.kills, PerRank { c: 1, b: 0, a: 0, s: 2 });
    let half = |name| total(name, (72 + 12 + 72) / 2, (600_000 + 100_000 + 600_000) / 2);
    assert_eq!(ledger.totals, [half("Ana"), half("Beto"), total("Caio", 0, 0)]);
}

#[test]
fn a_newcomer_does_not_inherit_from_a_former_member_of_the_same_name() {
    let former = Total { former: Some(true), ..total("Ana", 5, 50) };
    let mut ledger = Ledger { totals: vec![former.clone()], ..Ledger::default() };
    ledger.add(Rank::S, &shares(Rank::S));
    assert_eq!(ledger.totals[..2], [former, total("Ana", 36, 300_000)]);
}

#[test]
fn totals_pass_32_bits_and_stop_where_javascript_would_round() {
    let most = (1 << 53) - 1;
    let totals = vec![total("Ana", u32::MAX.into(), most - 1)];
    let mut ledger = Ledger { totals, ..Ledger::default() };
    ledger.add(Rank::S, &shares(Rank::S));
    assert_eq!(ledger.totals[0], total("Ana", (1 << 32) + 35, most));
}

#[test]
fn a_typed_spawn_and_defeat_are_the_events_of_the_same_actions() {
    let atlas = Atlas::new();
    let mut typed =
        Hunt::new(Start { pity: 30, ..Start::with_seed(1) }, Ruleset::default()).unwrap();
    let mut plain = typed.clone();
    assert_eq!(typed.force_spawn(98, &atlas).unwrap_err().code(), "gm-level");

    let spawned = typed.force_spawn(99, &atlas).unwrap();
    assert_eq!((spawned.rank, spawned.by_pity, spawned.forced), (Rank::S, true, true));
    assert_eq!(spawned.place, typed.nukenin().unwrap().place);
    assert_eq!(HuntEvent::from(spawned), plain.command("@forcenukenin", 99, &atlas).unwrap());

    let defeat = Defeat { killer: "Ana".into(), party: None, death: None };
    let defeated = typed.slay(defeat.clone(), &atlas).unwrap();
    assert_eq!(defeated.shares[0].zeny, 600_000);
    assert_eq!(HuntEvent::from(defeated), plain.defeat(defeat, &atlas).unwrap());
    assert_eq!(typed, plain);
}
