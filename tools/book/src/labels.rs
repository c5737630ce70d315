//! The book's own words, in both languages.

use crate::language::Language;

#[derive(Clone, Copy)]
pub enum Label {
    BookTitle,
    Contents,
    SwitchTheme,
    Untranslated,
    Previous,
    Next,
    BackTo,

    Guide,
    Problems,
    Difficulty,
    OwnProblems,
    Manual,

    Search,
    SearchPrompt,
    NothingFound,
    FoundInEditorials,
    Filter,
    AnyDifficulty,
    ShowTopics,

    Copy,
    CopyProgram,
    CopyFile,
    CopyCommands,
    CopyJudgeLines,
    Copied,
    NotCopied,

    Code,
    WholeProgramNote,
    PartNote,
    CommonCode,
    InputNote,
    InputAndErrors,
    Submission,
    SubmissionNote,
    Submitting,
    LuoguWarning,
    NoRustNote,
    NoBundleNote,
    RustBundle,
    CPort,
    ClassicVersion,
    FullStop,
}

impl Label {
    pub fn text(self, language: Language) -> &'static str {
        let (english, chinese) = match self {
            Self::BookTitle => ("Combinatorial games", "组合博弈"),
            Self::Contents => ("Contents", "目录"),
            Self::SwitchTheme => ("Switch between light and dark", "切换浅色与深色主题"),
            Self::Untranslated => {
                ("This page is not translated.", "本页没有中文版，以下是英文原文。")
            }
            Self::Previous => ("Previous", "上一页"),
            Self::Next => ("Next", "下一页"),
            Self::BackTo => ("Back to: ", "返回："),

            Self::Guide => ("The guide", "教程"),
            Self::Problems => ("The problems", "题目"),
            Self::Difficulty => ("Difficulty", "难度"),
            Self::OwnProblems => ("Your own problems", "你自己的题目"),
            Self::Manual => ("The manual", "手册"),

            Self::Search => ("Search", "搜索"),
            Self::SearchPrompt => ("Search a term, title or id", "搜索术语、题名或题号"),
            Self::NothingFound => ("Nothing was found.", "没有找到结果。"),
            Self::FoundInEditorials => (
                "Show the editorials that mention it. This may give away an idea",
                "显示提到它的题解（可能透露做法）",
            ),
            Self::Filter => ("Filter by id, name or judge", "按题号、题名或来源筛选"),
            Self::AnyDifficulty => ("Any difficulty", "全部难度"),
            Self::ShowTopics => ("Show the topics, which are hints", "显示专题（会提示做法）"),

            Self::Copy => ("Copy", "复制"),
            Self::CopyProgram => ("Copy the whole program", "复制完整程序"),
            Self::CopyFile => ("Copy this file", "复制此文件"),
            Self::CopyCommands => ("Copy the commands", "复制命令"),
            Self::CopyJudgeLines => ("Copy the judge's lines", "复制交互器的输出"),
            Self::Copied => ("Copied", "已复制"),
            Self::NotCopied => ("The browser refused to copy", "浏览器不允许复制"),

            Self::Code => ("The code", "代码"),
            Self::WholeProgramNote => (
                "The button copies this program together with the library code that it needs, so \
                 the copy compiles alone.",
                "按钮会把程序连同它用到的库代码一起复制，复制所得的代码可以单独编译。",
            ),
            Self::PartNote => (
                "This file is one part of the project, and does not compile alone.",
                "此文件是项目的一部分，不能单独编译。",
            ),
            Self::CommonCode => ("The shared code that it calls", "用到的公共代码"),
            Self::InputNote => {
                ("For the code that reads and prints, see ", "负责读入和输出的代码见")
            }
            Self::InputAndErrors => ("Input and errors", "输入与报错（英文）"),
            Self::Submission => ("The file to submit", "用于提交的文件"),
            Self::SubmissionNote => (
                "We checked our files locally, and not on the real judge. See ",
                "我们的代码只在本地验证过，没有在原题的评测系统上提交过。详见",
            ),
            Self::Submitting => ("Submitting", "提交说明（英文）"),
            Self::LuoguWarning => (
                "Luogu punishes users who submit copied or AI-generated code, and may ban them. \
                 Our solutions were written by an AI model. Use them to study, and to check your own.",
                "洛谷会处罚提交抄袭代码或 AI 生成代码的用户，可能封禁账号。我们的代码由 AI 模型编写，\
                 请用于学习和对拍。",
            ),
            Self::NoRustNote => {
                ("For this judge, submit the C file.", "在该评测系统上请提交 C 代码。")
            }
            Self::NoBundleNote => (
                "The Rust program could not be made into one file. This command says why: ",
                "无法把 Rust 程序合并成单个文件。运行此命令可查看原因：",
            ),
            Self::RustBundle => ("In Rust, edition", "Rust 代码，edition"),
            Self::CPort => ("In C, which also compiles as C++", "C 代码，也可按 C++ 编译"),
            Self::ClassicVersion => ("The classic version", "常规做法"),
            Self::FullStop => (".", "。"),
        };
        match language {
            Language::English => english,
            Language::Chinese => chinese,
        }
    }
}
