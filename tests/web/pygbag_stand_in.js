// Stands in for pygbag's pythons.js, on Pyodide. It demands what that runtime's source demands of
// a page, and has the faults that the real one is known to have. It can't prove the real one works.
import { loadPyodide } from "./pyodide.mjs";

function demand(holds, what) {
  if (!holds) throw new Error(`pygbag's runtime needs ${what}`);
}

const script = [...document.scripts].find((script) => script.src === import.meta.url);
demand(document.characterSet === "UTF-8", "UTF-8");
demand(document.readyState !== "complete" && !script.async, "a static script that is not async");
demand(window.config.cdn === new URL("./", import.meta.url).href, "config.cdn");
demand(typeof config.ume_block === "number", "a numeric ume_block");
demand(!location.search && !location.hash, "an address with no arguments in it");
for (const id of ["canvas", "canvas3d", "transfer"]) demand(document.getElementById(id), `#${id}`);

const pyodide = await loadPyodide({ packages: [new URL("WHEEL", import.meta.url).href] });
pyodide.canvas.setCanvas2D(document.getElementById("canvas"));
pyodide.globals.set("inline_python", script.text);
await pyodide.runPythonAsync(await (await fetch(new URL("stand_in.py", import.meta.url))).text());
