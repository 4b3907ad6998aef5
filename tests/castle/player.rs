//! A simple player, who knows only what the view shows and acts only through public actions.

use bingo_book::castle::table::rule;
use bingo_book::castle::{
    Ability, Action, Cell, Contender, Effect, Kind, Purpose, Puzzle, Run, SpikeState, Status, View,
};

pub fn start(kind: Kind, seed: u32) -> Run {
    Run::new(Contender { kind, stats: None }, seed).unwrap()
}

#[derive(Default)]
pub struct Player {
    /// Rune orders that turned out wrong, as far as they got.
    wrong_runes: Vec<Vec<u8>>,
    touched: Vec<u8>,
}

impl Player {
    /// Plays until the run ends or `stop` holds, and gives the number of actions.
    pub fn play(run: &mut Run, stop: impl Fn(&View) -> bool) -> u32 {
        let mut player = Self::default();
        for actions in 0..3000 {
            let view = run.view(None);
            if view.status != Status::Playing || stop(&view) {
                return actions;
            }
            let action = player.choose(&view);
            run.act(action).or_else(|_| run.act(Action::Wait)).unwrap();
        }
        panic!("the player is stuck:\n{}", run.save(true));
    }

    pub fn choose(&mut self, view: &View) -> Action {
        let here = view.hero.at;
        if let Some(cell) = way_out(view).filter(|_| is_dangerous(view, here)) {
            return Action::Go(cell);
        }
        if let Some(ability) = care(view).or_else(|| best_attack(view)) {
            return Action::Use { ability, target: None };
        }
        if let Some(enemy) = view.enemies.iter().find(|enemy| Some(enemy.id) == view.target) {
            let is_coming = enemy.alert && enemy.distance == 2 && view.turn % 4 > 0;
            let hold = is_coming || is_dangerous(view, here.towards(enemy.at));
            return if hold { Action::Wait } else { Action::Go(enemy.at) };
        }
        match &view.puzzle {
            Some(puzzle) => Action::Touch(self.solve(puzzle)),
            None if view.next_step.is_some_and(|cell| is_dangerous(view, cell)) => Action::Wait,
            None => Action::Explore,
        }
    }

    pub fn solve(&mut self, puzzle: &Puzzle) -> u32 {
        match puzzle {
            Puzzle::Braziers { lit } => {
                let flips = |touches: u32, at: usize| {
                    [4, 0, 1].iter().filter(|&&by| touches >> ((at + by) % 5) & 1 == 1).count()
                };
                let lights_all = |&t: &u32| (0..5).all(|at| lit[at] != (flips(t, at) % 2 == 1));
                (1..32).find(lights_all).unwrap().trailing_zeros()
            }
            Puzzle::Runes { lit, clues } => {
                if !self.touched.is_empty() && !lit.contains(&true) {
                    self.wrong_runes.push(std::mem::take(&mut self.touched));
                }
                let mut orders = (0..=255u8).map(|code| [0, 2, 4, 6].map(|by| code >> by & 3));
                let order = orders.find(|order| {
                    (0..4).all(|rune| order.contains(&rune))
                        && order.starts_with(&self.touched)
                        && clues.iter().all(|c| order.windows(2).any(|w| w == [c.before, c.after]))
                        && !self.wrong_runes.iter().any(|wrong| order.starts_with(wrong))
                });
                let rune = order.unwrap()[self.touched.len()];
                self.touched.push(rune);
                rune.into()
            }
        }
    }
}

fn is_dangerous(view: &View, cell: Cell) -> bool {
    view.doomed.contains(&cell)
        || view.spikes.iter().any(|spike| spike.at == cell && spike.state == SpikeState::Rising)
}

fn way_out(view: &View) -> Option<Cell> {
    view.next_step
        .filter(|step| view.safe_steps.contains(step))
        .or(view.safe_steps.first().copied())
}

/// Heals when hurt, brews when safe, and guards when an enemy closes in.
fn care(view: &View) -> Option<Ability> {
    let hero = &view.hero;
    let has = |effect| hero.effects.iter().any(|active| active.effect == effect);
    let pressed = view.enemies.iter().any(|enemy| enemy.alert && enemy.distance <= 2);
    let (missing, low) = (hero.stats.hp - hero.hp, hero.hp * 2 < hero.stats.hp);
    let wishes = [
        (Ability::Antidote, has(Effect::Poison)),
        (Ability::BrewPotion, view.calm),
        (Ability::Mend, view.calm && missing >= 18 && hero.mp * 2 > hero.stats.mp),
        (Ability::Potion, low),
        (Ability::Remedy, low),
        (Ability::Ether, hero.mp < 10),
        (Ability::StopTime, pressed),
        (Ability::Barrier, pressed && !has(Effect::Barrier)),
        (Ability::ShadowDance, pressed),
    ];
    let usable =
        |ability| view.choices.iter().any(|c| c.ability == ability && c.hindrance.is_none());
    wishes.into_iter().find(|&(ability, wanted)| wanted && usable(ability)).map(|wish| wish.0)
}

/// The most damage that is not overkill, for the least MP.
fn best_attack(view: &View) -> Option<Ability> {
    let hp = view.enemies.iter().find(|enemy| Some(enemy.id) == view.target)?.hp;
    let usable = view.choices.iter().filter(|choice| choice.hindrance.is_none());
    let attacks = usable.filter(|choice| rule(choice.ability).deed == Purpose::Attack);
    let scored = attacks.filter_map(|choice| {
        let damage = choice.forecast.as_ref()?.damage.min(hp);
        let price = choice.mp + if choice.stock.is_some() { 10 } else { 0 };
        Some((choice.ability, damage - price))
    });
    scored.rev().max_by_key(|&(_, score)| score).map(|(ability, _)| ability)
}
