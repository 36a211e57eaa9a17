// The swap rule (Okumura, "Improving LaCAM", 2023). Two units that must pass in a corridor would push each other to
// and fro for ever. Instead one backs away to a junction, and pulls the other after it.
import { Floor, Site, STAY } from "./floor";
import { Guide, occupantOf, Unit } from "./unit";

/** A corridor can run into a loop, so it is followed only so far. */
const LONGEST_CORRIDOR = 256;

/** The one way on from a site that was entered from `behind`: the site itself at a dead end, and null at a junction. */
function wayOn(floor: Floor, site: Site, behind: Site): Site | null {
  let way = site;
  for (let index = floor.countSteps(site) - 1; index > STAY; index--) {
    const next = site.step(index).to;
    if (next === behind || next === way) continue;
    const occupant = occupantOf(next);
    const isFilledNook = occupant !== null && occupant.goal === next && floor.countSteps(next) === 2;
    if (isFilledNook) continue;
    if (way !== site) return null;
    way = next;
  }
  return way;
}

/** Whether pushing from `behind` would meet no junction, and leave the two still wanting to pass. */
function mustPass(floor: Floor, pusher: Unit, pushed: Unit, behind: Site, ahead: Site): bool {
  for (let length = 0; length < LONGEST_CORRIDOR && pusher.isOnward(behind, ahead); length++) {
    const next = wayOn(floor, ahead, behind);
    if (!next) return false;
    if (next === ahead) break;
    behind = ahead;
    ahead = next;
  }
  // An idle unit has no wish of its own, but must not be pushed into a dead end.
  if (pushed.guide === Guide.None) return pusher.isOnward(behind, ahead);
  return pushed.isOnward(ahead, behind) && (behind === pusher.goal || pusher.isOnward(behind, ahead));
}

/** Whether backing away from `origin`, through `site`, leads to a junction. */
function canBackAway(floor: Floor, origin: Site, site: Site): bool {
  let behind = origin;
  for (let length = 0; length < LONGEST_CORRIDOR && site !== origin; length++) {
    const next = wayOn(floor, site, behind);
    if (!next) return true;
    if (next === site) break;
    behind = site;
    site = next;
  }
  return false;
}

/** The unit to pull, if this one should back away rather than go on to `wanted`. */
export function findSwapPartner(floor: Floor, unit: Unit, wanted: Site): Unit | null {
  const site = unit.site;
  if (wanted === site || unit.isStubborn) return null;
  const facing = occupantOf(wanted);
  let partner: Unit | null = null;
  if (facing && !facing.step && mustPass(floor, unit, facing, site, wanted)) partner = facing;
  for (let index = site.stepCount - 1; !partner && index > STAY; index--) {
    const follower = occupantOf(site.step(index).to);
    if (!follower || follower === facing) continue;
    // In the open, only a unit whose goal is this very site can need a swap.
    if (follower.goal !== site && !wayOn(floor, wanted, site)) continue;
    if (mustPass(floor, follower, unit, site, wanted)) partner = follower;
  }
  return partner && canBackAway(floor, wanted, site) ? partner : null;
}
