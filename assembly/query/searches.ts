// One of each search. They keep their memory from one query to the next, and those that never run together share it.
import { Pages } from "../field/pages";
import { StepSearch } from "../field/steps";
import { TileSlots } from "../grid/tile-slots";
import { allocateRecord } from "../memory/span";
import { Detours } from "../prepared/detours";
import { Lookup } from "../prepared/lookup";
import { BreakingSearch } from "../search/breaking";
import { CorridorSearch } from "../search/corridor";
import { FourWaySearch } from "../search/four-way";
import { GeneralSearch } from "../search/general";
import { JumpSearch } from "../search/jump";
import { JumpFrontier } from "../search/jump-frontier";
import { Labels } from "../search/labels";
import { Lookout } from "../search/lookout";
import { Rim } from "../search/rim";
import { TileFlood } from "../search/tile-flood";
import { ExactCosts } from "../sweep/exact-costs";
import { Guides } from "../sweep/guides";
import { TileSearch } from "../sweep/tile-search";

@unmanaged
@final
export class Searches {
  flood: TileFlood;
  fourWay: FourWaySearch;
  corridors: CorridorSearch;
  steps: StepSearch;
  general: GeneralSearch;
  breaking: BreakingSearch;
  jumps: JumpSearch;
  lookup: Lookup;
  detours: Detours;
  lookout: Lookout;
  /** For a query whose legs all have one start. */
  lastingLookout: Lookout;
  tiles: TileSearch;
  exact: ExactCosts;
  guides: Guides;
  pages: Pages;
  pageSlots: TileSlots;
  rim: Rim;

  static create(): Searches {
    const searches = allocateRecord<Searches>();
    searches.flood = TileFlood.create();
    searches.fourWay = FourWaySearch.over(searches.flood);
    searches.corridors = CorridorSearch.create();
    searches.steps = StepSearch.create();
    const labels = Labels.create();
    searches.general = GeneralSearch.over(labels);
    searches.breaking = BreakingSearch.create();
    searches.jumps = JumpSearch.over(JumpFrontier.create());
    searches.lookup = Lookup.create();
    searches.detours = Detours.over(searches.lookup);
    searches.lookout = Lookout.create();
    searches.lastingLookout = Lookout.create();
    searches.tiles = TileSearch.create();
    searches.exact = ExactCosts.over(searches.tiles);
    searches.guides = Guides.create();
    searches.pages = Pages.create();
    searches.pageSlots = TileSlots.create();
    searches.rim = Rim.create();
    return searches;
  }
}
