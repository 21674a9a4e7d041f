//! What the table of Code Name: Sector shows and offers.
