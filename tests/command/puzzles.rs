use super::*;

#[test]
fn every_box_gives_its_fewest_strands() {
    check_all(&cases("cables.jsonl"), |case| {
        let found = petak(&["cables", "--json"], case["cables"].to_string()).json();
        let plain = petak(&["cables"], texts(&case["cables"]).join("\n"));
        let agrees = case["strands"] == texts(&found["strands"]).len()
            && plain.status == 0
            && plain.out.lines().count() == usize::from(case["strands"] == 1);
        if agrees { Ok(()) } else { Err(format!("{case}: {found}")) }
    });
}

#[test]
fn a_bad_cable_is_refused_at_its_place() {
    let run = petak(&["cables"], "[-]\n(-) -->");
    assert!(run.status == 1 && run.err.contains("input:2:5"), "{}", run.err);
}

#[test]
fn a_race_is_answered_or_refused_with_its_own_cause() {
    let race = |numbers: &str| petak(&[&["race"], &numbers.split(' ').collect::<Vec<_>>()[..]].concat(), "");
    assert_eq!([race("5 3 3 2").out, race("6 4 3 2").out], ["true\n", "false\n"]);
    for (numbers, cause) in
        [("-1 1 2 2", "off the board"), ("1 1 2 8", "first rank"), ("2 2 2 2", "both stand")]
    {
        let run = race(numbers);
        assert!(run.status == 1 && run.err.contains(cause), "{}", run.err);
    }
}
