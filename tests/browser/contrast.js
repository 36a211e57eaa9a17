// WCAG's contrast ratio, for colours given as red, green and blue bytes.

function luminance(bytes) {
  const [red, green, blue] = bytes
    .map((byte) => byte / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrast(...colours) {
  const [one, other] = colours.map(luminance);
  return (Math.max(one, other) + 0.05) / (Math.min(one, other) + 0.05);
}
