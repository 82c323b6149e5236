//! The fences of a link. `fences` lists a few, as in `a1/b1 c3/c4`.
//!
//! `lines` has many, in a picture such as a [maze](crate::maze)'s. It is twice as high as the board:
//! the upper half marks each square with a fence on its right, and the lower half with one below it.

use minmoves::front::{Pairs, Reader, RouteRequest};
use minmoves::{Board, Offset, Square};
use minmoves_web::is_small_enough;

use crate::maze;

pub fn add_to(request: &mut RouteRequest, members: &mut Pairs, reader: &mut Reader) {
    let (notation, board) = (request.notation, &request.board);
    let (mut name, mut fences) = ("fences", Vec::new());
    for fence in members.all(name).join(" ").split_whitespace() {
        let Some((one, other)) = fence.split_once('/') else {
            return reader.refuse(
                name,
                "write each as the two squares beside it, such as a1/b1",
            );
        };
        let sides = notation
            .square(one, board)
            .and_then(|one| Ok([one, notation.square(other, board)?]));
        let Some(sides) = reader.check(name, sides) else {
            return;
        };
        fences.push(sides);
    }
    if let Some(picture) = maze::read(reader, "lines", &members.text("lines")) {
        name = "lines";
        fences.extend(drawn_in(&picture));
    }
    if fences.is_empty() {
        return;
    }
    if !is_small_enough(board) {
        return reader.refuse(
            name,
            "the page has them on boards of up to 1024x1024 squares",
        );
    }
    if let Some(fenced) = reader.check(name, board.clone().with_fences(fences)) {
        request.board = fenced;
    }
}

fn drawn_in(picture: &Board) -> impl Iterator<Item = [Square; 2]> {
    let height = picture.size().map_or(0, |(_, height)| height / 2);
    picture.walls().map(move |pixel| {
        if pixel.y < height {
            return [pixel, pixel + Offset::new(1, 0)];
        }
        let square = Square::new(pixel.x, pixel.y - height);
        [square, square + Offset::new(0, 1)]
    })
}
