//! From a line of source to its tokens.

use std::ops::Range;
use std::rc::Rc;

/// The signs of two characters come first, so that they are found whole.
const LONG_SIGNS: [&str; 10] = ["<<", ">>", "<=", ">=", "<>", "==", "!=", "&&", "||", ":="];
const SHORT_SIGNS: &str = "+-*/%&|^~!<>=(),:#@$\\";

/// A line as it is in its file.
#[derive(Debug)]
pub struct SourceLine {
    /// The file's path, or nothing for text that has no file.
    pub file: Rc<str>,
    pub number: usize,
    pub text: String,
}

/// A piece of a line.
#[derive(Clone, Debug)]
pub struct Span {
    pub line: Rc<SourceLine>,
    pub bytes: Range<usize>,
    /// In a macro, the line outside all macros that has led to it.
    pub call: Option<Rc<SourceLine>>,
}

/// Something that is wrong at a place in the source.
#[derive(Clone, Debug)]
pub struct Fault {
    pub span: Span,
    pub cause: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A name or a number. Its text is in capitals.
    Word,
    Sign,
    /// Its text is what stands between the quotes.
    Quoted,
    /// Its text says what is wrong with it. That is an error only if its line is assembled.
    Bad,
}

#[derive(Clone, Debug)]
pub struct Token {
    pub kind: Kind,
    pub text: Rc<str>,
    pub span: Span,
    /// The expansion of a macro whose own names it may mean. Outside macros it is 0.
    pub scope: usize,
}

#[derive(Clone)]
pub struct TokenLine {
    pub source: Rc<SourceLine>,
    pub tokens: Vec<Token>,
    /// Where its comment starts, or else its length.
    pub comment: usize,
}

impl Span {
    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        Fault { span: self.clone(), cause: cause.into() }
    }

    /// From here to the end of a later span, if that is in the same line.
    pub fn to(&self, last: &Self) -> Self {
        let is_same_line = Rc::ptr_eq(&self.line, &last.line);
        let end = if is_same_line { self.bytes.end.max(last.bytes.end) } else { self.bytes.end };
        Self { bytes: self.bytes.start..end, ..self.clone() }
    }

    /// As it was typed.
    pub fn text(&self) -> &str {
        &self.line.text[self.bytes.clone()]
    }
}

impl Token {
    /// Whether it is this sign, or this word in any letter case.
    pub fn is(&self, text: &str) -> bool {
        matches!(self.kind, Kind::Word | Kind::Sign) && *self.text == *text
    }

    pub fn is_name(&self) -> bool {
        let is_a_number =
            self.text.starts_with(|first: char| first.is_ascii_digit() || first == '$');
        self.kind == Kind::Word && !is_a_number && !self.text.starts_with('\\')
    }

    pub fn fault(&self, cause: impl Into<String>) -> Fault {
        self.span.fault(cause)
    }

    /// The fault of finding it where something else should be.
    pub fn unexpected(&self, wanted: &str) -> Fault {
        match self.kind {
            Kind::Bad => self.fault(&*self.text),
            _ => self.fault(format!("expected {wanted}, not \"{:.40}\"", self.span.text())),
        }
    }
}

impl TokenLine {
    pub fn new(source: SourceLine) -> Self {
        let source = Rc::new(source);
        let line = source.text.as_str();
        let mut tokens = Vec::new();
        let mut rest = line.trim_start_matches(is_space);
        let is_all_comment = rest.starts_with('*');
        while !is_all_comment
            && !rest.is_empty()
            && !rest.starts_with(';')
            && !rest.starts_with("//")
        {
            let start = line.len() - rest.len();
            let (kind, text, length) = first_token(rest);
            let span = Span { line: Rc::clone(&source), bytes: start..start + length, call: None };
            tokens.push(Token { kind, text: text.into(), span, scope: 0 });
            rest = rest[length..].trim_start_matches(is_space);
        }
        let comment = line.len() - rest.len();
        Self { source, tokens, comment }
    }
}

/// Old files end in a control character, and some have one between their pages.
fn is_space(character: char) -> bool {
    character.is_whitespace() || character.is_control()
}

fn is_of_a_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '_' | '.' | '?')
}

/// The kind, the text and the length in bytes of the token that some text starts with.
fn first_token(text: &str) -> (Kind, String, usize) {
    let first = text.chars().next().unwrap_or_default();
    let after = &text[first.len_utf8()..];
    // `$FF` is a number, and `\name` a macro's parameter.
    if is_of_a_word(first) || (matches!(first, '$' | '\\') && after.starts_with(is_of_a_word)) {
        let length = 1 + after.find(|next| !is_of_a_word(next)).unwrap_or(after.len());
        // `\@` makes a label a macro's own in some assemblers. Here every label is that already.
        let suffix = if text[length..].starts_with("\\@") { 2 } else { 0 };
        return (Kind::Word, text[..length].to_uppercase(), length + suffix);
    }
    if let Some(sign) = LONG_SIGNS.into_iter().find(|sign| text.starts_with(sign)) {
        return (Kind::Sign, sign.into(), sign.len());
    }
    match first {
        '"' | '\'' => quoted(text, first),
        '“' | '”' | '‘' | '’' => {
            (Kind::Bad, "use straight quotes".into(), first.len_utf8())
        }
        _ if SHORT_SIGNS.contains(first) => (Kind::Sign, first.into(), 1),
        _ => (Kind::Bad, format!("{first:?} has no meaning outside a comment"), first.len_utf8()),
    }
}

/// A quote that is doubled stands for itself. Between double quotes, so does one after a backslash.
fn quoted(text: &str, quote: char) -> (Kind, String, usize) {
    let mut inside = String::new();
    let mut bad_escape = None;
    let mut characters = text.char_indices().skip(1).peekable();
    while let Some((at, character)) = characters.next() {
        if character == quote && characters.next_if(|next| next.1 == quote).is_none() {
            // A bad token ends here too, since an include takes its backslashes as they are typed.
            return match bad_escape {
                Some(letter) => (Kind::Bad, format!("\\{letter} is not an escape"), at + 1),
                None => (Kind::Quoted, inside, at + 1),
            };
        }
        let escaped = if character == '\\' && quote == '"' { characters.next() } else { None };
        inside.push(match escaped.map(|next| next.1) {
            None => character,
            Some('n') => '\n',
            Some('r') => '\r',
            Some('t') => '\t',
            Some('0') => '\0',
            Some(same @ ('\\' | '"' | '\'')) => same,
            Some(other) => *bad_escape.get_or_insert(other),
        });
    }
    (Kind::Bad, "this quotation mark is not closed".into(), text.len())
}

/// The parts between commas, apart from commas in brackets. A last comma is passed over.
pub fn split_at_commas(tokens: &[Token]) -> Vec<&[Token]> {
    let mut depth = 0;
    let mut parts: Vec<&[Token]> = tokens
        .split(|token| {
            depth += i32::from(token.is("(")) - i32::from(token.is(")"));
            depth == 0 && token.is(",")
        })
        .collect();
    parts.pop_if(|last| last.is_empty());
    parts
}
