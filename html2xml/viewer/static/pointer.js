// What the user points at in the grid, the tree or the XML.

/** Hovering shows a target for the moment. A click or the keyboard pins it. */
class Pointer {
  /** `onPoint(target, origin)` is told the pane where it happened. */
  constructor(onPoint) {
    this.onPoint = onPoint;
    this.pinned = this.shown = {};
  }

  watch(pane, targetAt) {
    const pin = (event) => this.pin(targetAt(event.target), pane);
    pane.addEventListener("click", pin);
    pane.addEventListener("focusin", pin);
    // Not `mouseover`, which also fires when the keyboard scrolls a pane under a resting mouse.
    pane.addEventListener("mousemove", (event) => this.show(targetAt(event.target), pane));
    pane.addEventListener("mouseleave", () => this.isHeld && this.show(this.pinned, pane));
  }

  pin(target, origin) {
    if (!target) return;
    this.pinned = target;
    this.isHeld = true;
    this.shown = target;
    this.onPoint(target, origin);
  }

  get showsPinned() {
    return this.isHeld && this.shown === this.pinned;
  }

  /** Until something is pinned, the last target stays when the mouse leaves. */
  reset(target) {
    this.pinned = this.shown = target;
    this.isHeld = false;
    this.onPoint(target);
  }

  show(target, origin) {
    if (!target || (target.value === this.shown.value && target.cell === this.shown.cell)) return;
    this.shown = target;
    this.onPoint(target, origin);
  }
}
