// pygbag's runtime does the loading, by the Python in runtime.html.
import { openBridge } from "../shell/bridge.js";

openBridge().then((updates) => updates.start());
