import type { PyodideAPI } from 'pyodide';
import type { Emscripten } from './emscripten.js';

/** Py_tp_dealloc. */
const deallocSlot = 52;
/** Of CPython's 10 MB, so that it stops to unwind some 150 objects deep. */
const bytesPerObject = 2 ** 16;

/** Every class that a program defines shares its way of being freed with the first. */
const linkTypes = `
import collections, types
[id(kind) for kind in (type("Any", (), {}), list, tuple, dict, set, collections.deque,
                       types.CellType, types.FrameType, types.TracebackType, types.GeneratorType)]`;

/**
 * Freeing a linked list recurses. CPython unwinds when its stack runs low, but the stack that it
 * watches hardly moves in wasm, and the browser's overflows first. So each step is made to move it.
 */
export function freeLongChains(pyodide: PyodideAPI, module: Emscripten): void {
  const { _emscripten_stack_get_current: stackNow, __emscripten_stack_restore: moveStack } = module;
  for (const type of pyodide.runPython(linkTypes, { globals: pyodide.toPy({}) }).toJs()) {
    const index = module._PyType_GetSlot(type, deallocSlot);
    const free = module.wasmTable.get(index);
    function freeDeeper(object: number): void {
      const stack = stackNow();
      moveStack(stack - bytesPerObject);
      free(object);
      moveStack(stack);
    }
    module.setWasmTableEntry(index, module.wasmTable.get(module.addFunction(freeDeeper, 'vi')));
  }
}
