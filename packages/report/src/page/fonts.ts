// The page's scripts cannot import this, since the assets are built from them.

/** The style sheet that holds the charts' font. */
export async function chartFonts(): Promise<string> {
  return (await import("#assets")).FONTS;
}
