// Runs the archive that pygbag built on the site's own copy of Pyodide.
import { openBridge } from "../shell/bridge.js";
import { siteIsKept } from "../shell/updates.js";
import { unpackBundle } from "./bundle.js";
import { forgetBytecode, loadBytecode, saveBytecode } from "./bytecode.js";
import { DownloadError, Downloads } from "./downloads.js";

const KEPT_BYTECODE = "/tmp/bytecode";
const SAVE_EVERY_MS = 30000;
// As on pygbag's runtime, asyncio.run only schedules. Pyodide's own needs JSPI.
const RUN_MAIN = `
import asyncio, os, sys
os.chdir("/app/assets")
sys.path.insert(0, "/app/assets")
scheduled = []
asyncio.run = scheduled.append
with open("main.py", encoding="utf-8") as main:
    exec(compile(main.read(), "main.py", "exec"), {"__name__": "__main__"})
await scheduled.pop()
`;
const { runtime, wheel, archive, sitecustomize, sizes } = pushpopSite;

// Pyodide would begin on its WebAssembly only once its scripts have run. And it only logs a failure
// to set that up, and then waits for ever.
function compileAhead(downloads) {
  const compiling = WebAssembly.compileStreaming(downloads.response(`${runtime}/pyodide.asm.wasm`));
  async function report(error) {
    await downloads.finished().catch(fail);
    pushpopSplash.fail(error instanceof WebAssembly.CompileError ? "browser" : "crash", error);
  }
  compiling.catch(report);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await compiling;
    const instantiating = WebAssembly.instantiate(module, imports);
    instantiating.catch(report);
    return { module, instance: await instantiating };
  };
}

// Where the browser has JSPI, Pyodide 0.29.5 leaks C stack on every asyncio callback, and so on every
// frame, until the page freezes: https://github.com/pyodide/pyodide/issues/6249
function hideStackSwitching() {
  for (const name of ["Suspending", "Suspender", "promising"]) delete WebAssembly[name];
}

// Pyodide calls its `on_fatal` only after running more WebAssembly, which may well throw again.
function reportFatalErrors(api) {
  const giveUp = api.fatal_error;
  api.fatal_error = (error) => {
    fail(error);
    giveUp(error);
  };
}

async function startPython(downloads) {
  hideStackSwitching();
  const [{ loadPyodide }, bytecode, customizer] = await Promise.all([
    downloads.module(`${runtime}/pyodide.mjs`),
    loadBytecode(),
    downloads.bytes(sitecustomize),
    downloads.module(`${runtime}/pyodide.asm.js`),
    // Python's start would hold up the news that a file is missing.
    downloads.begun(),
  ]);
  const pyodide = await downloads.lendTo(() => loadPyodide({
    indexURL: new URL(runtime, location).href,
    packages: [new URL(wheel, location).href],
    env: { PYGAME_HIDE_SUPPORT_PROMPT: "1" },
    fsInit(files, { sitePackages }) {
      files.writeFile(`${sitePackages}/sitecustomize.py`, customizer);
      if (bytecode) files.writeFile(KEPT_BYTECODE, bytecode, { canOwn: true });
    },
  }));
  pyodide._api._skip_unwind_fatal_error = true;
  reportFatalErrors(pyodide._api);
  pyodide.unpackArchive(await downloads.bytes(archive), "zip", { extractDir: "/app" });
  unpackBundle(pyodide.FS, "/app/assets");
  performance.mark("python-ready");
  return pyodide;
}

// Screens that are imported later add to the bytecode.
function keepBytecode(pyodide) {
  const keeper = pyodide.pyimport("sitecustomize");
  const { compiled } = keeper;
  let saved = 0;
  async function save() {
    if (pushpopSplash.hasFailed() || compiled.length === saved) return;
    saved = compiled.length;
    keeper.save();
    await saveBytecode(pyodide.FS.readFile(KEPT_BYTECODE));
    performance.mark("bytecode-kept");
  }
  save();
  setInterval(save, SAVE_EVERY_MS);
}

function fail(error) {
  pushpopSplash.fail(error instanceof DownloadError ? "download" : "crash", error);
}

async function start() {
  const firstFrame = openBridge();
  if (pushpopSplash.hasFailed()) return;
  // In case the kept code is what is broken.
  addEventListener("pushpop-failed", forgetBytecode);
  const downloads = new Downloads(sizes, siteIsKept());
  compileAhead(downloads);
  const [pyodide] = await Promise.all([
    // A broken download also breaks Python's start, and is the better thing to report.
    startPython(downloads).catch((error) => downloads.finished().then(() => Promise.reject(error))),
    downloads.finished(),
  ]);
  firstFrame.then(async (updates) => {
    // Let the frame reach the screen first.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    pyodide.runPython("import gc; gc.freeze(); gc.enable()");
    keepBytecode(pyodide);
    await updates.start(await downloads.handOver());
  });
  await pyodide.runPythonAsync(RUN_MAIN);
}

start().catch(fail);
