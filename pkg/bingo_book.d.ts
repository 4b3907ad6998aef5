/* tslint:disable */
/* eslint-disable */

/** Any part of the rules, laid over the defaults. */
export type RulesPatch = Patch<Rules>;
/** How long a Nukenin lives: one number, or one for each rank. What is left out is 0. */
export type KillMinutes = number | Partial<PerRank<number>>;



/** One thing wrong with an input. `details` holds the values that `message` quotes. */
export interface Problem { code: string; path?: string; message: string; details: Record<string, string> }
/** What every refusal throws. `code` and `path` are those of the first problem. */
export interface BingoBookError extends Error { code: string; path?: string; problems: Problem[] }
/** Any part of `T`. A list is given whole. */
export type Patch<T> = { [K in keyof T]?: T[K] extends unknown[] ? T[K] : T[K] extends object ? Patch<T[K]> : T[K] };


/**
 * A class or a monster.
 */
export type CastleKind = "knight" | "wizard" | "archer" | "assassin" | "rat" | "skeleton" | "spider" | "wraith" | "golem" | "champion" | "lich";

/**
 * A class or a monster. The percentages are 100 where it has no such trait.
 */
export interface CastleSheet {
    stats: CastleStats;
    /**
     * The first is its usual attack.
     */
    abilities: CastleAbility[];
    /**
     * The share of its attack that a weapon carries against an adjacent target.
     */
    melee: number;
    spellCost: number;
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
 * A count is left out when nobody has measured it. None comes from a stand-in.
 */
export interface MapSurvey {
    map: string;
    source: Source;
    ranks: Rank[];
    windowCells: number;
    size?: [number, number];
    walkableCells?: number;
    spawnCells?: number;
    /**
     * Spawn cells that can't be reached on foot from the main area.
     */
    pocketCells?: number;
    baseWalkable?: boolean;
}

/**
 * A debuff or a boon, for some turns.
 */
export type CastleEffect = "poison" | "blind" | "bleed" | "stun" | "burn" | "stopped" | "barrier" | "shadow" | "envenomed";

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
 * A lock as the hero sees it.
 */
export type CastlePuzzle = { kind: "braziers"; lit: boolean[] } | { kind: "runes"; lit: boolean[]; clues: CastleClue[] };

/**
 * A party as it stands around `anchor`.
 */
export interface Formation {
    party: Party;
    anchor: Place;
}

/**
 * A plain blow, on the most wounded enemy of a group.
 */
export interface CityBlow {
    /**
     * The first group still standing by default.
     */
    group?: number;
    dodged?: boolean;
}

/**
 * A player or a whole group: one place in the order of turns.
 */
export interface CityFighter {
    side: CitySide;
    index: number;
}

/**
 * A stat that is left out is the roster's.
 */
export interface CityGroupInput {
    enemy: string;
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
 * All published, except `expEach`, which is fitted to the posted results.
 */
export interface CityEnemy {
    name: string;
    boss: boolean;
    level: number;
    hp: number;
    attack: number;
    defense: number;
    speed: number;
    ki: number;
    expEach: number;
}

/**
 * Averages a day.
 */
export interface Estimate {
    measure: Measure;
    exact: number;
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
 * Enemies of one kind, which take their turn together. The stats are each one's.
 */
export interface CityGroup {
    enemy: string;
    count: number;
    level: number;
    hp: number;
    attack: number;
    defense: number;
    speed: number;
    ki: number;
    expEach: number;
}

/**
 * Every number here is assumed, bar the stats that the classes mark as published.
 */
export interface CastleRulebook {
    sheets: Record<CastleKind, CastleSheet>;
    abilities: Record<CastleAbility, CastleAbilityRule>;
    numbers: CastleNumbers;
    maxDistance: number;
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
 * How to read chances that add up to more than 100%.
 */
export type DrawRule = "thresholds" | "sequential" | "independent" | "weights";

/**
 * Long-run averages for the whole server.
 */
export interface PerDay {
    C: number;
    B: number;
    A: number;
    S: number;
    certificates: number;
    zeny: number;
}

/**
 * One attempt an hour, from `first_hour` to `last_hour`, which may lie past midnight.
 */
export interface Schedule {
    firstHour: number;
    lastHour: number;
    minute: number;
}

/**
 * One of the hero's abilities or items.
 */
export interface CastleChoice {
    ability: CastleAbility;
    mp: number;
    /**
     * A turn is 100.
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
     * Against the target.
     */
    forecast: CastleForecast | null;
}

/**
 * One rune comes right before another.
 */
export interface CastleClue {
    before: number;
    after: number;
}

/**
 * One team attack, from the technique to the enemy's HP.
 */
export interface CityStrikeQuery {
    attack: number;
    ki: number;
    attackers: number;
    /**
     * Left out, nothing is added to the multiplied attack.
     */
    leaderAttack?: number | null;
    defense: number;
    hp: number;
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
 * The first attempt by which the chance of an S is at least `level`.
 */
export interface Milestone {
    level: number;
    attempts: number;
    at: number;
}

/**
 * The living Nukenin.
 */
export interface Nukenin {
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
    criticalDamage: number;
    evadedDamage: number;
    maxEvasion: number;
    /**
     * The points of intellect over the target's that take one off its defence.
     */
    intellectPerWeakPoint: number;
    /**
     * The points of intellect that take one percent off MP costs.
     */
    intellectPerDiscount: number;
    maxDiscount: number;
    /**
     * Detection is this + targeting / `targeting_per_detection` − stealth − `detection_per_cell` a cell.
     */
    detectionBase: number;
    targetingPerDetection: number;
    detectionPerCell: number;
    sight: number;
    blindSight: number;
    blindTargeting: number;
    /**
     * An open attack alerts the monsters this near its target.
     */
    noise: number;
    /**
     * A monster gives up a chase at this distance. A guardian never does.
     */
    chase: number;
    poisonDamage: number;
    burnDamage: number;
    /**
     * For each step or ability, not for each turn.
     */
    bleedDamage: number;
    venomTurns: number;
    barrierDefense: number;
    shadowEvasion: number;
    shadowEvadedDamage: number;
    /**
     * MP comes back by one a turn, up to this.
     */
    mpTrickle: number;
    /**
     * The share of MP that a kill gives back.
     */
    mpPerKill: number;
    startingPotions: number;
    swordAttack: number;
    bookIntellect: number;
    /**
     * What each relic taken adds to the HP of the guardians left.
     */
    guardianHpPerRelic: number;
    /**
     * The slain monsters that each relic taken raises again, nearest first.
     */
    risenPerRelic: number;
    trapStealth: number;
    dartDamage: number;
    dartPoisonTurns: number;
    spikeDamage: number;
    runeDamage: number;
    /**
     * The rune gate gives one clue, and one more for each this much intellect.
     */
    intellectPerClue: number;
    /**
     * The intellect that finds the easier secret passage, and the harder.
     */
    easyPassage: number;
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
 * The plain draw, without pity.
 */
export interface PerAttempt {
    C: number;
    B: number;
    A: number;
    S: number;
    none: number;
}

/**
 * What a group's attacks did to one player.
 */
export interface CityPlayerHit {
    player: number;
    attacks: number;
    dodges: number;
    landed: number;
    defense: number;
    damageEach: number;
    damage: number;
    hpLeft: number;
}

/**
 * What a technique did to one group.
 */
export interface CityGroupHit {
    group: number;
    targets: number;
    defense: number;
    /**
     * To each target.
     */
    damage: number;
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
 * What an ability is made with, which decides the class traits that apply to it.
 */
export type CastleSchool = "melee" | "projectile" | "spell" | "magicItem" | "item" | "craft" | "skill" | "relic";

/**
 * What an action would do, and how it would leave the battle.
 */
export interface CityPreview {
    events: CityEvent[];
    status: CityStatus;
}

/**
 * What one of a sheet's abilities costs it.
 */
export interface CastleCost {
    ability: CastleAbility;
    mp: number;
    /**
     * A turn is 100.
     */
    time: number;
}

/**
 * What the Bingo Book tells: a rank and a map, never a cell.
 */
export type Mural = { alive: false } | { alive: true; rank: Rank; map: string };

/**
 * Why a share came out as it did.
 */
export interface Reason {
    /**
     * How many cells past the range the member stands.
     */
    beyond: number;
    /**
     * Whether the share holds a unit of the remainder.
     */
    extraCertificate: boolean;
    extraZeny: boolean;
}

/**
 * `attack` to `sneak` build the attack, `defense` to `weakPoint` the defence, and the rest
 * the damage.
 */
export type CastleStepRule = "attack" | "melee" | "technique" | "bonus" | "magicItem" | "sneak" | "defense" | "pierce" | "weakPoint" | "excess" | "critical" | "evaded";

/**
 * `explosion` hits all, and throws them back when two or more players use it.
 */
export type CityReach = "one" | "all" | "explosion";

/**
 * `rising`: it will be up after the hero's next action.
 */
export type CastleSpikeState = "down" | "rising" | "up";

/**
 * y = 0 is the bottom row.
 */
export interface CastleCell {
    x: number;
    y: number;
}

export interface AdvanceOptions {
    /**
     * Stops the clock at the first spawn.
     */
    stopAtSpawn?: boolean;
    autoDefeat?: AutoDefeatInput;
}

export interface CastleAbilityRule {
    school: CastleSchool;
    deed: CastleDeed;
    /**
     * In cells.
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
     * Before agility; a turn is 100.
     */
    time: number;
    /**
     * Before the class and intellect.
     */
    mp: number;
    /**
     * In turns.
     */
    cooldown: number;
    /**
     * The least intellect that can use it.
     */
    intellect: number;
    effect: CastleEffect | null;
    turns: number;
    needs: CastleItem | null;
    /**
     * Whether it uses up what it needs.
     */
    spends: boolean;
    makes: CastleItem | null;
    cures: CastleEffect[];
    /**
     * Announced an action ahead, so that the target can walk out of it.
     */
    windsUp: boolean;
}

export interface CastleActiveEffect {
    effect: CastleEffect;
    turns: number;
}

export interface CastleAttackPreview {
    ability: CastleAbility;
    /**
     * From where the duel starts.
     */
    inReach: boolean;
    mp: number;
    /**
     * A turn is 100.
     */
    time: number;
    forecast: CastleForecast;
}

export interface CastleClassSheet {
    stats: CastleStats;
    sources: Record<keyof CastleStats, "published" | "assumed">;
    abilities: CastleAbility[];
}

export interface CastleContender {
    kind: CastleKind;
    stats?: Partial<CastleStats>;
}

export interface CastleCreature {
    id: number;
    kind: CastleKind;
    at: CastleCell;
    hp: number;
    mp: number;
    /**
     * With effects and relics.
     */
    stats: CastleStats;
    effects: CastleActiveEffect[];
    /**
     * From the hero.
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

export interface CastleDuelQuery {
    first: CastleContender;
    second: CastleContender;
    /**
     * In cells; 1 by default.
     */
    distance?: number;
    /**
     * 1,000 by default.
     */
    duels?: number;
    /**
     * 0 by default.
     */
    seed?: number;
    /**
     * The second has not noticed the first, who moves first.
     */
    ambush?: boolean;
    meleeOnly?: boolean;
}

export interface CastleDuelReport {
    duels: number;
    first: CastleDuelSide;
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

export interface CastleDuelSide {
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

export interface CastleEvent {
    kind: CastleEventKind;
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
    target?: CastleKind;
    /**
     * Where an attack came from.
     */
    from?: CastleCell;
    ability?: CastleAbility;
    effect?: CastleEffect;
    item?: CastleItem;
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
    steps?: CastleStep[];
}

export interface CastleForecast {
    /**
     * Up to the damage of a plain hit.
     */
    steps: CastleStep[];
    damage: number;
    critical: CastleStep;
    evaded: CastleStep;
    /**
     * In percent. Evasion is rolled first.
     */
    evasionChance: number;
    /**
     * In percent, of an attack that was not evaded.
     */
    criticalChance: number;
    /**
     * The mean damage, in hundredths.
     */
    meanHundredths: number;
    sneak: boolean;
}

export interface CastleLoot {
    at: CastleCell;
    item: CastleItem;
}

export interface CastleRunOptions {
    /**
     * The Knight by default.
     */
    class?: CastleClass;
    /**
     * A random one by default.
     */
    seed?: number;
    stats?: Partial<CastleStats>;
}

export interface CastleSaveOptions {
    /**
     * `false` leaves the log out, as for a link.
     */
    log?: boolean;
}

export interface CastleSeenRelic {
    at: CastleCell;
    relic: CastleRelic;
    /**
     * Its guardian lives.
     */
    sealed: boolean;
}

export interface CastleSeenSpike {
    at: CastleCell;
    state: CastleSpikeState;
}

export interface CastleStats {
    attack: number;
    hp: number;
    defense: number;
    mp: number;
    stealth: number;
    intellect: number;
    evasion: number;
    agility: number;
    targeting: number;
}

export interface CastleStep {
    rule: CastleStepRule;
    /**
     * What the rule takes in.
     */
    from: number;
    /**
     * Its points or percentage.
     */
    by: number;
    total: number;
}

export interface CastleTrap {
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

export interface CastleView {
    seed: number;
    status: CastleStatus;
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
    hero: CastleCreature;
    relics: CastleRelic[];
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
    choices: CastleChoice[];
    loot: CastleLoot[];
    shrines: CastleSeenRelic[];
    traps: CastleTrap[];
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

export interface CityBlowsQuery {
    playerLevel: number;
    enemyLevel: number;
    /**
     * Reads the level rule as 1 + the difference.
     */
    extraBlow?: boolean | null;
}

export interface CityDamage {
    damage: number;
    hpLeft: number;
}

export interface CityDamageQuery {
    attack: number;
    defense: number;
    hp: number;
}

export interface CityGroupStatus {
    alive: number;
    fallen: number;
    /**
     * Of the most wounded, which single attacks hit.
     */
    frontHp: number;
    /**
     * Of each of the others; the front one's when it is alone.
     */
    hp: number;
    ki: number;
    acted: boolean;
    /**
     * Whether it will lose its next turn.
     */
    thrown: boolean;
}

export interface CityPlayer {
    name: string;
    level: number;
    hp: number;
    attack: number;
    defense: number;
    speed: number;
    ki: number;
}

export interface CityPlayerReward {
    player: number;
    reward: CityReward;
}

export interface CityPlayerStatus {
    hp: number;
    ki: number;
    /**
     * Whether this round's turn is spent.
     */
    acted: boolean;
    earned: CityReward;
}

export interface CityReward {
    exp: number;
    sp: number;
}

export interface CityRewardQuery {
    /**
     * Its name in the roster.
     */
    enemy: string;
    count: number;
    /**
     * Overrides the enemy's EXP a kill.
     */
    expEach?: number | null;
}

export interface CityRulesInput {
    addLeaderAttack?: boolean | null;
    extraBlow?: boolean | null;
}

export interface CitySetup {
    players: CityPlayer[];
    enemies: CityGroup[];
    techniques: CityTechnique[];
    rules: CityRules;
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

export interface CityStatus {
    round: number;
    /**
     * Absent once the battle is over.
     */
    turn?: CityFighter;
    outcome?: CityOutcome;
    /**
     * Those still standing, fastest first.
     */
    order: CityFighter[];
    /**
     * The players who may join a team attack on this turn.
     */
    allies: number[];
    players: CityPlayerStatus[];
    enemies: CityGroupStatus[];
}

export interface CityStockTechnique {
    technique: CityTechnique;
    /**
     * Whether its numbers are the game's. The others are ours.
     */
    published: boolean;
}

export interface CityStrike {
    team: CityTeamAttack;
    /**
     * The team's attack and the leader's ATK.
     */
    total: number;
    damage: number;
    hpLeft: number;
    /**
     * Absent when the attack does no damage.
     */
    usesToKill?: number;
}

export interface CityTeamAttack {
    attack: number;
    kiEach: number;
    dodgeable: boolean;
}

export interface CityTeamQuery {
    attack: number;
    ki: number;
    attackers: number;
}

export interface CityTechnique {
    name: string;
    attack: number;
    ki: number;
    reach: CityReach;
}

export interface CityTechniqueUse {
    index: number;
    /**
     * The leader first. Holds the player whose turn it is, who is alone by default.
     */
    attackers?: number[];
    /**
     * The target of a technique that hits one enemy; the first group still standing by default.
     */
    group?: number;
    dodged?: boolean;
}

export interface DefeatInput {
    killer: string;
    party?: Party;
    /**
     * The spawn cell by default.
     */
    death?: Place;
}

export interface Earnings {
    perDay: number;
    perDayByRank: PerRank<number>;
    /**
     * The whole days in which the average reaches the target. Absent if it never does.
     */
    daysToTarget?: number;
}

export interface Evidence {
    verdict: Verdict;
    /**
     * Only with the verdict `likely`.
     */
    best?: DrawRule;
    readings: ReadingChance[];
}

export interface ExplainedSplit {
    announcement: string;
    shares: Share[];
    /**
     * One for each share.
     */
    reasons: Reason[];
}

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

export interface ForecastPoint {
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
    killMinutes?: KillMinutes;
    rules?: RulesPatch;
}

export interface HuntLimits {
    members: number;
    nameLength: number;
    advanceMinutes: number;
    killMinutes: number;
    /**
     * The longest map name that `Atlas.export` can write.
     */
    cacheNameLength: number;
}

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

export interface KillInput {
    rank: Rank;
    death: Place;
    killer: string;
    party?: Party;
    rules?: RulesPatch;
}

export interface MapInfo {
    width: number;
    height: number;
    source: Source;
}

export interface Member {
    name: string;
    map: string;
    x: number;
    y: number;
    /**
     * Online unless this says otherwise.
     */
    online?: boolean;
}

export interface Odds {
    perAttempt: PerAttempt;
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

export interface OddsLimits {
    days: number;
    sightings: number;
}

export interface OddsQuery {
    /**
     * The counter that `attemptsToS` starts from; 0 by default.
     */
    pity?: number;
    killMinutes?: KillMinutes;
    rules?: RulesPatch;
}

export interface Party {
    name: string;
    members: Member[];
}

export interface PerRank<T> {
    C: T;
    B: T;
    A: T;
    S: T;
}

export interface PityRule {
    after: number;
    counts: PityCounts;
    forcesSpawn: boolean;
}

export interface Place {
    map: string;
    x: number;
    y: number;
}

export interface Plan {
    /**
     * Scheduled in the player's hours.
     */
    attemptsADay: number;
    winsADay: PerRank<number>;
    certificates: Earnings;
    zeny: Earnings;
}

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
     * 100 by default.
     */
    winPercent?: number;
    targetCertificates?: number;
    targetZeny?: number;
    killMinutes?: KillMinutes;
    rules?: RulesPatch;
}

export interface RankRule {
    /**
     * In percent, to two decimals.
     */
    chance: number;
    certificates: number;
    zeny: number;
    mobId: number;
    maps: string[];
}

export interface ReadingChance {
    draw: DrawRule;
    /**
     * 0 only if this reading cannot produce the counts.
     */
    chance: number;
}

export interface ReadingOdds {
    draw: DrawRule;
    perAttempt: PerAttempt;
    perDay: PerDay;
    missesADay: number;
    blockedADay: number;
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

export interface ReadingsQuery {
    killMinutes?: KillMinutes;
    rules?: RulesPatch;
}

export interface Rules {
    schedule: Schedule;
    draw: DrawRule;
    pity: PityRule;
    ranks: PerRank<RankRule>;
    spawn: SpawnRule;
    share: ShareRule;
    gmLevel: number;
}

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

export interface Share {
    name: string;
    certificates: number;
    zeny: number;
    status: ShareStatus;
    /**
     * In cells, for a member on the same map.
     */
    distance?: number;
}

export interface ShareRule {
    range: number;
    metric: Metric;
}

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

export interface SimulationRun {
    days: number;
    /**
     * A random one by default.
     */
    seed?: number;
    killMinutes?: KillMinutes;
    rules?: RulesPatch;
}

export interface SpawnRule {
    x: number;
    y: number;
    spread: number;
    tries: number;
}

export interface Split {
    announcement: string;
    /**
     * One a member, in party order; the killer's alone without a party.
     */
    shares: Share[];
}

export interface Tally {
    spawns: PerRank<number>;
    misses: number;
    blocked: number;
    byPity: number;
}

export interface TrialReport {
    seed: number;
    /**
     * Played so far.
     */
    days: number;
    tally: Tally;
    /**
     * Empty until 20 batches are played, which takes a run of at least 20 days.
     */
    estimates: Estimate[];
}

export interface TypedPlace {
    map?: string;
    x: number;
    y: number;
}

export type CastleAbility = "strike" | "mend" | "heavyBlow" | "shieldBash" | "whirlwind" | "bolt" | "shock" | "fireball" | "barrier" | "shoot" | "piercingArrow" | "poisonArrow" | "fireArrow" | "brewPotion" | "brewRemedy" | "brewAntidote" | "brewVenom" | "lacerate" | "throwKnife" | "envenom" | "setTrap" | "shadowDance" | "smokeBomb" | "potion" | "remedy" | "antidote" | "venom" | "ether" | "herb" | "scroll" | "wand" | "stopTime" | "powerStrike" | "bite" | "thrust" | "fangs" | "hex" | "gloom" | "quake" | "cleave" | "hellfire";

export type CastleAction = "wait" | "explore" | { go: CastleCell } | { use: { ability: CastleAbility; target?: number } } | { touch: number };

export type CastleClass = "knight" | "wizard" | "archer" | "assassin";

export type CastleDeed = "attack" | "heal" | "refill" | "boost" | "brew" | "trap" | "vanish" | "stopTime";

export type CastleEventKind = "attack" | "windUp" | "missed" | "used" | "healed" | "refilled" | "brewed" | "gained" | "cured" | "suffered" | "died" | "noticed" | "bumped" | "trapFound" | "snared" | "dart" | "spikes" | "wrongRune" | "gateOpened" | "passageFound" | "found" | "sealed" | "relicTaken" | "risen" | "won";

export type CastleItem = "potion" | "remedy" | "antidote" | "venom" | "ether" | "herb" | "scroll" | "wand";

export type CastleRelic = "clock" | "sword" | "book";

export type CastleStatus = "playing" | "won" | "lost";

export type CityAction = { blow: CityBlow } | { technique: CityTechniqueUse } | { npcs: CityNpcOrders } | "pass" | "stop" | { setTechnique: { index: number; technique: CityTechnique } } | { removeTechnique: { index: number } };

export type CityEvent = { kind: "round"; round: number } | { kind: "blow"; player: number; group: number; dodged: boolean; blows: number; damage: number; hpLeft: number; rewards: CityPlayerReward[] } | { kind: "technique"; technique: CityTechnique; attackers: number[]; team: CityTeamAttack; leaderAttack?: number; dodged: boolean; hits: CityGroupHit[]; throwsBack: boolean; rewards: CityPlayerReward[] } | { kind: "npcs"; group: number; technique?: CityTechnique; ownAttack?: number; hits: CityPlayerHit[] } | { kind: "thrown"; group: number } | { kind: "pass"; fighter: CityFighter } | { kind: "end"; outcome: CityOutcome };

export type CityOutcome = "victory" | "defeat" | "stopped";

export type CitySide = "players" | "enemies";

export type HuntEvent = { kind: "spawn"; at: number; rank: Rank; map: string; x: number; y: number; mobId: number; byPity: boolean; forced: boolean; announcement: string } | { kind: "miss"; at: number } | { kind: "blocked"; at: number } | { kind: "defeat"; at: number; rank: Rank; announcement: string; shares: Share[] };

export type Measure = "C" | "B" | "A" | "S" | "misses" | "blocked" | "byPity";

export type Metric = "square" | "circle";

export type PityCounts = "spawns" | "attempts";

export type Rank = "C" | "B" | "A" | "S";

export type ShareStatus = "paid" | "too-far" | "other-map" | "offline";

export type Source = "file" | "stand-in";

export type Verdict = "likely" | "too-few" | "none-fits";


/**
 * Maps by name: from the files loaded, or stand-ins.
 */
export class Atlas {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * One byte a cell, from the bottom row up: 0 ground, 1 water, 2 wall, 3 cliff, 4 pond, 5 tree.
     */
    cells(map: string): Uint8Array;
    /**
     * Forgets every file.
     */
    clear(): void;
    /**
     * A `map_cache.dat` of those of `maps` that came from files.
     */
    export(maps: string[]): Uint8Array;
    /**
     * Goes back to one map's stand-in, and gives whether a file held it.
     */
    forget(map: string): boolean;
    info(map: string): MapInfo;
    /**
     * Adds the maps of a `map_cache.dat`, `.mcache`, `.gat`, `.fld2` or `.fld2.gz`, and gives their names.
     */
    load(bytes: Uint8Array, fileName: string): string[];
    constructor();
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
    walkable(map: string, x: number, y: number): boolean;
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
     * The latest events, oldest first.
     */
    log(): CastleEvent[];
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
     * Complete, and with the techniques as they are now.
     */
    readonly setup: CitySetup;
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
    command(text: string, gmLevel: number): HuntEvent;
    defeat(kill: DefeatInput): HuntEvent;
    mural(): Mural;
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
    readonly nextAttempt: number;
    readonly now: number;
    readonly nukenin: Nukenin | undefined;
    /**
     * Whether the next Nukenin is a guaranteed S.
     */
    readonly pityDue: boolean;
    readonly pity: number;
    readonly rules: Rules;
    readonly seed: number;
}

/**
 * `simulate` in batches, with error bars against the exact figures.
 */
export class Simulation {
    free(): void;
    [Symbol.dispose](): void;
    constructor(run: SimulationRun);
    report(): TrialReport;
    /**
     * Plays one batch, of at most 50,000 days. Gives whether more are left.
     */
    step(): boolean;
}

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
export function castleClasses(): Record<CastleClass, CastleClassSheet>;

/**
 * What each ability of a class or monster costs it in MP and time.
 */
export function castleCosts(contender: CastleContender): CastleCost[];

/**
 * Each side's attacks step by step, and the wins over many seeded duels.
 */
export function castleDuel(query: CastleDuelQuery): CastleDuelReport;

/**
 * Every sheet, ability and number of the rules.
 */
export function castleRules(): CastleRulebook;

/**
 * Attack minus defence, and the HP that it leaves. Neither goes below 0.
 */
export function cityDamage(input: CityDamageQuery): CityDamage;

/**
 * A close fight to start from. Its players' stats are not the game's.
 */
export function cityExample(): CitySetup;

/**
 * The EXP and SP for `count` kills.
 */
export function cityReward(input: CityRewardQuery): CityReward;

export function cityRoster(): CityEnemy[];

/**
 * One team attack, from the technique to the enemy's HP.
 */
export function cityStrike(input: CityStrikeQuery): CityStrike;

export function cityTechniques(): CityStockTechnique[];

/**
 * The long-run figures under each value of `rules.draw` that accepts the rules' chances.
 */
export function compareReadings(query?: ReadingsQuery): ReadingOdds[];

/**
 * The published rules, with the default reading of what they leave open.
 */
export function defaultRules(): Rules;

/**
 * Checks a patch, and gives the whole rules with what follows from them.
 */
export function describeRules(rules?: RulesPatch): RulesFacts;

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
 * The largest values that the hunt takes.
 */
export function huntLimits(): HuntLimits;

/**
 * The hunt's odds, computed and not sampled.
 */
export function odds(query?: OddsQuery): Odds;

/**
 * The most days that a simulation plays, and the largest count that `weighReadings` takes.
 */
export function oddsLimits(): OddsLimits;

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
 * One player's average earnings a day, and the days to a target.
 */
export function planEarnings(query?: PlanQuery): Plan;

/**
 * The long-run chance of each rank for a spawn announced on `map`; all 0 if none spawns there.
 */
export function rankOnMap(map: string, rules?: RulesPatch): PerRank<number>;

/**
 * Throws if a file of `size` bytes that starts with `head` (256 bytes are enough) can't be a map
 * file, so that a caller need not read gigabytes to find out.
 */
export function screenMapFile(head: Uint8Array, size: number): void;

/**
 * Counts what a `Hunt` with this seed does from 00:00 of day 0, with pity 0.
 */
export function simulate(run: SimulationRun): Tally;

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
 * The text of a rules file that holds every rule.
 */
export function writeRules(rules?: RulesPatch): string;

