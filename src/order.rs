//! One sort for every type. The standard sort is compiled anew for each use, at several kilobytes
//! of download a time.

/// A stable sort by a number.
pub fn sort_by_key<T>(items: &mut [T], key: impl FnMut(&T) -> u64) {
    let order = order(items.iter().map(key).collect());
    for place in 0..items.len() {
        // The item that belongs here may have been swapped away already; follow it.
        let mut from = order[place];
        while from < place {
            from = order[from];
        }
        items.swap(place, from);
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
