//! The function that a student writes for a problem.

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Type {
    Int,
    /// For coordinates whose sums need more than 32 bits.
    Long,
    Word,
    /// As many words as the first parameter says.
    Rows,
    /// Rows of integers. Only as a result.
    Table,
}

pub struct Signature {
    /// In camel case.
    pub function: &'static str,
    /// In the order of the input.
    pub parameters: &'static [(&'static str, Type)],
    pub result: Type,
    /// The words around the first two parameters and the result, if the output is a sentence.
    pub sentence: Option<[&'static str; 4]>,
}

impl Signature {
    pub const fn new(
        function: &'static str,
        parameters: &'static [(&'static str, Type)],
        result: Type,
    ) -> Signature {
        Signature { function, parameters, result, sentence: None }
    }
}
