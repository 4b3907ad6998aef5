//! City battles, a play-by-post forum game.
