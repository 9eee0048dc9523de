// What the user points at in the grid, the tree or the XML.

/** Hovering shows a target for the moment. A click or the keyboard pins it. */
class Pointer {
  /** `onPoint(target, origin)` is told the pane where it happened, `onPin(target)` of each pin. */
  constructor(onPoint, onPin) {
    this.onPoint = onPoint;
    this.onPin = onPin;
    this.pinned = null;
    this.shown = {};
  }

  watch(pane, targetAt) {
    const pin = (event) => this.pin(targetAt(event.target), pane);
    pane.addEventListener("click", pin);
    pane.addEventListener("focusin", pin);
    pane.addEventListener("keydown", ({ key }) => key === "Escape" && this.unpin(pane));
    // Not `mouseover`, which also fires when the keyboard scrolls a pane under a resting mouse.
    pane.addEventListener("mousemove", (event) => this.show(targetAt(event.target), pane));
    pane.addEventListener("mouseleave", () => this.show(this.pinned, pane));
  }

  pin(target, origin) {
    if (!target) return;
    this.pinned = this.shown = target;
    this.onPin(target);
    this.onPoint(target, origin);
  }

  unpin(origin) {
    this.pinned = null;
    this.onPin(null);
    this.onPoint(this.shown, origin);
  }

  get showsPinned() {
    return Boolean(this.pinned) && isSameTarget(this.shown, this.pinned);
  }

  /** For a new grid. Until something is pinned, the last target stays when the mouse leaves. */
  reset(pinned, otherwise) {
    this.pinned = pinned;
    this.shown = pinned ?? otherwise;
    this.onPoint(this.shown);
  }

  show(target, origin) {
    if (!target || isSameTarget(target, this.shown)) return;
    this.shown = target;
    this.onPoint(target, origin);
  }
}

const isSameTarget = (one, other) => (one.value ?? one.cell) === (other.value ?? other.cell);
