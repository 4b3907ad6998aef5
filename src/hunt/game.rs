//! A running hunt: the clock, the dice, pity and the living Nukenin.

use super::{
    Defeated, Draw, Drawn, Formation, HuntEvent, Kill, Mural, Nukenin, Party, PerRank, Pity, Place,
    Ruleset, Spawned, announce, split_reward,
};
use crate::dice::{Dice, scale};
use crate::error::{HuntProblem, Problems, Result, check_range};
use crate::input::trim_typed;
use crate::map::{Atlas, Source, figures::figures, map_name};

/// About 3,800 years.
pub const MAX_CLOCK: u32 = 2_000_000_000;
/// About 19 years. One call returns every event, so its span bounds its memory.
pub const MAX_ADVANCE: u32 = 10_000_000;
const FORCE_COMMAND: &str = "@forcenukenin";

/// How a hunt begins.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Start {
    /// Decides every roll.
    pub seed: u32,
    /// Minutes since 00:00 of day 0.
    pub time: u32,
    /// The pity counter.
    pub pity: u32,
}

impl Start {
    /// 09:00 of day 0, with no pity.
    pub fn with_seed(seed: u32) -> Self {
        Self { seed, time: 9 * 60, pity: 0 }
    }
}

/// Who kills the living Nukenin, and where.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Defeat {
    /// Who lands the last blow.
    pub killer: String,
    /// The killer's party, if any.
    pub party: Option<Party>,
    /// The spawn cell by default.
    pub death: Option<Place>,
}

/// Has each Nukenin defeated once it has lived its rank's `kill_minutes`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct AutoDefeat {
    /// How long each rank lives.
    pub kill_minutes: PerRank<u32>,
    /// Who lands every last blow.
    pub killer: String,
    /// The party, which travels to each death. Without one the killer hunts alone.
    pub formation: Option<Formation>,
    /// Where the Nukenin that is alive now will die. Later ones die where they spawn.
    pub death: Option<Place>,
}

/// A stretch of time to play.
#[derive(Debug, Clone, PartialEq, Eq, Default)]
pub struct Run {
    /// How long, at most [`MAX_ADVANCE`].
    pub minutes: u32,
    /// Stops the clock at the first spawn.
    pub stop_at_spawn: bool,
    /// Without it a Nukenin lives on, and blocks every attempt.
    pub auto_defeat: Option<AutoDefeat>,
}

/// All that an action changes. Actions work on a copy, so a refusal changes nothing.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct State {
    pub now: u32,
    pub pity: Pity,
    /// Ranks and maps. Terrain never touches this stream.
    pub draws: Dice,
    pub positions: Dice,
    pub nukenin: Option<Nukenin>,
}

/// A hunt in progress. A refused action changes nothing.
#[derive(Debug, Clone, PartialEq)]
pub struct Hunt {
    pub(super) seed: u32,
    pub(super) state: State,
    rules: Ruleset,
    draw: Draw,
}

impl Hunt {
    /// A hunt with no Nukenin alive.
    pub fn new(start: Start, rules: Ruleset) -> Result<Self> {
        let mut problems = Problems::default();
        problems.range("start", start.time, 0, MAX_CLOCK.into());
        problems.range("pity", start.pity, 0, rules.pity.after.into());
        problems.finish()?;
        let state = State {
            now: start.time,
            pity: Pity(start.pity),
            draws: Self::draw_dice(start.seed),
            positions: Dice::new(start.seed, 1),
            nukenin: None,
        };
        Ok(Self { seed: start.seed, state, draw: Draw::new(&rules), rules })
    }

    /// The dice of ranks and maps: one raw roll for each unblocked attempt.
    pub fn draw_dice(seed: u32) -> Dice {
        Dice::new(seed, 0)
    }

    /// Minutes since 00:00 of day 0.
    pub fn now(&self) -> u32 {
        self.state.now
    }

    /// The pity counter, which shows no more than the limit of the rules in force.
    pub fn pity(&self) -> u32 {
        self.state.pity.0.min(self.rules.pity.after)
    }

    /// Whether the next Nukenin is an S.
    pub fn is_pity_due(&self) -> bool {
        self.state.pity.is_due(&self.rules.pity)
    }

    /// The seed that the hunt began with.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// The rules in force.
    pub fn rules(&self) -> &Ruleset {
        &self.rules
    }

    /// The living Nukenin, with the cell that the mural keeps secret.
    pub fn nukenin(&self) -> Option<&Nukenin> {
        self.state.nukenin.as_ref()
    }

    /// The time of the first attempt after now.
    pub fn next_attempt(&self) -> u32 {
        self.rules.schedule.next_after(self.state.now)
    }

    /// What the Bingo Book tells now.
    pub fn mural(&self) -> Mural {
        let alive = self.nukenin();
        Mural {
            alive: alive.is_some(),
            rank: alive.map(|n| n.rank),
            map: alive.map(|n| n.place.map.clone()),
        }
    }

    /// Goes on under other rules. Nothing else changes: a living Nukenin stays, and a count above
    /// a lower limit of pity is still there when the limit goes back up.
    pub fn set_rules(&mut self, rules: Ruleset) {
        self.draw = Draw::new(&rules);
        self.rules = rules;
    }

    /// Plays every attempt in `(now, now + minutes]`.
    pub fn advance(&mut self, minutes: u32, atlas: &Atlas) -> Result<Vec<HuntEvent>> {
        self.run(&Run { minutes, ..Run::default() }, atlas)
    }

    /// Like [`Hunt::advance`], and can stop at a spawn or have Nukenins killed on the way.
    pub fn run(&mut self, run: &Run, atlas: &Atlas) -> Result<Vec<HuntEvent>> {
        check_range("minutes", run.minutes, 0, MAX_ADVANCE.min(MAX_CLOCK - self.now()).into())?;
        let auto = run.auto_defeat.as_ref();
        auto.map(|auto| auto.check()).transpose()?;
        let mut state = self.state.clone();
        let mut death =
            auto.and_then(|auto| auto.death.clone()).filter(|_| state.nukenin.is_some());
        let mut end = state.now + run.minutes;
        let mut events = Vec::new();
        let mut attempt = self.next_attempt();
        loop {
            if let (Some(auto), Some(nukenin)) = (auto, &state.nukenin) {
                let due = state.now.max(nukenin.since + auto.kill_minutes[nukenin.rank]);
                // A kill in the very minute of an attempt comes first.
                if due <= attempt.min(end) {
                    let death = death.take().unwrap_or_else(|| nukenin.place.clone());
                    let party =
                        auto.formation.as_ref().map(|f| f.travel(&death, atlas)).transpose()?;
                    state.now = due;
                    let defeat = Defeat { killer: auto.killer.clone(), party, death: Some(death) };
                    events.push(self.pay_out(&mut state, defeat)?.into());
                }
            }
            if attempt > end {
                break;
            }
            state.now = attempt;
            attempt = self.rules.schedule.next_after(attempt);
            let event = self.attempt(&mut state, atlas)?;
            let stops = run.stop_at_spawn && matches!(event, HuntEvent::Spawn { .. });
            events.push(event);
            if stops {
                end = state.now;
                break;
            }
        }
        self.state = State { now: end, ..state };
        Ok(events)
    }

    /// Runs a GM command. The only one is `@forcenukenin`, which is [`Hunt::force_spawn`].
    pub fn command(&mut self, text: &str, gm_level: u32, atlas: &Atlas) -> Result<HuntEvent> {
        if !trim_typed(text).eq_ignore_ascii_case(FORCE_COMMAND) {
            return Err(HuntProblem::UnknownCommand { got: text.to_owned() }.at("text").into());
        }
        self.force_spawn(gm_level, atlas).map(HuntEvent::from)
    }

    /// Spawns a Nukenin now, as a GM of that level can while none is alive.
    pub fn force_spawn(&mut self, gm_level: u32, atlas: &Atlas) -> Result<Spawned> {
        if gm_level < self.rules.gm_level {
            let problem = HuntProblem::GmLevel { min: self.rules.gm_level, got: gm_level };
            return Err(problem.at("gmLevel").into());
        }
        if let Some(alive) = self.nukenin() {
            return Err(HuntProblem::NukeninAlive { map: alive.place.map.clone() }.into());
        }
        let mut state = self.state.clone();
        let roll = state.draws.raw();
        let drawn = state.pity.settle(self.draw.forced_outcome(roll), &self.rules.pity);
        let drawn = drawn.expect("a forced draw gives a miss no weight");
        let spawned = self.spawn(&mut state, drawn, roll, atlas)?;
        self.state = state;
        Ok(Spawned { forced: true, ..spawned })
    }

    /// [`Hunt::slay`], with its result as an event.
    pub fn defeat(&mut self, defeat: Defeat, atlas: &Atlas) -> Result<HuntEvent> {
        self.slay(defeat, atlas).map(HuntEvent::from)
    }

    /// Kills the living Nukenin and shares its reward.
    pub fn slay(&mut self, defeat: Defeat, atlas: &Atlas) -> Result<Defeated> {
        let mut state = self.state.clone();
        let moved =
            defeat.death.clone().filter(|death| self.nukenin().is_some_and(|n| n.place != *death));
        let defeated = self.pay_out(&mut state, defeat)?;
        moved.map(|death| check_on_map(&death, atlas)).transpose()?;
        self.state = state;
        Ok(defeated)
    }

    fn attempt(&self, state: &mut State, atlas: &Atlas) -> Result<HuntEvent> {
        let at = state.now;
        if state.nukenin.is_some() {
            return Ok(HuntEvent::Blocked { at });
        }
        let roll = state.draws.raw();
        Ok(match state.pity.settle(self.draw.outcome(roll), &self.rules.pity) {
            Some(drawn) => self.spawn(state, drawn, roll, atlas)?.into(),
            None => HuntEvent::Miss { at },
        })
    }

    fn spawn(&self, state: &mut State, drawn: Drawn, roll: u64, atlas: &Atlas) -> Result<Spawned> {
        let (at, Drawn { rank, by_pity }) = (state.now, drawn);
        let rule = &self.rules.ranks[rank];
        // The roll's high bits chose the rank; its low ones choose the map.
        let map = &rule.maps[scale(roll as u32, rule.maps.len() as u32) as usize];
        let (x, y) = self.rules.spawn.pick_cell(&*atlas.grid(map)?, &mut state.positions);
        let place = Place::new(map, x, y);
        state.nukenin = Some(Nukenin { rank, place: place.clone(), since: at });
        let announcement = announce::spawned(map);
        Ok(Spawned { at, rank, place, mob_id: rule.mob_id, by_pity, forced: false, announcement })
    }

    fn pay_out(&self, state: &mut State, defeat: Defeat) -> Result<Defeated> {
        let Nukenin { rank, place, .. } = state.nukenin.take().ok_or(HuntProblem::NoNukenin)?;
        let death = defeat.death.unwrap_or_else(|| place.clone());
        if map_name(&death.map, "death.map")? != place.map {
            let problem = HuntProblem::WrongMap { map: place.map, got: death.map };
            return Err(problem.at("death.map").into());
        }
        let split = split_reward(
            &Kill { rank, death, killer: defeat.killer, party: defeat.party },
            &self.rules,
        )?;
        Ok(Defeated { at: state.now, rank, announcement: split.announcement, shares: split.shares })
    }
}

impl AutoDefeat {
    /// Up front, so that a mistake shows on the first call and not at the first kill.
    fn check(&self) -> Result<()> {
        self.kill_minutes.check_kill_minutes("killMinutes")?;
        let death = self.formation.as_ref().map_or(Place::new("any", 0, 0), |f| f.anchor.clone());
        let party = self.formation.as_ref().map(|formation| formation.party.clone());
        let mut problems = Problems::default();
        Kill { rank: super::Rank::C, death, killer: self.killer.clone(), party }
            .checked(&mut problems);
        problems.finish()
    }
}

/// A generic stand-in's size is invented, so it refuses nothing.
fn check_on_map(death: &Place, atlas: &Atlas) -> Result<()> {
    let info = atlas.info(&death.map)?;
    let mut problems = Problems::default();
    if info.source == Source::File || figures(&map_name(&death.map, "")?).is_some() {
        problems.range("death.x", death.x, 0, i64::from(info.width) - 1);
        problems.range("death.y", death.y, 0, i64::from(info.height) - 1);
    }
    problems.finish()
}
