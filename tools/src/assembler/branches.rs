//! Warnings of a TMS1100's branches and calls that will not do what they say.

use std::collections::BTreeMap;

use fathom_cartridges::image::Image;
use fathom_cartridges::image::flow::{self, Branch, Intent};
use fathom_cartridges::image::listing::Listing;
use fathom_cartridges::image::opcodes::{CHAPTER, PAGE};

use super::program::{Content, Item};
use super::token::Fault;

const FIRST_CALL_OPCODE: u8 = 0xc0;
const CALL_IN_A_CALL: &str = "this call is inside a call, and the TMS1100 keeps only one return \
                              address, so neither will return as it should";

/// `aims` holds the target that each branch names.
pub fn warnings(
    image: &Image,
    items: &[Item],
    aims: BTreeMap<usize, usize>,
    listing: &Listing,
) -> Vec<Fault> {
    let code = listing.lines.iter().flat_map(|line| line.addresses.clone()).collect();
    let intent = Intent { code, aims };
    let branches = flow::branches(image, Some(&intent));
    let mut faults = Vec::new();
    for item in items {
        let Content::Instruction(_, Some(target)) = &item.content else { continue };
        let Some(branch) = branches.get(&item.address) else { continue };
        let is_a_call = image.rom()[image.chip().offset(item.address)] >= FIRST_CALL_OPCODE;
        let cause = match intent.aims.get(&item.address) {
            _ if is_a_call && branch.is_in_a_call => Some(CALL_IN_A_CALL.into()),
            Some(&aim) => astray(branch, item.address, aim, &listing.name_of(aim)),
            None => None,
        };
        faults.extend(cause.map(|cause| item.span.to(&target.span).fault(cause)));
    }
    faults
}

/// Words on a branch that can go elsewhere than to its aim.
fn astray(branch: &Branch, address: usize, aim: usize, name: &str) -> Option<String> {
    let target = *branch.targets.iter().find(|&&target| target != aim)?;
    let how_surely = if branch.targets.contains(&aim) { "can go" } else { "goes" };
    let advice = if target / CHAPTER != aim / CHAPTER {
        "another chapter takes a COMC as well as an LDP"
    } else if branch.is_in_a_call && address % CHAPTER / PAGE != aim % CHAPTER / PAGE {
        "inside a call the page cannot change, even after an LDP"
    } else {
        "put an LDP before it, or before its test"
    };
    Some(format!(
        "{name:.40} is in page {}, but this {how_surely} to page {}; {advice}",
        aim / PAGE,
        target / PAGE
    ))
}
