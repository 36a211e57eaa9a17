// The readers' messages name the library's functions and options. This words them for the page's own controls.

const REWORDINGS: readonly (readonly [string | RegExp, string])[] = [
  ["give it to parseScenarios, and read the map that it names", "open the map that it names"],
  ["read the map that uses it", "open the map that uses it"],
  // Opened by itself, the picture would only join the map again.
  ["read it by itself to see why", "open a whole copy of it"],
  ["pass its bytes unchanged", "open the original file"],
  ["pass the file's contents", "open or drop the file itself"],
  ["pass only its rows, as an array", "paste only its array of rows"],
  ["so open must give it, or else choose", "so give it, or else choose"],
  ["give layer to name a layer of objects", "choose a layer of objects"],
  ["name it as layer", "tick the layer all the same"],
  ["choose with the option layer", "choose layers of one size"],
  ["or a wallProperty", "or a tile property for walls"],
  ["give it as wallProperty", "give it under Options"],
  ["The option legend gives other costs", "Other costs can be given under Options"],
  ["give the option legend, with 0 for a wall, for", "give a legend, with 0 for a wall, for"],
  [/give the legend \{ (" ?"): 1 \}/, "give the legend $1=1"],
];

export function forThePage(message: string): string {
  return REWORDINGS.reduce((text, [phrase, plain]) => text.replace(phrase, plain), message);
}
