//! Decimal digits, which are nearly all the work of writing a tour.
//!
//! A general formatter (the standard one, or `itoa`) ends with a copy of unknown length, which for
//! numbers this short costs more than finding the digits. Here digits come four at a time from
//! a table, and each copy is of four bytes.

use std::sync::LazyLock;

const GROUP: u64 = 10_000;

/// The digits of a number below [`GROUP`], with its zeros in front and with them behind.
struct Group {
    padded: [u8; 4],
    bare: [u8; 4],
}

static GROUPS: LazyLock<Vec<Group>> = LazyLock::new(|| {
    let group = |number: u64| {
        let padded = [1000, 100, 10, 1].map(|unit| b'0' + (number / unit % 10) as u8);
        let mut bare = padded;
        bare.rotate_left(4 - width(number));
        Group { padded, bare }
    };
    (0..GROUP).map(group).collect()
});

fn width(group: u64) -> usize {
    1 + usize::from(group > 9) + usize::from(group > 99) + usize::from(group > 999)
}

/// Writes into room that was made beforehand, so that no byte pays for a check of capacity.
pub(super) struct Pen<'a> {
    room: &'a mut [u8],
    len: usize,
    groups: &'a [Group],
}

/// Lets `write` append at most `most` bytes to `out`.
#[inline(always)]
pub(super) fn append(out: &mut Vec<u8>, most: usize, write: impl FnOnce(&mut Pen)) {
    let len = out.len();
    out.resize(len + most + 4, 0);
    let mut pen = Pen { room: out, len, groups: &GROUPS };
    write(&mut pen);
    let len = pen.len;
    out.truncate(len);
}

impl Pen<'_> {
    #[inline(always)]
    pub fn text(&mut self, text: &[u8]) {
        self.room[self.len..self.len + text.len()].copy_from_slice(text);
        self.len += text.len();
    }

    pub fn erase(&mut self, bytes: usize) {
        self.len -= bytes;
    }

    /// A number below 10¹², which every coordinate and every step of a table is.
    #[inline(always)]
    pub fn number(&mut self, number: u64) {
        if number < GROUP {
            return self.leading(number);
        }
        let high = number / GROUP;
        if high < GROUP {
            self.leading(high);
        } else {
            self.leading(high / GROUP);
            self.text(&self.groups[(high % GROUP) as usize].padded);
        }
        self.text(&self.groups[(number % GROUP) as usize].padded);
    }

    #[inline(always)]
    fn leading(&mut self, group: u64) {
        self.text(&self.groups[group as usize].bare);
        self.erase(4 - width(group));
    }
}

#[test]
fn digits_match_the_standard_formatter() {
    let near_powers = (0..12).flat_map(|power| [10u64.pow(power) - 1, 10u64.pow(power)]);
    for number in (0..100_000).chain((0..GROUP * GROUP).step_by(997)).chain(near_powers) {
        let mut out = b"x".to_vec();
        append(&mut out, 16, |pen| pen.number(number));
        assert_eq!(out, format!("x{number}").as_bytes());
    }
}
