//! What City battles refuse.

use super::declare::problems;

problems! {
    /// A setup or an action that the City's rules do not allow.
    pub enum CityProblem in City {
        LevelTooLow { min: u32, got: u32 } = "level-too-low",
            "the City admits players of level {min} and up, not {got}";
        TooManyPlayers { max: usize, got: usize } = "too-many-players",
            "the City admits at most {max} players at a time, not {got}";
        NoPlayers = "no-players", "a battle needs a player";
        NoEnemies = "no-enemies", "a battle needs an enemy";
        TooManyGroups { max: usize } = "too-many-groups",
            "a battle has at most {max} groups of enemies";
        TooManyTechniques { max: usize } = "too-many-techniques",
            "a battle has at most {max} techniques";
        UnknownEnemy { got: String, options: String } = "unknown-enemy",
            "\"{got}\" is not in the roster: {options}";
        NameTaken { name: String } = "name-taken", "the name \"{name}\" is already in use";
        NoSuchEntry { got: u32, length: usize } = "no-such-entry",
            "there is no entry {got} in a list of {length}, counted from 0";
        BattleOver = "battle-over", "the battle is over";
        BattleTooLong { max: usize } = "battle-too-long",
            "a battle holds at most {max} actions; stop it and set up another";
        OutOfTurn { name: String } = "out-of-turn", "it is the turn of {name}";
        FighterDown { name: String } = "fighter-down", "{name} is out of the fight";
        NotEnoughKi { name: String, has: u32, needs: u32 } = "not-enough-ki",
            "{name} has {has} ki and needs {needs}";
        Undodgeable = "undodgeable", "a team attack cannot be dodged";
        RepeatedAttacker { name: String } = "repeated-attacker", "{name} is in the attack twice";
        AlreadyActed { name: String } = "already-acted", "{name} has already acted this round";
        ActorLeftOut { name: String } = "actor-left-out",
            "it is the turn of {name}, who must be in the attack";
        TooManyAttacks { max: u32, got: i64 } = "too-many-attacks",
            "the group has one attack for each enemy standing: {max}, not {got}";
        TooManyDodges { name: String, max: u32, got: u32 } = "too-many-dodges",
            "{name} cannot dodge more attacks than they get: {max}, not {got}";
        OnePerPlayer { players: usize, got: usize } = "one-per-player",
            "needs one number for each player: {players}, not {got}";
        IllegalSavedAction { cause: &'static str } = "illegal-saved-action",
            "the save holds an action that cannot be played ({cause})";
    }
}
