//! The published examples and posted results of City battles, and our readings of the rest.
#![cfg(feature = "city")]

use bingo_book::city::limits::MAX_ACTIONS;
use bingo_book::city::*;
use bingo_book::input::{parse_json, read};
use bingo_book::{Error, Result};
use serde_json::{Value, json};

fn setup_of(setup: &Value) -> Result<Setup> {
    Setup::read(&parse_json(&setup.to_string())?)
}

fn player(name: &str, changes: Value) -> Value {
    let mut player = json!({
        "name": name, "level": 4, "hp": 1000, "attack": 50, "defense": 20, "speed": 200, "ki": 100
    });
    player.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    player
}

fn party(size: usize) -> Vec<Value> {
    ["Ana", "Beto", "Caio", "Duda"][..size].iter().map(|name| player(name, json!({}))).collect()
}

fn battle(setup: Value) -> Battle {
    Battle::new(setup_of(&setup).unwrap()).unwrap()
}

fn against(players: usize, enemy: &str, count: u32) -> Battle {
    battle(json!({ "players": party(players), "enemies": [{ "enemy": enemy, "count": count }] }))
}

fn try_act(battle: &mut Battle, action: Value) -> Result<Vec<Event>> {
    battle.act(read(&parse_json(&action.to_string())?, "")?)
}

fn act(battle: &mut Battle, action: Value) -> Vec<Event> {
    try_act(battle, action).unwrap()
}

#[track_caller]
fn refused(battle: &mut Battle, action: Value) -> Error {
    let before = battle.clone();
    let error = try_act(battle, action).unwrap_err();
    assert_eq!(*battle, before, "a refusal changed the battle");
    error
}

fn hps(battle: &Battle) -> Vec<u32> {
    battle.status().players.iter().map(|player| player.hp).collect()
}

fn kis(battle: &Battle) -> Vec<u32> {
    battle.status().players.iter().map(|player| player.ki).collect()
}

fn earnings(battle: &Battle) -> Vec<(u64, u64)> {
    battle.status().players.iter().map(|player| (player.earned.exp, player.earned.sp)).collect()
}

fn blow() -> Value {
    json!({ "blow": {} })
}

fn together(technique: u32, attackers: &[u32]) -> Value {
    json!({ "technique": { "index": technique, "attackers": attackers } })
}

const KAMEHAMEHA: u32 = 0;
const EXPLOSION: u32 = 2;
const SINGLE_TARGET: u32 = 3;

mod published {
    use super::*;

    #[test]
    fn the_roster() {
        let rows =
            ROSTER.map(|e| (e.name, e.boss, [e.level, e.hp, e.attack, e.defense, e.speed, e.ki]));
        assert_eq!(
            rows,
            [
                ("Saibaman", false, [2, 200, 30, 30, 10, 50]),
                ("Cell Jr.", false, [2, 200, 30, 30, 10, 50]),
                ("Robô", false, [2, 200, 30, 30, 10, 0]),
                ("Krillin", true, [10, 2000, 175, 150, 100, 350]),
            ]
        );
    }

    #[test]
    fn only_kamehameha_has_published_numbers() {
        let published: Vec<_> = stock_techniques().into_iter().filter(|t| t.published).collect();
        let kamehameha =
            Technique { name: "Kamehameha".into(), attack: 12, ki: 7, reach: Reach::All };
        assert_eq!(published, [StockTechnique { technique: kamehameha, published: true }]);
    }

    #[test]
    fn a_team_multiplies_the_attack_divides_the_ki_and_cannot_be_dodged() {
        for (attackers, attack, ki_each, dodgeable) in
            [(1, 12, 7, true), (2, 24, 3, false), (3, 36, 2, false)]
        {
            let team = TeamQuery { attack: 12, ki: 7, attackers }.answer();
            assert_eq!(team, Ok(TeamAttack { attack, ki_each, dodgeable }));
        }
    }

    #[test]
    fn an_attack_of_543_deals_493_through_50_defence() {
        let hit = DamageQuery { attack: 543, defense: 50, hp: 100 }.answer();
        assert_eq!(hit, Ok(Damage { damage: 493, hp_left: 0 }));
    }

    #[test]
    fn a_team_kamehameha_of_543_kills_forty_saibaman() {
        let mut players = party(3);
        players[0]["attack"] = json!(543 - 3 * 12);
        let enemies = json!([{ "enemy": "Saibaman", "count": 40, "defense": 50, "hp": 100 }]);
        let mut battle = battle(json!({ "players": players, "enemies": enemies }));
        let events = act(&mut battle, together(KAMEHAMEHA, &[0, 1, 2]));
        let Event::Technique { hits, .. } = &events[0] else { panic!("{events:?}") };
        let hit = GroupHit {
            group: 0,
            targets: 40,
            defense: 50,
            damage: 493,
            kills: 40,
            hp_left: 0,
            lowest_hp: 0,
        };
        assert_eq!(hits, &[hit]);
        assert_eq!(events[1], Event::End { outcome: Outcome::Victory });
        assert_eq!(kis(&battle), [98, 98, 98]);
    }

    #[test]
    fn the_level_rule_and_its_other_reading() {
        for (enemy_level, usual, other) in [(2, 1, 1), (4, 1, 1), (5, 1, 2), (6, 2, 3), (10, 6, 7)]
        {
            let blows =
                |extra_blow| BlowsQuery { player_level: 4, enemy_level, extra_blow }.answer();
            assert_eq!((blows(None), blows(Some(true))), (Ok(usual), Ok(other)));
        }
    }

    #[test]
    fn the_city_turns_away_level_3_and_a_fourth_player() {
        let enemies = json!([{ "enemy": "Robô", "count": 1 }]);
        let refusal =
            |players| setup_of(&json!({ "players": players, "enemies": enemies })).unwrap_err();
        let low = refusal(vec![player("Ana", json!({ "level": 3 }))]);
        assert_eq!(
            low.to_string(),
            "players[0].level: the City admits players of level 4 and up, not 3"
        );
        let crowded = refusal(party(4));
        assert_eq!(
            crowded.to_string(),
            "players: the City admits at most 3 players at a time, not 4"
        );
        let team = TeamQuery { attack: 12, ki: 7, attackers: 4 }.answer();
        assert_eq!(team.unwrap_err().code(), "too-many-players");
    }

    #[test]
    fn an_area_technique_hits_every_group() {
        let enemies = json!([{ "enemy": "Saibaman", "count": 9 }, { "enemy": "Robô", "count": 2, "defense": 70 }]);
        let mut battle = battle(json!({ "players": party(2), "enemies": enemies }));
        act(&mut battle, together(KAMEHAMEHA, &[0, 1]));
        let hps: Vec<_> = battle.status().enemies.iter().map(|g| (g.front_hp, g.hp)).collect();
        assert_eq!(hps, [(200 - 44, 200 - 44), (200 - 4, 200 - 4)]);
    }

    #[test]
    fn a_shared_ki_explosion_costs_the_enemies_one_turn() {
        let mut battle = against(2, "Saibaman", 10);
        let events = act(&mut battle, together(EXPLOSION, &[0, 1]));
        assert_eq!(events[1..], [Event::Thrown { group: 0 }, Event::Round { round: 2 }]);
        act(&mut battle, together(KAMEHAMEHA, &[0, 1]));
        assert_eq!(battle.status().turn, Some(Fighter { side: Side::Enemies, index: 0 }));
    }
}

mod posted_results {
    use super::*;

    /// Both as one sum and as a battle fought blow by blow.
    fn reward(enemy: &str, exp_each: Option<u32>) -> (u64, u64) {
        let sum = RewardQuery { enemy: enemy.into(), count: 150, exp_each }.answer().unwrap();
        let mut battle = battle(json!({
            "players": [player("Ana", json!({ "defense": 655 }))],
            "enemies": [{ "enemy": enemy, "count": 150, "expEach": exp_each }],
        }));
        while battle.status().outcome.is_none() {
            act(&mut battle, blow());
            battle.play_npcs();
        }
        assert_eq!(earnings(&battle), [(sum.exp, sum.sp)]);
        (sum.exp, sum.sp)
    }

    #[test]
    fn goran_against_150_saibaman() {
        assert_eq!(reward("Saibaman", None), (150, 750));
    }

    #[test]
    fn zuko_against_150_of_any_level_2_kind() {
        for enemy in ["Saibaman", "Cell Jr.", "Robô"] {
            assert_eq!(reward(enemy, None), (150, 750));
        }
    }

    #[test]
    fn zuko_against_150_krillin_which_also_fits_gorans_unstated_fight() {
        assert_eq!(reward("Krillin", None), (3000, 750));
    }

    #[test]
    fn leon_against_150_krillin_at_7_exp_each() {
        assert_eq!(reward("Krillin", Some(7)), (1050, 750));
    }
}

mod assumed {
    use super::*;

    #[test]
    fn exactly_the_stated_number_of_blows_kills_whatever_the_hp() {
        for (hp, level, extra_blow, blows) in
            [(2000, 10, false, 6), (10, 10, false, 6), (1, 11, true, 8)]
        {
            let mut battle = battle(json!({
                "players": party(1),
                "enemies": [{ "enemy": "Krillin", "count": 1, "hp": hp, "level": level, "attack": 0 }],
                "rules": { "extraBlow": extra_blow },
            }));
            for _ in 0..blows {
                assert!(battle.status().enemies[0].front_hp > 0);
                act(&mut battle, blow());
                battle.play_npcs();
            }
            assert_eq!(battle.status().outcome, Some(Outcome::Victory));
        }
    }

    #[test]
    fn blows_of_different_levels_and_techniques_add_up() {
        // A third, a sixth, and 30 + 70 - 50 of 100 HP.
        let players = [
            player("Ana", json!({ "level": 7 })),
            player("Beto", json!({})),
            player("Caio", json!({ "attack": 70 })),
        ];
        let enemies = json!([{ "enemy": "Krillin", "count": 2, "hp": 100, "defense": 50 }]);
        let mut battle = battle(json!({ "players": players, "enemies": enemies }));
        for (action, alive, front_hp) in
            [(blow(), 2, 67), (blow(), 2, 50), (together(SINGLE_TARGET, &[2]), 1, 100)]
        {
            act(&mut battle, action);
            let group = battle.status().enemies[0];
            assert_eq!((group.alive, group.front_hp), (alive, front_hp));
        }
        assert_eq!(earnings(&battle), [(0, 0), (0, 0), (20, 5)]);
    }

    #[test]
    fn the_leaders_attack_is_added_unless_switched_off() {
        let players = [player("Ana", json!({})), player("Beto", json!({ "attack": 80 }))];
        for (attackers, adds, damage) in
            [([0, 1], true, 44), ([1, 0], true, 74), ([0, 1], false, 0)]
        {
            let mut battle = battle(json!({
                "players": players,
                "enemies": [{ "enemy": "Saibaman", "count": 150 }],
                "rules": { "addLeaderAttack": adds },
            }));
            act(&mut battle, together(KAMEHAMEHA, &attackers));
            assert_eq!(battle.status().enemies[0].hp, 200 - damage);
        }
    }

    #[test]
    fn a_quick_strike_gives_every_step() {
        let query = StrikeQuery {
            attack: 12,
            ki: 7,
            attackers: 2,
            leader_attack: Some(50),
            defense: 30,
            hp: 200,
        };
        let team = TeamAttack { attack: 24, ki_each: 3, dodgeable: false };
        let strike = Strike { team, total: 74, damage: 44, hp_left: 156, uses_to_kill: Some(5) };
        assert_eq!(query.answer(), Ok(strike));
        assert_eq!(
            StrikeQuery { leader_attack: None, ..query }.answer().unwrap().uses_to_kill,
            None
        );
    }

    #[test]
    fn the_remainder_of_a_reward_goes_to_the_first_attackers() {
        let enemies = json!([{ "enemy": "Robô", "count": 4, "hp": 1 }]);
        let mut battle = battle(json!({ "players": party(3), "enemies": enemies }));
        act(&mut battle, together(KAMEHAMEHA, &[2, 0, 1]));
        assert_eq!(earnings(&battle), [(1, 7), (1, 6), (2, 7)]);
        battle.set_exp(0, 2).unwrap();
        assert_eq!(earnings(&battle), [(3, 7), (2, 6), (3, 7)]);
    }

    #[test]
    fn the_faster_act_first_and_players_win_ties() {
        let players =
            [player("Ana", json!({ "speed": 10 })), player("Beto", json!({ "speed": 11 }))];
        let enemies = json!([{ "enemy": "Robô", "count": 1 }, { "enemy": "Krillin", "count": 1 }]);
        let order = battle(json!({ "players": players, "enemies": enemies })).status().order;
        let order: Vec<_> = order.iter().map(|fighter| (fighter.side, fighter.index)).collect();
        assert_eq!(
            order,
            [(Side::Enemies, 1), (Side::Players, 1), (Side::Players, 0), (Side::Enemies, 0)]
        );
    }

    #[test]
    fn a_ki_explosion_alone_throws_nobody() {
        let mut battle = against(1, "Saibaman", 10);
        act(&mut battle, together(EXPLOSION, &[0]));
        battle.play_npcs();
        assert_eq!(hps(&battle), [1000 - 10 * (30 - 20)]);
    }

    #[test]
    fn a_faster_enemy_loses_its_turn_of_the_next_round() {
        let enemies = json!([{ "enemy": "Krillin", "count": 1, "speed": 655 }]);
        let mut battle = battle(json!({ "players": party(2), "enemies": enemies }));
        battle.play_npcs();
        let events = act(&mut battle, together(EXPLOSION, &[0, 1]));
        assert_eq!(events[1..], [Event::Round { round: 2 }, Event::Thrown { group: 0 }]);
    }

    #[test]
    fn npcs_spread_their_attacks_and_a_lone_boss_goes_round() {
        for (enemy, count, rounds) in [
            ("Robô", 4, [[980, 990, 990], [970, 970, 980], [960, 960, 960]]),
            ("Krillin", 1, [[845, 1000, 1000], [845, 845, 1000], [845, 845, 845]]),
        ] {
            let mut battle = against(3, enemy, count);
            for expected in rounds {
                (0..3).for_each(|_| drop(act(&mut battle, json!("pass"))));
                battle.play_npcs();
                assert_eq!(hps(&battle), expected);
            }
        }
    }

    #[test]
    fn the_game_master_aims_the_npcs_and_marks_dodges() {
        let mut battle = against(2, "Saibaman", 150);
        act(&mut battle, together(KAMEHAMEHA, &[0, 1]));
        act(&mut battle, json!({ "npcs": { "attacks": [120, 25], "dodges": [0, 5] } }));
        assert_eq!(hps(&battle), [0, 1000 - 20 * 10]);
        assert_eq!(refused(&mut battle, together(KAMEHAMEHA, &[1, 0])).code(), "fighter-down");
        act(&mut battle, blow());
        assert_eq!(
            refused(&mut battle, json!({ "npcs": { "attacks": [1, 0] } })).code(),
            "fighter-down"
        );
        battle.play_npcs();
        assert_eq!(battle.status().outcome, Some(Outcome::Defeat));
        assert_eq!(earnings(&battle), [(0, 0), (1, 5)]);
    }

    #[test]
    fn an_npc_pays_for_a_technique_and_a_robot_cannot() {
        let orders = json!({ "npcs": { "technique": KAMEHAMEHA } });
        let [mut boss, mut robot] = ["Krillin", "Robô"].map(|enemy| {
            let mut battle = against(2, enemy, 1);
            act(&mut battle, together(KAMEHAMEHA, &[0, 1]));
            battle
        });
        act(&mut boss, orders.clone());
        assert_eq!(hps(&boss), [1000 - (12 + 175 - 20); 2]);
        assert_eq!(boss.status().enemies[0].ki, 343);
        assert_eq!(refused(&mut robot, orders).code(), "not-enough-ki");
    }

    #[test]
    fn a_dodged_attack_costs_its_turn_and_ki_and_does_nothing() {
        let mut battle = against(2, "Saibaman", 3);
        let unhurt = battle.status().enemies;
        act(&mut battle, json!({ "technique": { "index": KAMEHAMEHA, "dodged": true } }));
        act(&mut battle, json!({ "blow": { "dodged": true } }));
        assert_eq!((kis(&battle), battle.status().enemies), (vec![93, 100], unhurt));
    }

    #[test]
    fn the_example_is_won_by_teamwork_and_lost_by_plain_blows() {
        for (action, outcome) in
            [(together(KAMEHAMEHA, &[0, 1]), Outcome::Victory), (blow(), Outcome::Defeat)]
        {
            let mut battle = Battle::new(Setup::example()).unwrap();
            while battle.status().outcome.is_none() {
                act(&mut battle, action.clone());
                battle.play_npcs();
            }
            assert_eq!(battle.status().outcome, Some(outcome));
        }
    }
}

mod refusals {
    use super::*;

    #[test]
    fn an_illegal_action_names_its_cause_and_spends_nothing() {
        let mut players = party(3);
        players[2]["ki"] = json!(2);
        let enemies = json!([{ "enemy": "Robô", "count": 1 }, { "enemy": "Saibaman", "count": 5 }]);
        let mut battle = battle(json!({ "players": players, "enemies": enemies }));
        act(&mut battle, blow());
        let short = refused(&mut battle, together(KAMEHAMEHA, &[1, 2]));
        assert_eq!(short.to_string(), "technique.attackers[1]: Caio has 2 ki and needs 3");
        let twin = json!({ "name": " Kamehameha", "attack": 1, "ki": 1, "reach": "one" });
        for (action, code) in [
            (together(KAMEHAMEHA, &[1, 0]), "already-acted"),
            (together(KAMEHAMEHA, &[1, 1]), "repeated-attacker"),
            (together(KAMEHAMEHA, &[2]), "actor-left-out"),
            (together(KAMEHAMEHA, &[]), "actor-left-out"),
            (together(KAMEHAMEHA, &[1, 2, 0, 1]), "too-many-players"),
            (together(KAMEHAMEHA, &[1, 3]), "no-such-entry"),
            (together(4, &[1]), "no-such-entry"),
            (
                json!({ "technique": { "index": 3, "attackers": [1, 2], "dodged": true } }),
                "undodgeable",
            ),
            (json!({ "blow": { "group": 0 } }), "fighter-down"),
            (json!({ "npcs": {} }), "out-of-turn"),
            (json!({ "setTechnique": { "index": 4, "technique": twin } }), "name-taken"),
            (json!({ "setTechnique": { "index": 5, "technique": twin } }), "no-such-entry"),
            (json!({ "removeTechnique": { "index": 4 } }), "no-such-entry"),
        ] {
            assert_eq!(refused(&mut battle, action).code(), code);
        }
        act(&mut battle, together(SINGLE_TARGET, &[1, 2]));
        for (action, code) in [
            (blow(), "out-of-turn"),
            (json!({ "npcs": { "attacks": [2, 2, 2] } }), "too-many-attacks"),
            (json!({ "npcs": { "attacks": [u32::MAX, 1, 0] } }), "too-many-attacks"),
            (json!({ "npcs": { "technique": 0, "attacks": [5, 6, 5] } }), "too-many-attacks"),
            (json!({ "npcs": { "attacks": [5] } }), "one-per-player"),
            (json!({ "npcs": { "dodges": [0, 0, 2] } }), "too-many-dodges"),
        ] {
            assert_eq!(refused(&mut battle, action).code(), code);
        }
        act(&mut battle, json!("stop"));
        assert_eq!(refused(&mut battle, json!("pass")).code(), "battle-over");
    }

    #[test]
    fn a_set_up_lists_all_its_problems() {
        let error = setup_of(&json!({
            "players": [player("Ana", json!({ "attack": 656 })), player("Ana ", json!({ "hp": 0 }))],
            "enemies": [{ "enemy": "Freeza", "count": 1501, "defence": 1 }],
        }))
        .unwrap_err();
        let mut found: Vec<_> =
            error.problems().iter().map(|p| (p.path().unwrap(), p.code())).collect();
        found.sort_unstable();
        let expected = [
            ("enemies[0].count", "out-of-range"),
            ("enemies[0].defence", "unknown-key"),
            ("enemies[0].enemy", "unknown-enemy"),
            ("players[0].attack", "out-of-range"),
            ("players[1].hp", "out-of-range"),
            ("players[1].name", "name-taken"),
        ];
        assert_eq!(found, expected);
    }

    #[test]
    fn an_enemys_name_is_taken_as_people_type_it() {
        for typed in ["robo", " ROBÔ ", "Robo\u{302}", "cell jr", "CellJr."] {
            let reward = RewardQuery { enemy: typed.into(), count: 2, exp_each: None }.answer();
            assert_eq!(reward, Ok(Reward { exp: 2, sp: 10 }), "{typed}");
        }
    }

    #[test]
    fn the_longest_battle_can_still_be_stopped_saved_and_opened() {
        let mut battle = against(1, "Robô", 1);
        act(&mut battle, json!("pass"));
        let technique = Technique {
            name: "🔥".repeat(30),
            attack: 1_000_000,
            ki: 1_000_000,
            reach: Reach::Explosion,
        };
        for _ in 1..MAX_ACTIONS {
            battle.act(Action::SetTechnique { index: 0, technique: technique.clone() }).unwrap();
        }
        assert_eq!(refused(&mut battle, json!("pass")).code(), "battle-too-long");
        assert_eq!(battle.play_npcs(), []);
        act(&mut battle, json!("stop"));
        assert_eq!(Battle::restore(&battle.save()), Ok(battle));
    }
}

mod saves {
    use super::*;

    const VERSION_1: &str = include_str!("fixtures/city-save-v1.json");

    #[test]
    fn version_1_opens() {
        let battle = Battle::restore(VERSION_1).unwrap();
        // Ana takes 90 and then 75 attacks of 2; Beto 50 and then 74 of 3.
        assert_eq!(hps(&battle), [800 - 165 * 2, 1000 - 124 * 3]);
        assert_eq!(kis(&battle), [25 - 3 - 8 - 2, 20 - 3 - 8]);
        assert_eq!(earnings(&battle), [(3, 5), (0, 0)]);
        let status = battle.status();
        assert_eq!(
            (status.round, status.enemies[0].alive, status.enemies[0].hp),
            (4, 149, 200 - 44 - 25)
        );
        assert_eq!(battle.setup().techniques[1].name, "Kienzan");
    }

    #[test]
    fn a_damaged_save_says_what_is_wrong() {
        for (from, to, code) in [
            ("\"version\":1", "\"version\":3", "newer-version"),
            ("bingo-book-city", "bingo-book-hunt", "not-a-save"),
            ("\"level\":4", "\"level\":3", "level-too-low"),
            ("\"pass\",", "", "illegal-saved-action"),
            ("true}}]}", "", "json-cut"),
        ] {
            assert_eq!(Battle::restore(&VERSION_1.replace(from, to)).unwrap_err().code(), code);
        }
    }
}

#[test]
fn values_are_written_as_the_forum_writes_them_and_read_back() {
    let group: Group = "150 cell jr".parse().unwrap();
    assert_eq!((group.to_string().as_str(), group.hp), ("150 Cell Jr.", 200));
    assert_eq!(Reward { exp: 150, sp: 750 }.to_string(), "150 EXP, 750 SP");
    assert_eq!("robo".parse::<Enemy>().unwrap().to_string(), "Robô");
    assert_eq!(format!("{} {}", Reach::Explosion, Side::Enemies), "explosion enemies");
    assert_eq!("victory".parse(), Ok(Outcome::Victory));
    for (bad, code) in
        [("Krillin", "wrong-type"), ("-1 Robô", "wrong-type"), ("2 X", "unknown-enemy")]
    {
        assert_eq!(bad.parse::<Group>().unwrap_err().code(), code);
    }
}

#[test]
fn a_setup_built_by_hand_is_refused_for_each_extreme_field() {
    let edits: [fn(&mut Setup); 10] = [
        |setup| setup.players.clear(),
        |setup| setup.enemies.clear(),
        |setup| setup.players[0].hp = 0,
        |setup| setup.players[0].level = u32::MAX,
        |setup| setup.players[0].attack = u32::MAX,
        |setup| setup.enemies[0].count = 0,
        |setup| setup.enemies[0].hp = 0,
        |setup| setup.enemies[0].level = u32::MAX,
        |setup| setup.enemies[0].exp_each = u32::MAX,
        |setup| setup.techniques[0].attack = u32::MAX,
    ];
    for (index, edit) in edits.into_iter().enumerate() {
        let mut setup = Setup::example();
        edit(&mut setup);
        assert!(Battle::new(setup).is_err(), "edit {index}");
    }
}

#[test]
fn rewards_stop_at_the_largest_sum() {
    let mut total = Reward { exp: u64::MAX, sp: 1 };
    total += Reward { exp: 1, sp: 1 };
    assert_eq!(total, Reward { exp: u64::MAX, sp: 2 });
}
