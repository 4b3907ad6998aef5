//! Who fights, and under which reading of the rules.

use super::limits::{
    MAX_AMOUNT, MAX_GROUP_SIZE, MAX_GROUPS, MAX_LEVEL, MAX_NAME_CHARS, MAX_PLAYERS, MAX_STAT,
    MAX_TECHNIQUES, MIN_LEVEL, check_party_size,
};
use super::names::own_name;
use super::roster::{Enemy, ROSTER, find_enemy};
use super::technique::{Technique, check_technique_count, stock_techniques};
use crate::error::{CityProblem, Problems, Result, field, item};
use crate::input::{Value, person_name, read_into};
use serde::{Deserialize, Serialize};

/// A player's character.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
pub struct Player {
    /// A name that no other player of the battle has.
    pub name: String,
    /// The level, from 4.
    pub level: u32,
    /// Full HP.
    pub hp: u32,
    /// ATK.
    pub attack: u32,
    /// DEF.
    pub defense: u32,
    /// Speed, which decides the order of turns.
    pub speed: u32,
    /// The ki for the whole battle.
    pub ki: u32,
}

/// Enemies of one kind, which take their turn together. The stats are each one's.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[serde(rename_all = "camelCase")]
pub struct Group {
    /// The kind's name in the roster.
    pub enemy: &'static str,
    /// How many there are.
    pub count: u32,
    /// The level.
    pub level: u32,
    /// Full HP.
    pub hp: u32,
    /// ATK.
    pub attack: u32,
    /// DEF.
    pub defense: u32,
    /// Speed, which decides the order of turns.
    pub speed: u32,
    /// The ki for the whole battle.
    pub ki: u32,
    /// The EXP for killing one.
    pub exp_each: u32,
}

/// The assumptions that can be switched.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    /// Adds the leader's ATK to a technique's multiplied attack.
    pub add_leader_attack: bool,
    /// An enemy above the player's level takes 1 + the difference in blows.
    pub extra_blow: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { add_leader_attack: true, extra_blow: false }
    }
}

/// All that a battle starts from. [`Battle::new`](super::Battle::new) checks it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
pub struct Setup {
    /// One to three players.
    pub players: Vec<Player>,
    /// One to six groups.
    pub enemies: Vec<Group>,
    /// The techniques that anybody may use.
    pub techniques: Vec<Technique>,
    /// The reading of the rules.
    pub rules: Rules,
}

/// A stat that is left out is the roster's.
#[derive(Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[serde(rename_all = "camelCase")]
struct GroupInput {
    enemy: String,
    /// A name of its own, in place of the kind's.
    #[serde(default)]
    name: Option<String>,
    count: u32,
    #[serde(default)]
    level: Option<u32>,
    #[serde(default)]
    hp: Option<u32>,
    #[serde(default)]
    attack: Option<u32>,
    #[serde(default)]
    defense: Option<u32>,
    #[serde(default)]
    speed: Option<u32>,
    #[serde(default)]
    ki: Option<u32>,
    #[serde(default)]
    exp_each: Option<u32>,
}

#[derive(Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
#[serde(default, rename_all = "camelCase")]
struct RulesInput {
    add_leader_attack: Option<bool>,
    extra_blow: Option<bool>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
struct SetupInput {
    players: Vec<Player>,
    enemies: Vec<GroupInput>,
    /// The stock techniques by default.
    #[serde(default)]
    techniques: Option<Vec<Technique>>,
    #[serde(default)]
    rules: Option<RulesInput>,
}

impl Group {
    /// A group with the roster's stats.
    pub fn of(enemy: Enemy, count: u32) -> Self {
        let Enemy { name, level, hp, attack, defense, speed, ki, exp_each, .. } = enemy;
        Self { enemy: name, count, level, hp, attack, defense, speed, ki, exp_each }
    }

    fn check(&self, path: &str, problems: &mut Problems) {
        problems.range(&field(path, "count"), self.count, 1, MAX_GROUP_SIZE);
        let stats = [self.level, self.hp, self.attack, self.defense, self.speed, self.ki];
        check_stats(stats, 1, path, problems);
        problems.range(&field(path, "expEach"), self.exp_each, 0, MAX_AMOUNT);
    }
}

impl GroupInput {
    fn complete(self, path: &str, problems: &mut Problems) -> Group {
        let enemy = find_enemy(&self.enemy, &field(path, "enemy"), problems);
        Group {
            enemy: enemy.name,
            count: self.count,
            level: self.level.unwrap_or(enemy.level),
            hp: self.hp.unwrap_or(enemy.hp),
            attack: self.attack.unwrap_or(enemy.attack),
            defense: self.defense.unwrap_or(enemy.defense),
            speed: self.speed.unwrap_or(enemy.speed),
            ki: self.ki.unwrap_or(enemy.ki),
            exp_each: self.exp_each.unwrap_or(enemy.exp_each),
        }
    }
}

impl Player {
    fn check(&mut self, path: &str, problems: &mut Problems) {
        self.name = person_name(&self.name, MAX_NAME_CHARS, &field(path, "name"), problems);
        if self.level < MIN_LEVEL {
            let problem = CityProblem::LevelTooLow { min: MIN_LEVEL, got: self.level };
            problems.add(problem.at(&field(path, "level")));
        }
        let stats = [self.level, self.hp, self.attack, self.defense, self.speed, self.ki];
        check_stats(stats, MIN_LEVEL, path, problems);
    }
}

fn check_stats(stats: [u32; 6], min_level: u32, path: &str, problems: &mut Problems) {
    let limits = [
        ("level", min_level.into(), MAX_LEVEL),
        ("hp", 1, MAX_AMOUNT),
        ("attack", 0, MAX_STAT),
        ("defense", 0, MAX_STAT),
        ("speed", 0, MAX_STAT),
        ("ki", 0, MAX_AMOUNT),
    ];
    for (value, (key, min, max)) in stats.into_iter().zip(limits) {
        problems.range(&field(path, key), value, min, max);
    }
}

/// The log tells fighters and techniques apart by name alone.
pub(super) fn name_taken(name: &str) -> CityProblem {
    CityProblem::NameTaken { name: name.to_owned() }
}

fn check_distinct(names: &[&str], list: &str, problems: &mut Problems) {
    for (index, name) in names.iter().enumerate() {
        if names[..index].contains(name) {
            problems.add(name_taken(name).at(&field(&item(list, index), "name")));
        }
    }
}

impl Setup {
    /// A close fight: the pair wins with team attacks and loses with plain blows.
    /// The game publishes no player's stats, so these are ours.
    pub fn example() -> Self {
        let player = |name: &str, [level, hp, attack, defense, speed, ki]: [u32; 6]| Player {
            name: name.to_owned(),
            level,
            hp,
            attack,
            defense,
            speed,
            ki,
        };
        Self {
            players: vec![
                player("Ana", [5, 800, 50, 28, 40, 25]),
                player("Beto", [4, 1000, 45, 27, 25, 20]),
            ],
            enemies: vec![Group::of(ROSTER[0], 150)],
            techniques: stock_techniques().map(|stock| stock.technique).into(),
            rules: Rules::default(),
        }
    }

    /// Reads loose input, and fills in what it leaves out. A set-up does not hold its groups' own
    /// names; [`Battle::read`](super::Battle::read) keeps them.
    pub fn read(value: &Value) -> Result<Self> {
        Self::read_with_names(value).map(|(setup, _)| setup)
    }

    pub(super) fn read_with_names(value: &Value) -> Result<(Self, Vec<Option<String>>)> {
        read_into(value, "", |input: SetupInput, problems| {
            let name = |(index, group): (usize, &GroupInput)| {
                own_name(group.name.as_deref(), &field(&item("enemies", index), "name"), problems)
            };
            let names = input.enemies.iter().enumerate().map(name).collect();
            let (rules, usual) = (input.rules.unwrap_or_default(), Rules::default());
            let groups = input.enemies.into_iter().enumerate();
            let mut setup = Self {
                players: input.players,
                enemies: groups.map(|(i, g)| g.complete(&item("enemies", i), problems)).collect(),
                techniques: input.techniques.unwrap_or_else(|| Self::example().techniques),
                rules: Rules {
                    add_leader_attack: rules.add_leader_attack.unwrap_or(usual.add_leader_attack),
                    extra_blow: rules.extra_blow.unwrap_or(usual.extra_blow),
                },
            };
            setup.check(problems);
            (setup, names)
        })
    }

    /// Also trims the names.
    pub(super) fn check(&mut self, problems: &mut Problems) {
        self.check_sizes(problems);
        let mut names = Vec::new();
        for (index, player) in self.players.iter_mut().take(MAX_PLAYERS).enumerate() {
            player.check(&item("players", index), problems);
            names.push(player.name.as_str());
        }
        check_distinct(&names, "players", problems);
        for (index, group) in self.enemies.iter().take(MAX_GROUPS).enumerate() {
            group.check(&item("enemies", index), problems);
        }
        names.clear();
        for (index, technique) in self.techniques.iter_mut().take(MAX_TECHNIQUES).enumerate() {
            technique.check(&item("techniques", index), problems);
            names.push(technique.name.as_str());
        }
        check_distinct(&names, "techniques", problems);
    }

    fn check_sizes(&self, problems: &mut Problems) {
        check_party_size(self.players.len(), "players", problems);
        if self.players.is_empty() {
            problems.add(CityProblem::NoPlayers.at("players"));
        }
        if self.enemies.is_empty() {
            problems.add(CityProblem::NoEnemies.at("enemies"));
        }
        if self.enemies.len() > MAX_GROUPS {
            problems.add(CityProblem::TooManyGroups { max: MAX_GROUPS }.at("enemies"));
        }
        check_technique_count(self.techniques.len(), "techniques", problems);
    }
}
