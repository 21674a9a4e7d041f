//! What the table of Starfleet Battles shows and offers.
