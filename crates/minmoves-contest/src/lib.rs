//! Contest problems: how each is read, answered and written, and how a solution to it is tested.
//!
//! There are no files, processes or clocks here, so the command, Python and the page can share it.
//! They only run solutions. It is not public API: it may change in any release.
//!
//! | To | Use |
//! | --- | --- |
//! | Get a problem | [`named`], or [`Problem::from_file`] |
//! | Answer a problem's input | [`Judge`] |
//! | Run a solution | A [`Runner`] of your own, around a [`harness`] |
//! | Learn what to test of it | [`subject_of`] |
//! | Test that | [`check`] |
//! | Tell how it did | [`Report`] |

mod built_in;
mod case;
mod check;
mod crash;
mod every;
mod examples;
mod explanation;
mod file;
mod form;
pub mod harness;
mod judge;
mod language;
mod makers;
mod mistake;
mod problem;
mod question;
mod reading;
mod report;
mod rules;
mod runner;
mod sample;
mod shrink;
mod signature;
mod site;
mod subject;
mod suite;
mod trial;
mod verdict;
mod writing;

pub use built_in::{built_in, groups, named};
pub use case::{Case, Test};
pub use check::{Plan, check, time_of};
pub use crash::{Lack, check_nothing_lacks};
pub use explanation::{Explanation, Figure};
pub use form::{Field, GridForm, Parameter, Part, Signature};
pub use judge::{Answers, Judge, JudgeOptions};
pub use language::Language;
pub use problem::{Layout, Problem};
pub use question::Answer;
pub use reading::{Cutter, Flaw};
pub use report::{Coverage, Finding, Report, Slowest};
pub use runner::{Round, Run, Runner, Terms};
pub use signature::{Argument, Type, Unit};
pub use site::{Site, Submission};
pub use subject::{Access, Function, Subject, subject_of};
pub use trial::Trial;
pub use verdict::{Failure, Fault, Kind};
