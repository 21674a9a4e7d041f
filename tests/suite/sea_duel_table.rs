//! What the table of Sea Duel shows and offers.
