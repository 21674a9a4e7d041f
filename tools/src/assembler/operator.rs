//! The operators of expressions: how each is written, how tightly it binds, and what it does.
//!
//! Those that are signs bind as in C. Those that are words bind as in Intel's assembler.

use fathom_cartridges::image::opcodes::{CHAPTER, PAGE};

use super::token::Token;

/// What an expression comes to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Value {
    pub number: i64,
    /// Whether it is a label, or a label and some distance. `LDP` takes the page of such a value.
    pub is_address: bool,
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self { number, is_address: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Plus,
    Minus,
    Complement,
    /// Intel's `NOT`, which works on sixteen bits.
    Not,
    IsZero,
    Low,
    High,
    Page,
}

#[derive(Clone, Copy)]
pub struct Binary {
    /// The higher, the tighter.
    pub binding: u8,
    name: &'static str,
    /// It gives `None` where there is no result.
    work: fn(i64, i64) -> Option<i64>,
}

/// Tighter than any binary operator.
const TIGHTEST: u8 = 12;
/// Looser than Intel's comparisons, and tighter than its `AND`.
const BINDING_OF_NOT: u8 = 6;

const fn binary(name: &'static str, binding: u8, work: fn(i64, i64) -> Option<i64>) -> Binary {
    Binary { binding, name, work }
}

fn shift_left(number: i64, by: i64) -> Option<i64> {
    number.checked_mul(2_i64.checked_pow(by.try_into().ok()?)?)
}

fn shift_right(number: i64, by: i64) -> Option<i64> {
    number.checked_shr(by.try_into().ok()?)
}

/// Intel's comparisons give every bit for true, so that `NOT` and `AND` work on them.
const BINARIES: [Binary; 32] = [
    binary("*", 11, i64::checked_mul),
    binary("/", 11, i64::checked_div),
    binary("%", 11, i64::checked_rem),
    binary("MOD", 11, i64::checked_rem),
    binary("SHL", 11, shift_left),
    binary("SHR", 11, shift_right),
    binary("+", 10, i64::checked_add),
    binary("-", 10, i64::checked_sub),
    binary("<<", 9, shift_left),
    binary(">>", 9, shift_right),
    binary("<", 8, |a, b| Some((a < b).into())),
    binary("<=", 8, |a, b| Some((a <= b).into())),
    binary(">", 8, |a, b| Some((a > b).into())),
    binary(">=", 8, |a, b| Some((a >= b).into())),
    binary("==", 7, |a, b| Some((a == b).into())),
    binary("=", 7, |a, b| Some((a == b).into())),
    binary("!=", 7, |a, b| Some((a != b).into())),
    binary("<>", 7, |a, b| Some((a != b).into())),
    binary("LT", 7, |a, b| Some(-i64::from(a < b))),
    binary("LE", 7, |a, b| Some(-i64::from(a <= b))),
    binary("GT", 7, |a, b| Some(-i64::from(a > b))),
    binary("GE", 7, |a, b| Some(-i64::from(a >= b))),
    binary("EQ", 7, |a, b| Some(-i64::from(a == b))),
    binary("NE", 7, |a, b| Some(-i64::from(a != b))),
    binary("&", 5, |a, b| Some(a & b)),
    binary("AND", 5, |a, b| Some(a & b)),
    binary("^", 4, |a, b| Some(a ^ b)),
    binary("|", 3, |a, b| Some(a | b)),
    binary("OR", 3, |a, b| Some(a | b)),
    binary("XOR", 3, |a, b| Some(a ^ b)),
    binary("&&", 2, |a, b| Some((a != 0 && b != 0).into())),
    binary("||", 1, |a, b| Some((a != 0 || b != 0).into())),
];

impl Binary {
    pub fn of(token: &Token) -> Option<Self> {
        BINARIES.into_iter().find(|operator| token.is(operator.name))
    }

    pub fn apply(self, left: Value, right: Value) -> Result<Value, String> {
        let number = (self.work)(left.number, right.number).ok_or_else(|| match right.number {
            0 => "this divides by zero".into(),
            _ => format!("{} {} {} is out of range", left.number, self.name, right.number),
        })?;
        let is_address = match self.name {
            "+" => left.is_address != right.is_address,
            "-" => left.is_address && !right.is_address,
            _ => false,
        };
        Ok(Value { number, is_address })
    }
}

impl Unary {
    /// A word is an operator only before an operand. Anywhere else it is a name, such as `low`.
    pub fn of(token: &Token, is_before_an_operand: bool) -> Option<Self> {
        let signs = [
            ("+", Self::Plus),
            ("-", Self::Minus),
            ("~", Self::Complement),
            ("!", Self::IsZero),
            ("<", Self::Low),
            (">", Self::High),
        ];
        let words =
            [("NOT", Self::Not), ("LOW", Self::Low), ("HIGH", Self::High), ("PAGE", Self::Page)];
        let mut all = signs.into_iter().chain(words.into_iter().filter(|_| is_before_an_operand));
        all.find(|(name, _)| token.is(name)).map(|(_, operator)| operator)
    }

    pub fn binding(self) -> u8 {
        if self == Self::Not { BINDING_OF_NOT } else { TIGHTEST }
    }

    pub fn apply(self, value: Value) -> Result<Value, String> {
        let number = value.number;
        Ok(Value::from(match self {
            Self::Plus => return Ok(value),
            Self::Minus => number.checked_neg().ok_or("this is out of range")?,
            Self::Complement => !number,
            Self::Not => i64::from(!number as i16),
            Self::IsZero => (number == 0).into(),
            Self::Low => number & 255,
            Self::High => (number >> 8) & 255,
            Self::Page => page_in_its_chapter(number),
        }))
    }
}

/// The number that `LDP` takes to reach a TMS1100's address.
pub fn page_in_its_chapter(address: i64) -> i64 {
    address.rem_euclid(CHAPTER as i64) / PAGE as i64
}
