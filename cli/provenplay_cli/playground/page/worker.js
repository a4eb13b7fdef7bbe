// A worker: it loads Python and the packs that a request needs, and passes on what Python tells it.

let assets, python;
const installed = new Set();
const bytes = { loaded: 0, total: 0 };
const browserFetch = self.fetch.bind(self);
const tell = (event, facts) => self.postMessage({ event, ...facts });

async function download(name) {
  const { address, size } = assets[name];
  bytes.total += size;
  const response = await browserFetch(address);
  if (!response.ok) throw new Error(`the server answered ${response.status} for ${address}`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      bytes.loaded += chunk.length;
      tell("loading", bytes);
      stream.enqueue(chunk);
    },
  });
  const body = response.body.pipeThrough(counter);
  const isPacked = name.endsWith(".bin");
  return new Response(isPacked ? body.pipeThrough(new DecompressionStream("gzip")) : body).arrayBuffer();
}

async function startPython() {
  const [loader, emscripten, lock, stdlib, wasm] = await Promise.all([
    import(assets["pyodide.js"].address),
    import(assets["emscripten.js"].address),
    ...["lock.json", "stdlib.zip", "python.bin"].map(download),
  ]);
  // Pyodide asks for two files by their usual names, and would wait for ever if a download failed.
  self.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? new Response(wasm, { headers: { "Content-Type": "application/wasm" } })
      : new Response(stdlib);
  const started = await loader.loadPyodide({
    indexURL: new URL(".", assets["pyodide.js"].address).href,
    createPyodideModule: emscripten.default,
    lockFileContents: new TextDecoder().decode(lock),
    env: { PYTHONHASHSEED: "0", CROSSHAIR_SMT_BACKEND: "z3" },
    stdin: () => null,
  });
  self.fetch = browserFetch;
  // The working folder leaves the path, or a reader's `z3.py` would be run in the solver's place.
  started.runPython("import sys; sys.path[:] = filter(None, sys.path); sys.dont_write_bytecode = True");
  return started;
}

async function load(packs) {
  const missing = packs.filter((pack) => !installed.has(pack));
  const [started, ...archives] = await Promise.all([
    python ?? startPython(),
    ...missing.map((pack) => download(`${pack}.bin`)),
  ]);
  python = started;
  const extractDir = python.runPython("import site; site.getsitepackages()[0]");
  for (const archive of archives) python.unpackArchive(archive, "tar", { extractDir });
  for (const pack of missing) installed.add(pack);
  python.runPython("import importlib; importlib.invalidate_caches()");
}

self.onmessage = async ({ data }) => {
  assets = data.assets;
  let stage = "loading";
  try {
    await load(data.packs);
    stage = "running";
    tell("started");
    const { serve } = python.pyimport("provenplay_cli.playground.inside");
    serve(JSON.stringify(data.request), (event) => self.postMessage(JSON.parse(event)));
    tell("finished");
  } catch (error) {
    tell("died", {
      stage,
      reason: String(error.message ?? error)
        .trim()
        .split("\n")
        .at(-1),
    });
  }
};
