// Plays game after game from inside the page, between frames, as a child who often slips.
const FRAMES_PER_TAP = 12;
const NEVER = /^(Pause|Cards|Home|Back)$/;
const FAVOURITES = [/^Throw/, /^Play again$/, /^Play$/];
const SUM = /([\d,]+) ([+−×÷]) (\d+)$/;
window.gamesPlayed = 0;

let frames = 0;
let luck = 1;
let keys = [];
let wasAtResult = false;
let paused = null;
const below = (count) => (luck = (luck * 48271) % 2147483647) % count;

function keysForTheSum() {
  const said = [...document.querySelectorAll("[role=log] p")].map((line) => line.textContent);
  const [, score, sign, number] = SUM.exec(said.findLast((line) => SUM.test(line)));
  const [a, b] = [Number(score.replaceAll(",", "")), Number(number)];
  const answers = { "+": [a + b], "−": [a - b], "×": [a * b], "÷": [Math.floor(a / b), a % b] }[sign];
  const slip = below(4) === 0 ? 1 : 0;
  return answers.flatMap((answer) => [...String(answer + slip), "OK"]);
}

function choose(names) {
  if (names.includes("OK") && names.includes("7")) {
    if (!keys.length) keys = keysForTheSum();
    return keys.shift();
  }
  keys = [];
  const favourite = names.find((name) => FAVOURITES.some((pattern) => pattern.test(name)));
  return favourite ?? names[below(names.length)];
}

function play() {
  const { screen } = document.body.dataset;
  if (screen === "result" && !wasAtResult) gamesPlayed++;
  if (screen === "result" || screen === "table") wasAtResult = screen === "result";
  const buttons = [...document.querySelectorAll("main button:not([aria-disabled])")]
    .filter((button) => !NEVER.test(button.textContent));
  if (!buttons.length || buttons.some((button) => "guarded" in button.dataset)) return;
  const name = choose(buttons.map((button) => button.textContent));
  const button = buttons.find((each) => each.textContent === name);
  if (!button) return;
  const { x, y, width, height } = button.getBoundingClientRect();
  const finger = { bubbles: true, isPrimary: true, clientX: x + width / 2, clientY: y + height / 2 };
  for (const type of ["pointerdown", "pointerup"]) button.dispatchEvent(new PointerEvent(type, finger));
}

// The game waits while the test reads the browser's own gauges.
window.pauseAt = (reading) => {
  window.reading = JSON.parse(reading);
  paused = new Promise((resolve) => (window.goOn = resolve));
};

addEventListener("DOMContentLoaded", () => {
  pushpopBridge.frame = async () => {
    await paused;
    if (++frames % FRAMES_PER_TAP === 0) play();
  };
});
