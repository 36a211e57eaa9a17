// The numbers that the engine and the bindings must agree on. Both import this file, so it is plain TypeScript too.

/** The `diagonal` option. */
export const enum Diagonal {
  Never,
  BothOpen,
  OneOpen,
  Always,
}

/** Which lines of hexagons are shoved by half a cell, to the right or down. */
export const enum Hex {
  None,
  OddRows,
  EvenRows,
  OddColumns,
  EvenColumns,
}

/** A bit for each axis whose ends are joined. */
export const enum Wrap {
  None,
  X,
  Y,
  Both,
}

/** What a query wants to know. For Reach, the cost that comes back tells only whether there is a way. */
export const enum Want {
  Reach,
  Cost,
  Path,
}

/** How each of the eight headings moves a cell: the change plus one, in two bits for each heading. */
export const HEADING_DX = 0b10_00_00_10_01_00_01_10;
export const HEADING_DY = 0b00_00_10_10_00_01_10_01;

/** A byte of headings for a hexagon that is not shoved and for one that is, in rows and then in columns. */
export const HEX_HEADINGS = 0x3f_cf_9f_6f;
/** Stands in for the heading of a move that takes a link. */
export const BY_LINK = 9;
/** No facing was given. Otherwise it is a point of the compass, clockwise from 0 for east to 7. */
export const NO_FACING = -1;

/**
 * A query in the inbox starts with an f64 for each of these. Words follow: the call's own points, the cells to avoid,
 * and whatever else its kind of query takes.
 */
export const enum QuerySlot {
  Terrain,
  UnitSize,
  OwnPoints,
  AvoidedPoints,
  Diagonal,
  DiagonalCost,
  MaxCost,
  Within,
  TurnCost,
  Facing,
  FewestTurns,
  BreakWalls,
  Count,
}

/** The words that describe a field in the outbox. */
export const enum FieldSlot {
  /** 1 for a field in pages, and 0 for a plane of steps. */
  HasPages,
  /** How many pages or steps there are. */
  Length,
  /** 8 if the values are costs. Otherwise they are whole numbers, which the next two slots turn into costs. */
  ValueBytes,
  /** 0 if pages have no headings, which must then be worked out from the values and the grid's costs. Otherwise 1. */
  HeadingBytes,
  /** What a straight step adds to a value, for each unit of its cost. */
  Straight,
  /** What to multiply all costs by. */
  Factor,
  /** The address of pairs of a cell and the one that its link leads to, and how many pairs there are. */
  Links,
  LinkCount,
  Count,
}

/** A straight and a diagonal step, where a label has to fit in 31 bits. sweep/scale.ts says why these. */
export const LANE_STRAIGHT = 33_461;
export const LANE_DIAGONAL = 47_321;

/** The forms of the tile search's labels, by rising ceiling. See sweep/scale.ts. */
export const enum Lanes {
  Narrow,
  Wide,
  Coarse,
}

/** A straight and a diagonal step, where a label has 64 bits. moves/cost.ts says why these. */
export const EXACT_STRAIGHT = 15_994_428;
export const EXACT_DIAGONAL = 22_619_537;

/** The words that describe an index. */
export const enum IndexSlot {
  /** The rule that it serves, which may be simpler than the one that was asked for. */
  Rule,
  HierarchyWords,
  /** 1 if the landmarks' labels take four bytes, and 0 if two. */
  Lanes,
  BeatsUnitSearches,
  /** A bit for each landmark that has a table, and for each that is due to be built again. */
  Built,
  Stale,
  TableBytes,
  Count,
}

/** A page of a field is this many cells wide and high. */
export const PAGE_SIDE = 8;
/** In a page, the heading of a cell that a field starts from. */
export const AT_SOURCE = 8;

/** What a route or a key path gives in place of a cost, when it cannot be had. */
export const enum Refusal {
  TooManyStates = -1,
  TooLong = -2,
}

/** The kinds of work that the build with assertions counts, so that tests can tell which code ran. */
export const enum Work {
  FloodedTiles,
  CorridorCells,
  JumpPoints,
  DiagonalStopsFound,
  WeightedCells,
  LookoutTiles,
  ClimbedEdges,
  RegionsFound,
  PaintedTiles,
  SteppedLevels,
  RimCells,
  SweptTiles,
  ExactCosts,
  BreakingCells,
  EnvelopeRows,
  LandmarksBuilt,
  LandmarksRepaired,
  SteppedGroups,
  TurnedBlocks,
  Count,
}

/** The words that describe a path that has been found: where each of its lists is, and how long. */
export const enum PathSlot {
  Coords,
  Steps,
  Pins,
  PinCount,
  Links,
  LinkCount,
  Count,
}

/** Paths at any angle measure a cell in so many parts. */
export const FINE_BITS = 8;
export const FINE = 1 << FINE_BITS;
