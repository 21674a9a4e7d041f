//! Which lines are assembled, and in what order: includes, macros and conditions.

use std::collections::HashMap;
use std::rc::Rc;

use super::conditions::Conditions;
use super::directive::Directive;
use super::macros::{self, Call, Macro};
use super::operator::Unary;
use super::program::Program;
use super::statement::{Statement, check_name};
use super::symbols::cycle;
use super::token::{Fault, SourceLine, Token, TokenLine, split_at_commas};

const DEEPEST_INCLUDE: usize = 16;
const DEEPEST_MACRO: usize = 64;
/// The most lines and tokens that includes and macros can add, counted at each use.
const MOST_ADDED: usize = 1_000_000;
/// An include is counted by its size, before its tokens are known.
const BYTES_A_TOKEN: usize = 4;
/// What looking for an include counts as, even if it is empty or missing.
const FILE_COST: usize = 1000;

/// A file of source.
pub struct SourceFile {
    /// Its path as errors show it.
    pub name: Rc<str>,
    /// The same for every way of naming it.
    pub identity: String,
    pub lines: Vec<String>,
}

/// Finds the file that an include names. The second argument is the name of the file that includes it.
pub type FindInclude<'a> = dyn FnMut(&str, &str) -> Result<SourceFile, String> + 'a;

pub struct Reader<'a> {
    pub program: Program,
    find_include: &'a mut FindInclude<'a>,
    macros: HashMap<Rc<str>, Rc<Macro>>,
    /// The identities and the names of the files that are being read, the outermost first.
    files: Vec<(String, Rc<str>)>,
    /// The same for the macros.
    calls: Vec<Rc<str>>,
    added: usize,
}

/// What comes after a line.
#[derive(PartialEq)]
enum Next {
    Line,
    LeaveMacro,
    LeaveFile,
}

impl<'a> Reader<'a> {
    pub fn new(program: Program, find_include: &'a mut FindInclude<'a>) -> Self {
        Self {
            program,
            find_include,
            macros: HashMap::new(),
            files: Vec::new(),
            calls: Vec::new(),
            added: 0,
        }
    }

    pub fn read_file(&mut self, file: SourceFile) {
        let SourceFile { name, identity, lines } = file;
        let line =
            |(number, text)| TokenLine::new(SourceLine { file: Rc::clone(&name), number, text });
        let lines: Vec<TokenLine> = (1..).zip(lines).map(line).collect();
        self.files.push((identity, name));
        self.read(&lines);
        self.files.pop();
    }

    fn statement<'t>(&self, line: &'t TokenLine) -> Statement<'t> {
        Statement::of(&line.tokens, |word| {
            word.is_name()
                && (self.macros.contains_key(&word.text) || self.program.is_mnemonic(word))
        })
    }

    fn read(&mut self, mut lines: &[TokenLine]) -> Next {
        let mut conditions = Conditions::default();
        while let Some(line) = lines.split_off_first() {
            if self.program.report.has_stopped {
                return Next::LeaveFile;
            }
            match self.read_line(line, &mut lines, &mut conditions) {
                Ok(Next::Line) => {}
                Ok(next) => return next,
                Err(fault) => self.program.report.error(fault),
            }
        }
        if let Err(fault) = conditions.finish() {
            self.program.report.error(fault);
        }
        Next::Line
    }

    /// A line that opens a block takes the block's lines from `rest`.
    fn read_line(
        &mut self,
        line: &TokenLine,
        rest: &mut &[TokenLine],
        conditions: &mut Conditions,
    ) -> Result<Next, Fault> {
        let statement = self.statement(line);
        if conditions.are_met() {
            self.program.begin_line(line, &statement, !self.calls.is_empty());
        }
        let Some(operation) = statement.operation else { return Ok(Next::Line) };
        let operands = statement.operands;
        if let Some(found) =
            self.macros.get(&operation.text).cloned().filter(|_| conditions.are_met())
        {
            return self.call(&found, operation, &split_at_commas(operands));
        }
        match statement.directive() {
            Some(directive @ (Directive::If | Directive::IfDefined | Directive::IfUndefined)) => {
                conditions.open(operation, || self.holds(directive, operation, operands))?;
            }
            Some(Directive::ElseIf) => {
                conditions
                    .branch(operation, false, || self.holds(Directive::If, operation, operands))?;
            }
            Some(Directive::Else) => {
                conditions.branch(operation, true, || Ok(true))?;
                if let Some(extra) = operands.first() {
                    return Err(extra.fault("nothing may follow ELSE; a further test is ELSEIF"));
                }
            }
            Some(Directive::EndIf) => conditions.close(operation)?,
            _ if !conditions.are_met() => {}
            Some(directive) if directive.opens_a_block() => {
                let body = self.take_block(operation, rest)?;
                return self.use_block(directive, &statement, operation, body);
            }
            Some(Directive::ExitMacro) if !self.calls.is_empty() => return Ok(Next::LeaveMacro),
            Some(Directive::EndBlock | Directive::ExitMacro) => {
                return Err(operation.fault(format!("this {} is in no macro", operation.text)));
            }
            Some(Directive::Include) => self.include(operation, operands)?,
            Some(Directive::End) => {
                if let Some(token) = rest.iter().find_map(|line| line.tokens.first()) {
                    self.program
                        .report
                        .warn(token.fault("this comes after END, so it is not assembled"));
                }
                return Ok(Next::LeaveFile);
            }
            _ => self.program.assemble(&statement, operation, self.macros.keys())?,
        }
        Ok(Next::Line)
    }

    fn holds(
        &mut self,
        directive: Directive,
        token: &Token,
        operands: &[Token],
    ) -> Result<bool, Fault> {
        if directive == Directive::If {
            let expression = self.program.expression(operands, token)?;
            let number = self.program.symbols.value_now(&expression)?.number;
            // Intel's IF looks only at the lowest bit, which is what makes `IF NOT 1` false.
            return Ok(if expression.uses(Unary::Not) { number & 1 == 1 } else { number != 0 });
        }
        let [name] = operands else {
            return Err(token.fault(format!("{} needs one name", token.text)));
        };
        check_name(name)?;
        let is_defined =
            self.program.symbols.is_defined(name) || self.macros.contains_key(&name.text);
        Ok(is_defined == (directive == Directive::IfDefined))
    }

    /// The lines up to the `ENDM` that closes a block. A label on that line is among them.
    fn take_block(
        &self,
        opening: &Token,
        rest: &mut &[TokenLine],
    ) -> Result<Vec<TokenLine>, Fault> {
        let mut body = Vec::new();
        let mut depth = 1;
        while let Some(line) = rest.split_off_first() {
            let directive = self.statement(line).directive();
            depth += usize::from(directive.is_some_and(Directive::opens_a_block));
            depth -= usize::from(directive == Some(Directive::EndBlock));
            let mut line = line.clone();
            if depth == 0 {
                let is_the_end = |token: &Token| Directive::of(token) == Some(Directive::EndBlock);
                line.tokens.truncate(line.tokens.iter().position(is_the_end).unwrap_or(0));
                body.push(line);
                return Ok(body);
            }
            body.push(line);
        }
        Err(opening.fault(format!("this {} has no ENDM", opening.text)))
    }

    fn use_block(
        &mut self,
        directive: Directive,
        statement: &Statement,
        token: &Token,
        body: Vec<TokenLine>,
    ) -> Result<Next, Fault> {
        let (parameters, rounds, items) = match (directive, statement.operands) {
            (Directive::Macro, _) => {
                let (name, parameters) = statement.definition(token)?;
                let defined = Rc::new(Macro::new(token, parameters, body)?);
                return match self.macros.insert(Rc::clone(&name.text), defined) {
                    Some(_) => Err(name.fault(format!("{:.40} is defined twice", name.text))),
                    None => Ok(Next::Line),
                };
            }
            (Directive::Repeat, operands) => {
                (&[][..], self.program.count(operands, token)?, Vec::new())
            }
            (_, [name, comma, list @ ..]) if comma.is(",") => {
                let items = macros::items(list);
                (std::slice::from_ref(name), items.len(), items)
            }
            _ => return Err(token.fault("expected `irp NAME, ITEM, ITEM...`")),
        };
        let block = Macro::new(token, parameters, body)?;
        for round in 0..rounds {
            match self.expand(&block, token, items.get(round..=round).unwrap_or_default())? {
                Next::Line => {}
                Next::LeaveMacro => break,
                Next::LeaveFile => return Ok(Next::LeaveFile),
            }
        }
        Ok(Next::Line)
    }

    fn call(
        &mut self,
        called: &Macro,
        token: &Token,
        arguments: &[&[Token]],
    ) -> Result<Next, Fault> {
        let next = self.expand(called, token, arguments)?;
        Ok(if next == Next::LeaveFile { next } else { Next::Line })
    }

    fn expand(
        &mut self,
        called: &Macro,
        token: &Token,
        arguments: &[&[Token]],
    ) -> Result<Next, Fault> {
        if self.calls.len() == DEEPEST_MACRO {
            let start = self.calls.iter().rposition(|name| *name == token.text);
            let circle = start.map(|start| cycle(self.calls[start..].iter().map(|name| &**name)));
            let circle = circle.map(|circle| format!(", and these call each other: {circle}"));
            let cause =
                format!("macros can nest {DEEPEST_MACRO} deep{}", circle.unwrap_or_default());
            self.program.report.stop(token.fault(cause));
        }
        if !self.has_room_for(called.size(arguments), token) {
            return Ok(Next::LeaveFile);
        }
        let scope = self.program.symbols.open_scope(token.scope);
        let lines = called.expand(&Call { token, arguments, scope })?;
        self.calls.push(Rc::clone(&token.text));
        let next = self.read(&lines);
        self.calls.pop();
        Ok(next)
    }

    /// Counts what a line adds. Returns false once the assembler has stopped.
    fn has_room_for(&mut self, size: usize, token: &Token) -> bool {
        self.added += size;
        if self.added > MOST_ADDED {
            let cause = "includes and macros can add at most a million lines and words";
            self.program.report.stop(token.fault(cause));
        }
        !self.program.report.has_stopped
    }

    fn include(&mut self, token: &Token, operands: &[Token]) -> Result<(), Fault> {
        let (Some(first), Some(last)) = (operands.first(), operands.last()) else {
            return Err(token.fault("INCLUDE needs the name of a file"));
        };
        let span = first.span.to(&last.span);
        // The name is taken as it is typed, since a backslash in it is no escape.
        let typed = span.text().trim_matches(['"', '\'', '“', '”', '(', ')', '<', '>']).trim();
        if !self.has_room_for(FILE_COST, token) {
            return Ok(());
        }
        let file =
            (self.find_include)(typed, &span.line.file).map_err(|cause| span.fault(cause))?;
        if let Some(start) = self.files.iter().position(|open| open.0 == file.identity) {
            let circle = cycle(self.files[start..].iter().map(|open| &*open.1));
            return Err(span.fault(format!("these include each other: {circle}")));
        } else if self.files.len() > DEEPEST_INCLUDE {
            return Err(span.fault(format!("includes can nest {DEEPEST_INCLUDE} deep")));
        }
        let bytes: usize = file.lines.iter().map(String::len).sum();
        if self.has_room_for(file.lines.len() + bytes / BYTES_A_TOKEN, token) {
            self.read_file(file);
        }
        Ok(())
    }
}
