// Quiet sounds, made of a few notes each.

import { byId, onPress } from "./dom.js";
import { read, write } from "./storage.js";

/** Each note's pitch in hertz. */
const TUNES = {
  o: [523],
  x: [392],
  win: [523, 659, 784, 1047],
  loss: [392, 330],
  draw: [440, 440],
};
/** In seconds, as is the next. */
const BEAT = 0.11;
const FADE = 0.22;
const LOUDNESS = 0.07;

/** @type {AudioContext | undefined} */
let audio;
let isOn = read("sound") !== false;

export function offerSound() {
  const drawSwitch = () => byId("sound").setAttribute("aria-pressed", `${isOn}`);
  drawSwitch();
  onPress("sound", () => {
    isOn = !isOn;
    write("sound", isOn);
    drawSwitch();
    wake();
    playSound("o");
  });
  for (const type of ["click", "keydown"]) window.addEventListener(type, wake);
}

/** A browser lets sound begin only during a press. */
function wake() {
  if (!isOn) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

/**
 * @param {keyof typeof TUNES} tune
 * @param {number} [delay] In seconds.
 */
export function playSound(tune, delay = 0) {
  if (!isOn || audio?.state !== "running") return;
  for (const [index, frequency] of TUNES[tune].entries()) {
    const start = audio.currentTime + delay + index * BEAT;
    const [note, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(LOUDNESS, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + FADE);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + FADE);
  }
}
