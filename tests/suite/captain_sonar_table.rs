//! What the table of Captain Sonar shows and offers.
