//! A battle: its set-up, the actions played and what came of them.

use super::limits::{MAX_ACTIONS, MAX_NAME_CHARS, place_in};
use super::names::own_name;
use super::setup::name_taken;
use super::state::State;
use super::{Action, Event, NamedSetup, NpcOrders, Setup, Side, Status};
use crate::error::{CityProblem, Problems, Result, item};
use crate::input::{Value, person_name};
use serde::Serialize;

/// A battle, played a turn at a time.
#[derive(Debug, Clone, PartialEq)]
pub struct Battle {
    /// The set-up as it was before the first of `actions`.
    pub(super) start: Setup,
    pub(super) actions: Vec<Action>,
    pub(super) state: State,
    log: Vec<Event>,
}

/// What an action would do, and how it would leave the battle.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type_prefix = "City"))]
pub struct Preview {
    /// What would happen.
    pub events: Vec<Event>,
    /// The battle afterwards.
    pub status: Status,
}

impl Battle {
    /// Starts round 1, or lists all that is wrong with the set-up.
    pub fn new(setup: Setup) -> Result<Self> {
        let group_names = vec![None; setup.enemies.len()];
        Self::named(setup, group_names)
    }

    /// Starts from loose input, in which a group may have a `name` of its own.
    pub fn read(value: &Value) -> Result<Self> {
        let (setup, group_names) = Setup::read_with_names(value)?;
        Self::named(setup, group_names)
    }

    fn named(mut setup: Setup, group_names: Vec<Option<String>>) -> Result<Self> {
        let mut problems = Problems::default();
        setup.check(&mut problems);
        problems.finish()?;
        let log = vec![Event::Round { round: 1 }];
        let state = State::new(setup.clone(), group_names);
        Ok(Self { state, start: setup, actions: Vec::new(), log })
    }

    /// The set-up, with the techniques as they are now.
    pub fn setup(&self) -> &Setup {
        &self.state.setup
    }

    /// The set-up, with each group's own name.
    pub fn named_setup(&self) -> NamedSetup {
        NamedSetup::of(&self.state.setup, &self.state.group_names)
    }

    /// Renames a player or a group at any point of the battle, which goes on as it was. A blank
    /// name gives a group its kind's name back.
    pub fn rename(&mut self, side: Side, index: u32, name: &str) -> Result<()> {
        let mut problems = Problems::default();
        if side == Side::Enemies {
            let index = place_in(self.start.enemies.len(), index, "index")?;
            let name = own_name(Some(name), "name", &mut problems);
            return problems.finish().map(|()| self.state.group_names[index] = name);
        }
        let index = place_in(self.start.players.len(), index, "index")?;
        let name = person_name(name, MAX_NAME_CHARS, "name", &mut problems);
        let holder = self.start.players.iter().position(|player| player.name == name);
        if holder.is_some_and(|holder| holder != index) {
            problems.add(name_taken(&name).at("name"));
        }
        problems.finish()?;
        self.start.players[index].name.clone_from(&name);
        self.state.setup.players[index].name = name;
        Ok(())
    }

    /// Whose turn it is, and what everybody has left.
    pub fn status(&self) -> Status {
        self.state.status()
    }

    /// Every event so far.
    pub fn log(&self) -> &[Event] {
        &self.log
    }

    /// Changes nothing, and is refused just as [`act`](Self::act) would be.
    pub fn preview(&self, action: &Action) -> Result<Preview> {
        self.after(action).map(|(state, events)| Preview { events, status: state.status() })
    }

    /// Plays an action and gives its events. A refusal changes nothing.
    pub fn act(&mut self, action: Action) -> Result<Vec<Event>> {
        let (state, events) = self.after(&action)?;
        if self.actions.is_empty() && events.is_empty() {
            // Before the first turn, editing a technique is part of setting up.
            self.start = state.setup.clone();
        } else {
            self.actions.push(action);
        }
        self.state = state;
        self.log.extend_from_slice(&events);
        Ok(events)
    }

    /// Leaves the NPCs to themselves, up to a player's turn, the end or the limit on actions.
    pub fn play_npcs(&mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while self.state.turn().is_some_and(|turn| turn.side == Side::Enemies)
            && let Ok(more) = self.act(Action::Npcs(NpcOrders::default()))
        {
            events.extend(more);
        }
        events
    }

    /// Overrides a group's EXP a kill, for the kills already made too.
    pub fn set_exp(&mut self, group: u32, exp_each: u32) -> Result<()> {
        let mut start = self.start.clone();
        let group = place_in(start.enemies.len(), group, "group")?;
        start.enemies[group].exp_each = exp_each;
        *self = Self::named(start, self.state.group_names.clone())?.replay(self.actions.clone())?;
        Ok(())
    }

    pub(super) fn replay(mut self, actions: Vec<Action>) -> Result<Self> {
        for (index, action) in actions.into_iter().enumerate() {
            self.act(action).map_err(|error| {
                CityProblem::IllegalSavedAction { cause: error.code() }.at(&item("actions", index))
            })?;
        }
        Ok(self)
    }

    fn after(&self, action: &Action) -> Result<(State, Vec<Event>)> {
        if self.actions.len() >= MAX_ACTIONS && *action != Action::Stop {
            return Err(CityProblem::BattleTooLong { max: MAX_ACTIONS }.into());
        }
        let mut state = self.state.clone();
        let events = state.play(action)?;
        Ok((state, events))
    }
}
