//! The first pass, which gives each statement its address. Values wait for the second.

use std::collections::HashSet;
use std::rc::Rc;
use std::sync::Arc;

use fathom_cartridges::image::Chip;
use fathom_cartridges::image::listing::Line;
use fathom_machine::UnknownName;

use super::directive::Directive;
use super::expression::{Context, Expression, Step, characters};
use super::instructions::{self, Pattern};
use super::layout::Layout;
use super::operator::Unary;
use super::report::Report;
use super::statement::{Statement, check_name};
use super::symbols::Symbols;
use super::token::{Fault, Kind, Span, Token, TokenLine, split_at_commas};

/// A listing keeps this many bytes of a line.
const LONGEST_LISTED: usize = 200;
pub const NO_CPU: &str =
    "a program begins with `cpu tms1100` or `cpu 8021`, unless --cpu names one";

#[rustfmt::skip]
const CPUS: [(&str, Chip); 10] = [
    ("tms1100", Chip::Tms1100), ("8021", Chip::I8021), ("i8021", Chip::I8021),
    ("8022", Chip::I8021), ("8035", Chip::I8021), ("8039", Chip::I8021), ("8048", Chip::I8021),
    ("i8048", Chip::I8021), ("8049", Chip::I8021), ("mcs48", Chip::I8021),
];

/// Something that has its place in the ROM.
pub struct Item {
    pub address: usize,
    pub content: Content,
    /// The place of its line in the listing.
    pub line: usize,
    /// Of its mnemonic or directive.
    pub span: Span,
}

pub enum Content {
    Instruction(&'static Pattern, Option<Expression>),
    Byte(Expression),
    Word(Expression),
    Text(Vec<u8>),
}

#[derive(Default)]
pub struct Program {
    /// `None` until the processor is known.
    pub layout: Option<Layout>,
    pub symbols: Symbols,
    pub items: Vec<Item>,
    pub lines: Vec<Line>,
    pub report: Report,
    /// The labels that have no colon, and every word that has been an operand.
    pub bare_labels: Vec<Token>,
    pub mentioned: HashSet<Rc<str>>,
    /// The labels that have come before the processor is known. They are at its first address.
    early_labels: Vec<Token>,
}

impl Program {
    pub fn new(cpu: Option<Chip>) -> Self {
        Self { layout: cpu.map(Layout::new), ..Self::default() }
    }

    pub fn chip(&self) -> Option<Chip> {
        self.layout.as_ref().map(|layout| layout.chip)
    }

    /// The processors that a word could be a mnemonic of here.
    fn chips_with(&self, word: &Token) -> impl Iterator<Item = Chip> {
        let is_possible = |&chip: &Chip| self.chip().is_none_or(|own| own == chip);
        let possible = [Chip::Tms1100, Chip::I8021].into_iter().filter(is_possible);
        possible.filter(|&chip| instructions::is_mnemonic(chip, &word.text))
    }

    pub fn is_mnemonic(&self, word: &Token) -> bool {
        word.is_name() && self.chips_with(word).next().is_some()
    }

    /// Adds a line to the listing, and defines its label.
    pub fn begin_line(&mut self, line: &TokenLine, statement: &Statement, is_in_a_macro: bool) {
        let source = &line.source;
        if !is_in_a_macro || !line.tokens.is_empty() {
            let operation =
                statement.operation.filter(|token| Rc::ptr_eq(&token.span.line, source));
            let start = operation.map_or(line.comment, |token| token.span.bytes.start);
            let file =
                self.lines.last().map(|last| &last.file).filter(|file| ***file == *source.file);
            let kept = source.text.floor_char_boundary(LONGEST_LISTED);
            self.lines.push(Line {
                file: file.map_or_else(|| Arc::from(&*source.file), Arc::clone),
                number: source.number,
                text: source.text[..kept].into(),
                code: if statement.label.is_some() { start.min(kept) } else { 0 }
                    ..line.comment.min(kept),
                ..Line::default()
            });
        }
        self.mentioned.extend(statement.operands.iter().map(|token| Rc::clone(&token.text)));
        let defines_a_name = statement.directive().is_some_and(Directive::defines_a_name);
        if let Some(label) = statement.label.filter(|_| !defines_a_name) {
            self.bare_labels.extend(statement.is_bare.then(|| label.clone()));
            self.define_label(label);
        }
    }

    fn define_label(&mut self, label: &Token) {
        let Some(address) = self.layout.as_ref().map(|layout| layout.address) else {
            return self.early_labels.push(label.clone());
        };
        if let Err(fault) =
            check_name(label).and_then(|()| self.symbols.define_label(label, address))
        {
            self.report.error(fault);
        }
    }

    /// Takes an instruction, or a directive that the reader has no use for.
    pub fn assemble<'a>(
        &mut self,
        statement: &Statement,
        token: &Token,
        macros: impl Iterator<Item = &'a Rc<str>>,
    ) -> Result<(), Fault> {
        let operands = statement.operands;
        match statement.directive() {
            Some(Directive::Cpu) => self.choose_cpu(token, operands),
            Some(Directive::Constant) => {
                let (name, value) = statement.definition(token)?;
                let expression = self.expression(value, token)?;
                self.symbols.define_constant(name, expression, value[0].is("#"))
            }
            Some(Directive::Variable) => {
                let (name, value) = statement.definition(token)?;
                let value = self.symbols.value_now(&self.expression(value, token)?)?;
                self.symbols.set_variable(name, value)
            }
            Some(Directive::Error) => {
                let words = operands.first().filter(|first| first.kind == Kind::Quoted);
                Err(token
                    .fault(words.map_or("the source asks for an error here", |words| &words.text)))
            }
            Some(Directive::Ignored) => Ok(()),
            _ if self.layout.is_none() => {
                self.report.stop(token.fault(NO_CPU));
                Ok(())
            }
            Some(directive @ (Directive::Bytes | Directive::Words)) => {
                self.data(directive, token, operands)
            }
            Some(directive) => self.go_elsewhere(directive, token, operands),
            None if self.is_mnemonic(token) => self.instruction(token, operands),
            None => Err(self.unknown_instruction(statement, token, macros)),
        }
    }

    fn choose_cpu(&mut self, token: &Token, operands: &[Token]) -> Result<(), Fault> {
        let name: String =
            operands.iter().map(|token| &*token.text).filter(|part| *part != "-").collect();
        let blamed = operands.first().unwrap_or(token);
        match (UnknownName::look_up("cpu", &name, CPUS), self.chip()) {
            (Err(unknown), _) => self.report.stop(blamed.fault(unknown.to_string())),
            (Ok(chip), None) => {
                self.layout = Some(Layout::new(chip));
                for label in std::mem::take(&mut self.early_labels) {
                    self.define_label(&label);
                }
            }
            (Ok(chip), Some(own)) if chip == own => {}
            (Ok(_), Some(own)) => {
                return Err(blamed.fault(format!("the processor is the {} already", own.name())));
            }
        }
        Ok(())
    }

    pub fn expression(&self, tokens: &[Token], owner: &Token) -> Result<Expression, Fault> {
        let context = Context {
            symbols: &self.symbols,
            address: self.layout.as_ref().map_or(0, |layout| layout.address),
            has_ti_numbers: self.chip() != Some(Chip::I8021),
        };
        // Some assemblers put a `#` before any number.
        let after_hash = tokens.split_first().filter(|(first, _)| first.is("#"));
        Expression::parse(after_hash.map_or(tokens, |(_, rest)| rest), owner, context)
    }

    fn number_now(&mut self, operands: &[Token], owner: &Token) -> Result<i64, Fault> {
        Ok(self.symbols.value_now(&self.expression(operands, owner)?)?.number)
    }

    pub fn count(&mut self, operands: &[Token], owner: &Token) -> Result<usize, Fault> {
        let number = self.number_now(operands, owner)?;
        usize::try_from(number).map_err(|_| owner.fault(format!("{number} is not a count")))
    }

    /// `ORG`, `PAGE`, `ALIGN` or `DS`.
    fn go_elsewhere(
        &mut self,
        directive: Directive,
        token: &Token,
        operands: &[Token],
    ) -> Result<(), Fault> {
        let is_next_page = directive == Directive::Page && operands.is_empty();
        let number = if is_next_page { 0 } else { self.number_now(operands, token)? };
        let Some(layout) = &mut self.layout else { return Ok(()) };
        let moved = match directive {
            _ if is_next_page => layout.go_to_next_page(),
            Directive::Page => layout.go_to_page(number),
            Directive::Align => layout.align(number),
            Directive::Reserve => match usize::try_from(number) {
                Ok(bytes) => layout.skip(bytes),
                Err(_) => Err(format!("{number} is not a count")),
            },
            _ => layout.go_to(number),
        };
        moved.map_err(|cause| token.fault(cause))
    }

    fn data(
        &mut self,
        directive: Directive,
        token: &Token,
        operands: &[Token],
    ) -> Result<(), Fault> {
        let mut parts = split_at_commas(operands);
        parts.resize(parts.len().max(1), &[]);
        // All are read before any is placed, so that `$` is the address of the first.
        let mut contents = Vec::new();
        for part in parts {
            contents.push(match (directive, part) {
                (Directive::Words, _) => Content::Word(self.expression(part, token)?),
                (_, [text]) if text.kind == Kind::Quoted => Content::Text(characters(text)?.into()),
                _ => Content::Byte(self.expression(part, token)?),
            });
        }
        contents.into_iter().try_for_each(|content| self.place(content, token))
    }

    fn instruction(&mut self, token: &Token, operands: &[Token]) -> Result<(), Fault> {
        let Some(chip) = self.chip() else { return Ok(()) };
        if let Some(short) = instructions::short_branch_of(chip, &token.text) {
            let target = self.expression(operands, token)?;
            let mut page = target.clone();
            page.steps.push(Step::Unary(Unary::Page));
            self.place(Content::Instruction(instructions::only_pattern("LDP"), Some(page)), token)?;
            return self.place(
                Content::Instruction(instructions::only_pattern(short), Some(target)),
                token,
            );
        }
        let is_immediate = |name: &Token| self.symbols.is_immediate(name);
        let (pattern, value) = instructions::recognise(chip, token, operands, is_immediate)?;
        let value = pattern.takes_a_value().then(|| self.expression(value, token)).transpose()?;
        self.place(Content::Instruction(pattern, value), token)
    }

    fn place(&mut self, content: Content, token: &Token) -> Result<(), Fault> {
        let Some(layout) = &mut self.layout else { return Ok(()) };
        let length = match &content {
            Content::Instruction(pattern, _) => pattern.length(),
            Content::Byte(_) => 1,
            Content::Word(_) => 2,
            Content::Text(bytes) => bytes.len(),
        };
        let had_overflowed = layout.has_overflowed;
        let addresses = match layout.take(length) {
            Ok(addresses) => addresses,
            Err(_) if had_overflowed => return Ok(()),
            Err(cause) => return Err(token.fault(cause)),
        };
        let line = self.lines.len() - 1;
        let own = &mut self.lines[line].addresses;
        *own = if own.end == 0 { addresses.start } else { own.start }..addresses.end;
        self.items.push(Item { address: addresses.start, content, line, span: token.span.clone() });
        Ok(())
    }
}
