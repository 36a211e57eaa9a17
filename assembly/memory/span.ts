// `Span<T>`, the engine's array, and the allocator behind it. Only the build with assertions checks indices.

const HEADER_BYTES: usize = 16;
/** Lets a vector load that starts inside a span run past its end. */
const SLACK_BYTES: usize = 32;
/**
 * The allocator sorts free blocks into size classes. From 512 MiB up it fails to round a request up to the next class,
 * and may hand out a smaller block of the request's own, so such requests are rounded here.
 */
const FIRST_UNROUNDED: u64 = (1 << 29) - 16;
const SIZE_CLASS: u64 = 1 << 25;
const LARGEST_BLOCK: u64 = (1 << 30) - SIZE_CLASS;

let requestedBytes: f64 = 0;

/** The size of the allocation that trapped, or 0 if the trap had another cause. */
export function refusedBytes(): f64 {
  return requestedBytes;
}

function allocate(bytes: u64): usize {
  requestedBytes = f64(bytes);
  if (bytes > LARGEST_BLOCK) throw new Error("block too large");
  const block = heap.alloc(usize(bytes < FIRST_UNROUNDED ? bytes : (bytes + SIZE_CLASS - 1) & -SIZE_CLASS));
  requestedBytes = 0;
  return block;
}

/** Memory for the fields of an unmanaged object, all zero. */
export function allocateRecord<T>(): T {
  const block = allocate(offsetof<T>());
  memory.fill(block, 0, offsetof<T>());
  return changetype<T>(block);
}

export function freeRecord<T>(record: T): void {
  heap.free(changetype<usize>(record));
}

// These are outside the generic class so that they are compiled once, not once for each element type.

function allocateSpan(bytes: u64): usize {
  const block = allocate(bytes + HEADER_BYTES + SLACK_BYTES);
  store<usize>(block, usize(bytes));
  return block + HEADER_BYTES;
}

function spanBytes(span: usize): usize {
  return span ? load<usize>(span - HEADER_BYTES) : 0;
}

function enlargeSpan(span: usize, bytes: u64): usize {
  if (span && u64(spanBytes(span)) >= bytes) return span;
  freeSpan(span);
  return allocateSpan(bytes);
}

function extendSpan(span: usize, bytes: u64): usize {
  const held = spanBytes(span);
  const longer = allocateSpan(max(bytes, min(u64(held) * 2, LARGEST_BLOCK - 64)));
  memory.copy(longer, span, held);
  freeSpan(span);
  return longer;
}

function freeSpan(span: usize): void {
  if (span) heap.free(span - HEADER_BYTES);
}

/** The same memory as elements of another type. */
export function viewAs<T>(bytes: Span<u8>): Span<T> {
  return changetype<Span<T>>(bytes);
}

@unmanaged
@final
export class Span<T> {
  /** A span of no length that needs no memory. It is also what a zeroed record's fields hold. */
  @inline static none<T>(): Span<T> {
    return changetype<Span<T>>(0);
  }

  static uninitialized<T>(length: i32): Span<T> {
    return changetype<Span<T>>(allocateSpan(u64(u32(length)) * sizeof<T>()));
  }

  /** A span followed by `padding` elements that are safe to read but hold garbage. */
  static padded<T>(length: i32, padding: i32): Span<T> {
    const span = Span.uninitialized<T>(length + padding);
    store<usize>(changetype<usize>(span) - HEADER_BYTES, usize(length) << alignof<T>());
    return span;
  }

  static zeroed<T>(length: i32): Span<T> {
    const span = Span.uninitialized<T>(length);
    span.fillBytes(0);
    return span;
  }

  @inline get exists(): bool {
    return changetype<usize>(this) !== 0;
  }

  @inline get length(): i32 {
    return i32(spanBytes(changetype<usize>(this)) >> alignof<T>());
  }

  @inline address(index: i32): usize {
    if (!ASC_NO_ASSERT) assert(u32(index) <= u32(this.length), "address outside a span");
    return changetype<usize>(this) + (usize(index) << alignof<T>());
  }

  @inline @operator("[]") get(index: i32): T {
    if (!ASC_NO_ASSERT) assert(u32(index) < u32(this.length), "read outside a span");
    return load<T>(this.address(index));
  }

  @inline @operator("[]=") set(index: i32, value: T): void {
    if (!ASC_NO_ASSERT) assert(u32(index) < u32(this.length), "write outside a span");
    store<T>(this.address(index), value);
  }

  @inline vector(index: i32): v128 {
    return v128.load(this.address(index));
  }

  @inline setVector(index: i32, value: v128): void {
    if (!ASC_NO_ASSERT) assert(index + (16 >> alignof<T>()) <= this.length, "vector write outside a span");
    v128.store(this.address(index), value);
  }

  /** Sets every byte: 0 gives zeros, and 255 gives -1 in a signed span. */
  fillBytes(byte: u8): void {
    memory.fill(this.address(0), byte, usize(this.length) << alignof<T>());
  }

  @inline copyFrom(at: i32, source: Span<T>, from: i32, count: i32): void {
    if (!ASC_NO_ASSERT) assert(at + count <= this.length && from + count <= source.length, "copy outside a span");
    memory.copy(this.address(at), source.address(from), usize(count) << alignof<T>());
  }

  /** This span if it is long enough, or else an uninitialized one in its place. */
  @inline atLeast(length: i32): Span<T> {
    return changetype<Span<T>>(enlargeSpan(changetype<usize>(this), u64(u32(length)) * sizeof<T>()));
  }

  /** This span if it is long enough, or else a much longer one in its place that starts with the same elements. */
  @inline extendedTo(length: i32): Span<T> {
    if (length <= this.length) return this;
    return changetype<Span<T>>(extendSpan(changetype<usize>(this), u64(u32(length)) * sizeof<T>()));
  }

  @inline free(): void {
    freeSpan(changetype<usize>(this));
  }
}
