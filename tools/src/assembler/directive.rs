//! The names of the directives, in each of the notations that are taken.

use super::token::{Kind, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Directive {
    Cpu,
    Org,
    Page,
    Align,
    Bytes,
    Words,
    Reserve,
    Constant,
    Variable,
    Include,
    Macro,
    Repeat,
    ForEach,
    EndBlock,
    ExitMacro,
    If,
    IfDefined,
    IfUndefined,
    ElseIf,
    Else,
    EndIf,
    Error,
    End,
    /// It only shaped a printed listing, or says what holds here anyway.
    Ignored,
}

#[rustfmt::skip]
const NAMES: [(Directive, &[&str]); 24] = [
    (Directive::Cpu, &["CPU", "PROCESSOR"]),
    (Directive::Org, &["ORG"]),
    (Directive::Page, &["PAGE"]),
    (Directive::Align, &["ALIGN"]),
    (Directive::Bytes, &["DB", "BYTE", "DEFB"]),
    (Directive::Words, &["DW", "WORD", "DEFW"]),
    (Directive::Reserve, &["DS", "DEFS", ".SPACE"]),
    (Directive::Constant, &["=", "EQU"]),
    (Directive::Variable, &[":=", "SET"]),
    (Directive::Include, &["INCLUDE", "$INCLUDE"]),
    (Directive::Macro, &["MACRO"]),
    (Directive::Repeat, &["REPT"]),
    (Directive::ForEach, &["IRP"]),
    (Directive::EndBlock, &["ENDM", "ENDR", "ENDMACRO"]),
    (Directive::ExitMacro, &["EXITM"]),
    (Directive::If, &["IF"]),
    (Directive::IfDefined, &["IFDEF"]),
    (Directive::IfUndefined, &["IFNDEF"]),
    (Directive::ElseIf, &["ELSEIF", "ELIF"]),
    (Directive::Else, &["ELSE"]),
    (Directive::EndIf, &["ENDIF"]),
    (Directive::Error, &["ERROR"]),
    (Directive::End, &["END"]),
    (Directive::Ignored, &[
        "LOCAL", "TITLE", "OPTION", "LIST", "NOLIST", "UNL", "LISTING", "EJECT", "SPACE",
        "$TITLE", "$EJECT", "$LIST", "$NOLIST", "$GEN", "$NOGEN", "$COND", "$NOCOND", "$XREF",
        "$NOXREF", "$DEBUG", "$NODEBUG", "$SYMBOLS", "$NOSYMBOLS", "$PAGING", "$NOPAGING",
        "$PAGELENGTH", "$PAGEWIDTH", "$PRINT", "$NOPRINT", "$MACROFILE", "$NOMACROFILE", "$MOD21",
    ]),
];

/// The names that are also everyday words, which a program may well use for its labels.
pub const LIKELY_LABELS: [&str; 9] =
    ["TITLE", "OPTION", "LIST", "LISTING", "LOCAL", "SPACE", "ERROR", "SET", "WORD"];

impl Directive {
    /// Any of them may have a dot before it. Only `SPACE` means something else with one.
    pub fn of(token: &Token) -> Option<Self> {
        let named = |name: &str| NAMES.iter().find(|(_, names)| names.contains(&name));
        let found = named(&token.text).or_else(|| named(token.text.strip_prefix('.')?));
        found.map(|&(directive, _)| directive).filter(|_| token.kind != Kind::Quoted)
    }

    /// The usual name of each, to offer in place of a misspelt one.
    pub fn usual_names() -> impl Iterator<Item = &'static str> {
        NAMES.iter().filter_map(|(_, names)| names.iter().copied().find(|name| name.len() > 2))
    }

    pub fn defines_a_name(self) -> bool {
        matches!(self, Self::Constant | Self::Variable | Self::Macro)
    }

    /// Whether the lines after it, up to an `ENDM`, belong to it.
    pub fn opens_a_block(self) -> bool {
        matches!(self, Self::Macro | Self::Repeat | Self::ForEach)
    }
}
