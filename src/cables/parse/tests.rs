use super::parse;

/// Each line as it is understood.
fn understood(text: &str) -> String {
    let cables = parse(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    let lines: Vec<String> =
        cables.lines.iter().map(|line| cables.write_counted(line.cable, line.copies)).collect();
    lines.join("; ")
}

fn assert_all_mean(meaning: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(understood(text), meaning, "{text}");
    }
}

#[test]
fn two_ends_are_read_in_any_order_of_names_and_genders() {
    let texts = [
        "USB-C male - HDMI female",
        "USB-C Male To HDMI Female",
        "usb c (m) -> hdmi (f)",
        "male USB-C to female HDMI",
        "a male Type-C to a HDMI socket",
        "USB-C to HDMI male to female",
        "USB Type-C to HDMI adapter, M/F",
        "male to female USB-C to HDMI",
        "USBC male-to-HDMI female",
        "USB-C male plug => HDMI 2.0 female socket",
        "USB 3.1 Type C M - HDMI 2.0 F",
        "cable with USB-C male on one end and HDMI female on the other",
        "b) an old black USB-C male – HDMI female adapter (4K, 60 Hz), 6 ft",
        "(3) 1,5 m USB-C male to HDMI female.",
        "12. USB-C male / HDMI female 2 m",
    ];
    assert_all_mean("USB-C male - HDMI female", &texts);
}

#[test]
fn one_name_serves_both_ends() {
    let texts =
        ["HDMI cable male to female", "HDMI M/F 2m", "HDMI MF", "male-female HDMI", "HDMI 2.0 M to F"];
    assert_all_mean("HDMI male - HDMI female", &texts);
}

#[test]
fn a_count_stands_at_either_end_in_digits_or_in_words() {
    let cable = "DP m/f";
    let before = ["2", "2x", "2 x", "2×", "x2", "two", "Two x", "a pair of", "2 pcs", "2-pack", "1. 2 x 3 m"];
    let after = ["x2", "x 2", "(2x)", "× 2", ", 2 pcs", "2 m x2", ", qty: 2"];
    let before = before.map(|count| format!("{count} {cable}"));
    for text in before.into_iter().chain(after.map(|count| format!("{cable} {count}"))) {
        assert_eq!(understood(&text), "2x DisplayPort male - DisplayPort female", "{text}");
    }
    assert_eq!(understood("1,000xHDMI m/m"), "1000x HDMI male - HDMI male");
}

#[test]
fn a_comma_parts_two_cables_only_once_the_first_is_whole() {
    let text = "HDMI cable, male to male, 2 m, black, 2x VGA f/f, 3.5mm jack male to RCA male";
    assert_eq!(understood(text), "HDMI male - HDMI male; 2x VGA female - VGA female; 3.5 mm male - RCA male");
}

#[test]
fn a_smaller_connector_is_another_kind() {
    assert_eq!(understood("mini HDMI male - HDMI (micro) male"), "Mini-HDMI male - Micro-HDMI male");
    assert_eq!(understood("USB A to B m/m"), "USB-A male - USB-B male");
    assert_eq!(understood("mini VGA male - HDMI-X male"), "mini VGA male - HDMI-X male");
}

#[test]
fn lines_from_shops_and_studios_are_understood() {
    let lines = [
        ("HDMI Type A male to Type C male", "HDMI male - Mini-HDMI male"),
        ("HDMI male to Type-C female", "HDMI male - USB-C female"),
        ("HDMI male to micro male 6'", "HDMI male - Micro-HDMI male"),
        ("High Speed HDMI Cable with Ethernet, male to male, 4K@60Hz", "HDMI male - HDMI male"),
        ("HDMI male both ends, pack of 3", "3x HDMI male - HDMI male"),
        ("USB male to Micro USB 3.0 male", "USB-A male - Micro-USB 3 male"),
        ("USB 3.0 Type B male to USB 3.1 Gen 2 female", "USB-B 3 male - USB-A female"),
        ("Mini DisplayPort (Thunderbolt 2) male to HDMI female", "Mini-DisplayPort male - HDMI female"),
        ("Cat 6 ethernet male to male", "RJ45 male - RJ45 male"),
        ("1/4 inch TRS male to XLR 3-pin female", "6.35 mm male - XLR female"),
        ("3.5mm stereo jack male to male audio cable", "3.5 mm male - 3.5 mm male"),
        ("XLR to jack m/m", "XLR male - jack male"),
        ("PCIe x16 male to female", "PCIe x16 male - PCIe x16 female"),
        ("DC 5.5x2.1mm male to 4.4 mm female", "DC 5.5x2.1mm male - 4.4 mm female"),
    ];
    for (line, meaning) in lines {
        assert_eq!(understood(line), meaning);
    }
}

#[test]
fn an_unknown_connector_is_allowed_where_one_must_stand_and_is_pointed_out() {
    let text = "30-pin male - HMDI female\n99x a m-a f\n2 30 pin f to Foo Bar m\nx male - a female";
    let expected = "30-pin male - HMDI female; 99x a male - a female; 2x 30-pin female - Foo Bar male; \
                    x male - a female";
    assert_eq!(understood(text), expected);
    let cables = parse(text).unwrap();
    assert_eq!(cables.unknown_connectors().collect::<Vec<_>>(), ["30-pin", "HMDI", "a", "Foo Bar", "x"]);
}

#[test]
fn any_other_leftover_is_refused_at_its_place() {
    let refused = [
        ("HDMI male to female shiny", "shiny"),
        ("shiny HDMI male to female", "shiny"),
        ("HDMI shiny male - VGA female", "shiny"),
        ("HDMI male - VGA female very shiny", "very shiny"),
        ("HDMI male - VGA femle", "femle"),
        ("HDMI male - VGA female 7", "7"),
        ("HDMI male - VGA female $", "$"),
        ("HDMI male - VGA male - DVI male", "male"),
        ("HDMI to VGA to DVI m/m", "DVI"),
        ("2x HDMI m/m x3", "3"),
        ("3.5mm male to 2x RCA male", "2"),
        ("RCA x2 male to 3.5mm male", "2"),
        ("3 m HDMI - f VGA", "3 m HDMI - f VGA"),
        ("0x HDMI m/m", "0"),
        ("2 - HDMI m/m", "2"),
        ("HDMI to VGA male", "HDMI to VGA male"),
        ("HDMI male - VGA, 2 m", "2"),
    ];
    for (text, marked) in refused {
        assert_eq!(parse(text).map(|_| understood(text)).map_err(|error| &text[error.span]), Err(marked));
    }
}

#[test]
fn too_many_cables_are_refused_at_the_line_that_passes_the_limit() {
    let text = "600000x HDMI m/f\n500000x VGA m/f";
    let error = parse(text).unwrap_err();
    assert_eq!(&text[error.span.clone()], "500000x VGA m/f");
    assert!(error.to_string().ends_with("limit of 1,000,000 cables in words."));
    assert!(parse("99999999999999999999x HDMI m/f").is_err());
}
