//! Tells a slip of the keyboard from the name of another map.

/// The known map of which `name` is a slip. Real maps differ from each other by their region, their
/// number or a last letter, as `prt_gld`, `prt_fild08` and `prt_fild08a` do, so those are no slips.
pub fn misspelt<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let typed = Spelling::of(name);
    known.iter().copied().find(|map| typed.is_slip_of(&Spelling::of(map)))
}

/// A name such as `prt_fild08a`, in the parts that tell maps apart.
struct Spelling<'a> {
    /// All that comes before the number.
    stem: &'a str,
    /// The number without its leading zeros, and what follows it.
    ending: Option<&'a str>,
}

impl<'a> Spelling<'a> {
    fn of(name: &'a str) -> Self {
        let (stem, ending) = name.split_at(name.find(char::is_numeric).unwrap_or(name.len()));
        Self { stem, ending: (!ending.is_empty()).then(|| ending.trim_start_matches('0')) }
    }

    fn region(&self) -> &str {
        self.stem.split(['_', '-']).next().unwrap_or(self.stem)
    }

    fn letters(&self) -> impl Iterator<Item = char> {
        self.stem.chars().filter(|c| c.is_alphabetic())
    }

    fn sorted_letters(&self) -> Vec<char> {
        let mut letters: Vec<_> = self.letters().collect();
        letters.sort_unstable();
        letters
    }

    /// Every word of a pasted chat comes here for every map, so the cheap comparisons go first.
    fn is_slip_of(&self, map: &Self) -> bool {
        let spelt = |name: &Self| String::from_iter(name.letters());
        self.ending == map.ending
            && (self.region() == map.region() || self.sorted_letters() == map.sorted_letters())
            && strsim::osa_distance(&spelt(self), &spelt(map)) <= 1
    }
}
