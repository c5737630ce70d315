//! A block of code or data, and what its Copy button gives.

use std::path::Path;

use maud::{Markup, html};

use crate::highlight::highlighted;
use crate::labels::Label;
use crate::language::Language;

pub struct CodeBlock<'a> {
    pub text: &'a str,
    /// The name after a Markdown fence, or a file's extension.
    pub syntax: &'a str,
    pub button: Option<CopyButton>,
}

pub struct CopyButton {
    pub label: Label,
    /// What it gives, if that is not the text of the block.
    pub text: Option<String>,
}

impl CopyButton {
    pub fn of_block(label: Label) -> Self {
        Self { label, text: None }
    }

    pub fn of_program(bundle: &str) -> Self {
        Self { label: Label::CopyProgram, text: Some(bundle.into()) }
    }

    /// Gives the lines that start with a prompt, without it.
    fn of_lines(label: Label, block: &str, prompt: &str) -> Self {
        let lines = block.lines().filter_map(|line| line.strip_prefix(prompt));
        Self { label, text: Some(lines.map(|line| format!("{}\n", line.trim_start())).collect()) }
    }
}

impl<'a> CodeBlock<'a> {
    /// A block of a Markdown page. Code that would not compile alone gets no button.
    pub fn fenced(syntax: &'a str, text: &'a str) -> Self {
        let needs_a_library = ["common::", "proconio", "itertools", "referee::"]
            .iter()
            .any(|library| text.contains(library));
        let is_whole = text.contains(" main(") && !needs_a_library;
        let button = match syntax {
            "console" => Some(CopyButton::of_lines(Label::CopyCommands, text, "$ ")),
            "exchange" => Some(CopyButton::of_lines(Label::CopyJudgeLines, text, "judge:")),
            "rust" | "c" | "cpp" if is_whole => Some(CopyButton::of_block(Label::CopyProgram)),
            "rust" | "c" | "cpp" | "text" => None,
            _ => Some(CopyButton::of_block(Label::Copy)),
        };
        Self { text, syntax, button }
    }

    pub fn of_file(file: &'a Path, text: &'a str, button: Option<CopyButton>) -> Self {
        let syntax = file.extension().and_then(|extension| extension.to_str()).unwrap_or("text");
        Self { text, syntax, button }
    }

    pub fn html(&self, language: Language) -> Markup {
        let is_code = ["rust", "rs", "c", "cpp", "cc", "h"].contains(&self.syntax);
        html! {
            div.code data-syntax=(self.syntax) {
                @if let Some(button) = &self.button {
                    button.copy type="button" aria-live="polite" data-text=[&button.text]
                        data-done=(Label::Copied.text(language))
                        data-refused=(Label::NotCopied.text(language)) {
                        (button.label.text(language))
                    }
                }
                div.wide {
                    pre.scroller {
                        code { @if is_code { (highlighted(self.text)) } @else { (self.text) } }
                    }
                }
            }
        }
    }
}
