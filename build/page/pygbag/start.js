// pygbag's runtime does the rest of the loading, by the Python in runtime.html.
import { bundleIn } from "../shell/archive.js";
import { openBridge } from "../shell/bridge.js";

// Bytes can't cross to that Python, so it is given an address to fetch them from.
async function offerBundle() {
  const response = await fetch(pushpopSite.archive);
  if (!response.ok) throw new Error(`${pushpopSite.archive}: HTTP ${response.status}`);
  const bundle = await bundleIn(new Uint8Array(await response.arrayBuffer()));
  window.pushpopBundle = URL.createObjectURL(new Blob([bundle]));
}

window.pushpopBundle = "";
openBridge().then((updates) => updates.start());
offerBundle().catch((error) => pushpopSplash.fail("download", error));
