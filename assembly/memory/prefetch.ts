// Brings memory into the cache. WebAssembly has no instruction for that, but a load that could trap is never dropped.

export const CACHE_LINE_BYTES = 64;

/** @inline */
export function prefetch(address: usize): void {
  load<u8>(address);
}
