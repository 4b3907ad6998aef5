//! The error type, as a Rust caller meets it.
#![cfg(all(feature = "hunt", feature = "city", feature = "castle", not(target_arch = "wasm32")))]

use bingo_book::error::*;
use bingo_book::hunt::{Rank, parse_rules};

#[test]
fn a_refusal_is_a_value_with_a_code_a_path_and_details() {
    let error = parse_rules(r#"{"ranks": {"S": {"chance": 15}}}"#).unwrap_err();
    let kind = RulesProblem::ThresholdsRise { rank: Rank::S, lower: Rank::A };
    assert_eq!(*error.kind(), ProblemKind::Rules(kind));
    let reason = "under the thresholds draw, S's chance cannot be above A's";
    let expected = serde_json::json!([{
        "code": "thresholds-rise",
        "path": "rules.ranks.S.chance",
        "message": format!("rules.ranks.S.chance: {reason}"),
        "reason": reason,
        "details": { "rank": "S", "lower": "A" },
    }]);
    assert_eq!(serde_json::to_value(error.problems()).unwrap(), expected);
}

#[test]
fn a_users_text_is_quoted_as_it_is_up_to_200_characters() {
    let problem = Problem::from(HuntProblem::UnknownCommand { got: "{got}".repeat(1000) });
    let quoted = "{got}".repeat(40) + "…";
    assert_eq!(problem.detail("got"), Some(&*quoted));
    assert_eq!(
        problem.to_string(),
        format!("unknown command \"{quoted}\"; the only one is @forcenukenin")
    );
}

#[test]
#[allow(deprecated)]
fn a_problem_made_from_a_template_still_works() {
    let problem = Problem::new("mine", "{a} is not {b}").with("a", &"{b}").with("b", &2).at("x");
    assert_eq!((problem.code(), problem.to_string()), ("mine", "x: {b} is not 2".into()));
    let mut problems = Problems::default();
    problems.add(problem);
    assert!(problems.spoils("x.y") && !problems.spoils("xy"));
}

#[test]
fn every_code_is_in_the_manual() {
    let docs = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/docs")).unwrap();
    let manual: String =
        docs.filter_map(|doc| std::fs::read_to_string(doc.unwrap().path()).ok()).collect();
    let missing: Vec<_> =
        ProblemKind::codes().filter(|code| !manual.contains(&format!("`{code}`"))).collect();
    assert_eq!(missing, [""; 0]);
}
