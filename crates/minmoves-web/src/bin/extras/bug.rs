//! Tests a solution that the page runs in its sandbox.

use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use minmoves::front::LimitOptions;
use minmoves_contest::harness;
use minmoves_contest::{
    Explanation, Finding, Judge, JudgeOptions, Lack, Language, Plan, Problem, Subject, Submission,
};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::sandbox::{InSandbox, Sandbox};
use minmoves_web::json::texts;
use minmoves_web::link;

/// On a case up to this scale, only a recursion without end overflows a browser's small stack.
const MAX_SHALLOW_SCALE: i64 = 40;
/// A larger sample gets no picture.
const MAX_DRAWN_SCALE: i64 = 200;
const OVERFLOWS: [&str; 2] = ["call stack size", "too much recursion"];
const USE_THE_COMMAND: &str = "the minmoves command can test it";

/// The groups of problems, each with its heading and its problems' names.
#[wasm_bindgen(js_name = problemGroups)]
pub fn problem_groups() -> String {
    let names = |problem: &Problem| texts([&problem.name[..]].iter().chain(problem.other_names));
    let describe = |(heading, problems): (&str, Vec<Problem>)| json!({"heading": heading, "problems": Value::from_iter(problems.iter().map(names))});
    Value::from_iter(minmoves_contest::groups().map(describe)).to_string()
}

/// A known problem, or else the one in `file`.
fn judge_of(name: &str, file: Option<String>) -> Result<Judge> {
    let problem = match file {
        Some(text) => Problem::from_file(name, &text)?,
        None => minmoves_contest::named(name)?,
    };
    let options = JudgeOptions {
        piece: None,
        method: None,
        limits: LimitOptions::default(),
    };
    Judge::new(problem, &options, link::limits_without_progress())
        .map_err(|fault| anyhow!(fault.message(link::spelling)))
}

/// The task, a sample, and what the editor starts with.
#[wasm_bindgen(js_name = describeProblem)]
pub fn describe_problem(name: &str, file: Option<String>) -> Result<String, JsError> {
    let judge = judge_of(name, file).map_err(to_js)?;
    let problem = &judge.problem;
    let texts = |language| {
        json!({
            "empty": problem.empty_function(language),
            "example": problem.wrong_example(language),
        })
    };
    let described = json!({
        "task": problem.task,
        "limits": problem.limits,
        "usual": problem.signature.function,
        "kinds": harness::parameter_kinds(&problem.signature),
        "sample": sample(&judge).map_err(to_js)?,
        "python": texts(Language::Python),
        "javascript": texts(Language::JavaScript),
    });
    Ok(described.to_string())
}

/// As a program sees it, as a function does, or both if the judge takes either.
fn sample(judge: &Judge) -> Result<Value> {
    let (problem, case) = (&judge.problem, judge.sample()?);
    let mut sample = json!({});
    if problem.site.submission() != Submission::Function {
        let test = std::slice::from_ref(&case);
        sample["input"] = judge.input_for(test).into();
        sample["output"] = judge.output_for(test)?.into();
    }
    if problem.site.submission() != Submission::Program {
        sample["call"] = problem.call_text(&problem.signature.function, &case).into();
        sample["result"] = judge.result_for(&case)?.into();
    }
    if case.scale() <= MAX_DRAWN_SCALE {
        add_picture(&mut sample, judge.explain(&case, 0).ok());
    }
    Ok(sample)
}

fn add_picture(object: &mut Value, explanation: Option<Explanation>) {
    if let Some(explanation) = explanation {
        object["svg"] = explanation.picture().to_svg().into();
        object["sentence"] = explanation.sentence.into();
    }
}

fn language_named(name: &str) -> Language {
    let is_it = |language: &Language| language.facts().name == name;
    Language::ALL
        .into_iter()
        .find(is_it)
        .unwrap_or(Language::Python)
}

/// The solution as its judge reads it, with each line where it was, and the files of its harness.
#[wasm_bindgen(js_name = sourceAndHarness)]
pub fn source_and_harness(
    name: &str,
    file: Option<String>,
    language: &str,
    code: &str,
) -> Result<String, JsError> {
    let problem = judge_of(name, file).map_err(to_js)?.problem;
    let language = language_named(language);
    let files = match language {
        Language::Python => harness::PYTHON,
        _ => harness::JAVASCRIPT,
    };
    let files = Value::from_iter(files);
    Ok(json!({"source": language.as_submitted(code, problem.site), "harness": files}).to_string())
}

/// Tests a solution, in several `sandboxes` at once. The times are in seconds, and mean what the
/// command's `--time` and `--test-timeout` do.
#[wasm_bindgen]
pub async fn check(
    name: String,
    file: Option<String>,
    language: String,
    sandboxes: Vec<Sandbox>,
    time: u32,
    timeout: u32,
) -> Result<String, JsError> {
    let plan = Plan {
        seed: 0,
        time: Duration::from_secs(time.into()),
        timeout: Duration::from_secs(timeout.into()),
        has_only_wall_clock: true,
        most_tests: None,
    };
    let mut runners: Vec<InSandbox> = sandboxes.into_iter().map(InSandbox).collect();
    let judge = judge_of(&name, file).map_err(to_js)?;
    let report = report(&judge, language_named(&language), &plan, &mut runners).await;
    report.map(|report| report.to_string()).map_err(to_js)
}

fn to_js(error: anyhow::Error) -> JsError {
    JsError::new(&match error.downcast_ref() {
        Some(Lack { library, .. }) => format!("this page lacks {library}; {USE_THE_COMMAND}"),
        None => error.to_string(),
    })
}

/// The command's JSON, with what the page draws.
async fn report(
    judge: &Judge,
    language: Language,
    plan: &Plan,
    runners: &mut [InSandbox],
) -> Result<Value> {
    let subject =
        minmoves_contest::subject_of(judge, language, plan.timeout, &mut runners[0]).await?;
    let report = minmoves_contest::check(judge, plan, &subject, runners).await?;
    for Finding { test, failure, .. } in &report.findings {
        let has_overflowed = OVERFLOWS.iter().any(|words| failure.errors.contains(words));
        ensure!(
            !has_overflowed || test.iter().all(|case| case.scale() <= MAX_SHALLOW_SCALE),
            "a browser allows fewer nested calls than a judge does; {USE_THE_COMMAND}"
        );
    }
    let mut object = Value::from(report.json(judge, Some(language)));
    let drawn = |finding| drawn(judge, &subject, finding);
    object["findings"] = report.findings.iter().map(drawn).collect();
    object["inputs"] = judge.input_count().map(|count| count.to_string()).into();
    Ok(object)
}

fn drawn(judge: &Judge, subject: &Subject, finding: &Finding) -> Value {
    let call = |case| Finding::call(judge, subject, case);
    let mut object = Value::from(finding.json(judge, subject));
    object["fault"] = finding.fault().into();
    object["circumstance"] = finding.circumstance().into();
    object["after"] = finding.earlier().iter().map(call).collect();
    add_picture(&mut object, finding.explanation(judge).ok());
    object
}
