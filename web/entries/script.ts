// circlework.js. It is its own worker, so that it holds the core's loader only once.
import { serveJobs } from '../core/queries/worker.js';

// The import is part of the same file. Lit needs a document as soon as it is loaded.
if (typeof document === 'undefined') serveJobs();
else void import('./site/index.js');
