//! The straightforward recursive backtracking program, as the baseline for ours. It is compiled
//! into the native benchmark, and on its own to wasm.

const MOVES: [(i32, i32); 8] =
    [(-2, -1), (-1, -2), (1, -2), (2, -1), (-2, 1), (-1, 2), (2, 1), (1, 2)];

struct Classic {
    side: i32,
    board: Vec<i32>,
    placements_left: u64,
}

impl Classic {
    /// Whether to stop: a closed tour was found, or the placements ran out.
    fn visit(&mut self, row: i32, col: i32, step: i32) -> bool {
        if self.placements_left == 0 || (step == self.side * self.side && row * col == 2) {
            return true;
        }
        for (down, right) in MOVES {
            let (row, col) = (row + down, col + right);
            let place = (row * self.side + col) as usize;
            if row >= 0 && row < self.side && col >= 0 && col < self.side && self.board[place] == 0
            {
                self.board[place] = step + 1;
                self.placements_left -= 1;
                if self.visit(row, col, step + 1) {
                    return true;
                }
                self.board[place] = 0;
            }
        }
        false
    }
}

/// Searches a square board from its corner, and gives the number of placements made.
#[allow(unsafe_code, reason = "the wasm benchmark finds the function by name")]
#[unsafe(no_mangle)]
pub extern "C" fn backtrack(side: usize, placements: u64) -> u64 {
    let mut search =
        Classic { side: side as i32, board: vec![0; side * side], placements_left: placements };
    search.board[0] = 1;
    search.visit(0, 0, 1);
    placements - search.placements_left
}
