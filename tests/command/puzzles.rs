use super::*;

/// A cable's text from its other end.
fn turned(cable: &str) -> String {
    let mirrored = |sign| match sign {
        '(' => ')',
        ')' => '(',
        '[' => ']',
        ']' => '[',
        '{' => '}',
        '}' => '{',
        '<' => '>',
        '>' => '<',
        dash => dash,
    };
    cable.chars().rev().map(mirrored).collect()
}

/// Takes printed strands apart: every joint must fit, and every cable of the box be used once.
fn check_strands(strands: &[&str], cables: &[&str]) -> Result<(), String> {
    let mut unused = cables.to_vec();
    for strand in strands {
        let mut rest = *strand;
        while !rest.is_empty() {
            let dashes = rest[1..].find(|sign| sign != '-').ok_or(format!("{strand} lacks its last plug"))?;
            let (cable, after) = rest.split_at(dashes + 2);
            let found = unused.iter().position(|own| *own == cable || turned(own) == cable);
            unused.remove(found.ok_or(format!("{strand} has a {cable} that the box has not"))?);
            if !after.is_empty() && !cable.ends_with(&after[..1]) {
                return Err(format!("{cable} does not fit {after}"));
            }
            rest = after;
        }
    }
    if unused.is_empty() { Ok(()) } else { Err(format!("{unused:?} are left over")) }
}

#[test]
fn the_check_of_strands_finds_a_misfit_a_repeat_and_a_leftover() {
    let cables = ["[-->", "}-<"];
    assert_eq!(check_strands(&["[-->>-{"], &cables), Ok(()));
    for strand in ["[-->}-<", "[-->>-{[-->", "[-->", "[->>-{"] {
        assert!(check_strands(&[strand], &cables).is_err(), "{strand}");
    }
}

#[test]
fn every_box_gives_its_fewest_strands() {
    check_all(&cases("cables.jsonl"), |case| {
        let cables = texts(&case["cables"]);
        let found = petak(&["cables", "--json"], case["cables"].to_string()).json();
        let strands = texts(&found["strands"]);
        if case["strands"] != strands.len() {
            return Err(format!("{case}: {found}"));
        }
        check_strands(&strands, &cables)?;

        let plain = petak(&["cables"], cables.join("\n"));
        match plain.out.lines().collect::<Vec<_>>()[..] {
            [strand] if plain.status == 0 && strands.len() == 1 => check_strands(&[strand], &cables),
            [] if plain.status == 0 && strands.len() != 1 => Ok(()),
            _ => Err(format!("{case}: status {}, {}", plain.status, plain.out)),
        }
    });
}

#[test]
fn every_drawer_gives_its_fewest_strands() {
    check_all(&cases("drawers.jsonl"), |case| {
        let run = petak(&["cables", "--json"], case["text"].as_str().unwrap());
        let is_right = run.err.is_empty() && case["strands"] == texts(&run.json()["strands"]).len();
        if is_right { Ok(()) } else { Err(format!("{case}: {}{}", run.out, run.err)) }
    });
}

#[test]
fn a_drawer_names_what_to_buy_and_what_it_does_not_know() {
    let run = petak(&["cables", "--json"], "3 HMDI male to male");
    assert_eq!(texts(&run.json()["adapters"]), ["2x HMDI female - HMDI female"]);
    assert!(run.err.contains("no connector called “HMDI”"), "{}", run.err);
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
