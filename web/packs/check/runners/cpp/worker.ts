// The worker that runs a compiled program.
import type { RunRequest } from '../workers/messages.js';
import { Pace } from '../workers/pace.js';
import { serve, showLife } from '../workers/serve.js';
import { load } from './process.js';

// Chromium keeps ten calls, and a fault may lie deeper than that in the library.
Error.stackTraceLimit = 40;

serve<RunRequest<Uint8Array>>(async () => {
  let run: ReturnType<typeof load>;
  return (request) => {
    if ('input' in request) return run(request, new Pace(showLife));
    run = load(request.program);
    return undefined;
  };
});
