//! From tokens to an expression, which is worked out once its names have values.

use super::number;
use super::operator::{Binary, Unary, Value};
use super::symbols::{Name, Symbols};
use super::token::{Fault, Kind, Span, Token};

/// How deep brackets and signs can nest.
const DEEPEST: usize = 64;

#[derive(Clone)]
pub struct Expression {
    /// In the order in which they are worked out, each operator after its operands.
    pub steps: Vec<Step>,
    pub span: Span,
}

#[derive(Clone)]
pub enum Step {
    Value(Value),
    Name(Name),
    Unary(Unary),
    Binary(Binary),
}

/// What an expression depends on, besides its tokens.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub symbols: &'a Symbols,
    /// What `$` stands for.
    pub address: usize,
    /// Whether `>A` is hexadecimal, as in TI's notation. Otherwise `>` takes a high byte.
    pub has_ti_numbers: bool,
}

struct Parser<'a> {
    rest: &'a [Token],
    context: Context<'a>,
    steps: Vec<Step>,
    /// The last token that has been taken.
    last: &'a Token,
}

impl Expression {
    /// All of the tokens as one expression. They follow `owner`, which is blamed if there are none.
    pub fn parse(tokens: &[Token], owner: &Token, context: Context) -> Result<Self, Fault> {
        let Some(first) = tokens.first() else {
            return Err(owner.fault(format!("{} needs an operand", owner.text)));
        };
        let mut parser = Parser { rest: tokens, context, steps: Vec::new(), last: first };
        parser.expression(0, 0)?;
        match parser.rest.first() {
            Some(extra) => Err(extra.unexpected("an operator, a comma or a comment")),
            None => Ok(Self { steps: parser.steps, span: first.span.to(&parser.last.span) }),
        }
    }

    pub fn uses(&self, operator: Unary) -> bool {
        self.steps.iter().any(|step| matches!(step, Step::Unary(used) if *used == operator))
    }
}

impl<'a> Parser<'a> {
    fn take(&mut self, wanted: &str) -> Result<&'a Token, Fault> {
        let missing = || self.last.fault(format!("expected {wanted} after this"));
        let (token, rest) = self.rest.split_first().ok_or_else(missing)?;
        self.rest = rest;
        self.last = token;
        Ok(token)
    }

    /// Takes operands for as long as the operators between them bind tighter than `binding`.
    fn expression(&mut self, binding: u8, depth: usize) -> Result<(), Fault> {
        if depth > DEEPEST {
            return Err(self.last.fault(format!("an expression can nest {DEEPEST} deep")));
        }
        self.operand(depth)?;
        while let Some(operator) = self.rest.first().and_then(Binary::of)
            && operator.binding > binding
        {
            self.take("an operator")?;
            self.expression(operator.binding, depth + 1)?;
            self.steps.push(Step::Binary(operator));
        }
        Ok(())
    }

    fn operand(&mut self, depth: usize) -> Result<(), Fault> {
        let token = self.take("a value")?;
        let base = match &*token.text {
            "%" => Some(2),
            ">" if self.context.has_ti_numbers => Some(16),
            _ => None,
        };
        let is_before_an_operand = self.rest.first().is_some_and(|next| {
            next.is("(") || next.is("$") || (next.kind != Kind::Sign && Binary::of(next).is_none())
        });
        if let Some(base) = base.filter(|_| token.kind == Kind::Sign) {
            let digits = self.take("digits")?;
            self.steps.push(Step::Value(number::in_base(&digits.text, base, digits)?.into()));
        } else if let Some(operator) = Unary::of(token, is_before_an_operand) {
            self.expression(operator.binding(), depth + 1)?;
            self.steps.push(Step::Unary(operator));
        } else if token.is("(") {
            self.expression(0, depth + 1)?;
            let closing = self.take("a closing bracket")?;
            if !closing.is(")") {
                return Err(closing.unexpected("a closing bracket"));
            }
        } else {
            self.steps.push(self.single(token)?);
        }
        Ok(())
    }

    /// An operand that is one token.
    fn single(&self, token: &Token) -> Result<Step, Fault> {
        Ok(Step::Value(match token.kind {
            _ if token.is("$") || token.is("*") => {
                Value { number: self.context.address as i64, is_address: true }
            }
            _ if token.is_name() => {
                let name = self.context.symbols.name(token);
                // A variable is taken as it is now, since it may be set again further on.
                return Ok(self
                    .context
                    .symbols
                    .variable(&name)
                    .map_or(Step::Name(name), Step::Value));
            }
            Kind::Word => number::parse(token)?.into(),
            Kind::Quoted => match *characters(token)? {
                [only] => i64::from(only).into(),
                [high, low] => i64::from(u16::from_be_bytes([high, low])).into(),
                _ => return Err(token.fault("a value in quotes has one character or two")),
            },
            Kind::Sign | Kind::Bad => return Err(token.unexpected("a number or a name")),
        }))
    }
}

/// The bytes of a token in quotes.
pub fn characters(token: &Token) -> Result<&[u8], Fault> {
    match token.text.chars().find(|character| !character.is_ascii()) {
        Some(stray) => Err(token.fault(format!("{stray:?} is not in ASCII, so it has no byte"))),
        None => Ok(token.text.as_bytes()),
    }
}
