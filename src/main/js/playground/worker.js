// This script runs in a web worker, after TeaVM's runtime. The first message brings the interpreter, and each later one
// is a request.

/** @type {Promise<{ answer: (request: string) => string } | null>} */
let service;

/** @param {{ wasm: Uint8Array, library: string, resources: Record<string, string> }} parts */
async function load({ wasm, library, resources }) {
  Object.assign(self, { resources });
  try {
    const { exports } = await Reflect.get(self, "TeaVM").wasmGC.load(wasm);
    exports.start(library);
    return exports;
  } catch {
    postMessage({ unsupported: true });
    return null;
  }
}

onmessage = async ({ data }) => {
  if (typeof data !== "string") {
    service = load(data);
    return;
  }
  const loaded = await service;
  try {
    if (loaded) postMessage({ reply: loaded.answer(data) });
  } catch (fault) {
    // WebAssembly cannot catch a stack overflow, so it arrives here: as a RangeError, or in Firefox as an
    // InternalError.
    const tooDeep = fault instanceof Error && /RangeError|InternalError/.test(fault.name);
    postMessage({ tooDeep, crash: String(fault) });
  }
};
