//! Every number of the rules. [`is_published`] marks the few that the game's notes give; all the
//! others are assumed.

use super::{Ability, AbilityRule, Effect, Item, Kind, Purpose, School, Stats};
use serde::Serialize;

/// The notes give the Knight's stats, bar target acquisition, and no other number.
pub fn is_published(kind: Kind, stat: &str) -> bool {
    kind == Kind::Knight && stat != "targeting"
}

#[rustfmt::skip]
const STATS: [[i32; 9]; 11] = [
    // attack, HP, defence, MP, stealth, intellect, evasion, agility, targeting
    [35,  90, 40, 25, 20, 40, 10, 30, 30], // Knight
    [15,  65,  8, 90, 30, 70, 20, 45, 35], // Wizard
    [38,  50,  8, 45, 45, 55, 25, 60, 60], // Archer
    [48,  50, 15, 15, 80, 45, 35, 75, 45], // Assassin
    [20,  34,  2,  0, 30,  5, 25, 95, 30], // Rat
    [27,  60, 15,  0,  0, 10,  5, 50, 20], // Skeleton
    [20,  40,  6,  0, 85, 10, 20, 70, 40], // Spider
    [10,  40,  4, 40, 40, 40, 40, 40, 30], // Wraith
    [30, 100, 22,  0,  0, 10,  0, 35, 40], // Golem
    [31, 100, 20,  0, 10, 40, 15, 60, 50], // Champion
    [12, 100, 12, 50, 20, 60, 20, 40, 50], // Lich
];

/// A class or a monster. The percentages are 100 where it has no such trait.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
#[serde(rename_all = "camelCase")]
pub struct Sheet {
    /// Its stats.
    pub stats: Stats,
    /// The first is its usual attack.
    #[cfg_attr(feature = "wasm", tsify(type = "CastleAbility[]"))]
    pub abilities: &'static [Ability],
    /// The share of its attack that a weapon carries against an adjacent target.
    pub melee: i32,
    /// What its spells cost.
    pub spell_cost: i32,
    /// What its scrolls and wand deal.
    pub magic_items: i32,
    /// Its attack on a target that has not noticed it.
    pub sneak: i32,
    /// Points off the target's chance to evade.
    pub accuracy: i32,
    /// Whether it takes a detection roll to notice it.
    pub hides: bool,
}

/// The stats, traits and abilities of a class or a monster.
pub fn sheet(kind: Kind) -> Sheet {
    use Ability::*;
    let with = |abilities| Sheet {
        stats: Stats::of(STATS[kind as usize]),
        abilities,
        melee: 100,
        spell_cost: 100,
        magic_items: 100,
        sneak: 100,
        accuracy: 0,
        hides: kind.is_class(),
    };
    #[rustfmt::skip]
    let sheet = match kind {
        Kind::Knight => Sheet { spell_cost: 150, ..with(&[Strike, HeavyBlow, ShieldBash, Whirlwind, Mend]) },
        Kind::Wizard => Sheet { melee: 50, spell_cost: 70, magic_items: 150, ..with(&[Bolt, Shock, Fireball, Barrier, Mend, Strike]) },
        Kind::Archer => Sheet { melee: 65, accuracy: 15, ..with(&[Shoot, PiercingArrow, PoisonArrow, FireArrow, Strike, Mend, BrewPotion, BrewRemedy, BrewAntidote, BrewVenom]) },
        Kind::Assassin => Sheet { melee: 85, sneak: 170, ..with(&[Strike, Lacerate, ThrowKnife, Envenom, SetTrap, ShadowDance, SmokeBomb, Mend]) },
        Kind::Rat => with(&[Bite]),
        Kind::Skeleton => with(&[Thrust]),
        Kind::Spider => Sheet { hides: true, sneak: 130, ..with(&[Fangs]) },
        Kind::Wraith => with(&[Hex, Gloom, Strike]),
        Kind::Golem => with(&[Thrust, Quake]),
        Kind::Champion => with(&[Thrust, Cleave]),
        Kind::Lich => with(&[Hex, Hellfire, Strike]),
    };
    sheet
}

#[rustfmt::skip]
const fn rule_of(ability: Ability) -> AbilityRule {
    use Ability::*;
    use AbilityRule as R;
    use Effect::{Bleed, Blind, Burn, Envenomed, Poison, Stun};
    const fn melee(percent: i32) -> R { R { range: 1, percent, ..R::new(School::Melee, Purpose::Attack, 0) } }
    const fn shot(percent: i32, range: i32) -> R { R { school: School::Projectile, range, ..melee(percent) } }
    const fn spell(amount: i32, range: i32, mp: i32) -> R { R { range, percent: 100, pierce: 60, mp, ..R::new(School::Spell, Purpose::Attack, amount) } }
    const fn charm(amount: i32, range: i32, mp: i32) -> R { R { school: School::MagicItem, percent: 0, ..spell(amount, range, mp) } }
    const fn skill(deed: Purpose, cooldown: i32) -> R { R { time: 50, cooldown, ..R::new(School::Skill, deed, 0) } }
    const fn brew(item: Item, mp: i32) -> R { R { makes: Some(item), mp, time: 200, ..R::new(School::Craft, Purpose::Brew, 0).spending(Item::Herb) } }
    const fn dose(item: Item, deed: Purpose, amount: i32) -> R { R { time: 50, ..R::new(School::Item, deed, amount).spending(item) } }
    match ability {
        Strike => melee(100),
        Mend => R { mp: 16, ..R::new(School::Spell, Purpose::Heal, 18) },

        HeavyBlow => R { time: 120, cooldown: 3, ..melee(160) },
        ShieldBash => R { cooldown: 6, ..melee(80).lasting(Stun, 2) },
        Whirlwind => R { radius: 1, cooldown: 4, ..melee(120) },

        Bolt => spell(7, 6, 9),
        Shock => R { cooldown: 4, ..spell(16, 2, 18).lasting(Stun, 1) },
        Fireball => R { radius: 1, time: 130, cooldown: 3, ..spell(18, 5, 28).lasting(Burn, 2) },
        Barrier => R { mp: 20, time: 50, ..R::new(School::Spell, Purpose::Boost, 0).lasting(Effect::Barrier, 6) },

        Shoot => shot(100, 6),
        PiercingArrow => R { pierce: 75, cooldown: 3, ..shot(100, 6) },
        PoisonArrow => R { cooldown: 6, ..shot(80, 6).lasting(Poison, 5) },
        FireArrow => R { cooldown: 6, ..shot(90, 6).lasting(Burn, 2) },
        BrewPotion => brew(Item::Potion, 16),
        BrewRemedy => brew(Item::Remedy, 8),
        BrewAntidote => brew(Item::Antidote, 8),
        BrewVenom => brew(Item::Venom, 8),

        Lacerate => R { cooldown: 4, ..melee(100).lasting(Bleed, 4) },
        ThrowKnife => R { cooldown: 2, ..shot(70, 4) },
        Envenom => skill(Purpose::Boost, 15).lasting(Envenomed, 6),
        SetTrap => R { amount: 18, time: 100, ..skill(Purpose::Trap, 12).lasting(Stun, 1) },
        ShadowDance => skill(Purpose::Boost, 12).lasting(Effect::Shadow, 3),
        SmokeBomb => R { radius: 2, ..skill(Purpose::Vanish, 30).lasting(Blind, 2) },

        Potion => dose(Item::Potion, Purpose::Heal, 35),
        Remedy => R { cures: &[Bleed, Burn], ..dose(Item::Remedy, Purpose::Heal, 18) },
        Antidote => R { cures: &[Poison, Blind], ..dose(Item::Antidote, Purpose::Heal, 5) },
        Venom => dose(Item::Venom, Purpose::Boost, 0).lasting(Envenomed, 10),
        Ether => dose(Item::Ether, Purpose::Refill, 30),
        Herb => dose(Item::Herb, Purpose::Heal, 5),
        Scroll => R { radius: 1, ..charm(34, 5, 0).lasting(Burn, 2).spending(Item::Scroll) },
        Wand => R { intellect: 50, cooldown: 5, needs: Some(Item::Wand), ..charm(32, 5, 14).lasting(Blind, 2) },

        StopTime => R { time: 50, cooldown: 50, ..R::new(School::Relic, Purpose::StopTime, 0).lasting(Effect::Stopped, 3) },
        PowerStrike => R { school: School::Relic, range: 2, amount: 20, pierce: 100, cooldown: 12, ..melee(100) },

        Bite => melee(100).lasting(Bleed, 2),
        Thrust => R { pierce: 60, ..melee(100) },
        Fangs => R { pierce: 50, ..melee(100).lasting(Poison, 3) },
        Hex => spell(11, 6, 6),
        Gloom => R { cooldown: 9, ..spell(8, 4, 8).lasting(Blind, 3) },
        Quake => R { range: 3, radius: 1, cooldown: 8, winds_up: true, ..melee(170).lasting(Stun, 1) },
        Cleave => R { range: 2, radius: 1, cooldown: 7, winds_up: true, ..melee(170).lasting(Bleed, 3) },
        Hellfire => R { radius: 1, cooldown: 8, winds_up: true, ..spell(24, 6, 12).lasting(Burn, 2) },
    }
}

/// The numbers of an ability.
pub fn rule(ability: Ability) -> &'static AbilityRule {
    static RULES: [AbilityRule; Ability::ALL.len()] = {
        let mut rules = [rule_of(Ability::Strike); Ability::ALL.len()];
        let mut index = 0;
        while index < rules.len() {
            rules[index] = rule_of(Ability::ALL[index]);
            index += 1;
        }
        rules
    };
    &RULES[ability as usize]
}

macro_rules! numbers {
    ($($(#[$doc:meta])* $name:ident: $value:literal,)+) => {
        /// The numbers of the formulas. Shares and chances are in percent.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "Castle"))]
        #[serde(rename_all = "camelCase")]
        pub struct Numbers { $($(#[$doc])* pub $name: i32),+ }

        /// The numbers in force.
        pub const NUMBERS: Numbers = Numbers { $($name: $value),+ };
    };
}

numbers! {
    /// The time in a turn.
    turn: 100,
    /// An action takes its time × 100 / (this + agility).
    agility_base: 50,
    /// The points of targeting that give one of critical chance and take one off evasion.
    targeting_per_point: 4,
    /// The damage of a critical hit.
    critical_damage: 150,
    /// The damage of an evaded attack.
    evaded_damage: 50,
    /// The highest chance to evade.
    max_evasion: 95,
    /// The points of intellect over the target's that take one off its defence.
    intellect_per_weak_point: 6,
    /// The points of intellect that take one percent off MP costs.
    intellect_per_discount: 2,
    /// The most that intellect takes off MP costs.
    max_discount: 50,
    /// Detection is this + targeting / `targeting_per_detection` − stealth − `detection_per_cell` a cell.
    detection_base: 100,
    /// The points of targeting that give one of detection.
    targeting_per_detection: 2,
    /// What each cell of distance takes off detection.
    detection_per_cell: 6,
    /// How many cells a fighter sees.
    sight: 6,
    /// How many cells a blind fighter sees.
    blind_sight: 1,
    /// What blindness takes off targeting.
    blind_targeting: 50,
    /// An open attack alerts the monsters this near its target.
    noise: 3,
    /// A monster gives up a chase at this distance. A guardian never does.
    chase: 10,
    /// The HP that poison takes each turn.
    poison_damage: 3,
    /// The HP that burning takes each turn.
    burn_damage: 5,
    /// The HP that bleeding takes for each step or ability, not for each turn.
    bleed_damage: 3,
    /// How long an envenomed weapon's poison lasts.
    venom_turns: 4,
    /// What a barrier adds to defence.
    barrier_defense: 15,
    /// What the Assassin's shadow adds to evasion of physical attacks.
    shadow_evasion: 45,
    /// The damage of a physical attack evaded in that shadow.
    shadow_evaded_damage: 10,
    /// MP comes back by one a turn, up to this.
    mp_trickle: 4,
    /// The share of MP that a kill gives back.
    mp_per_kill: 8,
    /// The potions that a hero starts with.
    starting_potions: 3,
    /// What the Sword adds to attack.
    sword_attack: 10,
    /// What the Book adds to intellect.
    book_intellect: 40,
    /// What each relic taken adds to the HP of the guardians left.
    guardian_hp_per_relic: 40,
    /// The slain monsters that each relic taken raises again, nearest first.
    risen_per_relic: 3,
    /// The stealth of a hidden dart.
    trap_stealth: 85,
    /// The HP that a dart takes.
    dart_damage: 8,
    /// How long a dart's poison lasts.
    dart_poison_turns: 3,
    /// The HP that spikes take.
    spike_damage: 12,
    /// The HP that a wrong rune takes.
    rune_damage: 8,
    /// The rune gate gives one clue, and one more for each this much intellect.
    intellect_per_clue: 25,
    /// The intellect that finds the easier secret passage.
    easy_passage: 40,
    /// The intellect that finds the harder one.
    hard_passage: 55,
    /// How near a secret passage must be to be found.
    passage_reach: 3,
    /// A duel is a draw after this many turns.
    duel_turns: 60,
}
