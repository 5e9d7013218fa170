// What passes between the host and its workers. Requests, jobs and answers are JSON text.

import type { Phrase, Reply } from "../../generated/messages.js";

export type Job = { text: string; suitsStarter: boolean };

export type ToWorker =
  /** The first message. `bindings` is the address of the module's script. */
  | { module: WebAssembly.Module; bindings: string }
  /** Opens a session, for the two messages below. */
  | { seed: number }
  | { request: string }
  | { answer: string }
  | { job: string }
  | { call: number; service: string; input: Blob };

/** What a worker says of its session, or of a job. */
export type News =
  | { isReady: true }
  | { reply: Reply | null; stops: boolean; job: Job | null }
  | { answer: string }
  | { isDone: true };

export type FromWorker =
  News | { call: number; output: Blob } | { call: number; refusal: Phrase } | { isUnloaded: true };
