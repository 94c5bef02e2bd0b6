import { randomNormal, type Random } from "@chimap/numeric";

/** A gamma variate with scale 1, by the method of Marsaglia and Tsang (2000). Its cost does not grow with the shape. */
export function randomGamma(shape: number, random: Random): number {
  if (shape === 1) return -Math.log(1 - random());
  if (shape < 1)
    return shape === 0 ? 0 : Math.max(1e-100, randomGamma(shape + 1, random) * (1 - random()) ** (1 / shape));
  const d = shape - 1 / 3;
  for (;;) {
    const normal = randomNormal(random);
    const v = (1 + normal / Math.sqrt(9 * d)) ** 3;
    if (v > 0 && Math.log(1 - random()) < (normal * normal) / 2 + d * (1 - v + Math.log(v))) return d * v;
  }
}
