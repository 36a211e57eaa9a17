// Recognises files that gridwave cannot read, such as a JPEG or a spreadsheet, so that the error can say what to do.

const AS_PNG = "save it as a PNG";
const AS_CSV = "save the sheet as CSV";
const UNPACK = "unpack it first";

/** How a file starts, what it is, and what to do. The first match counts. */
const KINDS: readonly (readonly [RegExp, string, string])[] = [
  [/^\xff\xd8\xff/, "a JPEG picture", AS_PNG],
  [/^GIF8[79]a/, "a GIF picture", AS_PNG],
  [/^BM.{4}\0{4}/s, "a BMP picture", AS_PNG],
  [/^RIFF.{4}WEBP/s, "a WebP picture", AS_PNG],
  [/^(?:II\*\0|MM\0\*)/, "a TIFF picture", AS_PNG],
  [/^\0.{3}ftyp(?:avif|hei|mif1)/s, "an AVIF or HEIC picture", AS_PNG],
  [/^P[14]\s+[#\d]/, "a PBM picture", "save it as a PNG or PGM"],
  [/^P[36]\s+[#\d]/, "a PPM picture", "save it as a PNG or PGM"],
  [/^(?:[\x89\ufffd]|\xef\xbf\xbd)PNG/, "a PNG that was read or copied as text", "pass its bytes unchanged"],
  [/^%PDF-/, "a PDF", "export the page as a PNG"],
  [/^PK.*(?:xl\/|opendocument\.spreadsheet)/s, "a spreadsheet", AS_CSV],
  [/^PK[^ -~\r\n\t]{2}/, "a ZIP archive or a spreadsheet", `unpack it, or ${AS_CSV}`],
  [/^\xd0\xcf.\xe0/s, "an Office file, such as a spreadsheet", AS_CSV],
  [/^.\x8b/, "compressed with gzip", UNPACK],
  [/^\(\xb5\/\xfd/, "compressed with zstd", UNPACK],
  [/^\x93NUMPY/, "a NumPy array", "write it as text with numpy.savetxt"],
  [/^version https:\/\/git-lfs/, "a Git LFS pointer", "fetch the file itself with git lfs pull"],
  [/^\s*version \d[\d.]*\s/, "a Moving AI scenario file", "give it to parseScenarios, and read the map that it names"],
  [/^\s*(?:<!doctype html|<html)/i, "a web page", "download the raw file"],
  [/^\s*(?=<).*<svg[\s>]/s, "an SVG drawing", "export it as a PNG"],
  [/^\s*(?=<).*<template[\s>]|^\s*\{.*"type"\s*:\s*"template"/s, "a Tiled template", "read the map that uses it"],
  [/^\s*(?=<).*<tileset\s|^\s*\{.*"type"\s*:\s*"tileset"/s, "a Tiled tileset", "read the map that uses it"],
  [/^\s*<[?!a-z][^<>]+>/i, "XML, but no Tiled map", "the only XML that is read is a .tmx file"],
  [/^\s*(?:\[\s*)?\{\s*(?:"[^"]*"\s*:|\})/, "JSON, but no Tiled or LDtk map", "pass only its rows, as an array"],
  [/^[\w ./\\:~-]+\.(?:tm[xj]|ldtk|json|ya?ml|png|pgm|map|csv|txt)$/i, "a file's name", "pass the file's contents"],
];

/** What a file that starts with `head` is, and what to do with it. Undefined if it is not recognised. */
export function describeForeign(head: string): string | undefined {
  const kind = KINDS.find(([signature]) => signature.test(head));
  return kind && `${kind[1]}; ${kind[2]}`;
}
