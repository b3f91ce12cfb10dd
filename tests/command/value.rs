use super::*;

fn value(arguments: &str) -> Run {
    petak(&[&["value", "--json"][..], &arguments.split(' ').collect::<Vec<_>>()].concat(), "")
}

#[test]
fn without_play_there_is_only_the_estimate() {
    let answer = value("N --board 16x16").json();
    assert_eq!((&answer["estimate"], answer.get("value"), answer.get("games")), (&3.25.into(), None, None));
}

#[test]
fn a_seed_gives_the_same_games_and_the_value_lies_in_its_interval() {
    let answer = value("WD --games 40 --seed 7").json();
    assert_eq!(answer, value("WD --games 40 --seed 7").json());
    assert_eq!(answer["games"], 40);
    assert!(["low", "value", "high"].map(|field| answer[field].as_f64().unwrap()).is_sorted());
}

#[test]
fn too_few_games_give_no_value() {
    let answer = value("WD --seconds 0").json();
    assert_eq!((&answer["games"], &answer["value"]), (&0.into(), &Value::Null));
}

#[test]
fn what_cannot_be_measured_is_refused_with_its_cause() {
    for (arguments, status, cause) in [
        ("BE", 1, "column 2"),
        ("N --board 16x16 --seconds 1", 1, "from 6x6 to 12x10"),
        ("N --seconds NaN", 2, "not a number"),
        ("N --seconds 1 --games 2", 2, "cannot be used with"),
    ] {
        let run = value(arguments);
        assert!(run.status == status && run.err.contains(cause), "{arguments}: {}", run.err);
    }
}
