export { createRandom, randomNormal, sampleRows, type Random } from "./random.js";
