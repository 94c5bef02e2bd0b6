/** How many bytes show an encoding. */
export const SAMPLE_BYTES = 1 << 16;
/** How much ASCII goes before them. Without it, a short sample such as "öße" passes for Japanese. */
export const LEAD_BYTES = 1024;

export function firstNonAscii(bytes: Uint8Array): number {
  for (let i = 0; i < bytes.length; i++) if (bytes[i] > 0x7f) return i;
  return -1;
}
