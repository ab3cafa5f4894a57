// A worker inside a sandboxed frame. It has no origin, so no storage, and its policy allows no request.
import { progressCounter } from './download.js';
import type { Launch } from './launch.js';
import type { HandedFiles, Reply } from './messages.js';

/** Gives a file of the runtime's folder. */
export type ReadFile = (name: string, signal: AbortSignal) => Promise<Response>;

const policy = `default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:`;

/** The frame only starts the worker, and passes messages between it and the page. */
const framePage = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script>
onmessage = ({ data: script, ports: [port] }) => {
  onmessage = null;
  const worker = new Worker(URL.createObjectURL(new Blob([script], { type: 'text/javascript' })));
  worker.onerror = () => port.postMessage({ failure: 'the worker failed' });
  worker.onmessage = ({ data }) => port.postMessage(data);
  port.onmessage = ({ data }) => worker.postMessage(data);
  port.postMessage({ isAlive: true });
};
</script>`;

/** A frame that is silent for so long has had its script refused by the page's own policy. */
const startMilliseconds = 15_000;

async function readAll(
  read: ReadFile,
  names: string[],
  signal: AbortSignal,
  hear: (reply: Reply) => void,
): Promise<HandedFiles> {
  const counter = progressCounter((loaded) => hear({ loaded }));
  async function entry(name: string): Promise<[string, Blob]> {
    const { body } = await read(name, signal);
    return [name, await new Response(body?.pipeThrough(counter())).blob()];
  }
  return Object.fromEntries(await Promise.all(names.map(entry)));
}

/** Starts worker.js, and hands it the files with these names. They are read once for all launches. */
export function inSandbox(read: ReadFile, names: string[]): Launch {
  let files: HandedFiles | undefined;
  return (hear) => {
    const frame = Object.assign(document.createElement('iframe'), { srcdoc: framePage });
    frame.sandbox.add('allow-scripts');
    frame.style.display = 'none';
    const { port1: port, port2: framesPort } = new MessageChannel();
    const life = new AbortController();
    /** From then on a stranger's program may be speaking. */
    let hasHadRequest = false;
    let timer: ReturnType<typeof setTimeout> | undefined;

    async function start(): Promise<void> {
      files ??= await readAll(read, ['worker.js', ...names], life.signal, hear);
      const script = await files['worker.js']?.text();
      life.signal.throwIfAborted();
      frame.onload = (): void => frame.contentWindow?.postMessage(script, '*', [framesPort]);
      timer = setTimeout(() => hear({ failure: 'the sandbox did not start' }), startMilliseconds);
      port.onmessage = ({ data }: MessageEvent<Reply>): void => {
        clearTimeout(timer);
        if ('madeFiles' in data && !hasHadRequest) files = { ...files, ...data.madeFiles };
        hear(data);
      };
      port.postMessage(files);
      document.body.append(frame);
    }
    start().catch((error: unknown) => hear({ failure: String(error) }));

    return {
      post(request): void {
        hasHadRequest = true;
        port.postMessage(request);
      },
      end(): void {
        life.abort();
        clearTimeout(timer);
        port.close();
        frame.remove();
      },
    };
  };
}
