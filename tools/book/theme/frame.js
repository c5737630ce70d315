// The button for the contents on a narrow screen, and the language switch.
{
  const menu = /** @type {HTMLElement} */ (document.getElementById("menu"));
  const contents = /** @type {HTMLElement} */ (document.getElementById("contents"));
  const language = /** @type {HTMLAnchorElement} */ (document.getElementById("language"));

  const showCurrentEntry = () => {
    const entry = contents.querySelector("[aria-current]");
    if (entry instanceof HTMLElement) {
      contents.scrollTop = entry.offsetTop - contents.clientHeight / 3;
    }
  };

  /** @param {boolean} isOpen */
  const setOpen = (isOpen) => {
    contents.classList.toggle("open", isOpen);
    menu.setAttribute("aria-expanded", String(isOpen));
  };

  showCurrentEntry();
  menu.addEventListener("click", () => {
    setOpen(!contents.classList.contains("open"));
    showCurrentEntry();
  });
  contents.addEventListener("click", (event) => {
    if (event.target instanceof HTMLAnchorElement) setOpen(false);
  });
  language.addEventListener("click", () => {
    // A Chinese heading follows an anchor that has the id of the English one.
    const englishAnchor = document.querySelector("p:has(+ :target) > a[id]");
    language.hash = englishAnchor?.id ?? location.hash;
  });
}
