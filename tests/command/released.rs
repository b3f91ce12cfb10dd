//! Scripts rely on what a released `petak` printed. A row changes only to correct a wrong result.

use serde_json::Value;

use super::{cases, check_all, petak, text, texts};

/// Whether the answer still holds all that was promised. An object may gain fields.
fn keeps(answer: &Value, promised: &Value) -> bool {
    match (answer, promised) {
        (Value::Object(answer), Value::Object(promised)) => {
            promised.iter().all(|(key, field)| answer.get(key).is_some_and(|given| keeps(given, field)))
        }
        (Value::Array(answer), Value::Array(promised)) => {
            answer.len() == promised.len()
                && answer.iter().zip(promised).all(|(given, item)| keeps(given, item))
        }
        _ => answer == promised,
    }
}

#[test]
fn every_released_command_and_flag_gives_what_it_gave() {
    check_all(&cases("released-commands.jsonl"), |case| {
        let run = petak(&texts(&case["arguments"]), text(&case["input"]));
        let is_same = match case.get("json") {
            Some(promised) => keeps(&run.json(), promised),
            None => run.out == text(&case["output"]),
        };
        if is_same && run.status == case["status"] && (run.status == 0 || !run.err.is_empty()) {
            Ok(())
        } else {
            Err(format!("{}: status {}\n{}{}", case["arguments"], run.status, run.out, run.err))
        }
    });
}
