// Optional sound, synthesised so that there is nothing to download.
let context;

const NOTES = {
  card: [[170, 0, 0.06]],
  trick: [[392, 0.1, 0.1], [523, 0.2, 0.16]],
  turn: [[660, 0.1, 0.12]],
};

export function sound(name) {
  if (document.documentElement.dataset.sound !== "on") return;
  context ??= new AudioContext();
  context.resume();
  for (const [pitch, delay, length] of NOTES[name]) {
    const start = context.currentTime + delay;
    const tone = new OscillatorNode(context, { type: "triangle", frequency: pitch });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.2, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
