// The whole engine, as one binary. Each file in modules/ is also compiled alone, and the files in modules/paths/ are
// split off as extensions, so that a page ships only what it calls. The build turns a module's exports into the types
// that the bindings see.
//
// Some functions are exported only to stop the compiler from inlining them. V8 swaps in optimized code for a function
// between calls, never during one, so a long job is fast on its first run only if it is made of many calls. Those
// exports come last in a module's file, after a comment by which the build knows them.

export * from "./modules/cells";
export * from "./modules/escape";
export * from "./modules/generate";
export * from "./modules/paths";
export * from "./modules/paths/analysis";
export * from "./modules/paths/angles";
export * from "./modules/paths/crowds";
export * from "./modules/paths/fields";
export * from "./modules/paths/indexing";
export * from "./modules/paths/routes";
export * from "./modules/paths/sight";
export * from "./modules/paths/storage";
export * from "./modules/runner";
