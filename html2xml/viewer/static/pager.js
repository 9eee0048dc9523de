// The buttons under a long table.

class Pager {
  /** `onTurn(page, place)` has a row's place on that page where the user asked for a row. */
  constructor(onTurn) {
    this.form = byId("pager");
    const { first, previous, next, last, row } = this.form.elements;
    // From the page that was last asked for, which may not have come yet.
    const turn = (page, place) => onTurn(this.aimAt(page), place);
    first.addEventListener("click", () => turn(0));
    previous.addEventListener("click", () => turn(this.page - 1));
    next.addEventListener("click", () => turn(this.page + 1));
    last.addEventListener("click", () => turn(Infinity));
    row.addEventListener("input", () => row.setCustomValidity(""));
    this.form.addEventListener("submit", (event) => {
      event.preventDefault();
      const [above, size] = [row.valueAsNumber - 1, this.table.rows_per_page];
      if (row.value && row.validity.valid) return turn(Math.floor(above / size), above % size);
      row.setCustomValidity(`Give a whole number from 1 to ${Number(row.max).toLocaleString("en")}.`);
      row.reportValidity();
    });
  }

  aimAt(page) {
    const { first, previous, next, last } = this.form.elements;
    this.page = Math.max(0, Math.min(page, this.pages - 1));
    first.disabled = previous.disabled = this.page === 0;
    last.disabled = next.disabled = this.page === this.pages - 1;
    return this.page;
  }

  show(table) {
    const { page, rows_per_page: size, source_rows: total } = table;
    this.table = table;
    this.pages = Math.min(table.pages, index.exported_pages ?? Infinity);
    this.aimAt(page);
    this.form.hidden = table.pages === 1;
    const { row } = this.form.elements;
    row.max = Math.min(total, this.pages * size);
    const [first, last, all, held] = [page * size + 1, (page + 1) * size, total, row.max].map(
      (number) => Math.min(number, total).toLocaleString("en"),
    );
    const cut = this.pages < table.pages ? `; this report holds the first ${held}` : "";
    byId("page-rows").textContent = `Rows ${first}–${last} of ${all}${cut}`;
  }
}
