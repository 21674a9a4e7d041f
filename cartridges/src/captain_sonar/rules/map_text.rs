//! One line of a user's map, as it is typed or as a spreadsheet saves it.

const WATER: [char; 2] = ['.', '~'];
const ISLANDS: [char; 3] = ['x', 'X', '#'];
/// What may stand between dots, besides spaces.
const SEPARATORS: [char; 4] = [',', ';', '|', '"'];
const NARROWEST_ROW: usize = 5;

/// Whether each dot of a line is water. A blank line or a comment has no dots.
pub fn row(line: &str) -> Result<Vec<bool>, String> {
    // A word processor turns three full stops into one character.
    let line = line.replace('…', "...");
    let marks = without_comment(&line).chars().filter(|&mark| !is_a_separator(mark));
    let is_water = |mark| match mark {
        _ if WATER.contains(&mark) => Ok(true),
        _ if ISLANDS.contains(&mark) => Ok(false),
        _ => Err(format!("{mark:?} is neither water (.) nor an island (x or #)")),
    };
    marks.map(is_water).collect()
}

/// Whether text is words, and not dots with a slip among them.
pub fn is_words(text: &str) -> bool {
    let strays = text.chars().filter(|&mark| is_a_stray(mark)).count();
    strays > text.matches(WATER).count()
}

fn is_a_separator(mark: char) -> bool {
    mark.is_whitespace() || SEPARATORS.contains(&mark)
}

fn is_a_stray(mark: char) -> bool {
    !WATER.contains(&mark) && !ISLANDS.contains(&mark) && !is_a_separator(mark)
}

/// Both signs that start a comment have another use: `;` parts a spreadsheet's cells, and `#` is
/// an island.
fn without_comment(line: &str) -> &str {
    let is_one_dot = |cell: &&str| cell.chars().filter(|&mark| !is_a_separator(mark)).count() == 1;
    let cells: Vec<&str> = line.split(';').take_while(is_one_dot).collect();
    let dots = if cells.len() >= NARROWEST_ROW {
        &line[..cells.join(";").len()]
    } else {
        line.split(';').next().unwrap_or_default()
    };
    let Some(first_stray) = dots.find(is_a_stray) else { return dots };
    let stands_apart = |&at: &usize| !dots[..at].ends_with(|before| !is_a_separator(before));
    let signs = dots[..first_stray].rmatch_indices('#').map(|(at, _)| at);
    let mut starts = signs.filter(stands_apart).filter(|&at| is_words(&dots[at..]));
    starts.next().map_or(dots, |start| &dots[..start])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_reads_the_same_however_it_is_parted_or_annotated() {
        for line in [
            "#.x..",
            "# . x . .",
            "#;.;x;.;.",
            "#;.;x;.;.;;;",
            r##""#";".";"x";".";".""##,
            "#|.|x|.|.",
            "#.x.. ; the north shore",
            "#.x..  # the north shore",
            "#;.;x;.;.;the north shore",
        ] {
            assert_eq!(row(line), Ok(vec![false, true, false, true, true]), "{line}");
        }
        assert_eq!(row("#…."), row("#...."));
    }

    #[test]
    fn a_comment_has_no_dots_and_a_slip_is_no_comment() {
        for line in
            ["# My pool", "#pool", "## x marks an island", "# . is water", ";.;.;.;.;.", ";;;;"]
        {
            assert_eq!(row(line), Ok(Vec::new()), "{line}");
        }
        assert_eq!(row("#####"), Ok(vec![false; 5]));
        assert!(row("#..o.").unwrap_err().starts_with("'o' is neither"));
    }
}
