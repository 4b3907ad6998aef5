use bingo_book::hunt::{Kill, Member, Metric, Party, Place, Rank, Rules, Ruleset, split_reward};
use bingo_book::map::Atlas;

#[test]
fn movable_members_leave_blocked_cells_and_keep_their_shares() {
    let atlas = Atlas::new();
    let offsets = [(-10, 8), (10, 10), (-14, -8), (21, -1), (9, -10), (-3, -15)];
    let movable = ["P1", "P2", "P3", "P4", "P5"].map(String::from);
    let mut moves = 0;
    for metric in [Metric::Square, Metric::Circle] {
        let mut rules = Rules::default();
        rules.share.metric = metric;
        let rules = Ruleset::new(rules).unwrap();
        for map in ["prt_fild07", "gef_fild10", "mjolnir_09"] {
            let grid = atlas.grid(map).unwrap();
            let main_area = grid.main_area();
            let centres = (0..main_area.len()).filter(|&index| main_area[index]).step_by(997);
            let is_inland = |&(x, y): &(i32, i32)| x > 30 && y > 30;
            for (x, y) in centres.map(|index| grid.position(index)).filter(is_inland) {
                let death = Place::new(map, x as u16, y as u16);
                let member = |(n, (right, up)): (usize, (i32, i32))| {
                    Member::new(&format!("P{n}"), map, (x + right) as u16, (y + up) as u16)
                };
                let members = offsets.into_iter().enumerate().map(member).collect();
                let before = Party { name: "G".into(), members };
                let after = before.on_open_ground(&movable, &death, metric, &atlas).unwrap();
                let is_open = |member: &Member| grid.walkable(member.x.into(), member.y.into());
                assert_eq!(after.members[0], before.members[0]);
                for (was, is) in before.members.iter().zip(&after.members).skip(1) {
                    assert!(is_open(is), "{is} around {death}");
                    assert!(was == is || !is_open(was), "{was} had no need to move");
                    moves += usize::from(was != is);
                }
                let pay = |party| {
                    let kill =
                        Kill { rank: Rank::S, death: death.clone(), killer: "P0".into(), party };
                    split_reward(&kill, &rules).unwrap()
                };
                assert_eq!(pay(Some(after)), pay(Some(before)));
            }
        }
    }
    assert!(moves > 50, "only {moves} members stood on a blocked cell");
}
