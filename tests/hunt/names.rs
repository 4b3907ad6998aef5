//! The hunt's types as text.

use bingo_book::hunt::*;
use bingo_book::input::Value;

#[test]
fn choices_are_written_and_read_by_their_names_in_a_rules_file() {
    assert_eq!(Rank::ALL.map(|rank| rank.to_string()), ["C", "B", "A", "S"]);
    assert_eq!(" s ".parse(), Ok(Rank::S));
    assert_eq!("Weights".parse(), Ok(DrawRule::Weights));
    assert_eq!(PityCounts::Attempts.to_string().parse(), Ok(PityCounts::Attempts));
    assert_eq!(Metric::Circle.to_string(), "circle");
    let refusal = "D".parse::<Rank>().unwrap_err();
    assert_eq!(refusal.to_string(), "must be one of C, B, A, S, not \"D\"");
}

#[test]
fn rules_and_values_survive_being_written() {
    let rules: Ruleset = r#"{"pity": {"after": 20}}"#.parse().unwrap();
    assert_eq!(rules.to_string().parse().as_ref(), Ok(&rules));
    assert_eq!(rules.schedule.to_string(), "09:57–23:57");
    assert_eq!(rules.patch().to_string(), r#"{"pity":{"after":20}}"#);
    assert_eq!("[true]".parse(), Ok(Value::List(vec![Value::Bool(true)])));
}
