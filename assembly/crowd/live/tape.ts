// A tape of words, which one piece of code can either write or read. Reading checks every word against its range.
import { NOWHERE, Point } from "../../grid/point";
import { List } from "../../memory/list";
import { allocateRecord } from "../../memory/span";
import { Floor } from "../floor";

@unmanaged
@final
export class Tape {
  isReading: bool;
  /** Whether a word was missing or out of range. Every word is then read as the least that it may be. */
  isBad: bool;
  words: List<i32>;
  private floor: Floor;
  private next: i32;

  static over(floor: Floor, words: List<i32>, isReading: bool): Tape {
    const tape = allocateRecord<Tape>();
    tape.floor = floor;
    tape.words = words;
    tape.isReading = isReading;
    return tape;
  }

  @inline get wordsLeft(): i32 {
    return this.isReading ? this.words.length - this.next : i32.MAX_VALUE;
  }

  /** Writes a value and returns it, or else returns the next that was written. */
  between(value: i32, least: i32, most: i32): i32 {
    if (!this.isReading) {
      this.words.push(value);
      return value;
    }
    const word = this.wordsLeft ? i64(this.words[this.next++]) : i64.MAX_VALUE;
    if (word < least || word > most) this.isBad = true;
    return this.isBad ? least : i32(word);
  }

  word(value: i32): i32 {
    return this.between(value, i32.MIN_VALUE, i32.MAX_VALUE);
  }

  flag(value: bool): bool {
    return this.between(i32(value), 0, 1) !== 0;
  }

  /** Of a list that follows. */
  length(value: i32): i32 {
    return this.between(value, 0, this.wordsLeft);
  }

  pointOrNowhere(value: Point): Point {
    const at = u32(this.word(value));
    if (at !== NOWHERE && !this.floor.holds(at, 1)) this.isBad = true;
    return this.isBad ? 0 : at;
  }

  point(value: Point): Point {
    const at = this.pointOrNowhere(value);
    if (at === NOWHERE) this.isBad = true;
    return this.isBad ? 0 : at;
  }

  /** To be read, the list must be empty. */
  points(list: List<Point>): void {
    const length = this.length(list.length);
    for (let index = 0; index < length; index++) {
      if (this.isReading) list.push(this.point(0));
      else this.point(list[index]);
    }
  }
}
