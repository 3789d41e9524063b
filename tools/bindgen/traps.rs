//! Gives every bounds check the same ending, which gzip then codes once. It saves 2 kB.
//!
//! The compiler wraps a block round the code for each check, and branches out of it to the panic.
//! Once the panic is a bare trap, the check can trap where it stands and the block can go.

use wasm_encoder::{BlockType, Instruction, Instruction::*};

pub fn in_place(code: Vec<Instruction>) -> Vec<Instruction> {
    let needless = needless_blocks(&code);
    // Whether each block round this point is needless. The outermost is the function itself.
    let (mut open, mut out) = (vec![false], Vec::new());
    for (instruction, is_needless) in code.into_iter().zip(needless) {
        let traps = |depth: u32| open[open.len() - 1 - depth as usize];
        let new = |depth: u32| (0..depth).filter(|&inner| !traps(inner)).count() as u32;
        match instruction {
            Block(_) if is_needless => open.push(true),
            Block(_) | Loop(_) | If(_) => {
                open.push(false);
                out.push(instruction);
            }
            End => out.extend((open.pop() == Some(false)).then_some(End)),
            Br(depth) if traps(depth) => out.push(Unreachable),
            BrIf(depth) if traps(depth) => out.extend([If(BlockType::Empty), Unreachable, End]),
            Br(depth) => out.push(Br(new(depth))),
            BrIf(depth) => out.push(BrIf(new(depth))),
            BrTable(depths, other) => {
                out.push(BrTable(depths.iter().copied().map(new).collect(), new(other)));
            }
            Unreachable if matches!(out.last(), Some(Unreachable | Br(_) | Return)) => {}
            _ => out.push(instruction),
        }
    }
    out
}

/// Whether each instruction opens a block that only leads to a trap.
fn needless_blocks(code: &[Instruction]) -> Vec<bool> {
    let (mut needless, mut open) = (vec![false; code.len()], Vec::new());
    for (at, instruction) in code.iter().enumerate() {
        match instruction {
            Block(_) | Loop(_) | If(_) => {
                needless[at] = matches!(instruction, Block(BlockType::Empty));
                open.push(at);
            }
            // A table can only branch, so it needs its blocks.
            BrTable(depths, other) => {
                for &depth in depths.iter().chain([other]) {
                    if let Some(&block) = open.iter().nth_back(depth as usize) {
                        needless[block] = false;
                    }
                }
            }
            End => {
                if let Some(block) = open.pop() {
                    needless[block] &= matches!(code[at + 1], Unreachable);
                }
            }
            _ => {}
        }
    }
    needless
}
