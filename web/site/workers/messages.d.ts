// What passes between the host and its workers. Requests, jobs and answers are JSON text.

import type { Phrase, Reply } from "../../generated/messages.js";

/** Each worker's first message. */
export type Start = { module: WebAssembly.Module };

export type ToSession =
  { request: string } | { answer: string } | { call: number; service: string; input: Blob };

export type FromSession =
  | { isReady: true }
  | { reply: Reply | null; stops: boolean; job: string | null }
  | { call: number; output: Blob }
  | { call: number; refusal: Phrase };

export type ToThinker = { job: string } | { agent: Blob };
export type FromThinker = { answer: string } | { isDone: true };
