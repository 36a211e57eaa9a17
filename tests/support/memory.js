import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** The bytes of the array buffers that are still in use. It does not let the event loop turn. */
export function liveBufferBytes() {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  // Buffers are freed in the background, and the second collection waits for that.
  collect();
  collect();
  return process.memoryUsage().arrayBuffers;
}
