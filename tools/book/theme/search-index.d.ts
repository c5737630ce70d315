// The index that src/search.rs writes.

interface IndexedSection {
  id: string;
  heading: string;
  text: string;
}

interface IndexedEdition {
  url: string;
  title: string;
  sections: IndexedSection[];
  unquoted: string;
}

interface IndexedPage {
  names: string[];
  isEditorial: boolean;
  editions: Record<string, IndexedEdition>;
}

declare const searchIndex: IndexedPage[];
