use super::*;

fn judged(name: &str) -> Value {
    petak(&["alkane", "name", "--json", name], "").json()
}

#[test]
fn every_name_gives_its_structure_and_its_fault_or_error() {
    check_all(&cases("alkane-names.jsonl"), |case| {
        let found = judged(text(&case["name"]));
        let same_structure =
            case["smiles"].is_null() || judged(text(&case["smiles"]))["name"] == found["name"];
        let agrees =
            ["error", "fault", "formula", "preferred"].iter().all(|field| found[field] == case[field]);
        if agrees && same_structure { Ok(()) } else { Err(format!("{case}\n  {found}")) }
    });
}

#[test]
fn every_structure_has_its_preferred_name_and_its_rivals_lose_on_their_rule() {
    check_all(&cases("alkane-preferred.jsonl"), |case| {
        let mut texts = vec![(text(&case["smiles"]), None), (text(&case["name"]), Some(""))];
        texts.extend(case["traditional"].as_str().map(|name| (name, None)));
        // The last rule of the alphabet has no code of its own.
        let rivals = case["rivals"].as_object().into_iter().flatten();
        texts.extend(rivals.map(|(rule, name)| {
            (text(name), Some(if rule == "name-order" { "alphabetical-numbering" } else { rule }))
        }));
        texts.into_iter().try_for_each(|(typed, fault)| {
            let found = judged(typed);
            if found["name"] == case["name"] && fault.is_none_or(|fault| fault == text(&found["fault"])) {
                Ok(())
            } else {
                Err(format!("{typed}: {fault:?} {} {} {}", found["fault"], found["name"], case["name"]))
            }
        })
    });
}

#[test]
fn every_text_drawing_is_exact() {
    check_all(&cases("drawings.jsonl"), |case| {
        let hydrogens = if case["hydrogens"] == true { &["--hydrogens"][..] } else { &[] };
        let found = petak(&[&["alkane", "draw", text(&case["name"])], hydrogens].concat(), "").out;
        if found.lines().eq(texts(&case["lines"])) {
            Ok(())
        } else {
            Err(format!("{}\n{found}", case["name"]))
        }
    });
}

#[test]
fn a_batch_answers_line_for_line() {
    let run = petak(&["alkane", "smiles"], "isobutane\r\nethene\r\n2,2-dimetilpropana\r\n");
    assert_eq!((run.status, run.out.as_str()), (1, "CC(C)C\n\nCC(C)(C)C\n"));
    assert!(run.err.starts_with("error: line 2, column 4"), "{}", run.err);
    assert_eq!(petak(&["alkane", "isomers", "5"], "").out, "pentane\n2-methylbutane\n2,2-dimethylpropane\n");
}
