/// <reference lib="esnext.disposable" />
type ImageData = typeof globalThis extends { ImageData: { prototype: infer T } } ? T : never;
/* tslint:disable */
/* eslint-disable */

/** @deprecated Renamed to `CastlePurpose`. */
export type CastleDeed = CastlePurpose;



/** A map's real terrain, with `cells` as `Atlas.cells` gives them. */
export interface MapCells { width: number; height: number; cells: Uint8Array }



/** Any part of the rules, laid over the defaults. */
export type RulesPatch = Patch<Rules>;
/** How long a Nukenin lives: one number, or one for each rank. What is left out is 0. */
export type KillMinutes = number | Partial<PerRank<number>>;



/** Entries in any order. A list that is left out is empty. */
export interface GivenEntries { sightings?: readonly Sighting[]; wins?: readonly Win[] }
/** A `Diary`, or any part of one: `{}` is the empty diary. */
export interface GivenDiary extends GivenEntries { removed?: GivenEntries }
/** The second argument of `editDiary`. */
export interface DiaryEdit { added?: GivenEntries; removed?: GivenEntries }



/** One thing wrong with an input. `reason` is `message` without the path, and `details` holds the values that it quotes. */
export interface Problem { code: string; path?: string; message: string; reason: string; details: Record<string, string> }
/** What every refusal throws. `code` and `path` are those of the first problem. */
export interface BingoBookError extends Error { code: string; path?: string; problems: Problem[] }
/** Any part of `T`. A list is given whole. */
export type Patch<T> = { [K in keyof T]?: T[K] extends unknown[] ? T[K] : T[K] extends object ? Patch<T[K]> : T[K] };



/** The chance of an S by each scheduled attempt after `now`, from what players saw. */
export function forecastS(query: ForecastQuery & { sightings: readonly Sighting[] }): DiaryForecast;



export interface ArchiveOptions {
    /** Stops the loading, which then fails with `cancelled` and changes nothing. */
    signal?: AbortSignal;
    /** Called after each slice, with a share that rises to 1. */
    onProgress?: (share: number) => void;
}


/**
 * A `Split`, with the reason for each share.
 */
export interface ExplainedSplit {
    announcement: string;
    shares: Share[];
    /**
     * One for each share.
     */
    reasons: Reason[];
}

/**
 * A battle at one moment.
 */
export interface CityStatus {
    /**
     * The round, from 1.
     */
    round: number;
    /**
     * Whose turn it is. Absent once the battle is over.
     */
    turn?: CityFighter;
    /**
     * How the battle ended. Absent while it goes on.
     */
    outcome?: CityOutcome;
    /**
     * Those still standing, fastest first.
     */
    order: CityFighter[];
    /**
     * The players who may join a team attack on this turn.
     */
    allies: number[];
    /**
     * Each player, in the set-up's order.
     */
    players: CityPlayerStatus[];
    /**
     * Each group, in the set-up's order.
     */
    enemies: CityGroupStatus[];
}

/**
 * A cell as somebody wrote it.
 */
export interface TypedPlace {
    /**
     * The map, if the text names one.
     */
    map?: string;
    x: number;
    y: number;
    /**
     * True if the word taken for the map may be something else, such as a name.
     */
    doubtful?: boolean;
}

/**
 * A cell of a map.
 */
export interface Cell {
    /**
     * The column, from 0 at the left.
     */
    x: number;
    /**
     * The row, from 0 at the bottom.
     */
    y: number;
}

/**
 * A cell of a map.
 */
export interface Place {
    /**
     * The map's name, such as `prt_fild02`.
     */
    map: string;
    /**
     * The column, from the left edge.
     */
    x: number;
    /**
     * The row, from the bottom edge.
     */
    y: number;
}

/**
 * A cell of a pocket.
 */
export interface PocketCell {
    x: number;
    y: number;
}

/**
 * A chance from 0 to 1 for each rank.
 */
export type RankChances = PerRank<number>;

/**
 * A character in a party, and where they stand.
 */
export interface Member {
    /**
     * Differs from every other name in the party.
     */
    name: string;
    /**
     * The map that they are on.
     */
    map: string;
    /**
     * The column, from the left edge.
     */
    x: number;
    /**
     * The row, from the bottom edge.
     */
    y: number;
    /**
     * Online unless this says otherwise.
     */
    online?: boolean;
}

/**
 * A class or a monster, with any of its stats changed.
 */
export interface CastleContender {
    /**
     * Whose sheet it starts from.
     */
    kind: CastleKind;
    /**
     * The stats that differ from the sheet's.
     */
    stats?: Partial<CastleStats>;
}

/**
 * A class or a monster.
 */
export type CastleKind = "knight" | "wizard" | "archer" | "assassin" | "rat" | "skeleton" | "spider" | "wraith" | "golem" | "champion" | "lich";

/**
 * A class or a monster. The percentages are 100 where it has no such trait.
 */
export interface CastleSheet {
    /**
     * Its stats.
     */
    stats: CastleStats;
    /**
     * The first is its usual attack.
     */
    abilities: CastleAbility[];
    /**
     * The share of its attack that a weapon carries against an adjacent target.
     */
    melee: number;
    /**
     * What its spells cost.
     */
    spellCost: number;
    /**
     * What its scrolls and wand deal.
     */
    magicItems: number;
    /**
     * Its attack on a target that has not noticed it.
     */
    sneak: number;
    /**
     * Points off the target's chance to evade.
     */
    accuracy: number;
    /**
     * Whether it takes a detection roll to notice it.
     */
    hides: boolean;
}

/**
 * A class that a hero can be.
 */
export type CastleClass = "knight" | "wizard" | "archer" | "assassin";

/**
 * A class, with where each of its stats comes from.
 */
export interface CastleClassSheet {
    /**
     * Its stats.
     */
    stats: CastleStats;
    /**
     * For each stat, `published` or `assumed`.
     */
    sources: Record<keyof CastleStats, "published" | "assumed">;
    /**
     * What it can use from the start.
     */
    abilities: CastleAbility[];
}

/**
 * A dart in the floor, or a fighter's snare.
 */
export interface CastleTrap {
    /**
     * Its cell.
     */
    at: CastleCell;
    /**
     * The fighter who set it. The castle's own darts have none.
     */
    owner?: number;
    /**
     * Whether the hero knows of it.
     */
    known: boolean;
}

/**
 * A debuff or a boon, for some turns.
 */
export type CastleEffect = "poison" | "blind" | "bleed" | "stun" | "burn" | "stopped" | "barrier" | "shadow" | "envenomed";

/**
 * A diary that was read, less the entries that could not be.
 */
export interface OpenedDiary {
    /**
     * All that could be read.
     */
    diary: Diary;
    /**
     * The paths of the entries from outside the years 2000 to 2199, which a wrong clock writes.
     */
    mistimed: string[];
    /**
     * The paths of the entries that make no sense.
     */
    damaged: string[];
}

/**
 * A diary. Each of its lists is in order of time, with no two entries equal.
 */
export type Diary = DiaryEntries & { removed: DiaryEntries };

/**
 * A file that was picked, or found in a folder that was.
 */
export interface PickedFile {
    /**
     * Its name; or, if it was found in a folder, its path from that folder's name on.
     */
    path: string;
    /**
     * In bytes.
     */
    size: number;
    /**
     * The content of an `.ini` file, which may list the client's archives.
     */
    text?: string;
}

/**
 * A forecast from sightings.
 */
export interface DiaryForecast extends Forecast {
    /**
     * The indexes of the sightings that do not fit the others, in rising order.
     */
    conflicts: number[];
}

/**
 * A grid as an ink sketch shows it. Each spot is a cell's `[x, y]`.
 */
export interface MapOutline {
    /**
     * The side of a block, in cells.
     */
    block: number;
    /**
     * How many blocks make a row.
     */
    columns: number;
    /**
     * How many cells of each block are open ground, row by row from the bottom.
     */
    open: number[];
    /**
     * How many are pond.
     */
    ponds: number[];
    /**
     * The middle of each tree, from the bottom.
     */
    trees: [number, number][];
    /**
     * Scattered spots with rock all around.
     */
    peaks: [number, number][];
    /**
     * Scattered spots with ground all around.
     */
    tufts: [number, number][];
    /**
     * Scattered spots with pond all around.
     */
    ripples: [number, number][];
}

/**
 * A group at one moment.
 */
export interface CityGroupStatus {
    /**
     * How many still stand.
     */
    alive: number;
    /**
     * How many have fallen.
     */
    fallen: number;
    /**
     * The HP of the most wounded, which single attacks hit.
     */
    frontHp: number;
    /**
     * The HP of each of the others; the front one's when it is alone.
     */
    hp: number;
    /**
     * The ki that each has left.
     */
    ki: number;
    /**
     * Whether this round's turn is spent.
     */
    acted: boolean;
    /**
     * Whether it will lose its next turn.
     */
    thrown: boolean;
}

/**
 * A group's turn. With no orders its attacks are spread evenly, and all land.
 */
export interface CityNpcOrders {
    /**
     * Every enemy of the group uses it on its own, and pays its ki.
     */
    technique?: number;
    /**
     * For each player, how many enemies attack them.
     */
    attacks?: number[];
    /**
     * For each player, how many of those attacks they dodge.
     */
    dodges?: number[];
}

/**
 * A group, with the name that it was given.
 */
export interface CityNamedGroup extends CityGroup {
    /**
     * Absent when it goes by its kind's name.
     */
    name?: string;
}

/**
 * A kill, under the default rules unless `rules` changes them.
 */
export interface KillInput {
    rank: Rank;
    death: Place;
    killer: string;
    party?: Party;
    rules?: RulesPatch;
}

/**
 * A lock as the hero sees it.
 */
export type CastlePuzzle = { kind: "braziers"; lit: boolean[] } | { kind: "runes"; lit: boolean[]; clues: CastleClue[] };

/**
 * A long-run average that staff want, such as at least one S a day.
 */
export interface Goal {
    /**
     * What is counted.
     */
    quantity: Quantity;
    /**
     * Whether `perDay` is a floor or a ceiling.
     */
    bound: Bound;
    /**
     * From 0 to 10¹².
     */
    perDay: number;
}

/**
 * A lower value of a stat that wins more, and the habit that changes most between the two.
 */
export interface CastleDip {
    /**
     * The lower value.
     */
    value: number;
    /**
     * The duels that the side wins with it.
     */
    wins: number;
    /**
     * The side's ability whose use differs most.
     */
    ability: CastleAbility;
    /**
     * Its mean uses a duel with the lower value.
     */
    uses: number;
    /**
     * Its mean uses a duel as the query stands.
     */
    usesNow: number;
    /**
     * For evasion and defence, which change only what the other side chooses: the attack that
     * it turns to against the higher value.
     */
    answer: CastleAnswer | null;
}

/**
 * A member, as one line tells of them.
 */
export interface ReadMember {
    /**
     * From 1.
     */
    line: number;
    /**
     * A known member's is spelt as it was given.
     */
    name: string;
    /**
     * True unless the line says otherwise.
     */
    online: boolean;
    /**
     * If the line names one.
     */
    map?: string;
    /**
     * The column, if the line has a cell.
     */
    x?: number;
    /**
     * The row, likewise.
     */
    y?: number;
    /**
     * The line may mean something else.
     */
    doubtful?: true;
}

/**
 * A note on the defeat that has the same minute and rank. A defeat may have several.
 */
export interface Win {
    /**
     * The defeat's minute.
     */
    at: number;
    /**
     * The defeat's rank.
     */
    rank: Rank;
    /**
     * The party or player that the announcement named.
     */
    winner?: string;
    /**
     * Whether the player's party made the kill, if the player has said.
     */
    ours?: boolean;
    /**
     * Who was there, in party order. All count as in range.
     */
    present?: string[];
    /**
     * Who was there and where they stood, in place of `present`.
     */
    cells?: WinCells;
}

/**
 * A party as it stands around `anchor`.
 */
export interface Formation {
    /**
     * The members, on their cells around `anchor`.
     */
    party: Party;
    /**
     * The cell from which each member's offset is measured.
     */
    anchor: Place;
}

/**
 * A party's spots around a Nukenin. Wherever `who` is taken, it holds indexes into `spots`.
 */
export interface Lineup {
    /**
     * The Nukenin's cell.
     */
    centre: Place;
    /**
     * One for each member, in the party's order.
     */
    spots: Spot[];
}

/**
 * A party, and a Nukenin that has moved from `spawn` to `death`.
 */
export interface Chase {
    party: Party;
    spawn: Place;
    death: Place;
}

/**
 * A party, and those of it who may be moved.
 */
export interface Footing {
    party: Party;
    /**
     * Names of members.
     */
    movable: string[];
    /**
     * Each member keeps their distance from here.
     */
    centre: Place;
    metric: Metric;
}

/**
 * A place in the castle.
 */
export interface CastleCell {
    /**
     * The column, from 0 at the left.
     */
    x: number;
    /**
     * The row, from 0 at the bottom.
     */
    y: number;
}

/**
 * A plain blow, on the most wounded enemy of a group.
 */
export interface CityBlow {
    /**
     * The first group still standing by default.
     */
    group?: number;
    /**
     * Whether the target dodged it.
     */
    dodged?: boolean;
}

/**
 * A player at one moment.
 */
export interface CityPlayerStatus {
    /**
     * The HP left.
     */
    hp: number;
    /**
     * The ki left.
     */
    ki: number;
    /**
     * Whether this round's turn is spent.
     */
    acted: boolean;
    /**
     * What their kills have paid so far.
     */
    earned: CityReward;
}

/**
 * A player or a whole group: one place in the order of turns.
 */
export interface CityFighter {
    /**
     * The side that it is on.
     */
    side: CitySide;
    /**
     * Its place in that side's list.
     */
    index: number;
}

/**
 * A player's character.
 */
export interface CityPlayer {
    /**
     * A name that no other player of the battle has.
     */
    name: string;
    /**
     * The level, from 4.
     */
    level: number;
    /**
     * Full HP.
     */
    hp: number;
    /**
     * ATK.
     */
    attack: number;
    /**
     * DEF.
     */
    defense: number;
    /**
     * Speed, which decides the order of turns.
     */
    speed: number;
    /**
     * The ki for the whole battle.
     */
    ki: number;
}

/**
 * A relic that the hero has seen and not taken.
 */
export interface CastleSeenRelic {
    /**
     * Its cell.
     */
    at: CastleCell;
    /**
     * The relic.
     */
    relic: CastleRelic;
    /**
     * Whether its guardian lives.
     */
    sealed: boolean;
}

/**
 * A run as its hero knows it.
 */
export interface CastleView {
    /**
     * The seed that drew the castle.
     */
    seed: number;
    /**
     * Whether the run goes on.
     */
    status: CastleStatus;
    /**
     * The whole turns that have passed.
     */
    turn: number;
    /**
     * Whether the hero has acted yet.
     */
    started: boolean;
    /**
     * From the bottom. ` ` unseen, `#` wall, `+` closed gate, `.` floor in sight, `,` floor
     * remembered.
     */
    rows: string[];
    /**
     * The hero.
     */
    hero: CastleCreature;
    /**
     * The relics taken.
     */
    relics: CastleRelic[];
    /**
     * The monsters slain.
     */
    kills: number;
    /**
     * Those in sight that the hero has noticed.
     */
    enemies: CastleCreature[];
    /**
     * The id of the enemy that the choices are aimed at.
     */
    target: number | null;
    /**
     * Where the Book shows the enemies that are out of sight.
     */
    foreseen: CastleCell[];
    /**
     * The hero's abilities and items.
     */
    choices: CastleChoice[];
    /**
     * The items that the hero has seen on the floor.
     */
    loot: CastleLoot[];
    /**
     * The relics that the hero has seen and not taken.
     */
    shrines: CastleSeenRelic[];
    /**
     * The traps that the hero knows of.
     */
    traps: CastleTrap[];
    /**
     * The spikes that the hero has seen.
     */
    spikes: CastleSeenSpike[];
    /**
     * The cells on which an announced attack will fall.
     */
    doomed: CastleCell[];
    /**
     * The lock of the gate beside the hero.
     */
    puzzle: CastlePuzzle | null;
    /**
     * The attack that `go` would make on the target, if one is in reach.
     */
    usualAttack: CastleAbility | null;
    /**
     * The free cells beside the hero on which nothing is about to fall, rise or spring.
     */
    safeSteps: CastleCell[];
    /**
     * Where `explore` would step.
     */
    nextStep: CastleCell | null;
    /**
     * Nothing calls for care: no enemy in sight and no spikes beside the hero.
     */
    calm: boolean;
}

/**
 * A set-up with its groups' own names. A new battle takes it as it is.
 */
export interface CityNamedSetup {
    /**
     * One to three players.
     */
    players: CityPlayer[];
    /**
     * One to six groups.
     */
    enemies: CityNamedGroup[];
    /**
     * The techniques that anybody may use.
     */
    techniques: CityTechnique[];
    /**
     * The reading of the rules.
     */
    rules: CityRules;
}

/**
 * A sighting that a chat log gives.
 */
export interface Placed {
    /**
     * What to add to the diary.
     */
    sighting: Sighting;
    /**
     * How it got its time.
     */
    basis: Basis;
    /**
     * The index of its announcement among the log's. Absent for a silence.
     */
    event?: number;
    /**
     * Who passed it on, if it is not the server's own line.
     */
    speaker?: string;
    /**
     * It should not be counted unless a person confirms it.
     */
    doubtful?: true;
    /**
     * Why it is doubtful.
     */
    doubt?: Doubt;
}

/**
 * A spike that the hero has seen.
 */
export interface CastleSeenSpike {
    /**
     * Its cell.
     */
    at: CastleCell;
    /**
     * Where it is in its cycle.
     */
    state: CastleSpikeState;
}

/**
 * A stat that is left out is the roster's.
 */
export interface CityGroupInput {
    enemy: string;
    /**
     * A name of its own, in place of the kind's.
     */
    name?: string | null;
    count: number;
    level?: number | null;
    hp?: number | null;
    attack?: number | null;
    defense?: number | null;
    speed?: number | null;
    ki?: number | null;
    expEach?: number | null;
}

/**
 * A technique as one or more players use it together.
 */
export interface CityTeamAttack {
    /**
     * The technique's attack times the number of attackers.
     */
    attack: number;
    /**
     * What each attacker pays, rounded down.
     */
    kiEach: number;
    /**
     * Whether it can be dodged, which only a lone player's attack can.
     */
    dodgeable: boolean;
}

/**
 * A technique that a battle has by default.
 */
export interface CityStockTechnique {
    /**
     * The technique.
     */
    technique: CityTechnique;
    /**
     * Whether its numbers are the game's. The others are ours.
     */
    published: boolean;
}

/**
 * A technique, used by one player or a team.
 */
export interface CityTechniqueUse {
    /**
     * The technique's place in the list.
     */
    index: number;
    /**
     * The leader first. Holds the player whose turn it is, who is alone by default.
     */
    attackers?: number[];
    /**
     * The target of a technique that hits one enemy; the first group still standing by default.
     */
    group?: number;
    /**
     * Whether the target dodged it. Only a lone player's attack can be dodged.
     */
    dodged?: boolean;
}

/**
 * A time given for one announcement. The unstamped ones before it follow.
 */
export interface Pin {
    /**
     * Its index among the log's announcements.
     */
    event: number;
    /**
     * Its time on the server's clock.
     */
    at: number;
}

/**
 * A way to measure the distance between two cells.
 */
export type Metric = "square" | "circle";

/**
 * A won fight and what it pays.
 */
export interface CityQuickResult {
    /**
     * The enemy's own name, or else its kind's.
     */
    enemy: string;
    /**
     * How many were defeated.
     */
    count: number;
    /**
     * What one kill pays.
     */
    each: CityReward;
    /**
     * What all the kills pay.
     */
    total: CityReward;
    /**
     * The total, divided in the query's order.
     */
    shares: CityResultShare[];
}

/**
 * All that a battle starts from. [`Battle::new`](super::Battle::new) checks it.
 */
export interface CitySetup {
    /**
     * One to three players.
     */
    players: CityPlayer[];
    /**
     * One to six groups.
     */
    enemies: CityGroup[];
    /**
     * The techniques that anybody may use.
     */
    techniques: CityTechnique[];
    /**
     * The reading of the rules.
     */
    rules: CityRules;
}

/**
 * All that a diary tells.
 */
export interface DiaryReport {
    /**
     * When the next S will come.
     */
    forecast: Forecast;
    /**
     * The chance of an S in the player's hours.
     */
    evening: Evening;
    /**
     * What does not fit, and why.
     */
    conflicts: Conflict[];
    /**
     * The counts of each outcome.
     */
    tally: DiaryTally;
}

/**
 * An announcement in a chat log.
 */
export type ChatEvent = { line: number; time?: number; speaker?: string; doubtful?: true } & Announcement;

/**
 * An attack that costs ki.
 */
export interface CityTechnique {
    /**
     * A name that no other technique of the battle has.
     */
    name: string;
    /**
     * Its attack, for one attacker.
     */
    attack: number;
    /**
     * Its cost, which a team shares.
     */
    ki: number;
    /**
     * Whom it hits.
     */
    reach: CityReach;
}

/**
 * An attack that the other side makes more often as the query stands than with the lower value.
 */
export interface CastleAnswer {
    /**
     * The attack.
     */
    ability: CastleAbility;
    /**
     * Its mean uses a duel against the lower value.
     */
    uses: number;
    /**
     * Its mean uses a duel as the query stands.
     */
    usesNow: number;
}

/**
 * An effect that is on a fighter.
 */
export interface CastleActiveEffect {
    /**
     * The effect.
     */
    effect: CastleEffect;
    /**
     * The turns left, rounded up.
     */
    turns: number;
}

/**
 * An enemy of the roster. All is published except `expEach`, which is fitted to the posted
 * results.
 */
export interface CityEnemy {
    /**
     * Its name on the forum.
     */
    name: string;
    /**
     * Whether the forum calls it a boss.
     */
    boss: boolean;
    /**
     * Its level.
     */
    level: number;
    /**
     * Its full HP.
     */
    hp: number;
    /**
     * Its ATK.
     */
    attack: number;
    /**
     * Its DEF.
     */
    defense: number;
    /**
     * Its Speed.
     */
    speed: number;
    /**
     * Its ki.
     */
    ki: number;
    /**
     * The EXP for killing one.
     */
    expEach: number;
}

/**
 * An item on the floor.
 */
export interface CastleLoot {
    /**
     * Its cell.
     */
    at: CastleCell;
    /**
     * The item.
     */
    item: CastleItem;
}

/**
 * Anything that a fighter can use. The table gives each one's numbers.
 */
export type CastleAbility = "strike" | "mend" | "heavyBlow" | "shieldBash" | "whirlwind" | "bolt" | "shock" | "fireball" | "barrier" | "shoot" | "piercingArrow" | "poisonArrow" | "fireArrow" | "brewPotion" | "brewRemedy" | "brewAntidote" | "brewVenom" | "lacerate" | "throwKnife" | "envenom" | "setTrap" | "shadowDance" | "smokeBomb" | "potion" | "remedy" | "antidote" | "venom" | "ether" | "herb" | "scroll" | "wand" | "stopTime" | "powerStrike" | "bite" | "thrust" | "fangs" | "hex" | "gloom" | "quake" | "cleave" | "hellfire";

/**
 * Asks for a technique's attack and cost in a team.
 */
export interface CityTeamQuery {
    /**
     * The technique's attack.
     */
    attack: number;
    /**
     * The technique's cost.
     */
    ki: number;
    /**
     * How many players use it, from 1 to 3.
     */
    attackers: number;
}

/**
 * Asks how many plain blows kill an enemy under the level rule.
 */
export interface CityBlowsQuery {
    /**
     * The player's level.
     */
    playerLevel: number;
    /**
     * The enemy's level.
     */
    enemyLevel: number;
    /**
     * Reads the level rule as 1 + the difference.
     */
    extraBlow?: boolean | null;
}

/**
 * Asks what one attack does to one target.
 */
export interface CityDamageQuery {
    /**
     * The whole attack.
     */
    attack: number;
    /**
     * The target's DEF.
     */
    defense: number;
    /**
     * The target's HP.
     */
    hp: number;
}

/**
 * Asks what one to three players earn for defeating some enemies of one kind.
 */
export interface CityResultQuery {
    /**
     * Their names. The first get the remainder of the division.
     */
    players: string[];
    /**
     * The kind's name in the roster.
     */
    enemy: string;
    /**
     * The enemy's own name.
     */
    name?: string | null;
    /**
     * How many were defeated.
     */
    count: number;
    /**
     * Overrides the kind's EXP a kill.
     */
    expEach?: number | null;
}

/**
 * Asks what some kills of one enemy pay.
 */
export interface CityRewardQuery {
    /**
     * Its name in the roster.
     */
    enemy: string;
    /**
     * How many were killed.
     */
    count: number;
    /**
     * Overrides the enemy's EXP a kill.
     */
    expEach?: number | null;
}

/**
 * Asks whether one side of a duel would win more with less of a stat.
 */
export interface CastleDipQuery {
    /**
     * The duel as it stands.
     */
    duel: CastleDuelQuery;
    /**
     * Whose stat it is.
     */
    side: CastleCorner;
    /**
     * The stat to lower.
     */
    stat: CastleStat;
}

/**
 * Averages a day.
 */
export interface Estimate {
    /**
     * What is counted.
     */
    measure: Measure;
    /**
     * The computed average.
     */
    exact: number;
    /**
     * The simulation's average.
     */
    simulated: number;
    /**
     * Half the width of the 95% interval around `simulated`.
     */
    margin: number;
    /**
     * Whether `exact` lies in that interval.
     */
    agrees: boolean;
}

/**
 * Cells side by side in one row.
 */
export interface CellRun {
    /**
     * The leftmost one's column.
     */
    x: number;
    /**
     * Their row.
     */
    y: number;
    /**
     * How many there are.
     */
    length: number;
}

/**
 * Characters who share a reward.
 */
export interface Party {
    /**
     * As the announcement of a kill gives it.
     */
    name: string;
    /**
     * In the server's order, which decides who gets the remainder.
     */
    members: Member[];
}

/**
 * Each class's sheet.
 */
export type CastleClasses = Record<CastleClass, CastleClassSheet>;

/**
 * Each is written `#rrggbb`.
 */
export interface MapColours {
    ground: string;
    /**
     * Also a stand-in's ponds.
     */
    water: string;
    /**
     * Also a stand-in's trees.
     */
    wall: string;
    cliff: string;
    /**
     * If given, marks the cells that can hold a Nukenin.
     */
    spawnable?: string;
    /**
     * If given, marks those of them that are cut off from the main area.
     */
    pocket?: string;
}

/**
 * Each searcher's whole walk, and the plan of what is ahead of them.
 */
export interface SearchOrders {
    /**
     * Those past the number of searchers are of people who have left.
     */
    walks: Walk[];
    /**
     * From where each searcher is now.
     */
    plan: SearchPlan;
}

/**
 * Earnings, and the kills behind them.
 */
export interface Ledger {
    /**
     * In the order in which each first took part, paid or not.
     */
    totals: Total[];
    /**
     * The Nukenins defeated.
     */
    kills: PerRank<number>;
}

/**
 * Enemies of one kind, which take their turn together. The stats are each one's.
 */
export interface CityGroup {
    /**
     * The kind's name in the roster.
     */
    enemy: string;
    /**
     * How many there are.
     */
    count: number;
    /**
     * The level.
     */
    level: number;
    /**
     * Full HP.
     */
    hp: number;
    /**
     * ATK.
     */
    attack: number;
    /**
     * DEF.
     */
    defense: number;
    /**
     * Speed, which decides the order of turns.
     */
    speed: number;
    /**
     * The ki for the whole battle.
     */
    ki: number;
    /**
     * The EXP for killing one.
     */
    expEach: number;
}

/**
 * Every number here is assumed, bar the stats that the classes mark as published.
 */
export interface CastleRulebook {
    /**
     * Every class and monster.
     */
    sheets: Record<CastleKind, CastleSheet>;
    /**
     * Every ability.
     */
    abilities: Record<CastleAbility, CastleAbilityRule>;
    /**
     * The numbers of the formulas.
     */
    numbers: CastleNumbers;
    /**
     * The furthest apart that a duel can start, in cells.
     */
    maxDistance: number;
}

/**
 * Every rule of the hunt. The default is what the server publishes.
 */
export interface Rules {
    /**
     * When attempts happen.
     */
    schedule: Schedule;
    /**
     * How the ranks' chances are read.
     */
    draw: DrawRule;
    /**
     * The guarantee of an S.
     */
    pity: PityRule;
    /**
     * Each rank's chance, reward and maps.
     */
    ranks: PerRank<RankRule>;
    /**
     * Where on its map a Nukenin appears.
     */
    spawn: SpawnRule;
    /**
     * Who in a party is paid.
     */
    share: ShareRule;
    /**
     * The GM level that `@forcenukenin` needs.
     */
    gmLevel: number;
}

/**
 * Has each Nukenin defeated once it has lived `killMinutes`.
 */
export interface AutoDefeatInput {
    killMinutes?: KillMinutes;
    killer: string;
    /**
     * The party, which travels to each death. Without one the killer hunts alone.
     */
    formation?: Formation;
    /**
     * Where the Nukenin that is alive now will die. Later ones die where they spawn.
     */
    death?: Place;
}

/**
 * How a `Hunt` starts.
 */
export interface HuntOptions {
    /**
     * A random one by default.
     */
    seed?: number;
    /**
     * Minutes since 00:00 of day 0; 540 by default.
     */
    start?: number;
    pity?: number;
    rules?: RulesPatch;
}

/**
 * How a battle ended, for the players.
 */
export type CityOutcome = "victory" | "defeat" | "stopped";

/**
 * How a search goes on.
 */
export interface SearchState {
    /**
     * The orders in force.
     */
    orders: SearchOrders;
    /**
     * Every cell behind each searcher.
     */
    walked: Cell[][];
    /**
     * Clearly quicker orders. They are only offered, as the others have theirs already.
     */
    better?: SearchOrders;
}

/**
 * How a sighting got its time.
 */
export type Basis = "stamp" | "order" | "silence";

/**
 * How attempts end, in shares that add up to 1.
 */
export interface PerAttempt {
    /**
     * The chance of rank C.
     */
    C: number;
    /**
     * The chance of rank B.
     */
    B: number;
    /**
     * The chance of rank A.
     */
    A: number;
    /**
     * The chance of rank S.
     */
    S: number;
    /**
     * The chance that nothing spawns.
     */
    none: number;
}

/**
 * How dangerous a Nukenin is, from the commonest to the rarest.
 */
export type Rank = "C" | "B" | "A" | "S";

/**
 * How likely one reading is.
 */
export interface ReadingChance {
    /**
     * The reading.
     */
    draw: DrawRule;
    /**
     * 0 only if this reading cannot produce the counts.
     */
    chance: number;
}

/**
 * How near a member must be to share a reward.
 */
export interface ShareRule {
    /**
     * The greatest distance that is paid, in cells.
     */
    range: number;
    /**
     * How that distance is measured.
     */
    metric: Metric;
}

/**
 * How one side of a duel fares.
 */
export interface CastleDuelSide {
    /**
     * The duels that it won.
     */
    wins: number;
    /**
     * Each of its attacks on the other, as the duel starts.
     */
    attacks: CastleAttackPreview[];
    /**
     * The chance, in percent, that it notices the other with one look from where it starts.
     */
    detection: number;
}

/**
 * How to read chances that add up to more than 100%.
 */
export type DrawRule = "thresholds" | "sequential" | "independent" | "weights";

/**
 * Long-run averages for the whole server.
 */
export interface PerDay {
    /**
     * Spawns of rank C.
     */
    C: number;
    /**
     * Spawns of rank B.
     */
    B: number;
    /**
     * Spawns of rank A.
     */
    A: number;
    /**
     * Spawns of rank S.
     */
    S: number;
    /**
     * The certificates paid out.
     */
    certificates: number;
    /**
     * The zeny paid out.
     */
    zeny: number;
}

/**
 * One Nukenin's death, however many players wrote it down.
 */
export interface DiaryKill {
    /**
     * The minute of its first report.
     */
    at: number;
    /**
     * The minute of its last.
     */
    until: number;
    /**
     * Its rank.
     */
    rank: Rank;
    /**
     * Where it had spawned, if that was seen.
     */
    map?: string;
    /**
     * Who won, if an announcement said.
     */
    winner?: string;
    /**
     * As the player marked it. An unmarked kill is ours if its winner won one that is marked so.
     */
    ours?: boolean;
    /**
     * One for each who was there.
     */
    shares: Share[];
    /**
     * Merged diaries mark it differently. The fullest mark counts.
     */
    disputed: boolean;
}

/**
 * One attack of a side on the other, as a duel starts.
 */
export interface CastleAttackPreview {
    /**
     * The attack.
     */
    ability: CastleAbility;
    /**
     * Whether it reaches from where the duel starts.
     */
    inReach: boolean;
    /**
     * Its MP cost for this side.
     */
    mp: number;
    /**
     * How long it takes this side; a turn is 100.
     */
    time: number;
    /**
     * What it would do.
     */
    forecast: CastleForecast;
}

/**
 * One attempt an hour, from `first_hour` to `last_hour`, which may lie past midnight.
 */
export interface Schedule {
    /**
     * The hour of the day's first attempt, 0 to 23.
     */
    firstHour: number;
    /**
     * The hour of its last.
     */
    lastHour: number;
    /**
     * The minute of each attempt, 0 to 59.
     */
    minute: number;
}

/**
 * One character's earnings.
 */
export interface Total {
    /**
     * Whose they are.
     */
    name: string;
    /**
     * Certificados de Missão Ninja.
     */
    certificates: number;
    /**
     * Zeny.
     */
    zeny: number;
    /**
     * True if they have left the party. A later member of the same name is somebody else.
     */
    former?: boolean;
}

/**
 * One figure under both sets of rules.
 */
export interface Shift {
    /**
     * Under the old rules.
     */
    before: number;
    /**
     * Under the new ones.
     */
    after: number;
    /**
     * `after − before`; exactly 0 where only rounding sets them apart.
     */
    difference: number;
    /**
     * The difference as a share of `before`: 0.25 is a quarter more. Absent when `before` is 0.
     */
    relative?: number;
}

/**
 * One line of a battle's log. Players and groups go by their place in the set-up.
 */
export type CityEvent = { kind: "round"; round: number } | { kind: "blow"; player: number; group: number; dodged: boolean; blows: number; damage: number; hpLeft: number; rewards: CityPlayerReward[] } | { kind: "technique"; technique: CityTechnique; attackers: number[]; team: CityTeamAttack; leaderAttack?: number; dodged: boolean; hits: CityGroupHit[]; throwsBack: boolean; rewards: CityPlayerReward[] } | { kind: "npcs"; group: number; technique?: CityTechnique; ownAttack?: number; hits: CityPlayerHit[] } | { kind: "thrown"; group: number } | { kind: "pass"; fighter: CityFighter } | { kind: "end"; outcome: CityOutcome };

/**
 * One line of an attack's arithmetic.
 */
export interface CastleStep {
    /**
     * The rule that applies.
     */
    rule: CastleStepRule;
    /**
     * What the rule takes in.
     */
    from: number;
    /**
     * Its points or percentage.
     */
    by: number;
    /**
     * What comes out.
     */
    total: number;
}

/**
 * One map of the rules. A figure is absent unless a file or our measurements give it.
 */
export interface MapAudit {
    /**
     * Its name.
     */
    map: string;
    /**
     * The ranks that list it.
     */
    ranks: Rank[];
    /**
     * Whether a loaded file or our measurements have it.
     */
    known: boolean;
    /**
     * The known map that an unknown name misspells. Absent if the name may be another real map's.
     */
    suggestion?: string;
    /**
     * The walkable cells in the spawn window.
     */
    spawnCells?: number;
    /**
     * The chance, from 0 to 1, that every try fails.
     */
    fallbackChance?: number;
    /**
     * Where the Nukenin goes then.
     */
    fallback?: Fallback;
}

/**
 * One of a battle's two sides.
 */
export type CitySide = "players" | "enemies";

/**
 * One of a duel's two sides.
 */
export type CastleCorner = "first" | "second";

/**
 * One of the hero's abilities or items.
 */
export interface CastleChoice {
    /**
     * The ability or item.
     */
    ability: CastleAbility;
    /**
     * Its MP cost for the hero.
     */
    mp: number;
    /**
     * How long it takes the hero; a turn is 100.
     */
    time: number;
    /**
     * The turns until it is ready.
     */
    cooldown: number;
    /**
     * How many of the item that it spends are in the pack.
     */
    stock: number | null;
    /**
     * Why it can't be used now.
     */
    hindrance: Problem | null;
    /**
     * What it would do to the target.
     */
    forecast: CastleForecast | null;
}

/**
 * One of the nine stats, in the order of [`Stats::NAMES`].
 */
export type CastleStat = "attack" | "hp" | "defense" | "mp" | "stealth" | "intellect" | "evasion" | "agility" | "targeting";

/**
 * One of the three things that the hero came for.
 */
export type CastleRelic = "clock" | "sword" | "book";

/**
 * One player's average income of one reward.
 */
export interface Earnings {
    /**
     * From all ranks together.
     */
    perDay: number;
    /**
     * From each rank.
     */
    perDayByRank: PerRank<number>;
    /**
     * The whole days in which the average reaches the target. Absent if it never does.
     */
    daysToTarget?: number;
}

/**
 * One player's part of a result.
 */
export interface CityResultShare {
    /**
     * The player's name, trimmed.
     */
    player: string;
    /**
     * What they earn.
     */
    reward: CityReward;
}

/**
 * One player's share of an attack's kills.
 */
export interface CityPlayerReward {
    /**
     * The player's place in the set-up.
     */
    player: number;
    /**
     * The share.
     */
    reward: CityReward;
}

/**
 * One row of the table of ranks.
 */
export interface RankRule {
    /**
     * In percent, to two decimals.
     */
    chance: number;
    /**
     * The certificates that one kill pays, before any sharing.
     */
    certificates: number;
    /**
     * The zeny that one kill pays, before any sharing.
     */
    zeny: number;
    /**
     * The monster's id on the server.
     */
    mobId: number;
    /**
     * Where the rank spawns; all are equally likely.
     */
    maps: string[];
}

/**
 * One rune comes right before another.
 */
export interface CastleClue {
    /**
     * The earlier rune, counted from 0.
     */
    before: number;
    /**
     * The rune right after it.
     */
    after: number;
}

/**
 * One searcher's orders, and how far they have got.
 */
export interface Walk {
    /**
     * The start, and then the waypoints.
     */
    cells: Cell[];
    /**
     * How many of the waypoints are ticked off.
     */
    done: number;
}

/**
 * One step of an attack's arithmetic. `attack` to `sneak` build the attack, `defense` to
 * `weakPoint` the defence, and the rest the damage.
 */
export type CastleStepRule = "attack" | "melee" | "technique" | "bonus" | "magicItem" | "sneak" | "defense" | "pierce" | "weakPoint" | "excess" | "critical" | "evaded";

/**
 * One team attack, from the technique to the enemy's HP.
 */
export interface CityStrikeQuery {
    /**
     * The technique's attack.
     */
    attack: number;
    /**
     * The technique's cost.
     */
    ki: number;
    /**
     * How many players use it, from 1 to 3.
     */
    attackers: number;
    /**
     * The leader's ATK. Left out, nothing is added to the multiplied attack.
     */
    leaderAttack?: number | null;
    /**
     * The target's DEF.
     */
    defense: number;
    /**
     * The target's HP.
     */
    hp: number;
}

/**
 * One thing that a line says. A line with several members gives one for each.
 */
export interface PartyLine {
    /**
     * From 1.
     */
    line: number;
    /**
     * Whom it is about.
     */
    subject: Subject;
    /**
     * A known member's is spelt as it was given.
     */
    name?: string;
    /**
     * If the line says.
     */
    online?: boolean;
    /**
     * If the line names one.
     */
    map?: string;
    /**
     * The column, if the line has a cell.
     */
    x?: number;
    /**
     * The row, likewise.
     */
    y?: number;
    /**
     * A kill's.
     */
    rank?: Rank;
    /**
     * Why it may mean something else.
     */
    doubt?: Doubt;
}

/**
 * One thing that happened. Which optional fields it has depends on its kind.
 */
export interface CastleEvent {
    /**
     * What happened.
     */
    kind: CastleEventKind;
    /**
     * The turn in which it did.
     */
    turn: number;
    /**
     * Who did it, or to whom it happened.
     */
    who: CastleKind;
    /**
     * That fighter's id: 0 is the hero, or the first of a duel.
     */
    id: number;
    /**
     * Where it took effect.
     */
    at: CastleCell;
    /**
     * Whom it was aimed at, or who was noticed.
     */
    target?: CastleKind;
    /**
     * Where an attack came from.
     */
    from?: CastleCell;
    /**
     * The ability used.
     */
    ability?: CastleAbility;
    /**
     * The effect gained, cured or suffered.
     */
    effect?: CastleEffect;
    /**
     * The item found or made.
     */
    item?: CastleItem;
    /**
     * The relic reached or taken.
     */
    relic?: CastleRelic;
    /**
     * HP, MP, turns, intellect or a count, by the kind of event.
     */
    amount?: number;
    /**
     * The MP paid.
     */
    mp?: number;
    /**
     * The chance, in percent, of the roll that came up: detection, evasion or a critical hit.
     */
    chance?: number;
    /**
     * An attack's arithmetic.
     */
    steps?: CastleStep[];
}

/**
 * One thing that the game master does to a battle.
 */
export type CityAction = { blow: CityBlow } | { technique: CityTechniqueUse } | { npcs: CityNpcOrders } | "pass" | "stop" | { setTechnique: { index: number; technique: CityTechnique } } | { removeTechnique: { index: number } };

/**
 * One thing that the hero does.
 */
export type CastleAction = "wait" | "explore" | { go: CastleCell } | { use: { ability: CastleAbility; target?: number } } | { touch: number };

/**
 * One value for each rank, indexed by [`Rank`].
 */
export interface PerRank<T> {
    /**
     * Rank C's.
     */
    C: T;
    /**
     * Rank B's.
     */
    B: T;
    /**
     * Rank A's.
     */
    A: T;
    /**
     * Rank S's.
     */
    S: T;
}

/**
 * One way to change the rules.
 */
export type Lever = "rewards" | "s-chance" | "pity" | "s-chance-and-pity" | "all-chances";

/**
 * Routes, and how soon they find a Nukenin. Walks are in cells, with 1.4 for a diagonal step.
 */
export interface SearchPlan {
    /**
     * One for each searcher.
     */
    routes: SearchRoute[];
    /**
     * The share of the spawn cells that `searched` has not ruled out.
     */
    left: number;
    /**
     * The share of those that some route sees; 1 if none is left.
     */
    covered: number;
    /**
     * The mean, over the cells seen, of the walk until a searcher first sees the cell.
     */
    meanWalk: number;
    /**
     * That walk's time at normal speed.
     */
    meanSeconds: number;
    /**
     * The same mean for searchers who all teleport at random, in jumps each. Real terrain only.
     */
    meanTeleports?: number;
    /**
     * The spawn cells that `searched` has ruled out.
     */
    cleared: CellRun[];
    /**
     * The spawn cells that are left and that no route sees.
     */
    missed: CellRun[];
    /**
     * On a stand-in the routes cross open ground.
     */
    source: Source;
}

/**
 * Sightings of one event that do not fit the rest.
 */
export interface Conflict {
    /**
     * Their minute.
     */
    at: number;
    /**
     * Why they do not fit.
     */
    cause: Cause;
    /**
     * Indexes into the diary.
     */
    sightings: number[];
}

/**
 * Sightings, and the notes on their defeats.
 */
export interface DiaryEntries {
    /**
     * What was seen.
     */
    sightings: Sighting[];
    /**
     * Who won.
     */
    wins: Win[];
}

/**
 * Something seen on the real server, and when.
 */
export type Sighting = { at: number } & Seen;

/**
 * Something that a simulation counts.
 */
export type Measure = "C" | "B" | "A" | "S" | "misses" | "blocked" | "byPity";

/**
 * Something that happened. `at` is its time, in minutes since 00:00 of day 0.
 */
export type HuntEvent = { kind: "spawn"; at: number; rank: Rank; map: string; x: number; y: number; mobId: number; byPity: boolean; forced: boolean; announcement: string } | { kind: "miss"; at: number } | { kind: "blocked"; at: number } | { kind: "defeat"; at: number; rank: Rank; announcement: string; shares: Share[] };

/**
 * Something that the hero can carry.
 */
export type CastleItem = "potion" | "remedy" | "antidote" | "venom" | "ether" | "herb" | "scroll" | "wand";

/**
 * The argument of `Atlas.continueSearch`.
 */
export interface SearchProgress {
    /**
     * From 1 to 12.
     */
    searchers: number;
    /**
     * Where those enter who have no walk yet.
     */
    start?: Cell;
    /**
     * The orders in hand, with their ticks.
     */
    walks: Walk[];
    /**
     * Asks for a quick first plan.
     */
    draft?: boolean;
    rules?: RulesPatch;
}

/**
 * The argument of `Atlas.followRoutes`.
 */
export interface RoutesQuery {
    /**
     * 1 to 12 routes, each its start and then its waypoints.
     */
    routes: Cell[][];
    /**
     * Cells where somebody has stood and seen nothing.
     */
    searched?: Cell[];
    rules?: RulesPatch;
}

/**
 * The argument of `Atlas.searchPlan`.
 */
export interface SearchQuery {
    /**
     * From 1 to 12.
     */
    searchers: number;
    /**
     * Where they enter. By default, near the window's centre in the largest open area.
     */
    start?: Cell;
    /**
     * In place of `start`, where the first searchers are now.
     */
    starts?: Cell[];
    /**
     * Cells where somebody has stood and seen nothing.
     */
    searched?: Cell[];
    /**
     * Asks for a quick first plan. It sees as much, by a longer walk.
     */
    draft?: boolean;
    rules?: RulesPatch;
}

/**
 * The argument of `Hunt.defeat`.
 */
export interface DefeatInput {
    killer: string;
    party?: Party;
    /**
     * The spawn cell by default.
     */
    death?: Place;
}

/**
 * The argument of `compareReadings`.
 */
export interface ReadingsQuery {
    killMinutes?: KillMinutes;
    rules?: RulesPatch;
}

/**
 * The argument of `forecastS`.
 */
export interface ForecastQuery {
    /**
     * Minutes since 00:00 of day 0, on the server's clock.
     */
    now: number;
    /**
     * The counter now; 0 by default.
     */
    pity?: number;
    /**
     * When the last S spawned, in place of `pity`.
     */
    lastS?: number;
    /**
     * What was seen up to `now`, in any order, in place of `pity` and `lastS`.
     */
    sightings?: readonly Sighting[];
    killMinutes?: KillMinutes;
    rules?: RulesPatch;
}

/**
 * The argument of `odds`.
 */
export interface OddsQuery {
    /**
     * The counter that `attemptsToS` starts from; 0 by default.
     */
    pity?: number;
    killMinutes?: KillMinutes;
    rules?: RulesPatch;
}

/**
 * The argument of `planEarnings`.
 */
export interface PlanQuery {
    /**
     * 1 by default.
     */
    partySize?: number;
    /**
     * In the party's order, from 1. The average member by default.
     */
    place?: number;
    /**
     * Those that the party can beat; all by default.
     */
    ranks?: Rank[];
    /**
     * The hours of the server's clock, 0 to 23, whose attempts the player is there for; all by default.
     */
    hours?: number[];
    /**
     * One rate for all ranks, or one for each; 100 by default.
     */
    winPercent?: number | Partial<PerRank<number>>;
    targetCertificates?: number;
    targetZeny?: number;
    killMinutes?: KillMinutes;
    rules?: RulesPatch;
}

/**
 * The argument of `readDiary`.
 */
export interface DiaryQuery {
    /**
     * Minutes since 00:00 of day 0, on the server's clock. Later sightings are left out.
     */
    now: number;
    sightings?: readonly Sighting[];
    /**
     * When the player hunts; all day by default.
     */
    hours?: Hours;
    killMinutes?: KillMinutes;
    rules?: RulesPatch;
}

/**
 * The argument of `simulate` and of `Simulation`.
 */
export interface SimulationRun {
    days: number;
    /**
     * A random one by default.
     */
    seed?: number;
    killMinutes?: KillMinutes;
    rules?: RulesPatch;
}

/**
 * The argument of `weighReadings`.
 */
export interface SightingsQuery {
    /**
     * What is left out is 0.
     */
    spawns: Partial<PerRank<number>>;
    /**
     * Attempts that brought nothing though no Nukenin was alive. Leave it out if they were not counted.
     */
    misses?: number;
    rules?: RulesPatch;
}

/**
 * The assumptions that can be switched.
 */
export interface CityRules {
    /**
     * Adds the leader's ATK to a technique's multiplied attack.
     */
    addLeaderAttack: boolean;
    /**
     * An enemy above the player's level takes 1 + the difference in blows.
     */
    extraBlow: boolean;
}

/**
 * The cell that an example was given, before it stepped aside to open ground.
 */
export interface ExampleCell {
    /**
     * The column, from the left edge.
     */
    x: number;
    /**
     * The row, from the bottom edge.
     */
    y: number;
}

/**
 * The chances of an S at one scheduled attempt.
 */
export interface ForecastPoint {
    /**
     * The attempt's time.
     */
    at: number;
    /**
     * That the next S spawns in this very attempt.
     */
    exactly: number;
    /**
     * That it has spawned by this attempt.
     */
    within: number;
}

/**
 * The first attempt by which the chance of an S is at least `level`.
 */
export interface Milestone {
    /**
     * From 0 to 1.
     */
    level: number;
    /**
     * The attempts up to and including that one.
     */
    attempts: number;
    /**
     * That attempt's time.
     */
    at: number;
}

/**
 * The guarantee of an S after a run without one.
 */
export interface PityRule {
    /**
     * The count at which the next Nukenin is an S.
     */
    after: number;
    /**
     * What raises the counter.
     */
    counts: PityCounts;
    /**
     * Whether an attempt always spawns once pity is due.
     */
    forcesSpawn: boolean;
}

/**
 * The hero, or an enemy that the hero sees.
 */
export interface CastleCreature {
    /**
     * Its id; the hero's is 0.
     */
    id: number;
    /**
     * Its class, or the monster that it is.
     */
    kind: CastleKind;
    /**
     * Where it stands.
     */
    at: CastleCell;
    /**
     * The HP left.
     */
    hp: number;
    /**
     * The MP left.
     */
    mp: number;
    /**
     * Its stats, with effects and relics.
     */
    stats: CastleStats;
    /**
     * Its debuffs and boons.
     */
    effects: CastleActiveEffect[];
    /**
     * The cells from the hero.
     */
    distance: number;
    /**
     * Whether it has noticed the hero.
     */
    alert: boolean;
    /**
     * The chance, in percent, that it does so at its next look.
     */
    detection: number;
}

/**
 * The hours of the server's clock in which a player hunts. Equal ones mean all day.
 */
export interface Hours {
    /**
     * The first hour, 0 to 23.
     */
    from: number;
    /**
     * The hour at which they stop, which may lie past midnight.
     */
    until: number;
}

/**
 * The hunt's headline figures.
 */
export interface Odds {
    /**
     * One draw, without pity.
     */
    perAttempt: PerAttempt;
    /**
     * Spawns and rewards in an average day.
     */
    perDay: PerDay;
    /**
     * Of all S, those by pity.
     */
    pityShare: number;
    /**
     * `[n]`: an S within n + 1 unblocked attempts. Ends within 1e-9 of 1, or at 10,000 entries.
     */
    attemptsToS: number[];
}

/**
 * The kills of one winner that are not ours.
 */
export interface Rival {
    /**
     * Left out for the kills whose winner is not known.
     */
    winner?: string;
    /**
     * How many of each rank.
     */
    kills: PerRank<number>;
}

/**
 * The kind of value that a field takes. It displays as its name in a problem's details.
 */
export type Shape = "whole" | "number" | "object" | "list" | "text" | "boolean" | "nothing" | "other";

/**
 * The largest values that the hunt takes.
 */
export interface HuntLimits {
    members: number;
    nameLength: number;
    advanceMinutes: number;
    /**
     * The last minute of a hunt's clock.
     */
    clockMinutes: number;
    killMinutes: number;
    /**
     * The longest map name that `Atlas.export` can write.
     */
    cacheNameLength: number;
}

/**
 * The living Nukenin.
 */
export interface Nukenin {
    /**
     * Its rank.
     */
    rank: Rank;
    /**
     * Where it spawned.
     */
    place: Place;
    /**
     * When it spawned.
     */
    since: number;
}

/**
 * The long run under one reading of the chances.
 */
export interface ReadingOdds {
    /**
     * The reading.
     */
    draw: DrawRule;
    /**
     * The plain draw.
     */
    perAttempt: PerAttempt;
    /**
     * Spawns and rewards in an average day.
     */
    perDay: PerDay;
    /**
     * Attempts that bring nothing though no Nukenin is alive.
     */
    missesADay: number;
    /**
     * Attempts that a living Nukenin blocks.
     */
    blockedADay: number;
    /**
     * Of all S, those by pity.
     */
    pityShare: number;
    /**
     * The average time from one S to the next.
     */
    daysBetweenS: number;
    /**
     * The unblocked attempts that bring an S half the time, from pity 0. Absent past 10,000.
     */
    medianAttempts?: number;
}

/**
 * The nine stats. On a sheet each runs from 0 to 100, and HP from 1.
 */
export interface CastleStats {
    /**
     * Raw damage.
     */
    attack: number;
    /**
     * Full HP. A fighter dies at 0.
     */
    hp: number;
    /**
     * Only the attack in excess of it reaches HP.
     */
    defense: number;
    /**
     * Full MP, which pays for spells, brewing and the wand.
     */
    mp: number;
    /**
     * Lowers the chance of being detected.
     */
    stealth: number;
    /**
     * Finds weak points and passages, lowers MP costs and allows the wand.
     */
    intellect: number;
    /**
     * The chance, in percent, to evade an attack, before the attacker's targeting.
     */
    evasion: number;
    /**
     * Shortens every action.
     */
    agility: number;
    /**
     * Raises detection and the critical chance, and lowers the target's evasion.
     */
    targeting: number;
}

/**
 * The numbers of one ability.
 */
export interface CastleAbilityRule {
    /**
     * What it is made with.
     */
    school: CastleSchool;
    /**
     * What it is for.
     */
    deed: CastlePurpose;
    /**
     * How far it reaches, in cells.
     */
    range: number;
    /**
     * Above 0 it is an area: around the target, or around the user in melee.
     */
    radius: number;
    /**
     * The share of the user's attack, in percent.
     */
    percent: number;
    /**
     * Added to the attack; or the HP or MP that it gives.
     */
    amount: number;
    /**
     * The share of the defence that it ignores, in percent.
     */
    pierce: number;
    /**
     * How long it takes before agility; a turn is 100.
     */
    time: number;
    /**
     * Its MP cost before the class and intellect.
     */
    mp: number;
    /**
     * The turns until it can be used again.
     */
    cooldown: number;
    /**
     * The least intellect that can use it.
     */
    intellect: number;
    /**
     * The effect that it gives its target, or its user if it is a boost.
     */
    effect: CastleEffect | null;
    /**
     * How long that effect lasts.
     */
    turns: number;
    /**
     * The item that must be in the pack.
     */
    needs: CastleItem | null;
    /**
     * Whether it uses up what it needs.
     */
    spends: boolean;
    /**
     * The item that it brews.
     */
    makes: CastleItem | null;
    /**
     * The effects that it ends.
     */
    cures: CastleEffect[];
    /**
     * Announced an action ahead, so that the target can walk out of it.
     */
    windsUp: boolean;
}

/**
 * The numbers of the formulas. Shares and chances are in percent.
 */
export interface CastleNumbers {
    /**
     * The time in a turn.
     */
    turn: number;
    /**
     * An action takes its time × 100 / (this + agility).
     */
    agilityBase: number;
    /**
     * The points of targeting that give one of critical chance and take one off evasion.
     */
    targetingPerPoint: number;
    /**
     * The damage of a critical hit.
     */
    criticalDamage: number;
    /**
     * The damage of an evaded attack.
     */
    evadedDamage: number;
    /**
     * The highest chance to evade.
     */
    maxEvasion: number;
    /**
     * The points of intellect over the target's that take one off its defence.
     */
    intellectPerWeakPoint: number;
    /**
     * The points of intellect that take one percent off MP costs.
     */
    intellectPerDiscount: number;
    /**
     * The most that intellect takes off MP costs.
     */
    maxDiscount: number;
    /**
     * Detection is this + targeting / `targeting_per_detection` − stealth − `detection_per_cell` a cell.
     */
    detectionBase: number;
    /**
     * The points of targeting that give one of detection.
     */
    targetingPerDetection: number;
    /**
     * What each cell of distance takes off detection.
     */
    detectionPerCell: number;
    /**
     * How many cells a fighter sees.
     */
    sight: number;
    /**
     * How many cells a blind fighter sees.
     */
    blindSight: number;
    /**
     * What blindness takes off targeting.
     */
    blindTargeting: number;
    /**
     * An open attack alerts the monsters this near its target.
     */
    noise: number;
    /**
     * A monster gives up a chase at this distance. A guardian never does.
     */
    chase: number;
    /**
     * The HP that poison takes each turn.
     */
    poisonDamage: number;
    /**
     * The HP that burning takes each turn.
     */
    burnDamage: number;
    /**
     * The HP that bleeding takes for each step or ability, not for each turn.
     */
    bleedDamage: number;
    /**
     * How long an envenomed weapon's poison lasts.
     */
    venomTurns: number;
    /**
     * What a barrier adds to defence.
     */
    barrierDefense: number;
    /**
     * What the Assassin's shadow adds to evasion of physical attacks.
     */
    shadowEvasion: number;
    /**
     * The damage of a physical attack evaded in that shadow.
     */
    shadowEvadedDamage: number;
    /**
     * MP comes back by one a turn, up to this.
     */
    mpTrickle: number;
    /**
     * The share of MP that a kill gives back.
     */
    mpPerKill: number;
    /**
     * The potions that a hero starts with.
     */
    startingPotions: number;
    /**
     * What the Sword adds to attack.
     */
    swordAttack: number;
    /**
     * What the Book adds to intellect.
     */
    bookIntellect: number;
    /**
     * What each relic taken adds to the HP of the guardians left.
     */
    guardianHpPerRelic: number;
    /**
     * The slain monsters that each relic taken raises again, nearest first.
     */
    risenPerRelic: number;
    /**
     * The stealth of a hidden dart.
     */
    trapStealth: number;
    /**
     * The HP that a dart takes.
     */
    dartDamage: number;
    /**
     * How long a dart's poison lasts.
     */
    dartPoisonTurns: number;
    /**
     * The HP that spikes take.
     */
    spikeDamage: number;
    /**
     * The HP that a wrong rune takes.
     */
    runeDamage: number;
    /**
     * The rune gate gives one clue, and one more for each this much intellect.
     */
    intellectPerClue: number;
    /**
     * The intellect that finds the easier secret passage.
     */
    easyPassage: number;
    /**
     * The intellect that finds the harder one.
     */
    hardPassage: number;
    /**
     * How near a secret passage must be to be found.
     */
    passageReach: number;
    /**
     * A duel is a draw after this many turns.
     */
    duelTurns: number;
}

/**
 * The options of `Hunt.advance`.
 */
export interface AdvanceOptions {
    /**
     * Stops the clock at the first spawn.
     */
    stopAtSpawn?: boolean;
    autoDefeat?: AutoDefeatInput;
}

/**
 * The outcome of [`Diary::merge`].
 */
export interface Merged {
    /**
     * The two together.
     */
    diary: Diary;
    /**
     * What came in.
     */
    added: DiaryEntries;
    /**
     * What stayed out, since the player had removed it. Adding it lets it in.
     */
    keptOut: DiaryEntries;
}

/**
 * The proposal that `compareRules` weighs.
 */
export interface ComparisonQuery {
    /**
     * The proposed rules.
     */
    rules?: RulesPatch;
    /**
     * The rules to compare them with; the defaults unless given.
     */
    before?: RulesPatch;
    /**
     * The same under both sets of rules.
     */
    killMinutes?: KillMinutes;
}

/**
 * The readings, weighed against what was seen.
 */
export interface Evidence {
    /**
     * Whether one reading stands out.
     */
    verdict: Verdict;
    /**
     * Only with the verdict `likely`.
     */
    best?: DrawRule;
    /**
     * Each reading that accepts the rules' chances. Their chances add up to 1.
     */
    readings: ReadingChance[];
}

/**
 * The result of a kill.
 */
export interface Split {
    /**
     * The server-wide line, in Portuguese.
     */
    announcement: string;
    /**
     * One a member, in party order; the killer's alone without a party.
     */
    shares: Share[];
}

/**
 * The second argument of `diaryTotals`.
 */
export interface TotalsQuery {
    /**
     * The first minute that counts; the diary's first by default.
     */
    from?: number;
    /**
     * The last minute that counts; the diary's last by default.
     */
    until?: number;
    rules?: RulesPatch;
}

/**
 * The second argument of `placeChat`.
 */
export interface PlacementQuery {
    /**
     * The log ends at this time on the server's clock, or in the day before it.
     */
    now: number;
    /**
     * The minutes to add to a stamp to get the server's time; 0 by default.
     */
    shift?: number;
    /**
     * The minutes by which the server is ahead of UTC, for stamps that name a zone; -180 by default.
     */
    utcOffset?: number;
    pins?: Pin[];
    /**
     * The diary so far. It may hold the spawn of a Nukenin whose defeat opens the log.
     */
    sightings?: readonly Sighting[];
    rules?: RulesPatch;
}

/**
 * The side of a goal's figure that is acceptable.
 */
export type Bound = "at-least" | "at-most";

/**
 * The size of the grid that the atlas has for a map, and where it comes from.
 */
export interface MapInfo {
    /**
     * In cells, from west to east.
     */
    width: number;
    /**
     * In cells, from south to north.
     */
    height: number;
    /**
     * Whether the terrain is real.
     */
    source: Source;
}

/**
 * The square window in which a Nukenin appears.
 */
export interface SpawnRule {
    /**
     * The column of the window's centre, which is also the fallback cell.
     */
    x: number;
    /**
     * The row of the centre, from the bottom.
     */
    y: number;
    /**
     * How many cells the window reaches to each side.
     */
    spread: number;
    /**
     * How many blocked cells are rolled before falling back.
     */
    tries: number;
}

/**
 * The ways to a goal.
 */
export interface Solution {
    /**
     * What the rules give as they are.
     */
    perDay: PerDay;
    /**
     * Whether that meets the goal, in which case there are no answers.
     */
    alreadyMet: boolean;
    /**
     * One for each lever that bears on the goal, whether or not it reaches it.
     */
    answers: Answer[];
}

/**
 * What [`load_order`] decided.
 */
export interface LoadOrder {
    /**
     * Indexes of the files to load. A later one wins, as it does in an atlas.
     */
    order: number[];
    /**
     * The index of the `DATA.INI` that was followed.
     */
    list: number | null;
    /**
     * Archives that the list names and that are not there, or that are there and that it leaves out.
     */
    notes: Problem[];
}

/**
 * What [`read_party`] found.
 */
export interface PartyReading {
    /**
     * The Nukenin's place, from the last line that surely gives it.
     */
    target?: { map?: string; x: number; y: number };
    /**
     * That of the last sure announcement of a kill.
     */
    rank?: Rank;
    /**
     * In the text's order. Somebody who is told of twice is here twice.
     */
    members: ReadMember[];
    /**
     * The lines, from 1, that gave nothing. Blank lines and a chat's headers are not among them.
     */
    unread: number[];
}

/**
 * What `Hunt.command` gives.
 */
export type SpawnEvent = Extract<HuntEvent, { kind: "spawn" }>;

/**
 * What `Hunt.defeat` gives.
 */
export type DefeatEvent = Extract<HuntEvent, { kind: "defeat" }>;

/**
 * What `addKills` needs of a `defeat` event.
 */
export interface PaidKill {
    rank: Rank;
    shares: Share[];
}

/**
 * What `oddsLimits` gives.
 */
export interface OddsLimits {
    days: number;
    sightings: number;
}

/**
 * What `solveRules` is to reach, and from where.
 */
export interface GoalQuery {
    goal: Goal;
    /**
     * The rules to start from.
     */
    rules?: RulesPatch;
    killMinutes?: KillMinutes;
}

/**
 * What a [`Sighting`] says.
 */
export type Seen = { kind: "spawn"; rank?: Rank; map?: string; forced?: boolean } | { kind: "miss" } | { kind: "blocked" } | { kind: "defeat"; rank: Rank } | { kind: "count"; pity: number };

/**
 * What a change of rules does.
 */
export interface Comparison {
    /**
     * In one day.
     */
    perDay: Flow;
    /**
     * In 30 days.
     */
    perMonth: Flow;
    /**
     * The average time from one S to the next.
     */
    daysBetweenS: Shift;
    /**
     * The unblocked attempts that bring an S half the time, from pity 0. Absent past 10,000.
     */
    medianAttempts?: Shift;
    /**
     * The same, for nine times in ten.
     */
    unluckyAttempts?: Shift;
    /**
     * Of all S, the share that come by pity.
     */
    pityShare: Shift;
}

/**
 * What a goal counts.
 */
export type Quantity = "S" | "certificates" | "zeny";

/**
 * What a group's attacks did to one player.
 */
export interface CityPlayerHit {
    /**
     * The player's place in the set-up.
     */
    player: number;
    /**
     * The attacks aimed at them.
     */
    attacks: number;
    /**
     * The attacks that they dodged.
     */
    dodges: number;
    /**
     * The attacks that hit.
     */
    landed: number;
    /**
     * Their DEF.
     */
    defense: number;
    /**
     * The damage of one attack.
     */
    damageEach: number;
    /**
     * The damage of all that landed.
     */
    damage: number;
    /**
     * Their HP afterwards.
     */
    hpLeft: number;
}

/**
 * What a piece of advice is for.
 */
export type CastleIntent = "explore" | "attack" | "approach" | "dodge" | "hold" | "rest" | "heal" | "gate" | "again";

/**
 * What a player with some [`Habits`] can expect.
 */
export interface Plan {
    /**
     * Scheduled in the player's hours.
     */
    attemptsADay: number;
    /**
     * The Nukenins that the party defeats in an average day.
     */
    winsADay: PerRank<number>;
    /**
     * The player's own certificates.
     */
    certificates: Earnings;
    /**
     * The player's own zeny.
     */
    zeny: Earnings;
}

/**
 * What a save holds.
 */
export interface CastleSaveOptions {
    /**
     * `false` leaves the log out, as for a link.
     */
    log?: boolean;
}

/**
 * What a search plan assumes, and its limits.
 */
export interface SearchModel {
    /**
     * How many cells a searcher sees each way.
     */
    sight: number;
    /**
     * What a straight step takes, in milliseconds.
     */
    stepMs: number;
    maxSearchers: number;
    /**
     * The most cells of one route that `followRoutes` takes.
     */
    maxWaypoints: number;
}

/**
 * What a stretch of a diary adds up to.
 */
export interface DiaryTotals {
    /**
     * In order of time.
     */
    kills: DiaryKill[];
    /**
     * Our kills, and each member's earnings.
     */
    ours: Ledger;
    /**
     * All other kills: the winner of the most first, and the unknown ones last.
     */
    rivals: Rival[];
}

/**
 * What a technique did to one group.
 */
export interface CityGroupHit {
    /**
     * The group's place in the set-up.
     */
    group: number;
    /**
     * How many of its enemies were hit.
     */
    targets: number;
    /**
     * Each one's DEF.
     */
    defense: number;
    /**
     * To each target.
     */
    damage: number;
    /**
     * How many fell.
     */
    kills: number;
    /**
     * Of the healthiest target.
     */
    hpLeft: number;
    /**
     * Of the most wounded target that survives.
     */
    lowestHp: number;
}

/**
 * What a text about a party is read against.
 */
export interface PartyQuery {
    /**
     * The names already in the party.
     */
    known?: string[];
    rules?: RulesPatch;
}

/**
 * What an ability is for.
 */
export type CastlePurpose = "attack" | "heal" | "refill" | "boost" | "brew" | "trap" | "vanish" | "stopTime";

/**
 * What an ability is made with, which decides the class traits that apply to it.
 */
export type CastleSchool = "melee" | "projectile" | "spell" | "magicItem" | "item" | "craft" | "skill" | "relic";

/**
 * What an action would do, and how it would leave the battle.
 */
export interface CityPreview {
    /**
     * What would happen.
     */
    events: CityEvent[];
    /**
     * The battle afterwards.
     */
    status: CityStatus;
}

/**
 * What an attack would do, before any dice are rolled.
 */
export interface CastleForecast {
    /**
     * The arithmetic, up to the damage of a plain hit.
     */
    steps: CastleStep[];
    /**
     * The damage of a plain hit.
     */
    damage: number;
    /**
     * The further step of a critical hit.
     */
    critical: CastleStep;
    /**
     * The further step of an evaded attack.
     */
    evaded: CastleStep;
    /**
     * The chance, in percent, that the target evades. It is rolled first.
     */
    evasionChance: number;
    /**
     * The chance, in percent, that an attack which was not evaded is critical.
     */
    criticalChance: number;
    /**
     * The mean damage, in hundredths.
     */
    meanHundredths: number;
    /**
     * Whether the target has not noticed the attacker.
     */
    sneak: boolean;
}

/**
 * What an event tells of.
 */
export type CastleEventKind = "attack" | "windUp" | "missed" | "used" | "healed" | "refilled" | "brewed" | "gained" | "cured" | "suffered" | "died" | "noticed" | "bumped" | "trapFound" | "snared" | "dart" | "spikes" | "wrongRune" | "gateOpened" | "passageFound" | "found" | "sealed" | "relicTaken" | "risen" | "won";

/**
 * What became of every attempt of a simulation.
 */
export interface Tally {
    /**
     * The Nukenins of each rank.
     */
    spawns: PerRank<number>;
    /**
     * Attempts that brought nothing though no Nukenin was alive.
     */
    misses: number;
    /**
     * Attempts that a living Nukenin blocked.
     */
    blocked: number;
    /**
     * The S that pity brought, which `spawns` counts too.
     */
    byPity: number;
}

/**
 * What came of many seeded duels.
 */
export interface CastleDuelReport {
    /**
     * How many were fought.
     */
    duels: number;
    /**
     * The query's first side.
     */
    first: CastleDuelSide;
    /**
     * The query's second side.
     */
    second: CastleDuelSide;
    /**
     * Both fell, or neither did in time.
     */
    draws: number;
    /**
     * The mean length, in hundredths of a turn.
     */
    meanTime: number;
    /**
     * The first duel, blow by blow.
     */
    sample: CastleEvent[];
}

/**
 * What is known of a map. A count is left out when nobody has measured it; none comes from a
 * stand-in.
 */
export interface MapSurvey {
    /**
     * Its name, in lower case.
     */
    map: string;
    /**
     * Where the atlas gets its terrain.
     */
    source: Source;
    /**
     * The ranks that spawn on it, from C to S.
     */
    ranks: Rank[];
    /**
     * The cells of the spawn window, blocked ones and those off the map included.
     */
    windowCells: number;
    /**
     * Width and height.
     */
    size?: [number, number];
    /**
     * On the whole map.
     */
    walkableCells?: number;
    /**
     * The walkable cells of the spawn window.
     */
    spawnCells?: number;
    /**
     * Spawn cells that can't be reached on foot from the main area.
     */
    pocketCells?: number;
    /**
     * Whether the window's centre, where a Nukenin goes when every try fails, is walkable.
     */
    baseWalkable?: boolean;
}

/**
 * What is left of a player's hours, or their next ones if they are over.
 */
export interface Evening {
    /**
     * The times of its attempts; none if the schedule has none in those hours.
     */
    attempts: number[];
    /**
     * That at least one of them brings an S, whatever happens before.
     */
    chance: number;
}

/**
 * What kills pay.
 */
export interface CityReward {
    /**
     * Experience.
     */
    exp: number;
    /**
     * SP, the points that the forum pays beside EXP.
     */
    sp: number;
}

/**
 * What lies at the cell that a Nukenin gets when every try fails.
 */
export type Fallback = "walkable" | "blocked" | "off-map";

/**
 * What one attack does to one target.
 */
export interface CityDamage {
    /**
     * Attack minus defence, and at least 0.
     */
    damage: number;
    /**
     * The target's HP afterwards, and at least 0.
     */
    hpLeft: number;
}

/**
 * What one character gets from a kill.
 */
export interface Share {
    /**
     * Whose it is.
     */
    name: string;
    /**
     * Certificados de Missão Ninja; 0 unless paid.
     */
    certificates: number;
    /**
     * 0 unless paid.
     */
    zeny: number;
    /**
     * Whether they are paid.
     */
    status: ShareStatus;
    /**
     * In cells, for a member on the same map.
     */
    distance?: number;
}

/**
 * What one lever can do for a goal.
 */
export interface Answer {
    /**
     * What is changed.
     */
    lever: Lever;
    /**
     * If true, these rules are the smallest change that meets the goal; if not, the nearest miss.
     */
    reaches: boolean;
    /**
     * The whole rules, with the change made.
     */
    rules: Rules;
    /**
     * What they give.
     */
    perDay: PerDay;
}

/**
 * What one of a sheet's abilities costs it.
 */
export interface CastleCost {
    /**
     * The ability.
     */
    ability: CastleAbility;
    /**
     * Its MP cost.
     */
    mp: number;
    /**
     * How long it takes; a turn is 100.
     */
    time: number;
}

/**
 * What one team attack does to one target.
 */
export interface CityStrike {
    /**
     * The technique's attack and cost for the team.
     */
    team: CityTeamAttack;
    /**
     * The team's attack and the leader's ATK.
     */
    total: number;
    /**
     * The total minus the target's DEF, and at least 0.
     */
    damage: number;
    /**
     * The target's HP afterwards.
     */
    hpLeft: number;
    /**
     * How many such attacks kill the target. Absent when they do no damage.
     */
    usesToKill?: number;
}

/**
 * What raises the pity counter.
 */
export type PityCounts = "spawns" | "attempts";

/**
 * What the Bingo Book tells: a rank and a map, never a cell.
 */
export type Mural = { alive: false } | { alive: true; rank: Rank; map: string };

/**
 * What the average member of a party of one size can expect.
 */
export interface PartyPlan {
    /**
     * The party's members.
     */
    size: number;
    /**
     * Certificates a day, at the player's own win rates.
     */
    certificates: number;
    /**
     * Zeny a day, likewise.
     */
    zeny: number;
    /**
     * The percentage of all hunts in the player's hours that this party must win to pay as much
     * of both rewards as the player's own does. Absent if winning them all is not enough.
     */
    breakEvenPercent?: number;
}

/**
 * What the counts allow one to say.
 */
export type Verdict = "likely" | "too-few" | "none-fits";

/**
 * What the page's main button does.
 */
export interface CastleAdvice {
    /**
     * What it is for.
     */
    intent: CastleIntent;
    /**
     * What to pass to `act`. There is none at a gate, or once the run is over.
     */
    action: CastleAction | null;
}

/**
 * What the scheduled attempts in a diary brought. Disputed ones are left out.
 */
export interface DiaryTally {
    /**
     * The spawns of each rank, the `unsure` ones included.
     */
    spawns: PerRank<number>;
    /**
     * The spawns whose rank neither their map nor their defeat tells. They are shared out in the
     * proportions of the others, since dropping them would skew the ranks that share a map.
     */
    unsure: number;
    /**
     * Attempts that brought nothing.
     */
    misses: number;
}

/**
 * What the server announces.
 */
export type Announcement = { kind: "spawn"; map: string } | { kind: "defeat"; rank: Rank; winner: string; party: boolean };

/**
 * What the whole server sees in some span of time, on average.
 */
export interface Flow {
    /**
     * The Nukenins of each rank.
     */
    spawns: PerRank<Shift>;
    /**
     * The certificates paid, if every kill pays.
     */
    certificates: Shift;
    /**
     * The zeny paid, if every kill pays.
     */
    zeny: Shift;
}

/**
 * When the next S will come, and what the counter may be now.
 */
export interface Forecast {
    /**
     * One for each scheduled attempt. Ends within 1e-9 of 1, or at 5,000 entries.
     */
    attempts: ForecastPoint[];
    /**
     * For those of 0.5, 0.9, 0.99 and 1 that `attempts` reaches.
     */
    milestones: Milestone[];
    /**
     * `[n]`: the chance that the counter is n now.
     */
    counts: number[];
    /**
     * The counter is in this range at least 9 times in 10.
     */
    likelyCounts: [number, number];
    /**
     * The chance of going this long after an S without another; 1 for a known counter.
     */
    chanceOfWait: number;
}

/**
 * Where a Nukenin died, and where the party stood.
 */
export interface WinCells {
    /**
     * Where it died.
     */
    death: Place;
    /**
     * In party order.
     */
    members: Member[];
}

/**
 * Where a [`Trial`] stands.
 */
export interface TrialReport {
    /**
     * The seed of its dice.
     */
    seed: number;
    /**
     * Played so far.
     */
    days: number;
    /**
     * The counts so far.
     */
    tally: Tally;
    /**
     * Empty until 20 batches are played, which takes a run of at least 20 days.
     */
    estimates: Estimate[];
}

/**
 * Where a map's terrain comes from.
 */
export type Source = "file" | "stand-in";

/**
 * Where a spike is in its cycle.
 */
export type CastleSpikeState = "down" | "rising" | "up";

/**
 * Where one member of a [`Lineup`] stands.
 */
export interface Spot {
    /**
     * The column, from the left edge.
     */
    x: number;
    /**
     * The row, from the bottom edge.
     */
    y: number;
    /**
     * Without one, the member is on the centre's map, whichever that is.
     */
    map?: string;
    /**
     * Only if the player did not choose the cell. Only an example is taken off a blocked one.
     */
    example?: ExampleCell;
}

/**
 * Where one searcher walks.
 */
export interface SearchRoute {
    /**
     * Every cell, from the start.
     */
    path: Cell[];
    /**
     * The cells to go to in turn, each by a shortest way. The start is not one of them.
     */
    waypoints: Cell[];
    /**
     * Of the cells seen, the share that this route sees first.
     */
    share: number;
    /**
     * The time of the whole route at normal speed.
     */
    seconds: number;
}

/**
 * Whether a member is paid and, if not, why.
 */
export type ShareStatus = "paid" | "too-far" | "other-map" | "offline";

/**
 * Whether a run goes on.
 */
export type CastleStatus = "playing" | "won" | "lost";

/**
 * Who enters which castle.
 */
export interface CastleRunOptions {
    /**
     * The Knight by default.
     */
    class?: CastleClass;
    /**
     * A random one by default.
     */
    seed?: number;
    /**
     * The stats that differ from the class's.
     */
    stats?: Partial<CastleStats>;
}

/**
 * Who fights whom, from how far and how many times.
 */
export interface CastleDuelQuery {
    /**
     * One side.
     */
    first: CastleContender;
    /**
     * The other side.
     */
    second: CastleContender;
    /**
     * How far apart they start, in cells; 1 by default.
     */
    distance?: number;
    /**
     * How many are fought; 1,000 by default.
     */
    duels?: number;
    /**
     * The seed of the dice; 0 by default.
     */
    seed?: number;
    /**
     * The second has not noticed the first, who moves first.
     */
    ambush?: boolean;
    /**
     * Both sides use nothing but their melee attacks.
     */
    meleeOnly?: boolean;
}

/**
 * Whole rules, and what follows from them.
 */
export interface RulesFacts {
    rules: Rules;
    /**
     * What differs from the defaults.
     */
    changes: RulesPatch;
    /**
     * Every map that some rank uses.
     */
    maps: string[];
    attemptsADay: number;
    /**
     * Each rank's chance in one attempt, without pity, from 0 to 1.
     */
    chances: PerRank<number>;
    missChance: number;
    /**
     * For each row from the death's own, the first and last column offset that is paid.
     */
    rangeOutline: [number, number][];
}

/**
 * Whom a [`PartyLine`] is about.
 */
export type Subject = "member" | "target" | "nobody" | "kill" | "unread";

/**
 * Whom a technique hits.
 */
export type CityReach = "one" | "all" | "explosion";

/**
 * Why a line may not mean what it was read as.
 */
export type Doubt = "words" | "quoted" | "retold" | "date" | "name" | "map";

/**
 * Why a share came out as it did.
 */
export interface Reason {
    /**
     * How many cells past the range the member stands.
     */
    beyond: number;
    /**
     * Whether the share holds one of the certificates left over.
     */
    extraCertificate: boolean;
    /**
     * Whether it holds one of the zeny left over.
     */
    extraZeny: boolean;
}

/**
 * Why sightings do not fit.
 */
export type Cause = "disagreement" | "pity" | "none-alive" | "other-rank" | "other-count" | "against-rules" | "off-schedule";

/**
 * Width and height, in cells.
 */
export type MapSize = [number, number];

/**
 * `open` is walkable, but outside the spawn window. A `pocket` can hold a Nukenin, and is cut
 * off from the map's main area.
 */
export type CellKind = "blocked" | "open" | "spawnable" | "pocket";

export interface CityRulesInput {
    addLeaderAttack?: boolean | null;
    extraBlow?: boolean | null;
}

export interface CitySetupInput {
    players: CityPlayer[];
    enemies: CityGroupInput[];
    /**
     * The stock techniques by default.
     */
    techniques?: CityTechnique[] | null;
    rules?: CityRulesInput | null;
}

export type BoundaryProblem =
| { code: "input-too-big"; details: { max: string; } }
| { code: "unreadable"; details: { } };

export type CastleProblem =
| { code: "not-a-class"; details: { } }
| { code: "run-over"; details: { } }
| { code: "no-such-ability"; details: { } }
| { code: "low-intellect"; details: { needs: string; has: string; } }
| { code: "no-herb"; details: { } }
| { code: "cooling-down"; details: { turns: string; } }
| { code: "low-mp"; details: { needs: string; has: string; } }
| { code: "not-needed"; details: { } }
| { code: "no-target"; details: { } }
| { code: "out-of-reach"; details: { needs: string; has: string; } }
| { code: "no-way"; details: { } }
| { code: "no-gate"; details: { } }
| { code: "gate-closed"; details: { } }
| { code: "nothing-to-explore"; details: { } }
| { code: "damaged-run"; details: { } };

export type CityProblem =
| { code: "level-too-low"; details: { min: string; got: string; } }
| { code: "too-many-players"; details: { max: string; got: string; } }
| { code: "no-players"; details: { } }
| { code: "no-enemies"; details: { } }
| { code: "too-many-groups"; details: { max: string; } }
| { code: "too-many-techniques"; details: { max: string; } }
| { code: "unknown-enemy"; details: { got: string; options: string; } }
| { code: "name-taken"; details: { name: string; } }
| { code: "no-such-entry"; details: { got: string; length: string; } }
| { code: "battle-over"; details: { } }
| { code: "battle-too-long"; details: { max: string; } }
| { code: "out-of-turn"; details: { name: string; } }
| { code: "fighter-down"; details: { name: string; } }
| { code: "not-enough-ki"; details: { name: string; has: string; needs: string; } }
| { code: "undodgeable"; details: { } }
| { code: "repeated-attacker"; details: { name: string; } }
| { code: "already-acted"; details: { name: string; } }
| { code: "actor-left-out"; details: { name: string; } }
| { code: "too-many-attacks"; details: { max: string; got: string; } }
| { code: "too-many-dodges"; details: { name: string; max: string; got: string; } }
| { code: "one-per-player"; details: { players: string; got: string; } }
| { code: "illegal-saved-action"; details: { cause: string; } };

export type HuntProblem =
| { code: "no-nukenin"; details: { } }
| { code: "nukenin-alive"; details: { map: string; } }
| { code: "wrong-map"; details: { map: string; got: string; } }
| { code: "unknown-command"; details: { got: string; } }
| { code: "gm-level"; details: { min: string; got: string; } };

export type InputProblem =
| { code: "missing"; details: { expected: string; shape: string & Shape; } }
| { code: "wrong-type"; details: { expected: string; shape: string & Shape; got: string; } }
| { code: "out-of-range"; details: { min: string; max: string; got: string; } }
| { code: "out-of-range"; details: { got: string; } }
| { code: "out-of-range"; details: { got: string; } }
| { code: "unknown-key"; details: { suggestion: string; options: string; } }
| { code: "unknown-key"; details: { options: string; } }
| { code: "repeated-key"; details: { } }
| { code: "unknown-choice"; details: { options: string; got: string; } }
| { code: "text-too-long"; details: { } }
| { code: "json-cut"; details: { } }
| { code: "bad-json"; details: { line: string; column: string; text: string; } }
| { code: "ambiguous-number"; details: { got: string; line: string; } }
| { code: "blank-name"; details: { } }
| { code: "long-name"; details: { max: string; got: string; } }
| { code: "control-in-name"; details: { } }
| { code: "not-a-save"; details: { format: string; } }
| { code: "newer-version"; details: { got: string; max: string; } }
| { code: "bad-dice"; details: { } };

export type MapFileProblem =
| { code: "grf-archive"; details: { } }
| { code: "file-too-big"; details: { } }
| { code: "empty-file"; details: { } }
| { code: "html-page"; details: { } }
| { code: "packed-archive"; details: { } }
| { code: "unknown-format"; details: { name: string; } }
| { code: "wrong-format"; details: { format: string; } }
| { code: "unnamed-map"; details: { name: string; } }
| { code: "truncated-file"; details: { } }
| { code: "bad-map-size"; details: { map: string; max: string; width: string; height: string; } }
| { code: "gat-version"; details: { got: string; } }
| { code: "fld2-length"; details: { map: string; got: string; expected: string; } }
| { code: "long-map-name"; details: { map: string; } }
| { code: "odd-entries"; details: { count: string; first: string; } }
| { code: "grf-version"; details: { got: string; } }
| { code: "corrupt-archive"; details: { } }
| { code: "encrypted-archive"; details: { } }
| { code: "encrypted-map"; details: { map: string; } }
| { code: "alias-elsewhere"; details: { map: string; stored: string; } }
| { code: "entry-too-big"; details: { map: string; } }
| { code: "table-too-big"; details: { max: string; } }
| { code: "missing-archive"; details: { name: string; } }
| { code: "unlisted-archive"; details: { name: string; } }
| { code: "unreadable-file"; details: { cause: string; } }
| { code: "cancelled"; details: { } }
| { code: "atlas-memory"; details: { max: string; } };

export type MapProblem =
| { code: "bad-map-name"; details: { max: string; got: string; } }
| { code: "unknown-map"; details: { got: string; } }
| { code: "unknown-map"; details: { got: string; suggestion: string; } }
| { code: "corrupt-map"; details: { map: string; } }
| { code: "off-map"; details: { map: string; x: string; y: string; right: string; top: string; } }
| { code: "atlas-busy"; details: { } }
| { code: "bad-colour"; details: { got: string; } }
| { code: "no-image-data"; details: { } };

export type OddsProblem =
| { code: "s-overdue"; details: { } }
| { code: "last-s-ahead"; details: { } }
| { code: "last-s-too-old"; details: { max: string; } }
| { code: "pity-and-last-s"; details: { } }
| { code: "sightings-and-counter"; details: { } }
| { code: "too-many-sightings"; details: { max: string; } }
| { code: "sighting-ahead"; details: { } }
| { code: "sighting-too-old"; details: { max: string; } }
| { code: "not-an-attempt"; details: { schedule: string; } }
| { code: "not-a-diary-time"; details: { } }
| { code: "damaged-diary"; details: { } }
| { code: "diary-too-long"; details: { max: string; } }
| { code: "unknown-zone"; details: { got: string; } };

export type PartyProblem =
| { code: "bad-place"; details: { got: string; } }
| { code: "members-run-together"; details: { got: string; } }
| { code: "party-size"; details: { max: string; got: string; } }
| { code: "repeated-name"; details: { name: string; } }
| { code: "killer-not-in-party"; details: { name: string; } };

export type RulesProblem =
| { code: "too-precise"; details: { got: string; } }
| { code: "map-count"; details: { max: string; got: string; } }
| { code: "repeated-map"; details: { map: string; } }
| { code: "thresholds-rise"; details: { rank: string; lower: string; } }
| { code: "nothing-spawns"; details: { } };

export type SearchProblem =
| { code: "map-too-big-to-search"; details: { map: string; width: string; height: string; max: string; } }
| { code: "no-ground"; details: { map: string; } }
| { code: "routes-too-long"; details: { max: string; } };


/**
 * Maps by name: from the files loaded, or stand-ins.
 */
export class Atlas {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The lineup standing the same way around `to`, with its examples on open ground.
     */
    arrive(lineup: Lineup, to: Place, rules?: RulesPatch): Lineup;
    /**
     * One row for each map that the rules name: whether it is known, and how its spawns fare.
     */
    audit(rules?: RulesPatch): MapAudit[];
    /**
     * What one cell is to the hunt.
     */
    cellKind(map: string, x: number, y: number, rules?: RulesPatch): CellKind;
    /**
     * One byte a cell, from the bottom row up: 0 ground, 1 water, 2 wall, 3 cliff, 4 pond, 5 tree.
     */
    cells(map: string): Uint8Array;
    /**
     * Throws `off-map` if the place lies beyond the map's real size.
     */
    checkPlace(place: Place): void;
    /**
     * The nearest place that is on the map's terrain.
     */
    clamp(place: Place): Place;
    /**
     * Forgets every file, and the source.
     */
    clear(): void;
    /**
     * Plans what is left of a search, and says whether that is worth new orders.
     */
    continueSearch(map: string, progress: SearchProgress): SearchState;
    /**
     * A `map_cache.dat` of those of `maps` that came from files.
     */
    export(maps: string[]): Uint8Array;
    /**
     * The paths and figures of routes that are already chosen.
     */
    followRoutes(map: string, query: RoutesQuery): SearchPlan;
    /**
     * Goes back to one map's stand-in, and gives whether a file held it.
     */
    forget(map: string): boolean;
    /**
     * An example in range for one more member, as far as can be from the centre and the others.
     */
    freeSpot(lineup: Lineup, rules?: RulesPatch): Spot;
    /**
     * The lineup with each of `who` on a new example in range.
     */
    gather(lineup: Lineup, who: number[], rules?: RulesPatch): Lineup;
    /**
     * The map at one pixel a cell, north up, for `putImageData`. Node has no `ImageData`.
     */
    image(map: string, colours: MapColours, rules?: RulesPatch): ImageData;
    /**
     * The size of a map's terrain, and whether it is real.
     */
    info(map: string): MapInfo;
    /**
     * Adds those of `maps` that a `.grf` archive holds, the hunt's by default, and gives their
     * names. It reads by `slice`, never the whole file. A map that is encrypted or damaged goes
     * to `skipped`, or fails the load if no other was read.
     */
    loadArchive(file: Blob, maps?: string[], options?: ArchiveOptions): Promise<string[]>;
    /**
     * Adds the maps of a `map_cache.dat`, `.mcache`, `.gat`, `.fld2` or `.fld` (the last two
     * perhaps gzipped), and gives their names.
     */
    load(bytes: Uint8Array, fileName: string): string[];
    /**
     * An atlas of stand-ins. Call `free()` on it when done.
     */
    constructor();
    /**
     * The party with its movable members taken off blocked cells, and no share changed.
     */
    onOpenGround(footing: Footing): Party;
    /**
     * What an ink sketch of the map is drawn from.
     */
    outline(map: string): MapOutline;
    /**
     * The cells that can hold a Nukenin and are cut off from the main area, from the bottom up.
     */
    pockets(map: string, rules?: RulesPatch): PocketCell[];
    /**
     * A route for each searcher, chosen to find a Nukenin on `map` soon.
     */
    searchPlan(map: string, query: SearchQuery): SearchPlan;
    /**
     * Asks `source` for the real terrain of any map that no file holds; `undefined` leaves the
     * stand-in. Answers are remembered, so set it again when they change. It runs in the middle
     * of other calls, and must not use this atlas or a hunt that does. `names` are the maps that
     * it has, from which a misspelt name gets its suggestion.
     */
    setSource(source: (map: string) => MapCells | undefined, names?: string[]): void;
    /**
     * The lineup with the examples among `who` on open ground, and no share changed.
     */
    settle(lineup: Lineup, who: number[], rules?: RulesPatch): Lineup;
    /**
     * The real size, if a file or our measurements give it.
     */
    size(map: string): MapSize | undefined;
    /**
     * `cells`, plus 8 where a Nukenin can spawn, plus 16 more where that is cut off from the main area.
     */
    spawnCells(map: string, rules?: RulesPatch): Uint8Array;
    /**
     * A map's ranks and measured figures.
     */
    survey(map: string, rules?: RulesPatch): MapSurvey;
    /**
     * The party of `formation`, standing the same way around `to`.
     */
    travel(formation: Formation, to: Place): Party;
    /**
     * Whether one can stand on a cell.
     */
    walkable(map: string, x: number, y: number): boolean;
    /**
     * Why the file or archive last loaded gave fewer maps than it has.
     */
    readonly skipped: Problem[];
}

/**
 * One game in a seeded castle.
 */
export class CastleRun {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Plays the hero's action, then the monsters' until the hero can act again.
     */
    act(action: CastleAction): CastleEvent[];
    /**
     * The obvious next move, which is always legal and never enters a danger on show.
     */
    advice(target?: number): CastleAdvice;
    /**
     * The latest events, oldest first.
     */
    log(): CastleEvent[];
    /**
     * Puts a hero at the entrance of a castle.
     */
    constructor(options?: CastleRunOptions);
    /**
     * Opens what `save` gave.
     */
    static restore(saved: string): CastleRun;
    /**
     * A versioned snapshot of the whole castle.
     */
    save(options?: CastleSaveOptions): string;
    /**
     * What the hero knows, with the choices aimed at the enemy of this id, or else the nearest.
     */
    view(target?: number): CastleView;
    /**
     * Whether the hero's stats differ from those of its class.
     */
    readonly edited: boolean;
}

/**
 * A battle, played a turn at a time.
 */
export class CityBattle {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Plays an action. An illegal one throws and spends nothing.
     */
    act(action: CityAction): CityEvent[];
    /**
     * Starts a battle, or lists all that is wrong with the set-up.
     */
    constructor(setup: CitySetupInput);
    /**
     * Leaves the NPCs to themselves, up to a player's turn or the end.
     */
    playNpcs(): CityEvent[];
    /**
     * What `act` would do or throw. Changes nothing.
     */
    preview(action: CityAction): CityPreview;
    /**
     * Renames a player or a group, and the battle goes on. A blank name gives a group its kind's.
     */
    rename(side: CitySide, index: number, name: string): void;
    /**
     * Opens what `save` gave.
     */
    static restore(saved: string): CityBattle;
    /**
     * A versioned snapshot: the set-up and every action.
     */
    save(): string;
    /**
     * Overrides a group's EXP a kill, for the kills already made too.
     */
    setExp(group: number, expEach: number): void;
    /**
     * Every event so far.
     */
    readonly log: CityEvent[];
    /**
     * Complete, and with the techniques and names as they are now.
     */
    readonly setup: CityNamedSetup;
    /**
     * Whose turn it is, and what everybody has left.
     */
    readonly status: CityStatus;
}

/**
 * A running hunt. Time is in whole minutes since 00:00 of day 0, on the server's clock.
 */
export class Hunt {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Plays every attempt in (now, now + minutes].
     */
    advance(minutes: number, options?: AdvanceOptions): HuntEvent[];
    /**
     * Runs `@forcenukenin`. A refusal throws.
     */
    command(text: string, gmLevel: number): SpawnEvent;
    /**
     * Has the living Nukenin defeated, and pays its reward.
     */
    defeat(kill: DefeatInput): DefeatEvent;
    /**
     * What the mural shows now.
     */
    mural(): Mural;
    /**
     * A hunt with no Nukenin alive.
     */
    constructor(options?: HuntOptions);
    /**
     * Opens what `save` gave. It uses stand-ins until `setAtlas` is called.
     */
    static restore(saved: string): Hunt;
    /**
     * A versioned snapshot, with the living Nukenin's cell and no terrain.
     */
    save(): string;
    /**
     * Spawns on this atlas's terrain from now on, its later loads included.
     */
    setAtlas(atlas: Atlas): void;
    /**
     * Goes on under these rules, laid over the defaults. A living Nukenin stays.
     */
    setRules(rules?: RulesPatch): void;
    /**
     * The time of the next scheduled attempt.
     */
    readonly nextAttempt: number;
    /**
     * The time on the clock.
     */
    readonly now: number;
    /**
     * The living Nukenin, if there is one.
     */
    readonly nukenin: Nukenin | undefined;
    /**
     * Whether the next Nukenin is a guaranteed S.
     */
    readonly pityDue: boolean;
    /**
     * The pity counter.
     */
    readonly pity: number;
    /**
     * The whole rules in force.
     */
    readonly rules: Rules;
    /**
     * The seed of its dice.
     */
    readonly seed: number;
}

/**
 * `simulate` in batches, with error bars against the exact figures.
 */
export class Simulation {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * A run with no day played yet.
     */
    constructor(run: SimulationRun);
    /**
     * The counts and the estimates so far.
     */
    report(): TrialReport;
    /**
     * Plays one batch, of at most 50,000 days. Gives whether more are left.
     */
    step(): boolean;
}

/**
 * The ledger with these kills counted, and each share added to its owner's total.
 */
export function addKills(ledger: Ledger, kills: PaidKill[]): Ledger;

/**
 * The time of the first attempt strictly after `now`.
 */
export function attemptAfter(now: number, rules?: RulesPatch): number;

/**
 * The plain blows that kill an enemy under the level rule.
 */
export function blowsToKill(input: CityBlowsQuery): number;

/**
 * The four classes, with each stat marked as published or assumed.
 */
export function castleClasses(): CastleClasses;

/**
 * What each ability of a class or monster costs it in MP and time.
 */
export function castleCosts(contender: CastleContender): CastleCost[];

/**
 * A lower value of one stat with which a side would win more of the duels, if there is one.
 */
export function castleDip(query: CastleDipQuery): CastleDip | undefined;

/**
 * Each side's attacks step by step, and the wins over many seeded duels.
 */
export function castleDuel(query: CastleDuelQuery): CastleDuelReport;

/**
 * Every sheet, ability and number of the rules.
 */
export function castleRules(): CastleRulebook;

/**
 * The party with its names tidied. Throws what `splitReward` would find wrong with it.
 */
export function checkParty(party: Party): Party;

/**
 * Attack minus defence, and the HP that it leaves. Neither goes below 0.
 */
export function cityDamage(input: CityDamageQuery): CityDamage;

/**
 * A close fight to start from. Its players' stats are not the game's.
 */
export function cityExample(): CitySetup;

/**
 * What one to three players earn for a won fight, with no turns played.
 */
export function cityResult(input: CityResultQuery): CityQuickResult;

/**
 * The EXP and SP for `count` kills.
 */
export function cityReward(input: CityRewardQuery): CityReward;

/**
 * The enemies that the City offers.
 */
export function cityRoster(): CityEnemy[];

/**
 * One team attack, from the technique to the enemy's HP.
 */
export function cityStrike(input: CityStrikeQuery): CityStrike;

/**
 * The techniques that a battle has by default.
 */
export function cityTechniques(): CityStockTechnique[];

/**
 * For each size of party from 1 to 12, an average member's earnings and the win rate that breaks even.
 */
export function compareParties(query?: PlanQuery): PartyPlan[];

/**
 * The long-run figures under each value of `rules.draw` that accepts the rules' chances.
 */
export function compareReadings(query?: ReadingsQuery): ReadingOdds[];

/**
 * The odds under `before` and under `rules`, with the differences.
 */
export function compareRules(query?: ComparisonQuery): Comparison;

/**
 * The published rules, with the default reading of what they leave open.
 */
export function defaultRules(): Rules;

/**
 * Checks a patch, and gives the whole rules with what follows from them.
 */
export function describeRules(rules?: RulesPatch): RulesFacts;

/**
 * A diary's kills with their shares, each member's earnings, and the rivals' kills.
 */
export function diaryTotals(diary: GivenDiary, query?: TotalsQuery): DiaryTotals;

/**
 * The diary after its player's own change. What is removed is remembered, and a defeat's notes go
 * with it. What is added comes in even if it was once removed.
 */
export function editDiary(diary: GivenDiary, edit: DiaryEdit): Diary;

/**
 * `splitReward`, with the reason for each share.
 */
export function explainSplit(kill: KillInput): ExplainedSplit;

/**
 * The hunt's map that an announcement, a `/where` line or a bare name speaks of.
 */
export function findMap(text: string, rules?: RulesPatch): string;

/**
 * The chance of an S by each scheduled attempt after `now`.
 */
export function forecastS(query: ForecastQuery): Forecast;

/**
 * The cell that a party keeps its formation around: `death` if more members are paid there, and
 * otherwise `spawn`.
 */
export function formationAnchor(chase: Chase, rules?: RulesPatch): Place;

/**
 * The largest values that the hunt takes.
 */
export function huntLimits(): HuntLimits;

/**
 * Each result's share of all attempts, pity included, if each Nukenin dies before the next one.
 */
export function longRun(rules?: RulesPatch): PerAttempt;

/**
 * `mine` with what `theirs` holds, except what `mine` remembers removing.
 */
export function mergeDiaries(mine: GivenDiary, theirs: GivenDiary): Merged;

/**
 * The hunt's odds, computed and not sampled.
 */
export function odds(query?: OddsQuery): Odds;

/**
 * The most days that a simulation plays, and the largest count that `weighReadings` takes.
 */
export function oddsLimits(): OddsLimits;

/**
 * Which of a player's files to load, and in what order, so that each map ends up as the game has
 * it. `maps`, the hunt's by default, are those worth taking from a folder.
 */
export function orderMapFiles(files: PickedFile[], maps?: string[]): LoadOrder;

/**
 * The server's announcements in a chat log of up to 1 MB. Other lines are skipped.
 */
export function parseChat(text: string): ChatEvent[];

/**
 * Reads a diary's file of up to 16 MB. An entry that can't be read is left out, and named.
 */
export function parseDiary(text: string): OpenedDiary;

/**
 * Reads `Ana 150,150; Beto 171,150` as members on `map`.
 */
export function parseMembers(text: string, map: string): Member[];

/**
 * Reads a `/where` line, a `/navi` line or bare coordinates.
 */
export function parsePlace(text: string): TypedPlace;

/**
 * Reads a rules file as a person saved it.
 */
export function parseRules(text: string): Rules;

/**
 * The announcements of a chat log as sightings, each on its day and attempt.
 */
export function placeChat(text: string, query: PlacementQuery): Placed[];

/**
 * One player's average earnings a day, and the days to a target.
 */
export function planEarnings(query?: PlanQuery): Plan;

/**
 * The long-run chance of each rank for a spawn announced on `map`; all 0 if none spawns there.
 */
export function rankOnMap(map: string, rules?: RulesPatch): RankChances;

/**
 * A diary's forecast, the chance of an S in a player's hours, its conflicts with their causes,
 * and its counts for `weighReadings`.
 */
export function readDiary(query: DiaryQuery): DiaryReport;

/**
 * What a chat, a list or a spreadsheet says about a party. It refuses no text of up to 1 MB.
 */
export function readParty(text: string, query?: PartyQuery): PartyReading;

/**
 * `readParty` line by line, with the reason for each doubt: what a preview needs.
 */
export function readPartyLines(text: string, query?: PartyQuery): PartyLine[];

/**
 * Throws if a file of `size` bytes that starts with `head` (256 bytes are enough) can't be a map
 * file, so that a caller need not read gigabytes to find out.
 */
export function screenMapFile(head: Uint8Array, size: number): void;

/**
 * What a search plan assumes, and its limits.
 */
export function searchModel(): SearchModel;

/**
 * The instant at which the wall clock of `zone` shows `minutes`. Where summer time repeats an
 * hour, it is the first; where it skips one, it is as if the clocks had not changed yet.
 */
export function serverDate(minutes: number, zone?: string): Date;

/**
 * The minutes since 1970-01-01 00:00 on the wall clock of `zone`, America/Sao_Paulo by default:
 * a valid `now` for every other function.
 */
export function serverMinutes(date: Date | number, zone?: string): number;

/**
 * Counts what a `Hunt` with this seed does from 00:00 of day 0, with pity 0.
 */
export function simulate(run: SimulationRun): Tally;

/**
 * The smallest change of the chances, of pity or of the rewards that meets a goal.
 */
export function solveRules(query: GoalQuery): Solution;

/**
 * Who is paid what for a kill.
 */
export function splitReward(kill: KillInput): Split;

/**
 * A technique's attack and ki cost when `attackers` players use it together.
 */
export function teamAttack(input: CityTeamQuery): CityTeamAttack;

/**
 * How likely each value of `rules.draw` is, given what a player has seen.
 */
export function weighReadings(seen: SightingsQuery): Evidence;

/**
 * The diary's file, which the page opens too.
 */
export function writeDiary(diary: GivenDiary): string;

/**
 * The text of a rules file that holds every rule.
 */
export function writeRules(rules?: RulesPatch): string;

export default function init(source: { module_or_path: object }): Promise<object>;
