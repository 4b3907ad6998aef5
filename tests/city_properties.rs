//! What holds in every battle, whatever is tried in it.
#![cfg(all(feature = "city", not(target_arch = "wasm32")))]

use bingo_book::city::*;
use proptest::collection::vec;
use proptest::option::{of, weighted};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// Mostly small, so that battles get somewhere, and now and then at the limit.
fn up_to(min: u32, usual: u32, max: u32) -> impl Strategy<Value = u32> + Clone {
    prop_oneof![9 => min..=usual, 1 => Just(max)]
}

/// Level, HP, ATK, DEF, Speed and ki.
fn stats(min_level: u32, usual_hp: u32) -> impl Strategy<Value = [u32; 6]> {
    let (amount, stat) = (|min, usual| up_to(min, usual, 1_000_000), |usual| up_to(0, usual, 655));
    [up_to(min_level, 12, 999), amount(1, usual_hp), stat(90), stat(60), stat(3), amount(0, 80)]
}

fn technique() -> impl Strategy<Value = Technique> {
    let reach = select(&[Reach::One, Reach::All, Reach::Explosion][..]);
    ("[a-z]{8}", up_to(0, 60, 1_000_000), up_to(0, 20, 1_000_000), reach)
        .prop_map(|(name, attack, ki, reach)| Technique { name, attack, ki, reach })
}

prop_compose! {
    fn player()(name in "[a-z]{8}", [level, hp, attack, defense, speed, ki] in stats(4, 4000)) -> Player {
        Player { name, level, hp, attack, defense, speed, ki }
    }
}

prop_compose! {
    fn group()(
        kind in select(&ROSTER[..]),
        count in up_to(1, 6, 1500),
        [level, hp, attack, defense, speed, ki] in stats(1, 200),
        exp_each in up_to(0, 25, 1_000_000),
    ) -> Group {
        Group { enemy: kind.name, count, level, hp, attack, defense, speed, ki, exp_each }
    }
}

prop_compose! {
    fn setup()(
        players in vec(player(), 1..=3),
        enemies in vec(group(), 1..=3),
        techniques in vec(technique(), 3),
        add_leader_attack: bool,
        extra_blow: bool,
    ) -> Setup {
        Setup { players, enemies, techniques, rules: Rules { add_leader_attack, extra_blow } }
    }
}

/// Legal or not.
fn action() -> impl Strategy<Value = Action> {
    let counts = || weighted(0.3, vec(up_to(0, 2, u32::MAX), 1..=3));
    let dodged = || weighted(0.2, any::<bool>());
    let team = Just(vec![0, 1, 2])
        .prop_shuffle()
        .prop_flat_map(|all| (1..=3usize).prop_map(move |n| all[..n].to_vec()));
    prop_oneof![
        20 => (of(0..3u32), dodged()).prop_map(|(group, dodged)| Action::Blow(Blow { group, dodged })),
        60 => (0..4u32, weighted(0.8, team), weighted(0.3, 0..3u32), dodged()).prop_map(
            |(index, attackers, group, dodged)| Action::Technique(TechniqueUse { index, attackers, group, dodged })
        ),
        40 => (weighted(0.3, 0..4u32), counts(), counts())
            .prop_map(|(technique, attacks, dodges)| Action::Npcs(NpcOrders { technique, attacks, dodges })),
        4 => Just(Action::Pass),
        2 => (0..5u32, technique()).prop_map(|(index, technique)| Action::SetTechnique { index, technique }),
        1 => (0..5u32).prop_map(|index| Action::RemoveTechnique { index }),
    ]
}

/// Every enemy by itself, in signed fractions of HP: the rules with none of the engine's shortcuts.
struct Model {
    setup: Setup,
    denominators: Vec<i128>,
    enemies: Vec<Vec<i128>>,
    player_hps: Vec<i64>,
    player_kis: Vec<i64>,
}

impl Model {
    fn blows(setup: &Setup, player: usize, group: usize) -> i128 {
        let gap = i128::from(setup.enemies[group].level) - i128::from(setup.players[player].level);
        (gap + i128::from(setup.rules.extra_blow)).max(1)
    }

    fn new(setup: Setup) -> Self {
        let denominator =
            |group| (0..setup.players.len()).map(|p| Self::blows(&setup, p, group)).product();
        let denominators: Vec<i128> = (0..setup.enemies.len()).map(denominator).collect();
        let muster = |(group, parts): (&Group, &i128)| {
            vec![i128::from(group.hp) * parts; group.count as usize]
        };
        Self {
            enemies: setup.enemies.iter().zip(&denominators).map(muster).collect(),
            player_hps: setup.players.iter().map(|player| player.hp.into()).collect(),
            player_kis: setup.players.iter().map(|player| player.ki.into()).collect(),
            denominators,
            setup,
        }
    }

    fn wound(&mut self, group: usize, targets: usize, parts: i128) {
        let enemies = &mut self.enemies[group];
        enemies.sort_unstable();
        enemies.iter_mut().take(targets).for_each(|hp| *hp -= parts);
        enemies.retain(|&hp| hp > 0);
    }

    fn follow(&mut self, event: &Event) {
        let adds = self.setup.rules.add_leader_attack;
        match event {
            &Event::Blow { player, group, dodged: false, .. } => {
                let full = i128::from(self.setup.enemies[group].hp) * self.denominators[group];
                self.wound(group, 1, full / Self::blows(&self.setup, player, group));
            }
            Event::Technique { technique, attackers, hits, .. } => {
                let size = attackers.len() as u32;
                attackers
                    .iter()
                    .for_each(|&p| self.player_kis[p] -= i64::from(technique.ki / size));
                let attack = technique.attack * size
                    + self.setup.players[attackers[0]].attack * u32::from(adds);
                let targets = if technique.reach == Reach::One { 1 } else { usize::MAX };
                for &GroupHit { group, .. } in hits {
                    let damage = i128::from(attack) - i128::from(self.setup.enemies[group].defense);
                    self.wound(group, targets, damage.max(0) * self.denominators[group]);
                }
            }
            Event::Npcs { group, technique, hits, .. } => {
                let own = self.setup.enemies[*group].attack;
                let attack = technique.as_ref().map_or(own, |t| t.attack + own * u32::from(adds));
                for hit in hits {
                    let each =
                        i64::from(attack) - i64::from(self.setup.players[hit.player].defense);
                    self.player_hps[hit.player] -=
                        each.max(0) * i64::from(hit.attacks - hit.dodges);
                }
            }
            _ => {}
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn hp_and_ki_follow_the_rules_and_never_go_below_0(setup in setup(), actions in vec(action(), 120)) {
        let mut battle = Battle::new(setup.clone())?;
        let mut model = Model::new(setup);
        for action in actions {
            let before = battle.status();
            battle.act(action).iter().flatten().for_each(|event| model.follow(event));
            let status = battle.status();
            for (index, player) in status.players.iter().enumerate() {
                prop_assert_eq!(i64::from(player.hp), model.player_hps[index].max(0));
                prop_assert_eq!(i64::from(player.ki), model.player_kis[index]);
            }
            for (index, group) in status.enemies.iter().enumerate() {
                let (hps, parts) = (&model.enemies[index], model.denominators[index]);
                let shown = |hp: Option<&i128>| hp.map_or(0, |hp| (hp + parts - 1) / parts) as u32;
                let expected = (hps.len() as u32, shown(hps.iter().min()), shown(hps.iter().max()));
                prop_assert_eq!((group.alive, group.front_hp, group.hp), expected);
                prop_assert!(group.ki <= before.enemies[index].ki);
            }
            prop_assert_ne!(status.turn.is_some(), status.outcome.is_some());
        }
    }

    #[test]
    fn rewards_are_conserved(setup in setup(), actions in vec(action(), 120)) {
        let mut battle = Battle::new(setup.clone())?;
        actions.into_iter().for_each(|action| drop(battle.act(action)));
        let status = battle.status();
        let kills = status.enemies.iter().map(|group| u64::from(group.fallen));
        let exp: u64 = kills.clone().zip(&setup.enemies).map(|(n, g)| n * u64::from(g.exp_each)).sum();
        prop_assert_eq!(status.players.iter().map(|p| p.earned.exp).sum::<u64>(), exp);
        prop_assert_eq!(status.players.iter().map(|p| p.earned.sp).sum::<u64>(), 5 * kills.sum::<u64>());
    }

    #[test]
    fn a_preview_tells_the_truth_and_a_refusal_changes_nothing(setup in setup(), actions in vec(action(), 60)) {
        let mut battle = Battle::new(setup)?;
        for action in actions {
            let (before, preview) = (battle.clone(), battle.preview(&action));
            let played = battle.act(action).map(|events| Preview { events, status: battle.status() });
            prop_assert!(played.is_ok() || battle == before);
            prop_assert_eq!(played, preview);
        }
        prop_assert_eq!(Battle::restore(&battle.save())?, battle);
    }
}
