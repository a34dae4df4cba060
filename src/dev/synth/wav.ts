const HEADER_BYTES = 44;
const SAMPLE_BYTES = 2;
/**
 * Samples are usually rounded to 14 bits. The other two bits hold only noise, 84 dB down, which gzip
 * can't shrink.
 */
const USUAL_BITS = 14;

/**
 * Encodes mono 16-bit WAV. Every browser decodes it, and it has no padding that would put a gap in
 * a loop.
 */
export function encodeWav(samples: Float64Array, sampleRate: number, bits = USUAL_BITS): Buffer {
  const step = 2 ** (SAMPLE_BYTES * 8 - bits);
  const dataBytes = samples.length * SAMPLE_BYTES;
  const file = Buffer.alloc(HEADER_BYTES + dataBytes);
  file.write('RIFF', 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write('WAVEfmt ', 8);
  file.writeUInt32LE(16, 16); // The size of the format chunk
  file.writeUInt16LE(1, 20); // Uncompressed
  file.writeUInt16LE(1, 22); // One channel
  file.writeUInt32LE(sampleRate, 24);
  file.writeUInt32LE(sampleRate * SAMPLE_BYTES, 28);
  file.writeUInt16LE(SAMPLE_BYTES, 32);
  file.writeUInt16LE(SAMPLE_BYTES * 8, 34);
  file.write('data', 36);
  file.writeUInt32LE(dataBytes, 40);
  samples.forEach((sample, index) => {
    const steps = Math.round(sample * Math.floor(0x7fff / step));
    file.writeInt16LE(steps * step, HEADER_BYTES + index * SAMPLE_BYTES);
  });
  return file;
}
