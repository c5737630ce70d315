// Marks each table, block or formula that is wider than its place, so that the page can say so.
{
  const scrollers = [...document.querySelectorAll(".scroller")];

  /**
   * A formula in a line of text becomes a scrolling block only if no line can hold it.
   * @param {Element} scroller
   */
  const isTooWide = (scroller) => {
    const formula = scroller.querySelector(":scope > math:not([display])");
    const line = scroller.closest("p, li, main");
    if (formula && line) return formula.getBoundingClientRect().width > line.clientWidth;
    return scroller.scrollWidth > scroller.clientWidth + 1;
  };

  /** @param {Element} scroller */
  const markRightEdge = (scroller) => {
    const hiddenWidth = scroller.scrollWidth - scroller.clientWidth - scroller.scrollLeft;
    scroller.parentElement?.classList.toggle("more-to-the-right", hiddenWidth > 1);
  };

  const markAll = () => {
    // All are measured before any is changed, since each change makes the next measurement slow.
    const tooWide = new Set(scrollers.filter(isTooWide));
    for (const scroller of scrollers) {
      scroller.parentElement?.classList.toggle("scrolls", tooWide.has(scroller));
    }
    scrollers.forEach(markRightEdge);
  };

  for (const scroller of scrollers) {
    scroller.addEventListener("scroll", () => markRightEdge(scroller));
  }
  addEventListener("load", markAll);
  addEventListener("resize", markAll);
  // A fold opens, or a table is filtered.
  addEventListener("toggle", markAll, { capture: true });
  addEventListener("input", markAll);
}
