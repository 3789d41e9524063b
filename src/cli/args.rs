//! What the command accepts. Sizes, squares and steps stay text here, for the library to read.

use crate::board::Shape;
use crate::count::DEFAULT_MEMORY;
use crate::format::Format;
use crate::puzzle::Level;
use crate::request::{Goal, Method, MoveOrder, Pattern, Request, RequestBuilder, Symmetry};
use clap::builder::{PossibleValuesParser, Resettable, TypedValueParser};
use clap::{ArgGroup, Args, Parser, Subcommand, ValueEnum};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// Knight's tours on any rectangle up to a billion squares a side, and on any board that you draw.
///
/// With no subcommand, reads `m n x y` from standard input and prints the numbered board, as the
/// classic program does. Just `m n` prints the exercise's answer file, from (0,0).
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Exit status: 0 on success; 1 if there is no tour, the search gave up or \
    the checked text is no tour; 2 for bad input or a failed write.")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub how: How,
}

#[derive(Subcommand)]
pub enum Command {
    /// Write a tour, or a slice of one
    Solve(Solve),
    /// Print the square of each step, as row,col
    #[command(override_usage = "knights-tour at [OPTIONS] <SIZE|--board FILE> <STEPS>...")]
    At {
        #[command(flatten)]
        tour: Lookup,
        /// Steps, from 1
        #[arg(required_unless_present = "board", allow_negative_numbers = true)]
        steps: Vec<String>,
    },
    /// Print the step on each square
    #[command(override_usage = "knights-tour step [OPTIONS] <SIZE|--board FILE> <SQUARES>...")]
    Step {
        #[command(flatten)]
        tour: Lookup,
        /// Squares, such as 2,3 or d6
        #[arg(required_unless_present = "board")]
        squares: Vec<String>,
    },
    /// Judge a tour, or several, written in any usual form: closed, open, partial or invalid
    Check(Check),
    /// Print the number of closed tours, each loop once, or with --open of all tours
    Count(Count),
    /// Write the tours that `count` counts, in a fixed order
    List(List),
    /// Print a puzzle with one answer: a table with some steps given
    Puzzle(Puzzle),
}

const HOLES_IN_A_TOUR: &str = "Take the squares without a step for holes; MARKS may be left out. \
    With --board, the marks that are holes there";

/// The arguments, with `--holes=` for a `--holes` of `check` that names no marks. As marks may begin
/// with a dash, clap would take the file or the option after it for them.
pub fn arguments() -> Vec<OsString> {
    let mut arguments: Vec<_> = std::env::args_os().collect();
    let are_marks = |next: &OsString| {
        let text = next.to_string_lossy();
        (text.len() <= 3 || !text.contains(char::is_alphanumeric)) && !Path::new(next).is_file()
    };
    if arguments.get(1).is_some_and(|command| command == "check")
        && !arguments.iter().any(|it| it.to_string_lossy().starts_with("--board"))
        && let Some(at) = arguments.iter().position(|it| it == "--holes")
        && !arguments.get(at + 1).is_some_and(are_marks)
    {
        arguments[at].push("=");
    }
    arguments
}

#[derive(Args)]
#[command(mut_arg("start", |arg| arg.help("Only the tours from this square; a closed tour is just \
    numbered from it [default: S, or any]")))]
pub struct Count {
    #[command(flatten)]
    pub place: Place,
    /// Every numbering of the board by knight's moves, whether or not it could close
    #[arg(long)]
    pub open: bool,
    /// Stop rather than take more memory than this
    #[arg(long, value_name = "MiB", default_value_t = DEFAULT_MEMORY)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    pub memory: u32,
    /// These are taken only to say why they cannot be used.
    #[arg(long = "symmetry", aliases = ["seed", "pattern", "weave"], hide = true)]
    pub variety: Option<String>,
}

#[derive(Args)]
pub struct Puzzle {
    /// Rows x columns, such as 8x8, or one number for a square board; up to 128 squares
    #[arg(required_unless_present = "board", allow_negative_numbers = true)]
    pub size: Option<String>,
    #[command(flatten)]
    pub drawn: Drawn,
    /// The rules that it takes to solve it, none of which is a guess
    #[arg(long, value_enum, default_value = "medium", ignore_case = true)]
    pub level: LevelName,
    /// Another puzzle: each number gives its own
    #[arg(long, value_name = "N", default_value_t = 0, allow_negative_numbers = true)]
    pub seed: u64,
}

#[derive(Args)]
pub struct List {
    #[command(flatten)]
    pub which: Count,
    /// How to write each tour [default: table]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = format_parser())]
    pub format: Option<Format>,
    /// Write to this file, which is replaced only once the new text is whole
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Begin at this tour, counted from 1, without making the ones before it
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    pub from: Option<String>,
    /// Write at most this many tours
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub count: Option<u64>,
}

#[derive(Args)]
#[command(mut_arg("holes", |holes| holes.requires(Resettable::Reset).help(HOLES_IN_A_TOUR)))]
pub struct Check {
    /// The text to judge [default: standard input]
    pub file: Option<PathBuf>,
    /// The board, where the text leaves it in doubt
    #[arg(long, value_name = "RxC", conflicts_with = "board")]
    pub size: Option<String>,
    /// What a table's steps, or a list's rows and columns, count from
    #[arg(long, value_name = "0|1", value_parser = clap::value_parser!(u32).range(0..=1))]
    pub base: Option<u32>,
    /// Also print a whole tour's turns, crossings, moves, symmetry and sums
    #[arg(long)]
    pub facts: bool,
    #[command(flatten)]
    pub drawn: Drawn,
}

#[derive(Args)]
pub struct Place {
    /// Rows x columns, such as 8x8, or one number for a square board
    #[arg(required_unless_present = "board", allow_negative_numbers = true)]
    pub size: Option<String>,
    #[command(flatten)]
    pub drawn: Drawn,
    /// The square of step 1: row,col from 0 at the top left, or a chess name such as a8 [default: S,
    /// or the first square]
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true)]
    pub start: Option<String>,
    /// The square of the last step, which implies --open [default: E, or any]
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true)]
    pub end: Option<String>,
    /// If there is no tour, remove or add a few squares so that there is
    #[arg(long)]
    pub trim: bool,
}

#[derive(Args)]
pub struct Drawn {
    /// A drawn board, or - for standard input: one character a square, # or a blank for a hole, S
    /// and E for the ends
    #[arg(long, value_name = "FILE")]
    pub board: Option<PathBuf>,
    /// The marks that are holes, where the drawn board leaves that in doubt
    #[arg(long, value_name = "MARKS", requires = "board", allow_hyphen_values = true)]
    pub holes: Option<String>,
}

#[derive(Args)]
pub struct Lookup {
    #[command(flatten)]
    pub place: Place,
    /// Accept a tour that does not close
    #[arg(long)]
    pub open: bool,
    #[command(flatten)]
    pub variety: Variety,
}

#[derive(Args, Clone, Default)]
pub struct Variety {
    /// Another tour: each number gives its own, always the same
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// A tour that looks the same after a half or a quarter turn, on an even square board
    #[arg(long, value_enum, value_name = "TURN")]
    pub symmetry: Option<SymmetryName>,
    /// Comb the tour into a pattern, on a board of up to 200x200
    #[arg(long, value_enum, value_name = "NAME", ignore_case = true)]
    pub pattern: Option<PatternName>,
    /// Weave the figure of a board file into the tour: its squares are the figure, its holes the ground
    #[arg(long, value_name = "FILE", conflicts_with = "pattern")]
    pub weave: Option<PathBuf>,
}

#[derive(Args, Default)]
pub struct How {
    /// How to find the tour [default: divide, or merge with holes or an end]
    #[arg(long, value_enum)]
    pub method: Option<MethodName>,
    /// Accept a tour that does not close
    #[arg(long)]
    pub open: bool,
    /// Give up a search after this many placements [default: 10^9 for backtrack, 10^8 for warnsdorff], or merging and its trimming after this much work
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub budget: Option<u64>,
    #[command(flatten)]
    pub variety: Variety,
    /// For backtrack: the order of the eight moves, each by its place in the classic order
    #[arg(long, value_name = "12345678")]
    pub order: Option<MoveOrder>,
    /// For backtrack: back up as soon as a square is stranded or the start is cut off
    #[arg(long)]
    pub prune: bool,
    /// Print the placements, backtracks and time to standard error
    #[arg(long)]
    pub stats: bool,
}

#[derive(Args)]
#[command(mut_arg("size", |size| size.required_unless_present_any(["given", "weave"])))]
#[command(group(ArgGroup::new("drawings").multiple(true).args(["board", "given", "weave"])))]
#[command(mut_arg("holes", |holes| holes.requires(Resettable::Reset).requires("drawings")))]
pub struct Solve {
    #[command(flatten)]
    pub place: Place,
    /// A table with some steps given, or - for standard input: . for an empty square, # for a hole.
    /// It implies --open
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["trim", "method", "seed", "symmetry", "pattern", "weave", "order", "prune"])]
    pub given: Option<PathBuf>,
    #[command(flatten)]
    pub how: How,
    /// How to write it [default: table, or pairs for a slice]
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = format_parser())]
    pub format: Option<Format>,
    /// Write to this file, which is replaced only once the new text is whole
    #[arg(long, short, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Write a slice that begins at this step, as pairs, algebraic or json
    #[arg(long, value_name = "STEP", allow_negative_numbers = true)]
    pub from: Option<String>,
    /// Write a slice of at most this many steps
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub count: Option<u64>,
}

impl How {
    /// The `figure` is that of `--weave`.
    pub fn request(&self, shape: impl Into<Shape>, figure: Option<Shape>) -> RequestBuilder {
        let goal = if self.open { Goal::Any } else { Goal::Closed };
        let method = self.method.map(|name| match name {
            MethodName::Divide => Method::Divide,
            MethodName::Merge => Method::Merge,
            MethodName::Backtrack => Method::Backtrack,
            MethodName::Warnsdorff => Method::Warnsdorff,
        });
        let symmetry = self.variety.symmetry.map(|name| match name {
            SymmetryName::Half => Symmetry::Half,
            SymmetryName::Quarter => Symmetry::Quarter,
        });
        let pattern = self.variety.pattern.map(|name| match name {
            PatternName::Straight => Pattern::Straight,
            PatternName::Untangled => Pattern::Untangled,
            PatternName::Whirl => Pattern::Whirl,
        });
        let request = Request::on(shape).goal(goal).method(method).budget(self.budget);
        let request = request.pattern(pattern.or(figure.map(Pattern::Weave)));
        request.seed(self.variety.seed).symmetry(symmetry).order(self.order).prune(self.prune)
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum MethodName {
    /// Divide and conquer: instant on any rectangle
    Divide,
    /// Loop merging: any holes and any end, up to 1000x1000
    Merge,
    /// The classic backtracking program, up to 100x100
    Backtrack,
    /// Warnsdorff's rule, up to 1000x1000
    Warnsdorff,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum SymmetryName {
    Half,
    Quarter,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum PatternName {
    /// Few turns
    Straight,
    /// Few crossings
    Untangled,
    /// Moves that circle the centre
    Whirl,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum LevelName {
    Easy,
    Medium,
    Hard,
}

impl From<LevelName> for Level {
    fn from(name: LevelName) -> Self {
        match name {
            LevelName::Easy => Self::Easy,
            LevelName::Medium => Self::Medium,
            LevelName::Hard => Self::Hard,
        }
    }
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.name()))
        .try_map(|name| Format::from_name(&name).ok_or("no such format"))
}
