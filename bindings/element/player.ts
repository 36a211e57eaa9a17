// Plays a scene: steps it as time passes, and asks for animation frames only while something moves.
import type { Scene } from "./scene.js";
import type { View } from "./view.js";

/** Milliseconds of a frame that stepping may take. A speed that needs more is not kept up. */
const STEP_BUDGET = 6;
/** Above this many steps a second, a step is over too soon to animate. */
const FASTEST_ANIMATED = 20;

export const prefersStillness = (): boolean => matchMedia("(prefers-reduced-motion)").matches;

export class Player {
  scene?: Scene;
  speed?: number;
  playing = false;
  readonly #host: HTMLElement;
  readonly #view: View;
  /** How far the last step's animation has come. From 1 on, the next step is due. */
  #phase = 1;
  /** Playing to the end at once, with nothing drawn on the way. */
  #skipping = false;
  #ended = false;
  #frame = 0;
  /** The window that `#frame` was asked of. */
  #window: Window | null = null;
  #lastFrameAt?: number;

  constructor(host: HTMLElement, view: View) {
    this.#host = host;
    this.#view = view;
  }

  emit(name: string, detail: unknown): void {
    this.#host.dispatchEvent(new CustomEvent(`gridwave-${name}`, { detail, bubbles: true, composed: true }));
  }

  play(skipping = false): void {
    if (this.#ended) this.reset();
    this.playing = true;
    this.#skipping = skipping;
    this.refresh();
  }

  pause(): void {
    this.playing = this.#skipping = false;
    this.#endIfDone();
    this.refresh();
  }

  step(): void {
    this.playing = false;
    if (this.scene && !this.scene.done) {
      this.#phase = 0;
      this.#advance(this.scene);
    }
    this.#endIfDone();
    this.refresh();
  }

  reset(): void {
    this.scene?.reset();
    this.playing = this.#ended = false;
    this.#phase = 1;
    this.refresh();
  }

  /** Goes to just after a step, or to the end if there are fewer. The steps on the way raise no events. */
  seek(step: number): void {
    const { scene } = this;
    if (!scene) return;
    if (step < scene.played) scene.reset();
    while (scene.played < step && !scene.done) scene.step();
    this.#ended &&= scene.done;
    this.#phase = 1;
    this.#endIfDone();
    this.refresh();
  }

  /** Updates the status now, and the picture in the next frame. */
  refresh(): void {
    this.#report();
    if (this.#frame || !this.scene || !this.#host.isConnected) return;
    // An element is not told when its iframe is removed, but that window's frames stop.
    this.#window = this.#host.ownerDocument.defaultView;
    this.#frame = this.#window?.requestAnimationFrame((now) => this.#tick(now)) ?? 0;
  }

  suspend(): void {
    this.#window?.cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#lastFrameAt = undefined;
  }

  draw(): void {
    if (this.playing && this.#skipping) return;
    const isAnimated = this.#stepsPerSecond() <= FASTEST_ANIMATED && !prefersStillness();
    this.#view.draw(isAnimated ? Math.min(1, this.#phase) : 1, this.playing);
  }

  #report(): void {
    this.#view.report(this.scene?.status ?? "", this.playing);
  }

  #stepsPerSecond(): number {
    const speed = this.speed ?? this.scene?.pace ?? 1;
    return this.playing ? speed : Math.max(1, speed);
  }

  #advance(scene: Scene): void {
    scene.step();
    this.emit("step", { step: scene.played });
  }

  #endIfDone(): void {
    if (!this.scene?.done || this.#ended) return;
    this.#ended = true;
    this.playing = false;
    this.#report();
    this.emit("end", this.scene.result);
  }

  #tick(now: number): void {
    this.#frame = 0;
    // A hidden tab gets no frames, and should not leap ahead on its return.
    const seconds = Math.min(0.25, (now - (this.#lastFrameAt ?? now)) / 1000);
    const deadline = performance.now() + STEP_BUDGET;
    if (this.playing && this.#skipping) this.#phase = Infinity;
    // The speed may be infinite, and 0 times that is NaN.
    else if (seconds > 0) this.#phase += seconds * this.#stepsPerSecond();
    // A listener may pause, reset, replace or remove the scene, so every round looks again.
    while (this.playing && this.#phase >= 1 && this.scene && this.#host.isConnected) {
      if (this.scene.done) this.#endIfDone();
      else {
        this.#phase--;
        this.#advance(this.scene);
      }
      if (performance.now() > deadline) break;
    }
    this.#phase = Math.min(1, this.#phase);
    this.draw();
    this.#report();
    if (this.playing || this.#phase < 1) this.refresh();
    this.#lastFrameAt = this.#frame ? now : undefined;
  }
}
