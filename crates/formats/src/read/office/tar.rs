//! The files of a tar archive, which is a header and then the bytes of each, in blocks.

const BLOCK: usize = 512;

/// Hands over each file's name and bytes. Returns whether the archive is whole.
pub(super) fn walk(mut rest: &[u8], mut visit: impl FnMut(&str, &[u8])) -> bool {
    let text = |bytes: &[u8]| {
        String::from_utf8_lossy(bytes.split(|&byte| byte == 0).next().unwrap_or_default())
            .into_owned()
    };
    let mut long_name = None;
    while let Some((header, after)) = rest.split_at_checked(BLOCK) {
        if header[0] == 0 {
            return true;
        }
        let size = usize::from_str_radix(text(&header[124..136]).trim(), 8).ok();
        let Some(content) = size.and_then(|size| after.get(..size)) else { return false };
        match header[156] {
            b'L' => long_name = Some(text(content)),
            b'x' => {
                long_name =
                    text(content).lines().find_map(|it| Some(it.split_once(" path=")?.1.into()))
            }
            b'0' | 0 => {
                let has_folder = &header[257..263] == b"ustar\0";
                let folder = if has_folder { text(&header[345..500]) } else { String::new() };
                visit(
                    &long_name.take().unwrap_or(format!("{folder}/{}", text(&header[..100]))),
                    content,
                );
            }
            _ => long_name = None,
        }
        rest = after.get(content.len().next_multiple_of(BLOCK)..).unwrap_or_default();
    }
    false
}
