// The engine's modules and extensions, one for each file under assembly/modules/. A bundler drops the unused ones.
import * as built from "#engine";
import { type Engine, EngineModule } from "./engine.js";
import { Extension } from "./extension.js";

export const cellsModule = /* @__PURE__ */ new EngineModule<built.CellsKernels>(built.cellsCode);
export const escapeModule = /* @__PURE__ */ new EngineModule<built.EscapeKernels>(built.escapeCode);
export const generateModule = /* @__PURE__ */ new EngineModule<built.GenerateKernels>(built.generateCode);
export const pathsModule = /* @__PURE__ */ new EngineModule<built.PathsKernels>(built.pathsCode);
export const runnerModule = /* @__PURE__ */ new EngineModule<built.RunnerKernels>(built.runnerCode);

type OfPaths<X extends object> = Extension<built.PathsKernels, X>;

export const analysis: OfPaths<built.AnalysisKernels> = /* @__PURE__ */ new Extension(pathsModule, built.analysisCode);
export const angles: OfPaths<built.AnglesKernels> = /* @__PURE__ */ new Extension(pathsModule, built.anglesCode);
export const crowds: OfPaths<built.CrowdsKernels> = /* @__PURE__ */ new Extension(pathsModule, built.crowdsCode);
export const fields: OfPaths<built.FieldsKernels> = /* @__PURE__ */ new Extension(pathsModule, built.fieldsCode);
export const indexing: OfPaths<built.IndexingKernels> = /* @__PURE__ */ new Extension(pathsModule, built.indexingCode);
export const routes: OfPaths<built.RoutesKernels> = /* @__PURE__ */ new Extension(pathsModule, built.routesCode);
export const sight: OfPaths<built.SightKernels> = /* @__PURE__ */ new Extension(pathsModule, built.sightCode);
export const storage: OfPaths<built.StorageKernels> = /* @__PURE__ */ new Extension(pathsModule, built.storageCode);

export type EscapeEngine = Engine<built.EscapeKernels>;
export type GenerateEngine = Engine<built.GenerateKernels>;
export type PathsEngine = Engine<built.PathsKernels>;
export type RunnerEngine = Engine<built.RunnerKernels>;
