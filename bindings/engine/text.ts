// The codecs that carry strings into the engine's memory and out of it.

export const encoder = /* @__PURE__ */ new TextEncoder();
export const decoder = /* @__PURE__ */ new TextDecoder();
