//! Finds the hero's way, using only what the hero knows.

use super::space::first_step;
use super::{Ability, Cell, HERO, Run, Spike, SpikeState};
use crate::error::{CastleProblem, Problems, Result};

impl Run {
    pub(super) fn enemies_in_sight(&self) -> Vec<usize> {
        let mut foes = self.battle.foes_of(HERO);
        foes.retain(|&foe| self.battle.perceives(HERO, foe));
        foes
    }

    pub(super) fn nearest_enemy(&self) -> Option<usize> {
        self.enemies_in_sight().into_iter().min_by_key(|&foe| self.battle.distance(HERO, foe))
    }

    /// The enemy of this id if it is in sight, or else the nearest.
    pub(super) fn aim(&self, id: Option<u32>) -> Option<usize> {
        let asked = id.map(|id| id as usize).filter(|id| self.enemies_in_sight().contains(id));
        asked.or_else(|| self.nearest_enemy())
    }

    /// The first ability of the hero's sheet, or failing that a plain blow.
    pub(super) fn usual_attack(&self, target: Option<usize>) -> Option<Ability> {
        let usable = |&ability: &Ability| self.battle.hindrance(HERO, ability, target).is_none();
        [self.hero().sheet().abilities[0], Ability::Strike].into_iter().find(usable)
    }

    pub(super) fn safe_steps(&self) -> Vec<Cell> {
        let (battle, from) = (&self.battle, self.hero().at);
        let is_safe = |&to: &Cell| {
            from.can_step(to, &battle.grid)
                && battle.fighter_at(to).is_none_or(|foe| !battle.perceives(HERO, foe))
                && !self.is_about_to_be_hit(to)
                && !self.is_known_trap(to)
        };
        from.neighbours().into_iter().filter(is_safe).collect()
    }

    /// Whether an announced attack will fall on the cell, or its spikes rise after the next action.
    pub(super) fn is_about_to_be_hit(&self, cell: Cell) -> bool {
        let rises = |spike: &Spike| spike.at == cell && spike.state() == SpikeState::Rising;
        self.battle.is_threatened(HERO, cell) || self.fittings.spikes.iter().any(rises)
    }

    fn is_known_trap(&self, cell: Cell) -> bool {
        self.battle.traps.iter().any(|trap| trap.at == cell && trap.known && trap.threatens(HERO))
    }

    pub(super) fn go(&mut self, goal: Cell) -> Result<()> {
        let mut problems = Problems::default();
        problems.range("go.x", goal.x, 0, i64::from(self.battle.grid.width()) - 1);
        problems.range("go.y", goal.y, 0, i64::from(self.battle.grid.height()) - 1);
        problems.finish()?;
        let from = self.hero().at;
        let enemy =
            self.battle.fighter_at(goal).filter(|foe| self.enemies_in_sight().contains(foe));
        if let Some(ability) = self.usual_attack(enemy) {
            return self.battle.perform(HERO, ability, enemy);
        }
        let is_gate = self.fittings.gates.iter().any(|gate| gate.at == goal);
        let step = if is_gate && from.distance(goal) == 1 {
            return Err(CastleProblem::GateClosed.into());
        } else if !self.has_seen(goal) {
            None
        } else if is_gate {
            self.step_towards(|cell| cell.distance(goal) == 1)
        } else {
            self.step_towards(|cell| cell == goal)
        };
        self.step(step.ok_or(CastleProblem::NoWay)?);
        Ok(())
    }

    pub(super) fn exploring_step(&self) -> Result<Cell> {
        if self.gate_beside().is_some() {
            return Err(CastleProblem::GateClosed.into());
        }
        let fittings = &self.fittings;
        let mut goals: Vec<Cell> = fittings.loot.iter().map(|loot| loot.at).collect();
        for shrine in fittings.shrines.iter().filter(|shrine| self.has_seen(shrine.at)) {
            goals.push(self.guardian_of(shrine.relic).map_or(shrine.at, |guardian| guardian.at));
        }
        let is_new = |cell: Cell| cell.is_floor(&self.battle.grid) && !self.has_seen(cell);
        let is_goal = |cell: Cell| {
            is_new(cell)
                || goals.contains(&cell)
                || fittings.gates.iter().any(|gate| gate.at.distance(cell) == 1)
        };
        Ok(self.step_towards(is_goal).ok_or(CastleProblem::NothingToExplore)?)
    }

    /// Keeps off known traps and enemies where there is another way.
    pub(super) fn step_towards(&self, is_goal: impl Fn(Cell) -> bool) -> Option<Cell> {
        let (battle, from) = (&self.battle, self.hero().at);
        let enemies = self.enemies_in_sight();
        let is_enemy = |cell| enemies.iter().any(|&foe| battle.fighters[foe].at == cell);
        let safe = |cell| self.has_seen(cell) && !is_enemy(cell) && !self.is_known_trap(cell);
        first_step(&battle.grid, from, safe, &is_goal)
            .or_else(|| first_step(&battle.grid, from, |cell| self.has_seen(cell), &is_goal))
            .filter(|&step| !is_enemy(step))
    }
}
