//! The server's three announcements, to the letter.

use super::Rank;

pub fn spawned(map: &str) -> String {
    format!("Um Nukenin foi invocado no mapa {map}!")
}

pub fn defeated_by_player(name: &str, rank: Rank) -> String {
    format!("{name} derrotou o Nukenin Rank {}!", rank.letter())
}

pub fn defeated_by_party(name: &str, rank: Rank) -> String {
    defeated_by_player(&format!("O grupo '{name}'"), rank)
}
