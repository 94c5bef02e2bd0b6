export {
  factorise,
  halfLogDeterminant,
  independentColumns,
  invert,
  invertLowerHalf,
  mirrored,
  refactorise,
  solve,
  type Factor,
} from "./cholesky.js";
export { collapseRows, distinctRows, type DistinctRows } from "./distinct-rows.js";
export { leadingEigen, type Operator } from "./eigen/lanczos.js";
export { symmetricEigen, type Eigen } from "./eigen/symmetric.js";
export { orderOfValues } from "./order-of-values.js";
export { createRandom, gammaVariates, normalVariates, randomNormal, sampleRows, type Random } from "./random.js";
export { smallSolver } from "./small-solver.js";
export { squaredDistances } from "./sparse/distances.js";
export { gramProduct } from "./sparse/gram.js";
export { multiply } from "./sparse/multiply.js";
export { denseProduct } from "./tiles/product.js";
export { addScaled, dot, scale } from "./vectors.js";
