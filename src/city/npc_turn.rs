//! A group's turn: every enemy still standing has one attack.

use super::state::State;
use super::{Event, Fighter, NpcOrders, PlayerHit, Reach, Side, formulas};
use crate::error::{CityProblem, Problems, Result, item};
use crate::shares::equal_share;

const ATTACKS: &str = "npcs.attacks";
const DODGES: &str = "npcs.dodges";

impl State {
    pub(super) fn npc_attack(&mut self, group: usize, orders: &NpcOrders) -> Result<Event> {
        let fighter = Fighter { side: Side::Enemies, index: group };
        let path = "npcs.technique";
        let technique = orders.technique.map(|index| self.technique_at(index, path)).transpose()?;
        self.spend_ki(fighter, technique.as_ref().map_or(0, |technique| technique.ki), path)?;
        self.spend_turn(fighter);

        let alive = self.groups[group].hp.alive();
        let is_area = technique.as_ref().is_some_and(|technique| technique.reach != Reach::One);
        let attacks = match &orders.attacks {
            Some(ordered) => self.checked_attacks(ordered, alive, is_area)?,
            None if is_area => self.players.iter().map(|p| alive * u32::from(p.hp > 0)).collect(),
            None => self.spread_evenly(alive),
        };
        let dodges = match &orders.dodges {
            Some(marked) => self.checked_dodges(marked, &attacks)?,
            None => vec![0; attacks.len()],
        };

        let counts_own = technique.is_none() || self.setup.rules.add_leader_attack;
        let own_attack = counts_own.then_some(self.setup.enemies[group].attack);
        let attack = own_attack.unwrap_or(0) + technique.as_ref().map_or(0, |t| t.attack);
        let mut hits = Vec::new();
        for (player, (attacks, dodges)) in attacks.into_iter().zip(dodges).enumerate() {
            if attacks == 0 {
                continue;
            }
            let (landed, defense) = (attacks - dodges, self.setup.players[player].defense);
            let damage_each = formulas::damage(attack, defense);
            let damage = damage_each * landed;
            let hp_left = self.players[player].hp.saturating_sub(damage);
            self.players[player].hp = hp_left;
            let hit = PlayerHit {
                player,
                attacks,
                dodges,
                landed,
                defense,
                damage_each,
                damage,
                hp_left,
            };
            hits.push(hit);
        }
        Ok(Event::Npcs { group, technique, own_attack, hits })
    }

    /// The odd attacks go round from turn to turn, or a lone boss would only ever hit one player.
    fn spread_evenly(&mut self, attacks: u32) -> Vec<u32> {
        let standing: Vec<_> =
            (0..self.players.len()).filter(|&i| self.players[i].hp > 0).collect();
        let mut spread = vec![0; self.players.len()];
        for place in 0..standing.len() {
            let player = standing[(self.odd_attacks + place) % standing.len()];
            spread[player] = equal_share(attacks.into(), standing.len(), place) as u32;
        }
        self.odd_attacks += attacks as usize % standing.len();
        spread
    }

    fn checked_attacks(&self, ordered: &[u32], alive: u32, is_area: bool) -> Result<Vec<u32>> {
        self.need_one_each(ordered, ATTACKS)?;
        for index in (0..ordered.len()).filter(|&index| ordered[index] > 0) {
            self.need_standing(Fighter { side: Side::Players, index }, &item(ATTACKS, index))?;
        }
        let counts = ordered.iter().copied().map(i64::from);
        let needed = if is_area { counts.max().unwrap_or(0) } else { counts.sum() };
        if needed > alive.into() {
            return Err(CityProblem::TooManyAttacks { max: alive, got: needed }.at(ATTACKS).into());
        }
        Ok(ordered.to_vec())
    }

    fn checked_dodges(&self, marked: &[u32], attacks: &[u32]) -> Result<Vec<u32>> {
        self.need_one_each(marked, DODGES)?;
        let mut problems = Problems::default();
        for index in (0..marked.len()).filter(|&index| marked[index] > attacks[index]) {
            let name = self.name_of(Fighter { side: Side::Players, index });
            let problem =
                CityProblem::TooManyDodges { name, max: attacks[index], got: marked[index] };
            problems.add(problem.at(&item(DODGES, index)));
        }
        problems.finish().map(|()| marked.to_vec())
    }

    fn need_one_each(&self, counts: &[u32], path: &str) -> Result<()> {
        if counts.len() == self.players.len() {
            return Ok(());
        }
        let problem = CityProblem::OnePerPlayer { players: self.players.len(), got: counts.len() };
        Err(problem.at(path).into())
    }
}
