//! A picture as plain shapes, which each file format paints in its own way.

pub(super) type Colour = [u8; 3];
pub(super) type Point = (f32, f32);

/// In pixels of an SVG. A PNG has twice as many each way.
#[derive(Clone, Debug)]
pub(super) struct Scene {
    pub size: Point,
    pub title: String,
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Debug)]
pub(super) enum Shape {
    /// A box cut into equal cells, row by row.
    Cells {
        corner: Point,
        size: Point,
        columns: usize,
        colours: Vec<Colour>,
    },
    Outline {
        corner: Point,
        size: Point,
        colour: Colour,
    },
    Line {
        points: Vec<Point>,
        width: f32,
        colour: Colour,
    },
    Disc {
        centre: Point,
        radius: f32,
        colour: Colour,
    },
    /// `outline` is an SVG path in a box of 100 by 100, of `M`, `L`, `Q`, `C` and `Z`, with spaces throughout.
    Figure {
        outline: &'static str,
        centre: Point,
        size: f32,
        fill: Option<Colour>,
        line: Colour,
    },
    /// `at` is level with the middle of a digit.
    Text {
        at: Point,
        size: f32,
        align: Align,
        colour: Colour,
        text: String,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Align {
    Start,
    Middle,
    End,
}

/// From the middle of a digit down to its baseline, for a font of size 1.
pub(super) const BASELINE: f32 = 0.365;

/// Room enough for `text` in the fonts that are used.
pub(super) fn text_width(text: &str, size: f32) -> f32 {
    text.chars().count() as f32 * size * 0.64
}

/// The width of a figure's lines, within its box.
pub(super) const FIGURE_LINE: f32 = 3.0;
