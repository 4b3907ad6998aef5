//! The HP of a group, in constant space and time whatever its size.
//!
//! A single attack goes to the most wounded enemy and an area attack to all alike, so only the
//! one in front can differ from the rest.

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct GroupHp {
    alive: u32,
    /// HP is counted in parts, so that a blow's fraction of it is exact.
    parts_per_hp: u64,
    full: u64,
    front: u64,
    rest: u64,
}

impl GroupHp {
    /// `parts_per_hp` must be a multiple of every `blows` that it will take.
    pub fn new(count: u32, hp: u32, parts_per_hp: u64) -> Self {
        let full = u64::from(hp) * parts_per_hp;
        Self { alive: count, parts_per_hp, full, front: full, rest: full }
    }

    pub fn alive(&self) -> u32 {
        self.alive
    }

    pub fn front_hp(&self) -> u32 {
        self.whole_hp(self.front)
    }

    pub fn healthiest_hp(&self) -> u32 {
        self.whole_hp(if self.alive > 1 { self.rest } else { self.front })
    }

    /// Takes one `blows`-th of full HP off the one in front, and gives the HP it has left.
    pub fn take_blow(&mut self, blows: u32) -> u32 {
        self.wound_front(self.full / u64::from(blows))
    }

    /// Gives the HP that the one in front has left.
    pub fn take_hit(&mut self, damage: u32) -> u32 {
        self.wound_front(self.parts(damage))
    }

    /// Gives the HP that the healthiest has left.
    pub fn take_area_hit(&mut self, damage: u32) -> u32 {
        self.rest = self.rest.saturating_sub(self.parts(damage));
        if self.rest == 0 {
            self.alive = 1;
        }
        self.take_hit(damage);
        self.healthiest_hp()
    }

    fn wound_front(&mut self, parts: u64) -> u32 {
        self.front = self.front.saturating_sub(parts);
        let hp_left = self.front_hp();
        if hp_left == 0 {
            self.alive -= 1;
            self.front = if self.alive > 0 { self.rest } else { 0 };
        }
        hp_left
    }

    fn parts(&self, hp: u32) -> u64 {
        u64::from(hp) * self.parts_per_hp
    }

    /// Rounded up, so that only the dead show 0.
    fn whole_hp(&self, parts: u64) -> u32 {
        parts.div_ceil(self.parts_per_hp) as u32
    }
}
