// The worker that holds Clang.
import { bytesByPath } from '../../zip.js';
import { asWasm, countingFetch, serve } from '../workers/serve.js';
import { answerOf, type BuildRequest } from './builder.js';
import { Llvm } from './llvm.js';

serve<BuildRequest>(async () => {
  const download = countingFetch();
  const unpack = async (name: string): Promise<ReadableStream> =>
    (await download(name)).pipeThrough(new DecompressionStream('gzip'));
  const [module, library] = await Promise.all([
    WebAssembly.compileStreaming(unpack('llvm.bin').then(asWasm)),
    unpack('library.bin').then(async (body) =>
      bytesByPath(new Uint8Array(await new Response(body).arrayBuffer())),
    ),
  ]);
  const llvm = new Llvm(module, library);
  return (request) => answerOf(llvm, request);
});
