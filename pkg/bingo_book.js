/* @ts-self-types="./bingo_book.d.ts" */

/**
 * Maps by name: from the files loaded, or stand-ins.
 */
export class Atlas {
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        AtlasFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_atlas_free(ptr, 0);
    }
    /**
     * One byte a cell, from the bottom row up: 0 ground, 1 water, 2 wall, 3 cliff, 4 pond, 5 tree.
     * @param {string} map
     * @returns {Uint8Array}
     */
    cells(map) {
        const ret = wasm.atlas_cells(this.__wbg_ptr, map);
        if (ret[3]) {
            throw takeFromExternrefTable0(ret[2]);
        }
        var v1 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
        wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
        return v1;
    }
    /**
     * Forgets every file.
     */
    clear() {
        wasm.atlas_clear(this.__wbg_ptr);
    }
    /**
     * A `map_cache.dat` of those of `maps` that came from files.
     * @param {string[]} maps
     * @returns {Uint8Array}
     */
    export(maps) {
        const ret = wasm.atlas_export(this.__wbg_ptr, maps);
        if (ret[3]) {
            throw takeFromExternrefTable0(ret[2]);
        }
        var v1 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
        wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
        return v1;
    }
    /**
     * Goes back to one map's stand-in, and gives whether a file held it.
     * @param {string} map
     * @returns {boolean}
     */
    forget(map) {
        const ret = wasm.atlas_forget(this.__wbg_ptr, map);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return ret[0] !== 0;
    }
    /**
     * @param {string} map
     * @returns {MapInfo}
     */
    info(map) {
        const ret = wasm.atlas_info(this.__wbg_ptr, map);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * Adds the maps of a `map_cache.dat`, `.mcache`, `.gat`, `.fld2` or `.fld2.gz`, and gives their names.
     * @param {Uint8Array} bytes
     * @param {string} fileName
     * @returns {string[]}
     */
    load(bytes, fileName) {
        const ret = wasm.atlas_load(this.__wbg_ptr, bytes, fileName);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    constructor() {
        const ret = wasm.atlas_new();
        this.__wbg_ptr = ret;
        AtlasFinalization.register(this, this.__wbg_ptr, this);
        return this;
    }
    /**
     * `cells`, plus 8 where a Nukenin can spawn, plus 16 more where that is cut off from the main area.
     * @param {string} map
     * @param {RulesPatch} [rules]
     * @returns {Uint8Array}
     */
    spawnCells(map, rules) {
        const ret = wasm.atlas_spawnCells(this.__wbg_ptr, map, rules);
        if (ret[3]) {
            throw takeFromExternrefTable0(ret[2]);
        }
        var v1 = getArrayU8FromWasm0(ret[0], ret[1]).slice();
        wasm.__wbindgen_free(ret[0], ret[1] * 1, 1);
        return v1;
    }
    /**
     * A map's ranks and measured figures.
     * @param {string} map
     * @param {RulesPatch} [rules]
     * @returns {MapSurvey}
     */
    survey(map, rules) {
        const ret = wasm.atlas_survey(this.__wbg_ptr, map, rules);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * The party of `formation`, standing the same way around `to`.
     * @param {Formation} formation
     * @param {Place} to
     * @returns {Party}
     */
    travel(formation, to) {
        const ret = wasm.atlas_travel(this.__wbg_ptr, formation, to);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * @param {string} map
     * @param {number} x
     * @param {number} y
     * @returns {boolean}
     */
    walkable(map, x, y) {
        const ret = wasm.atlas_walkable(this.__wbg_ptr, map, x, y);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return ret[0] !== 0;
    }
}
if (Symbol.dispose) Atlas.prototype[Symbol.dispose] = Atlas.prototype.free;

/**
 * One game in a seeded castle.
 */
export class CastleRun {
    static __wrap(ptr) {
        const obj = Object.create(CastleRun.prototype);
        obj.__wbg_ptr = ptr;
        CastleRunFinalization.register(obj, obj.__wbg_ptr, obj);
        return obj;
    }
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        CastleRunFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_castlerun_free(ptr, 0);
    }
    /**
     * Plays the hero's action, then the monsters' until the hero can act again.
     * @param {CastleAction} action
     * @returns {CastleEvent[]}
     */
    act(action) {
        const ret = wasm.castlerun_act(this.__wbg_ptr, action);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * The latest events, oldest first.
     * @returns {CastleEvent[]}
     */
    log() {
        const ret = wasm.castlerun_log(this.__wbg_ptr);
        return ret;
    }
    /**
     * @param {CastleRunOptions} [options]
     */
    constructor(options) {
        const ret = wasm.castlerun_new(options);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        CastleRunFinalization.register(this, this.__wbg_ptr, this);
        return this;
    }
    /**
     * Opens what `save` gave.
     * @param {string} saved
     * @returns {CastleRun}
     */
    static restore(saved) {
        const ret = wasm.castlerun_restore(saved);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return CastleRun.__wrap(ret[0]);
    }
    /**
     * A versioned snapshot of the whole castle.
     * @param {CastleSaveOptions} [options]
     * @returns {string}
     */
    save(options) {
        let deferred2_0;
        let deferred2_1;
        try {
            const ret = wasm.castlerun_save(this.__wbg_ptr, options);
            var ptr1 = ret[0];
            var len1 = ret[1];
            if (ret[3]) {
                ptr1 = 0; len1 = 0;
                throw takeFromExternrefTable0(ret[2]);
            }
            deferred2_0 = ptr1;
            deferred2_1 = len1;
            return getStringFromWasm0(ptr1, len1);
        } finally {
            wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
        }
    }
    /**
     * What the hero knows, with the choices aimed at the enemy of this id, or else the nearest.
     * @param {number} [target]
     * @returns {CastleView}
     */
    view(target) {
        const ret = wasm.castlerun_view(this.__wbg_ptr, target);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
}
if (Symbol.dispose) CastleRun.prototype[Symbol.dispose] = CastleRun.prototype.free;

/**
 * A battle, played a turn at a time.
 */
export class CityBattle {
    static __wrap(ptr) {
        const obj = Object.create(CityBattle.prototype);
        obj.__wbg_ptr = ptr;
        CityBattleFinalization.register(obj, obj.__wbg_ptr, obj);
        return obj;
    }
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        CityBattleFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_citybattle_free(ptr, 0);
    }
    /**
     * Plays an action. An illegal one throws and spends nothing.
     * @param {CityAction} action
     * @returns {CityEvent[]}
     */
    act(action) {
        const ret = wasm.citybattle_act(this.__wbg_ptr, action);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * Every event so far.
     * @returns {CityEvent[]}
     */
    get log() {
        const ret = wasm.citybattle_log(this.__wbg_ptr);
        return ret;
    }
    /**
     * @param {CitySetupInput} setup
     */
    constructor(setup) {
        const ret = wasm.citybattle_new(setup);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        CityBattleFinalization.register(this, this.__wbg_ptr, this);
        return this;
    }
    /**
     * Leaves the NPCs to themselves, up to a player's turn or the end.
     * @returns {CityEvent[]}
     */
    playNpcs() {
        const ret = wasm.citybattle_playNpcs(this.__wbg_ptr);
        return ret;
    }
    /**
     * What `act` would do or throw. Changes nothing.
     * @param {CityAction} action
     * @returns {CityPreview}
     */
    preview(action) {
        const ret = wasm.citybattle_preview(this.__wbg_ptr, action);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * Opens what `save` gave.
     * @param {string} saved
     * @returns {CityBattle}
     */
    static restore(saved) {
        const ret = wasm.citybattle_restore(saved);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return CityBattle.__wrap(ret[0]);
    }
    /**
     * A versioned snapshot: the set-up and every action.
     * @returns {string}
     */
    save() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.citybattle_save(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * Overrides a group's EXP a kill, for the kills already made too.
     * @param {number} group
     * @param {number} expEach
     */
    setExp(group, expEach) {
        const ret = wasm.citybattle_setExp(this.__wbg_ptr, group, expEach);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * Complete, and with the techniques as they are now.
     * @returns {CitySetup}
     */
    get setup() {
        const ret = wasm.citybattle_setup(this.__wbg_ptr);
        return ret;
    }
    /**
     * @returns {CityStatus}
     */
    get status() {
        const ret = wasm.citybattle_status(this.__wbg_ptr);
        return ret;
    }
}
if (Symbol.dispose) CityBattle.prototype[Symbol.dispose] = CityBattle.prototype.free;

/**
 * A running hunt. Time is in whole minutes since 00:00 of day 0, on the server's clock.
 */
export class Hunt {
    static __wrap(ptr) {
        const obj = Object.create(Hunt.prototype);
        obj.__wbg_ptr = ptr;
        HuntFinalization.register(obj, obj.__wbg_ptr, obj);
        return obj;
    }
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        HuntFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_hunt_free(ptr, 0);
    }
    /**
     * Plays every attempt in (now, now + minutes].
     * @param {number} minutes
     * @param {AdvanceOptions} [options]
     * @returns {HuntEvent[]}
     */
    advance(minutes, options) {
        const ret = wasm.hunt_advance(this.__wbg_ptr, minutes, options);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * Runs `@forcenukenin`. A refusal throws.
     * @param {string} text
     * @param {number} gmLevel
     * @returns {HuntEvent}
     */
    command(text, gmLevel) {
        const ret = wasm.hunt_command(this.__wbg_ptr, text, gmLevel);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * @param {DefeatInput} kill
     * @returns {HuntEvent}
     */
    defeat(kill) {
        const ret = wasm.hunt_defeat(this.__wbg_ptr, kill);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * @returns {Mural}
     */
    mural() {
        const ret = wasm.hunt_mural(this.__wbg_ptr);
        return ret;
    }
    /**
     * @param {HuntOptions} [options]
     */
    constructor(options) {
        const ret = wasm.hunt_new(options);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        HuntFinalization.register(this, this.__wbg_ptr, this);
        return this;
    }
    /**
     * @returns {number}
     */
    get nextAttempt() {
        const ret = wasm.hunt_nextAttempt(this.__wbg_ptr);
        return ret >>> 0;
    }
    /**
     * @returns {number}
     */
    get now() {
        const ret = wasm.hunt_now(this.__wbg_ptr);
        return ret >>> 0;
    }
    /**
     * @returns {Nukenin | undefined}
     */
    get nukenin() {
        const ret = wasm.hunt_nukenin(this.__wbg_ptr);
        return ret;
    }
    /**
     * Whether the next Nukenin is a guaranteed S.
     * @returns {boolean}
     */
    get pityDue() {
        const ret = wasm.hunt_pityDue(this.__wbg_ptr);
        return ret !== 0;
    }
    /**
     * @returns {number}
     */
    get pity() {
        const ret = wasm.hunt_pity(this.__wbg_ptr);
        return ret >>> 0;
    }
    /**
     * Opens what `save` gave. It uses stand-ins until `setAtlas` is called.
     * @param {string} saved
     * @returns {Hunt}
     */
    static restore(saved) {
        const ret = wasm.hunt_restore(saved);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return Hunt.__wrap(ret[0]);
    }
    /**
     * @returns {Rules}
     */
    get rules() {
        const ret = wasm.hunt_rules(this.__wbg_ptr);
        return ret;
    }
    /**
     * A versioned snapshot, with the living Nukenin's cell and no terrain.
     * @returns {string}
     */
    save() {
        let deferred1_0;
        let deferred1_1;
        try {
            const ret = wasm.hunt_save(this.__wbg_ptr);
            deferred1_0 = ret[0];
            deferred1_1 = ret[1];
            return getStringFromWasm0(ret[0], ret[1]);
        } finally {
            wasm.__wbindgen_free(deferred1_0, deferred1_1, 1);
        }
    }
    /**
     * @returns {number}
     */
    get seed() {
        const ret = wasm.hunt_seed(this.__wbg_ptr);
        return ret >>> 0;
    }
    /**
     * Spawns on this atlas's terrain from now on, its later loads included.
     * @param {Atlas} atlas
     */
    setAtlas(atlas) {
        _assertClass(atlas, Atlas);
        wasm.hunt_setAtlas(this.__wbg_ptr, atlas.__wbg_ptr);
    }
    /**
     * Goes on under these rules, laid over the defaults. A living Nukenin stays.
     * @param {RulesPatch} [rules]
     */
    setRules(rules) {
        const ret = wasm.hunt_setRules(this.__wbg_ptr, rules);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
}
if (Symbol.dispose) Hunt.prototype[Symbol.dispose] = Hunt.prototype.free;

/**
 * `simulate` in batches, with error bars against the exact figures.
 */
export class Simulation {
    __destroy_into_raw() {
        const ptr = this.__wbg_ptr;
        this.__wbg_ptr = 0;
        SimulationFinalization.unregister(this);
        return ptr;
    }
    free() {
        const ptr = this.__destroy_into_raw();
        wasm.__wbg_simulation_free(ptr, 0);
    }
    /**
     * @param {SimulationRun} run
     */
    constructor(run) {
        const ret = wasm.simulation_new(run);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        this.__wbg_ptr = ret[0];
        SimulationFinalization.register(this, this.__wbg_ptr, this);
        return this;
    }
    /**
     * @returns {TrialReport}
     */
    report() {
        const ret = wasm.simulation_report(this.__wbg_ptr);
        return ret;
    }
    /**
     * Plays one batch, of at most 50,000 days. Gives whether more are left.
     * @returns {boolean}
     */
    step() {
        const ret = wasm.simulation_step(this.__wbg_ptr);
        return ret !== 0;
    }
}
if (Symbol.dispose) Simulation.prototype[Symbol.dispose] = Simulation.prototype.free;

/**
 * The time of the first attempt strictly after `now`.
 * @param {number} now
 * @param {RulesPatch} [rules]
 * @returns {number}
 */
export function attemptAfter(now, rules) {
    const ret = wasm.attemptAfter(now, rules);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] >>> 0;
}

/**
 * The plain blows that kill an enemy under the level rule.
 * @param {CityBlowsQuery} input
 * @returns {number}
 */
export function blowsToKill(input) {
    const ret = wasm.blowsToKill(input);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] >>> 0;
}

/**
 * The four classes, with each stat marked as published or assumed.
 * @returns {Record<CastleClass, CastleClassSheet>}
 */
export function castleClasses() {
    const ret = wasm.castleClasses();
    return ret;
}

/**
 * What each ability of a class or monster costs it in MP and time.
 * @param {CastleContender} contender
 * @returns {CastleCost[]}
 */
export function castleCosts(contender) {
    const ret = wasm.castleCosts(contender);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * Each side's attacks step by step, and the wins over many seeded duels.
 * @param {CastleDuelQuery} query
 * @returns {CastleDuelReport}
 */
export function castleDuel(query) {
    const ret = wasm.castleDuel(query);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * Every sheet, ability and number of the rules.
 * @returns {CastleRulebook}
 */
export function castleRules() {
    const ret = wasm.castleRules();
    return ret;
}

/**
 * Attack minus defence, and the HP that it leaves. Neither goes below 0.
 * @param {CityDamageQuery} input
 * @returns {CityDamage}
 */
export function cityDamage(input) {
    const ret = wasm.cityDamage(input);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * A close fight to start from. Its players' stats are not the game's.
 * @returns {CitySetup}
 */
export function cityExample() {
    const ret = wasm.cityExample();
    return ret;
}

/**
 * The EXP and SP for `count` kills.
 * @param {CityRewardQuery} input
 * @returns {CityReward}
 */
export function cityReward(input) {
    const ret = wasm.cityReward(input);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * @returns {CityEnemy[]}
 */
export function cityRoster() {
    const ret = wasm.cityRoster();
    return ret;
}

/**
 * One team attack, from the technique to the enemy's HP.
 * @param {CityStrikeQuery} input
 * @returns {CityStrike}
 */
export function cityStrike(input) {
    const ret = wasm.cityStrike(input);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * @returns {CityStockTechnique[]}
 */
export function cityTechniques() {
    const ret = wasm.cityTechniques();
    return ret;
}

/**
 * The long-run figures under each value of `rules.draw` that accepts the rules' chances.
 * @param {ReadingsQuery} [query]
 * @returns {ReadingOdds[]}
 */
export function compareReadings(query) {
    const ret = wasm.compareReadings(query);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * The published rules, with the default reading of what they leave open.
 * @returns {Rules}
 */
export function defaultRules() {
    const ret = wasm.defaultRules();
    return ret;
}

/**
 * Checks a patch, and gives the whole rules with what follows from them.
 * @param {RulesPatch} [rules]
 * @returns {RulesFacts}
 */
export function describeRules(rules) {
    const ret = wasm.describeRules(rules);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * `splitReward`, with the reason for each share.
 * @param {KillInput} kill
 * @returns {ExplainedSplit}
 */
export function explainSplit(kill) {
    const ret = wasm.explainSplit(kill);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * The hunt's map that an announcement, a `/where` line or a bare name speaks of.
 * @param {string} text
 * @param {RulesPatch} [rules]
 * @returns {string}
 */
export function findMap(text, rules) {
    let deferred2_0;
    let deferred2_1;
    try {
        const ret = wasm.findMap(text, rules);
        var ptr1 = ret[0];
        var len1 = ret[1];
        if (ret[3]) {
            ptr1 = 0; len1 = 0;
            throw takeFromExternrefTable0(ret[2]);
        }
        deferred2_0 = ptr1;
        deferred2_1 = len1;
        return getStringFromWasm0(ptr1, len1);
    } finally {
        wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
}

/**
 * The chance of an S by each scheduled attempt after `now`.
 * @param {ForecastQuery} query
 * @returns {Forecast}
 */
export function forecastS(query) {
    const ret = wasm.forecastS(query);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * The largest values that the hunt takes.
 * @returns {HuntLimits}
 */
export function huntLimits() {
    const ret = wasm.huntLimits();
    return ret;
}

/**
 * The hunt's odds, computed and not sampled.
 * @param {OddsQuery} [query]
 * @returns {Odds}
 */
export function odds(query) {
    const ret = wasm.odds(query);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * The most days that a simulation plays, and the largest count that `weighReadings` takes.
 * @returns {OddsLimits}
 */
export function oddsLimits() {
    const ret = wasm.oddsLimits();
    return ret;
}

/**
 * Reads `Ana 150,150; Beto 171,150` as members on `map`.
 * @param {string} text
 * @param {string} map
 * @returns {Member[]}
 */
export function parseMembers(text, map) {
    const ret = wasm.parseMembers(text, map);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * Reads a `/where` line, a `/navi` line or bare coordinates.
 * @param {string} text
 * @returns {TypedPlace}
 */
export function parsePlace(text) {
    const ret = wasm.parsePlace(text);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * Reads a rules file as a person saved it.
 * @param {string} text
 * @returns {Rules}
 */
export function parseRules(text) {
    const ret = wasm.parseRules(text);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * One player's average earnings a day, and the days to a target.
 * @param {PlanQuery} [query]
 * @returns {Plan}
 */
export function planEarnings(query) {
    const ret = wasm.planEarnings(query);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * The long-run chance of each rank for a spawn announced on `map`; all 0 if none spawns there.
 * @param {string} map
 * @param {RulesPatch} [rules]
 * @returns {PerRank<number>}
 */
export function rankOnMap(map, rules) {
    const ret = wasm.rankOnMap(map, rules);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * Throws if a file of `size` bytes that starts with `head` (256 bytes are enough) can't be a map
 * file, so that a caller need not read gigabytes to find out.
 * @param {Uint8Array} head
 * @param {number} size
 */
export function screenMapFile(head, size) {
    const ret = wasm.screenMapFile(head, size);
    if (ret[1]) {
        throw takeFromExternrefTable0(ret[0]);
    }
}

/**
 * Counts what a `Hunt` with this seed does from 00:00 of day 0, with pity 0.
 * @param {SimulationRun} run
 * @returns {Tally}
 */
export function simulate(run) {
    const ret = wasm.simulate(run);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * Who is paid what for a kill.
 * @param {KillInput} kill
 * @returns {Split}
 */
export function splitReward(kill) {
    const ret = wasm.splitReward(kill);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * A technique's attack and ki cost when `attackers` players use it together.
 * @param {CityTeamQuery} input
 * @returns {CityTeamAttack}
 */
export function teamAttack(input) {
    const ret = wasm.teamAttack(input);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * How likely each value of `rules.draw` is, given what a player has seen.
 * @param {SightingsQuery} seen
 * @returns {Evidence}
 */
export function weighReadings(seen) {
    const ret = wasm.weighReadings(seen);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * The text of a rules file that holds every rule.
 * @param {RulesPatch} [rules]
 * @returns {string}
 */
export function writeRules(rules) {
    let deferred2_0;
    let deferred2_1;
    try {
        const ret = wasm.writeRules(rules);
        var ptr1 = ret[0];
        var len1 = ret[1];
        if (ret[3]) {
            ptr1 = 0; len1 = 0;
            throw takeFromExternrefTable0(ret[2]);
        }
        deferred2_0 = ptr1;
        deferred2_1 = len1;
        return getStringFromWasm0(ptr1, len1);
    } finally {
        wasm.__wbindgen_free(deferred2_0, deferred2_1, 1);
    }
}
function __wbg_get_imports() {
    const import0 = {
        __proto__: null,
        __wbg___wbindgen_boolean_get_4f1baf9a00be3c74: function(arg0) {
            const v = arg0;
            const ret = typeof(v) === 'boolean' ? v : undefined;
            return isLikeNone(ret) ? 0xFFFFFF : ret ? 1 : 0;
        },
        __wbg___wbindgen_is_null_c22311b1cc228e3a: function(arg0) {
            const ret = arg0 === null;
            return ret;
        },
        __wbg___wbindgen_is_string_fc456fee5d3317de: function(arg0) {
            const ret = typeof(arg0) === 'string';
            return ret;
        },
        __wbg___wbindgen_is_undefined_be5b34249ff1fc15: function(arg0) {
            const ret = arg0 === undefined;
            return ret;
        },
        __wbg___wbindgen_number_get_934b640d0889af78: function(arg0, arg1) {
            const obj = arg1;
            const ret = typeof(obj) === 'number' ? obj : undefined;
            getDataViewMemory0().setFloat64((arg0 >>> 0) + 8 * 1, isLikeNone(ret) ? 0 : ret, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, !isLikeNone(ret), true);
        },
        __wbg___wbindgen_string_get_7ce8eee7fd327545: function(arg0, arg1) {
            const obj = arg1;
            const ret = typeof(obj) === 'string' ? obj : undefined;
            var ptr1 = isLikeNone(ret) ? 0 : passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            var len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
        __wbg___wbindgen_throw_4c88d8bf264fd984: function(arg0, arg1) {
            throw new Error(getStringFromWasm0(arg0, arg1));
        },
        __wbg_call_7079795ed9dfb251: function() { return handleError(function (arg0, arg1) {
            const ret = Object.prototype.toString.call(arg1);
            const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            const len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        }, arguments); },
        __wbg_getRandomValues_2dd18d196cda08aa: function() { return handleError(function (arg0, arg1) {
            globalThis.crypto.getRandomValues(getArrayU8FromWasm0(arg0, arg1));
        }, arguments); },
        __wbg_get_2080c49015e35254: function() { return handleError(function (arg0, arg1) {
            const ret = Reflect.get(arg0, arg1);
            return ret;
        }, arguments); },
        __wbg_get_bb8b6b35041e00c9: function() { return handleError(function (arg0, arg1) {
            const ret = Reflect.get(arg0, arg1 >>> 0);
            return ret;
        }, arguments); },
        __wbg_get_unchecked_e6325ad374eff861: function(arg0, arg1) {
            const ret = arg0[arg1 >>> 0];
            return ret;
        },
        __wbg_isArray_72a886023049634b: function() { return handleError(function (arg0) {
            const ret = Array.isArray(arg0);
            return ret;
        }, arguments); },
        __wbg_isView_99b4fa7978bbffa3: function(arg0) {
            const ret = ArrayBuffer.isView(arg0);
            return ret;
        },
        __wbg_keys_d5f9077eebc82fad: function() { return handleError(function (arg0) {
            const ret = Object.keys(arg0);
            return ret;
        }, arguments); },
        __wbg_length_186163212ffe79c3: function(arg0) {
            const ret = arg0.length;
            return ret;
        },
        __wbg_length_b03a0fabb109b1e9: function(arg0) {
            const ret = arg0.length;
            return ret;
        },
        __wbg_length_e83e819f48c774e4: function(arg0) {
            const ret = arg0.length;
            return ret;
        },
        __wbg_new_787b9fb330d55d78: function(arg0, arg1) {
            const ret = new Error(getStringFromWasm0(arg0, arg1));
            return ret;
        },
        __wbg_parse_c3f72b5a24f83c01: function() { return handleError(function (arg0, arg1) {
            const ret = JSON.parse(getStringFromWasm0(arg0, arg1));
            return ret;
        }, arguments); },
        __wbg_prototypesetcall_13162965d1fe7aa3: function(arg0, arg1, arg2) {
            Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), arg2);
        },
        __wbg_random_df36b90cd78a7d54: function() {
            const ret = Math.random();
            return ret;
        },
        __wbg_set_2793479888329cb6: function() { return handleError(function (arg0, arg1, arg2) {
            const ret = Reflect.set(arg0, arg1, arg2);
            return ret;
        }, arguments); },
        __wbg_set_name_822e3903f3184979: function(arg0, arg1, arg2) {
            arg0.name = getStringFromWasm0(arg1, arg2);
        },
        __wbg_subarray_58f388a9247ac0bb: function(arg0, arg1, arg2) {
            const ret = arg0.subarray(arg1 >>> 0, arg2 >>> 0);
            return ret;
        },
        __wbindgen_generic_0000000000000001: function(arg0, arg1) {
            // Cast intrinsic for `Ref(String) -> Externref`.
            const ret = getStringFromWasm0(arg0, arg1);
            return ret;
        },
        __wbindgen_init_externref_table: function() {
            const table = wasm.__wbindgen_externrefs;
            table.set(0, undefined);
            table.set(1024, undefined);
            table.set(1025, null);
            table.set(1026, true);
            table.set(1027, false);
        },
    };
    return {
        __proto__: null,
        "./bingo_book_bg.js": import0,
    };
}

const AtlasFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_atlas_free(ptr, 1));
const CastleRunFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_castlerun_free(ptr, 1));
const CityBattleFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_citybattle_free(ptr, 1));
const HuntFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_hunt_free(ptr, 1));
const SimulationFinalization = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(ptr => wasm.__wbg_simulation_free(ptr, 1));

function addToExternrefTable0(obj) {
    const idx = wasm.__externref_table_alloc();
    wasm.__wbindgen_externrefs.set(idx, obj);
    return idx;
}

function _assertClass(instance, klass) {
    try {
        if (instance instanceof klass && instance.__wbg_ptr) return;
    } catch {}
    refuse("wrong-type", "atlas: expected an Atlas", "atlas");
}

function getArrayU8FromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return getUint8ArrayMemory0().subarray(ptr / 1, ptr / 1 + len);
}

let cachedDataViewMemory0 = null;
function getDataViewMemory0() {
    if (cachedDataViewMemory0 === null || cachedDataViewMemory0.buffer.detached === true || (cachedDataViewMemory0.buffer.detached === undefined && cachedDataViewMemory0.buffer !== wasm.memory.buffer)) {
        cachedDataViewMemory0 = new DataView(wasm.memory.buffer);
    }
    return cachedDataViewMemory0;
}

function getStringFromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    return decodeText(getUint8ArrayMemory0().subarray(ptr, ptr + len));
}

let cachedUint8ArrayMemory0 = null;
function getUint8ArrayMemory0() {
    if (cachedUint8ArrayMemory0 === null || cachedUint8ArrayMemory0.byteLength === 0) {
        cachedUint8ArrayMemory0 = new Uint8Array(wasm.memory.buffer);
    }
    return cachedUint8ArrayMemory0;
}

function handleError(f, args) {
    try {
        return f.apply(this, args);
    } catch (e) {
        const idx = addToExternrefTable0(e);
        wasm.__wbindgen_exn_store(idx);
    }
}

function isLikeNone(x) {
    return x === undefined || x === null;
}

function passStringToWasm0(arg, malloc, realloc) {
    if (realloc === undefined) {
        const buf = cachedTextEncoder.encode(arg);
        const ptr = malloc(buf.length, 1) >>> 0;
        getUint8ArrayMemory0().subarray(ptr, ptr + buf.length).set(buf);
        WASM_VECTOR_LEN = buf.length;
        return ptr;
    }

    let len = arg.length;
    let ptr = malloc(len, 1) >>> 0;

    const mem = getUint8ArrayMemory0();

    let offset = 0;

    for (; offset < len; offset++) {
        const code = arg.charCodeAt(offset);
        if (code > 0x7F) break;
        mem[ptr + offset] = code;
    }
    if (offset !== len) {
        if (offset !== 0) {
            arg = arg.slice(offset);
        }
        ptr = realloc(ptr, len, len = offset + arg.length * 3, 1) >>> 0;
        const view = getUint8ArrayMemory0().subarray(ptr + offset, ptr + len);
        const ret = cachedTextEncoder.encodeInto(arg, view);

        offset += ret.written;
        ptr = realloc(ptr, len, offset, 1) >>> 0;
    }

    WASM_VECTOR_LEN = offset;
    return ptr;
}

function takeFromExternrefTable0(idx) {
    const value = wasm.__wbindgen_externrefs.get(idx);
    wasm.__externref_table_dealloc(idx);
    return value;
}

let cachedTextDecoder = new TextDecoder('utf-8', { ignoreBOM: true });
cachedTextDecoder.decode();
const MAX_SAFARI_DECODE_BYTES = 2146435072;
let numBytesDecoded = 0;
function decodeText(bytes) {
    numBytesDecoded += bytes.length;
    if (numBytesDecoded >= MAX_SAFARI_DECODE_BYTES) {
        cachedTextDecoder = new TextDecoder('utf-8', { ignoreBOM: true });
        cachedTextDecoder.decode();
        numBytesDecoded = bytes.length;
    }
    return cachedTextDecoder.decode(bytes);
}

const cachedTextEncoder = new TextEncoder();

if (!('encodeInto' in cachedTextEncoder)) {
    cachedTextEncoder.encodeInto = function (arg, view) {
        const buf = cachedTextEncoder.encode(arg);
        view.set(buf);
        return {
            read: arg.length,
            written: buf.length
        };
    };
}

let WASM_VECTOR_LEN = 0;


function refuse(code, message, path) {
    const problem = { code, ...(path && { path }), message, details: {} };
    throw Object.assign(new Error(message), { name: "BingoBookError", code, ...(path && { path }), problems: [problem] });
}
const notReady = new Proxy({}, { get: () => refuse("not-initialised", "call and await init() first") });
let wasmModule, wasmInstance, wasm = notReady;
function __wbg_finalize_init(instance, module) {
    wasmInstance = instance;
    wasm = instance.exports;
    wasmModule = module;
    cachedDataViewMemory0 = null;
    cachedUint8ArrayMemory0 = null;
    wasm.__wbindgen_start();
    return wasm;
}

async function __wbg_load(module, imports) {
    if (typeof Response === 'function' && module instanceof Response) {
        if (!module.ok) {
            throw new Error(`failed to fetch Wasm: ${module.status} ${module.statusText} fetching '${module.url}'`);
        }

        if (typeof WebAssembly.instantiateStreaming === 'function') {
            try {
                return await WebAssembly.instantiateStreaming(module, imports);
            } catch (e) {
                const validResponse = expectedResponseType(module.type);

                if (validResponse && module.headers.get('Content-Type') !== 'application/wasm') {
                    console.warn("`WebAssembly.instantiateStreaming` failed because your server does not serve Wasm with `application/wasm` MIME type. Falling back to `WebAssembly.instantiate` which is slower. Original error:\n", e);

                } else { throw e; }
            }
        }

        const bytes = await module.arrayBuffer();
        return await WebAssembly.instantiate(bytes, imports);
    } else {
        const instance = await WebAssembly.instantiate(module, imports);

        if (instance instanceof WebAssembly.Instance) {
            return { instance, module };
        } else {
            return instance;
        }
    }

    function expectedResponseType(type) {
        switch (type) {
            case 'basic': case 'cors': case 'default': return true;
        }
        return false;
    }
}

function initSync(module) {
    if (wasm !== notReady) return wasm;


    if (module !== undefined) {
        if (Object.getPrototypeOf(module) === Object.prototype) {
            ({module} = module)
        } else {
            console.warn('using deprecated parameters for `initSync()`; pass a single object instead')
        }
    }

    const imports = __wbg_get_imports();
    if (!(module instanceof WebAssembly.Module)) {
        module = new WebAssembly.Module(module);
    }
    const instance = new WebAssembly.Instance(module, imports);
    return __wbg_finalize_init(instance, module);
}

let __wbg_init_promise;
async function __wbg_init(module_or_path) {
    if (wasm !== notReady) return wasm;
    if (__wbg_init_promise === undefined) {
        __wbg_init_promise = __wbg_init_once(module_or_path);
        __wbg_init_promise.catch(() => { __wbg_init_promise = undefined; });
    }
    return __wbg_init_promise;
}

async function __wbg_init_once(module_or_path) {

    if (module_or_path !== undefined) {
        if (Object.getPrototypeOf(module_or_path) === Object.prototype) {
            ({module_or_path} = module_or_path)
        } else {
            console.warn('using deprecated parameters for the initialization function; pass a single object instead')
        }
    }

    if (module_or_path === undefined) {
        module_or_path = new URL('bingo_book_bg.wasm', import.meta.url);
    }
    const imports = __wbg_get_imports();

    if (typeof module_or_path === 'string' || (typeof Request === 'function' && module_or_path instanceof Request) || (typeof URL === 'function' && module_or_path instanceof URL)) {
        module_or_path = fetch(module_or_path);
    }

    const { instance, module } = await __wbg_load(await module_or_path, imports);

    return __wbg_finalize_init(instance, module);
}

export { __wbg_init as default };
