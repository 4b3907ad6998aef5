//! Each comparison that the game's notes make between the classes.

use crate::arena::{blow, changed, dummy, hero, stats};
use bingo_book::castle::Kind::{Archer, Assassin, Knight, Wizard};
use bingo_book::castle::table::{is_published, rule, sheet};
use bingo_book::castle::{Ability, DuelQuery, Item, Kind, Purpose, Stats, duel, forecast};

/// The Knight's figures give the words their size.
const HIGH_ATTACK: i32 = 35;
const MEDIUM_INTELLECT: i32 = 40;
const LOW_AGILITY: i32 = 30;

fn has_most(kind: Kind, measure: impl Fn(Kind) -> i32) -> bool {
    Kind::CLASSES.iter().all(|&other| other == kind || measure(kind) > measure(other))
}

fn is_minimal(kind: Kind, stat: impl Fn(Stats) -> i32) -> bool {
    Kind::CLASSES.iter().all(|&other| stat(stats(kind)) <= stat(stats(other)))
}

/// With the Knight's stats, so that only the class differs.
fn alike(kind: Kind) -> bingo_book::castle::Fighter {
    changed(hero(kind), |own| *own = stats(Knight))
}

#[test]
fn the_knight_has_the_published_numbers_and_nobody_else_has_any() {
    let knight = stats(Knight);
    assert_eq!(knight, Stats::of([35, 90, 40, 25, 20, 40, 10, 30, knight.targeting]));
    for &kind in Kind::ALL {
        let published = Stats::NAMES.iter().filter(|stat| is_published(kind, stat)).count();
        assert_eq!(published, if kind == Knight { 8 } else { 0 });
    }
    assert!(!is_published(Knight, "targeting"));
}

#[test]
fn every_sheet_is_within_0_and_100() {
    for &kind in Kind::ALL {
        let sheet = serde_json::to_value(stats(kind)).unwrap();
        for (stat, value) in sheet.as_object().unwrap() {
            assert!((0..=100).contains(&value.as_i64().unwrap()), "{kind:?} {stat}");
        }
    }
}

#[test]
fn the_knight_has_the_most_hp_and_defence_low_agility_and_little_mp() {
    assert!(has_most(Knight, |kind| stats(kind).hp));
    assert!(has_most(Knight, |kind| stats(kind).defense));
    assert!(is_minimal(Knight, |s| s.agility));
    assert!(stats(Knight).mp < stats(Archer).mp && stats(Knight).mp > stats(Assassin).mp);
}

#[test]
fn the_wizard_has_the_most_mp_high_intellect_medium_hp_and_agility_and_minimal_defence() {
    let wizard = stats(Wizard);
    assert!(has_most(Wizard, |kind| stats(kind).mp));
    assert!(has_most(Wizard, |kind| stats(kind).intellect));
    assert!(stats(Archer).hp < wizard.hp && wizard.hp < stats(Knight).hp);
    assert!(LOW_AGILITY < wizard.agility && wizard.agility < stats(Archer).agility);
    assert!(is_minimal(Wizard, |s| s.defense));
}

#[test]
fn the_archer_has_high_attack_and_agility_medium_high_intellect_and_minimal_hp_and_defence() {
    let archer = stats(Archer);
    assert!(archer.attack >= HIGH_ATTACK && archer.agility > stats(Wizard).agility);
    assert!(MEDIUM_INTELLECT < archer.intellect && archer.intellect < stats(Wizard).intellect);
    assert!(is_minimal(Archer, |s| s.hp) && is_minimal(Archer, |s| s.defense));
}

#[test]
fn the_assassin_has_very_high_attack_and_agility_the_most_stealth_and_minimal_hp_and_mp() {
    assert!(has_most(Assassin, |kind| stats(kind).attack));
    assert!(has_most(Assassin, |kind| stats(kind).agility));
    assert!(has_most(Assassin, |kind| stats(kind).stealth));
    assert!(is_minimal(Assassin, |s| s.hp) && is_minimal(Assassin, |s| s.mp));
    let defense = stats(Assassin).defense;
    assert!(stats(Wizard).defense < defense && defense < stats(Knight).defense / 2);
}

#[test]
fn measured_melee_duels_rank_knight_assassin_archer_wizard() {
    let ranking = [Knight, Assassin, Archer, Wizard];
    for (place, &better) in ranking.iter().enumerate() {
        for &worse in &ranking[place + 1..] {
            let query = DuelQuery { melee_only: Some(true), ..DuelQuery::between(better, worse) };
            let wins = duel(&query).unwrap().first.wins;
            assert!(wins > 900, "{better:?} beat {worse:?} {wins} times in 1,000");
        }
    }
}

#[test]
fn face_to_face_with_every_ability_the_knight_is_first_and_the_assassin_second() {
    for (better, worse) in
        [(Knight, &[Assassin, Archer, Wizard][..]), (Assassin, &[Archer, Wizard])]
    {
        for &worse in worse {
            let wins = duel(&DuelQuery::between(better, worse)).unwrap().first.wins;
            assert!(wins > 600, "{better:?} beat {worse:?} {wins} times in 1,000");
        }
    }
}

#[test]
fn the_knight_is_the_best_with_a_weapon_and_the_wizard_the_worst() {
    let damage = |kind| blow(&alike(kind), Ability::Strike, &dummy(1)).damage;
    assert!(has_most(Knight, damage));
    assert!(has_most(Wizard, |kind| -damage(kind)));
}

#[test]
fn spells_cost_the_knight_more_and_the_wizard_less() {
    let cost = |kind| alike(kind).mp_cost(Ability::Mend);
    assert!(has_most(Knight, cost));
    assert!(has_most(Wizard, |kind| -cost(kind)));
    assert!(hero(Knight).mp_cost(Ability::Mend) <= stats(Knight).mp, "he can still cast it");
}

#[test]
fn the_wizard_gets_the_most_from_magic_items() {
    for item in [Ability::Scroll, Ability::Wand] {
        assert!(has_most(Wizard, |kind| blow(&alike(kind), item, &dummy(3)).damage));
    }
}

#[test]
fn the_wizard_has_short_long_area_and_defensive_spells() {
    let spells = || sheet(Wizard).abilities.iter().map(|&each| rule(each)).filter(|r| r.mp > 0);
    assert!(spells().any(|spell| spell.deed == Purpose::Attack && spell.range <= 2));
    assert!(spells().any(|spell| spell.range >= 5 && spell.radius == 0));
    assert!(spells().any(|spell| spell.radius > 0));
    assert!(spells().any(|spell| spell.deed == Purpose::Boost));
}

#[test]
fn the_archer_is_the_most_accurate_reaches_far_and_is_weak_up_close() {
    let nimble = changed(dummy(4), |stats| stats.evasion = 60);
    assert!(has_most(Archer, |kind| -blow(&alike(kind), Ability::Shoot, &nimble).evasion_chance));
    assert!(rule(Ability::Shoot).range > rule(Ability::ThrowKnife).range);
    let shot = |x| blow(&hero(Archer), Ability::Shoot, &dummy(x)).damage;
    assert_eq!((shot(4), shot(1)), (38, 38 * 65 / 100));
}

#[test]
fn only_the_archer_brews_and_only_the_assassin_has_the_evasion_skill() {
    let makes = |kind| sheet(kind).abilities.iter().filter_map(|&each| rule(each).makes).collect();
    for kind in Kind::CLASSES {
        let brews: Vec<Item> = makes(kind);
        let all = [Item::Potion, Item::Remedy, Item::Antidote, Item::Venom];
        assert_eq!(brews, if kind == Archer { &all[..] } else { &[] });
        assert_eq!(sheet(kind).abilities.contains(&Ability::ShadowDance), kind == Assassin);
    }
}

#[test]
fn only_the_assassin_gains_damage_from_a_sneak_attack() {
    for kind in Kind::CLASSES {
        let damage = |sneak| forecast(&hero(kind), Ability::Strike, &dummy(1), sneak).damage;
        assert_eq!(damage(true), damage(false) * if kind == Assassin { 170 } else { 100 } / 100);
    }
}

#[test]
fn a_knights_plain_blow_cannot_hurt_a_knight_even_when_critical() {
    let knight = alike(Knight);
    let plain = blow(&knight, Ability::Strike, &knight);
    assert_eq!((plain.damage, plain.critical.total, plain.mean_hundredths), (0, 0, 0));
    let excess = plain.steps.last().unwrap();
    assert_eq!((excess.from, excess.by), (35, 40));
}
