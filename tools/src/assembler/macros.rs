//! Macros, and the blocks of `REPT` and `IRP`, which are macros with no name.

use std::rc::Rc;

use super::statement::check_name;
use super::token::{Fault, Kind, SourceLine, Token, TokenLine, split_at_commas};

pub struct Macro {
    parameters: Vec<Rc<str>>,
    body: Vec<TokenLine>,
    /// The scope in which it was defined. Tokens of any other came from an argument.
    scope: usize,
}

/// One use of a macro.
pub struct Call<'a> {
    /// The name of the macro, or the directive.
    pub token: &'a Token,
    pub arguments: &'a [&'a [Token]],
    /// For the labels of this use.
    pub scope: usize,
}

impl Macro {
    /// `directive` is the token that opens it.
    pub fn new(
        directive: &Token,
        parameters: &[Token],
        body: Vec<TokenLine>,
    ) -> Result<Self, Fault> {
        let mut names = Vec::new();
        for parameter in parameters.iter().filter(|token| !token.is(",")) {
            check_name(parameter)?;
            names.push(Rc::clone(&parameter.text));
        }
        Ok(Self { parameters: names, body, scope: directive.scope })
    }

    /// A parameter is written as its name, as `\name`, or as its place, such as `\1`.
    fn parameter(&self, token: &Token) -> Option<usize> {
        let after_backslash = token.text.strip_prefix('\\');
        let by_place =
            after_backslash.and_then(|digits| digits.parse::<usize>().ok()?.checked_sub(1));
        let name = after_backslash.unwrap_or(&token.text);
        let by_name = self.parameters.iter().position(|parameter| **parameter == *name);
        by_place.or(by_name).filter(|_| token.kind == Kind::Word)
    }

    /// How many lines and tokens a use of it comes to.
    pub fn size(&self, arguments: &[&[Token]]) -> usize {
        let size_of = |token: &Token| {
            let argument = self.parameter(token).and_then(|place| arguments.get(place));
            argument.map_or(1, |argument| argument.len().max(1))
        };
        let tokens = self.body.iter().flat_map(|line| &line.tokens);
        1 + self.body.len() + tokens.map(size_of).sum::<usize>()
    }

    /// Its lines with the arguments in place. An argument that is left out is empty.
    pub fn expand(&self, call: &Call) -> Result<Vec<TokenLine>, Fault> {
        let by_place = self
            .body
            .iter()
            .flat_map(|line| &line.tokens)
            .filter_map(|token| self.parameter(token));
        let most = by_place.map(|place| place + 1).fold(self.parameters.len(), usize::max);
        if call.arguments.len() > most {
            let given = call.arguments.len();
            let cause =
                format!("{:.40} has {most} parameters, and is given {given}", call.token.text);
            return Err(call.token.fault(cause));
        }
        let origin = call.token.span.call.as_ref().unwrap_or(&call.token.span.line);
        Ok(self.body.iter().map(|line| self.expand_line(line, call, origin)).collect())
    }

    fn expand_line(&self, line: &TokenLine, call: &Call, origin: &Rc<SourceLine>) -> TokenLine {
        let mut tokens = Vec::new();
        for token in &line.tokens {
            if let Some(place) = self.parameter(token) {
                let argument = call.arguments.get(place).copied().unwrap_or_default();
                // A parameter in the first column makes its argument a label.
                let is_a_label = token.span.bytes.start == 0 && argument.len() == 1;
                tokens.extend(argument.iter().map(|given| Token {
                    span: if is_a_label { token.span.clone() } else { given.span.clone() },
                    ..given.clone()
                }));
            } else {
                let mut token = token.clone();
                token.span.call = Some(Rc::clone(origin));
                if token.scope == self.scope {
                    token.scope = call.scope;
                }
                tokens.push(token);
            }
        }
        TokenLine { source: Rc::clone(&line.source), tokens, comment: line.comment }
    }
}

/// The items of an `IRP`, which Intel's notation puts between `<` and `>`.
pub fn items(tokens: &[Token]) -> Vec<&[Token]> {
    match tokens {
        [open, inside @ .., close] if open.is("<") && close.is(">") => split_at_commas(inside),
        _ => split_at_commas(tokens),
    }
}
