import { nextTick } from "vue";

/** For when the control in use is about to go: the keyboard carries on from the step's heading. */
export function focusHeading(): void {
  void nextTick(() => document.querySelector<HTMLElement>(".workbench h1")?.focus({ preventScroll: true }));
}
