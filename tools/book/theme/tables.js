// Sorts and filters the table of problems. Its first column is the topic, which starts hidden.
{
  /**
   * @param {HTMLTableRowElement} row
   * @param {number} column
   */
  const cellText = (row, column) => row.cells[column]?.textContent ?? "";

  /** @param {string} text */
  const lettersAndDigits = (text) =>
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, "");

  /** @param {HTMLTableElement} table */
  const makeSortable = (table) => {
    const body = table.tBodies[0];
    const rows = [...body.rows];
    const headings = [...table.rows[0].cells];
    const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
    table.classList.add("sortable");
    headings.forEach((heading, column) => {
      const button = document.createElement("button");
      button.append(...heading.childNodes);
      heading.append(button);
      button.addEventListener("click", () => {
        const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
        for (const other of headings) other.removeAttribute("aria-sort");
        heading.setAttribute("aria-sort", direction === 1 ? "ascending" : "descending");
        rows.sort((a, b) => direction * collator.compare(cellText(a, column), cellText(b, column)));
        body.append(...rows);
      });
    });
  };

  /**
   * @param {HTMLTableElement} table
   * @param {HTMLElement} controls
   */
  const makeFilterable = (table, controls) => {
    const [words, showTopics] = controls.querySelectorAll("input");
    const [difficulty] = controls.querySelectorAll("select");
    const [count] = controls.querySelectorAll("output");
    const rows = [...table.tBodies[0].rows];

    /** @param {HTMLTableRowElement} row */
    const isWanted = (row) => {
      const cells = [...row.cells].filter((cell) => !cell.hidden).map((cell) => cell.textContent);
      const text = cells.map(lettersAndDigits).join(" ");
      const hasWords = words.value
        .replace("洛谷", "Luogu ")
        .split(/\s+/)
        .every((word) => text.includes(lettersAndDigits(word)));
      return hasWords && (difficulty.value === "" || cells.includes(difficulty.value));
    };

    const filter = () => {
      for (const row of table.rows) row.cells[0].hidden = !showTopics.checked;
      for (const row of rows) row.hidden = !isWanted(row);
      count.value = `${rows.filter((row) => !row.hidden).length} / ${rows.length}`;
    };

    table.closest(".wide")?.before(controls);
    controls.hidden = false;
    controls.addEventListener("input", filter);
    // Going back in the history fills the controls in again.
    addEventListener("pageshow", filter);
    filter();
  };

  const controls = document.getElementById("table-controls");
  const table = document.querySelector('td:nth-child(2) > a[href*="problems/"]')?.closest("table");
  if (controls && table) {
    makeSortable(table);
    makeFilterable(table, controls);
  }
}
