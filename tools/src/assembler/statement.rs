//! The parts of a line: its label, its operation and its operands.

use super::directive::{Directive, LIKELY_LABELS};
use super::token::{Fault, Kind, Token};

pub struct Statement<'a> {
    /// A label, or the name that the operation defines.
    pub label: Option<&'a Token>,
    /// Whether the label has no colon.
    pub is_bare: bool,
    pub operation: Option<&'a Token>,
    pub operands: &'a [Token],
}

impl<'a> Statement<'a> {
    /// `is_instruction` knows the mnemonics and the macros.
    pub fn of(tokens: &'a [Token], is_instruction: impl Fn(&Token) -> bool) -> Self {
        let (label, is_bare, rest) = match tokens {
            [label, colon, rest @ ..] if colon.is(":") => (Some(label), false, rest),
            [first, rest @ ..] if is_bare_label(first, rest, is_instruction) => {
                (Some(first), true, rest)
            }
            _ => (None, false, tokens),
        };
        Self { label, is_bare, operation: rest.first(), operands: rest.get(1..).unwrap_or(&[]) }
    }

    pub fn directive(&self) -> Option<Directive> {
        Directive::of(self.operation?)
    }

    /// The name that a definition defines, and what follows it. It is before the directive, as in
    /// `size equ 5`, or after it, as in `.equ size, 5`.
    pub fn definition(&self, operation: &Token) -> Result<(&'a Token, &'a [Token]), Fault> {
        let (name, rest) = match (self.label, self.operands) {
            (Some(label), rest) => (label, rest),
            (None, [name, comma, rest @ ..]) if comma.is(",") => (name, rest),
            (None, [name, rest @ ..]) => (name, rest),
            (None, []) => return Err(operation.fault(format!("{} needs a name", operation.text))),
        };
        check_name(name)?;
        Ok((name, rest))
    }
}

pub fn check_name(token: &Token) -> Result<(), Fault> {
    match token.kind {
        _ if token.is_name() => Ok(()),
        Kind::Bad => Err(token.unexpected("a name")),
        _ => Err(token.fault(format!(
            "{:.40} is not a name: use letters, digits and _, and start with no digit",
            token.span.text()
        ))),
    }
}

/// A word is a label without a colon if it is defined by what follows it, or else if it stands in
/// the first column and is no operation.
fn is_bare_label(first: &Token, rest: &[Token], is_instruction: impl Fn(&Token) -> bool) -> bool {
    let directive = Directive::of(first);
    let is_operation = directive.is_some() || is_instruction(first);
    let next = rest.first();
    if next.is_some_and(|next| next.is("=") || next.is(":=")) {
        return true;
    }
    if next.and_then(Directive::of).is_some_and(Directive::defines_a_name) {
        // In `jmp set+1` the second word is only a label that has such a name.
        let has_a_value =
            rest.get(1).is_some_and(|value| value.kind != Kind::Sign || value.is("#"));
        return !is_operation || has_a_value;
    }
    if first.span.bytes.start > 0 || !first.is_name() {
        return false;
    }
    if LIKELY_LABELS.contains(&&*first.text) {
        return next.is_none_or(is_instruction);
    }
    // Before anything but a word, it is an instruction that has been misspelt.
    let is_before_an_operand = rest.get(1).is_some_and(|second| second.is(","));
    !is_operation && next.is_none_or(Token::is_name) && !is_before_an_operand
}
