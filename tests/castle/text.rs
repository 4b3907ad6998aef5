use bingo_book::castle::{Ability, Cell, Effect, Kind, Relic};
use serde_json::json;

#[test]
fn a_name_is_written_as_saves_hold_it_and_reads_back() {
    assert_eq!(format!("{} {}", Kind::Knight, Ability::PoisonArrow), "knight poisonArrow");
    for &ability in Ability::ALL {
        assert_eq!(json!(ability), ability.to_string());
        assert_eq!(ability.to_string().parse(), Ok(ability));
    }
    assert_eq!(("stun".parse(), "book".parse()), (Ok(Effect::Stun), Ok(Relic::Book)));
    assert_eq!("dragon".parse::<Kind>().unwrap_err().code(), "unknown-choice");
}

#[test]
fn a_cell_is_written_with_a_comma_and_reads_back() {
    assert_eq!(Cell { x: 12, y: -7 }.to_string(), "12,-7");
    assert_eq!(" 12, -7".parse(), Ok(Cell { x: 12, y: -7 }));
    for bad in ["", "12", "1,2,3", "1.5,2", "9999999999,0"] {
        assert_eq!(bad.parse::<Cell>().unwrap_err().code(), "wrong-type", "{bad}");
    }
}

#[test]
fn the_former_name_of_a_purpose_still_imports_its_variants() {
    use bingo_book::castle::Deed::Heal;
    assert_eq!(bingo_book::castle::table::rule(Ability::Potion).deed, Heal);
}
