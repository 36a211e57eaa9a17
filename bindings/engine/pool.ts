// Numbers the values that a crowd's units share. Equal values get one number, for as long as any unit has it.

interface Entry<T> {
  readonly key: string;
  readonly value: T;
  users: number;
}

export class Pool<T> {
  readonly #entries: (Entry<T> | undefined)[] = [];
  readonly #numbers = new Map<string, number>();
  /** Told of each number that gets a value or loses it, before the pool changes. */
  readonly #onChange: (number: number, value: T | undefined) => void;

  constructor(onChange: (number: number, value: T | undefined) => void) {
    this.#onChange = onChange;
  }

  /** By number, with holes, but none at the end. */
  get values(): (T | undefined)[] {
    return Array.from(this.#entries, (entry) => entry?.value);
  }

  at(number: number): T | undefined {
    return this.#entries[number]?.value;
  }

  /** The value's number, which is the lowest that is unused if it is new. It counts as one use. */
  take(key: string, value: T): number {
    let number = this.#numbers.get(key);
    if (number === undefined) {
      number = this.#numbers.size < this.#entries.length ? this.#entries.indexOf(undefined) : this.#entries.length;
      this.put(number, key, value);
    }
    this.use(number, 1);
    return number;
  }

  /** Gives an unused number a value, which nothing uses yet. False if the value has a number already. */
  put(number: number, key: string, value: T): boolean {
    if (this.#numbers.has(key) || this.#entries[number]) return false;
    this.#onChange(number, value);
    while (this.#entries.length < number) this.#entries.push(undefined);
    this.#entries[number] = { key, value, users: 0 };
    this.#numbers.set(key, number);
    return true;
  }

  /** Counts more uses of a number, or fewer. It ignores a number that has no value. */
  use(number: number, change: number): void {
    const entry = this.#entries[number];
    if (!entry) return;
    entry.users += change;
    if (entry.users) return;
    this.#onChange(number, undefined);
    this.#entries[number] = undefined;
    this.#numbers.delete(entry.key);
    while (this.#entries.length && !this.#entries.at(-1)) this.#entries.pop();
  }
}
