// The line that says what a worker is doing, with its progress bar and its stop button.

import { button, element } from "./dom.js";
import { Stopped } from "./runner.js";

const megabytes = (count) => (count / 1e6).toFixed(1);

export class Activity {
  busy = false;
  #stop = null;

  constructor(place) {
    this.place = place;
    this.status = element("span", { role: "status" });
    this.detail = element("span", { class: "detail" });
    this.bar = element("progress", { hidden: true, "aria-label": "Progress" });
    this.button = button("Stop", () => this.stop(), { hidden: true, class: "stop" });
    place.append(this.status, this.detail, this.button, this.bar);
  }

  stop() {
    this.#stop?.();
  }

  say(message, failed = false) {
    this.status.textContent = message;
    this.place.classList.toggle("failed", failed);
  }

  // Gives true if the request ran to its end. Otherwise the line says why not.
  async run(runner, label, request, listeners) {
    const start = Date.now();
    let step = "";
    const tick = () => (this.detail.textContent = `${step}${Math.floor((Date.now() - start) / 1000)} s`);
    const advance = (words, fraction) => {
      step = words && `${words} · `;
      fraction ? (this.bar.value = fraction) : this.bar.removeAttribute("value");
      tick();
    };
    const clock = setInterval(tick, 500);
    this.#show(() => runner.stop());
    this.say("Starting Python…");
    advance("");
    try {
      await runner.run(request, {
        loading: ({ loaded, total }) =>
          advance(`${megabytes(loaded)} of ${megabytes(total)} MB`, loaded / total),
        started: () => (this.say(label), advance("")),
        progress: ({ done, total }) => advance(`task ${done + 1} of ${total}`, done / total),
        ...listeners,
      });
      this.say("");
      return true;
    } catch (error) {
      this.say(error.message, !(error instanceof Stopped));
      return false;
    } finally {
      clearInterval(clock);
      this.detail.textContent = "";
      this.#show(null);
    }
  }

  #show(stop) {
    this.#stop = stop;
    this.busy = Boolean(stop);
    this.bar.hidden = this.button.hidden = !stop;
  }
}
