// The lab runs in a worker, so that no search can freeze the page. A page that was opened from a
// file may not fetch another file. So the worker is made from text, and a script holds the lab.

import { html } from "./elements.js";

/** @import { Answer, Message } from "./protocol.js" */

/**
 * @typedef {object} LabExports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} buffer
 * @property {() => number} answer
 */

const labAddress = new URL(
  "lab-wasm.js",
  /** @type {HTMLScriptElement} */ (document.currentScript).src,
);

/** @type {Promise<string> | undefined} */
let labInBase64;

/**
 * Starts a lab, which holds one game. It answers messages in their order.
 * @param {(answer: Answer, message: Message) => void} onAnswer
 * @param {() => void} onFailure
 * @returns {Promise<(message: Message) => void>}
 */
export async function startLab(onAnswer, onFailure) {
  labInBase64 ??= loadLab();
  const source = `(${serve})("${await labInBase64}")`;
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
  worker.onmessage = ({ data }) => onAnswer(data.answer, data.message);
  worker.onerror = onFailure;
  return (message) => worker.postMessage(message);
}

/** @returns {Promise<string>} */
function loadLab() {
  return new Promise((resolve, reject) => {
    const script = html("script", { src: labAddress.href });
    script.onload = () => resolve(script.dataset.wasm ?? "");
    script.onerror = reject;
    document.head.append(script);
  });
}

/**
 * The whole of the worker. It is copied as text, so it can use nothing else from this file.
 * @param {string} base64
 */
function serve(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const instance = new WebAssembly.Instance(new WebAssembly.Module(bytes));
  const lab = /** @type {LabExports} */ (instance.exports);

  /** @param {number} length */
  function buffer(length) {
    // This may grow the memory, so it must come before the memory is read.
    const start = lab.buffer(length);
    return new Uint8Array(lab.memory.buffer, start, length);
  }

  self.onmessage = ({ data: message }) => {
    const question = new TextEncoder().encode(JSON.stringify(message));
    buffer(question.length).set(question);
    const answer = JSON.parse(new TextDecoder().decode(buffer(lab.answer())));
    self.postMessage({ answer, message });
  };
}
