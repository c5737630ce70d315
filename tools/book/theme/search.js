// Finds pages by their names and their text in both languages, and lists them in the reader's.
{
  const MOST_RESULTS = 20;
  const form = /** @type {HTMLFormElement} */ (document.getElementById("search"));
  const [input] = form.querySelectorAll("input");
  const [pageList, editorialList] = form.querySelectorAll("ol");
  const [editorials] = form.querySelectorAll("details");
  const [nothingFound] = form.querySelectorAll("p");
  const [results] = form.querySelectorAll("div");

  /**
   * A page's words in both languages, without accents.
   * @typedef {{ page: IndexedPage, names: string[], headings: string, text: string }} Searchable
   */

  /** @param {string} text */
  const withoutAccents = (text) => text.normalize("NFD").replace(/\p{M}/gu, "");

  /**
   * A plus sign counts as a letter, or "C++" would be "C".
   * @param {string} text
   */
  const lettersOf = (text) => text.match(/[\p{L}\p{N}+]/gu) ?? [];

  /**
   * Matches the letters and digits of a text however they are spaced, but not from mid-word.
   * @param {string} text
   */
  const patternOf = (text) => {
    const letters = lettersOf(text);
    const first = letters[0] ?? "";
    const start = /[a-z]/i.test(first) ? "(?<![a-z])" : /\d/.test(first) ? "(?<!\\d)" : "";
    const escaped = letters.map((letter) => letter.replace("+", "\\+"));
    return new RegExp(start + escaped.join("[^\\p{L}\\p{N}\\n]*"), "iu");
  };

  /**
   * @param {IndexedPage} page
   * @returns {Searchable}
   */
  const searchable = (page) => {
    const editions = Object.values(page.editions);
    const sections = editions.flatMap((edition) => edition.sections);
    const headings = withoutAccents(sections.map((section) => section.heading).join("\n"));
    const passages = [
      ...sections.map((section) => section.text),
      ...editions.map((edition) => edition.unquoted),
    ];
    const text = `${headings} ${withoutAccents(passages.join(" "))}`;
    return { page, names: page.names.map(withoutAccents), headings, text };
  };

  /**
   * Gives a page's score for a query: the higher the better, and 0 if it does not match.
   * @param {string} query
   * @returns {(page: Searchable) => number}
   */
  const scorer = (query) => {
    const phrase = patternOf(query);
    const everyPhrase = new RegExp(phrase, "giu");
    const words = (query.match(/\p{sc=Han}+|[a-z]+\+*|\d+/giu) ?? [query]).map(patternOf);
    const pieces = (query.match(/\p{sc=Han}|[a-z]+\+*|\d+/giu) ?? [query]).map(patternOf);
    /** @param {string} name */
    const shareOf = (name) => lettersOf(query).length / lettersOf(name).length;

    return ({ names, headings, text }) => {
      const matchingNames = names.filter((name) => phrase.test(name));
      if (matchingNames.length > 0) return 5 + Math.max(...matchingNames.map(shareOf));
      if (phrase.test(headings)) return 4;
      if (pieces.every((piece) => names.some((name) => piece.test(name)))) return 3;
      const mentions = text.match(everyPhrase)?.length ?? 0;
      if (mentions > 0) return 3 - 1 / mentions;
      return words.every((word) => word.test(text)) ? 1 : 0;
    };
  };

  /**
   * @param {string} url from the root of the site
   * @param {(string | Node)[]} content
   */
  const link = (url, ...content) => {
    const anchor = document.createElement("a");
    anchor.href = form.dataset.root + url;
    anchor.append(...content);
    return anchor;
  };

  /**
   * A link to the first section that has the phrase, with the words around it.
   * @param {IndexedEdition} edition
   * @param {RegExp} phrase
   */
  const excerpt = (edition, phrase) => {
    for (const { id, heading, text } of edition.sections) {
      const passage = heading === edition.title ? text : `${heading} · ${text}`;
      const match = phrase.exec(withoutAccents(passage));
      if (!match) continue;
      const start = Math.max(0, match.index - 40);
      const end = match.index + match[0].length;
      const mark = document.createElement("mark");
      mark.textContent = passage.slice(match.index, end);
      const before = (start > 0 ? "…" : "") + passage.slice(start, match.index);
      const anchor = link(`${edition.url}#${id}`, before, mark, `${passage.slice(end, end + 70)}…`);
      anchor.className = "excerpt";
      return anchor;
    }
    return "";
  };

  /**
   * @param {IndexedPage} page
   * @param {string} query
   */
  const listItem = (page, query) => {
    const edition = page.editions[document.documentElement.lang];
    const item = document.createElement("li");
    item.append(link(edition.url, edition.title), excerpt(edition, patternOf(query)));
    return item;
  };

  /** @type {Promise<Searchable[]> | undefined} */
  let loadedIndex;

  // The index is large, so it is loaded only for a reader who searches.
  const index = () => {
    loadedIndex ??= new Promise((resolve) => {
      const script = document.createElement("script");
      script.src = `${form.dataset.root}search-index.js`;
      script.addEventListener("load", () => resolve(searchIndex.map(searchable)));
      document.head.append(script);
    });
    return loadedIndex;
  };

  const search = async () => {
    const pages = await index();
    const query = withoutAccents(input.value.normalize("NFKC"));
    const hasQuery = lettersOf(query).length > 0;
    const score = scorer(query);
    // The sort is stable, so among equals the guide comes before the problems.
    const found = (hasQuery ? pages : [])
      .map((candidate) => ({ page: candidate.page, score: score(candidate) }))
      .filter((result) => result.score > 0)
      .sort((a, b) => b.score - a.score)
      .map((result) => result.page);
    /** @param {IndexedPage[]} list */
    const items = (list) => list.slice(0, MOST_RESULTS).map((page) => listItem(page, query));

    pageList.replaceChildren(...items(found.filter((page) => !page.isEditorial)));
    editorialList.replaceChildren(...items(found.filter((page) => page.isEditorial)));
    editorials.open = false;
    editorials.hidden = editorialList.childElementCount === 0;
    nothingFound.hidden = found.length > 0;
    results.hidden = !hasQuery;
  };

  input.addEventListener("input", search);
  input.addEventListener("focus", search);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await search();
    pageList.querySelector("a")?.click();
  });
  addEventListener("click", ({ target }) => {
    const isInForm = target instanceof Element && form.contains(target) && !target.closest("a");
    if (!isInForm) results.hidden = true;
  });
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape") results.hidden = true;
  });
}
