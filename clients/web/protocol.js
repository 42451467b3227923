// The shapes that the server sends. Only the type checker reads this file.

/**
 * @typedef {[number, number]} Square
 * @typedef {[number, number, number, number]} Segment From one corner to another.
 * @typedef {import("./commands.js").Command} Command ops/check-page makes that file from the server's own commands.
 * @typedef {{do: string} & Record<string, any>} Unfinished An offer's command, to which the page adds what it asks for.
 * @typedef {{type: string} & Record<string, any>} Frame
 * @typedef {"gm" | "player" | "spectator" | "auditor"} Role
 * @typedef {CommandOf<"reveal">["fact"]} Fact
 * @typedef {boolean | number | string} Setting
 */

/**
 * @template {Command["do"]} Verb
 * @typedef {Extract<Command, {do: Verb}>} CommandOf
 */

/**
 * @typedef {object} Lasting
 * @property {string} name
 * @property {string} label
 * @property {"condition" | "persistent" | "effect" | "mark"} kind
 * @property {string | null} left
 * @property {boolean} implied
 * @property {string | null} observer
 * @property {string[]} modifiers
 */

/**
 * @typedef {object} Item
 * @property {string} name
 * @property {number} quantity
 * @property {"held" | "worn" | "stowed" | "implanted" | "dropped"} carried
 * @property {Square | null} at
 * @property {string[]} details
 * @property {string} text
 */

/**
 * What anyone can see of a creature. The page adds `id`.
 * @typedef {object} Appearance
 * @property {string} id
 * @property {string} name
 * @property {string} side
 * @property {boolean} pc
 * @property {string} size
 * @property {string | null} master
 * @property {Square | null} at
 * @property {number} height
 * @property {string | null} picture
 * @property {"observed" | "concealed" | "hidden" | "undetected"} detection
 * @property {Record<string, string>} facts
 * @property {Record<string, number | boolean>} conditions
 * @property {boolean} dead
 * @property {string} health
 * @property {Lasting[]} lasting
 * @property {string[]} effects
 * @property {Record<string, Item>} gear
 */

/**
 * Sent only to the seats that know them.
 * @typedef {object} Numbers
 * @property {number} level
 * @property {{label: string, feet: number}[]} auras
 * @property {number} hp
 * @property {number} max_hp
 * @property {number} temp_hp
 * @property {number} [ac]
 * @property {number} [eac]
 * @property {number} [kac]
 * @property {number} [sp]
 * @property {number} [max_sp]
 * @property {number} [rp]
 * @property {number} [max_rp]
 * @property {number} [rerolls]
 * @property {string[]} [action_types] Those that are left.
 * @property {number} fortitude
 * @property {number} reflex
 * @property {number} will
 * @property {number} perception
 * @property {number} speed
 * @property {number} actions
 * @property {boolean} reaction
 * @property {number} hero_points
 * @property {number | null} shield_hp
 * @property {Record<string, number>} slots
 * @property {Record<string, number>} castings
 * @property {Record<string, number>} counters
 * @property {Record<string, number>} afflictions
 * @property {number} focus
 * @property {Record<string, number>} ammo
 * @property {number | null} air
 * @property {string[]} unautomated
 * @property {string | null} money
 * @property {{carried: string, encumbered_above: number | null, most: number | null} | null} bulk
 * @property {number} free_hands
 * @property {boolean} real_dice
 * @property {boolean} own_saves
 * @property {Record<string, string>} reactions
 */

/**
 * @typedef {Appearance & Partial<Numbers>} Creature
 * @typedef {Appearance & Numbers} KnownCreature
 * @typedef {{count: number, sides: number, bonus: number, check: boolean}} Roll
 * @typedef {{actor: string, choices: string[], labels: string[], text: string, roll: Roll | null}} Prompt
 * @typedef {{id: number, actor: string, label: string, text: string, targets: string[], buttons: {label: string, pressed: boolean}[]}} HandCard
 */

/**
 * @typedef {{at: Segment, open?: boolean, secret?: boolean}} Door
 * @typedef {{at: Square, damage?: string | string[] | null}} Hazardous
 * @typedef {{at: Square, feet?: number}} Raised
 * @typedef {{at: Square, feet?: number}} Lamp
 * @typedef {Record<"difficult" | "greater_difficult" | "water" | "bright" | "dim" | "dark" | "fog", Square[]>
 *   & {walls: Segment[], doors: Door[], hazardous: Hazardous[], raised: Raised[], lamps: Lamp[]}} Layers
 * @typedef {keyof Layers} Layer
 * @typedef {Layers & {size: [number, number] | null, light: string, zero_gravity: boolean, picture: string | null}} BattleMap
 * @typedef {{label: string, squares: Square[], left: string | null}} Zone
 * @typedef {{id: number, at: Square, by: string}} Ping The page adds `id`.
 * @typedef {{seat: string, role: Role, name: string, creatures: string[], connected: number}} SeatSummary
 * @typedef {{creature: string, name: string, taken: boolean}} Character
 * @typedef {{name: string, text: string, count: number | null, left: string | null, rung: boolean, shown: boolean, creatures: string[]}} Pin
 */

/**
 * @typedef {{name: string, quantity: number, level: number, price: string | null, text: string}} Ware
 * @typedef {object} Campaign
 * @property {number} session
 * @property {string | null} pace
 * @property {Record<string, {activity: string, label: string, ally: string | null, stat: string | null, spell: string | null}>} activities
 * @property {Record<string, {activity: string | null, living: string, label: string, stat: string, level: number, topic: string, dc: number | null}>} plans
 * @property {Record<string, {label: string, balance: string, checked: boolean}>} projects
 * @property {Record<string, number>} research
 * @property {Record<string, Ware>} shop
 * @property {Record<string, {money: string, items: Record<string, Ware>}>} stashes
 */

/**
 * @typedef {object} Chronicle
 * @property {string} title
 * @property {string[]} recap
 * @property {{day: number, who: string, why: string, change: string, left: string}[]} ledger
 * @property {{encounter: number, session: number, at: string, told?: string}[]} encounters
 * @property {boolean} [cut_short]
 */

/**
 * @typedef {object} Table
 * @property {string} title
 * @property {string} ruleset
 * @property {string} edition
 * @property {Record<string, Setting>} house_rules
 * @property {number | null} round
 * @property {string | null} turn
 * @property {string[]} order
 * @property {Record<string, number>} initiative
 * @property {boolean} [private] A scene is prepared at this table.
 * @property {string | null} [last_action]
 * @property {string[]} delaying
 * @property {Prompt[]} prompts
 * @property {HandCard[]} cards
 * @property {boolean} waiting
 * @property {BattleMap} map
 * @property {Zone[]} zones
 * @property {Pin[]} pins
 * @property {Campaign} campaign
 * @property {Dispute[]} disputes
 * @property {Arrival[]} arrivals
 * @property {TakeBackRequest[]} take_backs
 * @property {Creatures} creatures
 */

/**
 * Like a Map, because an ID may be `__proto__`.
 * @typedef {Pick<Map<string, Creature>, "get" | "has" | "size" | "values" | typeof Symbol.iterator> & {keys(): Iterable<string>}} Creatures
 */

/**
 * @typedef {{text: string, rule?: string, working?: string[], kind?: string}} LogLine
 * @typedef {{cursor: string, log: LogLine[], undoes?: string[], redoes?: string[], replaced?: string[]}} Told
 * @typedef {{cursor: string, lines: LogLine[], undone: boolean, replaced?: boolean, byline?: string}} Entry
 */

/**
 * An entry as the history gives it.
 * @typedef {object} Account
 * @property {string} cursor
 * @property {number} at Milliseconds since 1970.
 * @property {string} by
 * @property {LogLine[]} log
 * @property {string[]} kinds
 * @property {number} [round]
 * @property {"" | "turn" | "round" | "encounter"} [starts]
 * @property {boolean} [undone] The entry is off the line of play.
 * @property {string} [now] Where its command stands, if it was decided again.
 * @property {boolean} [replaced] It was decided there with the same choices and dice.
 * @property {number} [number] For a seat that sees secrets.
 */

/**
 * @typedef {{id: string, at: string, now: string, by: string, text: string, ruling: string | null}} Dispute
 * @typedef {{seat: string, by: string, waiting: boolean, sheet: string | null, name: string, changes: string[]}} Arrival
 * @typedef {{seat: string, by: string, verb: string, command?: Command}} TakeBackRequest
 * @typedef {{point: number, targets?: Record<string, string>, reroll?: Record<string, string>, modifiers?: boolean, cover?: boolean}} Fixes
 * @typedef {{answer: string, ruleset: string, house_rules: Record<string, Setting>, working?: string[], rule?: string,
 *   entry?: Account, now?: Account, causes?: Account[], fixes?: Fixes}} Why
 * @typedef {{was: LogLine[], now: LogLine[], dropped?: string | null}} Replayed
 * @typedef {{changes: string[], moves: Replayed[], unchanged?: number, new_dice?: number, command: Command}} Trial
 * @typedef {{name: string, dealt: number, taken: number, healed: number, turn_seconds: number[], hits_made: number, misses_made: number, checks_turned: number, damage_added: number}} Fighter
 */

/**
 * @typedef {object} Preview
 * @property {string} [code]
 * @property {string} [why_not]
 * @property {number} [modifier]
 * @property {string[]} [working]
 * @property {number} [distance]
 * @property {string} [cover]
 * @property {boolean} [flanking]
 * @property {number} [flat_dc]
 * @property {number} [miss_chance]
 * @property {Square[]} [squares]
 * @property {string[]} [catches]
 * @property {Square[][]} [legs]
 * @property {number} [feet]
 * @property {string[]} [risks]
 */

/**
 * @typedef {object} Input
 * @property {string} field
 * @property {string} label
 * @property {"choice" | "number" | "flag" | "square" | "text"} kind
 * @property {(string | number)[]} [choices]
 * @property {string[]} [labels]
 * @property {boolean} [needed]
 */

/**
 * @typedef {object} Offer
 * @property {"strike" | "move" | "spell" | "ability" | "action" | "gear" | "turn" | "answer"} group
 * @property {string} label
 * @property {Unfinished} command
 * @property {number | "standard" | "move" | "swift" | "full" | "free" | "reaction"} [cost]
 * @property {string} [why_not]
 * @property {string} [text]
 * @property {"none" | "one" | "optional" | "many"} [pick]
 * @property {Record<string, Preview>} [targets]
 * @property {Square[]} [squares]
 * @property {Input[]} [inputs]
 * @property {number} [most]
 * @property {string} [item] The actor's own item that it concerns.
 * @property {boolean} [handy]
 * @property {boolean} [readiable]
 * @property {boolean} [saved_against]
 * @property {{traits: string[]}} [summons] Present if the spell brings a creature from the library.
 * @property {"origin" | "toward" | "itself" | "path" | "to"} [aim]
 * @property {{at: Segment, to: Square}[]} [doors]
 * @property {string} [gist] What it rolls, in a line.
 * @property {"foes" | "allies" | "the-hurt" | "self"} [meant_for]
 * @property {boolean} [has_text]
 * @property {boolean} [by_hand]
 * @property {number} [within] A spell is of no use unless another creature is this near.
 * @property {Place} [place] The page adds it to a spell.
 */

/**
 * @typedef {{ways: Offer[], pays?: string[], own?: string | null, heightened?: boolean}} Listed
 * @typedef {{title: string, spells: Listed[], source?: string, pool?: string | null}} Shelf
 * @typedef {{shelves: Shelf[], full: Record<string, number>, prepares: boolean}} Spellbook
 * @typedef {{left: Record<string, number>, why_not: Record<string, string>, nearest: number}} Supply
 * @typedef {{rows: [number, number, number][], spellbook?: number, supply?: number, in_full?: boolean}} Listing
 * @typedef {{offers: Offer[], spellbook?: Spellbook, supply?: Supply, inFull: boolean}} Menu A listing, with its values filled in.
 * @typedef {{left: number, of: number}} Count
 * @typedef {{shelf: {title: string, source?: string, slots?: Count, prepares: boolean}, copies?: Count, heightened?: boolean, spent: boolean}} Place
 * @typedef {{spell: string, name: string, gist: string, count: number, heightened: boolean}} Candidate
 * @typedef {{title: string, source: string, rank: number, count: number, open: boolean, spells: Candidate[]}} Slots
 */

/**
 * `needs` are fields that a sheet must have for it, such as the creature that a spell summons.
 * @typedef {{id: string, name: string, level: number, genre: string, text: string, data: object, needs?: object}} LibraryEntry
 */

/**
 * @typedef {object} Edition
 * @property {Record<string, {summary: string, valued: boolean, automated: boolean, observer: boolean}>} conditions
 * @property {Record<string, {summary: string, choices: string[]}>} switches
 * @property {Record<string, string>} reactions
 * @property {string[]} statistics
 * @property {("ac" | "eac" | "kac")[]} armor_classes
 * @property {Record<string, string>} covers
 * @property {Record<string, string>} terms
 * @property {string[]} foreign The commands and fields of other editions.
 * @property {Record<string, string>} resources
 * @property {string[]} action_types
 * @property {string[]} moving_types
 * @property {string[]} modifier_types
 */

/**
 * @typedef {Rulebooks & Edition} Rulebook
 * @typedef {object} Rulebooks
 * @property {Record<string, Edition>} editions
 * @property {Record<string, {section: string, text: string}>} rules
 * @property {Record<string, Record<string, Setting>>} rulesets
 * @property {Record<string, string>} ruleset_names
 * @property {Record<string, number>} sizes
 * @property {string[]} damage_types
 * @property {string[]} materials
 * @property {string[]} durations
 * @property {string[]} degrees
 * @property {string[]} happenings
 * @property {Fact[]} facts
 * @property {Record<string, {name: string, text: string}>} exploration
 * @property {Record<string, {name: string, text: string}>} downtime
 * @property {string[]} standards
 * @property {{id: string, ruleset: string}[]} samples
 */

export {};
