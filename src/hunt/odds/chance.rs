//! Arithmetic under which a chance is 0 or 1 only when it is exactly that.

/// Stands for any smaller chance that is not 0.
pub const FAINTEST: f64 = 1e-200;
const ALMOST_CERTAIN: f64 = 1.0 - f64::EPSILON;

/// The product of two chances, which never underflows to 0.
#[inline(always)]
pub fn both(first: f64, second: f64) -> f64 {
    let product = first * second;
    if product < FAINTEST && first > 0.0 && second > 0.0 { FAINTEST } else { product }
}

/// `part` as a share of `part + rest`; 0 if both are 0.
pub fn share(part: f64, rest: f64) -> f64 {
    if part == 0.0 {
        0.0
    } else if rest == 0.0 {
        1.0
    } else {
        (part / (part + rest)).clamp(FAINTEST, ALMOST_CERTAIN)
    }
}

/// Each weight's share of their sum.
pub fn shares(weights: &[f64]) -> Vec<f64> {
    let sum = |weights: &[f64]| weights.iter().sum::<f64>();
    let rest = |at: usize| sum(&weights[..at]) + sum(&weights[at + 1..]);
    weights.iter().enumerate().map(|(at, &weight)| share(weight, rest(at))).collect()
}
