// The CommonJS build takes these in place of the globals, which Jest's jsdom lacks.
export {
  TextDecoder,
  TextDecoder as "globalThis.TextDecoder",
  TextEncoder,
  TextEncoder as "globalThis.TextEncoder",
} from "node:util";
