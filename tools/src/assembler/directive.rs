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
    Space,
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
    (Directive::Space, &["DS", "DEFS"]),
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

impl Directive {
    /// Any of them may have a dot before it.
    pub fn of(token: &Token) -> Option<Self> {
        let name = token.text.strip_prefix('.').unwrap_or(&token.text);
        let found = NAMES.iter().find(|(_, names)| names.contains(&name));
        found.map(|&(directive, _)| directive).filter(|_| token.kind != Kind::Quoted)
    }

    /// The usual name of each, to offer in place of a misspelt one.
    pub fn usual_names() -> impl Iterator<Item = &'static str> {
        NAMES.iter().filter_map(|(_, names)| names.iter().copied().find(|name| name.len() > 2))
    }

    pub fn defines_a_name(self) -> bool {
        matches!(self, Self::Constant | Self::Variable | Self::Macro)
    }

    /// Whether it is a word that a program may well use for a label, such as `title`.
    pub fn is_a_likely_label(self) -> bool {
        matches!(self, Self::Ignored | Self::Error | Self::Variable | Self::Words)
    }

    /// Whether the lines after it, up to an `ENDM`, belong to it.
    pub fn opens_a_block(self) -> bool {
        matches!(self, Self::Macro | Self::Repeat | Self::ForEach)
    }
}
