//! Fails when the module gains a function, a class or a member that no test here calls.

use crate::engine::{all_exports, take_used};
use crate::*;
use wasm_bindgen_test::wasm_bindgen_test;

/// Runs the tests again, since the runner promises no order and may be given a filter. The exports
/// are read from the module itself, and a call counts once it has returned.
#[wasm_bindgen_test]
async fn every_export_is_called_by_a_test() {
    take_used();
    archive::an_archive_gives_its_maps_and_names_an_encrypted_one().await;
    archive::the_lowest_number_of_the_list_is_loaded_last();
    canvas::a_map_is_drawn_north_up_at_a_pixel_a_cell();
    canvas::an_outline_follows_the_terrain();
    castle::the_knight_has_the_published_stats();
    castle::a_knights_plain_blow_cannot_hurt_a_knight();
    castle::agility_makes_a_blow_quicker();
    castle::a_slightly_faster_knight_loses_to_the_champion_and_is_told_why();
    castle::the_advice_explores_and_then_attacks();
    castle::a_restored_run_goes_on_as_the_first_does();
    city::the_calculators_give_the_forums_examples();
    city::rewards_match_the_posted_results();
    city::a_result_in_one_step_is_shared_by_the_team();
    city::renaming_keeps_the_battle_and_is_saved();
    city::the_roster_and_kamehameha_are_as_published();
    city::a_team_kamehameha_of_543_fells_40_saibaman();
    city::npcs_left_to_themselves_deal_attack_minus_defence();
    diary::a_chat_log_becomes_a_forecast();
    diary::the_servers_clock_is_brasilias();
    diary_file::a_diary_is_read_corrected_merged_and_totalled();
    odds::a_party_twice_the_size_must_win_twice_as_often();
    odds::pity_raises_the_long_run_share_of_s();
    hunt::pity_brings_an_s_that_blocks_the_next_attempt_until_it_is_defeated();
    hunt::the_gm_command_needs_level_99_and_an_empty_mural();
    hunt::new_rules_change_the_schedule_of_a_running_hunt();
    maps::a_loaded_map_is_measured_cell_by_cell();
    maps::an_export_loads_elsewhere_and_a_forgotten_map_is_a_stand_in_again();
    maps::a_hunt_spawns_on_the_walkable_cells_of_its_atlas();
    maps::a_party_travels_in_formation();
    maps::a_file_is_screened_by_its_first_bytes_and_its_size();
    maps::an_announcement_names_its_map();
    maps::the_atlas_knows_a_maps_bounds();
    maps::each_cell_has_a_kind();
    maps::an_atlas_takes_terrain_from_a_function();
    odds::each_reading_of_the_draw_has_its_worked_figures();
    odds::the_wait_for_an_s_from_pity_0_has_its_worked_figures();
    odds::a_map_that_serves_two_ranks_tells_their_odds();
    odds::one_of_four_earns_a_quarter_of_the_bounties();
    odds::counts_in_the_default_proportions_point_to_the_default_reading();
    odds::a_simulation_in_batches_counts_what_one_call_does();
    party::the_first_members_get_the_remainder();
    party::places_and_members_are_read_as_typed();
    party::a_party_is_checked_and_put_on_open_ground();
    party::a_lineup_gathers_and_arrives_in_formation();
    party::kills_add_up_past_32_bits();
    rules::the_default_rules_are_the_published_ones();
    rules::a_rules_file_reads_back_as_the_rules_that_wrote_it();
    search::one_searcher_walks_a_corridor_to_its_end();
    search::chosen_routes_are_scored();
    search::the_model_is_stated();
    staff::a_proposal_is_compared_with_the_published_rules();
    staff::a_goal_gives_the_rules_that_reach_it();
    staff::an_audit_finds_a_typo_and_a_fallback_off_the_map();
    let used = take_used();
    let exports = all_exports();
    let unknown: Vec<_> = used.iter().filter(|name| !exports.contains(name)).collect();
    assert!(unknown.is_empty(), "the list of exports misses {unknown:?}");
    let untested: Vec<_> = exports.iter().filter(|name| !used.contains(name)).collect();
    assert!(untested.is_empty(), "write a test that calls {untested:?}, and list it above");
}
