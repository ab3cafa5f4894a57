// As it loads, Pyodide refuses a worker that has importScripts. A sandbox can start no other kind.
Object.assign(self, { importScripts: undefined });
