//! Numbers as people read them.

/// `12345` as "12,345".
pub fn number(value: u32) -> String {
    match value / 1000 {
        0 => value.to_string(),
        thousands => format!("{},{:03}", number(thousands), value % 1000),
    }
}

/// "1 document" or "2,000 documents".
pub fn counted(value: u32, noun: &str) -> String {
    format!("{} {noun}{}", number(value), if value == 1 { "" } else { "s" })
}

/// `part` of `whole` in thousandths; 0 if there is no whole.
pub fn permille(part: u32, whole: u32) -> u32 {
    rounded_share(part, whole, 1000)
}

/// "42%", or "0.4%" where a whole number would say too little.
pub fn percent(part: u32, whole: u32) -> String {
    match permille(part, whole) {
        0 if part > 0 => "<0.1%".into(),
        share @ 1..100 => format!("{}.{}%", share / 10, share % 10),
        _ => match rounded_share(part, whole, 100) {
            100 if part < whole => ">99%".into(),
            share => format!("{share}%"),
        },
    }
}

fn rounded_share(part: u32, whole: u32, scale: u64) -> u32 {
    (u64::from(part) * scale + u64::from(whole / 2)).checked_div(whole.into()).unwrap_or(0) as u32
}
