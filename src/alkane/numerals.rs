//! IUPAC's number words, which run from the units up: docosa is 2 and 20.

/// For each decimal place, the words for 1 to 9.
const PLACES: [[&str; 9]; 4] = [
    ["hen", "do", "tri", "tetra", "penta", "hexa", "hepta", "octa", "nona"],
    [
        "deca",
        "icosa",
        "triaconta",
        "tetraconta",
        "pentaconta",
        "hexaconta",
        "heptaconta",
        "octaconta",
        "nonaconta",
    ],
    ["hecta", "dicta", "tricta", "tetracta", "pentacta", "hexacta", "heptacta", "octacta", "nonacta"],
    ["kilia", "dilia", "trilia", "tetralia", "pentalia", "hexalia", "heptalia", "octalia", "nonalia"],
];

/// The multiplying prefix for two or more: di, tri, tetra.
pub fn multiplier(number: usize) -> String {
    if number == 2 {
        return "di".to_owned();
    }
    let mut word = String::new();
    for (place, words) in PLACES.iter().enumerate() {
        let Some(digit) = (number / 10_usize.pow(place as u32) % 10).checked_sub(1) else { continue };
        word.push_str(match words[digit] {
            "hen" if number % 100 == 11 => "un",
            "icosa" if word.ends_with(['a', 'i', 'o']) => "cosa",
            part => part,
        });
    }
    word
}

/// What comes before -ane and -yl.
pub fn stem(carbons: usize) -> String {
    ["meth", "eth", "prop", "but"]
        .get(carbons - 1)
        .map_or_else(|| multiplier(carbons).trim_end_matches('a').to_owned(), |&stem| stem.to_owned())
}

/// Where a word ends, if the letters start with it in its English or its Indonesian spelling.
pub fn spelled(letters: &[u8], word: &str) -> Option<usize> {
    word.bytes().try_fold(0, |at, wanted| match (wanted, &letters[at..]) {
        (_, [first, ..]) if *first == wanted => Some(at + 1),
        (b'c', [b'k', ..]) => Some(at + 1),
        (b'c', [b's', b'i', ..]) if word.starts_with("dec") => Some(at + 1),
        (b'x', [b'k', b's', ..]) => Some(at + 2),
        _ => None,
    })
}

/// Each number from 4 up whose word starts the letters, with that word's length less its last a.
pub fn read(letters: &[u8], found: &mut Vec<(usize, usize)>) {
    fn from_place(letters: &[u8], at: usize, place: usize, so_far: usize, found: &mut Vec<(usize, usize)>) {
        const VARIANTS: [(usize, usize, &str); 3] = [(0, 0, "un"), (1, 1, "cosa"), (1, 1, "eicosa")];
        let Some(&first) = letters.get(at) else { return };
        let usual = PLACES.iter().enumerate().flat_map(|(place, words)| {
            words.iter().enumerate().map(move |(digit, &word)| (place, digit, word))
        });
        for (own, digit, word) in usual
            .chain(VARIANTS)
            .filter(|&(own, _, word)| own >= place && (word.as_bytes()[0] == first || first == b'k'))
        {
            let root = word.trim_end_matches('a');
            let Some(length) = spelled(&letters[at..], root).filter(|_| so_far > 0 || word != "cosa") else {
                continue;
            };
            let (number, end) = (so_far + (digit + 1) * 10_usize.pow(own as u32), at + length);
            found.extend((number > 3).then_some((number, end)));
            if root == word || letters.get(end) == Some(&b'a') {
                from_place(letters, end + word.len() - root.len(), own + 1, number, found);
            }
        }
    }
    from_place(letters, 0, 0, 0, found);
}
