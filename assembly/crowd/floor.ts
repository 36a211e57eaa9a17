// Who is where. The floor has a site for each cell, but makes them a sector at a time as units come near, so that its
// size follows the crowd and not the map.
import { Point, point, xOf, yOf } from "../grid/point";
import { allocateRecord, freeRecord, Span } from "../memory/span";

export const SECTOR_BITS = 4;
export const SECTOR_SIDE = 1 << SECTOR_BITS;
export const SECTOR_CELLS = SECTOR_SIDE * SECTOR_SIDE;

/** A cell's number within its sector. @inline */
export function indexInSector(at: Point): i32 {
  return ((yOf(at) & (SECTOR_SIDE - 1)) << SECTOR_BITS) | (xOf(at) & (SECTOR_SIDE - 1));
}

@unmanaged
@final
export class Site {
  /** For each heading, how many routes enter by it. */
  inflows: v128;
  at: Point;
  /** The addresses of the unit that covers it, and of the one that is to cover it after this tick; or 0. A jam
   * claims the sites that its units leave free. */
  occupant: usize;
  claimant: usize;
  /** Its place in a plan's tables. It starts as its cell's place in the grid's costs. */
  number: i32;
  /** The address of the jam that has closed it to others, or 0. */
  jam: usize;
  /** Its place in the list of the last search that came here. */
  visit: i32;
  /** How many units have it as a goal, as counted in the tick `wantedAt`. */
  wantedAt: i32;
  wanted: u8;
  /** Whether units are to treat it as a wall. */
  isBlocked: bool;
  /** How many routes pass it. */
  through: u16;

  @inline inflow(heading: i32): i32 {
    return load<u16>(changetype<usize>(this) + 2 * heading);
  }

  @inline addInflow(heading: i32, change: i32): void {
    store<u16>(changetype<usize>(this) + 2 * heading, this.inflow(heading) + change);
  }
}

@unmanaged
@final
export class Floor {
  width: i32;
  height: i32;
  /** Of sectors. */
  columns: i32;
  /** Whether any site is blocked. It may count them. */
  blocked: i32;
  bytes: f64;
  private sectors: Span<Span<u8>>;
  private startsBlocked: bool;

  static open(width: i32, height: i32): Floor {
    const floor = allocateRecord<Floor>();
    floor.width = width;
    floor.height = height;
    floor.columns = (width + SECTOR_SIDE - 1) >> SECTOR_BITS;
    floor.sectors = Span.zeroed<Span<u8>>(floor.columns * ((height + SECTOR_SIDE - 1) >> SECTOR_BITS));
    floor.bytes = 4 * floor.sectorCount;
    return floor;
  }

  /** One whose sites are all blocked until they are cleared. */
  static shut(width: i32, height: i32): Floor {
    const floor = Floor.open(width, height);
    floor.startsBlocked = true;
    floor.blocked = 1;
    return floor;
  }

  @inline get sectorCount(): i32 {
    return this.sectors.length;
  }

  @inline sectorOf(at: Point): i32 {
    return (yOf(at) >> SECTOR_BITS) * this.columns + (xOf(at) >> SECTOR_BITS);
  }

  /** Whether a square lies inside the grid. */
  holds(corner: Point, size: i32): bool {
    return xOf(corner) + size <= this.width && yOf(corner) + size <= this.height;
  }

  @inline siteAt(at: Point): Site {
    let sites = this.sectors[this.sectorOf(at)];
    if (!sites.exists) sites = makeSites(this, at);
    return changetype<Site>(sites.address(indexInSector(at) * offsetof<Site>()));
  }

  /** Null if nothing has been near. */
  @inline siteIfAny(at: Point): Site | null {
    const sites = this.sectors[this.sectorOf(at)];
    return sites.exists ? changetype<Site>(sites.address(indexInSector(at) * offsetof<Site>())) : null;
  }

  /** One of the `size` times `size` sites of a square. */
  @inline under(corner: Site, size: i32, index: i32): Site {
    return index ? siteInSquare(this, corner.at, size, index) : corner;
  }

  /** Whether any site of a square is blocked. */
  @inline blocks(corner: Point, size: i32): bool {
    return this.blocked > 0 && this.findBlocked(corner, size);
  }

  private findBlocked(corner: Point, size: i32): bool {
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++) {
        const site = this.siteIfAny(corner + point(x, y));
        if (site ? site.isBlocked : this.startsBlocked) return true;
      }
    }
    return false;
  }

  @inline fillSector(at: Point): Span<u8> {
    const sites = Span.zeroed<u8>(SECTOR_CELLS * offsetof<Site>());
    for (let index = 0; index < SECTOR_CELLS; index++) {
      const site = changetype<Site>(sites.address(index * offsetof<Site>()));
      const x = (xOf(at) & -SECTOR_SIDE) + (index & (SECTOR_SIDE - 1));
      const y = (yOf(at) & -SECTOR_SIDE) + (index >> SECTOR_BITS);
      site.at = point(x, y);
      site.number = (y + 1) * (this.width + 1) + x + 1;
      site.isBlocked = this.startsBlocked;
    }
    this.sectors[this.sectorOf(at)] = sites;
    this.bytes += sites.length;
    return sites;
  }

  free(): void {
    for (let sector = 0; sector < this.sectors.length; sector++) this.sectors[sector].free();
    this.sectors.free();
    freeRecord(this);
  }
}

function makeSites(floor: Floor, at: Point): Span<u8> {
  return floor.fillSector(at);
}

function siteInSquare(floor: Floor, corner: Point, size: i32, index: i32): Site {
  return floor.siteAt(corner + point(index % size, index / size));
}
