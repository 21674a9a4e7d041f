//! Labels, constants and variables, and the working out of expressions that name them.
//!
//! A label in a macro belongs to that expansion of it. A name that starts with a dot belongs to the
//! last label without one. Any other name holds throughout.

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use fathom_machine::UnknownName;

use super::expression::{Expression, Step};
use super::operator::Value;
use super::token::{Fault, Token};

/// How many constants can wait on each other, each defined by a later one.
const LONGEST_CHAIN: usize = 64;

/// A name as it is used at some place.
#[derive(Clone)]
pub struct Name {
    token: Token,
    /// What it is called outside macros. For `.loop` that is such as `MAIN.LOOP`.
    whole: Rc<str>,
}

/// A scope and a name in it.
type Key = (usize, Rc<str>);

#[derive(Clone)]
enum Symbol {
    Fixed(Value),
    Variable(Value),
    /// A constant that names something further on.
    Pending(Rc<Expression>),
}

/// Why an expression has no value.
pub enum Trouble {
    Unknown(Name),
    Other(Fault),
}

#[derive(Default)]
pub struct Symbols {
    table: BTreeMap<Key, Symbol>,
    /// For each expansion of a macro, from 1, the scope in which it was called.
    outer_scopes: Vec<usize>,
    last_label: Rc<str>,
    /// The constants that were defined with a `#`, and so need none where they are used.
    immediates: HashSet<Rc<str>>,
    /// Every label outside macros, in order, with its address.
    pub labels: Vec<(Rc<str>, usize)>,
}

impl Symbols {
    pub fn name(&self, token: &Token) -> Name {
        let whole = if token.text.starts_with('.') {
            format!("{}{}", self.last_label, token.text).into()
        } else {
            Rc::clone(&token.text)
        };
        Name { token: token.clone(), whole }
    }

    /// A scope for one expansion of a macro.
    pub fn open_scope(&mut self, outer: usize) -> usize {
        self.outer_scopes.push(outer);
        self.outer_scopes.len()
    }

    fn find(&self, name: &Name) -> Option<(&Key, &Symbol)> {
        let mut scope = name.token.scope;
        while scope != 0 {
            if let Some(found) = self.table.get_key_value(&(scope, Rc::clone(&name.token.text))) {
                return Some(found);
            }
            scope = self.outer_scopes[scope - 1];
        }
        self.table.get_key_value(&(0, Rc::clone(&name.whole)))
    }

    pub fn is_defined(&self, token: &Token) -> bool {
        self.find(&self.name(token)).is_some()
    }

    pub fn is_immediate(&self, token: &Token) -> bool {
        token.is_name() && self.immediates.contains(&token.text)
    }

    /// The present value of a name, if it is a variable.
    pub fn variable(&self, name: &Name) -> Option<Value> {
        if let (_, Symbol::Variable(value)) = self.find(name)? { Some(*value) } else { None }
    }

    fn define(&mut self, key: Key, symbol: Symbol, token: &Token) -> Result<(), Fault> {
        match (self.table.get(&key), &symbol) {
            (None, _) | (Some(Symbol::Variable(_)), Symbol::Variable(_)) => {
                self.table.insert(key, symbol);
                Ok(())
            }
            _ => Err(token.fault(format!("{:.40} is defined twice", token.text))),
        }
    }

    pub fn define_label(&mut self, token: &Token, address: usize) -> Result<(), Fault> {
        let symbol = Symbol::Fixed(Value { number: address as i64, is_address: true });
        if token.scope != 0 {
            return self.define((token.scope, Rc::clone(&token.text)), symbol, token);
        }
        let name = self.name(token).whole;
        if !token.text.starts_with('.') {
            self.last_label = Rc::clone(&name);
        }
        self.labels.push((Rc::clone(&name), address));
        self.define((0, name), symbol, token)
    }

    pub fn define_constant(
        &mut self,
        token: &Token,
        expression: Expression,
        is_immediate: bool,
    ) -> Result<(), Fault> {
        if is_immediate {
            self.immediates.insert(Rc::clone(&token.text));
        }
        let value = self.work_out(&expression, &mut Vec::new());
        let symbol = value.map_or_else(|_| Symbol::Pending(Rc::new(expression)), Symbol::Fixed);
        self.define((0, self.name(token).whole), symbol, token)
    }

    pub fn set_variable(&mut self, token: &Token, value: Value) -> Result<(), Fault> {
        self.define((0, self.name(token).whole), Symbol::Variable(value), token)
    }

    /// The value of an expression, once every line has been read.
    pub fn value(&mut self, expression: &Expression) -> Result<Value, Fault> {
        self.work_out(expression, &mut Vec::new()).map_err(|trouble| self.fault(trouble, ""))
    }

    /// The same for one that decides where code goes, and so cannot wait for later lines.
    pub fn value_now(&mut self, expression: &Expression) -> Result<Value, Fault> {
        let advice = " (here a name has to be defined on an earlier line)";
        self.work_out(expression, &mut Vec::new()).map_err(|trouble| self.fault(trouble, advice))
    }

    fn fault(&self, trouble: Trouble, advice: &str) -> Fault {
        match trouble {
            Trouble::Other(fault) => fault,
            Trouble::Unknown(name) => {
                let known = self.table.keys().filter(|key| key.0 == 0).map(|key| (&*key.1, ()));
                let unknown = UnknownName::look_up("name", &name.whole, known).err();
                let words = unknown.map(|unknown| unknown.to_string()).unwrap_or_default();
                name.token.fault(words + advice)
            }
        }
    }

    /// `chain` holds the constants that are waiting for this expression.
    fn work_out(
        &mut self,
        expression: &Expression,
        chain: &mut Vec<Key>,
    ) -> Result<Value, Trouble> {
        let mut stack: Vec<Value> = Vec::new();
        for step in &expression.steps {
            let mut pop = || stack.pop().unwrap_or_default();
            let value = match step {
                Step::Value(value) => Ok(*value),
                Step::Name(name) => Ok(self.value_of(name, chain)?),
                Step::Unary(operator) => operator.apply(pop()),
                Step::Binary(operator) => {
                    let right = pop();
                    operator.apply(pop(), right)
                }
            };
            stack.push(value.map_err(|cause| Trouble::Other(expression.span.fault(cause)))?);
        }
        Ok(stack.pop().unwrap_or_default())
    }

    fn value_of(&mut self, name: &Name, chain: &mut Vec<Key>) -> Result<Value, Trouble> {
        let refuse = |cause: String| Err(Trouble::Other(name.token.fault(cause)));
        let (key, expression) = match self.find(name) {
            None => return Err(Trouble::Unknown(name.clone())),
            Some((_, Symbol::Fixed(value))) => return Ok(*value),
            Some((_, Symbol::Variable(_))) => {
                return refuse(format!("{:.40} is used before it is set", name.whole));
            }
            Some((key, Symbol::Pending(expression))) => (key.clone(), Rc::clone(expression)),
        };
        if let Some(start) = chain.iter().position(|waiting| *waiting == key) {
            let circle = cycle(chain[start..].iter().map(|key| &*key.1));
            return refuse(format!("these are defined by each other: {circle}"));
        } else if chain.len() == LONGEST_CHAIN {
            return refuse(format!("at most {LONGEST_CHAIN} constants can wait on each other"));
        }
        chain.push(key.clone());
        let value = self.work_out(&expression, chain)?;
        chain.pop();
        self.table.insert(key, Symbol::Fixed(value));
        Ok(value)
    }

    /// The constants that have no value yet.
    pub fn pending(&self) -> Vec<Rc<Expression>> {
        let pending = |symbol: &Symbol| match symbol {
            Symbol::Pending(expression) => Some(Rc::clone(expression)),
            _ => None,
        };
        self.table.values().filter_map(pending).collect()
    }

    /// Every name outside macros, with its last value.
    pub fn values(&mut self) -> BTreeMap<String, i64> {
        let mut values = BTreeMap::new();
        for ((_, name), symbol) in self.table.clone().into_iter().filter(|(key, _)| key.0 == 0) {
            let value = match symbol {
                Symbol::Fixed(value) | Symbol::Variable(value) => Some(value),
                Symbol::Pending(expression) => self.work_out(&expression, &mut Vec::new()).ok(),
            };
            values.extend(value.map(|value| (name.to_string(), value.number)));
        }
        values
    }

    /// A table of names that are known already.
    pub fn of(values: &BTreeMap<String, i64>) -> Self {
        let entry = |(name, &number): (&String, &i64)| {
            ((0, name.as_str().into()), Symbol::Fixed(number.into()))
        };
        Self { table: values.iter().map(entry).collect(), ..Self::default() }
    }
}

/// Names that lead round to the first, such as `A -> B -> A`.
pub fn cycle<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let mut names: Vec<String> = names.map(|name| format!("{name:.60}")).collect();
    names.extend(names.first().cloned());
    names.join(" -> ")
}
