// Browsers let sound start only inside a gesture, but the game opens its mixer a frame later.
// So the gesture opens the audio context, and SDL is handed that one when it asks for its own.
export function keepSoundAwake() {
  const RealContext = window.AudioContext;
  if (!RealContext) return;
  let context = null;
  // Or an iPhone's silent switch would mute the game, which has volume settings of its own.
  // This may pause another app's music.
  if (navigator.audioSession) navigator.audioSession.type = "playback";

  function shared() {
    if (!context || context.state === "closed") context = new RealContext();
    return context;
  }

  function wake() {
    if (shared().state !== "running") context.resume().catch((refusal) => console.warn(refusal));
  }

  window.AudioContext = function () {
    return shared();
  };
  window.AudioContext.prototype = RealContext.prototype;
  for (const type of ["pointerup", "touchend", "keydown", "click"]) addEventListener(type, wake, true);
  document.addEventListener("visibilitychange", () => {
    if (!context || context.state === "closed") return;
    if (document.hidden) context.suspend();
    else wake();
  });
}
