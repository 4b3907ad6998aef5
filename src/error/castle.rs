//! What the castle refuses.

use super::declare::problems;

problems! {
    /// A hero, an action or a save that the castle's rules do not allow.
    pub enum CastleProblem in Castle {
        NotAClass = "not-a-class", "a hero is a knight, a wizard, an archer or an assassin";
        RunOver = "run-over", "this run is over; start a new one";
        NoSuchAbility = "no-such-ability", "you have no such ability or item";
        LowIntellect { needs: i32, has: i32 } = "low-intellect",
            "this takes intellect {needs}, and yours is {has}";
        NoHerb = "no-herb", "brewing takes a herb, and you have none";
        CoolingDown { turns: i32 } = "cooling-down", "not ready yet; turns left: {turns}";
        LowMp { needs: i32, has: i32 } = "low-mp", "this takes {needs} MP, and you have {has}";
        NotNeeded = "not-needed", "this would do nothing for you now";
        NoTarget = "no-target", "there is no such enemy in sight";
        OutOfReach { needs: i32, has: i32 } = "out-of-reach",
            "the target is {needs} cells away, and this reaches {has}";
        NoWay = "no-way", "you know of no way to that cell";
        NoGate = "no-gate", "there is no closed gate beside you";
        GateClosed = "gate-closed", "the gate is closed; solve its lock, or walk away";
        NothingToExplore = "nothing-to-explore", "there is nowhere to explore from here";
        DamagedRun = "damaged-run", "this part of the saved run is not possible";
    }
}
