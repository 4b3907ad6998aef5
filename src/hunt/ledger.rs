//! What each character has earned over many kills.

use super::{PerRank, Rank, Share};
use crate::input::MAX_EXACT;
use serde::{Deserialize, Serialize};

/// One character's earnings.
#[derive(Debug, Clone, PartialEq, Eq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Total {
    /// Whose they are.
    pub name: String,
    /// Certificados de Missão Ninja.
    pub certificates: u64,
    /// Zeny.
    pub zeny: u64,
    /// True if they have left the party. A later member of the same name is somebody else.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub former: Option<bool>,
}

/// Earnings, and the kills behind them.
#[derive(Debug, Clone, PartialEq, Eq, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Ledger {
    /// In the order in which each first took part, paid or not.
    pub totals: Vec<Total>,
    /// The Nukenins defeated.
    pub kills: PerRank<u64>,
}

impl Ledger {
    /// Counts a kill, and adds each share to its owner's total. Counts stop at 2⁵³ − 1.
    pub fn add(&mut self, rank: Rank, shares: &[Share]) {
        raise(&mut self.kills[rank], 1);
        for share in shares {
            let total = self.total_of(&share.name);
            raise(&mut total.certificates, share.certificates);
            raise(&mut total.zeny, share.zeny);
        }
    }

    fn total_of(&mut self, name: &str) -> &mut Total {
        let is_theirs = |total: &Total| total.name == name && total.former != Some(true);
        let index = self.totals.iter().position(is_theirs).unwrap_or_else(|| {
            self.totals.push(Total { name: name.to_owned(), ..Total::default() });
            self.totals.len() - 1
        });
        &mut self.totals[index]
    }
}

fn raise(count: &mut u64, by: u32) {
    *count = count.saturating_add(by.into()).min(MAX_EXACT);
}
