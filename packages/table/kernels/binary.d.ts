/** The compiled kernels, in base 64. */
declare const binary: string;
export default binary;
