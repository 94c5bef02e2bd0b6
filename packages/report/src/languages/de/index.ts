// German. Model-translated from the English phrases.
import type { Catalogue } from "../language.js";
import { charts } from "./charts.js";

export const catalogue: Catalogue = { ...charts };
