//! The errors and the warnings of an assembly, and how they are printed.

use std::collections::HashSet;
use std::rc::Rc;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use fathom_machine::sheet::Remark;

use super::token::{Fault, SourceLine};
use crate::path_text::escape_where;

/// The assembler stops at this many errors, and keeps no more warnings.
const MOST: usize = 200;

#[derive(Default)]
pub struct Report {
    errors: Vec<Fault>,
    warnings: Vec<Fault>,
    /// A line of a macro or a constant is often at fault at each use. It is reported once.
    reported: HashSet<(Rc<str>, usize, String)>,
    /// Whether there is no use in reading on.
    pub has_stopped: bool,
}

impl Report {
    fn is_new(&mut self, fault: &Fault) -> bool {
        let line = &fault.span.line;
        self.reported.insert((Rc::clone(&line.file), line.number, fault.cause.clone()))
    }

    pub fn error(&mut self, mut fault: Fault) {
        if !self.has_stopped && self.is_new(&fault) {
            if self.errors.len() + 1 == MOST {
                fault.cause = format!("{}; the assembler stops at {MOST} errors", fault.cause);
                self.has_stopped = true;
            }
            self.errors.push(fault);
        }
    }

    /// An error after which nothing more is read.
    pub fn stop(&mut self, fault: Fault) {
        self.error(fault);
        self.has_stopped = true;
    }

    pub fn has_room_for_a_warning(&self) -> bool {
        self.warnings.len() < MOST
    }

    pub fn warn(&mut self, fault: Fault) {
        if self.has_room_for_a_warning() && self.is_new(&fault) {
            self.warnings.push(fault);
        }
    }

    pub fn has_errors(&self) -> bool {
        !self.errors.is_empty()
    }

    /// The errors and then the warnings, each by file and line.
    pub fn into_remarks(self) -> Vec<Remark> {
        let errors = self.errors.into_iter().map(|fault| remark(fault, true));
        let warnings = self.warnings.into_iter().map(|fault| remark(fault, false));
        let mut remarks: Vec<Remark> = errors.chain(warnings).collect();
        remarks.sort_by_cached_key(|remark| (!remark.is_error, remark.file.clone(), remark.line));
        remarks
    }
}

fn remark(Fault { span, mut cause }: Fault, is_error: bool) -> Remark {
    let SourceLine { file, number, text } = &*span.line;
    if let Some(call) = span.call.as_ref().filter(|call| !Rc::ptr_eq(call, &span.line)) {
        cause = format!("{cause} (in the macro used at {})", place(&call.file, call.number));
    }
    // It may quote the source, which must not be able to command a terminal.
    let cause = cause.replace(char::is_control, " ");
    Remark {
        is_error,
        file: file.to_string(),
        line: *number,
        text: text.clone(),
        piece: span.bytes,
        cause,
    }
}

fn place(file: &str, line: usize) -> String {
    if file.is_empty() {
        format!("line {line}")
    } else {
        format!("{}:{line}", escape_where(file, char::is_control))
    }
}

/// Each remark as `file:line: cause`, over its line with carets under the piece at fault.
pub fn render(remarks: &[Remark]) -> String {
    let one = |remark: &Remark| {
        let kind = if remark.is_error { "" } else { "warning: " };
        let title = format!("{}: {kind}{}", place(&remark.file, remark.line), remark.cause);
        let mut group =
            annotate_snippets::Group::with_title(Level::ERROR.no_name().primary_title(title));
        if !remark.text.is_empty() {
            let carets = AnnotationKind::Primary.span(remark.piece.clone());
            group = group
                .element(Snippet::source(&remark.text).line_start(remark.line).annotation(carets));
        }
        Renderer::plain().render(&[group])
    };
    remarks.iter().map(one).collect::<Vec<_>>().join("\n")
}
