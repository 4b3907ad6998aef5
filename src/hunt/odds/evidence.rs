//! Which reading of the chances best explains what a player has seen.

use super::chance::{FAINTEST, shares};
use super::readings::readings_of;
use crate::error::{Problems, Result, field};
use crate::hunt::{Draw, DrawRule, PerRank, Pity, Rank, Ruleset};
use serde::Serialize;

/// The largest count that [`weigh_readings`] takes.
pub const MAX_SIGHTINGS: u32 = 1_000_000;
const CONVINCING: f64 = 0.95;
/// The true reading's deviance passes this about once in 10,000 (χ², 3 degrees of freedom).
const MISFIT: f64 = 21.1;

/// What a player has counted, in no order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub struct Sightings {
    /// The Nukenins seen of each rank.
    pub spawns: PerRank<u32>,
    /// Attempts that brought nothing though no Nukenin was alive, if the player counted them.
    pub misses: Option<u32>,
}

/// What the counts allow one to say.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// One reading has at least 95%.
    Likely,
    /// No reading has 95% yet.
    TooFew,
    /// Even the best reading explains the counts badly.
    NoneFits,
}

/// How likely one reading is.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct ReadingChance {
    /// The reading.
    pub draw: DrawRule,
    /// 0 only if this reading cannot produce the counts.
    pub chance: f64,
}

/// The readings, weighed against what was seen.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Evidence {
    /// Whether one reading stands out.
    pub verdict: Verdict,
    /// Only with the verdict `likely`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<DrawRule>,
    /// Each reading that accepts the rules' chances. Their chances add up to 1.
    pub readings: Vec<ReadingChance>,
}

/// Bayes' rule, with the readings equally likely beforehand.
pub fn weigh_readings(seen: &Sightings, rules: &Ruleset) -> Result<Evidence> {
    let mut problems = Problems::default();
    for rank in Rank::ALL {
        problems.range(&field("spawns", rank.letter()), seen.spawns[rank], 0, MAX_SIGHTINGS.into());
    }
    problems.range("misses", seen.misses.unwrap_or(0), 0, MAX_SIGHTINGS.into());
    problems.finish()?;

    let candidates = readings_of(rules);
    let deviances: Vec<f64> = candidates.iter().map(|candidate| seen.deviance(candidate)).collect();
    let least = deviances.iter().copied().fold(f64::INFINITY, f64::min);
    let likelihood = |deviance: f64| {
        if deviance.is_finite() { ((least - deviance) / 2.0).exp() + FAINTEST } else { 0.0 }
    };
    let chances = shares(&deviances.into_iter().map(likelihood).collect::<Vec<_>>());
    let readings: Vec<_> = candidates
        .iter()
        .zip(chances)
        .map(|(rules, chance)| ReadingChance { draw: rules.draw, chance })
        .collect();
    let (verdict, best) = match readings.iter().find(|reading| reading.chance >= CONVINCING) {
        _ if least > MISFIT => (Verdict::NoneFits, None),
        Some(reading) => (Verdict::Likely, Some(reading.draw)),
        None => (Verdict::TooFew, None),
    };
    Ok(Evidence { verdict, best, readings })
}

impl Sightings {
    /// Uses only the proportions that pity cannot touch, whatever its count.
    fn deviance(&self, rules: &Ruleset) -> f64 {
        let draw = Draw::new(rules);
        let [c, b, a, s] = Rank::ALL.map(|rank| (self.spawns[rank], draw.chance(Some(rank))));
        let Some(misses) = self.misses else { return deviance(&[c, b, a]) };
        let none = (misses, draw.chance(None));
        let pity_replaces_misses = Pity(rules.pity.after).settle(None, &rules.pity).is_some();
        if pity_replaces_misses {
            return deviance(&[c, b, a, none]);
        }
        let any = (c.0 + b.0 + a.0 + s.0, c.1 + b.1 + a.1 + s.1);
        deviance(&[c, b, a]) + deviance(&[any, none])
    }
}

/// Twice the log-likelihood by which (count, weight) pairs fall short of a perfect fit.
fn deviance(pairs: &[(u32, f64)]) -> f64 {
    let counts: f64 = pairs.iter().map(|&(count, _)| f64::from(count)).sum();
    let weights: f64 = pairs.iter().map(|&(_, weight)| weight).sum();
    let mut sum = 0.0;
    for &(count, weight) in pairs.iter().filter(|pair| pair.0 > 0) {
        if weight == 0.0 {
            return f64::INFINITY;
        }
        sum += f64::from(count) * (f64::from(count) / counts / (weight / weights)).ln();
    }
    2.0 * sum
}
