// The swap rule (Okumura, "Improving LaCAM", 2023). Two units that must pass in a corridor would push each other to
// and fro for ever. Instead one backs away to a junction, and pulls the other after it. Both must be one cell wide.
import { openBlocksOf } from "../../grid/heading";
import { Site } from "../floor";
import { Ground, Steps } from "../ground";
import { Walker } from "./walker";

/** A corridor can run into a loop, so it is followed only so far. */
const LONGEST_CORRIDOR = 256;

/** Whether a site is a dead end with a unit that is there to stay. */
function isFilledNook(steps: Steps, ground: Ground, site: Site): bool {
  const occupant = changetype<Walker | null>(site.occupant);
  if (!occupant || occupant.goal !== site) return false;
  const first = steps.list(ground, site);
  const count = steps.length - first;
  steps.length = first;
  return count === 1;
}

/** Whether the walls alone show a site to have three ways out, none of them a dead end. It spares listing the steps. */
function isPlainJunction(steps: Steps, ground: Ground, site: Site): bool {
  const map = ground.moves.map;
  if (!ground.moves.isPlain || steps.floor.blocked) return false;
  const cell = map.cellAt(site.at);
  return popcnt(openBlocksOf(map.openSides(cell), map.openCorners(cell))) >= 2;
}

/** The one way on from a site that was entered from `behind`: the site itself at a dead end, and null at a junction. */
function wayOn(steps: Steps, ground: Ground, site: Site, behind: Site): Site | null {
  if (isPlainJunction(steps, ground, site)) return null;
  const first = steps.list(ground, site);
  let way: Site | null = site;
  for (let index = first; way && index < steps.length; index++) {
    const next = steps[index].to;
    if (next !== behind && next !== way && !isFilledNook(steps, ground, next)) way = way === site ? next : null;
  }
  steps.length = first;
  return way;
}

/** Whether pushing from `behind` would meet no junction, and leave the two still wanting to pass. */
function mustPass<U extends Walker>(steps: Steps, pusher: U, pushed: U, behind: Site, ahead: Site): bool {
  if (pusher.goals && pusher.goals === pushed.goals) return false;
  // Of two that are bound for one goal, the one in front may as well arrive first.
  if (pusher.goal === pushed.goal && !pushed.isContent) return false;
  for (let length = 0; length < LONGEST_CORRIDOR && pusher.isOnward(behind, ahead); length++) {
    const next = wayOn(steps, pushed.ground, ahead, behind);
    if (!next) return false;
    if (next === ahead) break;
    behind = ahead;
    ahead = next;
  }
  // An idle unit may be pushed anywhere but into a dead end that the pusher wants.
  if (!pushed.goal) return pusher.isOnward(behind, ahead);
  return !pushed.isOnward(behind, ahead) && (behind === pusher.goal || pusher.isOnward(behind, ahead));
}

/** Whether backing away from `origin`, through `site`, leads to a junction. */
function canBackAway(steps: Steps, ground: Ground, origin: Site, site: Site): bool {
  let behind = origin;
  for (let length = 0; length < LONGEST_CORRIDOR && site !== origin; length++) {
    const next = wayOn(steps, ground, site, behind);
    if (!next) return true;
    if (next === site) break;
    behind = site;
    site = next;
  }
  return false;
}

/** The unit to pull, if this one should back away. Its steps are listed from `first` on, with the best first. */
export function findSwapPartner<U extends Walker>(steps: Steps, unit: U, first: i32): U | null {
  const site = unit.site;
  const wanted = steps[first].to;
  if (wanted === site || unit.size > 1) return null;
  const facing = changetype<U | null>(wanted.occupant);
  // In the open, only a unit whose goal is this very site can need a swap.
  const isOpen = !wayOn(steps, unit.ground, wanted, site);
  let partner: U | null = null;
  if (!isOpen && facing && !facing.next && facing.size === 1 && mustPass<U>(steps, unit, facing, site, wanted)) {
    partner = facing;
  }
  for (let index = first + 1; !partner && index < steps.length; index++) {
    const follower = changetype<U | null>(steps[index].to.occupant);
    if (!follower || follower === unit || follower === facing || follower.size > 1) continue;
    if (follower.goal !== site && (isOpen || !follower.isOnward(site, wanted))) continue;
    if (mustPass<U>(steps, follower, unit, site, wanted)) partner = follower;
  }
  return partner && canBackAway(steps, unit.ground, wanted, site) ? partner : null;
}
