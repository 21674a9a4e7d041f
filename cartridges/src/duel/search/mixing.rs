//! Turning values into chances.

/// Shares that add up to 1 and favour the higher values. A choice that is worse by `softness` is
/// made about a third as often.
pub fn soft_shares(values: &[f32], softness: f32) -> Vec<f32> {
    let best = values.iter().copied().fold(f32::MIN, f32::max);
    let mut shares: Vec<f32> =
        values.iter().map(|value| decay((best - value) / softness)).collect();
    normalise(&mut shares);
    shares
}

/// Scales weights to add up to 1, unless all are 0.
pub fn normalise(weights: &mut [f32]) {
    let total: f32 = weights.iter().sum();
    if total > 0.0 {
        for weight in weights {
            *weight /= total;
        }
    }
}

/// Nearly e to the power of `-x`, as `(1 - x / 64)` to the 64th.
fn decay(x: f32) -> f32 {
    /// Past this the result is too small to matter, and tiny floats are slow.
    const NEGLIGIBLE: f32 = 16.0;
    if x > NEGLIGIBLE {
        return 0.0;
    }
    let mut power = 1.0 - x / 64.0;
    for _ in 0..6 {
        power *= power;
    }
    power
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn soft_shares_are_close_to_the_softmax() {
        let values = [0.50, 0.52, 0.47, 0.1];
        let exact = values.map(|value: f32| (value / 0.02).exp());
        let total: f32 = exact.iter().sum();
        for (share, exact) in soft_shares(&values, 0.02).into_iter().zip(exact) {
            assert!((share - exact / total).abs() < 0.005, "{share} for {}", exact / total);
        }
    }
}
