// zip.js's own zlib. Safari 16.4's CompressionStream can cut off its output: https://webkit.org/b/254021
// The package does not export this file, and its entries give no zlib or gzip stream outside a ZIP.
import * as zlib from '../../../node_modules/@zip.js/zip.js/lib/core/streams/zlib-js/zlib-streams.min.js';

export const CompressionStreamZlib = zlib.CompressionStreamZlib;

export async function compressed(
  content: BlobPart,
  format: CompressionFormat,
): Promise<Uint8Array> {
  const stream = new Blob([content]).stream().pipeThrough(new CompressionStreamZlib(format));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
