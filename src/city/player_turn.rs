//! A player's turn: a plain blow, or a technique alone or as a team.

use super::limits::{check_party_size, place_in};
use super::state::State;
use super::{
    Blow, Event, Fighter, GroupHit, PlayerReward, Reach, Reward, Side, TechniqueUse, formulas,
};
use crate::error::{CityProblem, Problems, Result, item};

const ATTACKERS: &str = "technique.attackers";

fn player(index: usize) -> Fighter {
    Fighter { side: Side::Players, index }
}

impl State {
    pub(super) fn blow(&mut self, actor: usize, blow: &Blow) -> Result<Event> {
        let group = self.target(blow.group, "blow.group")?;
        let (level, enemy) = (self.setup.players[actor].level, &self.setup.enemies[group]);
        let blows = formulas::blows_to_kill(level, enemy.level, self.setup.rules.extra_blow);
        let damage = f64::from(enemy.hp) / f64::from(blows);
        let dodged = blow.dodged == Some(true);
        let hp = &mut self.groups[group].hp;
        let hp_left = if dodged { hp.front_hp() } else { hp.take_blow(blows) };
        let rewards = self.pay(&[actor], formulas::reward((hp_left == 0).into(), enemy.exp_each));
        self.spend_turn(player(actor));
        Ok(Event::Blow { player: actor, group, dodged, blows, damage, hp_left, rewards })
    }

    pub(super) fn technique(&mut self, actor: usize, usage: &TechniqueUse) -> Result<Event> {
        let technique = self.technique_at(usage.index, "technique.index")?;
        let attackers = match &usage.attackers {
            Some(listed) => self.team(actor, listed)?,
            None => vec![actor],
        };
        let target = self.target(usage.group, "technique.group")?;
        let team = formulas::team_attack(technique.attack, technique.ki, attackers.len() as u32);
        let dodged = usage.dodged == Some(true);
        let mut problems = Problems::default();
        if dodged && !team.dodgeable {
            problems.add(CityProblem::Undodgeable.at("technique.dodged"));
        }
        for (place, &attacker) in attackers.iter().enumerate() {
            problems.keep(self.spend_ki(player(attacker), team.ki_each, &item(ATTACKERS, place)));
            self.spend_turn(player(attacker));
        }
        problems.finish()?;

        let leader = &self.setup.players[attackers[0]];
        let leader_attack = self.setup.rules.add_leader_attack.then_some(leader.attack);
        let attack = team.attack + leader_attack.unwrap_or(0);
        let is_area = technique.reach != Reach::One;
        let explodes = technique.reach == Reach::Explosion && attackers.len() > 1;
        let (mut hits, mut won) = (Vec::new(), Reward::default());
        for (group, (state, enemy)) in self.groups.iter_mut().zip(&self.setup.enemies).enumerate() {
            let (hp, defense) = (&mut state.hp, enemy.defense);
            let standing = hp.alive();
            if dodged || standing == 0 || !(is_area || group == target) {
                continue;
            }
            let damage = formulas::damage(attack, defense);
            let (targets, hp_left) = match is_area {
                true => (standing, hp.take_area_hit(damage)),
                false => (1, hp.take_hit(damage)),
            };
            let kills = standing - hp.alive();
            state.thrown = (state.thrown || explodes) && hp.alive() > 0;
            won += formulas::reward(kills, enemy.exp_each);
            let lowest_hp = hp.front_hp().min(hp_left);
            hits.push(GroupHit { group, targets, defense, damage, kills, hp_left, lowest_hp });
        }
        Ok(Event::Technique {
            rewards: self.pay(&attackers, won),
            throws_back: explodes && hits.iter().any(|hit| hit.hp_left > 0),
            technique,
            attackers,
            team,
            leader_attack,
            dodged,
            hits,
        })
    }

    fn target(&self, chosen: Option<u32>, path: &str) -> Result<usize> {
        let index = match chosen {
            Some(index) => place_in(self.groups.len(), index, path)?,
            None => self.groups.iter().position(|group| group.hp.alive() > 0).unwrap_or(0),
        };
        self.need_standing(Fighter { side: Side::Enemies, index }, path).map(|()| index)
    }

    fn team(&self, actor: usize, listed: &[u32]) -> Result<Vec<usize>> {
        let mut problems = Problems::default();
        check_party_size(listed.len(), ATTACKERS, &mut problems);
        problems.finish()?;
        let mut team = Vec::new();
        for (place, &index) in listed.iter().enumerate() {
            let path = item(ATTACKERS, place);
            let index = place_in(self.players.len(), index, &path)?;
            self.need_standing(player(index), &path)?;
            let name = self.name_of(player(index));
            if team.contains(&index) {
                return Err(CityProblem::RepeatedAttacker { name }.at(&path).into());
            }
            if self.players[index].acted {
                return Err(CityProblem::AlreadyActed { name }.at(&path).into());
            }
            team.push(index);
        }
        if !team.contains(&actor) {
            let name = self.name_of(player(actor));
            return Err(CityProblem::ActorLeftOut { name }.at(ATTACKERS).into());
        }
        Ok(team)
    }

    fn pay(&mut self, attackers: &[usize], won: Reward) -> Vec<PlayerReward> {
        let mut rewards = Vec::new();
        if won == Reward::default() {
            return rewards;
        }
        for (place, &player) in attackers.iter().enumerate() {
            let reward = won.share(attackers.len(), place);
            self.players[player].earned += reward;
            rewards.push(PlayerReward { player, reward });
        }
        rewards
    }
}
