// Tells whether the name of a layer, a class or a value says that it is a wall.

const WALL = /wall|collision|collid|obstacle|block|solid/i;
/** Names are written as `NoCollision`, `NPCNoBlock`, `non-solid` or `not blocking`. */
const BETWEEN_WORDS = /\P{L}+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/u;

function endsInNegation(text: string): boolean {
  const words = text.split(BETWEEN_WORDS).filter((word) => word !== "");
  return /^no[nt]?$/i.test(words.at(-1) ?? "");
}

export function isWallName(name: string): boolean {
  const textsBeforeWalls = name.split(WALL).slice(0, -1);
  return textsBeforeWalls.some((text) => !endsInNegation(text));
}
