//! What can be wrong with a party or a typed place.

use super::declare::problems;

problems! {
    /// A party, a kill or a place as somebody typed it.
    pub enum PartyProblem in Party {
        BadPlace { got: String } = "bad-place",
            "\"{got}\" does not end in a cell; write it as 153, 150 or paste a /where line";
        MembersRunTogether { got: String } = "members-run-together",
            "\"{got}\" looks like several members; put a semicolon between them";
        Size { max: usize, got: usize } = "party-size", "a party has 1 to {max} members, not {got}";
        RepeatedName { name: String } = "repeated-name", "two members are named \"{name}\"";
        KillerNotInParty { name: String } = "killer-not-in-party", "\"{name}\" is not in the party";
    }
}
