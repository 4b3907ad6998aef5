//! A battle: its set-up, the actions played and what came of them.

use super::limits::{MAX_ACTIONS, place_in};
use super::state::State;
use super::{Action, Event, NpcOrders, Setup, Side, Status};
use crate::error::{CityProblem, Problems, Result, item};
use serde::Serialize;

/// A battle, played a turn at a time.
#[derive(Debug, Clone, PartialEq)]
pub struct Battle {
    /// The set-up as it was before the first of `actions`.
    pub(super) start: Setup,
    pub(super) actions: Vec<Action>,
    state: State,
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
    pub fn new(mut setup: Setup) -> Result<Self> {
        let mut problems = Problems::default();
        setup.check(&mut problems);
        problems.finish()?;
        let log = vec![Event::Round { round: 1 }];
        Ok(Self { state: State::new(setup.clone()), start: setup, actions: Vec::new(), log })
    }

    /// The set-up, with the techniques as they are now.
    pub fn setup(&self) -> &Setup {
        &self.state.setup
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
        *self = Self::replay(start, self.actions.clone())?;
        Ok(())
    }

    pub(super) fn replay(start: Setup, actions: Vec<Action>) -> Result<Self> {
        let mut battle = Self::new(start)?;
        for (index, action) in actions.into_iter().enumerate() {
            battle.act(action).map_err(|error| {
                CityProblem::IllegalSavedAction { cause: error.code() }.at(&item("actions", index))
            })?;
        }
        Ok(battle)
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
