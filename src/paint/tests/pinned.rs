//! A few whole pictures by fingerprint, so that no change of looks goes unnoticed.

use super::*;

fn fingerprint(route: &Route, picture: &Picture) -> u32 {
    let hash = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(16_777_619);
    painted(route, picture).image().2.iter().fold(0, hash)
}

#[test]
fn pictures_of_rectangles_look_as_they_did() {
    let (small, large, huge) = (solved(8, 8), solved(50, 60), solved(MAX, MAX));
    let plates = Some(Plates { radius: 12.0, stretch: 1.0, opacity: 1.0, through: 40 });
    let near = Picture { plates, reached: 40, ..whole(&small, 40.0) };
    let parts = Some(Parts { depth: 2, unjoined: None, loops: true, faint: false });
    let fingerprints = [
        ("near", fingerprint(&small, &near)),
        ("dark", fingerprint(&small, &Picture { dark: true, ..near })),
        ("middle", fingerprint(&large, &Picture { reached: 2000, ..whole(&large, 5.0) })),
        ("fading", fingerprint(&large, &whole(&large, 2.4))),
        ("far", fingerprint(&huge, &whole(&huge, 2e-7))),
        ("parts", fingerprint(&large, &Picture { parts, ..whole(&large, 8.0) })),
    ];
    assert_eq!(
        fingerprints,
        [
            ("near", 178710039),
            ("dark", 2981818687),
            ("middle", 162277256),
            ("fading", 2848676908),
            ("far", 144279869),
            ("parts", 1009430904)
        ]
    );
}

#[test]
fn only_what_the_knight_has_visited_has_a_colour() {
    let route = solved(1000, 1000);
    let is_grey = |[red, green, blue, _]: [u8; 4]| red.abs_diff(green).max(red.abs_diff(blue)) < 20;
    for dark in [false, true] {
        let sheet = painted(&route, &Picture { dark, reached: 400_000, ..whole(&route, 0.1) });
        for (square, pixel) in pixels(&sheet) {
            assert_eq!(is_grey(pixel), route.index_of(square).unwrap() >= 400_000, "{square:?}");
        }
    }
}
