/** A drawing that carries its font, so that its labels keep their places wherever it is opened. */
export function withFonts(svg: string, css: string): string {
  return svg.replace(/<\/svg>$/, () => `<style>${css}</style></svg>`);
}
