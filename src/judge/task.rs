//! What a program is judged on, whether the problem is built in or not.

use crate::puzzle::{Allowance, Definition, InputFormat, Method, Model};

#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub format: &'a dyn InputFormat,
    /// An input that gets no answer judges nobody.
    pub oracle: &'a dyn Fn(&str) -> Option<String>,
    pub model: Option<&'static dyn Model>,
    pub allowance: Allowance,
}

impl Task<'_> {
    /// Gives `work` the task of a built-in problem.
    pub fn with<T>(problem: &'static Definition, work: impl FnOnce(Task) -> T) -> T {
        let (format, oracle) = (problem.format, &|input: &str| problem.answer(input));
        work(Task { format, oracle, model: problem.model, allowance: problem.about.allowance })
    }

    pub fn method(&self) -> Option<Method> {
        self.model?.method()
    }
}
