//! Every problem of every domain, as one value to match on.

/// What a [`Problem`](super::Problem) is.
///
/// ```
/// # #[cfg(feature = "hunt")] {
/// use bingo_book::hunt::{Hunt, Ruleset, Start};
/// use bingo_book::{ProblemKind, error::HuntProblem, map::Atlas};
///
/// let mut hunt = Hunt::new(Start::with_seed(1), Ruleset::default()).unwrap();
/// let error = hunt.command("@forcenukenin", 60, &Atlas::new()).unwrap_err();
/// assert!(matches!(error.kind(), ProblemKind::Hunt(HuntProblem::GmLevel { min: 99, .. })));
/// assert_eq!((error.code(), error.path()), ("gm-level", Some("gmLevel")));
/// # }
/// ```
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProblemKind {
    /// Any input.
    #[error(transparent)]
    Input(super::InputProblem),
    /// A JavaScript value.
    #[cfg(feature = "wasm")]
    #[error(transparent)]
    Boundary(super::BoundaryProblem),
    /// A map's name or terrain.
    #[error(transparent)]
    Map(super::MapProblem),
    /// A map file.
    #[error(transparent)]
    MapFile(super::MapFileProblem),
    /// An action in a hunt.
    #[cfg(feature = "hunt")]
    #[error(transparent)]
    Hunt(super::HuntProblem),
    /// The hunt's rules.
    #[cfg(feature = "hunt")]
    #[error(transparent)]
    Rules(super::RulesProblem),
    /// A party or a typed place.
    #[cfg(feature = "hunt")]
    #[error(transparent)]
    Party(super::PartyProblem),
    /// A question about the odds.
    #[cfg(feature = "hunt")]
    #[error(transparent)]
    Odds(super::OddsProblem),
    /// A search of a map.
    #[cfg(feature = "hunt")]
    #[error(transparent)]
    Search(super::SearchProblem),
    /// A City battle.
    #[cfg(feature = "city")]
    #[error(transparent)]
    City(super::CityProblem),
    /// The castle.
    #[cfg(feature = "castle")]
    #[error(transparent)]
    Castle(super::CastleProblem),
    /// One that a caller made with [`Problem::new`](super::Problem::new). The engine makes none.
    #[error("{template}")]
    Custom {
        /// The sentence, with its gaps unfilled.
        template: &'static str,
    },
}

impl ProblemKind {
    /// Every code that this build of the engine can give. Some are repeated.
    pub fn codes() -> impl Iterator<Item = &'static str> {
        let domains = [
            super::InputProblem::CODES,
            #[cfg(feature = "wasm")]
            super::BoundaryProblem::CODES,
            super::MapProblem::CODES,
            super::MapFileProblem::CODES,
            #[cfg(feature = "hunt")]
            super::HuntProblem::CODES,
            #[cfg(feature = "hunt")]
            super::RulesProblem::CODES,
            #[cfg(feature = "hunt")]
            super::PartyProblem::CODES,
            #[cfg(feature = "hunt")]
            super::OddsProblem::CODES,
            #[cfg(feature = "hunt")]
            super::SearchProblem::CODES,
            #[cfg(feature = "city")]
            super::CityProblem::CODES,
            #[cfg(feature = "castle")]
            super::CastleProblem::CODES,
        ];
        domains.into_iter().flatten().copied()
    }
}
