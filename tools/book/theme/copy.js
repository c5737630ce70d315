// A Copy button gives its own `data-text` if it has one, and otherwise the block beside it.
for (const button of document.querySelectorAll("button.copy")) {
  if (!(button instanceof HTMLElement)) continue;
  const label = button.textContent;
  button.addEventListener("click", async () => {
    const text = button.dataset.text ?? button.parentElement?.querySelector("code")?.textContent;
    try {
      await navigator.clipboard.writeText(text ?? "");
      button.textContent = button.dataset.done ?? "";
    } catch {
      button.textContent = button.dataset.refused ?? "";
    }
    setTimeout(() => {
      button.textContent = label;
    }, 2000);
  });
}
