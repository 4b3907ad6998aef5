//! Rules that have been checked, and their limits.

use super::{Draw, DrawRule, PityCounts, Rank, RankRule, Rules};
use crate::error::{Problems, Result, RulesProblem, item, out_of_range};
use crate::input::{Value, read_into};
use crate::map::{MAX_SIDE, map_name};
use std::ops::Deref;

pub(super) const MAX_PITY: i64 = 1000;
pub(super) const MAX_REWARD: i64 = i32::MAX as i64;
const MAX_MAPS_A_RANK: usize = 64;
const MAX_TRIES: i64 = 1000;
const MAX_GM_LEVEL: i64 = 999;
const LAST_CELL: i64 = MAX_SIDE as i64 - 1;

/// [`Rules`] within their limits. It reads from and displays as the text of a rules file.
#[derive(Debug, Clone, PartialEq, Default)]
pub struct Ruleset(Rules);

impl Deref for Ruleset {
    type Target = Rules;

    fn deref(&self) -> &Rules {
        &self.0
    }
}

impl Ruleset {
    /// Checks `rules`, and tidies their map names.
    pub fn new(rules: Rules) -> Result<Self> {
        let mut problems = Problems::default();
        let checked = Self::checked(rules, &mut problems);
        problems.finish().map(|()| checked)
    }

    /// Any part of the rules, laid over the defaults. An absent patch gives the defaults.
    pub fn from_patch(patch: &Value) -> Result<Self> {
        if patch.is_absent() {
            return Ok(Self::default());
        }
        read_into(&patch.over(&Value::of(&Rules::default())), "rules", Self::checked)
    }

    /// What differs from the defaults.
    pub fn patch(&self) -> Value {
        Value::of(&self.0).beyond(&Value::of(&Rules::default()))
    }

    /// The plain rules, to edit and check again.
    pub fn into_rules(self) -> Rules {
        self.0
    }

    /// Every map that some rank uses, once each.
    pub fn maps(&self) -> Vec<&str> {
        let mut maps = Vec::new();
        for map in Rank::ALL.iter().flat_map(|&rank| &self.ranks[rank].maps) {
            if !maps.contains(&map.as_str()) {
                maps.push(map.as_str());
            }
        }
        maps
    }

    fn checked(mut rules: Rules, problems: &mut Problems) -> Self {
        let limits = [
            ("rules.schedule.firstHour", rules.schedule.first_hour, 0, 23),
            ("rules.schedule.lastHour", rules.schedule.last_hour, 0, 23),
            ("rules.schedule.minute", rules.schedule.minute, 0, 59),
            ("rules.pity.after", rules.pity.after, 1, MAX_PITY),
            ("rules.spawn.x", rules.spawn.x.into(), 0, LAST_CELL),
            ("rules.spawn.y", rules.spawn.y.into(), 0, LAST_CELL),
            ("rules.spawn.spread", rules.spawn.spread.into(), 0, LAST_CELL),
            ("rules.spawn.tries", rules.spawn.tries, 0, MAX_TRIES),
            ("rules.share.range", rules.share.range, 0, LAST_CELL),
            ("rules.gmLevel", rules.gm_level, 0, MAX_GM_LEVEL),
        ];
        for (path, value, min, max) in limits {
            problems.range(path, value, min, max);
        }
        for rank in Rank::ALL {
            check_rank(&mut rules.ranks[rank], rank, problems);
        }
        check_draw(&rules, problems);
        Self(rules)
    }
}

fn rank_path(rank: Rank, key: &str) -> String {
    format!("rules.ranks.{}.{key}", rank.letter())
}

fn check_rank(rule: &mut RankRule, rank: Rank, problems: &mut Problems) {
    let path = |key| rank_path(rank, key);
    let got = Value::Number(rule.chance).describe();
    let hundredths = (rule.chance * 100.0).round();
    if !(0.0..=100.0).contains(&rule.chance) {
        problems.add(out_of_range(&got, 0, 100).at(&path("chance")));
    } else if (rule.chance * 100.0 - hundredths).abs() > 1e-9 {
        problems.add(RulesProblem::TooPrecise { got }.at(&path("chance")));
    }
    rule.chance = hundredths / 100.0;
    for (key, value) in
        [("certificates", rule.certificates), ("zeny", rule.zeny), ("mobId", rule.mob_id)]
    {
        problems.range(&path(key), value, 0, MAX_REWARD);
    }
    if !(1..=MAX_MAPS_A_RANK).contains(&rule.maps.len()) {
        let problem = RulesProblem::MapCount { max: MAX_MAPS_A_RANK, got: rule.maps.len() };
        return problems.add(problem.at(&path("maps")));
    }
    for index in 0..rule.maps.len() {
        let path = item(&path("maps"), index);
        let Some(name) = problems.keep(map_name(&rule.maps[index], &path)) else { continue };
        if rule.maps[..index].contains(&name) {
            problems.add(RulesProblem::RepeatedMap { map: name.clone() }.at(&path));
        }
        rule.maps[index] = name;
    }
}

/// Judges the chances together, once each is sound by itself.
fn check_draw(rules: &Rules, problems: &mut Problems) {
    if problems.has_problem_at("rules.draw")
        || Rank::ALL.iter().any(|&rank| problems.has_problem_at(&rank_path(rank, "chance")))
    {
        return;
    }
    let mut descends = true;
    for pair in Rank::ALL.windows(2).filter(|_| rules.draw == DrawRule::Thresholds) {
        if rules.ranks[pair[1]].chance > rules.ranks[pair[0]].chance {
            descends = false;
            let problem = RulesProblem::ThresholdsRise { rank: pair[1], lower: pair[0] };
            problems.add(problem.at(&rank_path(pair[1], "chance")));
        }
    }
    let pity_alone_spawns = rules.pity.forces_spawn && rules.pity.counts == PityCounts::Attempts;
    if descends && Draw::weights(rules)[..4] == [0; 4] && !pity_alone_spawns {
        problems.add(RulesProblem::NothingSpawns.at("rules.ranks"));
    }
}
