/** The returned function solves `matrix` x = b in place. The matrix, which is overwritten, must be positive definite. */
export function choleskySolver(matrix: number[][]): (b: number[]) => number[] {
  const size = matrix.length;
  for (let i = 0; i < size; i++)
    for (let j = 0; j <= i; j++) {
      let value = matrix[i][j];
      for (let k = 0; k < j; k++) value -= matrix[i][k] * matrix[j][k];
      matrix[i][j] = i === j ? Math.sqrt(value) : value / matrix[j][j];
    }
  return (b) => {
    for (let i = 0; i < size; i++) {
      for (let k = 0; k < i; k++) b[i] -= matrix[i][k] * b[k];
      b[i] /= matrix[i][i];
    }
    for (let i = size - 1; i >= 0; i--) {
      b[i] /= matrix[i][i];
      for (let k = 0; k < i; k++) b[k] -= matrix[i][k] * b[i];
    }
    return b;
  };
}
