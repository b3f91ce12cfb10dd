//! One sort for every type. The standard sort is compiled anew for each use, at several kilobytes
//! of download a time.

/// A stable sort by a number.
pub fn sort_by_key<T>(items: &mut [T], key: impl FnMut(&T) -> u64) {
    if items.len() < 2 {
        return;
    }
    let mut order = order(items.iter().map(key).collect());
    // `order[place]` is the item that belongs there. Each cycle of that permutation is walked once.
    for start in 0..items.len() {
        let mut place = start;
        while let from = std::mem::replace(&mut order[place], place)
            && from != place
            && from != start
        {
            items.swap(place, from);
            place = from;
        }
    }
}

fn order(keys: Vec<u64>) -> Vec<usize> {
    let mut order: Vec<usize> = (0..keys.len()).collect();
    order.sort_unstable_by_key(|&index| (keys[index], index));
    order
}

/// A key that sorts names by their first eight letters.
pub fn alphabetical(name: &str) -> u64 {
    name.bytes().chain([0; 8]).take(8).fold(0, |key, byte| key << 8 | u64::from(byte.to_ascii_lowercase()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]

        #[test]
        fn sorts_as_the_standard_library_does(mut items: Vec<(u8, u16)>) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0 % 16);
            super::sort_by_key(&mut items, |item| u64::from(item.0 % 16));
            prop_assert_eq!(items, expected);
        }
    }
}
