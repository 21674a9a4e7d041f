//! What is said of a word that may be a misspelt instruction.

use std::rc::Rc;

use fathom_machine::UnknownName;

use super::directive::Directive;
use super::instructions;
use super::program::Program;
use super::statement::Statement;
use super::token::{Fault, Token};

impl Program {
    /// The mnemonic, directive or macro that a word may be a slip for, as the end of a message.
    fn advice_on<'a>(&self, word: &str, macros: impl Iterator<Item = &'a Rc<str>>) -> String {
        let mut names: Vec<&str> = macros.map(|name| &**name).collect();
        for name in self
            .chip()
            .into_iter()
            .flat_map(instructions::mnemonics)
            .chain(Directive::usual_names())
        {
            names.push(name);
        }
        let unknown =
            UnknownName::look_up("", word, names.into_iter().map(|name| (name, ()))).err();
        let nearest = unknown.as_ref().and_then(UnknownName::suggestion);
        nearest.map(|name| format!("; did you mean {name}?")).unwrap_or_default()
    }

    pub fn unknown_instruction<'a>(
        &self,
        statement: &Statement,
        token: &Token,
        macros: impl Iterator<Item = &'a Rc<str>>,
    ) -> Fault {
        // In `brr loop` the first word has been taken for a label, and the second for a mnemonic.
        let first = statement.label.filter(|_| statement.is_bare && statement.operands.is_empty());
        let is_a_slip = |word: &&Token| !self.advice_on(&word.text, std::iter::empty()).is_empty();
        let token = first.filter(|first| is_a_slip(first) && !is_a_slip(&token)).unwrap_or(token);
        if !token.is_name() {
            return token.unexpected("an instruction");
        }
        let advice = self.advice_on(&token.text, macros);
        token.fault(format!("unknown instruction \"{:.40}\"{advice}", token.text))
    }

    /// Such a label is often an instruction that has been misspelt.
    pub fn warn_of_unused_labels(&mut self) {
        for label in std::mem::take(&mut self.bare_labels) {
            if !self.mentioned.contains(&label.text) && self.report.has_room_for_a_warning() {
                let advice = self.advice_on(&label.text, std::iter::empty());
                let cause =
                    format!("{:.40} is taken for a label, but nothing uses it{advice}", label.text);
                self.report.warn(label.fault(cause));
            }
        }
    }
}
