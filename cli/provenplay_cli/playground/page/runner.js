// One worker, started when it is needed. Stopping ends it, and the next request gets a new one.

import { assets } from "./content.js";

export class Stopped extends Error {}

// A worker made from a blob is bound by the page's policy, which forbids every other server.
const SCRIPT = URL.createObjectURL(
  new Blob([`import ${JSON.stringify(assets["worker.js"].address)};`], { type: "text/javascript" }),
);

const DEATHS = {
  loading: "Python could not be loaded. Check your connection, and try again or reload the page.",
  running: "Python stopped unexpectedly. Your work is safe, and the next run starts it afresh.",
};

export class Runner {
  #worker = null;
  #jobs = []; // The first is under way.

  constructor(packs) {
    this.packs = packs;
  }

  // `listeners` has a function for each event of interest. The promise fails if the worker is stopped or dies.
  run(request, listeners = {}) {
    return new Promise((resolve, reject) => {
      if (this.#jobs.push({ request, listeners, resolve, reject }) === 1) this.#send();
    });
  }

  stop(error = new Stopped("Stopped.")) {
    this.#worker?.terminate();
    this.#worker = null;
    for (const job of this.#jobs.splice(0)) job.reject(error);
  }

  #send() {
    this.#worker ??= this.#start();
    this.#worker.postMessage({ assets, packs: this.packs, request: this.#jobs[0].request });
  }

  #start() {
    const worker = new Worker(SCRIPT, { type: "module" });
    worker.onmessage = ({ data }) => worker === this.#worker && this.#receive(data);
    worker.onerror = (error) => {
      error.preventDefault();
      if (worker === this.#worker) this.#died(error.message ? "running" : "loading", error.message);
    };
    return worker;
  }

  #died(stage, reason = "") {
    const cause = /call stack|recursion/i.test(reason)
      ? "something is nested too deeply for a browser"
      : reason;
    this.stop(new Error(DEATHS[stage] + (cause && ` The cause: ${cause}`)));
  }

  #receive(message) {
    const [job] = this.#jobs;
    if (message.event === "died") this.#died(message.stage, message.reason);
    else if (message.event === "loading") for (const each of this.#jobs) each.listeners.loading?.(message);
    else if (message.event === "error" && job) job.failure = new Error(message.message);
    else if (message.event !== "finished") job?.listeners[message.event]?.(message);
    else if (job) {
      this.#jobs.shift();
      if (this.#jobs.length) this.#send();
      job.failure ? job.reject(job.failure) : job.resolve();
    }
  }
}
