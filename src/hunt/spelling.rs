//! Tells a slip of the keyboard from the name of another map.

/// The known map of which `name` is a slip. Real maps differ from each other by their region, their
/// number or a last letter, as `prt_gld`, `prt_fild08` and `prt_fild08a` do, so those are no slips.
pub fn misspelt<'a>(name: &str, known: &[&'a str]) -> Option<&'a str> {
    let typed = Spelling::of(name);
    known.iter().copied().find(|map| typed.is_slip_of(&Spelling::of(map)))
}

/// A name such as `prt_fild08a`, in the parts that tell maps apart.
struct Spelling<'a> {
    region: &'a str,
    /// All that comes before the number, without separators.
    letters: Vec<char>,
    /// The number without its leading zeros, and what follows it.
    ending: Option<&'a str>,
}

impl<'a> Spelling<'a> {
    fn of(name: &'a str) -> Self {
        let (stem, ending) = name.split_at(name.find(char::is_numeric).unwrap_or(name.len()));
        Self {
            region: stem.split(['_', '-']).next().unwrap_or(stem),
            letters: stem.chars().filter(|c| c.is_alphabetic()).collect(),
            ending: (!ending.is_empty()).then(|| ending.trim_start_matches('0')),
        }
    }

    fn is_slip_of(&self, map: &Self) -> bool {
        let sorted = |letters: &[char]| {
            let mut letters = letters.to_vec();
            letters.sort_unstable();
            letters
        };
        let [typed, meant] = [self, map].map(|each| String::from_iter(&each.letters));
        let is_reordered = sorted(&self.letters) == sorted(&map.letters);
        self.ending == map.ending
            && (self.region == map.region || is_reordered)
            && strsim::osa_distance(&typed, &meant) <= 1
    }
}
