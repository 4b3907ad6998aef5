//! The changing part of a battle, and whose turn it is.

use super::group_hp::GroupHp;
use super::limits::place_in;
use super::setup::name_taken;
use super::technique::check_technique_count;
use super::{
    Action, Event, Fighter, Group, GroupStatus, Outcome, Player, PlayerStatus, Reward, Setup, Side,
    Status, Technique, formulas,
};
use crate::error::{CityProblem, Problems, Result};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct GroupState {
    pub hp: GroupHp,
    pub ki: u32,
    pub acted: bool,
    pub thrown: bool,
}

/// A refused action may leave it half changed, so a battle plays each one on a copy.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct State {
    /// With the techniques as they are now.
    pub setup: Setup,
    /// Each group's own name, if it has one.
    pub group_names: Vec<Option<String>>,
    pub players: Vec<PlayerStatus>,
    pub groups: Vec<GroupState>,
    /// How far the NPCs' odd attacks have gone round the players.
    pub odd_attacks: usize,
    order: Vec<Fighter>,
    round: u32,
    outcome: Option<Outcome>,
}

/// Fastest first. On a tie, players before enemies, each side as listed.
fn turn_order(setup: &Setup) -> Vec<Fighter> {
    let players = setup.players.iter().enumerate().map(|(i, p)| (Side::Players, i, p.speed));
    let groups = setup.enemies.iter().enumerate().map(|(i, g)| (Side::Enemies, i, g.speed));
    let mut fighters: Vec<_> = players.chain(groups).collect();
    fighters.sort_by_key(|&(_, _, speed)| std::cmp::Reverse(speed));
    fighters.into_iter().map(|(side, index, _)| Fighter { side, index }).collect()
}

impl State {
    pub fn new(setup: Setup, group_names: Vec<Option<String>>) -> Self {
        let fresh = |player: &Player| PlayerStatus {
            hp: player.hp,
            ki: player.ki,
            acted: false,
            earned: Reward::default(),
        };
        let fresh_group = |group: &Group| {
            let blows = |player: &Player| {
                formulas::blows_to_kill(player.level, group.level, setup.rules.extra_blow)
            };
            let parts_per_hp = setup.players.iter().map(blows).map(u64::from).product();
            let hp = GroupHp::new(group.count, group.hp, parts_per_hp);
            GroupState { hp, ki: group.ki, acted: false, thrown: false }
        };
        Self {
            players: setup.players.iter().map(fresh).collect(),
            groups: setup.enemies.iter().map(fresh_group).collect(),
            group_names,
            odd_attacks: 0,
            order: turn_order(&setup),
            round: 1,
            outcome: None,
            setup,
        }
    }

    pub fn play(&mut self, action: &Action) -> Result<Vec<Event>> {
        let event = match action {
            Action::Blow(blow) => self.blow(self.whose_turn_on(Side::Players)?, blow)?,
            Action::Technique(usage) => {
                self.technique(self.whose_turn_on(Side::Players)?, usage)?
            }
            Action::Npcs(orders) => self.npc_attack(self.whose_turn_on(Side::Enemies)?, orders)?,
            Action::Pass => {
                let fighter = self.open_turn()?;
                self.spend_turn(fighter);
                Event::Pass { fighter }
            }
            Action::Stop => return self.open_turn().map(|_| vec![self.end(Outcome::Stopped)]),
            Action::SetTechnique { index, technique } => {
                return self.set_technique(*index, technique.clone()).map(|()| Vec::new());
            }
            Action::RemoveTechnique { index } => {
                let techniques = &mut self.setup.techniques;
                techniques.remove(place_in(techniques.len(), *index, "removeTechnique.index")?);
                return Ok(Vec::new());
            }
        };
        let mut events = vec![event];
        self.move_on(&mut events);
        Ok(events)
    }

    pub fn turn(&self) -> Option<Fighter> {
        let next = self.order.iter().copied().find(|&fighter| self.is_ready(fighter));
        next.filter(|_| self.outcome.is_none())
    }

    pub fn status(&self) -> Status {
        let turn = self.turn();
        let may_join = |&index: &usize| {
            turn.is_some_and(|turn| turn.side == Side::Players && turn.index != index)
                && self.is_ready(Fighter { side: Side::Players, index })
        };
        let describe = |(state, group): (&GroupState, &Group)| GroupStatus {
            alive: state.hp.alive(),
            fallen: group.count - state.hp.alive(),
            front_hp: state.hp.front_hp(),
            hp: state.hp.healthiest_hp(),
            ki: state.ki,
            acted: state.acted,
            thrown: state.thrown,
        };
        Status {
            round: self.round,
            turn,
            outcome: self.outcome,
            order: self.order.iter().copied().filter(|&fighter| self.stands(fighter)).collect(),
            allies: (0..self.players.len()).filter(may_join).collect(),
            players: self.players.clone(),
            enemies: self.groups.iter().zip(&self.setup.enemies).map(describe).collect(),
        }
    }

    pub fn name_of(&self, fighter: Fighter) -> String {
        match fighter.side {
            Side::Players => self.setup.players[fighter.index].name.clone(),
            Side::Enemies => {
                let own = self.group_names[fighter.index].as_deref();
                own.unwrap_or(self.setup.enemies[fighter.index].enemy).to_owned()
            }
        }
    }

    pub fn need_standing(&self, fighter: Fighter, path: &str) -> Result<()> {
        if self.stands(fighter) {
            return Ok(());
        }
        Err(CityProblem::FighterDown { name: self.name_of(fighter) }.at(path).into())
    }

    pub fn spend_ki(&mut self, fighter: Fighter, cost: u32, path: &str) -> Result<()> {
        let ki = match fighter.side {
            Side::Players => &mut self.players[fighter.index].ki,
            Side::Enemies => &mut self.groups[fighter.index].ki,
        };
        let has = *ki;
        if has >= cost {
            *ki -= cost;
            return Ok(());
        }
        let name = self.name_of(fighter);
        Err(CityProblem::NotEnoughKi { name, has, needs: cost }.at(path).into())
    }

    pub fn spend_turn(&mut self, fighter: Fighter) {
        match fighter.side {
            Side::Players => self.players[fighter.index].acted = true,
            Side::Enemies => self.groups[fighter.index].acted = true,
        }
    }

    pub fn technique_at(&self, index: u32, path: &str) -> Result<Technique> {
        let techniques = &self.setup.techniques;
        Ok(techniques[place_in(techniques.len(), index, path)?].clone())
    }

    fn stands(&self, fighter: Fighter) -> bool {
        match fighter.side {
            Side::Players => self.players[fighter.index].hp > 0,
            Side::Enemies => self.groups[fighter.index].hp.alive() > 0,
        }
    }

    fn is_ready(&self, fighter: Fighter) -> bool {
        let acted = match fighter.side {
            Side::Players => self.players[fighter.index].acted,
            Side::Enemies => self.groups[fighter.index].acted,
        };
        !acted && self.stands(fighter)
    }

    fn open_turn(&self) -> Result<Fighter> {
        self.turn().ok_or_else(|| CityProblem::BattleOver.into())
    }

    fn whose_turn_on(&self, side: Side) -> Result<usize> {
        let turn = self.open_turn()?;
        if turn.side != side {
            return Err(CityProblem::OutOfTurn { name: self.name_of(turn) }.into());
        }
        Ok(turn.index)
    }

    /// Goes on to the end, or to the next fighter who can act.
    fn move_on(&mut self, events: &mut Vec<Event>) {
        for (side, outcome) in [(Side::Enemies, Outcome::Victory), (Side::Players, Outcome::Defeat)]
        {
            if !self.order.iter().any(|&fighter| fighter.side == side && self.stands(fighter)) {
                return events.push(self.end(outcome));
            }
        }
        loop {
            match self.turn() {
                None => {
                    self.round += 1;
                    self.players.iter_mut().for_each(|player| player.acted = false);
                    self.groups.iter_mut().for_each(|group| group.acted = false);
                    events.push(Event::Round { round: self.round });
                }
                Some(turn @ Fighter { side: Side::Enemies, index })
                    if self.groups[index].thrown =>
                {
                    self.groups[index].thrown = false;
                    self.spend_turn(turn);
                    events.push(Event::Thrown { group: index });
                }
                Some(_) => return,
            }
        }
    }

    fn end(&mut self, outcome: Outcome) -> Event {
        self.outcome = Some(outcome);
        Event::End { outcome }
    }

    fn set_technique(&mut self, index: u32, mut technique: Technique) -> Result<()> {
        let techniques = &mut self.setup.techniques;
        let mut problems = Problems::default();
        technique.check("setTechnique.technique", &mut problems);
        if index as usize != techniques.len() {
            techniques.remove(place_in(techniques.len(), index, "setTechnique.index")?);
        }
        if techniques.iter().any(|other| other.name == technique.name) {
            problems.add(name_taken(&technique.name).at("setTechnique.technique.name"));
        }
        techniques.insert(index as usize, technique);
        check_technique_count(techniques.len(), "setTechnique.index", &mut problems);
        problems.finish()
    }
}
