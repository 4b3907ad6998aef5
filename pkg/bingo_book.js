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
     * The lineup standing the same way around `to`, with its examples on open ground.
     * @param {Lineup} lineup
     * @param {Place} to
     * @param {RulesPatch} [rules]
     * @returns {Lineup}
     */
    arrive(lineup, to, rules) {
        const ret = wasm.atlas_arrive(this.__wbg_ptr, lineup, to, rules);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * One row for each map that the rules name: whether it is known, and how its spawns fare.
     * @param {RulesPatch} [rules]
     * @returns {MapAudit[]}
     */
    audit(rules) {
        const ret = wasm.atlas_audit(this.__wbg_ptr, rules);
        if (ret[3]) {
            throw takeFromExternrefTable0(ret[2]);
        }
        var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
        wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
        return v1;
    }
    /**
     * What one cell is to the hunt.
     * @param {string} map
     * @param {number} x
     * @param {number} y
     * @param {RulesPatch} [rules]
     * @returns {CellKind}
     */
    cellKind(map, x, y, rules) {
        const ret = wasm.atlas_cellKind(this.__wbg_ptr, map, x, y, rules);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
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
     * Throws `off-map` if the place lies beyond the map's real size.
     * @param {Place} place
     */
    checkPlace(place) {
        const ret = wasm.atlas_checkPlace(this.__wbg_ptr, place);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * The nearest place that is on the map's terrain.
     * @param {Place} place
     * @returns {Place}
     */
    clamp(place) {
        const ret = wasm.atlas_clamp(this.__wbg_ptr, place);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * Forgets every file, and the source.
     */
    clear() {
        const ret = wasm.atlas_clear(this.__wbg_ptr);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * Plans what is left of a search, and says whether that is worth new orders.
     * @param {string} map
     * @param {SearchProgress} progress
     * @returns {SearchState}
     */
    continueSearch(map, progress) {
        const ret = wasm.atlas_continueSearch(this.__wbg_ptr, map, progress);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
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
     * The paths and figures of routes that are already chosen.
     * @param {string} map
     * @param {RoutesQuery} query
     * @returns {SearchPlan}
     */
    followRoutes(map, query) {
        const ret = wasm.atlas_followRoutes(this.__wbg_ptr, map, query);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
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
     * An example in range for one more member, as far as can be from the centre and the others.
     * @param {Lineup} lineup
     * @param {RulesPatch} [rules]
     * @returns {Spot}
     */
    freeSpot(lineup, rules) {
        const ret = wasm.atlas_freeSpot(this.__wbg_ptr, lineup, rules);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * The lineup with each of `who` on a new example in range.
     * @param {Lineup} lineup
     * @param {number[]} who
     * @param {RulesPatch} [rules]
     * @returns {Lineup}
     */
    gather(lineup, who, rules) {
        const ret = wasm.atlas_gather(this.__wbg_ptr, lineup, who, rules);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * The map at one pixel a cell, north up, for `putImageData`. Node has no `ImageData`.
     * @param {string} map
     * @param {MapColours} colours
     * @param {RulesPatch} [rules]
     * @returns {ImageData}
     */
    image(map, colours, rules) {
        const ret = wasm.atlas_image(this.__wbg_ptr, map, colours, rules);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * The size of a map's terrain, and whether it is real.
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
     * Adds those of `maps` that a `.grf` archive holds, the hunt's by default, and gives their
     * names. It reads by `slice`, never the whole file. A map that is encrypted or damaged goes
     * to `skipped`, or fails the load if no other was read.
     * @param {Blob} file
     * @param {string[]} [maps]
     * @param {ArchiveOptions} [options]
     * @returns {Promise<string[]>}
     */
    loadArchive(file, maps, options) {
        const ret = wasm.atlas_loadArchive(this.__wbg_ptr, file, maps, options);
        return ret;
    }
    /**
     * Adds the maps of a `map_cache.dat`, `.mcache`, `.gat`, `.fld2` or `.fld` (the last two
     * perhaps gzipped), and gives their names.
     * @param {Uint8Array} bytes
     * @param {string} fileName
     * @returns {string[]}
     */
    load(bytes, fileName) {
        const ret = wasm.atlas_load(this.__wbg_ptr, bytes, fileName);
        if (ret[3]) {
            throw takeFromExternrefTable0(ret[2]);
        }
        var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
        wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
        return v1;
    }
    /**
     * An atlas of stand-ins. Call `free()` on it when done.
     */
    constructor() {
        const ret = wasm.atlas_new();
        this.__wbg_ptr = ret;
        AtlasFinalization.register(this, this.__wbg_ptr, this);
        return this;
    }
    /**
     * The party with its movable members taken off blocked cells, and no share changed.
     * @param {Footing} footing
     * @returns {Party}
     */
    onOpenGround(footing) {
        const ret = wasm.atlas_onOpenGround(this.__wbg_ptr, footing);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * What an ink sketch of the map is drawn from.
     * @param {string} map
     * @returns {MapOutline}
     */
    outline(map) {
        const ret = wasm.atlas_outline(this.__wbg_ptr, map);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * The cells that can hold a Nukenin and are cut off from the main area, from the bottom up.
     * @param {string} map
     * @param {RulesPatch} [rules]
     * @returns {PocketCell[]}
     */
    pockets(map, rules) {
        const ret = wasm.atlas_pockets(this.__wbg_ptr, map, rules);
        if (ret[3]) {
            throw takeFromExternrefTable0(ret[2]);
        }
        var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
        wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
        return v1;
    }
    /**
     * A route for each searcher, chosen to find a Nukenin on `map` soon.
     * @param {string} map
     * @param {SearchQuery} query
     * @returns {SearchPlan}
     */
    searchPlan(map, query) {
        const ret = wasm.atlas_searchPlan(this.__wbg_ptr, map, query);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * Asks `source` for the real terrain of any map that no file holds; `undefined` leaves the
     * stand-in. Answers are remembered, so set it again when they change. It runs in the middle
     * of other calls, and must not use this atlas or a hunt that does. `names` are the maps that
     * it has, from which a misspelt name gets its suggestion.
     * @param {(map: string) => MapCells | undefined} source
     * @param {string[]} [names]
     */
    setSource(source, names) {
        const ret = wasm.atlas_setSource(this.__wbg_ptr, source, names);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
    }
    /**
     * The lineup with the examples among `who` on open ground, and no share changed.
     * @param {Lineup} lineup
     * @param {number[]} who
     * @param {RulesPatch} [rules]
     * @returns {Lineup}
     */
    settle(lineup, who, rules) {
        const ret = wasm.atlas_settle(this.__wbg_ptr, lineup, who, rules);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * The real size, if a file or our measurements give it.
     * @param {string} map
     * @returns {MapSize | undefined}
     */
    size(map) {
        const ret = wasm.atlas_size(this.__wbg_ptr, map);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * Why the file or archive last loaded gave fewer maps than it has.
     * @returns {Problem[]}
     */
    get skipped() {
        const ret = wasm.atlas_skipped(this.__wbg_ptr);
        return ret;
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
     * Whether one can stand on a cell.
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
        if (ret[3]) {
            throw takeFromExternrefTable0(ret[2]);
        }
        var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
        wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
        return v1;
    }
    /**
     * The obvious next move, which is always legal and never enters a danger on show.
     * @param {number} [target]
     * @returns {CastleAdvice}
     */
    advice(target) {
        const ret = wasm.castlerun_advice(this.__wbg_ptr, target);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * Whether the hero's stats differ from those of its class.
     * @returns {boolean}
     */
    get edited() {
        const ret = wasm.castlerun_edited(this.__wbg_ptr);
        return ret !== 0;
    }
    /**
     * The latest events, oldest first.
     * @returns {CastleEvent[]}
     */
    log() {
        const ret = wasm.castlerun_log(this.__wbg_ptr);
        var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
        wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
        return v1;
    }
    /**
     * Puts a hero at the entrance of a castle.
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
        if (ret[3]) {
            throw takeFromExternrefTable0(ret[2]);
        }
        var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
        wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
        return v1;
    }
    /**
     * Every event so far.
     * @returns {CityEvent[]}
     */
    get log() {
        const ret = wasm.citybattle_log(this.__wbg_ptr);
        var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
        wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
        return v1;
    }
    /**
     * Starts a battle, or lists all that is wrong with the set-up.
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
        var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
        wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
        return v1;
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
     * Renames a player or a group, and the battle goes on. A blank name gives a group its kind's.
     * @param {CitySide} side
     * @param {number} index
     * @param {string} name
     */
    rename(side, index, name) {
        const ret = wasm.citybattle_rename(this.__wbg_ptr, side, index, name);
        if (ret[1]) {
            throw takeFromExternrefTable0(ret[0]);
        }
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
     * Complete, and with the techniques and names as they are now.
     * @returns {CityNamedSetup}
     */
    get setup() {
        const ret = wasm.citybattle_setup(this.__wbg_ptr);
        return ret;
    }
    /**
     * Whose turn it is, and what everybody has left.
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
        if (ret[3]) {
            throw takeFromExternrefTable0(ret[2]);
        }
        var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
        wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
        return v1;
    }
    /**
     * Runs `@forcenukenin`. A refusal throws.
     * @param {string} text
     * @param {number} gmLevel
     * @returns {SpawnEvent}
     */
    command(text, gmLevel) {
        const ret = wasm.hunt_command(this.__wbg_ptr, text, gmLevel);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * Has the living Nukenin defeated, and pays its reward.
     * @param {DefeatInput} kill
     * @returns {DefeatEvent}
     */
    defeat(kill) {
        const ret = wasm.hunt_defeat(this.__wbg_ptr, kill);
        if (ret[2]) {
            throw takeFromExternrefTable0(ret[1]);
        }
        return takeFromExternrefTable0(ret[0]);
    }
    /**
     * What the mural shows now.
     * @returns {Mural}
     */
    mural() {
        const ret = wasm.hunt_mural(this.__wbg_ptr);
        return ret;
    }
    /**
     * A hunt with no Nukenin alive.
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
     * The time of the next scheduled attempt.
     * @returns {number}
     */
    get nextAttempt() {
        const ret = wasm.hunt_nextAttempt(this.__wbg_ptr);
        return ret >>> 0;
    }
    /**
     * The time on the clock.
     * @returns {number}
     */
    get now() {
        const ret = wasm.hunt_now(this.__wbg_ptr);
        return ret >>> 0;
    }
    /**
     * The living Nukenin, if there is one.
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
     * The pity counter.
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
     * The whole rules in force.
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
     * The seed of its dice.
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
     * A run with no day played yet.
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
     * The counts and the estimates so far.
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
 * The ledger with these kills counted, and each share added to its owner's total.
 * @param {Ledger} ledger
 * @param {PaidKill[]} kills
 * @returns {Ledger}
 */
export function addKills(ledger, kills) {
    const ret = wasm.addKills(ledger, kills);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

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
 * @returns {CastleClasses}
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
    if (ret[3]) {
        throw takeFromExternrefTable0(ret[2]);
    }
    var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
    wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
    return v1;
}

/**
 * A lower value of one stat with which a side would win more of the duels, if there is one.
 * @param {CastleDipQuery} query
 * @returns {CastleDip | undefined}
 */
export function castleDip(query) {
    const ret = wasm.castleDip(query);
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
 * The party with its names tidied. Throws what `splitReward` would find wrong with it.
 * @param {Party} party
 * @returns {Party}
 */
export function checkParty(party) {
    const ret = wasm.checkParty(party);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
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
 * What one to three players earn for a won fight, with no turns played.
 * @param {CityResultQuery} input
 * @returns {CityQuickResult}
 */
export function cityResult(input) {
    const ret = wasm.cityResult(input);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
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
 * The enemies that the City offers.
 * @returns {CityEnemy[]}
 */
export function cityRoster() {
    const ret = wasm.cityRoster();
    var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
    wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
    return v1;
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
 * The techniques that a battle has by default.
 * @returns {CityStockTechnique[]}
 */
export function cityTechniques() {
    const ret = wasm.cityTechniques();
    var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
    wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
    return v1;
}

/**
 * For each size of party from 1 to 12, an average member's earnings and the win rate that breaks even.
 * @param {PlanQuery} [query]
 * @returns {PartyPlan[]}
 */
export function compareParties(query) {
    const ret = wasm.compareParties(query);
    if (ret[3]) {
        throw takeFromExternrefTable0(ret[2]);
    }
    var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
    wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
    return v1;
}

/**
 * The long-run figures under each value of `rules.draw` that accepts the rules' chances.
 * @param {ReadingsQuery} [query]
 * @returns {ReadingOdds[]}
 */
export function compareReadings(query) {
    const ret = wasm.compareReadings(query);
    if (ret[3]) {
        throw takeFromExternrefTable0(ret[2]);
    }
    var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
    wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
    return v1;
}

/**
 * The odds under `before` and under `rules`, with the differences.
 * @param {ComparisonQuery} [query]
 * @returns {Comparison}
 */
export function compareRules(query) {
    const ret = wasm.compareRules(query);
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
 * A diary's kills with their shares, each member's earnings, and the rivals' kills.
 * @param {GivenDiary} diary
 * @param {TotalsQuery} [query]
 * @returns {DiaryTotals}
 */
export function diaryTotals(diary, query) {
    const ret = wasm.diaryTotals(diary, query);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * The diary after its player's own change. What is removed is remembered, and a defeat's notes go
 * with it. What is added comes in even if it was once removed.
 * @param {GivenDiary} diary
 * @param {DiaryEdit} edit
 * @returns {Diary}
 */
export function editDiary(diary, edit) {
    const ret = wasm.editDiary(diary, edit);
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
 * The cell that a party keeps its formation around: `death` if more members are paid there, and
 * otherwise `spawn`.
 * @param {Chase} chase
 * @param {RulesPatch} [rules]
 * @returns {Place}
 */
export function formationAnchor(chase, rules) {
    const ret = wasm.formationAnchor(chase, rules);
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
 * Each result's share of all attempts, pity included, if each Nukenin dies before the next one.
 * @param {RulesPatch} [rules]
 * @returns {PerAttempt}
 */
export function longRun(rules) {
    const ret = wasm.longRun(rules);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * `mine` with what `theirs` holds, except what `mine` remembers removing.
 * @param {GivenDiary} mine
 * @param {GivenDiary} theirs
 * @returns {Merged}
 */
export function mergeDiaries(mine, theirs) {
    const ret = wasm.mergeDiaries(mine, theirs);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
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
 * Which of a player's files to load, and in what order, so that each map ends up as the game has
 * it. `maps`, the hunt's by default, are those worth taking from a folder.
 * @param {PickedFile[]} files
 * @param {string[]} [maps]
 * @returns {LoadOrder}
 */
export function orderMapFiles(files, maps) {
    const ret = wasm.orderMapFiles(files, maps);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * The server's announcements in a chat log of up to 1 MB. Other lines are skipped.
 * @param {string} text
 * @returns {ChatEvent[]}
 */
export function parseChat(text) {
    const ret = wasm.parseChat(text);
    if (ret[3]) {
        throw takeFromExternrefTable0(ret[2]);
    }
    var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
    wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
    return v1;
}

/**
 * Reads a diary's file of up to 16 MB. An entry that can't be read is left out, and named.
 * @param {string} text
 * @returns {OpenedDiary}
 */
export function parseDiary(text) {
    const ret = wasm.parseDiary(text);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * Reads `Ana 150,150; Beto 171,150` as members on `map`.
 * @param {string} text
 * @param {string} map
 * @returns {Member[]}
 */
export function parseMembers(text, map) {
    const ret = wasm.parseMembers(text, map);
    if (ret[3]) {
        throw takeFromExternrefTable0(ret[2]);
    }
    var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
    wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
    return v1;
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
 * The announcements of a chat log as sightings, each on its day and attempt.
 * @param {string} text
 * @param {PlacementQuery} query
 * @returns {Placed[]}
 */
export function placeChat(text, query) {
    const ret = wasm.placeChat(text, query);
    if (ret[3]) {
        throw takeFromExternrefTable0(ret[2]);
    }
    var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
    wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
    return v1;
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
 * @returns {RankChances}
 */
export function rankOnMap(map, rules) {
    const ret = wasm.rankOnMap(map, rules);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * A diary's forecast, the chance of an S in a player's hours, its conflicts with their causes,
 * and its counts for `weighReadings`.
 * @param {DiaryQuery} query
 * @returns {DiaryReport}
 */
export function readDiary(query) {
    const ret = wasm.readDiary(query);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * What a chat, a list or a spreadsheet says about a party. It refuses no text of up to 1 MB.
 * @param {string} text
 * @param {PartyQuery} [query]
 * @returns {PartyReading}
 */
export function readParty(text, query) {
    const ret = wasm.readParty(text, query);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * `readParty` line by line, with the reason for each doubt: what a preview needs.
 * @param {string} text
 * @param {PartyQuery} [query]
 * @returns {PartyLine[]}
 */
export function readPartyLines(text, query) {
    const ret = wasm.readPartyLines(text, query);
    if (ret[3]) {
        throw takeFromExternrefTable0(ret[2]);
    }
    var v1 = getArrayJsValueFromWasm0(ret[0], ret[1]);
    wasm.__wbindgen_free(ret[0], ret[1] * 4, 4);
    return v1;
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
 * What a search plan assumes, and its limits.
 * @returns {SearchModel}
 */
export function searchModel() {
    const ret = wasm.searchModel();
    return ret;
}

/**
 * The instant at which the wall clock of `zone` shows `minutes`. Where summer time repeats an
 * hour, it is the first; where it skips one, it is as if the clocks had not changed yet.
 * @param {number} minutes
 * @param {string} [zone]
 * @returns {Date}
 */
export function serverDate(minutes, zone) {
    const ret = wasm.serverDate(minutes, zone);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return takeFromExternrefTable0(ret[0]);
}

/**
 * The minutes since 1970-01-01 00:00 on the wall clock of `zone`, America/Sao_Paulo by default:
 * a valid `now` for every other function.
 * @param {Date | number} date
 * @param {string} [zone]
 * @returns {number}
 */
export function serverMinutes(date, zone) {
    const ret = wasm.serverMinutes(date, zone);
    if (ret[2]) {
        throw takeFromExternrefTable0(ret[1]);
    }
    return ret[0] >>> 0;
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
 * The smallest change of the chances, of pity or of the rewards that meets a goal.
 * @param {GoalQuery} query
 * @returns {Solution}
 */
export function solveRules(query) {
    const ret = wasm.solveRules(query);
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
 * The diary's file, which the page opens too.
 * @param {GivenDiary} diary
 * @returns {string}
 */
export function writeDiary(diary) {
    let deferred2_0;
    let deferred2_1;
    try {
        const ret = wasm.writeDiary(diary);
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
        __wbg_DateTimeFormat_2a2aa3f752e89bf8: function() { return handleError(function (arg0, arg1, arg2) {
            const ret = Intl.DateTimeFormat(getStringFromWasm0(arg0, arg1), arg2);
            return ret;
        }, arguments); },
        __wbg_Error_208446807d0d1e30: function(arg0, arg1) {
            const ret = Error(getStringFromWasm0(arg0, arg1));
            return ret;
        },
        __wbg___wbindgen_boolean_get_4f1baf9a00be3c74: function(arg0) {
            const v = arg0;
            const ret = typeof(v) === 'boolean' ? v : undefined;
            return isLikeNone(ret) ? 0xFFFFFF : ret ? 1 : 0;
        },
        __wbg___wbindgen_is_function_741ff2bb612836f5: function(arg0) {
            const ret = typeof(arg0) === 'function';
            return ret;
        },
        __wbg___wbindgen_is_null_c22311b1cc228e3a: function(arg0) {
            const ret = arg0 === null;
            return ret;
        },
        __wbg___wbindgen_is_null_or_undefined_fb96af93c75460ae: function(arg0) {
            const ret = arg0 == null;
            return ret;
        },
        __wbg___wbindgen_is_object_8b968c3ab8e96595: function(arg0) {
            const val = arg0;
            const ret = typeof(val) === 'object' && val !== null;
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
        __wbg__wbg_cb_unref_09736879a3f67559: function(arg0) {
            arg0._wbg_cb_unref();
        },
        __wbg_aborted_31456edf1be00084: function(arg0) {
            const ret = arg0.aborted;
            return ret;
        },
        __wbg_arrayBuffer_cbef4a426e6cf1eb: function() { return handleError(function (arg0) {
            const ret = arg0.arrayBuffer();
            return ret;
        }, arguments); },
        __wbg_call_7079795ed9dfb251: function() { return handleError(function (arg0, arg1) {
            const ret = Object.prototype.toString.call(arg1);
            const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            const len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        }, arguments); },
        __wbg_call_a410eb4b59ed5965: function() { return handleError(function (arg0, arg1, arg2) {
            const ret = arg0.call(arg1, arg2);
            return ret;
        }, arguments); },
        __wbg_call_a67f53b71faa2f54: function() { return handleError(function (arg0) {
            const ret = Date.prototype.getTime.call(arg0);
            return ret;
        }, arguments); },
        __wbg_format_e8fb66a1b08e6026: function(arg0, arg1, arg2) {
            const ret = arg1.format(arg2);
            const ptr1 = passStringToWasm0(ret, wasm.__wbindgen_malloc, wasm.__wbindgen_realloc);
            const len1 = WASM_VECTOR_LEN;
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 1, len1, true);
            getDataViewMemory0().setInt32((arg0 >>> 0) + 4 * 0, ptr1, true);
        },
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
        __wbg_instanceof_AbortSignal_16e867a9888f3bc7: function(arg0) {
            let result;
            try {
                result = arg0 instanceof AbortSignal;
            } catch (_) {
                result = false;
            }
            const ret = result;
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
        __wbg_new_13de428334042d26: function(arg0) {
            const ret = new Uint8Array(arg0);
            return ret;
        },
        __wbg_new_37eb45aaf5eeb820: function() {
            const ret = new Array();
            return ret;
        },
        __wbg_new_3e95cd7386bb9a6c: function(arg0) {
            const ret = new Date(arg0);
            return ret;
        },
        __wbg_new_7075786089b89c5e: function() {
            const ret = new Map();
            return ret;
        },
        __wbg_new_787b9fb330d55d78: function(arg0, arg1) {
            const ret = new Error(getStringFromWasm0(arg0, arg1));
            return ret;
        },
        __wbg_new_cd4348290afae586: function() {
            const ret = new Object();
            return ret;
        },
        __wbg_new_from_slice_c7cf3126a626653c: function(arg0, arg1) {
            const ret = new Uint8ClampedArray(getArrayU8FromWasm0(arg0, arg1));
            return ret;
        },
        __wbg_new_typed_e09da9dae6ee5935: function(arg0, arg1) {
            try {
                var state0 = {a: arg0, b: arg1};
                var cb0 = (arg0, arg1) => {
                    const a = state0.a;
                    state0.a = 0;
                    try {
                        return wasm_bindgen__convert__closures_____invoke__h65770456a0d4a33c(a, state0.b, arg0, arg1);
                    } finally {
                        state0.a = a;
                    }
                };
                const ret = new Promise(cb0);
                return ret;
            } finally {
                state0.a = 0;
            }
        },
        __wbg_new_with_js_u8_clamped_array_a855a355af9376ab: function() { return handleError(function (arg0, arg1) {
            const ret = new ImageData(arg0, arg1 >>> 0);
            return ret;
        }, arguments); },
        __wbg_ownKeys_c9890d5405932253: function() { return handleError(function (arg0) {
            const ret = Reflect.ownKeys(arg0);
            return ret;
        }, arguments); },
        __wbg_prototypesetcall_13162965d1fe7aa3: function(arg0, arg1, arg2) {
            Uint8Array.prototype.set.call(getArrayU8FromWasm0(arg0, arg1), arg2);
        },
        __wbg_push_c9f4893fc209f768: function(arg0, arg1) {
            const ret = arg0.push(arg1);
            return ret;
        },
        __wbg_queueMicrotask_1e8503a8a690f0a3: function(arg0) {
            const ret = arg0.queueMicrotask;
            return ret;
        },
        __wbg_queueMicrotask_4a1a4d8dd332373b: function(arg0) {
            queueMicrotask(arg0);
        },
        __wbg_resolve_dbf78ab4942478b0: function(arg0) {
            const ret = Promise.resolve(arg0);
            return ret;
        },
        __wbg_set_2793479888329cb6: function() { return handleError(function (arg0, arg1, arg2) {
            const ret = Reflect.set(arg0, arg1, arg2);
            return ret;
        }, arguments); },
        __wbg_set_8282f7e0d2d01336: function(arg0, arg1, arg2) {
            const ret = arg0.set(arg1, arg2);
            return ret;
        },
        __wbg_set_d2d33b52458e984a: function(arg0, arg1, arg2) {
            arg0[arg1 >>> 0] = arg2;
        },
        __wbg_set_e4b9a833d288759a: function(arg0, arg1, arg2) {
            arg0[arg1] = arg2;
        },
        __wbg_set_name_822e3903f3184979: function(arg0, arg1, arg2) {
            arg0.name = getStringFromWasm0(arg1, arg2);
        },
        __wbg_slice_b94f88ac0a502e53: function() { return handleError(function (arg0, arg1, arg2) {
            const ret = arg0.slice(arg1, arg2);
            return ret;
        }, arguments); },
        __wbg_static_accessor_GLOBAL_THIS_003ee833af9699fc: function() {
            const ret = typeof globalThis === 'undefined' ? undefined : globalThis;
            return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
        },
        __wbg_static_accessor_GLOBAL_e4293fb22cbe77da: function() {
            const ret = typeof global === 'undefined' ? undefined : global;
            return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
        },
        __wbg_static_accessor_SELF_53bb20457401453d: function() {
            const ret = typeof self === 'undefined' ? undefined : self;
            return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
        },
        __wbg_static_accessor_WINDOW_b5e0810bfecb7feb: function() {
            const ret = typeof window === 'undefined' ? undefined : window;
            return isLikeNone(ret) ? 0 : addToExternrefTable0(ret);
        },
        __wbg_subarray_58f388a9247ac0bb: function(arg0, arg1, arg2) {
            const ret = arg0.subarray(arg1 >>> 0, arg2 >>> 0);
            return ret;
        },
        __wbg_then_656f253a5dd7d8ea: function(arg0, arg1, arg2) {
            const ret = arg0.then(arg1, arg2);
            return ret;
        },
        __wbg_then_e3f7f2d365708be8: function(arg0, arg1) {
            const ret = arg0.then(arg1);
            return ret;
        },
        __wbindgen_generic_0000000000000001: function(arg0, arg1) {
            // Cast intrinsic for `Closure(Closure { owned: true, function: Function { arguments: [Externref], shim_idx: 50, ret: Result(Unit), inner_ret: Some(Result(Unit)) }, mutable: true }) -> Externref`.
            const ret = makeMutClosure(arg0, arg1, wasm_bindgen__convert__closures_____invoke__h821f6c343f02f6f9);
            return ret;
        },
        __wbindgen_generic_0000000000000002: function(arg0) {
            // Cast intrinsic for `F64 -> Externref`.
            const ret = arg0;
            return ret;
        },
        __wbindgen_generic_0000000000000003: function(arg0) {
            // Cast intrinsic for `I64 -> Externref`.
            const ret = arg0;
            return ret;
        },
        __wbindgen_generic_0000000000000004: function(arg0, arg1) {
            // Cast intrinsic for `Ref(String) -> Externref`.
            const ret = getStringFromWasm0(arg0, arg1);
            return ret;
        },
        __wbindgen_generic_0000000000000005: function(arg0) {
            // Cast intrinsic for `U64 -> Externref`.
            const ret = BigInt.asUintN(64, arg0);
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

function wasm_bindgen__convert__closures_____invoke__h821f6c343f02f6f9(arg0, arg1, arg2) {
    const ret = wasm.wasm_bindgen__convert__closures_____invoke__h821f6c343f02f6f9(arg0, arg1, arg2);
    if (ret[1]) {
        throw takeFromExternrefTable0(ret[0]);
    }
}

function wasm_bindgen__convert__closures_____invoke__h65770456a0d4a33c(arg0, arg1, arg2, arg3) {
    wasm.wasm_bindgen__convert__closures_____invoke__h65770456a0d4a33c(arg0, arg1, arg2, arg3);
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
    if (!(instance instanceof klass)) {
        throw new Error(`expected instance of ${klass.name}`);
    }
}

const CLOSURE_DTORS = (typeof FinalizationRegistry === 'undefined')
    ? { register: () => {}, unregister: () => {} }
    : new FinalizationRegistry(state => wasm.__wbindgen_destroy_closure(state.a, state.b));

function getArrayJsValueFromWasm0(ptr, len) {
    ptr = ptr >>> 0;
    const mem = getDataViewMemory0();
    const result = [];
    for (let i = ptr; i < ptr + 4 * len; i += 4) {
        result.push(wasm.__wbindgen_externrefs.get(mem.getUint32(i, true)));
    }
    wasm.__externref_drop_slice(ptr, len);
    return result;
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

function makeMutClosure(arg0, arg1, f) {
    const state = { a: arg0, b: arg1, cnt: 1 };
    const real = (...args) => {

        // First up with a closure we increment the internal reference
        // count. This ensures that the Rust closure environment won't
        // be deallocated while we're invoking it.
        state.cnt++;
        const a = state.a;
        state.a = 0;
        try {
            return f(a, state.b, ...args);
        } finally {
            state.a = a;
            real._wbg_cb_unref();
        }
    };
    real._wbg_cb_unref = () => {
        if (--state.cnt === 0) {
            wasm.__wbindgen_destroy_closure(state.a, state.b);
            state.a = 0;
            CLOSURE_DTORS.unregister(state);
        }
    };
    CLOSURE_DTORS.register(real, state, state);
    return real;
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

let wasmModule, wasmInstance, wasm;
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
    if (wasm !== undefined) return wasm;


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
    if (wasm !== undefined) return wasm;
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


    const imports = __wbg_get_imports();

    if (typeof module_or_path === 'string' || (typeof Request === 'function' && module_or_path instanceof Request) || (typeof URL === 'function' && module_or_path instanceof URL)) {
        module_or_path = fetch(module_or_path);
    }

    const { instance, module } = await __wbg_load(await module_or_path, imports);

    return __wbg_finalize_init(instance, module);
}

export { initSync, __wbg_init as default };
