// Writes Binaryen's modules out as binaries.
import binaryen from "assemblyscript/binaryen";

const { MutableGlobals, SignExt, NontrappingFPToInt, BulkMemory, BulkMemoryOpt, SIMD128 } = binaryen.Features;
const FEATURES = MutableGlobals | SignExt | NontrappingFPToInt | BulkMemory | BulkMemoryOpt | SIMD128;

/**
 * The module's binary after `improve`. It disposes of the module.
 * @type {(module: binaryen.Module, improve: () => void) => Uint8Array}
 */
function emit(module, improve) {
  module.setFeatures(FEATURES);
  if (!module.validate()) throw new Error("The build made an invalid module");
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(1);
  // Reading a binary turns values that wait on the stack into locals. This turns them back.
  binaryen.setGenerateStackIR(true);
  binaryen.setOptimizeStackIR(true);
  improve();
  const bytes = module.emitBinary();
  module.dispose();
  return bytes;
}

/** @type {(text: string) => Uint8Array} */
export function assemble(text) {
  const module = binaryen.parseText(text);
  return emit(module, () => module.runPasses(["reorder-locals"]));
}

/**
 * Takes about 1 kB off the gzipped engine: by Binaryen's own list of passes, run after the compiler's, and by dropping
 * the exports that only kept their functions from being inlined.
 * @type {(bytes: Uint8Array, outOfLine: string[]) => Uint8Array}
 */
export function shrink(bytes, outOfLine) {
  const module = binaryen.readBinary(bytes);
  binaryen.setAlwaysInlineMaxSize(2);
  binaryen.setFlexibleInlineMaxSize(0);
  return emit(module, () => {
    module.optimize();
    for (const name of outOfLine) module.removeExport(name);
    module.runPasses(["coalesce-locals-learning", "reorder-functions", "reorder-locals"]);
  });
}
