// Workers inside a sandboxed frame. It has no origin, so no storage, and its policy allows no request.
import { progressCounter } from './download.js';
import type { Launch } from './launch.js';
import type { HandedFiles, Reply } from './messages.js';

/** Gives a file of the runtime's folder. */
export type ReadFile = (name: string, signal: AbortSignal) => Promise<Response>;

const policy = `default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:`;

/**
 * The frame starts a worker for each port that it gets, and passes messages on until null comes.
 * What a worker has made is kept for later ones, unless a stranger's program may be speaking by then.
 */
const framePage = `<meta http-equiv="Content-Security-Policy" content="${policy}"><script>
let kept;
onmessage = ({ source, data: files, ports: [port] }) => {
  if (source !== parent) return;
  const script = new Blob([files['worker.js']], { type: 'text/javascript' });
  const worker = new Worker(URL.createObjectURL(script));
  let hasHadRequest = false;
  worker.onerror = () => port.postMessage({ failure: 'the worker failed' });
  worker.onmessage = ({ data }) => {
    if (!data.made) port.postMessage(data);
    else if (!hasHadRequest) kept = data.made;
  };
  port.onmessage = ({ data }) => {
    hasHadRequest = true;
    if (data === null) worker.terminate();
    else worker.postMessage(data);
  };
  // One copy that is handed over is far quicker than the two that a message would make.
  const made = kept && { compiled: kept.compiled, memory: kept.memory.slice() };
  worker.postMessage({ files, made }, made ? [made.memory.buffer] : []);
  port.postMessage({ isAlive: true });
};
</script>`;

/** A frame that is silent for so long has had its script refused by the page's own policy. */
const startMilliseconds = 15_000;
/** How long a frame with no worker waits for the next. */
const lingerMilliseconds = 200;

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

/** It is there for as long as it has workers. */
class Frame {
  private element: HTMLIFrameElement | undefined;
  private loaded: Promise<unknown> | undefined;
  private workers = 0;

  async open(life: AbortSignal): Promise<Window | null | undefined> {
    this.workers++;
    life.addEventListener('abort', () => setTimeout(() => this.release(), lingerMilliseconds));
    this.loaded ??= new Promise((onload) => {
      this.element = Object.assign(document.createElement('iframe'), { srcdoc: framePage, onload });
      this.element.sandbox.add('allow-scripts');
      this.element.style.display = 'none';
      document.body.append(this.element);
    });
    await this.loaded;
    return life.aborted ? undefined : this.element?.contentWindow;
  }

  private release(): void {
    if (--this.workers > 0) return;
    this.element?.remove();
    this.element = this.loaded = undefined;
  }
}

/** Starts worker.js, and hands it the files with these names. They are read once for all launches. */
export function inSandbox(read: ReadFile, names: string[]): Launch {
  const frame = new Frame();
  let files: HandedFiles | undefined;
  return (hear) => {
    const { port1: port, port2: framesPort } = new MessageChannel();
    const life = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;

    async function start(): Promise<void> {
      files ??= await readAll(read, ['worker.js', ...names], life.signal, hear);
      life.signal.throwIfAborted();
      timer = setTimeout(() => hear({ failure: 'the sandbox did not start' }), startMilliseconds);
      port.onmessage = ({ data }: MessageEvent<Reply>): void => {
        clearTimeout(timer);
        hear(data);
      };
      (await frame.open(life.signal))?.postMessage(files, '*', [framesPort]);
    }
    start().catch((error: unknown) => hear({ failure: String(error) }));

    return {
      post: (request) => port.postMessage(request),
      end(): void {
        life.abort();
        clearTimeout(timer);
        port.postMessage(null);
        port.close();
      },
    };
  };
}
