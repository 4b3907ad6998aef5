//! What each of the nine stats does.

use crate::arena::{after, arena, assert_rate, at, blow, changed, dummy, hero, pass};
use bingo_book::castle::Kind::{Knight, Spider, Wizard};
use bingo_book::castle::{
    Ability, Effect, Fighter, HERO, Item, Relic, StepRule, detection_chance, forecast,
};

#[test]
fn attack_is_raw_damage() {
    for attack in [0, 1, 35, 99] {
        let battle =
            after(Ability::Strike, &[changed(hero(Knight), |s| s.attack = attack), dummy(1)]);
        assert_eq!(battle.fighters[1].hp, 100 - attack);
    }
}

#[test]
fn hp_at_zero_or_below_is_death() {
    for (hp, survives) in [(36, true), (35, false), (34, false)] {
        let battle = after(Ability::Strike, &[hero(Knight), changed(dummy(1), |s| s.hp = hp)]);
        assert_eq!(battle.fighters[1].is_alive(), survives);
    }
}

#[test]
fn only_the_attack_in_excess_of_defence_reaches_hp() {
    for (defense, damage) in [(0, 35), (10, 25), (34, 1), (35, 0), (100, 0)] {
        let target = changed(dummy(1), |s| s.defense = defense);
        assert_eq!(after(Ability::Strike, &[hero(Knight), target]).fighters[1].hp, 100 - damage);
    }
}

#[test]
fn mp_pays_for_spells_brewing_and_some_magic_items() {
    let archer = hero(bingo_book::castle::Kind::Archer);
    let stocked = Fighter { hp: 1, pack: vec![Item::Herb, Item::Wand, Item::Scroll], ..archer };
    // Intellect 55 takes 27% off.
    for (ability, cost) in [(Ability::Mend, 11), (Ability::BrewPotion, 11), (Ability::Wand, 10)] {
        assert_eq!(after(ability, &[stocked.clone(), dummy(2)]).fighters[HERO].mp, 45 - cost);
        let mut battle = arena(1, &[Fighter { mp: cost - 1, ..stocked.clone() }, dummy(2)]);
        let before = battle.clone();
        assert_eq!(battle.perform(HERO, ability, Some(1)).unwrap_err().code(), "low-mp");
        assert_eq!(battle, before);
    }
    assert_eq!(after(Ability::Scroll, &[stocked, dummy(2)]).fighters[HERO].mp, 45);
}

#[test]
fn mp_trickles_back_to_less_than_any_healing_costs() {
    let scholar = Fighter { mp: 0, relics: vec![Relic::Book], ..hero(Wizard) };
    let mut battle = arena(1, &[scholar]);
    pass(&mut battle, 50);
    let wizard = &battle.fighters[HERO];
    assert!(hero(Wizard).mp_cost(Ability::Bolt) <= wizard.mp, "he is never left unarmed");
    assert!(wizard.mp < wizard.mp_cost(Ability::Mend), "waiting does not heal");
}

#[test]
fn stealth_lowers_the_chance_of_being_detected() {
    // 100 − stealth − 6 × 3 cells.
    for (stealth, chance) in [(0, 82), (20, 62), (80, 2), (100, 0)] {
        assert_rate(chance, |seed| {
            let mut battle =
                arena(seed, &[changed(hero(Knight), |s| s.stealth = stealth), dummy(3)]);
            battle.fighters[1].alert = false;
            battle.look(1);
            battle.fighters[1].alert
        });
    }
}

#[test]
fn intellect_allows_complex_magic_items() {
    for (intellect, refusal) in [(49, Some("low-intellect")), (50, None)] {
        let user = changed(hero(Knight), |s| s.intellect = intellect);
        let mut battle = arena(1, &[Fighter { pack: vec![Item::Wand], ..user }, dummy(2)]);
        let result = battle.perform(HERO, Ability::Wand, Some(1));
        assert_eq!(result.err().map(|error| error.code()), refusal);
    }
}

#[test]
fn intellect_finds_weak_points() {
    let target = changed(dummy(1), |s| (s.defense, s.intellect) = (8, 40));
    // A point of defence for each 6 of lead, and no more than there is.
    for (intellect, damage) in [(10, 27), (45, 27), (46, 28), (70, 32), (100, 35)] {
        let attacker = changed(hero(Knight), |s| s.intellect = intellect);
        assert_eq!(blow(&attacker, Ability::Strike, &target).damage, damage);
    }
}

#[test]
fn intellect_lowers_mp_costs() {
    let cost =
        |intellect| changed(hero(Knight), |s| s.intellect = intellect).mp_cost(Ability::Mend);
    assert_eq!([0, 50, 100].map(cost), [24, 18, 12]);
}

#[test]
fn an_evaded_attack_deals_half_and_no_debuff() {
    assert_rate(60, |seed| {
        let mut battle = arena(seed, &[hero(Knight), changed(dummy(1), |s| s.evasion = 60)]);
        battle.perform(HERO, Ability::ShieldBash, Some(1)).unwrap();
        let evaded = battle.events[0].steps.iter().flatten().any(|s| s.rule == StepRule::Evaded);
        let target = &battle.fighters[1];
        assert_eq!(
            (100 - target.hp, target.has(Effect::Stun)),
            if evaded { (14, false) } else { (28, true) }
        );
        evaded
    });
}

#[test]
fn area_attacks_and_sneak_attacks_cannot_be_evaded() {
    let nimble = changed(dummy(1), |s| s.evasion = 100);
    assert_eq!(blow(&hero(Knight), Ability::Strike, &nimble).evasion_chance, 95);
    assert_eq!(blow(&hero(Knight), Ability::Whirlwind, &nimble).evasion_chance, 0);
    assert_eq!(blow(&hero(Wizard), Ability::Fireball, &nimble).evasion_chance, 0);
    assert_eq!(forecast(&hero(Knight), Ability::Strike, &nimble, true).evasion_chance, 0);
}

#[test]
fn agility_speeds_attacks_steps_items_and_spells() {
    for (agility, full) in [(0, 200), (50, 100), (100, 66)] {
        let user = changed(hero(Knight), |s| s.agility = agility);
        let pair = [Fighter { hp: 1, pack: vec![Item::Potion], ..user }, dummy(1)];
        let time = |ability| after(ability, &pair).fighters[HERO].wait;
        assert_eq!(
            [Ability::Strike, Ability::Mend, Ability::Potion].map(time),
            [full, full, full / 2]
        );
        let mut battle = arena(1, &pair[..1]);
        battle.walk(HERO, at(1));
        assert_eq!(battle.fighters[HERO].wait, full);
    }
}

#[test]
fn the_quicker_fighter_acts_more_often() {
    let mut battle = arena(1, &[changed(hero(Knight), |s| s.agility = 0), dummy(5)]);
    let mut actions = [0, 0];
    while let Some(who) = battle.next_actor().filter(|_| battle.turn() < 20) {
        actions[who] += 1;
        battle.rest(who);
    }
    assert_eq!(actions, [10, 20]);
}

#[test]
fn targeting_raises_detection_of_enemies() {
    // 100 + targeting / 2 − 85 stealth − 6 × 2 cells.
    for (targeting, chance) in [(0, 3), (60, 33)] {
        assert_rate(chance, |seed| {
            let watcher = changed(hero(Knight), |s| s.targeting = targeting);
            let mut battle = arena(seed, &[watcher, Fighter::new(Spider, at(2))]);
            battle.fighters[1].spotted = false;
            battle.look(HERO);
            battle.fighters[1].spotted
        });
    }
}

#[test]
fn targeting_raises_the_critical_chance() {
    for (targeting, chance) in [(0, 0), (40, 10), (100, 25)] {
        assert_rate(chance, |seed| {
            let mut battle =
                arena(seed, &[changed(hero(Knight), |s| s.targeting = targeting), dummy(1)]);
            battle.perform(HERO, Ability::Strike, Some(1)).unwrap();
            let damage = 100 - battle.fighters[1].hp;
            assert!(damage == 35 || damage == 52);
            damage == 52
        });
    }
}

#[test]
fn targeting_lowers_the_targets_evasion() {
    let target = changed(dummy(1), |s| s.evasion = 20);
    let chance = |targeting| {
        blow(&changed(hero(Knight), |s| s.targeting = targeting), Ability::Strike, &target)
            .evasion_chance
    };
    assert_eq!([0, 40, 100].map(chance), [20, 10, 0]);
}

#[test]
fn effects_push_stats_past_either_end() {
    let mut wizard = Fighter { relics: vec![Relic::Book], ..hero(Wizard) };
    wizard.gain(Effect::Blind, 1);
    assert_eq!((wizard.stats().intellect, wizard.stats().targeting), (110, -50));
    assert_eq!(detection_chance(&wizard, 0, 1), 100 - 25 - 6);
}
