// circlework.js, in a page or as its own worker.
import { serveJobs } from '../core/queries/worker.js';

// The import is part of the same file. Lit needs a document as soon as it is loaded.
if (typeof document === 'undefined') serveJobs();
else void import('./site/index.js');
