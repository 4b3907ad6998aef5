//! Who is paid what for a kill.

use super::{MAX_NAME_CHARS, Member, Metric, Party, Place, Rank, Ruleset, ShareRule, announce};
use crate::error::{PartyProblem, Problems, Result};
use crate::input::person_name;
use crate::map::MAX_SIDE;
use crate::shares::equal_share;
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};

/// The death of a Nukenin, and who was there.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Kill {
    /// Decides the reward.
    pub rank: Rank,
    /// Where it died.
    pub death: Place,
    /// Who landed the last blow: one of the party, if there is one.
    pub killer: String,
    /// Without one, the killer hunted alone.
    pub party: Option<Party>,
}

/// Whether a member is paid and, if not, why.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ShareStatus {
    /// Online and in range, or the lone killer.
    Paid,
    /// On the same map, past the range.
    TooFar,
    /// Not on the map where the Nukenin died.
    OtherMap,
    /// Offline, wherever they stand.
    Offline,
}

/// The same word as in JavaScript: `too-far`.
impl Display for ShareStatus {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(match self {
            Self::Paid => "paid",
            Self::TooFar => "too-far",
            Self::OtherMap => "other-map",
            Self::Offline => "offline",
        })
    }
}

/// What one character gets from a kill.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Share {
    /// Whose it is.
    pub name: String,
    /// Certificados de Missão Ninja; 0 unless paid.
    pub certificates: u32,
    /// 0 unless paid.
    pub zeny: u32,
    /// Whether they are paid.
    pub status: ShareStatus,
    /// In cells, for a member on the same map.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distance: Option<u32>,
}

/// The result of a kill.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Split {
    /// The server-wide line, in Portuguese.
    pub announcement: String,
    /// One a member, in party order; the killer's alone without a party.
    pub shares: Vec<Share>,
}

/// Why a share came out as it did.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Reason {
    /// How many cells past the range the member stands.
    pub beyond: u32,
    /// Whether the share holds one of the certificates left over.
    pub extra_certificate: bool,
    /// Whether it holds one of the zeny left over.
    pub extra_zeny: bool,
}

impl Metric {
    /// The cells between two that are `dx` columns and `dy` rows apart, up to `u32::MAX`.
    pub fn distance(self, dx: u32, dy: u32) -> u32 {
        let (high, low) = (dx.max(dy), dx.min(dy));
        match self {
            // The emulators' integer stand-in for a square root.
            Self::Circle if low > 0 => {
                let cells = (246 * u64::from(high) + 102 * u64::from(low)) / 256;
                cells.try_into().unwrap_or(u32::MAX)
            }
            _ => high,
        }
    }
}

impl ShareRule {
    pub(super) fn judge(&self, member: &Member, death: &Place) -> (ShareStatus, Option<u32>) {
        let (dx, dy) = (member.x.abs_diff(death.x), member.y.abs_diff(death.y));
        let distance =
            (member.map == death.map).then(|| self.metric.distance(dx.into(), dy.into()));
        let status = match distance {
            _ if member.online == Some(false) => ShareStatus::Offline,
            None => ShareStatus::OtherMap,
            Some(cells) if cells > self.range => ShareStatus::TooFar,
            Some(_) => ShareStatus::Paid,
        };
        (status, distance)
    }
}

impl Kill {
    pub(crate) fn checked(&self, problems: &mut Problems) -> Self {
        let death = self.death.checked("death", problems);
        let killer = person_name(&self.killer, MAX_NAME_CHARS, "killer", problems);
        let party = self.party.as_ref().map(|party| party.checked("party", problems));
        let is_stranger = |party: &Party| party.members.iter().all(|member| member.name != killer);
        if problems.is_empty() && party.as_ref().is_some_and(is_stranger) {
            problems.add(PartyProblem::KillerNotInParty { name: killer.clone() }.at("killer"));
        }
        Self { rank: self.rank, death, killer, party }
    }
}

/// Who is paid what for `kill`.
pub fn split_reward(kill: &Kill, rules: &Ruleset) -> Result<Split> {
    let mut problems = Problems::default();
    let Kill { rank, death, killer, party } = kill.checked(&mut problems);
    problems.finish()?;
    let (certificates, zeny) = (rules.ranks[rank].certificates, rules.ranks[rank].zeny);
    let Some(party) = party else {
        let announcement = announce::defeated_by_player(&killer, rank);
        let share =
            Share { name: killer, certificates, zeny, status: ShareStatus::Paid, distance: None };
        return Ok(Split { announcement, shares: vec![share] });
    };
    let unpaid = |member: Member| {
        let (status, distance) = rules.share.judge(&member, &death);
        Share { name: member.name, certificates: 0, zeny: 0, status, distance }
    };
    let mut shares: Vec<Share> = party.members.into_iter().map(unpaid).collect();
    let takers = shares.iter().filter(|share| share.is_paid()).count();
    for (place, share) in shares.iter_mut().filter(|share| share.is_paid()).enumerate() {
        share.certificates = equal_share(certificates.into(), takers, place) as u32;
        share.zeny = equal_share(zeny.into(), takers, place) as u32;
    }
    Ok(Split { announcement: announce::defeated_by_party(&party.name, rank), shares })
}

impl Share {
    fn is_paid(&self) -> bool {
        self.status == ShareStatus::Paid
    }
}

/// One reason for each of `split`'s shares.
pub fn explain_split(split: &Split, rules: &Ruleset) -> Vec<Reason> {
    // The last taker never holds a unit of the remainder.
    let plain = split.shares.iter().rfind(|share| share.is_paid());
    let explain = |share: &Share| Reason {
        beyond: share.distance.map_or(0, |cells| cells.saturating_sub(rules.share.range)),
        extra_certificate: plain.is_some_and(|plain| share.certificates > plain.certificates),
        extra_zeny: plain.is_some_and(|plain| share.zeny > plain.zeny),
    };
    split.shares.iter().map(explain).collect()
}

/// The paying cells of one quadrant: for each row from the death's own, the first and last `dx`.
/// Under `circle` the axes are measured exactly and their neighbours a little short, so a row past
/// the range can pay at `dx` 1 and not at 0. The outline ends where the largest map does.
pub fn range_outline(rule: &ShareRule) -> Vec<[u32; 2]> {
    let pays = |dx, dy| rule.metric.distance(dx, dy) <= rule.range;
    let side = u32::from(MAX_SIDE);
    let row = |dy| {
        let first = (0..2).find(|&dx| pays(dx, dy))?;
        Some([first, (first..side).take_while(|&dx| pays(dx, dy)).last()?])
    };
    (0..side).map_while(row).collect()
}
