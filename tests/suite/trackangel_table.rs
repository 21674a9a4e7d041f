//! What the table of TrackAngel shows and offers.
