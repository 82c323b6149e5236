//! The options that commands share, and the checked values that they stand for.

use std::io::BufReader;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;
use minmoves::{Board, GridFormat, Limits, Method, Notation, Piece, Solver, Square};

use crate::input;
use crate::progress::Progress;

/// What every question about one piece takes.
#[derive(Args)]
pub struct Setting {
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// A name (see `minmoves pieces`), a leaper such as "(3,4)", or Betza notation [default: knight]
    #[arg(long, help_heading = "Piece")]
    piece: Option<String>,
    /// The piece's leaps as dx,dy with dy growing downward, such as "1,-2 -1,-2"
    #[arg(long, value_name = "LEAPS", conflicts_with = "piece", help_heading = "Piece")]
    steps: Option<String>,
    /// 8, 10x8 (width x height) or inf; sides go up to 10^18 [default: 8]
    #[arg(long, value_name = "SIZE", help_heading = "Board")]
    board: Option<String>,
    /// Walls, such as "c3 d4"
    #[arg(long, value_name = "SQUARES", help_heading = "Board")]
    walls: Vec<String>,
    /// The board as text (. or 0 open; #, X, * or 1 a wall) or a Moving AI map; - is standard input
    #[arg(long, value_name = "FILE", help_heading = "Board")]
    grid: Option<PathBuf>,
    /// The grid's open characters; all others are walls
    #[arg(long, value_name = "CHARS", requires = "grid", allow_hyphen_values = true, help_heading = "Board")]
    open: Option<String>,
    /// Numbers are row,column instead of x,y
    #[arg(long, help_heading = "Squares")]
    row_col: bool,
    /// Numbers count from 1 instead of 0
    #[arg(long, help_heading = "Squares")]
    one_based: bool,
    #[command(flatten)]
    pub limits: LimitOptions,
}

#[derive(Args)]
#[command(next_help_heading = "Limits")]
pub struct LimitOptions {
    /// The most memory for a search, such as 256MiB or 2G [default: 4GiB, or half of what there is]
    #[arg(long, value_name = "SIZE", value_parser = parse_memory)]
    max_memory: Option<u64>,
    /// The longest time for one question
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    pub timeout: Option<Duration>,
    /// The longest route to look for
    #[arg(long, value_name = "N", value_parser = parse_count)]
    max_moves: Option<u64>,
    /// The most visits to squares [default: a few seconds' worth for dfs, otherwise no limit]
    #[arg(long, value_name = "N", value_parser = parse_count)]
    max_nodes: Option<u64>,
}

#[derive(Args)]
pub struct Ends {
    /// The start: e4 as in chess, or x,y from 0 at the top left
    from: String,
    /// The target
    to: String,
}

#[derive(Args)]
pub struct MethodOption {
    /// auto, formula, bfs, bidirectional, astar or dfs; all give the same answer
    #[arg(long, default_value = "auto")]
    pub method: Method,
}

/// A [`Setting`], read and checked.
pub struct Scene {
    pub piece: Piece,
    pub board: Board,
    pub notation: Notation,
    pub limits: Limits,
}

impl Setting {
    pub fn scene(&self) -> Result<Scene> {
        let piece = match (&self.piece, &self.steps) {
            (Some(piece), _) => piece.parse().context("--piece")?,
            (_, Some(steps)) => Notation::offsets(steps).and_then(Piece::from_steps).context("--steps")?,
            _ => Piece::knight(),
        };
        let notation = Notation::default().row_col(self.row_col).one_based(self.one_based);
        let board = self.unwalled_board()?;
        let is_range = |walls: &String| {
            walls.as_bytes().windows(2).any(|pair| pair[0] == b'-' && pair[1].is_ascii_alphabetic())
        };
        ensure!(
            !self.walls.iter().any(is_range),
            "--walls: ranges such as c3-c6 are not supported; list each square"
        );
        let walls = self.walls.iter().flat_map(|walls| notation.squares(walls, &board));
        let walls = walls
            .collect::<Result<Vec<Square>, _>>()
            .map_err(|error| anyhow!("--walls: {}", error.message()))?;
        Ok(Scene { piece, board: board.with_walls(walls)?, notation, limits: self.limits.limits() })
    }

    fn unwalled_board(&self) -> Result<Board> {
        let sized: Option<Board> = self.board.as_deref().map(str::parse).transpose().context("--board")?;
        let Some(path) = &self.grid else { return Ok(sized.unwrap_or_default()) };
        let format =
            self.open.as_deref().map_or_else(GridFormat::default, |open| GridFormat::default().open(open));
        let text = BufReader::with_capacity(input::READ_BYTES, input::open(path, "the grid, a row a line")?);
        let grid = format.read(text).map_err(|error| {
            anyhow!(
                "{}: {}",
                input::name(path),
                error.to_string().replace("the open characters", "the open characters with --open")
            )
        })?;
        match sized {
            Some(sized) if sized.size() != grid.size() => {
                bail!("--board is {sized} but the grid is {grid}; leave out --board")
            }
            _ => Ok(grid),
        }
    }

    /// Checks that standard input is left for `what`.
    pub fn spare_standard_input(&self, what: &str) -> Result<()> {
        let is_taken = self.grid.as_deref().is_some_and(input::is_standard);
        ensure!(!is_taken, "standard input cannot hold both the grid and {what}; put one in a file");
        Ok(())
    }
}

impl Scene {
    /// Reads an argument that names an open square. Output then takes its form.
    pub fn start(&mut self, text: &str) -> Result<Square> {
        self.notation = self.notation.as_typed(text);
        self.notation.open_square(text, &self.board).context("FROM")
    }

    pub fn ends(&mut self, ends: &Ends) -> Result<(Square, Square)> {
        Ok((self.start(&ends.from)?, self.notation.open_square(&ends.to, &self.board).context("TO")?))
    }

    pub fn solver(&self, method: Method, progress: &Progress) -> Result<Solver> {
        let limits = progress.watching(self.limits.clone(), "at least");
        Solver::new(&self.piece, &self.board).with_limits(limits).with_method(method).context("--method")
    }

    pub fn name(&self, square: Square) -> String {
        self.notation.display(square, &self.board).to_string()
    }
}

impl LimitOptions {
    pub fn limits(&self) -> Limits {
        let limits = crate::memory::default_limits();
        let limits = self.max_memory.into_iter().fold(limits, Limits::max_memory);
        let limits = self.timeout.into_iter().fold(limits, Limits::timeout);
        let limits = self.max_moves.map(u128::from).into_iter().fold(limits, Limits::max_moves);
        self.max_nodes.into_iter().fold(limits, Limits::max_nodes)
    }
}

pub fn parse_count(text: &str) -> Result<u64> {
    minmoves::parse_integer(text.trim())?.try_into().map_err(|_| anyhow!("use 0 or more"))
}

pub fn parse_memory(text: &str) -> Result<u64> {
    let size = text.trim().parse::<bytesize::ByteSize>();
    size.map(|size| size.as_u64()).map_err(|_| anyhow!("write a size such as 256MiB or 2G"))
}

pub fn parse_seconds(text: &str) -> Result<Duration> {
    let seconds = text
        .trim()
        .trim_end_matches('s')
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.ok_or_else(|| anyhow!("write a number of seconds, such as 10 or 0.5"))
}
