// PptxGenJS ships an ES module, but declares its types as CommonJS, which puts them one `default` deeper.
import Library from "pptxgenjs";

export const Deck = Library as unknown as typeof Library.default;

export type Deck = Library.default;
export type Slide = Library.default.Slide;
export type ImageProps = Library.default.ImageProps;
export type TableRow = Library.default.TableRow;
export type TextOptions = Library.default.TextPropsOptions;
