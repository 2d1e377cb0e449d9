/** Who drew each figure of game-icons.net that the app uses. Their licence asks for the names, and the package has none. */
export const FIGURES_BY_ARTIST: Record<string, string> = {
  'Carl Olsen': 'crossbow',
  Cathelineau: 'chariot swordman swordwoman',
  Delapouite: `backward-time barricade black-knight-helm book-pile brick-wall camel centaur crenel-crown cricket
    dungeon-gate elephant fog hexagonal-nut horseshoe jump-across kangaroo log medieval-gate person pikeman
    plastic-duck pope-crown rabbit robber-mask roman-shield siege-tower spell-book squirrel stone-bust stone-wall
    templar-shield tipi trumpet-flag turban war-pick watchtower well`,
  HeavenlyDog: 'defensive-wall',
  Lorc: `angel-wings barbed-spear barbute body-swapping boot-prints bowman bull cannon checked-shield crested-helmet
    crown crystal-ball crystal-growth duality-mask fire-bomb focused-lightning ghost harpoon-chain horse-head lyre magic-palm
    magic-shield magic-swirl meditation moon paw-print pointy-hat pouring-chalice queen-crown snowflake-2 spears
    stone-throne sun sword-clash teleport thrown-spear wingfoot wolf-trap`,
  Skoll: `chess-bishop chess-king chess-knight chess-pawn chess-queen chess-rook donkey mounted-knight pegasus
    raise-zombie siege-ram`,
};

export const ARTISTS: string[] = Object.keys(FIGURES_BY_ARTIST);

export const LIBRARIES: string[] = [
  'Svelte',
  '@fluent/bundle',
  'immutable-json-patch',
  'openapi-fetch',
  'regexparam',
  'uqr',
];
