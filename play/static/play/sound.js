// Quiet sounds, off until asked for. They are synthesised, so there is nothing to download.
let context;

// A note is [pitch, delay, length], in hertz and seconds. With no pitch it is a card's swish.
const SOUNDS = {
  card: [[0, 0, 0.07]],
  deal: Array.from({ length: 8 }, (_, card) => [0, card * 0.07, 0.05]),
  gather: [[0, 0, 0.22]],
  bid: [[440, 0, 0.08]],
  turn: [[660, 0.15, 0.16]],
  good: [[523, 0, 0.16], [659, 0.11, 0.16], [784, 0.22, 0.16], [1047, 0.33, 0.45]],
  bad: [[311, 0, 0.22], [233, 0.18, 0.45]],
};
const LOUDNESS = 0.08;

const wanted = () => document.documentElement.dataset.sound === "on";

function swish() {
  const noise = new AudioBuffer({ length: context.sampleRate / 4, sampleRate: context.sampleRate });
  noise.copyToChannel(new Float32Array(noise.length).map(() => Math.random() * 2 - 1), 0);
  return new AudioBufferSourceNode(context, { buffer: noise });
}

export function sound(name) {
  // A context that is still asleep would save its sounds up, and play them all at once.
  if (!wanted() || context?.state !== "running") return;
  for (const [frequency, delay, length] of SOUNDS[name]) {
    const start = context.currentTime + delay;
    const source = frequency
      ? new OscillatorNode(context, { type: "triangle", frequency })
      : swish();
    const mellow = new BiquadFilterNode(context, { frequency: 3000 });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(LOUDNESS, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    source.connect(mellow).connect(volume).connect(context.destination);
    source.start(start);
    source.stop(start + length);
  }
}

// Browsers let sound start only from a press.
for (const type of ["click", "keydown", "change"]) {
  addEventListener(type, async ({ target }) => {
    if (!wanted()) return;
    context ??= new AudioContext();
    await context.resume();
    if (type === "change" && target.dataset.display === "sound") sound("turn");
  });
}
