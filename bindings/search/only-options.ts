// Makes it a type error to pass one call's options to another that would refuse them.

/**
 * `Options`, and no option of another query. TypeScript looks for extra properties only in a literal, so without this a
 * `PathOptions` would pass for the options of a field.
 */
export type Only<Options> = Options & {
  [Name in Exclude<
    | "avoid"
    | "maxCost"
    | "closest"
    | "within"
    | "turnCost"
    | "facing"
    | "fewestTurns"
    | "breakWalls"
    | "offsets"
    | "order"
    | "to"
    | "seed"
    | "effort",
    keyof Options
  >]?: undefined;
};
