//! Routes that are traced on one map soon run together. So each move that is worked out leaves a
//! signpost on its square, which later routes only have to read.

use std::sync::Arc;

use super::End;
use crate::search::Question;
use crate::search::field::Field;
use crate::search::guide::Guide;
use minmoves_base::board::{Offset, Rect};
use minmoves_base::limits::Budget;
use minmoves_base::outcome::Attempt;

const NO_SIGNPOST: u8 = 0;

#[derive(Debug)]
pub(super) struct Signposts {
    /// What they lead to.
    end: End,
    window: Rect,
    /// For each square of the window, row by row: which of the `moves` to make, counting from 1.
    posts: Vec<u8>,
    moves: Vec<Offset>,
}

impl Signposts {
    pub fn new(end: End, window: Rect) -> Signposts {
        Signposts {
            end,
            window,
            posts: vec![NO_SIGNPOST; window.area() as usize],
            moves: Vec::new(),
        }
    }

    pub fn are_for(&self, end: End, window: Rect) -> bool {
        (self.end, self.window) == (end, window)
    }

    pub fn bytes(&self) -> usize {
        self.posts.len()
    }

    /// The [straightest route](Guide::straightest_route) on the `map` of their end.
    pub fn follow(
        &mut self,
        map: Arc<Field>,
        question: Question,
        moves: u32,
        budget: &mut Budget,
    ) -> Attempt<Vec<Offset>> {
        let guide = Guide::Field(map);
        let mut square = question.from;
        let mut route = Vec::with_capacity(moves as usize);
        for moves_left in (1..=moves).rev() {
            let place = square - self.window.min;
            let index = (place.dy * self.window.width() + place.dx) as usize;
            let step = match self.posts[index] {
                NO_SIGNPOST => {
                    let next =
                        guide.straightest_move(question, square, moves_left.into(), budget)?;
                    self.posts[index] = self.post_for(next - square);
                    next - square
                }
                post => self.moves[usize::from(post - 1)],
            };
            route.push(step);
            square = square + step;
        }
        Ok(route)
    }

    /// A rider may have more moves than there are signposts. The rest get none.
    fn post_for(&mut self, step: Offset) -> u8 {
        let known = self.moves.iter().position(|&known| known == step);
        let Ok(post) = u8::try_from(known.unwrap_or(self.moves.len()) + 1) else {
            return NO_SIGNPOST;
        };
        if known.is_none() {
            self.moves.push(step);
        }
        post
    }
}
