/** `#rgb`, `#rgba` or `#rrggbbaa` as `#rrggbb`. */
export const sixDigits = (hex: string): string =>
  (hex.length > 5 ? hex : hex.replace(/\w/g, '$&$&')).slice(0, 7);

/** Relative luminance, as WCAG 2 defines it. */
function luminance(hex: string): number {
  const [red = 0, green = 0, blue = 0] = (sixDigits(hex).match(/\w\w/g) ?? []).map((digits) => {
    const value = parseInt(digits, 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrast(one: string, other: string): number {
  const both = [luminance(one), luminance(other)];
  return (Math.max(...both) + 0.05) / (Math.min(...both) + 0.05);
}

export const textColourOn = (background: string): string =>
  contrast(background, '#fff') >= contrast(background, '#000') ? '#ffffff' : '#000000';
