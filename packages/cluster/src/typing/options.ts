import type { OptionDeclarations, OptionValues } from "@chimap/plugin";
import { applyOptions } from "@chimap/plugin/internal";

export const typingOptions = {
  ...applyOptions,
  model: { ...applyOptions.model, help: "A saved model of segments." },
  accuracy: {
    type: "number",
    default: 0.9,
    min: 0,
    max: 1,
    placeholder: "SHARE",
    help: "Use the fewest questions that give this share of people their own segment.",
  },
  length: { type: "integer", min: 1, max: 60, help: "Use exactly this many questions instead." },
  ask: { type: "columns", help: "Choose among only these of the model's questions." },
} as const satisfies OptionDeclarations;

export type TypingSettings = OptionValues<typeof typingOptions>;
