import { fault, formatCount, option, say, type InputError } from "@chimap/table";

export function notConverged(params: { steps: number; axes: number }): InputError {
  const merge = say`rare categories with ${option("lump")}.`;
  return fault("not-converged", params, {
    text: `The leading axes did not converge in ${formatCount(params.steps)} steps, because their inertias are too nearly equal to tell apart.`,
    advice: params.axes > 1 ? say`Ask for fewer with ${option("dims")}, or merge ${merge}` : say`Merge ${merge}`,
  });
}
