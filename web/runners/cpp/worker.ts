// The worker that runs a compiled program.
import type { RunRequest } from '../workers/messages.js';
import { serve } from '../workers/serve.js';
import { run } from './process.js';

// Chromium keeps ten calls, and a fault may lie deeper than that in the library.
Error.stackTraceLimit = 40;

serve<RunRequest<Uint8Array<ArrayBuffer>>>(async () => {
  let module: WebAssembly.Module;
  return (request) => {
    if ('input' in request) return run(module, request);
    module = new WebAssembly.Module(request.program);
    return undefined;
  };
});
