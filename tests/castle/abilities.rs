//! Debuffs, class abilities, items and the relics' powers.

use crate::arena::{after, arena, at, blow, changed, count, dummy, hero, pass};
use bingo_book::castle::Kind::{Archer, Assassin, Golem, Knight, Wizard};
use bingo_book::castle::{Ability, Cell, Effect, EventKind, Fighter, HERO, Item, Relic, StepRule};
use bingo_book::map::Terrain;

#[test]
fn poison_and_fire_arrows_hurt_each_turn_through_any_defence() {
    for (arrow, total) in [(Ability::PoisonArrow, 5 * 3), (Ability::FireArrow, 2 * 5)] {
        let mut battle = after(arrow, &[hero(Archer), changed(dummy(4), |s| s.defense = 100)]);
        pass(&mut battle, 10);
        assert_eq!(battle.fighters[1].hp, 100 - total);
        assert!(battle.fighters[1].effects.is_empty());
    }
}

#[test]
fn a_piercing_arrow_ignores_three_quarters_of_the_defence() {
    let armoured = changed(dummy(4), |s| s.defense = 40);
    let damage = |arrow| blow(&hero(Archer), arrow, &armoured).damage;
    assert_eq!([Ability::Shoot, Ability::PiercingArrow].map(damage), [0, 38 - 10]);
}

#[test]
fn bleeding_hurts_with_each_effort_and_not_at_rest() {
    let mut battle = after(Ability::Lacerate, &[hero(Assassin), dummy(1)]);
    let hp = battle.fighters[1].hp;
    pass(&mut battle, 2);
    assert_eq!(battle.fighters[1].hp, hp);
    battle.walk(1, at(2));
    assert_eq!(battle.fighters[1].hp, hp - 3);
}

#[test]
fn a_stun_costs_its_turns() {
    let mut battle = after(Ability::ShieldBash, &[hero(Knight), dummy(1)]);
    while battle.next_actor() == Some(HERO) {
        battle.rest(HERO);
    }
    assert_eq!(battle.clock, 200);
    assert!(!battle.fighters[1].has(Effect::Stun));
}

#[test]
fn stuns_do_not_add_up() {
    let mut victim = dummy(1);
    (0..5).for_each(|_| victim.gain(Effect::Stun, 2));
    assert_eq!(victim.wait, 200);
}

#[test]
fn the_blind_can_aim_only_at_a_neighbour() {
    let mut archer = hero(Archer);
    archer.gain(Effect::Blind, 3);
    let mut battle = arena(1, &[archer, dummy(2), dummy(1)]);
    assert_eq!(battle.perform(HERO, Ability::Shoot, Some(1)).unwrap_err().code(), "no-target");
    battle.perform(HERO, Ability::Shoot, Some(2)).unwrap();
}

#[test]
fn range_walls_and_cooldowns_refuse_an_attack() {
    let mut battle = arena(1, &[hero(Assassin), dummy(5), dummy(4)]);
    let throw = |battle: &mut bingo_book::castle::Battle, foe| {
        battle.perform(HERO, Ability::ThrowKnife, Some(foe)).map_err(|error| error.code())
    };
    assert_eq!(throw(&mut battle, 1), Err("out-of-reach"));
    assert_eq!(throw(&mut battle, 2), Ok(()));
    assert_eq!(throw(&mut battle, 2), Err("cooling-down"));
    pass(&mut battle, 2);
    battle.grid.set(2, 5, Terrain::Wall);
    assert_eq!(throw(&mut battle, 2), Err("no-target"));
    assert_eq!(battle.perform(HERO, Ability::Bolt, Some(2)).unwrap_err().code(), "no-such-ability");
}

#[test]
fn an_area_catches_every_foe_in_it_and_spares_the_user() {
    let lost = |ability, kind| {
        let battle = after(ability, &[hero(kind), dummy(1), dummy(2), dummy(3)]);
        battle.fighters.iter().map(|each| each.base.hp - each.hp).collect::<Vec<_>>()
    };
    assert_eq!(lost(Ability::Fireball, Wizard), [0, 15 + 18, 15 + 18, 0]);
    assert_eq!(lost(Ability::Whirlwind, Knight), [0, 42, 0, 0]);
}

#[test]
fn a_heavy_blow_gets_through_a_knights_defence() {
    assert_eq!(blow(&hero(Knight), Ability::HeavyBlow, &hero(Knight)).damage, 56 - 40);
}

#[test]
fn a_barrier_raises_defence_for_a_while() {
    let mut battle = after(Ability::Barrier, &[hero(Wizard)]);
    assert_eq!(battle.fighters[HERO].stats().defense, 8 + 15);
    pass(&mut battle, 6);
    assert_eq!(battle.fighters[HERO].stats().defense, 8);
}

#[test]
fn brewing_turns_a_herb_into_an_item() {
    for (brew, item) in [
        (Ability::BrewPotion, Item::Potion),
        (Ability::BrewRemedy, Item::Remedy),
        (Ability::BrewAntidote, Item::Antidote),
        (Ability::BrewVenom, Item::Venom),
    ] {
        let mut battle = after(brew, &[Fighter { pack: vec![Item::Herb], ..hero(Archer) }]);
        assert_eq!(battle.fighters[HERO].pack, [item]);
        assert_eq!(battle.perform(HERO, brew, None).unwrap_err().code(), "no-herb");
    }
}

#[test]
fn potions_heal_and_remedies_and_antidotes_cure() {
    let ills = [Effect::Poison, Effect::Blind, Effect::Bleed, Effect::Burn];
    let mut patient = Fighter { hp: 10, pack: Item::ALL.to_vec(), ..hero(Knight) };
    assert_eq!(after(Ability::Potion, &[patient.clone()]).fighters[HERO].hp, 45);
    ills.into_iter().for_each(|ill| patient.gain(ill, 5));
    let left = |cure| ills.map(|ill| after(cure, &[patient.clone()]).fighters[HERO].has(ill));
    assert_eq!(left(Ability::Antidote), [false, false, true, true]);
    assert_eq!(left(Ability::Remedy), [true, true, false, false]);
}

#[test]
fn healing_stops_at_full_and_is_not_wasted_there() {
    let mut battle =
        after(Ability::Potion, &[Fighter { hp: 89, pack: vec![Item::Potion; 2], ..hero(Knight) }]);
    assert_eq!((battle.fighters[HERO].hp, battle.events[0].amount), (90, Some(1)));
    assert_eq!(battle.perform(HERO, Ability::Potion, None).unwrap_err().code(), "not-needed");
}

#[test]
fn a_scroll_is_spent_and_a_wand_is_kept() {
    let pair = [Fighter { pack: vec![Item::Scroll, Item::Wand], ..hero(Wizard) }, dummy(3)];
    assert_eq!(after(Ability::Scroll, &pair).fighters[HERO].pack, [Item::Wand]);
    assert_eq!(after(Ability::Wand, &pair).fighters[HERO].pack.len(), 2);
}

#[test]
fn a_coated_weapon_poisons() {
    let archer = Fighter { pack: vec![Item::Venom], ..hero(Archer) };
    for (user, coat) in [(hero(Assassin), Ability::Envenom), (archer, Ability::Venom)] {
        let mut battle = after(coat, &[user, dummy(1)]);
        assert!(!battle.fighters[1].has(Effect::Poison));
        battle.perform(HERO, Ability::Strike, Some(1)).unwrap();
        assert!(battle.fighters[1].has(Effect::Poison));
    }
}

#[test]
fn a_trap_springs_once_and_never_on_its_owner() {
    let mut battle = after(Ability::SetTrap, &[hero(Assassin), dummy(2)]);
    battle.walk(HERO, at(1));
    battle.walk(HERO, at(0));
    assert_eq!((battle.fighters[HERO].hp, battle.traps.len()), (50, 1));
    battle.walk(1, at(1));
    assert_eq!((battle.fighters[1].hp, battle.traps.len()), (100 - 18, 0));
    assert!(battle.fighters[1].has(Effect::Stun));
}

#[test]
fn the_shadow_dance_works_on_blows_and_projectiles_but_not_on_spells() {
    let plain = Fighter { at: at(2), ..hero(Assassin) };
    let dancer = after(Ability::ShadowDance, std::slice::from_ref(&plain)).fighters.remove(HERO);
    for (kind, ability, gain, kept) in [
        (Knight, Ability::Strike, 45, 10),
        (Archer, Ability::Shoot, 45, 10),
        (Wizard, Ability::Bolt, 0, 50),
    ] {
        let [before, during] = [&plain, &dancer].map(|target| blow(&hero(kind), ability, target));
        assert_eq!(during.evasion_chance, before.evasion_chance + gain);
        assert_eq!(during.evaded.total, during.damage * kept / 100);
    }
}

#[test]
fn smoke_blinds_and_opens_one_more_sneak_attack() {
    let mut battle = after(Ability::SmokeBomb, &[hero(Assassin), dummy(1), dummy(3)]);
    assert_eq!([1, 2].map(|foe| battle.fighters[foe].has(Effect::Blind)), [true, false]);
    for is_sneak in [true, false] {
        battle.events.clear();
        battle.perform(HERO, Ability::Strike, Some(1)).unwrap();
        let mut steps = battle.events[0].steps.iter().flatten();
        assert_eq!(steps.any(|step| step.rule == StepRule::Sneak), is_sneak);
    }
}

#[test]
fn an_announced_attack_can_be_walked_out_of_however_slow_the_hero() {
    for (steps_back, attacks) in [(true, 0), (false, 1)] {
        let slow = Fighter { at: at(3), wait: 200, ..changed(hero(Knight), |s| s.agility = 0) };
        let mut battle = arena(1, &[slow, Fighter::new(Golem, at(4))]);
        battle.perform(1, Ability::Quake, Some(HERO)).unwrap();
        assert_eq!(battle.next_actor(), Some(HERO));
        if steps_back {
            battle.walk(HERO, Cell { x: 2, y: 5 })
        } else {
            battle.rest(HERO)
        }
        assert_eq!(battle.next_actor(), Some(1));
        battle.act_alone(1, false);
        assert_eq!(count(&battle.events, EventKind::Attack), attacks);
    }
}

#[test]
fn the_clock_stops_every_foe_for_three_turns() {
    let keeper = Fighter { relics: vec![Relic::Clock], ..hero(Knight) };
    let battle = after(Ability::StopTime, &[keeper, dummy(1), dummy(12)]);
    assert_eq!([1, 2].map(|foe| battle.fighters[foe].wait), [300, 300]);
}

#[test]
fn the_sword_adds_attack_and_a_strike_that_no_defence_stops() {
    let bearer = Fighter { relics: vec![Relic::Sword], ..hero(Knight) };
    assert_eq!(blow(&bearer, Ability::Strike, &dummy(1)).damage, 45);
    let battle = after(Ability::PowerStrike, &[bearer, changed(dummy(1), |s| s.defense = 100)]);
    assert_eq!(battle.fighters[1].hp, 100 - 65);
}
