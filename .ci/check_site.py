"""Checks a built book: every link arrives, nothing loads from the network, and no formula is left raw."""

import sys
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

VERBATIM = {"code", "script", "style"}


class Page(HTMLParser):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.anchors: set[str] = set()
        self.links: list[tuple[str, str]] = []
        self.raw_formulas: list[str] = []
        self.verbatim_depth = 0
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        values = {name: value for name, value in attrs if value}
        self.verbatim_depth += tag in VERBATIM
        if "id" in values:
            self.anchors.add(values["id"])
        self.links += [(tag, values[name]) for name in ("href", "src") if name in values]

    def handle_endtag(self, tag: str) -> None:
        self.verbatim_depth -= tag in VERBATIM

    def handle_data(self, data: str) -> None:
        if "$" in data and not self.verbatim_depth:
            self.raw_formulas.append(data.strip())


def faults(path: Path, pages: dict[Path, Page]) -> list[str]:
    found = [f"a raw formula: {text}" for text in pages[path].raw_formulas]
    for tag, link in pages[path].links:
        url = urlsplit(link)
        target = (path.parent / unquote(url.path)).resolve() if url.path else path
        if url.scheme or url.netloc:
            found += [] if tag == "a" else [f"loads {link}"]
        elif not target.is_file():
            found.append(f"a broken link: {link}")
        elif url.fragment and target in pages and unquote(url.fragment) not in pages[target].anchors:
            found.append(f"no such heading: {link}")
    return found


def main() -> int:
    site = Path(sys.argv[1]).resolve()
    pages = {path: Page(path) for path in site.rglob("*.html")}
    found = [f"{path.relative_to(site)}: {fault}" for path in pages for fault in faults(path, pages)]
    print("\n".join([*found, f"{len(pages)} pages, {len(found)} faults"]))
    return 1 if found or not pages else 0


if __name__ == "__main__":
    sys.exit(main())
