//! The diary's forecast against every history written out, and against hunts really played.

use crate::diary::{at, attempt, spawn, spawn_on};
use crate::support::{AT_ONCE, all, assert_near, by_rank, play, rules_with, set_chances};
use bingo_book::dice::Dice;
use bingo_book::hunt::diary::{Seen, Sighting, forecast};
use bingo_book::hunt::{DAY, HuntEvent, PerRank, PityCounts, Rank, Ruleset, Schedule, Start};
use std::collections::BTreeMap;

const PITY: u32 = 3;
/// What the figures 80, 40, 20 and 10 come to as thresholds.
const DRAWS: [(Option<Rank>, f64); 5] = [
    (Some(Rank::C), 0.4),
    (Some(Rank::B), 0.2),
    (Some(Rank::A), 0.1),
    (Some(Rank::S), 0.1),
    (None, 0.2),
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Server {
    count: u32,
    /// The last Nukenin whose end was not seen, and when its kill time is up.
    last: Option<(Rank, u32)>,
}

/// The rules of an attempt, written again from the manual.
struct Enumeration<'a> {
    rules: &'a Ruleset,
    kills: PerRank<u32>,
}

impl Enumeration<'_> {
    /// Each way that the attempt at `time` can go: what shows, the state after it, and its chance.
    fn ways(&self, server: Server, time: u32) -> Vec<(Seen, Server, f64)> {
        if server.last.is_some_and(|(_, dies)| dies > time) {
            return vec![(Seen::Blocked, server, 1.0)];
        }
        let (pity, is_due) = (self.rules.pity, server.count == PITY);
        let way = |(drawn, chance): (Option<Rank>, f64)| {
            let is_by_pity = is_due && (drawn.is_some() || pity.forces_spawn);
            let rank = if is_by_pity { Some(Rank::S) } else { drawn };
            let count = match rank {
                Some(Rank::S) => 0,
                None if is_due || pity.counts == PityCounts::Spawns => server.count,
                _ => server.count + 1,
            };
            let last = rank.map(|rank| (rank, time + self.kills[rank]));
            (rank.map_or(Seen::Miss, spawn), Server { count, last }, chance)
        };
        DRAWS.map(way).into()
    }

    /// The states after a hunt has run unseen from day 0 until `end`.
    fn long_run(&self, end: u32) -> Vec<(Server, f64)> {
        let mut states = BTreeMap::from([(Server { count: 0, last: None }, 1.0)]);
        let mut time = self.rules.schedule.next_after(0);
        while time < end {
            for (server, weight) in std::mem::take(&mut states) {
                for (_, after, chance) in self.ways(server, time) {
                    *states.entry(after).or_insert(0.0) += weight * chance;
                }
            }
            time = self.rules.schedule.next_after(time);
        }
        states.into_iter().collect()
    }

    /// Every history through the attempt at `time` that shows `seen`.
    fn branch(
        &self,
        histories: Vec<(Server, f64)>,
        time: u32,
        seen: Option<&Seen>,
    ) -> Vec<(Server, f64)> {
        let fit = |shown: &Seen| match (seen, shown) {
            (Some(Seen::Spawn { rank: None, map, .. }), Seen::Spawn { rank: Some(rank), .. }) => {
                let maps = &self.rules.ranks[*rank].maps;
                map.as_ref().map_or(1.0, |map| f64::from(maps.contains(map)) / maps.len() as f64)
            }
            _ => f64::from(seen.is_none_or(|seen| seen == shown)),
        };
        let mut longer = Vec::new();
        for (server, weight) in histories {
            if seen == Some(&Seen::Blocked) {
                longer.extend(server.last.map(|_| (server, weight)));
                continue;
            }
            let ways = self.ways(server, time).into_iter();
            longer
                .extend(ways.map(|(shown, after, chance)| (after, weight * chance * fit(&shown))));
        }
        longer.retain(|(_, weight)| *weight > 0.0);
        longer
    }

    fn chance_of_s(&self, server: Server, time: u32, attempts: u32) -> f64 {
        let next = self.rules.schedule.next_after(time);
        let onwards = |(shown, after, chance): (Seen, Server, f64)| match attempts {
            _ if shown == spawn(Rank::S) => chance,
            1 => 0.0,
            _ => chance * self.chance_of_s(after, next, attempts - 1),
        };
        self.ways(server, time).into_iter().map(onwards).sum()
    }
}

/// What a player who watches `percent` of the attempts writes down of `events`. Whether an attempt
/// is watched must not depend on what it brings, so a defeat is seen only with its spawn, or with
/// `stray_defeats`.
fn diary_of(
    events: &[HuntEvent],
    percent: u32,
    stray_defeats: bool,
    dice: &mut Dice,
) -> Vec<Sighting> {
    let mut sightings = Vec::new();
    let mut is_watching = false;
    for event in events {
        let sighting = match event {
            HuntEvent::Spawn { at: time, rank, map, .. } => {
                let vague = Seen::Spawn { rank: None, map: None, forced: false };
                at(
                    *time,
                    [spawn(*rank), spawn_on(map), spawn_on(map), vague][dice.below(4) as usize]
                        .clone(),
                )
            }
            HuntEvent::Miss { at: time } => at(*time, Seen::Miss),
            HuntEvent::Blocked { at: time } => at(*time, Seen::Blocked),
            HuntEvent::Defeat { at: time, rank, .. } => at(*time, Seen::Defeat { rank: *rank }),
        };
        let may_see = is_watching || stray_defeats || sighting.seen.is_of_attempt();
        is_watching = may_see && dice.below(100) < percent;
        if is_watching {
            sightings.push(sighting);
        }
    }
    sightings
}

#[test]
fn the_forecast_equals_the_enumeration_of_every_history() {
    let start = 200 * DAY;
    for seed in 0..120 {
        let rules = rules_with(|rules| {
            set_chances(rules, [80.0, 40.0, 20.0, 10.0]);
            rules.ranks.s.maps = vec!["moc_fild11".into(), "pay_gld".into()];
            rules.schedule = Schedule { first_hour: 20, last_hour: 23, minute: 57 };
            (rules.pity.after, rules.pity.forces_spawn) = (PITY, seed % 2 == 0);
            rules.pity.counts = [PityCounts::Spawns, PityCounts::Attempts][seed as usize / 2 % 2];
        });
        let kills = [all(10), by_rank([10, 70, 20, 130]), all(70)][seed as usize % 3];
        let minutes = DAY + 22 * 60 + 30;
        let events = play(Start { seed, time: start, pity: seed % 4 }, minutes, kills, &rules);
        let sightings = diary_of(&events, 55, true, &mut Dice::new(seed, 7));
        let now = start + minutes;

        let enumeration = Enumeration { rules: &rules, kills };
        let mut histories = enumeration.long_run(start);
        for time in start..=now {
            let seen = sightings.iter().find(|one| one.at == time).map(|one| &one.seen);
            if let Some(Seen::Defeat { rank }) = seen {
                histories.retain(|(server, _)| server.last.is_some_and(|last| last.0 == *rank));
                histories.iter_mut().for_each(|(server, _)| server.last = None);
            } else if rules.schedule.next_after(time - 1) == time {
                histories = enumeration.branch(histories, time, seen);
            }
        }
        let mut ends = BTreeMap::new();
        for (server, weight) in histories {
            *ends.entry(server).or_insert(0.0) += weight;
        }
        let total: f64 = ends.values().sum();
        let mean = |of: &dyn Fn(Server) -> f64| {
            ends.iter().map(|(end, weight)| of(*end) * weight).sum::<f64>() / total
        };

        let got = forecast(&sightings, now, &kills, &rules).unwrap();
        assert_eq!(got.conflicts, [0; 0]);
        for count in 0..=PITY {
            assert_near(
                got.forecast.counts[count as usize],
                mean(&|end| f64::from(end.count == count)),
                1e-9,
            );
        }
        for (point, attempts) in got.forecast.attempts.iter().zip(1..=4) {
            let next = rules.schedule.next_after(now);
            assert_near(
                point.within,
                mean(&|end| enumeration.chance_of_s(end, next, attempts)),
                1e-9,
            );
        }
    }
}

#[test]
fn attempts_given_a_chance_bring_an_s_about_that_often() {
    const ATTEMPTS: u32 = 120;
    let rules = Ruleset::default();
    // For each tenth of chance: the chances' sum, their variances' sum, and the S that came.
    let mut bands = [[0.0; 3]; 10];
    for seed in 0..400 {
        let kills = [AT_ONCE, all(20), by_rank([10, 20, 40, 60])][seed as usize % 3];
        let events = play(Start::with_seed(seed), attempt(ATTEMPTS) - 540, kills, &rules);
        let sightings = diary_of(&events, 30 + seed % 60, false, &mut Dice::new(seed, 7));
        for now in (45..ATTEMPTS).map(|number| attempt(number) - 1) {
            let known = sightings.partition_point(|sighting| sighting.at <= now);
            let report = forecast(&sightings[..known], now, &kills, &rules).unwrap();
            assert_eq!(report.conflicts, [0; 0], "seed {seed}");
            let chance = report.forecast.attempts[0].exactly;
            let is_s = |event: &HuntEvent| matches!(event, HuntEvent::Spawn { at, rank: Rank::S, .. } if *at == now + 1);
            let band = &mut bands[(chance * 10.0).round() as usize];
            for (sum, part) in band.iter_mut().zip([
                chance,
                chance * (1.0 - chance),
                f64::from(events.iter().any(is_s)),
            ]) {
                *sum += part;
            }
        }
    }
    assert!(bands[3][0] > 30.0, "too few attempts near 30% to tell: {bands:?}");
    for [expected, variance, came] in bands {
        assert_near(came, expected, 3.5 * variance.sqrt());
    }
}
