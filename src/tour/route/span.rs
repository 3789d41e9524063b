//! A stretch of one numbering as it appears in another.

/// `len` consecutive indices of a piece, from `inner` up, which its parent (or the whole route)
/// numbers from `outer` up, in the same order or the opposite one.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Span {
    pub inner: u64,
    pub outer: u64,
    pub len: u64,
    pub reversed: bool,
}

impl Span {
    pub fn identity(len: u64) -> Self {
        Self { inner: 0, outer: 0, len, reversed: false }
    }

    pub fn holds(self, inner: u64) -> bool {
        inner.wrapping_sub(self.inner) < self.len
    }

    pub fn to_outer(self, inner: u64) -> u64 {
        self.outer + self.turn(inner - self.inner)
    }

    pub fn to_inner(self, outer: u64) -> u64 {
        self.inner + self.turn(outer - self.outer)
    }

    fn turn(self, offset: u64) -> u64 {
        if self.reversed { self.len - 1 - offset } else { offset }
    }

    /// The part of this span whose outer indices lie in `from..from + len`.
    #[inline(always)]
    pub fn clipped(self, from: u64, len: u64) -> Option<Self> {
        let (first, end) = (self.outer.max(from), (self.outer + self.len).min(from + len));
        (first < end).then(|| Self {
            inner: self.to_inner(if self.reversed { end - 1 } else { first }),
            outer: first,
            len: end - first,
            reversed: self.reversed,
        })
    }

    /// This span carried on through `next`, whose inner indices are this one's outer ones.
    /// Every descent spends much of its time here.
    #[inline(always)]
    pub fn then(self, next: Self) -> Option<Self> {
        let part = self.clipped(next.inner, next.len)?;
        let outer =
            next.to_outer(if next.reversed { part.outer + part.len - 1 } else { part.outer });
        Some(Self { outer, reversed: part.reversed != next.reversed, ..part })
    }
}
