// The worker that holds Clang.
import { bytesByPath } from '../../zip.js';
import { asWasm, countingFetch, serve } from '../workers/serve.js';
import { answerOf, type BuildRequest, build } from './builder.js';
import { Llvm } from './llvm.js';

/** A browser compiles Clang itself piece by piece as it is used, so the first program is slow. */
const warmUp = `#include <bits/stdc++.h>
int main() {
  std::vector<std::string> words(2);
  std::set<long long> numbers;
  for (auto& word : words) std::cin >> word, numbers.insert(std::stoll(word));
  std::sort(words.begin(), words.end());
  std::cout << words[0] << *numbers.begin() % 7;
}`;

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
  build(llvm, warmUp);
  return (request) => answerOf(llvm, request);
});
